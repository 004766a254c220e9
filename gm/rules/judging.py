"""Whether the rules allow an event, and why not."""

from collections.abc import Sequence
from enum import StrEnum

from gm.rules.evening import Evening
from gm.rules.events import (
    COLOURS,
    Abandoned,
    Adjusted,
    Counted,
    Dealt,
    DuelSet,
    Ended,
    EndingChosen,
    Event,
    ExtraSet,
    Guessed,
    HeadStartSet,
    Joined,
    Matched,
    Paused,
    Pile,
    Redone,
    Renamed,
    Resumed,
    Revealed,
    Seated,
    Started,
    Substituted,
    Swapped,
    TieBroken,
    Undone,
    Wished,
)
from gm.rules.games import MAX_PLAYERS, MIN_PLAYERS, DuoGame, Game, PartyGame, players_in
from gm.rules.piles import piles

MAX_SCORE = 999


class Refusal(StrEnum):
    TOO_FEW = "too_few"
    TOO_MANY = "too_many"
    SAME_NAME = "same_name"
    NO_GAME = "no_game"
    WRONG_GAME = "wrong_game"
    NOT_A_PAIR = "not_a_pair"
    NOT_A_PLAYER = "not_a_player"
    HAS_PLAYED = "has_played"
    UNKNOWN_COLOUR = "unknown_colour"
    OUT_OF_RANGE = "out_of_range"
    PAUSED = "paused"
    NOT_PAUSED = "not_paused"
    OVER = "over"
    NO_SUCH_ENTRY = "no_such_entry"
    NOT_TIED = "not_tied"


def decide(evening: Evening, proposal: Event, *, same_breath: bool = False) -> Event | Refusal:
    """The event if the rules allow it, else why not.

    `same_breath` lets an entry count although the one said just before it emptied a pile.
    """
    return _refusal(evening, proposal, same_breath) or proposal


def score_range(game: PartyGame) -> range:
    """From holding every Male to holding every Bene, and a head start. A game that outlasts its piles has more."""
    bene, male = piles(len(game.players))
    if not game.ending.empty_piles:
        bene = male = MAX_SCORE
    return range(-male, bene + max(game.head_starts.values(), default=0) + 1)


def pile_size(game: Game, pile: Pile) -> int:
    return dict(zip(Pile, piles(len(game.players)), strict=True))[pile]


def _refusal(evening: Evening, event: Event, same_breath: bool) -> Refusal | None:
    match event:
        case Wished() | ExtraSet() | EndingChosen(this_game=False) | HeadStartSet(this_game=False):
            return None
        case Seated(players):
            return _of_names([player.name for player in players])
        case Started(players) if len(players) < MIN_PLAYERS:
            return Refusal.TOO_FEW
        case Started(actions=actions) | Dealt(actions) if len(actions) != len(COLOURS):
            return Refusal.UNKNOWN_COLOUR
        case Started(players):
            return _of_names(players)
        case Dealt():
            return None
        case Renamed(old, new):
            playing = evening.game.players if evening.game else ()
            return Refusal.SAME_NAME if any({old, new} <= set(names) for names in (playing, _seated(evening))) else None
    if evening.game is None or evening.game.abandoned:
        return Refusal.NO_GAME
    return _of_mending(evening, evening.game, event) or _of_timing(evening.game, event, same_breath)


def _seated(evening: Evening) -> list[str]:
    return [player.name for player in evening.table]


def _of_names(names: Sequence[str]) -> Refusal | None:
    if len(names) > MAX_PLAYERS:
        return Refusal.TOO_MANY
    return Refusal.SAME_NAME if len(set(names)) < len(names) else None


def _of_mending(evening: Evening, game: Game, event: Event) -> Refusal | None:
    """An entry that is put back, or that replaces another, must fit the game as a new one must."""
    match event:
        case Undone(target):
            if not (entry := game.entry(target)):
                return Refusal.NO_SUCH_ENTRY
            others = (other.event for other in game.entries if other is not entry)
            if isinstance(entry.event, Joined) and any(entry.event.player in players_in(other) for other in others):
                return Refusal.HAS_PLAYED
        case Redone(target):
            removed = next((entry for entry in game.removed() if entry.number == target), None)
            if not removed or not game.is_current(removed):
                return Refusal.NO_SUCH_ENTRY
            return _of_content(evening, game, removed.event)
        case Matched(replaces=int(target)) | Revealed(replaces=int(target)):
            old = game.entry(target)
            if not old or type(old.event) is not type(event):
                return Refusal.NO_SUCH_ENTRY
        case Adjusted(player, points) if isinstance(game, PartyGame) and player in game.players:
            if game.scores[player] + points not in score_range(game):
                return Refusal.OUT_OF_RANGE
    return _of_content(evening, game, event)


def _of_content(evening: Evening, game: Game, event: Event) -> Refusal | None:
    match event:
        case Matched() | Adjusted() | Joined() | HeadStartSet() | Counted(pile=Pile.MALE) if isinstance(game, DuoGame):
            return Refusal.WRONG_GAME
        case Guessed() | Revealed() if isinstance(game, PartyGame):
            return Refusal.WRONG_GAME
        case Matched(players) if len(set(players) & set(game.players)) != 2:
            return Refusal.NOT_A_PAIR
        case Adjusted(player) | Substituted(player) if player not in game.players:
            return Refusal.NOT_A_PLAYER
        case Substituted(old, new):
            staying = {*_seated(evening), new} - {old}
            return Refusal.SAME_NAME if new in game.players else _of_names(list(staying))
        case Joined(player):
            return _of_names([*game.players, player]) or _of_names(list({*_seated(evening), player}))
        case Counted(pile, left) if not 0 <= left <= pile_size(game, pile):
            return Refusal.OUT_OF_RANGE
        case Swapped(colour) if colour not in COLOURS:
            return Refusal.UNKNOWN_COLOUR
        case DuelSet() if not game.tied:
            return Refusal.NOT_TIED
        case TieBroken(winners) if not (winners and set(winners) <= set(_tied_first(game))):
            return Refusal.NOT_TIED
    return None


def _tied_first(game: Game) -> tuple[str, ...]:
    """Those between whom a jury may choose, whether or not it has."""
    return game.leaders if isinstance(game, PartyGame) and game.over and len(game.leaders) > 1 else ()


def _of_timing(game: Game, event: Event, same_breath: bool) -> Refusal | None:
    """Play needs a running game. Whatever puts the ledger right is allowed at any time."""
    match event:
        case Resumed():
            return None if game.paused else Refusal.NOT_PAUSED
        case Matched(replaces=int()) | Revealed(replaces=int()) | Matched(missed=True) | Guessed(None) | Abandoned():
            return None
        case Matched() if same_breath:
            return Refusal.PAUSED if game.paused else None
        case Swapped() | Joined() | Ended() if same_breath:
            return None
        case Matched() | Guessed() | Revealed() | Paused() | Swapped() | Joined() | Ended() if game.over:
            return Refusal.OVER
        case Matched() | Guessed() | Revealed() | Paused() if game.paused:
            return Refusal.PAUSED
    return None
