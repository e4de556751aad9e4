"""Sources for PyPy, which `--python` names."""

from user import PROBLEM, PROGRAMS, User, right

PYPY = "--python=pypy3"
IS_PYPY = "import bisect, collections, heapq, sys; assert sys.implementation.name == 'pypy'\n"


class PyPy(User):
    def test_a_right_program_is_accepted(self):
        source = self.write("풀이.py", IS_PYPY + right("lists.py"))
        self.assertEqual(self.notes(source, PYPY, games=30), "")
        self.judge("runtime-error", source)

    def test_a_wrong_program_is_watched(self):
        wrong = (PROGRAMS / PROBLEM / "wrong.py").read_text("utf-8")
        source = self.write("풀이.py", IS_PYPY + wrong)
        self.assertEqual(self.assert_watched(source, "chain", flags=[PYPY])["function"], "push")

    def test_an_answer_in_a_file_that_is_never_closed_is_read(self):
        first = "import sys; sys.stdin, sys.stdout = open('input.txt'), open('output.txt', 'w')\n"
        self.judge("accepted", self.write("풀이.py", first + right("lists.py")), PYPY)
