"""A frontend for Dealhouse that another program can talk to, in JSON.

Whenever the player is to move, and once at the end, it writes one object on a line:

    {"text": ["Round 1: the banker offers $198,000."], "moves": [{"id": "deal", "label": "Deal"}]}

It then reads a line with the id of a move, and an amount after it if the move takes one.
"""

import json
import sys

import dealhouse


def play(session: dealhouse.Session) -> None:
    """Called for a new game and for a resumed one. Dealhouse saves each move."""
    text: list[str] = []
    leave = session.subscribe(lambda event, sentence: text.append(sentence))
    try:
        while not session.finished:
            write(text, [{"id": move.id, "label": move.label} for move in session.moves])
            text.clear()
            if (answer := read()).lower() == "quit":
                return
            try:
                session.move(answer)
            except dealhouse.IllegalMove as refusal:
                text.append(str(refusal))
        write(text, [])
    finally:
        leave()


def replay(session: dealhouse.Session) -> None:
    write(session.log_book, [])


def write(text: list[str], moves: list[dict[str, str]]) -> None:
    print(json.dumps({"text": text, "moves": moves}), flush=True)


def read() -> str:
    line = sys.stdin.readline(1000)
    if not line:
        raise dealhouse.DealhouseError("The input ended before the game did.")
    return line.strip()
