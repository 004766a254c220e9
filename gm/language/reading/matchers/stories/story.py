"""Which names, outcomes and values a sentence affirms, and which it denies. The cues are in `stories.yaml`."""

from functools import cached_property

from gm.language.patterns import Captures
from gm.language.reading.matchers import call_shapes
from gm.language.reading.proposal import Proposal, Source
from gm.language.reading.sentence import Sentence
from gm.language.reading.vocabulary.tokens import MARKERS, Tag, Token, count
from gm.messages.intents import Intent
from gm.rules.outcome import Outcome

_TOLD = (Tag.NAME, Tag.VALUE, Tag.SURE, Tag.PLAIN, Tag.MATCH, *MARKERS, Tag.GLUE, Tag.AND, Tag.IS)


class Story:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.situation = sentence, sentence.situation
        self.named = self.situation.named
        self.disputable = self.situation.expected.disputable
        self._cues: dict[str, list[tuple[range, Captures]]] = {}

    def cues(self, name: str) -> list[tuple[range, Captures]]:
        """Where the phrases of a list stand, and what their slots hold. Those in a question do not count."""
        if name not in self._cues:
            found = self.sentence.occurrences(self.situation.lexicon.lists[name])
            self._cues[name] = [cue for cue in found if cue[0].start not in self._asked]
        return self._cues[name]

    def covered(self, name: str) -> set[int]:
        return {at for span, _ in self.cues(name) for at in span}

    def wanted(self, name: str) -> list[range]:
        """The cues of a list, unless one of them follows a negation."""
        spans = [span for span, _ in self.cues(name)]
        return [] if any(self.sentence.denies_at(span.start) for span in spans) else spans

    def ends_a_clause(self, span: range) -> bool:
        """After it come only small words, a pause or a reason."""
        reasons = self.situation.lexicon.lists["reasons"]
        for token in self.sentence.tokens:
            if token.at >= span.stop:
                if token.after_pause or reasons.longest(self.sentence.texts, token.at) > token.at:
                    return True
                if token.tag not in (Tag.FILLER, Tag.SORRY, Tag.GLUE):
                    return False
        return True

    @cached_property
    def _asked(self) -> set[int]:
        """The words of each question that is more than politeness."""
        pieces = ((span, self.sentence.part(span.start, span.stop)) for span in self.sentence.between_pauses())
        questions = (span for span, piece in pieces if _is_a_question(piece))
        return {at for span in questions for at in span}

    @property
    def is_about_now(self) -> bool:
        lists = self.situation.lexicon.lists
        spans = [span for span, _ in self.sentence.occurrences(lists["elsewhere"])]
        innocent = {at for span, _ in self.sentence.occurrences(lists["not_elsewhere"]) for at in span}
        return all(span.start in innocent for span in spans)

    @cached_property
    def _people(self) -> list[Token]:
        bystanders = self.covered("bystander")
        tokens = [token for token in self.sentence.tokens if token.tag is Tag.NAME]
        return [
            token for token in tokens if token.at not in bystanders or token in _in_pairs(tokens, self.sentence.tokens)
        ]

    @property
    def names(self) -> tuple[str, ...]:
        return call_shapes.names(self._people)

    @property
    def all_names(self) -> tuple[str, ...]:
        """With those who only spoke or looked."""
        return call_shapes.names(self.sentence.tokens)

    def names_by(self, denial: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Those outside the phrases of a list, and those within."""
        denied = self.covered(denial)
        outside = [token for token in self._people if token.at not in denied]
        return call_shapes.names(outside), call_shapes.names([token for token in self._people if token.at in denied])

    @property
    def has_strangers(self) -> bool:
        """Somebody is named who is not seated, or who may be one of several."""
        pronouns = self.situation.lexicon.lists["pronoun"]
        unseated = (token for token in self.sentence.tokens if token.tag is Tag.SOMEBODY)
        return any(pronouns.longest(self.sentence.texts, token.at) == token.at for token in unseated)

    @cached_property
    def _outcomes(self) -> dict[int, Outcome]:
        """By the position of their last word. An everyday word counts beside a cue, or alone between pauses."""
        tokens = self.sentence.tokens
        found = {
            token.end - 1: token.outcome
            for token in tokens
            if token.outcome and (token.tag is Tag.SURE or (token.tag is Tag.PLAIN and self._stands_alone(token)))
        }
        ends = {token.end - 1 for token in tokens if token.tag is Tag.PLAIN}
        for name in ("true_outcome", "false_outcome"):
            for span, held in self.cues(name):
                at = span[-1] if name == "true_outcome" else min(ends.intersection(span), default=span[-1])
                if self._is_outcome(at):
                    found.setdefault(at, Outcome(str(dict(held)["outcome"])))
        for outcome in Outcome:
            found |= {span[-1]: outcome for span, _ in self.cues(f"told_{outcome}")}
        return {at: found[at] for at in sorted(found) if at not in self._asked}

    def _stands_alone(self, token: Token) -> bool:
        words = self.sentence.words
        index = self.sentence.tokens.index(token)
        opens = token.after_pause or (index and self.sentence.tokens[index - 1].tag is Tag.NAME)
        return bool(opens) and (token.end == len(words) or words[token.end].after_pause)

    def _is_outcome(self, at: int) -> bool:
        """Not a compliment, nor a word as common as "nothing"."""
        own = next(token for token in self.sentence.tokens if at < token.end)
        return own.tag is not Tag.DOUBT and (own.tag is not Tag.FAINT or own.at < at) and not self._runs_on(at)

    def _runs_on(self, at: int) -> bool:
        """ "It was nearly midnight" tells no outcome."""
        tokens = self.sentence.tokens
        own = next(token for token in tokens if at < token.end)
        following = next((token for token in tokens if token.at > at), None)
        if own.tag is Tag.SURE or own.end - own.at > 1 or following is None or following.after_pause:
            return False
        closes = self.situation.lexicon.lists["closing"].longest(self.sentence.texts, following.at) > following.at
        return following.tag is Tag.UNKNOWN and not closes

    @cached_property
    def false_outcomes(self) -> list[Outcome]:
        denied = self.covered("false_outcome")
        return list(dict.fromkeys(outcome for at, outcome in self._outcomes.items() if at in denied))

    @cached_property
    def true_outcomes(self) -> list[Outcome]:
        """If no outcome is told, two cards' values make one."""
        denied = self.covered("false_outcome")
        told = dict.fromkeys(outcome for at, outcome in self._outcomes.items() if at not in denied)
        return list(told) or ([self.counted] if self.counted else [])

    @cached_property
    def counted(self) -> Outcome | None:
        """What the values make, if there are just two that count nothing else."""
        tokens = self.sentence.tokens
        unfit = self.covered("false_value") | self.covered("false_outcome") | self.covered("not_a_value") | self._asked
        values = [token for token in tokens if token.tag is Tag.VALUE and token.at not in unfit]
        if len(values) != 2 or self._runs_on(values[-1].at):
            return None
        return call_shapes.outcome_of_values(values)

    @cached_property
    def place(self) -> int | None:
        held = self.sentence.held("place") or self.sentence.held("ordinal")[: self.sentence.has("nth_call")]
        return min((int(str(place)) for _, place in held), default=None)

    @cached_property
    def is_of_the_game(self) -> bool:
        """Something in it belongs to the game alone. Names, numbers and "perfect" do only when they come together."""
        sentence = self.sentence
        if count(sentence.tokens, Tag.SURE) or any(map(sentence.has, ("calls", "far_back", "cards", "score_words"))):
            return True
        if len(self.names) == 2 and (self.place is not None or sentence.has("calls_by_name")):
            return True
        has_an_outcome = bool(self._outcomes or count(sentence.tokens, Tag.PLAIN))
        has_details = len(self.names) > 1 or self.false_outcomes or count(sentence.tokens, Tag.VALUE)
        return bool(self.counted or (has_an_outcome and has_details))

    def proposal(self, intent: Intent, *cues: str, rough: bool = False, telling: bool = False) -> Proposal:
        """It explains these cues, and every name, outcome and card. `telling` cues are no everyday words."""
        sentence = self.sentence
        explained = sentence.covered(*cues, "bystander", "calls", "cards", "score_words", "pointing")
        explained.update(at for span, _ in sentence.filled("place") for at in span)
        explained.update(at for token in sentence.tokens if token.tag in _TOLD for at in range(token.at, token.end))
        everyday = not (telling or self.is_of_the_game)
        return Proposal((intent,), Source.STORY, frozenset(explained), rough, everyday)


def _is_a_question(piece: Sentence) -> bool:
    return (piece.asked or piece.opens_with("question_words")) and not piece.has("requesting")


def _in_pairs(names: list[Token], tokens: list[Token]) -> list[Token]:
    """The names that are joined to another."""
    links = {token.at for token in tokens if token.tag is Tag.AND}
    pairs = [(one, other) for one in names for other in names if one.end in links and 0 < other.at - one.end <= 2]
    return [name for pair in pairs for name in pair]
