from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import answer, edition, new_table, refusing_answers


@given(st.sampled_from(["classic", "uk"]), st.randoms(), st.integers(1, 19))
def test_layouts_that_agree_on_the_opened_cases_look_the_same(game, rng, moves):
    answers = refusing_answers(game)[:moves]
    layout = list(range(edition(game).cases))
    rng.shuffle(layout)
    closed = [place for place in range(len(layout)) if place + 1 not in answers[1:]]
    other = list(layout)
    for place, source in zip(closed, closed[1:] + closed[:1], strict=True):
        other[place] = layout[source]

    one = answer(new_table(game, seed=1, layout=layout), *answers)
    two = answer(new_table(game, seed=2, layout=other), *answers)

    assert one.state != two.state
    assert one.view == two.view
    assert list(one.updates()) == list(two.updates())


def test_what_screens_are_given_holds_neither_the_seed_nor_the_salt():
    table = answer(new_table(seed=987654321), 1, 2)
    public = repr((table.header.public, table.view, list(table.updates())))
    assert "987654321" not in public and table.header.salt not in public and "layout" not in public
