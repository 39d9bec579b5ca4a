"""Lists of prizes as people save them: each is read rightly, or refused with the cause."""

import pytest
from openpyxl import Workbook

from engine.errors import BadFile
from engine.store.files import decode_text
from engine.store.sheets.prizes import read_prizes, read_real_prizes
from tests.support.games import edition, run

PRIZES = [("Pen", 2), ("Pen", 2), ("Hat", 15), ("Car", 1000)]


@pytest.fixture
def new(tmp_path):
    """Gives what was said, and the names, values and currency if an edition was written."""

    def new(sheet, *flags):
        source, out = tmp_path / "prizes.csv", tmp_path / "party.toml"
        if isinstance(sheet, Workbook):
            sheet.save(source := source.with_suffix(".xlsx"))
        else:
            source.write_text(sheet.replace("/", "\n"), encoding="utf-8")
        result = run("new", out, "--prizes", source, *flags)
        assert out.exists() == (result.exit_code == 0)
        if not out.exists():
            return result.output, None, None
        rules = edition(out)
        prizes = [(rules.label(place), cents / 100) for place, cents in enumerate(rules.prizes)]
        return result.output, prizes, rules.currency

    return new


def workbook(*rows):
    book = Workbook()
    for row in rows or [("label", "value"), *PRIZES]:
        book.active.append(row)
    return book


@pytest.mark.parametrize(
    ("sheet", "currency", "said"),
    [
        ("Prize,Points,How many/Pen,2,2/Hat,15,1/Car,1000,", "points", 'C ("How many")'),
        ("Reward,Value,Qty/Pen,2,2/Hat,15,1/Car,1000,1", "$", "4 prizes, worth $1,019"),
        ("Nr;Gewinn;value/1;Pen;2/2;Pen;2/3;Hat;15/4;Car;1000", "$", 'Left out: column A ("Nr")'),
        (
            "Preis;Wert (€);Anzahl/Pen;2,-;2/Hat;15,00;1/Car;1.000;1/Summe;1019;4",
            "€",
            "Row 5 is left",
        ),
        ("Prijs;Waarde/Pen;2 Euro/Pen;2/Hat;15/Car;1000/;1019", "€", "as it is a total"),
        ("Prizes, spring fair/Name,Prize/Pen,£2/Pen,2/Hat,15/Car,1k", "£", "taken for a title"),
        ("Cosa,Precio/Pen,2/Pen,2/Hat,15/Car,1000", "$", 'column B ("Precio")'),
        ("Item,Qty,Price,Total price/Pen,2,2,4/Hat,1,15,15/Car,1,1000,1000", "$", "Left out"),
        ("label;value/Pen;CHF 2/Pen;CHF 2.–/Hat;CHF 15/Car;CHF 1'000", "CHF", "4 prizes"),
        ("label,value/Pen,2 kr/Pen,2 kr./Hat,15 kr/Car,1000 kr", "kr", "4 prizes"),
        ("Pen,R$ 2/Pen,R$ 2/Hat,R$ 15/Car,R$ 1000", "R$", "4 prizes"),
        ("Prize,Value (CHF)/Pen,2/Pen,2/Hat,15/Car,1000", "CHF", "4 prizes"),
        ("Pen\t2/Pen\t2/Hat\t15/Car\t1,000", "$", "Values are from column B."),
        ('label,value,notes/Pen,2/Pen,2,/Hat,15,red/Car,"1,000"', "$", '("notes")'),
    ],
)
def test_it_is_read_and_says_how(new, sheet, currency, said):
    output, *read = new(sheet)
    assert read == [PRIZES, currency] and said in output


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("label,value/Pen,2/Hat,15/Car,£1,000", 'row 4: "£1,000" is split in two'),
        ("label,value/Pen,2,50/Hat,15/Car,100", 'row 2: "2,50" is split in two'),
        ("label,value,quantity/Pen,2,2/Hat,15,1/Car,£1,000", "row 4"),
        ("label,value,notes/Pen,2/Hat,15/Car,£1,500", "row 4"),
        ("value,label/2,Pen/15,Hat/50,Dinner, for two", 'row 4: "for two" is beyond'),
        ("Pen,2/Hat,15/Car,1,000", "row 3"),
        ("Prize,Number/Pen,2/Hat,1/Car,1", 'call it "Quantity"'),
        ("Pen/Hat/£20/Car", 'the amount "£20" among names'),
        ("2 pens/3 hats/Dinner for 2", "a number in every name"),
        ("label;value/Pen;2 tokens/Hat;15 tokens/Car;100 tokens", "name it as the currency"),
        ("label;value/Pen;CHF 2/Hat;15 kr/Car;CHF 100", "row 3"),
        ('label,value/"Pen,2/Hat,15/Car,100', "row 2: a quote"),
        ('label,value/"Pen,2/Hat,15/Pizza 12",100', "row 2: a quote"),
        ("Prize,Left/Pen,2/Hat,1/Car,1", "--value"),
        ("label;value/Pen;£15.50/Hat;£100/Car;£27.000", 'row 4: "£27.000" could mean'),
        ("label,cost,worth/Pen,1,2/Hat,10,15/Car,900,1000", '"cost" and "worth"'),
    ],
)
def test_a_doubtful_one_is_refused(new, sheet, cause):
    output, prizes, _ = new(sheet)
    assert prizes is None and "prizes.csv" in output and cause in output


def test_a_long_list_is_refused_unless_most_of_it_is_out_of_stock(new):
    sheet = "label,value,quantity/Pen,2,2/Hat,15,1/Car,1000,1"
    assert "more than the limit of 500 rows" in new(sheet + "/Mug,3,1" * 500)[0]
    assert new(sheet + "/Mug,3,0" * 500)[1] == PRIZES


def test_columns_can_be_named(new):
    sheet = "Who,What,Paid,Sells for,Left/Al,Pen,1,2,2/Bo,Hat,9,15,1/Cy,Car,700,1000,1"
    assert "no column called" in new(sheet, "--value", "nope")[0]
    assert new(sheet, "--label", "what", "--value", "Sells for", "--quantity", "E")[1] == PRIZES


@pytest.mark.parametrize(
    ("sheet", "is_doubted"),
    [
        ("Item,Cost,Number/Pen,2,2/Hat,15,1/Car,1000,1/Total,1019,4", True),
        ("Item,Cost,Qty/Pen,2,2/Hat,15,1/Car,1000,1/Total,1019,4", False),
        ("Item,Cost,Qty/Pen,2,2/Hat,15,1/Car,1000,1/Total,,4", False),
        ("Item,Cost/Pen,2/Cap,3/Subtotal,5/Hat,15/Car,100/Subtotal,115", False),
        ("Item,Cost/Total,117/Pen,2/Hat,15/Car,100", False),
    ],
)
def test_a_total_that_does_not_add_up_gets_a_warning(new, sheet, is_doubted):
    output, prizes, _ = new(sheet)
    assert prizes and ("is not the sum of the prizes" in output) == is_doubted


def test_a_prize_that_equals_the_rest_is_kept_with_a_warning(new):
    output, prizes, _ = new("label,value/Pen,5/Hat,15/Jackpot,20")
    assert prizes[-1] == ("Jackpot", 20) and "row 4: this prize is worth as much" in output


@pytest.mark.parametrize("form", ['#,##0.00 "€"', "[$€-407] #,##0", "#,##0\\ [$EUR]"])
def test_a_workbook_gives_its_currency_and_its_visible_sheet(new, form):
    book = workbook()
    for cell in book.active["B"]:
        cell.number_format = form
    book.active["A600000"].number_format = form
    hidden = book.create_sheet("Last year", 0)
    hidden.sheet_state, book.active = "hidden", 1
    for row in (("label", "value"), ("A", 1), ("B", 3), ("C", 9)):
        hidden.append(row)
    output, *read = new(book)
    assert read == [PRIZES, "€"] and 'hidden sheet "Last year"' in output


@pytest.mark.parametrize(
    ("form", "currency"),
    [
        ("[$CHF-807]\\ #,##0.00", "CHF"),
        ("[$R$-416]\\ #,##0.00", "R$"),
        ('#,##0\\ "kr"', "kr"),
        ("0.00\\ _€", None),
        ("[$-409]0.00", None),
    ],
)
def test_the_currency_is_the_one_that_the_cells_show(tmp_path, form, currency):
    book = workbook()
    for cell in book.active["B"]:
        cell.number_format = form
    book.save(path := tmp_path / "prizes.xlsx")
    assert read_prizes(path).currency == currency


def test_hidden_prizes_are_left_out_and_named(new):
    book = workbook(("label", "value"), ("Boat", 500), *PRIZES)
    book.active.row_dimensions[2].hidden = True
    output, prizes, _ = new(book)
    assert prizes == PRIZES and 'Row 2 of the sheet "Sheet" is hidden' in output


def test_a_name_is_read_as_it_is_shown(new):
    book = workbook(("label", "value"), (0.25, 2), ("Hat_x000D_\nand scarf", 15), ("Car", 1000))
    book.active["A2"].number_format = '0% "off"'
    assert new(book)[1] == [("25% off", 2), ("Hat and scarf", 15), ("Car", 1000)]


def test_a_value_that_became_a_date_is_refused(new):
    book = workbook()
    book.active["B3"].number_format = "d-mmm"
    output, prizes, _ = new(book)
    assert prizes is None and "row 3: expected an amount" in output


def test_a_workbooks_numbers_are_never_read_as_text(new):
    output, prizes, _ = new(workbook(("label", "value"), ("A", "2,50"), ("B", 12.375), ("C", 5)))
    assert prizes is None and 'row 3: "12.375" is not a whole number of cents' in output


def test_a_formula_with_no_result_matters_only_where_it_is_read(new):
    assert "row 3: the formula" in new(workbook(("label", "value"), ("A", 1), ("B", "=B2*2")))[0]
    assert new(workbook(("label", "value"), *PRIZES, ("Total", "=SUM(B2:B5)")))[1] == PRIZES


@pytest.mark.parametrize("text", ["Zoë", "a€5", "Crêpe;½\nÃ,2", "Tür,5\n" * 2000 + "Œuf", "“hi”"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_short_files_are_decoded_as_they_were_written(text, encoding):
    assert decode_text("x", f"1 {text}".encode(encoding)) == f"1 {text}"


@pytest.mark.parametrize(
    ("sheet", "names"),
    [
        ("Pen/Wine, red/Dinner for 2", ["Pen", "Wine, red", "Dinner for 2"]),
        ("Prize,How many/Pen,2/Hat,1/Car,1", ["Pen", "Pen", "Hat", "Car"]),
        ("Place,Prize/1,Car/2,Hat/3,Pen", ["Pen", "Hat", "Car"]),
    ],
)
def test_names_alone_make_an_edition_from_the_worst_to_the_best(new, sheet, names):
    output, prizes, _ = new(sheet)
    assert [name for name, _value in prizes] == names
    assert f'"Pen" is the worst, and "{names[-1]}" is the best' in output


def test_amounts_in_a_unit_that_is_named_are_not_names(new):
    _, prizes, currency = new("5 tokens/10 tokens/50 tokens", "--currency", "tokens")
    assert [value for _name, value in prizes] == [5, 10, 50] and currency == "tokens"


def real_prizes(folder, sheet):
    (path := folder / "prizes.csv").write_text(sheet.replace("/", "\n"), encoding="utf-8")
    return read_real_prizes(path)


@pytest.mark.parametrize(
    ("sheet", "names"),
    [
        ("Dinner for 2/Wine, red/Pen", "Dinner for 2/Wine, red/Pen"),
        ('Prize/"Wine, red"/"Wine, white"', "Wine, red/Wine, white"),
        ("Gift card/Box of chocolates/Pen", "Gift card/Box of chocolates/Pen"),
        ("Box of chocolates/Gift/Pen", "Box of chocolates/Gift/Pen"),
        ("Gift, wrapped/Mug/Pen", "Gift, wrapped/Mug/Pen"),
        ("Cash/Mug/Pen", "Cash/Mug/Pen"),
        ("Office party prizes/1. Bike/2. Mug/3) 2 pens", "Bike/Mug/2 pens"),
        ("Spring fair/Prize/Bike/Mug", "Bike/Mug"),
        ("•\tBike/•\tMug", "Bike/Mug"),
        ("```text/Bike/---/Mug/```", "Bike/Mug"),
        ("Bike,,/Mug,,/,,", "Bike/Mug"),
        ("£1,000 voucher/Wine, 2019/£20/Mug/Pen", "£1,000 voucher/Wine, 2019/£20/Mug/Pen"),
        ("Gewinn;Anzahl/Rad;1/Wein, rot;2/Stift;0/Summe;3", "Rad/Wein, rot/Wein, rot"),
        ("Name,Prize,Value/Al,Bike,/Bo,Mug,", "Bike/Mug"),
        ("Prize,Place/Mug,2/Pen,3/Bike,1", "Bike/Mug/Pen"),
        ("Prize,Value,Qty/Pen,2,2/Bike,120,1/Mug,8,1/Cap,8,1", "Bike/Mug/Cap/Pen/Pen"),
        ("Pen, 2/Bike, 120/Mug, 8", "Bike/Mug/Pen"),
        ("£5/£50/£20", "£50/£20/£5"),
        ("Prize,Value/Pen,€2/,€50", "€50/Pen"),
    ],
)
def test_real_prizes_come_from_the_best_to_the_worst(tmp_path, sheet, names):
    assert real_prizes(tmp_path, sheet)[0] == names.split("/")


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("", "has no prizes"),
        ("Bike, Mug, Pen", "row 1: this may be several prizes"),
        ("1,Bike/2,Mug/3,Cap/4,Pen", "values, quantities or places"),
        ("Bike,1/Mug,4/Pen,6", "values, quantities or places"),
        ("Prize,Qty/Bike,1/Mug,some/Pen,2", "row 3: expected a number"),
        ("Prize,Qty/Bike,1/,2", "row 3: this prize has no name"),
        ("Prize,Qty/Mug,99/Pen,99/Cap,53", "limit of 250 prizes"),
        ("Bike/" + "long " * 20, "row 2"),
    ],
)
def test_doubtful_real_prizes_are_refused(tmp_path, sheet, cause):
    with pytest.raises(BadFile, match=cause):
        real_prizes(tmp_path, sheet)


def test_what_is_assumed_about_real_prizes_is_said(tmp_path):
    assert real_prizes(tmp_path, "Our prizes/Bike/3 x Wine")[1] == [
        'Row 1, "Our prizes", is taken for a title.',
        'Row 3, "3 x Wine", is taken for one prize. For several, add a column "Quantity".',
    ]
