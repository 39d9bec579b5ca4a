"""The file beside a show's logs that holds its plan and its marks. It is only appended to."""

import json
from pathlib import Path
from typing import Any

import attrs

from engine.errors import BadFile, DealhouseError
from engine.hosting.plan import Mark, Plan
from engine.store.files import append_durably, read_bytes
from engine.store.strict import BadJson, structure
from engine.words.translation import _

FORMAT = 1
_MAX_BYTES = 16 * 1024 * 1024


class ShowFile:
    def __init__(self, folder: Path, show_id: str) -> None:
        """A show that has no such file has the usual plan, and no marks."""
        self.path = folder / f"show-{''.join(filter(str.isalnum, show_id))}.show"
        self.plan, self.marks = Plan(), list[Mark]()
        data = read_bytes(self.path, _MAX_BYTES) if self.path.exists() else b""
        *lines, torn = data.split(b"\n")
        self._whole_bytes = len(data) - len(torn)
        for number, line in enumerate(lines, 1):
            try:
                self._take(json.loads(line) if line.strip() else None)
            except (
                ValueError,
                RecursionError,
                LookupError,
                AttributeError,
                DealhouseError,
            ) as error:
                cause = error if isinstance(error, DealhouseError) else "is damaged"
                raise BadFile(self.path, str(cause), number) from None

    def begin(self, plan: Plan) -> None:
        self._append({"type": "Plan", "format": FORMAT, **attrs.asdict(plan)})

    def add(self, mark: Mark) -> None:
        self._append({"type": "Mark", **attrs.asdict(mark)})

    def undo(self) -> None:
        self._append({"type": "MarkUndone"})

    def _append(self, fields: dict[str, Any]) -> None:
        line = json.dumps(fields).encode() + b"\n"
        append_durably(self.path, line, after=self._whole_bytes)
        self._whole_bytes += len(line)
        self._take(json.loads(line))

    def _take(self, fields: Any) -> None:
        match fields and fields.pop("type"):
            case "Plan" if fields.pop("format") != FORMAT:
                raise BadJson(_("this show has a newer format: upgrade Dealhouse to open it"))
            case "Plan":
                self.plan = structure(fields, Plan, "plan")
            case "Mark":
                self.marks.append(mark := structure(fields, Mark, "mark"))
                if not 0 <= mark.question < len(self.plan.questions):
                    raise BadJson("mark.question: there is no such question")
            case "MarkUndone":
                self.marks.pop()
            case str():
                raise BadJson("unknown type of line")


def mark_rows(file: ShowFile) -> list[dict[str, object]]:
    """For a spreadsheet."""
    return [
        {
            "game": mark.game,
            "team": mark.team,
            "question": file.plan.questions[mark.question].text,
            "answer": file.plan.questions[mark.question].answer,
            "result": "right" if mark.right else "wrong",
        }
        for mark in file.marks
    ]
