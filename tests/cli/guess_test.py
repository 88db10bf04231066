"""The guesser, on laws that are drawn at random and judged by far values, and on noise."""

import functools
import itertools
import json
import math
import operator
import os
import random
import unittest

from program import ProgramTest

SCALE = float(os.environ.get("XORBOARD_TEST_SCALE", "1"))
FAR = [1000, 4097, 65536, 123_456_789, 10**12 + 5]


def rounds(usual):
    return range(max(1, int(usual * SCALE)))


def lowest_bit(n):
    return n & -n


def ones(n):
    return bin(n).count("1")


def random_period(rng):
    start, length, step = rng.randint(0, 12), rng.randint(2, 25), rng.choice([0, 0, 1, 7, -3])
    first = [rng.randint(0, 9) for _ in range(start + length)]

    def law(n):
        laps = max(0, (n - 1 - start) // length)
        return first[n - 1 - laps * length] + laps * step

    return law


def random_recurrence(rng):
    base, over_xor = rng.choice([2, 3]), rng.random() < 0.3
    join = operator.xor if over_xor else operator.add
    cases = [(rng.randint(1, 2), rng.randint(0, 1), rng.randint(0, 3)) for _ in range(base)]

    def law(n):
        if n == 0:
            return 1
        a, b, c = cases[n % base]
        return join(join(a * law(n // base), b * (n // base)), c)

    return law


def random_formula(rng, variables):
    def term(variable):
        k = rng.randint(2, 5)
        return rng.choice(
            ["{}", "lowest_bit({})", "ones({})", "{}.bit_length()", f"({{}} // {k})"]
        ).format(variable)

    joins = ["{} + {}", "{} * {}", "{} ^ {}", "math.gcd({}, {})", "{} % ({} + 1)"]
    text = rng.choice(joins).format(term(variables[0]), term(variables[-1]))
    return f"lambda {', '.join(variables)}: {text}"


def grid_of(law, side, first=1):
    places = range(first, first + side)
    return [[law(r, c) for c in places] for r in places]


def values_where(allows, size):
    """By the mex rule, from heap 1."""
    values = [0]
    for heap in range(1, size + 1):
        options = {values[left] for left in range(heap) if allows(heap, left)}
        values.append(next(v for v in itertools.count() if v not in options))
    return values[1:]


class Guess(ProgramTest):
    def guess(self, values, **flags):
        question = {"command": "guess", "board": values, **flags}
        return json.loads(self.output("ask", json.dumps(question)))

    def judge(self, law, size=200):
        found = self.guess([law(n) for n in range(1, size + 1)], at=[n - 1 for n in FAR])
        self.assertEqual(found["values"], [str(law(n)) for n in FAR], found["law"])
        self.assertEqual((found["law"]["proved"], found["law"]["checked"]), (False, size))
        return found["law"]["text"]

    def test_random_periods(self):
        for seed in rounds(5):
            with self.subTest(seed):
                self.judge(random_period(random.Random(seed)), 700)

    def test_random_recurrences(self):
        for seed in rounds(4):
            with self.subTest(seed):
                self.judge(random_recurrence(random.Random(seed)))

    def test_random_formulas(self):
        far = [(1, 96), (1000, 1), (4097, 77), (10**6, 10**9)]
        for seed in rounds(6):
            rng = random.Random(seed)
            with self.subTest(text := random_formula(rng, "n")):
                self.judge(eval(text))
            with self.subTest(text := random_formula(rng, "rc")):
                found = self.guess(grid_of(eval(text), 16), at=far, base=1)
                self.assertEqual(
                    found["values"], [str(eval(text)(*at)) for at in far], found["law"]
                )

    def test_a_formula_that_seldom_differs_from_a_shorter_one(self):
        self.judge(lambda n: math.isqrt(n + 1) ^ n, 256)
        self.judge(lambda n: ones(math.isqrt(n + 1)), 256)

    def test_noise_has_no_law(self):
        for seed in rounds(30):
            rng = random.Random(seed)
            size, most = rng.choice([(6, 9), (10, 3), (16, 1), (20, 1), (5, 99)])
            values = [rng.randint(0, most) for _ in range(size)]
            self.assertIsNone(self.guess(values)["law"], values)
        rng = random.Random(0)
        self.assertIsNone(self.guess([rng.randint(0, 5) for _ in range(300)])["law"])
        self.assertIsNone(self.guess([int(rng.random() < 0.03) for _ in range(100)])["law"])

    def test_one_wrong_value_at_the_end_refutes_a_law(self):
        self.assertIsNone(self.guess([*range(1, 3000), 7])["law"])

    def test_textbook_games(self):
        for allows, text in [
            (lambda n, left: 2 * left >= n, "g(2n) = n; g(2n + 1) = g(n); starting from g(1) = 0"),
            (lambda n, left: 2 * left <= n, "g(n) = the bit length of n"),
            (
                lambda n, left: left and n % left == 0,
                "g(n) = the number of prime factors (with repeats) of n",
            ),
            (lambda n, left: n & left == left, "g(n) = the number of binary ones of n"),
        ]:
            self.assertEqual(self.guess(values_where(allows, 60))["law"]["text"], text)

    def test_laskers_nim(self):
        # Winning Ways, chapter 4.
        law = self.answer("heaps table 20 --game lasker --guess")["law"]
        self.assertEqual(law["text"], "period 4 from heap 1: 1 2 4 3, rising by 4 each period")

    def test_the_bare_table_of_connected(self):
        self.output("coins table 8x8 -o table.csv")
        found = self.answer("guess table.csv --at '100,100; 1,96; 1..2,1'")
        self.assertEqual(
            found["law"]["text"],
            "g(r, c) = 2^(r + c - 2); along the first row and column, "
            "the lowest bit of (r + c - 1)",
        )
        self.assertEqual(found["values"], [str(2**198), "32", "1", "2"])

    def test_the_zeros_of_wythoffs_game(self):
        @functools.cache
        def value(a, b):
            options = {value(a - k, b) for k in range(1, a + 1)}
            options |= {value(a, b - k) for k in range(1, b + 1)}
            options |= {value(a - k, b - k) for k in range(1, min(a, b) + 1)}
            return next(v for v in itertools.count() if v not in options)

        k = 10**17
        a = (k + math.isqrt(5 * k * k)) // 2
        found = self.guess(grid_of(value, 14, 0), base=0, at=f"{a + k},{a}; {a},{a + k + 1}")
        self.assertIn("(floor(n * phi), floor(n * phi^2))", found["law"]["text"])
        self.assertEqual(found["values"], ["0", None])

    def test_wide_and_negative_values(self):
        found = self.guess([str(5 - (-3) ** n) for n in range(60)], base=0, at=[501, 10**17])
        self.assertEqual(found["values"], [str(5 + 3**501), None])

    def test_forms_of_a_file(self):
        squares = [(n, n * n) for n in range(3, 20)]
        for text, flags in [
            ("# A000290\n" + "".join(f"{n} {v}\n" for n, v in squares), ""),
            ("n,value\n" + "".join(f"{n},{v}\n" for n, v in squares), ""),
            ("value,n\n" + "".join(f"{v},{n}\n" for n, v in squares), ""),
            ("value\n" + "".join(f"{n * n}\n" for n in range(20)), "--base 0"),
            (json.dumps([str(n * n) for n in range(1, 20)]), ""),
        ]:
            self.assertEqual(self.answer(f"guess - --at 100 {flags}", text)["values"], ["10000"])
        wrapped = "1, 4, 9, 16, 25,\n36, 49, 64, 81, 100\n"
        self.assertEqual(self.answer("guess - --at 100", wrapped)["values"], ["10000"])

    def test_a_table_in_json_reads_back(self):
        self.output("heaps table 40 --game nim --guess -o row.json")
        self.assertEqual(self.answer("guess row.json --at 100")["values"], ["100"])
        self.output("coins table 8x8 --game acrostic-twins -o grid.json")
        self.assertEqual(self.answer("guess grid.json --at 100,7")["values"], [str(99 ^ 6)])
        self.refusal("guess -", "alone", given='{"offset": 0, "values": [0, 1, 4, 9, 16, 25]}')

    def test_labels_never_shift_the_places(self):
        def labelled(first):
            places = range(first, first + 6)
            rows = [["", *places], *([r, *(r * c for c in places)] for r in places)]
            return "".join(",".join(map(str, row)) + "\n" for row in rows)

        self.assertEqual(self.answer("guess - --at 20,30", labelled(1))["values"], ["600"])
        self.refusal("guess - --at 20,30", "--base 0", "--base 1", given=labelled(0))
        for base, value in enumerate([20 * 30, 19 * 29]):
            found = self.answer(f"guess - --at 20,30 --base {base}", labelled(0))
            self.assertEqual(found["values"], [str(value)])

    def test_advice_leads_to_the_law(self):
        def lines(rows, separator=" "):
            return "".join(separator.join(map(str, row)) + "\n" for row in rows)

        for text, advice, at, value in [
            (lines((n * n, 2 * n * n) for n in range(1, 30)), "--skip 0", "100,2", 20000),
            (lines([range(1, 30), range(2, 60, 2)]), "--skip 0", "2,100", 200),
            (",1,4,9,16,25,36,49,64,81\n", "--skip 0", "100", 10000),
            (lines([[9], *([n * n] for n in range(1, 10))]), "--skip 1", "100", 10000),
            (lines([range(6), *grid_of(operator.add, 6)], ","), "--skip 1", "20,30", 50),
        ]:
            self.refusal("guess -", advice, given=text)
            found = self.answer(f"guess - --at {at} {advice}", text)
            self.assertEqual(found["values"], [str(value)], text)

    def test_refusals(self):
        for text, flags, words in [
            ("0 0\n1 1\n2 4\n", "--base 1", "starts at 0"),
            ("1 2 3\n4 5\n", "", "this row has 2 numbers"),
            ("1,2.5,3", "", "not a whole number"),
            ("120120120120", "", "one number"),
            ("1 2 3", "--at 0", "places count from 1"),
        ]:
            self.refusal(f"guess - {flags}", words, given=text)

    def test_formulas_are_written_as_a_person_would(self):
        for law, text in [
            (lambda n: 3 * n**3 - 2 * n * n + n - 7, "g(n) = 3n^3 - 2n^2 + n - 7"),
            (lambda n: (n - 1).bit_length(), "g(n) = the bit length of (n - 1)"),
            (lambda n: n.bit_length() - 1, "g(n) = (the bit length of n) - 1"),
            (lambda n: n // 37, "g(n) = floor(n / 37)"),
            (
                lambda n: 0 if n % 7 else lowest_bit(n // 7),
                "g(7n) = the lowest bit of n; otherwise 0",
            ),
        ]:
            self.assertEqual(self.judge(law), text)

    def test_a_longer_table_refutes_what_a_short_one_suggests(self):
        self.assertIsNone(
            self.answer("heaps table 100 --game 'subtract(fibonacci)' --guess")["law"]
        )
        nullities = [row["nullity"] for row in self.answer("survey 5x1..96")["table"]]
        self.assertEqual(nullities, nullities[:24] * 4)
        self.assertEqual(
            self.answer("survey 5x1..2 --guess")["law"]["text"],
            "period 24 from side 1: " + " ".join(map(str, nullities[:24])),
        )

    def test_no_law_is_guessed_short_of_a_number_in_the_rules(self):
        # The table that is checked ends before the first move that the number allows or forbids.
        for line in [
            "coins table 16 --game 'up-to(40)'",
            "coins table 16 --game 'within(40,motley)'",
            "coins table 16 --game 'either(ruler,run(100000))'",
            "coins table 8x8 --game 'square(512)'",
            "coins table 8x8 --game 'run(600)*ruler'",
            "heaps table 16 --game 'subtract(30000000..)'",
            "heaps table 16 --game 'subtract(1,100000000)'",
        ]:
            self.assertIsNone(self.answer(line + " --guess")["law"], line)
        # Taking up to k gives n mod (k + 1).
        law = self.answer("heaps table 16 --game 'subtract(1..1e12)' --guess")["law"]
        self.assertTrue(law["text"].startswith(f"period {10**12 + 1} from heap 1: 1 2 3 "), law)

    def test_the_largest_power_seen_is_no_limit(self):
        for prime, size in (3, 30), (3, 60), (5, 100):
            self.judge(lambda n, power=prime**30: math.gcd(n, power), size)
        self.judge(lambda n: math.gcd(n, 12), 30)

    def test_turnips(self):
        # Winning Ways, chapter 14.
        law = self.answer("coins table 30 --game turnips --guess")["law"]
        self.assertIn("the lowest 2 of n - 1 in base 3", law["text"])
        law = self.answer("coins table 4x4 --game 'turnips*ruler' --guess")["law"]
        self.assertIn("the nim product of coin r of turnips and coin c of ruler", law["text"])

    def test_a_strips_nullity(self):
        found = self.answer("survey 3x1..200 --guess")
        self.assertEqual(len(found["table"]), 200)
        self.assertEqual(found["law"]["text"], "period 6 from side 1: 0 2 0 0 3 0")
        self.refusal("survey 1..3x1..3 --guess", "one side fixed")

    def test_a_survey_is_checked_past_its_last_size(self):
        nullities = [row["nullity"] for row in self.answer("survey 100000x1..62")["table"]]
        self.assertEqual((any(nullities[:20]), any(nullities)), (False, True))
        law = self.answer("survey 100000x1..3 --guess")["law"]
        self.assertTrue(law["text"].endswith(": " + " ".join(map(str, nullities[:31]))), law)
        # A row is covered by one press in three.
        law = self.answer("survey 1x1..2 --fewest --guess")["law"]
        self.assertEqual(law["text"], "period 3 from side 1: 1 1 1, rising by 1 each period")
        # These counts soon grow too long to check.
        self.assertTrue(self.answer("survey 1..8 --rule neighbors --value count --guess")["law"])

    def test_limits(self):
        rng = random.Random(0)
        noise = " ".join(str(rng.randint(0, 99)) for _ in range(300))
        self.refusal("guess - --time-limit 0.05", "--time-limit", given=noise, status=3)
        self.refusal("guess - --memory-limit 5M", "memory", given=noise, status=3)


if __name__ == "__main__":
    unittest.main()
