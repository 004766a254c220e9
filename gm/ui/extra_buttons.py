"""The buttons of the extras. One that is on switches its extra off."""

from collections.abc import Iterator

from gm.language.phrasebook import Phrasebook
from gm.messages.expectation import Phase
from gm.messages.intents import AddAction, ChooseExtra, DropExtra, Intent, RemoveAction
from gm.messages.snapshot import Snapshot
from gm.ui.buttons import Button

MINUTES = (3, 5, 10)
SERIES = (3, 5, 7)
OWN_ACTIONS_LISTED = 30  # the latest: a deck file may hold thousands


def offer_extras(snapshot: Snapshot, book: Phrasebook) -> tuple[Button, ...]:
    if snapshot.leaving or snapshot.phase is Phase.ASLEEP:
        return ()
    return (*_ways_to_play(snapshot, book), *_themes(snapshot, book), *_others(snapshot, book))


def _switch(group: str, subject: str, label: str, choice: ChooseExtra, *, on: bool) -> Button:
    intent: Intent = DropExtra(choice.extra) if on else choice
    return Button(group, subject, label, intent, about=str(on), on=on)


def _ways_to_play(snapshot: Snapshot, book: Phrasebook) -> Iterator[Button]:
    ending, series = snapshot.evening.ending, snapshot.series
    for minutes in MINUTES:
        label, choice = book.text("board.button_clock", minutes=str(minutes)), ChooseExtra("clock", 60 * minutes)
        yield _switch("clock", str(minutes), label, choice, on=(ending.name, ending.amount) == ("clock", 60 * minutes))
    for games in SERIES:
        label, on = book.text("board.button_series", games=str(games)), series is not None and series.best_of == games
        yield _switch("series", str(games), label, ChooseExtra("series", games), on=on)
    on = any(extra.name == "surprises" for extra in snapshot.extras)
    yield _switch("extra", "surprises", book.text("board.button_surprises"), ChooseExtra("surprises"), on=on)
    if snapshot.extras:
        yield Button("extra", "none", book.text("board.button_no_extras"), DropExtra())


def _themes(snapshot: Snapshot, book: Phrasebook) -> Iterator[Button]:
    chosen = snapshot.evening.extras.get("theme")
    for theme, name in snapshot.themes:
        on = chosen is not None and chosen.value == theme
        yield _switch("theme", theme, book.render(name).capitalize(), ChooseExtra("theme", option=theme), on=on)


def _others(snapshot: Snapshot, book: Phrasebook) -> Iterator[Button]:
    for name in snapshot.table:
        yield Button("head_start", name, book.text("board.button_head_start"), ChooseExtra("head_start", player=name))
    if any(extra.name == "roar" for extra in snapshot.extras):
        yield Button("roar", "stop", book.text("board.button_stop_roaring"), DropExtra("roar"))
    else:
        yield Button("roar", "contest", book.text("board.button_roar"), ChooseExtra("roar"))
        yield Button("roar", "ladder", book.text("board.button_ladder"), ChooseExtra("roar", option="ladder"))
    yield Button("extra", "add_action", book.text("board.button_add_action"), AddAction())
    for action in snapshot.own_actions[-OWN_ACTIONS_LISTED:]:
        yield Button("own_action", action, book.text("board.button_unseat"), RemoveAction(action))
