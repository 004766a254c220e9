"""Draws a view with rich. All text goes in as `Text`, cleaned, so that no name can act as markup or an escape code."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil

from rich.console import Console, Group, OverflowMethod, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.segment import Segment, Segments
from rich.table import Column, Table
from rich.text import Text

from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Phase
from gm.rules.games import MAX_PLAYERS
from gm.ui.view import Card, View

METER_CELLS = 10
_WIDE, _WIDEST = 70, 120
_TRANSCRIPT_ROWS = 2
_STYLES = {"arancione": "dark_orange", "blu": "dodger_blue1", "giallo": "yellow"}
_STYLES |= {"bene": "green", "lid": "green", "male": "red", "perfect": "green", "near": "cyan", "none": "red"}
_SYMBOLS = {"arancione": "▲", "blu": "●", "giallo": "★"}
_ASCII = str.maketrans("▲●★█░«»’…·", '^o*#.""\'.-')
_UNSAFE_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")
_Rows = list[list[Segment]]


class Painter:
    def __init__(self, book: Phrasebook, console: Console) -> None:
        self._book, self._console = book, console
        # The meter redraws the board many times a second, and laying out tables would take time from hearing.
        self._bodies = lru_cache(maxsize=1)(self._lay_out)

    def note(self, text: str) -> Text:
        return Text("\n").join(map(self._text, text.split("\n")))

    @staticmethod
    def coarse(view: View) -> View:
        """The view with no more detail than the board can show, to tell whether drawing it again is worthwhile."""
        return replace(view, meter=round(view.meter * METER_CELLS) / METER_CELLS)

    def board(self, view: View, line: str | None, keys_help: str | None) -> RenderableType:
        """The roomiest layout that leaves some transcript in sight. On a tiny screen the top is cut, not the prompt."""
        room = max(1, self._console.height - _TRANSCRIPT_ROWS)
        footer = self._rows(self._footer(view, line, keys_help))
        roomy, compact = self._bodies(replace(view, meter=0.0, heard="", said=""), self._console.width)
        fits = len(roomy) + len(footer) <= room and self._console.width >= _WIDE
        rows = [*(roomy if fits else compact), *footer]
        return Segments([segment for row in rows[-room:] for segment in (Segment.line(), *row)][1:])

    def _lay_out(self, view: View, width: int) -> tuple[_Rows, _Rows]:
        return self._rows(self._roomy(view, min(width, _WIDEST))), self._rows(self._compact(view))

    def _rows(self, parts: Sequence[RenderableType]) -> _Rows:
        options = self._console.options.update(width=min(self._console.width, _WIDEST))
        return self._console.render_lines(Group(*parts), options, pad=False)

    def _roomy(self, view: View, width: int) -> list[RenderableType]:
        cards = Table.grid(*(Column(ratio=1) for _ in view.cards), expand=True)
        cards.add_row(*(self._card(card, view, width) for card in view.cards))
        halves = Table.grid(Column(ratio=1), Column(ratio=1), expand=True)
        left = self._panel("board.scores" if view.piles and not view.duo else "board.players", self._scores(view))
        if view.phase in (Phase.WON, Phase.LOST):
            halves.add_row(left, self._panel("board.evening", self._evening(view)))
        else:
            halves.add_row(left, self._panel("board.entries", Group(*self._entries(view))) if view.entries else "")
        title = self._text(f"{self._book.text('board.title')} · {view.phase_name}", "bold")
        return [Rule(title, style="dim"), cards, *([halves] if view.players else []), *self._piles(view)]

    def _compact(self, view: View) -> list[RenderableType]:
        cards = [self._colour(card) + self._text(f": {card.action}", "not dim") for card in view.cards]
        scored = view.piles and not view.duo
        players = " · ".join(f"{p.name} {p.score}" if scored else p.name for p in view.players)
        title = self._text(view.phase_name, "bold reverse")
        return [title, *cards, self._text(players, "bold"), *self._piles(view), *self._entries(view)[:1]]

    def _card(self, card: Card, view: View, width: int) -> Panel:
        inside = max(1, width // len(view.cards) - 4)
        height = max(len(self._text(other.action).wrap(self._console, inside)) for other in view.cards)
        action = self._text(card.action, "bold")
        action.justify = "center"
        return Panel(action, title=self._colour(card), border_style=_STYLES[card.colour], height=height + 2)

    def _colour(self, card: Card) -> Text:
        return self._text(f"{_SYMBOLS[card.colour]} {card.name}", f"bold {_STYLES[card.colour]}")

    def _panel(self, heading: str, content: RenderableType) -> Panel:
        return Panel(content, title=self._text(self._book.text(heading)), title_align="left", border_style="dim")

    def _scores(self, view: View) -> Table:
        table = Table.grid(Column(ratio=1, no_wrap=True, overflow=self._overflow), Column(justify="right"), expand=True)
        for player in sorted(view.players, key=lambda player: player.rank):
            name = self._text(f"★ {player.name}", "bold yellow") if player.winner else self._text(player.name)
            table.add_row(name, Text(f" {player.score}" if view.piles and not view.duo else "", "bold"))
        return table

    def _evening(self, view: View) -> Table:
        table = Table(box=None, expand=True, pad_edge=False, header_style="dim")
        table.add_column(ratio=1, no_wrap=True, overflow=self._overflow)
        for heading in ("board.wins", "board.scores"):
            table.add_column(self._text(self._book.text(heading)), justify="right")
        for row in view.evening[:MAX_PLAYERS]:
            table.add_row(self._text(row.name), str(row.wins), str(row.points))
        return table

    def _entries(self, view: View) -> list[Text]:
        return [
            self._text(f"{row.points or _SYMBOLS.get(row.kind, '★'):>2} ", f"bold {_STYLES.get(row.kind, '')}")
            + self._text(f"{row.title}: {row.detail}" if row.detail else row.title, "not bold default")
            for row in view.entries
        ]

    def _piles(self, view: View) -> list[Text]:
        lines = []
        for pile in view.piles:
            label = f"{pile.label} {pile.count:>2}/{pile.total:<2} "
            cells = max(1, min(pile.total, self._console.width - len(label)))
            lines.append(self._text(label + _bar(ceil(cells * pile.count / pile.total), cells), _STYLES[pile.kind]))
        return lines

    def _footer(self, view: View, line: str | None, keys_help: str | None) -> list[Text]:
        duel = self._labelled("board.duel", " + ".join(view.duel))
        parts = [(view.headline, "bold"), (duel, "bold"), (view.guess, "bold"), (view.record, "")]
        parts += [(notice, "bold red") for notice in view.notices]
        parts += [(view.question, "bold reverse"), (self._labelled("board.hints", " · ".join(view.hints)), "dim")]
        lines = [self._text(text, style) for text, style in parts if text]
        meter = _bar(round(view.meter * METER_CELLS), METER_CELLS) if view.microphone else ""
        senses = [view.microphone_text, meter, self._labelled("board.heard", view.heard)]
        lines.append(self._one_row(" ".join(filter(None, senses[:2])) + (senses[2] and f" · {senses[2]}")))
        if view.countdown:
            lines.append(self._text(f"   {view.countdown}   ", "bold reverse yellow"))
        if keys_help:
            lines.append(self._one_row(self._book.text(keys_help), "dim"))
        if line is not None:
            lines.append(self._text(f"> {line}█"))
        return lines

    def _labelled(self, heading: str, text: str) -> str:
        return text and f"{self._book.text(heading)}: {text}"

    def _one_row(self, text: str, style: str = "") -> Text:
        row = self._text(text, style)
        row.no_wrap, row.overflow = True, self._overflow
        return row

    @property
    def _overflow(self) -> OverflowMethod:
        return "crop" if self._console.options.ascii_only else "ellipsis"

    def _text(self, text: str, style: str = "") -> Text:
        return Text(printable(text, self._console.encoding), style)


def printable(text: str, encoding: str) -> str:
    """The text without control codes, and with the nearest stand-in for whatever the terminal cannot encode."""
    visible = "".join(" " if unicodedata.category(char) in _UNSAFE_CATEGORIES else char for char in text)
    return visible if encoding.startswith("utf") else "".join(_stand_in(char, encoding) for char in visible)


def _stand_in(char: str, encoding: str) -> str:
    candidates = (char, char.translate(_ASCII), unicodedata.normalize("NFKD", char)[0])
    return next((candidate for candidate in candidates if candidate.encode(encoding, "ignore")), "?")


def _bar(full: int, cells: int) -> str:
    return "█" * full + "░" * (cells - full)
