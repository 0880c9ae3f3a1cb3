import bz2
import gzip
import lzma
import random
import tracemalloc

import pytest

from convlib.layer import Layer
from convlib.sources import limits

FLAGS = "-n 2 -c 4 -H 9 -W 8 -k 6 -y 3 -x 2 -p 1 -q 0 -u 2 -v 1 -F 2"
LINE = f"./bin/MIOpenDriver convfp16 {FLAGS}"
LAYER = Layer.of((2, 4, 9, 8), (6, 4, 3, 2), padding=(1, 0), stride=(2, 1))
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
        "6-5-7-3x2-4-9-8-2-1x0-2x1-1x1-0-NCHW-FP16-B=GemmBwdRest:0.5,0,miopenConvolutionBwdDataAlgoGEMM\n",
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
        ("4-9-8-3x2-6-5-7-2-1x0", "does not have the form"),
    ],
    ids=lambda value: value[:20].encode(errors="replace").decode(),
)
def test_an_unusable_line_is_reported_by_number_and_the_rest_is_kept(read, line, cause):
    cases, (unusable,) = read(f"first\r\n1%\r2%\n{line}\n{LOG}".encode(errors="surrogateescape"))
    assert len(cases) == 1
    assert unusable.line == 3
    assert cause in unusable.cause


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
