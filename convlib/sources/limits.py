"""How much a source may ask for. Past these limits it is refused before it costs time or memory."""

from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.problem import Problem

MAX_LOG_BYTES = 4 << 30
MAX_ONNX_BYTES = 2 << 30
MAX_YAML_BYTES = 4 << 20
MAX_LINE_CHARACTERS = 1 << 16
MAX_YAML_DEPTH = 16
MAX_YAML_ALIASED_VALUES = 100_000  # what all aliases of a file stand for, together
MAX_PROBLEMS = 250_000
MAX_REPORTED_LINES = 1000
MAX_NUMBER = 2**31 - 1  # a size, stride, padding or dilation
MAX_TENSOR_ELEMENTS = 2**36
MAX_FLOPS = 2**52


def check_problem_size(problem: Problem) -> None:
    for spec in problem.operands.values():
        elements = max(spec.size, spec.span.stop - spec.span.start)
        if elements > MAX_TENSOR_ELEMENTS:
            raise InvalidArgumentError(
                f"a tensor of {elements:,} elements is too large: the limit is {MAX_TENSOR_ELEMENTS:,}"
            )
    if problem.flops > MAX_FLOPS:
        raise InvalidArgumentError(
            f"the problem is too large: it takes {problem.flops:.1e} operations, past the limit of {MAX_FLOPS:.1e}"
        )


def too_large(limit_bytes: int, kind: str) -> InvalidArgumentError:
    return InvalidArgumentError(f"it is too large: the limit for {kind} is {limit_bytes >> 20:,} MiB")
