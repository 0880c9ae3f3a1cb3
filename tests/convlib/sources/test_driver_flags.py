import re

import pytest

from convlib.layer import Layer
from convlib.solvers.errors import InvalidArgumentError
from convlib.sources import Choices
from convlib.sources.driver_flags import parse_driver_command


def parse(line, **options):
    return parse_driver_command(line.split(), **options)


@pytest.mark.parametrize(
    ("flags", "layer"),
    [
        ("", Layer.of((100, 3, 32, 32), (32, 3, 3, 3))),
        ("-n 1 -n 2 -g 0 --conv_stride_d 0 -Y 1", Layer.of((2, 3, 32, 32), (32, 3, 3, 3))),
        (
            "-m trans -c 4 -k 6 -g 2 -u 2 -Y 1",
            Layer.of((100, 4, 32, 32), (4, 3, 3, 3), groups=2, stride=(2, 1), output_padding=(1, 0), transposed=True),
        ),
        ("-_ 3 -! 5 -@ 2 -# 2", Layer.of((100, 3, 5, 32, 32), (32, 3, 2, 3, 3), stride=(2, 1, 1))),
        ("-z same -y 5 -u 2", Layer.of((100, 3, 32, 32), (32, 3, 5, 3), stride=(2, 1), padding=1)),
        ("-z valid -p 2", Layer.of((100, 3, 32, 32), (32, 3, 3, 3))),
        (
            "--input 2 4 8 8 --weights 4 3 2 2 --cmode TRANS --group-count 2 --verbose",
            Layer.of((2, 4, 8, 8), (4, 3, 2, 2), groups=2, transposed=True),
        ),
        (
            "--batch_size 2 --input_channels 4 --output_channels 6 --spatial_dim_elements 8 9 --filter_dims 2 3 "
            "--pmode same",
            Layer.of((2, 4, 8, 9), (6, 4, 2, 3), padding="same"),
        ),
    ],
)
def test_geometry(flags, layer):
    assert parse(f"conv {flags}").workload.layer == layer


@pytest.mark.parametrize(
    ("flags", "passes"),
    [("", "forward data weight"), ("-F 6", "data weight"), ("-F 4 -b 1", "weight bias"), ("-F 1 -b 1", "forward")],
)
def test_passes(flags, passes):
    assert parse(f"conv {flags}").workload.passes == tuple(passes.split())


@pytest.mark.parametrize(
    ("line", "allow_tf32", "dtype"),
    [("conv", False, "fp32"), ("conv", True, "tf32"), ("conv -M 1", True, "fp32"), ("convbfp16 -M 0", True, "bf16")],
)
def test_precision(line, allow_tf32, dtype):
    assert parse(line, allow_tf32=allow_tf32).workload.dtypes == (dtype,)


def test_each_tensor_has_its_own_layout():
    (case,) = parse("conv -n 2 -F 1 -I CHWN --out_layout NHWC").workload.cases(Choices())
    assert case.problem.x.strides == (1, 2048, 64, 2)
    assert case.problem.w.is_dense()
    assert case.problem.y.is_dense("channels_last")


def test_how_to_run():
    command = parse("conv -S cpu_fft -s 1 -i 3 -V 0")
    assert (command.solver, command.search, command.iterations, command.verify) == ("cpu_fft", True, 3, False)
    assert parse("conv -S 0").solver is None


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--input 256 256 56 56 --weights 256 64 1 1", "has 256 channels"),
        ("--batchsiz 2", "did you mean '--batchsize'"),
        ("-n -c 3", "-n has no value"),
        ("-u 0", "stride must be at least 1"),
        ("-u 0 -z same", "stride must be at least 1"),
        ("-F 16", "--forw 16"),
        ("-i 0", "--iter"),
        ("-I NDHWC", "unknown --in_layout"),
        ("-Z 1 -L 4", "vectorized"),
        ("-U fp8", "a cast"),
        ("--input 1 1 4 4", "--weights is missing"),
        ("--input 1 1 4 4 --weights 1 1 1 1 --int8", "integer convolution"),
        ("--input 1 1 4 4 --weights 1 1 1 1 --pads_strides_dilations 0 0 1", "takes 6 integers"),
        ("--disable-forward --disable-backward-data --disable-backward-weights", "nothing to run"),
    ],
)
def test_bad_flags(flags, cause):
    with pytest.raises(InvalidArgumentError, match=re.escape(cause)):
        parse(f"conv {flags}")
