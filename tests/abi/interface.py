"""The public interface, as the headers, the version script and a built library each state it."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def output(*command: object) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def headers(tree: Path) -> list[Path]:
    return sorted((tree / "include" / "baseball").glob("*.h"))


def _code(tree: Path) -> str:
    text = "".join(header.read_text(encoding="utf-8") for header in headers(tree))
    return re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)


def declared_functions(tree: Path) -> set[str]:
    """All of them, so that one that lacks BS_API is missed in the library, not overlooked."""
    return set(re.findall(r"\b(bs_\w+)\s*\((?!\*)", _code(tree)))


def declared_constants(tree: Path) -> set[str]:
    """Enumerators and macros, apart from the version and those that steer the export macro."""
    names = set(re.findall(r"\bBS_\w+", _code(tree))) - {"BS_API", "BS_BUILDING", "BS_STATIC"}
    return names - {"BS_VERSION_MAJOR", "BS_VERSION_MINOR", "BS_VERSION_PATCH"}


def scripted_functions(tree: Path) -> dict[str, set[str]]:
    """The functions that each release added, oldest release first."""
    script = (tree / "lib" / "baseball.map").read_text(encoding="utf-8")
    nodes = re.findall(r"BASEBALL_([\d.]+) \{(.*?)\}", script, re.DOTALL)
    return {release: set(re.findall(r"(bs_\w+);", body)) for release, body in nodes}


def dynamic_symbols(library: Path, selection: str) -> dict[str, str]:
    """Each name, with its symbol version or "". `selection` is an option of nm."""
    lines = output("nm", "--dynamic", "--portability", selection, library).splitlines()
    symbols = [line.split()[0].replace("@@", "@").partition("@") for line in lines]
    return {name: version for name, _, version in symbols if not name.startswith("BASEBALL_")}
