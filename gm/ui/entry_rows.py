"""A game's entries, worded for a screen."""

from dataclasses import dataclass, replace

from gm.language.phrasebook import Phrasebook
from gm.messages.snapshot import ListedEntry
from gm.rules.events import Adjusted, Counted, Ended, Joined, Matched, Revealed, Swapped, TieBroken
from gm.rules.games import duo_reward
from gm.rules.outcome import Outcome


@dataclass(frozen=True)
class EntryRow:
    number: int
    kind: str
    """An outcome, a swapped colour, verdict, points, count, end or join."""
    title: str
    detail: str
    points: str = ""
    players: tuple[str, ...] = ()
    """The pair of a call."""
    guess: bool | None = None
    """The guess of a two-player round."""
    removed: bool = False
    correction: str = ""
    """What it was before it was last mended."""
    tone: str = ""
    """The kind whose colour it takes, if not its own: a round of two is as good as what it won."""

    @property
    def mendable(self) -> bool:
        return not self.removed and (bool(self.players) or self.guess is not None)


def entry_row(entry: ListedEntry, book: Phrasebook) -> EntryRow:
    row = replace(_worded(entry, book), removed=entry.removed)
    if not entry.earlier:
        return row
    before = _worded(ListedEntry(entry.number, entry.earlier[-1]), book)
    changed = [old for old, new in ((before.title, row.title), (before.detail, row.detail)) if old != new]
    return replace(row, correction=book.text("board.entry_was", before=", ".join(changed or [before.title])))


def _worded(entry: ListedEntry, book: Phrasebook) -> EntryRow:
    number = entry.number
    match entry.event:
        case Matched(players, outcome) as match:
            pair, result = book.text("board.pair", players=players), book.text(f"board.outcome_{outcome}")
            return EntryRow(number, outcome, pair, result, f"{match.points:+}", players=players)
        case Revealed(guess, outcome):
            result, reward = book.text(f"board.outcome_{outcome}"), duo_reward(guess, outcome)
            row = EntryRow(
                number, outcome, result, book.text("board.entry_missed"), "0", guess=guess, tone=Outcome.NONE
            )
            if not reward:
                return row
            tone = Outcome.PERFECT if outcome is Outcome.PERFECT else Outcome.NEAR
            return replace(row, detail=book.text("board.entry_guessed"), points=f"{reward:+}", tone=tone)
        case Swapped(colour, action):
            return EntryRow(number, colour, book.text("board.entry_swap", colour=book.colour_name(colour)), action)
        case TieBroken(winners):
            return EntryRow(number, "verdict", announce(winners, book), book.text("board.entry_verdict"))
        case Adjusted(player, points, penalty):
            reason = "board.entry_penalty" if penalty else "board.entry_points"
            return EntryRow(number, "points", player, book.text(reason), f"{points:+}")
        case Counted(pile, left):
            title = book.text("board.entry_count", pile=book.text(f"board.pile_{pile}"), left=str(left))
            return EntryRow(number, "count", title, book.text("board.entry_counted"))
        case Ended():
            return EntryRow(number, "end", book.text("board.entry_end"), book.text("board.entry_ended"))
        case Joined(player):
            return EntryRow(number, "join", player, book.text("board.entry_joined"))


def announce(winners: tuple[str, ...], book: Phrasebook) -> str:
    if len(winners) == 1:
        return book.text("board.headline_winner", players=winners)
    return book.text("board.headline_winners", players=winners)
