"""Sources for the Python that is first on the PATH."""

import os

from user import GRIDSIM, PROBLEM, PROGRAMS, User, only_on_windows, right

RIGHT = right("lists.py")
WRONG = (PROGRAMS / PROBLEM / "wrong.py").read_text("utf-8")
CALL = """
import os, socket  # 표시
with socket.create_connection(('127.0.0.1', int(os.environ['PORT']))) as call:
    call.sendall(b'%d' % os.getpid())
"""


class Python(User):
    def test_a_right_program_in_cp949_stays_warm(self):
        self.listen()
        source = self.write("풀이 1.py", RIGHT + CALL, "cp949")
        self.judge("accepted", source, "--threads=2", games=60)
        self.assert_stayed_warm(games=60)

    def test_a_wrong_program_is_watched(self):
        source = self.write("틀린 풀이.py", WRONG + "# 주석", "cp949")
        self.assertEqual(self.assert_watched(source, "chain")["function"], "push")

    def test_old_exercises_beside_it_are_not_run(self):
        self.listen()
        for name in ["ast", "re", "enum", "typing", "functools", "types", "gridsim_probe"]:
            self.write(f"{name}.py", CALL + "raise SystemExit(1)")
        self.assert_watched(self.write("풀이.py", WRONG), "chain")
        self.assertEqual(self.calls(), [])

    def test_the_users_settings_change_nothing(self):
        self.environment |= dict.fromkeys(["FORCE_COLOR", "PYTHON_COLORS", "PYTHONOPTIMIZE"], "1")
        self.environment |= {"PYTHONSAFEPATH": "1", "PYTHONINSPECT": "1", "PYTHONWARNINGS": "error"}
        source = self.write("풀이.py", "x = 1\nassert x is 2, 'no'")
        for program in [[source], ["--", "python" if os.name == "nt" else "python3", source]]:
            report = self.judge("runtime-error", *program)
            self.assertNotIn("\x1b", report["stderr"])
            self.assertRegex(report["stderr"], r'(?s)풀이.py", line 2.*\nAssertionError: no\n')
        text = self.gridsim("judge", PROBLEM, source, code=1).stdout
        self.assertIn("풀이.py:2: assert x is 2, 'no'", text)

    def test_a_command_that_is_no_python_is_refused(self):
        source = self.write("풀이.py", RIGHT)
        for command in ["absent-python", GRIDSIM, "python3 -O"]:
            refusal = self.gridsim("judge", PROBLEM, source, "--python", command, code=2).stderr
            self.assertIn("--python: cannot find", refusal)
        other = self.write("a.cpp", "")
        refusal = self.gridsim("judge", PROBLEM, other, "--python=python3", code=2).stderr
        self.assertIn("only with a Python source", refusal)

    def test_a_message_in_cp949_spoils_no_other(self):
        text = "import os, sys\nos.write(2, '디버그\\n'.encode('cp949'))\nraise ValueError('오류')"
        stderr = self.judge("runtime-error", self.write("풀이.py", text).name)["stderr"]
        self.assertRegex(
            stderr, r'(?s)^[^\n]*\ufffd[^\n]*\n.*"풀이.py", line 3.*ValueError: 오류\n'
        )

    def test_a_source_that_would_be_misread_is_refused(self):
        for encoding in ["cp949", "utf-16"]:
            source = self.write("풀이.py", RIGHT + "word = '한글'", encoding)
            refusal = self.gridsim("judge", PROBLEM, source, code=2).stderr
            self.assertRegex(refusal, r"(?i)save\s+it\s+as\s+UTF-8")

    @only_on_windows
    def test_a_pause_does_no_harm(self):
        self.judge("accepted", self.write("풀이.py", RIGHT + "import os; os.system('pause')"))
