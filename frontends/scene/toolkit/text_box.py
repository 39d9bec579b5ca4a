"""A line of text that is being typed."""


class TextBox:
    def __init__(self, longest: int = 60) -> None:
        self.text = ""
        self._longest = longest

    def edit(self, key: str) -> bool:
        """Says whether the key was one that edits text."""
        if key == "backspace":
            self.text = self.text[:-1]
        elif key == "space" or len(key) == 1:
            self.text = (self.text + (" " if key == "space" else key))[: self._longest]
        else:
            return False
        return True

    def paste(self, text: str) -> None:
        """Lines are joined by semicolons, and the cells of a sheet's row by an equals sign."""
        rows = (" = ".join(filter(None, line.split("\t"))).strip() for line in text.splitlines())
        self.text = (self.text + "; ".join(filter(None, rows)))[: self._longest]

    def take(self) -> str:
        text, self.text = self.text, ""
        return text
