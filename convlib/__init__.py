"""Training kernels for NVIDIA GPUs: competing solvers behind a find-mode registry."""

import os

# The wheel holds solvers/, perfdb/ and cli.py inside this package; a checkout holds them beside it.
_checkout = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
if os.path.isfile(os.path.join(_checkout, "pyproject.toml")) and os.path.isdir(os.path.join(_checkout, "perfdb")):
    __path__.append(_checkout)
