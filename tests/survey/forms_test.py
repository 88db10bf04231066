"""A survey's tables, b-files and pictures."""

import hashlib
import json
import unittest

from surveys import FIVE, SurveyTest


class Forms(SurveyTest):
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


if __name__ == "__main__":
    unittest.main()
