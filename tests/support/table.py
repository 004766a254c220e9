"""A table that talks to the real host in Italian, on a clock of its own, with no disk and no devices."""

from collections import deque
from copy import copy
from functools import cache

from gm.dialogue.core.setup import Setup
from gm.dialogue.host import Host
from gm.language.decks import load_decks
from gm.language.name_check import NameCheck
from gm.language.phrasebook import Phrasebook
from gm.language.themes import Themes
from gm.language.twists import load_twists
from gm.language.understanding import Understanding
from gm.loop.announcer import Announcer
from gm.messages.effects import Asked, Farewell, Hush, Recorded, Remember
from gm.messages.line import Speech
from gm.messages.utterance import Span
from gm.rules.events import Player
from gm.settings import Settings
from gm.ui.report import summary
from gm.voice.queue import CueQueue


@cache
def italian():
    book = Phrasebook.load()
    return book, Understanding(book), load_decks(book)[0]


@cache
def name_check():
    check = NameCheck(italian()[0])
    check.is_confusing("Anna")  # so that its copies share what it has compiled
    return check


class PacedVoice:
    """The real voice's queue, with no sound: a cue takes `pace` seconds a character on the table's clock."""

    def __init__(self, table, announcer, pace):
        self._table, self._announcer, self._pace = table, announcer, pace
        self._queue = CueQueue()
        self._current = None
        self.ends = None

    def say(self, cue):
        self._drop(self._queue.put(cue))
        if cue.interrupts or not self._current:
            self.advance()

    def hush(self):
        self._drop(self._queue.clear())
        self.advance()

    def advance(self):
        ended = [self._current] if self._current else []
        self._current, dropped = self._queue.take()
        self._drop(ended + dropped)
        self.ends = None
        if self._current:
            text = " ".join(part.text for part in self._current.parts if part.text)
            self.ends = self._table.now + self._pace * len(text)
            self._announcer.started(self._current.number, text, self._pace * len(text))

    def _drop(self, cues):
        for cue in cues:
            self._announcer.finished(cue.number)

    def set_volume(self, volume):
        pass

    def set_speed(self, speed):
        pass


class Table:
    """With a `pace` the host has a voice, and a line counts as said only when that voice gets to it."""

    def __init__(self, pace=0.0, evening=None, can_hear=None, decks=None, **setup):
        self.book, self._understanding, built_in = italian()
        ear = copy(name_check())
        ear.engine_hears = can_hear or ear.engine_hears
        self._announcer = Announcer(self.book, Settings(), 1, self._started, self._finished)
        defaults = {"seed": 1, "twists": load_twists(self.book), "reading_seconds": self._announcer.reading_seconds}
        defaults |= {"themes": Themes(self.book), "is_worn": self._announcer.is_worn}
        self.host = Host(Setup(decks or built_in, ear, **defaults | setup), evening)
        self.voice = PacedVoice(self, self._announcer, pace)
        if pace:
            self._announcer.use(self.voice)
        self._todo = deque()
        self.now = 0.0
        self.effects, self.said, self.transcript = [], [], []
        self.reply = ""

    def opens(self, *names, asleep=False):
        return self._turn(lambda: self.host.open(self.now, tuple(map(Player, names)), asleep=asleep))

    def starts(self, *names):
        self._turn(lambda: self.host.start(self.now, tuple(map(Player, names))))
        return self

    def resumes(self):
        self._turn(lambda: self.host.resume(self.now))
        return self

    def says(self, text, after=2, lasting=0):
        """What the host says in return."""
        self.waits(after)
        self.transcript.append(f"> {text}")
        return self.sends(*self._understanding.read(text, self.host.expectation), lasting=lasting)

    def sends(self, *intents, question=None, lasting=0):
        return self._turn(lambda: self.host.hear(self.now, intents, Span(self.now - lasting, self.now), question))

    def does(self, *intents):
        """Each intent is an utterance, too long after the last to be its echo. Gives the last reply."""
        for intent in intents:
            self.waits(5.5)
            self.transcript.append(f"> {intent}")
            self.sends(intent)
        return self.reply

    def calls(self, *texts):
        for text in texts:
            self.says(text, after=8)

    def waits(self, seconds):
        end, self.reply = self.now + seconds, ""
        while True:
            times = [time for time in (self.host.deadline, self.voice.ends) if time is not None]
            if not times or min(times) > end:
                self.now = end
                return self.reply
            self.now = max(self.now, min(times))
            if min(times) == self.voice.ends:
                self.voice.advance()
            self._do(self.host.tick(self.now))

    def _turn(self, step):
        self.reply = ""
        self._do(step())
        return self.reply

    def _do(self, effects):
        self._todo += effects
        while self._todo:
            effect = self._todo.popleft()
            self.effects.append(effect)
            if isinstance(effect, Speech):
                self._announcer.pronounce(self.host.expectation.players)
                self._announcer.say(effect)
            elif isinstance(effect, Hush):
                self._announcer.hush()

    def _started(self, speech, text, seconds):
        self.said.append(speech)
        self.transcript.append(text or "(tic)")
        self.reply = f"{self.reply} {text or '(tic)'}".strip()

    def _finished(self, speech):
        self._todo += self.host.spoke(self.now, speech.number)

    def _all(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    @property
    def summary(self):
        return summary(self.host.brief_snapshot)

    @property
    def scores(self):
        return {name: points for name, points in self.summary["scores"].items() if points}

    @property
    def phase(self):
        return self.host.expectation.phase

    @property
    def seated(self):
        return list(self.host.snapshot.table)

    @property
    def game(self):
        return self.host.evening.game

    @property
    def asked(self):
        return len(self._all(Asked))

    @property
    def events(self):
        return [recorded.event for recorded in self._all(Recorded)]

    @property
    def remembered(self):
        return self._all(Remember)[-1]

    @property
    def left(self):
        return bool(self._all(Farewell))
