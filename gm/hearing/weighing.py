"""Weighs what the models made of one window: which meaning is best, and how likely it is to be right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gm.hearing import retries
from gm.hearing.calibration import Calibration
from gm.hearing.evidence import Comparison, Features, compare, ranking_features, trust_features
from gm.hearing.readings import Readings
from gm.hearing.rivals import Context, Intents, Meaning, is_pair, is_whole
from gm.hearing.window import Window
from gm.messages.intents import Call, DuelActions, Nickname, OwnAction, Rename, Seat, Substitute

_READ_BACK = (Seat, Rename, Nickname, Substitute, OwnAction, DuelActions)
"""These carry new words, which are read back. So their rivals of the same kind do not count against them."""


@dataclass(frozen=True)
class Weighing:
    meanings: Sequence[Meaning]
    """The best first."""
    shares: Sequence[float]
    ranking: Sequence[Features]
    comparisons: Sequence[Comparison]
    """The best meaning beside each model's free transcript."""
    trust: Features
    calibration: Calibration

    @property
    def best(self) -> Meaning:
        return self.meanings[0]

    @property
    def share_of_best(self) -> float:
        kinds = [type(intent) for intent in self.best.intents]
        if kinds and kinds[0] in _READ_BACK:
            return self.share(lambda intents: [type(intent) for intent in intents] == kinds)
        return self.shares[0]

    @property
    def share_of_calls(self) -> float:
        return self.share(lambda intents: any(isinstance(intent, Call) for intent in intents))

    @property
    def right(self) -> float:
        """The chance that the best meaning is what was said."""
        return self.calibration.chance_right(self.trust, self.share_of_best)

    @property
    def called(self) -> float:
        """The chance that some call was made, which is at least that of the best one."""
        fitted = self.calibration.chance_called(self.trust, self.share_of_calls)
        return max(fitted, self.right) if is_pair(self.best.intents) else fitted

    def share(self, holds: Callable[[Intents], bool]) -> float:
        return sum(share for meaning, share in zip(self.meanings, self.shares, strict=True) if holds(meaning.intents))

    def chance(self, holds: Callable[[Intents], bool]) -> float:
        """That something which is true of the best meaning is true of what was said."""
        return self.calibration.chance_right(self.trust, self.share(holds))


def weigh(
    all_readings: Sequence[Readings],
    context: Context,
    calibration: Calibration,
    window: Window,
    earlier: retries.Try | None,
) -> Weighing | None:
    """None if no sentence fits at all."""
    meanings = context.meanings(all_readings)
    if not meanings:
        return None
    rows = ranking_features(meanings, window, context)
    supports = retries.support(earlier, [meaning.intents for meaning in meanings], calibration.shares(rows))
    rows = [row | {"earlier": support} for row, support in zip(rows, supports, strict=True)]
    shares = calibration.shares(rows)
    order = sorted(range(len(meanings)), key=lambda at: (-shares[at], meanings[at].reading.text))
    best = meanings[order[0]]
    comparisons = [compare(best, model, readings, context) for model, readings in enumerate(all_readings)]
    trust = trust_features(best, comparisons, window, context)
    trust["earlier"] = supports[order[0]] / 2 * is_whole(best.intents, context.expectation)
    return Weighing(
        [meanings[at] for at in order],
        [shares[at] for at in order],
        [rows[at] for at in order],
        comparisons,
        trust,
        calibration,
    )
