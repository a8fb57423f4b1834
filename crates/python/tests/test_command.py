"""The command that the wheel holds. On Windows these are its only tests."""

import csv
import json
import shutil
import sysconfig
import tempfile
import unittest
from importlib.metadata import files
from pathlib import Path

import ladders
from support import IGNORES_SNAKES, NEVER_ENDS, PATIENCE, RIGHT, command


class TheWheel(unittest.TestCase):
    def test_installs_the_binary_itself(self):
        path = shutil.which("ladders", path=sysconfig.get_path("scripts"))
        self.assertGreater(Path(path).stat().st_size, 1_000_000)
        self.assertEqual(command("--version").stdout.split()[1], ladders.__version__)

    def test_has_the_notices(self):
        [notices] = [it for it in files("ladders") if it.name == "NOTICES.txt"]
        for words in ("\npyo3 ", "\nresvg ", "Bitstream Vera", "Apache License"):
            self.assertIn(words, notices.read_text("utf-8"))


class TheCommand(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="Zo\u00eb's class ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        (self.folder / "class").mkdir()
        programs = {"ada": RIGHT, "ben": IGNORES_SNAKES, "cy": NEVER_ENDS}
        for name, source in programs.items():
            (self.folder / f"class/{name}.py").write_text(source)

    def run_it(self, line, status=0):
        done = command(*line.split(), cwd=self.folder)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout

    def test_solves(self):
        self.assertIn("1 \u2192 2, ladder to 14", self.run_it("solve example"))
        self.run_it("solve no-such-file", status=2)

    def test_draws(self):
        starts = {"png": b"\x89PNG", "pdf": b"%PDF", "svg": b"<svg", "html": b"<!doc"}
        for ending, start in starts.items():
            self.run_it(f"draw classic -o board.{ending}")
            drawn = (self.folder / f"board.{ending}").read_bytes()
            self.assertTrue(drawn.startswith(start), drawn[:20])

    def test_assigns(self):
        self.run_it("assign homework --pupils 2 --seed 1")
        key = (self.folder / "homework/key.csv").read_text("utf-8-sig")
        self.assertEqual(len(key.splitlines()), 3)
        self.assertTrue((self.folder / "homework/worksheets.pdf").is_file())
        self.assertNotIn(
            b"\r", (self.folder / "homework/starters/solution.py").read_bytes()
        )

    def test_checks(self):
        check = "check exercise --json --boards 40 class/"
        self.run_it(f"{check}ada.py")
        wrong = json.loads(self.run_it(f"{check}ben.py {PATIENCE}", status=1))
        self.assertEqual(wrong["mistake"], "ignores-snakes")
        endless = json.loads(self.run_it(f"{check}cy.py --timeout 1", status=1))
        self.assertEqual(endless["verdict"], "timeout")

    def test_marks(self):
        self.run_it(
            "mark exercise class --unconfined --boards 40 --seed 1 -o marks.csv",
            status=1,
        )
        rows = csv.DictReader(
            (self.folder / "marks.csv").read_text("utf-8-sig").splitlines()
        )
        verdicts = {Path(row["source"]).stem: row["verdict"] for row in rows}
        self.assertEqual(
            verdicts, {"ada": "passed", "ben": "wrong-answer", "cy": "timeout"}
        )
