"""Float64 references with their error bounds. They share no code with any solver."""
