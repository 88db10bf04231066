"""Graphs, lists of buttons and matrices, in the forms that other programs write."""

import itertools
import json
import random
import subprocess
import unittest

from program import ProgramTest

MARKET = "%%MatrixMarket matrix "


def nauty(tool, *words, given=""):
    command = [f"nauty-{tool}", "-q", *words]
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


class Graphs(ProgramTest):
    def told(self, line):
        return self.finish(self.start(line))

    def matrix_of(self, text, flags=""):
        self.write("graph", text)
        return self.answer(f"matrix --graph graph {flags}")["matrix"]

    def test_a_path_in_every_form(self):
        path = [[int(abs(i - j) < 2) for j in range(4)] for i in range(4)]
        for text in (
            MARKET + "coordinate pattern symmetric\n4 4 3\n2 1\n3 2\n4 3\n",
            MARKET + "array real symmetric\n% a path\n4 4\n" + "\n".join("0100010010"),
            "Ch\n",
            ">>graph6<<Ch",
            "hall attic\nattic loft\nloft roof\n",
            "hall attic;attic loft;loft roof",
            'source,target\n"great hall",attic\nattic,old loft\nold loft,roof\n',
            "c d\nd e\ne p\n",
            '[["a","b"],["b","c"],["c","d"]]',
            "(0, 0) (0, 1)\n(0, 1) (0, 2)\n(0, 2) (0, 3)\n",
            "((0, 0), (0, 1))\n((0, 1), (0, 2))\n((0, 2), (0, 3))\n",
            "('a', 'b')\n('b', 'c')\n('c', 'd')\n",
            "4 3\na b\nb c\nc d\n",
            "Rooms of the house\nsource,target,weight\na,b,1\nb,c,2\nc,d,3\n",
            "s t {}\nt 2 {}\n2 3 {}\n",
            "4\n{1,2}\n{2,3}\n{3,4}\n",
            "1 2#a\n2 3#b\n3 4#c\n",
            "1 2 7\n2 3 1\n3 4 5\n",
            "4 3\n1 2\n2 3\n3 4\n",
            "3\n1 2\n2 3\n3 4\n",
            "weight,source,target\n5,1,2\n5,2,3\n7,3,4\n",
            "target,source\nb,a\nc,b\nd,c\n",
            "4 3\n1 2 7\n2 3 0.5\n3 4 -5\n",
            "0 1 {}\n1 2 {'weight': 2}\n2 3 {}\n",
            "c a path\np edge 4 3\nn 1 5\nn 2 7\ne 1 2\ne 2 3\ne 3 4\n",
        ):
            self.assertEqual(self.matrix_of(text), path, text)
            self.assertEqual(self.answer("solve --graph graph")["total"], 2)

    def test_names(self):
        self.write("graph", "great hall,attic\nattic,loft\nloft,roof\n")
        self.assertEqual(self.output("solve --graph graph"), "great hall 1\nroof 1\n")
        self.assertEqual(
            self.answer("solve --graph graph")["names"], ["great hall", "attic", "loft", "roof"]
        )
        for board, name in itertools.product(("1x4", "0000", "0110"), ("p.txt", "p.csv", "p.json")):
            self.output(f"solve {board} --graph graph -o {name}")
            self.assertTrue(self.answer(f"apply {board} {name} --graph graph")["solved"])
        self.assertEqual(self.output("apply - --graph graph", "roof 1\n"), "1100\n")
        self.refusal("apply - --graph graph", "cellar", given="roof 1\ncellar 1\n")
        self.refusal("count 111 --graph graph", "4 vertices")
        square = "(0, 0) (1, 0) {}\n(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}\n(1, 0) (1, 1) {}\n"
        self.write("graph", square)
        answer = self.answer("count --graph graph")
        self.assertEqual(
            (answer["count"], answer["names"]), ("1", ["(0, 0)", "(1, 0)", "(0, 1)", "(1, 1)"])
        )

    def test_what_is_not_used_is_noted(self):
        self.assertIn("weights are not used", self.told("solve --graph '1 2 7;2 3 1'")[1])
        out, err = self.told("count 1x2 --graph '1 1;2 2'")
        self.assertEqual(out, "1\n")
        self.assertIn("--matrix", err)
        self.assertIn("from 1 to 9", self.told("count --graph '1 2;2 9'")[1])

    def test_directions(self):
        for text in (
            "1 2\n2 3",
            "a b\nb c",
            MARKET + "coordinate pattern general\n3 3 2\n1 2\n2 3",
        ):
            self.assertEqual(self.matrix_of(text, "--directed"), [[1, 0, 0], [1, 1, 0], [0, 1, 1]])
        self.assertIn("--directed", self.told("count --graph graph")[1])
        self.refusal("count 3x3 --directed", "--graph")

    def test_a_last_line_of_zeros(self):
        self.write("graph", "1 2\n2 1\n0 0\n")
        self.refusal("count 000 --goal 110 --graph graph", "--base")
        self.assertEqual(self.output("count 000 --goal 110 --graph graph --base 1"), "2\n")
        self.assertEqual(self.output("count 000 --goal 110 --graph graph --base 0"), "0\n")

    def test_refusals(self):
        for text, part in (
            ("p edge 4 3\ne 1 2\ne 2 3\n", "3 edges are declared, and 2 given"),
            (MARKET + "coordinate pattern symmetric\n4 4 3\n2 1\n", "3 entries are declared"),
            (MARKET + "coordinate pattern general\n2 3 0\n", "--matrix"),
            (MARKET + "coordinate complex general\n2 2 0\n", "'complex'"),
            ("0 1 0\n1 0 1\n0 1 0\n", "--matrix"),
            ("5 3\n1 2\n2 3\n3 4\n", "--skip 1"),
            ("e 1 2\ne 2 3\ne 3 4\n", "'p edge 4 3'"),
            ("weight,a,b\n5,1,2\n5,2,3\n", "'source'"),
            ("1 2 3\n2 4\n", "adjacency list"),
            ("a b c\nb d\n", "adjacency list"),
            ("a: b, c\nb: a, c\nc: a, b\n", "adjacency list"),
            ("1: 2\n2: 1 3\n3: 2\n", "adjacency list"),
            (",a,b\na,0,1\nb,1,0\n", "--matrix"),
            ("1 a\n2 b\n#\n1 2\n", "Trivial Graph Format"),
            ("Ch\nCh\n", "--each"),
            ("digraph G {\n a -> b\n}", "DOT"),
            (nauty("geng", "-s", "4", "6:6"), "sparse6"),
            (nauty("directg", given="A_\n").split()[0], "digraph6"),
        ):
            self.write("graph", text)
            self.refusal("count --graph graph", part)
        for missing in ("'data/my graph.g6'", "'my graph.edgelist'"):
            self.refusal(f"solve --graph {missing}", "no such file")

    def test_the_graphs_of_eight_vertices(self):
        counts = self.output("count --each --graph -", nauty("geng", "8")).split()
        self.assertEqual((len(counts), counts.count("1")), (12_346, 4_043))

    def test_a_stream_agrees_with_lists_of_edges(self):
        graphs = nauty("geng", "4")
        graphs += "".join(
            nauty("genrang", "-g", "-S1", "-P8", str(n), "3") for n in (20, 62, 63, 64, 70)
        )
        for flags in ("", "--rule neighbors", "--states 6"):
            lines = self.output(f"count --each --graph - --json {flags}", graphs).splitlines()
            for graph, line in zip(graphs.split(), lines, strict=True):
                order, size, *ends = nauty("listg", "-e", given=graph + "\n").split()
                edges = "".join(f"e {a} {b}\n" for a, b in zip(ends[::2], ends[1::2], strict=True))
                listed = f"p edge {order} {size}\n{edges}"
                self.assertEqual(
                    json.loads(line), self.answer(f"count --graph - --base 0 {flags}", listed)
                )
        self.assertEqual(self.output("count --each --graph -", "Ch\nC\n\nA_\n", 2), "1\nerror\n2\n")


class Buttons(ProgramTest):
    def test_letters_and_bases(self):
        for typed in ("'AB\nBC\nC'", "'a,b;b,c;c'", "'0,1;1,2;2' --base 0"):
            self.assertEqual(self.output(f"solve 101 --buttons {typed}"), "110\n")
        self.refusal("solve 101 --buttons 'AB;BD'", "no light D")
        self.refusal("solve 101 --buttons '0,1;1,2'", "--base 0")
        for typed in ("1,2 2,3 3", "1,2\t2,3", "AB BC C", "A,B B,C C", "AB,BC,C"):
            self.refusal(f"solve 101 --buttons '{typed}'", "';'")


class Matrices(ProgramTest):
    def test_signed_entries(self):
        for text in (
            "-1 0 -1\n2 2 0\n0 3 3\n",
            "5,600000000000000000000000,-7\n8.0,2,0\n0,-3,9\n",
            "[-1  0 -1]\n[ 2  2  0]\n[ 0  3  3]",
            "Matrix([[-1, 0, -1], [2, 2, 0], [0, 3, 3]])",
            MARKET + "array integer general\n3 3\n-1\n2\n0\n0\n2\n3\n-1\n0\n3\n",
        ):
            self.write("matrix", text)
            answer = self.answer("solve 123 --states 6 --matrix matrix")
            self.assertEqual((answer["presses"], answer["count"]), ([1, 1, 0], "6"), text)

    def test_any_system_against_trying_all(self):
        chance = random.Random(1)
        for _ in range(40):
            states = chance.choice((2, 3, 4, 6, 12))
            lights, buttons = chance.randint(1, 4), chance.randint(1, 3)
            rows = [[chance.randint(-20, 20) for _ in range(buttons)] for _ in range(lights)]
            solutions = sum(
                all((1 + sum(map(int.__mul__, row, presses))) % states == 0 for row in rows)
                for presses in itertools.product(range(states), repeat=buttons)
            )
            flags = f"--states {states} --matrix"
            self.write("given.json", json.dumps(rows))
            reduced = [[entry % states for entry in row] for row in rows]
            for name in ("m.txt", "m.csv", "m.json", "m.mtx"):
                self.output(f"matrix {flags} given.json -o {name}")
                self.assertEqual(self.answer(f"matrix {flags} {name}")["matrix"], reduced, name)
            self.assertEqual(self.output(f"count {flags} m.mtx"), f"{solutions}\n")

    def test_narrow_matrices_are_plain_rows(self):
        for text in ("1\n2\n", "1 2\n1 1\n", "10\n11\n"):
            self.assertEqual(self.output("matrix --states 13 --matrix -", text), text)
        self.refusal("count --matrix - --states 6", "'inf", given="inf,0,-1\n2,2,0\n0,3,3")
        self.assertEqual(self.output("matrix --matrix - --empty off", "1,\n,1"), "1 0\n0 1\n")

    def test_a_puzzle_is_its_matrix(self):
        for board, rule in (
            ("120/2_1/011", "--rule '0 -1 0/1 2 0/0 0 1' --wrap horizontal"),
            ("1201/0112", "--rule cross"),
            ("120/211/011", "--rule king --locked 100/000/000"),
        ):
            self.write("m", self.output(f"matrix {board} --states 3 {rule} --json"))
            self.assertEqual(
                self.output(f"count {board} --states 3 --matrix m"),
                self.output(f"count {board} --states 3 {rule}"),
            )
        self.assertEqual(
            self.output("matrix 1x3 --states 5 --rule '-1 0 2'"), "0 4 0\n2 0 4\n0 2 0\n"
        )

    def test_refusals(self):
        self.refusal("count 11 --matrix '1 0/0 1/1 1'", "3 rows", "2 lights")
        self.refusal("count --matrix '1 0.5/0 1'", "'0.5'")
        self.refusal("count --matrix '1 _/0 1'", "row 1, column 2")
        self.refusal("count --matrix 1 --rule king", "--matrix")
        self.refusal("matrix 2000x2000 --memory-limit 1G", "Matrix Market", status=3)


if __name__ == "__main__":
    unittest.main()
