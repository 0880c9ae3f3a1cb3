"""The backend of `torch.compile(model, backend="convlib")`.

Norms, MLPs and upsampling are replaced in Dynamo's graph, before PyTorch takes them apart. All else happens in the
joint graph of both passes, which is functional: there a fork, an in-place operation and autocast's casts need no case
of their own.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch._higher_order_ops.wrap import tag_activation_checkpoint
from torch._inductor import config as inductor_config
from torch._inductor.compile_fx import compile_fx
from torch._inductor.cudagraph_trees import reset_cudagraph_trees
from torch._inductor.custom_graph_pass import CustomGraphPass, get_hash_for_files
from torch._inductor.decomposition import select_decomp_table

from . import activations, mlps, norms, pooling, upsampling
from .backward_fusion import fuse_backward
from .casts import group_weight_casts
from .codegen import register_lowerings
from .counters import group_counters
from .forward_fusion import fuse_forward
from .layout import run_channels_last
from .notes import write_notes
from .prefetch import start_compiling
from .recomputation import recompute_norm_results

__all__ = ["backend"]

aten = torch.ops.aten
# Inductor would split the bias gradient off, and take the others apart.
_KEPT_WHOLE = {aten.convolution_backward.default, *activations.OPERATORS, *pooling.POOLING_GRADIENTS}


def backend(
    module: Any, example_inputs: Sequence[Any], *, mode: str | None = None, options: Mapping[str, Any] | None = None
) -> Any:
    """`mode` and `options` are Inductor's."""
    patches = torch._TorchCompileInductorWrapper(mode, options, None).config
    with inductor_config.patch(patches):
        decompositions = _Decompositions()
        replacements = *norms.REPLACEMENTS.values(), *mlps.REPLACEMENTS, upsampling.upsample
        ours = {f"{each.__module__}.{each.__name__}": _source_hash().hex() for each in replacements}
        patches |= {
            "joint_custom_post_pass": _JointPass(inductor_config.joint_custom_post_pass),
            "unsafe_marked_cacheable_functions": {**inductor_config.unsafe_marked_cacheable_functions, **ours},
        }
    _replace_layers(module)
    return compile_fx(module, example_inputs, config_patches=patches, decompositions=decompositions)


backend.reset = reset_cudagraph_trees  # type: ignore[attr-defined]
register_lowerings()


def _replace_layers(module: Any) -> None:
    """Checkpointed regions end up in the joint graph too. The bodies of `cond` and its like do not, and are left."""
    norms.replace_norms(module.graph)
    mlps.replace_mlps(module.graph)
    upsampling.replace_upsampling(module.graph)
    module.recompile()
    for node in module.graph.find_nodes(op="call_function", target=tag_activation_checkpoint):
        _replace_layers(module.get_submodule(node.args[0].target))


@cache
def _source_hash() -> bytes:
    return bytes(get_hash_for_files(tuple(sorted(map(str, Path(__file__).parent.glob("*.py"))))))


class _Decompositions(dict[Any, Any]):
    def __init__(self) -> None:
        super().__init__((op, rule) for op, rule in select_decomp_table().items() if op not in _KEPT_WHOLE)

    def __reduce__(self) -> tuple[Any, ...]:
        """Inductor pickles the table for its cache's key, and some of its own rules cannot be pickled."""
        return _Decompositions, ()


class _JointPass(CustomGraphPass):  # type: ignore[misc]
    """Ours, and then the passes that the user had put in this slot."""

    def __init__(self, users: Any) -> None:
        self._users = list(users) if isinstance(users, list | tuple) else [users] * (users is not None)
        # PyTorch 2.11's key lacks these, and would give a float16 run the graph of a bfloat16 one.
        self._autocast = tuple(str(torch.get_autocast_dtype(device)) for device in ("cpu", "cuda"))

    def __call__(self, graph: Any) -> None:
        for step in (run_channels_last, fuse_forward, fuse_backward, write_notes, group_weight_casts, group_counters):
            step(graph)
            graph.eliminate_dead_code()
        start_compiling(graph)
        for step in (activations.decompose, pooling.replace_pooling_gradients, recompute_norm_results):
            step(graph)
            graph.eliminate_dead_code()
        for step in self._users:
            step(graph)

    def uuid(self) -> Any:
        """The key of Inductor's caches; None turns them off."""
        theirs = [each.uuid() if isinstance(each, CustomGraphPass) else None for each in self._users]
        return None if None in theirs else (_source_hash(), *self._autocast, *theirs)
