"""A deck as a notes app saves it: one action a line. Only its layout makes a line something else.

docs/decks.md states the rules. Where they leave a doubt, the deck notes what the line was taken for.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from gm.language.decks.cards import ANY_GROUP, Card, DeckFile, has_letters
from gm.language.decks.markup import bare, has_bullet
from gm.language.words import plain_words

Lines = Sequence[tuple[int, str]]
"""Each with its number in the file."""

_HEADING = re.compile(r"#(?!\d)|//")
_BOLD = re.compile(r"\*\*[^*]+\*\*$")
_UNDERLINE = re.compile(r"\s*={3,}\s*$")
_MINUS = re.compile(r"[-–]\d")
_LOOSE_NUMBER = re.compile(r"(?P<number>\d{1,6})\s*[°:–-]?\s*(?P<action>[^\W\d].*)")
_COLOUR_FIRST = re.compile(r"[\[(]?(?P<colour>[^:\])=–-]+)(?::|[\])]:?|=| [–-] )\s*(?P<action>\S.*)$")
_COLOUR_LAST = re.compile(r"(?P<action>.+?)(?:\s*[\[(]| [–-] )(?P<colour>[\w ]+)[\])]?$")
_TITLE_LINES = 3


@dataclass(frozen=True)
class _Row:
    number: int
    text: str
    bullet: bool
    heading: bool
    """Marked as one: by #, // or an underline."""
    like_a_heading: bool
    """It ends in a colon, or is bold among lines that are not."""


def cards_in_list(
    deck: DeckFile, lines: Lines, colour: str | None = None, group: str = ANY_GROUP, *, titled: bool = True
) -> Iterator[Card]:
    """`titled` is whether the first line may be a title."""
    rows = _without_loose_numbers(deck, _rows(lines))
    if titled:
        rows = _without_title(deck, rows)
    colour_rows = {row.number for row in _colour_headings(deck, rows)}
    plain = [row for row in rows if not (row.heading or row.like_a_heading)]
    labelled = not colour and not colour_rows and _each_has_its_colour(deck, plain)
    for row in rows:
        if row.number in colour_rows:
            colour, group = deck.take_colour(row.text, row.number), ANY_GROUP
        elif (named := deck.group(row.text)) and not row.bullet:
            group = named
            if not (row.heading or row.like_a_heading):
                deck.doubt("taken_for_title", row.number, row.text)
        elif row.like_a_heading and not row.heading:
            group = ANY_GROUP
            deck.doubt("taken_for_title", row.number, row.text)
        elif not row.heading:
            yield _card(deck, row, colour, group, labelled)


def _rows(lines: Lines) -> list[_Row]:
    underlined = {number - 1 for number, line in lines if _UNDERLINE.match(line)}
    written = [(number, line.strip()) for number, line in lines if has_letters(line)]
    dashed = sum(line.startswith(("-", "–")) for _, line in written) > 1
    some_plain = not all(_BOLD.match(line) or _HEADING.match(line) for _, line in written)
    rows = []
    for number, line in written:
        if dashed and _MINUS.match(line):
            line = f"- {line[1:]}"
        heading = number in underlined or bool(_HEADING.match(line))
        text, bullet = bare(line), has_bullet(line)
        stands_out = text.endswith(":") or (some_plain and bool(_BOLD.match(line)))
        rows.append(_Row(number, text, bullet, heading, stands_out and not bullet))
    return [row for row in rows if has_letters(row.text)]


def _without_loose_numbers(deck: DeckFile, rows: list[_Row]) -> list[_Row]:
    """A number with no full stop belongs to the action, unless the lines count up: "1 Salta", "2 Canta"."""
    found = [None if row.bullet else _LOOSE_NUMBER.match(row.text) for row in rows]
    numbered = [(row, match) for row, match in zip(rows, found, strict=True) if match and match["action"][0].isupper()]
    numbers = [int(match["number"]) for _, match in numbered]
    if numbers[:2] != [1, 2] or any(later not in (1, earlier + 1) for earlier, later in pairwise(numbers)):
        return rows
    deck.doubt("taken_for_number", numbered[0][0].number, numbered[0][0].text)
    cut = {row.number: replace(row, text=match["action"], bullet=True) for row, match in numbered}
    return [cut.get(row.number, row) for row in rows]


def _without_title(deck: DeckFile, rows: list[_Row]) -> list[_Row]:
    """The first line is a title if it stands apart from the others, or has the word "azioni"."""
    if len(rows) < 2 or not _may_be_title(deck, first := rows[0]):
        return rows
    if first.text.lower() in deck.words["columns"]["action"]:
        return rows[1:]
    apart = _lines_apart(deck, rows)
    if apart == 1 or deck.words["actions"] in plain_words(first.text):
        deck.doubt("taken_for_title", first.number, first.text)
        for row in rows[1:apart]:
            deck.doubt("taken_for_action", row.number, row.text)
        return rows[1:]
    for row in rows[:apart]:
        deck.doubt("taken_for_action", row.number, row.text)
    return rows


def _may_be_title(deck: DeckFile, row: _Row) -> bool:
    marked = row.bullet or row.heading or row.like_a_heading
    return not (marked or deck.names_a_colour(row.text) or deck.group(row.text) or _colour_label(deck, row))


def _lines_apart(deck: DeckFile, rows: list[_Row]) -> int:
    """How many lines come before the first gap, colour or list of bullets. 0 if they are too many to be a title."""
    gaps = [later.number > earlier.number + 1 for earlier, later in pairwise(rows)]
    for count, row in enumerate(rows[1 : _TITLE_LINES + 1], 1):
        bullets_follow = all(later.bullet or not _may_be_title(deck, later) for later in rows[count:])
        if (gaps[count - 1] and not all(gaps)) or deck.names_a_colour(row.text) or bullets_follow:
            return count
    return 0


def _colour_headings(deck: DeckFile, rows: list[_Row]) -> Iterator[_Row]:
    """A colour that the table lacks must look like a heading too, since "La rosa" may be an action."""
    named = [row for row in rows if deck.names_a_colour(row.text)]
    for row in named:
        marked = row.heading or row.like_a_heading or row.text.isupper()
        article = deck.has_small_word(row.text)
        if marked or (not article and (deck.colour(row.text) or (len(named) > 1 and not row.bullet))):
            yield row
        elif deck.colour(row.text) and not row.bullet:
            deck.doubt("taken_for_title", row.number, row.text)
            yield row


def _colour_label(deck: DeckFile, row: _Row) -> re.Match[str] | None:
    found = (pattern.match(row.text) for pattern in (_COLOUR_FIRST, _COLOUR_LAST))
    return next((match for match in found if match and deck.names_a_colour(match["colour"])), None)


def _each_has_its_colour(deck: DeckFile, rows: list[_Row]) -> bool:
    """One of them, at least, must be a colour of this table."""
    labels = [_colour_label(deck, row) for row in rows]
    return all(labels) and any(label and deck.colour(label["colour"]) for label in labels)


def _card(deck: DeckFile, row: _Row, colour: str | None, group: str, labelled: bool) -> Card:
    """`labelled` is whether every action of the list has a colour beside it."""
    label = _colour_label(deck, row)
    if label and (labelled or (label.re is _COLOUR_FIRST and deck.colour(label["colour"]))):
        return deck.card(bare(label["action"]), deck.take_colour(label["colour"], row.number), group, row.number)
    if label and not colour:
        colour = deck.colour(label["colour"])
        if not row.bullet:
            deck.doubt("colour_in_text", row.number, row.text)
    elif not row.bullet and deck.words["actions"] in deck.main_words(row.text)[:1]:
        deck.doubt("taken_for_action", row.number, row.text)
    return deck.card(row.text, colour, group, row.number)
