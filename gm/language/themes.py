"""The themes: ordinary decks in `phrases/it/themes/`, each read when it is first played."""

from collections.abc import Iterator, Mapping

from gm.language.decks import read_deck
from gm.language.phrasebook import Phrasebook
from gm.messages.actions import Decks
from gm.rules.events import COLOURS


class Themes(Mapping[str, Decks]):
    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self._paths = {path.stem: path for path in sorted(book.folder.glob("themes/*.yaml"))}
        self._read: dict[str, Decks] = {}

    def __getitem__(self, name: str) -> Decks:
        if name not in self._read:
            cards = read_deck(self._book, self._paths[name])
            self._read[name] = {colour: [card.action for card in cards if card.colour == colour] for colour in COLOURS}
        return self._read[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)
