"""The evening's ledger: `decide` judges a proposed event, and `apply` folds one in without ever failing."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from gm.rules.evening import Evening as Evening
from gm.rules.events import (
    Abandoned,
    Dealt,
    DuelSet,
    EndingChosen,
    Event,
    ExtraSet,
    Guessed,
    HeadStartSet,
    Matched,
    Noted,
    Paused,
    Player,
    Redone,
    Renamed,
    Resumed,
    Revealed,
    Seated,
    Started,
    Substituted,
    TieBroken,
    Undoable,
    Undone,
    Wished,
)
from gm.rules.games import DuoGame, Entry, Game, PartyGame
from gm.rules.judging import Refusal as Refusal
from gm.rules.judging import decide as decide
from gm.rules.renaming import renamed, substituted


def apply(evening: Evening, event: Event) -> Evening:
    """The evening after an event. One that makes no sense here changes nothing but the revision."""
    after = replace(evening, revision=evening.revision + 1)
    if isinstance(decide(evening, event, same_breath=True), Refusal):
        return after
    match event:
        case Seated(players):
            return _seated(after, players)
        case Dealt(actions):
            return replace(after, dealt=actions)
        case Wished(wish):
            return replace(after, wishes=(*after.wishes, wish))
        case EndingChosen(ending, this_game):
            after = replace(after, ending=ending)
            return _with_game(after, replace(evening.games[-1], ending=ending)) if this_game else after
        case HeadStartSet():
            return _with_head_start(after, event)
        case ExtraSet(extra, value):
            others = {name: kept for name, kept in after.extras.items() if name != extra}
            return replace(after, extras=others if value is None else others | {extra: event})
        case Renamed(old, new):
            return renamed(after, old, new)
        case Substituted(old, new):
            return substituted(after, old, new)
        case Started():
            return _started(after, event)
    return _with_game(after, _move(evening.games[-1], event, after.revision))


def replay(events: Iterable[Event]) -> Evening:
    return reduce(apply, events, Evening())


def _seated(evening: Evening, table: tuple[Player, ...]) -> Evening:
    gone = set(evening.game.players if evening.game else ()) - {player.name for player in table}
    return replace(evening, table=table, away=tuple(p for p in (*evening.table, *evening.away) if p.name in gone))


def _started(evening: Evening, start: Started) -> Evening:
    game: Game = PartyGame(start.players, start.actions, ending=evening.ending, head_starts=evening.head_starts)
    if len(start.players) == 2:
        game = DuoGame(start.players, start.actions, ending=evening.ending)
    seats = {player.name: player for player in evening.table}
    table = tuple(seats.get(name, Player(name)) for name in start.players)
    return replace(evening, table=table, games=(*evening.games, game), away=(), dealt=(), earlier=evening.totals)


def _with_head_start(evening: Evening, given: HeadStartSet) -> Evening:
    def changed(head_starts: dict[str, int]) -> dict[str, int]:
        return {name: points for name, points in (head_starts | {given.player: given.points}).items() if points}

    after = replace(evening, head_starts=changed(evening.head_starts))
    if not given.this_game:
        return after
    game = evening.games[-1]
    return _with_game(after, replace(game, head_starts=changed(game.head_starts)))


def _with_game(evening: Evening, game: Game) -> Evening:
    """Whoever joins the game sits down, and gets up again if that is taken back."""
    before = evening.games[-1].players
    after = replace(evening, games=(*evening.games[:-1], game))
    if game.players == before:
        return after
    table = [player for player in evening.table if player.name in game.players or player.name not in before]
    known = {*before, *(player.name for player in table)}
    return _seated(after, (*table, *(Player(name) for name in game.players if name not in known)))


def _move(game: Game, move: Event, number: int) -> Game:
    match move:
        case Paused() | Resumed():
            return replace(game, paused=isinstance(move, Paused))
        case Abandoned():
            return replace(game, abandoned=True)
        case Noted():
            return replace(game, notes=(*game.notes, move))
        case DuelSet(actions) if isinstance(game, PartyGame):
            return replace(game, duel=actions)
        case Guessed(match) if isinstance(game, DuoGame):
            return replace(game, guess=match, guess_of=0)
        case Undone(target):
            return _without(game, target, number)
        case Redone(target):
            return _with_again(game, target)
        case Matched(replaces=int(target)) | Revealed(replaces=int(target)):
            old = _logged(game, target)
            return _in_place_of(game, old, Entry(number, move, (*old.earlier, old.event)))
        case Revealed() if isinstance(game, DuoGame):
            guessed = game.guessed if game.guess is None else game.guessed | {len(game.log)}
            return replace(game, log=(*game.log, Entry(number, move)), guess=None, guess_of=0, guessed=guessed)
        case TieBroken() if isinstance(game, PartyGame):
            return replace(game, log=(*game.log, Entry(number, move, tied=frozenset(game.leaders))))
    assert isinstance(move, Undoable)
    return replace(game, log=(*game.log, Entry(number, move)))


def _without(game: Game, target: int, undo: int) -> Game:
    """Taking back two players' last result brings back the guess that they made for it. No other guess is invented."""
    entry, place = _logged(game, target), game.place_of(target)
    after = _in_place_of(game, entry, replace(entry, removed_by=undo))
    if not isinstance(after, DuoGame) or not isinstance(entry.event, Revealed):
        return after
    rounds_since = any(isinstance(later.event, Revealed) and not later.removed_by for later in after.log[place:])
    if rounds_since or (after.guess is not None and not after.guess_of):
        return after
    if place in after.guessed:
        return replace(after, guess=entry.event.guess, guess_of=target)
    return replace(after, guess=None, guess_of=0)


def _with_again(game: Game, target: int) -> Game:
    entry = _logged(game, target)
    game = _in_place_of(game, entry, replace(entry, removed_by=0))
    if (
        isinstance(game, DuoGame)
        and game.guess_of
        and isinstance(entry.event, Revealed)
        and game.place_of(game.guess_of) <= game.place_of(target)
    ):
        return replace(game, guess=None, guess_of=0)
    return game


def _logged(game: Game, number: int) -> Entry:
    return game.log[game.place_of(number)]


def _in_place_of(game: Game, old: Entry, new: Entry) -> Game:
    return replace(game, log=tuple(new if entry is old else entry for entry in game.log))
