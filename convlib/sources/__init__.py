"""Lists of problems as people have them: YAML suites, logs with driver lines, MIOpen find-dbs and ONNX models."""

from .reader import edge_case_files, read_cases, read_source, shipped_suites
from .workload import Case, Choices, Unusable, Workload

__all__ = ["Case", "Choices", "Unusable", "Workload", "edge_case_files", "read_cases", "read_source", "shipped_suites"]
