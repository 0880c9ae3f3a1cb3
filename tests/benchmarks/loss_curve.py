"""Trains a small model for 200 steps with and without the drop-in, and compares losses and GPU memory.

python -m tests.benchmarks.loss_curve
"""

import contextlib

import torch
from torch import nn

import convlib

STEPS, BATCH, SIDE = 200, 64, 64
SETTLED_STEP, REPORTED_EVERY = 10, 25


def autoencoder():
    def block(layer):
        return nn.Sequential(layer, nn.BatchNorm2d(layer.out_channels), nn.ReLU())

    return nn.Sequential(
        block(nn.Conv2d(3, 64, 3, padding=1)),
        block(nn.Conv2d(64, 128, 3, stride=2, padding=1)),
        block(nn.Conv2d(128, 128, 3, padding=1, groups=128)),
        block(nn.ConvTranspose2d(128, 64, 4, stride=2, padding=1)),
        nn.Conv2d(64, 3, 3, padding=1),
    )


def train(memory_format, context):
    """The losses, the memory in use after each step, and its peak once cuDNN and find have chosen.

    The driver's count is the whole card's, and so has the kernels and CUDA graphs too.
    """
    torch.manual_seed(0)
    model = autoencoder().to("cuda", memory_format=memory_format)
    optimizer, losses, in_use = torch.optim.SGD(model.parameters(), lr=0.02, momentum=0.9), [], []
    with context:
        for step in range(STEPS):
            if step == SETTLED_STEP:
                torch.cuda.reset_peak_memory_stats()
            images = torch.randn(BATCH, 3, SIDE // 4, SIDE // 4, device="cuda")
            images = nn.functional.interpolate(images, SIDE, mode="bilinear").contiguous(memory_format=memory_format)
            optimizer.zero_grad()
            with torch.autocast("cuda", torch.bfloat16):
                loss = nn.functional.mse_loss(model(images + 0.3 * torch.randn_like(images)), images)
            loss.backward()
            optimizer.step()
            losses.append(loss.item())
            free, total = torch.cuda.mem_get_info()
            in_use.append((torch.cuda.memory_allocated(), total - free))
    return torch.tensor(losses), in_use[SETTLED_STEP:], torch.cuda.max_memory_allocated()


def main():
    torch.backends.cudnn.benchmark = True
    print(torch.cuda.get_device_name())
    for memory_format in (torch.channels_last, torch.contiguous_format):
        theirs, _, their_peak = train(memory_format, contextlib.nullcontext())
        ours, in_use, our_peak = train(memory_format, convlib.torch.enable())
        tensors, driver = (max(counts) - min(counts) for counts in zip(*in_use, strict=True))
        print(
            f"{memory_format}: losses differ by at most {((ours - theirs) / theirs).abs().max():.2%}; "
            f"memory in use varies by {tensors} bytes, and by {driver} as the driver counts; "
            f"peak {our_peak / their_peak:.3f}x"
        )
        for name, losses in (("PyTorch", theirs), ("convlib", ours)):
            print(f"  {name}", *(f"{loss:.4f}" for loss in losses[REPORTED_EVERY - 1 :: REPORTED_EVERY]), flush=True)


if __name__ == "__main__":
    main()
