"""Gives a seat another name: in one game for a substitute, and all evening for a name that was wrong."""

from dataclasses import replace

from gm.rules.evening import Evening
from gm.rules.events import Adjusted, Joined, Matched, Player, TieBroken, Undoable
from gm.rules.games import Game


def renamed(evening: Evening, old: str, new: str) -> Evening:
    def now(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(with_name(player, new) if player.name == old else player for player in players)

    return replace(
        evening,
        table=now(evening.table),
        away=now(evening.away),
        games=tuple(_renamed_in(game, old, new) for game in evening.games),
        renames=(*evening.renames, (old, new)),
        earlier=evening.earlier.renamed(old, new),
    )


def with_name(player: Player, name: str) -> Player:
    """Nicknames stay, and the old name's pronunciation does not."""
    return Player(name, tuple(alias for alias in player.aliases if alias != name))


def substituted(evening: Evening, old: str, new: str) -> Evening:
    """The substitute may have been waiting at the table for the next game, and the player may have left already."""
    substitute = next((player for player in evening.table if player.name == new), Player(new))
    table = [substitute if player.name == old else player for player in evening.table if player.name != new]
    if substitute not in table:
        table.append(substitute)
    return replace(
        evening,
        table=tuple(table),
        away=tuple(player for player in evening.away if player.name != old),
        games=(*evening.games[:-1], _renamed_in(evening.games[-1], old, new)),
    )


def _renamed_in(game: Game, old: str, new: str) -> Game:
    if old not in game.players or new in game.players:
        return game

    def now(name: str) -> str:
        return new if name == old else name

    def rewritten(event: Undoable) -> Undoable:
        match event:
            case Matched((first, second)):
                return replace(event, players=(now(first), now(second)))
            case TieBroken(winners):
                return TieBroken(tuple(map(now, winners)))
            case Adjusted() | Joined():
                return replace(event, player=now(event.player))
        return event

    log = (replace(e, event=rewritten(e.event), earlier=tuple(map(rewritten, e.earlier))) for e in game.log)
    return replace(game, starters=tuple(map(now, game.starters)), log=tuple(log))
