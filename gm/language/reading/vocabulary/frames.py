"""An entry of `commands.yaml`, `questions.yaml` or `topics.yaml`, compiled for matching."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import Any

from gm.language.anchors import AnchorKeys
from gm.language.patterns import Patterns

ALL_OF, NONE_OF = "&", "!"


@dataclass(frozen=True)
class Frame:
    """It fits a sentence when its phrases, in any order, and fillers cover every word."""

    meaning: str
    needs: tuple[Patterns, ...]
    everyday: Patterns
    """Phrases that meet the first need, but that people also say to each other."""
    whole: Patterns
    """Phrases that meet every need at once."""
    extras: tuple[Patterns, ...]
    tail: Patterns
    """What may follow once the needs are met."""
    strays: int | None
    """With any number, small words may be left over. So may this many others, which makes the fit rough."""
    is_question: bool
    phases: tuple[str, ...]
    """When it is usually said. Empty for always."""

    @property
    def all_needs(self) -> int:
        """One bit for each need."""
        return (1 << len(self.needs)) - 1

    @cached_property
    def offers(self) -> list[tuple[Patterns, int]]:
        """Each list of phrases, with the needs that it meets."""
        needs = [(patterns, 1 << index) for index, patterns in enumerate(self.needs)]
        return [(self.whole, self.all_needs), (self.everyday, 1), *needs]

    def is_met_by(self, offers: list[tuple[Patterns, int]]) -> bool:
        return reduce(or_, (bits for _, bits in offers), 0) == self.all_needs

    @cached_property
    def anchors(self) -> AnchorKeys | None:
        """Every sentence that fits has one of these, if there are any."""
        offered = [patterns.anchors.rarest for patterns in (self.whole, self.everyday, self.needs[0])]
        return None if None in offered else set().union(*filter(None, offered))

    @classmethod
    def of(
        cls, key: str, entry: Mapping[str, Any] | list[str], around: list[Patterns], *, is_question: bool
    ) -> "Frame":
        parts: Mapping[str, Any] = {"say": entry} if isinstance(entry, list) else entry
        return cls(
            meaning=str(parts.get("means", key)),
            needs=tuple(Patterns(parts[need]) for need in ("say", "and") if need in parts),
            everyday=Patterns(parts.get("everyday", ())),
            whole=Patterns([*parts.get("listen", ()), *parts.get("alone", ())]),
            extras=(Patterns(parts.get("with", ())), *around),
            tail=Patterns(parts.get("then", ())),
            strays=int(parts["strays"]) if "strays" in parts else None,
            is_question=is_question,
            phases=tuple(parts.get("phases", ())),
        )


@dataclass(frozen=True)
class KeywordRule:
    """It fits a sentence that mentions all that is wanted and nothing unwanted, whatever else it has."""

    meaning: str
    when: str
    """`said`, `asked` or `told`."""
    phases: tuple[str, ...]
    wanted: tuple[Patterns, ...]
    unwanted: tuple[Patterns, ...]

    @property
    def anchors(self) -> AnchorKeys | None:
        """Every sentence that fits has one of these, if there are any."""
        offered = filter(None, (patterns.anchors.rarest for patterns in self.wanted))
        return max(offered, key=lambda keys: min(map(len, keys)), default=None)

    @classmethod
    def all_of(cls, key: str, entry: Mapping[str, Any]) -> list["KeywordRule"]:
        rules = []
        for when in ("said", "asked", "told"):
            for written in entry.get(when, ()):
                groups = [group.strip() for group in written.split(ALL_OF)]
                wanted = tuple(Patterns([group]) for group in groups if not group.startswith(NONE_OF))
                unwanted = tuple(Patterns([group]) for group in groups if group.startswith(NONE_OF))
                rules.append(cls(str(entry.get("means", key)), when, tuple(entry.get("phases", ())), wanted, unwanted))
        return rules
