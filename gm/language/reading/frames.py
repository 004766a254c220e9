"""Reads commands and questions. A frame fits when its phrases, in any order, and fillers cover every word."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from gm.language.patterns import Captures, Match, Patterns
from gm.language.reading.lexicon import Lexicon
from gm.language.reading.roster import Roster
from gm.language.reading.tokens import Tag
from gm.language.words import Word

MAX_FREE_WORDS = 4  # what {words} may stand for
MAX_STATES = 2000
_NEEDED = ("say", "and")


@dataclass(frozen=True)
class Frame:
    needs: tuple[Patterns, ...]
    extras: tuple[Patterns, ...]
    tail: Patterns
    """What may follow once the needs are met."""

    whole: Patterns
    """The sentences that are listened for. Each meets every need at once."""

    @classmethod
    def of(cls, entry: Mapping[str, list[str]] | list[str], *extras: Patterns) -> "Frame":
        parts = {"say": entry} if isinstance(entry, list) else entry
        needs = tuple(Patterns(parts[key]) for key in _NEEDED if key in parts)
        optional = (Patterns(parts.get("with", ())), *extras)
        return cls(needs, optional, Patterns(parts.get("then", ())), Patterns(parts.get("listen", ())))


class Sentence:
    """One utterance, with what each slot can hold at each of its words."""

    def __init__(self, words: Sequence[Word], lexicon: Lexicon, roster: Roster, colours: Mapping[str, Patterns]):
        self.words, self.texts = words, [word.text for word in words]
        self._lexicon, self._roster, self._colours = lexicon, roster, colours
        self._fill = cache(self._slot)
        self._matches = cache(lambda patterns, at: patterns.matches(self.texts, at, self._fill))

    def fits(self, frame: Frame) -> list[Captures]:
        """What the slots hold in each way that the frame covers the sentence, the fullest first."""
        if not (self._may_hold(frame.whole) or all(map(self._may_hold, frame.needs))):
            return []
        done = (1 << len(frame.needs)) - 1
        steps = [(patterns, 1 << index) for index, patterns in enumerate(frame.needs)]
        steps.append((frame.whole, done))
        steps += [(patterns, 0) for patterns in frame.extras]
        seen: set[tuple[int, int, Captures]] = {(0, 0, ())}
        todo = list(seen)
        while todo and len(seen) < MAX_STATES:
            at, met, captures = todo.pop()
            for patterns, bit in [*steps, (frame.tail, 0)] if met == done else steps:
                for end, held in self._matches(patterns, at):
                    if (state := (end, met | bit, tuple(dict.fromkeys(captures + held)))) not in seen:
                        seen.add(state)
                        todo.append(state)
        fits = [captures for at, met, captures in seen if at == len(self.words) and met == done]
        return sorted(fits, key=_detail, reverse=True)

    def _may_hold(self, patterns: Patterns) -> bool:
        root = patterns.root
        return bool(root.slots or root.stems) or not root.words.keys().isdisjoint(self.texts)

    def mentions(self, patterns: Patterns) -> Captures | None:
        """What the slots hold where a phrase first occurs, whatever is around it."""
        found = (match for at in range(len(self.words)) for match in sorted(self._matches(patterns, at), key=repr))
        return next((captures for _, captures in found), None)

    def _slot(self, name: str, at: int) -> Iterable[Match]:
        if at >= len(self.words):
            return ()
        if name == "player":
            players, end = self._roster.find(self.words, at)
            return [(end, ((name, players[0]),))] if len(players) == 1 else []
        if name == "colour":
            ends = {colour: forms.longest(self.texts, at) for colour, forms in self._colours.items()}
            return [(end, ((name, colour),)) for colour, end in ends.items() if end > at]
        if name == "the_colour":
            return self._slot("colour", self._lexicon.lists["articles"].longest(self.texts, at))
        if name == "outcome":
            token, end = self._lexicon.read(self.words, self.texts, at)
            return [(end, ((name, token.outcome),))] if token.tag in (Tag.SURE, Tag.PLAIN) else []
        if name in ("newcomer", "names"):
            return [(end, (("names", (at, end)),)) for end in range(at + 1, len(self.words) + 1)]
        if name == "words":
            return [(end, ()) for end in range(at + 1, min(at + MAX_FREE_WORDS, len(self.words)) + 1)]
        return self._lexicon.lists[name].matches(self.texts, at)


def _detail(captures: Captures) -> tuple[int, int, str]:
    """Prefers the reading that fills more slots, and then the one that leaves more words to new names."""
    spans = [value for _, value in captures if isinstance(value, tuple)]
    return len(captures) - len(spans) - max(0, len(spans) - 1), sum(end - at for at, end in spans), repr(captures)
