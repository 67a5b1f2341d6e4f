"""Output that cannot be written, and files that are whole or absent."""

import os
import resource
import select
import signal
import stat
import unittest

from command import DATA, ENDLESS, HARBOR, SUMMIT, CommandTest, wait_until

# Each takes a file's name, and then a number of games.
WRITERS = [
    ("simulate", HARBOR, SUMMIT, "--csv"),
    ("dice", "match", "pass", "points", "--log"),
]


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


class StandardOutput(CommandTest):
    CALLS = (
        ("--help",),
        ("hit", 1),
        ("play", DATA / "classic" / "marathon.in"),
        ("odds", HARBOR, SUMMIT, "--json"),
        ("dice", "bot"),
        ("dice", "play", "--against", "pass"),
        *[(*writer, "-", "--games", ENDLESS) for writer in WRITERS],
    )

    def check_all_fail(self, stream):
        for words in self.CALLS:
            with self.subTest(words):
                message = self.refusal(*words, stdout=stream, stdin="1\n5\n" * ("bot" in words))
                self.assertIn("cannot write to standard output", message)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_full_disk(self):
        with open("/dev/full", "wb") as full:
            self.check_all_fail(full)

    def test_a_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        with os.fdopen(writer, "wb") as pipe:
            self.check_all_fail(pipe)

    def test_a_signal_stops_a_write_that_nobody_reads(self):
        for writer in WRITERS:
            reader, pipe = os.pipe()
            self.addCleanup(os.close, reader)
            self.addCleanup(os.close, pipe)
            process = self.start(*writer, "-", "--games", ENDLESS, stdout=pipe)
            wait_until(lambda pipe=pipe: not select.select([], [pipe], [], 0)[1])
            process.terminate()
            self.assertIn("interrupted", self.finish(process, -signal.SIGTERM)[1])


class NamedFiles(CommandTest):
    def test_a_failed_write_leaves_the_old_file(self):
        old = self.write("out", "precious")
        for writer in WRITERS:
            for games in [100, ENDLESS]:
                message = self.refusal(*writer, old, "--games", games, preexec_fn=limit_file_size)
                self.assertIn("out: File too large", message)
                self.assertEqual((self.files(), old.read_text()), (["out"], "precious"))

    def test_a_signal_leaves_no_file(self):
        for writer in WRITERS:
            for number in [signal.SIGINT, signal.SIGTERM]:
                process = self.start(*writer, "out", "--games", ENDLESS)
                wait_until(self.files)
                process.send_signal(number)
                out, err = self.finish(process, -number)
                self.assertEqual((out, self.files()), ("", []))
                self.assertRegex(err, r"(?s)interrupted after [\d,]+ of .*out was not written")

    def test_a_place_that_cannot_be_written(self):
        for writer in WRITERS:
            self.assertIn("No such file", self.refusal(*writer, "absent/out", "--games", 1))
            self.assertIn("Is a directory", self.refusal(*writer, ".", "--games", 1))
            self.assertIn("name of a file", self.refusal(*writer, "", "--games", 1))

    def test_a_link_and_a_mode_are_kept(self):
        real, link = self.write("real", "old"), self.directory / "link"
        real.chmod(0o640)
        link.symlink_to("real")
        for writer in WRITERS:
            self.call(*writer, link, "--games", 2)
            self.assertEqual(real.read_text(), self.output(*writer, "-", "--games", 2))
            self.assertTrue(link.is_symlink())
            self.assertEqual(stat.S_IMODE(real.stat().st_mode), 0o640)
            self.assertEqual(self.files(), ["link", "real"])

    def test_a_fifo_is_written_directly(self):
        fifo = self.directory / "fifo"
        os.mkfifo(fifo)
        for writer in WRITERS:
            process = self.start(*writer, fifo, "--games", 2)
            self.assertEqual(fifo.read_text(), self.output(*writer, "-", "--games", 2))
            self.finish(process)
            self.assertTrue(fifo.is_fifo())

    def test_standard_output_by_name_is_not_replaced(self):
        for writer in WRITERS:
            path = self.write("out", "before\n")
            with path.open("ab") as stream:
                self.call(*writer, "/dev/stdout", "--games", 2, stdout=stream)
            self.assertEqual(path.read_text(), "before\n" + self.output(*writer, "-", "--games", 2))
            self.refusal(*writer, "-", "--games", 2, "--json", status=2)

    def test_a_team_file_is_not_overwritten(self):
        team = self.sheet("team.csv", ["Al,500,150"])
        text = team.read_text()
        message = self.refusal("simulate", HARBOR, team, "--games", 1, "--csv", "./team.csv")
        self.assertIn("would be lost", message)
        self.assertEqual(team.read_text(), text)
