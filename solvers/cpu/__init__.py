"""CPU solvers, on NumPy and its BLAS."""
