"""Turns words into tokens: players, values, outcomes and the words between them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from gm.language.reading.vocabulary.lexicon import Lexicon
from gm.language.reading.vocabulary.roster import Roster
from gm.language.reading.vocabulary.tokens import LINKS, PEOPLE, Tag, Token, count, fits
from gm.language.words import Word

MAX_TWO_WAY_NAMES = 4


def tag(words: Sequence[Word], lexicon: Lexicon, roster: Roster) -> list[Token]:
    texts = [word.text for word in words]
    shouted = all(word.raw == word.raw.upper() for word in words)
    tokens: list[Token] = []
    at = 0
    while at < len(words):
        word = words[at]
        token = lexicon.read(words, texts, at)
        players, end = roster.find(words, at)
        pair, pair_end = roster.find_pair(texts, at)
        if pair and not players:
            tokens.append(Token(Tag.NAME, at, at, word.after_pause, players=pair[:1]))
            token = Token(Tag.NAME, at, pair_end, players=pair[1:])
        elif players and end >= token.end:
            kind = Tag.NAME if len(players) == 1 else Tag.SOMEBODY
            token = Token(
                kind, at, end, word.after_pause, players=players, otherwise=token if end == token.end else None
            )
        elif word.text in lexicon.titles and token.end == at + 1 and _name_follows(words, at, roster):
            token = replace(token, tag=Tag.GLUE)
        elif token.tag is Tag.UNKNOWN and (lexicon.is_name(word) or (at and not shouted and _is_proper(word))):
            token = replace(token, tag=Tag.SOMEBODY)
        tokens.append(token)
        at = token.end
    return _strangers(_everyday_words(tokens))


def readings(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """The tokens as they are, and then in each way of taking a player called Otto or Sei for a value."""
    options = [[token] for token in tokens]
    two_way = [at for at, token in enumerate(tokens) if token.otherwise and token.otherwise.tag is Tag.VALUE]
    for at in two_way[:MAX_TWO_WAY_NAMES]:
        options[at].append(tokens[at].otherwise or tokens[at])
    return product(*options)


def _name_follows(words: Sequence[Word], at: int, roster: Roster) -> bool:
    return bool(roster.find(words, at + 1)[0]) and not words[at + 1].after_pause


def _is_proper(word: Word) -> bool:
    return word.raw.istitle() and not word.after_pause


def _everyday_words(tokens: list[Token]) -> list[Token]:
    """A name that is also a filler is the filler when a pair is named without it, and it stands apart from them."""
    named = count(tokens, Tag.NAME)
    if named % 2 == 0 or named < 3:
        return tokens
    for index, word in enumerate(token.otherwise for token in tokens):
        if not word or word.tag not in (Tag.FILLER, Tag.GLUE, Tag.PREPOSITION):
            continue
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
