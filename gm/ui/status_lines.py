"""The short lines that tell a screen's viewers what is going on."""

from dataclasses import dataclass

from gm.language.phrasebook import Phrasebook
from gm.language.wording import text_of
from gm.messages.choices import Choices
from gm.messages.expectation import Phase
from gm.messages.snapshot import Snapshot
from gm.notices import Download
from gm.rules.games import DUO_TOKENS, DuoGame, Game, PartyGame
from gm.ui.entry_rows import announce

_MEGABYTE = 1_000_000


@dataclass(frozen=True)
class DownloadLine:
    text: str
    percent: int


def headline(snapshot: Snapshot, game: Game | None, book: Phrasebook) -> str:
    match snapshot.phase, game:
        case Phase.PLAYING, _:
            return ""
        case Phase.TIE, PartyGame(leaders=leaders):
            return book.text("board.headline_duelling" if snapshot.duelling else "board.headline_tie", players=leaders)
        case Phase.WON | Phase.LOST, DuoGame(lid=lid):
            return book.text(f"board.headline_duo_{snapshot.phase}", lid=str(lid), total=str(DUO_TOKENS))
        case Phase.WON, PartyGame(winners=winners) if snapshot.series and winners == (snapshot.series.champion,):
            return book.text("board.headline_champion", players=winners)
        case Phase.WON, PartyGame(winners=winners):
            return announce(winners, book)
    return book.text(f"board.headline_{snapshot.phase}")


def aside(snapshot: Snapshot, said: str, book: Phrasebook) -> str:
    shown = snapshot.lesson.lines if snapshot.lesson else ()
    if snapshot.question:
        shown += (*snapshot.question.reason, snapshot.question.line)
    for line in shown:
        if any(text_of(book.fill(variant, line)) in said for variant in book.variants(line.key)):
            return ""
    return said


def voice_levels(choices: Choices, book: Phrasebook) -> str:
    return book.text("board.voice_levels", volume=f"{choices.volume:.0%}", speed=f"{choices.speed:.0%}")


def guess(match: bool | None, book: Phrasebook) -> str:
    if match is None:
        return ""
    return book.text("board.guess_match" if match else "board.guess_none")


def countdown(step: int | None, book: Phrasebook) -> str:
    if step == 0:
        return book.text("board.go")
    return str(step or "")


def download(fetched: Download | None, book: Phrasebook) -> DownloadLine | None:
    if not fetched:
        return None
    if fetched.preparing:
        return DownloadLine(book.text("board.preparing", name=fetched.name), 100)
    percent = 100 * fetched.done // max(1, fetched.total)
    size = str(max(1, round(fetched.total / _MEGABYTE)))
    return DownloadLine(book.text("board.downloading", name=fetched.name, percent=str(percent), size=size), percent)
