"""What the host is told before an evening begins."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from gm.dialogue.core.preferences import Talk
from gm.messages.actions import Action, ActionSet, Decks
from gm.messages.choices import Choices
from gm.messages.line import Line
from gm.rules.evening import Evening
from gm.rules.events import Player
from gm.rules.family import FamilyRecord


class Ear(Protocol):
    """What language and hearing know about names."""

    nicknames: Sequence[str]

    def same(self, one: str, other: str) -> bool: ...

    def alike(self, one: str, other: str) -> bool: ...

    def is_game_word(self, name: str) -> bool: ...

    def is_confusing(self, name: str) -> bool: ...

    def can_hear(self, name: str) -> bool: ...


class FamilyDeck(Protocol):
    """The file of the actions that the family adds in play. `gm.language.decks.family` explains each method."""

    def as_written(self, text: str) -> str: ...

    def is_command(self, text: str, players: Sequence[Player]) -> bool: ...

    def closest(self, words: str, actions: Sequence[str]) -> list[str]: ...

    def holds(self, action: str) -> bool: ...

    def add(self, action: str) -> bool: ...

    def remove(self, action: str) -> bool: ...


@dataclass(frozen=True)
class Setup:
    decks: Decks
    ear: Ear
    seed: int | None = None
    talk: Talk = Talk.NORMAL
    own_cards: bool = False
    actions: ActionSet = ActionSet.ALL
    sleeps: bool = False
    """A smart speaker, which ends an evening by itself when the table has gone."""
    turn_based: bool = False
    """The host can only answer, in words, and never learns when it has finished speaking."""
    twists: Sequence[Action] = ()
    """The surprises that only tell the table how to move."""
    themes: Mapping[str, Decks] = field(default_factory=dict)
    family_deck: FamilyDeck | None = None
    loudness: Callable[[float, float], Sequence[float]] = lambda start, end: ()
    """The microphone's level in decibels, for each block of sound between two times. Nothing without a microphone."""
    may_hear_a_call: Callable[[], bool] = lambda: False
    """Whether somebody may be in the middle of one."""
    is_worn: Callable[[str], bool] = lambda key: False
    """Whether the last evenings have heard every variant of this remark."""
    volume: float = Choices.volume
    speed: float = Choices.speed
    chosen: frozenset[str] = frozenset()
    """The fields of Choices that the house remembers by itself. A saved evening's wishes do not change those."""
    last_table: tuple[Player, ...] = ()
    taught: bool = False
    family: Callable[[], FamilyRecord] = FamilyRecord
    """Called only when it is needed, since it reads every saved evening."""
    tonight: Callable[[Evening], Evening] = lambda opened: Evening()
    """The evening that a new game belongs to, given the one in hand. After a short break it is a saved one."""
    is_saved: Callable[[], bool] = lambda: True
    """False while a bad disk holds events back."""
    reading_seconds: Callable[[Sequence[Line]], float] = lambda lines: 0.0
    """How long a screen must show lines that no voice says."""
