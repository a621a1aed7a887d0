"""Where a cluster listens, and the keys to get in."""

from __future__ import annotations

import fcntl
import os
import re
import stat
import time
from dataclasses import dataclass, field
from pathlib import Path

from troupe.errors import TroupeError, Unreachable


@dataclass(frozen=True)
class Address:
    endpoint: str
    """As ZeroMQ writes it: ipc://PATH or tcp://HOST:PORT."""
    public_key: str = ""
    secret_key: str = field(default="", repr=False)
    world_key: str = ""

    @staticmethod
    def local(cluster: str | None = None, wait: float = 5) -> Address:
        """The cluster of that name on this machine; else $TROUPE_CLUSTER; else the only one.

        It may take `wait` seconds to start.
        """
        cluster = cluster or os.environ.get("TROUPE_CLUSTER")
        deadline = time.monotonic() + wait
        while True:
            running = _running_clusters()
            worlds = [name for name, socket in running.items() if socket.name == "world"]
            names = [cluster] if cluster else [n for n in worlds or running if n[0] != "."]
            if len(names) > 1:
                raise TroupeError(f"several clusters are running ({', '.join(names)}); name one")
            if names and names[0] in running:
                return Address(f"ipc://{running[names[0]]}")
            if time.monotonic() >= deadline:
                which = f"no cluster called {cluster!r}" if cluster else "no cluster"
                raise Unreachable(f"{which} is running here; start one with `troupe run`")
            time.sleep(0.05)

    @staticmethod
    def remote(host_and_port: str, key: str | os.PathLike[str] | None = None) -> Address:
        """A world that was given `--listen`. `key` is a file from `troupe keygen`."""
        found = re.fullmatch(r"(?:tcp://)?([^/\s]+:[0-9]{1,5})", host_and_port)
        if not found:
            raise TroupeError(f"{host_and_port!r} is no address; write HOST:PORT")
        return Address(f"tcp://{found[1]}", *(_read_keys(Path(key)) if key else ()))


def _read_keys(file: Path) -> list[str]:
    try:
        lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    except OSError as error:
        raise TroupeError(f"cannot read {file}: {error.strerror}") from error
    values = {words[0]: words[1] for words in map(str.split, lines) if len(words) >= 2}
    if values.get("troupe-key") != "1":
        raise TroupeError(f"{file}:1: expected the line 'troupe-key 1'")
    words = ("public", "secret", "world")
    for word in words:
        if len(values.get(word, "")) != 40:
            raise TroupeError(f"{file}: it has no '{word}' line with 40 characters of Z85")
    return [values[word] for word in words]


def _running_clusters() -> dict[str, Path]:
    """The socket of each: its world's if that runs here, else its viewer's."""
    chosen = os.environ.get("TROUPE_RUNTIME_DIR")
    root = Path(chosen, "troupe-clusters") if chosen else Path(f"/tmp/troupe-{os.geteuid()}")
    try:
        info = root.lstat()
    except FileNotFoundError:
        return {}
    if not stat.S_ISDIR(info.st_mode) or info.st_uid != os.geteuid() or info.st_mode & 0o077:
        raise TroupeError(f"{root} must be a folder that only you can enter")
    # Trying a launcher's lock takes it for a moment, so launchers must be kept waiting meanwhile.
    turn = os.open(root, os.O_RDONLY)
    try:
        fcntl.flock(turn, fcntl.LOCK_EX)
        return {
            folder.name: folder / role
            for folder in sorted(root.absolute().iterdir())
            for role in ("viewer", "world")
            if _is_locked(folder / f"{role}.lock")
        }
    finally:
        os.close(turn)


def _is_locked(path: Path) -> bool:
    try:
        with path.open() as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False
