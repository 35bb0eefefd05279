"""Imports point one way, as docs/architecture.md lists the layers, and make no circle."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import html_summary

PACKAGE = Path(html_summary.__file__).parent
# A module is in the layer with the longest name that it starts with. "" is the public functions.
LAYERS = [
    ["core.text", "core.memory", "core.results"],
    ["core.html"],
    ["core.story"],
    ["core"],
    [""],
    ["filters", "safe", "defaults"],
    ["jinja", "conf", "django_types", "templatetags", "cli", "__main__"],
    ["db"],
    ["fields", "models", "admin", "checks", "apps", "management"],
    ["wagtail"],
]
FILES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imports_of(module):
    """Those inside functions too."""
    path = FILES[module]
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{source}.{alias.name}" if f"{source}.{alias.name}" in FILES else source


def layer_of(module):
    name = module.removeprefix("html_summary").lstrip(".")
    found = [
        (len(start), layer)
        for layer, starts in enumerate(LAYERS)
        for start in starts
        if name == start or name.startswith(f"{start}.")
    ]
    return max(found)[1]


GRAPH = {module: set(imports_of(module)) & FILES.keys() for module in FILES}


def test_no_module_imports_from_a_later_layer():
    pairs = [(module, other) for module, others in GRAPH.items() for other in others]
    assert len(pairs) > len(GRAPH)
    assert [pair for pair in pairs if layer_of(pair[0]) < layer_of(pair[1])] == []


def test_there_is_no_circle():
    assert set(TopologicalSorter(GRAPH).static_order()) == FILES.keys()


def test_the_core_knows_no_framework():
    core = [module for module in FILES if module.startswith("html_summary.core")]
    used = {name.partition(".")[0] for module in core for name in imports_of(module)}
    assert used.isdisjoint({"django", "jinja2", "wagtail"})
