"""Passes the table's wishes on to the extras, reminds it of those that are on, and offers them once."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gm.dialogue.core.phases import Moment
from gm.dialogue.core.routing import Handlers, after, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Do, Record, Say, Steps, refuse, say
from gm.dialogue.extras.extra import Extra
from gm.messages.intents import AskExtra, ChooseExtra, DropExtra
from gm.messages.line import Line, Priority, line
from gm.messages.snapshot import ShownExtra, Snapshot
from gm.rules.events import Noted

OFFER = "offer"  # the note in the game after which the extras were offered
GAMES_BEFORE_OFFER = 2


class Choosing(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._extras: dict[str, Extra] = {}
        self._offered_to: set[frozenset[str]] = set()  # so that the family's games are not read after every game

    def meet(self, subjects: Sequence[Handlers]) -> None:
        self._extras = {subject.name: subject for subject in subjects if isinstance(subject, Extra)}

    def shown(self, snapshot: Snapshot) -> Snapshot:
        captions = self._captions()
        return replace(snapshot, extras=tuple(map(ShownExtra, captions, captions.values()))) if captions else snapshot

    @handles(ChooseExtra)
    def choose(self, choice: ChooseExtra) -> Steps:
        extra = self._extras.get(choice.extra)
        if extra is None:
            return [refuse(line("extras.all"))]
        if extra.speaks_first and self.state.setup.turn_based:
            return [refuse(line("extras.cannot_speak_first"))]
        return extra.choose(choice)

    @handles(DropExtra)
    def drop(self, wish: DropExtra) -> Steps:
        dropped = [name for name in self._captions() if wish.extra in (None, name)]
        if not dropped:
            yield refuse(line("extras.was_off" if wish.extra else "extras.none"))
        for name in dropped:
            yield from self._extras[name].drop(wish)

    @handles(AskExtra)
    def answer(self, asked: AskExtra) -> Steps:
        captions = self._captions()
        if asked.extra in captions:
            yield Say(self._extras[asked.extra].status())
        elif asked.extra in self._extras:
            yield Say(self._extras[asked.extra].unused())
        else:
            now = line("extras.in_play", extras=tuple(captions.values())) if captions else line("extras.none")
            yield say(now, line("extras.all"))
        yield Do.REPEAT_QUESTION

    @after(Moment.INVITED)
    def remind(self) -> Steps:
        captions = self._captions()
        if captions and self.state.talkative:
            more = (said for name in captions for said in self._extras[name].reminder())
            lines = [line("extras.in_play", extras=tuple(captions.values())), *more]
            yield Say(lines, Priority.COMMENTARY, repeat=())

    @after(Moment.PROCLAIMED)
    def offer(self) -> Steps:
        """A table is the same one while most of its players are."""
        state = self.state
        table = frozenset(state.game.players)
        if table in self._offered_to or not state.talkative or state.leaving:
            return
        theirs = [game for game in state.all_games().games if 2 * len(table & set(game.players)) > len(table)]
        if any(game.noted(OFFER) for game in theirs):
            self._offered_to.add(table)
        elif self._captions() or sum(game.over for game in theirs) >= GAMES_BEFORE_OFFER:
            self._offered_to.add(table)
            yield Record(Noted(OFFER, 1))
            if not self._captions():  # else they have found the extras by themselves
                yield Say([line("extras.offer")], Priority.COMMENTARY, repeat=())

    def _captions(self) -> dict[str, Line]:
        """Of the extras that are on."""
        return {name: caption for name, extra in self._extras.items() if (caption := extra.caption())}
