"""The marks of a quiz, as rows for a spreadsheet."""

from engine.show.state import ShowState


def mark_rows(show: ShowState) -> list[dict[str, object]]:
    return [
        {
            "game": game.number,
            "team": mark.team,
            "question": show.plan.questions[mark.question].text,
            "answer": show.plan.questions[mark.question].answer,
            "result": "right" if mark.right else "wrong",
        }
        for game in show.games
        for mark in game.marks
    ]
