"""The flags that several commands share, and how they override the settings file."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from gm.settings import CHOICES, Settings, load_settings, validated


def add_hearing(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("hearing")
    group.add_argument("--engine", choices=CHOICES["engine"], help="auto is the best that this machine keeps up with")
    group.add_argument("--model", type=Path, metavar="DIR", help="a Parakeet, Whisper or Vosk model of your own")
    group.add_argument("--microphone", metavar="NAME", help="part of a name from `gm devices`")
    group.add_argument("--threads", type=int, metavar="N", help="the recogniser's threads")


def add_voice(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("voice")
    group.add_argument(
        "--voice",
        choices=CHOICES["voice"],
        help="auto is Piper, but the system's on Windows and macOS",
    )
    group.add_argument("--speaker", metavar="NAME", help="part of a name from `gm devices`")
    group.add_argument("--volume", type=float, metavar="0.1-1", help="how loud it speaks")
    group.add_argument("--speed", type=float, metavar="0.6-1.6", help="how fast it speaks")


def add_game(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("game")
    opening = group.add_mutually_exclusive_group()
    opening.add_argument("--start", action="store_true", help="start a new game at once, with no questions")
    opening.add_argument("--resume", action="store_true", help="go on with the unfinished game, with no questions")
    group.add_argument("--players", metavar="A,B,C", help="2 to 8 names; give aliases as Niccolò=Nico")
    group.add_argument("--seed", type=int, help="repeat a deal of actions")
    group.add_argument("--talk", choices=CHOICES["talk"], help="how much the host says")
    group.add_argument("--cards", choices=CHOICES["cards"], help="the host's actions, or your own printed cards")
    group.add_argument("--actions", choices=CHOICES["actions"], help="which actions are dealt")
    group.add_argument("--deck", type=Path, action="append", default=[], metavar="FILE", help="add a deck of actions")


def add_screens(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("screens")
    group.add_argument("--json", action="store_true", help="print events as JSON Lines, and nothing else")
    group.add_argument("--plain", action="store_true", help="print plain lines instead of the live board")
    group.add_argument("--verbose", action="store_true", help="show why each utterance was taken as it was")
    group.add_argument("--web", action=BooleanOptionalAction, help="serve the scoreboard on this computer")
    group.add_argument("--web-lan", action=BooleanOptionalAction, help="serve it to the home network, behind a token")
    group.add_argument("--web-port", type=int, metavar="PORT", help="its port; 0 takes any free one")


def flags_from(args: Namespace) -> dict[str, Any]:
    """The settings that the command line gives."""
    flags = {field.name: getattr(args, field.name, None) for field in fields(Settings)}
    if flags["web"] is False and flags["web_lan"] is None:
        flags["web_lan"] = False
    return {key: value for key, value in flags.items() if value is not None}


def settings_from(args: Namespace, written: Settings | None = None) -> Settings:
    return validated(replace(written or load_settings(), **flags_from(args)))
