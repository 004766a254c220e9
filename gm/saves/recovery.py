"""Stand-ins for lost entries, so that the sound ones keep their numbers and still count.

A stand-in never scores. It only restores what the later entries prove: a table, a new game, the end of a pause.
"""

from collections.abc import Sequence
from dataclasses import replace

from gm.rules.events import COLOURS, Event, Matched, Player, Resumed, Revealed, Seated, Started, Undone
from gm.rules.ledger import Evening, Refusal, apply, decide
from gm.saves.entries import Entry

# No entry has the number 0, so the ledger counts this and changes nothing.
NOTHING = Undone(0)
# Swaps and undos go on during a pause, so the entry that proves its end may not be the next one.
_LOOK_AHEAD = 20


def events_of(entries: Sequence[Entry]) -> list[Event]:
    """One event for each number up to the last entry's."""
    if not entries or entries[-1].number == len(entries):
        return [entry.event for entry in entries]
    sound = {entry.number: entry for entry in entries}
    started = {entry.game for entry in entries}
    events: list[Event] = []
    evening = Evening()
    for index, entry in enumerate(entries):
        for number in range(len(events) + 1, entry.number + 1):
            if number == entry.number:
                event = _without_lost_target(entry.event, sound)
            elif number in started:
                event = Started(_players(evening, entries[index:], number), ("",) * len(COLOURS))
            else:
                event = _stand_in(evening, entries[index : index + _LOOK_AHEAD])
            events.append(event)
            evening = apply(evening, event)
    return events


def _without_lost_target(event: Event, sound: dict[int, Entry]) -> Event:
    """The correction of a lost result counts as that result."""
    if isinstance(event, Matched | Revealed) and event.replaces not in sound:
        return replace(event, replaces=None)
    return event


def _players(evening: Evening, later: Sequence[Entry], game: int) -> tuple[str, ...]:
    """Who played a game whose start is lost: the table, or failing that whoever scored in it."""
    known = tuple(player.name for player in evening.table) or (evening.game.players if evening.game else ())
    pairs = (entry.event.players for entry in later if entry.game == game and isinstance(entry.event, Matched))
    return known or tuple(dict.fromkeys(name for pair in pairs for name in pair))


def _stand_in(evening: Evening, later: Sequence[Entry]) -> Event:
    following = later[0].event
    if isinstance(following, Started) and following.players != tuple(player.name for player in evening.table):
        return Seated(tuple(map(Player, following.players)))
    for entry in later:
        if isinstance(entry.event, Resumed | Started):
            break
        if decide(evening, entry.event, same_breath=True) is Refusal.PAUSED:
            return Resumed()
    return NOTHING
