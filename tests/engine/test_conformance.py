import attrs
import pytest

from engine.conformance import check_conformance
from engine.games.briefcases.commands import ChooseCase
from engine.games.briefcases.plugin import Briefcases
from engine.store.rules.setups import find_setup, presets
from tests.support.games import write_toml
from tests.support.sizes import sized


@pytest.mark.parametrize("setup", list(presets()), ids=lambda setup: setup.name)
@sized("games", quick=2, full=8)
def test_every_registered_game_conforms(setup, games):
    check_conformance(setup, games)


@pytest.mark.parametrize("cases", [3, 50])
@pytest.mark.parametrize("swap", ["true", "false"])
@sized("games", quick=1, full=6)
def test_editions_at_the_limits_conform(tmp_path, cases, swap, games):
    prizes = [n // 2 for n in range(cases)]
    setup = find_setup(write_toml(tmp_path, f"prizes = {prizes}\nswap = {swap}"))
    check_conformance(setup, games if cases > 3 else 6)


class HidesAMove(Briefcases):
    def legal_moves(self, view):
        return super().legal_moves(view)[: 2 if view.opened else None]


class Misspells(Briefcases):
    def spell(self, command):
        return "1" if isinstance(command, ChooseCase) else Briefcases.spell(command)


class Silent(Briefcases):
    def retell(self, view, event, unrecorded):
        return ""


class Leaks(Briefcases):
    def view(self, state):
        return attrs.evolve(state.view, winnings=state.layout)


@pytest.mark.parametrize(
    ("broken", "promise"),
    [
        (HidesAMove, "is refused"),
        (Misspells, "parses as"),
        (Silent, "has a sentence"),
        (Leaks, "leaves out the sealed"),
    ],
)
def test_the_suite_catches_a_broken_game(broken, promise):
    with pytest.raises(AssertionError, match=promise):
        check_conformance(attrs.evolve(find_setup("classic"), game=broken()))
