"""What can be said now, as a graph of words. It is built from the same phrase files as the parser."""

from collections.abc import Iterable, Mapping

from gm.language import listened
from gm.language.phrasebook import Phrasebook
from gm.language.template import Choice, Node, Run, Slot, Stem, parse, steps
from gm.language.wording import with_article
from gm.messages.expectation import Expectation
from gm.rules.events import Player
from gm.rules.games import MAX_PLAYERS
from gm.rules.outcome import VALUES

MAX_PAIRS = 4000
COLOUR_FORMS = 3  # a colour's name and its first other forms
KEPT = 2
"""How many unfolded grammars are worth their memory: a phase's own, and the one with its open question."""


GrammarState = frozenset[Run]
"""Everything that may follow the words so far."""
_NOTHING = Choice(())


class Grammar:
    """The graph is unfolded only as far as a search walks it: a table of eight has millions of sentences."""

    def __init__(self, book: Phrasebook, expectation: Expectation) -> None:
        slots = _Slots(book, expectation.players)
        self._following: dict[GrammarState, dict[str, GrammarState]] = {}
        self.entries: dict[str, GrammarState] = {
            key: frozenset((slots.filled(parse(template)),) for template in templates)
            for key, templates in listened.templates(book, expectation).items()
        }
        """Where the sentences of each phrase entry start: `commands.pause`, `sentences.calls`, `decoys.undo`."""
        self.start: GrammarState = frozenset().union(*self.entries.values())
        self.language = book.language
        self.names = tuple(player.name for player in expectation.players)
        digits = {word: [str(value)] for value, word in zip(VALUES, slots.values, strict=True)}
        self.spellings: Mapping[str, list[str]] = digits | book.table("listen")["spellings"]
        self.spelt_out = {form.lower(): word for word, forms in self.spellings.items() for form in forms}
        """The word for each other way of writing it."""
        hint = " ".join(listened.hints(book, expectation))
        hint = hint.replace("{numbers}", ", ".join(slots.values).capitalize())
        self.hint = hint.replace("{colours}", ", ".join(map(book.colour_name, book.table("colours"))))

    def following(self, state: GrammarState) -> dict[str, GrammarState]:
        """Each word that may come next, with the state after it. The empty word means that the sentence may end."""
        if state not in self._following:
            rests = steps(state)
            self._following[state] = {str(word): frozenset(rests[word]) for word in sorted(rests, key=str)}
        return self._following[state]

    def allows(self, words: list[str]) -> bool:
        """Whether these words, in any case, are a whole sentence."""
        return bool(words) and "" in self.following(self._after(words))

    def goes_on_after(self, words: list[str]) -> bool:
        """Whether these words, in any case, are the beginning of a longer sentence."""
        return any(self.following(self._after(words)))

    def _after(self, words: list[str]) -> GrammarState:
        state = self.start
        for said in words:
            choices = self.following(state).items()
            state = frozenset(rest for word, after in choices if word.lower() == said.lower() for rest in after)
        return state

    def word_pairs(self) -> set[tuple[str, ...]]:
        """Every word, and every two that may follow each other. Long lists of names are left unpaired."""
        pairs: set[tuple[str, ...]] = set()
        seen, todo = {self.start}, [self.start]
        while todo:
            firsts = {word: after for word, after in self.following(todo.pop()).items() if word}
            for word, after in firsts.items():
                nexts = self.following(after)
                pairs.add((word,))
                if len(firsts) * len(nexts) <= MAX_PAIRS:
                    pairs.update((word, other) for other in nexts if other)
                if after not in seen:
                    seen.add(after)
                    todo.append(after)
        return pairs


class _Slots:
    """Fills templates' slots with words. A sentence whose slot has none, such as {words}, is left out."""

    def __init__(self, book: Phrasebook, players: tuple[Player, ...]) -> None:
        self._book, self._players = book, players
        self._by_name: dict[str, Choice] = {}
        self.values: list[str] = [book.table("grammar")["numbers"][value] for value in VALUES]

    def filled(self, choice: Choice) -> Choice:
        options = (tuple(map(self._step, option)) for option in choice.options)
        possible = tuple(option for option in options if _NOTHING not in option)
        return Choice(possible) if possible else _NOTHING

    def _step(self, node: Node) -> str | Choice:
        if isinstance(node, Slot):
            return self._slot(node.name)
        if isinstance(node, Stem):
            return _NOTHING
        return node if isinstance(node, str) else self.filled(node)

    def _slot(self, name: str) -> Choice:
        if name not in self._by_name:
            self._by_name[name] = _NOTHING  # what a part that contains itself finds there
            self._by_name[name] = self._fill(name)
        return self._by_name[name]

    def _fill(self, name: str) -> Choice:
        parts, names = self._book.table("listen")["parts"], self._book.table("names")
        if name in parts:
            return self.filled(parse(parts[name]))
        if name in self._book.table("parts"):
            return self.filled(Choice(tuple((parse(phrase),) for phrase in self._book.table("parts")[name])))
        match name:
            case "player" | "name":
                return _one_of(form for player in self._players for form in _forms(player))
            case "value":
                return _one_of(self.values)
            case "colour":
                return _one_of(self._colours())
            case "the_colour":
                grammar = self._book.table("grammar")
                return _one_of([*self._colours(), *(with_article(grammar, colour) for colour in self._colours())])
            case "newcomer":
                first = _one_of([*names["first"], *names["nicknames"]])
                return Choice(((first,), (_one_of(names["family"]),), (_one_of(names["titles"]), first)))
            case "names" | "newcomers":
                return self.filled(parse("{newcomer}" + " [[{and}] {newcomer}]" * (MAX_PLAYERS - 1)))
        return _NOTHING

    def _colours(self) -> list[str]:
        colours = self._book.table("colours").values()
        return [form for colour in colours for form in [colour["name"], *colour["also"]][:COLOUR_FORMS]]


def _forms(player: Player) -> list[str]:
    """Each word of a long name is offered too; whether it is enough to tell who is meant is for `Understanding`."""
    return list(dict.fromkeys([player.name, *player.aliases, *player.name.split()]))


def _one_of(phrases: Iterable[str]) -> Choice:
    options = tuple(tuple(phrase.split()) for phrase in phrases)
    return Choice(options) if options else _NOTHING
