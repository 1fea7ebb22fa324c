"""Stopping, refusing and drawing."""

import copy
import doctest
import os
import pickle
import signal
import threading
import time
from pathlib import Path
from xml.etree import ElementTree

import nbclient
import nbformat
import networkx as nx
import numpy as np
import pytest
import queens

HARD = nx.gnp_random_graph(600, 0.03, 1)
# Each would take years.
ENDLESS = {
    "count": lambda **own: queens.count(26, **own),
    "solve": lambda **own: queens.solve(HARD, **own),
    "next": lambda **own: next(queens.sets(HARD, size=190, **own)),
    "sample": lambda **own: queens.sample(26, **own),
    "heatmap": lambda **own: queens.heatmap(24, **own),
    "buffer": lambda **own: queens.sets(HARD, size=190, **own).to_buffer(),
    "info": lambda **own: queens.info(HARD, "independence-number", **own),
}


def thread_count():
    return len(os.listdir("/proc/self/task"))


@pytest.mark.skipif(
    not os.path.exists("/proc/self/task"), reason="counts threads as Linux does"
)
@pytest.mark.parametrize("job", ENDLESS.values(), ids=ENDLESS)
def test_ctrl_c_stops_a_search_and_leaves_no_thread(job):
    before = thread_count()
    # The timer's thread could not run if the search held the GIL.
    timer = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        job()
    timer.join()
    # The system lists a thread for a moment after it has been joined.
    for _ in range(100):
        if thread_count() > before:
            time.sleep(0.01)
    assert thread_count() <= before


@pytest.mark.parametrize("job", ENDLESS.values(), ids=ENDLESS)
def test_the_time_limit_raises(job):
    with pytest.raises(queens.TimeLimitError, match="time limit"):
        job(time_limit=0.2)


def test_the_error_of_a_time_limit_has_what_was_found():
    with pytest.raises(TimeoutError) as stopped:
        queens.count(
            12, question="all-dominating", method="bron-kerbosch", time_limit=0.5
        )
    assert pickle.loads(pickle.dumps(stopped.value)).at_least > 0
    with pytest.raises(TimeoutError) as stopped:
        queens.solve(HARD, time_limit=0.5)
    best = stopped.value.best
    assert 0 < len(best) < stopped.value.bound and not HARD.subgraph(best).edges


def test_progress_is_reported_and_may_stop_the_search(capsys):
    def stop(done):
        raise LookupError(done)

    with pytest.raises(LookupError) as stopped:
        queens.count(26, progress=stop)
    assert 0 <= stopped.value.args[0] < 1
    with pytest.raises(TimeoutError):
        queens.count(26, progress=True, time_limit=1.5)
    assert "% after" in capsys.readouterr().err


def test_the_views_of_networkx_are_taken_for_what_they_show():
    star = nx.star_graph(3)
    for view in star.edges, star.edges(), star.adj:
        assert sorted(queens.Graph(view).edges()) == sorted(star.edges)
    assert copy.deepcopy(queens.solve(star, weights=star.degree)).weight == 3


def test_the_iterator_is_lazy_and_keeps_its_place():
    sets = queens.sets(12, question="all")
    first, second = next(sets), next(iter(sets))
    assert [first, second, next(sets)] == list(queens.sets(12, question="all", limit=3))


@pytest.mark.parametrize(
    ("error", "words", "call"),
    [
        (TypeError, "float", lambda: queens.count(8.0)),
        (TypeError, "did you mean 'piece'", lambda: queens.count(8, peice="king")),
        (TypeError, "whole number", lambda: queens.count(8, size=2.5)),
        (TypeError, "matrix", lambda: queens.count(np.eye(2))),
        (TypeError, "unhashable", lambda: queens.count([([], 1)])),
        (TypeError, "NodeView", lambda: queens.count(nx.path_graph(3).nodes)),
        (TypeError, "neighbours of 'a'", lambda: queens.count({"a": "bc"})),
        (TypeError, "no order", lambda: queens.solve([(1, 2)], weights={3, 4})),
        (ValueError, "without weights", lambda: queens.count({"a": [("b", 3)]})),
        (ValueError, "edge 0", lambda: queens.count([{"source": 1, "target": 2}])),
        (ValueError, "mask", lambda: queens.count([(0, 1)], block=[True, False])),
        (ValueError, "mask", lambda: queens.count([(0, 1)], block=np.arange(2) > 0)),
        (ValueError, "lower `limit`", lambda: queens.sample(8, limit=10**9)),
        (ValueError, "placed and blocked", lambda: queens.draw(4, "a1", block="a1")),
        (ValueError, "-1", lambda: queens.count(-1)),
        (ValueError, "`limit`", lambda: queens.count(8, limit=-1)),
        (ValueError, "`seed`", lambda: queens.solve(8, seed=2**64)),
        (ValueError, "choose from maximum", lambda: queens.count(8, question="most")),
        (ValueError, "`size`", lambda: queens.count(8, question="maximum", size=3)),
        (ValueError, "z9", lambda: queens.count(8, place="z9")),
        (ValueError, "no vertex 3", lambda: queens.count(8, place=[3])),
        (ValueError, "no vertex 7", lambda: queens.count([(1, 2)], block=7)),
        (
            ValueError,
            "1 and 2 are adjacent",
            lambda: queens.count([(1, 2)], place=[1, 2]),
        ),
        (
            ValueError,
            "`torus` needs a board",
            lambda: queens.count([(1, 2)], torus=True),
        ),
        (ValueError, "edge 1 is", lambda: queens.count([(1, 2), (1, 2, 3)])),
        (ValueError, "edge 0 is 'ab'", lambda: queens.count(["ab"])),
        (ValueError, "2 has no weight", lambda: queens.solve([(1, 2)], weights={1: 1})),
        (ValueError, "nan", lambda: queens.solve([(1, 2)], weights=[1, float("nan")])),
        (
            ValueError,
            "3 weights for 2",
            lambda: queens.solve([(1, 2)], weights=[1, 2, 3]),
        ),
        (ValueError, "`time_limit`", lambda: queens.count(8, time_limit=float("nan"))),
        (ValueError, "the text", lambda: queens.parse("p edge 3 2\ne 1 9\n")),
        (ValueError, "the limit", lambda: queens.board(10**6).vertices),
        (ValueError, "at most", lambda: queens.board(1000).to_networkx()),
        (ValueError, "choose from svg", lambda: queens.draw(4).save("a.jpg")),
        (FileNotFoundError, "missing.col", lambda: queens.count("missing.col")),
        (
            FileNotFoundError,
            "cannot write",
            lambda: queens.board(4).write("missing/a.dot"),
        ),
    ],
)
def test_bad_input_is_refused_with_its_cause(error, words, call):
    with pytest.raises(error, match=words):
        call()


def test_answers_draw_themselves(tmp_path):
    hostile = [("<script>", "a & b")]
    answers = [
        queens.board(4),
        queens.board(30),
        queens.Graph(hostile),
        queens.solve(8),
        queens.solve(hostile),
        queens.sets(8),
        queens.sample(8, limit=20),
        queens.heatmap(6),
        queens.check(4, "a1 b2"),
        queens.info(5, "chromatic-number"),
        queens.explain(4),
        queens.explain(hostile).picture(tree=True),
        queens.puzzle(6, stars=1),
        queens.draw(8, "d4"),
    ]
    for answer in answers:
        svg = answer._repr_svg_()
        assert ElementTree.fromstring(svg).tag.endswith("svg") and "<script" not in svg
    assert queens.solve(8)._repr_svg_().count('class="piece"') == 8
    assert "the first 12 solutions" in queens.sets(8)._repr_svg_()
    assert queens.info(4, "density")._repr_svg_() is None
    for name, start in [
        ("a.png", b"\x89PNG"),
        ("a.pdf", b"%PDF"),
        ("a.tex", b"% Load"),
    ]:
        queens.solve(8).picture().save(tmp_path / name, title="Eight")
        assert (tmp_path / name).read_bytes().startswith(start)
    assert pickle.loads(pickle.dumps(queens.sample(6, seed=1))) == queens.sample(
        6, seed=1
    )


def test_the_notebook_runs():
    notebook = nbformat.read(Path(__file__).parents[3] / "examples/queens.ipynb", 4)
    cells = nbclient.NotebookClient(notebook, timeout=120).execute().cells
    shown = [
        output.get("data", {}) for cell in cells for output in cell.get("outputs", [])
    ]
    assert sum("image/svg+xml" in data for data in shown) == 5
    assert {"text/plain": "92"} in shown


def test_the_manual_is_right():
    page = (Path(__file__).parents[3] / "docs/python.md").read_text().replace("```", "")
    runner = doctest.DocTestRunner()
    result = runner.run(
        doctest.DocTestParser().get_doctest(page, {}, "python.md", None, 0)
    )
    assert result.failed == 0 < result.attempted
