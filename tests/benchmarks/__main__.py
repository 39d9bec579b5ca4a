"""`make bench`, or `make bench ONLY=startup` for some of them."""

import compileall
import os
import sys
import tempfile
from importlib import import_module

from tests.benchmarks.measure import hardware

BENCHMARKS = (
    "startup",
    "cards",
    "solver",
    "bots",
    "window",
    "shows",
    "record",
    "verdict",
    "phones",
    "waking",
    "lessons",
    "report",
    "classes",
    "boards",
)

for package in ("engine", "sims", "frontends"):
    compileall.compile_dir(package, quiet=1)  # as an installed copy is
print(hardware())
with tempfile.TemporaryDirectory() as home:
    os.environ["DEALHOUSE_HOME"] = home
    for name in sys.argv[1:] or BENCHMARKS:
        module = import_module(f"tests.benchmarks.{name}")
        print(f"\n{module.__doc__}")
        module.main()
