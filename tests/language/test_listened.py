"""The sentences that are listened for: they come from the parser's own files, and each means what its entry says."""

import random
import re
from functools import cache
from pathlib import Path

import pytest

from gm.language.grammar import Grammar
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.messages.expectation import Answer, Expectation, Phase
from gm.messages.intents import Call, Command, Guess, Query, Remark, Rename, Seat, Swap, Undo, Verdict
from gm.messages.line import line
from gm.rules.events import Player
from gm.rules.outcome import Outcome
from tests.support.table import italian

BOOK, UNDERSTANDING, _ = italian()
GUIDE = (Path(__file__).parents[2] / "docs" / "guida.md").read_text("utf-8")
INTENTS = {
    "other_colour": "Swap",
    "pardon": "Points",
    "undo_swap": "Undo",
    "mend_outcome": "Correct",
    "mend_players": "Correct",
    "other_pair": "Correct",
    "which_entry": "Complaint",
    "lid_count": "PileCount",
    "misheard": "Rename",
    "exclude": "Unseat",
    "introduce": "Seat",
    "headcount_over": "Headcount",
    **dict.fromkeys(["give_points", "take_points", "set_points", "penalty"], "Points"),
}
"""The commands that are not named after their intent."""
FREE_TEXT = {"own_action", "own_actions_in_a_row", "two_people"}


def table(*names, phase=Phase.PLAYING, answer=None):
    return Expectation(phase, tuple(map(Player, names or ("Anna", "Marco", "Giulia", "Davide"))), answer)


DUO = table("Anna", "Marco")
SITUATIONS = [table(*names, phase=phase) for phase in Phase for names in ((), ("Anna", "Marco"))]
SITUATIONS += [table(answer=answer) for answer in Answer]


@cache
def grammar_of(situation):
    return Grammar(BOOK, situation)


def walk(grammar, state, rng):
    words = []
    while word := rng.choice(list(grammar.following(state))):
        state = grammar.following(state)[word]
        words.append(word)
    return words


def samples(situation, section):
    """Sentences of each entry. Those that name somebody twice mean nothing."""
    grammar, rng = grammar_of(situation), random.Random(0)
    for entry, start in grammar.entries.items():
        for _ in range(2 if start and entry.startswith(section) else 0):
            words = walk(grammar, start, rng)
            names = [word for word in words if word.istitle()]
            if len(names) == len(set(names)):
                yield entry.partition(".")[2], " ".join(words)


def words_of(sentence):
    return re.sub(r"[,.?!]", "", sentence).split()


def is_listened_for(sentence):
    return any(grammar_of(situation).allows(words_of(sentence)) for situation in SITUATIONS)


def means(intent, key):
    key = BOOK.table("commands").get(key, {}).get("means", key).replace("farewell", Command.QUIT)
    verb, _, extra = key.partition("_")
    if verb in ("choose", "drop", "ask"):
        return type(intent).__name__ == f"{verb.title()}Extra" and (intent.extra or "extra") == extra
    if key in tuple(Command):
        return intent == key
    return type(intent).__name__ == INTENTS.get(key, key.title().replace("_", ""))


@pytest.mark.parametrize(
    ("sentence", "here", "not_here", "meaning"),
    [
        ("Anna sei Giulia sette", table(), DUO, Call(("Anna", "Giulia"), Outcome.NEAR)),
        ("secondo noi non c'è abbinamento", DUO, table(), Guess(match=False)),
        ("scambio l'arancione", table(), table(phase=Phase.WON), Swap("arancione")),
        ("annulla", table(), table(phase=Phase.ASLEEP), Undo()),
        ("no", table(answer=Answer.YES_NO), table(), Command.NO),
        ("riprendiamo", table(phase=Phase.PAUSED), table(), Command.RESUME),
        ("t-rex giochiamo", table(phase=Phase.ASLEEP), table(), Command.WAKE),
        ("ha vinto Anna", table(phase=Phase.TIE), table(), Verdict(("Anna",))),
        ("Ada e nonna Elena", Expectation(Phase.SEATING), table(), Seat(("Ada", "nonna Elena"), explicit=False)),
    ],
)
def test_a_sentence_is_listened_for_only_when_it_can_be_said(sentence, here, not_here, meaning):
    assert Grammar(BOOK, here).allows(sentence.split())
    assert not Grammar(BOOK, not_here).allows(sentence.split())
    assert UNDERSTANDING.read(sentence, here) == (meaning,)


def test_aliases_and_short_forms_are_listened_for():
    players = (Player("nonna Pina"), Player("Francesco", ("Checco",)), Player("(Ugo|"))
    grammar = Grammar(BOOK, Expectation(Phase.PLAYING, players))
    assert grammar.allows(["nonna", "e", "Checco", "perfetto"])
    assert grammar.allows(["nonna", "Pina", "e", "(Ugo|", "perfetto"])


@pytest.mark.parametrize("phase", Phase)
@pytest.mark.parametrize("names", [(), ("Anna", "Marco", "Giulia")])
def test_every_walk_through_the_graph_ends_in_a_sentence(phase, names):
    grammar, rng = Grammar(BOOK, Expectation(phase, tuple(map(Player, names)))), random.Random(0)
    assert all(grammar.allows(walk(grammar, grammar.start, rng)) for _ in range(30))


@pytest.mark.parametrize("file", ["commands", "questions"])
def test_every_command_and_question_is_listened_for(file):
    heard = {key for situation in SITUATIONS for key, _ in samples(situation, file)}
    assert heard == set(BOOK.table(file)) - FREE_TEXT


def is_right(section, key, intents, situation):
    if section == "decoys":
        return situation.answer or intents in ((), (Command.OKAY,))
    if section == "questions" and not key.startswith("ask_"):
        return [intent.topic for intent in intents if isinstance(intent, Query)] == [key]
    if key == "one_person":
        return [type(intent).__name__ for intent in intents] == ["Unseat", "Rename"]
    return len(intents) == 1 and (section == "sentences" or means(intents[0], key))


@pytest.mark.parametrize("section", ["commands", "questions", "sentences", "decoys"])
def test_every_listened_sentence_means_what_its_entry_says(section):
    wrong = set()
    for situation in SITUATIONS:
        for key, sentence in samples(situation, section):
            intents = tuple(i for i in UNDERSTANDING.read(sentence, situation) if i is not Remark.ADDRESSED)
            if not is_right(section, key, intents, situation):
                wrong.add(f"{key}: {sentence}, {situation.phase}, {situation.answer}: {intents}")
    assert not wrong, "\n".join(sorted(wrong))


def has_free_text(sentence):
    """An action in the table's own words, which no graph can hold."""
    return any(getattr(intent, "text", "") for intent in UNDERSTANDING.read(sentence, table()))


def test_the_guide_and_the_hints_are_listened_for():
    hints = [line(f"hints.{key}", names=("Anna", "Marco"), name="Anna") for key in BOOK.table("lines/hints")]
    sentences = [*re.findall("«(.+?)»", GUIDE), *map(BOOK.render, hints)]
    sentences = [sentence for sentence in sentences if not has_free_text(sentence)]
    assert [sentence for sentence in sentences if not is_listened_for(sentence.replace("Luca,", "Anna,"))] == []


def with_file(folder, name, content):
    (folder / name).write_text(content, "utf-8")
    book = Phrasebook.load(folder)
    assert book.problems == []
    return book


def test_a_renamed_colour_is_heard_by_its_new_name_only(tmp_path):
    grammar = Grammar(with_file(tmp_path, "colours.yaml", "arancione: {name: rosso, also: [rossa]}"), table())
    assert grammar.allows(["scambio", "il", "rosso"])
    assert not grammar.allows(["scambio", "l'arancione"])
    assert "rosso" in grammar.hint
    assert "arancione" not in grammar.hint


@pytest.mark.parametrize(
    ("name", "content", "sentence"),
    [
        ("commands.yaml", "pause: {say+: [tregua]}", "tregua"),
        ("commands.yaml", "pause: {listen+: [tregua]}", "tregua"),
        ("commands.yaml", "repeat+: [come prego]", "come prego"),
        ("questions.yaml", "scores+: [chi comanda]", "chi comanda"),
        ("listen.yaml", "groups+: [time out]", "time out"),
        ("listen.yaml", "groups+: [{phases: [playing], say: ['{name} e {name} uguali']}]", "Anna e Marco uguali"),
        ("listen.yaml", "sentences: {calls: {listen+: ['{pair} uguali']}}", "Anna e Marco uguali"),
        ("listen.yaml", "parts: {and: e | più}\nvetoes+: [boh]", "Anna più Marco perfetto"),
    ],
)
def test_a_user_adds_a_listened_sentence(tmp_path, name, content, sentence):
    book = with_file(tmp_path, name, content)
    assert not grammar_of(table()).allows(sentence.split())
    assert Grammar(book, table()).allows(sentence.split())
    assert Grammar(book, table()).allows(["pausa"])
    assert Understanding(book).read(sentence, table())


def test_a_replaced_wording_is_neither_heard_nor_understood(tmp_path):
    book = with_file(tmp_path, "commands.yaml", "repeat: [come prego]")
    assert not Grammar(book, table()).allows(["ripeti"])
    assert Understanding(book).read("ripeti", table()) == ()
    assert Grammar(book, table()).allows(["come", "prego"])


def test_doubts_come_from_the_parsers_list():
    assert UNDERSTANDING.doubts("Spero che serva, mica no") >= {"spero", "mica"}
    assert UNDERSTANDING.doubts("per noi non c'è abbinamento") == {"non"}
    assert UNDERSTANDING.doubts("Anna e Marco nessun abbinamento, che bello") == set()


def test_texts_that_are_said_alike_have_one_sound():
    assert UNDERSTANDING.sound("Katia 6, Anna 10") == UNDERSTANDING.sound("catia sei ana dieci")
    assert UNDERSTANDING.sound("Mario 6") != UNDERSTANDING.sound("Maria 6")


def test_overrides_in_the_first_releases_formats_load(tmp_path):
    with_file(tmp_path, "listen.yaml", "parts: {value: uno | due}\nspellings: {uno: [un]}\nvetoes: [boh]")
    with_file(tmp_path, "topics.yaml", "scores: [(situazione | bilancio), bella]\npause: [calma]")
    book = with_file(tmp_path, "commands.yaml.txt", "rename: ['battezza {player} {names}']")
    understanding = Understanding(book)
    assert Grammar(book, table()).allows(["Anna", "uno", "Marco", "due"])
    assert not Grammar(book, table()).allows(["Anna", "uno", "Marco", "tre"])
    assert understanding.blockers("boh, Anna e Marco") == {"boh"}
    assert understanding.read("è bella la situazione?", table()) == (Query("scores"),)
    assert understanding.read("calma ragazzi", table(phase=Phase.READY)) == (Command.PAUSE,)
    assert understanding.read("calma ragazzi", table()) == ()
    assert understanding.read("battezza Anna Ada", table()) == (Rename("Anna", "Ada"),)
