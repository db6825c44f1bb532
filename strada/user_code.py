"""Running a Python file or module that the user has named. No stored file ever leads here."""

import runpy
import sys
import traceback
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from strada.errors import StradaError
from strada.resources import user_path


def run_python(source: str) -> Mapping[str, Any]:
    """The names that a file or a module defines. Its ``__name__`` is never ``__main__``."""
    path = user_path(source)
    is_file = path.suffix.lower() == ".py" or len(path.parts) > 1
    if is_file and not path.is_file():
        raise StradaError(f"There is no Python file at {source}. Check the path.")
    folder = path.resolve().parent if is_file else Path.cwd()
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    known = set(sys.modules)
    try:
        names = runpy.run_path(str(path)) if is_file else vars(import_module(source))
    except (Exception, SystemExit) as error:
        raise StradaError(f"Cannot load {source}: {described(error)}") from error
    _send_by_value(sys.modules.keys() - known, folder)
    return names


def described(error: BaseException) -> str:
    """One line, with the place in the user's code that it came from."""
    text = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")[:500]
    libraries = (sys.prefix, sys.base_prefix, str(Path(__file__).parent), "<")
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(libraries)]
    return f"{text} ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else text


def _send_by_value(modules: set[str], folder: Path) -> None:
    """Workers have none of the user's files, so the modules beside the source travel with it."""
    import cloudpickle

    for name in modules - {"strada"}:
        file = Path(getattr(sys.modules[name], "__file__", None) or "")
        if file in (folder / f"{name}.py", folder / name / "__init__.py"):
            cloudpickle.register_pickle_by_value(sys.modules[name])
