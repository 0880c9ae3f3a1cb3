"""Has Inductor's code call our operators directly. PyTorch's dispatcher would cost more than their launches."""

from __future__ import annotations

from functools import partial
from typing import Any

from torch._inductor import ir
from torch._inductor.lowering import register_lowering
from torch._inductor.virtualized import V
from torch.utils._pytree import tree_map_only

from .launch import IMPLEMENTATIONS, CallSite


class _DirectCall(ir.FallbackKernel):  # type: ignore[misc]
    def codegen(self, wrapper: Any) -> None:
        if V.graph.cpp_wrapper or V.graph.fx_wrapper:
            super().codegen(wrapper)
            return
        arguments, _ = self.unflatten_args(self.inputs, self.constant_args)
        request = IMPLEMENTATIONS[self.op_overload].request(*arguments)
        given, name = request.given, self.get_name()
        is_static = all(_is_static(tensor) for tensor in given.values())
        constants = tuple(given), request.arguments, request.note, is_static

        module = wrapper
        while hasattr(module, "parent_wrapper"):
            module = module.parent_wrapper
        module.add_import_once(f"from {CallSite.__module__} import CallSite")
        module.header.writeline(f"run_{name} = CallSite({self.python_kernel_name}, *{constants!r}).run")
        self.codegen_comment(wrapper)
        wrapper.writeline(f"{name} = run_{name}({', '.join(each.codegen_reference() for each in given.values())})")


def _is_static(tensor: Any) -> bool:
    return all(isinstance(number, int) or number.is_number for number in (*tensor.get_size(), *tensor.get_stride()))


def _lower(operator: Any, *arguments: Any, **keywords: Any) -> Any:
    in_order = *arguments, *(keywords[each.name] for each in operator._schema.arguments[len(arguments) :])
    return tree_map_only(ir.IRNode, ir.TensorBox.create, _DirectCall.create(operator, *in_order))


def register_lowerings() -> None:
    for operator in IMPLEMENTATIONS:
        register_lowering(operator, type_promotion_kind=None)(partial(_lower, operator))
