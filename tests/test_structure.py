"""The package's layers, and the links between the course's files."""

import ast
import re
import subprocess
import sys
import tomllib

from tools.lessons import NOTEBOOKS, ROOT, lesson_paths, read

# From the ground up. A part may import only itself and the parts before it.
LAYERS = [
    *("metrics", "meters", "datasets", "training"),
    *("catalogue", "words", "saving", "outputs", "plots"),
    *("practice", "report", "explorers"),
    *("starting", "cli"),
]


def imported_parts(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("helpers"):
            yield from node.module.split(".")[1:2] or [alias.name for alias in node.names]


def test_imports_run_one_way():
    for path in ROOT.glob("helpers/**/*.py"):
        part = path.relative_to(ROOT).parts[1].removesuffix(".py")
        for other in imported_parts(path):
            assert LAYERS.index(other) <= LAYERS.index(part), f"{path} imports {other}"


def test_metrics_and_meters_need_only_numpy():
    code = (
        "import sys, numpy; before = set(sys.modules); import helpers.metrics, helpers.meters; "
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert set(loaded) - sys.stdlib_module_names <= {"helpers", "numpy"}


def test_lessons_link_to_their_neighbours_and_to_nothing_outside_a_learners_copy():
    names = [path.name for path in lesson_paths()]
    for index, name in enumerate(names):
        cells = [cell.source for cell in read(NOTEBOOKS / name).cells]
        links = set(re.findall(r"\]\(([^)#:\s]+\.\w+)(?:#[^)]*)?\)", "\n".join(cells)))
        assert set(names[max(0, index - 1) : index + 2]) - {name} <= links <= set(names), name


def test_the_conda_environment_has_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    conda = (ROOT / "environment.yml").read_text("utf-8").replace("_", "-").replace("-base", "")
    assert [one for one in project["dependencies"] if f"- {one}" not in conda] == []
