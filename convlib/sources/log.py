"""Driver commands and find-db keys among any other text, read a line at a time."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TextIO

from convlib.solvers.errors import InvalidArgumentError

from .conv2d_flags import parse_test_conv2d
from .driver_flags import parse_driver_command
from .find_db import KEY_START, parse_find_db_key
from .limits import MAX_LINE_CHARACTERS, MAX_LOG_BYTES, MAX_PROBLEMS, too_large
from .workload import Unusable, Workload

# A program's name, then flags or nothing: prose mentions these programs too.
COMMAND = re.compile(
    r"""(?:(?:MIOpenDriver(?:\.exe)?["']?:?|(?:convlib|cli\.py)\s+driver)\s+(?:--device[=\s]\S+\s+|--json\s+)*
           (?P<base>conv\w*)(?=\s+-|\s*$)
         | test_conv[23]d(?:\.exe)?(?=\s+--))""",
    re.VERBOSE,
)
_COLOUR_CODE = re.compile(r"(?:\x1b|\\u001b|\^\[)\[[0-9;?]*[A-Za-z]|\x1b\(B")
# NULs are what remains of UTF-16 that was appended to another encoding; the rest is a word processor's work.
_CLEANUP = str.maketrans("\u2013\u2212\u2018\u2019\u201c\u201d", "--''\"\"", "\0\ufeff\u200b")
_CONTINUATION = re.compile(r"(?:\\|\s[`^])$")
_QUOTED_WORD = re.compile(r"""(?<=\s)(["'])([^\s"']+)\1(?=\s|$)""")
# Where the shell, a quotation or an escaped line break takes over. -# and -& are flags.
_COMMAND_END = re.compile(r"""\s[12]?>|\s\(|[>|;`"')\]<]|(?<!-)[#&]|\\"|(?<=\d)\\[nr]""")
_OWN_OPTION = re.compile(r"\s--(?:device[=\s]\S+|json)(?=\s|$)")
_TEST_CONV2D, _FIND_DB = "test_conv2d", "find-db"


def read_log(text: TextIO, source: str) -> Iterator[Workload | Unusable]:
    """Skips repeats cheaply, since MIOpen prints a line for every call."""
    seen: set[int] = set()
    for number, line in _joined_lines(text):
        for dialect, command in _commands(line):
            fingerprint = hash((dialect, command))
            if fingerprint in seen:
                continue
            try:
                if len(line) >= MAX_LINE_CHARACTERS:
                    raise InvalidArgumentError(
                        f"the line is longer than the limit of {MAX_LINE_CHARACTERS:,} characters"
                    )
                workload = _parse(dialect, command)
            except InvalidArgumentError as error:
                yield Unusable(source, number, str(error))
                continue
            if len(seen) < MAX_PROBLEMS:
                seen.add(fingerprint)
            yield workload


def _lines(text: TextIO) -> Iterator[tuple[int, str]]:
    """Pieces of bounded length. A lone carriage return ends one too, but numbers count line feeds, as editors do."""
    number, total = 1, 0
    while piece := text.readline(MAX_LINE_CHARACTERS):
        total += len(piece)
        if total > MAX_LOG_BYTES:
            raise too_large(MAX_LOG_BYTES, "a log")
        line = piece if piece.isascii() and "\0" not in piece else piece.translate(_CLEANUP)
        if line.strip() or piece.endswith("\n"):
            yield number, _COLOUR_CODE.sub("", line) if "[" in line or "\x1b" in line else line
        number += piece.endswith("\n")


def _joined_lines(text: TextIO) -> Iterator[tuple[int, str]]:
    """Joins a command's continuation lines, under the number of its first line."""
    start, head = 0, ""
    for number, line in _lines(text):
        if head:
            number, line = start, f"{head} {line.lstrip().removeprefix('> ')}"
        stripped = line.rstrip()
        continued = stripped.endswith(("\\", "`", "^")) and _CONTINUATION.search(stripped[-2:])
        if continued and len(line) < MAX_LINE_CHARACTERS and ("river" in line or "test_conv" in line):
            start, head = number, stripped[:-1]
        else:
            head = ""
            yield number, line
    if head:
        yield start, head


def _commands(line: str) -> Iterator[tuple[str, str]]:
    """Each command of a line, as its base command or dialect and its text."""
    if "conv" in line and (matches := list(COMMAND.finditer(line))):
        ends = [match.start() for match in matches[1:]] + [len(line)]
        for match, end in zip(matches, ends, strict=True):
            yield match["base"] or _TEST_CONV2D, line[match.end() : end]
    elif key := KEY_START.match(line):
        yield _FIND_DB, key[1]


def _parse(dialect: str, command: str) -> Workload:
    if dialect == _FIND_DB:
        return parse_find_db_key(command)
    flags = _COMMAND_END.split(_QUOTED_WORD.sub(r"\2", command), maxsplit=1)[0]
    words = [word for word in _OWN_OPTION.sub("", flags).split() if word.strip("\ufffd")]
    if dialect == _TEST_CONV2D:
        return parse_test_conv2d(words).workload
    return parse_driver_command([dialect, *words]).workload
