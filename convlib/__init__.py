"""Training kernels for NVIDIA GPUs: competing solvers behind a find-mode registry."""

import importlib
import os
from collections.abc import Callable
from functools import cache

# The wheel holds solvers/, perfdb/ and cli.py inside this package; a checkout holds them beside it.
_checkout = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
if os.path.isfile(os.path.join(_checkout, "pyproject.toml")) and os.path.isdir(os.path.join(_checkout, "perfdb")):
    __path__.append(_checkout)

__version__ = "0.2.0"

_OPTIONAL_PACKAGES = ("jax", "onnx", "torch")  # not in the stub, or `help` and `import *` would need all three


@cache
def _public() -> tuple[Callable[[str], object], list[str]]:
    """__init__.pyi lists the public names. Every `import torch` imports this package, so each waits for its use."""
    import lazy_loader

    load, _, names = lazy_loader.attach_stub(__name__, __file__)
    return load, names


def __getattr__(name: str) -> object:
    if name in _OPTIONAL_PACKAGES:
        return importlib.import_module(f"{__name__}.{name}")
    load, names = _public()
    globals()[name] = names if name == "__all__" else load(name)
    return globals()[name]


def __dir__() -> list[str]:
    return [*_public()[1], "__version__", *globals().keys() & _OPTIONAL_PACKAGES]
