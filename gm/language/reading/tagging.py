"""Turns words into tokens: players, values, outcomes and the words between them."""

from collections.abc import Sequence
from dataclasses import replace

from gm.language.reading.lexicon import Lexicon
from gm.language.reading.roster import Roster
from gm.language.reading.tokens import LINKS, PEOPLE, Tag, Token, count, fits
from gm.language.words import Word


def tag(words: Sequence[Word], lexicon: Lexicon, roster: Roster) -> list[Token]:
    texts = [word.text for word in words]
    shouted = all(word.raw == word.raw.upper() for word in words)
    tokens: list[Token] = []
    as_words: dict[int, Token] = {}
    at = 0
    while at < len(words):
        word = words[at]
        token, end = lexicon.read(words, texts, at)
        players, name_end = roster.find(words, at)
        if players and name_end >= end:
            if name_end == end and token.tag in (Tag.FILLER, Tag.GLUE, Tag.PREPOSITION):
                as_words[len(tokens)] = token
            kind = Tag.NAME if len(players) == 1 else Tag.SOMEBODY
            token, end = Token(kind, word.after_pause, players=players), name_end
        elif word.text in lexicon.titles and end == at + 1 and _name_follows(words, at, roster):
            token = Token(Tag.GLUE, word.after_pause)
        elif token.tag is Tag.UNKNOWN and (lexicon.is_name(word) or (at and not shouted and _is_proper(word))):
            token = Token(Tag.SOMEBODY, word.after_pause)
        tokens.append(token)
        at = end
    return _strangers(_everyday_words(tokens, as_words))


def _name_follows(words: Sequence[Word], at: int, roster: Roster) -> bool:
    return bool(roster.find(words, at + 1)[0]) and not words[at + 1].after_pause


def _is_proper(word: Word) -> bool:
    return word.raw.istitle() and not word.after_pause


def _everyday_words(tokens: list[Token], as_words: dict[int, Token]) -> list[Token]:
    """A name that is also a filler is the filler when a pair is named without it, and it stands apart from them."""
    named = count(tokens, Tag.NAME)
    if named % 2 == 0 or named < 3:
        return tokens
    for index, word in as_words.items():
        beside = tokens[max(0, index - 1) : index] + tokens[index + 1 : index + 2]
        if not any(token.tag in (*PEOPLE, *LINKS, Tag.VALUE) for token in beside):
            return [*tokens[:index], word, *tokens[index + 1 :]]
    return tokens


def _strangers(tokens: list[Token]) -> list[Token]:
    """Beside a sure outcome, an unknown word that is joined to a player is somebody who is not seated."""
    if not count(tokens, Tag.SURE) or count(tokens, Tag.NAME) > 1:
        return tokens
    marked = list(tokens)
    for at in range(len(tokens)):
        if fits("name link unknown", tokens[at : at + 3]):
            marked[at + 2] = replace(tokens[at + 2], tag=Tag.SOMEBODY)
        elif fits("unknown link name", tokens[at : at + 3]):
            marked[at] = replace(tokens[at], tag=Tag.SOMEBODY)
    return marked
