"""Shards, their records, and --merge."""

import json
import unittest

from surveys import FIVE, SurveyTest


class Merge(SurveyTest):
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


if __name__ == "__main__":
    unittest.main()
