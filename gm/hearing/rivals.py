"""Turns the models' sentences into rival meanings. Wordings of one meaning add up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz.distance import Indel

from gm.hearing.readings import Reading, Readings, bare, letters
from gm.language.grammar import Grammar
from gm.language.understanding import Understanding
from gm.messages.expectation import Answer, Expectation, Phase
from gm.messages.intents import Call, Command, Correct, Intent, Names, Query, Redo, Remark, Swap, Undo, Unsure, Veto

LETTER_CREDIT = 0.3
"""Every word costs probability, so in noise half a call would beat the whole. Each letter is paid this much back."""
ALIKE = 0.85
"""From this share of sounds in common, two texts are spellings of one sentence."""

Intents = tuple[Intent, ...]


@dataclass(frozen=True)
class Meaning:
    intents: Intents
    """Empty for a sentence that is listened for only so that it can win."""
    reading: Reading
    """Its likeliest wording."""
    merits: tuple[float, ...]
    """For each model, the score of all its wordings together, with their letters paid back."""
    listed: bool
    """False if only a free transcript has it."""
    vetoed: bool
    """Its wording has a word such as "not"."""
    choices: float
    """The logarithm of the number of sentences like its wording: there are 100 pairs of values, but 3 outcomes."""


def merit(reading: Reading) -> float:
    return reading.score + LETTER_CREDIT * letters(reading.text)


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


def free_sentences(readings: Readings) -> Iterator[str]:
    """The free transcript, and each run of its stretches."""
    yield readings.free.text
    texts = [stretch.text for stretch in readings.stretches]
    for length in range(1, len(texts)):
        for first in range(len(texts) - length + 1):
            yield " ".join(texts[first : first + length])


def _is_guess(intent: Intent) -> bool:
    """Not a doubted call, since the doubt may be in its words."""
    return isinstance(intent, Query) or (isinstance(intent, Unsure) and not isinstance(intent.intent, Call))


def _changes_play(intent: Intent) -> bool:
    return isinstance(intent, Undo | Redo | Correct | Swap | Veto) or intent in (Command.PAUSE, Command.RESHUFFLE)


class Context:
    """Reads what the models wrote, at one moment of the game."""

    def __init__(self, understanding: Understanding, expectation: Expectation, grammar: Grammar) -> None:
        self.understanding, self.expectation, self.grammar = understanding, expectation, grammar

    def intents(self, text: str) -> Intents:
        """A model's commas are guesses. A command that only they cut out of a longer sentence is a guess too."""
        found = self._as_typed(text)
        if len(found) == 1 and _changes_play(found[0]) and text != bare(text) and not self._as_typed(bare(text)):
            return (Unsure(found[0]),)
        return found

    def _as_typed(self, text: str) -> Intents:
        return self.in_table_order(self.understanding.read(text, self.expectation))

    def in_table_order(self, intents: Intents) -> Intents:
        """So that a pair is one meaning however it was said. Remarks are left out."""
        order = [player.name for player in self.expectation.players]
        found: list[Intent] = []
        for intent in intents:
            if isinstance(intent, Call | Names | Undo):
                found.append(replace(intent, players=tuple(sorted(intent.players, key=order.index))))
            elif not isinstance(intent, Remark):
                found.append(intent)
        return tuple(found)

    def remarks(self, text: str) -> Intents:
        return tuple(intent for intent in self.understanding.read(text, self.expectation) if isinstance(intent, Remark))

    def unlisted(self, readings: Readings) -> list[str]:
        """What was freely heard and means something, though no candidate says it.

        Words on both sides of a pause are one sentence only if that is whole.
        """
        known = {self.understanding.sound(candidate.text) for candidate in readings.candidates}
        unbroken = [stretch.text for stretch in readings.stretches or [readings.free]]
        texts = []
        for text in free_sentences(readings):
            intents = self.intents(text)
            if not intents or self.understanding.sound(text) in known:
                continue
            if text in unbroken or is_whole(intents, self.expectation):
                texts.append(text)
        return texts

    def meanings(self, all_readings: Sequence[Readings]) -> list[Meaning]:
        """A meaning that a model did not score has its merit at minus infinity."""
        written = {bare(text).lower(): text for readings in all_readings for text in free_sentences(readings)}
        wordings: dict[Intents, list[list[Reading]]] = {}
        for number, readings in enumerate(all_readings):
            for reading in readings.candidates:
                worded = replace(reading, text=self._as_read(reading.text, written))
                intents = self.intents(worded.text)
                # A call with a veto in it may be a cheer or a doubt. Only the tone would tell, and that is not heard.
                if not (is_pair(intents) and self.understanding.doubts(worded.text)):
                    wordings.setdefault(intents, [[] for _ in all_readings])[number].append(worded)
        meanings = [self._summed(intents, by_model) for intents, by_model in wordings.items()]
        return [meaning for meaning in meanings if not self._is_misspelling(meaning, meanings)]

    def _is_misspelling(self, meaning: Meaning, others: Sequence[Meaning]) -> bool:
        """The parser finds some question in a misspelt command, and that is no rival of the command."""
        if meaning.listed or not meaning.intents or not all(map(_is_guess, meaning.intents)):
            return False
        sound = self.understanding.sound
        commands = [other.reading.text for other in others if other.listed and other.intents]
        return any(Indel.normalized_similarity(sound(meaning.reading.text), sound(text)) >= ALIKE for text in commands)

    def _as_read(self, text: str, written: dict[str, str]) -> str:
        """Commas are guesses, and one inside a long name would split it. New names and other wordings keep them."""
        if self.expectation.phase is Phase.SEATING and text != bare(text):
            return text.replace("?", "")
        if self.expectation.phase is not Phase.SEATING and self.grammar.allows(bare(text).split()):
            return bare(text)
        return written.get(bare(text).lower(), bare(text))

    def _summed(self, intents: Intents, by_model: list[list[Reading]]) -> Meaning:
        merits = tuple(float(np.logaddexp.reduce([-np.inf, *map(merit, readings)])) for readings in by_model)
        best = max(next(readings for readings in by_model if readings), key=merit)
        listed = any(self.grammar.allows(bare(one.text).split()) for readings in by_model for one in readings)
        vetoed = bool(self.understanding.doubts(best.text))
        return Meaning(intents, best, merits, listed, vetoed, self._choices(bare(best.text).split()))

    def _choices(self, words: list[str]) -> float:
        state, total = self.grammar.start, 0.0
        for word in words:
            steps = self.grammar.following(state)
            if word not in steps:
                return 0.0
            total += float(np.log(len(steps)))
            state = steps[word]
        return total
