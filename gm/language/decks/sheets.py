"""A deck as a spreadsheet saves or pastes it: a column for each colour, or a row for each action."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, zip_longest

from gm.language.decks.cards import ANY_GROUP, Card, DeckFile, has_letters
from gm.language.decks.lists import cards_in_list
from gm.language.decks.markup import bare

Rows = list[tuple[int, list[str]]]
"""Each with its line's number in the file."""

_SEPARATORS = "\t;|,"
_ROWS_TRIED, _CHARACTERS_TRIED = 50, 1000
_HEADER_WITHIN = 10  # rows
_REMARK = re.compile(r"sep=|#.")


def sheet_rows(deck: DeckFile, *, named_as_sheet: bool) -> Rows:
    """Nothing for a plain list. Actions have commas too, so a separator must show itself by what it separates."""
    tried = [line[:_CHARACTERS_TRIED] for line in islice(filter(has_letters, deck.lines), _ROWS_TRIED)]
    for separator in _SEPARATORS:
        split = [[cell for cell in line.split(separator) if cell.strip()] for line in tried]
        separated = sum(separator in line for line in tried)
        in_columns = named_as_sheet or separator == "\t" or (separated > 1 and 2 * separated > len(tried))
        if in_columns and any(len(cells) > 1 and _is_header(deck, cells) for cells in split[:_HEADER_WITHIN]):
            return _rows(deck, separator)
        coloured = [cells for cells in split if len(cells) > 1 and sum(map(deck.names_a_colour, cells)) == 1]
        wide = [cells for cells in split if sum(map(has_letters, cells)) > 1]
        only_separates = separator == "\t" or (separator == ";" and named_as_sheet)
        if (only_separates and wide and 2 * len(wide) >= len(split)) or 2 * len(coloured) > len(split):
            return _rows(deck, separator)
    return _rows(deck, ";") if named_as_sheet else []


def cards_in_sheet(deck: DeckFile, rows: Rows) -> Iterator[Card]:
    if all(sum(map(has_letters, cells)) <= 1 for _, cells in rows):
        yield from cards_in_list(deck, [(number, _only_cell(cells)) for number, cells in rows])
        return
    start = next((place for place, (_, cells) in enumerate(rows) if _is_header(deck, cells)), None)
    if start is None:
        yield from _without_header(deck, rows)
        return
    header_line, header = rows[start]
    for number, cells in rows[:start]:
        if any(map(has_letters, cells)):
            deck.doubt("above_header", number, _only_cell(cells))
    below = [(number, cells) for number, cells in rows[start + 1 :] if cells != header]
    if any(map(deck.names_a_colour, header)):
        yield from _by_colour_columns(deck, header_line, header, below)
    else:
        yield from _by_named_columns(deck, header, below)


def _rows(deck: DeckFile, separator: str) -> Rows:
    lines = (f"{line}\n" for line in deck.lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [" ".join(cell.split()) for cell in cells]) for cells in reader]
    except csv.Error:
        raise deck.problem("decks.bad_sheet", reader.line_num) from None
    return [(number, cells) for number, cells in rows if not _REMARK.match("".join(cells[:1]))]


def _only_cell(cells: list[str]) -> str:
    return next(filter(has_letters, cells), "".join(cells))


def _column_kind(deck: DeckFile, cell: str) -> str | None:
    words = deck.main_words(cell)
    return next((kind for kind, names in deck.words["columns"].items() if words and set(words) <= set(names)), None)


def _is_header(deck: DeckFile, cells: list[str]) -> bool:
    written = list(filter(has_letters, cells))
    colours = sum(map(deck.names_a_colour, written))
    if colours:
        return colours > 1 and not any(len(deck.main_words(cell)) > 2 for cell in written)
    return sum(map(bool, cells)) > 1 and any(_column_kind(deck, cell) in ("action", "colour") for cell in written)


def _by_colour_columns(deck: DeckFile, line: int, header: list[str], rows: Rows) -> Iterator[Card]:
    colours = {place: deck.take_colour(cell, line) for place, cell in enumerate(header) if deck.names_a_colour(cell)}
    for number, cells in rows:
        for place, cell in enumerate(cells):
            if place in colours and _is_action(deck, cell):
                yield deck.card(bare(cell), colours[place], ANY_GROUP, number)


def _by_named_columns(deck: DeckFile, header: list[str], rows: Rows) -> Iterator[Card]:
    """An empty colour is the one above it, as merged cells leave it. Other columns hold notes."""
    kinds = [_column_kind(deck, cell) for cell in header]
    if "action" not in kinds:
        columns = zip_longest(*(cells for _, cells in rows), header, fillvalue="")
        sizes = [0 if kind else len("".join(column)) for kind, column in zip(kinds, columns, strict=False)]
        kinds[sizes.index(max(sizes))] = "action"
    colour = None
    for number, cells in rows:
        row: dict[str | None, str] = {}
        for kind, cell in zip(kinds, cells, strict=False):
            if has_letters(cell):
                row.setdefault(kind, cell)
        if not _is_action(deck, row.get("action", "")):
            continue
        if "colour" in row:
            colour = deck.take_colour(row["colour"], number)
        yield deck.card(bare(row["action"]), colour, deck.group(row.get("group", "")) or ANY_GROUP, number)


def _without_header(deck: DeckFile, rows: Rows) -> Iterator[Card]:
    colour = None
    for number, cells in rows:
        group = next(filter(None, map(deck.group, cells)), ANY_GROUP)
        for cell in filter(deck.names_a_colour, cells):
            colour = deck.take_colour(cell, number)
        for cell in cells:
            if _is_action(deck, cell) and not deck.names_a_colour(cell):
                yield deck.card(bare(cell), colour, group, number)


def _is_action(deck: DeckFile, cell: str) -> bool:
    return has_letters(cell) and not (deck.colour(cell) or deck.group(cell) or deck.is_label(cell))
