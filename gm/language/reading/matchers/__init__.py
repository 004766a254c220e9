"""The third step of reading: each matcher proposes what it makes of the words, and says which it explains."""

from collections.abc import Iterable

from gm.language.reading.matchers import answers, calls, english, keywords, people, stories, templates
from gm.language.reading.proposal import Proposal, Source
from gm.language.reading.sentence import Sentence
from gm.messages.risk import is_harmless


class Matchers:
    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence
        self._frames = templates.occurring(sentence)
        self._may_be_a_call = calls.may_occur(sentence)

    @property
    def may_find_a_clause(self) -> bool:
        """In most table talk they cannot, and cutting it would take time."""
        return bool(self._frames) or self._may_be_a_call or self._sentence.situation.expected.answer is not None

    def from_every_word(self, stretch: Sentence) -> list[Proposal]:
        """The matchers that account for nearly all the words of the sentence, or of a stretch of its clauses."""
        found = [*answers.alone(stretch), *templates.propose(stretch, self._frames)]
        found += calls.propose(stretch) if self._may_be_a_call else ()
        if stretch is self._sentence:
            found += people.listed(stretch)
        else:  # a name or a colour by itself means something only if it is all that is said
            found = [proposal for proposal in found if proposal.source is Source.ANSWER or not proposal.is_answer]
        return self._for_the_host(found)

    def from_cues(self) -> list[Proposal]:
        """The matchers that look for a few telling words anywhere in the sentence."""
        matchers = (answers.among_other_words, people.picked_out, stories.propose, english.propose, keywords.propose)
        return self._for_the_host(proposal for matcher in matchers for proposal in matcher(self._sentence))

    def _for_the_host(self, proposals: Iterable[Proposal]) -> list[Proposal]:
        """Everyday words propose nothing, unless the moment or another word tells that the host is meant."""
        sentence = self._sentence
        return [
            proposal
            for proposal in proposals
            if not proposal.everyday
            or sentence.situation.awaits(proposal.intents[0])
            or (is_harmless(proposal.intents[0]) and sentence.has("for_the_host"))
        ]
