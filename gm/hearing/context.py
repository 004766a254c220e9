"""Reads what a model wrote, at one moment of the game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from gm.hearing.readings import bare
from gm.language.grammar import Grammar
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.language.words import plain_words
from gm.messages.expectation import Answer, Expectation
from gm.messages.intents import Call, Intent, Intents, Names, Remark, Seat, Swap, Undo, Unsure
from gm.messages.risk import Risk, is_read_back, risk_of
from gm.rules.outcome import Outcome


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
        """What it would mean if typed, except that a model's punctuation is a guess.

        A change to the game that only commas cut out of a longer sentence is asked about, or ignored if it is a call.
        A match with a word of doubt in it may have lost its question mark, and is ignored too.
        """
        found = self._as_typed(text)
        is_a_match = is_pair(found) and any(isinstance(one, Call) and one.outcome is not Outcome.NONE for one in found)
        if is_a_match and self.understanding.doubts(text):
            return ()
        if not any(risk_of(one) >= Risk.GAME and not is_read_back(one) and not isinstance(one, Seat) for one in found):
            return found
        unmarked = self._as_typed(bare(text))
        if unmarked and not any(isinstance(intent, Unsure) for intent in unmarked):
            return found
        return unmarked if any(isinstance(intent, Call) for intent in found) else (Unsure(found[-1]),)

    def _as_typed(self, text: str) -> Intents:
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
