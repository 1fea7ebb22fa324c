"""Times the Python package beside NetworkX and igraph: python benches/python.py."""

import timeit
from collections.abc import Callable, Iterable

import igraph
import networkx as nx
import queens


def best(job: Callable[[], object], calls: int = 1, rounds: int = 5) -> float:
    """The seconds of one call. Python collects its garbage meanwhile, as it does for users."""
    return (
        min(timeit.repeat(job, "import gc; gc.enable()", repeat=rounds, number=calls))
        / calls
    )


def length(sets: Iterable[object]) -> int:
    return sum(1 for _ in sets)


def main() -> None:
    nx.config.warnings_to_ignore.add("cache")
    graph = queens.board(10, complement=True).to_networkx()
    twin = igraph.Graph.from_networkx(graph)
    jobs: dict[str, Callable[[], int]] = {
        "queens": lambda: length(
            queens.sets(graph, question="maximal", complement=True)
        ),
        "the backend": lambda: length(nx.find_cliques(graph, backend="queens")),
        "igraph": lambda: length(twin.maximal_cliques()),
        "NetworkX": lambda: length(nx.find_cliques(graph)),
    }
    (cliques,) = {job() for job in jobs.values()}
    times = {name: best(job) for name, job in jobs.items()}
    for name, seconds in times.items():
        print(
            f"{name}: {cliques} cliques in {seconds:.3f} s, {seconds / times['queens']:.1f}×"
        )

    small = nx.petersen_graph()
    calls: dict[str, Callable[[], object]] = {
        "count": lambda: queens.count(small),
        "solve": lambda: queens.solve(small),
        "sets": lambda: list(queens.sets(small, question="maximal", complement=True)),
        "sample": lambda: queens.sample(small),
        "info": lambda: queens.info(small, "clique-number"),
    }
    for name, call in calls.items():
        print(f"{name} on the Petersen graph: {1e6 * best(call, 1000):.0f} µs")


if __name__ == "__main__":
    main()
