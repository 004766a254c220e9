"""The host of one evening. It hands each intent to the phase that it belongs to, and leads from phase to phase."""

from collections.abc import Sequence

from gm.dialogue import answers
from gm.dialogue.finale import Finale
from gm.dialogue.floor import Step
from gm.dialogue.leaving import Leaving
from gm.dialogue.play import Play
from gm.dialogue.preferences import NEW_DEAL, PREFERENCES, prefer, wishes
from gm.dialogue.seating import Seating
from gm.dialogue.setup import Setup
from gm.dialogue.start import Start, tokens_line
from gm.dialogue.swaps import Swaps
from gm.dialogue.table import Table
from gm.dialogue.teaching import Teaching
from gm.messages.effects import Continued, Effect, Remember
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Command, Intent, Query, Rename, Seat, Undo, Unseat, Veto
from gm.messages.line import Line, line
from gm.messages.snapshot import Snapshot
from gm.messages.utterance import Span
from gm.rules.events import Abandoned, Player
from gm.rules.ledger import Evening

CHORUS_SECONDS = 1.5  # the same word again, sooner than this, is another voice and no new answer
_FINISHED = (Phase.WON, Phase.LOST)
_UNDER_WAY = (Phase.PLAYING, Phase.PAUSED, Phase.STOPPING, Phase.TIE)


class Host:
    """Every public method takes the time and returns the effects to carry out."""

    def __init__(self, setup: Setup, evening: Evening | None = None) -> None:
        self._table = table = Table(setup, evening or Evening())
        self._floor = table.floor
        swaps = Swaps(table)
        self._start, self._finale = Start(table, swaps), Finale(table)
        self._play = Play(table, swaps, self._finale)
        self._teaching = Teaching(table, self._start.invite)
        self._seating = Seating(table, self._seated)
        self._given: tuple[Player, ...] = ()
        self._leaving = Leaving(table)
        self._offering_saved_game = False
        self._last_spoken: tuple[Sequence[Intent], float] = (), 0.0
        self._remembered = Remember(setup.last_table, setup.taught, (), setup.last_wishes)

    def open(self, now: float, players: tuple[Player, ...] = (), *, asleep: bool = False) -> list[Effect]:
        """Greets the table, now or when it is woken."""
        self._floor.now, self._given = now, players
        if not asleep:
            self._greet()
            self._leaving.postpone()
        return self._effects()

    def start(self, now: float, players: tuple[Player, ...]) -> list[Effect]:
        """A new game at once, with no introduction."""
        self._floor.now, self._table.seats = now, players
        self._seating.accept_all()
        self._start.at_once(line("play.go"))
        return self._effects()

    def resume(self, now: float) -> list[Effect]:
        """Goes on with the evening's unfinished game without asking."""
        self._floor.now = now
        self._resume()
        return self._effects()

    def hear(self, now: float, intents: Sequence[Intent], breath: Span, question: int | None = None) -> list[Effect]:
        """`question` is the one that a screen was answering: if another is open by now, nothing happens."""
        self._floor.now, self._table.breath = now, breath
        current = question is None or (self._floor.question and self._floor.question.number == question)
        if current and not self._is_chorus(intents, breath):
            for intent in intents:
                self._handle(intent)
        if intents:
            self._leaving.postpone()
        return self._effects()

    def spoke(self, now: float, speech: int) -> list[Effect]:
        self._floor.now = now
        self._floor.spoke(speech)
        return self.tick(now)

    def tick(self, now: float) -> list[Effect]:
        self._floor.now = now
        return self._effects()

    @property
    def deadline(self) -> float | None:
        return self._floor.deadline

    @property
    def expectation(self) -> Expectation:
        asked = self._floor.question
        if not asked:
            return Expectation(self._table.phase, self._table.players)
        return Expectation(self._table.phase, self._table.players, asked.answer, question=asked.number)

    @property
    def snapshot(self) -> Snapshot:
        table = self._table
        names = tuple(player.name for player in table.players)
        return Snapshot(
            table.phase,
            table.evening,
            table.names,
            tuple(table.actions.values()) if table.in_game or table.phase is Phase.READY else (),
            self._floor.question,
            answers.hints(table),
            self._finale.duel if table.phase is Phase.TIE else (),
            table.duo_record(names) if len(names) == 2 else 0,
        )

    def _is_chorus(self, intents: Sequence[Intent], breath: Span) -> bool:
        """Typing and tapping take no time, and have no chorus."""
        if not intents or breath.start == breath.end:
            return False
        (before, ended), self._last_spoken = self._last_spoken, (intents, breath.end)
        return before == intents and isinstance(intents[0], Command | Veto) and breath.start - ended < CHORUS_SECONDS

    def _effects(self) -> list[Effect]:
        self._floor.run_due()
        table = self._table
        wished = wishes(table) if table.in_game else self._remembered.wishes
        memory = Remember(table.evening.table or table.setup.last_table, table.taught, table.duo_lids(), wished)
        if memory != self._remembered:
            self._remembered = memory
            self._floor.effects.append(memory)
        effects, self._floor.effects = self._floor.effects, []
        return effects

    def _greet(self) -> None:
        table = self._table
        if not table.evening.unfinished:
            self._seat(line("host.welcome_back" if table.setup.last_table else "host.welcome"))
            return
        table.phase, self._offering_saved_game = Phase.SEATING, True
        question = line("host.offer_saved", names=table.game.players)
        self._floor.confirm(question, yes=self._resume, no=self._decline_saved, lapses=False)

    def _seat(self, *opening: Line) -> None:
        if self._given:
            self._seating.given(self._given, *opening)
        else:
            self._seating.begin(self._table.seats or self._table.setup.last_table, *opening)

    def _decline_saved(self) -> None:
        self._offering_saved_game = False
        self._table.start_afresh()
        self._seat()

    def _resume(self) -> None:
        table = self._table
        self._offering_saved_game = False
        self._floor.hush()
        self._seating.accept_all()
        for wish in (wish for wish in PREFERENCES if wish in table.setup.last_wishes):
            prefer(table, wish)
        table.own_cards = not any(table.game.actions.values())
        table.phase = Phase.PLAYING
        self._floor.effects.append(Continued(table.game))
        if table.game.over:
            self._finale.begin()
        else:
            self._play.carry_on(line("host.resumed"), *answers.answer(table, Query("scores")))

    def _seated(self, *opening: Line) -> None:
        table = self._table
        known = {player.name for player in table.evening.table or table.setup.last_table or table.seats}
        if table.taught and 2 * len(known & set(table.names)) >= len(table.names):
            self._start.invite(*opening, tokens_line(len(self._table.seats)))
        else:
            self._teaching.offer(*opening)

    def _handle(self, intent: Intent) -> None:
        phase = self._table.phase
        if phase is Phase.ASLEEP or self._leaving.begun:
            if intent is Command.WAKE and not self._leaving.begun:
                self._greet()
        elif self._floor.answers(intent) or self._anytime(intent):
            return
        elif self._offering_saved_game:
            self._about_saved_game(intent)
        elif self._moves_on(intent):
            return
        elif phase is Phase.SEATING:
            self._seating.handle(intent)
        elif phase is Phase.TEACHING:
            self._teaching.handle(intent)
        elif phase is Phase.READY:
            self._start.handle(intent)
        elif phase is not Phase.TIE or not self._finale.handle(intent):
            self._play.handle(intent)

    def _about_saved_game(self, intent: Intent) -> None:
        if intent in (Command.RESUME, Command.READY, Command.NEXT, Command.YES):
            self._resume()
        elif intent in (Command.RESTART, Command.REMATCH, Command.NEW_TABLE, Command.NO):
            self._decline_saved()

    def _anytime(self, intent: Intent) -> bool:
        table, floor = self._table, self._floor
        if intent == Query("actions") and table.phase is Phase.TIE:
            floor.say(line("finale.duel", first=self._finale.duel[0], second=self._finale.duel[1]))
        elif isinstance(intent, Query):
            floor.say(*answers.answer(table, intent))
        elif intent is Command.REPEAT:
            if table.phase is Phase.TEACHING and not self._teaching.offering:
                self._teaching.repeat()
            elif floor.last_said:
                floor.say(*floor.last_said)
        elif isinstance(intent, Command) and intent in PREFERENCES:
            prefer(table, intent)
            table.dealt = () if intent in NEW_DEAL else table.dealt
            if intent in NEW_DEAL and table.phase is Phase.READY:
                floor.hush()
                self._start.invite(line(f"host.{intent}"))
            else:
                later = [line("host.from_next_swap")] if intent in NEW_DEAL and table.phase in _UNDER_WAY else []
                floor.say(line(f"host.{intent}"), *later)
        elif intent is Command.QUIT:
            self._make_sure("host.ask_quit", self._leaving.say_goodbye)
        elif isinstance(intent, Undo) and intent == Undo() and floor.question and not table.in_game:
            return floor.answers(Command.NO)
        else:
            return False
        return True

    def _moves_on(self, intent: Intent) -> bool:
        """The intents that lead out of a phase."""
        phase = self._table.phase
        if isinstance(intent, Seat | Unseat | Rename) and phase is not Phase.SEATING:
            self._change_seats(intent)
        elif intent is Command.TEACH and phase in _UNDER_WAY:
            self._floor.say(*answers.answer(self._table, Query("rule_summary")))
        elif intent is Command.TEACH and self._seating.in_order:
            self._teaching.begin()
        elif intent is Command.TEACH:
            self._floor.say(line("host.names_first"))
        elif intent in (Command.RESTART, Command.REMATCH, Command.NEW_TABLE) and phase in _UNDER_WAY:
            then = self._new_table if intent is Command.NEW_TABLE else self._rematch
            self._make_sure("host.ask_restart", lambda: self._abandon(then))
        elif intent is Command.NEW_TABLE or (intent is Command.RESTART and phase is Phase.SEATING):
            self._new_table()
        elif intent in (Command.REMATCH, Command.RESTART, Command.READY, Command.WAKE) and phase in _FINISHED:
            self._rematch()
        elif intent is Command.READY and phase is Phase.TEACHING and self._teaching.offering:
            self._floor.close_question()
            self._start.at_once(line("play.countdown"), tokens_line(len(self._table.seats)))
        else:
            return False
        return True

    def _change_seats(self, intent: Seat | Unseat | Rename) -> None:
        if self._table.in_game:
            self._seating.between_games(intent)
            return
        self._floor.hush()
        self._table.phase = Phase.SEATING
        self._seating.handle(intent)

    def _make_sure(self, question: str, step: Step) -> None:
        self._floor.confirm(line(question), yes=step, no=lambda: self._floor.say(line("host.carry_on")), clear=True)

    def _abandon(self, then: Step) -> None:
        if self._table.evening.unfinished:
            self._table.record(Abandoned())
        then()

    def _new_table(self) -> None:
        self._floor.hush()
        self._seating.begin(())

    def _rematch(self) -> None:
        self._floor.hush()
        if not self._seating.in_order:
            self._seating.reopen()
        elif self._table.names == self._table.game.players:
            self._start.invite(line("host.rematch"))
        else:
            self._start.invite(line("answers.players", names=self._table.names), tokens_line(len(self._table.seats)))
