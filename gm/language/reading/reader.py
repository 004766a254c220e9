"""Reads one utterance in one situation, trying the strictest reading first."""

from collections.abc import Iterator, Sequence
from typing import Any

from gm.language.patterns import Captures
from gm.language.reading import calls, corrections, duo, newcomers
from gm.language.reading.frames import Sentence
from gm.language.reading.tagging import tag
from gm.language.reading.tokens import Tag, count
from gm.language.reading.vocabulary import ANSWERS, Vocabulary
from gm.language.words import Word
from gm.messages.expectation import Answer, Expectation, Phase
from gm.messages.intents import (
    Call,
    Colour,
    Command,
    Guess,
    Intent,
    Names,
    Query,
    Rename,
    Seat,
    Swap,
    Undo,
    Unseat,
    Verdict,
    Veto,
)

MAX_TWO_PART_WORDS = 24
MAX_QUESTION_WORDS = 16
_BETWEEN_GAMES = (Phase.SEATING, Phase.TEACHING, Phase.READY, Phase.WON, Phase.LOST)
_NAMING = ("seat", "introduce", "rename", "unseat", "exclude")

Intents = tuple[Intent, ...]


class Reader:
    """One utterance in one situation."""

    def __init__(self, known: Vocabulary, text: str, expectation: Expectation) -> None:
        self._known, self._text, self._expected = known, text, expectation
        self._roster = known.roster(expectation.players)
        self._asking = "?" in text

    def sentence(self, words: Sequence[Word]) -> Sentence:
        return Sentence(words, self._known.lexicon, self._roster, self._known.colours)

    def whole(self, words: Sequence[Word]) -> Intents:
        sentence = self.sentence(words)
        if self._expected.answer is Answer.OUTCOME and (answer := self._outcome(words)):
            return answer
        if self._expected.answer is Answer.YES_NO and (answer := self._yes_or_no(sentence)):
            return answer
        if self._expected.phase is Phase.SEATING:
            return self._command(sentence) or self._question(sentence) or self._bare_names(words)
        if (
            self._expected.answer is Answer.NEW_NAME
            and not self._command(sentence)
            and (new := self._bare_names(words))
        ):
            return new
        calls_heard = self._call(words)
        if not calls_heard or isinstance(calls_heard[0], Names):
            names = () if self._mentions(sentence, "cheering") else calls_heard  # "go, Anna!" answers no question
            return self._command(sentence) or names or self._question(sentence) or self._in_two_parts(words)
        # What passed for an aside may be a command of its own.
        has_aside = count(tag(words, self._known.lexicon, self._roster), Tag.UNKNOWN) > 0
        return (has_aside and self._in_two_parts(words)) or calls_heard

    def _mentions(self, sentence: Sentence, word_list: str) -> bool:
        return sentence.mentions(self._known.lexicon.lists[word_list]) is not None

    def _in_two_parts(self, words: Sequence[Word]) -> Intents:
        """A call and a command in one breath, or two players' guess and result."""
        tokens = tag(words, self._known.lexicon, self._roster)
        has_result = any(token.outcome or token.tag is Tag.VALUE for token in tokens)
        for cut in range(2, len(words) - 1) if has_result and len(words) <= MAX_TWO_PART_WORDS else ():
            first = self._call(words[:cut]) or self._command(self.sentence(words[:cut]))
            second = first and (self._call(words[cut:]) or self._command(self.sentence(words[cut:])))
            if second and all(map(self._is_move, (*first, *second))):
                swap_or_pause_after = isinstance(first[0], Call) and isinstance(second[0], Swap | Command)
                if swap_or_pause_after or (isinstance(first[0], Swap | Guess | Undo) and isinstance(second[0], Call)):
                    return (*first, *second)
        return ()

    def by_keywords(self, words: Sequence[Word]) -> Intents:
        """Only for what cannot touch the score: questions, and wishes between games."""
        sentence = self.sentence(words[:MAX_QUESTION_WORDS])
        asking = self._asking or self._mentions(sentence, "asking")
        for key, groups in self._known.topics.items() if len(words) <= MAX_QUESTION_WORDS else ():
            wish = key in tuple(Command)
            if self._expected.phase in _BETWEEN_GAMES if wish else asking:
                found = [sentence.mentions(group) for group in groups]
                if None not in found:
                    held = tuple(capture for captures in found for capture in captures or ())
                    return (Command(key) if wish else Query(key, _first(held, "player"), _first(held, "colour")),)
        return ()

    def _is_move(self, intent: Intent) -> bool:
        if isinstance(intent, Call):
            return self._expected.duo or len(intent.players) == 2
        if isinstance(intent, Swap):
            return intent.colour is not None
        if isinstance(intent, Undo):
            return len(intent.players) == 2
        return isinstance(intent, Guess) or intent in (Command.PAUSE, Command.RESHUFFLE)

    def _call(self, words: Sequence[Word]) -> Intents:
        tokens = tag(words, self._known.lexicon, self._roster)
        if self._asking or count(tokens, Tag.VETO):
            return ()
        return duo.read(tokens) if self._expected.duo else corrections.read(tokens)

    def _outcome(self, words: Sequence[Word]) -> Intents:
        """Once it has been asked for, even an everyday word is an outcome."""
        kept = calls.meaningful(corrections.opening(tag(words, self._known.lexicon, self._roster))[1])
        said = calls.outcomes(kept)
        return (Call((), said[0]),) if len(said) == 1 and all(t.outcome for t in kept) and not self._asking else ()

    def _yes_or_no(self, sentence: Sentence) -> Intents:
        fits = tuple(answer for answer in ANSWERS if sentence.fits(self._known.commands[answer]))
        return () if self._asking or {Command.YES, Command.NO} <= set(fits) else fits[:1]

    def _command(self, sentence: Sentence) -> Intents:
        for key, frame in self._known.commands.items():
            for held in () if key in ANSWERS else sentence.fits(frame):
                intents = tuple(self._meaning(key, held, sentence.words))
                if intents and not (self._asking and _changes_the_game(intents[0])):
                    return intents
        return self._yes_or_no(sentence)

    def _question(self, sentence: Sentence) -> Intents:
        for topic, frame in self._known.questions.items():
            for held in sentence.fits(frame)[:1]:
                return (Query(topic, _first(held, "player"), _first(held, "colour")),)
        return ()

    def _bare_names(self, words: Sequence[Word]) -> Intents:
        trusted = self._expected.answer is Answer.NEW_NAME
        found = newcomers.read(self._text, words, self._known.lexicon, trusted=trusted)
        return (Seat(found[0], explicit=False, unnamed=found[1]),) if found and not self._asking else ()

    def _meaning(self, key: str, held: Captures, words: Sequence[Word]) -> Iterator[Intent]:
        players, colours = _all(held, "player"), _all(held, "colour")
        if key in _NAMING:
            yield from self._naming(key, held, words)
        elif key in ("swap", "change"):
            yield from map(Swap, colours or (None,))
        elif key in ("undo", "undo_swap"):
            if len(players) <= 2:
                yield Undo(players, _first(held, "outcome"), swap=key == "undo_swap", colour=_first(held, "colour"))
        elif key == "veto":
            yield Veto(_first(held, "colour"))
        elif key == "colour":
            yield from map(Colour, colours if len(colours) == 1 else ())
        elif key == "verdict":
            yield from [Verdict(players)] if self._expected.phase in (Phase.TIE, Phase.WON) else []
        else:
            yield Command(key)

    def _naming(self, key: str, held: Captures, words: Sequence[Word]) -> Iterator[Intent]:
        seating = self._expected.phase in _BETWEEN_GAMES
        if key == "unseat" or (key == "exclude" and self._expected.phase is Phase.SEATING):
            yield from map(Unseat, _all(held, "player"))
            return
        if not (seating or key == "seat") or not _all(held, "names"):
            return
        said = words[slice(*_first(held, "names"))]
        trusted = seating and key != "introduce"
        if not (found := newcomers.read(self._text, said, self._known.lexicon, trusted=trusted)):
            return
        names, unnamed = found
        if key in ("seat", "introduce"):
            yield Seat(names, explicit=key == "seat", unnamed=unnamed)
        elif len(names) == 1:
            yield Rename(_first(held, "player"), names[0])


def _changes_the_game(intent: Intent) -> bool:
    return isinstance(intent, Swap | Undo | Verdict | Unseat | Seat) or intent in (Command.READY, Command.RESHUFFLE)


def _all(held: Captures, slot: str) -> tuple[Any, ...]:
    return tuple(value for name, value in held if name == slot)


def _first(held: Captures, slot: str) -> Any:
    return next(iter(_all(held, slot)), None)
