"""The evening's ledger: `decide` judges a proposed event, and `apply` folds one in without ever failing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import reduce

from gm.rules.events import (
    COLOURS,
    Abandoned,
    Event,
    Guessed,
    Matched,
    Paused,
    Player,
    Resumed,
    Revealed,
    Seated,
    Started,
    Swapped,
    TieBroken,
    Undone,
)
from gm.rules.games import MAX_PLAYERS, MIN_PLAYERS, DuoGame, Entry, Game, PartyGame


class Refusal(StrEnum):
    TOO_FEW = "too_few"
    TOO_MANY = "too_many"
    SAME_NAME = "same_name"
    NO_GAME = "no_game"
    WRONG_GAME = "wrong_game"
    NOT_A_PAIR = "not_a_pair"
    UNKNOWN_COLOUR = "unknown_colour"
    PAUSED = "paused"
    NOT_PAUSED = "not_paused"
    OVER = "over"
    NO_SUCH_ENTRY = "no_such_entry"
    NOT_TIED = "not_tied"


@dataclass(frozen=True)
class Evening:
    table: tuple[Player, ...] = ()
    games: tuple[Game, ...] = ()
    revision: int = 0
    """How many events have been applied, which is also the number of the last."""

    @property
    def game(self) -> Game | None:
        return self.games[-1] if self.games else None

    @property
    def unfinished(self) -> bool:
        """Whether the last game still needs the table: it is in play, or its tie has no verdict."""
        return (
            self.game is not None
            and not self.game.abandoned
            and (self.game.tied or not self.game.over if isinstance(self.game, PartyGame) else not self.game.over)
        )


def decide(evening: Evening, proposal: Event, *, same_breath: bool = False) -> Event | Refusal:
    """The event if the rules allow it, else why not.

    `same_breath` lets a match count although the one said just before it emptied a pile.
    """
    if isinstance(proposal, Seated):
        return _judge_table([player.name for player in proposal.players]) or proposal
    if isinstance(proposal, Started):
        wrong_deal = Refusal.UNKNOWN_COLOUR if len(proposal.actions) != len(COLOURS) else None
        return _judge_table(proposal.players) or wrong_deal or proposal
    if evening.game is None or evening.game.abandoned:
        return Refusal.NO_GAME
    return _judge_move(evening.game, proposal, same_breath) or proposal


def _judge_table(names: Sequence[str]) -> Refusal | None:
    if len(names) < MIN_PLAYERS:
        return Refusal.TOO_FEW
    if len(names) > MAX_PLAYERS:
        return Refusal.TOO_MANY
    return Refusal.SAME_NAME if len(set(names)) < len(names) else None


def _judge_move(game: Game, move: Event, same_breath: bool) -> Refusal | None:
    match move:
        case Undone(target):
            return None if game.entry(target) else Refusal.NO_SUCH_ENTRY
        case Abandoned():
            return None
        case Resumed():
            return None if game.paused else Refusal.NOT_PAUSED
        case TieBroken(winners):
            tied = isinstance(game, PartyGame) and game.tied and winners and set(winners) <= set(game.leaders)
            return None if tied else Refusal.NOT_TIED
        case Matched() | Guessed() | Revealed() if isinstance(move, Matched) != isinstance(game, PartyGame):
            return Refusal.WRONG_GAME
        case Matched(players) if len(set(players) & set(game.players)) != 2:
            return Refusal.NOT_A_PAIR
        case Matched(replaces=int(target)) | Revealed(replaces=int(target)):
            old = game.entry(target)
            return None if old and type(old.event) is type(move) else Refusal.NO_SUCH_ENTRY
        case Swapped(colour) if colour not in COLOURS:
            return Refusal.UNKNOWN_COLOUR
    if game.over and not (same_breath and isinstance(move, Matched)):
        return Refusal.OVER
    return Refusal.PAUSED if game.paused and not isinstance(move, Swapped) else None


def apply(evening: Evening, event: Event) -> Evening:
    """The evening after an event. One that makes no sense here changes nothing but the revision."""
    after = replace(evening, revision=evening.revision + 1)
    if isinstance(decide(evening, event, same_breath=True), Refusal):
        return after
    if isinstance(event, Seated):
        return replace(after, table=event.players)
    if isinstance(event, Started):
        kind = DuoGame if len(event.players) == 2 else PartyGame
        return replace(after, games=(*evening.games, kind(event.players, event.actions)))
    return replace(after, games=(*evening.games[:-1], _move(evening.games[-1], event, after.revision)))


def replay(events: Iterable[Event]) -> Evening:
    return reduce(apply, events, Evening())


def _move(game: Game, move: Event, number: int) -> Game:
    match move:
        case Paused() | Resumed():
            return replace(game, paused=isinstance(move, Paused))
        case Abandoned():
            return replace(game, abandoned=True)
        case Guessed(match) if isinstance(game, DuoGame):
            return replace(game, guess=match)
        case Undone(target):
            return _without(game, target)
        case Matched(replaces=int(target)) | Revealed(replaces=int(target)):
            entries = (Entry(number, move) if entry.number == target else entry for entry in game.entries)
            return replace(game, entries=_no_verdict(entries))
        case Revealed() if isinstance(game, DuoGame):
            return replace(game, entries=(*game.entries, Entry(number, move)), guess=None)
        case Matched():
            return replace(game, entries=(*_no_verdict(game.entries), Entry(number, move)))
        case Swapped() | TieBroken():
            return replace(game, entries=(*game.entries, Entry(number, move)))
    return game


def _without(game: Game, target: int) -> Game:
    """Taking back a two-player result brings back the guess that it settled."""
    gone = next(entry.event for entry in game.entries if entry.number == target)
    kept = tuple(entry for entry in game.entries if entry.number != target)
    if isinstance(game, DuoGame) and isinstance(gone, Revealed) and game.guess is None:
        return replace(game, entries=kept, guess=gone.guess)
    return replace(game, entries=_no_verdict(kept) if isinstance(gone, Matched) else kept)


def _no_verdict(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """A verdict falls with the scores that it was given on."""
    return tuple(entry for entry in entries if not isinstance(entry.event, TieBroken))
