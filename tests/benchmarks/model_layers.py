"""Prints the distinct convolution layers of torchvision models as a suite, for `convlib tune -`.

python -m tests.benchmarks.model_layers [MODEL...]
"""

import sys

import torch
import yaml

from tests.benchmarks.models import MODELS, build_model, input_shape

FUSED_TAPS = 25  # the most that cuda_depthwise_fused takes


def layers_of(name):
    entries = []

    def note(layer, inputs):
        geometry = {key: list(getattr(layer, key)) for key in ("stride", "padding", "dilation")}
        shapes = {"input": list(inputs[0].shape), "weight": list(layer.weight.shape)}
        passes = ["data", "weight"] if inputs[0].requires_grad else ["weight"]
        if layer.groups == layer.in_channels == layer.out_channels and layer.weight[0].numel() <= FUSED_TAPS:
            passes.append("fused")
        entries.append({**shapes, **geometry, "groups": layer.groups, "transposed": layer.transposed, "pass": passes})

    with torch.device("meta"):
        model = build_model(name)
        for module in model.modules():
            if isinstance(module, torch.nn.Conv2d | torch.nn.ConvTranspose2d):
                module.register_forward_pre_hook(note)
        model(torch.empty(input_shape(name)))
    return entries


def main(names):
    lines = (yaml.safe_dump(entry, default_flow_style=True, width=200) for name in names for entry in layers_of(name))
    sys.stdout.writelines(f"- {line}" for line in dict.fromkeys(lines))


if __name__ == "__main__":
    main(sys.argv[1:] or MODELS)
