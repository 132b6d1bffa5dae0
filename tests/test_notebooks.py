import nbformat
import pytest
from nbclient import NotebookClient

from triolearn import shipped


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


@pytest.mark.parametrize("path", sorted(shipped.NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.name)
def test_a_lesson_runs_clean_in_a_real_kernel(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    assert any("image/png" in output.get("data", {}) for output in outputs(notebook)), "Save it with its pictures."
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": str(tmp_path)}}).execute()
    assert [output for output in outputs(notebook) if output.get("name") == "stderr"] == []
    data = [output.get("data", {}) for output in outputs(notebook)]
    assert "(56, 56, 56)" in [each.get("text/plain") for each in data]
    kinds = {kind for each in data for kind in each}
    assert {"image/svg+xml", "image/png", "text/latex", "application/vnd.jupyter.widget-view+json"} <= kinds
