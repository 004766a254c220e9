"""The one check that every name gets, wherever it comes in."""

import unicodedata
from difflib import SequenceMatcher

from gm.dialogue.core.state import State
from gm.messages.limits import MAX_NAME
from gm.messages.line import Line, line
from gm.rules.events import Player
from gm.rules.games import MIN_PLAYERS

MISHEARD_LIKENESS = 0.55  # the share of their letters that two names have in common, in order
_UNPRINTABLE = ("Cc", "Cs")  # control characters, and halves of surrogate pairs


def cleaned(text: str) -> str:
    words = ("".join(c for c in word if unicodedata.category(c) not in _UNPRINTABLE) for word in text.split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


def unusable(state: State, name: str) -> Line | None:
    """Why nobody can have this name."""
    if len(name) > MAX_NAME:
        return line("seating.too_long", limit=MAX_NAME)
    if not any(letter.isalnum() for letter in name):
        return line("seating.no_name")
    if state.setup.ear.is_game_word(name):
        return line("seating.game_word", name=name)
    return None


def objection(state: State, name: str, owner: str | None = None) -> Line | None:
    """Why this name cannot be given to `owner`, or to a newcomer."""
    if reason := unusable(state, name):
        return reason
    holder = known_as(state, name)
    return line("seating.already", name=name) if holder and holder.name != owner else None


def known_as(state: State, name: str) -> Player | None:
    """Whoever is called so, at the table or in its game."""
    same = state.setup.ear.same
    return next((p for p in (*state.seats, *state.players) if any(same(name, form) for form in _forms(p))), None)


def hearable(state: State, player: Player) -> bool:
    return any(map(state.setup.ear.can_hear, _forms(player)))


def rival(state: State, player: Player) -> str | None:
    """Somebody whose name could be taken for this one, and who has the better claim to it."""
    if player.aliases:
        return None
    place = state.seats.index(player)
    others = (p for n, p in enumerate(state.seats) if n < place or (n > place and p.name in state.accepted))
    return next((p.name for p in others if not p.aliases and state.setup.ear.alike(p.name, player.name)), None)


def doubt(state: State, player: Player) -> Line | None:
    """Why a player needs a nickname."""
    if other := rival(state, player):
        return line("seating.alike", names=(other, player.name), name=player.name)
    if not hearable(state, player):
        return line("seating.deaf", name=player.name)
    if all(map(state.setup.ear.is_confusing, _forms(player))):
        return line("seating.confusing", name=player.name)
    return None


def in_doubt(state: State) -> tuple[Player, Line] | None:
    """The first player who needs a nickname and has not been offered one, and why."""
    for player in state.seats:
        if player.name not in state.accepted and (why := doubt(state, player)):
            return player, why
    return None


def table_in_order(state: State) -> bool:
    """Whether a game can start with no more questions."""
    return len(state.seats) >= MIN_PLAYERS and not in_doubt(state)


def alike_warnings(state: State) -> list[Line]:
    pairs = (frozenset((other, player.name)) for player in state.seats if (other := rival(state, player)))
    ordered = (tuple(name for name in state.seated if name in pair) for pair in dict.fromkeys(pairs))
    return [line("seating.warn_alike", names=names) for names in ordered]


def is_clear(state: State, nickname: str, owner: str | None = None) -> bool:
    """Whether it would be heard, and taken for nobody else's."""
    ear = state.setup.ear
    if objection(state, nickname, owner) or ear.is_confusing(nickname) or not ear.can_hear(nickname):
        return False
    return not any(ear.alike(nickname, form) for p in state.seats if p.name != owner for form in _forms(p))


def _forms(player: Player) -> tuple[str, ...]:
    return player.name, *player.aliases


def misheard_as(state: State, name: str) -> Player | None:
    """The seated player whose name is most like this one, if any is like it at all."""

    def likeness(player: Player) -> float:
        return SequenceMatcher(None, player.name.casefold(), name.casefold()).ratio()

    closest = max(reversed(state.seats), key=likeness, default=None)
    return closest if closest and likeness(closest) >= MISHEARD_LIKENESS else None
