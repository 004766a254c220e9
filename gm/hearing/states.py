"""The listener's states and every move between them.

The listener never waits for silence. It gives the model windows that end now, and the model's words tell where a
sentence begins and ends. Loudness only makes a look come sooner: a dip after something that stood out prompts one.

    SCANNING   The last window had no words. The next overlaps it, since a call may have begun at its very end.
    FOLLOWING  Words were going on as the last window ended. The next opens before the first of them.
    WAITING    A sentence has ended. It is reported once no word has followed it for long enough.
"""

from enum import Enum, auto


class ListenerState(Enum):
    SCANNING = auto()
    FOLLOWING = auto()
    WAITING = auto()


class ListenerEvent(Enum):
    NO_WORDS = auto()
    WORDS_GO_ON = auto()
    WORDS_ENDED = auto()
    PAUSE_OVER = auto()
    TOO_LONG = auto()
    """The window cannot grow any further."""
    AUDIO_ENDED = auto()
    AUDIO_LOST = auto()
    OTHER_SENTENCES = auto()
    """The host expects something else, so the last look was weighed against the wrong sentences."""


class ListenerAction(Enum):
    NOTHING = auto()
    SLIDE = auto()
    """Forget the look, and open the next window shortly before now."""
    HOLD = auto()
    """Open the next window before the look's first word."""
    REPORT = auto()
    """Tell the host, and open the next window after the sentence."""
    LOOK_AGAIN = auto()


MOVES: dict[ListenerState, dict[ListenerEvent, tuple[ListenerState, ListenerAction]]] = {
    ListenerState.SCANNING: {
        ListenerEvent.NO_WORDS:        (ListenerState.SCANNING,  ListenerAction.SLIDE),
        ListenerEvent.WORDS_GO_ON:     (ListenerState.FOLLOWING, ListenerAction.HOLD),
        ListenerEvent.WORDS_ENDED:     (ListenerState.WAITING,   ListenerAction.HOLD),
        ListenerEvent.TOO_LONG:        (ListenerState.SCANNING,  ListenerAction.REPORT),
        ListenerEvent.AUDIO_ENDED:     (ListenerState.SCANNING,  ListenerAction.NOTHING),
        ListenerEvent.AUDIO_LOST:      (ListenerState.SCANNING,  ListenerAction.NOTHING),
        ListenerEvent.OTHER_SENTENCES: (ListenerState.SCANNING,  ListenerAction.NOTHING),
    },
    ListenerState.FOLLOWING: {
        ListenerEvent.NO_WORDS:        (ListenerState.SCANNING,  ListenerAction.SLIDE),
        ListenerEvent.WORDS_GO_ON:     (ListenerState.FOLLOWING, ListenerAction.HOLD),
        ListenerEvent.WORDS_ENDED:     (ListenerState.WAITING,   ListenerAction.HOLD),
        ListenerEvent.TOO_LONG:        (ListenerState.SCANNING,  ListenerAction.REPORT),
        ListenerEvent.AUDIO_ENDED:     (ListenerState.SCANNING,  ListenerAction.REPORT),
        ListenerEvent.AUDIO_LOST:      (ListenerState.SCANNING,  ListenerAction.SLIDE),
        ListenerEvent.OTHER_SENTENCES: (ListenerState.FOLLOWING, ListenerAction.NOTHING),
    },
    ListenerState.WAITING: {
        ListenerEvent.NO_WORDS:        (ListenerState.SCANNING,  ListenerAction.SLIDE),
        ListenerEvent.WORDS_GO_ON:     (ListenerState.FOLLOWING, ListenerAction.HOLD),
        ListenerEvent.WORDS_ENDED:     (ListenerState.WAITING,   ListenerAction.HOLD),
        ListenerEvent.PAUSE_OVER:      (ListenerState.SCANNING,  ListenerAction.REPORT),
        ListenerEvent.TOO_LONG:        (ListenerState.SCANNING,  ListenerAction.REPORT),
        ListenerEvent.AUDIO_ENDED:     (ListenerState.SCANNING,  ListenerAction.REPORT),
        ListenerEvent.AUDIO_LOST:      (ListenerState.SCANNING,  ListenerAction.SLIDE),
        ListenerEvent.OTHER_SENTENCES: (ListenerState.FOLLOWING, ListenerAction.LOOK_AGAIN),
    },
}  # fmt: skip

LOOK_EVERY = {ListenerState.SCANNING: 1.5, ListenerState.FOLLOWING: 0.8}
"""Seconds between looks when no dip prompts one. While WAITING, the look comes when the pause would be over."""
