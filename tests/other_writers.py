"""Writes seeded random graphs with each writer of NetworkX, igraph and pandas.

Tables also vary in their headings, their columns and their size.

Usage: python other_writers.py FOLDER. Prints a line of JSON for each file, with the graph in it.
"""

import itertools
import json
import pickle
import random
import re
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
# The writers that take too long on a large graph.
DENSE = r"matrix|numpy|\.adjacency|\.g6|nx\.dot"

# The headings of the two ends. The first ones must be understood without an option.
USUAL_HEADINGS = [("source", "target"), ("From", "To"), ("node_1", "node_2")]
HEADINGS = [
    *USUAL_HEADINGS,
    ("Student A", "Student B"),
    ("person1", "person2"),
    ("u", "v"),
    ("von", "nach"),
    ("Mentor", "Pupil"),
    ("start", "end"),
    ("départ", "arrivée"),
    None,
]


def count(_, rows):
    return range(1, rows + 1)


def among(*values):
    return lambda rng, rows: rng.choices(values, k=rows)


YEARS, CITIES = among(*range(1990, 2025)), among("Rome", "Oslo", "Bern", "Riga")
EXTRA_COLUMNS = [
    {},
    {"weight": among(0.5, 1.25, 3.0)},
    {"weight": among(*range(1, 10))},
    {"id": count},
    {"Nr": count, "calls": among(*range(1, 30))},
    {"ticket": among(*range(1000, 9999))},
    {"start": YEARS, "end": YEARS},
    {"from": YEARS, "to": YEARS},
    {"start": among("09:00", "10:30", "17:45")},
    {"when": among("2020-01-31", "2021-06-01"), "how": among("met", "wrote")},
    {"home": CITIES, "work": CITIES},
    {"age1": among(*range(18, 70)), "age2": among(*range(18, 70))},
]
SYLLABLES = [a + b for a in "bdgklmnrst" for b in "aeiou"]
MANY_NAMES = {
    "words": ["".join(s).title() for s in itertools.product(SYLLABLES, repeat=3)],
    "from-1": range(1, 5001),
    "ids": range(100_003, 900_000, 157),
    "codes": [f"P{number:04}" for number in range(5000)],
}


def tables(folder, rng):
    """Edge lists under each heading, with each kind of extra column in any order."""
    choices = itertools.product(MANY_NAMES.items(), HEADINGS, EXTRA_COLUMNS, range(3))
    for at, ((kind, names), headings, extras, trial) in enumerate(choices):
        ends = headings or ("a", "b")
        if set(ends) & set(extras):
            continue
        size = rng.choice([[4, 6, 12], [30, 200], [6, 50, 1000, 5000]][trial])
        graph = nx.gnm_random_graph(size, rng.randint(size - 1, size * 3 // 2), rng)
        graph = nx.relabel_nodes(graph, dict(zip(graph, names)))
        edges = rng.sample(list(graph.edges), len(graph.edges))
        table = pandas.DataFrame(edges, columns=ends)
        for heading, values in extras.items():
            table[heading] = values(rng, len(table))
        # Without a header, nothing but their place tells the ends from other numbers.
        if trial and (headings or kind in ("words", "codes") and "home" not in extras):
            table = table[rng.sample(list(table), table.shape[1])]
        path = str(folder / f"table-{at}.csv")
        has_index = bool(headings) and rng.random() < 0.25
        mark = rng.choice(",;\t")
        table.to_csv(path, sep=mark, index=has_index, header=bool(headings))
        yield {
            "path": path,
            "writer": "pd-table.csv",
            "kind": kind,
            "holds": "ends",
            "is_usual": headings in USUAL_HEADINGS and set(extras) <= {"weight", "id"},
            "header": bool(headings),
            "ends": [list(table).index(end) + 1 + has_index for end in ends],
        } | expected(graph, "ends")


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
    places = {vertex: at for at, vertex in enumerate(vertices)}
    return {
        "names": [str(vertex) for vertex in vertices],
        "edges": [[places[a], places[b]] for a, b in graph.edges],
    }


def main(folder):
    warnings.simplefilter("ignore")
    rng = random.Random(1)
    graphs = [
        (kind, random_graph(names, rng))
        for kind, names in NAMES.items()
        for _ in range(6)
    ]
    for kind, size in [
        ("words", 300),
        ("from-1", 300),
        ("words", 5000),
        ("from-1", 5000),
    ]:
        graph = nx.gnm_random_graph(size, 2 * size, rng)
        graphs.append(
            (kind, nx.relabel_nodes(graph, dict(zip(graph, MANY_NAMES[kind]))))
        )
    for trial, (kind, graph) in enumerate(graphs):
        for writer, write, holds in WRITERS:
            if len(graph) > 300 and (not holds or re.search(DENSE, writer)):
                continue
            path = str(folder / f"{kind}-{trial}-{writer}")
            try:
                write(graph, path)
            except (TypeError, ValueError, nx.NetworkXError, igraph.InternalError):
                continue  # The writer refuses such names.
            case = {"path": path, "writer": writer, "kind": kind, "holds": holds}
            print(json.dumps(case | expected(graph, holds)))
    for case in tables(folder, rng):
        print(json.dumps(case))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
