"""The figures of a game and of the evening, arranged for a screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from gm.language.phrasebook import Phrasebook
from gm.rules.events import Matched, Revealed, Swapped, TieBroken
from gm.rules.games import DUO_TOKENS, DuoGame, Entry, Game, PartyGame, duo_reward, piles


@dataclass(frozen=True)
class Standing:
    name: str
    score: int = 0
    rank: int = 1
    winner: bool = False
    history: tuple[int, ...] = ()
    """The score at the start, and after each result of the game."""


@dataclass(frozen=True)
class Pile:
    kind: str
    """bene, male or lid."""
    label: str
    count: int
    total: int


@dataclass(frozen=True)
class EntryRow:
    number: int
    kind: str
    """An outcome, a swapped colour, or verdict."""
    title: str
    detail: str
    points: str = ""


@dataclass(frozen=True)
class EveningRow:
    name: str
    games: int
    wins: int
    points: int


def standings(game: Game) -> tuple[Standing, ...]:
    """In seating order, so that a name stays where the eye and the thumb last found it."""
    histories = {name: tuple(accumulate(_gains(game, name), initial=0)) for name in game.players}
    scores, winners = game.scores, game.winners
    merit = {name: (scores[name], name in winners) for name in game.players}
    ranks = {name: 1 + sum(other > merit[name] for other in merit.values()) for name in game.players}
    return tuple(Standing(name, scores[name], ranks[name], name in winners, histories[name]) for name in game.players)


def _gains(game: Game, name: str) -> list[int]:
    if isinstance(game, PartyGame):
        return [match.outcome.points if name in match.players else 0 for match in game.matches]
    gains: list[int] = []
    for played in game.rounds:
        gains.append(min(duo_reward(played.guess, played.outcome), DUO_TOKENS - sum(gains)))
    return gains


def token_piles(game: Game, book: Phrasebook) -> tuple[Pile, ...]:
    if isinstance(game, DuoGame):
        return (Pile("lid", book.text("board.pile_lid"), game.lid, DUO_TOKENS),)
    bene, male = piles(len(game.players))
    return (
        Pile("bene", book.text("board.pile_bene"), game.bene, bene),
        Pile("male", book.text("board.pile_male"), game.male, male),
    )


def entry_row(entry: Entry, book: Phrasebook) -> EntryRow:
    match entry.event:
        case Matched(players, outcome):
            pair = book.text("board.pair", players=players)
            return EntryRow(entry.number, outcome, pair, book.text(f"board.outcome_{outcome}"), f"{outcome.points:+}")
        case Revealed(guess, outcome):
            reward = duo_reward(guess, outcome)
            guessed = book.text("board.entry_guessed" if reward else "board.entry_missed")
            title = book.text(f"board.outcome_{outcome}")
            return EntryRow(entry.number, outcome, title, guessed, f"{reward:+}" if reward else "0")
        case Swapped(colour, action):
            return EntryRow(
                entry.number, colour, book.text("board.entry_swap", colour=book.colour_name(colour)), action
            )
        case TieBroken(winners):
            return EntryRow(entry.number, "verdict", announce(winners, book), book.text("board.entry_verdict"))


def announce(winners: tuple[str, ...], book: Phrasebook) -> str:
    return book.text("board.headline_winner" if len(winners) == 1 else "board.headline_winners", players=winners)


def evening_table(games: Sequence[Game]) -> tuple[EveningRow, ...]:
    """Everybody who finished a game, most wins first."""
    finished = [game for game in games if game.over]
    rows = []
    for name in dict.fromkeys(name for game in finished for name in game.players):
        played = [game for game in finished if name in game.players]
        wins = sum(name in game.winners for game in played)
        rows.append(EveningRow(name, len(played), wins, sum(game.scores[name] for game in played)))
    return tuple(sorted(rows, key=lambda row: (-row.wins, -row.points)))
