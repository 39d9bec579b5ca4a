"""While the window counts an offer up, nothing else on it gives the amount away."""

from frontends.window.app import pygame
from frontends.window.toolkit.pen import Pen
from tests.support.window import WindowDriver


def test_the_list_of_offers_waits_for_the_count(monkeypatch):
    def note(pen, text, *args, **keywords):
        drawn.append(text)
        return draw_text(pen, text, *args, **keywords)

    drawn, draw_text = [], Pen.text
    window = WindowDriver("classic", seed=5)
    window.answer(7)
    window.click("1")
    while not window.screen.dialog:
        window.navigator.tick(0.05)
    amount = window.screen.dialog.figure
    monkeypatch.setattr(Pen, "text", note)
    window.post(pygame.WINDOWEXPOSED)
    assert "OFFERS" in map(str.upper, drawn) and amount not in drawn
    drawn.clear()
    window.skip()
    assert drawn.count(amount) == 2
