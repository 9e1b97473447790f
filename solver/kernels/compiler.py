"""The decorators that compile kernels, and the per-user cache of their machine code."""

import contextlib
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.core import caching
from numpy.typing import NDArray

from solver.places import cache_folder

# Positions are int64 throughout: mixing in uint64 would make numba compare through floats.
Words: TypeAlias = NDArray[np.int64]
Bytes: TypeAlias = NDArray[np.uint8]
Function = TypeVar("Function", bound=Callable[..., Any])


@cache
def _cache_path() -> str:
    # numba misses a change to a callee in another file, so all the sources name the folder.
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    digest = hashlib.sha256(sources + numba.__version__.encode()).hexdigest()
    return str(cache_folder() / f"kernels-{digest[:16]}")


class _Place(caching.InTreeCacheLocator):  # type: ignore[misc]
    """The same for every copy of these sources.

    numba's own goes by the program's path and its executable. Windows has two executables, and
    macOS runs a downloaded program from a new path each time.
    """

    def get_cache_path(self) -> str:
        return _cache_path()

    def get_source_stamp(self) -> None:
        return None


class _Format(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Place,)


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _Format


class _ForgivingCache:
    """numba's cache, opened on first use. Any trouble with it costs a compile and no more."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self.cache_path = None

    def _open(self) -> Any:
        return _Cache(self._function)

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Unpickling a damaged file can raise nearly anything.
        with contextlib.suppress(Exception):
            return self._open().load_overload(signature, context)
        with contextlib.suppress(OSError, RuntimeError):
            self._open().flush()
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with contextlib.suppress(OSError, RuntimeError):
            self._open().save_overload(signature, compiled)


def kernel(function: Function) -> Function:
    """Compile on first call, free of the GIL, and keep the machine code for the next launch."""
    dispatcher = numba.njit(nogil=True, error_model="numpy")(function)
    # `cache=True` would raise at import with no writable folder, and forever on a damaged index.
    dispatcher._cache = _ForgivingCache(function)
    return cast(Function, dispatcher)


def bare_kernel(function: Function) -> Function:
    """A kernel that allocates nothing, and so can skip counting references to its arrays.

    numba would otherwise do that, atomically, at each use of an inlined helper.
    """
    dispatcher: Any = kernel(function)
    dispatcher.targetoptions["_nrt"] = False
    return cast(Function, dispatcher)


def inline(function: Function) -> Function:
    """A helper that is compiled into the kernels that call it."""
    return cast(Function, numba.njit(inline="always", error_model="numpy")(function))
