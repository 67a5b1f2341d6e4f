"""Each public header stands alone. CC and CXX name the compilers, a word a line."""

import os
import re
import subprocess
import unittest

from interface import ROOT, headers


class Headers(unittest.TestCase):
    def compile_each(self, compiler, *language):
        command = os.environ[compiler].splitlines()
        if not command:
            self.skipTest(f"no {compiler}")
        command += ["-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only", *language, "-"]
        self.assertTrue(headers(ROOT))
        for header in headers(ROOT):
            # Twice, to try the guard.
            source = f"#include <baseball/{header.name}>\n" * 2
            done = subprocess.run(
                [*command, "-I", ROOT / "include"], input=source, capture_output=True, text=True
            )
            self.assertEqual(done.returncode, 0, done.stderr)

    def test_each_compiles_as_c99(self):
        self.compile_each("CC", "-std=c99", "-Wstrict-prototypes", "-x", "c")

    def test_each_compiles_as_cpp(self):
        self.compile_each("CXX", "-std=c++11", "-x", "c++")

    def test_each_gives_its_functions_c_linkage(self):
        for header in headers(ROOT):
            before, *functions = re.split(r"^BS_API ", header.read_text("utf-8"), flags=re.M)
            if functions:
                self.assertIn('extern "C" {', before, header.name)
                self.assertIn("#ifdef __cplusplus\n}", functions[-1], header.name)

    def test_none_shows_the_inside_of_a_struct(self):
        for header in headers(ROOT):
            self.assertNotRegex(header.read_text("utf-8"), r"\b(struct|union)\b[\w\s]*\{")

    def test_baseball_h_includes_every_other(self):
        text = (ROOT / "include" / "baseball" / "baseball.h").read_text("utf-8")
        included = {"baseball.h", *re.findall(r"#include <baseball/(.*)>", text)}
        self.assertEqual(included, {header.name for header in headers(ROOT)})
