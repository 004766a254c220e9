"""Words to intents. Table talk gives none."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

from gm.dialogue.expectation import Answer, Expectation, Phase
from gm.dialogue.intents import (
    Call,
    Colour,
    Command,
    Guess,
    Intent,
    Query,
    Rename,
    Seat,
    Swap,
    Undo,
    Unseat,
    Verdict,
    Veto,
)
from gm.language import calls, corrections, duo, newcomers
from gm.language.frames import Frame, Sentence
from gm.language.lexicon import Lexicon, Tag
from gm.language.patterns import Captures, Patterns
from gm.language.phrasebook import Phrasebook
from gm.language.roster import Roster
from gm.language.tagging import shape, tag
from gm.language.words import Word, split

MAX_CHARACTERS = 600  # nobody says more in one breath
MAX_QUESTION_WORDS = 16
_ANSWERS = (Command.YES, Command.NO, Command.OKAY)
_BETWEEN_GAMES = (Phase.SEATING, Phase.TEACHING, Phase.READY, Phase.WON, Phase.LOST)
_NAMING = ("seat", "introduce", "rename", "unseat")

Intents = tuple[Intent, ...]


class Understanding:
    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self.lexicon = Lexicon(book)
        self._roster = lru_cache(8)(lambda players: Roster(players, self.lexicon))
        self._cached = lru_cache(2048)(self._read)
        colours = book.table("colours").items()
        self._colours = {str(key): Patterns([entry["name"], *entry["also"]]) for key, entry in colours}

    @cached_property
    def _commands(self) -> dict[str, Frame]:
        lists = self.lexicon.lists
        around = (lists["filler"], lists["around_commands"])
        entries = self._book.table("commands").items()
        return {key: Frame.of(entry, *(around[:1] if key in _ANSWERS else around)) for key, entry in entries}

    @cached_property
    def _questions(self) -> dict[str, Frame]:
        around = [self.lexicon.lists[name] for name in ("filler", "around_commands", "around_questions")]
        return {str(key): Frame.of(entry, *around) for key, entry in self._book.table("questions").items()}

    @cached_property
    def _topics(self) -> dict[str, list[Patterns]]:
        return {str(key): [Patterns([group]) for group in groups] for key, groups in self._book.table("topics").items()}

    def read(self, text: str, expectation: Expectation) -> Intents:
        return self._cached(unicodedata.normalize("NFC", text), expectation) if len(text) <= MAX_CHARACTERS else ()

    def _read(self, text: str, expectation: Expectation) -> Intents:
        words = split(text)
        if not words:
            return ()
        reader = _Reader(self, text, expectation)
        if expectation.phase is Phase.ASLEEP:
            return (Command.WAKE,) if reader.sentence(words).fits(self._commands[Command.WAKE]) else ()
        return reader.whole(words) or reader.in_two_parts(words) or reader.by_keywords(words)


class _Reader:
    """One utterance in one situation."""

    def __init__(self, known: Understanding, text: str, expectation: Expectation) -> None:
        self._known, self._text, self._expected = known, text, expectation
        self._roster = known._roster(expectation.players)
        self._asking = "?" in text

    def sentence(self, words: Sequence[Word]) -> Sentence:
        return Sentence(words, self._known.lexicon, self._roster, self._known._colours)

    def whole(self, words: Sequence[Word]) -> Intents:
        sentence = self.sentence(words)
        if self._expected.answer is Answer.OUTCOME and (answer := self._outcome(words)):
            return answer
        if self._expected.answer is Answer.YES_NO and (answer := self._yes_or_no(sentence)):
            return answer
        if self._expected.phase is Phase.SEATING or self._expected.answer is Answer.NEW_NAME:
            return self._command(sentence) or self._question(sentence) or self._bare_names(words)
        return self._call(words) or self._command(sentence) or self._question(sentence)

    def in_two_parts(self, words: Sequence[Word]) -> Intents:
        """A call and a swap in one breath, or two players' guess and result."""
        tokens = tag(words, self._known.lexicon, self._roster)
        has_result = any(token.outcome or token.tag is Tag.VALUE for token in tokens)
        for cut in range(2, len(words) - 1) if has_result else ():
            first = self._call(words[:cut]) or self._command(self.sentence(words[:cut]))
            second = first and (self._call(words[cut:]) or self._command(self.sentence(words[cut:])))
            if second and all(map(self._is_move, (*first, *second))):
                kinds = {type(first[0]), type(second[0])}
                if kinds == {Call, Swap} or (isinstance(first[0], Guess) and isinstance(second[0], Call)):
                    return (*first, *second)
        return ()

    def by_keywords(self, words: Sequence[Word]) -> Intents:
        """Only for what cannot touch the score: questions, and wishes between games."""
        sentence = self.sentence(words[:MAX_QUESTION_WORDS])
        asking = self._asking or sentence.mentions(self._known.lexicon.lists["asking"]) is not None
        for key, groups in self._known._topics.items() if len(words) <= MAX_QUESTION_WORDS else ():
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
        return isinstance(intent, Guess) or (isinstance(intent, Swap) and intent.colour is not None)

    def _call(self, words: Sequence[Word]) -> Intents:
        tokens = tag(words, self._known.lexicon, self._roster)
        if self._asking or Tag.VETO in shape(tokens):
            return ()
        return duo.read(tokens) if self._expected.duo else corrections.read(tokens)

    def _outcome(self, words: Sequence[Word]) -> Intents:
        """Once it has been asked for, even an everyday word is an outcome."""
        kept = calls.meaningful(corrections.opening(tag(words, self._known.lexicon, self._roster))[1])
        said = calls.outcomes(kept)
        return (Call((), said[0]),) if len(said) == 1 and all(t.outcome for t in kept) and not self._asking else ()

    def _yes_or_no(self, sentence: Sentence) -> Intents:
        fits = tuple(answer for answer in _ANSWERS if sentence.fits(self._known._commands[answer]))
        return () if self._asking or {Command.YES, Command.NO} <= set(fits) else fits[:1]

    def _command(self, sentence: Sentence) -> Intents:
        for key, frame in self._known._commands.items():
            for held in () if key in _ANSWERS else sentence.fits(frame):
                intents = tuple(self._meaning(key, held, sentence.words))
                if intents and not (self._asking and _changes_the_game(intents[0])):
                    return intents
        return self._yes_or_no(sentence)

    def _question(self, sentence: Sentence) -> Intents:
        for topic, frame in self._known._questions.items():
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
            yield Undo(players, _first(held, "outcome"), swap=key == "undo_swap", colour=_first(held, "colour"))
        elif key == "veto":
            yield Veto(_first(held, "colour"))
        elif key == "colour":
            yield from map(Colour, colours if len(colours) == 1 else ())
        elif key == "verdict":
            yield from [Verdict(players)] if self._expected.phase is Phase.TIE else []
        else:
            yield Command(key)

    def _naming(self, key: str, held: Captures, words: Sequence[Word]) -> Iterator[Intent]:
        seating = self._expected.phase in _BETWEEN_GAMES
        if key == "unseat":
            yield from map(Unseat, _all(held, "player"))
            return
        if not seating and key != "seat":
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
