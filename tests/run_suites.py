"""Usage: run_suites.py BUILD [MESON-TEST-ARGS...]

Runs `meson test` in a finished build, and ends with a count of cases. Meson counts programs.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path


def count_cases(result: str, output: str) -> Counter[str]:
    """Counts one program: by its Test Anything Protocol lines, or else as a single case."""
    counts: Counter[str] = Counter()
    if re.search(r"^1\.\.\d+", output, re.MULTILINE):
        for negation, rest in re.findall(r"^(not )?ok\b(.*)", output, re.MULTILINE):
            counts["skipped" if "# SKIP" in rest else "failed" if negation else "passed"] += 1
    verdict = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}.get(result, "failed")
    # A crash, a leak or a time-out fails a program and none of its lines.
    if not counts or (verdict == "failed" and not counts["failed"]):
        counts[verdict] += 1
    return counts


def main(build: str, *arguments: str) -> int:
    log = Path(build, "meson-logs", "testlog.json")
    log.unlink(missing_ok=True)
    command = ["meson", "test", "-C", build, "--no-rebuild", "--print-errorlogs", *arguments]
    status = subprocess.run(command, stdin=subprocess.DEVNULL, check=False).returncode
    if not log.exists():  # Such as --list or --benchmark, or a mistyped name.
        return status
    counts: Counter[str] = Counter()
    with log.open(encoding="utf-8") as lines:
        for program in map(json.loads, lines):
            counts += count_cases(program["result"], program["stdout"] or "")
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
    return 1 if status or counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
