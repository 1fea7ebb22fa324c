"""Writes seeded random graphs with each writer of NetworkX, igraph and pandas.

Usage: python other_writers.py FOLDER. Prints a line of JSON for each file, with the graph in it.
"""

import json
import pickle
import random
import sys
import warnings
from pathlib import Path

import igraph
import networkx as nx
import numpy
import pandas
import scipy.io

WORDS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]
NAMES = {
    "words": WORDS,
    "lower": [word.lower() for word in WORDS],
    "from-0": list(range(12)),
    "from-1": list(range(1, 13)),
    "accents": [
        "Zoë",
        "Łódź",
        "東京",
        "Ωμέγα",
        "José",
        "Åsa",
        "Иван",
        "Müller",
        "Çelik",
        "Þór",
        "naïve",
        "São",
    ],
    "spaces": [
        f"{word} {other}"
        for word, other in zip(WORDS, ["Lee", "Ray", "Fox", "Orr"] * 3)
    ],
    "some-spaces": ["New York", "Rome", "los angeles", "Oslo", "San Jose", *WORDS[:7]],
    "commas": [
        f"{word},{at}" if at % 2 else f"{word}, Jr" for at, word in enumerate(WORDS)
    ],
    "quotes": [
        ['"{}"', "O'{}", '{}"s', "{}"][at % 4].format(w) for at, w in enumerate(WORDS)
    ],
    "hashes": [
        ["#{}", "{}#", "{}"][at % 3].format(word) for at, word in enumerate(WORDS)
    ],
    "tuples": [(row, column) for row in range(4) for column in range(3)],
}


def as_igraph(graph):
    places = {vertex: at for at, vertex in enumerate(graph)}
    result = igraph.Graph(len(graph), [(places[a], places[b]) for a, b in graph.edges])
    result.vs["name"] = [str(vertex) for vertex in graph]
    return result


def by_igraph(method, *arguments):
    return lambda graph, path: getattr(as_igraph(graph), method)(path, *arguments)


def by_pandas(table, method, **options):
    return lambda graph, path: getattr(table(graph), method)(path, **options)


def as_json(convert):
    return lambda graph, path: Path(path).write_text(json.dumps(convert(graph)))


def weighted(write):
    def write_weighted(graph, path):
        graph = graph.copy()
        for at, (a, b) in enumerate(graph.edges):
            graph.edges[a, b]["weight"] = 0.5 + at % 4
        write(graph, path)

    return write_weighted


def write_pickle(graph, path):
    Path(path).write_bytes(pickle.dumps(graph))


def write_sparse6(graph, path):
    # It would sort the names.
    nx.write_sparse6(nx.convert_node_labels_to_integers(graph), path)


def write_mtx(graph, path):
    with open(path, "wb") as file:
        scipy.io.mmwrite(file, nx.to_scipy_sparse_array(graph))


def write_array(graph, path):
    numpy.savetxt(path, nx.to_numpy_array(graph))


def unnamed_columns(graph):
    return pandas.DataFrame(list(graph.edges))


EDGES, MATRIX = nx.to_pandas_edgelist, nx.to_pandas_adjacency

# Each file's name, its writer, and what it holds of the vertices: all their names, only the names
# at the ends of edges, or the same with numbers in place of names. None is a format that is refused.
WRITERS = [
    ("nx.edgelist", nx.write_edgelist, "ends"),
    ("nx-attributes.edgelist", weighted(nx.write_edgelist), "ends"),
    (
        "nx-bare.edgelist",
        lambda graph, path: nx.write_edgelist(graph, path, data=False),
        "ends",
    ),
    ("nx-weighted.edgelist", weighted(nx.write_weighted_edgelist), "ends"),
    ("nx.adjlist", nx.write_adjlist, "names"),
    ("nx.multiline-adjlist", nx.write_multiline_adjlist, None),
    ("nx.gml", nx.write_gml, "names"),
    ("nx.graphml", nx.write_graphml, "names"),
    ("nx.gexf", nx.write_gexf, None),
    ("nx.net", nx.write_pajek, "names"),
    ("nx.g6", nx.write_graph6, "numbers"),
    ("nx.s6", write_sparse6, "numbers"),
    ("nx.dot", nx.nx_pydot.write_dot, "names"),
    ("nx.tex", nx.write_latex, None),
    ("nx-text.txt", nx.write_network_text, None),
    ("nx-node-link.json", as_json(nx.node_link_data), "names"),
    ("nx-adjacency.json", as_json(nx.adjacency_data), None),
    ("nx-cytoscape.json", as_json(nx.cytoscape_data), None),
    ("nx-lists.json", as_json(nx.to_dict_of_lists), None),
    ("nx.pickle", write_pickle, None),
    ("scipy.mtx", write_mtx, "numbers"),
    ("numpy.txt", write_array, "numbers"),
    ("ig.edges", by_igraph("write_edgelist"), "numbered ends"),
    ("ig.adjacency", by_igraph("write_adjacency"), "numbers"),
    ("ig.ncol", by_igraph("write_ncol"), "ends"),
    ("ig.lgl", by_igraph("write_lgl"), None),
    ("ig.gw", by_igraph("write_leda"), None),
    ("ig.dimacs", by_igraph("write_dimacs", 0, 1), "numbers"),
    ("ig.gml", by_igraph("write_gml"), "names"),
    ("ig.graphml", by_igraph("write_graphml"), "numbers"),
    ("ig.graphmlz", by_igraph("write_graphmlz"), "numbers"),
    ("ig.dot", by_igraph("write_dot"), "numbers"),
    ("ig.net", by_igraph("write_pajek"), "names"),
    ("ig.pickle", by_igraph("write_pickle"), None),
    ("ig.picklez", by_igraph("write_picklez"), None),
    ("ig.svg", by_igraph("write_svg", "circle"), None),
    ("pd-edges.csv", by_pandas(EDGES, "to_csv"), "ends"),
    ("pd-edges.csv.gz", by_pandas(EDGES, "to_csv"), "ends"),
    ("pd-edges.tsv", by_pandas(EDGES, "to_csv", sep="\t"), "ends"),
    ("pd-weighted.csv", weighted(by_pandas(EDGES, "to_csv")), "ends"),
    ("pd-no-index.csv", by_pandas(EDGES, "to_csv", index=False), "ends"),
    ("pd-unnamed.csv", by_pandas(unnamed_columns, "to_csv"), "ends"),
    ("pd-matrix.csv", by_pandas(MATRIX, "to_csv"), "names"),
    ("pd-weighted-matrix.csv", weighted(by_pandas(MATRIX, "to_csv")), "names"),
    ("pd-edges.json", by_pandas(EDGES, "to_json"), None),
    ("pd-matrix.json", by_pandas(MATRIX, "to_json"), None),
    ("pd-edges.html", by_pandas(EDGES, "to_html"), None),
    ("pd-edges.txt", by_pandas(EDGES, "to_string"), "ends"),
    ("pd-edges.pickle", by_pandas(EDGES, "to_pickle"), None),
]


def random_graph(names, rng):
    vertices = names[: rng.randint(3, len(names))]
    pairs = [(a, b) for at, b in enumerate(vertices) for a in vertices[:at]]
    graph = nx.Graph()
    graph.add_nodes_from(vertices)
    graph.add_edges_from(rng.sample(pairs, rng.randint(2, min(len(pairs), 20))))
    return graph


def expected(graph, holds):
    """The vertices' names in order, and the edges between their places."""
    vertices = [
        v for v in graph if graph.degree[v] or holds not in ("ends", "numbered ends")
    ]
    return {
        "names": [str(vertex) for vertex in vertices],
        "edges": [[vertices.index(a), vertices.index(b)] for a, b in graph.edges],
    }


def main(folder):
    warnings.simplefilter("ignore")
    rng = random.Random(1)
    for kind, names in NAMES.items():
        for trial in range(6):
            graph = random_graph(names, rng)
            for writer, write, holds in WRITERS:
                path = str(folder / f"{kind}-{trial}-{writer}")
                try:
                    write(graph, path)
                except (TypeError, ValueError, nx.NetworkXError, igraph.InternalError):
                    continue  # The writer refuses such names.
                case = {"path": path, "writer": writer, "kind": kind, "holds": holds}
                print(json.dumps(case | expected(graph, holds)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
