"""Runs the named unittest modules, and reports each case in the Test Anything Protocol."""

import sys
import unittest
from collections.abc import Iterator


def cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from cases(test)
        else:
            yield test


def main() -> int:
    tests = list(cases(unittest.defaultTestLoader.loadTestsFromNames(sys.argv[1:])))
    print(f"1..{len(tests)}")
    failures = 0
    for number, test in enumerate(tests, 1):
        result = unittest.TestResult()
        test.run(result)
        for failed, trace in result.errors + result.failures:
            print(f"{failed}\n{trace}", file=sys.stderr)
        failures += not result.wasSuccessful()
        skip = f" # SKIP {result.skipped[0][1]}" if result.skipped else ""
        status = "ok" if result.wasSuccessful() else "not ok"
        print(f"{status} {number} - {test.id()}{skip}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
