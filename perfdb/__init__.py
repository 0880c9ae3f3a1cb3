"""The perf database."""
