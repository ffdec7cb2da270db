"""ESLint holds the browser's folders in their order. This holds its files."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "web" / "src"


def imports_of(file):
    for name in re.findall(r"from '(\.[^']*)'", file.read_text("utf-8")):
        path = (file.parent / name).resolve()
        yield path if path.is_file() else path.with_name(f"{path.name}.ts")


def test_no_file_imports_itself_by_way_of_others():
    files = [file.resolve() for file in SOURCE.rglob("*") if file.suffix in (".ts", ".svelte")]
    graph = {file: set(imports_of(file)) for file in files}
    assert sum(map(len, graph.values())) > len(files)
    TopologicalSorter(graph).prepare()
