"""Read out some calls, to learn how well this table is heard and by which engine.

Nothing is recorded to disk unless --save is given.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from gm import notices
from gm.cli import options
from gm.language.phrasebook import Phrasebook
from gm.language.player_list import parse_players
from gm.paths import data_dir
from gm.problem import Problem
from gm.saves.memory import Memory
from gm.settings import Settings

if TYPE_CHECKING:
    from gm.audio.samples import Samples
    from gm.hearing.engine import Engine
    from gm.soundcheck.takes import Take

STALL_SECONDS = 5.0


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--players", metavar="A,B,C", help="three or more names (default: the last table)")
    parser.add_argument("--calls", type=int, default=10, choices=range(1, 101), metavar="N", help="how many (10)")
    parser.add_argument("--save", type=Path, metavar="DIR", help="keep the labelled clips there, for `gm bench`")
    options.add_hearing(parser)


def run(args: Namespace, book: Phrasebook) -> int:
    import numpy as np

    from gm.audio.bluetooth import microphone_to_use
    from gm.audio.microphone import Microphone
    from gm.hearing.channels import microphones_line
    from gm.hearing.engines.registry import ENGINES
    from gm.loop.choice import remember_engine
    from gm.soundcheck import takes as soundcheck

    settings, names = options.settings_from(args), _names(args, book)
    if args.save:
        _make_room(args.save)
    heard: SimpleQueue[Samples] = SimpleQueue()
    name = microphone_to_use(settings.microphone, settings.speaker, notices.tell)
    with closing(Microphone(lambda block, _: heard.put(block), lambda *_: None, name)) as microphone:
        microphone.start()
        engines = _engines(settings, book)
        print(book.text("soundcheck.quiet"), flush=True)
        noise = soundcheck.record_noise(_fresh(heard))
        takes = []
        for number, clip in enumerate(soundcheck.calls_for(names, args.calls, book), 1):
            print(book.text("soundcheck.read", number=str(number), count=str(args.calls), call=clip.text), flush=True)
            takes.append(soundcheck.Take(clip, soundcheck.record_call(_fresh(heard), noise)))
    if not len(speech := np.concatenate([take.audio for take in takes])):
        raise Problem("soundcheck.nothing_heard")
    if args.save:
        _save(args.save, takes, noise)
    level, floor = soundcheck.decibels(speech), soundcheck.decibels(noise)
    print(book.text("soundcheck.levels", level=f"{level:.0f}", noise=f"{floor:.0f}", margin=f"{level - floor:.0f}"))
    print(book.render(microphones_line(np.concatenate([noise, speech]))))
    marks = {engine.name: soundcheck.mark(engine, takes, noise, book) for engine in engines}
    for name, got in marks.items():
        print(
            book.text(
                "soundcheck.marks", engine=name, right=str(got.right), count=str(len(takes)), wrong=str(got.wrong)
            )
        )
    print(*map(book.text, soundcheck.advice(speech, noise)), sep="\n")
    best = max(marks, key=lambda name: marks[name].merit)  # of equals the first, which is the one in use
    if settings.engine == "auto" and not settings.model and marks[best].right:
        remember_engine(ENGINES[best])
        print(book.text("soundcheck.chosen", engine=best))
    print(book.text("soundcheck.saved", folder=str(args.save)) if args.save else book.text("soundcheck.not_saved"))
    return 0


def _names(args: Namespace, book: Phrasebook) -> list[str]:
    """Two players make no calls by name, so a third is borrowed."""
    table = Memory.load(data_dir()).table if args.players is None else parse_players(args.players, book)
    names = [player.name for player in table]
    spare = [str(name) for name in book.variants("soundcheck.names") if name not in names]
    return names if len(names) > 2 else [*names, *spare][:3]


def _engines(settings: Settings, book: Phrasebook) -> list["Engine"]:
    """The one in use, then any other that is installed and that this machine keeps up with."""
    from gm.loop.choice import choose_engine, other_engines

    chosen = choose_engine(settings, book, lambda problem: print(book.explain(problem)))
    if settings.model or settings.engine != "auto":
        return [chosen]
    return [chosen, *other_engines(chosen, settings.threads, book)]


def _fresh(heard: "SimpleQueue[Samples]") -> Iterator["Samples"]:
    """The blocks from this moment on."""
    while not heard.empty():
        heard.get()
    try:
        while True:
            yield heard.get(timeout=STALL_SECONDS)
    except Empty:
        raise Problem("audio.microphone_lost") from None


def _make_room(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise Problem("soundcheck.not_empty", folder=str(folder))
    except OSError:
        raise Problem("soundcheck.cannot_save", folder=str(folder)) from None


def _save(folder: Path, takes: list["Take"], noise: "Samples") -> None:
    import msgspec
    import soundfile

    from gm.audio.samples import RATE
    from gm.soundcheck.labels import write_labels

    spoken = [take for take in takes if len(take.audio)]
    try:
        (folder / "noise").mkdir()
        soundfile.write(folder / "noise" / "room.flac", noise, RATE)
        for take in spoken:
            soundfile.write(folder / take.clip.file, take.audio.clip(-1, 1), RATE)
        write_labels(folder, (msgspec.to_builtins(take.clip) for take in spoken))
    except (OSError, soundfile.SoundFileError):
        raise Problem("soundcheck.cannot_save", folder=str(folder)) from None
