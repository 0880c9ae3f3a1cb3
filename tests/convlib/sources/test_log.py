import bz2
import gzip
import lzma
import random
import re
import sqlite3
import tracemalloc
from contextlib import closing

import pytest

from convlib.layer import Layer
from convlib.runtime.reporting import ConvlibWarning
from convlib.sources import limits, log, reader

FLAGS = "-n 2 -c 4 -H 9 -W 8 -k 6 -y 3 -x 2 -p 1 -q 0 -u 2 -v 1 -F 2"
LINE = f"./bin/MIOpenDriver convfp16 {FLAGS}"
LAYER = Layer.of((2, 4, 9, 8), (6, 4, 3, 2), padding=(1, 0), stride=(2, 1))
KEY = "6-5-7-3x2-4-9-8-2-1x0-2x1-1x1-0-NCHW-FP16-B"
LOG = f"epoch 1: loss 0.5\n{LINE}\ndone\n"


def summary(cases):
    return [(case.layer, case.dtype, case.layout, case.layer_pass) for case in cases]


@pytest.mark.parametrize(
    "content",
    [
        LOG * 3,
        LINE,
        f"[rank3]: 4711 MIOpen(HIP)  12.345: Command [LogCmdConvolution] {LINE} -t 1\n",
        f"MIOpenDriver: convfp16 {FLAGS}\nMIOpenDriver.exe convfp16 {FLAGS} -i 5\n",
        f"\x1b[32m{LINE.replace('-k', chr(27) + '[1;31m-k')}\x1b[0m\n",
        LINE.replace(" -k", " \\\n    -k").replace(" -u", "\\\r\n -u").replace(" convfp16", " \\\n convfp16"),
        LINE.replace(" -k", "\n  -k") + "\n- a list item\n",
        LINE.replace(" -k", " `\r\n -k"),
        *(
            prefix + LINE.replace(" -k", f"{mark}\n{prefix}  -k")
            for prefix in ("[rank0]: ", "2025-03-01T10:00:00.123Z ", " 3: [INFO] ", "worker-1  | ", "> ")
            for mark in (" \\", "")
        ),
        f"{LINE} -t 1MIOpen(HIP): Command [LogCmdConvolution] {LINE} MIOpen: Info [Find] done\n",
        f"conv layers: 3\nconv -n is the batch\nconvfp16 {FLAGS}\n".replace(" -k", " \\\n -k"),
        f'"${{DRIVER}}" convfp16 {FLAGS}\n',
        LINE.replace("-n", "--batchsize").replace("-k ", "--out_channels="),
        f"$ MIOPEN_FIND_MODE=1 {LINE} -m 'conv' 2>&1 | tee out.log\n",
        f"{LINE}  # the slow one\n{LINE}; {LINE} && echo done\n",
        f'{{"message": "{LINE}\\n", "level": 5}}\n',
        f"- run `{LINE}`.\nMIOpenDriver conv is the program to use\nMIOpenDriver pool -n 1\n",
        f"To reproduce, run {LINE}.\n",
        f"10%|#\r20%|##\r{LINE}\n",
        LINE.replace(" -", "\u00a0\u2013"),
        LOG.replace("\n", "\r\n").encode("utf-8-sig"),
        LOG.encode("utf-16"),
        LOG.encode("utf-16-be"),
        b"older output\n" * 50 + LOG.replace("\n", "\r\n").encode("utf-16"),
        LINE.replace(" -k", " \\\r\n -k").encode("utf-16"),
        b"\xff\xc3 caf\xe9\n\x80" + LINE.encode() + b" \xfe\n",
        LINE.encode() + b"\xfe\n",
        "x" * (3 * limits.MAX_LINE_CHARACTERS) + "\n" + LOG,
        gzip.compress(LOG.encode()),
        bz2.compress(LOG.encode()),
        bz2.compress(LOG.encode(), compresslevel=1),
        lzma.compress(LOG.encode()),
        "test_conv2d --half --input 2, 4, 9, 8 --weights 6 4 3 2 --pads_strides_dilations 1 0 2 1 1 1 "
        "--disable-forward --disable-backward-weights",
        f"{KEY}=GemmBwdRest:0.5,0,miopenConvolutionBwdDataAlgoGEMM\n",
        f"MIOpen(HIP): Info2 [FindRecordUnsafe] Looking for key {KEY} in file /home/gfx90a68.HIP.ufdb.txt\n",
        f"[rank1]: MIOpen(HIP): Info [SetValues] {KEY}, content inserted: Conv:0.5,4x9x8x3x2x6x5x7x2xNCHWxFP16x1x0\n",
        f'{{"key": "{KEY}"}}\nfrom 2-0-1-3x3 on\n',
        f"{LINE} -i $RUNS -V ${{CHECK:-0}}\n",
        LOG.encode("utf-32-le"),
    ],
    ids=lambda content: "",
)
def test_one_problem_however_it_is_written(read, content):
    cases, unusable = read(content)
    assert unusable == []
    assert summary(cases) == [(LAYER, "fp16", "nchw", "data")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("MIOpenDriver conv -n 2 -c 4 -g 3", "3 groups must divide"),
        ("MIOpenDriver convint8 -n 2", "unknown base command 'convint8'"),
        ("MIOpenDriver conv -n 2 -c", "-c has no value"),
        ("MIOpenDriver conv -n 1\udcff6", "takes an integer"),
        ("MIOpenDriver conv -n $BATCH", "takes an integer"),
        ("MIOpenDriver conv -n 2 \\\n w 1", "'w' stands where a flag should"),
        ("MIOpenDriver conv -n 2000000000 -c 2000000000", "too large"),
        ("MIOpenDriver conv" + " -n 1" * limits.MAX_LINE_CHARACTERS, "longer than the limit"),
        ("x" * (limits.MAX_LINE_CHARACTERS - 5) + " MIOpenDriver conv -n 1", "longer than the limit"),
        ("4-9-8-3x2-6-5-7-2-1x0-2x1-1x1-0-NCHW-INT8-F=x", "no INT8 convolution"),
        ("4-9-8-3x2-6-6-7-2-1x0-2x1-1x1-0-NCHW-FP32-F=x", "output is 6x6x7, but its geometry gives 6x5x7"),
        ("4-9-8-3x2-6-5-7-2-1x0-2x1-1x1-0-NCHW-FP32-F_g3=x", "3 groups"),
        ("2x4x9x8x1x3x2x1x6x2x1x0x0x2x1x0x1x1x0xNCHWxFP16xF=x", "does not have 21 numbers"),
        ("2x4x9x8x1x3x2x1x6x2x1x0x0x0x1x0x1x1x0x0x1xNCHWxFP16xF=x", "stride must be at least 1"),
        ("4-9-8-3x2-6-5-7-2-1x0", "does not have the form"),
    ],
    ids=lambda value: value[:20].encode(errors="replace").decode(),
)
def test_an_unusable_line_is_reported_by_number_and_the_rest_is_kept(read, line, cause):
    cases, (unusable,) = read(f"first\r\n1%\r2%\n{line}\n{LOG}".encode(errors="surrogateescape"))
    assert len(cases) == 1
    assert unusable.line == 3
    assert cause in unusable.cause


@pytest.mark.parametrize(
    "variable",
    [
        *("$MORE", "${MORE}", '"$@"', '"${MORE[@]}"', '${MORE:-"-t 1"}', "${T:+-t ${T}}", "$(flags -a)", "`flags`"),
        *("$$MORE", "${{ matrix.more }}", "%*", "!MORE!", "$env:MORE"),
    ],
)
@pytest.mark.parametrize(
    "line",
    [
        f"{LINE} HERE > log",
        LINE.replace(" -k", " HERE -k"),
        f"$DRIVER convfp16 HERE {FLAGS}",
        f"\t$(DRIVER) convfp16 {FLAGS} HERE",
        "test_conv2d --half --input 2 4 9 8 --weights 6 4 3 2 --disable-forward --disable-backward-weights "
        "--pads_strides_dilations 1 0 2 1 1 1 HERE",
    ],
    ids=["last", "amid", "first", "make", "test_conv2d"],
)
def test_a_variable_that_may_hold_flags_is_left_out_with_a_warning(read, line, variable):
    with pytest.warns(ConvlibWarning, match="line 2: .* may hold flags") as warnings:
        cases, unusable = read(f"#!/bin/sh\n{line}\n{line}\n".replace("HERE", variable))
    assert (summary(cases), unusable) == ([(LAYER, "fp16", "nchw", "data")], [])
    assert [variable in str(each.message) for each in warnings] == [True]


@pytest.mark.parametrize(
    ("key", "layer", "words"),
    [
        ("2x4x9x8x1x3x2x1x6x2x1x0x0x2x1x0x1x1x0x0x1xNCHWxFP16xF", LAYER, ("fp16", "nchw", "forward")),
        (
            "2x6x5x7x1x3x2x1x4x2x0x0x0x1x1x0x2x1x0x0x2xNHWCxBF16xWxDET",
            Layer.of((2, 4, 9, 8), (6, 2, 3, 2), dilation=(2, 1), groups=2),
            ("bf16", "nhwc", "weight"),
        ),
        (
            "3x6x5x7x3x3x2x1x4x2x1x0x0x1x1x1x1x1x1x0x1xNCDHWxFP32xB",
            Layer.of((2, 4, 3, 5, 8), (6, 4, 1, 3, 2), padding=(0, 1, 0)),
            ("fp32", "nchw", "data"),
        ),
    ],
)
@pytest.mark.parametrize("line", ["{}=Solver:1,2,3", "MIOpen(HIP): Info2 [FindRecordUnsafe] Key match: {}"])
def test_perf_db_keys(read, line, key, layer, words):
    assert summary(read(line.format(key))[0]) == [(layer, *words)]


def test_a_strided_gradients_perf_db_key_leaves_the_input_size_open(read):
    with pytest.warns(ConvlibWarning, match="several input sizes"):
        (case,), _ = read("2x8x10x7x1x3x1x1x4x2x1x0x0x2x2x0x1x1x0x0x1xNCHWxFP16xB=Solver:1")
    assert case.layer.input == (2, 4, 20, 14)


def test_a_sqlite_perf_db(read, tmp_path):
    row = {"layout": "NCHW", "data_type": "FP16", "direction": "F", "spatial_dim": 2, "batchsize": 2, "bias": 0}
    row |= {"in_channels": 4, "out_channels": 6, "group_count": 1}
    sizes = {"in": (9, 8, 1), "fil": (3, 2, 1), "pad": (1, 0, 0), "conv_stride": (2, 1, 0), "dilation": (1, 1, 0)}
    row |= {f"{stem}_{axis}": size for stem in sizes for axis, size in zip("hwd", sizes[stem], strict=True)}
    with closing(sqlite3.connect(tmp_path / "made.udb", isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(f"CREATE TABLE config ({', '.join(row)})")
        connection.execute(f"INSERT INTO config VALUES ({', '.join('?' * len(row))})", list(row.values()))
    assert summary(read((tmp_path / "made.udb").read_bytes())[0]) == [(LAYER, "fp16", "nchw", "forward")]


def test_find_db_keys_name_dy_first_in_the_backward_passes(read):
    tail = "3x1x1-{}-2-1x0x0-2x1x1-1x1x1-0-{}-BF16-{}_g2=Solver:1,0,algorithm\n"
    x, y = "4-9-8-7", "6-5-8-7"
    lines = [f"{x}-" + tail.format(y, "NDHWC-NCDHW-NCDHW", "F"), f"{y}-" + tail.format(x, "NCDHW-NCDHW-NDHWC", "W")]
    cases, _ = read("".join(lines))
    layer = Layer.of((2, 4, 9, 8, 7), (6, 2, 3, 1, 1), padding=(1, 0, 0), stride=(2, 1, 1), groups=2)
    assert [(case.layer, case.layer_pass) for case in cases] == [(layer, "forward"), (layer, "weight")]
    assert all(case.problem.x.is_dense("channels_last") and case.problem.y.is_dense() for case in cases)


def test_the_list_of_unusable_lines_is_bounded(read):
    cases, unusable = read("MIOpenDriver conv -n\n" * (limits.MAX_REPORTED_LINES + 5) + LOG)
    assert len(cases) == 1
    assert unusable[-1].cause == "5 more unusable lines are not listed"


def test_a_cut_archive_keeps_what_came_before(read):
    cases, (unusable,) = read(gzip.compress(LOG.encode() + random.Random(0).randbytes(300_000))[:-100])
    assert len(cases) == 1
    assert "cannot be read" in unusable.cause


def test_random_bytes_hold_no_problem(read):
    cases, (unusable,) = read(random.Random(0).randbytes(100_000))
    assert cases == []
    assert "holds no" in unusable.cause


def test_memory_does_not_grow_with_the_log(read):
    content = (LOG * 2000 + ("x" * 2000 + "\n") * 2000 + "x" * 4_000_000).encode()
    tracemalloc.start()
    cases, _ = read(content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(cases) == 1
    assert peak < len(content) / 4


@pytest.mark.parametrize("module", [log, reader])
def test_no_group_is_possessive_as_early_python_3_11_mismatches_those(module):
    patterns = [str(each.pattern) for each in vars(module).values() if isinstance(each, re.Pattern)]
    assert patterns
    assert [each for each in patterns if re.search(r"\)[*+?]\+", each)] == []
