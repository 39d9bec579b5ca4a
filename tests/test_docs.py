"""The reference pages name all that is promised, and the links between pages lead somewhere."""

import re

import attrs
import pytest

import dealhouse
from tests.support.environments import PAGES, PROJECT

API, PLUGINS = (
    (PROJECT / "docs" / name).read_text(encoding="utf-8") for name in ("api.md", "plugins.md")
)


def public(kind):
    return {name for name in vars(kind) if not name.startswith("_")}


def test_every_public_name_is_in_the_reference():
    written = set(re.findall(r"\w+", " ".join(re.findall("`+([^`]+)`+", API + PLUGINS))))
    members = public(dealhouse.Session) | public(dealhouse.Game) | public(dealhouse.RuleTable)
    assert {*dealhouse.__all__, *members} - {"retell", "can_interrupt"} <= written  # ours alone


def test_results_have_just_the_fields_that_are_listed():
    game = dealhouse.play(seed=1)
    for answer in (1, 2, "deal"):
        game.move(answer)
    solved, review = dealhouse.solve(detail=True), dealhouse.review(game)
    exact = dealhouse.tournament(bots=["round:1..2"], exact=True)
    results = {
        "`solve`": solved,
        "its `detail`": solved.detail,
        "`advise`": dealhouse.advise("us", [5, 750]),
        "`review`": review,
        "each of its `decisions`": review.decisions[0],
        "`tournament`, for each bot": dealhouse.tournament(bots=["never"], games=2)[0],
        "with `exact`, for each bot": exact[0],
        "each of its `sweeps`": exact.sweeps[0],
        "`simulate_cards`, for each game and dealer": dealhouse.simulate_cards(plays=2)[0],
    }
    for row, result in results.items():
        (listed,) = re.findall(rf"^\| {row} \| (.*)", API, re.MULTILINE)
        assert set(re.findall(r"`(\w+)`", listed)) == set(attrs.asdict(result))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
