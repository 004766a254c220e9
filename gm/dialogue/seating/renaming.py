"""Another name for the same person. It holds for all their games, so two people never become one without a yes."""

from collections.abc import Callable

from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Do, Record, Steps, confirm, say
from gm.messages.line import Line, line
from gm.messages.risk import Risk
from gm.rules.events import Renamed
from gm.rules.totals import name_key

Current = Callable[[], State]


def rename_in_game(current: Current, renamed: Renamed, then: Callable[[], Steps]) -> Steps:
    """`then` follows a rename that was made."""
    old, new = renamed.old, renamed.new

    def rename(*keys: str) -> Steps:
        yield Record(renamed)
        yield Do.DROP_QUESTIONS
        yield say(*(line(key, old=old, new=new) for key in keys))
        yield from then()

    def keep_apart() -> Steps:
        yield say(line("renaming.kept_apart", old=old, new=new))

    played = current().all_games()
    if old == new:
        yield Do.TICK
    elif played.takes_back(old, new):
        yield from rename("renaming.taken_back")
    elif name_key(old) != name_key(new) and played.count(new):
        question = line("renaming.ask_merge", old=old, new=new)
        yield confirm(question, yes=lambda: rename("renaming.merged"), no=keep_apart, risk=Risk.ENDS)
    elif played.count(old) > 1:
        yield from rename("arrivals.renamed", "renaming.earlier_games")
    else:
        yield from rename("arrivals.renamed")


def question_before_game(state: State, renamed: Renamed) -> Line | None:
    """Whether the old name's games go with the new one. None where the table only means another player."""
    old, new = renamed.old, renamed.new
    last_players = state.evening.game.players if state.evening.game else ()
    if old not in last_players and not any(player.name == old for player in state.setup.last_table):
        return None
    played = state.all_games()
    if played.takes_back(old, new):
        return line("renaming.ask_take_back", old=old, new=new)
    if played.count(new) or any(player.name == new for player in state.setup.last_table):
        return None
    return line("seating.same_person", old=old, new=new)
