"""The intents that carry nothing."""

from enum import StrEnum


class Command(StrEnum):
    """Each is a key of `commands.yaml`."""

    YES = "affirm"
    NO = "deny"
    OKAY = "okay"
    READY = "ready"
    PAUSE = "pause"
    RESHUFFLE = "reshuffle"
    RESUME = "resume"
    REPEAT = "repeat"
    NEXT = "next"
    SKIP = "skip"
    TEACH = "teach"
    REMATCH = "rematch"
    RESTART = "restart"
    NEW_TABLE = "new_table"
    QUIT = "quit"
    WAKE = "wake"
    SHARE = "share"
    TALK_LESS = "talk_less"
    TALK_MORE = "talk_more"
    LOUDER = "louder"
    SOFTER = "softer"
    FASTER = "faster"
    SLOWER = "slower"
    OWN_CARDS = "own_cards"
    HOST_CARDS = "host_cards"
    SEATED_SET = "seated_set"
    QUIET_SET = "quiet_set"
    FULL_SET = "full_set"
    CONNECT_PHONES = "connect_phones"
    DISCONNECT_PHONES = "disconnect_phones"
    END_NOW = "end_now"
    """Ends the game with the scores as they stand, and proclaims the winner. QUIT ends the evening instead."""
    DISPUTE = "dispute"
    """The last entry is denied: "that is not true", "that one does not count". The host asks whether to remove it."""
    COUNTED_TWICE = "counted_twice"
    """One match was entered two times."""
    GUESSED_RIGHT = "guessed_right"
    """Two players' result with no outcome: "we were right"."""
    GUESSED_WRONG = "guessed_wrong"
    THIS_GAME = "this_game"
    """Answers when a newcomer joins: "now"."""
    NEXT_GAME = "next_game"
    """Answers when a newcomer joins: "from the next game"."""
    THATS_ALL = "thats_all"
    """No more names. It may follow a Seat in the same utterance."""


HARMLESS = frozenset(
    {Command.REPEAT, Command.TALK_LESS, Command.TALK_MORE}
    | {Command.LOUDER, Command.SOFTER, Command.FASTER, Command.SLOWER}
)
"""They change only how the host speaks, so a doubtful one is carried out without a question."""


class Remark(StrEnum):
    """What language or hearing noticed about an utterance. No phrase stands for one."""

    ADDRESSED = "addressed"
    """The host was called by name. It comes last, after any intents, and the host then answers even if they
    did nothing. Alone, it is the bare name."""
    NOT_UNDERSTOOD = "not_understood"
    """Words that meant nothing, said to the host by name or while `Expectation.attentive`."""
    ENGLISH = "english"
    """The host was spoken to in English."""
    HALF_HEARD = "half_heard"
    """A call of which nothing is sure. The host at once asks to hear it again, and that opens no question."""
