"""Runs the command under test, which the variable BASEBALL names."""

import json
import os
import pty
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

BASEBALL = os.path.abspath(os.environ["BASEBALL"])
ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
HARBOR = DATA / "teams" / "harbor.csv"
SUMMIT = DATA / "teams" / "summit.csv"
HARBOR_CLASSIC = DATA / "teams" / "harbor.classic.txt"
SUMMIT_CLASSIC = DATA / "teams" / "summit.classic.txt"
ENDLESS = 10**15

# Not a measure of speed: it only turns a hang into a failure.
PATIENCE = 240


def default_signals():
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the condition never came true")
        time.sleep(0.01)


class CommandTest(unittest.TestCase):
    """Each case runs in an empty directory of its own."""

    def setUp(self):
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.directory = Path(directory.name)

    def write(self, name, text):
        path = self.directory / name
        path.write_bytes(text.encode())
        return path

    def sheet(self, name, rows, columns="Name,AB,H"):
        """Writes a team of singles hitters, of whom `rows` give only `columns`."""
        return self.write(
            name, f"{columns},2B,3B,HR,BB\n" + "".join(f"{r},0,0,0,0\n" for r in rows)
        )

    def files(self):
        return sorted(path.name for path in self.directory.iterdir())

    def start(self, *words, **options):
        settings = {
            "stdin": subprocess.PIPE,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
            "cwd": self.directory,
            "preexec_fn": default_signals,
        }
        process = subprocess.Popen([BASEBALL, *map(str, words)], **{**settings, **options})
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def finish(self, process, status=0, stdin=""):
        """Returns standard output and standard error, which must be UTF-8."""
        out, err = process.communicate(stdin.encode() or None, timeout=PATIENCE)
        out, err = (out or b"").decode(), (err or b"").decode()
        self.assertEqual(process.returncode, status, err)
        return out, err

    def call(self, *words, status=0, stdin="", **options):
        return self.finish(self.start(*words, **options), status, stdin)

    def output(self, *words, **options):
        return self.call(*words, **options)[0]

    def json(self, *words, **options):
        return json.loads(self.output(*words, "--json", **options))

    def refusal(self, *words, status=1, **options):
        """The one message of a call that must fail without a result."""
        out, err = self.call(*words, status=status, **options)
        self.assertEqual(out, "")
        self.assertRegex(err, r"\Abaseball: [^\n]+\n(Try '[^\n]+--help'\.\n)?\Z")
        return err

    def open_terminal(self):
        """Returns both ends: the reader's, as a file, and the command's descriptor."""
        ours, theirs = pty.openpty()
        reader = os.fdopen(ours, "rb", buffering=0)
        self.addCleanup(reader.close)
        return reader, theirs

    def on_terminal(self, *words, **variables):
        """What the command shows when its standard output is a terminal."""
        reader, terminal = self.open_terminal()
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
        process = self.start(*words, stdout=terminal, env=environment)
        os.close(terminal)
        shown = b""
        try:
            while chunk := reader.read(4096):
                shown += chunk
        except OSError:  # How Linux says that the other end has closed.
            pass
        self.finish(process)
        return shown.decode()
