"""Saving that never leaves half a file."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path


def write_whole(path: str | os.PathLike[str], content: bytes) -> None:
    """Writes beside the file and then renames, so a failure leaves the last whole one."""
    target = Path(path)
    if target.exists() and not target.is_file():
        target.write_bytes(content)  # A pipe or a device, which a rename would replace.
        return
    try:
        _replace(target.resolve(), content)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(target: Path, content: bytes) -> None:
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # The target may be new, or on a disk with no permissions.
                shutil.copymode(target, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
