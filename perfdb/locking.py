"""How SQLite is kept safe across threads, forks and the machines that share a network folder."""

from __future__ import annotations

import contextlib
import os
import threading
import time
from pathlib import Path

# SQLite tracks file locks per process, so a child forked during a transaction would see the file locked for ever.
# All access holds this guard, and a fork waits for it.
PROCESS_GUARD = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=PROCESS_GUARD.acquire, after_in_parent=PROCESS_GUARD.release, after_in_child=PROCESS_GUARD.release
    )

MOUNT_TABLE = Path("/proc/self/mounts")
_NETWORK_FILE_SYSTEMS = frozenset(
    ("nfs", "nfs4", "cifs", "smb3", "lustre", "gpfs", "ceph", "beegfs", "afs", "wekafs", "fuse.glusterfs", "fuse.sshfs")
)
_ABANDONED_AFTER_S = 600


def is_on_network(path: Path) -> bool:
    """Whether POSIX locks on the path may be missing, or be invisible to other machines."""
    try:
        mounts = [line.split() for line in MOUNT_TABLE.read_text(errors="replace").splitlines()]
    except OSError:
        return False
    location = os.path.realpath(path)
    kinds = {fields[1].replace(r"\040", " ").rstrip("/") + "/": fields[2] for fields in mounts if len(fields) > 2}
    innermost = max((point for point in kinds if location.startswith(point)), key=len, default="")
    return kinds.get(innermost) in _NETWORK_FILE_SYSTEMS


def break_abandoned_lock(database: Path) -> None:
    """On a network the lock is a folder beside the database, which outlives a killed owner."""
    lock = Path(f"{database}.lock")
    with contextlib.suppress(OSError):
        if time.time() - lock.stat().st_mtime > _ABANDONED_AFTER_S:
            lock.rmdir()
