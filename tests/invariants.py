"""The command's invariants and graph formats, against NetworkX, SciPy and SymPy."""

import io
import json
import random
import subprocess
from collections import Counter

import networkx as nx
import numpy as np
import scipy.io
import sympy
from sympy.polys.matrices import DomainMatrix


def queens(*arguments, given=""):
    return subprocess.check_output(["queens", *arguments], input=given, text=True)


def exact(matrix):
    return DomainMatrix.from_Matrix(sympy.Matrix(matrix.astype(int)))


def expected(graph):
    adjacency = nx.to_numpy_array(graph)
    laplacian = np.diag(adjacency.sum(axis=0)) - adjacency
    polynomial = exact(adjacency).charpoly()
    roots = sympy.Poly(polynomial, sympy.Symbol("x")).ground_roots()
    cliques = Counter(map(len, nx.enumerate_all_cliques(graph)))
    is_connected = nx.is_connected(graph)
    return {
        "matching-number": len(nx.max_weight_matching(graph, maxcardinality=True)),
        "connectivity": nx.node_connectivity(graph),
        "planar": nx.is_planar(graph),
        "spanning-trees": exact(laplacian[1:, 1:]).det(),
        "wiener-index": nx.wiener_index(graph) if is_connected else "infinite",
        "4-cycles": sum(len(own) == 4 for own in nx.simple_cycles(graph, 4)),
        "clique-polynomial": [1] + [cliques[size] for size in sorted(cliques)],
        "characteristic-polynomial": polynomial[::-1],
        "spectrum": {int(root): times for root, times in roots.items()},
    }


def two_blocks(rng):
    """Dense halves with few edges between them, so that the least degree is no cut."""
    half = rng.randint(6, 12)
    return nx.random_partition_graph([half, half], 0.9, 0.03, seed=rng)


rng = random.Random(1)
graphs = [
    nx.gnp_random_graph(rng.randint(2, 26), rng.choice([0.1, 0.2, 0.3, 0.6]), rng)
    for _ in range(120)
]
graphs += [two_blocks(rng) for _ in range(30)]
graphs += [nx.random_labeled_tree(30, seed=rng) for _ in range(10)]
graphs += [nx.grid_2d_graph(5, 6), nx.hypercube_graph(5), nx.icosahedral_graph()]
graphs = [nx.convert_node_labels_to_integers(graph) for graph in graphs]
lines = b"".join(nx.to_graph6_bytes(graph, header=False) for graph in graphs).decode()
names = ",".join(expected(nx.path_graph(2)))
reports = queens("info", "-", "--only", names, "-f", "json", given=lines).splitlines()
for graph, report in zip(graphs, map(json.loads, reports), strict=True):
    found = {name: report[name]["value"] for name in names.split(",")}
    integers = [own for own in found["spectrum"] if isinstance(own["value"], int)]
    found["spectrum"] = {own["value"]: own["multiplicity"] for own in integers}
    assert found == expected(graph), (found, expected(graph), list(graph.edges))

matrix = np.loadtxt(io.StringIO(queens("graph", "6", "-f", "matrix")))
market = scipy.io.mmread(io.StringIO(queens("graph", "6", "-f", "matrix-market")))
linked = nx.node_link_graph(json.loads(queens("graph", "6", "-f", "json")))
assert matrix.sum() == 2 * 290 and linked.has_edge("a1", "f6")
assert (matrix == market.toarray()).all() and (
    matrix == nx.to_numpy_array(linked)
).all()
print("agreed")
