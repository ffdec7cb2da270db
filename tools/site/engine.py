"""Compiles the engine to WebAssembly: mypyc writes the C, and Emscripten's Clang compiles it."""

import json
import os
import re
import runpy
import shlex
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from tools.site import wheels
from tools.site.places import ROOT, WORK, digest
from tools.site.pyodide import run_inside

# From conda-forge. That Python is there for its headers, and must be Pyodide's own series.
TOOLCHAIN = WORK / "toolchain"
PACKAGES = ["emscripten=4.0.9", "python=3.14"]
# What `emcc -sSIDE_MODULE=2` asks of the linker. Calling it directly is a hundred times quicker.
LINK = [
    *("-shared", "--experimental-pic", "--import-memory", "--strip-debug"),
    "--unresolved-symbols=import-dynamic",
    "--export-if-defined=__wasm_call_ctors",
    "--export-if-defined=__wasm_apply_data_relocs",
]


def compiled() -> Path:
    """A folder of extension modules, laid out as the package is."""
    modules = runpy.run_path(str(ROOT / "compiled_modules.py"))["compiled_modules"](ROOT)
    folder = WORK / f"engine-{digest([*modules, wheels.PINS, Path(__file__)])}"
    if not folder.exists():
        _install_toolchain()
        scratch = WORK / "scratch"
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir()
        print("Writing the engine as C...", flush=True)
        run_inside("generate_c.py", wheels.installed("compiler"), scratch, *modules)
        print("Compiling it to WebAssembly. This takes a few minutes...", flush=True)
        _compile(scratch, json.loads((scratch / "extensions.json").read_text()))
        (scratch / "out").rename(folder)
    return folder


def _install_toolchain() -> None:
    if (TOOLCHAIN / "bin" / "emcc").exists():
        return
    if not (conda := shutil.which("micromamba") or shutil.which("conda")):
        raise SystemExit("Compiling the site needs micromamba or conda, to install Emscripten.")
    where = ["--prefix", str(TOOLCHAIN), "--override-channels", "--channel", "conda-forge"]
    subprocess.run([conda, "create", "--yes", "--quiet", *where, *PACKAGES], check=True)


def _compile(scratch: Path, found: dict[str, Any]) -> None:
    programs = TOOLCHAIN / "bin"
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "CONDA_PREFIX": str(TOOLCHAIN)}

    def run(program: str, *words: object) -> str:
        command = [programs / program, *map(str, words)]
        return subprocess.check_output(command, cwd=scratch, env=environment, text=True)

    flags = shlex.split(run("emcc", "--cflags", "-fPIC"))
    flags += ["-c", "-O2", "-fPIC", "-w", "-DNDEBUG", "-fwrapv", "-fvisibility=hidden"]
    folders = [_headers(scratch, found["config"]), *found["includes"]]
    flags += [f"-I{str(folder).replace('/clone', str(ROOT), 1)}" for folder in folders]

    def build(name: str) -> None:
        sources = [each.replace("/clone", str(ROOT), 1) for each in found["extensions"][name]]
        objects = [f"{name}-{place}.o" for place in range(len(sources))]
        for source, made in zip(sources, objects, strict=True):
            run("clang", *flags, source, "-o", made)
        library = scratch / "out" / (name.replace(".", "/") + found["config"]["EXT_SUFFIX"])
        library.parent.mkdir(parents=True, exist_ok=True)
        entry = f"--export=PyInit_{name.rpartition('.')[2]}"
        run("wasm-ld", *LINK, entry, *objects, "-o", library)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(build, found["extensions"]))


def _headers(scratch: Path, config: dict[str, Any]) -> Path:
    """Pyodide ships none, but tells the settings that its `pyconfig.h` was made of."""
    folder = shutil.copytree(TOOLCHAIN / "include" / "python3.14", scratch / "include")
    names = re.findall(r"#\s*(?:define|undef) (\w+)", (folder / "pyconfig.h").read_text())
    settings = {name: config[name] for name in names if config.get(name)}
    lines = [f"#define {name} {value}\n" for name, value in settings.items()]
    (folder / "pyconfig.h").write_text("".join(["#pragma once\n", *lines]))
    return folder
