"""Spells out the short forms that a user's phrase file may have, to the shape of the built-in one."""

from typing import Any

from gm.language.template import core_wordings
from gm.language.words import plain_words
from gm.textfile import Scalar

ADD = "+"  # `key+:` adds to the built-in list instead of replacing it
_RENAMED = {"veto": "doubts", "accented_vetoes": "accented_doubts", "vetoes": "blockers"}
"""Keys that saved copies of words.yaml and listen.yaml may have."""
_SMALL_WORD = 3  # letters
_BETWEEN_GAMES = [Scalar(phase) for phase in ("seating", "teaching", "ready", "won", "lost")]


def bare(key: str) -> str:
    return key.strip().removesuffix(ADD).lower()


def spelled_out(name: str, own: Any, built_in: Any) -> Any:
    if not isinstance(own, dict):
        return own
    if name in ("commands", "questions"):
        return {key: _entry(key, entry, built_in.get(bare(key))) for key, entry in own.items()}
    if name == "topics":
        return {key: _topic(key, entry, built_in.get(bare(key))) for key, entry in own.items()}
    if name == "words":
        return {_renamed(key): value for key, value in own.items()}
    if name == "listen":
        return _groups_as_sentences({_renamed(key): value for key, value in own.items()})
    return own


def _renamed(key: Scalar) -> Scalar:
    return _like(key, _RENAMED[bare(key)]) if bare(key) in _RENAMED else key


def _entry(key: Scalar, entry: Any, built_in: Any) -> Any:
    """Phrases that stand right under a command are its `say`."""
    if isinstance(built_in, dict) and not isinstance(entry, dict):
        return {_like(key, "say"): entry}
    return entry


def _topic(key: Scalar, entry: Any, built_in: Any) -> Any:
    """A plain list under a topic is the groups of one rule."""
    groups = entry if isinstance(entry, list) else [entry]
    if not built_in or not groups or not all(isinstance(group, str) and group.strip() for group in groups):
        return entry
    rule = Scalar(" & ".join(groups))
    rule.line = key.line
    if "asked" in built_in:
        return {_like(key, "asked"): rule}
    return {_like(key, "said"): rule, Scalar("phases"): _BETWEEN_GAMES}


def listen_for_own_phrases(merged: dict[str, Any], own: dict[Scalar, Any]) -> None:
    """What the user adds to a command is listened for too. If they replace its words, the old ones no longer are."""
    written = {bare(key): key for key in own}
    if "listen" in written or "listen" not in merged or "say" not in written:
        return
    key = written["say"]
    if key.endswith(ADD):
        added = {part: merged[part] for part in merged if part != "listen"}
        added["say"] = own[key] if isinstance(own[key], list) else [own[key]]
        merged["listen"] = [*merged["listen"], *core_wordings(added)]
    elif not _long_words(merged["say"]) & _long_words(merged["listen"]):
        del merged["listen"]


def _long_words(templates: list[str]) -> set[str]:
    return {word for text in templates for word in plain_words(text) if len(word) > _SMALL_WORD}


def _groups_as_sentences(own: dict[Scalar, Any]) -> dict[Scalar, Any]:
    """`groups` is a list of more `sentences`, each of them an entry or one bare sentence."""
    spelled = {key: value for key, value in own.items() if bare(key) != "groups"}
    for key in (key for key in own if bare(key) == "groups"):
        groups = own[key] if isinstance(own[key], list) else [own[key]]
        entries = {_like(key, f"group_{number}"): _group(key, group) for number, group in enumerate(groups)}
        spelled[_like(key, "SENTENCES")] = entries
    return spelled


def _group(key: Scalar, group: Any) -> Any:
    if not isinstance(group, dict):
        return {_like(key, "listen"): group}
    return {_like(part, "listen") if bare(part) == "say" else part: value for part, value in group.items()}


def _like(key: Scalar, text: str) -> Scalar:
    """Another key on the same line, which adds if this one does."""
    renamed = Scalar(text + ADD if key.endswith(ADD) else text)
    renamed.line = key.line
    return renamed
