"""Which method handles an intent in each phase, and which follows each trigger. Both are declared on the method."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from importlib import import_module
from inspect import isabstract
from itertools import product
from pkgutil import walk_packages
from types import MethodType, ModuleType
from typing import Any, TypeVar, cast

from gm.dialogue.core.phases import AWAKE, Moment, Trigger
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Steps
from gm.messages.expectation import Phase
from gm.messages.intents import Intent, Query
from gm.messages.risk import Kind, kind_of
from gm.messages.snapshot import Snapshot
from gm.messages.topics import Topic

Handled = Kind | Topic | Query
"""What a handler takes: a class of intents, one command or remark, or the queries about one topic."""
Method = TypeVar("Method", bound=Callable[..., Steps])

Subject = TypeVar("Subject", bound="Handlers")

_DECLARED: dict[object, list[Hashable]] = {}


class Handlers:
    """One subject of the dialogue. It reads the state, which is frozen, and yields steps."""

    def __init__(self, current: Callable[[], State]) -> None:
        self._current = current

    @property
    def state(self) -> State:
        """As it is after the steps yielded so far."""
        return self._current()

    def meet(self, subjects: "Sequence[Handlers]") -> None:
        """Called once with every subject, for one that speaks for others."""

    def shown(self, snapshot: Snapshot) -> Snapshot:
        """With whatever this subject adds for the screens."""
        return snapshot


def handles(*kinds: Handled, during: Iterable[Phase] = AWAKE, duo: bool | None = None) -> Callable[[Method], Method]:
    """The method takes the intent. With `duo` it serves only two players, or only any other number."""
    tables = (True, False) if duo is None else (duo,)
    return _declare(product(map(_key, kinds), during, tables))


def after(*triggers: Trigger | Moment) -> Callable[[Method], Method]:
    """The method takes the lines that came with the trigger, and runs in the new phase. Several may follow one."""
    return _declare(triggers)


def _declare(keys: Iterable[Hashable]) -> Callable[[Method], Method]:
    def declared(method: Method) -> Method:
        _DECLARED.setdefault(method, []).extend(keys)
        return method

    return declared


def _key(kind: Handled) -> Hashable:
    """String enums are equal whenever their values are, so the class is part of the key."""
    if isinstance(kind, Topic):
        return Query, kind
    if isinstance(kind, Query):
        return Query, kind.topic
    return type(kind), kind


def subjects_in(package: ModuleType) -> list[type[Handlers]]:
    """Every class of the package's modules that is a subject, in the order of the modules' names."""
    modules = (import_module(found.name) for found in walk_packages(package.__path__, f"{package.__name__}."))
    return [
        subject
        for module in modules
        for subject in vars(module).values()
        if isinstance(subject, type) and issubclass(subject, Handlers) and subject.__module__ == module.__name__
        if subject is not Handlers and not isabstract(subject)
    ]


def _declared_in(subject: type[Handlers]) -> list[tuple[Hashable, Callable[..., Steps]]]:
    methods: list[Any] = list(filter(callable, vars(subject).values()))
    return [(key, method) for method in methods for key in _DECLARED.get(method, ())]


class Routes:
    def __init__(self, subjects: Iterable[Handlers]) -> None:
        self._subjects = {type(subject): subject for subject in subjects}
        self._methods: dict[Hashable, Callable[..., Steps]] = {}
        self._followers: dict[Trigger | Moment, list[Callable[..., Steps]]] = {key: [] for key in (*Trigger, *Moment)}
        for kind, subject in self._subjects.items():
            subject.meet(self.subjects)
            for key, method in _declared_in(kind):
                if isinstance(key, Trigger | Moment):
                    self._followers[key].append(MethodType(method, subject))
                elif key in self._methods:
                    raise ValueError(f"two handlers for {key}")
                else:
                    self._methods[key] = MethodType(method, subject)

    @property
    def subjects(self) -> list[Handlers]:
        return list(self._subjects.values())

    def subject(self, kind: type[Subject]) -> Subject:
        return cast(Subject, self._subjects[kind])

    def handler(self, intent: Intent, phase: Phase, duo: bool) -> Callable[[Any], Steps] | None:
        """None if the intent means nothing in this phase."""
        keys = [_key(kind_of(intent))]
        if isinstance(intent, Query):
            keys.insert(0, _key(intent))
        return next(filter(None, (self._methods.get((key, phase, duo)) for key in keys)), None)

    def followers(self, trigger: Trigger | Moment) -> list[Callable[..., Steps]]:
        return self._followers[trigger]
