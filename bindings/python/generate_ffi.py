"""Derives the package's raw layer from the public headers. The build runs it.

Usage: generate_ffi.py baseball.h pace.h OUTPUT.py DEPFILE
"""

import re
import sys
from pathlib import Path

import cffi

INCLUDE = re.compile(r"^#include <baseball/(.+)>", re.MULTILINE)
# The headers are plain declarations, but for these.
NOT_FOR_CFFI = re.compile(
    r"/\*.*?\*/ | ^\#ifdef\ __cplusplus.*?^\#endif | ^\#[^\n]* | \bBS_API\b",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)


def collect(header: Path, texts: dict[Path, str]) -> None:
    """Adds the text of `header` to `texts`, after that of the headers which it includes."""
    if header not in texts:
        text = header.read_text(encoding="utf-8")
        for name in INCLUDE.findall(text):
            collect(header.with_name(name), texts)
        texts[header] = text


def main() -> None:
    header, pace, output, depfile = sys.argv[1:]
    texts: dict[Path, str] = {}
    collect(Path(header), texts)
    texts[Path(pace)] = Path(pace).read_text(encoding="utf-8")

    ffi = cffi.FFI()
    ffi.cdef(NOT_FOR_CFFI.sub("", "".join(texts.values())))
    ffi.set_source("libbaseball._ffi", None)
    ffi.emit_python_code(output)

    headers = " ".join(path.as_posix().replace(" ", r"\ ") for path in texts)
    Path(depfile).write_text(f"{output}: {headers}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
