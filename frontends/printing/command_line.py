"""A command for the person to type, quoted for the shell of their system."""

import shlex
import subprocess
import sys


def command_line(*arguments: object) -> str:
    words = ["dealhouse", *map(str, arguments)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
