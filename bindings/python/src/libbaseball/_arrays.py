"""Results that hold NumPy arrays."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._raw import Pointer, ffi

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int32]


class ArrayResult:
    """A base for dataclasses with arrays, whose own `==` would have no single truth value."""

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return all(np.array_equal(value, vars(other)[name]) for name, value in vars(self).items())


def copy_floats(borrowed: Pointer, count: int) -> Floats:
    return np.frombuffer(ffi.buffer(borrowed, count * ffi.sizeof("double")), np.float64).copy()


def pointer_to(array: Integers) -> Pointer:
    return ffi.from_buffer("int32_t[]", array, require_writable=True)
