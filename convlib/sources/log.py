"""Driver commands, problem lines and MIOpen's keys among any other text, read a line at a time."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TextIO

from convlib.driver_line import PROBLEM_PREFIX
from convlib.runtime.reporting import first_time, warn_once
from convlib.solvers.errors import InvalidArgumentError
from convlib.workloads.workload import Unusable, Workload

from .conv2d_flags import parse_test_conv2d
from .driver_flags import parse_driver_command, steers_harness
from .limits import MAX_LINE_CHARACTERS, MAX_LOG_BYTES, MAX_PROBLEMS, too_large
from .miopen_keys import keys_in, parse_key
from .problem_line import parse_problem_line

Line = tuple[int, str | None]  # a number and a text, which is None for a command that is too long

# Atomic groups keep matching linear. A possessive quantifier on a group mismatches before Python 3.11.5.
# Of sh, make, PowerShell and cmd, with any quotes, and one within another. The flags -$ and -% are none.
_VARIABLE = r"""(?>(?:"?(?:\$\$?(?:\{(?>(?:[^{}]|\{[^{}]*+\})*)\} | \((?>(?:[^()]|\([^()]*+\))*)\)
                                  | (?:env:)?\w+ | [@*])
                          | `[^`]+` | %\w+% | %[*\d] | !\w+!)"?)+)"""
# A program's name, then flags or nothing: prose mentions these programs too. Lists of problems leave the name out,
# and scripts hold it in a variable.
COMMAND = re.compile(
    r"""(?:(?:MIOpenDriver(?:\.exe)?["']?:?|(?:convlib|cli\.py)\s+driver)\s+(?:--device[=\s]\S+\s+|--json\s+)*
             | (?:^|(?:\$[{(]?\w+[})]?|%\w+%)"?\s)\s*
               (?=conv(?:b?fp\d+|int8)?\s+(?:VARIABLE\s+)*(?:-[A-Za-z]|--\w+)\s+\d))
           (?P<base>conv\w*)(?=(?:\s+VARIABLE)*\s+-|\s*$)
         | test_conv[23]d(?:\.exe)?(?=\s+--)""".replace("VARIABLE", _VARIABLE),
    re.VERBOSE,
)
_COLOUR_CODE = re.compile(r"(?:\x1b|\\u001b|\^\[)\[[0-9;?]*[A-Za-z]|\x1b\(B")
# NULs are what remains of UTF-16 that was appended to another encoding; the rest is a word processor's work.
_CLEANUP = str.maketrans("\u2013\u2212\u2018\u2019\u201c\u201d", "--''\"\"", "\0\ufeff\u200b")
_CONTINUATION_MARKS = ("\\", " `", " ^")  # of sh, PowerShell and cmd
_ONLY_FLAGS = re.compile(r"\s*(?>(?:(?:-[A-Za-z]|--\w+)[ =]++[\w,-]++\s*+)+)\\?\s*")
# What launchers, containers and CI put before every line: "[rank0]:", a timestamp, "3:", "worker-1 |", a prompt.
_LINE_PREFIX = re.compile(
    r"(?>(?:\s*+(?:\[[^]]*+\]:?|\d{4}-\d\d-\d\d[T ][\d:.,]++Z?|\d++:|[a-z][\w-]*+ ++\||>(?=\s)))*)"
)
_QUOTED_WORD = re.compile(r"""(?<=\s)(["'])([^\s"']+)\1(?=\s|$)""")
# Where the shell, a quotation, an escaped line break or another thread's log line takes over. -# and -& are flags.
_COMMAND_END = re.compile(r"""\s[12]?>|\s\(|[>|;`"')\]<]|(?<!-)[#&]|\\"|(?<=\d)\\[nr]|MIOpen[(:]|convlib""")
_WORD_OF_VARIABLES = re.compile(rf"(?<=\s){_VARIABLE}(?![\w/-])", re.VERBOSE)
_TRAILING_NOISE = " \t.,\ufffd"
_OWN_OPTION = re.compile(r"\s--(?:device[=\s]\S+|json)(?=\s|$)")
_TEST_CONV2D, _KEY = "test_conv2d", "key"


def read_log(text: TextIO, source: str) -> Iterator[Workload | Unusable]:
    """Skips repeats cheaply, since MIOpen prints a line for every call."""
    seen: set[int] = set()
    for number, line in _joined_lines(_lines(text)):
        if line is None:
            yield Unusable(
                source, number, f"the command is longer than the limit of {MAX_LINE_CHARACTERS:,} characters"
            )
            continue
        for dialect, command in _commands(line):
            fingerprint = hash((dialect, command))
            if fingerprint in seen:
                continue
            try:
                workload, variables = _parse(dialect, command)
                for name in filter(lambda name: first_time((source, name)), variables):
                    warn_once(f"{source}, line {number}: {name} is taken as empty, though it may hold flags")
                yield workload
            except InvalidArgumentError as error:
                yield Unusable(source, number, str(error))
            else:
                if len(seen) < MAX_PROBLEMS:
                    seen.add(fingerprint)


def _lines(text: TextIO) -> Iterator[Line]:
    """A lone carriage return ends a line too, but the numbers count line feeds, as editors do."""
    number, total = 1, 0
    earlier, last_refused = "", 0  # an endless line comes in pieces, and a command may straddle two
    while piece := text.readline(MAX_LINE_CHARACTERS):
        total += len(piece)
        if total > MAX_LOG_BYTES:
            raise too_large(MAX_LOG_BYTES, "a log")
        line = piece if piece.isascii() and "\0" not in piece else piece.translate(_CLEANUP)
        if "\x1b" in line or "^[" in line or "\\u001b" in line:
            line = _COLOUR_CODE.sub("", line)
        is_cut = len(piece) == MAX_LINE_CHARACTERS and piece[-1] not in "\r\n"
        if not is_cut and not earlier:
            yield number, line
        elif number != last_refused and any(_commands(earlier + line)):
            last_refused = number
            yield number, None
        earlier = line if is_cut else ""
        number += piece[-1] == "\n"


def _joined_lines(lines: Iterator[Line]) -> Iterator[Line]:
    """Joins a command with its continuations: lines after a shell's mark, and lines that hold nothing but flags."""
    start, command = 0, ""
    for number, line in lines:
        if command:
            marked = command.endswith(_CONTINUATION_MARKS)
            sequel = "" if line is None else _LINE_PREFIX.sub("", line, count=1)
            if line is not None and (marked or _ONLY_FLAGS.fullmatch(sequel)):
                command = f"{command[:-1] if marked else command} {sequel.strip()}"
                if len(command) > MAX_LINE_CHARACTERS:
                    yield start, None
                    command = ""
                continue
            yield start, command
            command = ""
        if line is not None and ("river" in line or "conv" in line):
            start, command = number, line.rstrip()
        else:
            yield number, line
    if command:
        yield start, command.removesuffix("\\")


def _commands(line: str) -> Iterator[tuple[str, str]]:
    """Each command of a line, as its base command or dialect and its text."""
    if PROBLEM_PREFIX in line:
        yield from ((PROBLEM_PREFIX, text.rstrip()) for text in line.split(PROBLEM_PREFIX)[1:])
    if "conv" in line and (matches := list(COMMAND.finditer(line))):
        ends = [match.start() for match in matches[1:]] + [len(line)]
        for match, end in zip(matches, ends, strict=True):
            yield match["base"] or _TEST_CONV2D, line[match.end() : end]
    else:
        yield from ((_KEY, key) for key in keys_in(line))


def _parse(dialect: str, command: str) -> tuple[Workload, list[str]]:
    """The workload, and the shell variables that stand where flags may."""
    if dialect in (_KEY, PROBLEM_PREFIX):
        return parse_key(command) if dialect == _KEY else parse_problem_line(command), []
    variables = iter(_WORD_OF_VARIABLES.findall(command))
    command = _QUOTED_WORD.sub(r"\2", _WORD_OF_VARIABLES.sub("\0", command))
    flags = _OWN_OPTION.sub("", _COMMAND_END.split(command, maxsplit=1)[0]).rstrip(_TRAILING_NOISE)
    given = [word for word in flags.split() if word.strip("\ufffd")]
    words: list[str] = []
    dropped = []
    for place, word in enumerate(given):
        is_value = bool(words) and words[-1].startswith("-") and not re.search(r"=|^-\d", words[-1])
        if word != "\0":
            words.append(word)
            continue
        variable = next(variables)
        if set(given[place:]) == {"\0"} if dialect == _TEST_CONV2D else not is_value:
            dropped.append(variable)
        elif is_value and steers_harness(words[-1]):
            words.pop()
        else:
            words.append(variable)
    request = parse_test_conv2d(words) if dialect == _TEST_CONV2D else parse_driver_command([dialect, *words])
    return request.workload, dropped
