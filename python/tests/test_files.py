"""Levels, graphs and matrices as other libraries hold and write them."""

import json
import warnings

import networkx as nx
import numpy as np
import pytest
import scipy.io
import scipy.sparse
import sympy

import xorboard as xb

CROSS = [[0, 1, 0], [1, 1, 1], [0, 1, 0]]


def read(board, **keywords):
    """Each press takes 1 from its own light, so the presses spell the board."""
    return xb.solve(board, rule=[[-1]], **keywords).presses.tolist()


@pytest.mark.parametrize(
    ("board", "keywords"),
    [
        ({"size": 3, "board": np.ravel(CROSS)}, {}),
        ({"Grid": CROSS}, {"field": "grid"}),
        (np.ravel(CROSS), {"size": (3, 3)}),
        ("010111010", {"size": 3}),
        (186, {"size": "3x3", "from_": "bits"}),
        ("0xba", {"size": 3, "from": "bits", "high_first": True}),
        (np.array([2, 7, 2]), {"size": 3, "from_": "row-bits"}),
        ({1, 3, 4, 5, 7}, {"size": 3, "from_": "indices"}),
        ([2, 4, 5, 6, 8], {"size": 3, "from_": "indices", "base": 1}),
        (["aba", "bbb", "aba"], {"marks": "ab"}),
        (np.array(CROSS) + 1, {"marks": [1, 2]}),
        (np.equal(CROSS, 0), {"marks": [True, False]}),
        (np.equal(CROSS, 0).tolist(), {"marks": "true,false"}),
        (np.where(CROSS, "red", "blue"), {"marks": ["blue", "red"]}),
        ("[X][O][X]\n[O][O][O]\n[X][O][X]", {"lit": "O"}),
    ],
)
def test_forms_of_a_level(board, keywords):
    assert read(board, **keywords) == CROSS


def test_a_mask_of_any_length():
    assert np.flatnonzero(read(1 << 39_999 | 2, size=200, from_="bits")).tolist() == [1, 39_999]


@pytest.mark.parametrize(
    ("board", "keywords", "part"),
    [
        ('{"n":3,"board":"28","keys":[0,1]}', {}, "`from_`"),
        (" ##\n## ", {"lit": "#"}, "`empty='off'`"),
        (".OX/OOX/XXO", {"lit": "X"}, "`marks`"),
        ("010 # top row\n111\n010", {}, "`skip=1`"),
        ([9], {"size": 3, "from_": "indices"}, "no cell 9"),
        ([1, 1, 1], {"graph": nx.to_numpy_array(nx.path_graph(3))}, "`matrix`"),
        ([1, 0], {"size": 3}, "`size='3x3'`"),
    ],
)
def test_refusals_name_the_keyword(board, keywords, part):
    with pytest.raises(xb.InputError) as refusal:
        xb.solve(board, **keywords)
    assert part in str(refusal.value)


def test_a_pack_from_a_file(tmp_path):
    levels = [{"name": "cross", "board": CROSS}, {"board": [[1] * 3] * 3}]
    (tmp_path / "pack.json").write_text(json.dumps({"levels": levels}))
    found = xb.LevelPack().solve_each(tmp_path / "pack.json")
    assert [(each.name, each.total) for each in found] == [("cross", 1), (None, 5)]
    assert xb.solve(levels[0]).name == "cross"


def test_what_may_have_been_meant_otherwise_warns():
    with pytest.warns(xb.InputWarning, match='"4x4x4"'):
        assert xb.nullity((4, 4, 4), states=5) == xb.nullity([4, 4, 4], states=5)
    with pytest.warns(xb.InputWarning, match="`matrix`"):
        assert xb.count([1, 1], graph=[(0, 0), (1, 1)]) == 1
    with pytest.warns(xb.InputWarning, match="weights"):
        assert xb.solve(graph=[("a", "b", 0.5), ("b", "c", 2)]).total == 1


def test_steps_are_not_taken_for_lights():
    steps = [[1, 1, 0], [0, 1, 1]]
    with pytest.raises(xb.InputError, match="`effects`"):
        xb.solve([1, 0, 1], buttons=steps)
    assert xb.solve([1, 0, 1], effects=steps).presses.tolist() == [1, 1]


def test_skip_pairs_and_the_keys_of_a_level():
    assert xb.solve("7 7\nx 1 0\ny 0 1", skip=(1, 1), rule="1").presses.tolist() == [[1, 0], [0, 1]]
    assert xb.heaps.solve("2\n1\n4", skip=1).grundy == 5
    assert xb.solve([(0, 1)], size=(1, 2), from_="pairs", rule="1").presses.tolist() == [[0, 1]]
    level = {"board": [1, 0], "states": 3, "buttons": [[0], [1]]}
    assert xb.solve(level).presses.tolist() == [2, 0]


def closed_adjacency(graph, order):
    return (nx.to_numpy_array(graph, order, weight=None).T + np.eye(len(graph))).tolist()


@pytest.mark.filterwarnings("ignore:.*weights are not used")
@pytest.mark.parametrize(
    "graph", [nx.petersen_graph(), nx.grid_2d_graph(3, 4), nx.les_miserables_graph()]
)
def test_what_networkx_and_scipy_write(graph, tmp_path):
    path = tmp_path / "graph"
    by_name = {str(vertex): vertex for vertex in graph}
    for write in (
        nx.write_edgelist,
        nx.write_weighted_edgelist,
        lambda graph, path: nx.write_edgelist(graph, path, data=False),
        lambda graph, path: nx.write_edgelist(graph, path, delimiter=",", data=False),
        lambda graph, path: nx.to_pandas_edgelist(graph).to_csv(path, index=False),
        lambda graph, path: path.write_text(str(list(graph.edges))),
    ):
        write(graph, path)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*column(s')? labels")
            presses = xb.solve(graph=path).presses
            order = (
                [by_name[name] for name in presses] if isinstance(presses, dict) else list(graph)
            )
            assert xb.matrix(graph=path).tolist() == closed_adjacency(graph, order)
    nx.write_graph6(graph, path)
    assert xb.matrix(graph=path).tolist() == closed_adjacency(graph, list(graph))
    scipy.io.mmwrite(tmp_path / "graph.mtx", nx.to_scipy_sparse_array(graph))
    assert xb.matrix(graph=tmp_path / "graph.mtx").tolist() == closed_adjacency(graph, list(graph))


@pytest.mark.parametrize(
    ("write", "name"),
    [
        (nx.write_gml, "GML"),
        (nx.write_graphml, "GraphML"),
        (nx.write_gexf, "GEXF"),
        (nx.write_pajek, "Pajek"),
        (nx.write_sparse6, "sparse6"),
        (nx.write_adjlist, "adjacency list"),
        (nx.write_multiline_adjlist, "adjacency list"),
        (lambda graph, path: path.write_text(json.dumps(nx.adjacency_data(graph))), "JSON"),
    ],
)
def test_other_forms_are_refused_by_name(write, name, tmp_path):
    write(nx.petersen_graph(), tmp_path / "graph")
    with pytest.raises(xb.InputError, match=name):
        xb.count(graph=tmp_path / "graph")


def test_names_from_a_file_serve_as_labels():
    text = "hall attic\nattic loft\n"
    assert xb.solve({"hall", "attic"}, graph=text).presses == {"hall": 1, "attic": 0, "loft": 0}
    assert xb.apply(None, {"attic"}, graph=text).solved


def test_directed_graphs():
    graph = nx.gnp_random_graph(9, 0.3, seed=1, directed=True)
    expected = closed_adjacency(graph, list(graph))
    assert xb.matrix(graph=graph).tolist() == expected
    assert xb.matrix([0] * 9, graph=list(graph.edges), directed=True).tolist() == expected


def test_matrices_of_every_kind(tmp_path):
    signed = [[-1, 0, -1], [2, 2, 0], [0, 3, 3]]
    scipy.io.mmwrite(tmp_path / "signed.mtx", np.array(signed))
    np.savetxt(tmp_path / "signed.txt", signed)
    for matrix in (
        signed,
        np.array(signed, np.int8),
        np.array(signed, float) + 600,
        [[each + 6**40 for each in row] for row in signed],
        scipy.sparse.csr_array(signed),
        sympy.Matrix(signed),
        tmp_path / "signed.mtx",
        tmp_path / "signed.txt",
    ):
        found = xb.solve([1, 2, 3], states=6, matrix=matrix)
        assert (found.presses.tolist(), found.count) == ([1, 1, 0], 6)


def test_sympy_finds_the_same_nullity():
    for size, rule, states in (((5, 5), "plus", 2), ((5, 5), "plus", 3), ((4, 6), "knight", 2)):
        entries = sympy.Matrix(xb.matrix(size, rule=rule, states=states).tolist())
        rank = entries.to_DM().convert_to(sympy.GF(states)).rank()
        assert entries.cols - rank == xb.nullity(size, rule=rule, states=states)
