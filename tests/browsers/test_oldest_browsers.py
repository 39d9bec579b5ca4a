"""The lint refuses what the oldest browsers lack, and nothing that they have."""

import os
import subprocess

import pytest

from tests.support.environments import PROJECT

pytestmark = pytest.mark.slow


def complaints(path, text, *command):
    path.write_text(text, encoding="utf-8")
    env = os.environ | {"BROWSERSLIST_CONFIG": str(PROJECT / "package.json")}
    done = subprocess.run([*command, path], cwd=PROJECT, env=env, capture_output=True, text=True)
    assert done.returncode != 0
    return done.stdout + done.stderr


def test_new_parts_of_the_dom_are_refused(tmp_path):
    script = """structuredClone(1); AbortSignal.timeout(1); /(?<=a)b/.test("");
        document.querySelector("form")?.requestSubmit(); document.body.replaceChildren();"""
    said = complaints(tmp_path / "new.js", script, "node", "tests/browsers/check-features.mjs")
    assert [line.split()[1] for line in said.splitlines()] == [
        "structuredClone",
        "AbortSignal.timeout",
        "lookbehind",
        "HTMLFormElement.requestSubmit",
    ]


def test_new_css_is_refused(tmp_path):
    style = "p:has(b) { aspect-ratio: 1; min-width: 0; }"
    command = "node_modules/.bin/stylelint", "--config", "stylelint.config.mjs"
    said = complaints(tmp_path / "new.css", style, *command)
    assert ":has" in said and "aspect-ratio" in said and "min-width" not in said
