"""Packs Python files as bytecode, which only Pyodide's own Python can write.

Arguments: the archive to write, then the folders, archives and weights that go into it.
Python reads its own library from a zip file, which it stays. The others become tar files.
"""

import io
import marshal
import re
import sys
import tarfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

LEFT_OUT = re.compile(
    # In any package.
    r"(^|/)(tests?|testing|__pycache__|include|bin|[^/]*\.dist-info)/|\.(pyi|pxd|c|h|a|typed)$"
    r"|\.cpython-\d+-(?!wasm32)|_tests\.cpython"
    # Ours that need a server or a terminal.
    r"|^rescapes/(cli|lab|server)/"
    # Puzzles have files of their own.
    r"|^rescapes/school/mined/"
    # Weights are named one by one, for the archive that follows the first.
    r"|\.npz$"
    r"|^argparse\.py|^logging/(config|handlers)|^asyncio/windows_|^urllib/robotparser"
    r"|^numpy/(f2py|fft|ma|polynomial|_pyinstaller)/|^pydantic/(v1/|mypy)"
    r"|^(_pyrepl|curses|dbm|ensurepip|http|multiprocessing|pydoc_data|sqlite3|unittest|venv)/"
    r"|^(tomllib|wsgiref|xml|xmlrpc)/|^_py(datetime|decimal|io)\.py|^(ftp|imap|plist|pop|smtp)lib\."
    r"|^(bdb|doctest|mailbox|modulefinder|optparse|pdb|pickletools|pstats|pydoc|tarfile|trace)\.py"
    r"|^encodings/(?!__init__|aliases|ascii|cp437|idna|latin_1|utf_|\w*unicode_escape)"
)
# Bytecode that names no source, and so is never checked against one.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def files_in(source: Path) -> Iterator[tuple[str, bytes]]:
    if source.suffix == ".npz":
        yield source.relative_to("/clone/src").as_posix(), source.read_bytes()
        return
    if source.is_file():
        with ZipFile(source) as archive:
            names = [name for name in archive.namelist() if not name.endswith("/")]
            yield from ((name, archive.read(name)) for name in names if not LEFT_OUT.search(name))
        return
    for path in sorted(source.rglob("*")):
        name = path.relative_to(source).as_posix()
        if not LEFT_OUT.search(name) and path.is_file():
            yield name, path.read_bytes()


def as_bytecode(found: dict[str, bytes]) -> Iterator[tuple[str, bytes]]:
    compiled = {name.partition(".")[0] for name in found if name.endswith(".so")}
    for name, content in found.items():
        if not name.endswith(".py"):
            yield name, content
        elif name.removesuffix(".py") not in compiled:
            # The libraries lose their docstrings. Ours keep their assertions.
            level = 0 if name.startswith("rescapes/") else 2
            code = compile(content, name, "exec", dont_inherit=True, optimize=level)
            yield f"{name}c", HEADER + marshal.dumps(code)


def main(output: str, *sources: str) -> None:
    files = as_bytecode(dict(each for source in sources for each in files_in(Path(source))))
    if sources[0].endswith(".zip"):
        with ZipFile(output, "w") as library:
            for name, content in files:
                library.writestr(ZipInfo(name), content)
        return
    with tarfile.open(output, "w") as archive:
        for name, content in files:
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))


main(*sys.argv[1:])
