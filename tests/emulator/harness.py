"""Runs a launch plan on NumPy arrays, for tests of single kernels."""

import numpy as np


def run_plan(gpu, plan, arrays):
    """Uploads each operand's C-contiguous array, runs the plan, and returns what the operands then hold."""
    memories = {name: gpu.allocate(arrays[name].nbytes) for name in plan.operands}
    for name, memory in memories.items():
        gpu.upload(memory.address, arrays[name])
    workspace = gpu.allocate(plan.workspace_bytes)
    gpu.load(plan).run([*(memory.address for memory in memories.values()), workspace.address], 0)
    gpu.synchronize()
    return {
        name: np.ndarray(arrays[name].shape, arrays[name].dtype, gpu.download(memory.address, arrays[name].nbytes))
        for name, memory in memories.items()
    }
