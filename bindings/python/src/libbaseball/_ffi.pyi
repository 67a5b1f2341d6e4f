# The build writes _ffi.py from the public headers: see generate_ffi.py.
from typing import Any

ffi: Any
