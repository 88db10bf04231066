"""Sums of games, against the mex rule on twins that are written from the games' definitions."""

import functools
import itertools
import json
import math
import os
import random
import unittest

from program import ProgramTest


def text_of(numbers):
    return ",".join(map(str, numbers))


class Game:
    """`moves` lists each move from a position, as its text and the position afterwards."""

    def __init__(self, name, moves, text=text_of):
        self.name, self.moves, self.text = name, functools.cache(lambda p: list(moves(p))), text
        self.value = functools.cache(self.mex)

    def mex(self, position):
        options = {self.value(after) for _, after in self.moves(position)}
        return next(value for value in itertools.count() if value not in options)


def plain(name, afters, text=text_of):
    return Game(name, lambda position: ((text(p), p) for p in afters(position)), text)


def heap_game(name, leaves):
    def moves(heaps):
        for i, heap in enumerate(heaps):
            for left in leaves(heap) if heap else ():
                after = heaps[:i] + left + heaps[i + 1 :]
                yield text_of(after), after

    return Game(name, moves)


def splits(n):
    return [(a, n - a) for a in range(1, n // 2 + 1)]


HEAP_RULES = {
    "nim": lambda n: [(left,) for left in range(n)],
    "subtract(2..3)": lambda n: [(n - k,) for k in (2, 3) if k <= n],
    "subtract(odd)": lambda n: [(n - k,) for k in range(1, n + 1, 2)],
    "subtract(even)": lambda n: [(n - k,) for k in range(2, n + 1, 2)],
    "subtract(powers(2))": lambda n: [(n - 2**k,) for k in range(n.bit_length())],
    "kayles": lambda n: [p for k in (1, 2) if k <= n for p in [(n - k,), *splits(n - k)]],
    "grundy": lambda n: [(a, b) for a, b in splits(n) if a != b],
    "lasker": lambda n: [(left,) for left in range(n)] + splits(n),
    "divisors": lambda n: [(d,) for d in range(1, n) if n % d == 0],
}
HEAP_GAMES = [heap_game(name, leaves) for name, leaves in HEAP_RULES.items()]


def wythoff_afters(heaps):
    a, b = heaps
    yield from ((left, b) for left in range(a))
    yield from ((a, left) for left in range(b))
    yield from ((a - k, b - k) for k in range(1, min(a, b) + 1))


def staircase_afters(steps):
    for i, tokens in enumerate(steps):
        for k in range(1, tokens + 1):
            yield tuple(n - k * (j == i) + k * (j == i - 1) for j, n in enumerate(steps))


def turtle_afters(coins):
    for size in (1, 2, 3):
        for move in itertools.combinations(range(len(coins)), size):
            if coins[move[-1]]:
                yield tuple(live ^ (i in move) for i, live in enumerate(coins))


def corner_afters(coins):
    for rows in itertools.combinations(range(3), 2):
        for cols in itertools.combinations(range(3), 2):
            if coins[3 * rows[1] + cols[1]]:
                yield tuple(c ^ (i // 3 in rows and i % 3 in cols) for i, c in enumerate(coins))


WYTHOFF = plain("wythoff", wythoff_afters)
STAIRCASE = plain("staircase", staircase_afters)
TURTLES = plain("coins(mock-turtles)", turtle_afters, lambda p: "".join("TH"[c] for c in p))
CORNERS = plain(
    "coins(twins*twins)",
    corner_afters,
    lambda p: "/".join("".join(map(str, p[i : i + 3])) for i in (0, 3, 6)),
)


def written(edges):
    return "; ".join(f"{a} {b}" for a, b in edges) + ";"


def random_dag(rng):
    names = rng.sample(rng.choice([range(12), [f"v{i}" for i in range(12)]]), 6)
    arcs = [pair for pair in itertools.combinations(names, 2) if rng.random() < 0.5]
    arcs = arcs or [tuple(names[:2])]

    def afters(tokens):
        for i, token in enumerate(tokens):
            yield from ((*tokens[:i], b, *tokens[i + 1 :]) for a, b in arcs if a == token)

    tokens = tuple(rng.choice(rng.choice(arcs)) for _ in range(rng.randint(1, 3)))
    return plain(f"dag({written(arcs + arcs[:1])})", afters), tokens


def random_hackenbush(rng, most):
    """A tree with a few more edges, so that it has long cycles, and branches on them."""
    order = rng.randint(2, most)
    pairs = [(v, rng.randint(max(0, v - 2), v - 1)) for v in range(1, order)]
    pairs += [(rng.randrange(order), rng.randrange(order)) for _ in range(rng.randint(0, 4))]
    edges = [(f"v{a}", f"v{b}") for a, b in rng.sample(pairs, len(pairs))]
    ground = [f"v{v}" for v in rng.sample(range(order), rng.randint(1, 2))]

    def moves(standing):
        for cut in standing:
            reached, left = set(ground), set()
            while more := {e for e in standing - left - {cut} if reached & set(edges[e])}:
                left |= more
                reached.update(*(edges[e] for e in more))
            yield text_of(edges[cut]), frozenset(left)

    game = Game(f"hackenbush({written(edges)})", moves, lambda _: text_of(ground))
    return game, frozenset(range(len(edges)))


def random_part(rng, most):
    def numbers(length, largest):
        return tuple(rng.randint(0, largest) for _ in range(length))

    return rng.choice(
        [
            lambda: (rng.choice(HEAP_GAMES), numbers(rng.randint(1, 2), most)),
            lambda: (rng.choice(HEAP_GAMES), numbers(1, most + 3)),
            lambda: (WYTHOFF, numbers(2, most)),
            lambda: (STAIRCASE, numbers(rng.randint(1, 4), most // 2)),
            lambda: (TURTLES, numbers(most, 1)),
            lambda: (CORNERS, numbers(9, 1)),
            lambda: random_dag(rng),
            lambda: random_hackenbush(rng, most),
        ]
    )()


def turns(parts):
    for i, (game, position) in enumerate(parts):
        for text, after in game.moves(position):
            yield (i, text), (*parts[:i], (game, after), *parts[i + 1 :])


def value_of(parts):
    return functools.reduce(int.__xor__, (game.value(position) for game, position in parts))


@functools.cache
def wins_misere(parts):
    afters = [after for _, after in turns(parts)]
    return not afters or not all(map(wins_misere, afters))


class Sums(ProgramTest):
    def ask(self, questions):
        lines = "".join(json.dumps(question) + "\n" for question in questions)
        return [json.loads(line) for line in self.output("ask", lines).splitlines()]

    def compare(self, sums, misere=False):
        wins = wins_misere if misere else value_of
        questions = [
            {
                "command": "sum",
                "board": [f"{game.name}:{game.text(position)}" for game, position in parts],
                "misere": misere,
                "all_moves": every,
            }
            for parts in sums
            for every in (False, True)
        ]
        answers = self.ask(questions)
        for i, parts in enumerate(sums):
            winning = sorted(move for move, after in turns(parts) if not wins(after))
            with self.subTest(questions[2 * i]["board"]):
                for answer in answers[2 * i : 2 * i + 2]:
                    self.assertNotIn("error", answer)
                    self.assertEqual(answer["winner"], "first" if wins(parts) else "second")
                    self.assertEqual(answer["grundy"], None if misere else str(wins(parts)))
                    move = answer["move"] and tuple(answer["move"].values())
                    self.assertIn(move, winning or [None])
                self.assertEqual(sorted(tuple(m.values()) for m in answer["moves"]), winning)

    def test_random_sums(self):
        rng = random.Random(1)
        sizes = [rng.randint(1, 3) for _ in range(500)]
        self.compare([tuple(random_part(rng, 6) for _ in range(size)) for size in sizes])

    def test_random_sums_in_misere_play(self):
        rng = random.Random(2)
        sums = [(random_part(rng, 5),) for _ in range(200)]
        sums += [(random_part(rng, 3), random_part(rng, 3)) for _ in range(100)]
        nim = HEAP_GAMES[0]
        sums += [((nim, h[:2]), (nim, h[2:])) for h in itertools.product(range(4), repeat=3)]
        self.compare(sums, misere=True)

    def test_every_target_in_hackenbush_and_wythoffs_game(self):
        rng = random.Random(3)
        parts = [random_hackenbush(rng, 9) for _ in range(60)]
        parts += [(WYTHOFF, heaps) for heaps in [(0, 9), (70, 3), (14, 23), (22, 17)]]
        self.compare([(part, (HEAP_GAMES[0], (n,))) for part in parts for n in range(10)])

    def test_every_target_from_a_larger_heap(self):
        for name, leaves in HEAP_RULES.items():
            values = [0]
            for heap in range(1, 301):
                options = [values[p[0]] ^ (len(p) > 1 and values[p[1]]) for p in leaves(heap)]
                values.append(next(v for v in itertools.count() if v not in options))
            self.assertEqual(
                self.output(f"heaps table 300 --game '{name}' --format bfile"),
                "".join(f"{heap} {values[heap]}\n" for heap in range(1, 301)),
            )
            positions = [[a, b] for a in range(293, 301) for b in range(0, 290, 7)]
            asked = [{"game": name, "board": heaps} for heaps in positions]
            listed = self.ask({"command": "heaps solve", "all_moves": True} | q for q in asked)
            counted = self.ask({"command": "heaps count"} | q for q in asked)
            for heaps, answer, count in zip(positions, listed, counted, strict=True):
                winning = sorted(
                    (i, [left for left in p if left])
                    for i in (0, 1)
                    for p in (leaves(heaps[i]) if heaps[i] else ())
                    if values[p[0]] ^ (len(p) > 1 and values[p[1]]) == values[heaps[1 - i]]
                )
                self.assertEqual(sorted(tuple(m.values()) for m in answer["moves"]), winning)
                self.assertEqual(count["count"], str(len(winning)), (name, heaps))

    def test_misere_kayles(self):
        # Winning Ways, chapter 13.
        rows = range(1, 22)
        question = {"command": "heaps solve", "game": "kayles", "misere": True}
        answers = self.ask(question | {"board": [row]} for row in rows)
        lost = [row for row in rows if answers[row - 1]["winner"] == "second"]
        self.assertEqual(lost, [1, 4, 9, 12, 20])

    def test_closed_laws_reach_far(self):
        def lower(k):
            return (k + math.isqrt(5 * k * k)) // 2

        # At a Fibonacci number, k times the golden ratio is nearest to a whole number.
        for k in (160500643816367088, 259695496911122585, 381966011250105150):
            a, b = lower(k), lower(k) + k
            self.assertEqual(self.answer(f"sum wythoff:{b},{a}")["grundy"], "0")
            for x, y in ((a + 1, b + 1), (a, b - 1), (a - 1, b)):
                answer = self.answer(f"sum wythoff:{x},{y} --all-moves")
                self.assertEqual((answer["winner"], answer["grundy"]), ("first", None))
                for move in answer["moves"]:
                    p, q = map(int, move["position"].split(","))
                    self.assertEqual(min(p, q), lower(abs(p - q)))
                    self.assertTrue(p <= x and q <= y and (p == x or q == y or x - p == y - q))
        self.refusal("sum wythoff:1e9,1e9 nim:1", "out of reach", status=3)
        far = 10**18
        self.assertEqual(
            self.answer("sum lasker:1e18 staircase:3,7,1e18")["grundy"], str(far - 1 ^ far ^ 3)
        )
        self.assertEqual(self.answer("sum nim:1e18,1,1 --misere")["move"]["position"], "1,1,1")
        moves = self.answer(f"heaps solve {999999937 * 999999929} 2 --game divisors --all-moves")
        self.assertEqual(
            sorted(move["leaves"] for move in moves["moves"]), [[999999929], [999999937]]
        )

    def test_long_graphs(self):
        size = 100_001
        self.write("path.txt", "".join(f"{v} {v + 1}\n" for v in range(1, size)))
        self.assertEqual(self.answer("sum dag(path.txt):2")["move"]["position"], "3")
        self.assertEqual(self.answer("sum hackenbush(path.txt):1")["grundy"], str(size - 1))
        # An odd cycle is won only by leaving two equal paths.
        self.write("ring.txt", self.read("path.txt") + f"{size} 1\n")
        moves = self.answer("sum hackenbush(ring.txt):1 --all-moves")["moves"]
        self.assertEqual([move["position"] for move in moves], ["50001,50002"])

    def test_forms_of_graphs(self):
        self.write("g.mtx", "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 2\n")
        self.assertEqual(self.answer("sum hackenbush(g.mtx):1")["grundy"], "2")
        self.write("g.col", "p edge 2 2\ne 1 2\ne 2 1\n")
        self.refusal("sum hackenbush(g.col):1", "one edge or two")
        # Windows has a colon only after a drive, and Wine's Z is the root.
        name = f"Z:{self.folder}/a.csv" if "XORBOARD_WINDOWS" in os.environ else "a:b.csv"
        self.write(name.removeprefix("Z:"), 'source,target\n"x, y",z\nz,"w w"\n')
        self.assertEqual(
            self.answer(f"""sum 'dag({name}):z,"x, y"'""")["move"]["position"], '"w w","x, y"'
        )
        self.write("contest.txt", "4 3\n1 2\n2 3\n3 4\n")
        self.refusal("sum hackenbush(contest.txt):1", "--skip 1")
        self.assertEqual(self.answer("sum hackenbush(contest.txt):1 --skip 1")["grundy"], "3")
        self.assertNotIn("notes", self.answer("sum 'hackenbush(a a; a b):a'"))
        found = self.answer("sum 'hackenbush(a b; b a):a'")
        self.assertEqual((found["grundy"], len(found["notes"])), ("0", 1))

    def test_advice_names_no_flag_of_another_command(self):
        self.write("matrix.txt", "0 1 1\n0 0 1\n0 0 0\n")
        self.write("rows.txt", "5 6 7\n8 9 7\n")
        self.refusal("sum dag(matrix.txt):1", "and no list of edges\n")
        self.refusal("sum nim:rows.txt", "and this is neither\n")

    def test_refusals(self):
        for line, words in [
            ("'dag(a b; b c; c d; d b):a'", "b -> c -> d -> b"),
            ("'dag(a b; b c):e'", "no vertex 'e'"),
            ("'dag(1 2; 2 3):0'", "no vertex '0'"),
            ("dag(none.txt):a", "no such file"),
            ("kayles", "GAME:POSITION"),
            ("wytoff:1,2", "did you mean 'wythoff'"),
            ("wythoff:1,2,3", "two heaps"),
            ("nim:1,x", "in the part 'nim:1,x'"),
            ("nim:1 --skip 1", "no part has a graph"),
        ]:
            self.refusal("sum " + line, words)
        self.refusal("sum 'subtract(odd):999999999' --all-moves", "10^6 winning moves", status=3)
        self.refusal("sum kayles:200 --misere --time-limit 0.1", "--time-limit", status=3)
        self.refusal("sum kayles:1e18 --misere --memory-limit 20M", "memory", status=3)


if __name__ == "__main__":
    unittest.main()
