"""Notebooks as students hand them in."""

import json
from functools import cache
from io import BytesIO
from zipfile import ZipFile

from triolearn.course.notebooks.cells import NAME_LABEL, notebook_text, sources

STEM = "lesson-05-why-that-many"


@cache
def _text(notebook, solved):
    return notebook_text(sources()[notebook], solved=solved)


def handed_in(name=None, *, solved=True, cells=None, after=(), notebook="why-that-many"):
    """`cells` gives new sources by id, and `after` more code cells."""
    document = json.loads(_text(notebook, False))
    changes = {cell["id"]: cell["source"] for cell in json.loads(_text(notebook, solved))["cells"]}
    changes |= ({"student": f"{NAME_LABEL} {name}"} if name else {}) | (cells or {})
    for cell in document["cells"]:
        cell["source"] = changes.get(cell["id"], cell["source"])
    document["cells"] += [{"cell_type": "code", "source": source} for source in after]
    return document


def saved(document):
    return json.dumps(document, ensure_ascii=False, indent=1).encode()


def zipped(files):
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()
