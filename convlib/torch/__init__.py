"""convlib inside PyTorch: a drop-in for convolutions, and a GRU, clipping and an L1 loss with autograd."""

from convlib.torch.drop_in import disable, enable, is_enabled
from convlib.torch.functional import clip_grad_norm_, l1_loss
from convlib.torch.gru import GRU
from convlib.torch.savings import report

__all__ = ["GRU", "clip_grad_norm_", "disable", "enable", "is_enabled", "l1_loss", "report"]
