"""Optional dependencies."""

from importlib.util import find_spec

from engine.errors import DealhouseError


def require(module: str, extra: str, purpose: str) -> None:
    if find_spec(module) is None:
        raise DealhouseError(
            f'{purpose} needs {module}. In your clone, run: pip install ".[{extra}]"'
        )
