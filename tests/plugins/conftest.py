import sys

import pytest

from engine.plugins import entry_points, games
from tests.support.caches import clear_caches
from tests.support.environments import PROJECT

CRAPS = (PROJECT / "docs/examples/craps/dealhouse_craps.py").read_text(encoding="utf-8")
ENVELOPE = (PROJECT / "tests/data/envelope.py").read_text(encoding="utf-8")


@pytest.fixture
def add_plugin(tmp_path, monkeypatch):
    """Installs a module, with one entry point that names it."""
    (site := tmp_path / "site").mkdir()
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def forget():
        clear_caches(entry_points, games)
        for path in site.glob("*.py"):
            sys.modules.pop(path.stem, None)

    def add_plugin(group, name, target, source):
        module = target.partition(":")[0]
        (site / f"{module}.py").write_text(source, encoding="utf-8")
        (info := site / f"{module}-1.dist-info").mkdir(exist_ok=True)
        (info / "METADATA").write_text(f"Name: {module}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[dealhouse.{group}]\n{name} = {target}\n")
        monkeypatch.syspath_prepend(site)  # which makes Python look at the folder again
        forget()

    yield add_plugin
    forget()


@pytest.fixture
def install(add_plugin):
    """Installs craps with one change to its source, or another game in its place."""

    def install(old="", new=""):
        assert old in CRAPS
        add_plugin("games", "craps", "my_craps:Craps", CRAPS.replace(old, new))

    return install


@pytest.fixture
def envelope(install):
    install(CRAPS, f"{ENVELOPE}\nCraps = Envelope")
