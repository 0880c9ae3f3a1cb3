"""ONNX Runtime's training operators for onnx's ReferenceEvaluator, and the graph transformer for GRU nodes."""

from convlib.onnx.operators import OPS
from convlib.onnx.transform import replace_gru

__all__ = ["OPS", "replace_gru"]
