"""Problems, the solver contract, float64 references, and the solvers for each device."""
