"""All that an utterance is read against."""

from dataclasses import dataclass

from gm.language.reading.lexicon import Lexicon
from gm.language.reading.roster import Roster
from gm.language.reading.vocabulary import Vocabulary
from gm.messages.expectation import BEFORE_GAME, Answer, Expectation, Phase

BETWEEN_GAMES = (*BEFORE_GAME, Phase.WON, Phase.LOST)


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
