"""Reads a row of words as one thing: a call, a command or a question."""

from collections.abc import Iterable, Sequence

from gm.language.patterns import Captures
from gm.language.reading import calls, corrections, duo, game_meanings, meanings, risks, score_meanings, seat_meanings
from gm.language.reading.frames import Frame, Rule
from gm.language.reading.meanings import Fit, Intents, Meaning
from gm.language.reading.sentence import Sentence
from gm.language.reading.situation import Situation
from gm.language.reading.spelling import with_values_apart
from gm.language.reading.tagging import readings
from gm.language.reading.tokens import Tag, Token, count
from gm.language.reading.vocabulary import ANSWERS
from gm.language.words import Word
from gm.messages.expectation import Phase
from gm.messages.intents import Command, Correct, Names, Unsure

MEANINGS: dict[str, Meaning] = {
    **{key: meanings.command(key) for key in Command},
    **game_meanings.MEANINGS,
    **score_meanings.MEANINGS,
    **seat_meanings.MEANINGS,
}
STRAYS_WHEN_SPOKEN_TO = 4
MAX_OVERHEARD_WORDS = 18  # in more, keywords meet by chance


class Interpreter:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self._known, self._expected = situation.known, situation.expected

    def sentence(self, words: Sequence[Word]) -> Sentence:
        return Sentence(words, self.situation)

    def exact(self, sentence: Sentence) -> Intents:
        """Every word is accounted for."""
        call = self.call(sentence)
        is_whole = (
            bool(call)
            and not isinstance(call[0], Names | Unsure)
            and not calls.lacks_a_name(call[0], self._expected.duo)
        )
        if is_whole and not sentence.has("past"):
            return call
        command = self._command(sentence)
        if is_whole and not (command and isinstance(command[0], Correct)):
            return call
        if call and isinstance(call[0], Names) and sentence.has("cheering"):
            call = ()  # "go, Anna!" answers no question
        return command or call or self._question(sentence) or self._with_small_words(sentence)

    def _with_small_words(self, sentence: Sentence) -> Intents:
        if self._is_about_the_game(sentence):
            for frame in self._commands():
                if frame.strays is not None and (intents := self._fitted(frame, sentence, strays=0)):
                    return intents
        return ()

    def _is_about_the_game(self, sentence: Sentence) -> bool:
        if self.situation.host_leads or sentence.has("game_words"):
            return True
        return count(sentence.tokens, Tag.SURE) > 0 or (count(sentence.tokens, Tag.NAME) > 1 and sentence.has("past"))

    def loose(self, sentence: Sentence) -> Intents:
        """A command with a few words left over: as many as its entry allows, or more when the host is spoken to."""
        if not self._is_about_the_game(sentence):
            return ()
        least = STRAYS_WHEN_SPOKEN_TO if self.situation.named else 0
        for frame in self._commands():
            strays = max(least, frame.strays or 0)
            intents = self._fitted(frame, sentence, strays) if strays else ()
            if intents and not risks.is_fragment(intents[0]):
                return risks.as_guesses(intents)
        return self._call_among_other_words(sentence) if self.situation.named else ()

    def _call_among_other_words(self, sentence: Sentence) -> Intents:
        asks = sentence.has("question_words") or (sentence.asked and not sentence.has("requesting"))
        if asks or sentence.has("unreal") or count(sentence.tokens, Tag.NOT):
            return ()
        call = self._call([token for token in sentence.tokens if token.tag not in (Tag.UNKNOWN, Tag.VETO)])
        return risks.as_guesses(call) if call and calls.is_whole(call[0]) else ()

    def by_keywords(self, sentence: Sentence, *, only_said: bool = False) -> Intents:
        """The rule of `topics.yaml` that most of the sentence speaks for."""
        if len(sentence.words) > MAX_OVERHEARD_WORDS and not self.situation.spoken_to:
            return ()
        fitting = []
        levels = ("said",) if only_said else self._levels(sentence)
        for rule in self._known.rules:
            applies = rule.when in levels and (not rule.phases or self._expected.phase in rule.phases)
            if applies and (found := sentence.weigh(rule)):
                fitting.append((found[0], rule, found[1]))
        for _, rule, captures in sorted(fitting, key=lambda found: -found[0]):
            if intents := self._ruled(rule, captures, sentence):
                return risks.as_guesses(intents)
        return ()

    def _levels(self, sentence: Sentence) -> tuple[str, ...]:
        if self.situation.host_leads:
            return ("said", "asked", "told")
        if sentence.asked and (sentence.has("game_words") or self._expected.phase is not Phase.PLAYING):
            return ("said", "asked", "told")
        if sentence.asked or sentence.has("asking"):
            return ("said", "asked")
        return ("said",)

    def _ruled(self, rule: Rule, captures: Captures, sentence: Sentence) -> Intents:
        if rule.meaning not in MEANINGS:
            return meanings.question(rule.meaning, Fit(captures + sentence.held("colour"), sentence))
        if sentence.opens_with("unreal") or sentence.denies(rule.wanted[0]):
            return ()
        # Talk around an open question in mid-game is seldom a request.
        overheard = not self.situation.host_leads or (self._expected.answer and self._expected.phase is Phase.PLAYING)
        # And a tie-break is mostly talk among the players.
        overheard = overheard or (self._expected.phase is Phase.TIE and not self.situation.spoken_to)
        if rule.when == "told" and overheard and not self.situation.named:
            return ()
        intents = MEANINGS[rule.meaning](Fit(captures, sentence))
        only_asks = sentence.asked and not sentence.has("requesting")
        return () if only_asks and any(map(risks.stops_or_changes_the_game, intents)) else intents

    def call(self, sentence: Sentence) -> Intents:
        if self._expected.phase is Phase.SEATING or (sentence.asked and not sentence.has("requesting")):
            return ()
        if (parted := with_values_apart(sentence.words)) is not sentence.words:
            intents = self._call(self.sentence(parted).tokens)
            if intents and not calls.lacks_a_name(intents[0], self._expected.duo):
                return intents
        found = [self._call(tokens) for tokens in readings(sentence.tokens)]
        whole = [intents for intents in found if intents and all(map(calls.is_whole, intents))]
        return whole[0] if len(set(map(calls.effect, whole))) == 1 else found[0]

    def _call(self, tokens: Sequence[Token]) -> Intents:
        if count(tokens, Tag.VETO):
            return ()
        intents = duo.read(tokens) if self._expected.duo else corrections.read(tokens)
        in_dispute = self._expected.disputable or self.situation.spoken_to
        if intents and isinstance(intents[0], Correct) and not in_dispute and corrections.is_everyday_talk(tokens):
            return ()
        return intents

    def entry(self, key: str, sentence: Sentence) -> Intents:
        """Reads it as this one entry of `commands.yaml`."""
        return self._fitted(self._known.commands[key], sentence)

    def yes_or_no(self, sentence: Sentence) -> Intents:
        fitting = tuple(answer for answer in ANSWERS if sentence.fits(self._known.commands[answer]))
        return () if sentence.asked or {Command.YES, Command.NO} <= set(fitting) else fitting[:1]

    def _commands(self) -> Iterable[Frame]:
        return (frame for key, frame in self._known.commands.items() if key not in ANSWERS)

    def _command(self, sentence: Sentence) -> Intents:
        for frame in self._commands():
            if intents := self._fitted(frame, sentence):
                return intents
        return self.yes_or_no(sentence)

    def _fitted(self, frame: Frame, sentence: Sentence, strays: int | None = None) -> Intents:
        for captures in sentence.fits(frame, strays):
            intents = MEANINGS[frame.meaning](Fit(captures, sentence))
            if intents and sentence.asked and risks.changes_the_game(intents[0]) and not sentence.has("requesting"):
                return ()
            if intents:
                return intents
        return ()

    def _question(self, sentence: Sentence) -> Intents:
        for frame in self._known.questions:
            if fitting := sentence.fits(frame):
                return meanings.question(frame.meaning, Fit(fitting[0], sentence))
        return ()
