"""A real X server, and real clicks and keys on it."""

import os
import subprocess
import time
from contextlib import contextmanager

from PIL import ImageGrab


class Display:
    def __init__(self, number):
        self.name = f":{number}"
        self.env = {key: value for key, value in os.environ.items() if key != "SDL_VIDEODRIVER"}
        self.env["DISPLAY"] = self.name

    def xdotool(self, *args):
        command = ["xdotool", *map(str, args)]
        return subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=60
        ).stdout

    def windows(self):
        return self.xdotool("search", "--onlyvisible", "--class", ".").split()

    def window(self):
        """Its id and its size."""
        (window,) = until(self.windows)
        fields = dict(
            line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).split()
        )
        return window, (int(fields["WIDTH"]), int(fields["HEIGHT"]))

    def click(self, window, place):
        self.xdotool("mousemove", "--window", window, *place, "click", 1)

    def picture(self):
        return ImageGrab.grab(xdisplay=self.name)


@contextmanager
def virtual_display(size="1280x800"):
    ours, theirs = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(theirs),
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, pass_fds=[theirs], stderr=subprocess.DEVNULL) as server:
        os.close(theirs)
        try:
            with os.fdopen(ours) as pipe:
                yield Display(int(pipe.readline()))
        finally:
            server.terminate()


def until(condition, action=lambda: None, pause=0.1, timeout=60):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        action()
        time.sleep(pause)
    return result


def press(display, window, *keys):
    """With no window manager, keys go to the window under the pointer."""
    display.xdotool("mousemove", "--window", window, 3, 3)
    for key in keys:
        time.sleep(0.7)
        display.xdotool(*(("type", key[1:]) if key.startswith("'") else ("key", key)))


def console_beside_the_room(display):
    """With one display the console opens only when the host asks for it."""
    time.sleep(2)
    until(lambda: len(display.windows()) == 2, lambda: press(display, display.window()[0], "w"), 1)
    room, console = sorted(
        display.windows(), key=lambda one: "1100x680" in display.xdotool("getwindowgeometry", one)
    )
    display.xdotool("windowmove", room, 0, 0, "windowmove", console, 1300, 0)
    time.sleep(1)
    return console
