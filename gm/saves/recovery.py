"""Stand-ins for lost entries, so that the sound ones keep their numbers and still count.

A stand-in never scores. It only restores what the later entries prove: a table, a new game, the end of a pause.
A game whose players nothing proves is left out, since the size of its piles, and so its end, would be invented.
"""

from collections.abc import Sequence
from dataclasses import replace

from gm.rules.events import (
    COLOURS,
    Adjusted,
    Dealt,
    EndingChosen,
    Event,
    ExtraSet,
    HeadStartSet,
    Matched,
    Player,
    Redone,
    Renamed,
    Resumed,
    Revealed,
    Seated,
    Started,
    Undoable,
    Undone,
    Wished,
)
from gm.rules.games import gain, players_in
from gm.rules.ledger import Evening, Refusal, apply, decide
from gm.saves.entries import SavedEntry

# No entry has the number 0, so the ledger counts this and changes nothing.
NOTHING = Undone(0)
# Swaps and undos go on during a pause, so the entry that proves its end may not be the next one.
_LOOK_AHEAD = 20
_BETWEEN_GAMES = (Seated, Dealt, Renamed, Wished, EndingChosen, HeadStartSet, ExtraSet)


def games_without_players(entries: Sequence[SavedEntry]) -> set[int]:
    """The games whose start is lost, and with it an earlier entry that may have changed the table."""
    lost: set[int] = set()
    table_known = False
    previous = 0
    for entry in entries:
        missing = range(previous + 1, entry.number)
        if len(missing) > (entry.game in missing):
            table_known = False
        if entry.game in missing and not table_known:
            lost.add(entry.game)
        table_known |= isinstance(entry.event, Seated | Started)
        previous = entry.number
    return lost


def last_scores(entries: Sequence[SavedEntry]) -> dict[str, int]:
    """What the sound entries of the last game add up to, for those whom they name."""
    standing: dict[int, Undoable] = {}
    undone: set[int] = set()
    for entry in (entry for entry in entries if entry.game == entries[-1].game):
        match entry.event:
            case Undone(target):
                undone.add(target)
            case Redone(target):
                undone.discard(target)
            case Matched(replaces=int(target)):
                undone.add(target)
        if isinstance(entry.event, Matched | Adjusted):
            standing[entry.number] = entry.event
    events = [event for number, event in standing.items() if number not in undone]
    names = dict.fromkeys(name for event in events for name in players_in(event))
    return {name: sum(gain(event, name) for event in events) for name in names}


def events_of(entries: Sequence[SavedEntry], lost: set[int]) -> list[Event]:
    """One event for each number up to the last entry's."""
    if not entries or entries[-1].number == len(entries):
        return [entry.event for entry in entries]
    sound = {entry.number: entry for entry in entries}
    started = {entry.game for entry in entries}
    events: list[Event] = []
    evening = Evening()
    event: Event
    for index, entry in enumerate(entries):
        for number in range(len(events) + 1, entry.number + 1):
            if number in lost or (number == entry.number and entry.game in lost):
                event = entry.event if number in sound and isinstance(entry.event, _BETWEEN_GAMES) else NOTHING
            elif number == entry.number:
                event = _without_lost_target(entry.event, sound)
            elif number in started:
                event = Started(tuple(player.name for player in evening.table), evening.dealt or ("",) * len(COLOURS))
            else:
                event = _stand_in(evening, entries[index : index + _LOOK_AHEAD])
            events.append(event)
            evening = apply(evening, event)
    return events


def _without_lost_target(event: Event, sound: dict[int, SavedEntry]) -> Event:
    """The correction of a lost result counts as that result."""
    if isinstance(event, Matched | Revealed) and event.replaces not in sound:
        return replace(event, replaces=None)
    return event


def _stand_in(evening: Evening, later: Sequence[SavedEntry]) -> Event:
    following = later[0].event
    if isinstance(following, Started) and following.players != tuple(player.name for player in evening.table):
        return Seated(tuple(map(Player, following.players)))
    for entry in later:
        if isinstance(entry.event, Resumed | Started):
            break
        if decide(evening, entry.event, same_breath=True) is Refusal.PAUSED:
            return Resumed()
    return NOTHING
