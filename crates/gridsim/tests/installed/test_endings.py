"""A hang, a flood and a child process leave nothing behind, and harm no other program."""

import subprocess
import sys

from user import User

# It holds a call open for as long as it lives.
CHILD = """
import os, socket, time
call = socket.create_connection(('127.0.0.1', int(os.environ['PORT'])))
print(flush=True)
time.sleep(60)
"""
PARENT = f"""
import subprocess, sys, time
child = [sys.executable, '-c', {CHILD!r}]
subprocess.Popen(child, stdout=subprocess.PIPE, start_new_session=True).stdout.readline()
"""


class Endings(User):
    def test_a_hang_ends_with_its_child_and_no_stranger(self):
        stranger = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
        self.listen()
        source = self.write("hang.py", PARENT + "time.sleep(600)")
        self.judge("time-limit", source, "--time-limit=3", "--form=single")
        self.assertTrue(self.calls())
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
