"""Reads decks of actions: the built-in one, and users' own as a list, a spreadsheet or YAML."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from gm import notices
from gm.language.decks.cards import Card, DeckFile
from gm.language.decks.lists import cards_in_list
from gm.language.decks.sheets import cards_in_sheet, sheet_rows
from gm.language.decks.trees import cards_in_tree, tree_of
from gm.language.phrasebook import Phrasebook
from gm.messages.actions import Action
from gm.problem import Problem
from gm.rules.events import COLOURS
from gm.textfile import YAML_SUFFIXES, intended, read_text

_SHEETS = (".csv", ".tsv")
_TEXTS = (*YAML_SUFFIXES, *_SHEETS, ".txt", ".md", ".rtf")
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".xls", ".xlsx", ".ods", ".numbers")
_DOUBTS_TOLD = 5


def deck_files(folder: Path) -> list[Path]:
    """Documents that gm cannot read are among them, so that it says so."""
    wanted = (*_TEXTS, *_DOCUMENTS)
    return sorted(path for path in folder.glob("*") if path.suffix.lower() in wanted and path.name[0] not in ".~")


def load_decks(book: Phrasebook, files: Iterable[Path] = ()) -> tuple[dict[str, list[Action]], list[Problem]]:
    """The decks by colour, and the faults of the files that were left out."""
    decks: dict[str, dict[str, Action]] = {colour: {} for colour in COLOURS}
    cards = list(cards_in_tree(DeckFile(book, book.folder / "actions.yaml"), book.table("actions")))
    problems = []
    for path in files:
        try:
            cards += [Card(card.colour, replace(card.action, own=True)) for card in read_deck(book, path)]
        except Problem as problem:
            problems.append(problem)
    turns = cycle(COLOURS)
    for colour, action in cards:
        key = action.text.casefold()
        holder = next((name for name, deck in decks.items() if key in deck), None)
        if holder and decks[holder][key].own:
            continue
        if holder:  # a built-in action, which the user's deck has too
            built_in = decks[holder].pop(key)
            action = replace(action, sets=action.sets | built_in.sets, starter=built_in.starter)
        decks[colour or holder or next(turns)][key] = action
    return {colour: list(deck.values()) for colour, deck in decks.items()}, problems


def read_deck(book: Phrasebook, path: Path) -> list[Card]:
    """Tells what each line that can be read in two ways was taken for."""
    suffix = intended(path).suffix.lower()
    if suffix in _DOCUMENTS:
        raise Problem("decks.document", file=str(path))
    deck = DeckFile(book, path, read_text(path).split("\n"))
    # A plain list saved under a YAML name reads as one long scalar.
    if suffix in YAML_SUFFIXES and isinstance(tree := tree_of(deck), dict | list):
        cards = list(cards_in_tree(deck, tree))
    elif rows := sheet_rows(deck, named_as_sheet=suffix in _SHEETS):
        cards = list(cards_in_sheet(deck, rows))
    else:
        cards = list(cards_in_list(deck, list(enumerate(deck.lines, 1))))
    deck.refuse_other_colours()
    if not cards:
        raise Problem("phrases.empty_deck", file=str(path))
    for doubt in deck.doubts[:_DOUBTS_TOLD]:
        notices.tell(doubt)
    if len(deck.doubts) > _DOUBTS_TOLD:
        notices.tell(Problem("decks.more_doubts", file=str(path)))
    return cards
