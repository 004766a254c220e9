from collections import Counter
from typing import get_args

from gm.messages.intents import Call, Command, Intent, Query, Remark, Unsure
from gm.messages.risk import KINDS, Risk, highest_risk, is_harmless, risk_of
from gm.rules.outcome import Outcome


def test_every_intent_has_exactly_one_risk():
    classes = [kind for kind in get_args(Intent) if kind not in (Command, Remark)]
    listed = Counter(kind for kinds in KINDS.values() for kind in kinds)
    assert listed == Counter([*classes, *Command, *Remark])


def test_a_doubtful_call_only_asks():
    call = Call(("Anna", "Marco"), Outcome.PERFECT)
    assert risk_of(call) is Risk.GAME
    assert is_harmless(Unsure(call))


def test_an_utterance_is_as_risky_as_its_riskiest_intent():
    assert highest_risk([Query("scores"), Command.QUIT, Command.LOUDER]) is Risk.ENDS
