"""A hang, a flood and a child process leave nothing behind, and harm no other program."""

import subprocess
import sys
import time

from user import User

# It makes a folder every 20 ms, for as long as it lives.
CHILD = """
import os, time
for beat in range(3000):
    os.mkdir(os.environ['MARKS'] + f'/{os.getpid()}-{time.time_ns()}')
    time.sleep(0.02)
"""
PARENT = f"""
import os, subprocess, sys, time
marks = len(os.listdir(os.environ['MARKS']))
subprocess.Popen([sys.executable, '-c', {CHILD!r}], start_new_session=True)
while len(os.listdir(os.environ['MARKS'])) == marks:
    time.sleep(0.01)
"""


class Endings(User):
    def assert_no_child_lives(self):
        marks = self.count_marks()
        time.sleep(0.5)
        self.assertEqual(self.count_marks(), marks)
        self.assertGreater(marks, 0)

    def test_a_hang_ends_with_its_child_and_no_stranger(self):
        stranger = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
        source = self.write("hang.py", PARENT + "time.sleep(600)")
        self.judge("time-limit", source, "--time-limit=1", "--form=single")
        self.assert_no_child_lives()
        stranger.communicate(b"\n")
        self.assertEqual(stranger.returncode, 0)

    def test_a_flood_is_stopped(self):
        source = self.write("flood.py", "while True: print('x' * 9999)")
        self.judge("output-limit", source, "--output-limit=1", "--form=single")

    def test_the_memory_of_a_child_counts(self):
        hog = "import time; a = b'x' * (200 << 20); time.sleep(600)"
        text = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {hog!r}])"
        self.judge(
            "memory-limit", self.write("hog.py", text), "--memory-limit=100", "--form=single"
        )
