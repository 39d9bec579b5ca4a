"""The steps of a release that need nothing built."""

import hashlib
import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from frontends.bundle import release
from frontends.bundle.archives import pack, unpack
from frontends.bundle.licence_texts import folders_for
from frontends.bundle.licences import copy_licences, without_texts
from tests.support.environments import PROJECT, not_on_windows


def test_a_tag_that_is_not_the_version_is_refused(monkeypatch):
    monkeypatch.chdir(PROJECT)
    result = CliRunner().invoke(release.main, ["packages", "--tag", "v0.0.1"])
    assert result.exit_code == 1 and f"the version is {release.project_version()}" in result.output


def test_an_sdist_may_hold_only_what_git_knows():
    names = ["d-1/PKG-INFO", "d-1/engine/a.py", "d-1/node_modules/b.js"]
    assert release.stray_files(names, "engine/a.py\0README.md\0") == ["node_modules/b.js"]


def test_checksums_are_as_sha256sum_writes_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(release.main, ["checksums"]).exit_code == 1
    Path("dist").mkdir()
    Path("dist/a.zip").write_bytes(b"a")
    for _again in range(2):
        CliRunner().invoke(release.main, ["checksums"])
    line = f"{hashlib.sha256(b'a').hexdigest()}  a.zip\n"
    assert Path("dist/SHA256SUMS").read_bytes() == line.encode()


@not_on_windows("Its program has no links and no executable bit.")
@pytest.mark.skipif(not shutil.which("unzip"), reason="It needs unzip.")
def test_a_zip_keeps_the_links_and_the_executable_bit_of_an_app(tmp_path):
    contents = tmp_path / "Dealhouse/Dealhouse.app/Contents"
    (contents / "MacOS").mkdir(parents=True)
    (contents / "MacOS/Dealhouse").touch(0o755)
    (contents / "folder").symlink_to("MacOS")
    (contents / "file").symlink_to("MacOS/Dealhouse")
    pack(tmp_path / "Dealhouse", tmp_path / "app.zip")
    program = unpack(tmp_path / "app.zip", tmp_path / "out")
    links = [os.readlink(program.parent.parent / name) for name in ("folder", "file")]
    assert os.access(program, os.X_OK) and links == ["MacOS", "MacOS/Dealhouse"]


@pytest.mark.parametrize(
    ("library", "folder"),
    [
        ("libSDL2-2-1667c208.0.so.0.2800.4", "sdl2"),
        ("SDL2_image.dll", "sdl2_image"),
        ("libz.1.2.11.zlib-ng.dylib", "libzlib"),
        ("VCRUNTIME140_1.dll", "vc14_runtime"),
        ("Python", "Python"),
    ],
)
def test_a_library_is_known_by_its_name_on_each_system(library, folder):
    assert folders_for(library)[0] == folder


def test_a_library_with_no_licence_text_ends_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr("frontends.bundle.licences.distributions", list)
    needs = {"known": ["a"], "unknown": [], "not fetched": ["a", "b"], "empty": ["c"]}
    assert without_texts(needs, {"a": [tmp_path], "c": []}) == ["empty", "not fetched", "unknown"]
    with pytest.raises(SystemExit, match=r"no licence text for .*libnew\.so"):
        copy_licences([], ["libnew.so"], tmp_path)
