import doctest
import unittest

import ladders
from support import ROOT


class TheExamples(unittest.TestCase):
    def test_show_what_python_prints(self):
        for name in ("docs/python.md", "README.md"):
            # A blank line ends an example's output, where Markdown has a fence.
            text = (ROOT / name).read_text("utf-8").replace("```", "\n")
            test = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
            self.assert_pass(
                doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
            )
        self.assert_pass(doctest.testmod(ladders))

    def assert_pass(self, results):
        self.assertEqual((results.failed, results.attempted > 0), (0, True))
