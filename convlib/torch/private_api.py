"""The names of PyTorch's that this package needs and PyTorch does not promise, so that an upgrade touches one file."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import torch
from torch._guards import CompileContext
from torch._subclasses.fake_tensor import FakeTensor
from torch._subclasses.functional_tensor import FunctionalTensor
from torch.autograd import forward_ad
from torch.utils._device import DeviceContext

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

dispatch_keys = torch._C._dispatch_keys
is_jit_tracing = torch._C._is_tracing
are_transforms_active = torch._C._are_functorch_transforms_active
cudnn_enabled = torch._C._get_cudnn_enabled
cudnn_benchmark = torch._C._get_cudnn_benchmark
cudnn_deterministic = torch._C._get_cudnn_deterministic
deterministic_algorithms = torch._C._get_deterministic_algorithms
# Takes a backend and a family of operators, and follows the older `allow_tf32` flags and the wider levels.
fp32_precision = torch._C._get_fp32_precision_getter

# What stands for a plain tensor while torch.compile traces.
COMPILER_TENSOR_TYPES = (FakeTensor, FunctionalTensor)


def key_set(name: str) -> Any:
    return torch._C.DispatchKeySet(torch._C._parse_dispatch_key(name))


def _key_bits(*names: str) -> int:
    bits = 0
    for name in names:
        bits |= key_set(name).raw_repr()
    return bits


_PLAIN_THREAD_KEYS = _key_bits("BackendSelect", "ADInplaceOrView")
_PLAIN_TENSOR_KEYS = _key_bits(
    "CPU", "CUDA", "AutogradCPU", "AutogradCUDA", "AutocastCPU", "AutocastCUDA", "ADInplaceOrView"
)


def is_thread_intercepted() -> bool:
    """Whether a tracer, a transform or a mode expects to see each operator. The default device's mode does not."""
    if torch._C._dispatch_tls_local_include_set().raw_repr() & ~_PLAIN_THREAD_KEYS:
        return True
    return torch._C._is_torch_function_mode_enabled() and not all(
        isinstance(mode, DeviceContext) for mode in torch.overrides._get_current_function_mode_stack()
    )


def is_plain_memory(tensor: Any) -> bool:
    """Whether its values are what lies at its address: it is not lazily negated, zero, sparse, batched or the like."""
    return not dispatch_keys(tensor).raw_repr() & ~_PLAIN_TENSOR_KEYS


def bare_apply(function: Any) -> Any:
    """An `autograd.Function`'s `apply`, for a caller who has ruled out `torch.func`."""
    return super(torch.autograd.Function, function).apply


def is_forward_ad_active() -> bool:
    return bool(forward_ad._current_level >= 0)


def is_exporting() -> bool:
    """Up to PyTorch 2.11, Dynamo takes `torch.compiler.is_exporting()` to be true under torch.compile too."""
    return bool(torch.compiler._is_exporting_flag)


def is_in_compiler() -> bool:
    """Unlike `torch.compiler.is_compiling`, this holds in every stage after Dynamo, and for this thread alone."""
    return CompileContext.try_get() is not None


def hide_from_compiler(function: FunctionT) -> FunctionT:
    """Keeps Dynamo from compiling the function's frame, and those that it calls, when eager code calls it.

    `torch.compiler.disable` does that too, with seconds of imports and a cost at each call.
    """
    frames = torch._C._dynamo.eval_frame
    skip = frames._FrameAction.SKIP
    frames.set_code_exec_strategy(function.__code__, frames._FrameExecStrategy(skip, skip))
    return function


def bare_l1_loss(input: Any, target: Any, reduction: str) -> Any:
    """`F.l1_loss` without the checks that its caller has made already."""
    return torch._C._nn.l1_loss(input, target, torch.nn._reduction.get_enum(reduction))


def unregister(library: Any) -> None:
    library._destroy()


def convolution_memory_format(x: Any, w: Any, geometry: Sequence[Any]) -> Any:
    """That of the results of PyTorch's own kernel."""
    if x.stride(1) != 1 and w.stride(1) != 1 and x.is_contiguous() and w.is_contiguous():
        return torch.contiguous_format  # neither can pass for channels last
    backend = torch._C._select_conv_backend(x, w, None, *geometry)
    if x.dim() == 3:
        x, w = x.contiguous().unsqueeze(2), w.unsqueeze(2)
    return torch._C._conv_determine_backend_memory_format(x, w, backend)


def current_autograd_node() -> Any:
    """None outside a backward pass."""
    return torch._C._current_autograd_node()


def saved_convolution_operands(node: Any) -> tuple[Any, Any, tuple[Any, ...]]:
    """A convolution node's x, w and geometry. An operand is None if a hook has packed it, or PyTorch cannot tell."""
    saved = node._raw_saved_input, node._raw_saved_weight
    x, w = (None if getattr(each, "unpack_hook", True) else each.data for each in saved)
    names = "stride", "padding", "dilation", "transposed", "output_padding", "groups"
    return x, w, tuple(getattr(node, f"_saved_{name}") for name in names)
