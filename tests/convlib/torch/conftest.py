import pytest
import torch


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def device(request, monkeypatch):
    """A device on which float32 keeps its full precision, and even a small L1 loss is ours."""
    monkeypatch.setattr("convlib.torch.functional.LEAST_L1_BYTES", 0)
    torch.manual_seed(0)
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # these tensors are tiny, and idle threads spin
    with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
        yield request.param
    torch.set_num_threads(threads)
