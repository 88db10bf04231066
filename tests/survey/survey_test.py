"""The survey command: its forms, real kills and resumes, shards, and the example scripts."""

import hashlib
import json
import os
import resource
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = Path(os.environ["XORBOARD"]).resolve()
EXAMPLES = Path(__file__).resolve().parents[2] / "examples" / "survey"
HEADER = "rows,cols,nullity,solvable\n"

# The head of an unfinished survey in format 1, which every release must go on with.
FORMAT_1 = """\
# xorboard survey, format 1
# sizes 1..5
# --rule 010/111/010
# --states 2
# --wrap none
# --shard 1/1
# no --fewest
# no --method
# --format csv
# --value nullity
"""
# OEIS A159257 (Vallet, Alekseyev, Buchholz, Boyles).
FIVE = HEADER + "1,1,0,true\n2,2,0,true\n3,3,0,true\n4,4,4,true\n5,5,2,true\n"


class SurveyTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.out = self.folder / "out.csv"
        self.partial = self.folder / "out.csv.partial"

    def call(self, command, status=0, **options):
        done = subprocess.run(
            command,
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
            **options,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def survey(self, arguments, status=0, **options):
        return self.call([PROGRAM, "survey", *arguments.split()], status, **options)

    def refused(self, arguments, cause):
        done = self.survey(arguments, 2)
        self.assertIn(cause, done.stderr)
        self.assertEqual(done.stdout, "")

    def start(self, arguments):
        """Starts a survey, and returns once it has saved more rows."""

        def saved():
            return self.partial.read_text().count(",true\n") if self.partial.exists() else 0

        before = saved()
        process = subprocess.Popen(
            [PROGRAM, "survey", *arguments.split()],
            cwd=self.folder,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        while saved() == before:
            self.assertIsNone(process.poll())
            time.sleep(0.001)
        return process

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_the_published_b_file(self):
        lines = self.survey("1..25000 --format bfile").stdout
        self.assertEqual(
            hashlib.sha256(lines.encode()).hexdigest(),
            "daf391700da741ae3a897ef0c733ce4bd08534e7a07714c020331105b0943ad2",  # of A159257
        )

    def test_forms(self):
        self.assertEqual(self.survey("1..5").stdout, FIVE)
        self.assertEqual(self.survey("1..5 -o /dev/stdout").stdout, FIVE)
        self.assertEqual(self.survey("4..5 --format bfile --value count").stdout, "4 16\n5 4\n")
        self.assertEqual(
            self.survey("5x5 --states 3 --format bfile --value count").stdout, "5 27\n"
        )
        # A lone light with no neighbours stays lit; of two, each needs the other pressed.
        lone = "1x1..2 --rule neighbors --fewest"
        self.assertEqual(self.survey(lone + " --format bfile").stdout, "1 -1\n2 2\n")
        self.assertEqual(self.survey(lone).stdout.split()[1:], ["1,1,1,false,", "1,2,0,true,2"])
        table = {"table": [{"rows": 5, "cols": 5, "nullity": 2, "solvable": True, "fewest": 15}]}
        self.assertEqual(json.loads(self.survey("5 --fewest --json").stdout), table)
        self.assertEqual(json.loads(self.survey("5 --fewest --json -o out.csv").stdout), table)
        self.assertEqual(self.out.read_text().split()[1], "5,5,2,true,15")

    def test_pictures(self):
        pictures = set()
        for sizes in [
            "1..30x1..20",
            "1..30x1..20 --rule knight",
            "1..300",
            "7x1..9 --states 4",
        ]:
            self.survey(sizes + " -o map.png")
            pictures.add((self.folder / "map.png").read_bytes())
        self.assertEqual([picture[:4] for picture in pictures], [b"\x89PNG"] * 4)
        self.assertEqual(self.files(), ["map.png"])

    def test_an_unproved_number_is_left_out(self):
        # The fewest presses of this board, with 2^64 solutions, take far longer to prove.
        done = self.survey("79 --fewest --time-limit 0.1")
        self.assertEqual(done.stdout.split()[1], "79,79,64,true,")
        self.assertIn("79x79: the fewest presses are from", done.stderr)
        done = self.survey("79 --fewest --time-limit 0.1 --format bfile")
        self.assertEqual(done.stdout, "# 79 is not known\n")

    def test_a_b_file_stops_before_its_first_missing_term(self):
        # 78x78 and 80x80 have one solution each, so their fewest presses need no search.
        flags = "78..80 --fewest --time-limit 0.1"
        table = self.survey(flags).stdout
        fewest = [row.split(",")[-1] for row in table.split()[1:]]
        self.assertEqual([bool(number) for number in fewest], [True, False, True])
        stopped = f"78 {fewest[0]}\n# 79 is not known\n"
        self.survey(flags + " --format bfile -o b.txt")
        self.assertEqual((self.folder / "b.txt").read_text(), stopped)
        self.assertEqual(self.files(), ["b.txt"])
        self.out.write_text(table)
        for i in [1, 2]:
            done = self.survey(f"{flags} --format bfile --shard {i}/2 -o {i}.txt")
            self.assertIn("a shard holds only some terms", done.stderr)
        for arguments in [
            flags + " --format bfile",
            "78..80 --fewest --format bfile --merge out.csv",
            "78..80 --fewest --merge b.txt",
            "--merge 1.txt 2.txt",
        ]:
            done = self.survey(arguments)
            self.assertEqual(done.stdout, stopped, arguments)
            self.assertIn("stops before term 79", done.stderr)

    def test_a_b_file_that_has_stopped_takes_no_more_time(self):
        done = self.survey("79..1e6 --fewest --time-limit 0.1 --format bfile", timeout=120)
        self.assertEqual(done.stdout, "# 79 is not known\n")

    def test_flags_without_a_meaning(self):
        self.refused("--rule knight", "needs SIZES")
        self.refused("1..5 --resume", "--resume")
        self.refused("1..5 --shard 0/3", "--shard")
        self.refused("1..5 --shard 4/3", "--shard")
        self.refused("1..5 --json --format bfile", "--format")
        self.refused("1..5 --states 4 --format bfile --value nullity", "not a prime")
        self.refused("1..5x1..5 --format bfile", "one index")
        self.refused("1..5 --rule knight --method polynomial", "polynomial")
        self.refused("1..5 --rule knight --method polynomial -o out.csv", "polynomial")
        self.refused("1..5 -o missing/out.csv", "missing/out.csv")
        self.survey("1..1e5x1..1e5", 3)
        self.assertEqual(self.files(), [])

    def test_killed_and_resumed(self):
        flags = "300000..300600 --threads 2"
        whole = self.survey(flags).stdout
        self.out.write_text("older")
        for stop in [signal.SIGKILL, signal.SIGINT, signal.SIGKILL]:
            process = self.start(flags + " -o out.csv --resume")
            process.send_signal(stop)
            self.assertEqual(process.wait(), 130 if stop == signal.SIGINT else -stop)
            self.assertEqual(self.out.read_text(), "older")
        self.survey("3e5..300600 --threads 1 --rule 010/111/010 -o out.csv --resume")
        self.assertEqual(self.out.read_text(), whole)
        self.assertEqual(self.files(), ["out.csv"])

    def test_resumed_from_any_byte(self):
        whole = FORMAT_1 + FIVE
        for end in [
            0,
            9,
            26,
            40,
            *range(len(FORMAT_1) + 20, len(whole) + 1, 2),
            len(whole),
        ]:
            self.partial.write_text(whole[:end])
            self.survey("1..5 -o out.csv --resume")
            self.assertEqual(self.out.read_text(), FIVE, end)
            self.assertEqual(self.files(), ["out.csv"])

    def test_saved_rows_are_kept_and_damaged_ones_redone(self):
        self.partial.write_text(FORMAT_1 + HEADER + "1,1,77,true\n2,2,\0\0\0\n3,3,0,true\n")
        self.survey("1..5 -o out.csv --resume")
        self.assertEqual(self.out.read_text(), FIVE.replace("1,1,0", "1,1,77"))

    @unittest.skipIf("XORBOARD_WINDOWS" in os.environ, "Wine dies of a limit on files")
    def test_a_full_disk_loses_nothing(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        self.survey("1..500 -o out.csv", 2, preexec_fn=limit)
        self.assertEqual(self.files(), ["out.csv.partial"])
        self.survey("1..500 -o out.csv --resume")
        self.assertEqual(self.out.read_text(), self.survey("1..500").stdout)

    def test_a_refused_partial_file_stays_as_it_was(self):
        started = FORMAT_1 + FIVE[:-5]
        others = ["--rule king", "--states 3", "--wrap both", "--shard 1/2", "--fewest"]
        cases = [(started, "1..5 --resume " + flags, "other flags") for flags in others] + [
            (started, "1..6 --resume", "sizes 1..5"),
            (started, "1..5", "--resume"),
            (started.replace("format 1", "format 2"), "1..5 --resume", "format '2'"),
            ("notes\n", "1..5", "in the way"),
        ]
        for text, flags, cause in cases:
            self.partial.write_text(text)
            self.refused(flags + " -o out.csv", cause)
            self.assertEqual(self.partial.read_text(), text)
            self.assertEqual(self.files(), ["out.csv.partial"])

    def test_two_runs_cannot_share_a_file(self):
        self.start("1..1e6 --threads 1 -o out.csv")
        self.refused("1..1e6 -o out.csv --resume", "another survey")

    def test_shards_merge_to_the_whole(self):
        for flags in [
            "1..9x2..14 --rule knight",
            "1..12 --fewest",
            "1..2 --states 6 --value count",
        ]:
            for i in [1, 2, 3]:
                self.survey(f"{flags} --shard {i}/3 -o {i}.csv")
            merged = self.survey(flags.split()[0] + " --merge 3.csv 1.csv 2.csv")
            self.assertEqual(merged.stdout, self.survey(flags).stdout)

    def shards(self, flags, names):
        for i, name in enumerate(names.split(), 1):
            self.survey(f"{flags} --shard {i}/{len(names.split())} -o {name}")

    def picture(self, arguments):
        self.survey("-o map.png " + arguments)
        return (self.folder / "map.png").read_bytes()

    def test_merge_needs_no_flag_again(self):
        for flags in [
            "1..9 --rule knight --wrap both",
            "3x1..7 --rule neighbors --fewest",
            "1..9x4 --states 3 --value count",
            "1..9 --states 6",
            "4..5 --states 6 --value count",  # one shard is empty
        ]:
            counted = flags + " --value count" * flags.endswith("6")
            terms = self.survey(counted + " --format bfile").stdout
            picture = self.picture(counted)
            for names in ["1.csv 2.csv 3.csv", "1.json 2.json 3.json", "1.json 2.csv 3.json"]:
                self.shards(flags, names)
                for form in ["", " --json"]:
                    merged = self.survey(f"--merge {names}{form}")
                    self.assertEqual(merged.stdout, self.survey(flags + form).stdout)
                if counted == flags:
                    self.assertEqual(self.survey(f"--format bfile --merge {names}").stdout, terms)
                    self.assertEqual(self.picture(f"--merge {names}"), picture, flags)
            names = "1.txt 2.txt 3.txt"
            self.shards(flags + " --format bfile", names)
            self.assertEqual(self.survey(f"--merge {names}").stdout, terms)
            self.assertEqual(self.picture(f"--merge {names}"), picture, flags)

    def test_merge_refuses_bfiles_of_other_sizes(self):
        self.survey("3x1..6 --shard 1/2 --format bfile -o a.txt")
        self.survey("4x1..6 --shard 2/2 --format bfile -o b.txt")
        self.refused("3x1..6 --merge a.txt b.txt", "4x1..6")
        self.survey("3x1..6 --shard 2/2 --format bfile -o b.txt")
        self.refused("1..6 --merge a.txt b.txt", "3x1..6")

    def test_merge_refuses_a_mixture(self):
        self.survey("1..5 --shard 1/2 -o a.csv")
        for flags, cause in [
            ("1..5 --rule king", "b.csv has --rule 111/111/111"),
            ("1..5 --states 3", "a.csv has --states 2, but b.csv has --states 3"),
            ("1..5 --wrap both", "--wrap both"),
            ("1..6", "sizes 1..6"),
            ("1..5 --fewest", "the columns are"),
            ("1..5 --format bfile", "b.csv is a b-file"),
        ]:
            self.survey(flags + " --shard 2/2 -o b.csv")
            self.refused("--merge a.csv b.csv -o out.csv", cause)
            self.assertFalse(self.out.exists())
        self.survey("1..5 --rule 010/111/010 --shard 2/2 -o b.csv")
        for flags in ["", "1..5 --rule plus --states 2"]:
            done = self.survey(flags + " --merge a.csv a.csv.flags b.csv b.csv.flags")
            self.assertEqual((done.stdout, done.stderr), (FIVE, ""))
        for flags in ["--rule king", "--states 3", "--wrap both"]:
            self.refused(flags + " --merge a.csv b.csv", "a.csv was made with " + flags.split()[0])

    def test_surveys_of_other_sizes_merge_under_the_sizes_given(self):
        self.shards("1..2", "a.csv b.csv")
        self.shards("3..5", "c.csv d.csv")
        self.assertEqual(self.survey("1..5 --merge a.csv b.csv c.csv d.csv").stdout, FIVE)

    def test_tables_without_a_record(self):
        self.shards("1..5", "a.csv b.csv")
        (self.folder / "a.csv.flags").unlink()
        done = self.survey("--merge a.csv b.csv")
        self.assertEqual(done.stdout, FIVE)
        (self.folder / "b.csv.flags").unlink()
        self.refused("--merge a.csv b.csv", "give SIZES")
        self.assertEqual(self.survey("1..5 --merge a.csv b.csv").stdout, FIVE)
        indented = json.dumps(json.loads(self.survey("1..5 --json").stdout), indent=2)
        self.assertEqual(self.survey("1..5 --merge -", input=indented).stdout, FIVE)

    def test_tables_without_a_record_are_computed_again_in_part(self):
        for view in ("", "--json", "--format bfile"):
            for name, part, rule in (("a", 1, "knight"), ("b", 2, "knight"), ("c", 2, "plus")):
                table = self.survey(f"1..40 --shard {part}/2 --rule {rule} {view}").stdout
                (self.folder / name).write_text(table)
            merge = f"1..40 {view} --value nullity --merge"
            self.refused(f"{merge} a c", "another survey")
            self.refused(f"--rule knight {merge} a c", "another survey")
            self.refused(f"{merge} a b", "--rule")
            whole = self.survey(f"1..40 --rule knight {view}").stdout
            self.assertEqual(self.survey(f"--rule knight {merge} a b").stdout, whole)

    def test_tables_as_other_programs_save_them(self):
        terms = self.survey("1..5 --format bfile").stdout
        for text in (terms.replace(" ", "\t"), terms.replace("\n", "  \r\n")):
            self.assertEqual(
                self.survey("1..5 --value nullity --merge -", input=text).stdout, terms
            )
        for text in (FIVE.replace(",", ";").replace("true", "TRUE"), FIVE.replace("2", '"2"')):
            self.assertEqual(self.survey("1..5 --merge -", input=text).stdout, FIVE)

    def test_a_record_is_of_one_table_and_one_format(self):
        self.shards("1..9 --rule king", "out.csv")
        self.out.write_bytes(self.out.read_bytes().replace(b"\n", b"\r\n"))
        self.assertEqual(self.survey("--merge out.csv").stderr, "")
        self.survey("1..5 -o out.csv")
        self.refused("--merge out.csv", "out.csv has changed since")
        record = self.folder / "out.csv.flags"
        for text, cause in [("format 2\n", "format '2'"), ("format 1\n", "damaged")]:
            record.write_text("# xorboard shard, " + text)
            self.refused("1..5 --merge out.csv", cause)
        record.write_text("notes")
        self.assertIn("in the way", self.survey("1..5 --shard 1/1 -o out.csv").stderr)
        self.assertEqual(record.read_text(), "notes")
        self.assertEqual(self.survey("1..5 --merge out.csv").stdout, FIVE)

    def test_a_b_file_is_read_back_as_its_own_value(self):
        self.survey("1..9 --value count --format bfile -o b.txt")
        self.refused("1..9 --merge b.txt", "give --value")
        self.refused("1..9 --value count --format csv --merge b.txt", "one value alone")
        drawn = self.picture("1..9 --value count --merge b.txt")
        self.assertEqual(drawn, self.picture("1..9 --value count"))
        (self.folder / "b.txt").write_text("1 257\n")
        self.refused("1 --value count --merge b.txt", "b.txt:1: '1 257' is not a term")
        self.shards("1..9 --fewest --format bfile", "b.txt")
        self.refused("--value nullity --merge b.txt", "made with --value fewest")

    def test_merge_reads_what_pandas_and_spreadsheets_save(self):
        lines = FIVE.replace("true", "True").splitlines()
        labelled = [
            f"{i - 1 if i else ''};{line.replace(',', ';')}" for i, line in enumerate(lines)
        ]
        (self.folder / "a.csv").write_text("\r\n".join(["My survey", *labelled]))
        done = self.survey("1..5 --merge a.csv")
        self.assertEqual(done.stdout, FIVE)
        self.assertIn("a.csv:1: skipped", done.stderr)
        terms = self.survey("1..5 --format bfile").stdout
        (self.folder / "b.txt").write_text("n\ta(n)\n" + terms.replace(" ", "\t"))
        self.assertEqual(self.survey("1..5 --value nullity --merge b.txt").stdout, terms)

    def test_merge_names_what_is_wrong(self):
        for text, cause in [
            (FIVE.replace("4,4,4,true\n", ""), "missing from these files: 4x4"),
            (FIVE + "6,6,0,true\n", "a.csv:7: 6x6 is not among"),
            (FIVE + "5,5,2,true\n", "a.csv:7: 5x5 comes after"),
            (FIVE[:-3], "a.csv:6:"),
            ("size,nullity\n", "starts with rows,cols"),
            ('{"table": [{"rows": 1}]}', "a.csv:1: '1' is not a row"),
            ('{"table": [\n{"rows": 1, ', "a.csv:2:1: this bracket is never closed"),
            ('{"table": []} {}', "more after the table"),
            ('{"values": []}', "5 of the 5 sizes are missing"),
        ]:
            (self.folder / "a.csv").write_text(text)
            self.refused("1..5 --merge a.csv", cause)
        (self.folder / "a.csv").write_text(FIVE)
        (self.folder / "b.csv").write_text(FIVE.replace("4,4,4", "4,4,0"))
        self.refused("1..5 --merge a.csv b.csv", "4,4,0,true, but a.csv has 4,4,4,true")
        self.refused("1..1e9 --merge a.csv", "999999995 of the 1000000000 sizes")
        self.refused("1..5 --fewest --merge a.csv", "no column 'fewest'")

    def example(self, script, *arguments, status=0, **variables):
        path = f"{PROGRAM.parent}:{os.environ['PATH']}"
        variables |= {"PATH": path, "PARALLEL_HOME": str(self.folder)}
        return self.call([EXAMPLES / script, *arguments], status, env=os.environ | variables)

    def test_shards_on_one_machine_share_its_memory(self):
        survey = ("out.csv", "4", "900000..900003", "--rule", "knight", "--memory-limit", "6M")
        # GNU parallel's status is the number of jobs that failed.
        self.assertIn(
            "limit is 2 MiB", self.example("parallel.sh", *survey, JOBS="3", status=4).stderr
        )
        task = {
            "SIZES": "900000",
            "SHARDS": "1",
            "SLURM_ARRAY_TASK_ID": "1",
            "SLURM_MEM_PER_NODE": "8",
        }
        self.assertIn(
            "limit is 7 MiB", self.example("slurm.sh", "--rule=knight", status=3, **task).stderr
        )

    def test_the_gnu_parallel_example(self):
        self.example("parallel.sh", "out.csv", "5", "1..200", "--wrap", "both")
        self.assertEqual(self.out.read_text(), self.survey("1..200 --wrap both").stdout)

    def test_the_gnu_parallel_example_in_other_forms(self):
        for name, flags in [
            ("b.txt", "--format bfile"),
            ("c.txt", "--format=bfile --states 4"),
            ("map.png", "--value count --rule knight --states 3"),
        ]:
            self.example("parallel.sh", name, "3", "1..20", *flags.split())
            merged = (self.folder / name).read_bytes()
            self.survey(f"1..20 {flags} -o {name}")
            self.assertEqual(merged, (self.folder / name).read_bytes(), flags)

    def test_the_slurm_example(self):
        for task in "12":
            self.example("slurm.sh", SIZES="1..5", SHARDS="2", SLURM_ARRAY_TASK_ID=task)
        self.assertEqual(self.survey("1..5 --merge shard-1.csv shard-2.csv").stdout, FIVE)


if __name__ == "__main__":
    unittest.main()
