"""The raw layer: `lib` has every function and enumerator of the C headers.

cffi checks the type and range of each argument, and releases the GIL during each call.
"""

import sys
from pathlib import Path
from typing import Any, TypeAlias

from . import _ffi

Pointer: TypeAlias = Any


def find_library() -> Path:
    name = "libbaseball-python" + {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
    here = Path(_ffi.__file__).parent  # In an editable install, the build directory.
    # A wheel's libraries go beside its package, except where platlib and purelib differ.
    sites = [here.parent, *(Path(entry) for entry in sys.path if Path(entry).is_absolute())]
    for directory in [here, *(site / ".libbaseball.mesonpy.libs" for site in sites)]:
        if (directory / name).is_file():
            return directory / name
    raise ImportError(f"{name} is missing from {here.parent}; install libbaseball again with pip")


ffi: Any = _ffi.ffi
lib: Any = ffi.dlopen(str(find_library()))
