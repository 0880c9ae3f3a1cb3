"""The perf database: measured solvers by card and problem, in a user layer over a read-only system layer."""

from .database import SHIPPED_FOLDER, PerfDb
from .errors import PerfDbError
from .record import Effort, Record

__all__ = ["SHIPPED_FOLDER", "Effort", "PerfDb", "PerfDbError", "Record"]
