"""dice score, solve, advise, bot and play."""

import re

from command import CommandTest

SHORT = ("--set", "target=2000")


class Score(CommandTest):
    def test_rolls(self):
        for roll, score, scoring in [
            ("141136", 1000, [1, 1, 1]),
            ("251", 150, [1, 5]),
            ("654321", 1500, [1, 2, 3, 4, 5, 6]),
            ("223344", 0, []),
        ]:
            result = self.json("dice", "score", *roll)
            self.assertEqual((result["score"], result["scoring"]), (score, scoring))
        self.assertEqual(self.json("dice", "score", *"223344", "--rules", "farkle")["score"], 1500)
        self.assertEqual(self.output("dice", "score", *"251"), "150 points, from 1 5\n")

    def test_bad_rolls(self):
        self.assertIn("'7'", self.refusal("dice", "score", 1, 7))
        self.assertIn("at most 6", self.refusal("dice", "score", *"1111111"))


class Solver(CommandTest):
    def test_known_figures(self):
        solution = self.json("dice", "solve")
        self.assertAlmostEqual(solution["points_per_turn"], 474.539959, delta=1e-6)
        self.assertAlmostEqual(solution["first_player_wins"], 0.538658, delta=1e-6)

    def test_a_game_too_large_to_solve_still_has_its_points_per_turn(self):
        words = ["dice", "solve", "--rules", "basic", "--against", "pass"]
        words += ["--set", "target=50000", "--set", "rerolls=60"]
        shown, complaint = self.call(*words, status=1)
        self.assertTrue(shown.endswith("446.571440 points.\n"), shown)
        self.assertIn("would take too long", complaint)
        solution = self.json(*words, status=1)
        self.assertAlmostEqual(solution["points_per_turn"], 446.571440, delta=1e-6)
        self.assertIsNone(solution["first_player_wins"])

    def test_a_duel_agrees_with_a_match(self):
        words = ["dice", "solve", *SHORT, "--strategy", "points", "--against", "pass"]
        exact = self.json(*words)["duel"]["wins"]
        self.assertIn(f"points wins {100 * exact:.4f}%", self.output(*words))
        match = self.json("dice", "match", "points", "pass", *SHORT, "--games", 10_000)
        self.assertAlmostEqual(match["wins"][0] / 10_000, exact, delta=0.02)

    def test_advice_ranks_every_move(self):
        words = ["dice", "advise", *"1523", *SHORT, "--score", "400-1100", "--turn", 200]
        advice = self.json(*words)
        chances = [round(move["win"], 8) for move in advice["moves"]]
        self.assertEqual(chances, sorted(chances, reverse=True))
        self.assertEqual(len({tuple(move["keep"]) for move in advice["moves"]}), 15)
        self.assertEqual(advice["rerolls_left"], 1)
        self.assertRegex(self.output(*words), r"pass +bank 350 ")

    def test_a_winning_pass_comes_first(self):
        best = self.json("dice", "advise", *"123346", *SHORT, "--score", "1900-0")["moves"][0]
        self.assertEqual((best["keep"], best["win"]), ([], 1))

    def test_without_a_reroll_there_is_only_the_pass(self):
        advice = self.json("dice", "advise", 1, 2, *SHORT, "--rerolls-left", 0)
        self.assertEqual([move["keep"] for move in advice["moves"]], [[]])

    def test_impossible_positions(self):
        for words, cause in [
            (["--score", "100"], "--score"),
            (["--score", "125-0"], "50"),
            (["--score", "0-10000"], "already won"),
            (["--turn", 75], "50"),
            (["--rerolls-left", 3], "--rerolls-left"),
        ]:
            with self.subTest(words):
                self.assertIn(cause, self.refusal("dice", "advise", 1, 5, *words))


class Bot(CommandTest):
    def test_each_roll_is_answered_at_once(self):
        process = self.start("dice", "bot", bufsize=0)
        for roll, answer in [(b"6\r\n1 2 3 3 4 6\r\n", b"1\n"), (b"5\n2 2 3 4 6\n", b"pass\n")]:
            process.stdin.write(roll)
            self.assertEqual(process.stdout.readline(), answer)
        self.assertEqual(self.finish(process), ("", ""))

    def test_it_finds_its_place_when_rolls_are_hidden(self):
        self.assertEqual(self.output("dice", "bot", stdin="6\n1 2 3 3 4 6\n" * 4), "1\n" * 4)

    def test_the_pass_strategy_and_no_last_newline(self):
        shown = self.output("dice", "bot", "--strategy", "pass", stdin="6\n1 2 3 3 4 6")
        self.assertEqual(shown, "pass\n")

    def test_optimal_heeds_the_scores(self):
        words = ["dice", "bot", "--strategy", "optimal", "--scores", *SHORT]
        rolls = "0 0 0 2\n6\n1 2 3 3 4 6\n1900 0 0 2\n6\n1 2 3 3 4 6\n"
        self.assertEqual(self.output(*words, stdin=rolls), "1\npass\n")

    def test_bad_input_names_the_line(self):
        for text, line in [("six\n", 1), ("2\n1 7\n", 2), ("\n6\n", 2), ("1" * 100_000, 1)]:
            self.assertIn(f"standard input:{line}: ", self.refusal("dice", "bot", stdin=text))


class Play(CommandTest):
    WORDS = ("dice", "play", *SHORT)

    def test_a_whole_game(self):
        shown = self.output(*self.WORDS, "--seed", 4, stdin="pass\n" * 200)
        ending = re.search(r"(You win!|The computer wins) +You (\S+), computer (\S+)\n\Z", shown)
        mine, theirs = (int(total.replace(",", "")) for total in ending.groups()[1:])
        self.assertEqual([mine >= 2000, theirs >= 2000], ["You" in ending[1], "The" in ending[1]])
        banked = re.findall(r"You bank ([\d,]+)\.", shown)
        self.assertEqual(sum(int(points.replace(",", "")) for points in banked), mine)
        self.assertIn("  Rolls ", shown)

    def test_the_dice_show_their_faces(self):
        lines = self.output(*self.WORDS, "--seed", 4).splitlines()
        top = next(number for number, line in enumerate(lines) if "╭" in line)
        for die in range(6):
            columns = [line[2 + 10 * die : 11 + 10 * die] for line in lines[top : top + 6]]
            self.assertEqual("".join(columns).count("●"), int(columns[-1].strip(" []")))

    def test_a_typo_is_asked_again(self):
        typos = "pas\n\n7\n0\n1 1 1 1 1 1\n" + "x" * 1000 + "\n"
        shown = self.output(*self.WORDS, "--seed", 4, stdin=typos + "PASS\r\nq\n")
        first_turn = shown.split("Computer's turn")[0]
        self.assertEqual(first_turn.count("or pass? "), 7)
        self.assertIn("Not allowed", first_turn)
        self.assertIn("You bank", first_turn)
        self.assertIn("Left unfinished", shown)

    def test_hints_come_on_request(self):
        words = [*self.WORDS, "--seed", 4, "--against", "pass"]
        self.assertNotIn("Chance to win", self.output(*words))
        self.assertIn("Chance to win", self.output(*words, stdin="hint\n"))
        self.assertIn("Chance to win", self.output(*words, "--hints"))

    def test_a_hint_under_rules_too_large_to_solve_does_not_end_the_game(self):
        words = ["dice", "play", "--seed", 4, "--against", "pass", "--rules", "farkle"]
        words += ["--set", "target=50000", "--set", "rerolls=60"]
        shown = self.output(*words, stdin="hint\npass\n")
        self.assertRegex(shown, "(?s)For the most points: 5.*Computer's turn")

    def test_the_fresh_seed_replays_the_game(self):
        shown = self.output(*self.WORDS, stdin="all\n" * 9)
        seed = re.search(r"seed (\d+)", shown)[1]
        self.assertEqual(self.output(*self.WORDS, "--seed", seed, stdin="all\n" * 9), shown)
        self.assertNotIn(f"seed {seed}\n", self.output(*self.WORDS))
