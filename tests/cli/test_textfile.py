import codecs
import random

import pytest

from gm.problem import Problem
from gm.textfile import read_text

PIECES = ["Niccolò", "è", "È…", "«sì»", "CAFFÈ", "l’inchino", "“papà”", "5€", "\n", "- ", "blu:", "{{", "più", "perché"]


def read(tmp_path, raw):
    (tmp_path / "file.txt").write_bytes(raw)
    return read_text(tmp_path / "file.txt")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_any_italian_text_comes_back(tmp_path, encoding):
    chance = random.Random(1)
    for _ in range(60):
        text = "a " + " ".join(chance.choices(PIECES, k=chance.randint(1, 12))) + " così"
        assert read(tmp_path, text.encode(encoding)) == text


@pytest.mark.parametrize("raw", [b"Niccol\xf2 \x81", b"PK\x03\x04\0\0"])
def test_what_fits_no_encoding_is_refused_by_name(tmp_path, raw):
    with pytest.raises(Problem, match="not_text"):
        read(tmp_path, raw)


@pytest.mark.parametrize(
    ("raw", "text"),
    [
        (b"", ""),
        (codecs.BOM_UTF8 + b"Niccol\xf2", "Niccolò"),
        (codecs.BOM_UTF16_BE + "Niccolò".encode("utf-16-be"), "Niccolò"),
    ],
)
def test_odd_files_load(tmp_path, raw, text):
    assert read(tmp_path, raw) == text
