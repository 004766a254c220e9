"""A snapshot of every phase, built on the real ledger, for any table."""

import random
from dataclasses import replace

from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Command, Names
from gm.messages.line import line
from gm.messages.snapshot import (
    FamilyRow,
    GameClock,
    Lesson,
    LessonTopic,
    ListedEntry,
    OpenQuestion,
    RoarGauge,
    SeriesTally,
    ShownExtra,
    Snapshot,
)
from gm.rules.events import Guessed, Matched, Paused, Revealed, Started, Swapped, TieBroken
from gm.rules.ledger import Evening, replay
from gm.rules.outcome import Outcome

ACTIONS = ("Fai il T-Rex", "Fletti i muscoli", "Disegna un cerchio in aria")
TRIO = ("Anna", "Marco", "Giulia")
EIGHT = (*TRIO, "Nonna Pina", "Davide", "Elena", "Niccolò", "Maria Grazia")
LONG = (*(f"{name} Massimiliana Buonaventura della Rovere"[:40].strip() for name in EIGHT[:7]), "W" * 40)
TV, TABLET, PHONE = (1280, 720), (768, 1024), (360, 740)
HINTS = tuple(line(f"hints.{key}", names=TRIO[:2]) for key in ("call", "undo", "swap", "pause", "scores"))


def snapshot(phase, events, **more):
    evening = replay(events)
    actions = tuple(evening.game.actions.values())
    entries = tuple(ListedEntry(entry.number, entry.event) for entry in evening.game.entries)
    return Snapshot(phase, evening, evening.game.players, actions, **{"hints": HINTS, "entries": entries} | more)


def playing(*events, names=TRIO, **more):
    return snapshot(Phase.PLAYING, [Started(names, ACTIONS), *events], **more)


def who(names, number=1):
    choices = tuple(Names((name,)) for name in names)
    return OpenQuestion(number, line("web.pick_pair"), Answer.PLAYERS, choices)


def nickname_question(number=3):
    choices, reason = (Command.YES, Command.NO), (line("web.needs_lan"),)
    return OpenQuestion(number, line("web.pick_winners"), Answer.NEW_NAME, choices, reason)


def lessons(names):
    scenes = {}
    for topic in LessonTopic:
        lesson = Lesson(topic, (line("web.needs_lan"),) * 4, level=4 if topic is LessonTopic.LADDER else None)
        scenes[f"lesson {topic}"] = Snapshot(Phase.TEACHING, Evening(), names, hints=HINTS, lesson=lesson)
    scenes["lesson with a gauge"] = replace(scenes["lesson ladder"], roar=gauge(names))
    return scenes


def crowded_evening(people):
    """Tables of eight, until everybody has played. The last game is a tie among all, and the win is shared."""
    names = [f"{EIGHT[place % 8]} {place + 1}" for place in range(people)]
    events = [event for first in range(0, people - 8, 8) for event in party_game(tuple(names[first : first + 8]), 100)]
    last = tuple(names[-6:])
    events += [
        Started(last, ACTIONS),
        *[Matched(pair, Outcome.NEAR) for pair in zip(last[::2], last[1::2], strict=True)] * 4,
    ]
    events += [Matched(last[:2], Outcome.PERFECT), TieBroken(last[:2])]
    return snapshot(Phase.WON, events, family=family(names))


def family(names):
    return tuple(FamilyRow(name, 120 - place, 30 - place, 400 - place) for place, name in enumerate(names))


def mended(scene):
    """As if the last entry but one had been removed, and the last one mended."""
    *others, removed, last = scene.entries
    earlier = (replace(last.event, outcome=next(o for o in Outcome if o is not last.event.outcome)),)
    return replace(scene, entries=(*others, replace(removed, removed=True), replace(last, earlier=earlier)))


def gauge(names):
    return RoarGauge(names[0], 6, 7, listening=True, results=tuple((name, 4) for name in names[1:4]))


def with_extras(scene):
    names = scene.table
    extras = tuple(ShownExtra(name, line("surprises.caption")) for name in ("surprises", "series", "head_start"))
    series = SeriesTally(3, 2, dict.fromkeys(names[:2], 1))
    scene = replace(scene, extras=extras, clock=GameClock(300, 9, running=True), series=series)
    return replace(scene, twist=line("surprises.new_actions"), head_starts={names[2]: 2}, own_actions=("W" * 120,))


def party_game(names, seed):
    """The events of a whole game of random calls."""
    chance, events = random.Random(seed), [Started(names, ACTIONS)]
    while not replay(events).game.over:
        events.append(Matched(tuple(chance.sample(names, 2)), chance.choices(list(Outcome), (4, 3, 2))[0]))
    return events


def every_phase(names):
    before = {
        "asleep": Snapshot(Phase.ASLEEP, Evening()),
        "seating": Snapshot(Phase.SEATING, Evening(), names, hints=HINTS),
        "nickname": Snapshot(Phase.SEATING, Evening(), names, hints=HINTS, question=nickname_question()),
        "teaching": Snapshot(Phase.TEACHING, Evening(), names, hints=HINTS),
        "ready": Snapshot(Phase.READY, Evening(), names, ACTIONS, hints=HINTS),
    }
    return before | (_duo_phases(names) if len(names) == 2 else _party_phases(names))


def _party_phases(names):
    tied = next(game for seed in range(99) if replay(game := party_game(names, seed)).game.tied)
    swap = Swapped("blu", "Gira la polenta come se pesasse un quintale")
    middle = [*tied[: len(tied) // 2], swap, tied[len(tied) // 2]]
    verdict = TieBroken(replay(tied).game.leaders[:1])
    return {
        "playing": snapshot(Phase.PLAYING, middle),
        "mended": mended(snapshot(Phase.PLAYING, middle)),
        "question": snapshot(Phase.PLAYING, middle, question=who(names)),
        "paused": snapshot(Phase.PAUSED, [*middle, Paused()]),
        "extras": with_extras(snapshot(Phase.PLAYING, middle)),
        "roaring": snapshot(Phase.PAUSED, [*middle, Paused()], roar=gauge(names)),
        "stopping": snapshot(Phase.STOPPING, tied),
        "tie": snapshot(Phase.TIE, tied, duel=("Nuota a rana", swap.action)),
        "duel": snapshot(Phase.TIE, tied, duel=("Nuota a rana", swap.action), duelling=True),
        "won": snapshot(Phase.WON, [*party_game(names, 100), *tied, verdict], family=family((*names, "Zio Ugo"))),
    }


def _duo_phases(names):
    start, right = Started(names, ACTIONS), Revealed(True, Outcome.PERFECT)
    middle = [start, right, Revealed(False, Outcome.NONE), Revealed(True, Outcome.NEAR)]
    return {
        "playing": snapshot(Phase.PLAYING, middle, record=9),
        "guessed": snapshot(Phase.PLAYING, [*middle, Guessed(False)], record=9),
        "paused": snapshot(Phase.PAUSED, [*middle, Paused()]),
        "won": snapshot(Phase.WON, [*middle, *[right] * 6], record=15),
        "lost": snapshot(Phase.LOST, [*middle, Revealed(True, Outcome.NONE)], record=9),
    }
