"""How Strada's Numba kernels are compiled and cached.

``@entry`` marks a kernel that Python calls, and ``@kernel`` one that only kernels call.
"""

import hashlib
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, codegen, compiler, types
from platformdirs import user_cache_path

from strada.progress import spinner, tell

Function = TypeVar("Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent
# The kernels of each package may call those of the packages before it.
_KERNEL_SOURCES = ("jit.py", "hexmap", "rules", "command", "observation")


@cache
def _digest(subpackage: str) -> str:
    """Numba misses edits to a callee in another file, so the cache is keyed on all of them."""
    digest = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for name in _KERNEL_SOURCES[: _KERNEL_SOURCES.index(subpackage) + 1]:
        path = _PACKAGE / name
        for source in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            digest.update(source.read_bytes())
    return f"{subpackage}-{digest.hexdigest()[:16]}"


class _Locator(caching.UserWideCacheLocator):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], file: str) -> None:
        super().__init__(function, file)
        self._key = _digest(Path(file).relative_to(_PACKAGE).parts[0])

    def get_cache_path(self) -> str:
        return str(user_cache_path("strada") / "kernels" / self._key)

    def get_source_stamp(self) -> str:
        return self._key

    def ensure_cache_path(self) -> None:
        """Numba would not even read a folder that it cannot write to."""
        with suppress(OSError):
            super().ensure_cache_path()


class _Store(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _Files(caching.IndexDataCacheFile):  # type: ignore[misc]
    """A damaged file counts as missing. Machine code is compressed for the sake of the checksum."""

    def _load_index(self) -> Any:
        with suppress(Exception):  # which a bad pickle raises is anyone's guess
            return super()._load_index()
        return {}

    def _load_data(self, name: str) -> Any:
        with suppress(Exception):
            return pickle.loads(zlib.decompress(super()._load_data(name)))
        return None

    def _save_data(self, name: str, data: Any) -> None:
        super()._save_data(name, zlib.compress(self._dump(data), 1))


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _Store

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _Files(self.cache_path, self._impl.filename_base, stamp)

    def save_overload(self, signature: Any, data: Any) -> None:
        try:
            super().save_overload(signature, data)
        except OSError as error:
            tell(f"Warning: {self.cache_path}: {error.strerror}. The next run will compile again.")


class _WholeProgram(codegen.JITCodeLibrary):  # type: ignore[misc]
    """An entry with private copies of its kernels, so that LLVM may optimise across the calls."""

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if function.linkage.name == "linkonce_odr" and "6strada" in function.name:
                function.linkage = "internal"
        super()._optimize_final_module()


class _EntryCompiler(compiler.Compiler):  # type: ignore[misc]
    def __init__(self, typing: Any, target: Any, _library: None, *rest: Any) -> None:
        library = _WholeProgram(target.codegen(), "entry")
        library.enable_object_caching()
        super().__init__(typing, target, library, *rest)


def entry(function: Function) -> Function:
    """Cached on disk, and free of the GIL so that threads can share a batch."""
    dispatcher = numba.njit(
        nogil=True, error_model="numpy", no_cfunc_wrapper=True, pipeline_class=_EntryCompiler
    )(function)
    dispatcher._cache = _Cache(function)
    name = function.__name__.strip("_").replace("_", " ")
    announced = spinner(f"Compiling '{name}'; later runs reuse it.")
    dispatcher._compiler.compile = announced(dispatcher._compiler.compile)
    return cast(Function, dispatcher)


def _widest(argument: Any) -> Any:
    if isinstance(argument, types.Boolean):
        return types.boolean
    if isinstance(argument, types.Integer):
        return types.int64
    return types.float64 if isinstance(argument, types.Float) else argument


def _inner(function: Function, *, inline: bool) -> Function:
    dispatcher = numba.njit(
        error_model="numpy",
        no_cpython_wrapper=True,
        no_cfunc_wrapper=True,
        forceinline=inline,
        _nrt=False,
    )(function)
    # Otherwise each constant and each width of integer gets a compilation of its own.
    template = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, kws: template(tuple(map(_widest, args)), kws)
    return cast(Function, dispatcher)


def kernel(function: Function) -> Function:
    """It counts no references, so it cannot allocate, and Python must not call it."""
    return _inner(function, inline=False)


def inlined(function: Function) -> Function:
    """A ``kernel`` so small that calling it would cost more than running it."""
    return _inner(function, inline=True)
