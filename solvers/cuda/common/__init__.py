"""Kernels and planning helpers that several solver families share."""
