"""Each program's quiz file is read as it is."""

import pytest

from engine.errors import BadFile
from tests.support.games import run, run_json
from tests.support.quizzes import kahoot, saved, understood, workbook

PERU = ("Capital of Peru?", ["Quito", "Lima", "Bogota"], ["Lima"])
PRIMES = ("Which are prime?", ["2", "4", "3", "1"], ["2", "3"])


@pytest.mark.parametrize("several", ["1,3", "1, 3", 1.3])
def test_kahoot(tmp_path, several):
    book = kahoot(
        ["Capital of Peru?", "Quito", "Lima", "Bogota", None, 20, 2],
        ["Which are prime?", 2, 4, 3, 1, 30, several],
    )
    assert understood(tmp_path, book) == ([PERU, PRIMES], [])


def test_kahoots_answers_are_numbers_even_among_numbers(tmp_path):
    book = kahoot(["1+2?", 2, 3, 4, 5, 20, 2])
    assert understood(tmp_path, book) == ([("1+2?", ["2", "3", "4", "5"], ["3"])], [])


def test_blooket(tmp_path):
    text = (
        '"Blooket\nImport Template",,,,,,,,,\n'
        'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)",'
        '"Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)",,\n'
        "1,Capital of Peru?,Quito,Lima,Bogota,,20,2,,\n"
        '2,Which are prime?,2,4,3,1,20,"1,3",,\n'
        "3,6 x 7?,42,,,,20,,,typing\n"
    )
    unused = "".join(f"{number},,,,,,,,,\n" for number in range(4, 101))
    assert understood(tmp_path, text + unused) == ([PERU, PRIMES, ("6 x 7?", [], ["42"])], [])


def test_quizizz(tmp_path):
    options = [f"Option {number}" for number in range(1, 6)]
    last = ["Correct Answer", "Time in seconds", "Image Link", "Answer explanation"]
    book = workbook(
        ["Question Text", "Question Type", *options, *last],
        ["Text of the question\n\n(required)", "Question Type", *["Text for it"] * 5, "1 to 5"],
        [PERU[0], "Multiple Choice", *PERU[1], None, None, 2, 30],
        [PRIMES[0], "Checkbox", 2, 4, 3, 1, None, "1,3", 30, None, "They have two factors."],
        ["The sky is ___", "Fill-in-the-Blank", "blue", "azure"],
        ["Best pet?", "Poll", "Cat", "Dog"],
        ["Why?", "Open-Ended"],
        ["Draw a cat", "Draw"],
    )
    assert understood(tmp_path, book) == (
        [PERU, PRIMES, ("The sky is ___", [], ["blue", "azure"])],
        [
            'Row 6: "Best pet?" is left out, as it has no right answer.',
            'Row 7: "Why?" is left out, as it has no right answer.',
            'Row 8: "Draw a cat" is left out, as it has no right answer.',
        ],
    )


def test_gimkits_right_answer_is_not_always_first(tmp_path):
    text = (
        "Gimkit Spreadsheet Import Template,,,,\nQuestion,Correct Answer,Incorrect Answer 1,"
        "Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)\n"
    )
    rows = "".join(f"{n} + 2 - {n}?,2,3,4,\n" for n in range(20))
    questions, warnings = understood(tmp_path, text + rows)
    assert len(questions) == 20 and not warnings
    assert all(sorted(one[1]) == ["2", "3", "4"] and one[2] == ["2"] for one in questions)
    assert {choices.index("2") for _, choices, _ in questions} == {0, 1, 2}


def test_quizlets_quotes_and_commas_are_text(tmp_path):
    pairs = [("dog", "Hund, der"), ('"cat', "Katze"), ('12"', "Fuß"), ("answer: yes", "ja")]
    text = "".join(f"{term}\t{definition}\n" for term, definition in pairs)
    assert understood(tmp_path, text) == ([(term, [], [answer]) for term, answer in pairs], [])


def test_quizlets_terms_are_not_taken_for_headings(tmp_path):
    pairs = [("up", "down"), ("in", "out"), ("on", "off"), ("hot", "cold"), ("front", "back")]
    text = "".join(f"{term}\t{opposite}\n" for term, opposite in pairs)
    assert understood(tmp_path, text) == ([(term, [], [answer]) for term, answer in pairs], [])


@pytest.mark.parametrize(
    "text",
    [
        "Capital of Peru? / A. Quito / B. Lima / C. Bogota / ANSWER: B",
        "Capital of / Peru? / A) Quito / B) Lima / C) Bogota / ANSWER: B / Explanation: It is.",
        "Capital of Peru? /  / (a) Quito / (b) Lima / (c) Bogota /  / Answer: b) Lima",
        "Capital of Peru? / A.\tQuito / B.\tLima / C.\tBogota / ANSWER:\tB",
        "Capital of Peru? / A. Quito B. Lima C. Bogota / ANSWER: B",
    ],
)
def test_aiken(tmp_path, text):
    assert understood(tmp_path, f"{text}\n{text}\n\n{text}") == ([PERU] * 3, [])


def test_an_aiken_question_with_no_answer_does_not_take_the_next_ones(tmp_path):
    text = "Why? / A. So / B. No / Capital of Peru? / A. Quito / B. Lima / C. Bogota / ANSWER: B"
    left_out = 'Line 1: "Why?" is left out, as it has no right answer.'
    assert understood(tmp_path, text) == ([PERU], [left_out])


@pytest.mark.parametrize(
    "text",
    [
        "id,question_text,answer1,answer2,answer3,correct_answer,level / 7,{},{},{},{},2,1",
        "topic,question,option_A,option_B,option_C,correct_answer / Maps,{},{},{},{},B",
        "question,optionA,optionB,optionC,correctOption / {},{},{},{},optionB",
        "Question,Option One,Option Two,Option Three,Correct / {},{},{},{},2",
        "Question,First choice,Second choice,Third choice,Answer / {},{},{},{},2",
        "Question,1,2,3,Answer / {},{},{},{},2",
        "Question,Answer,Answer,Answer,Correct / {},{},{},{},Lima",
        "Question,Options,,,Correct / {},{},{},{},B",
        "Nr.;Frage;Antwort A;Antwort B;Antwort C;Richtige Antwort / 1;{};{};{};{};b",
        "Vraag;Keuze 1;Keuze 2;Keuze 3;Juiste antwoord / {};{};{};{};Lima",
        "question,options,answer / {},\"['{}', '{}', '{}']\",Lima",
        'question,options,answer / {},"{},{},{}",Lima',
        "question,options,answer / {},A) {} B) {} C) {},B",
    ],
)
def test_home_made_sheets(tmp_path, text):
    assert understood(tmp_path, text.format(PERU[0], *PERU[1])) == ([PERU], [])


@pytest.mark.parametrize("headings", ["Q,A", "Front,Back", "Term,Definition"])
def test_the_headings_of_cards(tmp_path, headings):
    assert understood(tmp_path, f"{headings} / dog,Hund") == ([("dog", [], ["Hund"])], [])


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Question,First,Second,Answer / Peru?,Quito,Lima,B", '"First" and "Second" are left out'),
        ("Question,Answer,Topic / One, two?,three", 'Row 2: "two?" may be the end of the question'),
        ("Question,A,B,Answer / Peru?,Quito,Lima,B / Why?,,,A", "Row 3: There are no choices"),
        ('Question,Type,A,B,Answer / ?,,x,y,2 / Sort,Reorder,x,y,"2,1"', "are to be sorted"),
        (f"Question,Answer / Peru?,Lima / {'x' * 501},y", "more than 500 characters"),
    ],
)
def test_what_may_be_misread_is_named(tmp_path, text, warning):
    (said,) = understood(tmp_path, text)[1]
    assert warning in said


@pytest.mark.parametrize(
    "text",
    [
        "Question,Answer 1,Correct,Answer 2,Correct / Peru?,Quito,0,Lima,1",
        "Question,Answer,Correct / Peru?,Quito,FALSE / Peru?,Lima,TRUE",
        "Question,Answer,Correct / Peru?,Quito, / ,Lima,x",
    ],
)
def test_a_tick_beside_each_choice_is_refused(tmp_path, text):
    with pytest.raises(BadFile, match='row 1: "Correct" marks each choice'):
        understood(tmp_path, text)


def report(*rows):
    book = workbook(["Played on", "1 May"], ["Hosted by", "Ms Reed"])
    book.active.title = "Overview"
    book.create_sheet("Final Scores").append(["Rank", "Player", "Correct Answers"])
    if rows:
        raw = book.create_sheet("RawReportData Data")
        answers = [f"Answer {number}" for number in range(1, 5)]
        about_players = ["Player", "Answer", "Correct / Incorrect", "Correct", "Incorrect"]
        raw.append(["Question Number", "Question", *answers, "Correct Answers", *about_players])
        for row in rows:
            for player in ("Ada", "Ben"):
                raw.append([*row, player, "Quito", "Incorrect", 0, 1])
    return book


def test_kahoots_report_gives_each_question_once(tmp_path):
    book = report(
        ["1 Quiz", "Capital of <b>Peru</b>?", *PERU[1], "-", "Lima"],
        ["2 Quiz", PRIMES[0], *PRIMES[1], "2, 3"],
        ["3 Quiz", "1+1?", 2, 3, None, None, 2],
        ["4 Quiz", "Ports?", "Oslo, Norway", "Bern", "Lima, Peru", "", "Oslo, Norway, Lima, Peru"],
        ["5 Poll", "Best pet?", "Cat", "Dog", "-", "-", "-"],
    )
    ports = ("Ports?", ["Oslo, Norway", "Bern", "Lima, Peru"], ["Oslo, Norway", "Lima, Peru"])
    assert understood(tmp_path, book) == (
        [PERU, PRIMES, ("1+1?", ["2", "3"], ["2"]), ports],
        ['Row 10: "Best pet?" is left out, as it has no right answer.'],
    )


def test_kahoots_report_needs_its_raw_sheet(tmp_path):
    with pytest.raises(BadFile, match="looks like a report from Kahoot"):
        understood(tmp_path, report())


@pytest.mark.parametrize(
    ("headings", "row"), [("Question,Answer\n", "Q?,a\n"), ("", "dog\tHund\n")]
)
def test_the_limit_of_questions(tmp_path, headings, row):
    assert len(understood(tmp_path, headings + row * 2000)[0]) == 2000
    with pytest.raises(BadFile, match="1 to 2000 questions"):
        understood(tmp_path, headings + row * 2001)


def test_the_command_shows_what_was_understood(tmp_path):
    path = saved(tmp_path, "Question,A,B,C,Answer / 1+2?,2,3,4,2 / Why?,,,,")
    left_out = 'Row 3: "Why?" is left out, as it has no right answer.'
    refusal = run("questions", path)
    assert refusal.exit_code and "quiz.csv, row 2" in refusal.output
    result = run_json("questions", path, "--answers", "text")
    (row,) = result["questions"]
    assert (row["text"], row["choices"], row["answers"]) == ("1+2?", ["2", "3", "4"], ["2"])
    assert result["warnings"] == [left_out]
    shown = " ".join(run("questions", path, "--answers", "number").output.split())
    assert left_out in shown and "1+2? A) 2 B) 3 C) 4 Right B) 3" in shown
