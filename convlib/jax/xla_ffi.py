"""A Python function as a handler of XLA's foreign function interface, through ctypes.

The structures hold the fields that we read of those in XLA's `c_api.h`, which only ever grow at their ends.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from ctypes import CFUNCTYPE, POINTER, Structure, byref, c_char_p, c_int, c_int64, c_size_t, c_uint32, c_void_p
from typing import Any

import jax

_API_VERSION = 0, 1
_METADATA_EXTENSION = 1
_UNKNOWN_ERROR, _RESOURCE_EXHAUSTED = 2, 8
_COMMAND_BUFFER_COMPATIBLE = 1


def _structure(**fields: Any) -> Any:
    """Every one starts with its size and a list of extensions."""
    return type("Xla", (Structure,), {"_fields_": [("size", c_size_t), ("extension", c_void_p), *fields.items()]})


def _new(structure: Any, *values: Any) -> Any:
    return structure(ctypes.sizeof(structure), None, *values)


class _Text(Structure):
    _fields_ = (("start", c_void_p), ("length", c_size_t))


class _Metadata(Structure):
    _fields_ = (("size", c_size_t), ("version", _structure(major=c_int, minor=c_int)), ("traits", c_uint32))


class _MetadataExtension(Structure):
    _fields_ = (("size", c_size_t), ("type", c_int), ("next", c_void_p), ("metadata", POINTER(_Metadata)))


_Function = CFUNCTYPE(c_void_p, c_void_p)  # takes a structure of arguments, and gives an error or null
_Api = _structure(
    version=_structure(major=c_int, minor=c_int),
    internal=c_void_p,
    create_error=_Function,
    error_message=_Function,
    destroy_error=_Function,
    register_handler=_Function,
    get_stream=_Function,
)
_Buffers = _structure(count=c_int64, types=c_void_p, items=POINTER(POINTER(_structure(dtype=c_int, data=c_size_t))))
_Frame = _structure(
    api=POINTER(_Api),
    context=c_void_p,
    stage=c_int,
    operands=_Buffers,
    results=_Buffers,
    attributes=_structure(count=c_int64, types=c_void_p, names=c_void_p, items=POINTER(POINTER(_Text))),
)
_CreateError = _structure(message=c_char_p, code=c_int)
_ErrorMessage = _structure(error=c_void_p, message=c_char_p, code=c_int)
_DestroyError = _structure(error=c_void_p)
_GetStream = _structure(context=c_void_p, stream=c_size_t)

_handlers: list[Any] = []  # XLA holds only their addresses


class CallFrame:
    """One execution of a custom call whose only attribute is a string. It is valid until the handler returns."""

    def __init__(self, frame: Any) -> None:
        self._api, self._context = frame.api[0], frame.context
        text = frame.attributes.items[0][0]
        self.attribute = ctypes.string_at(text.start, text.length)
        # The operands', then the results'.
        self.addresses: list[int] = [
            buffer[0].data for buffers in (frame.operands, frame.results) for buffer in buffers.items[: buffers.count]
        ]

    def stream(self) -> int:
        request = _new(_GetStream, self._context)
        if error := self._api.get_stream(byref(request)):
            raise RuntimeError(f"XLA gave the call no stream: {self._message(error)}")
        return int(request.stream)

    def _message(self, error: int) -> str:
        """Also destroys the error."""
        request = _new(_ErrorMessage, error)
        self._api.error_message(byref(request))
        message = str(request.message, errors="replace")
        self._api.destroy_error(byref(_new(_DestroyError, error)))
        return message


def register(name: str, platform: str, run: Callable[[CallFrame], None], *, replayable: bool) -> None:
    """What `run` raises reaches JAX's caller as a JaxRuntimeError with the same text.

    XLA may capture a `replayable` call in a CUDA graph, and then calls `run` again only for other addresses.
    """

    def handle(address: int) -> Any:
        frame = _Frame.from_address(address)
        if frame.extension and (query := _MetadataExtension.from_address(frame.extension)).type == _METADATA_EXTENSION:
            metadata = query.metadata[0]
            metadata.version.major, metadata.version.minor = _API_VERSION
            metadata.traits = _COMMAND_BUFFER_COMPATIBLE if replayable else 0
            return None
        try:
            run(CallFrame(frame))
        except BaseException as error:  # ctypes would print any other, and let XLA go on with an unwritten result
            code = _RESOURCE_EXHAUSTED if isinstance(error, MemoryError) else _UNKNOWN_ERROR
            message = f"convlib: {type(error).__name__}: {error}".encode(errors="replace")
            return frame.api[0].create_error(byref(_new(_CreateError, message, code)))
        return None

    _handlers.append(_Function(handle))
    jax.ffi.register_ffi_target(name, jax.ffi.pycapsule(_handlers[-1]), platform=platform)
