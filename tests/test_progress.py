"""A long command shows that it is alive, in a terminal or not."""

import io
import sys
from queue import Queue

import pytest

from triolearn import paper
from triolearn.cli import progress
from triolearn.paper.sizes import Paper
from triolearn.puzzles.pack import stock


def test_without_a_terminal_a_line_comes_even_while_nothing_finishes(monkeypatch):
    written, stream = Queue(), io.StringIO()
    stream.write = written.put
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", 0.05)
    with progress.progress("Playing") as report:
        assert written.get(timeout=30).startswith("Playing: 0% after")
        report(0.5)
        assert any(written.get(timeout=30).startswith("Playing: 50% after") for _ in range(100))


@pytest.mark.parametrize("maker", ["puzzles_pdf", "true_size_pdf", "answers_pdf"])
def test_printing_reports_up_to_the_end(maker):
    shares, fills = [], [stock()[f"fill-1-00{number}"] for number in range(1, 7)]
    getattr(paper, maker)("Fills", fills, Paper.A4, report=shares.append)
    assert len(set(shares)) > len(fills)
    assert min(shares) >= 0
    assert shares[-1] == max(shares) == 1
