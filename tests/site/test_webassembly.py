"""WebAssembly's words have 32 bits, and the engine's sets, hashes and moves have up to 62."""

import gzip
import json
import subprocess
import sys

from tests.site.hosting import SITE

ROOT = SITE.parent
SCRIPT = "tests/site/fingerprint.py"


def test_the_engine_gives_the_same_answers_as_the_native_one():
    (archive,) = SITE.glob("engine-*/tables.bin")
    in_pyodide = ["node", "web/tools/in-pyodide.js", SCRIPT, archive.relative_to(ROOT)]
    theirs = json.loads(subprocess.check_output(in_pyodide, cwd=ROOT))
    ours = json.loads(subprocess.check_output([sys.executable, SCRIPT], cwd=ROOT))
    has_library = b"engine__mypyc" in gzip.decompress(archive.read_bytes())
    assert (theirs["word"], theirs["is_compiled"]) == (32, has_library)
    assert len(ours["records"]) > 20
    for part in ("bits", "records", "games"):
        assert theirs[part] == ours[part]
