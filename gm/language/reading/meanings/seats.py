"""The meanings of the commands about who plays, and under what name."""

from collections.abc import Callable
from functools import partial

from gm.language.reading.meanings.fit import Fit, Meaning
from gm.language.reading.names import lists
from gm.language.reading.names.new_names import MAX_NAME_WORDS
from gm.language.reading.situation import BETWEEN_GAMES
from gm.language.words import plain_words
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import (
    Command,
    Headcount,
    Intent,
    Intents,
    Nickname,
    Pronounce,
    Rename,
    Seat,
    ShareSeat,
    Substitute,
    Unseat,
)


def _between_games(fit: Fit) -> bool:
    return fit.situation.expected.phase in BETWEEN_GAMES


def _when(fit: Fit) -> bool | None:
    """When a newcomer joins may be said in any clause."""
    moments = {moment for _, moment in fit.sentence.held("when")}
    return "now" in moments if len(moments) == 1 and not fit.sentence.has("negation") else None


def _seat(fit: Fit) -> Intents:
    if fit.sentence.has("not_people"):
        return ()
    if not fit.all("names"):
        # Somebody who is seated is named either as coming back, or as the newcomer's relative.
        names = _surest(fit.all("newcomer"), fit) or fit.all("player")
        return (Seat(names, now=_when(fit)),) if names else ()
    people = lists.read(fit.words_of("names"), fit.situation, trusted=fit.situation.takes_any_name, introduced=True)
    return people.intents(explicit=True, now=_when(fit)) if people else ()


def _surest(names: tuple[str, ...], fit: Fit) -> tuple[str, ...]:
    """Beside a name that is listed or has its capital, a word that has neither is no name."""
    lexicon = fit.situation.lexicon
    sure = [word.text for word in fit.sentence.words if lexicon.is_name(word) or word.raw.istitle()]
    return tuple(name for name in names if set(plain_words(name)) & set(sure)) or names


def _introduce(fit: Fit) -> Intents:
    people = _between_games(fit) and lists.read(fit.words_of("names"), fit.situation, trusted=True, introduced=True)
    return people.intents(explicit=False) if people else ()


def _exclude(fit: Fit) -> Intents:
    return _unseat(fit) if fit.situation.expected.phase is Phase.SEATING else ()


def _unseat(fit: Fit) -> Intents:
    return tuple(map(Unseat, fit.all("player")))


def _new_name(fit: Fit) -> str | None:
    """The one name that the sentence brings in."""
    names = fit.all("newcomer")
    if fit.all("names"):
        people = lists.read(fit.words_of("names"), fit.situation, trusted=True)
        names = tuple(people.names) if people else ()
    return names[0] if len(names) == 1 else None


def _renaming(kind: Callable[[str | None, str], Intent], fit: Fit) -> Intents:
    """With no player named it is about whoever was seated last, which makes sense only between games."""
    player, name = fit.first("player"), _new_name(fit)
    if name and not player and fit.situation.expected.answer is Answer.NEW_NAME:
        return (Seat((name,), explicit=False),)
    if (
        not name
        or name == player
        or len(fit.all("player")) > 1
        or not (player or _between_games(fit) or fit.situation.spoken_to)
    ):
        return ()
    # Families talk about what their grandmother is called.
    if (
        player in fit.situation.lexicon.family.values()
        and not fit.situation.host_leads
        and fit.situation.text.islower()
    ):
        return ()
    return (kind(player, name),)


def _misheard(fit: Fit) -> Intents:
    return _renaming(Rename, fit) if _between_games(fit) else ()


def _beside_a_player(kind: Callable[[str, str], Intent], fit: Fit) -> Intents:
    name = _new_name(fit)
    return (kind(fit.first("player"), name),) if name and len(fit.all("player")) == 1 else ()


def _pronounce(fit: Fit) -> Intents:
    if len(fit.words_of("text")) > MAX_NAME_WORDS or not (fit.all("player") or fit.situation.host_leads):
        return ()
    return (Pronounce(fit.first("player"), fit.text_of("text")),)


def _two_people(fit: Fit) -> Intents:
    """A double name was two people's."""
    names = tuple(fit.first("player").split())
    if not _between_games(fit) or len(fit.all("player")) != 1 or len(names) != 2:
        return ()
    return (Rename(fit.first("player"), names[0]), Seat(names[1:]))


def _one_person(fit: Fit) -> Intents:
    if not _between_games(fit) or len(players := fit.all("player")) != 2:
        return ()
    return (Unseat(players[1]), Rename(players[0], " ".join(players)))


def _headcount(fit: Fit, more: int = 0) -> Intents:
    if not (_between_games(fit) or fit.situation.spoken_to) or len(fit.all("amount")) != 1:
        return ()
    return (Headcount(fit.first("amount") + more),)


def _thats_all(fit: Fit) -> Intents:
    return (Command.THATS_ALL,) if fit.situation.expected.phase is Phase.SEATING else ()


MEANINGS: dict[str, Meaning] = {
    "seat": _seat,
    "introduce": _introduce,
    "unseat": _unseat,
    "exclude": _exclude,
    "rename": partial(_renaming, Rename),
    "misheard": _misheard,
    "nickname": partial(_renaming, Nickname),
    "pronounce": _pronounce,
    "substitute": partial(_beside_a_player, Substitute),
    "share_seat": partial(_beside_a_player, ShareSeat),
    "two_people": _two_people,
    "one_person": _one_person,
    "headcount": _headcount,
    "headcount_over": partial(_headcount, more=1),
    Command.THATS_ALL: _thats_all,
}
