import random
from dataclasses import replace
from itertools import chain

import pytest

from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Call, Colour, Command, Redo, Remove, Seat, Undo, Verdict, Veto
from gm.messages.line import line
from gm.messages.snapshot import ListedEntry, OpenQuestion, Snapshot
from gm.rules.events import (
    Adjusted,
    Counted,
    Ended,
    Guessed,
    Joined,
    Matched,
    Pile,
    Player,
    Revealed,
    Started,
    Swapped,
    TieBroken,
    Undone,
)
from gm.rules.ledger import replay
from gm.rules.outcome import Outcome
from gm.ui.buttons import MENU
from gm.ui.view import LoopState, build_view
from tests.support.board_scenes import ACTIONS, EIGHT, TRIO, every_phase, party_game, playing, snapshot, who
from tests.support.board_server import BOOK

PERFECT = Matched(("Anna", "Marco"), Outcome.PERFECT)


def view_of(scene, **state):
    return build_view(scene, LoopState(**state), BOOK)


def intents(view, group):
    return [button.intent for button in view.buttons if button.group == group]


def test_a_game_in_play():
    view = view_of(playing(PERFECT, Matched(("Giulia", "Anna"), Outcome.NONE), Swapped("blu", "Nuota")))
    assert [(p.name, p.score, p.rank) for p in view.players] == [("Anna", 1, 2), ("Marco", 2, 1), ("Giulia", -1, 3)]
    assert [(pile.label, pile.count, pile.total) for pile in view.piles] == [("Bene", 12, 16), ("Male", 6, 8)]
    assert [(card.name, card.action) for card in view.cards][1] == ("Blu", "Nuota")
    assert [(row.title, row.detail, row.points) for row in view.entries] == [
        ("Scambia blu", "Nuota", ""),
        ("Giulia e Anna", "Nessun abbinamento", "-1"),
        ("Anna e Marco", "Perfetto", "+2"),
    ]


def test_undo_names_the_last_entry_that_stands():
    assert intents(view_of(playing()), "undo") == []
    assert intents(view_of(playing(PERFECT, PERFECT, Undone(3))), "undo") == [Undo(entry=2)]


def test_a_verdict_breaks_the_tie_on_the_podium():
    events = [Started(TRIO, ACTIONS), *[PERFECT] * 4]
    assert intents(view_of(snapshot(Phase.TIE, events)), "verdict") == [Verdict(("Anna",)), Verdict(("Marco",))]
    won = view_of(snapshot(Phase.WON, [*events, TieBroken(("Marco",))]))
    assert (won.headline, [p.rank for p in won.players]) == ("Vince Marco!", [2, 1, 3])
    shared = view_of(snapshot(Phase.WON, [*events, TieBroken(("Anna", "Marco"))]))
    assert (shared.headline, [p.rank for p in shared.players]) == ("Vincono Anna e Marco!", [1, 1, 3])


def test_the_evening_counts_only_finished_games():
    game = [Started(TRIO, ACTIONS), *[PERFECT] * 4, TieBroken(("Marco",))]
    view = view_of(snapshot(Phase.PLAYING, [*game, *game, Started(TRIO, ACTIONS), PERFECT]))
    assert [(r.name, r.games, r.wins, r.points) for r in view.evening] == [
        ("Marco", 2, 2, 16),
        ("Anna", 2, 0, 16),
        ("Giulia", 2, 0, 0),
    ]


def test_the_last_game_is_off_the_table_before_the_next():
    view = view_of(Snapshot(Phase.READY, replay(party_game(TRIO, 1)), ("Ugo", "Anna"), ACTIONS))
    assert [(p.name, p.score) for p in view.players] == [("Ugo", 0), ("Anna", 0)]
    assert (view.piles, view.entries, intents(view, "undo")) == ((), (), [])
    assert intents(view, "card") == [Veto("arancione"), Veto("blu"), Veto("giallo")]


def test_the_tables_own_cards_cannot_be_vetoed():
    view = view_of(Snapshot(Phase.READY, replay([]), TRIO, ("", "", "")))
    assert ({card.action for card in view.cards}, intents(view, "card")) == ({"Guardate la carta sul tavolo"}, [])


def test_two_players_guess_before_they_can_report():
    assert intents(view_of(playing(names=TRIO[:2])), "result") == []
    view = view_of(playing(Guessed(False), names=TRIO[:2]))
    assert intents(view, "result") == [Call((), outcome) for outcome in Outcome]
    assert (view.guess, view.takes_calls) == ("Avete detto: nessun abbinamento", False)


def test_the_lid_never_overflows_in_the_chart():
    view = view_of(playing(*[Revealed(True, Outcome.PERFECT)] * 8, names=TRIO[:2]))
    assert view.players[0].history == (0, 2, 4, 6, 8, 10, 12, 14, 15)


def test_every_kind_of_answer_has_a_label_and_the_questions_number():
    choices = (Command.YES, Command.NO, Colour("blu"), Call(TRIO[:2], Outcome.NEAR))
    view = view_of(playing(question=OpenQuestion(7, line("web.pick_pair"), Answer.YES_NO, choices)))
    answers = [(b.label, b.question) for b in view.buttons if b.group == "answer"]
    assert answers == [("Sì", 7), ("No", 7), ("Blu", 7), ("Quasi perfetto", 7)]


@pytest.mark.parametrize(("level", "meter"), [(0, 0), (0.001, 0), (0.1, 2 / 3), (1, 1), (9, 1), (float("nan"), 0)])
def test_the_meter_is_in_decibels(level, meter):
    assert view_of(playing(), level=level, microphone=True).meter == pytest.approx(meter)


def test_only_a_device_that_died_is_a_notice():
    assert view_of(playing(), microphone=None, speaker=True).notices == ()
    dead = view_of(playing(), microphone=False, speaker=False, notice="Disco pieno")
    assert dead.notices == ("Disco pieno", "Il microfono non risponde", "L'altoparlante non risponde")


def test_the_countdown_ends_with_via():
    assert [view_of(playing(), countdown=step).countdown for step in (3, 1, 0, None)] == ["3", "1", "Via!", ""]


@pytest.mark.parametrize("count", range(2, 9))
def test_buttons_are_distinct_and_every_phase_has_a_way_on(count):
    for scene in every_phase(EIGHT[:count]).values():
        buttons = view_of(scene).buttons
        assert len({(button.group, button.subject) for button in buttons}) == len(buttons) > 0


def test_a_full_table_takes_no_more_names():
    seating = every_phase(EIGHT)["seating"]
    assert not view_of(seating).takes_names
    assert view_of(replace(seating, table=EIGHT[:7])).takes_names


@pytest.mark.parametrize("seed", range(20))
def test_the_chart_is_the_ledgers_score_after_every_call(seed):
    events = party_game(EIGHT[: random.Random(seed).randint(3, 8)], seed)
    for player in view_of(snapshot(Phase.STOPPING, events)).players:
        assert list(player.history) == [replay(events[: n + 1]).game.scores[player.name] for n in range(len(events))]


def test_every_kind_of_entry_is_worded_and_can_be_removed_or_put_back():
    events = (Adjusted("Anna", -1, penalty=True), Counted(Pile.BENE, 3), Joined("Sara"), Ended())
    entries = [ListedEntry(number, event) for number, event in enumerate(events, 2)]
    near = Matched(("Anna", "Giulia"), Outcome.NEAR)
    entries += [ListedEntry(9, PERFECT, earlier=(near,)), ListedEntry(7, near, removed=True)]
    view = view_of(playing(entries=tuple(entries)))
    assert [(row.points, row.title, row.detail, row.correction) for row in view.log] == [
        ("-1", "Anna", "Penalità", ""),
        ("", "Bene: 3 nella pila", "Contati dal tavolo", ""),
        ("", "Sara", "Entra in partita", ""),
        ("", "Fine partita", "Decisa dal tavolo", ""),
        ("+2", "Anna e Marco", "Perfetto", "Prima: Anna e Giulia, Quasi perfetto"),
        ("+1", "Anna e Giulia", "Quasi perfetto", ""),
    ]
    assert intents(view, "remove") == [Remove(number) for number in (2, 3, 4, 5, 9)]
    assert intents(view, "restore") == [Redo(entry=7)]


def test_after_a_guess_undo_does_not_reach_for_the_last_round():
    won_round = Revealed(True, Outcome.NEAR)
    assert intents(view_of(playing(won_round, names=TRIO[:2])), "undo") == [Undo(entry=2)]
    assert intents(view_of(playing(won_round, Guessed(True), names=TRIO[:2])), "undo") == []


def test_who_has_left_and_who_waits_are_marked():
    seats = (Player("Anna", ("Nina",)), Player("Marco"), Player("Sara"))
    view = view_of(replace(playing(), table=("Anna", "Marco", "Sara"), seats=seats))
    notes = [("Anna", "Nina"), ("Marco", ""), ("Giulia", "Ha lasciato il tavolo"), ("Sara", "Dalla prossima partita")]
    assert [(seat.name, seat.note) for seat in view.seats] == notes
    assert intents(view, "reseat") == [Seat(("Giulia",))]


def test_what_was_said_is_shown_beside_a_question_unless_it_is_the_question():
    scene = playing(question=who(TRIO))
    assert view_of(scene, said="Ehi! Chi ha girato le carte?").aside == ""
    assert view_of(scene, said="Anna ha tre punti.").aside == "Anna ha tre punti."


@pytest.mark.parametrize("command", [Command.THIS_GAME, Command.NEXT_GAME, *chain(*MENU.values())])
def test_every_command_that_a_button_can_give_has_a_label(command):
    assert BOOK.text(f"board.button_{command}")
