"""The time that each convolution and normalisation takes in a step, whoever's kernels run, by PyTorch's profiler."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import torch

from convlib.solvers.tensors import format_shape

# The place of x among each operator's arguments, and that of the stride.
_CONVOLUTIONS = {"aten::convolution": (0, 3), "aten::convolution_backward": (1, 4)}
_NORMS = ("aten::batch_norm", "aten::group_norm", "aten::instance_norm")
_BACKWARD_NODE = "autograd::engine::evaluate_function"


class LayerTime(NamedTuple):
    calls: int
    time_ms: float  # of all calls, forward and backward


def layer_times(step: Callable[[], object], device: str) -> dict[str, LayerTime]:
    """Layers with the same shapes and geometry count as one. On a GPU, the times are those of the kernels."""
    activities = {torch.profiler.ProfilerActivity.CPU, getattr(torch.profiler.ProfilerActivity, device.upper())}
    with torch.profiler.profile(activities=activities, record_shapes=True, acc_events=True) as profile:
        step()
        if device == "cuda":
            torch.cuda.synchronize()
    calls: defaultdict[str, Counter[str]] = defaultdict(Counter)
    times_us: defaultdict[str, float] = defaultdict(float)
    for layer, event in _layer_events(profile.events()):
        if not event.name.startswith(_BACKWARD_NODE):
            calls[layer][event.name] += 1
        times_us[layer] += event.device_time_total if device == "cuda" else event.cpu_time_total
    return {layer: LayerTime(max(calls[layer].values()), time_us / 1e3) for layer, time_us in times_us.items()}


def _layer_events(events: Iterable[Any]) -> Iterator[tuple[str, Any]]:
    """A norm's backward pass is several nodes. Each has the sequence number of the last call before its creation."""
    creators: dict[int, str | None] = {}

    def visit(event: Any, enclosing: str | None) -> Iterator[tuple[str, Any]]:
        is_node = event.name.startswith(_BACKWARD_NODE)
        layer = enclosing or (creators.get(event.sequence_nr) if is_node else _name_of_layer(event))
        if layer and not enclosing:
            yield layer, event
        if event.sequence_nr >= 0 and not event.fwd_thread:
            creators[event.sequence_nr] = None if event.name in _CONVOLUTIONS else layer
        for child in event.cpu_children:
            yield from visit(child, layer)

    for root in sorted((each for each in events if each.cpu_parent is None), key=lambda each: each.time_range.start):
        yield from visit(root, None)


def _name_of_layer(event: Any) -> str | None:
    if event.name in _NORMS:
        return f"{event.name.removeprefix('aten::')} x={format_shape(event.input_shapes[0])}"
    if event.name not in _CONVOLUTIONS:
        return None
    first, geometry = _CONVOLUTIONS[event.name]
    x, w = map(format_shape, event.input_shapes[first : first + 2])
    stride, _, dilation, transposed, _, groups = event.concrete_inputs[geometry : geometry + 6]
    options = {"stride": stride, "dilation": dilation, "groups": [groups]}
    unusual = (f" {name}={format_shape(values)}" for name, values in options.items() if set(values) != {1})
    return f"{'conv_transpose' if transposed else 'conv'} x={x} w={w}{''.join(unusual)}"
