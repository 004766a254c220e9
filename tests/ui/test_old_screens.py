"""The compatibility linter in compat/, which `npm install` there sets up."""

import subprocess
from pathlib import Path

import pytest

from gm.ui.web.page import STATIC

LINTER = Path(__file__).parent / "compat"
TOO_NEW = {
    "a.js": "a?.b;",
    "b.js": "a ?? b;",
    "c.js": "list.at(-1);",
    "d.js": "node.replaceChildren();",
    "e.js": "new ResizeObserver(draw);",
    "f.js": "Object.fromEntries(pairs);",
    "g.js": "/(?<=a)b/;",
    "h.js": "navigator.share;",
    "a.css": "p { display: flex; gap: 1em; }",
    "b.css": "p { inset: 0; }",
    "c.css": "p { width: min(1em, 2vw); }",
    "d.css": "p { height: 100dvh; }",
    "e.css": "p { overflow-wrap: anywhere; }",
    "f.css": "p:has(b) { color: red; }",
    "g.css": "p { color: color-mix(in srgb, red, blue); }",
    "h.css": "@media (width > 1px) { p { color: red; } }",
}

pytestmark = pytest.mark.skipif(not (LINTER / "node_modules").exists(), reason="needs `npm install` in tests/ui/compat")


def lint(folder):
    done = subprocess.run(["node", LINTER / "lint.js", folder], capture_output=True, text=True)
    assert (done.stderr, done.returncode) == ("", bool(done.stdout))
    return done.stdout.splitlines()


def test_the_page_uses_nothing_that_chromium_69_or_ios_13_lacks():
    assert lint(STATIC) == []


def test_the_linter_finds_what_is_too_new(tmp_path):
    for name, source in TOO_NEW.items():
        (tmp_path / name).write_text(source)
    assert {fault.partition(":")[0] for fault in lint(tmp_path)} == set(TOO_NEW)
