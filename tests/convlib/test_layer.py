import pytest

from convlib.layer import Layer
from convlib.solvers.errors import InvalidArgumentError
from convlib.solvers.tensors import DType


@pytest.mark.parametrize(
    ("geometry", "padding", "size"),
    [
        ({"padding": "valid"}, (0, 0), 7),
        ({"padding": [(2, 0)]}, (2, 0), 9),
        ({"padding": "same"}, (1, 2), 10),
        ({"padding": "same", "stride": 3}, (1, 2), 4),
        ({"padding": "same", "stride": 2, "dilation": 2}, (2, 3), 5),
        ({"padding": "same", "stride": 3, "transposed": True}, (0, 1), 30),
        ({"padding": "same", "stride": 6, "transposed": True}, (0, 0), 60),
        ({"padding": "same", "stride": 2, "output_padding": 1, "transposed": True}, (1, 2), 20),
        ({"dilation": 3, "output_padding": 2, "transposed": True}, (0, 0), 21),
    ],
)
def test_padding_and_output_size(geometry, padding, size):
    layer = Layer.of((1, 2, 10), (2, 2, 4), **geometry)

    assert (layer.padding, layer.output) == ((padding,), (1, 2, size))


def test_a_transposed_layer_swaps_its_passes_and_tensors():
    layer = Layer.of((2, 6, 5), (6, 4, 3), stride=2, groups=2, transposed=True)
    problems = [layer.dense_problem(name, DType.FLOAT32, "channels_first") for name in ("forward", "data", "weight")]

    assert [problem.operation for problem in problems] == ["backward_data", "forward", "backward_weight"]
    assert {(problem.x.shape, problem.y.shape) for problem in problems} == {((2, 8, 1, 11), (2, 6, 1, 5))}


@pytest.mark.parametrize(
    ("weight", "geometry", "cause"),
    [
        ((4, 2, 3, 3), {}, "has 4 channels.*expects 2"),
        ((3, 2, 3, 3), {"groups": 2}, "groups is 2"),
        ((4, 4, 3), {}, "must both have"),
        ((4, 4, 9, 3), {}, "filter is larger"),
        ((4, 4, 3, 3), {"stride": 0}, "stride must be at least 1"),
        ((4, 4, 3, 3), {"stride": (1, 2, 3)}, "3 entries for 2"),
        ((4, 4, 3, 3), {"dilation": 1.5}, "dilation takes integers"),
        ((4, 4, 3, 3), {"padding": -1}, "padding -1"),
        ((4, 4, 3, 3), {"padding": 2**31}, "too large"),
        ((4, 4, 3, 3), {"stride": 2**70}, "too large"),
        ((4, 4, 3, 3), {"padding": "full"}, "'valid', 'same'"),
        ((4, 4, 3, 3), {"output_padding": 1}, "transposed convolutions only"),
        ((4, 4, 3, 3), {"output_padding": 2, "stride": 2, "transposed": True}, "must be smaller"),
        ((4, 4, 3, 3), {"padding": 5, "transposed": True}, "crops all"),
    ],
)
def test_an_invalid_layer_names_its_cause(weight, geometry, cause):
    with pytest.raises(InvalidArgumentError, match=cause):
        Layer.of((1, 4, 8, 8), weight, **geometry)
