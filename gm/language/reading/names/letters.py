"""Reads a name that is spelt out: "enne i vu e esse", "N come Napoli, I, V, E, S"."""

from gm.language.reading.sentence import Sentence

MIN_LETTERS = 3


def spelt_out(sentence: Sentence) -> tuple[str, range] | None:
    """The longest run of letters, as a name, and where it stands."""
    runs = (letters_from(sentence, at) for at in range(len(sentence.words)))
    letters, span = max(runs, key=lambda run: len(run[0]))
    return (letters.capitalize(), span) if len(letters) >= MIN_LETTERS else None


def letters_from(sentence: Sentence, start: int) -> tuple[str, range]:
    lexicon, texts = sentence.situation.lexicon, sentence.texts
    letters, at = "", start
    while at < len(texts):
        if sentence.words[at].accented and not letters:
            break  # "it is", before the name
        letter, end = _letter(sentence, at)
        if not letter and sentence.opens_with("doubled", at):
            letter, end = _letter(sentence, at + 1)
            letter *= 2
        if not letter:
            break
        example = lexicon.lists["as_in"].longest(texts, end)
        if end < example < len(texts) and texts[example].startswith(letter[0]) and len(texts[example]) > MIN_LETTERS:
            end = example + 1
        letters, at = letters + letter, end
    return letters, range(start, at)


def _letter(sentence: Sentence, at: int) -> tuple[str, int]:
    """By itself or by its name, which may have two words."""
    for end in (at + 2, at + 1):
        if (
            end <= len(sentence.texts)
            and (name := " ".join(sentence.texts[at:end])) in sentence.situation.lexicon.letters
        ):
            return sentence.situation.lexicon.letters[name], end
    return "", at


def with_letter(name: str, letter: str, sentence: Sentence) -> str:
    """ "Catia with a K": the letter goes where it leaves the sound as it is, or else it opens the name."""
    if letter in name.lower():
        return name
    sound = sentence.situation.known.phonetics.of_text
    replaced = [name[:at] + letter + name[at + 1 :] for at in range(len(name))]
    spellings = (spelling for spelling in (*replaced, name + letter) if sound(spelling) == sound(name))
    return next(spellings, replaced[0]).capitalize()
