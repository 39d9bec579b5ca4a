import gc
import os
import sys
from itertools import count

import pytest
from hypothesis import settings

from engine.words.catalogues import use_language
from frontends.services import languages
from sims.parallel import runner

# Both are as the command has them.
gc.set_threshold(200_000)  # imports make much that lasts and little garbage
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # idle threads would spin on the other cores

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

_FOLDERS = count()


def pytest_collection_finish():
    """The modules and the tests last for the whole run, so the collector need not search them."""
    gc.freeze()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Pytest's own lists the folders of all earlier tests to choose a name."""
    return tmp_path_factory.mktemp(f"test{next(_FOLDERS)}", numbered=False)


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    """Only a power cut could tell. The real command, which many tests start, still waits."""
    monkeypatch.setattr(os, "fsync", os.fstat)
    if sys.platform == "darwin":
        import fcntl

        monkeypatch.setattr(fcntl, "F_FULLFSYNC", fcntl.F_GETFD)


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """Workers start only where a test asks for them, and not whenever the machine is busy."""
    monkeypatch.setattr(runner, "cores", lambda: 1)


@pytest.fixture
def system_fonts(monkeypatch):
    """Gives a function that makes these files the only fonts that the system has."""
    from frontends import fonts

    def forget():
        fonts.system_files.cache_clear()
        fonts.file_for.cache_clear()

    def install(*files):
        monkeypatch.setattr("pygame.font.get_fonts", lambda: files)
        monkeypatch.setattr("pygame.font.match_font", lambda file: file)
        forget()

    yield install
    forget()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DEALHOUSE_HOME", str(folder))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("DEALHOUSE_BIND", "127.0.0.1")
    monkeypatch.setenv("LANGUAGE", "en")
    languages.set_flag(None)
    use_language("en")
    return folder
