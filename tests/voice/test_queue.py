import random

from gm.voice.cue import Cue, Part
from gm.voice.queue import CueQueue

FULL, BRIEF = (Part("Anna e Marco, perfetto"),), (Part("Anna e Marco"),)


def cue(number, priority=1, **options):
    return Cue(number, FULL, priority, **options)


def drain(*cues):
    """The cues that are said, and the numbers of those that are not."""
    queue, said = CueQueue(), []
    dropped = [lost for waiting in cues for lost in queue.put(waiting)]
    while True:
        taken, lost = queue.take()
        dropped += lost
        if not taken:
            return said, [lost.number for lost in dropped]
        said.append(taken)


def test_higher_first_and_in_order_within_one_priority():
    said, _ = drain(cue(1), cue(2, 5), cue(3), cue(4, 5))
    assert [taken.number for taken in said] == [2, 4, 1, 3]


def test_a_cue_alone_is_said_in_full_even_if_it_is_a_joke():
    joke = cue(1, brief=BRIEF, droppable=True)
    assert drain(joke) == ([joke], [])


def test_a_backlog_loses_its_jokes_and_is_brief_to_its_end():
    said, dropped = drain(cue(1, brief=BRIEF), cue(2, droppable=True), cue(3), cue(4, brief=BRIEF))
    assert ([taken.parts for taken in said], dropped) == ([BRIEF, FULL, BRIEF], [2])


def test_a_joke_that_goes_shortens_nothing():
    said, dropped = drain(cue(1, brief=BRIEF), cue(2, droppable=True))
    assert ([taken.parts for taken in said], dropped) == ([FULL], [2])


def test_an_interruption_spares_only_what_is_higher():
    said, dropped = drain(cue(1, 1), cue(2, 2), cue(3, 3), cue(4, 2, interrupts=True))
    assert ([taken.number for taken in said], sorted(dropped)) == ([3, 4], [1, 2])


def test_every_cue_comes_out_once():
    for seed in range(200):
        rng = random.Random(seed)
        cues = [
            cue(number, rng.randrange(4), interrupts=rng.random() < 0.1, droppable=rng.random() < 0.3)
            for number in range(rng.randrange(12))
        ]
        said, dropped = drain(*cues)
        assert sorted([taken.number for taken in said] + dropped) == list(range(len(cues)))
        assert said == sorted(said, key=lambda taken: (-taken.priority, taken.number))
