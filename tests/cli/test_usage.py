"""The command line itself: flags, numbers, exit statuses and colour."""

from command import HARBOR, SUMMIT, CommandTest


class Usage(CommandTest):
    def test_version(self):
        self.assertRegex(self.output("--version"), r"\Abaseball \d+\.\d+\.\d+\n\Z")

    def test_wrong_usage_is_status_2_and_points_to_help(self):
        for words, cause, helper in [
            ([], "expected a command", "baseball --help"),
            (["dice"], "expected a command", "baseball dice --help"),
            (["simulat"], "did you mean 'simulate'", "baseball --help"),
            (["dice", "mach"], "did you mean 'match'", "baseball dice --help"),
            (["hit"], "too few", "baseball hit --help"),
            (["hit", 1, 2], "unexpected argument '2'", "baseball hit --help"),
            (["hit", 1, "--ocupied", 1], "did you mean '--occupied'", "baseball hit --help"),
            (["hit", 1, "--occ=1"], "did you mean '--occupied'", "baseball hit --help"),
            (["hit", 1, "--occupied"], "needs a value", "baseball hit --help"),
            (["hit", 1, "--json=yes"], "takes no value", "baseball hit --help"),
            (["hit", 1, "-xyz"], "unknown option '-xyz'", "baseball hit --help"),
            (["simulate", HARBOR, SUMMIT], "--games", "baseball simulate --help"),
            (["runs", HARBOR, "--regress-to", SUMMIT], "needs --regress", "baseball runs --help"),
            (["dice", "bot", "--strategy", "optimal"], "--scores", "baseball dice bot --help"),
        ]:
            with self.subTest(words):
                message = self.refusal(*words, status=2)
                self.assertIn(cause, message)
                self.assertIn(helper, message)

    def test_flags_may_come_before_or_after_operands(self):
        expected = self.output("hit", 2, "--occupied", "1,3")
        self.assertEqual(self.output("hit", "--occupied=1,3", 2), expected)
        self.assertEqual(self.output("hit", "--occupied", "1,3", "--", 2), expected)
        strict = {"POSIXLY_CORRECT": "1"}
        self.assertEqual(self.output("hit", 2, "--occupied", "1,3", env=strict), expected)

    def test_numbers_are_read_strictly(self):
        for text in ["", "-1", "+1", " 1", "1 ", "1x", "0x10", "1e3", "1.0", str(2**64), "9" * 40]:
            with self.subTest(text):
                self.assertIn("--seed", self.refusal("game", HARBOR, SUMMIT, "--seed", text))

    def test_seeds_and_indices_are_exact_to_64_bits(self):
        top = 2**64 - 1
        game = self.json("game", HARBOR, SUMMIT, "--seed", top, "--index", top - 1)
        self.assertEqual((game["seed"], game["index"]), (top, top - 1))

    def test_bad_threads_and_kernels(self):
        self.assertIn("--threads", self.refusal("runs", HARBOR, "--threads", 1025))
        self.assertIn("portable, avx2 or avx512", self.refusal("runs", HARBOR, "--kernel", "gpu"))

    def test_colour_only_on_a_terminal_and_never_under_no_color(self):
        self.assertIn("\033[", self.on_terminal("runs", HARBOR))
        self.assertNotIn("\033", self.on_terminal("runs", HARBOR, NO_COLOR="1"))
        self.assertNotIn("\033", self.on_terminal("runs", HARBOR, TERM="dumb"))
        self.assertNotIn("\033", self.on_terminal("runs", HARBOR, "--json"))
        self.assertNotIn("\033", self.output("runs", HARBOR))

    def test_a_terminal_without_utf8_gets_ascii_bars(self):
        self.assertIn("#####", self.on_terminal("runs", HARBOR, LC_ALL="C"))
        self.assertIn("█████", self.output("runs", HARBOR, env={"LC_ALL": "C"}))


class Rules(CommandTest):
    def test_listings_name_every_preset_and_option(self):
        for words, preset in [(["rules"], "station"), (["dice", "rules"], "farkle")]:
            listing, book = self.output(*words), self.json(*words)
            self.assertIn(preset, [entry["name"] for entry in book["presets"]])
            for entry in book["presets"] + book["options"]:
                self.assertIn(entry["name"], listing)
                self.assertIn(entry["help"], listing)

    def test_json_records_the_rules_in_force(self):
        rules = self.json("rules", "--set", "innings=7", "--rules", "mlb")["rules"]
        self.assertEqual(rules["preset"], "mlb-2016")
        self.assertEqual(rules["options"]["innings"], 7)
        self.assertIs(rules["options"]["walk-off"], True)
        options = self.json("dice", "score", 1, "--rules", "farkle")["rules"]["options"]
        self.assertEqual((options["rerolls"], options["opening"]), ("unlimited", 500))

    def test_titles_show_what_differs_from_the_preset(self):
        shown = self.output("runs", HARBOR, "--rules", "station", "--set", "run-cap=5")
        self.assertIn("Rules: station, run-cap=5\n", shown)

    def test_bad_rules_are_refused_by_name(self):
        for words, cause in [
            (["rules", "--rules", "cricket"], "cricket"),
            (["rules", "--set", "innings"], "OPTION=VALUE"),
            (["rules", "--set", "overs=20"], "overs"),
            (["rules", "--set", "innings=0"], "innings"),
            (["rules", "--set", "max-innings=5"], "max-innings"),
            (["dice", "solve", "--set", "straight=1234"], "straight"),
            (["dice", "solve", "--set", "min-bank=50000"], "min-bank"),
            (["dice", "solve", "--set", "target=50050"], "target"),
        ]:
            with self.subTest(words):
                self.assertIn(cause, self.refusal(*words))
