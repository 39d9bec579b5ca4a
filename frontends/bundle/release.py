"""The steps of a release, to run at the top of a clone as `python -m frontends.bundle.release`."""

import hashlib
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

import click
from PIL import Image

from frontends.bundle.archives import PROGRAM_ZIP, unpack

DIST = Path("dist")
_QUIZ = "Question,A,B,Answer,Picture\nWhat is $\\frac{6}{2}$?,four,three,three,teal.webp\n"


@click.group()
def main() -> None:
    """Build and try what goes into a release."""


@main.command()
@click.option("--tag", default="", help="Fail unless this is v and the version.")
def packages(tag: str) -> None:
    """Build the wheel and the sdist. Install each afresh, and play a game."""
    version = project_version()
    _check(tag in ("", f"v{version}"), f"The tag is {tag}, but the version is {version}.")
    _run(sys.executable, "-m", "uv", "build", "--quiet", "--no-create-gitignore", "-o", DIST)
    sdist = DIST / f"dealhouse-{version}.tar.gz"
    with tarfile.open(sdist) as archive:
        strays = stray_files(archive.getnames(), _run("git", "ls-files", "-z"))
    _check(not strays, f"The sdist has files that git does not know: {', '.join(strays[:10])}")
    for package in DIST / f"dealhouse-{version}-py3-none-any.whl", sdist:
        with tempfile.TemporaryDirectory() as folder:
            _run(sys.executable, "-m", "venv", folder)
            programs = Path(folder, "Scripts" if sys.platform == "win32" else "bin")
            lock = "requirements.lock"
            _run(programs / "python", "-m", "pip", "install", "--quiet", "-c", lock, package)
            try_out(programs / "dealhouse")
        click.echo(f"{package} installs, and plays a game.")


@main.command()
@click.argument("zipped", default=PROGRAM_ZIP, type=click.Path(exists=True, path_type=Path))
def program(zipped: Path) -> None:
    """Unzip a built program, and play a game with it."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try_out(unpack(zipped, Path(folder)))
    click.echo(f"{zipped} plays a game.")


@main.command()
def checksums() -> None:
    """Write dist/SHA256SUMS, for `sha256sum --check`."""
    paths = [path for kind in ("whl", "tar.gz", "zip") for path in DIST.glob(f"*.{kind}")]
    _check(bool(paths), f"Nothing has been built in {DIST}.")
    lines = [
        f"{hashlib.sha256(one.read_bytes()).hexdigest()}  {one.name}\n" for one in sorted(paths)
    ]
    (DIST / "SHA256SUMS").write_bytes("".join(lines).encode())
    click.echo("".join(lines), nl=False)


def project_version() -> str:
    return str(tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]["version"])


def stray_files(in_sdist: Iterable[str], tracked: str) -> list[str]:
    """The files of an sdist that are not among those of `git ls-files -z`."""
    inside = {"/".join(PurePosixPath(name).parts[1:]) for name in in_sdist}
    return sorted(inside - {"PKG-INFO", *tracked.split("\0")})


def try_out(command: Path) -> None:
    """Plays a game through pipes and checks its log, and reads a quiz that has a picture."""

    def output(*args: str, typed: str = "") -> str:
        return _run(command, *args, typed=typed, home=home)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        _check(project_version() in output("--version"), "It has another version.")
        output("play", "classic", "--plain", "--seed", "1", typed="1\n2\ndeal\nreveal\n")
        logs = list(home.glob("games/*.jsonl"))
        _check(len(logs) == 1, "The game was not saved.")
        output("verify", str(logs[0]))
        (game,) = json.loads(output("history", "--json"))["games"]
        _check(game["winnings"] == 197_000, f"The saved game is not the one played: {game}")
        output("report", str(logs[0]), "--out", "game.html")
        _check("197,000" in (home / "game.html").read_text("utf-8"), "The report has no winnings.")
        Image.new("RGB", (300, 200), "teal").save(home / "teal.webp")
        (home / "quiz.csv").write_text(_QUIZ, encoding="utf-8")
        quiz = json.loads(output("questions", "quiz.csv", "--json"))
        _check(bool(quiz["questions"]) and not quiz["warnings"], f"The quiz was misread: {quiz}")


def _run(*command: str | Path, typed: str = "", home: Path | None = None) -> str:
    """Runs a command and returns its output. With a home, it runs there, and has no display."""
    env = dict(os.environ)
    if home:
        env |= {"DEALHOUSE_HOME": str(home), "LANGUAGE": "en", "SDL_VIDEODRIVER": "dummy"}
    # A pipe would stay open while anything that the command started lives, as Wine's desktop does.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        done = subprocess.run(
            command, input=typed.encode(), stdout=out, stderr=err, env=env, cwd=home, timeout=300
        )
        out.seek(0)
        err.seek(0)
        output, errors = (file.read().decode(errors="replace") for file in (out, err))
    _check(done.returncode == 0, f"This failed: {' '.join(map(str, command))}\n{errors}")
    return output


def _check(holds: bool, message: str) -> None:
    if not holds:
        raise click.ClickException(message)


if __name__ == "__main__":
    main()
