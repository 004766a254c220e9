"""How each thing that happened is taken back: by recording its opposite, since the journal only grows."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gm.dialogue.core.describing import colour_name, describe, guess_name
from gm.dialogue.core.phases import RUNNING
from gm.dialogue.core.preferences import opposites_of
from gm.dialogue.core.progress import announce
from gm.dialogue.core.routing import Handlers
from gm.dialogue.core.state import Happening, State
from gm.dialogue.core.steps import Do, Handle, Record, Steps, say
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Command
from gm.messages.line import Line, line
from gm.rules import events
from gm.rules.events import Event, Matched, Revealed, Undoable
from gm.rules.games import DuoGame, Entry

WISHES = (events.Wished, events.ExtraSet, events.EndingChosen, events.HeadStartSet)
"""What can also be taken back before a game."""


class Opposites(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._lines: list[Line] = []

    def still_holds(self, happening: Happening) -> bool:
        """Whether anything of it is left to take back."""
        state, event = self.state, happening.event
        match event:
            case events.Paused() | events.Resumed():
                return state.phase is (Phase.PAUSED if isinstance(event, events.Paused) else Phase.PLAYING)
            case events.Guessed():  # a result takes its guess with it
                later = (other.event for other in state.happenings if other.recorded.number > happening.recorded.number)
                return not any(isinstance(other, Revealed) and not other.replaces for other in later)
            case events.Undone():  # a verdict that was overruled is the jury's to give again
                entry = self._entry(happening)
                return bool(entry.removed_by) and not isinstance(entry.event, events.TieBroken)
        return not isinstance(event, Undoable | events.Redone) or self._entry(happening) in state.game.entries

    def take_back(self, happenings: Sequence[Happening]) -> Steps:
        """The latest first, with one confirmation for all."""
        self._lines = []
        for happening in reversed(happenings):
            yield from self._reverse(happening)
        lines = [said for place, said in enumerate(self._lines) if said not in self._lines[:place]]
        of_entries = any(isinstance(h.event, Undoable | events.Undone | events.Redone) for h in happenings)
        if of_entries or (lines and self.state.phase in RUNNING and self.state.game.over):
            yield from announce(self._current, *lines)
        elif lines:
            yield say(*lines)

    def remove(self, entry: Entry) -> Steps:
        self._lines = []
        yield from self._remove(entry)
        yield from announce(self._current, *self._lines)

    def restore(self, entry: Entry) -> Steps:
        """Brings back what a mended entry was before."""
        self._lines = []
        yield from self._restore(entry, entry.earlier[-1])
        yield from announce(self._current, *self._lines)

    def _reverse(self, happening: Happening) -> Steps:
        event, before = happening.event, happening.before
        match event:
            case Matched(replaces=int(target)) | Revealed(replaces=int(target)):
                entry, mended = self._entry(happening), before.games[-1].entry(target)
                assert mended
                yield from self._restore(entry, entry.earlier[len(mended.earlier)])
            case events.Undone():
                entry = self._entry(happening)
                yield from self._record(
                    events.Redone(entry.number), line("mending.put_back", entry=describe(entry.event))
                )
            case events.Paused() | events.Resumed():
                how = [line("mending.name_the_call")] if self.state.scoring else []
                yield say(line("mending.wish_taken_back"), *how)
                yield Handle(Command.RESUME if isinstance(event, events.Paused) else Command.PAUSE)
            case events.Guessed() if isinstance(before.game, DuoGame):
                yield from self._record(events.Guessed(before.game.guess), line("duo.guess_withdrawn"))
                if before.game.guess is not None:
                    self._lines.append(line("duo.guess_stands", guess=guess_name(before.game.guess)))
            case events.Renamed(old, new) | events.Substituted(old, new):
                yield from self._record(replace(event, old=new, new=old), line("arrivals.back_to", name=old))
            case events.Seated():
                yield from self._record(events.Seated(before.table), line("arrivals.as_before"))
                self._lines.append(line("answers.players", names=self.state.seated))
            case events.Wished(wish):
                if opposites := opposites_of(Command(wish), happening.preferences, self.state.preferences):
                    yield say(line("mending.wish_taken_back"))
                    yield from map(Handle, opposites)
                else:
                    self._lines.append(line("mending.wish_taken_back"))
            case events.ExtraSet() | events.EndingChosen() | events.HeadStartSet():
                for setting in _settings_before(happening):
                    yield from self._record(setting, line("mending.wish_taken_back"))
            case events.Joined():
                yield from self._remove(self._entry(happening))
                if self.state.seats != before.table:  # they were waiting for the next game
                    yield Record(events.Seated(before.table))
            case _:
                yield from self._remove(self._entry(happening))

    def _record(self, event: Event, said: Line) -> Steps:
        yield Record(event)
        self._lines.append(said)

    def _restore(self, entry: Entry, earlier: Undoable) -> Steps:
        assert isinstance(earlier, Matched | Revealed)
        return self._record(replace(earlier, replaces=entry.number), line("mending.back_to", entry=describe(earlier)))

    def _remove(self, entry: Entry) -> Steps:
        yield Record(events.Undone(entry.number))
        state, event = self.state, entry.event
        if state.question and state.question.answer is not Answer.PLAYERS:
            yield Do.CLOSE_QUESTION
        said = line("play.undone", entry=describe(event))
        if isinstance(event, events.Swapped) and state.actions[event.colour]:
            said = line("play.undone_swap", colour=colour_name(event.colour), action=state.actions[event.colour])
        self._lines.append(said)

    def _entry(self, happening: Happening) -> Entry:
        """The one that it made or changed, as it is now. Mending changes an entry's number, and never its place."""
        then = happening.before.games[-1]
        match happening.event:
            case events.Undone(target) | events.Redone(target):
                place = then.place_of(target)
            case Matched(replaces=int(target)) | Revealed(replaces=int(target)):
                place = then.place_of(target)
            case _:
                place = len(then.log)
        return self.state.game.log[place]


def _settings_before(happening: Happening) -> list[Event]:
    """The events that put an extra back as it was: for the game on the table first, and then for the evening."""
    event, before = happening.event, happening.before
    match event:
        case events.EndingChosen(this_game=this_game):
            in_game: list[Event] = [events.EndingChosen(before.games[-1].ending, True)] if this_game else []
            return [*in_game, events.EndingChosen(before.ending)]
        case events.HeadStartSet(player, this_game=this_game):
            in_game = [replace(event, points=before.games[-1].head_starts.get(player, 0))] if this_game else []
            return [*in_game, events.HeadStartSet(player, before.head_starts.get(player, 0))]
    assert isinstance(event, events.ExtraSet)
    return [before.extras.get(event.extra, events.ExtraSet(event.extra, None))]
