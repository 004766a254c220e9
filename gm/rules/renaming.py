"""Gives a seat another name: in one game for a substitute, and all evening for a name that was wrong."""

from collections.abc import Sequence
from dataclasses import replace

from gm.rules.evening import Evening, Renaming
from gm.rules.events import Adjusted, Joined, Matched, Player, TieBroken, Undoable
from gm.rules.games import Game
from gm.rules.totals import Totals, name_key

Renamings = tuple[Renaming, ...]


def renamed(evening: Evening, old: str, new: str) -> Evening:
    def now(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(with_name(player, new) if player.name == old else player for player in players)

    games, renames = rename_games(evening.games, evening.renames, old, new)
    return replace(
        evening,
        table=now(evening.table),
        away=now(evening.away),
        head_starts={new if name == old else name: points for name, points in evening.head_starts.items()},
        games=tuple(games),
        renames=renames,
        earlier=Totals.of(games[:-1]),
    )


def rename_games(
    games: Sequence[Game], renames: Renamings, old: str, new: str, more_namesakes: frozenset[int] = frozenset()
) -> tuple[list[Game], Renamings]:
    """The games after a rename, and the renames that then stand. The opposite of one takes it back whole."""
    if undone := taken_back_by(games, renames, old, new):
        spared, renames = undone.namesakes, tuple(rename for rename in renames if rename is not undone)
    else:
        namesakes = more_namesakes | {place for place, game in enumerate(games) if has_played(game, new)}
        spared, renames = frozenset(), (*renames, Renaming(old, new, namesakes))
    return [game if place in spared else _renamed_in(game, old, new) for place, game in enumerate(games)], renames


def taken_back_by(games: Sequence[Game], renames: Renamings, old: str, new: str) -> Renaming | None:
    """The rename that this one is the opposite of, unless either name has gone to somebody else since."""
    keys = name_key(old), name_key(new)
    last = next(
        (rename for rename in reversed(renames) if {name_key(rename.old), name_key(rename.new)} & {*keys}), None
    )
    if not last or keys[0] == keys[1] or (name_key(last.new), name_key(last.old)) != keys:
        return None
    return None if any(has_played(game, new) and not has_played(game, old) for game in games) else last


def has_played(game: Game, name: str) -> bool:
    return name_key(name) in map(name_key, game.players)


def with_name(player: Player, name: str) -> Player:
    """Nicknames stay, and the old name's pronunciation does not."""
    return replace(without_alias(player, name), name=name, said="")


def without_alias(player: Player, name: str) -> Player:
    aliases = tuple(alias for alias in player.aliases if alias != name)
    return replace(player, aliases=aliases, partners=tuple(other for other in player.partners if other != name))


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
    """Two who played in the same game stay two in it."""
    if not has_played(game, old) or (has_played(game, new) and name_key(old) != name_key(new)):
        return game

    def now(name: str) -> str:
        return new if name_key(name) == name_key(old) else name

    def rewritten(event: Undoable) -> Undoable:
        match event:
            case Matched((first, second)):
                return replace(event, players=(now(first), now(second)))
            case TieBroken(winners):
                return TieBroken(tuple(map(now, winners)))
            case Adjusted() | Joined():
                return replace(event, player=now(event.player))
        return event

    log = (
        replace(e, event=rewritten(e.event), earlier=tuple(map(rewritten, e.earlier)), tied=frozenset(map(now, e.tied)))
        for e in game.log
    )
    head_starts = {now(name): points for name, points in game.head_starts.items()}
    return replace(game, starters=tuple(map(now, game.starters)), log=tuple(log), head_starts=head_starts)
