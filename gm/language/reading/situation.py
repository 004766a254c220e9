"""All that an utterance is read against."""

import re
from dataclasses import dataclass

from gm.language.reading.vocabulary.compiled import Vocabulary
from gm.language.reading.vocabulary.lexicon import Lexicon
from gm.language.reading.vocabulary.roster import Roster
from gm.language.words import Word
from gm.messages.expectation import BEFORE_GAME, Answer, Expectation, Phase
from gm.messages.intents import (
    ChooseExtra,
    Command,
    Complaint,
    Correct,
    DropExtra,
    Intent,
    Redo,
    Swap,
    Undo,
    Verdict,
    is_answer,
)
from gm.messages.risk import is_harmless

BETWEEN_GAMES = (*BEFORE_GAME, Phase.WON, Phase.LOST)
_REPAIRS = (Undo, Redo, Correct, Complaint)
_WAYS_ON = {
    Phase.PAUSED: (Command.RESUME,),
    Phase.TIE: (Command.SHARE,),
    **dict.fromkeys((Phase.WON, Phase.LOST), (Command.REMATCH, Command.RESTART)),
}
_DECIMAL = re.compile(r"\d+[.,]\d")
_REPAIRING_COMMANDS = (Command.DISPUTE, Command.COUNTED_TWICE)


@dataclass(frozen=True)
class Situation:
    known: Vocabulary
    expected: Expectation
    roster: Roster
    text: str
    """The utterance as it was written, for the names and actions that it spells."""
    named: bool
    """The host was called by name."""

    @property
    def lexicon(self) -> Lexicon:
        return self.known.lexicon

    @property
    def spoken_to(self) -> bool:
        return self.named or self.expected.attentive

    @property
    def host_leads(self) -> bool:
        """The table is talking with the host rather than playing."""
        return self.spoken_to or self.expected.phase in (*BEFORE_GAME, Phase.TIE)

    @property
    def takes_any_name(self) -> bool:
        """A word that is on no list of names may be one, even without a capital."""
        return self.named or self.expected.answer is Answer.NEW_NAME or self.expected.phase in BETWEEN_GAMES

    def is_decimal(self, word: Word) -> bool:
        """It is the part of a number that comes before the comma."""
        return bool(_DECIMAL.match(self.text, word.start))

    def awaits(self, intent: Intent) -> bool:
        """Whether the moment makes it likely that the host is meant: a repair is, just after an entry."""
        amends = (
            isinstance(intent, _REPAIRS)
            or intent in _REPAIRING_COMMANDS
            or (isinstance(intent, Swap) and intent.amends)
        )
        if self.expected.disputable and amends:
            return True
        if isinstance(intent, ChooseExtra | DropExtra) and self.expected.phase in BETWEEN_GAMES:
            return True
        if intent in _WAYS_ON.get(self.expected.phase, ()):
            return True
        if self.named or (is_answer(intent) and self.expected.answer is not None):
            return True
        # A tie-break, and the time that a question stays open in mid-game, are mostly talk among the players.
        is_among_players = self.expected.phase is Phase.TIE and not self.spoken_to
        is_among_players |= self.expected.phase is Phase.PLAYING and self.expected.answer is not None
        return self.host_leads and (is_harmless(intent) or not is_among_players or isinstance(intent, Verdict))
