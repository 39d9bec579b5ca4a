"""These tests drive a program from outside: an installed one, or one that was built and zipped."""

import shlex
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from frontends.bundle.archives import unpack
from tests.support.environments import PROJECT
from tests.support.xvfb import virtual_display


def pytest_addoption(parser):
    parser.addoption("--program", help="the command that opens the window")
    parser.addoption("--zip", type=Path, help="a built program")


class Program:
    def __init__(self, command, display, folder):
        self.command, self.display, self.folder = command, display, folder
        self.is_windows = command[0] == "wine"

    def path(self, path):
        return "Z:" + str(path).replace("/", "\\") if self.is_windows else str(path)

    @contextmanager
    def started(self, *args, **env):
        """It is killed at the end."""
        with self._open([*self.command, *args], env) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextmanager
    def double_clicked(self, *args):
        """It then has no standard streams."""
        if self.is_windows:
            command = ["wine", "start", "/wait", self.command[1]]
        else:
            command = ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *self.command]
        with self._open([*command, *args], {}) as process:
            try:
                yield process
            finally:
                process.kill()

    def output(self, *args, **env):
        with self.started(*args, **env) as process:
            output, errors = process.communicate(timeout=120)
        assert process.returncode == 0, errors
        return output.decode()

    def _open(self, command, env):
        words = [self.path(one) if isinstance(one, Path) else str(one) for one in command]
        env = self.display.env | {"DEALHOUSE_HOME": self.path(self.folder)} | env
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(words, env=env, cwd=self.folder, **pipes)


@pytest.fixture(scope="session")
def command(request, tmp_path_factory):
    if not (zipped := request.config.getoption("--zip")):
        return shlex.split(request.config.getoption("--program"))
    folder = tmp_path_factory.mktemp("Zoë's programs")
    program = unpack(zipped, folder)
    if program.suffix != ".exe":
        return [str(program)]
    shutil.copy(PROJECT / "build/windows/python/ucrtbase.dll", program.parent)  # Windows has it
    return ["wine", program]


@pytest.fixture(scope="session")
def display():
    """One for all, as Wine stays on the display where it first started."""
    with virtual_display("2400x900") as one:
        yield one


@pytest.fixture
def program(request, command, display, tmp_path, monkeypatch):
    (folder := tmp_path / "Zoë de Boer").mkdir()
    monkeypatch.setenv("DEALHOUSE_HOME", str(folder))
    display.env |= {"LANGUAGE": "en", "SDL_AUDIODRIVER": "dummy"}
    if request.config.getoption("--zip"):
        display.env.pop("WINEPATH", None)  # there is no Python to find
    return Program(command, display, folder)
