"""Full disks, closed pipes, Ctrl-C and too little memory lose nothing."""

import os
import pty
import resource
import signal
import subprocess
import unittest
from pathlib import Path

from program import PROGRAM, ProgramTest, unless_sanitized

SOLUTION = "101\n010\n101\n"


def limited(kind, amount):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (amount, amount))}


def has_unnamed_files(folder):
    try:
        os.close(os.open(folder, os.O_TMPFILE | os.O_WRONLY))
    except OSError:
        return False
    return True


def is_writing(pid, folder):
    """Whether the process has put bytes in a file of this folder, with a name or without."""
    try:
        return any(
            link.readlink().parent == folder.resolve() and link.stat().st_size > 0
            for link in Path(f"/proc/{pid}/fd").iterdir()
        )
    except FileNotFoundError:
        return False  # it has just closed one


def has_ended(pid):
    return os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None


def catches_sigint(pid):
    status = dict(
        line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines()
    )
    return "xorboard" in status["Name"] and int(status["SigCgt"], 16) >> (signal.SIGINT - 1) & 1


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Faults(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("old.txt", "old")

    def assert_untouched(self):
        self.assertEqual((self.files(), self.read("old.txt")), (["old.txt"], "old"))

    def test_failed_writes(self):
        small = limited(resource.RLIMIT_FSIZE, 1000)
        self.refusal("solve 100x100 -o old.txt", "cannot write old.txt", **small)
        self.refusal("solve 100x100 -o new.png", "cannot write new.png", **small)
        self.refusal("solve 3x3 -o /dev/full", "No space")
        self.refusal("solve 3x3 -o missing/p.txt", "folder does not exist")
        self.refusal("solve 1_1 -o p.pbm", "holes")
        self.refusal("solve 10 -o old.txt", status=1)
        self.assert_untouched()

    def test_closed_pipe(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.refusal("solve 3x3 --json -o old.txt", "standard output", stdout=writing)
        self.refusal("count --each -", "standard output", given="1/1\n" * 50_000, stdout=writing)
        os.close(writing)
        self.assert_untouched()

    def test_signals_in_the_middle_of_a_file(self):
        numbers = [signal.SIGINT, signal.SIGTERM]
        if has_unnamed_files(self.folder):
            numbers.append(signal.SIGKILL)
        for number in numbers:
            process = self.start("solve --each - -o old.txt")
            print("3x3\n" * 7000, file=process.stdin, flush=True)
            self.wait_until(lambda pid=process.pid: is_writing(pid, self.folder))
            process.send_signal(number)
            self.finish(process, 130 if number == signal.SIGINT else -number)
            self.assert_untouched()

    def test_ctrl_c_in_a_search_gives_the_best_so_far(self):
        process = self.start("solve 123x123 --fewest --time-limit 1000 -o old.txt")
        self.wait_until(lambda: processor_seconds(process.pid) > 1)
        process.send_signal(signal.SIGINT)
        presses, summary = self.finish(process, 130)
        self.assertIn("not proved", summary)
        self.assertTrue(self.answer("apply 123x123 -", presses)["solved"])
        self.assert_untouched()

    def test_ctrl_c_at_a_terminal_stops_a_shell_loop(self):
        # The second waits for its board; the first is in a search, which ends in its own way.
        for line in ("solve 123x123 --fewest --time-limit 1000", "count -"):
            loop = f"for i in 1 2; do echo round $i >> rounds; '{PROGRAM}' {line} >out; done"
            self.write("rounds", "")
            shell, terminal = pty.fork()
            if shell == 0:
                os.chdir(self.folder)
                os.execvp("bash", ["bash", "-c", loop])
            self.addCleanup(os.close, terminal)
            children = Path(f"/proc/{shell}/task/{shell}/children")

            def is_ready(children=children, searches="fewest" in line):
                pids = children.read_text().split()
                return (
                    pids
                    and catches_sigint(pids[0])
                    and (not searches or processor_seconds(pids[0]) > 1)
                )

            self.wait_until(is_ready)
            os.write(terminal, b"\x03")
            self.wait_until(
                lambda shell=shell: has_ended(shell) or "round 2" in self.read("rounds")
            )
            self.assertEqual(self.read("rounds"), "round 1\n")
            self.assertEqual(os.waitstatus_to_exitcode(os.waitpid(shell, 0)[1]), -signal.SIGINT)
            self.assertEqual(len(self.read("out").split()), 123 if "fewest" in line else 0)

    def test_an_ignored_sigint_stays_ignored(self):
        ignore = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_IGN)}
        process = self.start("count --each -", **ignore)
        print("1/1", file=process.stdin, flush=True)
        self.assertEqual(process.stdout.readline(), "2\n")
        process.send_signal(signal.SIGINT)
        self.assertEqual(self.finish(process, given="5x5\n")[0], "4\n")

    def test_devices_pipes_and_links(self):
        self.assertEqual(self.output("solve 3x3 -o /dev/stdout"), SOLUTION)
        os.mkfifo(self.folder / "pipe")
        process = self.start("solve 3x3 -o pipe")
        self.assertEqual(self.read("pipe"), SOLUTION)
        self.finish(process)
        process = self.start("count pipe")
        self.write("pipe", "11")
        self.assertEqual(self.finish(process)[0], "2\n")

        (self.folder / "link.txt").symlink_to("old.txt")
        (self.folder / "old.txt").chmod(0o600)
        self.output("solve 3x3 -o link.txt")
        self.assertEqual(self.read("old.txt"), SOLUTION)
        self.assertEqual((self.folder / "old.txt").stat().st_mode & 0o777, 0o600)

    def test_endless_input(self):
        self.refusal("count /dev/zero", "0x00")
        for line in ("01", "on off", "01\n"):
            with subprocess.Popen(["yes", line], stdout=subprocess.PIPE) as endless:
                settings = {"stdin": endless.stdout, "given": None, "status": 3}
                self.refusal("count - --memory-limit 200K", "--memory-limit", **settings)

    @unless_sanitized
    def test_little_address_space(self):
        # The flag promises more than the system gives.
        little = limited(resource.RLIMIT_AS, 100 << 20)
        self.refusal("solve 50000x50000 --memory-limit 64G", "memory", status=3, **little)
        self.refusal("solve 50000x50000", "memory", status=3, **little)


if __name__ == "__main__":
    unittest.main()
