"""Draws the sentences that are spoken for training, from `sentences.yaml`."""

import random
import re
from pathlib import Path
from typing import Any

import yaml

PHRASES = Path(__file__).parents[2] / "phrases" / "it"
NAME_SHARES = {"common": 50, "one_vowel_apart": 25, "rare": 16, "made_up": 9}
MARK = "\N{INVISIBLE SEPARATOR}"

Word = tuple[str, str]
"""A word with its punctuation, and its role: "name", "value", or nothing."""


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)


class Script:
    def __init__(self) -> None:
        self.data = read_yaml(Path(__file__).with_name("sentences.yaml"))
        names = self.data["names"]
        common = read_yaml(PHRASES / "names.yaml")["first"]
        self._names = names | {"common": [name for name in common if not set(name.split()) & set(names["held_out"])]}
        self.values: list[str] = read_yaml(PHRASES / "grammar.yaml")["numbers"][1:11]

    def kind(self, rng: random.Random) -> str:
        shares = self.data["shares"]
        kind: str = rng.choices(list(shares), [int(share) for share in shares.values()])[0]
        return kind

    def sentence(self, kind: str, rng: random.Random) -> list[Word]:
        text = self._filled(rng.choice(self.data[kind]), rng).replace("' ", "'")
        words = []
        for word in text.split():
            role, _, plain = word.rpartition(MARK)
            words.append((plain, role))
        return [(words[0][0][0].upper() + words[0][0][1:], words[0][1]), *words[1:]]

    def _filled(self, template: str, rng: random.Random) -> str:
        chosen = re.sub(r"\(([^()]*)\)", lambda choice: rng.choice(choice[1].split("|")), template)
        return re.sub(r"\{(\w+)\}", lambda slot: self._slot(slot[1], rng), chosen)

    def _slot(self, slot: str, rng: random.Random) -> str:
        if slot == "value":
            return f"value{MARK}{rng.choice(self.values)}"
        if slot == "name":
            name = self._name(rng)
            return name if " " in name else f"name{MARK}{name}"
        return self._filled(rng.choice(self.data["parts"][slot]), rng)

    def _name(self, rng: random.Random) -> str:
        source = rng.choices(list(NAME_SHARES), list(NAME_SHARES.values()))[0]
        if source == "made_up":
            return "".join(rng.choice(part) for part in self._names["syllables"].values())
        name: str = rng.choice(self._names[source])
        return name
