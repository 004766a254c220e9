"""Reads what a model wrote, at one moment of the game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from gm.language.grammar import Grammar
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.language.words import plain_words
from gm.messages.expectation import Answer, Expectation
from gm.messages.intents import Call, Intent, Names, Remark, Swap, Undo

Intents = tuple[Intent, ...]


def is_pair(intents: Intents) -> bool:
    """Whether these are whole calls, of two names each."""
    return bool(intents) and all(isinstance(i, Call) and len(i.players) == 2 and not i.rival for i in intents)


def is_whole(intents: Intents, expectation: Expectation) -> bool:
    """Whether more words would add nothing."""
    match intents:
        case (*_, Call(players)):
            return len(players) == 2 or expectation.duo or expectation.answer is Answer.OUTCOME
        case (Names(),):
            return expectation.answer in (Answer.PLAYERS, Answer.ENTRY)
        case () | (Swap(None),):
            return False
    return True


def common_names(book: Phrasebook, understanding: Understanding) -> dict[str, str]:
    """By their sound."""
    names = book.table("names")
    return {understanding.sound(name): name for name in [*names["family"], *names["first"]]}


@dataclass(frozen=True)
class Context:
    understanding: Understanding
    expectation: Expectation
    grammar: Grammar
    common_names: dict[str, str]

    def intents(self, text: str) -> Intents:
        return self.in_table_order(self.understanding.read(text, self.expectation))

    def remarks(self, text: str) -> Intents:
        return tuple(intent for intent in self.understanding.read(text, self.expectation) if isinstance(intent, Remark))

    def in_table_order(self, intents: Iterable[Intent]) -> Intents:
        """So that a pair is one meaning however it was said. Remarks are left out."""
        order = [player.name for player in self.expectation.players]
        found: list[Intent] = []
        for intent in intents:
            if isinstance(intent, Call | Names | Undo):
                found.append(replace(intent, players=tuple(sorted(intent.players, key=order.index))))
            elif not isinstance(intent, Remark):
                found.append(intent)
        return tuple(found)

    def players_in(self, text: str) -> set[str]:
        words = set(plain_words(text))
        return {player.name for player in self.expectation.players if words.intersection(plain_words(player.name))}
