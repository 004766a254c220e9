"""An intent that the table may not have meant leads to an answer or to a question, and never straight to a change."""

from gm.dialogue.core.describing import colour_name, describe, guess_name, outcome_name
from gm.dialogue.core.phases import UNDER_WAY
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.steps import Handle, Steps, confirm
from gm.messages.expectation import Phase
from gm.messages.intents import (
    Call,
    ChooseExtra,
    Command,
    Correct,
    DropExtra,
    Guess,
    Intent,
    Nickname,
    NoMatch,
    OwnAction,
    OwnCard,
    Pronounce,
    Redo,
    Rename,
    Seat,
    ShareSeat,
    Substitute,
    Swap,
    Undo,
    Unseat,
    Unsure,
    Verdict,
    is_answer,
)
from gm.messages.line import Line, line
from gm.messages.risk import is_harmless, is_read_back, risk_of
from gm.rules.events import Matched


class Doubts(Handlers):
    @handles(Unsure)
    def unsure(self, unsure: Unsure) -> Steps:
        intent = unsure.intent
        if is_answer(intent):
            return  # with no question open it means nothing
        if self._is_safe(intent):
            yield Handle(intent)
        elif question := self._question(intent):
            yield confirm(question, yes=lambda: [Handle(intent)], risk=risk_of(intent), on_lapse=tuple, about=intent)

    def _is_safe(self, intent: Intent) -> bool:
        """Whether it changes nothing that matters, or is read back anyway."""
        if isinstance(intent, Seat) and not intent.explicit and len(intent.names) == 1:
            return False  # any stray word can sound like a name
        if self.state.phase is Phase.SEATING and isinstance(intent, Seat | Unseat | Rename | Nickname):
            return True
        if self.state.phase in UNDER_WAY and isinstance(intent, Unseat | Substitute):
            return True
        return is_harmless(intent) or is_read_back(intent)

    def _question(self, intent: Intent) -> Line | None:
        """None for an intent that is not worth a question."""
        match intent:
            case Command():
                return line("unsure.command", meaning=line(f"unsure.{intent}"))
            case Call((first, second), outcome):
                return line("unsure.call", entry=describe(Matched((first, second), outcome)))
            case Call(outcome=outcome):
                return line("unsure.outcome", outcome=outcome_name(outcome))
            case Guess(match):
                return line("unsure.guess", guess=guess_name(match))
            case NoMatch():
                return line("unsure.guess", guess=guess_name(False))
            case Undo(players=players) if players:
                return line("unsure.undo_of", names=players)
            case Swap(colour) if colour:
                return line("unsure.swap_of", colour=colour_name(colour))
            case Correct(outcome) if outcome:
                return line("unsure.correct_to", outcome=outcome_name(outcome))
            case Seat(names) | Verdict(names) if names:
                return line("unsure.seat" if isinstance(intent, Seat) else "unsure.verdict", names=names)
            case Substitute(player, name):
                return line("arrivals.ask_substitute", old=player, new=name)
            case Unseat(name):
                return line("unsure.unseat", name=name)
            case Rename(name=name) | Nickname(name=name) | ShareSeat(name=name) | Pronounce(said=name):
                return line("unsure.name", name=name)
            case OwnAction(action=action):
                return line("unsure.action", action=action)
            case ChooseExtra(extra):
                return line("unsure.choose_extra", extra=line(f"{extra}.name"))
            case DropExtra(extra):
                return line("unsure.drop_extra", extra=line(f"{extra}.name" if extra else "extras.name"))
            case OwnCard(value):
                return line("unsure.own_card", value=value)
            case Undo() | Redo() | Swap() | Correct():
                return line(f"unsure.{type(intent).__name__.lower()}")
        return None
