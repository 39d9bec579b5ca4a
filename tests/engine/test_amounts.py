import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.amounts.cents import MAX_AMOUNT, to_units
from engine.amounts.formatting import format_amount, format_short
from engine.amounts.parsing import parse_amount
from engine.errors import BadRequest
from engine.words.text import printable


@pytest.mark.parametrize(
    ("cents", "currency", "shown"),
    [
        (100_000_000, "$", "$1,000,000"),
        (1, "$", "$0.01"),
        (150, "£", "£1.50"),
        (0, "€", "€0"),
        (-250, "$", "-$2.50"),
        (2500, "points", "25 points"),
        (100, "points", "1 point"),
        (500, "R$", "R$5"),
        (500, "CHF", "CHF 5"),
    ],
)
def test_amounts_are_shown_with_cents_only_when_there_are_some(cents, currency, shown):
    assert format_amount(cents, currency) == shown


@pytest.mark.parametrize(
    ("cents", "shown"),
    [(75_000_000, "$750K"), (250_000_000, "$2.5M"), (1_250_000, "$12.5K"), (99_999_900, "$1M")],
)
def test_short_amounts(cents, shown):
    assert format_short(cents) == shown


def test_json_amounts_are_in_units():
    assert (to_units(1), to_units(100), to_units(5550)) == (0.01, 1, 55.5)


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("1000", 100_000),
        ("1,000", 100_000),
        ("£1,000", 100_000),
        ("50p", 50),
        ("0.01", 1),
        (".5", 50),
        ("0,50", 50),
        ("1.700 €", 170_000),
        ("1.234,56", 123_456),
        ("1,234.56", 123_456),
        ("1\u00a0000\u202f000", 100_000_000),
        ("1'000", 100_000),
        ("1,00,000", 10_000_000),
        (" $ 250K ", 25_000_000),
        ("2.5m", 250_000_000),
        ("€ 5,-", 500),
        ("100 EUR", 10_000),
        ("3 Euro", 300),
        ("EUR 3", 300),
        ("3,50 €", 350),
        ("₹1,00,000", 10_000_000),
        ("Rs. 500", 50_000),
        ("5,-", 500),
        ("1.700,– €", 170_000),
        ("5.-", 500),
        ("20 dollars", 2000),
        ("1e+05", 10_000_000),
        ("1.00E-02", 1),
    ],
)
def test_amounts_as_people_type_them(text, cents):
    assert parse_amount(text) == cents


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1.700", "could mean 1700 or 1.7"),
        ("-5", "zero or more"),
        ("5-", "expected an amount"),
        ("($5)", "zero or more"),
        ("0.005", "whole number of cents"),
        ("1,0,0", "expected an amount"),
        ("5 apples", "expected an amount"),
        ("", "expected an amount"),
        ("9" * 20, "over the limit"),
    ],
)
def test_a_doubtful_amount_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadRequest, match=cause):
        parse_amount(text)


@pytest.mark.parametrize("currency", ["€", "EUR", "Euro"])
@pytest.mark.parametrize("text", ["1.700 €", "€1.700", "1700 Euro", "1.700 euros", "EUR 1,700"])
def test_the_editions_own_currency_may_be_named_in_any_way(text, currency):
    assert parse_amount(text, currency) == 1700_00


@pytest.mark.parametrize(("text", "mark"), [("£27.000", "."), ("€27.000", "."), ("27,000", ",")])
def test_three_digits_after_the_decimal_mark_of_the_rest_are_refused(text, mark):
    with pytest.raises(BadRequest, match="could mean 27000 or 27:"):
        parse_amount(text, None, mark)
    assert parse_amount(text, None, "," if mark == "." else ".") == 27_000_00


def test_another_currency_is_refused():
    with pytest.raises(BadRequest, match=r"is in £, but the currency here is \$"):
        parse_amount("£5", "$")


@given(st.integers(0, MAX_AMOUNT), st.sampled_from(["$", "£", "€", "points", "R$", "CHF", "kr"]))
def test_what_is_shown_can_be_typed_back(cents, currency):
    assert parse_amount(format_amount(cents, currency), currency) == cents


@given(st.text("0123456789.,'_ -£€$pkm٣e", max_size=12))
def test_any_text_gives_cents_or_a_clear_error(text):
    try:
        assert 0 <= parse_amount(text) <= MAX_AMOUNT
    except BadRequest as error:
        assert text.strip() in str(error)


def test_control_codes_are_spelt_out():
    assert printable("é\x1b[2J\n\u202e") == "é\\x1b[2J\\n\\u202e"
