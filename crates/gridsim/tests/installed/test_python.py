"""Sources for the Python that is first on the PATH."""

from user import PROBLEM, PROGRAMS, User, only_on_windows, right

RIGHT = right("lists.py")


class Python(User):
    def test_a_right_program_in_cp949_stays_warm(self):
        mark = "import os; os.makedirs(os.environ['MARKS'] + f'/{os.getpid()}', exist_ok=True)"
        source = self.write("풀이 1.py", f"{RIGHT}\n{mark}  # 표시", "cp949")
        self.judge("accepted", source, "--threads=2", games=60)
        self.assertIn(self.count_marks(), range(1, 15))

    def test_a_wrong_program_is_watched(self):
        text = (PROGRAMS / PROBLEM / "wrong.py").read_text("utf-8")
        source = self.write("틀린 풀이.py", text + "# 주석", "cp949")
        self.assertEqual(self.assert_watched(source, "chain")["function"], "push")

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
