"""Modules are joined as text, so what JavaScript would keep apart must not meet."""

import re
from collections import Counter

import pytest

from triolearn.drawing.interactive import FRONTEND, script

MODULES = {path.relative_to(FRONTEND).as_posix(): path.read_text("utf-8") for path in sorted(FRONTEND.rglob("*.js"))}
ENTRIES = [name for name, source in MODULES.items() if "export default" in source]
# The formatter indents all that is not at the top level.
DECLARED = re.compile(r"^(?:export )?(?:async )?(?:function\*?|class|const|let|var) ([\w$]+|\{[^}]*\}|\[[^]]*\])", re.M)


def top_level_names(source):
    return [name for pattern in DECLARED.findall(source) for name in re.findall(r"[\w$]+(?![\w$:])", pattern)]


def test_every_kind_of_declaration_is_found():
    source = "export const A = 1;\nlet [b, c] = d;\nconst { e: f } = g;\nasync function h() {\n  let i;\n}\nclass J {}"
    assert top_level_names(source) == ["A", "b", "c", "f", "h", "J"]


@pytest.mark.parametrize("entry", ENTRIES)
def test_joined_modules_declare_no_name_twice_and_import_nothing(entry):
    joined = script(entry)
    assert [name for name, times in Counter(top_level_names(joined)).items() if times > 1] == []
    assert re.findall(r"^(?:import|export) \S+", joined, re.M) == ["export default"]


def test_every_module_is_in_a_script_and_imports_names_as_they_are():
    joined = {name for entry in ENTRIES for name in top_level_names(script(entry))}
    for module, source in MODULES.items():
        assert set(top_level_names(source)) <= joined, module
        assert not re.search(r"^import \{[^}]* as ", source, re.M), module
