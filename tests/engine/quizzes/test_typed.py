"""Quizzes that are typed, or come from a chat assistant."""

import pytest

from engine.quiz.files import AmbiguousAnswers
from tests.support.quizzes import quiz_of, understood

PERU = ("Capital of Peru?", ["Quito", "Lima", "Bogota"], ["Lima"])
CHILE = ("Capital of Chile?", ["Santiago", "Lima"], ["Santiago"])
LETTERED = "A. Quito / B. Lima / C. Bogota"
CHAT = """Sure! Here's a quiz about capitals:

# Capitals quiz

---

### Question 1
**Capital of Peru?**

- A) Quito
- B) Lima
- C) Bogota

✅ **Correct answer:** b) Lima
*Explanation:* It is on the coast,
and was founded in 1535.

**2. Capital of Chile?**
a) Santiago
b) Lima

**Answer: A** – It lies below the Andes.

Would you like more questions?
"""


def test_a_chat_assistants_quiz(tmp_path):
    assert understood(tmp_path, CHAT) == ([PERU, CHILE], [])
    assert [one.explanation for one in quiz_of(tmp_path, CHAT).questions] == [
        "It is on the coast, and was founded in 1535.",
        "It lies below the Andes.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "{0} / 1. Quito / 2. Lima / 3. Bogota / Answer: 2",
        "1. {0} / 1. Quito / 2. Lima / 3. Bogota / Answer: 2",
        "4. {0} / 1) Quito / 2) Lima / 3) Bogota / Answer: Lima",
        "Q1: {0} / Choice 1: Quito / Choice 2: Lima / Choice 3: Bogota / Answer: Choice 2",
        "## {0} / - Quito / - Lima / - Bogota / Answer: Lima",
        "{0} / - [ ] Quito / - [x] Lima / - [ ] Bogota",
        "{0} / * Quito / * Lima ✓ / * Bogota",
        "1) {0} / a) Quito / *b) Lima / c) Bogota",
        "1) {0} / a) Quito / b) Lima* / c) Bogota",
        "{0} / A. Quito ❌ / ✅ B. Lima / C. Bogota ❌",
        "{0} / A. Quito / B. Lima (correct) / C. Bogota",
        "{0} / Quito / Lima / Bogota / Answer: B",
        "{0} A) Quito B) Lima C) Bogota / The correct answer is B.",
        "Q: {0} / A: Quito / B: Lima / C: Bogota / Correct: B (Lima)",
        "Frage 1: {0} / {1} / Lösung: B",
        "1.\t{0} / Options: / {1} / Answer: / B",
        "``` / {0} / {1} / ANSWER: B / ```",
    ],
)
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_ways_to_write_a_question(tmp_path, text, between):
    text = text.format(PERU[0], LETTERED)
    assert understood(tmp_path, text + between + text) == ([PERU] * 2, [])


@pytest.mark.parametrize(
    "key",
    [
        "## Answer key / 1. B / 2. A",
        "**Answers:** /  / 1. b) Lima – a port / 2. **Santiago** /  / Good luck!",
        "Answers: 1. B, 2. A",
        "1-B / 2-A",
        "Answer key / | Question | Answer | / |---|---| / | 1 | B | / | 2 | A |",
    ],
)
def test_a_key_at_the_end(tmp_path, key):
    text = f"Quiz / 1. {PERU[0]} / {LETTERED} / 2. {CHILE[0]} / A. Santiago / B. Lima /  / {key}"
    assert understood(tmp_path, text) == ([PERU, CHILE], [])


@pytest.mark.parametrize(
    "text",
    [
        "Q: Peru? / A: Lima / Q: 7 x 8? / A: 56",
        "Q:\tPeru? / A:\tLima /  / Q:\t7 x 8? / A:\t56",
        "Q: Peru? A: Lima / Q: 7 x 8? A: 56",
        "Question: Peru? | Answer: Lima / Question: 7 x 8? | Answer: 56",
        "My quiz / 1. Peru? / Answer: Lima / 2. 7 x 8? (Answer: 56)",
        "My quiz / 1. Peru? / 2. 7 x 8? / Answers / 1. Lima / 2. 56",
        "Here: /  / | # | Question | Answer | / |--|--|:-:| / | 1 | Peru? | **Lima** | / "
        "| 2 | 7 x 8? | 56 | /  / Enjoy!",
    ],
)
def test_questions_with_no_choices(tmp_path, text):
    assert understood(tmp_path, text) == ([("Peru?", [], ["Lima"]), ("7 x 8?", [], ["56"])], [])


def test_a_number_is_a_choices_place_unless_the_file_leaves_it_in_doubt(tmp_path):
    clear = "What is 6+1? / 1. 5 / 2. 7 / 3. 9 / Answer: 2"
    unclear = "What is 2+1? / 1. 2 / 2. 3 / 3. 4 / Answer: 2"
    assert understood(tmp_path, clear) == ([("What is 6+1?", ["5", "7", "9"], ["7"])], [])
    assert understood(tmp_path, f"{clear} / {unclear}")[0][1][2] == ["3"]
    with pytest.raises(AmbiguousAnswers, match="line 1") as refusal:
        understood(tmp_path, unclear)
    assert refusal.value.meanings == {"text": ["2"], "number": ["3"]}
    assert understood(tmp_path, unclear, "text")[0][0][2] == ["2"]


@pytest.mark.parametrize(
    "text",
    [
        "What is 2*3*4?",
        "The ___ sat on the ___.",
        "What does __init__ do in <b>?",
        r"Is $a_1*b *c* \{x\}$ or \(x_{1}\\y\) worth \$2?",
        "3.5 is half of what?",
        "E. coli is a what?",
    ],
)
def test_signs_that_are_not_markdown_stay(tmp_path, text):
    assert understood(tmp_path, f"{text} / **Answer:** x") == ([(text, [], ["x"])], [])


def test_statements_code_and_formulas_belong_to_their_question(tmp_path):
    text = (
        "1. Which hold? / 1. Ice is cold / 2. Fire is cold / A. 1 only / B. Both / Answer: A /  / "
        "2. What is printed? /  / ```python / print(2**3) / ``` / Answer: 8 /  / "
        "Solve: /  / $$ / x + 1 = 3 / $$ /  / Answer: 2"
    )
    assert [one.text for one in quiz_of(tmp_path, text).questions] == [
        "Which hold? 1. Ice is cold 2. Fire is cold",
        "What is printed? print(2**3)",
        "Solve: $$ x + 1 = 3 $$",
    ]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Why? / A. x / B. y / Answer: B) x", "is not one of its choices"),
        ("Why? / A. x ✓ / B. y / Answer: B", "not the choice that is marked"),
        ("Why? / A. x / C. y / Answer: A", "not in order"),
        ("Why?", "no right answer"),
    ],
)
def test_a_question_in_doubt_is_left_out(tmp_path, text, reason):
    quiz = quiz_of(tmp_path, f"{PERU[0]} / {LETTERED} / Answer: B /  / {text}")
    assert len(quiz.questions) == 1 and quiz.left_out == quiz.warnings
    assert quiz.left_out[0].startswith('Line 7: "Why?"') and reason in quiz.left_out[0]
