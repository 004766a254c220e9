"""Lays a view out with rich. All text goes in as `Text`, cleaned, so that no name can act as markup or an escape code.

A character that the terminal cannot encode is left to the output stream's own `errors=`.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.progress_bar import ProgressBar
from rich.rule import Rule
from rich.segment import Segment, Segments
from rich.table import Column, Table
from rich.text import Text

from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Phase
from gm.rules.events import COLOURS, Pile
from gm.rules.outcome import Outcome
from gm.ui.tally import LID, PileRow
from gm.ui.view import ActionCard, View

METER_CELLS = 10
_WIDE, _WIDEST = 70, 120
_TRANSCRIPT_ROWS = 2
_SYMBOLS = dict(zip(COLOURS, "▲●★", strict=True))
_STYLES = {
    **dict(zip(COLOURS, ("dark_orange", "dodger_blue1", "yellow"), strict=True)),
    Pile.BENE: "green",
    Pile.MALE: "red",
    LID: "green",
    Outcome.PERFECT: "green",
    Outcome.NEAR: "cyan",
    Outcome.NONE: "red",
}
_UNSAFE_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")
_Rows = list[list[Segment]]


class TerminalLayout:
    def __init__(self, book: Phrasebook, console: Console) -> None:
        self._book, self._console = book, console
        # The meter redraws the board many times a second, and laying out tables would take time from hearing.
        self._bodies = lru_cache(maxsize=1)(self._lay_out)

    @staticmethod
    def note(text: str) -> Text:
        return Text("\n").join(map(_text, text.split("\n")))

    @staticmethod
    def coarse(view: View) -> View:
        """The view with no more detail than the board can show, to tell whether drawing it again is worthwhile."""
        return replace(view, meter=round(view.meter * METER_CELLS) / METER_CELLS)

    def board(self, view: View, line: str | None, keys_help: str | None) -> RenderableType:
        """The roomiest layout that leaves some transcript in sight. On a tiny screen the top is cut, not the prompt."""
        room = max(1, self._console.height - _TRANSCRIPT_ROWS)
        footer = self._rows(self._footer(view, line, keys_help))
        body, compact = self._bodies(replace(view, meter=0.0, heard="", said=""), self._console.width)
        if len(body) + len(footer) > room or self._console.width < _WIDE:
            body = compact
        segments: list[Segment] = []
        for row in [*body, *footer][-room:]:
            segments += [*row, Segment.line()]
        return Segments(segments[:-1])

    def _lay_out(self, view: View, width: int) -> tuple[_Rows, _Rows]:
        return self._rows(self._roomy(view, min(width, _WIDEST))), self._rows(self._compact(view))

    def _rows(self, parts: Sequence[RenderableType]) -> _Rows:
        options = self._console.options.update(width=min(self._console.width, _WIDEST))
        return self._console.render_lines(Group(*parts), options, pad=False)

    def _roomy(self, view: View, width: int) -> list[RenderableType]:
        title = _text(f"{self._book.text('board.title')} - {view.phase_name}", "bold")
        cards = Table.grid(*(Column(ratio=1) for _ in view.cards), expand=True)
        cards.add_row(*(self._card(card, view, width) for card in view.cards))
        halves = Table.grid(Column(ratio=1), Column(ratio=1), expand=True)
        if view.players:
            heading = "board.scores" if _has_scores(view) else "board.players"
            halves.add_row(self._panel(heading, _scores(view)), self._beside_scores(view))
        return [Rule(title, style="dim"), cards, halves, *map(_pile, view.piles)]

    def _beside_scores(self, view: View) -> RenderableType:
        if view.phase in (Phase.WON, Phase.LOST):
            return self._panel("board.evening", self._evening(view))
        if view.entries:
            return self._panel("board.entries", Group(*_entries(view)))
        return ""

    def _compact(self, view: View) -> list[RenderableType]:
        cards = [_colour(card) + _text(f": {card.action}", "not dim") for card in view.cards]
        players = [player.name for player in view.players]
        if _has_scores(view):
            players = [f"{player.name} {player.score}" for player in view.players]
        title = _text(view.phase_name, "bold reverse")
        return [title, *cards, _text(" | ".join(players), "bold"), *map(_pile, view.piles), *_entries(view)[:1]]

    def _card(self, card: ActionCard, view: View, width: int) -> Panel:
        inside = max(1, width // len(view.cards) - 4)
        height = max(len(_text(other.action).wrap(self._console, inside)) for other in view.cards)
        action = _text(card.action, "bold")
        action.justify = "center"
        return Panel(action, title=_colour(card), border_style=_STYLES[card.colour], height=height + 2)

    def _panel(self, heading: str, content: RenderableType) -> Panel:
        return Panel(content, title=_text(self._book.text(heading)), title_align="left", border_style="dim")

    def _evening(self, view: View) -> Table:
        table = Table(box=None, expand=True, pad_edge=False, header_style="dim")
        table.add_column(ratio=1, no_wrap=True)
        for heading in ("board.wins", "board.scores"):
            table.add_column(_text(self._book.text(heading)), justify="right")
        for row in view.evening:
            table.add_row(_text(row.name), str(row.wins), str(row.points))
        return table

    def _footer(self, view: View, line: str | None, keys_help: str | None) -> list[RenderableType]:
        clock, roar = view.extras.clock, view.extras.roar
        parts = [
            (view.headline, "bold"),
            (self._labelled("board.duel", " + ".join(view.duel)), "bold"),
            (view.guess, "bold"),
            (view.record, ""),
            (" | ".join(filter(None, (clock.text if clock else "", *view.extras.captions))), "yellow"),
            (view.extras.twist, "bold yellow"),
            (f"{roar.player} {'#' * roar.level} {roar.level}" if roar else "", "bold"),
            *((notice, "bold red") for notice in view.notices),
            (view.deafness, "bold"),
            (view.download.text if view.download else "", "dim"),
            (view.question, "bold reverse"),
            (self._labelled("board.hints", " | ".join(view.hints)), "dim"),
        ]
        lines: list[RenderableType] = [_text(text, style) for text, style in parts if text]
        lines.append(self._microphone(view))
        if view.countdown:
            lines.append(_text(f"   {view.countdown}   ", "bold reverse yellow"))
        if keys_help:
            lines.append(_one_row(self._book.text(keys_help), "dim"))
        if line is not None:
            lines.append(_text(f"> {line}") + Text("_", "reverse"))
        return lines

    def _microphone(self, view: View) -> Table:
        row = Table.grid(padding=(0, 1), expand=True)
        cells: list[RenderableType] = [_one_row(view.microphone_text)]
        row.add_column(no_wrap=True)
        if view.microphone:
            row.add_column(width=METER_CELLS)
            cells.append(_bar(round(view.meter * METER_CELLS), METER_CELLS, "green"))
        row.add_column(ratio=1, no_wrap=True)
        row.add_row(*cells, _one_row(self._labelled("board.heard", view.heard)))
        return row

    def _labelled(self, heading: str, text: str) -> str:
        return text and f"{self._book.text(heading)}: {text}"


def _has_scores(view: View) -> bool:
    return bool(view.piles) and not view.duo


def _scores(view: View) -> Table:
    table = Table.grid(Column(ratio=1, no_wrap=True), Column(justify="right"), expand=True)
    for player in sorted(view.players, key=lambda player: player.rank):
        together = " + ".join((player.name, *player.partners))
        name = _text(together, "dim" if player.gone else "")
        if player.winner:
            name = _text(f"★ {together}", "bold yellow")
        table.add_row(name, Text(f" {player.score}" if _has_scores(view) else "", "bold"))
    return table


def _entries(view: View) -> list[Text]:
    lines = []
    for row in view.entries:
        badge = _text(
            f"{row.points or _SYMBOLS.get(row.kind, '*'):>2} ", f"bold {_STYLES.get(row.tone or row.kind, '')}"
        )
        lines.append(badge + _text(": ".join(filter(None, (row.title, row.detail))), "not bold default"))
    return lines


def _pile(pile: PileRow) -> Table:
    style = _STYLES[pile.kind]
    row = Table.grid(Column(no_wrap=True), Column(ratio=1), padding=(0, 1), expand=True)
    row.add_row(_text(f"{pile.label} {pile.count:>2}/{pile.total:<2}", style), _bar(pile.count, pile.total, style))
    return row


def _bar(full: int, cells: int, style: str) -> ProgressBar:
    return ProgressBar(cells, full, width=cells, complete_style=style, finished_style=style)


def _colour(card: ActionCard) -> Text:
    return _text(f"{_SYMBOLS[card.colour]} {card.name}", f"bold {_STYLES[card.colour]}")


def _one_row(text: str, style: str = "") -> Text:
    row = _text(text, style)
    row.no_wrap, row.overflow = True, "ellipsis"
    return row


def _text(text: str, style: str = "") -> Text:
    """Without control codes."""
    return Text("".join(" " if unicodedata.category(char) in _UNSAFE_CATEGORIES else char for char in text), style)
