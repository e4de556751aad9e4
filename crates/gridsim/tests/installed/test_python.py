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
        source = self.write("틀린 풀이.py", text)
        self.assertEqual(self.assert_watched(source, "chain")["function"], "push")

    def test_messages_in_cp949_are_readable(self):
        text = "import os, sys\nos.write(2, '디버그\\n'.encode('cp949'))\nraise ValueError('오류')"
        stderr = self.judge("runtime-error", self.write("풀이.py", text).name)["stderr"]
        self.assertRegex(stderr, r'(?s)^디버그\n.*"풀이.py", line 3.*ValueError: 오류\n')

    @only_on_windows
    def test_a_pause_does_no_harm(self):
        self.judge("accepted", self.write("풀이.py", RIGHT + "import os; os.system('pause')"))
