"""A theme: for the rest of the evening, every action that the host deals comes from one themed deck."""

from collections.abc import Callable
from dataclasses import replace

from gm.dialogue.core.phases import UNDER_WAY, Moment, Trigger
from gm.dialogue.core.preferences import SETTLES
from gm.dialogue.core.routing import after
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Do, Happened, Prefer, Record, SetDeal, Steps, refuse, say
from gm.dialogue.extras.extra import Extra
from gm.messages.actions import Decks
from gm.messages.effects import KeepChoices
from gm.messages.expectation import Phase
from gm.messages.intents import ChooseExtra, Command, DropExtra
from gm.messages.line import Line, line
from gm.messages.snapshot import Snapshot
from gm.rules.events import ExtraSet, Wished

NAME = "theme"


class Theme(Extra):
    name = NAME

    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._dealt_from: str | None = None

    def choose(self, choice: ChooseExtra) -> Steps:
        if choice.option is None or choice.option not in self.state.setup.themes:
            yield refuse(self._choices())
            return
        if self.state.preferences.own_cards:
            yield Record(Wished(Command.HOST_CARDS))
            yield Prefer(Command.HOST_CARDS)
            yield KeepChoices(self.state.preferences.choices, SETTLES[Command.HOST_CARDS])
        yield from self._change(choice.option, line("theme.chosen", theme=_name(choice.option)))

    def drop(self, wish: DropExtra) -> Steps:
        return self._change(None, line("theme.dropped"))

    def caption(self) -> Line | None:
        theme = _chosen(self.state)
        return line("theme.caption", theme=_name(theme)) if theme else None

    def status(self) -> list[Line]:
        return [*super().status(), self._choices()]

    def unused(self) -> list[Line]:
        return [self._choices(), line("theme.unused")]

    def shown(self, snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, themes=tuple((theme, _name(theme)) for theme in self.state.setup.themes))

    @after(Moment.INVITED)
    def note_the_deal(self) -> Steps:
        self._dealt_from = _chosen(self.state)
        return ()

    @after(Moment.CHANGED)
    def follow_an_undo(self) -> Steps:
        if self.state.phase is Phase.READY and _chosen(self.state) != self._dealt_from:
            yield SetDeal(())
            yield Happened(Trigger.TABLE_READY)

    def _change(self, theme: str | None, said: Line) -> Steps:
        yield Record(ExtraSet(self.name, theme))
        yield SetDeal(())
        if self.state.phase is Phase.READY:
            yield Do.HUSH
            yield Happened(Trigger.TABLE_READY, [said])
        else:
            yield say(said, *([line("host.from_next_swap")] if self.state.phase in UNDER_WAY else []))
            yield Do.REPEAT_QUESTION

    def _choices(self) -> Line:
        return line("theme.choices", themes=tuple(map(_name, self.state.setup.themes)))


def themed_decks(state: State) -> Decks | None:
    theme = _chosen(state)
    return state.setup.themes[theme] if theme else None


def _chosen(state: State) -> str | None:
    """A journal may name a theme that this release does not have."""
    setting = state.evening.extras.get(NAME)
    return next((theme for theme in state.setup.themes if setting and setting.value == theme), None)


def _name(theme: str) -> Line:
    return line(f"theme.name_{theme}")
