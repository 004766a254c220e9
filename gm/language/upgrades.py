"""Brings a user's phrase file to the shape of the built-in one, from its shorter and older forms."""

from typing import Any

from gm.textfile import Scalar

ADD = "+"  # `key+:` adds to the built-in list instead of replacing it


def bare(key: str) -> str:
    return key.strip().removesuffix(ADD).lower()


def upgraded(name: str, own: Any, built_in: Any) -> Any:
    if not isinstance(own, dict):
        return own
    if name in ("commands", "questions"):
        return {key: _entry(key, entry, built_in.get(bare(key))) for key, entry in own.items()}
    if name == "listen" and own.get("groups") != built_in.get("groups", ()):
        return _groups_as_sentences(own)
    return own


def _entry(key: Scalar, entry: Any, built_in: Any) -> Any:
    """Phrases that stand right under a command are its `say`."""
    if isinstance(built_in, dict) and not isinstance(entry, dict):
        return {_like(key, "say"): entry}
    return entry


def _groups_as_sentences(own: dict[Scalar, Any]) -> dict[Scalar, Any]:
    """`groups` is a list of more `sentences`, each of them an entry or one bare sentence."""
    upgraded = {key: value for key, value in own.items() if bare(key) != "groups"}
    for key in (key for key in own if bare(key) == "groups"):
        groups = own[key] if isinstance(own[key], list) else [own[key]]
        entries = {_like(key, f"group_{number}"): _group(key, group) for number, group in enumerate(groups)}
        upgraded[_like(key, "SENTENCES")] = entries
    return upgraded


def _group(key: Scalar, group: Any) -> Any:
    if not isinstance(group, dict):
        return {_like(key, "listen"): group}
    return {_like(part, "listen") if bare(part) == "say" else part: value for part, value in group.items()}


def _like(key: Scalar, text: str) -> Scalar:
    """Another key on the same line, which adds if this one does."""
    renamed = Scalar(text + ADD if key.endswith(ADD) else text)
    renamed.line = key.line
    return renamed
