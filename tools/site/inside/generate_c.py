"""mypyc writes C for the word size of the Python that runs it, so it runs here.

Arguments: the folder of mypy and its libraries, the folder to write in, then the modules.
"""

import json
import os
import sys
import sysconfig
from pathlib import Path

libraries, output, *modules = sys.argv[1:]
sys.path.insert(0, libraries)
sys.dont_write_bytecode = True
os.chdir(output)

from mypyc.build import mypycify  # noqa: E402

flags = ["--config-file=", "--follow-imports=silent", "--cache-dir=/dev/null"]
extensions = mypycify([*flags, *modules], group_name="rescapes.engine", target_dir="c")
found = {
    "extensions": {each.name: each.sources for each in extensions},
    "includes": sorted({folder for each in extensions for folder in each.include_dirs}),
    "config": sysconfig.get_config_vars(),
}
Path("extensions.json").write_text(json.dumps(found))
