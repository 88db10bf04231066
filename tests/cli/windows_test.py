"""What Windows does in its own way: names, the console, pipes, and files that appear whole."""

import os
import pty
import re
import select
import time
import unittest

from program import ProgramTest

SOLUTION = "101\n010\n101\n"


class Windows(ProgramTest):
    def test_names_in_any_script(self):
        (self.folder / "níveis 灯").mkdir()
        self.write("níveis 灯/уровень😀.txt", "●●●\r\n●●●\r\n●●●\r\n")
        self.output(r"solve 'níveis 灯\уровень😀.txt' --lit ● -o 'níveis 灯\λύση.txt'")
        self.assertEqual((self.folder / "níveis 灯/λύση.txt").read_bytes(), SOLUTION.encode())
        self.refusal("solve нет.txt", "нет.txt: there is no such file")
        self.refusal(r"solve 'C:\levels\first'", "there is no such file")

    def test_paths_from_a_drive(self):
        path = "Z:" + str(self.folder / "a.b" / "out").replace("/", "\\")
        self.refusal(f"solve 3x3 -o '{path}'", "its folder does not exist")
        (self.folder / "a.b").mkdir()
        self.output(f"solve 3x3 -o '{path}'")
        self.assertEqual(self.read("a.b/out"), SOLUTION)
        self.assertEqual(self.output("solve 3x3 -o NUL"), "")

    def test_rows_of_dots_are_no_folder(self):
        self.assertEqual(self.output("solve 1./.. --rule=-1"), "10\n00\n")

    def test_pictures_keep_their_bytes(self):
        self.output("solve 26x26 -o presses.pbm")
        self.assertTrue(self.answer("apply 26x26 presses.pbm")["solved"])

    def test_a_file_stays_until_the_new_one_is_whole(self):
        self.write("old.txt", "old")
        self.refusal("solve 10 -o old.txt", status=1)
        self.refusal("solve 3x3 -o 'what?.txt'", "cannot write")
        process = self.start("solve --each - -o old.txt")
        print("3x3\n" * 7000, file=process.stdin, flush=True)
        self.wait_until(lambda: len(self.files()) == 2)
        self.assertEqual(self.read("old.txt"), "old")
        self.finish(process)
        self.assertEqual(self.files(), ["old.txt"])
        self.assertEqual(self.read("old.txt"), "101/010/101\n" * 7000)

    def test_a_closed_pipe_leaves_the_file(self):
        self.write("old.txt", "old")
        reading, writing = os.pipe()
        os.close(reading)
        self.refusal("solve 3x3 --json -o old.txt", "standard output", stdout=writing)
        os.close(writing)
        self.assertEqual((self.files(), self.read("old.txt")), (["old.txt"], "old"))

    def console(self, line, *talk):
        """Types each text of `talk` once the one before it is shown. Gives all that was shown."""
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        process = self.start(line, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        shown = bytearray()

        def text():
            while select.select([ours], [], [], 0)[0]:
                try:
                    shown.extend(os.read(ours, 4096))
                except OSError:
                    break  # Linux reports the other side's end as an error
            return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]|\s", "", shown.decode(errors="replace"))

        for awaited, typed in zip(talk[::2], talk[1::2], strict=True):
            self.wait_until(lambda awaited=awaited: awaited in text())
            time.sleep(1)  # Wine loses what is typed before its console starts to read
            os.write(ours, typed.encode())
        self.wait_until(lambda: text() is not None and process.poll() is not None)
        return text()

    def test_the_console_shows_and_takes_unicode(self):
        self.assertIn("уровень.txt:thereisnosuchfile", self.console("solve уровень.txt"))
        shown = self.console("heaps play 1", "size1>", "ход\r", "'ход'", "1: 0\r")
        self.assertIn("youwin", shown)


if __name__ == "__main__":
    unittest.main()
