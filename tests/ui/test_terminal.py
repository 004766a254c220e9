import io
import os
import random
import subprocess
import sys
import time

import pytest
from rich.cells import cell_len
from rich.console import Console

from gm.messages.intents import Command, Undo
from gm.rules.events import Matched
from gm.rules.outcome import Outcome
from gm.ui.keys import MAX_LINE, Keys
from gm.ui.terminal_layout import TerminalLayout
from gm.ui.view import LoopState, build_view
from tests.support.board_scenes import EIGHT, LONG, TRIO, every_phase, playing
from tests.support.board_server import BOOK

SCORED = playing(Matched(("Anna", "Marco"), Outcome.PERFECT))


def draw(scene, width=80, height=24, encoding="utf-8", **state):
    screen = io.TextIOWrapper(io.BytesIO(), encoding=encoding, errors="replace")
    console = Console(file=screen, width=width, height=height, color_system=None, legacy_windows=False)
    console.print(
        TerminalLayout(BOOK, console).board(build_view(scene, LoopState(**state), BOOK), "ciao", "board.keys")
    )
    screen.seek(0)
    return screen.read()


def test_the_board_shows_the_game():
    board = draw(SCORED, heard="che bello", microphone=True, level=0.03)
    for text in ("▲ Arancione", "Fletti i muscoli", "Bene 12/16", "+2 Anna e Marco: Perfetto", "che bello", "> ciao"):
        assert text in board
    assert "Microfono attivo ━━━━━      Ho sentito" in board


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252", "cp437"])
@pytest.mark.parametrize("size", [(200, 60), (80, 24), (40, 20), (12, 6)])
def test_every_phase_fits_any_terminal(size, encoding):
    for names in (LONG, ("Niccolò", "美咲")):
        for scene in every_phase(names).values():
            rows = draw(scene, *size, encoding, heard="così " * 60, microphone=True).splitlines()
            assert max(map(cell_len, rows)) <= size[0]
            assert len(rows) < size[1]
            assert rows[-1].startswith("> ciao")


def test_a_standard_terminal_loses_no_action_and_no_player():
    for scene in every_phase(EIGHT).values():
        board = draw(scene)
        assert all(word in board for text in (*scene.actions, *scene.table) for word in text.split())


def test_names_stay_text():
    names = ("[red]Ugo[/red]", "\x1b[2J\x9b1mPia\u202e", ":smile:")
    board = draw(playing(Matched(names[:2], Outcome.NEAR), names=names), width=120, heard="\x1b]0;x\x07")
    assert "[red]Ugo[/red]" in board
    assert ":smile:" in board
    assert not set(board) & set("\x1b\x9b\x07\u202e")


def press(text, scene=SCORED, always_typing=False, gap=1.0):
    done = []
    keys = Keys(lambda intent, _: done.append(intent), done.append, lambda: done.append("quit"), always_typing)
    view = build_view(scene, LoopState(), BOOK)
    for place, key in enumerate(text):
        keys.press(key, view, place * gap)
    return done


@pytest.mark.parametrize(
    ("text", "done"),
    [
        ("up", [Undo(entry=2), Command.PAUSE]),
        ("\rpausa\r", ["pausa"]),
        ("Anna e Ugp\x7fo\n", ["Anna e Ugo"]),
        ("\rno\x1bu", [Undo(entry=2)]),
        ("\r\r \r", []),
        ("q", []),
        ("qq", ["quit"]),
        ("\x04", ["quit"]),
        ("a" * 999 + "\r", ["a" * MAX_LINE]),
    ],
)
def test_keys(text, done):
    assert press(text) == done


def test_p_resumes_a_pause():
    assert press("p", every_phase(TRIO)["paused"]) == [Command.RESUME]


def test_a_held_key_undoes_once():
    assert press("u" * 100, gap=0.03) == [Undo(entry=2)]


def test_when_always_typing_no_key_is_a_shortcut():
    chance = random.Random(3)
    lines = ["".join(chance.choices("upqtè", k=6)) for _ in range(50)]
    assert press("\r".join(lines) + "\r", always_typing=True) == lines


@pytest.mark.slow
@pytest.mark.parametrize("no_color", [False, True])
def test_a_game_by_keys_in_a_real_terminal(tmp_path, no_color):
    termios, pyte = pytest.importorskip("termios"), pytest.importorskip("pyte")
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (30, 100))
    os.set_blocking(ours, False)
    mode, screen = termios.tcgetattr(theirs), pyte.Screen(100, 30)
    stream = pyte.ByteStream(screen)
    env = {key: value for key, value in os.environ.items() if key not in ("NO_COLOR", "COLUMNS", "LINES")}
    env |= {"GM_DATA_DIR": str(tmp_path), "TERM": "xterm-256color", "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "gm", "play", "--players", ",".join(TRIO), "--start", "--voice", "none"]

    def wait_until(condition):
        deadline = time.monotonic() + 60
        while not condition("\n".join(screen.display)):
            assert time.monotonic() < deadline, "\n".join(screen.display)
            try:
                stream.feed(os.read(ours, 65536))
            except BlockingIOError:
                time.sleep(0.05)

    game = subprocess.Popen(
        [*command, "--input", "-"], stdin=theirs, stdout=theirs, env=env | ({"NO_COLOR": "1"} if no_color else {})
    )
    try:
        wait_until(lambda shown: "Bene 16/16" in shown)
        os.write(ours, b"Anna e \x1b[AMarco, abbinamento perfetto\r")
        wait_until(lambda shown: "Bene 12/16" in shown)
        colours = {cell.fg for row in screen.buffer.values() for cell in row.values()}
        assert (colours == {"default"}) == no_color
        os.write(ours, b"\x04")
        wait_until(lambda _: game.poll() is not None and not screen.cursor.hidden)
        assert (game.returncode, termios.tcgetattr(theirs)) == (0, mode)
    finally:
        game.kill()
        game.wait()
        os.close(ours)
        os.close(theirs)
