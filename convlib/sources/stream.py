"""Files and standard input as streams, whatever their compression and encoding."""

from __future__ import annotations

import bz2
import codecs
import gzip
import io
import lzma
import zlib
from collections.abc import Callable
from typing import Any, TextIO

from .limits import too_large

READ_ERRORS = (OSError, EOFError, zlib.error, lzma.LZMAError)
_HEAD_BYTES = 1 << 16
_DECOMPRESSORS: dict[bytes, Callable[[Any], Any]] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class Stream(io.RawIOBase):
    """Bytes whose beginning, `head`, can be looked at before reading, even from a pipe."""

    def __init__(self, file: Any) -> None:
        self._file = file
        self.head: bytes = file.read(_HEAD_BYTES)
        self._unread_head = io.BytesIO(self.head)

    @classmethod
    def decompressing(cls, file: Any) -> Stream:
        stream = cls(file)
        for magic, decompress in _DECOMPRESSORS.items():
            if stream.head.startswith(magic):
                return cls(decompress(io.BufferedReader(stream)))
        return stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._unread_head.readinto(buffer) or int(self._file.readinto(buffer))

    @property
    def encoding(self) -> str:
        for mark, encoding in _BYTE_ORDER_MARKS.items():
            if self.head.startswith(mark):
                return encoding
        # Without a mark, UTF-16 shows in the zero halves of ASCII characters.
        even_zeros, odd_zeros = self.head[0::2].count(0), self.head[1::2].count(0)
        if abs(even_zeros - odd_zeros) > len(self.head) * 0.4:
            return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"
        return "utf-8-sig"

    def text(self) -> TextIO:
        """Stray bytes become U+FFFD, and line endings stay as they are."""
        return io.TextIOWrapper(io.BufferedReader(self), self.encoding, errors="replace", newline="")

    def read_whole(self, limit: int, kind: str) -> bytes:
        content = io.BytesIO()
        while chunk := self.read(1 << 20):
            content.write(chunk)
            if content.tell() > limit:
                raise too_large(limit, kind)
        return content.getvalue()

    def read_whole_text(self, limit: int, kind: str) -> str:
        return self.read_whole(limit, kind).decode(self.encoding, errors="replace")
