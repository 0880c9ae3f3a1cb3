"""CUDA solvers, one package for each family with its kernels beside it, and the runtime that launches them."""
