import pytest
from hypothesis import settings

from engine.words.catalogues import use_language
from frontends.services import languages

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DEALHOUSE_HOME", str(folder))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("DEALHOUSE_BIND", "127.0.0.1")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(languages, "_flag", None)
    use_language("en")
    return folder
