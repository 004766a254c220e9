"""The one step that accepts, asks or ignores, whichever engine did the scoring."""

import re
from dataclasses import dataclass, replace

import numpy as np

from gm.hearing.engine import Reading, Readings
from gm.hearing.support import CLEAR, Support, is_pair
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.language.words import plain_words
from gm.messages.expectation import Answer, Expectation, Phase
from gm.messages.intents import Call, Guess, Intent, Names, Seat, Swap, Undo

LEAD = 2.5
"""How far a meaning's merit must be over another's for that one to be ruled out."""
GUESS_LEAD = 3.5
"""The same for two players' guess, where one lost word loses the game. One that scores further than this under
certainty needs that much, since a negation that fits so badly may be any short word."""
DROWNED, LEAD_PER_DECIBEL, MOST_EXTRA_LEAD = 15.0, 0.8, 4.0
"""An utterance that rises less than this over the room may have lost a syllable unnoticed, so it needs more lead,
and a second opinion."""
UNLISTED = 5.5
"""The handicap of a wording that `listen.yaml` lacks: a misspelt name looks just like a stranger's."""
QUESTION = 1.5
"""The handicap of a question mark, which Whisper puts after many an excited call."""
NAMED_TWICE = 3.0
"""The handicap of each repeated name. Whisper writes one name for two that sound alike, and starts lists again."""
SURE_LEAD, SURE_SHORTFALL = 4.0, 1.5
"""Without this lead, or further than this under the free transcript, a decision is worth a second opinion."""
PROMISING = -8.0
"""The merit under which it is not, unless a name or a keyword was heard."""
GARBLED, NEAR_BY = -14.0, 18.0
"""Somebody who stands this many decibels out of the room, and whose words score so badly, is listened to again too."""

Intents = tuple[Intent, ...]


@dataclass(frozen=True)
class Decision:
    text: str
    intents: Intents
    why: str
    speech: bool = True
    """False for noise that an engine put words to."""
    opening: bool = False
    """It may be the first piece of a sentence."""
    hedged: bool = False
    """It holds a word that takes away the force of what follows."""
    doubtful: bool = False


@dataclass(frozen=True)
class _Meaning:
    intents: Intents
    reading: Reading
    """The likeliest way of saying it, with the score of all of them together."""
    merit: float

    @property
    def asks(self) -> bool:
        """A question mark alone took its meaning away. It must win outright to count."""
        return not self.intents and "?" in self.reading.text


class Judge:
    def __init__(self, book: Phrasebook) -> None:
        self._understanding = Understanding(book)
        self._support = Support(book)

    def decide(self, readings: Readings, expectation: Expectation, rise: float) -> Decision:
        """`rise` is by how many decibels the utterance stood out of the room."""
        names = [player.name for player in expectation.players]
        readings = replace(readings, free=replace(readings.free, text=self._support.unglued(readings.free.text, names)))
        meanings = self._meanings(readings, expectation)
        decision = self._decision(meanings, readings.free, rise, expectation.answer)
        if not meanings or meanings[0].merit < PROMISING:
            garbled = readings.free.score < GARBLED and rise >= NEAR_BY
            return replace(decision, doubtful=garbled or self._support.touches_the_game(readings.free.text, names))
        best, *others = meanings
        least = max(-1 - best.reading.letters / 8, readings.free.score - SURE_SHORTFALL)
        sure = decision.opening and best.reading is not readings.free and best.reading.score >= least
        sure = sure and rise >= DROWNED and best.intents != (Undo(),)  # one short word, and it changes the score
        sure = sure and all(best.merit - other.merit >= SURE_LEAD for other in others if not other.asks)
        return replace(decision, doubtful=not sure)

    def _decision(self, meanings: list[_Meaning], free: Reading, rise: float, answer: Answer | None) -> Decision:
        clear = free.score >= CLEAR and free.letters > 0
        why = f'freely "{free.text}" {free.score:.1f}; rise {rise:.0f} dB'
        ignored = Decision(free.text, (), why, speech=clear, hedged=clear and bool(self._support.vetoes(free.text)))
        if not meanings:
            return replace(ignored, why=f"ignored, no sentence fits; {why}")
        best, *others = meanings
        why = f'best "{best.reading.text}" {best.reading.score:.1f}; {why}'
        if doubt := self._support.doubt(best.reading, best.intents, free, rise):
            return replace(ignored, why=f"ignored, {doubt}; {why}")
        if not best.intents:
            return replace(ignored, why=f"ignored, it asks for nothing; {why}", speech=True, opening=True)
        needed = max(GUESS_LEAD, -best.reading.score) if isinstance(best.intents[0], Guess) else LEAD
        needed += min(max(DROWNED - rise, 0) * LEAD_PER_DECIBEL, MOST_EXTRA_LEAD)
        if is_pair(best.intents):  # the worse a call fits, the likelier that one of its words is a mere guess
            needed += max(-best.reading.merit, 0)
        rivals = [other for other in others if best.merit - other.merit < needed and not other.asks]
        if not rivals:
            lead = f"lead {best.merit - others[0].merit:.1f} (needs {needed:.1f})" if others else "no rival"
            return Decision(best.reading.text, best.intents, f"accepted, {lead}; {why}", opening=True)
        common = _common_ground(best.intents, [rival.intents for rival in rivals])
        if answer is Answer.OUTCOME and is_pair(best.intents) and not _names_two(common):
            common = ()  # without its names, another pair's call would pass for the answer
        lead = f'lead {best.merit - rivals[0].merit:.1f} < {needed:.1f} over "{rivals[0].reading.text}"'
        return Decision(best.reading.text, common, f"{'asked' if common else 'ignored'}, {lead}; {why}", opening=True)

    def _meanings(self, readings: Readings, expectation: Expectation) -> list[_Meaning]:
        """Best first. Spellings and wordings of one meaning add up."""
        ways: dict[Intents, list[Reading]] = {}
        for reading in readings.candidates:
            intents = self._read(_unpunctuated(reading.text, expectation), expectation)
            handicap = QUESTION if not intents and "?" in reading.text else 0.0
            handicap += NAMED_TWICE * _repeated_names(reading.text, intents, expectation)
            ways.setdefault(intents, []).append(replace(reading, score=reading.score - handicap))
        meanings = {intents: _summed(intents, alike) for intents, alike in ways.items()}
        free = readings.free
        if free.score >= CLEAR - free.letters / 20 and (intents := self._read(free.text, expectation)):
            listed = meanings.get(intents)
            merit = free.merit - UNLISTED
            if (listed is None or listed.merit < merit) and not self._taken_back(free.text, intents, expectation):
                meanings[intents] = _Meaning(intents, free, merit)
        return sorted(meanings.values(), key=lambda meaning: -meaning.merit)

    def _taken_back(self, text: str, intents: Intents, expectation: Expectation) -> bool:
        """A whole call and then a veto may be a cheer or a doubt. Only the tone would tell, and that is not heard."""
        return is_pair(intents) and self._read(self._support.before_last_veto(text), expectation) == intents

    def _read(self, text: str, expectation: Expectation) -> Intents:
        """With names in the table's order, so that a pair is one meaning however it was said."""
        order = [player.name for player in expectation.players]
        return tuple(
            replace(intent, players=tuple(sorted(intent.players, key=order.index)))
            if isinstance(intent, Call | Names | Undo)
            else intent
            for intent in self._understanding.read(text, expectation)
        )


def _names_two(intents: Intents) -> bool:
    return any(isinstance(intent, Call) and len(intent.players) == 2 for intent in intents)


def _unpunctuated(text: str, expectation: Expectation) -> str:
    """An engine's commas are guesses, and one inside a long name would split it. Only new names need them."""
    return text if expectation.phase is Phase.SEATING else re.sub(r"[,.!:]| -", "", text)


def _repeated_names(text: str, intents: Intents, expectation: Expectation) -> int:
    if intents and isinstance(intents[0], Seat):
        words = [word for word in text.split() if word.istitle()]
        return 2 * (len(words) - len({tuple(plain_words(word)) for word in words}))
    words = plain_words(text)
    parts = [part for player in expectation.players for part in plain_words(player.name)]
    return sum(words.count(part) > parts.count(part) for part in parts)


def _summed(intents: Intents, readings: list[Reading]) -> _Meaning:
    best = max(readings, key=lambda reading: reading.merit)
    merit = float(np.logaddexp.reduce([reading.merit for reading in readings]))
    return _Meaning(intents, replace(best, score=min(best.score + merit - best.merit, 0.0)), merit)


def _common_ground(best: Intents, rivals: list[Intents]) -> Intents:
    """What all the likely meanings agree on, as a partial intent that makes the host ask for the rest."""
    if any(len(intents) != 1 for intents in (best, *rivals)):
        return ()
    first, others = best[0], [intents[0] for intents in rivals]
    if isinstance(first, Seat) and all(isinstance(other, Seat) for other in others):
        return best  # new names are always read back
    if isinstance(first, Swap) and all(isinstance(other, Swap) for other in others):
        return (Swap(None),)
    calls = [other for other in others if isinstance(other, Call)]
    if not isinstance(first, Call) or len(calls) < len(others):
        return ()
    sure = tuple(name for name in first.players if all(name in call.players for call in calls))
    unsure = tuple(dict.fromkeys(name for call in (first, *calls) for name in call.players if name not in sure))
    outcomes = [outcome for outcome in dict.fromkeys(call.outcome for call in calls) if outcome is not first.outcome]
    if outcomes and unsure:
        return ()
    either = unsure if len(sure) == 1 and len(unsure) == 2 else ()
    return (Call(sure, first.outcome, outcomes[0] if outcomes else first.rival, either),)
