"""What each `{slot}` of a template can hold at each word of a sentence."""

from collections.abc import Sequence

from gm.language.patterns import Match
from gm.language.reading.names.new_names import MAX_NAME_WORDS, Likeness, likeness, one_name
from gm.language.reading.situation import Situation
from gm.language.reading.vocabulary.tokens import Tag
from gm.language.words import Word
from gm.rules.outcome import VALUES, Outcome

MAX_FREE_WORDS = 4  # what {words} may stand for
WRONG = "wrong_"  # {wrong_player} is a {player} that the sentence denies


class Slots:
    def __init__(self, words: Sequence[Word], situation: Situation) -> None:
        self._words, self._texts = words, [word.text for word in words]
        self._situation, self._lexicon = situation, situation.lexicon
        self._filled: dict[tuple[str, int], list[Match]] = {}

    def fill(self, name: str, at: int) -> list[Match]:
        if (name, at) not in self._filled:
            self._filled[name, at] = self._fill(name, at) if at < len(self._words) else []
        return self._filled[name, at]

    def _fill(self, name: str, at: int) -> list[Match]:
        if name in _READERS:
            return _READERS[name](self, at)
        if name.startswith(WRONG):
            found = self.fill(name.removeprefix(WRONG), at)
            return [(end, tuple((WRONG + slot, value) for slot, value in held)) for end, held in found]
        if name in self._lexicon.valued:
            return self._valued(name, at)
        return list(self._lexicon.lists[name].matches(self._texts, at))

    def _valued(self, name: str, at: int) -> list[Match]:
        phrases = self._lexicon.valued[name].items()
        return [(end, ((name, value),)) for value, forms in phrases for end, _ in forms.matches(self._texts, at)]

    def _after(self, word_list: str, at: int) -> set[int]:
        """Where something may begin, with or without a phrase of this list before it."""
        return {at, self._lexicon.lists[word_list].longest(self._texts, at)} - {len(self._words)}

    def _player(self, at: int) -> list[Match]:
        found: list[Match] = []
        for start in self._after("articles", at):
            players, end = self._situation.roster.find(self._words, start)
            if len(players) == 1:
                found.append((end, (("player", players[0]),)))
            pair, end = self._situation.roster.find_pair(self._texts, start)
            if pair:
                found.append((end, tuple(("player", player) for player in pair)))
        return found

    def _the_colour(self, at: int) -> list[Match]:
        return [match for start in self._after("articles", at) for match in self.fill("colour", start)]

    def _outcome(self, at: int) -> list[Match]:
        token = self._lexicon.read(self._words, self._texts, at)
        return [(token.end, (("outcome", token.outcome),))] if token.tag in (Tag.SURE, Tag.PLAIN) else []

    def _result(self, at: int) -> list[Match]:
        """An outcome in any words, or the two values that make it."""
        token = self._lexicon.read(self._words, self._texts, at)
        if token.outcome:
            return [(token.end, (("outcome", token.outcome),))]
        if token.number not in VALUES or token.end == len(self._words):
            return []
        seconds = (
            self._lexicon.read(self._words, self._texts, start) for start in self._after("conjunction", token.end)
        )
        return [
            (last.end, (("outcome", Outcome.of(token.number, last.number)),))
            for last in seconds
            if last.number in VALUES
        ]

    def _amount(self, at: int) -> list[Match]:
        found: list[Match] = [(end, (("amount", int(str(held[0][1]))),)) for end, held in self._valued("amount", at)]
        if (number := self._lexicon.number(self._words[at])) is not None:
            end = at + 2 if self._situation.is_decimal(self._words[at]) else at + 1
            found.append((min(end, len(self._words)), (("amount", number),)))
        return found

    def _value(self, at: int) -> list[Match]:
        """A number that is on a card."""
        number = self._lexicon.number(self._words[at])
        return [(at + 1, (("amount", number),))] if number in VALUES else []

    def _balance(self, at: int) -> list[Match]:
        """An amount that may be below zero."""
        start = self._lexicon.lists["minus"].longest(self._texts, at)
        sign = -1 if start > at else 1
        return [(end, (("amount", sign * int(str(held[0][1]))),)) for end, held in self.fill("amount", start)]

    def _seconds(self, at: int) -> list[Match]:
        """ "Half an hour", "two minutes and a half", "a minute and twenty seconds"."""
        found = [(end, int(str(held[0][1]))) for end, held in self._valued("seconds", at)]
        for end, amount, unit in self._lengths(at):
            has_a_half = self._situation.is_decimal(self._words[at])
            found.append((end, amount * unit + (unit // 2 if has_a_half else 0)))
            if (after := self._lexicon.lists["and_a_half"].longest(self._texts, end)) > end:
                found.append((after, amount * unit + unit // 2))
            rests = (rest for start in self._after("conjunction", end) for rest in self._lengths(start))
            found += [(after, amount * unit + more * smaller) for after, more, smaller in rests if smaller < unit]
        longest = max(found, default=None)
        return [(longest[0], (("seconds", longest[1]),))] if longest else []

    def _lengths(self, at: int) -> list[tuple[int, int, int]]:
        """Where a number and its unit end, the number, and the unit's seconds."""
        amounts = [(end, int(str(held[0][1]))) for end, held in self.fill("amount", at)]
        units = ((amount, unit) for start, amount in amounts for unit in self.fill("time_unit", start))
        return [(end, amount, int(str(held[0][1]))) for amount, (end, held) in units]

    def _wins(self, at: int) -> list[Match]:
        return [(end, (("wins", held[0][1]),)) for end, held in self.fill("amount", at)]

    def _newcomer(self, at: int) -> list[Match]:
        """One person who is not seated."""
        return self._unseated(at, self._situation.takes_any_name)

    def _stranger(self, at: int) -> list[Match]:
        """The same among any other words, where only a listed name or a capital tells that it is one."""
        return [] if self.fill("player", at) else self._unseated(at, trusted=False)

    def _unseated(self, at: int, trusted: bool) -> list[Match]:
        found = self._one_person(at, trusted)
        seated = {end for start in self._after("descriptions", at) for end, _ in self.fill("player", start)}
        return [(end, held) for end, held in found if end > max(seated, default=at)]

    def _nickname(self, at: int) -> list[Match]:
        return self._one_person(at, trusted=True)

    def _one_person(self, at: int, trusted: bool) -> list[Match]:
        found: list[Match] = []
        for start in self._after("articles", at) | self._after("descriptions", at):
            if likeness(self._words[start], self._situation) is Likeness.NONE:
                continue
            for end in range(start + 1, min(start + MAX_NAME_WORDS, len(self._words)) + 1):
                if name := one_name(self._words[start:end], self._situation, trusted):
                    found.append((end, (("newcomer", name),)))
        return found

    def _is(self, at: int) -> list[Match]:
        word = self._words[at]
        return [(at + 1, ())] if word.accented and self._lexicon.tag_of(word) is Tag.IS else []

    def _names(self, at: int) -> list[Match]:
        return [(end, (("names", range(at, end)),)) for end in range(at + 1, len(self._words) + 1)]

    def _text(self, at: int) -> list[Match]:
        """Free text up to the sentence's end."""
        return [(len(self._words), (("text", range(at, len(self._words))),))]

    def _any_words(self, at: int) -> list[Match]:
        return [(end, ()) for end in range(at + 1, min(at + MAX_FREE_WORDS, len(self._words)) + 1)]


_READERS = {
    "player": Slots._player,
    "the_colour": Slots._the_colour,
    "outcome": Slots._outcome,
    "result": Slots._result,
    "amount": Slots._amount,
    "value": Slots._value,
    "balance": Slots._balance,
    "seconds": Slots._seconds,
    "wins": Slots._wins,
    "newcomer": Slots._newcomer,
    "stranger": Slots._stranger,
    "nickname": Slots._nickname,
    "is": Slots._is,
    "names": Slots._names,
    "text": Slots._text,
    "words": Slots._any_words,
}
