"""Which method handles an intent in each phase, and which follows each trigger. Both are declared on the method."""

from collections.abc import Callable, Hashable, Iterable
from itertools import product
from types import MethodType
from typing import Any, TypeVar

from gm.dialogue.core.phases import AWAKE, Trigger
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Steps
from gm.messages.expectation import Phase
from gm.messages.intents import Command, Intent, Query, Remark
from gm.messages.topics import Topic

Kind = type | Command | Remark | Topic
"""What a handler takes: a class of intents, one command or remark, or the queries about one topic."""
Method = TypeVar("Method", bound=Callable[..., Steps])

_DECLARED: dict[object, list[Hashable]] = {}


class Handlers:
    """One subject of the dialogue. It reads the state, which is frozen, and yields steps."""

    def __init__(self, current: Callable[[], State]) -> None:
        self._current = current

    @property
    def state(self) -> State:
        """As it is after the steps yielded so far."""
        return self._current()


def handles(*kinds: Kind, during: Iterable[Phase] = AWAKE, duo: bool | None = None) -> Callable[[Method], Method]:
    """The method takes the intent. With `duo` it serves only two players, or only any other number."""
    tables = (True, False) if duo is None else (duo,)
    return _declare(product(map(_key, kinds), during, tables))


def after(*triggers: Trigger) -> Callable[[Method], Method]:
    """The method takes the lines that came with the trigger, and runs in the new phase."""
    return _declare(triggers)


def _declare(keys: Iterable[Hashable]) -> Callable[[Method], Method]:
    def declared(method: Method) -> Method:
        _DECLARED.setdefault(method, []).extend(keys)
        return method

    return declared


def _key(kind: Kind) -> Hashable:
    """String enums are equal whenever their values are, so the class is part of the key."""
    if isinstance(kind, Topic):
        return Query, kind
    return type(kind), kind


class Routes:
    def __init__(self, subjects: Iterable[Handlers]) -> None:
        self._methods: dict[Hashable, Callable[..., Steps]] = {}
        for subject in subjects:
            for method in filter(callable, vars(type(subject)).values()):
                for key in _DECLARED.get(method, ()):
                    if key in self._methods:
                        raise ValueError(f"two handlers for {key}")
                    self._methods[key] = MethodType(method, subject)

    def handler(self, intent: Intent, phase: Phase, duo: bool) -> Callable[[Any], Steps] | None:
        """None if the intent means nothing in this phase."""
        keys = [_key(type(intent))]
        if isinstance(intent, Command | Remark):
            keys = [_key(intent)]
        elif isinstance(intent, Query):
            keys.insert(0, (Query, intent.topic))
        return next(filter(None, (self._methods.get((key, phase, duo)) for key in keys)), None)

    def follower(self, trigger: Trigger) -> Callable[..., Steps] | None:
        return self._methods.get(trigger)
