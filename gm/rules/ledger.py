"""The evening's ledger: `decide` judges a proposed event, and `apply` folds one in without ever failing."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from gm.rules.evening import Evening as Evening
from gm.rules.events import (
    Abandoned,
    Dealt,
    DuelSet,
    Event,
    Guessed,
    Matched,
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
    game = DuoGame(start.players, start.actions) if len(start.players) == 2 else PartyGame(start.players, start.actions)
    seats = {player.name: player for player in evening.table}
    table = tuple(seats.get(name, Player(name)) for name in start.players)
    return replace(evening, table=table, games=(*evening.games, game), away=(), dealt=(), earlier=evening.totals)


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
            return replace(game, log=(*game.log, Entry(number, move)), guess=None, guess_of=0)
        case TieBroken():
            return replace(game, log=(*game.log, Entry(number, move, given_on=game.deciding)))
    assert isinstance(move, Undoable)
    return replace(game, log=(*game.log, Entry(number, move)))


def _without(game: Game, target: int, undo: int) -> Game:
    """Taking back a two-player result brings back the guess that it settled."""
    entry = _logged(game, target)
    game = _in_place_of(game, entry, replace(entry, removed_by=undo))
    if isinstance(game, DuoGame) and isinstance(entry.event, Revealed) and game.guess is None:
        return replace(game, guess=entry.event.guess, guess_of=target)
    return game


def _with_again(game: Game, target: int) -> Game:
    entry = _logged(game, target)
    game = _in_place_of(game, entry, replace(entry, removed_by=0))
    if isinstance(game, DuoGame) and game.guess_of == target:
        return replace(game, guess=None, guess_of=0)
    return game


def _logged(game: Game, number: int) -> Entry:
    return next(entry for entry in game.log if entry.number == number)


def _in_place_of(game: Game, old: Entry, new: Entry) -> Game:
    return replace(game, log=tuple(new if entry is old else entry for entry in game.log))
