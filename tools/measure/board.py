"""Measures the web scoreboard: how soon open pages show an entry, and whether they slow hearing down."""

import json
import multiprocessing
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.synchronize import Event
from pathlib import Path
from queue import SimpleQueue
from statistics import mean, median
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.request import ProxyHandler, Request, build_opener
from uuid import uuid4

import numpy as np
from playwright.sync_api import Browser, Page

from gm.audio.files import read_clip
from gm.audio.samples import BLOCK, RATE
from gm.hearing.engine import Engine
from gm.hearing.engines.registry import ENGINES, SMALL
from gm.hearing.listener import Listener
from gm.hearing.live import LiveListener
from gm.hearing.selftest import FOLDER
from gm.language.phrasebook import Phrasebook
from gm.loop.choice import fetched_engine
from gm.messages.expectation import Phase
from gm.messages.intents import Call
from gm.messages.snapshot import Snapshot
from gm.messages.utterance import Receipt
from gm.rules.events import COLOURS, Started
from gm.rules.ledger import replay
from gm.soundcheck.labels import Clip, LabelKind, read_labels
from gm.ui.view import LoopState, build_view
from gm.ui.web.server import WebBoard
from tools.measure.browser import chromium
from tools.measure.web_game import web_session

PAGES, ENTRIES = 20, 20
TARGET_MS, TARGET_GROWTH = 100, 0.1
LEAD_SECONDS, TAIL_SECONDS = 1, 3
BLOCKS_PER_VIEW = 5  # the loop shows the meter ten times a second
_open = build_opener(ProxyHandler({})).open
_NOTE_ENTRIES = """
window.shown = {};
new MutationObserver(() => (shown[document.querySelector(".entry")?.dataset.key] ??= Date.now() / 1000))
  .observe(document, { childList: true, subtree: true });
"""


def entry_delays(clip: Clip, drawn: int) -> list[float]:
    """For each call that is tapped into the real program, the seconds until the last of the pages has it."""
    arguments = ("--players", ",".join(clip.table), "--start", "--input", "-")
    with TemporaryDirectory() as data, web_session(Path(data), *arguments) as game, chromium() as browser:
        game.wait_for("start")
        streams = _open_streams(game.url, PAGES - drawn)
        tabs = [_open_page(browser, game.url) for _ in range(drawn)]
        sent = {}
        for count in range(1, ENTRIES + 1):
            tapped = time.time()
            _order(game.url, type="call", players=clip.players, outcome=clip.outcome)
            number = str(game.wait_for("match", count)["entry"])
            sent[number] = tapped
            time.sleep(1)
            _order(game.url, type="press", group="undo", subject=number)
            time.sleep(0.5)
        pages = [*streams, *(tab.evaluate("shown") for tab in tabs)]
        return [max(page[number] for page in pages) - tapped for number, tapped in sent.items()]


def _order(url: str, **fields: object) -> None:
    body = json.dumps({"id": uuid4().hex} | fields).encode()
    _open(Request(f"{url}orders", body, {"content-type": "application/json"})).close()


def _open_page(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    page.add_init_script(_NOTE_ENTRIES)
    page.goto(url)
    page.wait_for_selector("main")
    return page


def _open_streams(url: str, count: int) -> list[dict[str, float]]:
    """Pages as the server meets them, drawn on other devices. Each notes when it first had each entry."""
    pages: list[dict[str, float]] = [{} for _ in range(count)]
    for page in pages:
        Thread(target=_follow, args=(_open(f"{url}events"), page), daemon=True).start()
    return pages


def _follow(stream: Iterator[bytes], arrivals: dict[str, float]) -> None:
    for line in stream:
        if line.startswith(b'data: {"phase"'):
            for entry in json.loads(line.removeprefix(b"data: "))["entries"]:
                arrivals.setdefault(str(entry["number"]), time.time())


def _audience(url: str, seated: Event) -> None:
    _open_streams(url, PAGES)
    seated.set()
    time.sleep(3600)


@contextmanager
def _watched_board(book: Phrasebook, table: tuple[str, ...]) -> Iterator[Callable[[LoopState], None]]:
    """The pages live in another process, so that only the server competes with hearing for the context."""
    snapshot = Snapshot(Phase.PLAYING, replay([Started(table, COLOURS)]), table, COLOURS)
    board = WebBoard(book, lambda *_: Receipt.IGNORED, 0, lan=False)
    processes = multiprocessing.get_context("spawn")
    seated = processes.Event()
    audience = processes.Process(target=_audience, args=(board.start(), seated), daemon=True)
    audience.start()
    try:
        if not seated.wait(60):
            raise RuntimeError("the pages did not connect")
        yield lambda senses: board.show(build_view(snapshot, senses, book))
    finally:
        audience.kill()
        board.close()


def hearing_delay(clip: Clip, engine: Engine, book: Phrasebook, show: Callable[[LoopState], None]) -> float:
    """Feeds a call in real time, and gives the seconds from its last sample until it is understood."""
    speech = read_clip(FOLDER / clip.file)
    audio = np.pad(speech, (LEAD_SECONDS * RATE, TAIL_SECONDS * RATE))
    audio += np.random.default_rng(0).normal(0, 0.002, len(audio)).astype(np.float32)
    understood: SimpleQueue[float] = SimpleQueue()
    listener = Listener(engine, book)
    listener.expect(clip.expectation)
    live = LiveListener(
        listener,
        lambda heard: understood.put(time.monotonic()) if any(isinstance(i, Call) for i in heard.intents) else None,
        lambda _: None,
    )
    began = time.monotonic()
    for count, start in enumerate(range(0, len(audio) - BLOCK, BLOCK)):
        time.sleep(max(0.0, began + (start + BLOCK) / RATE - time.monotonic()))
        live.feed(audio[start : start + BLOCK])
        if count % BLOCKS_PER_VIEW == 0:  # a party's meter never rests
            show(LoopState("" if understood.empty() else clip.text, level=0.3 ** (count % 7), microphone=True))
    delay = understood.get(timeout=30) - began - LEAD_SECONDS - len(speech) / RATE
    live.close()
    return delay


def compare_hearing(clips: list[Clip], engine: Engine, rounds: int) -> tuple[list[float], list[float]]:
    """The delays without and with pages. The two take turns, so that a busy moment hits both alike."""
    book, alone, watched = Phrasebook.load(), [], []
    hearing_delay(clips[0], engine, book, lambda _: None)  # warms the engine up
    for clip in clips * rounds:
        alone.append(hearing_delay(clip, engine, book, lambda _: None))
        with _watched_board(book, clip.table) as show:
            watched.append(hearing_delay(clip, engine, book, show))
    return alone, watched


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.measure.board", description=__doc__)
    parser.add_argument("--engine", choices=ENGINES, default=SMALL.name)
    parser.add_argument(
        "--rounds", type=int, choices=range(1, 11), default=3, metavar="N", help="how often each call is heard"
    )
    about = "how many of the pages Chromium draws on this machine; the others are only received"
    parser.add_argument("--drawn", type=int, choices=range(PAGES + 1), default=1, metavar="N", help=about)
    parser.add_argument("--taps-only", action="store_true", help="leave hearing out, which needs a speech model")
    args = parser.parse_args()
    calls = [clip for clip in read_labels(FOLDER) if clip.kind is LabelKind.CALL]
    delays = [1000 * delay for delay in entry_delays(calls[0], args.drawn)]
    figures = f"median {median(delays):.0f} ms, worst {max(delays):.0f} ms"
    late = sum(delay > TARGET_MS for delay in delays)
    print(f"From a tap to the last of {PAGES} pages, {args.drawn} drawn here: {figures}")
    print(f"Later than {TARGET_MS} ms: {late} of {len(delays)} taps", flush=True)
    if args.taps_only:
        return
    alone, watched = compare_hearing(calls, fetched_engine(ENGINES[args.engine], None), args.rounds)
    for name, middle in (("median", median), ("mean", mean)):
        without, beside = middle(alone), middle(watched)
        share = beside / without - 1
        growth = f"{share:+.1%}, {'under' if share < TARGET_GROWTH else 'over'} {TARGET_GROWTH:.0%}"
        print(f"Hearing delay, {name} of {len(alone)}: {without:.3f} s alone, {beside:.3f} s with pages ({growth})")


if __name__ == "__main__":
    main()
