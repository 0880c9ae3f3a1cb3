"""PyTorch's precision and determinism flags, as convlib settings."""

from __future__ import annotations

from typing import Any, Literal

import torch

from convlib.configuration import Settings, current_settings, with_overrides

_FLOAT_DTYPES = frozenset({torch.float16, torch.bfloat16, torch.float32, torch.float64})


def is_ours(tensor: Any) -> bool:
    """Whether our kernels can read it. PyTorch's own serve tracing, `torch.func`, other devices and other dtypes."""
    return (
        not torch.compiler.is_compiling()
        and not torch._C._are_functorch_transforms_active()
        and type(tensor).__torch_dispatch__ is torch.Tensor.__torch_dispatch__
        and (tensor.is_cuda or tensor.is_cpu)
        and tensor.dtype in _FLOAT_DTYPES
    )


def wants_determinism() -> bool:
    return bool(torch._C._get_cudnn_deterministic() or torch._C._get_deterministic_algorithms())


def convolution_flags(tensor: Any) -> tuple[bool, ...]:
    """Every flag of PyTorch's that may change how a convolution of this tensor is best done."""
    state = torch._C
    return (
        state._get_cudnn_enabled(),
        state._get_cudnn_benchmark(),
        state._get_cudnn_deterministic(),
        state._get_deterministic_algorithms(),
        tensor.dtype is torch.float32 and _allows_tf32("conv"),
    )


def settings_for(tensor: Any, family: Literal["conv", "rnn"]) -> Settings:
    """TF32 follows PyTorch's flag for the family of operators. Determinism is on if either side asks for it."""
    settings = current_settings()
    return with_overrides(
        settings,
        allow_tf32=tensor.dtype is torch.float32 and tensor.is_cuda and _allows_tf32(family),
        deterministic=settings.deterministic or wants_determinism(),
        admits_guests=True,
    )


def _allows_tf32(family: str) -> bool:
    backends = torch.backends
    # The older allow_tf32 flag sets these too, and reading it raises once the two have been mixed.
    for level in (getattr(backends.cudnn, family), backends.cudnn, backends):
        precision = level.fp32_precision
        if precision != "none":
            return bool(precision == "tf32")
    return False
