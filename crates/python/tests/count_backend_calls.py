"""A plugin for NetworkX's own tests, which writes down how often each of our functions answered."""

import json
import os
from collections import Counter
from pathlib import Path

from queens import _networkx

CALLS = Counter()


def counted(name, function):
    def call(*args, **kwargs):
        answer = function(*args, **kwargs)
        CALLS[name] += 1
        return answer

    return call


for name in os.environ["COUNTED"].split():
    setattr(_networkx, name, counted(name, getattr(_networkx, name)))


def pytest_sessionfinish():
    Path("calls.json").write_text(json.dumps(CALLS))
