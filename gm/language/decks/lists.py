"""A deck as a notes app saves it: one action a line, among titles, headings, bullets and numbers."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from gm import notices
from gm.language.decks.cards import ANY_GROUP, Card, DeckFile, has_letters
from gm.language.overrides import MAX_ACTION

Lines = Sequence[tuple[int, str]]
"""Each with its number in the file."""

_BULLET = re.compile(
    r"""^(?:
        (?: [-+>•–—·◦▪▫■□●○‣\u2043∙➢➤►→☐☑☒✓✔✅\ufe0f\uf0b7] | \*(?!.*\*$)  # a bullet, but not *italics*
          | \[[ xX]?\]                                                 # a box to tick
          | \(?\d+\s*(?:[.):°–-](?!\d)|\t) | \d+\ (?=[A-Z]) | [a-z]\)      # a number or a letter
        )\s*
    )+""",
    re.VERBOSE,
)
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,2}|`)(\S.*?)\1(?!\w)")
_QUOTED = re.compile(r"""^(?:"([^"]*)"|'(.*)'|“([^“]*)”|«([^«]*)»)[.,;]?$""")
_UNDERLINE = re.compile(r"^\s*={3,}\s*$")
_COLOUR_FIRST = re.compile(r"^[\[(]?(?P<colour>[^:\])=–-]+)(?::|[\])]:?|=| [–-] )\s*(?P<action>\S.*)$")
_COLOUR_LAST = re.compile(r"^(?P<action>.+?)(?:\s*[\[(]| [–-] )(?P<colour>[\w ]+)[\])]?$")
_TITLE_LINES = 3
_LONGEST_LINE = 3 * MAX_ACTION


def bare(text: str) -> str:
    """Without its bullet, number, emphasis or quotes."""
    text = _BULLET.sub("", text.strip()[:_LONGEST_LINE])
    text = _BULLET.sub("", _EMPHASIS.sub(r"\2", text))
    if quoted := _QUOTED.match(text):
        return "".join(filter(None, quoted.groups())).strip()
    return text


def cards_in_list(deck: DeckFile, lines: Lines, colour: str | None = None, group: str = ANY_GROUP) -> Iterator[Card]:
    lines = [(number, row) for number, row in lines if row.strip()]
    titles = _titles(deck, lines) | {number - 1 for number, row in lines if _UNDERLINE.match(row)}
    for number, row in lines:
        text = bare(row)
        if not has_letters(text):
            continue
        if deck.names_a_colour(text):
            colour, group = deck.take_colour(text, number), ANY_GROUP
        elif named := deck.group(text):
            group = named
        elif _is_comment(row):
            continue
        elif coloured := _with_its_colour(deck, text):
            own_colour = deck.take_colour(coloured["colour"], number)
            yield deck.card(bare(coloured["action"]), own_colour, group, number)
        elif number in titles or text.endswith(":") or (deck.is_heading(text) and not _has_bullet(row)):
            group = ANY_GROUP
        else:
            yield deck.card(text, colour, group, number)


def _is_comment(row: str) -> bool:
    return row.lstrip().startswith(("#", "//"))


def _has_bullet(row: str) -> bool:
    return bool(_BULLET.match(row.strip()[:_LONGEST_LINE])) and not row.lstrip().startswith("**")


def _with_its_colour(deck: DeckFile, text: str) -> re.Match[str] | None:
    for pattern in (_COLOUR_FIRST, _COLOUR_LAST):
        found = pattern.match(text)
        if found and deck.names_a_colour(found["colour"]):
            return found
    return None


def _titles(deck: DeckFile, lines: Lines) -> set[int]:
    """The numbers of the opening lines that are no actions: by their first word, or since they stand apart."""
    written = [(number, row) for number, row in lines if has_letters(row) and not _is_comment(row)]
    opening = list(takewhile(lambda line: _may_be_title(deck, line[1]), written[: _TITLE_LINES + 1]))
    filled = {number for number, row in lines if has_letters(row)}
    apart = _lines_apart(written, len(opening), filled)
    titles = set()
    for place, (number, row) in enumerate(opening):
        first = "".join(deck.main_words(row)[:1])
        reads_as_action = re.search(deck.words["verb"], first) and not row.lstrip().startswith("**")
        named_as_title = deck.is_heading(row) or (first in deck.words["title"] and place < max(apart, 1))
        if named_as_title or (place < apart and not reads_as_action):
            titles.add(number)
        elif apart == 1 and place == 0 and number + 1 not in filled:
            notices.tell(deck.problem("decks.maybe_title", number, text=bare(row)[:MAX_ACTION]))
    return titles


def _may_be_title(deck: DeckFile, row: str) -> bool:
    return not (_has_bullet(row) or deck.names_a_colour(row) or _with_its_colour(deck, bare(row)))


def _lines_apart(written: Lines, opening: int, filled: set[int]) -> int:
    """How many lines come before the first gap, bullet or colour. 0 if they are too many to be a title."""
    gaps = [number - 1 not in filled for number, _ in written[1:]]
    if not all(gaps) and True in gaps[: min(opening, _TITLE_LINES)]:
        return gaps.index(True) + 1
    if opening <= _TITLE_LINES and opening < len(written):
        return opening
    return 0
