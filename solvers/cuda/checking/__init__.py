"""Kernels that make inputs, compute a float64 reference and compare with it, without leaving the device."""
