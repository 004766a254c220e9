"""The extras that are on, worded for a screen."""

from dataclasses import dataclass

from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Phase
from gm.messages.snapshot import GameClock, RoarGauge, SeriesTally, Snapshot

URGENT_SECONDS = 10


@dataclass(frozen=True)
class ClockFace:
    text: str
    running: bool
    urgent: bool


@dataclass(frozen=True)
class Extras:
    captions: tuple[str, ...]
    clock: ClockFace | None
    twist: str
    roar: RoarGauge | None


def shown_extras(snapshot: Snapshot, book: Phrasebook) -> Extras:
    captions = {extra.name: _capital(book.render(extra.caption)) for extra in snapshot.extras}
    if snapshot.series:
        captions["series"] = _series(snapshot.series, book)
    clock = None if snapshot.phase in (Phase.TIE, Phase.WON, Phase.LOST) else snapshot.clock
    if clock:
        captions.pop("clock", None)
    if "head_start" in captions and snapshot.head_starts:
        each = ", ".join(f"{name} {points:+}" for name, points in snapshot.head_starts.items())
        captions["head_start"] = book.text("board.head_starts", each=each)
    twist = book.render(snapshot.twist) if snapshot.twist else ""
    return Extras(tuple(captions.values()), _face(clock), twist, snapshot.roar)


def _series(series: SeriesTally, book: Phrasebook) -> str:
    if series.champion:
        return book.text("board.series_champion", player=series.champion)
    title = book.text("board.button_series", games=str(series.best_of))
    wins = sorted(series.wins.items(), key=lambda row: -row[1])
    return ": ".join(filter(None, (title, ", ".join(f"{name} {count}" for name, count in wins))))


def _face(clock: GameClock | None) -> ClockFace | None:
    if not clock:
        return None
    minutes, seconds = divmod(clock.left, 60)
    return ClockFace(f"{minutes}:{seconds:02}", clock.running, clock.left <= URGENT_SECONDS)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
