"""judge aoc-2025-10, against the puzzle's definition and an integer program."""

import itertools
import random
import re
import subprocess
import unittest

from program import ProgramTest

JUDGE = "judge aoc-2025-10"


def totals(lights, buttons, presses):
    return [sum(n for n, b in zip(presses, buttons, strict=True) if i in b) for i in range(lights)]


def random_machine(draw, lights, buttons, most):
    """Its pattern, its buttons and its counters, which some presses reach."""
    wiring = [draw.sample(range(lights), draw.randint(1, lights)) for _ in range(buttons)]
    pattern = [n % 2 for n in totals(lights, wiring, [draw.randint(0, 1) for _ in wiring])]
    return pattern, wiring, totals(lights, wiring, [draw.randint(0, most) for _ in wiring])


def line(pattern, buttons, counters):
    def listed(numbers):
        return ",".join(map(str, numbers))

    marks = "".join(".#"[lit] for lit in pattern)
    return f"[{marks}] {' '.join(f'({listed(b)})' for b in buttons)} {{{listed(counters)}}}\n"


def fewest_for_lights(pattern, buttons):
    for presses in itertools.count():
        for chosen in itertools.combinations(buttons, presses):
            if all(sum(i in b for b in chosen) % 2 == lit for i, lit in enumerate(pattern)):
                return presses


class Factory(ProgramTest):
    def fewest_for_counters(self, buttons, counters):
        """By GLPK; None where there is no solution."""
        names = [f"x{j}" for j in range(len(buttons))]
        program = ["Minimize", " + ".join(names), "Subject To"]
        for i, value in enumerate(counters):
            terms = (f"{int(i in b)} {name}" for name, b in zip(names, buttons, strict=True))
            program.append(f"{' + '.join(terms)} = {value}")
        self.write("machine.lp", "\n".join([*program, "General", *names, "End\n"]))
        command = ["glpsol", "--lp", "machine.lp", "-o", "answer"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        answer = self.read("answer")
        if "INTEGER EMPTY" in answer:
            return None
        self.assertIn("INTEGER OPTIMAL", answer)
        return int(re.search(r"obj = (\d+)", answer)[1])

    def test_the_answers_are_sums_over_the_machines(self):
        given = "[#.#] (0,1) (1,2) (2) {4,7,5}\r\n\r\n [.##.](0, 3) (1) (1,2) (0,2,3) { 6,5,5,6 }"
        self.assertEqual(self.output(JUDGE, given), "3\n20\n")

    def test_against_an_integer_program(self):
        draw = random.Random(1)
        sizes = [(draw.randint(1, 9), draw.randint(1, 11), 9) for _ in range(60)]
        for size in [*sizes, *[(10, 13, 40)] * 20, (17, 12, 20), (64, 9, 20), (4, 14, 50)]:
            pattern, buttons, counters = random_machine(draw, *size)
            fewest = (
                fewest_for_lights(pattern, buttons),
                self.fewest_for_counters(buttons, counters),
            )
            given = line(pattern, buttons, counters)
            self.assertEqual(tuple(map(int, self.output(JUDGE, given).split())), fewest, given)

    def test_counters_that_may_have_no_solution(self):
        draw = random.Random(2)
        solvable = set()
        for _ in range(60):
            pattern, buttons, counters = random_machine(draw, 4, draw.randint(3, 7), 4)
            counters[0] += draw.randint(1, 6)
            fewest = self.fewest_for_counters(buttons, counters)
            given = line(pattern, buttons, counters)
            solvable.add(fewest is not None)
            if fewest is None:
                self.refusal(JUDGE, "no presses bring", given=given)
            else:
                self.assertEqual(self.output(JUDGE, given).split()[1], str(fewest), given)
        self.assertEqual(solvable, {False, True})

    def test_extremes(self):
        self.assertEqual(self.output(JUDGE, "[..] {0,0}\n[.] () (0) (0) {0}"), "0\n0\n")
        # Each light has a button of its own, so the presses are the counters.
        alone = line([1] * 64, [[i] for i in range(64)], [10**18 + i for i in range(64)])
        self.assertEqual(self.output(JUDGE, alone), f"64\n{64 * 10**18 + sum(range(64))}\n")

    def test_refusals_name_the_line_and_the_cause(self):
        for bad, cause in [
            ("(0) {1}", "expected the lights"),
            ("[#x] (0) {1,0}", "'#x'"),
            ("[#. (0) {1,0}", "lacks its ']'"),
            ("[#.] (0 (1) {1,0}", "lacks its ')'"),
            ("[#.] (0) (1)", "the line ends"),
            ("[#.] (0) (2) {1,0}", "button 2 lists light 2, but the lights are 0 to 1"),
            ("[#.] (0,0) {1,0}", "light 0 twice"),
            ("[#.] (0,) {1,0}", "comma"),
            ("[#.] (0) {1,-1}", "'-1'"),
            ("[#.] (0) {1,0,0}", "2 lights, but 3 counters"),
            ("[#.] (0) {1,0} [#]", "follows the counters"),
            ("[#.] (0,1) {1,1}", "pattern of lights"),
            ("[##] (0,1) {1,3}", "counters to their values"),
        ]:
            self.refusal(JUDGE, "standard input:2: ", cause, given="[#] (0) {1}\n" + bad)
        self.refusal(JUDGE, "no machines", given="\n")

    def test_limits(self):
        subsets = [[i for i in range(5) if n >> i & 1] for n in range(1, 32)]
        for machine, cause in [
            (([0] * 65, [[0]], [0] * 65), "64 lights"),
            (([0], [[0]] * 65, [0]), "64 buttons"),
            (([0] * 5, subsets, [0] * 5), "2^26 quiet patterns"),
        ]:
            self.refusal(JUDGE, "standard input:1: ", cause, status=3, given=line(*machine))
        given = line([0] * 5, subsets[:22], [999] * 5)
        self.refusal(JUDGE + " --memory-limit 100K", "--memory-limit", status=3, given=given)


if __name__ == "__main__":
    unittest.main()
