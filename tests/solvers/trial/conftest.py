import pytest

from tests.emulator import EmulatedGpu


@pytest.fixture(params=[pytest.param("emulated", marks=pytest.mark.emulated)])
def any_gpu(request):
    return EmulatedGpu()
