"""Our solvers beside PyTorch, on the same operands in the same process. `convlib bench` is its command."""
