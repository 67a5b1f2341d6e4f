"""Keeps the names of private modules out of tracebacks and pickles, so that they can change."""

from typing import Any


def publish(namespace: dict[str, Any]) -> None:
    """Makes a package the home of the classes and functions in its `__all__`."""
    package = namespace["__name__"]
    for name in namespace["__all__"]:
        if getattr(namespace[name], "__module__", "").startswith(f"{package}._"):
            namespace[name].__module__ = package
