"""The editor never harms a file."""

import os

import attrs
import pytest
from hypothesis import assume
from hypothesis import strategies as st

from engine.errors import BadFile, BadRequest
from engine.store.rules.edition_draft import EditionDraft
from tests.support.environments import PROJECT, not_on_windows
from tests.support.games import edition, write_toml
from tests.support.sizes import given_sized

SHIPPED = [
    *(PROJECT / "engine" / "games" / "briefcases" / "editions").glob("*.toml"),
    *(PROJECT / "docs" / "examples").glob("[cfv]*.toml"),
]


@st.composite
def edition_files(draw):
    """In each way that people write one."""

    def key(name):
        return draw(st.sampled_from([name, name.capitalize(), name.upper()]))

    def numbers(values):
        form = draw(st.sampled_from(["{}", '"{}"']))
        return f"[{', '.join(map(form.format, values))}]"

    rounds = draw(st.lists(st.integers(1, 3), min_size=2, max_size=4))
    values = [10 * place + 10 for place in range(sum(rounds) + 2)]
    style = draw(st.sampled_from(["numbers", "signs", "names", "things", "tables"]))
    lines, tables = ["# keep this"], []
    if style == "tables":
        for value in values:
            tables += ["[[prizes]]", f'{key("label")} = "Thing {value}"', f"value = {value}"]
    else:
        entries = {
            "numbers": values,
            "signs": [f'"£{values[0]}"', *values[1:]],
            "names": [f'"Thing {chr(65 + place)}"' for place in range(len(values))],
            "things": [
                f'{{ label = "A = {n}", {key("value")} = {n}, {key("once")} = true }}'
                for n in values
            ],
        }[style]
        between = draw(st.sampled_from([", ", ",\n  "]))
        lines.append(f"{key('prizes')} = [{between.join(map(str, entries))}]  # and this")
    lines += draw(
        st.lists(st.sampled_from(['Name = "Fair"', "swap = false", 'language = "DE"']), unique=True)
    )
    if draw(st.booleans()):
        lines.append(f"{key('rounds')} = {numbers(rounds)}")
        percent = (
            f"{key('percent')} = {numbers(draw(st.permutations([33, 41, 78, 97]))[: len(rounds)])}"
        )
        banker = draw(
            st.sampled_from(
                [f"[Banker]\n{percent}", f"banker = {{ {percent} }}", f"banker.{percent}", ""]
            )
        )
        lines.append(banker)
    newline, mark = draw(st.sampled_from(["\n", "\r\n"])), draw(st.sampled_from(["", "\ufeff"]))
    return (mark + "\n".join([*lines, *tables, ""]).replace("\n", newline)).encode()


ANY_FILE = st.one_of(edition_files(), st.sampled_from(SHIPPED).map(lambda path: path.read_bytes()))


def opened(folder, data):
    (path := folder / "game.toml").write_bytes(data)
    return EditionDraft(path), edition(path)


def spare_prize(rules):
    return "Zebra" if rules.ranked else "Zebra = 7"


@given_sized(ANY_FILE, quick=20)
def test_edits_that_cancel_out_leave_the_file_as_it_was(tmp_path, data):
    draft, before = opened(tmp_path, data)
    for key in ("once", "show_values"):
        for _twice in range(2):
            draft.set(key, not draft.get(key))
    for key in ("name", "currency", "language"):
        draft.set(key, draft.get(key))
    for place, text in enumerate(draft.prizes):
        draft.change_prize(place, text)
    draft.add_prizes(spare_prize(before))
    assert draft.is_changed
    draft.change_prize(before.cases, "")
    assert not draft.is_changed and draft.save().read_bytes() == data


@given_sized(ANY_FILE, quick=20)
def test_a_new_name_changes_only_the_name(tmp_path, data):
    draft, before = opened(tmp_path, data)
    draft.set("name", "Another")
    saved = draft.save().read_bytes()
    assert edition(draft.path) == attrs.evolve(before, name="Another") and not draft.is_changed
    lost = set(data.splitlines(keepends=True)) - set(saved.splitlines(keepends=True))
    assert all(line.lower().startswith(b"name") for line in lost)


@given_sized(ANY_FILE, quick=20)
def test_one_prize_in_place_of_another_changes_only_the_prizes(tmp_path, data):
    draft, before = opened(tmp_path, data)
    assume(before.banker.kind != "classic")  # he plays only his own board
    draft.add_prizes(spare_prize(before))
    draft.change_prize(0, "")
    after = edition(draft.save())
    board = {key: getattr(before, key) for key in ("prizes", "labels", "once")}
    assert attrs.evolve(after, **board) == before and "Zebra" in after.labels
    assert before.ranked or sorted(after.prizes) == sorted([7_00, *before.prizes[1:]])


@given_sized(ANY_FILE, st.integers(0, 2), st.sampled_from([-1, 1, 5]), quick=20)
def test_the_rounds_and_the_banker_always_fit_the_prizes(tmp_path, data, level, more):
    draft, before = opened(tmp_path, data)
    if more < 0:
        draft.change_prize(0, "")
    else:
        draft.add_prizes("; ".join([spare_prize(before)] * more))
    if level or before.banker.kind == "classic":
        draft.generosity = level
    after = edition(draft.save())
    assert after.cases == before.cases + more and after.currency == before.currency
    last = (
        (75, 95, 100)[level]
        if level or before.banker.kind == "classic"
        else before.banker.percent[-1]
    )
    assert after.banker.percent[-1] == last


def test_an_extra_prize_goes_into_the_first_round_and_the_offers_stay(tmp_path):
    text = "prizes = [1, 2, 3, 4, 5]\nrounds = [2, 1]\n[banker]\npercent = [12, 88]\n"
    draft = EditionDraft(write_toml(tmp_path, text))
    draft.add_prizes("6")
    expected = text.replace("5]", "5, 6]").replace("[2, 1]", "[3, 1]")
    assert draft.has_other_rounds and draft.save().read_text() == expected


@not_on_windows("Wine 8 makes no symbolic links, and Windows does only for an administrator.")
def test_a_link_stays_a_link_and_the_file_keeps_its_permissions(tmp_path):
    real = write_toml(tmp_path, "prizes = [1, 2, 3]")
    real.chmod(0o640)
    mode = real.stat().st_mode
    os.symlink(real, link := tmp_path / "link.toml")
    draft = EditionDraft(link)
    draft.add_prizes("4")
    draft.save()
    assert link.is_symlink() and edition(real).cases == 4 and real.stat().st_mode == mode


def test_a_change_by_another_program_is_not_overwritten_unasked(tmp_path):
    draft = EditionDraft(path := write_toml(tmp_path, "prizes = [1, 2, 3]"))
    draft.add_prizes("4")
    path.write_text("prizes = [7, 8, 9]")
    with pytest.raises(BadFile, match="changed by another program"):
        draft.save()
    assert edition(path).prizes == (7_00, 8_00, 9_00) and edition(draft.save()).cases == 4


def test_an_amount_with_a_decimal_comma_is_not_taken_for_a_name(tmp_path):
    draft = EditionDraft(write_toml(tmp_path, 'prizes = [0.5, 1000, "2.500,50"]'))
    draft.add_prizes("7")
    assert draft.edition().prizes == (50, 7_00, 1000_00, 2500_50)


def test_prizes_that_are_refused_change_nothing():
    draft = EditionDraft()
    with pytest.raises(BadRequest):
        draft.add_prizes("€5; Pen = lots")
    assert not draft.is_changed
