"""A table that talks to the real host in Italian, on a clock of its own, with no disk and no devices."""

from functools import cache

from gm.dialogue.host import Host
from gm.dialogue.setup import Setup
from gm.language.decks import load_decks
from gm.language.name_check import NameCheck
from gm.language.phrasebook import Narrator, Phrasebook
from gm.language.understanding import Understanding
from gm.language.wording import text_of
from gm.messages.effects import Asked, Farewell, Recorded, Remember
from gm.messages.line import Speech
from gm.messages.utterance import Span
from gm.rules.events import Player
from gm.ui.report import summary


@cache
def italian():
    book = Phrasebook.load()
    return book, Understanding(book), load_decks(book)[0]


class Table:
    """Speaking takes `pace` seconds a character."""

    def __init__(self, pace=0.0, evening=None, can_hear=None, **setup):
        self.book, self._understanding, decks = italian()
        ear = NameCheck(self.book)
        ear.engine_hears = can_hear or ear.engine_hears
        self.host = Host(Setup(decks, ear, **{"seed": 1} | setup), evening)
        self._narrator, self._pace = Narrator(self.book, 1), pace
        self._speaking = []
        self.now = 0.0
        self.effects, self.transcript = [], []
        self.reply = ""

    def opens(self, *names, asleep=False):
        return self._turn(lambda: self.host.open(self.now, tuple(map(Player, names)), asleep=asleep))

    def starts(self, *names):
        self._turn(lambda: self.host.start(self.now, tuple(map(Player, names))))
        return self

    def says(self, text, after=2, lasting=0):
        """What the host says in return."""
        self.waits(after)
        self.transcript.append(f"> {text}")
        return self.sends(*self._understanding.read(text, self.host.expectation), lasting=lasting)

    def sends(self, *intents, question=None, lasting=0):
        return self._turn(lambda: self.host.hear(self.now, intents, Span(self.now - lasting, self.now), question))

    def calls(self, *texts):
        for text in texts:
            self.says(text, after=8)

    def waits(self, seconds):
        end, self.reply = self.now + seconds, ""
        while True:
            times = [time for time in (self.host.deadline, *(t for t, _ in self._speaking[:1])) if time is not None]
            if not times or min(times) > end:
                self.now = end
                return self.reply
            self.now = max(self.now, min(times))
            self._do(self.host.tick(self.now))

    def _turn(self, step):
        self.reply = ""
        self._do(step())
        return self.reply

    def _do(self, effects):
        self.effects += effects
        for speech in (effect for effect in effects if isinstance(effect, Speech)):
            text = text_of(self._narrator.pieces(speech.lines)) or "(tic)"
            self.transcript.append(text)
            self.reply = f"{self.reply} {text}".strip()
            begins = self._speaking[-1][0] if self._speaking else self.now
            self._speaking.append((begins + self._pace * len(text), speech.number))
        if self._speaking and self._speaking[0][0] <= self.now:
            self._do(self.host.spoke(self.now, self._speaking.pop(0)[1]))

    def _all(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    @property
    def summary(self):
        return summary(self.host.snapshot)

    @property
    def scores(self):
        return {name: points for name, points in self.summary["scores"].items() if points}

    @property
    def phase(self):
        return self.host.snapshot.phase

    @property
    def seated(self):
        return list(self.host.snapshot.table)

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
