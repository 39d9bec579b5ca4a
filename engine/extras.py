"""Optional dependencies."""

from importlib.util import find_spec

from engine.errors import DealhouseError
from engine.words.translation import _


def require(module: str, extra: str, purpose: str) -> None:
    if find_spec(module) is None:
        raise DealhouseError(
            _(
                '{purpose} needs {module}. In your clone, run: pip install ".[{extra}]"',
                purpose=purpose,
                module=module,
                extra=extra,
            )
        )
