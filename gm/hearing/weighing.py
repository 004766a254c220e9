"""Weighs the rivals of one window: which meaning is best, and how likely it is to be right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gm.hearing import retries
from gm.hearing.calibration import Calibration, Features
from gm.hearing.context import Context, is_whole
from gm.hearing.features import ranking_features, trust_features
from gm.hearing.readings import Reading, letters
from gm.hearing.rivals import Rival
from gm.hearing.window import Window
from gm.messages.intents import Call, DuelActions, Intents, Nickname, OwnAction, Rename, Seat, Substitute

NEW_WORDS = (Seat, Rename, Nickname, Substitute, OwnAction, DuelActions)
"""These carry new words, which the host reads back. So their rivals of the same kind do not count against them."""
FURTHER_LETTERS = 6


@dataclass(frozen=True)
class Weighing:
    rivals: Sequence[Rival]
    """Those that compete, the best first."""
    ranking: Sequence[Features]
    shares: dict[Intents, float]
    """For each meaning, the shares of all its wordings together. The best first."""
    features: Features
    trust: float
    """The chance that what was said is among the rivals."""
    contradicted: bool
    """The transcript fits better than the best sentence, and means nothing because of a "not" or of further words."""

    @property
    def best(self) -> Rival:
        return self.rivals[0]

    @property
    def right(self) -> float:
        """The chance that the best meaning is what was said."""
        kinds = [type(intent) for intent in self.best.intents]
        if kinds and kinds[0] in NEW_WORDS:
            return self.chance(lambda intents: [type(intent) for intent in intents] == kinds)
        return self.trust * self.shares[self.best.intents]

    @property
    def called(self) -> float:
        """The chance that some call was made."""
        return self.chance(lambda intents: any(isinstance(intent, Call) for intent in intents))

    def chance(self, holds: Callable[[Intents], bool]) -> float:
        return self.trust * sum(share for intents, share in self.shares.items() if holds(intents))


def weigh(
    everybody: Sequence[Rival], window: Window, context: Context, calibration: Calibration, earlier: retries.Try | None
) -> Weighing | None:
    """None if no sentence fits at all."""
    rivals = [rival for rival in everybody if rival.intents or rival.listed]
    if not rivals:
        return None
    fittest = max((rival.reading for rival in everybody), key=lambda reading: reading.score)
    rise = window.rise(fittest.span)
    rows = [ranking_features(rival, fittest.score, rise, context) for rival in rivals]
    supports = retries.support(earlier, [rival.intents for rival in rivals], calibration.shares(rows))
    rows = [row | {"earlier": support} for row, support in zip(rows, supports, strict=True)]
    own_shares = calibration.shares(rows)
    shares: dict[Intents, float] = {}
    for rival, share in zip(rivals, own_shares, strict=True):
        shares[rival.intents] = shares.get(rival.intents, 0.0) + share
    order = sorted(range(len(rivals)), key=lambda at: (-shares[rivals[at].intents], -own_shares[at]))
    best = rivals[order[0]]
    others = [rival for rival in everybody if not rival.intents and not rival.listed]
    features = trust_features(best, others, window, context)
    features["earlier"] = supports[order[0]] / 2 * is_whole(best.intents, context.expectation)
    return Weighing(
        [rivals[at] for at in order],
        [rows[at] for at in order],
        {rivals[at].intents: shares[rivals[at].intents] for at in order},
        features,
        calibration.chance(features),
        any(_contradicts(other.reading, best.reading, context) for other in others),
    )


def _contradicts(written: Reading, best: Reading, context: Context) -> bool:
    doubts = context.understanding.doubts
    is_longer = letters(written.text) >= letters(best.text) + FURTHER_LETTERS
    return written.score >= best.score and (is_longer or bool(doubts(written.text) - doubts(best.text)))
