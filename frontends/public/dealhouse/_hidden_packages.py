"""Our packages have common names, so a user's own `engine.py` can be found in place of ours."""

from importlib.util import find_spec
from pathlib import Path

_A_FILE_OF_OURS = {"engine": "core/table.py", "sims": "taste.py", "frontends": "api/studies.py"}

for _name, _file in _A_FILE_OF_OURS.items():
    _spec = find_spec(_name)
    if _spec and _spec.origin and not (Path(_spec.origin).parent / _file).exists():
        _place = Path(_spec.origin).parent if _spec.submodule_search_locations else _spec.origin
        raise ImportError(
            f'{_place} hides the package "{_name}" that Dealhouse needs. Give it another name.'
        )
