"""The scripts in examples/survey."""

import os
import unittest

from surveys import EXAMPLES, FIVE, PROGRAM, SurveyTest


class Examples(SurveyTest):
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
