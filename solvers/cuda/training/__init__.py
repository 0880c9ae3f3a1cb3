"""The GRU, gradient clipping and elementwise operations."""

from ...contract import AnySolver
from .clipping import MultiTensorClip
from .elementwise import Elementwise
from .gru.solvers import PersistentGru, StepwiseGru

SOLVERS: tuple[AnySolver, ...] = (PersistentGru(), StepwiseGru(), MultiTensorClip(), Elementwise())
