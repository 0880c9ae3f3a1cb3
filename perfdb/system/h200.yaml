format: convlib-perfdb
version: 1
problems:
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 sums=2x1x64:cf w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64 epilogue=forward:identity"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "a3cceb5fd9cb70df@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 8, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 26.949, "workspace_bytes": 405504, "effort": "tuned", "measured_at": 1798756980.012557}
  - {"solver": "cuda_depthwise_band", "source_hash": "7fe79cef4cac6b6d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 16, "warps": 16, "waves": 1}, "time_us": 47.131, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798756980.012557}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "4f07af4229408593@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 5.674, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798756980.6076381}
  - {"solver": "cuda_hopper_gemm", "source_hash": "a86914149744730a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 6.079, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798756980.6076381}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "e8ff51119557a657@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 5.698, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798756980.6461694}
  - {"solver": "cuda_hopper_gemm", "source_hash": "cfa9e676c9363ec4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 6.158, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798756980.6461694}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x1024x1x1:cf x=128x1024x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ca43a90957c4ee31@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 98.48, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.6691306}
  - {"solver": "cuda_hopper_gemm", "source_hash": "f59181a79093e8be@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 105.664, "workspace_bytes": 51380224, "effort": "tuned", "measured_at": 1798756980.6691306}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x1024x1x1:cf x=128x1024x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "73ba75adb5c9bb55@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 73.272, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.6960742}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x128x3x3:cl x=1x1024x128x128:cl y=1x1024x128x128:cl stride=1x1 pad=1x1 dilation=1x1 groups=8"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "377757e95ffaf654@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 56.629, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.7148829}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x2048x1x1:cf x=128x2048x7x7:cf y=128x1024x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "92c882de8f56d10a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 54.458, "workspace_bytes": 12845056, "effort": "tuned", "measured_at": 1798756980.7257586}
  - {"solver": "cuda_hopper_windows", "source_hash": "4c61dcadfbaa58b5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 77.133, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.7257586}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x2048x1x1:cf x=128x2048x7x7:cl y=128x1024x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "664184a594a281ed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 39.482, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.7425904}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "1926a438aff6cdeb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 31.365, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.7574894}
  - {"solver": "cuda_hopper_gemm", "source_hash": "ec7bacc13455f01c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 56.208, "workspace_bytes": 51380224, "effort": "tuned", "measured_at": 1798756980.7574894}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "236e33603a899f43@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 22.683, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.7727892}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "7b41b9c523ffe54b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 55.688, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756980.7874522}
  - {"solver": "cuda_hopper_gemm", "source_hash": "9a74a85373b12ece@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 59.124, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756980.7874522}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f17228e5e8f37ffa@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.34, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.8079982}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x32x3x3:cf x=128x1024x14x14:cf y=128x1024x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "0102c2f62e324d57@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 44.459, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.8302796}
  - {"solver": "cuda_hopper_gemm", "source_hash": "6c6c22f5a559829b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 62.485, "workspace_bytes": 64815104, "effort": "tuned", "measured_at": 1798756980.8302796}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x32x3x3:cf x=128x1024x7x7:cf y=128x1024x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "84ea09f5f9499f09@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 28.764, "workspace_bytes": 26279936, "effort": "tuned", "measured_at": 1798756980.8491232}
  - {"solver": "cuda_mma_groups", "source_hash": "4fc64c8b68ac3af3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 31.052, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.8491232}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x32x3x3:cl x=128x1024x14x14:cl y=128x1024x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c9277bc6e0acfc36@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 24.987, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.8661458}
  - {"solver": "cuda_mma_groups", "source_hash": "cb335f63accfaa86@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 39.088, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.8661458}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x32x3x3:cl x=128x1024x7x7:cl y=128x1024x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e5ed095d042af4f5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 14.232, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.8802483}
  - {"solver": "cuda_mma_groups", "source_hash": "c73f97c07609f7d5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 23.86, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.8802483}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x512x1x1:cf x=128x512x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "8c43f57bceef506f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 50.885, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.8943763}
  - {"solver": "cuda_hopper_gemm", "source_hash": "cfe3a531fa062fe7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 69.173, "workspace_bytes": 51380224, "effort": "tuned", "measured_at": 1798756980.8943763}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x512x1x1:cf x=128x512x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f5b06ae42f996b9e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 40.325, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.9079406}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x512x1x1:cf x=128x512x28x28:cf y=128x1024x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "eb382fc1ffe62b68@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 123.408, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.9200327}
  - {"solver": "cuda_hopper_gemm", "source_hash": "ba52e6721c45e017@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 149.808, "workspace_bytes": 154140672, "effort": "tuned", "measured_at": 1798756980.9200327}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x512x1x1:cf x=128x512x28x28:cl y=128x1024x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "40bdde8af06f6989@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 58.229, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.9365613}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x512x2x2:cf x=8x512x64x64:cf y=8x1024x32x32:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "ecee2ed02edfdc27@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 59.952, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756980.9523702}
  - {"solver": "cuda_hopper_windows", "source_hash": "fc125361403baf2b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 65.184, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756980.9523702}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "5345f4249a678d9e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 50.296, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.971347}
  - {"solver": "cuda_hopper_gemm", "source_hash": "983c1763b80cf7ea@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 50.856, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756980.971347}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1026x1x1x1024:cf x=8x1x1x131072:cf y=8x1026x1x509:cl stride=1x256 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "4430740096f4b37d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 128, "run": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0, "width_taps": 4, "y_fold": 1}, "time_us": 21.99, "workspace_bytes": 8404608, "effort": "tuned", "measured_at": 1798756980.991439}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=10x240x1x1:cf x=128x240x1x1:cf y=128x10x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_direct", "source_hash": "59c574175492d46e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 2.854, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.0125968}
  - {"solver": "cuda_hopper_gemm", "source_hash": "92597efc1335c2e0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 3.736, "workspace_bytes": 4096, "effort": "tuned", "measured_at": 1798756981.0125968}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=112x480x1x1:cf x=128x480x14x14:cf y=128x112x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "22e6d2295b002821@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 1, "warpgroups": 2}, "time_us": 15.557, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.0579095}
  - {"solver": "cuda_hopper_gemm", "source_hash": "bae15064e58fb2d4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 24.183, "workspace_bytes": 5619712, "effort": "tuned", "measured_at": 1798756981.0579095}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=112x480x1x1:cf x=128x480x14x14:cl y=128x112x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6f2fb441e5dbaa5c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 11.845, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.0755372}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=112x672x1x1:cf x=128x672x14x14:cf y=128x112x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "49e97d90d4bf456a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 2, "spare_l1": 1, "warpgroups": 2}, "time_us": 20.768, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.0908854}
  - {"solver": "cuda_hopper_gemm", "source_hash": "3dd0f8938c3cf9ee@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 33.094, "workspace_bytes": 5619712, "effort": "tuned", "measured_at": 1798756981.0908854}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=112x672x1x1:cf x=128x672x14x14:cl y=128x112x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "fbe857732d1d6fda@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 17.485, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.10574}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1152x192x1x1:cf x=128x192x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "9b5468906d1b912f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 18.199, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.1213806}
  - {"solver": "cuda_hopper_gemm", "source_hash": "22aef7ef09976078@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 18.601, "workspace_bytes": 14450688, "effort": "tuned", "measured_at": 1798756981.1213806}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1152x192x1x1:cf x=128x192x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ac275d76ba4eced6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 9.789, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.1390364}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1152x1x3x3:cf x=128x1152x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "64ab5731e0ecd95b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 2}, "time_us": 24.873, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.1543157}
  - {"solver": "cuda_depthwise_patch", "source_hash": "a7f98d5228c2e852@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 25.883, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.1543157}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1152x1x3x3:cf x=128x1152x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "ab5ab92f13854f1b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 12.526, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.170057}
  - {"solver": "cuda_depthwise_band", "source_hash": "3b38d5b5bf32e5a7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 16, "waves": 2}, "time_us": 23.438, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.170057}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1152x1x5x5:cf x=128x1152x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=2x2 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "6daf32e079a7d5fb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 2}, "time_us": 26.537, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.1819282}
  - {"solver": "cuda_depthwise_patch", "source_hash": "7dfd8e2158c25d46@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 42.135, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.1819282}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1152x1x5x5:cf x=128x1152x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=2x2 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "8a932e9ae1f9600d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 20.626, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.1954515}
  - {"solver": "cuda_depthwise_band", "source_hash": "d20b75f0acbf0b2a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 8, "waves": 2}, "time_us": 24.215, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.1954515}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1152x48x1x1:cf x=128x48x1x1:cf y=128x1152x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "148a3b9711324f21@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 3.755, "workspace_bytes": 442368, "effort": "tuned", "measured_at": 1798756981.2087831}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=120x40x1x1:cf x=150x40x27x27:cl y=150x120x27x27:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d746d4cb08ae4c05@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 48, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 15.819, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.2308927}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f03a461c0b9ec1e0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 93.632, "workspace_bytes": 34734080, "effort": "tuned", "measured_at": 1798756981.2447102}
  - {"solver": "cuda_hopper_windows", "source_hash": "a6f9c74de7b8b937@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 101.069, "workspace_bytes": 29491200, "effort": "tuned", "measured_at": 1798756981.2447102}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "48fc30b42ddaac4f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 75.75, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.2740386}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1280x320x1x1:cf x=128x320x7x7:cf y=128x1280x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "22193d7ea6cf14e5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 23.338, "workspace_bytes": 16056320, "effort": "tuned", "measured_at": 1798756981.2951107}
  - {"solver": "cuda_hopper_windows", "source_hash": "6ab9f7b2273da026@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 23.347, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.2951107}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1280x320x1x1:cf x=128x320x7x7:cl y=128x1280x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6770562b1a7b56be@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 11.277, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.315434}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x128x3x3:cf x=128x128x28x28:cf y=128x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "54782af299ccadd4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 50.608, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798756981.3302495}
  - {"solver": "cuda_hopper_gemm", "source_hash": "56d8d601b740b24b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 64.968, "workspace_bytes": 25985024, "effort": "tuned", "measured_at": 1798756981.3302495}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x128x3x3:cf x=128x128x56x56:cf y=128x128x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "fd28dc0bd5975bda@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 75.072, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798756981.3471606}
  - {"solver": "cuda_hopper_gemm", "source_hash": "7b807144fec2b4c7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 122.384, "workspace_bytes": 128745472, "effort": "tuned", "measured_at": 1798756981.3471606}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "5bea186f23dd4700@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 97.008, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798756981.3620026}
  - {"solver": "cuda_hopper_gemm", "source_hash": "fc6744776bd7d338@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 123.024, "workspace_bytes": 51675136, "effort": "tuned", "measured_at": 1798756981.3620026}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "97fc4a6b3e96e0a9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 116.128, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798756981.375458}
  - {"solver": "cuda_hopper_gemm", "source_hash": "7c3bd65a15a8cacb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 146.448, "workspace_bytes": 67403776, "effort": "tuned", "measured_at": 1798756981.375458}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x128x3x3:cl x=128x128x28x28:cl y=128x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d17ee8cb638e2db7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 41.248, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.3922427}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c264b56fec366100@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 53.141, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.4082391}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9635ce3ddda0b77c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 77.576, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.4227087}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "452c2e413adea449@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 101.648, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.4382088}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x256x1x1:cf x=128x256x56x56:cf y=128x128x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "1e41ab71f3f72f94@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 90.216, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.4527547}
  - {"solver": "cuda_hopper_windows", "source_hash": "691340caa03e4416@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 90.432, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.4527547}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x256x1x1:cf x=128x256x56x56:cl y=128x128x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d0a35e723f86dc64@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 89.376, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.4681232}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x288x3x1x1:cf x=8x288x8x28x28:cf y=8x128x8x28x28:cf stride=1x1x1 pad=1x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9e205f326896eee1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 43.072, "workspace_bytes": 13066240, "effort": "tuned", "measured_at": 1798756981.4820504}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x288x3x1x1:cl x=8x288x8x28x28:cl y=8x128x8x28x28:cl stride=1x1x1 pad=1x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3119eb5a6152ed87@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 24.32, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.5013719}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x384x5x1:cl x=5x384x46x62:cl y=5x128x46x62:cl stride=1x1 pad=2x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bb92775256630bd3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 13.15, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.5168686}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "fabf06b58fff8054@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 64}, "time_us": 90.904, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.5352812}
  - {"solver": "cuda_direct", "source_hash": "b839f9da7d430111@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 462.208, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.5352812}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "121f7a2c7bc3d69d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 8, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 87.016, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.5485594}
  - {"solver": "cuda_direct", "source_hash": "02131f9a03f78276@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 688.608, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.5485594}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "5a81b5422287f9d4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 38.192, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.5627286}
  - {"solver": "cuda_hopper_windows", "source_hash": "0991199aacb77157@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 43.285, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.5627286}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "743c9a1176da5c98@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 38.06, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.5802486}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x64x1x1:cf x=128x64x56x56:cf y=128x128x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "22897987b379ae95@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.2, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.5953643}
  - {"solver": "cuda_hopper_windows", "source_hash": "415d0d83130f8d6a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 42.848, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.5953643}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x64x1x1:cf x=128x64x56x56:cl y=128x128x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "d41b43c54213afc2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 43.419, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.6099832}
  - {"solver": "cuda_hopper_gemm", "source_hash": "f2806deb27de0433@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.628, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.6099832}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x64x2x2:cf x=8x64x512x512:cf y=8x128x256x256:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "35b0de915ecb0eec@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 121.488, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798756981.6255682}
  - {"solver": "cuda_patch_scatter", "source_hash": "05744a47ce9767c9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 226.656, "workspace_bytes": 134217728, "effort": "tuned", "measured_at": 1798756981.6255682}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ac7bd8ba505a6280@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 109.472, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.6418946}
  - {"solver": "cuda_patch_scatter", "source_hash": "8c93e4140cc769a5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 120.896, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.6418946}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x64x3x3x3:cf x=2x64x32x48x48:cf y=2x128x16x24x24:cf stride=2x2x2 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5d1f9d81e85995c8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 32.58, "workspace_bytes": 5160960, "effort": "tuned", "measured_at": 1798756981.6574168}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x64x3x3x3:cl x=2x64x32x48x48:cl y=2x128x16x24x24:cl stride=2x2x2 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0b13c003b32a07b8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 20.6, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.6888905}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x64x4x4:cf x=128x64x32x32:cf y=128x128x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "96fdfa28f70277b6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 24.72, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798756981.7781425}
  - {"solver": "cuda_hopper_gemm", "source_hash": "d7d9274950edaaea@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 30.316, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756981.7781425}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "09ea62a9a7be4a16@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 16.76, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.7965674}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x64x5x5:cl x=7x64x191x255:cl y=7x128x96x128:cl stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1fd55539a99325e5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 67.125, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.8136933}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=128x736x1x1:cf x=50x736x15x15:cl y=50x128x15x15:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7b46256ec1c668d5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 8.029, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.826792}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=144x144x3x3:cl x=20x144x599x39:cl y=20x144x299x19:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c5025e7ce413377e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 124.08, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.8389568}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=144x1x3x3:cf x=128x144x56x56:cf y=128x144x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "099b5032a0f2e6f5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 4, "waves": 4}, "time_us": 62.682, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.8545399}
  - {"solver": "cuda_depthwise_patch", "source_hash": "8ba6e2a708b6e6a8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 70.509, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.8545399}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=144x1x3x3:cf x=128x144x56x56:cl y=128x144x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "dfb18c7cf6f390a8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 71.264, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.8672328}
  - {"solver": "cuda_depthwise_band", "source_hash": "d6fc13f0a94c70d2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 16, "waves": 4}, "time_us": 96.48, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.8672328}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=144x1x5x5:cf x=128x144x56x56:cf y=128x144x28x28:cf stride=2x2 pad=2x2 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "ca4abbd414548ad0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 5, "taps_w": 5, "waves": 64}, "time_us": 48.032, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.880553}
  - {"solver": "cuda_depthwise_band", "source_hash": "fd7e56dc25506e5c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 8, "warps": 4, "waves": 4}, "time_us": 51.013, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.880553}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=144x1x5x5:cf x=128x144x56x56:cl y=128x144x28x28:cl stride=2x2 pad=2x2 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "0f9310d3af61bb6e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 8, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 49.179, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.8936653}
  - {"solver": "cuda_depthwise_band", "source_hash": "c84d17ef1dcb7bf1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 70.736, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.8936653}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=144x24x1x1:cf x=128x24x56x56:cf y=128x144x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ae143d298a6c7408@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "row_steps": 4, "spare_l1": 0, "warpgroups": 2}, "time_us": 42.58, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.9098752}
  - {"solver": "cuda_hopper_planar", "source_hash": "0f29758018a9ec87@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 43.42, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.9098752}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=144x24x1x1:cf x=128x24x56x56:cl y=128x144x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "965a063a2fe93725@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.712, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.924775}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=144x6x1x1:cf x=128x6x1x1:cf y=128x144x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "d74434603e76ab03@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 80, "columns": 16, "rows": 1, "stages": 2, "staggered": 0, "warps": 1}, "time_us": 3.299, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.9410355}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=160x160x3x3:cl x=200x160x32x32:cl y=200x160x32x32:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "177c82d292a9b556@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 8, "stream": 1, "teams": 2, "waves": 0}, "time_us": 123.728, "workspace_bytes": 10847232, "effort": "tuned", "measured_at": 1798756981.96475}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=16x32x1x1:cf x=128x32x112x112:cf y=128x16x112x112:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a68f38ce813395d1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 48.7, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.9846244}
  - {"solver": "cuda_mma_groups", "source_hash": "3f945c41468a42b9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 128}, "time_us": 50.672, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.9846244}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=16x32x1x1:cf x=128x32x112x112:cl y=128x16x112x112:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d8f18c7c9141c755@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 50.212, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.9981377}
  - {"solver": "cuda_mma_groups", "source_hash": "8bfc34b84a3e4ce9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 3, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 64}, "time_us": 52.524, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756981.9981377}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=192x1152x1x1:cf x=128x1152x7x7:cf y=128x192x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "2955d23c5ef8d950@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 16.122, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.0123508}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c2e332765ebed9fc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 17.911, "workspace_bytes": 2408448, "effort": "tuned", "measured_at": 1798756982.0123508}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=192x1152x1x1:cf x=128x1152x7x7:cl y=128x192x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1b94fae8b4946b39@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.1, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.0299065}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=192x160x1x7:cl x=96x160x17x17:cl y=96x192x17x17:cl stride=1x1 pad=0x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "433fc0840210f703@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 22.16, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.0425873}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=192x1x7x7:cf x=128x192x28x28:cf y=128x192x28x28:cf stride=1x1 pad=3x3 dilation=1x1 groups=192"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "c6a779793349caa1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 2}, "time_us": 30.981, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.0592308}
  - {"solver": "cuda_depthwise_patch", "source_hash": "b910d32b12c5ebfe@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 63.611, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.0592308}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=192x1x7x7:cf x=128x192x28x28:cl y=128x192x28x28:cl stride=1x1 pad=3x3 dilation=1x1 groups=192"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "29b32b578284322b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 47.653, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.0752146}
  - {"solver": "cuda_depthwise_patch", "source_hash": "0379fb14feb48135@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 69.813, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.0752146}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=192x672x1x1:cf x=128x672x7x7:cf y=128x192x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "30c58e78627f35aa@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 12.258, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.0891194}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c3303eb050754cd8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 14.265, "workspace_bytes": 2408448, "effort": "tuned", "measured_at": 1798756982.0891194}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=192x672x1x1:cf x=128x672x7x7:cl y=128x192x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d246d42c67ea0966@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 6.949, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.108799}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=192x80x3x3:cl x=24x80x73x73:cl y=24x192x71x71:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "19ceafa7660be4d2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 96, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 16, "stream": 1, "teams": 2, "waves": 0}, "time_us": 67.925, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798756982.1247764}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=192x832x1x1:cf x=12x832x7x7:cl y=12x192x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_pointwise", "source_hash": "815ffabb4aa1914e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 64, "resident": 1, "rows": 64, "splits": 1}, "time_us": 2.909, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765287.8855119}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=192x96x2x2:cf x=128x96x56x56:cf y=128x192x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "86a2eb1302e6c304@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 2, "spare_l1": 1, "warpgroups": 2}, "time_us": 49.109, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798756982.152408}
  - {"solver": "cuda_patch_scatter", "source_hash": "2c8424c20a41eec1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 70.264, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798756982.152408}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4f4d9b726889f2cd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 35.38, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.1674428}
  - {"solver": "cuda_patch_scatter", "source_hash": "dcd0369c8d9bdbd5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 0}, "time_us": 46.372, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.1674428}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=1x258x3x3:cl x=2x258x512x512:cl y=2x1x512x512:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "da8f2fe8238c4f10@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 272, "columns": 16, "rows": 4, "staged": 0, "stages": 2, "warps": 4}, "time_us": 105.227, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765090.5821104}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "747b462a1db17cd5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 67.328, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798756982.1944778}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1b2be73a15013f79@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 48.635, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.2123237}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=2048x1024x1x1:cf x=128x1024x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f553f9bf06e11388@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 57.018, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798756982.2246552}
  - {"solver": "cuda_hopper_windows", "source_hash": "e8fb06deae7c3efd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 80.288, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.2246552}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=2048x1024x1x1:cf x=128x1024x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "cc8c9742e1550e5a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 36.384, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.2385812}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d711a45b2c916b16@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 1, "teams": 1, "waves": 0}, "time_us": 53.572, "workspace_bytes": 34898944, "effort": "tuned", "measured_at": 1798756982.2507644}
  - {"solver": "cuda_hopper_windows", "source_hash": "50a88c0763f46c49@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 89.736, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756982.2507644}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5975f905b4449855@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 37.452, "workspace_bytes": 12615680, "effort": "tuned", "measured_at": 1798756982.2765312}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bccc433113031c9c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 35.419, "workspace_bytes": 25690112, "effort": "tuned", "measured_at": 1798756982.2977147}
  - {"solver": "cuda_hopper_windows", "source_hash": "76c9ff1218f8773c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 41.035, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.2977147}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b39eef08790a21da@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 20.683, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.3136961}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=2048x512x1x1:cf x=12x512x7x7:cl y=12x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_pointwise", "source_hash": "ca564131476df4c3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 64, "resident": 1, "rows": 64, "splits": 1}, "time_us": 6.379, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798764317.5429125}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=20x480x1x1:cf x=128x480x1x1:cf y=128x20x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_direct", "source_hash": "af827b518e005f14@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 3.165, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.3374653}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c1ceb3d902d0c8a0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 3.519, "workspace_bytes": 6144, "effort": "tuned", "measured_at": 1798756982.3374653}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "a12261aafd97d680@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 32}, "time_us": 48.576, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.3561454}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "6a38a4440d033bb7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 32}, "time_us": 51.536, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.3726602}
  - {"solver": "cuda_hopper_gemm", "source_hash": "0256795e470cbd51@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 48, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 109.931, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.3726602}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=240x10x1x1:cf x=128x10x1x1:cf y=128x240x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "2a5d880ab3e0c36f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 4.247, "workspace_bytes": 4800, "effort": "tuned", "measured_at": 1798756982.3882802}
  - {"solver": "cuda_hopper_gemm", "source_hash": "3155b6defa49d20f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 4.603, "workspace_bytes": 7680, "effort": "tuned", "measured_at": 1798756982.3882802}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=240x1x3x3:cf x=128x240x28x28:cf y=128x240x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "f31ad6d60473ea1e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 21.648, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.4135373}
  - {"solver": "cuda_depthwise_band", "source_hash": "b2a23cdc48e97d24@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 4, "warps": 4, "waves": 2}, "time_us": 23.52, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.4135373}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=240x1x3x3:cf x=128x240x28x28:cl y=128x240x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "f55f7b970d3f828b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 19.752, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.4271722}
  - {"solver": "cuda_depthwise_band", "source_hash": "30c1635709edc8eb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 2}, "time_us": 31.172, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.4271722}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "931138e548204e86@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 2}, "time_us": 33.784, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.4406838}
  - {"solver": "cuda_depthwise_patch", "source_hash": "e46647bd2b1df7f6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 52.453, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.4406838}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "8dd0fb7a2d019e1d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 7, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 52.411, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.455656}
  - {"solver": "cuda_depthwise_band", "source_hash": "73ba630444be6307@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 54.389, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.455656}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=240x40x1x1:cf x=128x40x28x28:cf y=128x240x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "0191bde52aa429e2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 22.824, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.4711003}
  - {"solver": "cuda_hopper_windows", "source_hash": "41a5b40ba2d67b29@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 22.828, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.4711003}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=240x40x1x1:cf x=128x40x28x28:cl y=128x240x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "fba031bd5ef791a7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 48, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 19.384, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.4843435}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=24x144x1x1:cf x=128x144x56x56:cf y=128x24x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "e55d2a1f71dfdc47@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "row_steps": 4, "spare_l1": 0, "warpgroups": 2}, "time_us": 43.288, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.4982247}
  - {"solver": "cuda_hopper_planar", "source_hash": "e67cf96d1223e45f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 59.371, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.4982247}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=24x144x1x1:cf x=128x144x56x56:cl y=128x24x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "24b202ec35ce5559@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 46.8, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.5131962}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=24x64x1x1:cf x=1x512x512x512:cl y=1x24x512x512:cl stride=1x1 pad=0x0 dilation=1x1 groups=8"
  records:
  - {"solver": "cuda_thin", "source_hash": "e3d55f4a1722b6cc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 16, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 87.085, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.2706234}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=24x96x1x1:cf x=128x96x56x56:cf y=128x24x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "b203e430bd8e2cd8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 31.572, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.5396218}
  - {"solver": "cuda_hopper_planar", "source_hash": "82db8ddb65e32999@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 32.944, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.5396218}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=24x96x1x1:cf x=128x96x56x56:cl y=128x24x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "094d30ab889d10d9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 96, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 34.452, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.5533624}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "3c08e220ec761c44@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 38.32, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.5675926}
  - {"solver": "cuda_hopper_gemm", "source_hash": "52f216192520d34d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 1, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 48.56, "workspace_bytes": 12845056, "effort": "tuned", "measured_at": 1798756982.5675926}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b4dabfe91558f1ff@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.669, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.5835357}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x1024x1x1:cf x=6x1024x14x14:cl y=6x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_pointwise", "source_hash": "8bb36e5f8a966c10@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 64, "resident": 1, "rows": 64, "splits": 1}, "time_us": 3.991, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765288.9567351}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "4c7d4682ff4d03b3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 14.27, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798756982.6108654}
  - {"solver": "cuda_hopper_gemm", "source_hash": "dd19e9319d5610c4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 17.16, "workspace_bytes": 11534336, "effort": "tuned", "measured_at": 1798756982.6108654}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "92903afaee534eda@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.331, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.6327293}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x128x1x1:cf x=128x128x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "2e9051f21e6d7c63@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 79.608, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.6520886}
  - {"solver": "cuda_hopper_windows", "source_hash": "5cbdec18dbf9885c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 85.176, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.6520886}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x128x1x1:cf x=128x128x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0e135bebf0082273@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 78.496, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.664235}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x128x1x2:cl x=3x128x1x15999:cl y=3x256x1x15935:cl stride=1x1 pad=0x0 dilation=1x64 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3a844e234d43db48@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 14.347, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.6771405}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x128x3x3:cf x=8x128x128x128:cf y=8x256x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "0f50cb44a5fb71a3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 37.204, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798756982.6930456}
  - {"solver": "cuda_hopper_gemm", "source_hash": "4f23048f747919e5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 49.16, "workspace_bytes": 17367040, "effort": "tuned", "measured_at": 1798756982.6930456}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bf04d1cfd7540234@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 30.768, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.7095108}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x128x4x4:cf x=16x128x64x64:cf y=16x256x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "c236bde88012101a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 29.244, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798756982.7229052}
  - {"solver": "cuda_hopper_gemm", "source_hash": "1e9f57ba2ec5e784@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 34.816, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756982.7229052}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1500129f5fdb8408@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 24.988, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.7451608}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x1x31x31:cf x=32x256x28x28:cf y=32x256x28x28:cf stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "1849cfcdf809a2cf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 39.1, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.761768}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "1218dadc4cf27de8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 44.324, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.7720413}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "082a02135fba1ce6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 361.872, "workspace_bytes": 26214400, "effort": "tuned", "measured_at": 1798756982.7827735}
  - {"solver": "cuda_hopper_windows", "source_hash": "f1b0efbdc9fa424f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 419.792, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756982.7827735}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "daf4d6eed3d147b6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 314.272, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.805079}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x1x1:cf x=128x256x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "5fe48b23f3789c21@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 116.139, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.8284519}
  - {"solver": "cuda_hopper_windows", "source_hash": "eec59fa61fc40ce9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 123.92, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.8284519}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x1x1:cf x=128x256x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "11c639b4a2723981@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 115.477, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.8410447}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x2x2:cf x=256x256x28x28:cf y=256x256x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "bf6670e179a2724b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 83.608, "workspace_bytes": 25690112, "effort": "tuned", "measured_at": 1798756982.8539877}
  - {"solver": "cuda_hopper_windows", "source_hash": "53361d454220edd0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 85.232, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798756982.8539877}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d4277e47e86c4521@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 49.067, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.8716328}
  - {"solver": "cuda_patch_scatter", "source_hash": "eb71df5139e17a22@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 57.723, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.8716328}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "671c9463084a0497@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 52.284, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798756982.8851595}
  - {"solver": "cuda_hopper_gemm", "source_hash": "0377d6d1309d8b1e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 53.548, "workspace_bytes": 26869760, "effort": "tuned", "measured_at": 1798756982.8851595}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x3x3:cf x=128x256x28x28:cf y=128x256x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "746cb67ccd314f15@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 71.307, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798756982.904347}
  - {"solver": "cuda_hopper_gemm", "source_hash": "aecacf041be3983b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 87.2, "workspace_bytes": 65404928, "effort": "tuned", "measured_at": 1798756982.904347}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "b91e31ace01dcf6b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 203.504, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798756982.9201958}
  - {"solver": "cuda_hopper_gemm", "source_hash": "7ca39582bb2410eb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 234.304, "workspace_bytes": 69992448, "effort": "tuned", "measured_at": 1798756982.9201958}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7c2d6626f69f43e5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 38.096, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.9376464}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ca15fa0d217eb4ab@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.571, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.9540124}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3222004f8911a0ed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 191.696, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.9698367}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x3x3:cl x=3x256x65x65:cl y=3x256x65x65:cl stride=1x1 pad=2x2 dilation=2x2 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "8e66b7814231ab9f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.385, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756982.986763}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x3x3:cl x=4x256x14x14:cl y=4x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b7bac7bf443188f5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 64, "run": 8, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0, "width_taps": 3}, "time_us": 5.317, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.0049028}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x3x3x3:cf x=2x256x16x16x16:cf y=2x256x16x16x16:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "90d3f5212b9eac55@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 41.624, "workspace_bytes": 7733248, "effort": "tuned", "measured_at": 1798756983.0271828}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x256x3x3x3:cl x=2x256x16x16x16:cl y=2x256x16x16x16:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2e1bb267731e5992@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 36.71, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.0547764}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x512x1x1:cf x=128x512x28x28:cf y=128x256x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "d6434d015734b4f8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 50.373, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.0809906}
  - {"solver": "cuda_hopper_windows", "source_hash": "b420c874f77c544c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 62.16, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.0809906}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x512x1x1:cf x=128x512x28x28:cl y=128x256x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "73c270ec4c29b663@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 51.973, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.0932574}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "bbc708bb666518c9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 63.418, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.1056995}
  - {"solver": "cuda_hopper_windows", "source_hash": "afbfdcc7f8284f28@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 68.352, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.1056995}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b301d2971e96a501@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 63.386, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.1166248}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x8x3x3:cf x=128x256x28x28:cf y=128x256x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "b11c78f98c8f7233@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 8, "width": 32}, "time_us": 48.488, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.128728}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x8x3x3:cf x=128x256x56x56:cf y=128x256x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "61a054003a8af0f8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 32}, "time_us": 90.848, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.146741}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x8x3x3:cl x=128x256x28x28:cl y=128x256x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "eaaf556945af64d6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 8, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 46.028, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.1632242}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=256x8x3x3:cl x=128x256x56x56:cl y=128x256x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "1bca5199b013bee4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 2, "packs": 4, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 95.104, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.179786}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=288x128x1x3x3:cf x=8x128x8x28x28:cf y=8x288x8x28x28:cf stride=1x1x1 pad=0x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6364e104b93fd735@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 67.821, "workspace_bytes": 42409984, "effort": "tuned", "measured_at": 1798756983.1957283}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=288x128x1x3x3:cl x=8x128x8x28x28:cl y=8x288x8x28x28:cl stride=1x1x1 pad=0x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "cc7d347876c5b0e4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.166, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.2168758}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=28x672x1x1:cf x=128x672x1x1:cf y=128x28x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e10a6158fdfacdb4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 3.539, "workspace_bytes": 8192, "effort": "tuned", "measured_at": 1798756983.23464}
  - {"solver": "cuda_direct", "source_hash": "4d1fc01ea508a894@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 4.46, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.23464}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=320x1152x1x1:cf x=128x1152x7x7:cf y=128x320x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0e2997f4ae559ef2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 19.488, "workspace_bytes": 4014080, "effort": "tuned", "measured_at": 1798756983.2539217}
  - {"solver": "cuda_hopper_windows", "source_hash": "43a96203df275bb3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 20.595, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.2539217}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=320x1152x1x1:cf x=128x1152x7x7:cl y=128x320x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0cb40ab66e04afe8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 11.318, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.2685513}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=320x128x3x3:cl x=6x128x65x97:cl y=6x320x33x49:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f6fa0edc3d16b070@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 16.621, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.282587}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "88ca7fe07e73fcfa@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 28.443, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798756983.2995365}
  - {"solver": "cuda_hopper_gemm", "source_hash": "d134fe73ad82a57c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 36.347, "workspace_bytes": 7086080, "effort": "tuned", "measured_at": 1798756983.2995365}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "536ea455633ac9fa@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 80.826, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798756983.3226347}
  - {"solver": "cuda_hopper_gemm", "source_hash": "db708d5e91f3430d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 103.315, "workspace_bytes": 22814720, "effort": "tuned", "measured_at": 1798756983.3226347}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3b93c29e29074322@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.339, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.3415504}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b9598d76c438ac83@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 76.678, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.358074}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=32x128x3x3:cl x=50x128x29x29:cl y=50x32x29x29:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f043cc104171ddb5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 8.775, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.3765159}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=32x160x3x3:cl x=12x160x47x47:cl y=12x32x47x47:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "27d570e6a257e7dc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 8.697, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.394908}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "289e3d7b920e4f97@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 57.2, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.416876}
  - {"solver": "cuda_depthwise_band", "source_hash": "27cea6960cff704b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 14, "warps": 4, "waves": 4}, "time_us": 58.709, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.416876}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "a750acac5f3269ae@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 58.822, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.430466}
  - {"solver": "cuda_depthwise_band", "source_hash": "09594b8a702f465d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 88.853, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.430466}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=32x1x3x3x3:cf x=2x1x96x96x96:cf y=2x32x96x96x96:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "6f1b2008139ead95@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 96, "rows": 4, "stages": 2, "staggered": 0, "warps": 6}, "time_us": 53.611, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.4444432}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=32x32x1x11:cl x=32x32x1x16384:cl y=32x32x1x16384:cl stride=1x1 pad=0x25 dilation=1x5 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5fa07131f01af03e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 32, "pingpong": 1, "rows": 256, "run": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0, "width_taps": 6}, "time_us": 30.576, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.4547372}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "32bcab927c1b2180@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 12.314, "workspace_bytes": 18432, "effort": "tuned", "measured_at": 1798756983.4660025}
  - {"solver": "cuda_mma_groups", "source_hash": "cb0e98cf02ae5dfd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 64}, "time_us": 15.153, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.4660025}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5e7535de0ab16403@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "run": 8, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0, "width_taps": 3}, "time_us": 7.78, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.4829311}
  - {"solver": "cuda_mma_groups", "source_hash": "89385d3a5fb8b98e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 13.395, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.4829311}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=32x32x3x3x3:cf x=2x32x64x96x96:cf y=2x32x64x96x96:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ae4e6a17675933df@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 206.112, "workspace_bytes": 151050240, "effort": "tuned", "measured_at": 1798756983.4981277}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=32x32x3x3x3:cl x=2x32x64x96x96:cl y=2x32x64x96x96:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e2f9496a645b7187@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 127.44, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.5196874}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=32x32x3x3x3:cl x=2x32x96x96x96:cl y=2x32x96x96x96:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "736050a5975cef41@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 32, "pingpong": 1, "rows": 256, "run": 8, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0, "width_taps": 3}, "time_us": 175.744, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.5370193}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=32x8x1x1:cf x=128x8x1x1:cf y=128x32x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "9f54d3220b35e4a9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 1, "stages": 2, "staggered": 0, "warps": 1}, "time_us": 2.145, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.5465386}
  - {"solver": "cuda_direct", "source_hash": "b0c15daca6d4c7e9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 2.585, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.5465386}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=384x192x2x2:cf x=128x192x28x28:cf y=128x384x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "630179b9c15a04f3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 42.392, "workspace_bytes": 19267584, "effort": "tuned", "measured_at": 1798756983.5658636}
  - {"solver": "cuda_hopper_windows", "source_hash": "68b95254bba61d92@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 42.98, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798756983.5658636}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=384x192x2x2:cl x=128x192x28x28:cl y=128x384x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c8d21e50b4a43316@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 26.104, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.5823233}
  - {"solver": "cuda_patch_scatter", "source_hash": "ec833e421f61d006@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 28.192, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.5823233}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=384x1x3x3:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "a9ed2162db67e946@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 18.502, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.595745}
  - {"solver": "cuda_depthwise_patch", "source_hash": "a2c057517bb037d1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 20.55, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.595745}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "c07c3320713f7ea5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 15.61, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.6068397}
  - {"solver": "cuda_depthwise_band", "source_hash": "72849f8558e6385c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 20.416, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.6068397}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=384x1x7x7:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "43dfcaebe5b26b4d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 22.394, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.6192799}
  - {"solver": "cuda_depthwise_patch", "source_hash": "af07d40f01560e5f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 4}, "time_us": 42.701, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.6192799}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "4ee2f4a2211e962d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 25.203, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.632464}
  - {"solver": "cuda_depthwise_patch", "source_hash": "63da4ed63036de75@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 38.541, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.632464}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=384x288x3x3:cl x=72x288x35x35:cl y=72x384x17x17:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ca1bea082dbf7042@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 96, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 84.971, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.6441104}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=3x128x3x3x3:cl x=1x128x9x256x256:cl y=1x3x9x256x256:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "f33fa86d83566a30@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 64, "rows": 4, "staged": 0, "stages": 2, "warps": 4}, "time_us": 58.949, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.2758176}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=40x144x1x1:cf x=128x144x28x28:cf y=128x40x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "2913cbda5e69f8ae@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 14.256, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.6703842}
  - {"solver": "cuda_hopper_planar", "source_hash": "7e681f15e9e57958@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 15.307, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.6703842}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=40x144x1x1:cf x=128x144x28x28:cl y=128x40x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5328355e6292fb61@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 17.648, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.684973}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=40x240x1x1:cf x=128x240x28x28:cf y=128x40x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "5a524ccf1fdcd2a5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 19.224, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.7013376}
  - {"solver": "cuda_hopper_windows", "source_hash": "b490e51f930f975a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 20.276, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.7013376}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=40x240x1x1:cf x=128x240x28x28:cl y=128x40x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "57a5a78e87f2b00e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.94, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.7144659}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=480x1x3x3:cf x=128x480x14x14:cf y=128x480x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "9e1cfbb011b05adb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 21.428, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.729779}
  - {"solver": "cuda_depthwise_patch", "source_hash": "02cbb6e7d3dd995e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 24.628, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.729779}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=480x1x3x3:cf x=128x480x14x14:cl y=128x480x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "36fc1738c156d6b8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 18.56, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.7407055}
  - {"solver": "cuda_depthwise_band", "source_hash": "33b5cf7c8159d9cd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 23.772, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.7407055}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=480x1x5x5:cf x=128x480x14x14:cf y=128x480x14x14:cf stride=1x1 pad=2x2 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "11da399c6303b32b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 23.96, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.7540188}
  - {"solver": "cuda_depthwise_patch", "source_hash": "a4cf004c0885cb62@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 32.396, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.7540188}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=480x1x5x5:cf x=128x480x14x14:cl y=128x480x14x14:cl stride=1x1 pad=2x2 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "f709515d70196e65@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 26.228, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.767341}
  - {"solver": "cuda_depthwise_patch", "source_hash": "f71518633938b403@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 29.696, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.767341}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=480x20x1x1:cf x=128x20x1x1:cf y=128x480x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5e87b77ce2eb40c2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 5.04, "workspace_bytes": 121344, "effort": "tuned", "measured_at": 1798756983.7807992}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=480x80x1x1:cf x=128x80x14x14:cf y=128x480x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "b5b86d9c28947dae@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 12.736, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.804945}
  - {"solver": "cuda_hopper_gemm", "source_hash": "e6534caf78a82ef6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 25.234, "workspace_bytes": 24084480, "effort": "tuned", "measured_at": 1798756983.804945}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=480x80x1x1:cf x=128x80x14x14:cl y=128x480x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d451e49de9260d8f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 12.379, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.8194907}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=48x1152x1x1:cf x=128x1152x1x1:cf y=128x48x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7d1392325d60a9db@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 2.828, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.8340473}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=48x48x1x2:cl x=16x48x1x64000:cl y=16x48x1x63872:cl stride=1x1 pad=0x0 dilation=1x128 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a530ce8ad92e8b81@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 68.922, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.8544757}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=4x96x1x1:cf x=128x96x1x1:cf y=128x4x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "ea2d95db17ceb280@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 48, "columns": 16, "rows": 4, "staged": 0, "stages": 2, "warps": 4}, "time_us": 1.958, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.2807956}
  - {"solver": "cuda_direct", "source_hash": "5acd531b5dbb322b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 2.216, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.2807956}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x1024x1x1:cf x=128x1024x14x14:cf y=128x512x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "00d22e0c57ecf92a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 57.109, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.8834636}
  - {"solver": "cuda_hopper_gemm", "source_hash": "4cc7015ffd5a7651@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 69.173, "workspace_bytes": 25690112, "effort": "tuned", "measured_at": 1798756983.8834636}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x1024x1x1:cf x=128x1024x14x14:cl y=128x512x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "431868d14d66a04b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 40.987, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.8965886}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "30304a9378527ccc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 35.616, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.910607}
  - {"solver": "cuda_hopper_windows", "source_hash": "684dcaf6fa62ce52@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 39.64, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.910607}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "cac2229267261ac0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 33.868, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.9253151}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x16x3x3:cf x=128x512x14x14:cf y=128x512x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "a9e0b29576aed2bd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 30.424, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.939746}
  - {"solver": "cuda_hopper_gemm", "source_hash": "b3c5d370b7404eaf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 16, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 64.04, "workspace_bytes": 51527680, "effort": "tuned", "measured_at": 1798756983.939746}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "7590c83429e80a0c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 54.456, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.9576805}
  - {"solver": "cuda_hopper_gemm", "source_hash": "be24edf7ac696959@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 161.312, "workspace_bytes": 128598016, "effort": "tuned", "measured_at": 1798756983.9576805}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x16x3x3:cl x=128x512x14x14:cl y=128x512x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "afde3e9fe6fcc869@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 2, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 26.848, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.9800458}
  - {"solver": "cuda_hopper_gemm", "source_hash": "6c8d81177e9c5705@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 35.92, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.9800458}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "b141156c51ee613e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 4, "pairs": 0, "strip": 7, "warps": 8, "width": 16}, "time_us": 50.384, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.995174}
  - {"solver": "cuda_hopper_gemm", "source_hash": "2dd4aa4dce693ac5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 16, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 85.12, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756983.995174}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "398b4b10757e853a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 31.744, "workspace_bytes": 6422528, "effort": "tuned", "measured_at": 1798756984.009604}
  - {"solver": "cuda_hopper_windows", "source_hash": "6bb5e67d3012ccde@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 46.107, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.009604}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a84342dc25ffd6c9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 21.968, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.0250862}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x256x1x1:cf x=128x256x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "1fb7d63663abda93@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 49.109, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.0377676}
  - {"solver": "cuda_hopper_windows", "source_hash": "aa6a0d4685d50d5a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 53.008, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.0377676}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x256x1x1:cf x=128x256x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3f570d63c057e222@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 47.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.0504034}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x256x1x1:cf x=128x256x56x56:cf y=128x512x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "d3db435a970871f1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 144.736, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.0637517}
  - {"solver": "cuda_hopper_gemm", "source_hash": "201d31475afcedfe@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 247.52, "workspace_bytes": 308281344, "effort": "tuned", "measured_at": 1798756984.0637517}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "83882150b5f8d5cf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 88.848, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.0791852}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4123c8f03dd57ce7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.874, "workspace_bytes": 10485760, "effort": "tuned", "measured_at": 1798756984.0940614}
  - {"solver": "cuda_hopper_windows", "source_hash": "6b3620fca170235a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 28.921, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756984.0940614}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9aa9c11d4172d2b9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 13.408, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.117848}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x512x1x1:cf x=128x512x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "27c9dded435b0ac2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 83.808, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.137133}
  - {"solver": "cuda_hopper_windows", "source_hash": "9041ce8385bd7c1f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 98.763, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.137133}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x512x1x1:cf x=128x512x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "97612ef60c92507b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 87.096, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.1479619}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x512x1x3:cl x=6x512x1x9599:cl y=6x512x1x4799:cl stride=1x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "091fd9fc43565d46@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 65.227, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.1611948}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x512x1x5:cl x=48x512x1x811:cl y=48x512x1x811:cl stride=1x1 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "be20a535e027b1b5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 134.656, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.175852}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e884439034829f35@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 66.848, "workspace_bytes": 36831232, "effort": "tuned", "measured_at": 1798756984.1933117}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "17320a9fbd162775@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 52.18, "workspace_bytes": 17563648, "effort": "tuned", "measured_at": 1798756984.220894}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "41a07af80342f36c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 195.403, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798756984.243877}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c1f0bcee791d18e7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 216.875, "workspace_bytes": 38273024, "effort": "tuned", "measured_at": 1798756984.243877}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a294437f0cad7a50@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 45.467, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.2654238}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "34d3c336d60be85d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 40.291, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.2838483}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a40b24d2c0f3b95d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 183.552, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.3023348}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x512x3x3x3:cf x=16x512x2x7x7:cf y=16x512x2x7x7:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5a2ad075cdfbf730@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 38.959, "workspace_bytes": 24182784, "effort": "tuned", "measured_at": 1798756984.3206484}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=512x512x3x3x3:cl x=16x512x2x7x7:cl y=16x512x2x7x7:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c3e6d08905da4936@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 1, "waves": 0}, "time_us": 28.372, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.3479605}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0d921b5884e52334@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 64, "rows": 2, "stages": 2, "staggered": 0, "warps": 4}, "time_us": 45.267, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.368927}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "4e14908096142e9f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 64, "rows": 4, "stages": 2, "staggered": 1, "warps": 8}, "time_us": 51.667, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.3997447}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x1x4x4:cf x=32x64x128x128:cf y=32x64x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "93d4c9975a75e79a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 4, "taps_w": 4, "waves": 16}, "time_us": 23.573, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.4285114}
  - {"solver": "cuda_depthwise_band", "source_hash": "3ef635644fc9374b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 16, "warps": 4, "waves": 2}, "time_us": 26.603, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.4285114}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "676b5101ee0e4e3e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 8, "patch_w": 8, "taps_h": 4, "taps_w": 4, "waves": 16}, "time_us": 24.496, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.4437919}
  - {"solver": "cuda_depthwise_band", "source_hash": "947ba2ee4e0ebec6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 16, "warps": 16, "waves": 1}, "time_us": 39.669, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.4437919}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "f0a083bf7c65d06c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 72.296, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.457872}
  - {"solver": "cuda_hopper_planar", "source_hash": "8573b864682b6004@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "stream": 0, "teams": 2, "waves": 0}, "time_us": 73.414, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.457872}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "34567e0b9fe5a66c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 75.027, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.4708507}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x32x3x3:cf x=32x32x320x320:cf y=32x64x160x160:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "2dfc298afde83f53@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 124.608, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798756984.4861479}
  - {"solver": "cuda_mma_groups", "source_hash": "b5d21b48b5dd6134@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 64}, "time_us": 226.272, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.4861479}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "fd20c4a15ca44470@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 114.48, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.4992464}
  - {"solver": "cuda_mma_groups", "source_hash": "212798729b52b04d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 32}, "time_us": 155.776, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.4992464}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "ff93f783f74f9b25@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 32, "rows": 4, "stages": 3, "staggered": 0, "warps": 4}, "time_us": 9.565, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.5121953}
  - {"solver": "cuda_mma_groups", "source_hash": "5880e119daf8a936@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 24.346, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.5121953}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "da76b27ac4ba75ed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 2, "stages": 2, "staggered": 0, "warps": 8}, "time_us": 15.699, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.5265465}
  - {"solver": "cuda_mma_groups", "source_hash": "6ef4fe7939359518@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 60.538, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.5265465}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "60c85a6bd475b7a7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 2, "staggered": 0, "warps": 4}, "time_us": 9.898, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.5433552}
  - {"solver": "cuda_mma_groups", "source_hash": "91049be053510e94@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 19.456, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.5433552}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "daed0825d5f5a45e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 2, "stages": 2, "staggered": 0, "warps": 8}, "time_us": 16.493, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.5574703}
  - {"solver": "cuda_mma_groups", "source_hash": "a54093542e60176f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 34.394, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.5574703}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "c9bd77162b0188c0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 64, "rows": 4, "stages": 2, "staggered": 0, "warps": 4}, "time_us": 121.088, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.572386}
  - {"solver": "cuda_mma_groups", "source_hash": "30dc73e9a21c5a4e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 128}, "time_us": 501.504, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.572386}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "01239112daeefc6a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 112, "rows": 4, "stages": 2, "staggered": 1, "warps": 7}, "time_us": 117.643, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.592079}
  - {"solver": "cuda_mma_groups", "source_hash": "de9649dfe5a67d1b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 32}, "time_us": 374.368, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.592079}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x48x5x5:cl x=48x48x35x35:cl y=48x64x35x35:cl stride=1x1 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "fd83d462a4498195@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 48, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 22.601, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.6063137}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4f19b9733fd96773@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 28.34, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.6267629}
  - {"solver": "cuda_hopper_windows", "source_hash": "9c068f82a4594521@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 30.136, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.6267629}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_pointwise", "source_hash": "2e8527f59bf8e64a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 64, "resident": 1, "rows": 64, "splits": 1}, "time_us": 27.216, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765288.9668581}
  - {"solver": "cuda_hopper_gemm", "source_hash": "31da4aa13dbece49@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 28.976, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765288.9668581}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "3efbb81d7ecbf81d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 62.128, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798756984.648101}
  - {"solver": "cuda_hopper_gemm", "source_hash": "769f5d3098962834@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 103.808, "workspace_bytes": 51453952, "effort": "tuned", "measured_at": 1798756984.648101}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f8b55981ae0825d5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 47.035, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.6624699}
  - {"solver": "cuda_mma_groups", "source_hash": "85b103e1abe99043@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 107.568, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.6624699}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x64x3x3x3:cf x=8x64x16x56x56:cf y=8x64x16x56x56:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "144b071a34de2923@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 164.752, "workspace_bytes": 51601408, "effort": "tuned", "measured_at": 1798756984.6767113}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x64x3x3x3:cl x=1x64x21x45x45:cl y=1x64x21x45x45:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1ad8c07ed0265c66@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 16.934, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.6940188}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x64x3x3x3:cl x=8x64x16x56x56:cl y=8x64x16x56x56:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2d89f2f74a8b2f43@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 117.136, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7122116}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=64x64x8x8:cl x=40x64x56x56:cl y=40x64x7x7:cl stride=8x8 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5e5c1504d1c01168@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 7.88, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7255256}
  - {"solver": "cuda_patch_scatter", "source_hash": "6200419036125bb1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 8.035, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7255256}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=672x112x1x1:cf x=128x112x14x14:cf y=128x672x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ace8612945d6101c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 15.942, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7386441}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=672x112x1x1:cf x=128x112x14x14:cl y=128x672x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9677731c092df1ef@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 15.13, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7524304}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x14x14:cf stride=1x1 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "50d58b6f2601d3e7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 32.117, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7641556}
  - {"solver": "cuda_depthwise_patch", "source_hash": "64bc52e389b7fe35@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 43.648, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7641556}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "22c4c45ed7b01dc1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 16}, "time_us": 25.459, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7742727}
  - {"solver": "cuda_depthwise_band", "source_hash": "44cb25c94f30863a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 31.142, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7742727}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x14x14:cl stride=1x1 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "9d1c3d08de955c90@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 34.709, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7854216}
  - {"solver": "cuda_depthwise_patch", "source_hash": "95dfc9fd4f9375b4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 38.757, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7854216}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "dde4a733627d3048@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 14, "taps_h": 5, "taps_w": 5, "waves": 2}, "time_us": 16.32, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7964525}
  - {"solver": "cuda_depthwise_band", "source_hash": "fc18d03a04eadf88@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 29.85, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.7964525}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=672x28x1x1:cf x=128x28x1x1:cf y=128x672x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0230c8c35cf40859@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 5.055, "workspace_bytes": 223232, "effort": "tuned", "measured_at": 1798756984.8059335}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=6x144x1x1:cf x=128x144x1x1:cf y=128x6x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "aa6e4ed4c12bb86d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 80, "columns": 32, "rows": 2, "staged": 0, "stages": 2, "warps": 4}, "time_us": 2.281, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.2968085}
  - {"solver": "cuda_direct", "source_hash": "aea8905aaa819548@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 2.692, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.2968085}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=720x256x3x3:cl x=1x256x100x167:cl y=1x720x100x167:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "535cad330db60b37@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 16, "stream": 1, "teams": 2, "waves": 0}, "time_us": 76.336, "workspace_bytes": 8684544, "effort": "tuned", "measured_at": 1798756984.846397}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=728x1x3x3:cf x=36x728x19x19:cl y=36x728x19x19:cl stride=1x1 pad=1x1 dilation=1x1 groups=728"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "07d2b90214796e0f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 15.808, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.8651133}
  - {"solver": "cuda_depthwise_band", "source_hash": "d82b63fc12675b5e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 2}, "time_us": 29.587, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.8651133}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=768x1x7x7:cf x=128x768x7x7:cf y=128x768x7x7:cf stride=1x1 pad=3x3 dilation=1x1 groups=768"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "28e1821fea5ce7c3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 2}, "time_us": 20.019, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.8757956}
  - {"solver": "cuda_depthwise_patch", "source_hash": "29f5025432f3c197@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 7, "taps_w": 7, "waves": 4}, "time_us": 39.798, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.8757956}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=768x1x7x7:cf x=128x768x7x7:cl y=128x768x7x7:cl stride=1x1 pad=3x3 dilation=1x1 groups=768"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "b5e83b4fe3559cac@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 8, "waves": 1}, "time_us": 17.747, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.8881097}
  - {"solver": "cuda_depthwise_patch", "source_hash": "089aa13f44592bbe@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 18.64, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.8881097}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=768x384x2x2:cf x=128x384x14x14:cf y=128x768x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "01732d071e0ccf82@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 31.534, "workspace_bytes": 9633792, "effort": "tuned", "measured_at": 1798756984.9018562}
  - {"solver": "cuda_hopper_gemm", "source_hash": "bac8934ebf7aaa94@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.557, "workspace_bytes": 31260672, "effort": "tuned", "measured_at": 1798756984.9018562}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=768x384x2x2:cl x=128x384x14x14:cl y=128x768x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e656aaf283aae8fa@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 23.141, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.9181597}
  - {"solver": "cuda_patch_scatter", "source_hash": "2e96cd6491fd54ab@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 23.95, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.9181597}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "44a0511f2eb90e3f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 63.947, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798756984.931609}
  - {"solver": "cuda_thin_patches", "source_hash": "cb9a342904069672@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 86.165, "workspace_bytes": 77070336, "effort": "tuned", "measured_at": 1798756984.931609}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "11292e21ac981d5a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.011, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.9531584}
  - {"solver": "cuda_hopper_gemm", "source_hash": "3fec22163c7b2f12@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 48, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 67.755, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.9531584}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=768x3x2x16x16:cl x=8x3x16x224x224:cl y=8x768x8x14x14:cl stride=2x16x16 pad=0x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "8c3d27836bce62dd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 67.24, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798756984.9782162}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=768x48x1x128:cl x=6x768x1x499:cl y=6x768x1x500:cl stride=1x1 pad=0x64 dilation=1x1 groups=16"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "596fd7e00cf7f21a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 118.039, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756984.9924247}
  - {"solver": "cuda_hopper_gemm", "source_hash": "84691f6cdb7d89a2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 48, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 147.479, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756984.9924247}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=768x768x1x3:cl x=9x768x1x3000:cl y=9x768x1x1500:cl stride=1x2 pad=0x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "022518fd206f7c0d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 69.099, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.0289903}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=80x240x1x1:cf x=128x240x14x14:cf y=128x80x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "14d781da7d9df1d0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 1, "warpgroups": 3}, "time_us": 9.451, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.0446603}
  - {"solver": "cuda_hopper_gemm", "source_hash": "441f38d4d3087b09@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 16.125, "workspace_bytes": 4014080, "effort": "tuned", "measured_at": 1798756985.0446603}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=80x240x1x1:cf x=128x240x14x14:cl y=128x80x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "81da3e39edfd888e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 7.739, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.0624397}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=80x480x1x1:cf x=128x480x14x14:cf y=128x80x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "5c8b97e13078952e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 1, "warpgroups": 2}, "time_us": 14.066, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.0790403}
  - {"solver": "cuda_hopper_gemm", "source_hash": "ca3a789c4ba2e2b0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 23.762, "workspace_bytes": 4014080, "effort": "tuned", "measured_at": 1798756985.0790403}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=80x480x1x1:cf x=128x480x14x14:cl y=128x80x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b6b78327de69e5d9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 13.426, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.0931118}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=8x32x1x1:cf x=128x32x1x1:cf y=128x8x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "83504ff99319d69b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 32, "columns": 32, "rows": 2, "staged": 0, "stages": 2, "warps": 4}, "time_us": 1.776, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.3057702}
  - {"solver": "cuda_direct", "source_hash": "b503d63ed0e1f80e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 2.179, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.3057702}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=96x16x1x1:cf x=128x16x112x112:cf y=128x96x112x112:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "9b500b9e57dd3aed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 16, "flat": 0, "row_steps": 4, "spare_l1": 0, "warpgroups": 2}, "time_us": 102.304, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.1256104}
  - {"solver": "cuda_hopper_planar", "source_hash": "c7cc09e08d44dc71@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 112.181, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.1256104}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=96x16x1x1:cf x=128x16x112x112:cl y=128x96x112x112:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5480ff8a70ee8ed7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 16, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 97.579, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.1403935}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "ca30e6d7ce3b6b62@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 97.013, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.1599658}
  - {"solver": "cuda_depthwise_band", "source_hash": "01304e9810f7751e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 14, "warps": 4, "waves": 4}, "time_us": 106.517, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.1599658}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "e2b3c893eae884b3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 2, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 104.747, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.173097}
  - {"solver": "cuda_depthwise_band", "source_hash": "8bf769b39f9162da@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 1, "tiles": 16, "warps": 16, "waves": 2}, "time_us": 169.984, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.173097}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=96x1x7x7:cf x=128x96x56x56:cf y=128x96x56x56:cf stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "ae4bc8981353096f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 4, "waves": 4}, "time_us": 47.835, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.1878755}
  - {"solver": "cuda_depthwise_patch", "source_hash": "06936cb453dc73b7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 116.512, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.1878755}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "c38ea70614fe6762@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 78.136, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.2047248}
  - {"solver": "cuda_depthwise_patch", "source_hash": "c68fc672be2420db@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 156.8, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.2047248}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=96x3x11x11:cl x=100x3x227x227:cl y=100x96x55x55:cl stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "20bb18be021e9ef5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 32, "rows": 2, "stages": 3, "staggered": 1, "warps": 10}, "time_us": 166.037, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.219482}
- card: "NVIDIA H200"
  problem: "backward_data bfloat16 w=96x4x1x1:cf x=128x4x1x1:cf y=128x96x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "257bd05756b09a43@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 16, "rows": 1, "stages": 3, "staggered": 0, "warps": 1}, "time_us": 2.792, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.2504804}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4ea5b9f890413581@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 23.083, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.2762792}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b28257b39e8e81a0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 78.342, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.2923684}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "68504fbcc137c90b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 55.28, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.3121269}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "239490156cc8e0e1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 80.96, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.3273187}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6768105ae113b4c2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 106.352, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.3439486}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "575026838616aea8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 8, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 87.6, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.3579016}
  - {"solver": "cuda_direct", "source_hash": "336a07267e02b9c3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 677.888, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.3579016}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e07f984fef0a416f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 47.28, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.3735404}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ef27958bd4d013f8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 35.452, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.3903918}
  - {"solver": "cuda_patch_scatter", "source_hash": "b93c4b5566418f77@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 0}, "time_us": 46.484, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.3903918}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f8a4cac649934b42@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 54.731, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.4070542}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6b3c11c5547333d8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.301, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.423535}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "8dbdbeb2cd976836@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 53.851, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.4383566}
  - {"solver": "cuda_hopper_gemm", "source_hash": "1559336a13be7af8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 48, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 112.277, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.4383566}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "89804ff1d22ab794@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 52.773, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.4546704}
  - {"solver": "cuda_depthwise_band", "source_hash": "16bc09d7bb151f94@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 55.349, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.4546704}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "27ce68e05d442fcf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 29.557, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.4717002}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3d7e44268e55e41c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.504, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.4884298}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "31c567f7d1e51d54@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 44.316, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.5053122}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9278ba8efe682878@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 327.088, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.5185354}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a4690232f9a97765@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.508, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.5417848}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "cad0ade80670bd49@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 50.8, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.5602021}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b55301482701bd3e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 202.672, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.5754294}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "80793794f3ac240e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 63.296, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.592346}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2f8000c20685bd56@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.797, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.6083474}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ec6e07b84d639afc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 79.629, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.6246414}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "18493084cede4bd4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 59.84, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.642986}
  - {"solver": "cuda_depthwise_band", "source_hash": "6cf36851ca002bb4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 88.651, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.642986}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "aba1a533eed432a9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 7.861, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.6555324}
  - {"solver": "cuda_mma_groups", "source_hash": "f4488f1c08fa9628@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 13.353, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.6555324}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "76b2c2ef4d8413a3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 15.616, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.6720023}
  - {"solver": "cuda_depthwise_band", "source_hash": "55651aef9bd39f35@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 20.346, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.6720023}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "54327baff30e9d98@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 25.152, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.6843865}
  - {"solver": "cuda_depthwise_patch", "source_hash": "d97c6553d82d9b53@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 36.41, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.6843865}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c5e819980a5c1227@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 34.604, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.6980011}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "d72bc08f2e140a99@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 2, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 53.013, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.7129254}
  - {"solver": "cuda_hopper_gemm", "source_hash": "6b80d88c4b7514e5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 16, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 85.168, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.7129254}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "01445161b26bf4df@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 22.101, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.7276835}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d6b4e17dcd54e259@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 104.336, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.739744}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3fdb5db6869e8e24@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 47.925, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.7538896}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "787638a8b266070a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 41.402, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.769866}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "12384f05dac420cb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 192.171, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.788417}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b42311a2ec35f146@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 78.285, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.8073287}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b156f565f0e56742@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 113.712, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.8228116}
  - {"solver": "cuda_mma_groups", "source_hash": "c1415b8d70461efd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 32}, "time_us": 154.56, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.8228116}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0e7d4a321f9c4854@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 2, "stages": 2, "staggered": 0, "warps": 8}, "time_us": 16.269, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.837342}
  - {"solver": "cuda_mma_groups", "source_hash": "432b6cf9f0bbe93f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 34.227, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.837342}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "5d35b6cdf7bb5c59@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 112, "rows": 4, "stages": 2, "staggered": 1, "warps": 7}, "time_us": 116.928, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.8522084}
  - {"solver": "cuda_mma_groups", "source_hash": "9bec1e9279b58a95@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 32}, "time_us": 372.224, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.8522084}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5199e78612cfdbf4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 29.312, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.86882}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "46fdccbc15a9ac4b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 48.768, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.882992}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "56429d4e77dc41b5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 8, "patch_w": 8, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 18.982, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.8976383}
  - {"solver": "cuda_depthwise_band", "source_hash": "083d0ba2778661b8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 29.645, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.8976383}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "24db68c9a13d128f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 45.712, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.9121304}
  - {"solver": "cuda_hopper_gemm", "source_hash": "e73c6651ea079fec@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 48, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 68.981, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.9121304}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "2896485612371c52@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 108.843, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.9316099}
  - {"solver": "cuda_depthwise_band", "source_hash": "171f4eef597a78eb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 1, "tiles": 16, "warps": 16, "waves": 2}, "time_us": 170.016, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.9316099}
- card: "NVIDIA H200"
  problem: "backward_data float16 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "77b41e65e6d6dccf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 79.384, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.9463327}
  - {"solver": "cuda_depthwise_patch", "source_hash": "dd2c169a6607893a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 147.648, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.9463327}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "a628aa6cc23f8b7f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 211.024, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.9615235}
  - {"solver": "cuda_hopper_gemm", "source_hash": "2b1ae79f3276cdf0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 231.024, "workspace_bytes": 181403648, "effort": "tuned", "measured_at": 1798756985.9615235}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "94d276c4a0b0d811@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 194.288, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756985.987259}
  - {"solver": "cuda_hopper_gemm", "source_hash": "4a0754765cc71a24@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 210.4, "workspace_bytes": 155713536, "effort": "tuned", "measured_at": 1798756985.987259}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bcbfc3a313579efe@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 505.408, "workspace_bytes": 125173760, "effort": "tuned", "measured_at": 1798757006.8549094}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b02ac50bffd79dad@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 502.773, "workspace_bytes": 125173760, "effort": "tuned", "measured_at": 1798756986.1069162}
  - {"solver": "cuda_mma_gemm", "source_hash": "b0fc5fbb8c1a9859@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 905.109, "workspace_bytes": 20971520, "effort": "tuned", "measured_at": 1798756986.1069162}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "176e1e804e31dbfa@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 602.752, "workspace_bytes": 257785856, "effort": "tuned", "measured_at": 1798757006.561618}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7c65c0156b3ace5d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 719.488, "workspace_bytes": 202211328, "effort": "tuned", "measured_at": 1798757006.9308517}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "df0d5c8a44190fdd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 490.08, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.1754448}
  - {"solver": "cuda_direct", "source_hash": "d2cda501c5accb26@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2590.496, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.1754448}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1a72178a7df3401e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 548.288, "workspace_bytes": 155025408, "effort": "tuned", "measured_at": 1798756986.2065415}
  - {"solver": "cuda_mma_gemm", "source_hash": "89993cc8203846f9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 858.56, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.2065415}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4c4e5c6afb2c8af4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 687.2, "workspace_bytes": 202211328, "effort": "tuned", "measured_at": 1798756986.2446814}
  - {"solver": "cuda_mma_gemm", "source_hash": "17619b3e699e0e67@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 1111.808, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.2446814}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b47254f480336902@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 195.04, "workspace_bytes": 77463552, "effort": "tuned", "measured_at": 1798756986.285723}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9bb4af8d7c25a8ef@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 169.648, "workspace_bytes": 77463552, "effort": "tuned", "measured_at": 1798756986.3033612}
  - {"solver": "cuda_mma_gemm", "source_hash": "25c61a06c807bf7d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 230.016, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.3033612}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "33348bb2973cd9a6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 295.232, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.3241963}
  - {"solver": "cuda_direct", "source_hash": "38a8becee7bd02a4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1933.44, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.3241963}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "4dd4a5a28236857d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 415.392, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.346622}
  - {"solver": "cuda_direct", "source_hash": "abee1e70ceab3d83@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2280.752, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.346622}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "50c9a5b6fda9bf02@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 161.963, "workspace_bytes": 83361792, "effort": "tuned", "measured_at": 1798756986.387083}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "749507dfd1a89d90@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 157.205, "workspace_bytes": 83361792, "effort": "tuned", "measured_at": 1798756986.4084969}
  - {"solver": "cuda_mma_gemm", "source_hash": "27ae4f05eec4913f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 195.168, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.4084969}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4674be34838e8300@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 153.792, "workspace_bytes": 40108032, "effort": "tuned", "measured_at": 1798756986.427599}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c81bcece78c9f77b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 140.576, "workspace_bytes": 40108032, "effort": "tuned", "measured_at": 1798756986.4390497}
  - {"solver": "cuda_mma_gemm", "source_hash": "1ce5cce10a547c99@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 207.36, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.4390497}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "7ec2d99dd524f632@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 260.608, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.4551697}
  - {"solver": "cuda_direct", "source_hash": "4f541cb276e15242@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1437.248, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.4551697}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d53513c87dcbc00b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 2191.616, "workspace_bytes": 368739328, "effort": "tuned", "measured_at": 1798757007.096681}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b8061e080455adc9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 2046.624, "workspace_bytes": 100303872, "effort": "tuned", "measured_at": 1798756986.5042577}
  - {"solver": "cuda_mma_gemm", "source_hash": "fe026a53a7c0e05f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 3835.744, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.5042577}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7f5b66e9fce35939@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 263.976, "workspace_bytes": 85099520, "effort": "tuned", "measured_at": 1798757006.7138777}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b29147ab13b92963@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 1311.52, "workspace_bytes": 227312640, "effort": "tuned", "measured_at": 1798757006.9834654}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5ff01743a789b79b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 247.344, "workspace_bytes": 59409408, "effort": "tuned", "measured_at": 1798756986.5905044}
  - {"solver": "cuda_mma_gemm", "source_hash": "61f710190676848b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 445.24, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.5905044}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "14ca2c03bbb71cc3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 476.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.6417038}
  - {"solver": "cuda_direct", "source_hash": "a81487c43216a40e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2439.68, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.6417038}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d02fd83a36f73f1e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 1256.928, "workspace_bytes": 209977344, "effort": "tuned", "measured_at": 1798756986.6878836}
  - {"solver": "cuda_mma_gemm", "source_hash": "261880eac09a658e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 2255.424, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.6878836}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "4db9ba8b446792c5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 230.88, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.5501819}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "54f08eb110329e6d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 219.936, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.7469656}
  - {"solver": "cuda_direct", "source_hash": "1da7d8641e81aff2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 904.928, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.7469656}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bd431f646cb0b5b9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 481.429, "workspace_bytes": 68444160, "effort": "tuned", "measured_at": 1798757006.7771587}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "e8e33b1746fa65da@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 274.36, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.764931}
  - {"solver": "cuda_direct", "source_hash": "0088849ff934a419@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1635.76, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.764931}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1767381c5300c25a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 474.411, "workspace_bytes": 68444160, "effort": "tuned", "measured_at": 1798756986.8198154}
  - {"solver": "cuda_mma_gemm", "source_hash": "4ada5b8244b8d6d5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 923.84, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.8198154}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d955e2b776d8a594@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "run": 8, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0, "width_taps": 3}, "time_us": 43.74, "workspace_bytes": 31512576, "effort": "tuned", "measured_at": 1798757007.060048}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "716baa37da7fd062@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "run": 8, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0, "width_taps": 3}, "time_us": 36.264, "workspace_bytes": 18929664, "effort": "tuned", "measured_at": 1798756986.8825283}
  - {"solver": "cuda_mma_gemm", "source_hash": "518cf2b2467b0832@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 38.6, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.8825283}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "50ecac9112419d6e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 211.616, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.9008582}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "12a29745054a58b6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 200.128, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.9144316}
  - {"solver": "cuda_direct", "source_hash": "37455e954172650b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1199.392, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.9144316}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e7b34ef7257a2e79@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 130.752, "workspace_bytes": 25559040, "effort": "tuned", "measured_at": 1798756986.936712}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9de169dae038748b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 121.717, "workspace_bytes": 25559040, "effort": "tuned", "measured_at": 1798756986.9567676}
  - {"solver": "cuda_mma_gemm", "source_hash": "6a56a2a84ec93db4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 195.52, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.9567676}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "78dc4d1622587f96@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 471.936, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.9748979}
  - {"solver": "cuda_direct", "source_hash": "9fa59f2d033fee2d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 3107.744, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756986.9748979}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c9599bcdb9e30213@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 3}, "time_us": 238.997, "workspace_bytes": 84803584, "effort": "tuned", "measured_at": 1798757006.6107295}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "28727eeb3fc78033@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 1198.656, "workspace_bytes": 114819072, "effort": "tuned", "measured_at": 1798757007.2100277}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "5c256cd95455b92e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 500.384, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.00607}
  - {"solver": "cuda_direct", "source_hash": "616f9a3f6612bddb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2235.275, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.00607}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1d23e9d3599f14b2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 3}, "time_us": 236.496, "workspace_bytes": 84803584, "effort": "tuned", "measured_at": 1798756987.0615225}
  - {"solver": "cuda_mma_gemm", "source_hash": "0276e4840cddf99e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 440.123, "workspace_bytes": 25690112, "effort": "tuned", "measured_at": 1798756987.0615225}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "57294b92173cc9e1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 1183.008, "workspace_bytes": 114819072, "effort": "tuned", "measured_at": 1798756987.1069164}
  - {"solver": "cuda_mma_gemm", "source_hash": "dfc3b0d1f654216d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 2140.656, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.1069164}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ab4a2b9ee6b21a6a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 322.368, "workspace_bytes": 154238976, "effort": "tuned", "measured_at": 1798756987.3143275}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3c994ec025dd083a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 259.488, "workspace_bytes": 154238976, "effort": "tuned", "measured_at": 1798756987.330912}
  - {"solver": "cuda_mma_gemm", "source_hash": "262f9be61bf5d6a4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 286.4, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.330912}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "6b2f431b895737f2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 648.736, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.3469117}
  - {"solver": "cuda_mma_groups", "source_hash": "bdb520a7206bd113@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 883.424, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.3469117}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "ec48fff80b7cbd1b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 2, "stages": 2, "staggered": 1, "warps": 8}, "time_us": 51.669, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.3687515}
  - {"solver": "cuda_mma_groups", "source_hash": "2abc6a1e55481c3b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 32}, "time_us": 166.539, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.3687515}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "af07c1d00305b97e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 64, "rows": 2, "stages": 2, "staggered": 0, "warps": 4}, "time_us": 682.4, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.3873112}
  - {"solver": "cuda_mma_groups", "source_hash": "fcff5b0a5a88a94d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 3291.68, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.3873112}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "40462716146d2c41@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 87.179, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.5390549}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ce86c8a0c3e5b8c2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 80.384, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.4239764}
  - {"solver": "cuda_mma_groups", "source_hash": "96de3f8337a8f0e2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 64}, "time_us": 131.928, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.4239764}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "620cafccbdf76902@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 353.28, "workspace_bytes": 154361856, "effort": "tuned", "measured_at": 1798757006.678926}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "43693887c5b12923@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 331.2, "workspace_bytes": 154361856, "effort": "tuned", "measured_at": 1798756987.440095}
  - {"solver": "cuda_mma_gemm", "source_hash": "401ca0f6b2b50784@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 463.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.440095}
- card: "NVIDIA H200"
  problem: "backward_data float32 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "4336ed71c4ac1cf3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"dense_solver": 2, "in_place": 0, "stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 466.272, "workspace_bytes": 77070336, "effort": "tuned", "measured_at": 1798756987.4638987}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "2fd7d3eb0349ed63@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"persistent": 1, "stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 238.016, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.5246089}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "0db66e536768d7d8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 237.888, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.5489242}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "2c871e04ce57d0db@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 1153.984, "workspace_bytes": 222822400, "effort": "tuned", "measured_at": 1798756987.556956}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "44009acb2d90faaa@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 1081.76, "workspace_bytes": 83886080, "effort": "tuned", "measured_at": 1798756987.5805032}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "6c5ae30ea117fddc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 1052.544, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.6055706}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "c5a5c208f8e93327@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 1397.888, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.619532}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ba39c8f764901c07@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 292.704, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.6355176}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "e726bc6980788f31@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"elements": 1, "stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 290.24, "workspace_bytes": 51380224, "effort": "tuned", "measured_at": 1798756987.6606433}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "9c6c32dfbaf712c3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 248.496, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.6953707}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ecca69c86e22ee58@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 260.224, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.7077067}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "584d0e8ae2ee1730@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 4789.92, "workspace_bytes": 104857600, "effort": "tuned", "measured_at": 1798756987.7280746}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ef25f13caf5436bc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 4707.712, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.7675023}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "89c93fda6a2c79dd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 541.168, "workspace_bytes": 56098816, "effort": "tuned", "measured_at": 1798756987.8033798}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "23c8d761aa770ef4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 2861.248, "workspace_bytes": 279969792, "effort": "tuned", "measured_at": 1798756987.8181508}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "979f936c8d858c17@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 508.288, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.843746}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "082cb0993d7eb79e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 2706.88, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.8584418}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "a35aced229a48ad3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 291.296, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.8823264}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "4fb7a5ea11969793@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 290.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.9006686}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ccd7849ed4b0c7c6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 1113.152, "workspace_bytes": 91258880, "effort": "tuned", "measured_at": 1798756987.911168}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "a076bf16882282aa@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 1063.296, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.9354446}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "a7b2fdefcef33cef@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"elements": 1, "stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 56.576, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798756987.954875}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "1c08d566e47bc030@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 43.304, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.9659824}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "32dbf08126725c73@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"persistent": 1, "stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 253.12, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.9779894}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "b052226d3cdbdf79@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 260.384, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756987.9946682}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ea249779e0a049ae@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 256.96, "workspace_bytes": 25690112, "effort": "tuned", "measured_at": 1798756988.0019996}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "df39db23a0faf6e5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 247.248, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.036201}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "df9f80a4342e3dfb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 556.309, "workspace_bytes": 95944704, "effort": "tuned", "measured_at": 1798756988.0464134}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "dfafee39473f5b66@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 2638.336, "workspace_bytes": 153092096, "effort": "tuned", "measured_at": 1798756988.0654626}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "5044dfbf2e316c29@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 528.885, "workspace_bytes": 51380224, "effort": "tuned", "measured_at": 1798756988.0900443}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "e51d07ff4a318123@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 2555.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.1069043}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "92e1452d42ca3c86@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"persistent": 1, "stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 366.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.1296651}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "8c92a01cfabe1201@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"persistent": 1, "stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 109.664, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.1481297}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "cca9181c49b93561@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 112.341, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.1566837}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "61c06d78ad8cf436@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"elements": 1, "stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 607.648, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798756988.1679456}
- card: "NVIDIA H200"
  problem: "backward_data float64 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "b06373cddc1fd9f5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 544.16, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.1805968}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=1024x128x3x3:cf x=1x1024x128x128:cf y=1x1024x128x128:cf stride=1x1 pad=1x1 dilation=1x1 groups=8"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c89ac4378fd93efd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 155.696, "workspace_bytes": 71827456, "effort": "tuned", "measured_at": 1798756988.1907628}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "975a6b0364c49875@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 59.208, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798756988.2026956}
  - {"solver": "cuda_hopper_planar", "source_hash": "69171fcd0a80107a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "stream": 0, "teams": 1, "waves": 0}, "time_us": 63.424, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.2026956}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b6d3d293234f64f4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 44.277, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798756988.2163904}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=1026x1x1x1024:cf x=8x1x1x131072:cf y=8x1026x1x509:cf stride=1x256 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "fd1e88530d9bea34@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 64, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 128, "run": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0, "width_taps": 4, "y_fold": 1}, "time_us": 43.212, "workspace_bytes": 20954880, "effort": "tuned", "measured_at": 1798756988.2336376}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=120x40x1x1:cf x=150x40x27x27:cf y=150x120x27x27:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "638b2818efe2958a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 25.664, "workspace_bytes": 19200, "effort": "tuned", "measured_at": 1798756988.2508872}
  - {"solver": "cuda_hopper_gemm", "source_hash": "7e4874d2f9c0ab5b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 48, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 60.933, "workspace_bytes": 52507392, "effort": "tuned", "measured_at": 1798756988.2508872}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "78186c2d88e48234@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 181.269, "workspace_bytes": 69468160, "effort": "tuned", "measured_at": 1798756988.2678041}
  - {"solver": "cuda_hopper_windows", "source_hash": "6d1ceb72b6870a58@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 207.968, "workspace_bytes": 58982400, "effort": "tuned", "measured_at": 1798756988.2678041}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "dfa49c5bae455432@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 176.704, "workspace_bytes": 58982400, "effort": "tuned", "measured_at": 1798756988.2878287}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x128x3x3:cf x=128x128x56x56:cf y=128x128x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "8d35e45442b1ede8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 128.496, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798756988.311792}
  - {"solver": "cuda_hopper_gemm", "source_hash": "6831b13985449c77@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 229.6, "workspace_bytes": 257490944, "effort": "tuned", "measured_at": 1798756988.311792}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "d2238ec3f8987cee@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 173.52, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798756988.3277907}
  - {"solver": "cuda_hopper_gemm", "source_hash": "dfebd2a1b7ad62ee@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 232.032, "workspace_bytes": 103350272, "effort": "tuned", "measured_at": 1798756988.3277907}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "5102126876177e8a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 217.408, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798756988.34314}
  - {"solver": "cuda_hopper_gemm", "source_hash": "8b4084723fba3269@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 279.232, "workspace_bytes": 134807552, "effort": "tuned", "measured_at": 1798756988.34314}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6f300575a2ff1290@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 102.784, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798756988.3563504}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1a88c2bf0665eee0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 158.256, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798756988.3706508}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a19f528046b68fb8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 210.112, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798756988.3867507}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x384x5x1:cf x=5x384x46x62:cf y=5x128x46x62:cf stride=1x1 pad=2x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "3c6a592e345b8ef8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 30.551, "workspace_bytes": 983040, "effort": "tuned", "measured_at": 1798756988.4030821}
  - {"solver": "cuda_hopper_gemm", "source_hash": "53ec4e0bb86ce7ed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 32.251, "workspace_bytes": 8284160, "effort": "tuned", "measured_at": 1798756988.4030821}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "e5d92123fbccc43c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 8, "width": 64}, "time_us": 159.808, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.4202464}
  - {"solver": "cuda_direct", "source_hash": "7b4f4e81ae2e0e76@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 441.44, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.4202464}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "648bcf7f17b16cdf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 4, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 148.624, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.432528}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "e73df060e22f6e14@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 78.632, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.4499054}
  - {"solver": "cuda_hopper_windows", "source_hash": "cd89d39b5e1cbe32@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 88.757, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798756988.4499054}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2966a43a01ec867c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 74.733, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798756988.462983}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x64x5x5:cf x=7x64x191x255:cf y=7x128x96x128:cf stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "0c35a7f047a693ee@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 124.752, "workspace_bytes": 819200, "effort": "tuned", "measured_at": 1798756988.4776368}
  - {"solver": "cuda_hopper_gemm", "source_hash": "213a67ef80a1863d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 184.96, "workspace_bytes": 44859392, "effort": "tuned", "measured_at": 1798756988.4776368}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=128x736x1x1:cf x=50x736x15x15:cf y=50x128x15x15:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "62b4827601d61c4a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 24.256, "workspace_bytes": 376832, "effort": "tuned", "measured_at": 1798756988.4950407}
  - {"solver": "cuda_hopper_gemm", "source_hash": "b57d3b34b4ffaa79@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.901, "workspace_bytes": 6136832, "effort": "tuned", "measured_at": 1798756988.4950407}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=144x144x3x3:cf x=20x144x599x39:cf y=20x144x299x19:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "6e1348970668ad79@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 281.152, "workspace_bytes": 746496, "effort": "tuned", "measured_at": 1798756988.5104835}
  - {"solver": "cuda_hopper_gemm", "source_hash": "5fb2a5b4498faa8c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 497.312, "workspace_bytes": 335310336, "effort": "tuned", "measured_at": 1798756988.5104835}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=160x160x3x3:cf x=200x160x32x32:cf y=200x160x32x32:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "3aaadccffc66d35a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 275.2, "workspace_bytes": 921600, "effort": "tuned", "measured_at": 1798756988.5311682}
  - {"solver": "cuda_hopper_gemm", "source_hash": "cd00731ab98573fc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 328.896, "workspace_bytes": 131993600, "effort": "tuned", "measured_at": 1798756988.5311682}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=192x160x1x7:cf x=96x160x17x17:cf y=96x192x17x17:cf stride=1x1 pad=0x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "52cad5b12051e6bb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 49.939, "workspace_bytes": 860160, "effort": "tuned", "measured_at": 1798756988.5473695}
  - {"solver": "cuda_hopper_gemm", "source_hash": "535e2a1b053df6b8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 64.0, "workspace_bytes": 22167552, "effort": "tuned", "measured_at": 1798756988.5473695}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=192x80x3x3:cf x=24x80x73x73:cf y=24x192x71x71:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "03da36dbb5b33d5d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 177.872, "workspace_bytes": 552960, "effort": "tuned", "measured_at": 1798756988.5658166}
  - {"solver": "cuda_hopper_gemm", "source_hash": "e677447eb562d3d9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 96, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 16, "stream": 1, "teams": 2, "waves": 0}, "time_us": 232.352, "workspace_bytes": 147405312, "effort": "tuned", "measured_at": 1798756988.5658166}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=192x832x1x1:cf x=12x832x7x7:cf y=12x192x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "21b6a858cfb15747@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 7.309, "workspace_bytes": 1090560, "effort": "tuned", "measured_at": 1798756988.58456}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=192x96x2x2:cf x=128x96x56x56:cf y=128x192x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "8418851d63bfc8f9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 82.168, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798756988.6024961}
  - {"solver": "cuda_patch_scatter", "source_hash": "df0d3a7c3b438729@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 116.683, "workspace_bytes": 77365248, "effort": "tuned", "measured_at": 1798756988.6024961}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ca47cbf2d45164e7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 71.405, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798756988.618482}
  - {"solver": "cuda_patch_scatter", "source_hash": "b0d2919500a34d3e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 0}, "time_us": 86.784, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798756988.618482}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=1x258x3x3:cf x=2x258x512x512:cf y=2x1x512x512:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "54c9a59014579fba@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 96, "columns": 128, "rows": 2, "staged": 0, "stages": 2, "warps": 8}, "time_us": 174.032, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.3143568}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a40956c153f18413@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 134.304, "workspace_bytes": 85458944, "effort": "tuned", "measured_at": 1798756988.6449673}
  - {"solver": "cuda_hopper_windows", "source_hash": "b115534e1940f75d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 208.16, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756988.6449673}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c8c79df32db954a3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 110.688, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756988.664787}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a9a5d5e03af0eb12@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 68.448, "workspace_bytes": 55574528, "effort": "tuned", "measured_at": 1798756988.6824799}
  - {"solver": "cuda_hopper_windows", "source_hash": "a9221adb2e18b452@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 70.112, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756988.6824799}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e70c5a9270b80447@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 40.757, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756988.6983893}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=2048x512x1x1:cf x=12x512x7x7:cf y=12x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "76ed37f38c565782@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 17.438, "workspace_bytes": 16236544, "effort": "tuned", "measured_at": 1798756988.7130291}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "683d2712f8d8f566@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 32}, "time_us": 116.448, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.728054}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0515ad5a8df4a31c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 32, "pingpong": 1, "rows": 256, "run": 8, "scatter": 0, "slab": 64, "stream": 0, "teams": 2, "waves": 0, "width_taps": 3}, "time_us": 90.624, "workspace_bytes": 186624, "effort": "tuned", "measured_at": 1798756988.7441216}
  - {"solver": "cuda_mma_groups", "source_hash": "160bb2fa7361cf42@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 32}, "time_us": 101.216, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.7441216}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "a5f95effd1b07919@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 64}, "time_us": 60.187, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.7596228}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "0cab031037be9713@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 62.933, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.7695007}
  - {"solver": "cuda_direct", "source_hash": "d8d782252ec81c4f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 734.016, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.7695007}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=24x64x1x1:cf x=1x512x512x512:cf y=1x24x512x512:cf stride=1x1 pad=0x0 dilation=1x1 groups=8"
  records:
  - {"solver": "cuda_thin", "source_hash": "75b30786f9e36678@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 512, "rows": 1, "staged": 1, "stages": 2, "warps": 8}, "time_us": 166.624, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.873008}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ba362857d7f4359f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 70.048, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798756988.7940233}
  - {"solver": "cuda_hopper_planar", "source_hash": "6249966508f5a5f9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "stream": 1, "teams": 2, "waves": 0}, "time_us": 79.888, "workspace_bytes": 8684544, "effort": "tuned", "measured_at": 1798756988.7940233}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1e89ff3dfd5364f2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 51.408, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798756988.809486}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x1024x1x1:cf x=6x1024x14x14:cf y=6x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "3e166a3b9b684999@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.773, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.8230956}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x128x1x2:cf x=3x128x1x15999:cf y=3x256x1x15935:cf stride=1x1 pad=0x0 dilation=1x64 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "9d544d4f0d32c9dd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 38.379, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798756988.8394878}
  - {"solver": "cuda_hopper_gemm", "source_hash": "70c8feb72c88b017@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 61.691, "workspace_bytes": 49214464, "effort": "tuned", "measured_at": 1798756988.8394878}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x128x4x4:cf x=16x128x64x64:cf y=16x256x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "035f82bc03d2af34@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 53.88, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798756988.8565376}
  - {"solver": "cuda_hopper_gemm", "source_hash": "7f3898131569b066@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 64.264, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798756988.8565376}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7666428320767eb3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 50.032, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798756988.8774161}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x1x31x31:cf x=32x256x28x28:cf y=32x256x28x28:cf stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "be01fd6be22ffb55@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 1, "patch_w": 28, "taps_h": 2, "taps_w": 31, "waves": 4}, "time_us": 186.632, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.892866}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "10da8385249eb95b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 1, "patch_w": 28, "taps_h": 2, "taps_w": 31, "waves": 1}, "time_us": 177.072, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756988.9066248}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e59268386ec200a2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 700.64, "workspace_bytes": 65438720, "effort": "tuned", "measured_at": 1798756988.921028}
  - {"solver": "cuda_hopper_windows", "source_hash": "921861233fa80606@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 823.584, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798756988.921028}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4653c878fab970f7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 633.824, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798756988.9437113}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "6d59d6ada46ea379@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 88.664, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798756988.9692805}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c42ba1557f357f5e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 110.656, "workspace_bytes": 45384704, "effort": "tuned", "measured_at": 1798756988.9692805}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x256x3x3:cf x=128x256x28x28:cf y=128x256x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cd309d3e5af1ff48@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 124.336, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798756988.9878757}
  - {"solver": "cuda_hopper_gemm", "source_hash": "189d8382e1ac8dcd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 165.648, "workspace_bytes": 130809856, "effort": "tuned", "measured_at": 1798756988.9878757}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "f93b841c304f7ce9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 395.168, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798756989.0050972}
  - {"solver": "cuda_hopper_gemm", "source_hash": "4227abd486c1c3a5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 32, "stream": 0, "teams": 1, "waves": 0}, "time_us": 461.472, "workspace_bytes": 139984896, "effort": "tuned", "measured_at": 1798756989.0050972}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x256x3x3:cf x=3x256x65x65:cf y=3x256x65x65:cf stride=1x1 pad=2x2 dilation=2x2 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "d3faf5649fc56c80@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 62.062, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798756989.0253985}
  - {"solver": "cuda_hopper_gemm", "source_hash": "80143a4055c67973@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 63.465, "workspace_bytes": 15338496, "effort": "tuned", "measured_at": 1798756989.0253985}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x256x3x3:cf x=4x256x14x14:cf y=4x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a05e189324f874cb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 12.047, "workspace_bytes": 6373376, "effort": "tuned", "measured_at": 1798756989.0454667}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5fdb8547e9904f46@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 81.448, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798756989.0721812}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b76d4d5d29cfe89c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 92.664, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798756989.0941348}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f3c90673f773c7f7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 390.048, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798756989.109894}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "40d4bafd008146e7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 128.907, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.1281219}
  - {"solver": "cuda_hopper_windows", "source_hash": "58fa3cff7b685588@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 130.16, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798756989.1281219}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "71837f6a2e07c91f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 125.584, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798756989.142702}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=320x128x3x3:cf x=6x128x65x97:cf y=6x320x33x49:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c8388e946e86b969@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 51.675, "workspace_bytes": 13893120, "effort": "tuned", "measured_at": 1798756989.1564627}
  - {"solver": "cuda_hopper_windows", "source_hash": "10cc009e0327f370@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 53.077, "workspace_bytes": 1474560, "effort": "tuned", "measured_at": 1798756989.1564627}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "eabf6ada5cef77e2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 49.744, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798756989.175925}
  - {"solver": "cuda_hopper_gemm", "source_hash": "2c6689e2ef93e6d9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 64.992, "workspace_bytes": 14172160, "effort": "tuned", "measured_at": 1798756989.175925}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "2f1093f22b2fc389@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 151.051, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798756989.1963458}
  - {"solver": "cuda_hopper_gemm", "source_hash": "564dfbda4e40a438@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 173.077, "workspace_bytes": 45629440, "effort": "tuned", "measured_at": 1798756989.1963458}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "75b0511033359d82@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 47.008, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798756989.2142797}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7d3d1d3732e76e5e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 151.659, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798756989.244799}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=32x128x3x3:cf x=50x128x29x29:cf y=50x32x29x29:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "44ad3b289e5008a8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 22.432, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798756989.2660105}
  - {"solver": "cuda_hopper_gemm", "source_hash": "18940f1361c36c95@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 1, "slab": 32, "stream": 0, "teams": 1, "waves": 0}, "time_us": 25.742, "workspace_bytes": 5529856, "effort": "tuned", "measured_at": 1798756989.2660105}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=32x160x3x3:cf x=12x160x47x47:cf y=12x32x47x47:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "57716be77698c3ed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "row_steps": 2, "spare_l1": 1, "warpgroups": 2}, "time_us": 18.378, "workspace_bytes": 184320, "effort": "tuned", "measured_at": 1798756989.2846816}
  - {"solver": "cuda_hopper_gemm", "source_hash": "93224f8dd6bc2db6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.331, "workspace_bytes": 3577344, "effort": "tuned", "measured_at": 1798756989.2846816}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "bcb0f7848762384e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 100.555, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.302488}
  - {"solver": "cuda_direct", "source_hash": "a72b97eb2de24c04@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 710.944, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.302488}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "63861426493b8f09@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 100.853, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.316947}
  - {"solver": "cuda_direct", "source_hash": "3a6b9a405cd4405b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 753.344, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.316947}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=32x1x3x3x3:cf x=2x1x96x96x96:cf y=2x32x96x96x96:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "551fa35a4ca3cc91@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 96, "rows": 4, "stages": 2, "staggered": 1, "warps": 6}, "time_us": 134.816, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.3314307}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=32x32x1x11:cf x=32x32x1x16384:cf y=32x32x1x16384:cf stride=1x1 pad=0x25 dilation=1x5 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "d2cb12144157d269@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 72.272, "workspace_bytes": 45056, "effort": "tuned", "measured_at": 1798756989.3415024}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "f47b99a07e08a8fb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 16.628, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798756989.3557725}
  - {"solver": "cuda_hopper_gemm", "source_hash": "728a25a8983ef7f9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 20.864, "workspace_bytes": 12619776, "effort": "tuned", "measured_at": 1798756989.3557725}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7e7c39fd19348cf5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 128, "run": 8, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0, "width_taps": 3}, "time_us": 13.42, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798756989.3718953}
  - {"solver": "cuda_mma_groups", "source_hash": "621381dcb83b7c7e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 21.472, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.3718953}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=32x32x3x3x3:cf x=2x32x96x96x96:cf y=2x32x96x96x96:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "45c71dbd3b51629d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 517.408, "workspace_bytes": 226603008, "effort": "tuned", "measured_at": 1798756989.3863983}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=384x1x3x3:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "fe685b06d621afae@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 25.536, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.3983874}
  - {"solver": "cuda_direct", "source_hash": "057814635f53f55b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 133.269, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.3983874}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "167c4492e051b995@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 22.928, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.4120927}
  - {"solver": "cuda_direct", "source_hash": "7a8feb10e3a5a066@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 138.24, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.4120927}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=384x1x7x7:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "f3a201d27d53c7a5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 44.432, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.4241037}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "1495e9bf6de86cc5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 14, "taps_h": 7, "taps_w": 7, "waves": 4}, "time_us": 36.384, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.4345427}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=384x288x3x3:cf x=72x288x35x35:cf y=72x384x17x17:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a2cbe04300c16dac@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 219.936, "workspace_bytes": 3981312, "effort": "tuned", "measured_at": 1798756989.4442098}
  - {"solver": "cuda_hopper_gemm", "source_hash": "1c6feed428ae8f51@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 96, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 223.744, "workspace_bytes": 35942400, "effort": "tuned", "measured_at": 1798756989.4442098}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=3x128x3x3x3:cf x=1x128x9x256x256:cf y=1x3x9x256x256:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "aa7ba369bc46497c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 64, "rows": 4, "staged": 0, "stages": 2, "warps": 4}, "time_us": 124.096, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.877501}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=48x48x1x2:cf x=16x48x1x64000:cf y=16x48x1x63872:cf stride=1x1 pad=0x0 dilation=1x128 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "43d6ca13fed77848@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 107.445, "workspace_bytes": 18432, "effort": "tuned", "measured_at": 1798756989.4754376}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "c5646336b051a9f3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 70.248, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798756989.4859827}
  - {"solver": "cuda_hopper_planar", "source_hash": "0990b3eb9bb81193@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 1, "teams": 2, "waves": 0}, "time_us": 71.24, "workspace_bytes": 8684544, "effort": "tuned", "measured_at": 1798756989.4859827}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "8794269cb7f26643@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 67.462, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798756989.5004025}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "e29baef6aac3f590@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 110.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.5164194}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3a3709360e0688a6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 16, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 92.875, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798756989.531733}
  - {"solver": "cuda_mma_groups", "source_hash": "6f38d5a769b29113@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 103.669, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.531733}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a2e7fd5152723852@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 55.957, "workspace_bytes": 17039360, "effort": "tuned", "measured_at": 1798756989.5487032}
  - {"solver": "cuda_hopper_windows", "source_hash": "4fabb61d37b7e729@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 71.904, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756989.5487032}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "df0761cae1bdc8ac@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 42.661, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756989.56428}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x256x1x1:cf x=128x256x56x56:cf y=128x512x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "13eef60a9be8c3a6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 206.528, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798756989.5856721}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ebfe6d6aba2655ac@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 181.584, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798756989.6039352}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x512x1x3:cf x=6x512x1x9599:cf y=6x512x1x4799:cf stride=1x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "16e9a8812b65d8f1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 196.144, "workspace_bytes": 62115840, "effort": "tuned", "measured_at": 1798756989.617424}
  - {"solver": "cuda_hopper_windows", "source_hash": "cae864e04d146738@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 198.096, "workspace_bytes": 3145728, "effort": "tuned", "measured_at": 1798756989.617424}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x512x1x5:cf x=48x512x1x811:cf y=48x512x1x811:cf stride=1x1 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "fdde98dfb35c2429@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 332.912, "workspace_bytes": 84967424, "effort": "tuned", "measured_at": 1798756989.6346252}
  - {"solver": "cuda_hopper_windows", "source_hash": "358b05fc0ef60db0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 333.344, "workspace_bytes": 5242880, "effort": "tuned", "measured_at": 1798756989.6346252}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "847fdfea22f027ee@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 129.28, "workspace_bytes": 73662464, "effort": "tuned", "measured_at": 1798756989.6590805}
  - {"solver": "cuda_hopper_windows", "source_hash": "7d29c7555c585d8f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 173.504, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756989.6590805}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1ade4e555338f966@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 98.667, "workspace_bytes": 52462592, "effort": "tuned", "measured_at": 1798756989.6777673}
  - {"solver": "cuda_hopper_windows", "source_hash": "2a70403200575f81@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 116.101, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756989.6777673}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "f4bf80b2be7bca1d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 380.208, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756989.6988132}
  - {"solver": "cuda_hopper_gemm", "source_hash": "7e3d4550b8a8d2e1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 413.04, "workspace_bytes": 76546048, "effort": "tuned", "measured_at": 1798756989.6988132}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "29abd96ec743dae1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 97.259, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756989.7195976}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f6a09ad15a1672c1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 87.051, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756989.7377758}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7322f78467cd177d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 370.752, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756989.7594569}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "b77613c27194b747@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 139.52, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798756989.7836485}
  - {"solver": "cuda_hopper_planar", "source_hash": "84075347b490ebb1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 0}, "time_us": 147.584, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.7836485}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4fbd06d8e4e8ec8d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 147.456, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798756989.797607}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x32x3x3:cf x=32x32x320x320:cf y=32x64x160x160:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a397030a338fb5f0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 210.016, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798756989.8139143}
  - {"solver": "cuda_mma_groups", "source_hash": "f8740c57fa7253a4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 520.704, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.8139143}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d5fb676520664a64@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 222.656, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798756989.8295074}
  - {"solver": "cuda_mma_groups", "source_hash": "0f51957cd9f561ff@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 389.312, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.8295074}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "70224a6f9b056522@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 128, "rows": 2, "stages": 3, "staggered": 1, "warps": 8}, "time_us": 26.965, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.8467395}
  - {"solver": "cuda_mma_groups", "source_hash": "b30ba51335bf1d24@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 111.765, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.8467395}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "b84c4d86ad528512@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 2, "stages": 2, "staggered": 0, "warps": 8}, "time_us": 25.52, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.871738}
  - {"solver": "cuda_mma_groups", "source_hash": "ea09a388997f97ea@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 32}, "time_us": 72.757, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.871738}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "597f25affcff0c66@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 16, "columns": 112, "rows": 4, "stages": 2, "staggered": 1, "warps": 7}, "time_us": 224.128, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.8948474}
  - {"solver": "cuda_mma_groups", "source_hash": "b33e34123c2b970b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 1525.952, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.8948474}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "41b571f8ee06608e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 16, "columns": 112, "rows": 4, "stages": 3, "staggered": 1, "warps": 7}, "time_us": 215.072, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.9189253}
  - {"solver": "cuda_mma_groups", "source_hash": "f6b34e3d5ec27a45@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 1267.68, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.9189253}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x48x5x5:cf x=48x48x35x35:cf y=48x64x35x35:cf stride=1x1 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "da26e97b01f20e9c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 50.908, "workspace_bytes": 307200, "effort": "tuned", "measured_at": 1798756989.946326}
  - {"solver": "cuda_hopper_gemm", "source_hash": "4e6bdfc66cc2ad11@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 1, "slab": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 64.268, "workspace_bytes": 15360000, "effort": "tuned", "measured_at": 1798756989.946326}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "fa344214bc3bd81f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 55.269, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.96878}
  - {"solver": "cuda_hopper_windows", "source_hash": "95590c68b461bf74@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 4, "spare_l1": 0, "warpgroups": 2}, "time_us": 56.331, "workspace_bytes": 16384, "effort": "tuned", "measured_at": 1798756989.96878}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "22f26ecd3ff632d6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 61.146, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756989.982122}
  - {"solver": "cuda_hopper_gemm", "source_hash": "927f42c4d8a58c71@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 61.216, "workspace_bytes": 16384, "effort": "tuned", "measured_at": 1798756989.982122}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bb57e8f2fc16cc01@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 1, "row_steps": 4, "spare_l1": 0, "warpgroups": 2}, "time_us": 112.843, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798756989.9962623}
  - {"solver": "cuda_hopper_gemm", "source_hash": "6eda0df428af137a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 156.736, "workspace_bytes": 102907904, "effort": "tuned", "measured_at": 1798756989.9962623}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "02cda7a674abdf45@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 95.816, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798756990.0143418}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x64x3x3x3:cf x=1x64x21x45x45:cf y=1x64x21x45x45:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "56f83f6c3a0e72e4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.649, "workspace_bytes": 11328768, "effort": "tuned", "measured_at": 1798756990.033136}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=64x64x8x8:cf x=40x64x56x56:cf y=40x64x7x7:cf stride=8x8 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "25ac1087e30c97bb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 15.269, "workspace_bytes": 1550336, "effort": "tuned", "measured_at": 1798756990.0606732}
  - {"solver": "cuda_hopper_windows", "source_hash": "d791f4e84b09cf6a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 16, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 18.773, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798756990.0606732}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "ad0b9c15cfb3fb38@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 16}, "time_us": 32.672, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.0776882}
  - {"solver": "cuda_direct", "source_hash": "63a54154a17a6f52@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 461.376, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.0776882}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "64359421545b6495@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 14, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 26.619, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.0996175}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=720x256x3x3:cf x=1x256x100x167:cf y=1x720x100x167:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "71209c64fa84f416@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 156.939, "workspace_bytes": 6635520, "effort": "tuned", "measured_at": 1798756990.110463}
  - {"solver": "cuda_hopper_gemm", "source_hash": "2d16f6935e5f1288@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 1, "slab": 16, "stream": 1, "teams": 1, "waves": 0}, "time_us": 184.8, "workspace_bytes": 67741440, "effort": "tuned", "measured_at": 1798756990.110463}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=728x1x3x3:cf x=36x728x19x19:cf y=36x728x19x19:cf stride=1x1 pad=1x1 dilation=1x1 groups=728"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "99de54e66e1215ba@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 28.677, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.130551}
  - {"solver": "cuda_direct", "source_hash": "75b71b0f69bf3e2f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 132.907, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.130551}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "fc00e11eaa76bf42@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 125.264, "workspace_bytes": 79429632, "effort": "tuned", "measured_at": 1798756990.1460044}
  - {"solver": "cuda_thin_patches", "source_hash": "8602c7ba17e6c554@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 169.104, "workspace_bytes": 156499968, "effort": "tuned", "measured_at": 1798756990.1460044}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "6f70a57c179cc7d2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 89.992, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798756990.166464}
  - {"solver": "cuda_thin_patches", "source_hash": "0914c536e5aaf610@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 128.576, "workspace_bytes": 79429632, "effort": "tuned", "measured_at": 1798756990.166464}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=768x3x2x16x16:cf x=8x3x16x224x224:cf y=8x768x8x14x14:cf stride=2x16x16 pad=0x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "0e2f984b2e90108a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 153.776, "workspace_bytes": 120324096, "effort": "tuned", "measured_at": 1798756990.1868215}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=768x48x1x128:cf x=6x768x1x499:cf y=6x768x1x500:cf stride=1x1 pad=0x64 dilation=1x1 groups=16"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f5ddaa0dc9ed8262@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 48, "pingpong": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 252.139, "workspace_bytes": 34612224, "effort": "tuned", "measured_at": 1798756990.2023747}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=768x768x1x3:cf x=9x768x1x3000:cf y=9x768x1x1500:cf stride=1x2 pad=0x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "205cb71bce2abf22@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 159.984, "workspace_bytes": 7077888, "effort": "tuned", "measured_at": 1798756990.2352557}
  - {"solver": "cuda_hopper_gemm", "source_hash": "d2ffe54ca1b777f3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 177.856, "workspace_bytes": 48549888, "effort": "tuned", "measured_at": 1798756990.2352557}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "9e30130a4a58fc33@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 197.056, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.253625}
  - {"solver": "cuda_direct", "source_hash": "19fcbff94482a34d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 1628.672, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.253625}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "8f54580a4d920289@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 199.984, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.2741802}
  - {"solver": "cuda_direct", "source_hash": "f6f84741c5f3e5c2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 1269.728, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.2741802}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=96x1x7x7:cf x=128x96x56x56:cf y=128x96x56x56:cf stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "07e175dfcfffaf6d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 132.384, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.2921507}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "6333186c0d381ecc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 140.272, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.3028934}
- card: "NVIDIA H200"
  problem: "backward_data tf32 w=96x3x11x11:cf x=100x3x227x227:cf y=100x96x55x55:cf stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "a736871fe1b9fe19@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 32, "rows": 2, "stages": 2, "staggered": 1, "warps": 10}, "time_us": 332.832, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.311584}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=10x240x1x1:cf x=128x240x1x1:cf y=128x10x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x240x1x1:cf dw=10x240x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "610fe13661926be9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 2, "warps": 4}, "time_us": 2.136, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.3497334}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=1152x1x3x3:cf x=128x1152x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1152 transposed=0 input=128x1152x7x7:cf dw=1152x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "34dbba3e7f6f83c1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 1, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 35.507, "workspace_bytes": 82944, "effort": "tuned", "measured_at": 1798756990.371278}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=1152x1x3x3:cf x=128x1152x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1152 transposed=0 input=128x1152x7x7:cl dw=1152x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "0aaf48c210664113@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 22.253, "workspace_bytes": 456192, "effort": "tuned", "measured_at": 1798756990.385034}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=1152x1x5x5:cf x=128x1152x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=2x2 dilation=1x1 groups=1152 transposed=0 input=128x1152x7x7:cf dw=1152x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "2d1e499544f0281e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 55.341, "workspace_bytes": 115200, "effort": "tuned", "measured_at": 1798756990.3974037}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=1152x1x5x5:cf x=128x1152x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=2x2 dilation=1x1 groups=1152 transposed=0 input=128x1152x7x7:cl dw=1152x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "12d1bea75c39643c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 1, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 33.83, "workspace_bytes": 1612800, "effort": "tuned", "measured_at": 1798756990.4102774}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=1152x48x1x1:cf x=128x48x1x1:cf y=128x1152x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x48x1x1:cf dw=1152x48x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "3f514341d01fea2e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 16}, "time_us": 3.975, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.4231327}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=144x1x3x3:cf x=128x144x56x56:cf y=128x144x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=144 transposed=0 input=128x144x56x56:cf dw=144x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "5f202976aedc3d5d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 106.848, "workspace_bytes": 228096, "effort": "tuned", "measured_at": 1798756990.4449904}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=144x1x3x3:cf x=128x144x56x56:cl y=128x144x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=144 transposed=0 input=128x144x56x56:cl dw=144x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "09ea4feec291e79c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 121.387, "workspace_bytes": 912384, "effort": "tuned", "measured_at": 1798756990.4561715}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=144x1x5x5:cf x=128x144x56x56:cf y=128x144x28x28:cf stride=2x2 pad=2x2 dilation=1x1 groups=144 transposed=0 input=128x144x56x56:cf dw=144x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "b43bf2ad89e9fef0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 89.408, "workspace_bytes": 100800, "effort": "tuned", "measured_at": 1798756990.4667833}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=144x1x5x5:cf x=128x144x56x56:cl y=128x144x28x28:cl stride=2x2 pad=2x2 dilation=1x1 groups=144 transposed=0 input=128x144x56x56:cl dw=144x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "495c5bf55d59a83b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 8, "taps_h": 5, "taps_w": 5, "waves": 2}, "time_us": 118.048, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798756990.4773557}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=144x6x1x1:cf x=128x6x1x1:cf y=128x144x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x6x1x1:cf dw=144x6x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "a01d233abf7d0c5a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 4}, "time_us": 2.157, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.4883883}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=20x480x1x1:cf x=128x480x1x1:cf y=128x20x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x480x1x1:cf dw=20x480x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "9933d18a98002aca@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 8}, "time_us": 2.705, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.5079253}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=240x10x1x1:cf x=128x10x1x1:cf y=128x240x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x10x1x1:cf dw=240x10x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "29e7ce549b8bd3f1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 4}, "time_us": 2.227, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.5267231}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=240x1x3x3:cf x=128x240x28x28:cf y=128x240x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=240 transposed=0 input=128x240x28x28:cf dw=240x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "349049b27af75cd6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 36.944, "workspace_bytes": 302400, "effort": "tuned", "measured_at": 1798756990.5442722}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=240x1x3x3:cf x=128x240x28x28:cl y=128x240x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=240 transposed=0 input=128x240x28x28:cl dw=240x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "e7909b5849fa58fa@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 32.872, "workspace_bytes": 855360, "effort": "tuned", "measured_at": 1798756990.5552433}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240 transposed=0 input=128x240x28x28:cf dw=240x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "e31680b0e944f700@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 90.712, "workspace_bytes": 144000, "effort": "tuned", "measured_at": 1798756990.5667186}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240 transposed=0 input=128x240x28x28:cl dw=240x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "0c99dcea61a0426b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 92.832, "workspace_bytes": 1584000, "effort": "tuned", "measured_at": 1798756990.5787134}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=28x672x1x1:cf x=128x672x1x1:cf y=128x28x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x672x1x1:cf dw=28x672x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "4bc6303aea8d4eb7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 8}, "time_us": 2.762, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.5893433}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32 transposed=0 input=128x32x112x112:cf dw=32x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "8e91c3ea6eee42ac@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 93.872, "workspace_bytes": 228096, "effort": "tuned", "measured_at": 1798756990.6080976}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32 transposed=0 input=128x32x112x112:cl dw=32x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "0615563a8d5280a4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 4, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 90.443, "workspace_bytes": 304128, "effort": "tuned", "measured_at": 1798756990.6181889}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=32x8x1x1:cf x=128x8x1x1:cf y=128x32x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x8x1x1:cf dw=32x8x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "ddfb01cab6c2ad94@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 2, "warps": 4}, "time_us": 1.975, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.6278427}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=480x1x3x3:cf x=128x480x14x14:cf y=128x480x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=480 transposed=0 input=128x480x14x14:cf dw=480x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "a41d13aaf57ead85@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 34.72, "workspace_bytes": 86400, "effort": "tuned", "measured_at": 1798756990.6481562}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=480x1x3x3:cf x=128x480x14x14:cl y=128x480x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=480 transposed=0 input=128x480x14x14:cl dw=480x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "cdc6ead505c6ff83@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 14, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 30.123, "workspace_bytes": 449280, "effort": "tuned", "measured_at": 1798756990.65951}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=480x1x5x5:cf x=128x480x14x14:cf y=128x480x14x14:cf stride=1x1 pad=2x2 dilation=1x1 groups=480 transposed=0 input=128x480x14x14:cf dw=480x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "61682bfc13e1973c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 53.435, "workspace_bytes": 144000, "effort": "tuned", "measured_at": 1798756990.670808}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=480x1x5x5:cf x=128x480x14x14:cl y=128x480x14x14:cl stride=1x1 pad=2x2 dilation=1x1 groups=480 transposed=0 input=128x480x14x14:cl dw=480x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "24e45113db6d4dce@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 51.893, "workspace_bytes": 1584000, "effort": "tuned", "measured_at": 1798756990.6820364}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=480x20x1x1:cf x=128x20x1x1:cf y=128x480x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x20x1x1:cf dw=480x20x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "f671f02c81cc258e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 8}, "time_us": 2.664, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.694099}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=48x1152x1x1:cf x=128x1152x1x1:cf y=128x48x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x1152x1x1:cf dw=48x1152x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "97b1468a36b8f893@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 8}, "time_us": 3.711, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.7127278}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=4x96x1x1:cf x=128x96x1x1:cf y=128x4x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x96x1x1:cf dw=4x96x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "5ba583a2db11497d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 2, "warps": 4}, "time_us": 2.027, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.7307436}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x14x14:cf stride=1x1 pad=2x2 dilation=1x1 groups=672 transposed=0 input=128x672x14x14:cf dw=672x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "7a5dc1a5854a2922@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 75.16, "workspace_bytes": 134400, "effort": "tuned", "measured_at": 1798756990.750783}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672 transposed=0 input=128x672x14x14:cf dw=672x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "f491915e8e4c38ef@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 42.837, "workspace_bytes": 134400, "effort": "tuned", "measured_at": 1798756990.7614255}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x14x14:cl stride=1x1 pad=2x2 dilation=1x1 groups=672 transposed=0 input=128x672x14x14:cl dw=672x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "2dfc46009dc71dac@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 68.352, "workspace_bytes": 1612800, "effort": "tuned", "measured_at": 1798756990.7744102}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672 transposed=0 input=128x672x14x14:cl dw=672x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "675ffc0a3023354a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 8, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 32.288, "workspace_bytes": 1612800, "effort": "tuned", "measured_at": 1798756990.7876208}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=672x28x1x1:cf x=128x28x1x1:cf y=128x672x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x28x1x1:cf dw=672x28x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "5370612f4fcd9f53@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 8}, "time_us": 3.044, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.8012118}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=6x144x1x1:cf x=128x144x1x1:cf y=128x6x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x144x1x1:cf dw=6x144x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "c93cfd6011ec908d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 2, "warps": 4}, "time_us": 2.033, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.9286287}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=8x32x1x1:cf x=128x32x1x1:cf y=128x8x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x32x1x1:cf dw=8x32x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "19efd22c5299ee3f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 2, "warps": 4}, "time_us": 1.99, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.9475434}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96 transposed=0 input=128x96x112x112:cf dw=96x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "7fec70c3926cb98d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 188.992, "workspace_bytes": 13824, "effort": "tuned", "measured_at": 1798756990.9666014}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96 transposed=0 input=128x96x112x112:cl dw=96x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "f5878374271fd7bf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 197.328, "workspace_bytes": 912384, "effort": "tuned", "measured_at": 1798756990.9800966}
- card: "NVIDIA H200"
  problem: "backward_fused bfloat16 w=96x4x1x1:cf x=128x4x1x1:cf y=128x96x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x4x1x1:cf dw=96x4x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "88d8b719eb41dacf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 2, "warps": 4}, "time_us": 2.001, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756990.9912727}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2cc37fc9097c474d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 5.898, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798756991.0116622}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a0ddf1fbfda99e18@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 5.91, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798756991.0400357}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x1024x1x1:cf x=128x1024x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "669b2099e9399629@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 123.936, "workspace_bytes": 119537664, "effort": "tuned", "measured_at": 1798756991.067745}
  - {"solver": "cuda_hopper_windows", "source_hash": "75c6681f98092c35@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 130.992, "workspace_bytes": 68157440, "effort": "tuned", "measured_at": 1798756991.067745}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x1024x1x1:cf x=128x1024x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6c48cb738808da69@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 72.344, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756991.0860732}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x128x3x3:cl x=1x1024x128x128:cl y=1x1024x128x128:cl stride=1x1 pad=1x1 dilation=1x1 groups=8"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "64f36854d2c03c64@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 384, "pingpong": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 60.128, "workspace_bytes": 23592960, "effort": "tuned", "measured_at": 1798756991.102558}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x2048x1x1:cf x=128x2048x7x7:cf y=128x1024x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6a0e7f034cad0eac@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 54.65, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798756991.1170225}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x2048x1x1:cf x=128x2048x7x7:cl y=128x1024x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "858e432632451ae2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 36.614, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756991.1360035}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "846813fe7799f7c7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 45.019, "workspace_bytes": 29622272, "effort": "tuned", "measured_at": 1798756991.149722}
  - {"solver": "cuda_hopper_gemm", "source_hash": "74f923147c884aa8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 59.76, "workspace_bytes": 72613888, "effort": "tuned", "measured_at": 1798756991.149722}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a1c2b25b226e4eff@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 24.139, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756991.1749141}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c6637103dd4e450b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 57.984, "workspace_bytes": 25165824, "effort": "tuned", "measured_at": 1798756991.1896687}
  - {"solver": "cuda_hopper_windows", "source_hash": "3a7cc3b5f17767b7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 92.588, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756991.1896687}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b7ba3ccb0e4ebe76@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 44.16, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756991.2123318}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x32x3x3:cf x=128x1024x14x14:cf y=128x1024x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "9df399066c95b894@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 1, "strip": 2, "warps": 6, "width": 16}, "time_us": 55.493, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756991.2285511}
  - {"solver": "cuda_hopper_gemm", "source_hash": "ea3bd6976665bf98@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 58.677, "workspace_bytes": 66584576, "effort": "tuned", "measured_at": 1798756991.2285511}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x32x3x3:cf x=128x1024x7x7:cf y=128x1024x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bd75c7559a87fe8c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 33.596, "workspace_bytes": 35127296, "effort": "tuned", "measured_at": 1798756991.2465243}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "13c3033774c4cb42@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 35.588, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756991.2465243}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x32x3x3:cl x=128x1024x14x14:cl y=128x1024x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "085c354d4973b992@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 27.051, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798756991.2626815}
  - {"solver": "cuda_hopper_gemm", "source_hash": "9b93e3885356d6ac@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 29.765, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798756991.2626815}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x32x3x3:cl x=128x1024x7x7:cl y=128x1024x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2377e2f9b59a9065@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 18.884, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756991.2763689}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "227330e90fcdecec@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 24.656, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798756991.2763689}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x512x1x1:cf x=128x512x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "5dd9128e9ed91df1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 75.157, "workspace_bytes": 42467328, "effort": "tuned", "measured_at": 1798756991.2944293}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23634e6a52a0ec8d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 79.541, "workspace_bytes": 85458944, "effort": "tuned", "measured_at": 1798756991.2944293}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x512x1x1:cf x=128x512x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "08517fd755f67169@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 38.597, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756991.308395}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x512x1x1:cf x=128x512x28x28:cf y=128x1024x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f4369ca0f46921b9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 102.792, "workspace_bytes": 85491712, "effort": "tuned", "measured_at": 1798756991.322155}
  - {"solver": "cuda_hopper_windows", "source_hash": "a3560767f99031c8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 108.384, "workspace_bytes": 68157440, "effort": "tuned", "measured_at": 1798756991.322155}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x512x1x1:cf x=128x512x28x28:cl y=128x1024x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "14201628ab406af6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 38.971, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756991.3407927}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x512x2x2:cf x=8x512x64x64:cf y=8x1024x32x32:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "aa94e2cd5e2715ed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 57.536, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756991.355212}
  - {"solver": "cuda_hopper_gemm", "source_hash": "f2a741d041d439ca@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 73.496, "workspace_bytes": 54525952, "effort": "tuned", "measured_at": 1798756991.355212}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "245cbe5b8655e142@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 45.624, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756991.378506}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1026x1x1x1024:cf x=8x1x1x131072:cf y=8x1026x1x509:cl stride=1x256 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "b3909e6d880c2799@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "y_fold": 1}, "time_us": 30.048, "workspace_bytes": 21012224, "effort": "tuned", "measured_at": 1798756991.3928466}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=10x240x1x1:cf x=128x240x1x1:cf y=128x10x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "40ff144289aaa87c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 3.872, "workspace_bytes": 4096, "effort": "tuned", "measured_at": 1798756991.4080403}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=112x480x1x1:cf x=128x480x14x14:cf y=128x112x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "c9da82e86f1ca07e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 19.479, "workspace_bytes": 12716032, "effort": "tuned", "measured_at": 1798756991.4317727}
  - {"solver": "cuda_hopper_gemm", "source_hash": "dd6b99ddec346d84@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 28.896, "workspace_bytes": 33144832, "effort": "tuned", "measured_at": 1798756991.4317727}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=112x480x1x1:cf x=128x480x14x14:cl y=128x112x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "61a7b7517be0d9b2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 14.245, "workspace_bytes": 3440640, "effort": "tuned", "measured_at": 1798756991.4477642}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=112x672x1x1:cf x=128x672x14x14:cf y=128x112x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ac3ed924b2ab696e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 23.418, "workspace_bytes": 12242944, "effort": "tuned", "measured_at": 1798756991.4614096}
  - {"solver": "cuda_hopper_gemm", "source_hash": "25d484b857df4929@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 36.787, "workspace_bytes": 44154880, "effort": "tuned", "measured_at": 1798756991.4614096}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=112x672x1x1:cf x=128x672x14x14:cl y=128x112x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "03e37274824bdcc3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 17.766, "workspace_bytes": 3612672, "effort": "tuned", "measured_at": 1798756991.4768953}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1152x192x1x1:cf x=128x192x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "81cf8d9f8c6d1f43@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 18.577, "workspace_bytes": 23052288, "effort": "tuned", "measured_at": 1798756991.4907649}
  - {"solver": "cuda_hopper_windows", "source_hash": "2f9f6d0e9cf9a362@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 24.928, "workspace_bytes": 14843904, "effort": "tuned", "measured_at": 1798756991.4907649}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1152x192x1x1:cf x=128x192x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e9cd82b25ff0c9a5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 10.708, "workspace_bytes": 1769472, "effort": "tuned", "measured_at": 1798756991.510285}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1152x1x3x3:cf x=128x1152x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "2df323c90c607ba2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 1, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 27.077, "workspace_bytes": 124416, "effort": "tuned", "measured_at": 1798756991.5263686}
  - {"solver": "cuda_depthwise_band", "source_hash": "302a2ae7f0ea5e5d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 2}, "time_us": 29.147, "workspace_bytes": 290304, "effort": "tuned", "measured_at": 1798756991.5263686}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1152x1x3x3:cf x=128x1152x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "1ef4ff19e9ab2597@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 12.251, "workspace_bytes": 1202688, "effort": "tuned", "measured_at": 1798756991.543058}
  - {"solver": "cuda_depthwise_band", "source_hash": "95ebbc1ff67f43e4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 8, "waves": 2}, "time_us": 26.199, "workspace_bytes": 290304, "effort": "tuned", "measured_at": 1798756991.543058}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1152x1x5x5:cf x=128x1152x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=2x2 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "17704375ddc0b798@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 4}, "time_us": 30.35, "workspace_bytes": 1152000, "effort": "tuned", "measured_at": 1798756991.5564399}
  - {"solver": "cuda_depthwise_patch", "source_hash": "998327a537495d09@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 43.474, "workspace_bytes": 230400, "effort": "tuned", "measured_at": 1798756991.5564399}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1152x1x5x5:cf x=128x1152x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=2x2 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "991c88e75d363423@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 19.977, "workspace_bytes": 1612800, "effort": "tuned", "measured_at": 1798756991.5716264}
  - {"solver": "cuda_depthwise_band", "source_hash": "b1aec374e78922f7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 16, "waves": 4}, "time_us": 26.29, "workspace_bytes": 806400, "effort": "tuned", "measured_at": 1798756991.5716264}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1152x48x1x1:cf x=128x48x1x1:cf y=128x1152x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "9dcc72c95869c1dd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 2.464, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756991.5856724}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c0f8e70cf3fa2ea4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 2.701, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756991.5856724}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=120x40x1x1:cf x=150x40x27x27:cl y=150x120x27x27:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "341bc0dc0e20f587@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 15.344, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798756991.6037807}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2f00b4ef20076c30@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 97.894, "workspace_bytes": 39976960, "effort": "tuned", "measured_at": 1798756991.6168456}
  - {"solver": "cuda_hopper_windows", "source_hash": "67dc2da610387fa0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 183.296, "workspace_bytes": 58982400, "effort": "tuned", "measured_at": 1798756991.6168456}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5e9a90dc3db45f5c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 77.792, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756991.6375008}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1280x320x1x1:cf x=128x320x7x7:cf y=128x1280x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0e99cf16ec2fca8b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 25.766, "workspace_bytes": 29900800, "effort": "tuned", "measured_at": 1798756991.6548831}
  - {"solver": "cuda_hopper_windows", "source_hash": "30bb9292b559baf7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 35.77, "workspace_bytes": 13926400, "effort": "tuned", "measured_at": 1798756991.6548831}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1280x320x1x1:cf x=128x320x7x7:cl y=128x1280x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "dd832b44b1589920@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 13.814, "workspace_bytes": 3276800, "effort": "tuned", "measured_at": 1798756991.674934}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x128x3x3:cf x=128x128x28x28:cf y=128x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "3943493f809fbd48@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 61.632, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756991.6889052}
  - {"solver": "cuda_hopper_gemm", "source_hash": "63716f22ca9bbe1e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 70.248, "workspace_bytes": 64356352, "effort": "tuned", "measured_at": 1798756991.6889052}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x128x3x3:cf x=128x128x56x56:cf y=128x128x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "41751e88ed62bd34@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 73.416, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756991.7083154}
  - {"solver": "cuda_hopper_gemm", "source_hash": "ec18fc3bfbddedde@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 119.536, "workspace_bytes": 141426688, "effort": "tuned", "measured_at": 1798756991.7083154}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "66257026c509d056@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 98.784, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756991.7256413}
  - {"solver": "cuda_hopper_gemm", "source_hash": "3ee827d1b0b49575@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 129.424, "workspace_bytes": 115736576, "effort": "tuned", "measured_at": 1798756991.7256413}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "8ed0ccd2ee7f4551@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 119.248, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756991.7450314}
  - {"solver": "cuda_hopper_gemm", "source_hash": "53daa8f7a695c754@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 167.936, "workspace_bytes": 147193856, "effort": "tuned", "measured_at": 1798756991.7450314}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x128x3x3:cl x=128x128x28x28:cl y=128x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0bb9de1cfbdff4ae@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 40.456, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798756991.7634861}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "8b18cc4bf1f00aed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 46.053, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798756991.779617}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e508ab7b691f3e6b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 75.488, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798756991.7944746}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a43c28c4383a1e48@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 97.536, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798756991.8083048}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x256x1x1:cf x=128x256x56x56:cf y=128x128x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "e4a6c20b05ee9ece@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 1}, "time_us": 78.032, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756991.8212452}
  - {"solver": "cuda_hopper_windows", "source_hash": "0da9676883ab7902@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 82.76, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756991.8212452}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x256x1x1:cf x=128x256x56x56:cl y=128x128x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "53c07d166da22555@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 77.72, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756991.8353953}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x288x3x1x1:cf x=8x288x8x28x28:cf y=8x128x8x28x28:cf stride=1x1x1 pad=1x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "882f8195eb0e1c3d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 47.328, "workspace_bytes": 53248000, "effort": "tuned", "measured_at": 1798756991.8499274}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x288x3x1x1:cl x=8x288x8x28x28:cl y=8x128x8x28x28:cl stride=1x1x1 pad=1x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7b9607f575324d75@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 23.654, "workspace_bytes": 6193152, "effort": "tuned", "measured_at": 1798756991.8699152}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x384x5x1:cl x=5x384x46x62:cl y=5x128x46x62:cl stride=1x1 pad=2x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c7414d4b674d6bed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 15.559, "workspace_bytes": 7864320, "effort": "tuned", "measured_at": 1798756991.8837712}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "1cf88d94ee137f11@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 2, "strip": 7, "warps": 4, "width": 64}, "time_us": 88.336, "workspace_bytes": 608256, "effort": "tuned", "measured_at": 1798756991.9013422}
  - {"solver": "cuda_hopper_gemm", "source_hash": "155cc9eac9a264c9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 180.112, "workspace_bytes": 207953920, "effort": "tuned", "measured_at": 1798756991.9013422}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "cee354f2523db940@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 2, "packs": 4, "pairs": 2, "strip": 7, "warps": 4, "width": 16}, "time_us": 78.352, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798756991.917175}
  - {"solver": "cuda_hopper_gemm", "source_hash": "d9c60cb3988b2b6e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 79.312, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798756991.917175}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "5ae3aab2713db188@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 1}, "time_us": 39.968, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756991.933789}
  - {"solver": "cuda_hopper_windows", "source_hash": "92f3646ababc27c9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 45.253, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756991.933789}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7d222c4843d1a351@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 35.296, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756991.9487898}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x64x1x1:cf x=128x64x56x56:cf y=128x128x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "8a65e0f28004a826@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.592, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798756991.9703681}
  - {"solver": "cuda_hopper_windows", "source_hash": "83ad462120750907@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 44.123, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798756991.9703681}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x64x1x1:cf x=128x64x56x56:cl y=128x128x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "311cf8bf1f3a3262@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.864, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798756991.9850166}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x64x2x2:cf x=8x64x512x512:cf y=8x128x256x256:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "0ab2971d5635e53f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 108.608, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756992.0028837}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "64b93638be08c2cf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 98.784, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756992.0196414}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x64x2x2x2:cf x=2x64x32x48x48:cf y=2x128x16x24x24:cf stride=2x2x2 pad=0x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e95d6cf701db6f30@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 24.244, "workspace_bytes": 27787264, "effort": "tuned", "measured_at": 1798756992.0371518}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x64x2x2x2:cl x=2x64x32x48x48:cl y=2x128x16x24x24:cl stride=2x2x2 pad=0x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "268ab587839a768a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 10.564, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798756992.0623925}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x64x3x3x3:cf x=2x64x32x48x48:cf y=2x128x16x24x24:cf stride=2x2x2 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9a48272ed6187961@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 33.136, "workspace_bytes": 29786112, "effort": "tuned", "measured_at": 1798756992.079286}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x64x3x3x3:cl x=2x64x32x48x48:cl y=2x128x16x24x24:cl stride=2x2x2 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "388a0188e36478b4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 17.008, "workspace_bytes": 7962624, "effort": "tuned", "measured_at": 1798756992.096303}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x64x4x4:cf x=128x64x32x32:cf y=128x128x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "7aaa285d15d64158@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 28.876, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756992.1114862}
  - {"solver": "cuda_hopper_gemm", "source_hash": "f68e73ea33cadcc2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 35.352, "workspace_bytes": 33554432, "effort": "tuned", "measured_at": 1798756992.1114862}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "caed159c91a1ab14@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 16.14, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756992.1262996}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x64x5x5:cl x=7x64x191x255:cl y=7x128x96x128:cl stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b1de500d53713292@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 50.459, "workspace_bytes": 8192000, "effort": "tuned", "measured_at": 1798756992.1394289}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=128x736x1x1:cf x=50x736x15x15:cl y=50x128x15x15:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bf9b5af06be1f89f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 10.413, "workspace_bytes": 4145152, "effort": "tuned", "measured_at": 1798756992.151456}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=144x144x3x3:cl x=20x144x599x39:cl y=20x144x299x19:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d7ac5b4afda085cd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 100.656, "workspace_bytes": 10450944, "effort": "tuned", "measured_at": 1798756992.169219}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=144x1x3x3:cf x=128x144x56x56:cf y=128x144x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "7ec76fe80402176d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 7, "warps": 4, "waves": 2}, "time_us": 57.728, "workspace_bytes": 114048, "effort": "tuned", "measured_at": 1798756992.1843057}
  - {"solver": "cuda_depthwise_patch", "source_hash": "2a361661d7087cf6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 60.144, "workspace_bytes": 93312, "effort": "tuned", "measured_at": 1798756992.1843057}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=144x1x3x3:cf x=128x144x56x56:cl y=128x144x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "a16990c0742ff69d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 74.106, "workspace_bytes": 912384, "effort": "tuned", "measured_at": 1798756992.1982615}
  - {"solver": "cuda_depthwise_band", "source_hash": "5bd8ba69fd0422f7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 2}, "time_us": 87.488, "workspace_bytes": 145152, "effort": "tuned", "measured_at": 1798756992.1982615}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=144x1x5x5:cf x=128x144x56x56:cf y=128x144x28x28:cf stride=2x2 pad=2x2 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "45b19ee29015bb4a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 42.9, "workspace_bytes": 158400, "effort": "tuned", "measured_at": 1798756992.2130587}
  - {"solver": "cuda_depthwise_patch", "source_hash": "be4b68cecbcf8f57@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 47.496, "workspace_bytes": 43200, "effort": "tuned", "measured_at": 1798756992.2130587}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=144x1x5x5:cf x=128x144x56x56:cl y=128x144x28x28:cl stride=2x2 pad=2x2 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "64f1560cd2911ac1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 50.853, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798756992.2267032}
  - {"solver": "cuda_depthwise_band", "source_hash": "256abd623946feaf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 97.4, "workspace_bytes": 100800, "effort": "tuned", "measured_at": 1798756992.2267032}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=144x24x1x1:cf x=128x24x56x56:cf y=128x144x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "451314d49b65ccd2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 36.04, "workspace_bytes": 912384, "effort": "tuned", "measured_at": 1798756992.239629}
  - {"solver": "cuda_hopper_windows", "source_hash": "ecd7426ef2045789@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 38.488, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798756992.239629}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=144x24x1x1:cf x=128x24x56x56:cl y=128x144x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d1136f0935f62810@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 37.196, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798756992.2530265}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=144x6x1x1:cf x=128x6x1x1:cf y=128x144x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_direct", "source_hash": "79f12e127644ae3a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 32, "rows": 1}, "time_us": 3.703, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756992.2661223}
  - {"solver": "cuda_thin", "source_hash": "8bb863ac6102c6d4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 80, "columns": 32, "rows": 2, "stages": 4, "team": 1, "warps": 4}, "time_us": 4.412, "workspace_bytes": 655360, "effort": "tuned", "measured_at": 1798756992.2661223}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=160x160x3x3:cl x=200x160x32x32:cl y=200x160x32x32:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "75dfe895694e5d8f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 148.72, "workspace_bytes": 7372800, "effort": "tuned", "measured_at": 1798756992.2927873}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=16x32x1x1:cf x=128x32x112x112:cf y=128x16x112x112:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "b2c60ec0b57dea96@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 41.66, "workspace_bytes": 270336, "effort": "tuned", "measured_at": 1798756992.3107364}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5bc27df866c7d0dd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 2, "strip": 2, "warps": 4, "width": 128}, "time_us": 58.0, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798756992.3107364}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=16x32x1x1:cf x=128x32x112x112:cl y=128x16x112x112:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "68cb00f24690c0a3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 42.491, "workspace_bytes": 270336, "effort": "tuned", "measured_at": 1798756992.3262858}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x1152x1x1:cf x=128x1152x7x7:cf y=128x192x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7a8b7bf7aa79b7bd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 18.895, "workspace_bytes": 23052288, "effort": "tuned", "measured_at": 1798756992.3414226}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x1152x1x1:cf x=128x1152x7x7:cl y=128x192x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5838d8bc4bcb1191@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 10.4, "workspace_bytes": 6193152, "effort": "tuned", "measured_at": 1798756992.360309}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x160x1x7:cl x=96x160x17x17:cl y=96x192x17x17:cl stride=1x1 pad=0x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9f4e399de3927801@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 25.114, "workspace_bytes": 10321920, "effort": "tuned", "measured_at": 1798756992.374351}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x192x5x5:cl x=10x192x66x98:cl y=10x192x33x49:cl stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ce143c46c5eee5a5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 49.632, "workspace_bytes": 18432000, "effort": "tuned", "measured_at": 1798756992.3912008}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x1x7x7:cf x=128x192x28x28:cf y=128x192x28x28:cf stride=1x1 pad=3x3 dilation=1x1 groups=192"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "62df7b56210a6656@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 33.248, "workspace_bytes": 489216, "effort": "tuned", "measured_at": 1798756992.4092014}
  - {"solver": "cuda_depthwise_patch", "source_hash": "94e5f35eb312abfd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 60.565, "workspace_bytes": 75264, "effort": "tuned", "measured_at": 1798756992.4092014}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x1x7x7:cf x=128x192x28x28:cl y=128x192x28x28:cl stride=1x1 pad=3x3 dilation=1x1 groups=192"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "65a3634bb43f358e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 44.475, "workspace_bytes": 413952, "effort": "tuned", "measured_at": 1798756992.4249225}
  - {"solver": "cuda_depthwise_patch", "source_hash": "109b676a328a040d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 69.024, "workspace_bytes": 3311616, "effort": "tuned", "measured_at": 1798756992.4249225}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x672x1x1:cf x=128x672x7x7:cf y=128x192x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c30a3fa3984046d1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 14.619, "workspace_bytes": 17031168, "effort": "tuned", "measured_at": 1798756992.4402652}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x672x1x1:cf x=128x672x7x7:cl y=128x192x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3a83f9f3b143b76b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 8.254, "workspace_bytes": 3096576, "effort": "tuned", "measured_at": 1798756992.4604335}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x80x3x3:cl x=24x80x73x73:cl y=24x192x71x71:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c8cc440685b7b6f2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 192, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 56.437, "workspace_bytes": 7741440, "effort": "tuned", "measured_at": 1798756992.4774716}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x832x1x1:cf x=12x832x7x7:cl y=12x192x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_pointwise", "source_hash": "d359bb5b1217d048@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 64, "resident": 1, "rows": 64, "splits": 1}, "time_us": 3.603, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798764317.576266}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x96x1x8:cl x=2x96x1x11028:cl y=2x192x1x2757:cl stride=1x4 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1d62a77eff1c186e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 9.269, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798756992.5093484}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x96x2x2:cf x=128x96x56x56:cf y=128x192x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "f6e18960b2695dab@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 51.872, "workspace_bytes": 19464192, "effort": "tuned", "measured_at": 1798756992.5291271}
  - {"solver": "cuda_hopper_gemm", "source_hash": "70f635c7fbd8278e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 108.32, "workspace_bytes": 122093568, "effort": "tuned", "measured_at": 1798756992.5291271}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "cfc8b7ac3c38dd95@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 33.928, "workspace_bytes": 4128768, "effort": "tuned", "measured_at": 1798756992.543416}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=19x19x16x16:cl x=4x19x512x1024:cl y=4x19x64x128:cl stride=8x8 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "8eae6e7f9155cdcb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "dense_solver": 0, "in_place": 1, "pingpong": 0, "rows": 128, "run": 32, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "width_taps": 4, "y_fold": 1}, "time_us": 60.176, "workspace_bytes": 7949568, "effort": "tuned", "measured_at": 1798756992.56337}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=1x258x3x3:cl x=2x258x512x512:cl y=2x1x512x512:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "c2c12cc320481689@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 32, "rows": 4, "stages": 2, "team": 1, "warps": 8}, "time_us": 84.352, "workspace_bytes": 2433024, "effort": "tuned", "measured_at": 1798756992.5797873}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "fe659b53bca7bd33@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 63.643, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798756992.5917814}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4921653634fa4f28@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 35.739, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756992.6080308}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=2048x1024x1x1:cf x=128x1024x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bfcefc4c85365d28@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 54.63, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798756992.6189175}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=2048x1024x1x1:cf x=128x1024x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "8a8e125a90cf05b6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 35.488, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756992.6343682}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7c2883053089f051@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 47.096, "workspace_bytes": 26214400, "effort": "tuned", "measured_at": 1798756992.6486137}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "242c5d937caa0251@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 32.704, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756992.6713479}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bdd0fec34391d07d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 37.605, "workspace_bytes": 32112640, "effort": "tuned", "measured_at": 1798756992.6874661}
  - {"solver": "cuda_hopper_windows", "source_hash": "f3e5070ffdfcf73e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 57.568, "workspace_bytes": 23330816, "effort": "tuned", "measured_at": 1798756992.6874661}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_pointwise", "source_hash": "b8d79d5be4fc9f7c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 128, "resident": 1, "rows": 64, "splits": 1}, "time_us": 19.157, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798764317.5869823}
  - {"solver": "cuda_hopper_gemm", "source_hash": "ed64431c292fafb2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 20.128, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798764317.5869823}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=2048x512x1x1:cf x=12x512x7x7:cl y=12x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_pointwise", "source_hash": "c053f85b686a2f0d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 128, "resident": 1, "rows": 64, "splits": 1}, "time_us": 4.878, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798764317.5981317}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=2050x1x1x2048:cf x=4x1x1x134656:cf y=4x2050x1x260:cl stride=1x512 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "914fe10bee38d779@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0, "y_fold": 1}, "time_us": 20.962, "workspace_bytes": 4276480, "effort": "tuned", "measured_at": 1798756992.7417471}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=20x480x1x1:cf x=128x480x1x1:cf y=128x20x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "9e22f350735abab1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 3.822, "workspace_bytes": 6144, "effort": "tuned", "measured_at": 1798756992.7551475}
  - {"solver": "cuda_hopper_gemm", "source_hash": "9b50c63a1273774c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 4.068, "workspace_bytes": 6144, "effort": "tuned", "measured_at": 1798756992.7551475}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5b238c4c3145cf62@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 5, "width": 32}, "time_us": 57.936, "workspace_bytes": 8211456, "effort": "tuned", "measured_at": 1798756992.7752433}
  - {"solver": "cuda_hopper_gemm", "source_hash": "a43ead2e014a7771@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 3, "waves": 2}, "time_us": 123.712, "workspace_bytes": 96408576, "effort": "tuned", "measured_at": 1798756992.7752433}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "9b33a2868a672ea4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 2, "packs": 1, "pairs": 1, "strip": 7, "warps": 5, "width": 16}, "time_us": 55.072, "workspace_bytes": 8211456, "effort": "tuned", "measured_at": 1798756992.7939603}
  - {"solver": "cuda_hopper_gemm", "source_hash": "e4b041466ff1aa0c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 3, "waves": 2}, "time_us": 70.123, "workspace_bytes": 9704448, "effort": "tuned", "measured_at": 1798756992.7939603}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=240x10x1x1:cf x=128x10x1x1:cf y=128x240x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "60b800830ecc561e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 4.08, "workspace_bytes": 4096, "effort": "tuned", "measured_at": 1798756992.8069847}
  - {"solver": "cuda_direct", "source_hash": "f0fa083a8dd705cb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 32, "rows": 1}, "time_us": 4.578, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756992.8069847}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=240x1x3x3:cf x=128x240x28x28:cf y=128x240x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "eaa0ca32c055707e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 2}, "time_us": 19.984, "workspace_bytes": 51840, "effort": "tuned", "measured_at": 1798756992.828358}
  - {"solver": "cuda_depthwise_band", "source_hash": "1ad99e24a4c04b44@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 2, "warps": 4, "waves": 1}, "time_us": 22.72, "workspace_bytes": 69120, "effort": "tuned", "measured_at": 1798756992.828358}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=240x1x3x3:cf x=128x240x28x28:cl y=128x240x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "36c1a03e8f313d02@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 1, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 19.936, "workspace_bytes": 1140480, "effort": "tuned", "measured_at": 1798756992.8400295}
  - {"solver": "cuda_depthwise_band", "source_hash": "1d42797b434201ab@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 27.044, "workspace_bytes": 138240, "effort": "tuned", "measured_at": 1798756992.8400295}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "3065d2e854a8a276@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 36.128, "workspace_bytes": 264000, "effort": "tuned", "measured_at": 1798756992.8514862}
  - {"solver": "cuda_depthwise_patch", "source_hash": "1690a29c84c79d2f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 48.168, "workspace_bytes": 48000, "effort": "tuned", "measured_at": 1798756992.8514862}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "21f5e3fccb32e61e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 50.843, "workspace_bytes": 192000, "effort": "tuned", "measured_at": 1798756992.8638766}
  - {"solver": "cuda_depthwise_patch", "source_hash": "214f9153bcf45b71@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 52.491, "workspace_bytes": 1584000, "effort": "tuned", "measured_at": 1798756992.8638766}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=240x40x1x1:cf x=128x40x28x28:cf y=128x240x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "41b3defa7d699a0c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 19.012, "workspace_bytes": 1267200, "effort": "tuned", "measured_at": 1798756992.8801649}
  - {"solver": "cuda_hopper_windows", "source_hash": "1fca6491d495b0b6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 21.74, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798756992.8801649}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=240x40x1x1:cf x=128x40x28x28:cl y=128x240x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7f0e694f947d6ca6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 20.356, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798756992.8964362}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=24x144x1x1:cf x=128x144x56x56:cf y=128x24x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "27167afbf1112d84@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 96, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 35.808, "workspace_bytes": 912384, "effort": "tuned", "measured_at": 1798756992.908278}
  - {"solver": "cuda_hopper_windows", "source_hash": "242691e798555408@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 39.088, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798756992.908278}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=24x144x1x1:cf x=128x144x56x56:cl y=128x24x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6b3c7af532a52b46@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 38.888, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798756992.9223373}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=24x64x1x1:cf x=1x512x512x512:cl y=1x24x512x512:cl stride=1x1 pad=0x0 dilation=1x1 groups=8"
  records:
  - {"solver": "cuda_thin", "source_hash": "f593c2a0f331ab0b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 1, "warps": 4}, "time_us": 74.106, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798756992.9363878}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=24x96x1x1:cf x=128x96x56x56:cf y=128x24x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "2284107943cbe01d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 29.144, "workspace_bytes": 405504, "effort": "tuned", "measured_at": 1798756992.9452252}
  - {"solver": "cuda_hopper_windows", "source_hash": "d3ee13be505a5e09@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 30.296, "workspace_bytes": 1216512, "effort": "tuned", "measured_at": 1798756992.9452252}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=24x96x1x1:cf x=128x96x56x56:cl y=128x24x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "496b832cba494ae1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 29.348, "workspace_bytes": 2414592, "effort": "tuned", "measured_at": 1798756992.9570208}
  - {"solver": "cuda_hopper_gemm", "source_hash": "dc05e904347f332c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 29.444, "workspace_bytes": 1216512, "effort": "tuned", "measured_at": 1798756992.9570208}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "19e102beb6e2ae24@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 43.269, "workspace_bytes": 29622272, "effort": "tuned", "measured_at": 1798756992.969075}
  - {"solver": "cuda_hopper_gemm", "source_hash": "af2e55ec4b2f7471@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 60.256, "workspace_bytes": 72613888, "effort": "tuned", "measured_at": 1798756992.969075}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6e0f2e6fcf8bcd0a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 24.245, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756992.988514}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x1024x1x1:cf x=6x1024x14x14:cl y=6x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_pointwise", "source_hash": "8018b053205eab44@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 64, "resident": 1, "rows": 64, "splits": 1}, "time_us": 4.681, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798764317.6082346}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x128x1x10:cl x=18x128x1x3010:cl y=18x256x1x601:cl stride=1x5 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c5067354cf43db60@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 15.805, "workspace_bytes": 7864320, "effort": "tuned", "measured_at": 1798756993.01652}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "503c2eaf6fcf3690@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 18.238, "workspace_bytes": 14680064, "effort": "tuned", "measured_at": 1798756993.030766}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "8c93686980d0cbcf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 11.048, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756993.048649}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x128x1x1:cf x=128x128x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "41f865a49d93fdd8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 256, "stream": 0, "teams": 1, "waves": 1}, "time_us": 78.096, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756993.0666962}
  - {"solver": "cuda_hopper_windows", "source_hash": "f79b582d90ea7570@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 84.504, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756993.0666962}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x128x1x1:cf x=128x128x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bbf74b3dc1633358@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 78.136, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756993.079808}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x128x1x2:cl x=3x128x1x15999:cl y=3x256x1x15935:cl stride=1x1 pad=0x0 dilation=1x64 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "28194d21f4952efe@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 17.168, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798756993.0926318}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x128x3x3:cf x=8x128x128x128:cf y=8x256x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "67f0a31c81e786b8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 45.66, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756993.1052399}
  - {"solver": "cuda_hopper_gemm", "source_hash": "7e0fcf89fd1ce99c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 59.04, "workspace_bytes": 63307776, "effort": "tuned", "measured_at": 1798756993.1052399}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "85dfeebabd255d82@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 30.416, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798756993.1294503}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x128x4x4:cf x=128x128x16x16:cf y=128x256x8x8:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f7e733c3134af83b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 24.855, "workspace_bytes": 20971520, "effort": "tuned", "measured_at": 1798756993.141152}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x128x4x4:cf x=16x128x64x64:cf y=16x256x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "70cabccc2c8c8f7f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 41.676, "workspace_bytes": 23068672, "effort": "tuned", "measured_at": 1798756993.1597903}
  - {"solver": "cuda_hopper_gemm", "source_hash": "2483d17c6da2adcd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 42.42, "workspace_bytes": 33554432, "effort": "tuned", "measured_at": 1798756993.1597903}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x128x4x4:cl x=128x128x16x16:cl y=128x256x8x8:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b28f88b247739821@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 15.557, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756993.1794176}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f6b0e8f6bba04472@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 26.504, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756993.1951172}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x1x31x31:cf x=32x256x28x28:cf y=32x256x28x28:cf stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "5b1bd47b6cafb99d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 16, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 37.152, "workspace_bytes": 1968128, "effort": "tuned", "measured_at": 1798756993.207858}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "e4c8120c7ca4a528@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 16, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 52.548, "workspace_bytes": 1968128, "effort": "tuned", "measured_at": 1798756993.217517}
  - {"solver": "cuda_depthwise_patch", "source_hash": "1bee6debf7fc1117@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 8, "taps_w": 8, "waves": 1}, "time_us": 421.168, "workspace_bytes": 2952192, "effort": "tuned", "measured_at": 1798756993.217517}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a6c54cceee781e76@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 441.84, "workspace_bytes": 173442048, "effort": "tuned", "measured_at": 1798756993.2490888}
  - {"solver": "cuda_hopper_windows", "source_hash": "44b6c2b7701fb063@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 581.872, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798756993.2490888}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "56fb6eaf48ec0232@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 362.08, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798756993.2726882}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x1x1:cf x=128x256x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "b0ae53bc6a99c56a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 1}, "time_us": 103.008, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756993.2949038}
  - {"solver": "cuda_hopper_windows", "source_hash": "a6d6ede36ca29694@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 113.803, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756993.2949038}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x1x1:cf x=128x256x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b655a03b8b46fe2a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 102.475, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756993.30736}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x2x2:cf x=256x256x28x28:cf y=256x256x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ae8ac4986ab8f4ff@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 79.08, "workspace_bytes": 42467328, "effort": "tuned", "measured_at": 1798756993.3195775}
  - {"solver": "cuda_hopper_gemm", "source_hash": "3c0f4f3fb69a8a75@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 119.68, "workspace_bytes": 136839168, "effort": "tuned", "measured_at": 1798756993.3195775}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b82fa6a0d896bb63@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 41.557, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756993.3348248}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3caaa57e940abc84@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 58.828, "workspace_bytes": 42205184, "effort": "tuned", "measured_at": 1798756993.3511782}
  - {"solver": "cuda_hopper_windows", "source_hash": "c5cfdf63eea5a8d7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 76.14, "workspace_bytes": 38797312, "effort": "tuned", "measured_at": 1798756993.3511782}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x3x3:cf x=128x256x28x28:cf y=128x256x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "05d2e8b4069c7898@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 79.595, "workspace_bytes": 80740352, "effort": "tuned", "measured_at": 1798756993.3702097}
  - {"solver": "cuda_hopper_windows", "source_hash": "eeac4a2e347edff6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 85.323, "workspace_bytes": 38797312, "effort": "tuned", "measured_at": 1798756993.3702097}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "1898b2f8b4f4ac38@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 222.4, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756993.3836179}
  - {"solver": "cuda_hopper_gemm", "source_hash": "73bb74b553f966c5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 1, "waves": 2}, "time_us": 268.592, "workspace_bytes": 163577856, "effort": "tuned", "measured_at": 1798756993.3836179}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1706759d078961c6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 43.368, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798756993.4047635}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "474ed465a4c63ad2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 44.565, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798756993.4230819}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9feeebb5fa3fa32c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 190.048, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756993.4361145}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x3x3:cl x=3x256x65x65:cl y=3x256x65x65:cl stride=1x1 pad=2x2 dilation=2x2 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7f13a2412e59a953@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 27.337, "workspace_bytes": 11796480, "effort": "tuned", "measured_at": 1798756993.4524658}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x3x3:cl x=4x256x14x14:cl y=4x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9ab81e0b79e13739@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 5.231, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756993.474619}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x3x3x3:cf x=2x256x16x16x16:cf y=2x256x16x16x16:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9b32ebc8615bec08@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 47.272, "workspace_bytes": 18449408, "effort": "tuned", "measured_at": 1798756993.4940205}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x256x3x3x3:cl x=2x256x16x16x16:cl y=2x256x16x16x16:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f7fd0d0c462499ff@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 38.188, "workspace_bytes": 6521856, "effort": "tuned", "measured_at": 1798756993.5239425}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x512x1x1:cf x=128x512x28x28:cf y=128x256x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "d2320784109f5883@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 1}, "time_us": 51.576, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756993.54925}
  - {"solver": "cuda_hopper_windows", "source_hash": "4033c7fc298678cd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 59.592, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756993.54925}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x512x1x1:cf x=128x512x28x28:cl y=128x256x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3eac84c49d5854ba@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 44.741, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756993.5645783}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "9b315996bd31e58f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 62.808, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798756993.5781918}
  - {"solver": "cuda_hopper_windows", "source_hash": "e613874fc0f0e978@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 69.222, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798756993.5781918}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1a84b81df1567777@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 62.733, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798756993.592969}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x8x3x3:cf x=128x256x28x28:cf y=128x256x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "1222fd07d3ac5df6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 2, "strip": 7, "warps": 4, "width": 32}, "time_us": 49.332, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798756993.6084282}
  - {"solver": "cuda_hopper_gemm", "source_hash": "348381ea0ff21ba2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 3, "waves": 1}, "time_us": 93.904, "workspace_bytes": 105193472, "effort": "tuned", "measured_at": 1798756993.6084282}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x8x3x3:cf x=128x256x56x56:cf y=128x256x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "75ef942813266bb3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 2, "strip": 7, "warps": 4, "width": 32}, "time_us": 104.192, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798756993.6272392}
  - {"solver": "cuda_hopper_gemm", "source_hash": "e7e4f98154c9731d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 209.792, "workspace_bytes": 257712128, "effort": "tuned", "measured_at": 1798756993.6272392}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x8x3x3:cl x=128x256x28x28:cl y=128x256x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b1a0d452123fea1c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 41.365, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798756993.6420727}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "0c908ae33e007c3c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 2, "packs": 4, "pairs": 2, "strip": 7, "warps": 4, "width": 16}, "time_us": 42.539, "workspace_bytes": 3612672, "effort": "tuned", "measured_at": 1798756993.6420727}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=256x8x3x3:cl x=128x256x56x56:cl y=128x256x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "be7712c20ad9bbd1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 64.896, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798756993.6582851}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "e8c6fe13098c2a73@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 8, "pairs": 2, "strip": 4, "warps": 8, "width": 16}, "time_us": 101.291, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798756993.6582851}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=288x128x1x3x3:cf x=8x128x8x28x28:cf y=8x288x8x28x28:cf stride=1x1x1 pad=0x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1983a75ba58aa2f7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 2, "waves": 1}, "time_us": 74.342, "workspace_bytes": 52363264, "effort": "tuned", "measured_at": 1798756993.6725411}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=288x128x1x3x3:cl x=8x128x8x28x28:cl y=8x288x8x28x28:cl stride=1x1x1 pad=0x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6b8284e5f27034a6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 51.014, "workspace_bytes": 5308416, "effort": "tuned", "measured_at": 1798756993.6918058}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=28x672x1x1:cf x=128x672x1x1:cf y=128x28x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "279e28f1a630626d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 3.839, "workspace_bytes": 8192, "effort": "tuned", "measured_at": 1798756993.7082083}
  - {"solver": "cuda_hopper_gemm", "source_hash": "e36e583cead86cd4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 4.03, "workspace_bytes": 8192, "effort": "tuned", "measured_at": 1798756993.7082083}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=320x1152x1x1:cf x=128x1152x7x7:cf y=128x320x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "559e72a13dddac66@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 24.131, "workspace_bytes": 24363008, "effort": "tuned", "measured_at": 1798756993.7300866}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=320x1152x1x1:cf x=128x1152x7x7:cl y=128x320x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "186389a10413620d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 12.256, "workspace_bytes": 5898240, "effort": "tuned", "measured_at": 1798756993.7462833}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=320x128x3x3:cl x=6x128x65x97:cl y=6x320x33x49:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7742bae374ce5624@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 15.613, "workspace_bytes": 5898240, "effort": "tuned", "measured_at": 1798756993.7603862}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "164884f4ae719d7c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 45.079, "workspace_bytes": 28057600, "effort": "tuned", "measured_at": 1798756993.77712}
  - {"solver": "cuda_hopper_windows", "source_hash": "52302ba24d6ffc9e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 45.458, "workspace_bytes": 18432000, "effort": "tuned", "measured_at": 1798756993.77712}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d81884c10cc95d0f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 103.04, "workspace_bytes": 50308096, "effort": "tuned", "measured_at": 1798756993.8023398}
  - {"solver": "cuda_hopper_windows", "source_hash": "82d24ad798c261cb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 126.995, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798756993.8023398}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ab75bc2828138ff3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 24.425, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756993.8216584}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2a5a4bffd6cdc380@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 79.43, "workspace_bytes": 6521856, "effort": "tuned", "measured_at": 1798756993.8350272}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x128x3x3:cl x=50x128x29x29:cl y=50x32x29x29:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "93ec4f0185086241@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 14.423, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798756993.8519967}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x160x3x3:cl x=12x160x47x47:cl y=12x32x47x47:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b84d6004a3b51594@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 12.296, "workspace_bytes": 4792320, "effort": "tuned", "measured_at": 1798756993.8709161}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "92944c8e4905ac65@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 2}, "time_us": 53.616, "workspace_bytes": 38016, "effort": "tuned", "measured_at": 1798756993.8887024}
  - {"solver": "cuda_depthwise_band", "source_hash": "5eecbbcd6cfcfe26@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 14, "warps": 4, "waves": 4}, "time_us": 60.053, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798756993.8887024}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "36e6e86c3c3ffb66@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 56.832, "workspace_bytes": 456192, "effort": "tuned", "measured_at": 1798756993.9019694}
  - {"solver": "cuda_depthwise_band", "source_hash": "1f83a72fcb415ad2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 14, "warps": 8, "waves": 1}, "time_us": 86.224, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798756993.9019694}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x1x3x3x3:cf x=2x1x96x96x96:cf y=2x32x96x96x96:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "6639b85323ae00eb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 32, "rows": 8, "stages": 2, "team": 1, "warps": 4}, "time_us": 34.052, "workspace_bytes": 2703360, "effort": "tuned", "measured_at": 1798756993.9165325}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x2x4x4x4:cl x=2x2x96x96x96:cl y=2x32x48x48x48:cl stride=2x2x2 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "2c1a95a1d6b63c81@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 8, "stages": 3, "team": 1, "warps": 4}, "time_us": 16.114, "workspace_bytes": 4595712, "effort": "tuned", "measured_at": 1798756993.9278994}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x32x1x11:cl x=32x32x1x16384:cl y=32x32x1x16384:cl stride=1x1 pad=0x25 dilation=1x5 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "486d6810c0b4cbe0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "rows": 384, "run": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "width_taps": 12}, "time_us": 28.315, "workspace_bytes": 5947392, "effort": "tuned", "measured_at": 1798756993.9387054}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "d0dfd599b101745e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 13.193, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798756993.9482045}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "1ebf902751e1222e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 64}, "time_us": 17.591, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798756993.9482045}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "85f9f026c68eb9c3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 64, "run": 8, "slab": 8, "stream": 0, "teams": 1, "waves": 1, "width_taps": 2}, "time_us": 9.715, "workspace_bytes": 2433024, "effort": "tuned", "measured_at": 1798756993.9644651}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "1316cb02792431a4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 16}, "time_us": 15.776, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798756993.9644651}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x32x3x3x3:cf x=2x32x64x96x96:cf y=2x32x64x96x96:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "31946c9262fa6095@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 228.832, "workspace_bytes": 155860992, "effort": "tuned", "measured_at": 1798756993.9816377}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x32x3x3x3:cl x=2x32x64x96x96:cl y=2x32x64x96x96:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c955452563e8b12a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 154.784, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798756994.0024483}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x32x3x3x3:cl x=2x32x96x96x96:cl y=2x32x96x96x96:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3436b3b1a4bd99ed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 288, "pingpong": 0, "rows": 128, "run": 8, "slab": 8, "stream": 0, "teams": 3, "waves": 1, "width_taps": 4}, "time_us": 162.56, "workspace_bytes": 14598144, "effort": "tuned", "measured_at": 1798756994.0181158}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x3x3x3:cf x=128x3x224x224:cf y=128x32x112x112:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "a7400647dcd23a4b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 128, "rows": 2, "stages": 3, "team": 1, "warps": 8}, "time_us": 41.852, "workspace_bytes": 1351680, "effort": "tuned", "measured_at": 1798756994.0311832}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "a78dd01a07d03183@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 4, "width": 64}, "time_us": 97.824, "workspace_bytes": 1368576, "effort": "tuned", "measured_at": 1798756994.0311832}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x3x3x3:cl x=128x3x224x224:cl y=128x32x112x112:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "38c05cfaea8c1a93@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 8, "stages": 3, "team": 1, "warps": 8}, "time_us": 38.376, "workspace_bytes": 1351680, "effort": "tuned", "measured_at": 1798756994.0473478}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "08ac8f5f1b8da062@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 4, "width": 32}, "time_us": 88.2, "workspace_bytes": 1368576, "effort": "tuned", "measured_at": 1798756994.0473478}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=32x8x1x1:cf x=128x8x1x1:cf y=128x32x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ebba4e5aec04f2c9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 2.184, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756994.0617936}
  - {"solver": "cuda_thin", "source_hash": "7bd931416b08d4b4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 4, "stages": 4, "team": 1, "warps": 4}, "time_us": 3.651, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798756994.0617936}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=384x192x2x2:cf x=128x192x28x28:cf y=128x384x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "1ea58cb7b996b229@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 55.504, "workspace_bytes": 32243712, "effort": "tuned", "measured_at": 1798756994.080678}
  - {"solver": "cuda_hopper_gemm", "source_hash": "1d54aa1e06d9ede6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 61.648, "workspace_bytes": 70778880, "effort": "tuned", "measured_at": 1798756994.080678}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=384x192x2x2:cl x=128x192x28x28:cl y=128x384x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "29d8c89d2a060ebe@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 26.08, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798756994.09608}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=384x1x3x3:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "7fe045e195cbddb6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 2}, "time_us": 18.426, "workspace_bytes": 69120, "effort": "tuned", "measured_at": 1798756994.1132078}
  - {"solver": "cuda_depthwise_band", "source_hash": "0a0196fdeb9c4ba7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 19.149, "workspace_bytes": 262656, "effort": "tuned", "measured_at": 1798756994.1132078}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "cae466c8e6da13a8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 14.675, "workspace_bytes": 1216512, "effort": "tuned", "measured_at": 1798756994.128221}
  - {"solver": "cuda_depthwise_band", "source_hash": "d6e9248e10c3cd8f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 8, "waves": 1}, "time_us": 24.032, "workspace_bytes": 152064, "effort": "tuned", "measured_at": 1798756994.128221}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=384x1x7x7:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "70f251fd0d756ac5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 23.219, "workspace_bytes": 978432, "effort": "tuned", "measured_at": 1798756994.1453936}
  - {"solver": "cuda_depthwise_patch", "source_hash": "422b7858aafe95b0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 8, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 46.387, "workspace_bytes": 75264, "effort": "tuned", "measured_at": 1798756994.1453936}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "20783172d8bdacb0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 2, "tiles": 2, "warps": 8, "waves": 1}, "time_us": 27.648, "workspace_bytes": 376320, "effort": "tuned", "measured_at": 1798756994.1592834}
  - {"solver": "cuda_depthwise_patch", "source_hash": "5b753050d20f1936@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 38.893, "workspace_bytes": 3311616, "effort": "tuned", "measured_at": 1798756994.1592834}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=384x288x3x3:cl x=72x288x35x35:cl y=72x384x17x17:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "41315d2f836620f8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 75.989, "workspace_bytes": 15925248, "effort": "tuned", "measured_at": 1798756994.1729994}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=3x128x3x3x3:cl x=1x128x9x256x256:cl y=1x3x9x256x256:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "90cc8273eeada085@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 2, "team": 1, "warps": 4}, "time_us": 50.427, "workspace_bytes": 5947392, "effort": "tuned", "measured_at": 1798756994.1862154}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=40x144x1x1:cf x=128x144x28x28:cf y=128x40x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "81bdb1029ce9926e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 14.64, "workspace_bytes": 1013760, "effort": "tuned", "measured_at": 1798756994.1968286}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4f3f6fdd9169d8a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 16.128, "workspace_bytes": 3041280, "effort": "tuned", "measured_at": 1798756994.1968286}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=40x144x1x1:cf x=128x144x28x28:cl y=128x40x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4296e9ee7f148af2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 15.456, "workspace_bytes": 3041280, "effort": "tuned", "measured_at": 1798756994.2099977}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=40x240x1x1:cf x=128x240x28x28:cf y=128x40x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "ce60185ba42a177c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 19.016, "workspace_bytes": 1267200, "effort": "tuned", "measured_at": 1798756994.2231135}
  - {"solver": "cuda_hopper_windows", "source_hash": "312c696d737f68e4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 22.068, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798756994.2231135}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=40x240x1x1:cf x=128x240x28x28:cl y=128x40x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0efcfd46ed6cbe8e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 20.74, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798756994.2352152}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=480x1x3x3:cf x=128x480x14x14:cf y=128x480x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "701848543e87796e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 22.116, "workspace_bytes": 276480, "effort": "tuned", "measured_at": 1798756994.2468956}
  - {"solver": "cuda_depthwise_patch", "source_hash": "8af4150db7b5d2a4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 22.524, "workspace_bytes": 138240, "effort": "tuned", "measured_at": 1798756994.2468956}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=480x1x3x3:cf x=128x480x14x14:cl y=128x480x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "9a269f2b9329e873@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 17.644, "workspace_bytes": 846720, "effort": "tuned", "measured_at": 1798756994.2580311}
  - {"solver": "cuda_depthwise_band", "source_hash": "f82d941074213c32@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 25.12, "workspace_bytes": 138240, "effort": "tuned", "measured_at": 1798756994.2580311}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=480x1x5x5:cf x=128x480x14x14:cf y=128x480x14x14:cf stride=1x1 pad=2x2 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "d585d5bd3499df0e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 24.38, "workspace_bytes": 624000, "effort": "tuned", "measured_at": 1798756994.2713134}
  - {"solver": "cuda_depthwise_patch", "source_hash": "5eb6100c3b4ad693@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 32.464, "workspace_bytes": 48000, "effort": "tuned", "measured_at": 1798756994.2713134}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=480x1x5x5:cf x=128x480x14x14:cl y=128x480x14x14:cl stride=1x1 pad=2x2 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "1bea0243f38405f9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 14, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 28.592, "workspace_bytes": 1584000, "effort": "tuned", "measured_at": 1798756994.2859914}
  - {"solver": "cuda_depthwise_band", "source_hash": "b13e5ef85effbd2a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 8, "waves": 1}, "time_us": 29.32, "workspace_bytes": 288000, "effort": "tuned", "measured_at": 1798756994.2859914}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=480x20x1x1:cf x=128x20x1x1:cf y=128x480x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "55434be31aa2447b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 3.866, "workspace_bytes": 6144, "effort": "tuned", "measured_at": 1798756994.3026597}
  - {"solver": "cuda_hopper_gemm", "source_hash": "74d79b452c058c0d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 4.757, "workspace_bytes": 29184, "effort": "tuned", "measured_at": 1798756994.3026597}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=480x80x1x1:cf x=128x80x14x14:cf y=128x480x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "e7b80215eff7bcd5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 17.321, "workspace_bytes": 9082880, "effort": "tuned", "measured_at": 1798756994.323502}
  - {"solver": "cuda_hopper_gemm", "source_hash": "a30672dff70a9ca0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 27.081, "workspace_bytes": 33167360, "effort": "tuned", "measured_at": 1798756994.323502}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=480x80x1x1:cf x=128x80x14x14:cl y=128x480x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1e1ffe226bda94f6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 13.211, "workspace_bytes": 2457600, "effort": "tuned", "measured_at": 1798756994.3381422}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=48x1152x1x1:cf x=128x1152x1x1:cf y=128x48x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "77cf7d46623f42cb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 2.562, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756994.351104}
  - {"solver": "cuda_hopper_gemm", "source_hash": "aaa70235d3d929ab@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 2.839, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756994.351104}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=48x48x1x2:cl x=16x48x1x64000:cl y=16x48x1x63872:cl stride=1x1 pad=0x0 dilation=1x128 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "cf1940a0b9112ff2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 58.576, "workspace_bytes": 2433024, "effort": "tuned", "measured_at": 1798756994.368111}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=4x96x1x1:cf x=128x96x1x1:cf y=128x4x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "26329b90dad007be@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 3.45, "workspace_bytes": 2048, "effort": "tuned", "measured_at": 1798756994.3805997}
  - {"solver": "cuda_thin", "source_hash": "f341c61d7872b94d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 16, "rows": 4, "stages": 4, "team": 1, "warps": 4}, "time_us": 4.133, "workspace_bytes": 393216, "effort": "tuned", "measured_at": 1798756994.3805997}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x1024x1x1:cf x=128x1024x14x14:cf y=128x512x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "d3b9b45647530354@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 72.672, "workspace_bytes": 42467328, "effort": "tuned", "measured_at": 1798756994.403745}
  - {"solver": "cuda_hopper_gemm", "source_hash": "f8ec96f45fe5f7c3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 77.483, "workspace_bytes": 85458944, "effort": "tuned", "measured_at": 1798756994.403745}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x1024x1x1:cf x=128x1024x14x14:cl y=128x512x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "af57c041cc5bfd3f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.216, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756994.4180222}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "6dbff0ed2f772037@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 1}, "time_us": 40.048, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756994.430205}
  - {"solver": "cuda_hopper_windows", "source_hash": "bd5fba7b7cc8d473@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 45.328, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756994.430205}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9ff19a661605ab67@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 35.256, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756994.44246}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x16x3x3:cf x=128x512x14x14:cf y=128x512x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "48323bb4e7fc86e5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 3, "width": 16}, "time_us": 36.912, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798756994.4546866}
  - {"solver": "cuda_hopper_gemm", "source_hash": "01d96e9e26ddbaf1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 32, "stream": 0, "teams": 3, "waves": 1}, "time_us": 55.2, "workspace_bytes": 56098816, "effort": "tuned", "measured_at": 1798756994.4546866}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "13458120444c7eb6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 2, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 66.411, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798756994.4744701}
  - {"solver": "cuda_hopper_gemm", "source_hash": "7203651a0b12495b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 109.376, "workspace_bytes": 129925120, "effort": "tuned", "measured_at": 1798756994.4744701}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x16x3x3:cl x=128x512x14x14:cl y=128x512x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0440335485849174@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 32, "stream": 0, "teams": 1, "waves": 1}, "time_us": 25.332, "workspace_bytes": 1474560, "effort": "tuned", "measured_at": 1798756994.4913578}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "2d5e85c6909c596b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 2, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 29.452, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798756994.4913578}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b9602385c7cc0953@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 37.332, "workspace_bytes": 1474560, "effort": "tuned", "measured_at": 1798756994.5071814}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "3c31ae863d34b9a1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 3, "packs": 4, "pairs": 3, "strip": 7, "warps": 8, "width": 16}, "time_us": 57.632, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798756994.5071814}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "94f5a272fb95eea7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 39.499, "workspace_bytes": 40534016, "effort": "tuned", "measured_at": 1798756994.5202873}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_pointwise", "source_hash": "ba75db2d79220a8f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 128, "resident": 1, "rows": 64, "splits": 1}, "time_us": 19.493, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798764317.6182933}
  - {"solver": "cuda_hopper_gemm", "source_hash": "3019cd5e6026b775@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.707, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798764317.6182933}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x256x1x1:cf x=128x256x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "f43c9330bc47fe29@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "stream": 0, "teams": 1, "waves": 1}, "time_us": 53.52, "workspace_bytes": 11534336, "effort": "tuned", "measured_at": 1798756994.5584087}
  - {"solver": "cuda_hopper_windows", "source_hash": "273c17db78df83bd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 60.664, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756994.5584087}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x256x1x1:cf x=128x256x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "476dabde43fa8eb4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 46.747, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756994.5726106}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x256x1x1:cf x=128x256x56x56:cf y=128x512x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "54e659c5cdb92387@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 97.176, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756994.5862012}
  - {"solver": "cuda_hopper_gemm", "source_hash": "faa3efcab0a98278@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 168.928, "workspace_bytes": 162529280, "effort": "tuned", "measured_at": 1798756994.5862012}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1c74cbf81c67df51@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 44.567, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756994.6032026}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x256x3x3:cl x=3x256x67x67:cl y=3x512x33x33:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ae4b083f87bd9770@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 16.307, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756994.616055}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0b2dbd3972abdc42@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 20.423, "workspace_bytes": 10485760, "effort": "tuned", "measured_at": 1798756994.6333058}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "da37f154414066d3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 13.657, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756994.6551685}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x512x1x1:cf x=128x512x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "7f697f01e6122044@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 81.675, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756994.6788187}
  - {"solver": "cuda_hopper_windows", "source_hash": "59ace714e68acc70@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 110.176, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756994.6788187}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x512x1x1:cf x=128x512x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4d6e0b01587e81e2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 75.152, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756994.6918097}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x512x1x3:cl x=6x512x1x9599:cl y=6x512x1x4799:cl stride=1x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b5d028aade35c28b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 62.848, "workspace_bytes": 12582912, "effort": "tuned", "measured_at": 1798756994.7055829}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x512x1x5:cl x=48x512x1x811:cl y=48x512x1x811:cl stride=1x1 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "8a24d6321444bbc7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 134.859, "workspace_bytes": 15728640, "effort": "tuned", "measured_at": 1798756994.719792}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5fec8a868e0fa35b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 67.899, "workspace_bytes": 54166528, "effort": "tuned", "measured_at": 1798756994.7373192}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "39796e5c6410a14e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 54.775, "workspace_bytes": 34898944, "effort": "tuned", "measured_at": 1798756994.757229}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "fe5a0f4e58a4e8f7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 225.504, "workspace_bytes": 84837376, "effort": "tuned", "measured_at": 1798756994.7804568}
  - {"solver": "cuda_hopper_windows", "source_hash": "8287d822a4be2125@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 297.984, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798756994.7804568}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "86e295d61a2918c7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 42.859, "workspace_bytes": 8684544, "effort": "tuned", "measured_at": 1798756994.8030818}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d1b072911e5495ec@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 41.905, "workspace_bytes": 8684544, "effort": "tuned", "measured_at": 1798756994.819371}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a232dfcd4f7b5e91@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 190.005, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798756994.8430636}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x512x3x3x3:cf x=16x512x2x7x7:cf y=16x512x2x7x7:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "976512d8e91defd8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 37.623, "workspace_bytes": 17367040, "effort": "tuned", "measured_at": 1798756994.8611412}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=512x512x3x3x3:cl x=16x512x2x7x7:cl y=16x512x2x7x7:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9dfa976273005402@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 28.212, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756994.8873503}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "b573425fea4a4fa5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 64, "rows": 4, "stages": 2, "team": 4, "warps": 8}, "time_us": 34.842, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798756994.9058263}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "deba5c376df02e53@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 3, "team": 4, "warps": 8}, "time_us": 32.448, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798756994.9306257}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x1x4x4:cf x=32x64x128x128:cf y=32x64x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "d569decf7e3b4ceb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 23.397, "workspace_bytes": 40960, "effort": "tuned", "measured_at": 1798756994.948457}
  - {"solver": "cuda_depthwise_band", "source_hash": "e723aa9f578b4082@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 4, "waves": 1}, "time_us": 25.109, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798756994.948457}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "68eb237e7ea00f86@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 2, "patch_w": 4, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 25.904, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798756994.9613276}
  - {"solver": "cuda_depthwise_band", "source_hash": "100feb2c31ea228b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 8, "waves": 1}, "time_us": 49.328, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798756994.9613276}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "34451fad38abdd3c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 62.248, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798756994.9753323}
  - {"solver": "cuda_hopper_windows", "source_hash": "e9995516c44986a9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 68.653, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798756994.9753323}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ee2243bd1d5c07b9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 62.936, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798756994.9884298}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x32x3x3:cf x=32x32x320x320:cf y=32x64x160x160:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "6ab0bd809e87f6d7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 111.136, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798756994.9996772}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "17a2d98cc59991ce@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 128}, "time_us": 247.072, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798756994.9996772}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1cd8da91593f13e9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 288, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 88.16, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798756995.0128026}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "31c5d8021f756822@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 8, "stages": 3, "team": 2, "warps": 8}, "time_us": 10.464, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798756995.0254955}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "5f07f9b2dd3e3e10@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 2, "stages": 3, "team": 1, "warps": 4}, "time_us": 15.686, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798756995.0447667}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "bfa58da34d525bc3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 4, "team": 1, "warps": 4}, "time_us": 10.704, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798756995.064533}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "f46a85efd6e19cc6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 3, "team": 1, "warps": 4}, "time_us": 15.245, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798756995.0802739}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "bc22caa3ddd70d36@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 2, "team": 2, "warps": 4}, "time_us": 104.181, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798756995.0976024}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "a4dd35639f4c531d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 2, "team": 2, "warps": 4}, "time_us": 93.248, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798756995.1269026}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x48x5x5:cl x=48x48x35x35:cl y=48x64x35x35:cl stride=1x1 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ca96c51e5378485d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 36.055, "workspace_bytes": 3072000, "effort": "tuned", "measured_at": 1798756995.1423383}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "b41ea0dbe7a90a42@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 28.088, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798756995.1633644}
  - {"solver": "cuda_hopper_windows", "source_hash": "d8286e882106b34f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 31.076, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798756995.1633644}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "35f00989d2395123@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 28.112, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798756995.1762786}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "8fd04cca5d7ab445@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 67.48, "workspace_bytes": 19464192, "effort": "tuned", "measured_at": 1798756995.1891415}
  - {"solver": "cuda_hopper_gemm", "source_hash": "6f5bade8944784c5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 97.952, "workspace_bytes": 122224640, "effort": "tuned", "measured_at": 1798756995.1891415}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e7bd7aedcedaf83e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 41.109, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798756995.2048554}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x64x3x3x3:cf x=8x64x16x56x56:cf y=8x64x16x56x56:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ccf338719c4e1480@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 165.072, "workspace_bytes": 122224640, "effort": "tuned", "measured_at": 1798756995.2186553}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x64x3x3x3:cl x=1x64x21x45x45:cl y=1x64x21x45x45:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7c26523bdb0d5add@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 18.069, "workspace_bytes": 6193152, "effort": "tuned", "measured_at": 1798756995.2374854}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x64x3x3x3:cl x=8x64x16x56x56:cl y=8x64x16x56x56:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5fdaaaedde186f53@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 2}, "time_us": 113.184, "workspace_bytes": 12828672, "effort": "tuned", "measured_at": 1798756995.2587616}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=64x64x8x8:cl x=40x64x56x56:cl y=40x64x7x7:cl stride=8x8 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "94bb7162d85ac5d5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 8.083, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756995.2763135}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=672x112x1x1:cf x=128x112x14x14:cf y=128x672x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "56fa3f60fba623db@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 24.045, "workspace_bytes": 12242944, "effort": "tuned", "measured_at": 1798756995.2964044}
  - {"solver": "cuda_hopper_gemm", "source_hash": "92cc97442a051245@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 37.773, "workspace_bytes": 45961216, "effort": "tuned", "measured_at": 1798756995.2964044}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=672x112x1x1:cf x=128x112x14x14:cl y=128x672x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f85adb82c4bb695f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 17.446, "workspace_bytes": 3612672, "effort": "tuned", "measured_at": 1798756995.4619558}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x14x14:cf stride=1x1 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "40abaa77d929bc2e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 33.051, "workspace_bytes": 604800, "effort": "tuned", "measured_at": 1798756995.4786487}
  - {"solver": "cuda_depthwise_patch", "source_hash": "6dd141de97ac4575@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 42.267, "workspace_bytes": 201600, "effort": "tuned", "measured_at": 1798756995.4786487}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "2804e3b840f2d520@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 4, "waves": 1}, "time_us": 26.554, "workspace_bytes": 201600, "effort": "tuned", "measured_at": 1798756995.4933796}
  - {"solver": "cuda_depthwise_patch", "source_hash": "20c6a1de17cec29d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 30.502, "workspace_bytes": 67200, "effort": "tuned", "measured_at": 1798756995.4933796}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x14x14:cl stride=1x1 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "41c0248eb525a95b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 14, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 36.864, "workspace_bytes": 1612800, "effort": "tuned", "measured_at": 1798756995.5091784}
  - {"solver": "cuda_depthwise_band", "source_hash": "e6e08ceafb048412@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 8, "waves": 1}, "time_us": 40.347, "workspace_bytes": 268800, "effort": "tuned", "measured_at": 1798756995.5091784}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "dcb948f9e0d03b82@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 19.565, "workspace_bytes": 1612800, "effort": "tuned", "measured_at": 1798756995.523317}
  - {"solver": "cuda_depthwise_band", "source_hash": "28a8890728652a0a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 8, "waves": 1}, "time_us": 36.73, "workspace_bytes": 201600, "effort": "tuned", "measured_at": 1798756995.523317}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=672x28x1x1:cf x=128x28x1x1:cf y=128x672x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "fdd539b7ca1b7a53@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 3.911, "workspace_bytes": 8192, "effort": "tuned", "measured_at": 1798756995.5369174}
  - {"solver": "cuda_hopper_gemm", "source_hash": "ea5115328044d058@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 5.059, "workspace_bytes": 51200, "effort": "tuned", "measured_at": 1798756995.5369174}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=6x144x1x1:cf x=128x144x1x1:cf y=128x6x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "60a3ac9307495ecc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 3.957, "workspace_bytes": 2048, "effort": "tuned", "measured_at": 1798756995.5592704}
  - {"solver": "cuda_thin", "source_hash": "0fcb5ccc4bc0e481@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 80, "columns": 16, "rows": 4, "stages": 4, "team": 1, "warps": 4}, "time_us": 4.724, "workspace_bytes": 655360, "effort": "tuned", "measured_at": 1798756995.5592704}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=720x256x3x3:cl x=1x256x100x167:cl y=1x720x100x167:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "32b344b82715e701@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 78.123, "workspace_bytes": 6521856, "effort": "tuned", "measured_at": 1798756995.5813801}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=728x1x3x3:cf x=36x728x19x19:cl y=36x728x19x19:cl stride=1x1 pad=1x1 dilation=1x1 groups=728"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "eae834e81c03a8a8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 16.115, "workspace_bytes": 1153152, "effort": "tuned", "measured_at": 1798756995.602725}
  - {"solver": "cuda_depthwise_band", "source_hash": "2f79385d63c7eb0c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 26.118, "workspace_bytes": 104832, "effort": "tuned", "measured_at": 1798756995.602725}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=768x1x7x7:cf x=128x768x7x7:cf y=128x768x7x7:cf stride=1x1 pad=3x3 dilation=1x1 groups=768"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "2b8b68b4606a8f91@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 2}, "time_us": 23.002, "workspace_bytes": 903168, "effort": "tuned", "measured_at": 1798756995.6172802}
  - {"solver": "cuda_depthwise_patch", "source_hash": "4cfc902fa7963d10@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 7, "taps_w": 7, "waves": 4}, "time_us": 42.957, "workspace_bytes": 301056, "effort": "tuned", "measured_at": 1798756995.6172802}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=768x1x7x7:cf x=128x768x7x7:cl y=128x768x7x7:cl stride=1x1 pad=3x3 dilation=1x1 groups=768"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "bc26b7a532da4c9f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 17.174, "workspace_bytes": 2408448, "effort": "tuned", "measured_at": 1798756995.6347702}
  - {"solver": "cuda_depthwise_band", "source_hash": "30c3238ef238eba4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 8, "waves": 2}, "time_us": 18.566, "workspace_bytes": 752640, "effort": "tuned", "measured_at": 1798756995.6347702}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=768x384x2x2:cf x=128x384x14x14:cf y=128x768x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b71f4cb90c55ab8e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 49.042, "workspace_bytes": 39945216, "effort": "tuned", "measured_at": 1798756995.6507487}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=768x384x2x2:cl x=128x384x14x14:cl y=128x768x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2aa4f2ee433edb78@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 29.522, "workspace_bytes": 14155776, "effort": "tuned", "measured_at": 1798756995.6702845}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "2a4ecfb2e3ae94f4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 86.539, "workspace_bytes": 88866816, "effort": "tuned", "measured_at": 1798756995.6859386}
  - {"solver": "cuda_thin", "source_hash": "cd9f0e61cd5afe13@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 4, "stages": 2, "team": 8, "warps": 8}, "time_us": 279.093, "workspace_bytes": 11919360, "effort": "tuned", "measured_at": 1798756995.6859386}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "4dd4b423b8c51ec0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "dense_solver": 0, "in_place": 1, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 54.891, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756995.7065158}
  - {"solver": "cuda_space_to_depth", "source_hash": "82a438ce2b7a8bad@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "dense_solver": 0, "in_place": 1, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "y_fold": 1}, "time_us": 55.36, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756995.7065158}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=768x3x2x16x16:cl x=8x3x16x224x224:cl y=8x768x8x14x14:cl stride=2x16x16 pad=0x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "0332349de7b672b0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 1, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "y_fold": 1}, "time_us": 63.056, "workspace_bytes": 14155776, "effort": "tuned", "measured_at": 1798756995.721169}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=768x48x1x128:cl x=6x768x1x499:cl y=6x768x1x500:cl stride=1x1 pad=0x64 dilation=1x1 groups=16"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a8abd382bdb215a9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 111.52, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798756995.734642}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=768x768x1x3:cl x=9x768x1x3000:cl y=9x768x1x1500:cl stride=1x2 pad=0x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6e13b68b9bca2c11@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 70.037, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756995.7647073}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=770x128x4x4:cl x=7x128x48x64:cl y=7x770x24x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2ea476a4cbdf1a7f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 35.848, "workspace_bytes": 8343552, "effort": "tuned", "measured_at": 1798756995.7807736}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=80x240x1x1:cf x=128x240x14x14:cf y=128x80x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "933d32ffdf4f0770@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 13.085, "workspace_bytes": 9082880, "effort": "tuned", "measured_at": 1798756995.8060222}
  - {"solver": "cuda_hopper_gemm", "source_hash": "a77be05592859420@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 18.459, "workspace_bytes": 21125120, "effort": "tuned", "measured_at": 1798756995.8060222}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=80x240x1x1:cf x=128x240x14x14:cl y=128x80x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4dd8e4578f331458@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 9.995, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798756995.8243976}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=80x480x1x1:cf x=128x480x14x14:cf y=128x80x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "2e7b8b157649f4f3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 17.243, "workspace_bytes": 9082880, "effort": "tuned", "measured_at": 1798756995.8384252}
  - {"solver": "cuda_hopper_gemm", "source_hash": "5b0d171aa95e8641@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 27.36, "workspace_bytes": 30556160, "effort": "tuned", "measured_at": 1798756995.8384252}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=80x480x1x1:cf x=128x480x14x14:cl y=128x80x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5910c3fca6ed3906@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 13.413, "workspace_bytes": 3993600, "effort": "tuned", "measured_at": 1798756995.8528342}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=80x80x1x800:cl x=8x80x1x20600:cl y=8x80x1x100:cl stride=1x200 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "fb5bd7f44f0038f3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 128, "run": 8, "slab": 0, "stream": 0, "teams": 1, "waves": 0, "width_taps": 4, "y_fold": 1}, "time_us": 18.693, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756995.8662913}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=8x32x1x1:cf x=128x32x1x1:cf y=128x8x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "65649dd94475f4d1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 2.25, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756995.8757617}
  - {"solver": "cuda_thin", "source_hash": "dada1e2abe777ff1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 32, "rows": 4, "stages": 4, "team": 1, "warps": 4}, "time_us": 3.941, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798756995.8757617}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=96x16x1x1:cf x=128x16x112x112:cf y=128x96x112x112:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "a32d7eb8f203afbb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 85.28, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798756995.8957703}
  - {"solver": "cuda_hopper_windows", "source_hash": "f6187f278953e740@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 16, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 91.477, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798756995.8957703}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=96x16x1x1:cf x=128x16x112x112:cl y=128x96x112x112:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d42d00cf535434b9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 87.296, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798756995.9092875}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "8434136182ab9d95@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 92.032, "workspace_bytes": 93312, "effort": "tuned", "measured_at": 1798756995.9226954}
  - {"solver": "cuda_depthwise_band", "source_hash": "a0527022750733fc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 7, "warps": 4, "waves": 2}, "time_us": 99.552, "workspace_bytes": 38016, "effort": "tuned", "measured_at": 1798756995.9226954}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "e2760bb81e324583@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 4, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 2}, "time_us": 105.717, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798756995.9353523}
  - {"solver": "cuda_depthwise_band", "source_hash": "96950d1f8874cc00@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 8, "waves": 1}, "time_us": 182.64, "workspace_bytes": 38016, "effort": "tuned", "measured_at": 1798756995.9353523}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=96x1x7x7:cf x=128x96x56x56:cf y=128x96x56x56:cf stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "afca594fa466464d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 2, "tiles": 7, "warps": 4, "waves": 1}, "time_us": 43.707, "workspace_bytes": 301056, "effort": "tuned", "measured_at": 1798756995.9484425}
  - {"solver": "cuda_depthwise_patch", "source_hash": "f5971b92a8b591e4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 113.552, "workspace_bytes": 75264, "effort": "tuned", "measured_at": 1798756995.9484425}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "d6a57c1a3270de4d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 73.032, "workspace_bytes": 413952, "effort": "tuned", "measured_at": 1798756995.9637613}
  - {"solver": "cuda_depthwise_patch", "source_hash": "145716c29e22573e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 141.152, "workspace_bytes": 2483712, "effort": "tuned", "measured_at": 1798756995.9637613}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=96x3x11x11:cl x=100x3x227x227:cl y=100x96x55x55:cl stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "8d7d224373dc9ccd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 16, "rows": 8, "stages": 2, "team": 8, "warps": 8}, "time_us": 126.379, "workspace_bytes": 19869696, "effort": "tuned", "measured_at": 1798756995.9831905}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=96x3x4x4:cf x=128x3x224x224:cf y=128x96x56x56:cf stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "86bc8b7c020ec018@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 64, "rows": 2, "stages": 3, "team": 1, "warps": 8}, "time_us": 35.112, "workspace_bytes": 2838528, "effort": "tuned", "measured_at": 1798756996.004003}
  - {"solver": "cuda_thin_patches", "source_hash": "6b7896a249d5e313@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 94.944, "workspace_bytes": 118038528, "effort": "tuned", "measured_at": 1798756996.004003}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=96x3x4x4:cl x=128x3x224x224:cl y=128x96x56x56:cl stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "8647ed06ccd8a922@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 16, "rows": 4, "stages": 4, "team": 2, "warps": 8}, "time_us": 40.752, "workspace_bytes": 2838528, "effort": "tuned", "measured_at": 1798756996.0230293}
  - {"solver": "cuda_thin_patches", "source_hash": "f71041126e3e08bb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 55.84, "workspace_bytes": 40968192, "effort": "tuned", "measured_at": 1798756996.0230293}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=96x4x1x1:cf x=128x4x1x1:cf y=128x96x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_direct", "source_hash": "b48fbcc82d97c20b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 32, "rows": 1}, "time_us": 3.33, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756996.038469}
  - {"solver": "cuda_thin", "source_hash": "31c829e832b2723e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 16, "rows": 4, "stages": 4, "team": 1, "warps": 4}, "time_us": 4.132, "workspace_bytes": 393216, "effort": "tuned", "measured_at": 1798756996.038469}
- card: "NVIDIA H200"
  problem: "backward_weight bfloat16 w=96x96x4x4:cl x=14x96x148x148:cl y=14x96x37x37:cl stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1a52c8c845dd2eae@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 23.364, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798756996.0592797}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "136672bbb4cf9731@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 5.999, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798756996.0742114}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d89f18ab0720af96@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 25.893, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756996.0963438}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5cdcdf2f83f9d10d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 45.568, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756996.1115234}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "28708c3396400df7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 47.184, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756996.1309514}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "67fe4ae0bd0782d7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 80.154, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756996.145034}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4b9bb6d8294504a4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 48.693, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798756996.16201}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e5ffe4f20590fe62@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 78.472, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798756996.176348}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3004f8e3b9a3444e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 100.752, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798756996.1959727}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ee08ab29dd0776c4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 83.224, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798756996.2099643}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "2294df21fbceea73@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 3, "packs": 4, "pairs": 2, "strip": 7, "warps": 8, "width": 32}, "time_us": 89.888, "workspace_bytes": 1216512, "effort": "tuned", "measured_at": 1798756996.2099643}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6cc73bd26c153af5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 36.136, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756996.2274513}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "800b83208ba136f2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 98.741, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756996.242849}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "768652e2c263e1e4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 16.276, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756996.257324}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "910655bc0bfd5ba0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 34.656, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798756996.274457}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2763c639a07b73b3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 37.307, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756996.288525}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ac7f258de47426f9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 35.012, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756996.3022337}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6243c0d24c0bb78b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 20.565, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756996.3203475}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "06b40bd980afeb31@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 3, "packs": 1, "pairs": 1, "strip": 7, "warps": 5, "width": 16}, "time_us": 57.429, "workspace_bytes": 8211456, "effort": "tuned", "measured_at": 1798756996.3348248}
  - {"solver": "cuda_hopper_gemm", "source_hash": "77f682d116ed21e4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 3, "waves": 2}, "time_us": 70.827, "workspace_bytes": 9704448, "effort": "tuned", "measured_at": 1798756996.3348248}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "ef5e142e6f7d286d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 51.979, "workspace_bytes": 2376000, "effort": "tuned", "measured_at": 1798756996.3505564}
  - {"solver": "cuda_depthwise_band", "source_hash": "983b2673e363aa9c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 52.869, "workspace_bytes": 312000, "effort": "tuned", "measured_at": 1798756996.3505564}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f5a4153081865308@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 25.925, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756996.3661427}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7ece58e5534ffe29@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 11.889, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756996.3788638}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e2321166b474ad6b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 31.328, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798756996.3958569}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "8752c6869788b362@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 27.304, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756996.4087741}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "2100b774256f1dd6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 16, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 52.588, "workspace_bytes": 1968128, "effort": "tuned", "measured_at": 1798756996.4237075}
  - {"solver": "cuda_depthwise_patch", "source_hash": "e19ac70dc25248be@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 8, "taps_w": 8, "waves": 1}, "time_us": 407.52, "workspace_bytes": 2952192, "effort": "tuned", "measured_at": 1798756996.4237075}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c9f577e7827f0c91@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 375.328, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798756996.4557185}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3662e71ef2a7b065@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 44.288, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756996.4804006}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "22b4a18641a58188@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "rows": 64, "slab": 32, "stream": 0, "teams": 2, "waves": 1}, "time_us": 44.6, "workspace_bytes": 11796480, "effort": "tuned", "measured_at": 1798756996.4956002}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "eb0ebabbfbd5ebe1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 45.685, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798756996.5154264}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ae12ae0094213a46@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 195.776, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756996.5301049}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "fbffe5cffe099565@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 64.371, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798756996.547306}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "590eaaaa3fc97d3a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 32.923, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798756996.5614514}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6d5e1f5eb2cd96fc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 82.995, "workspace_bytes": 18432000, "effort": "tuned", "measured_at": 1798756996.5795906}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "2d33932c2438faa9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 7, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 57.445, "workspace_bytes": 456192, "effort": "tuned", "measured_at": 1798756996.598074}
  - {"solver": "cuda_depthwise_band", "source_hash": "6bcefccea0e699e5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 14, "warps": 8, "waves": 1}, "time_us": 84.904, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798756996.598074}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f69fa1090717a1c6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 11.716, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798756996.6112037}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "7c79cf98edbcce97@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 16}, "time_us": 15.94, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798756996.6112037}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "416f379433048a70@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 14.554, "workspace_bytes": 1216512, "effort": "tuned", "measured_at": 1798756996.6272993}
  - {"solver": "cuda_depthwise_band", "source_hash": "c19faf7e4e7182a1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 8, "waves": 1}, "time_us": 23.949, "workspace_bytes": 152064, "effort": "tuned", "measured_at": 1798756996.6272993}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "c808049f81dda7c3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 2, "tiles": 2, "warps": 8, "waves": 1}, "time_us": 27.629, "workspace_bytes": 376320, "effort": "tuned", "measured_at": 1798756996.6399345}
  - {"solver": "cuda_depthwise_patch", "source_hash": "b101c67c8474abff@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 36.602, "workspace_bytes": 3311616, "effort": "tuned", "measured_at": 1798756996.6399345}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b19545b78898ce63@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 37.252, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798756996.6540883}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1cfcee97318be0e7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 43.724, "workspace_bytes": 1474560, "effort": "tuned", "measured_at": 1798756996.6678436}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "66cf7362e9d32107@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 3, "packs": 4, "pairs": 3, "strip": 7, "warps": 8, "width": 16}, "time_us": 57.824, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798756996.6678436}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "79eef5f48e43cb1e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 22.693, "workspace_bytes": 8421376, "effort": "tuned", "measured_at": 1798756996.683173}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "336f166932a72701@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 49.872, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798756996.7037323}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "edff6ad54fe361d4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 13.813, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756996.716056}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "8b0489eff5cb36ff@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 47.861, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798756996.7350488}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "298c28ff333da37f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 2, "waves": 0}, "time_us": 46.065, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798756996.7528117}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bfe6975983d7d648@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 198.731, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798756996.775371}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "e47802373ed2bba5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 3, "team": 4, "warps": 8}, "time_us": 32.634, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798756996.7961159}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "a710209c38512bed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 2, "patch_w": 2, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 26.251, "workspace_bytes": 1622016, "effort": "tuned", "measured_at": 1798756996.8163736}
  - {"solver": "cuda_depthwise_band", "source_hash": "f13118166ee9288d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 8, "waves": 1}, "time_us": 48.597, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798756996.8163736}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b79b8c5371d7b9b0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 64.173, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798756996.8289757}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1d6b61c19a7106b6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 88.469, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798756996.8432007}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "8d55957bde986358@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 4, "team": 1, "warps": 4}, "time_us": 10.826, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798756996.859209}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "9e98f73ef1837b4c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 4, "team": 1, "warps": 8}, "time_us": 16.154, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798756996.877994}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "d548481784ee5a69@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 2, "warps": 4}, "time_us": 98.859, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798756996.8941183}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "80a74ac6c9767cd2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 28.2, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798756996.9109416}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9a379203d6db0cd8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 42.971, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798756996.9265}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "09340faa5603a50a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 1, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 19.795, "workspace_bytes": 2419200, "effort": "tuned", "measured_at": 1798756996.939582}
  - {"solver": "cuda_depthwise_band", "source_hash": "ab6580c8729a3b4f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 8, "waves": 1}, "time_us": 36.691, "workspace_bytes": 201600, "effort": "tuned", "measured_at": 1798756996.939582}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "7ba1b747f382718b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "dense_solver": 0, "in_place": 1, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 56.501, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756996.9516096}
  - {"solver": "cuda_hopper_gemm", "source_hash": "810b7610f4d26ece@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 57.152, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798756996.9516096}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "e997d57ebe015cee@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 8, "patch_h": 1, "patch_w": 1, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 109.269, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798756996.9641824}
  - {"solver": "cuda_depthwise_band", "source_hash": "4c623526db8f704b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 8, "waves": 1}, "time_us": 183.408, "workspace_bytes": 38016, "effort": "tuned", "measured_at": 1798756996.9641824}
- card: "NVIDIA H200"
  problem: "backward_weight float16 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "369e86d49ebcc426@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 73.072, "workspace_bytes": 413952, "effort": "tuned", "measured_at": 1798756996.9784296}
  - {"solver": "cuda_depthwise_patch", "source_hash": "fae8245dbc803845@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 133.776, "workspace_bytes": 2483712, "effort": "tuned", "measured_at": 1798756996.9784296}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "35bf28717e1e4ae8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 9.118, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756996.992569}
  - {"solver": "cuda_direct", "source_hash": "763458ba3a6281ef@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 75.982, "workspace_bytes": 13107200, "effort": "tuned", "measured_at": 1798756996.992569}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "3cae3c4bdf4ff240@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 231.792, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756997.0205717}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c5adfc68b703757d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 244.256, "workspace_bytes": 209453056, "effort": "tuned", "measured_at": 1798756997.0205717}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e91f1e3bcbf3b2c9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 212.8, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756997.0506887}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "95b4a53f4c9a20ba@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 548.296, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756997.0615668}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "f6fb443c84bccf28@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 541.328, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756997.0844188}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "15d1f900e4f2366c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 3, "waves": 0}, "time_us": 481.803, "workspace_bytes": 109937664, "effort": "tuned", "measured_at": 1798757006.8936129}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7452f91f369e67bd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 3, "waves": 0}, "time_us": 448.107, "workspace_bytes": 50955264, "effort": "tuned", "measured_at": 1798756997.0979369}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "f16f397b313ad1b8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 957.995, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756997.0979369}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a4d894c1160ce35a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "rows": 128, "slab": 16, "stream": 0, "teams": 2, "waves": 1}, "time_us": 619.648, "workspace_bytes": 334233600, "effort": "tuned", "measured_at": 1798757006.5876489}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6b97b84b46758f0e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 795.776, "workspace_bytes": 428605440, "effort": "tuned", "measured_at": 1798757006.9568028}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "1e06f95362a92cfe@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 478.432, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798756997.162487}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "dac3afc80759e063@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "rows": 128, "slab": 16, "stream": 0, "teams": 2, "waves": 1}, "time_us": 607.968, "workspace_bytes": 334233600, "effort": "tuned", "measured_at": 1798756997.1725895}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "85ae5eec42f51cd4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 913.824, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756997.1725895}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5133b360f427c9d1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 790.496, "workspace_bytes": 428605440, "effort": "tuned", "measured_at": 1798756997.2106166}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "49a3f883efddfa60@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 1199.584, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798756997.2106166}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "1cc9a8e32f27527e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 206.592, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756997.2530742}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c251cbed4b435a87@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 210.784, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756997.2657816}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "916f5fab29d4b6d6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 532.992, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756997.2823722}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "02ce45702da92f89@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 141.056, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756997.2931764}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "7209124f5e09f900@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 236.512, "workspace_bytes": 8552448, "effort": "tuned", "measured_at": 1798756997.305779}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "088425d7f24a12db@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 415.888, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756997.313761}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "721853fc513b8891@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 414.648, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756997.326353}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "460fb391ac2f13d5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 176.864, "workspace_bytes": 113115136, "effort": "tuned", "measured_at": 1798756997.34224}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b5bb8e6f770ebbbf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 166.677, "workspace_bytes": 113115136, "effort": "tuned", "measured_at": 1798756997.361257}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "1f2e0b1991b7a0ed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 211.989, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756997.361257}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ea4a978266baa6c2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 232.528, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756997.3798192}
  - {"solver": "cuda_hopper_gemm", "source_hash": "728c6a6f0b8e9303@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 250.096, "workspace_bytes": 209453056, "effort": "tuned", "measured_at": 1798756997.3798192}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "b402caec2c751d1a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 213.616, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756997.4069054}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "cfe93864218ce728@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 74.688, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756997.4168231}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "66b81c2c09663f45@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 317.456, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798756997.4302254}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "64e685f02b45bb2f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 276.264, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756997.4407575}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ab4513221b62e2a2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 2445.632, "workspace_bytes": 528482304, "effort": "tuned", "measured_at": 1798757007.1521442}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "17833b2e69119f5b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 2429.6, "workspace_bytes": 528482304, "effort": "tuned", "measured_at": 1798756997.4554539}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "29e9dadf3d285990@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 5350.816, "workspace_bytes": 37748736, "effort": "tuned", "measured_at": 1798756997.4554539}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "3530275c930e841d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 456.832, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756997.5559173}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "cf54d39408a5c70a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 384, "pingpong": 0, "rows": 128, "slab": 32, "stream": 0, "teams": 2, "waves": 1}, "time_us": 263.792, "workspace_bytes": 103022592, "effort": "tuned", "measured_at": 1798757006.7471058}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "dd69aff669e768f7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 384, "pingpong": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 1352.16, "workspace_bytes": 464781312, "effort": "tuned", "measured_at": 1798757007.0239453}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1aceba70605b5b9d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 384, "pingpong": 0, "rows": 128, "slab": 32, "stream": 0, "teams": 2, "waves": 1}, "time_us": 259.264, "workspace_bytes": 103022592, "effort": "tuned", "measured_at": 1798756997.568274}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "2e49ac040a83cf8c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 483.944, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756997.568274}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "b307eaf37c9fd7cd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 472.992, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756997.6217766}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "05022d458f978cf9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 384, "pingpong": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 1342.752, "workspace_bytes": 464781312, "effort": "tuned", "measured_at": 1798756997.6347346}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "f99fdb7a781dfacb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 2438.112, "workspace_bytes": 51904512, "effort": "tuned", "measured_at": 1798756997.6347346}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e80cee5f5baa943b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 208.608, "workspace_bytes": 8585216, "effort": "tuned", "measured_at": 1798757006.5560145}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "4206b6e5ac61b9cb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 221.6, "workspace_bytes": 8585216, "effort": "tuned", "measured_at": 1798756997.697105}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a6c8345a4882f629@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 522.272, "workspace_bytes": 144261120, "effort": "tuned", "measured_at": 1798757006.8153372}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "6b4c0154554ce5ab@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 4}, "time_us": 271.808, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798756997.712069}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7ee0e2dc30d1f3a7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 512.128, "workspace_bytes": 144261120, "effort": "tuned", "measured_at": 1798756997.729662}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "8de74cdda453de7d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 1057.376, "workspace_bytes": 22118400, "effort": "tuned", "measured_at": 1798756997.729662}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2ca73cfc4006ddd2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 128, "run": 8, "slab": 8, "stream": 0, "teams": 1, "waves": 1, "width_taps": 4}, "time_us": 69.872, "workspace_bytes": 42614784, "effort": "tuned", "measured_at": 1798757007.0712025}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "51366914dc853e8a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 50.288, "workspace_bytes": 3244032, "effort": "tuned", "measured_at": 1798756997.7949703}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "1f205caa8323f480@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 3, "packs": 1, "pairs": 1, "strip": 2, "warps": 6, "width": 64}, "time_us": 58.224, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798756997.7949703}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "4f5e7073deb3e0c3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 207.552, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756997.8159695}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "4c879d95d3a25cd5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 212.16, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756997.830993}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c5b6a8bfb41a6dd1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 179.808, "workspace_bytes": 113115136, "effort": "tuned", "measured_at": 1798756997.8393726}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4b9731d88ad66768@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 167.584, "workspace_bytes": 113115136, "effort": "tuned", "measured_at": 1798756997.8583336}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c21edc31cdc4570a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 213.525, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756997.8583336}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "a881876f04ef56fb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 421.248, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756997.8810813}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "642eae6354aaa995@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 139.168, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756997.8891482}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ae3633d321635532@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 267.355, "workspace_bytes": 73958400, "effort": "tuned", "measured_at": 1798757006.6377358}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d1ab104375841d31@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 2, "waves": 3}, "time_us": 1240.768, "workspace_bytes": 305135616, "effort": "tuned", "measured_at": 1798757007.2679365}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "657d1de53a58491b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 518.645, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798756997.9037495}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5833d12b80740895@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 260.144, "workspace_bytes": 64521216, "effort": "tuned", "measured_at": 1798756997.920016}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "1ced3f457585e499@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 517.28, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798756997.920016}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ff9eb6c77db75116@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 2}, "time_us": 1264.608, "workspace_bytes": 276824064, "effort": "tuned", "measured_at": 1798756997.9702694}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "f67db44773a21da7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 2583.696, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798756997.9702694}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "91cd7b57242a71a3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 8, "warps": 8}, "time_us": 182.955, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798756998.0623522}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "3311126edb156e5e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 220.768, "workspace_bytes": 8585216, "effort": "tuned", "measured_at": 1798756998.0856912}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "35e556561a0a7777@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 229.248, "workspace_bytes": 8585216, "effort": "tuned", "measured_at": 1798756998.0938077}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "eeedf4a321b05398@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 6}, "time_us": 607.84, "workspace_bytes": 11649024, "effort": "tuned", "measured_at": 1798756998.1025646}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "c923c6b4bbecc00f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 8, "stages": 3, "team": 1, "warps": 4}, "time_us": 24.115, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798756998.1143608}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "1c3f1a53f22ec963@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 4, "stages": 3, "team": 1, "warps": 4}, "time_us": 40.875, "workspace_bytes": 3784704, "effort": "tuned", "measured_at": 1798756998.1304848}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "985e77272a18bfc6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 4, "warps": 4}, "time_us": 550.528, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798756998.1440556}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "872b7e24918cc544@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 64.634, "workspace_bytes": 4292608, "effort": "tuned", "measured_at": 1798756998.1649761}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "60b848982beceff4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 63.91, "workspace_bytes": 4292608, "effort": "tuned", "measured_at": 1798756998.1741784}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "ec14857874781b69@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 3, "packs": 1, "pairs": 1, "strip": 1, "warps": 4, "width": 32}, "time_us": 150.752, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798756998.1741784}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e4fae3b742167f70@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "run": 8, "slab": 8, "stream": 0, "teams": 1, "waves": 1, "width_taps": 3}, "time_us": 459.808, "workspace_bytes": 327745536, "effort": "tuned", "measured_at": 1798757006.6938193}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "fe10f4c226d8bf76@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "run": 8, "slab": 8, "stream": 0, "teams": 1, "waves": 1, "width_taps": 3}, "time_us": 462.208, "workspace_bytes": 327745536, "effort": "tuned", "measured_at": 1798756998.188608}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "26f4d06255c52650@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 510.848, "workspace_bytes": 11649024, "effort": "tuned", "measured_at": 1798756998.188608}
- card: "NVIDIA H200"
  problem: "backward_weight float32 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "2dd43d9af9ba923c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"dense_solver": 3, "in_place": 1, "stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 483.936, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756998.2211146}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "248f2641d2e07bd3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 244.256, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756998.248647}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "4fd9fe61deccdd2a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 234.784, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756998.2632804}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "5fc91c4dccaf1ecc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 1173.424, "workspace_bytes": 159907840, "effort": "tuned", "measured_at": 1798756998.272477}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "1491ea54d68396d1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 1042.368, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756998.2943447}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "a34ae1f0bffcbbdd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 1200.608, "workspace_bytes": 445251584, "effort": "tuned", "measured_at": 1798756998.3152146}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ed930637363271e9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 1579.136, "workspace_bytes": 588775424, "effort": "tuned", "measured_at": 1798756998.3334923}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "65fca00d6e23933a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 1007.424, "workspace_bytes": 34209792, "effort": "tuned", "measured_at": 1798756998.3502202}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "5f7f1d10eb022cdf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 1318.88, "workspace_bytes": 51904512, "effort": "tuned", "measured_at": 1798756998.3648567}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "b2ff334a674c3ce4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 244.64, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756998.380448}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "91e85ff849a7ef2c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 240.64, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756998.3987515}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "3df8043629e729a1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 296.224, "workspace_bytes": 145227776, "effort": "tuned", "measured_at": 1798756998.406731}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "f8e633998b34bb4d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 229.664, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756998.4347959}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "4d5a7be7df86ce7e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 244.768, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756998.4452438}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "d646ccb55653d95f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 235.616, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756998.4574409}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "436f19a15e5ea4ba@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 6490.4, "workspace_bytes": 641728512, "effort": "tuned", "measured_at": 1798756998.466131}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "12eebfdb5d6621a1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 6139.168, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756998.5160532}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "0b17437eed47ade7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 648.064, "workspace_bytes": 154664960, "effort": "tuned", "measured_at": 1798756998.5621219}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "6dfd82c158dc8cfc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 3080.96, "workspace_bytes": 602406912, "effort": "tuned", "measured_at": 1798756998.5772448}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "241f9d5c414abf2b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 540.048, "workspace_bytes": 51904512, "effort": "tuned", "measured_at": 1798756998.6039624}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "64c3cb58012da00f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 2682.528, "workspace_bytes": 51904512, "effort": "tuned", "measured_at": 1798756998.6198514}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "82ba0fa5bfb0de4d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 287.872, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756998.6426148}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "edd5cc8584f7160f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 275.904, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756998.6573}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "cc581f90c3ec9a5c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 1321.536, "workspace_bytes": 182517760, "effort": "tuned", "measured_at": 1798756998.665657}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "70d4129981d870f8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 4}, "time_us": 1219.28, "workspace_bytes": 29491200, "effort": "tuned", "measured_at": 1798756998.6914911}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "3008fd20ab7c9f28@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 78.864, "workspace_bytes": 59990016, "effort": "tuned", "measured_at": 1798756998.7137022}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "1ce8d78927a457f1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 55.184, "workspace_bytes": 9658368, "effort": "tuned", "measured_at": 1798756998.725966}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "d5fff8f86e9a8664@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 243.104, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756998.7358408}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "166453d465487491@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 239.52, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756998.7511952}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e13397f431e44f44@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 295.072, "workspace_bytes": 145227776, "effort": "tuned", "measured_at": 1798756998.7580426}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "a3cdcf2571d1b3f0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 232.288, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756998.783613}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ce717b90801b19b1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 629.323, "workspace_bytes": 126877696, "effort": "tuned", "measured_at": 1798756998.7960618}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "f5ec94fd147f374d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 3081.216, "workspace_bytes": 343932928, "effort": "tuned", "measured_at": 1798756998.8152924}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "3ac6149001c2fd36@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 585.76, "workspace_bytes": 94371840, "effort": "tuned", "measured_at": 1798756998.842149}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "fdb79900bba68312@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 2846.496, "workspace_bytes": 94371840, "effort": "tuned", "measured_at": 1798756998.8600547}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "666cc4c061b37d4b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 288.256, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756998.8842661}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "a085261760f486eb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 275.968, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756998.8944736}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "8e5353a864917002@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 110.336, "workspace_bytes": 8585216, "effort": "tuned", "measured_at": 1798756998.9041824}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e70b5674e2001074@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 105.152, "workspace_bytes": 8585216, "effort": "tuned", "measured_at": 1798756998.9169042}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "8fc893d70b53ce6c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 827.744, "workspace_bytes": 424017920, "effort": "tuned", "measured_at": 1798756998.92661}
- card: "NVIDIA H200"
  problem: "backward_weight float64 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "165ec2065e79cf3b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 590.592, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798756998.9439125}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c1215492fb36a541@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 6.454, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756998.9558132}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2d5f86e8d83b4a7b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 6.45, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756998.9799938}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=1024x128x3x3:cf x=1x1024x128x128:cf y=1x1024x128x128:cf stride=1x1 pad=1x1 dilation=1x1 groups=8"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b3657f54b895db3d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 231.744, "workspace_bytes": 151946240, "effort": "tuned", "measured_at": 1798756998.9993467}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "0da869de7412fe32@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 56.704, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756999.01355}
  - {"solver": "cuda_hopper_windows", "source_hash": "3c8a7431b88a17ad@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 69.712, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756999.01355}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "cfdf4542bb351b76@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 50.683, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756999.0273986}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "011d281ac8d0f73f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 131.096, "workspace_bytes": 50331648, "effort": "tuned", "measured_at": 1798756999.0427454}
  - {"solver": "cuda_hopper_windows", "source_hash": "76ee15dd6851a938@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 172.24, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756999.0427454}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7e3a061d4a6c94ea@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 105.68, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756999.062411}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=1024x512x2x2:cf x=8x512x64x64:cf y=8x1024x32x32:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "29bec2cbe2e57ddf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 113.152, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756999.0804846}
  - {"solver": "cuda_hopper_gemm", "source_hash": "10021fb5f2da7e2f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 202.528, "workspace_bytes": 109051904, "effort": "tuned", "measured_at": 1798756999.0804846}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d19765bedaa40a5c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 116.464, "workspace_bytes": 16809984, "effort": "tuned", "measured_at": 1798756999.1024933}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=1026x1x1x1024:cf x=8x1x1x131072:cf y=8x1026x1x509:cf stride=1x256 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "981ead1634730f8c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 128, "run": 8, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "width_taps": 4, "y_fold": 1}, "time_us": 54.968, "workspace_bytes": 33554176, "effort": "tuned", "measured_at": 1798756999.1174355}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=120x40x1x1:cf x=150x40x27x27:cf y=150x120x27x27:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "f31e2f32e79118ea@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 43.845, "workspace_bytes": 20030720, "effort": "tuned", "measured_at": 1798756999.1317725}
  - {"solver": "cuda_hopper_gemm", "source_hash": "3fdbc3ad95bd28f2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 78.144, "workspace_bytes": 72518656, "effort": "tuned", "measured_at": 1798756999.1317725}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_batch_last", "source_hash": "e92c6870bb4b0beb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 193.024, "workspace_bytes": 92963840, "effort": "tuned", "measured_at": 1798756999.1497333}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c9ae72d260e98f7f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "run": 16, "slab": 0, "stream": 1, "teams": 1, "waves": 0, "width_taps": 3}, "time_us": 234.187, "workspace_bytes": 99451904, "effort": "tuned", "measured_at": 1798756999.1497333}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_batch_last", "source_hash": "6659e41ea27d2aa5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 163.776, "workspace_bytes": 33981440, "effort": "tuned", "measured_at": 1798756999.1784399}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c09c09d30ed34c6a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "run": 16, "slab": 0, "stream": 1, "teams": 1, "waves": 0, "width_taps": 3}, "time_us": 191.072, "workspace_bytes": 19497984, "effort": "tuned", "measured_at": 1798756999.1784399}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x128x3x3:cf x=128x128x56x56:cf y=128x128x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "8147e2b95adc5abc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 129.536, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756999.2042606}
  - {"solver": "cuda_hopper_gemm", "source_hash": "b0a342866957125f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 246.688, "workspace_bytes": 263389184, "effort": "tuned", "measured_at": 1798756999.2042606}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "3bee05857a2e72da@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 174.08, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756999.2198067}
  - {"solver": "cuda_hopper_gemm", "source_hash": "45522ccbaac95b01@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 305.856, "workspace_bytes": 218497024, "effort": "tuned", "measured_at": 1798756999.2198067}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "79f22a822dea9da3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 223.936, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756999.2397907}
  - {"solver": "cuda_hopper_gemm", "source_hash": "d6f23e5d7ecbecf1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 397.504, "workspace_bytes": 281411584, "effort": "tuned", "measured_at": 1798756999.2397907}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ee91d6299f4fcbdc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 115.936, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798756999.2582123}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9ee6d7112534afd3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "run": 32, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "width_taps": 3}, "time_us": 191.552, "workspace_bytes": 19464192, "effort": "tuned", "measured_at": 1798756999.2718387}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "65431dfb741bcdbb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "run": 32, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "width_taps": 3}, "time_us": 225.184, "workspace_bytes": 19464192, "effort": "tuned", "measured_at": 1798756999.2863715}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x384x5x1:cf x=5x384x46x62:cf y=5x128x46x62:cf stride=1x1 pad=2x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "f8a74debdf949520@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 3}, "time_us": 40.352, "workspace_bytes": 12779520, "effort": "tuned", "measured_at": 1798756999.3017435}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c6281caa5b5d9113@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 49.591, "workspace_bytes": 41984000, "effort": "tuned", "measured_at": 1798756999.3017435}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "8f0f8637fb07bb86@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 2, "strip": 7, "warps": 4, "width": 64}, "time_us": 173.76, "workspace_bytes": 608256, "effort": "tuned", "measured_at": 1798756999.3203158}
  - {"solver": "cuda_hopper_gemm", "source_hash": "757f321a0c8aab0f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 505.504, "workspace_bytes": 411447296, "effort": "tuned", "measured_at": 1798756999.3203158}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "a98da893dfd69923@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 4, "pairs": 2, "strip": 7, "warps": 4, "width": 16}, "time_us": 172.32, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798756999.3386161}
  - {"solver": "cuda_hopper_gemm", "source_hash": "e64dd645b022e497@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 329.472, "workspace_bytes": 405504, "effort": "tuned", "measured_at": 1798756999.3386161}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "7432de8db21596f3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 1}, "time_us": 68.784, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756999.3540626}
  - {"solver": "cuda_hopper_windows", "source_hash": "188d348000f0e56e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 81.008, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756999.3540626}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1ef154b153149860@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 68.723, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756999.3695207}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x64x2x2:cf x=8x64x512x512:cf y=8x128x256x256:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "042c1095e15f461a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 205.6, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756999.3832436}
  - {"solver": "cuda_hopper_gemm", "source_hash": "45ac2de9d0afc80e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 582.496, "workspace_bytes": 822607872, "effort": "tuned", "measured_at": 1798756999.3832436}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "64891ab1f1227413@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 192.416, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798756999.4011397}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x64x4x4:cf x=128x64x32x32:cf y=128x128x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "c6e0dc97c9290772@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 47.696, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756999.4149005}
  - {"solver": "cuda_hopper_gemm", "source_hash": "be06610c5a6283a8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 62.776, "workspace_bytes": 67633152, "effort": "tuned", "measured_at": 1798756999.4149005}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d54d7baa39e370d0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 38.204, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798756999.4295378}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x64x5x5:cf x=7x64x191x255:cf y=7x128x96x128:cf stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "5b9265f3358ad06e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 246.448, "workspace_bytes": 18022400, "effort": "tuned", "measured_at": 1798756999.442967}
  - {"solver": "cuda_hopper_gemm", "source_hash": "45f2c42d0c713ed1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 249.056, "workspace_bytes": 141969152, "effort": "tuned", "measured_at": 1798756999.442967}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=128x736x1x1:cf x=50x736x15x15:cf y=50x128x15x15:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "02366ba6fac1ec72@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 27.635, "workspace_bytes": 14051328, "effort": "tuned", "measured_at": 1798756999.4614732}
  - {"solver": "cuda_hopper_gemm", "source_hash": "d7fc1a87a3093ef5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 34.957, "workspace_bytes": 44909312, "effort": "tuned", "measured_at": 1798756999.4614732}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=144x144x3x3:cf x=20x144x599x39:cf y=20x144x299x19:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "91df59b96e320d14@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 474.656, "workspace_bytes": 77389056, "effort": "tuned", "measured_at": 1798756999.4771626}
  - {"solver": "cuda_hopper_gemm", "source_hash": "b1e5942e855bd666@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 532.288, "workspace_bytes": 346507776, "effort": "tuned", "measured_at": 1798756999.4771626}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=160x160x3x3:cf x=200x160x32x32:cf y=200x160x32x32:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "232c89a7823325b1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 358.432, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798756999.4991133}
  - {"solver": "cuda_hopper_gemm", "source_hash": "40d96fd69b14cb16@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 3}, "time_us": 492.896, "workspace_bytes": 307302400, "effort": "tuned", "measured_at": 1798756999.4991133}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=192x160x1x7:cf x=96x160x17x17:cf y=96x192x17x17:cf stride=1x1 pad=0x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "efd1f1374d0aced7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 84.685, "workspace_bytes": 57987072, "effort": "tuned", "measured_at": 1798756999.5173287}
  - {"solver": "cuda_hopper_windows", "source_hash": "9d08daffe8505297@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 48, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 129.21, "workspace_bytes": 35069952, "effort": "tuned", "measured_at": 1798756999.5173287}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=192x192x5x5:cf x=10x192x66x98:cf y=10x192x33x49:cf stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4f47065aa08fb713@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 151.349, "workspace_bytes": 80524800, "effort": "tuned", "measured_at": 1798756999.5366797}
  - {"solver": "cuda_hopper_windows", "source_hash": "1f1a9b3b0d9a8623@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 191.061, "workspace_bytes": 30852096, "effort": "tuned", "measured_at": 1798756999.5366797}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=192x80x3x3:cf x=24x80x73x73:cf y=24x192x71x71:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "55bff46d3172d6da@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 254.32, "workspace_bytes": 111163392, "effort": "tuned", "measured_at": 1798756999.5527318}
  - {"solver": "cuda_hopper_gemm", "source_hash": "7e7f1c69577da5fc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 262.336, "workspace_bytes": 143795712, "effort": "tuned", "measured_at": 1798756999.5527318}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=192x832x1x1:cf x=12x832x7x7:cf y=12x192x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ab31497690d99be1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 8.347, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798756999.5711143}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=192x96x1x8:cf x=2x96x1x11028:cf y=2x192x1x2757:cf stride=1x4 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "00e25cfbdfe261dd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 23.258, "workspace_bytes": 19192320, "effort": "tuned", "measured_at": 1798756999.5897877}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=192x96x2x2:cf x=128x96x56x56:cf y=128x192x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "1a1fe8f98a4e823d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 84.528, "workspace_bytes": 19464192, "effort": "tuned", "measured_at": 1798756999.6114008}
  - {"solver": "cuda_hopper_gemm", "source_hash": "028a8d53e7c56228@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 218.56, "workspace_bytes": 234455040, "effort": "tuned", "measured_at": 1798756999.6114008}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e33b377a04fc07b8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 65.293, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798756999.631791}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=19x19x16x16:cf x=4x19x512x1024:cf y=4x19x64x128:cf stride=8x8 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "56a6a6cc0d7391b9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 32, "rows": 2, "stages": 2, "team": 4, "warps": 4}, "time_us": 84.248, "workspace_bytes": 12840960, "effort": "tuned", "measured_at": 1798756999.6439462}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=1x258x3x3:cf x=2x258x512x512:cf y=2x1x512x512:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "d54d4d5514f40e4f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 64, "rows": 1, "stages": 2, "team": 1, "warps": 4}, "time_us": 133.28, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798756999.6534932}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "38a2bfdaa525b02d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 148.896, "workspace_bytes": 93880320, "effort": "tuned", "measured_at": 1798756999.664252}
  - {"solver": "cuda_hopper_windows", "source_hash": "d48a4e44e0406950@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 182.848, "workspace_bytes": 68157440, "effort": "tuned", "measured_at": 1798756999.664252}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "2d0dc00a05ffa9f3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 90.776, "workspace_bytes": 16809984, "effort": "tuned", "measured_at": 1798756999.6840408}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_batch_last", "source_hash": "651174470d2d2626@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 90.688, "workspace_bytes": 52428800, "effort": "tuned", "measured_at": 1798756999.6979983}
  - {"solver": "cuda_hopper_gemm", "source_hash": "2a249f98c2c9d5a0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 107.104, "workspace_bytes": 52428800, "effort": "tuned", "measured_at": 1798756999.6979983}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_batch_last", "source_hash": "8eebe00b701c6a9a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 76.536, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798756999.7319212}
  - {"solver": "cuda_hopper_gemm", "source_hash": "217e9e7fba10921c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 80.272, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798756999.7319212}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "1870dc31d504e7cc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 72.629, "workspace_bytes": 29622272, "effort": "tuned", "measured_at": 1798756999.7585824}
  - {"solver": "cuda_hopper_gemm", "source_hash": "08835444a837cc69@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 82.816, "workspace_bytes": 81002496, "effort": "tuned", "measured_at": 1798756999.7585824}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "15a21215c44ed915@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 50.0, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756999.7784185}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=2048x512x1x1:cf x=12x512x7x7:cf y=12x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9b31666741080e33@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 14.432, "workspace_bytes": 6021120, "effort": "tuned", "measured_at": 1798756999.7921722}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=2050x1x1x2048:cf x=4x1x1x134656:cf y=4x2050x1x260:cf stride=1x512 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "adf502cb9760b686@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 256, "run": 8, "slab": 0, "stream": 0, "teams": 1, "waves": 0, "width_taps": 4, "y_fold": 1}, "time_us": 39.954, "workspace_bytes": 8536320, "effort": "tuned", "measured_at": 1798756999.8053956}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "855c640ebe9a47df@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 5, "width": 32}, "time_us": 135.984, "workspace_bytes": 8211456, "effort": "tuned", "measured_at": 1798756999.8176355}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "21850a540e409342@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 2, "packs": 1, "pairs": 2, "strip": 7, "warps": 3, "width": 16}, "time_us": 119.024, "workspace_bytes": 10824192, "effort": "tuned", "measured_at": 1798756999.8370335}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "28181519725e190c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 55.829, "workspace_bytes": 48000, "effort": "tuned", "measured_at": 1798756999.8526468}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "5e0daebb2378fe91@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 61.92, "workspace_bytes": 1584000, "effort": "tuned", "measured_at": 1798756999.8622406}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=24x64x1x1:cf x=1x512x512x512:cf y=1x24x512x512:cf stride=1x1 pad=0x0 dilation=1x1 groups=8"
  records:
  - {"solver": "cuda_thin", "source_hash": "5ffb44c41b7f8a17@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 1, "stages": 2, "team": 1, "warps": 4}, "time_us": 141.392, "workspace_bytes": 802816, "effort": "tuned", "measured_at": 1798756999.8715007}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "200e5fe04947d208@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 55.968, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756999.8829088}
  - {"solver": "cuda_hopper_windows", "source_hash": "89a5229fc7aca7c1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 68.544, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756999.8829088}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b64e57a8182673d2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 50.533, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798756999.8971915}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x1024x1x1:cf x=6x1024x14x14:cf y=6x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "a2f59b142e7202b9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 96, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 9.185, "workspace_bytes": 6291456, "effort": "tuned", "measured_at": 1798756999.913023}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x128x1x10:cf x=18x128x1x3010:cf y=18x256x1x601:cf stride=1x5 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9d83c3d5b95d3fc7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 68.333, "workspace_bytes": 44060672, "effort": "tuned", "measured_at": 1798756999.9305184}
  - {"solver": "cuda_hopper_windows", "source_hash": "3be797e27726a3d5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 79.686, "workspace_bytes": 32051200, "effort": "tuned", "measured_at": 1798756999.9305184}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7f27c0624c4e7398@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 35.232, "workspace_bytes": 29360128, "effort": "tuned", "measured_at": 1798756999.9471276}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4ef884377d4aaacb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 23.374, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798756999.9648664}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x128x1x2:cf x=3x128x1x15999:cf y=3x256x1x15935:cf stride=1x1 pad=0x0 dilation=1x64 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b627cb2493c013d1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 85.109, "workspace_bytes": 82177536, "effort": "tuned", "measured_at": 1798756999.9799473}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x128x3x3:cf x=8x128x128x128:cf y=8x256x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "133b77bb23687f5c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 63.696, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798756999.9965947}
  - {"solver": "cuda_hopper_gemm", "source_hash": "e0c92fb0114d593c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 124.928, "workspace_bytes": 113639424, "effort": "tuned", "measured_at": 1798756999.9965947}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b16cda99db5e4a31@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 69.088, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798757000.015404}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x128x4x4:cf x=16x128x64x64:cf y=16x256x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "f0f0fbf20275482c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 68.496, "workspace_bytes": 23068672, "effort": "tuned", "measured_at": 1798757000.0283053}
  - {"solver": "cuda_hopper_gemm", "source_hash": "fa73f2b9a8789d7f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 92.064, "workspace_bytes": 62914560, "effort": "tuned", "measured_at": 1798757000.0283053}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "81ce5131d43c1d3c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 60.976, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798757000.0491836}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x1x31x31:cf x=32x256x28x28:cf y=32x256x28x28:cf stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "a1ad8f5552fb2446@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 1, "patch_w": 28, "taps_h": 2, "taps_w": 31, "waves": 4}, "time_us": 232.848, "workspace_bytes": 984064, "effort": "tuned", "measured_at": 1798757000.062839}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "2d34a7468820d786@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 1, "patch_w": 28, "taps_h": 2, "taps_w": 31, "waves": 4}, "time_us": 200.92, "workspace_bytes": 7872512, "effort": "tuned", "measured_at": 1798757000.0761828}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_batch_last", "source_hash": "5f2be6952f835fe7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 883.104, "workspace_bytes": 338199552, "effort": "tuned", "measured_at": 1798757000.0891862}
  - {"solver": "cuda_hopper_gemm", "source_hash": "43a1db3244612264@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 0, "rows": 192, "run": 32, "slab": 0, "stream": 0, "teams": 1, "waves": 0, "width_taps": 3}, "time_us": 997.536, "workspace_bytes": 320864256, "effort": "tuned", "measured_at": 1798757000.0891862}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "014c41cfc20ca471@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "run": 32, "slab": 0, "stream": 0, "teams": 1, "waves": 0, "width_taps": 3}, "time_us": 855.36, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757000.1405797}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x256x2x2:cf x=256x256x28x28:cf y=256x256x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4313693d0e0ba36@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 177.008, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798757000.1710987}
  - {"solver": "cuda_hopper_gemm", "source_hash": "2daa44727238b04a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 221.44, "workspace_bytes": 273678336, "effort": "tuned", "measured_at": 1798757000.1710987}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "71754e2f8256afdd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 91.979, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798757000.1885703}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "41b180aff4688453@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 102.168, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798757000.2024632}
  - {"solver": "cuda_hopper_batch_last", "source_hash": "0beadc87d6ac84ce@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 2}, "time_us": 104.424, "workspace_bytes": 77332480, "effort": "tuned", "measured_at": 1798757000.2024632}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x256x3x3:cf x=128x256x28x28:cf y=128x256x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "4f1f455f3051855b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 146.048, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798757000.229912}
  - {"solver": "cuda_hopper_gemm", "source_hash": "ab743139e51e4787@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 166.096, "workspace_bytes": 144965632, "effort": "tuned", "measured_at": 1798757000.229912}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "86345f71cdb72adb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 428.16, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798757000.244665}
  - {"solver": "cuda_hopper_gemm", "source_hash": "6e9885d20be5e9bd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 2}, "time_us": 670.88, "workspace_bytes": 301203456, "effort": "tuned", "measured_at": 1798757000.244665}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x256x3x3:cf x=3x256x65x65:cf y=3x256x65x65:cf stride=1x1 pad=2x2 dilation=2x2 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "eb950ec1cb6e823d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 82.706, "workspace_bytes": 42473472, "effort": "tuned", "measured_at": 1798757000.268332}
  - {"solver": "cuda_hopper_windows", "source_hash": "ac963d2cf65c2f98@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 87.182, "workspace_bytes": 38932480, "effort": "tuned", "measured_at": 1798757000.268332}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x256x3x3:cf x=4x256x14x14:cf y=4x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a28f8df4093c7a64@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 15.396, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798757000.2896354}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "383e2e9235a30966@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 98.52, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798757000.3153868}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7e786fcaa5b20017@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 102.096, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798757000.332013}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "753bf300f962affa@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "pingpong": 0, "rows": 192, "run": 16, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "width_taps": 3}, "time_us": 444.32, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798757000.3464477}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4418934594a25fbe@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 120.885, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798757000.364566}
  - {"solver": "cuda_hopper_windows", "source_hash": "7dc384b2f13528fb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 130.352, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798757000.364566}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d9567b1ab0459fb8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 122.816, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798757000.3793492}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=320x128x3x3:cf x=6x128x65x97:cf y=6x320x33x49:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5ec20e4ca9a3aafd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 64.171, "workspace_bytes": 48007680, "effort": "tuned", "measured_at": 1798757000.3920474}
  - {"solver": "cuda_hopper_windows", "source_hash": "7daad9441da58ac3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 69.472, "workspace_bytes": 33064960, "effort": "tuned", "measured_at": 1798757000.3920474}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ea20fd9b9bb2af1d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 62.064, "workspace_bytes": 18432000, "effort": "tuned", "measured_at": 1798757000.410704}
  - {"solver": "cuda_hopper_gemm", "source_hash": "6e2ac4a49ac92d62@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 93.672, "workspace_bytes": 67174400, "effort": "tuned", "measured_at": 1798757000.410704}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a9bf463223eacb11@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "run": 32, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "width_taps": 3}, "time_us": 221.387, "workspace_bytes": 102318080, "effort": "tuned", "measured_at": 1798757000.4358807}
  - {"solver": "cuda_hopper_windows", "source_hash": "30b8dbec1901f8b6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 222.475, "workspace_bytes": 18432000, "effort": "tuned", "measured_at": 1798757000.4358807}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5c034b3dc4ac23e7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 65.488, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798757000.4550817}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d0fe70549764e08d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "run": 32, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "width_taps": 3}, "time_us": 176.192, "workspace_bytes": 18432000, "effort": "tuned", "measured_at": 1798757000.470277}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=32x128x3x3:cf x=50x128x29x29:cf y=50x32x29x29:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "2f6eb23b71c19c3b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 45.074, "workspace_bytes": 11870720, "effort": "tuned", "measured_at": 1798757000.491813}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=32x160x3x3:cf x=12x160x47x47:cf y=12x32x47x47:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "9f0f9ef582493921@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 37.562, "workspace_bytes": 9475584, "effort": "tuned", "measured_at": 1798757000.5127795}
  - {"solver": "cuda_hopper_gemm", "source_hash": "d55de926014b2da0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 58.726, "workspace_bytes": 23307264, "effort": "tuned", "measured_at": 1798757000.5127795}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "ba7c03dd5aa5878b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 98.155, "workspace_bytes": 76032, "effort": "tuned", "measured_at": 1798757000.5342367}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "1bd6dbc36965653d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 7, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 97.568, "workspace_bytes": 456192, "effort": "tuned", "measured_at": 1798757000.5430486}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=32x1x3x3x3:cf x=2x1x96x96x96:cf y=2x32x96x96x96:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0234e81ece133f96@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 32, "rows": 8, "stages": 2, "team": 1, "warps": 8}, "time_us": 59.328, "workspace_bytes": 1351680, "effort": "tuned", "measured_at": 1798757000.5519967}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=32x2x4x4x4:cf x=2x2x96x96x96:cf y=2x32x48x48x48:cf stride=2x2x2 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "12b10ddc8892bcc3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 48, "rows": 4, "stages": 3, "team": 2, "warps": 8}, "time_us": 23.014, "workspace_bytes": 2297856, "effort": "tuned", "measured_at": 1798757000.562739}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=32x32x1x11:cf x=32x32x1x16384:cf y=32x32x1x16384:cf stride=1x1 pad=0x25 dilation=1x5 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "5d94d55b13ce73d8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 1, "spare_l1": 0, "unit_taps": 4, "warpgroups": 2}, "time_us": 78.752, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798757000.5733473}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "3c3ffbca3185559f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 18.856, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798757000.582356}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "68ef9f9be0cd0d60@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 64}, "time_us": 30.604, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798757000.582356}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a3d14559de2fc5a1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 128, "run": 16, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "width_taps": 4}, "time_us": 16.156, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798757000.6007278}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "47ae404de2ed1a6b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 16}, "time_us": 24.652, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798757000.6007278}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=32x32x3x3x3:cf x=2x32x96x96x96:cf y=2x32x96x96x96:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "c834cb685ee17d7f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 96, "pingpong": 0, "rows": 128, "run": 32, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "width_taps": 4}, "time_us": 694.912, "workspace_bytes": 457850880, "effort": "tuned", "measured_at": 1798757000.795851}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=384x1x3x3:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "801eb0f95350a16b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 24.405, "workspace_bytes": 27648, "effort": "tuned", "measured_at": 1798757000.8117635}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "a85b63bbad403d63@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 1, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 22.085, "workspace_bytes": 608256, "effort": "tuned", "measured_at": 1798757000.824787}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=384x1x7x7:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "f9887145de96268c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 1, "patch_w": 14, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 39.616, "workspace_bytes": 75264, "effort": "tuned", "measured_at": 1798757000.832536}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "c1d6f0b283d8f310@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 14, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 34.709, "workspace_bytes": 2483712, "effort": "tuned", "measured_at": 1798757000.8419728}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=384x288x3x3:cf x=72x288x35x35:cf y=72x384x17x17:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "70d805b9e5e3a377@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 262.096, "workspace_bytes": 55848960, "effort": "tuned", "measured_at": 1798757000.8525877}
  - {"solver": "cuda_hopper_gemm", "source_hash": "829e4701f0f5b00c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 283.808, "workspace_bytes": 145511424, "effort": "tuned", "measured_at": 1798757000.8525877}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=3x128x3x3x3:cf x=1x128x9x256x256:cf y=1x3x9x256x256:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "3ef7645bc70b7b4e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 2, "team": 1, "warps": 4}, "time_us": 94.576, "workspace_bytes": 5947392, "effort": "tuned", "measured_at": 1798757000.8719676}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=48x48x1x2:cf x=16x48x1x64000:cf y=16x48x1x63872:cf stride=1x1 pad=0x0 dilation=1x128 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "8220c2cf52c0dcd4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 1, "spare_l1": 0, "unit_taps": 1, "warpgroups": 2}, "time_us": 113.824, "workspace_bytes": 2433024, "effort": "tuned", "measured_at": 1798757000.8828413}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "8fc4afa77ff42952@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 69.592, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798757000.8921258}
  - {"solver": "cuda_hopper_windows", "source_hash": "0f1badc288efe73b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 79.224, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798757000.8921258}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3faf360efa829319@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 67.8, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798757000.904383}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "d9b78e379fe39fea@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 5, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 3, "width": 16}, "time_us": 125.024, "workspace_bytes": 5898240, "effort": "tuned", "measured_at": 1798757000.9146225}
  - {"solver": "cuda_hopper_gemm", "source_hash": "cd724a8f1d2bc11c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 288, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 217.696, "workspace_bytes": 259260416, "effort": "tuned", "measured_at": 1798757000.9146225}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0afc723b7242621f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 288, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 91.384, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798757000.9289765}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "020776ff7318ed06@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 2, "pairs": 3, "strip": 7, "warps": 10, "width": 16}, "time_us": 109.909, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798757000.9289765}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "24665fa53b26c5b9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 70.741, "workspace_bytes": 29622272, "effort": "tuned", "measured_at": 1798757000.9419425}
  - {"solver": "cuda_hopper_gemm", "source_hash": "d18e92ede83344dd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 82.805, "workspace_bytes": 81002496, "effort": "tuned", "measured_at": 1798757000.9419425}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3668346a97ff723e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 49.739, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798757000.960214}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x256x1x1:cf x=128x256x56x56:cf y=128x512x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "48956d883062f64e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 142.608, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798757000.971209}
  - {"solver": "cuda_hopper_gemm", "source_hash": "7194d96b2c8170e0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 289.344, "workspace_bytes": 325582848, "effort": "tuned", "measured_at": 1798757000.971209}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6d2355baec87ef22@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 94.837, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798757000.9860802}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x256x3x3:cf x=3x256x67x67:cf y=3x512x33x33:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "62910047f67f343c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 66.092, "workspace_bytes": 30285824, "effort": "tuned", "measured_at": 1798757000.9976141}
  - {"solver": "cuda_hopper_gemm", "source_hash": "1134981a4c05cbc0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 66.18, "workspace_bytes": 38209536, "effort": "tuned", "measured_at": 1798757000.9976141}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_batch_last", "source_hash": "47d0f835d84a1166@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 36.316, "workspace_bytes": 20971520, "effort": "tuned", "measured_at": 1798757001.0192754}
  - {"solver": "cuda_hopper_gemm", "source_hash": "32852218618f6564@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 47.787, "workspace_bytes": 20971520, "effort": "tuned", "measured_at": 1798757001.0192754}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_batch_last", "source_hash": "fa84b1fde2a1ecab@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 32.985, "workspace_bytes": 12582912, "effort": "tuned", "measured_at": 1798757001.0434887}
  - {"solver": "cuda_hopper_gemm", "source_hash": "7182991930690e7c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 36.021, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757001.0434887}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x512x1x3:cf x=6x512x1x9599:cf y=6x512x1x4799:cf stride=1x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "db17df3d30e1979e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 2}, "time_us": 269.984, "workspace_bytes": 211525632, "effort": "tuned", "measured_at": 1798757001.070254}
  - {"solver": "cuda_hopper_windows", "source_hash": "d9b6499fe670a9c5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 282.384, "workspace_bytes": 84140032, "effort": "tuned", "measured_at": 1798757001.070254}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x512x1x5:cf x=48x512x1x811:cf y=48x512x1x811:cf stride=1x1 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "08c13730cf98042d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 427.968, "workspace_bytes": 175177728, "effort": "tuned", "measured_at": 1798757001.0857596}
  - {"solver": "cuda_hopper_windows", "source_hash": "3661940f2c74f824@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 507.248, "workspace_bytes": 100696064, "effort": "tuned", "measured_at": 1798757001.0857596}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_batch_last", "source_hash": "2b9d7ce683400eb3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 120.021, "workspace_bytes": 86672384, "effort": "tuned", "measured_at": 1798757001.1069045}
  - {"solver": "cuda_hopper_gemm", "source_hash": "42146b25b415382e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 141.888, "workspace_bytes": 90997760, "effort": "tuned", "measured_at": 1798757001.1069045}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_batch_last", "source_hash": "89873bb6b5bc3a0e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 3}, "time_us": 90.469, "workspace_bytes": 63438848, "effort": "tuned", "measured_at": 1798757001.1350672}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59ef27461e141619@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 118.805, "workspace_bytes": 52462592, "effort": "tuned", "measured_at": 1798757001.1350672}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_batch_last", "source_hash": "372e08d2ca4a97b5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 3}, "time_us": 430.896, "workspace_bytes": 171966464, "effort": "tuned", "measured_at": 1798757001.1681886}
  - {"solver": "cuda_hopper_gemm", "source_hash": "297a7ea90263717e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "run": 32, "slab": 0, "stream": 0, "teams": 1, "waves": 2, "width_taps": 3}, "time_us": 489.664, "workspace_bytes": 171966464, "effort": "tuned", "measured_at": 1798757001.1681886}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "cfd872e11ce9de4b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 105.717, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798757001.2094114}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_batch_last", "source_hash": "40ee084f7974023a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 3}, "time_us": 89.867, "workspace_bytes": 63438848, "effort": "tuned", "measured_at": 1798757001.2234693}
  - {"solver": "cuda_hopper_gemm", "source_hash": "6717ef10c21a05bd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 102.219, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798757001.2234693}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d21d50c272fcc511@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "run": 32, "slab": 0, "stream": 0, "teams": 1, "waves": 2, "width_taps": 3}, "time_us": 421.696, "workspace_bytes": 37748736, "effort": "tuned", "measured_at": 1798757001.2580843}
  - {"solver": "cuda_hopper_batch_last", "source_hash": "8f2bf5bd672c68ca@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 448.24, "workspace_bytes": 147227648, "effort": "tuned", "measured_at": 1798757001.2580843}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "2a8c0ae813e52a77@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 8, "stages": 2, "team": 4, "warps": 8}, "time_us": 53.408, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798757001.2992594}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "c411925046f307c4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 2, "team": 4, "warps": 8}, "time_us": 54.656, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798757001.3276942}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x1x4x4:cf x=32x64x128x128:cf y=32x64x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "266fce3f2bf175ac@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 2, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 41.26, "workspace_bytes": 49152, "effort": "tuned", "measured_at": 1798757001.3479917}
  - {"solver": "cuda_direct", "source_hash": "5f7d922d849dacc1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 32, "rows": 1}, "time_us": 547.616, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798757001.3479917}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "46b742d6a7f13f73@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 2, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 42.924, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798757001.3638449}
  - {"solver": "cuda_direct", "source_hash": "9cfcbc7623dbce63@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 1, "rows": 1}, "time_us": 418.816, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798757001.3638449}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "b4d583f6bcf820bb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 121.12, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798757001.379479}
  - {"solver": "cuda_hopper_windows", "source_hash": "5fbb094a1be7cb7f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 131.552, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798757001.379479}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "20eefd3311ad580a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 124.608, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798757001.3921776}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x32x3x3:cf x=32x32x320x320:cf y=32x64x160x160:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "3efd044f450d2bbc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 173.088, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798757001.4046178}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5dc3d0eb3a5ac765@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 558.432, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798757001.4046178}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e16cafeb59b9e042@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 170.624, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798757001.4232903}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "512901f75563f797@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 3, "team": 1, "warps": 4}, "time_us": 15.181, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798757001.4345746}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "59a3d453c9b0d45c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 3, "team": 1, "warps": 4}, "time_us": 25.216, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798757001.4524739}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "7361d4ac5570874c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 2, "team": 2, "warps": 8}, "time_us": 15.552, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798757001.4671388}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "c9877da85c8e955f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 3, "team": 1, "warps": 8}, "time_us": 25.259, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798757001.4858487}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "dd2a178ab6844cd3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 2, "team": 2, "warps": 8}, "time_us": 172.784, "workspace_bytes": 5677056, "effort": "tuned", "measured_at": 1798757001.4966633}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "5cacc9d50febef03@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 2, "warps": 4}, "time_us": 171.248, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798757001.5208507}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x48x5x5:cf x=48x48x35x35:cf y=48x64x35x35:cf stride=1x1 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ec4cee3377a66651@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 68.34, "workspace_bytes": 35328000, "effort": "tuned", "measured_at": 1798757001.5349283}
  - {"solver": "cuda_hopper_gemm", "source_hash": "cee1af3884c2eb59@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 320, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 105.524, "workspace_bytes": 34329600, "effort": "tuned", "measured_at": 1798757001.5349283}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "2f70257e9cfa33d6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 96, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 51.392, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798757001.5555675}
  - {"solver": "cuda_hopper_windows", "source_hash": "3d28ddbd0576529c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 54.736, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798757001.5555675}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0da69753646149f1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 52.747, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798757001.5668776}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "e76d493083eb4b42@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 115.232, "workspace_bytes": 19464192, "effort": "tuned", "measured_at": 1798757001.5782845}
  - {"solver": "cuda_hopper_gemm", "source_hash": "b2a208cde5a2003c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 272.864, "workspace_bytes": 212008960, "effort": "tuned", "measured_at": 1798757001.5782845}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "318d247b84813d81@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "run": 8, "slab": 0, "stream": 0, "teams": 1, "waves": 1, "width_taps": 3}, "time_us": 95.16, "workspace_bytes": 19464192, "effort": "tuned", "measured_at": 1798757001.5898604}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x64x3x3x3:cf x=1x64x21x45x45:cf y=1x64x21x45x45:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4d6154dc2ea217be@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 86.862, "workspace_bytes": 27965952, "effort": "tuned", "measured_at": 1798757001.6028907}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=64x64x8x8:cf x=40x64x56x56:cf y=40x64x7x7:cf stride=8x8 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "360763491f9aa1b0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 29.861, "workspace_bytes": 17278976, "effort": "tuned", "measured_at": 1798757001.626056}
  - {"solver": "cuda_hopper_gemm", "source_hash": "6b833450b6636564@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 30.037, "workspace_bytes": 34711552, "effort": "tuned", "measured_at": 1798757001.626056}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "e9df371f10785ffc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 32.971, "workspace_bytes": 67200, "effort": "tuned", "measured_at": 1798757001.6386027}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "89848ece7d9081f6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 25.488, "workspace_bytes": 1209600, "effort": "tuned", "measured_at": 1798757001.6450245}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=720x256x3x3:cf x=1x256x100x167:cf y=1x720x100x167:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "db287f0861f14ea0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 207.552, "workspace_bytes": 19906560, "effort": "tuned", "measured_at": 1798757001.6516287}
  - {"solver": "cuda_hopper_gemm", "source_hash": "ad30950f08d69ead@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 224.032, "workspace_bytes": 91330304, "effort": "tuned", "measured_at": 1798757001.6516287}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=728x1x3x3:cf x=36x728x19x19:cf y=36x728x19x19:cf stride=1x1 pad=1x1 dilation=1x1 groups=728"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "4f5fe811e225a742@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 28.517, "workspace_bytes": 26208, "effort": "tuned", "measured_at": 1798757001.6714723}
  - {"solver": "cuda_direct", "source_hash": "d0f78b592f11fb8b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 32, "rows": 1}, "time_us": 593.963, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757001.6714723}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "c6220600b8c6d45a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 176.848, "workspace_bytes": 173015040, "effort": "tuned", "measured_at": 1798757001.6896522}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e63a292faf2917b9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 2}, "time_us": 131.84, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798757001.708056}
  - {"solver": "cuda_space_to_depth", "source_hash": "e63a292faf2917b9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "dense_solver": 0, "in_place": 1, "pingpong": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 2, "y_fold": 1}, "time_us": 131.856, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798757001.708056}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=768x3x2x16x16:cf x=8x3x16x224x224:cf y=8x768x8x14x14:cf stride=2x16x16 pad=0x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "b46bf8d49d3bc063@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 158.576, "workspace_bytes": 134479872, "effort": "tuned", "measured_at": 1798757001.7202423}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=768x48x1x128:cf x=6x768x1x499:cf y=6x768x1x500:cf stride=1x1 pad=0x64 dilation=1x1 groups=16"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "561cfe836cb150a8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 320, "pingpong": 0, "rows": 64, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 318.507, "workspace_bytes": 48135168, "effort": "tuned", "measured_at": 1798757001.7294772}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=768x768x1x3:cf x=9x768x1x3000:cf y=9x768x1x1500:cf stride=1x2 pad=0x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "fe999a467d9d9998@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 214.576, "workspace_bytes": 21233664, "effort": "tuned", "measured_at": 1798757001.7645888}
  - {"solver": "cuda_hopper_gemm", "source_hash": "069e6e256f37b2f9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 192, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 224.112, "workspace_bytes": 150991872, "effort": "tuned", "measured_at": 1798757001.7645888}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=770x128x4x4:cf x=7x128x48x64:cf y=7x770x24x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3377849cb1e92d1e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 100.117, "workspace_bytes": 51254272, "effort": "tuned", "measured_at": 1798757001.778831}
  - {"solver": "cuda_hopper_windows", "source_hash": "da788581454e4a6d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 107.173, "workspace_bytes": 12615680, "effort": "tuned", "measured_at": 1798757001.778831}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=80x80x1x800:cf x=8x80x1x20600:cf y=8x80x1x100:cf stride=1x200 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "ee0cdbb34c50d7d7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 128, "run": 8, "slab": 0, "stream": 0, "teams": 1, "waves": 0, "width_taps": 4, "y_fold": 1}, "time_us": 84.085, "workspace_bytes": 73472000, "effort": "tuned", "measured_at": 1798757001.798195}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "80d560f62508854c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 178.944, "workspace_bytes": 114048, "effort": "tuned", "measured_at": 1798757001.8076856}
  - {"solver": "cuda_direct", "source_hash": "c00d51cedb78f37f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 32, "rows": 1}, "time_us": 2271.808, "workspace_bytes": 31104, "effort": "tuned", "measured_at": 1798757001.8076856}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "7a8891640816f623@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 186.688, "workspace_bytes": 456192, "effort": "tuned", "measured_at": 1798757001.8325303}
  - {"solver": "cuda_direct", "source_hash": "d5ee71ccdf25efbf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 1, "rows": 1}, "time_us": 1083.52, "workspace_bytes": 1078272, "effort": "tuned", "measured_at": 1798757001.8325303}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=96x1x7x7:cf x=128x96x56x56:cf y=128x96x56x56:cf stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "31cb49140344e93f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 8, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 145.099, "workspace_bytes": 75264, "effort": "tuned", "measured_at": 1798757001.849702}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "bc2aa1cf47b2f066@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 126.896, "workspace_bytes": 2483712, "effort": "tuned", "measured_at": 1798757001.8583493}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=96x3x11x11:cf x=100x3x227x227:cf y=100x96x55x55:cf stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "6ad83be4ba4c0bb8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 16, "rows": 4, "stages": 3, "team": 8, "warps": 8}, "time_us": 175.376, "workspace_bytes": 19869696, "effort": "tuned", "measured_at": 1798757001.8647728}
- card: "NVIDIA H200"
  problem: "backward_weight tf32 w=96x96x4x4:cf x=14x96x148x148:cf y=14x96x37x37:cf stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "86fc2afb88690f85@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 72.587, "workspace_bytes": 33312768, "effort": "tuned", "measured_at": 1798757001.8817103}
  - {"solver": "cuda_hopper_gemm", "source_hash": "04291681c017021f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 112.912, "workspace_bytes": 131603712, "effort": "tuned", "measured_at": 1798757001.8817103}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x1024:cf w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "df2fdf666e0290b3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 33.424, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798757001.898387}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x1280:cf w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "13186820c93c0b8b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 77.126, "workspace_bytes": 327680, "effort": "tuned", "measured_at": 1798757001.9248018}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x128:cf w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ee647e980e0b1a59@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 83.824, "workspace_bytes": 540672, "effort": "tuned", "measured_at": 1798757001.9368489}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x128:cf w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f9d676a3ab6e6bf7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 110.832, "workspace_bytes": 540672, "effort": "tuned", "measured_at": 1798757001.9482992}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x128:cf w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32 epilogue=forward:identity"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "bb1ffcc77242f71e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 8, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 98.592, "workspace_bytes": 405504, "effort": "tuned", "measured_at": 1798757001.9560964}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x128:cf w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "21d73dcad93d630c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 35.328, "workspace_bytes": 135168, "effort": "tuned", "measured_at": 1798757001.9679096}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x2048:cf w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1e4bf000a0e21c2c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 27.109, "workspace_bytes": 1605632, "effort": "tuned", "measured_at": 1798757001.9887428}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x216:cf w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9 epilogue=forward:identity"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "2b93e045df1f2a68@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 59.643, "workspace_bytes": 152064, "effort": "tuned", "measured_at": 1798757002.0444043}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c4f7ce1cd6c935c5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 32, "pingpong": 1, "rows": 256, "run": 8, "scatter": 0, "slab": 64, "stream": 0, "teams": 2, "waves": 0, "width_taps": 3}, "time_us": 80.747, "workspace_bytes": 96768, "effort": "tuned", "measured_at": 1798757002.0444043}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x240:cf w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240 epilogue=forward:identity"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "39c50964164481f9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 54.16, "workspace_bytes": 253440, "effort": "tuned", "measured_at": 1798757002.065809}
  - {"solver": "cuda_depthwise_band", "source_hash": "e3ff3cf680afc9ea@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 63.349, "workspace_bytes": 30720, "effort": "tuned", "measured_at": 1798757002.065809}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x256:cf w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7c1f14ab3068bae2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 25.179, "workspace_bytes": 270336, "effort": "tuned", "measured_at": 1798757002.0832582}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x256:cf w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256 epilogue=forward:identity"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "80c7a9897126bd00@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 46.168, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798757002.1012454}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x256:cf w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "dbf0c0fae8825540@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 366.336, "workspace_bytes": 270336, "effort": "tuned", "measured_at": 1798757002.111495}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x256:cf w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bb76bb2a4412b3a2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 40.764, "workspace_bytes": 540672, "effort": "tuned", "measured_at": 1798757002.123369}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x256:cf w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "8a0bfbd552c4e604@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 203.904, "workspace_bytes": 540672, "effort": "tuned", "measured_at": 1798757002.1355095}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x256:cf w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5bad65694e21a8b0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 76.768, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798757002.1443074}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x320:cf w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1820f9ae39a7f0fd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 80.211, "workspace_bytes": 675840, "effort": "tuned", "measured_at": 1798757002.1543276}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x32:cf w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32 epilogue=forward:identity"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "c6810bd18db21cec@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 64.307, "workspace_bytes": 202752, "effort": "tuned", "measured_at": 1798757002.1653519}
  - {"solver": "cuda_depthwise_band", "source_hash": "bb96c72e42dc0ed5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 109.579, "workspace_bytes": 33792, "effort": "tuned", "measured_at": 1798757002.1653519}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x32:cf w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "72f6925f44be4dc4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "run": 8, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0, "width_taps": 3}, "time_us": 10.95, "workspace_bytes": 135168, "effort": "tuned", "measured_at": 1798757002.1791058}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x384:cf w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384 epilogue=forward:identity"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "38699d6990163fab@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 17.754, "workspace_bytes": 540672, "effort": "tuned", "measured_at": 1798757002.1974258}
  - {"solver": "cuda_depthwise_band", "source_hash": "49def13f6ef4a9b9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 25.907, "workspace_bytes": 67584, "effort": "tuned", "measured_at": 1798757002.1974258}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x384:cf w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384 epilogue=forward:identity"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "5320308cc749d188@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 30.918, "workspace_bytes": 67584, "effort": "tuned", "measured_at": 1798757002.2167845}
  - {"solver": "cuda_depthwise_patch", "source_hash": "0f02ec2f2af2517e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 14, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 37.459, "workspace_bytes": 135168, "effort": "tuned", "measured_at": 1798757002.2167845}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x512:cf w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4ad71410981dc06a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 43.216, "workspace_bytes": 540672, "effort": "tuned", "measured_at": 1798757002.2363076}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x512:cf w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32 epilogue=forward:identity"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "bd289d57bbd8804c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 4, "pairs": 0, "strip": 7, "warps": 8, "width": 16}, "time_us": 51.52, "workspace_bytes": 270336, "effort": "tuned", "measured_at": 1798757002.2504284}
  - {"solver": "cuda_hopper_gemm", "source_hash": "d4e5e3525999de71@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 73.64, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798757002.2504284}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x512:cf w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "06f89d0df107971f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 22.491, "workspace_bytes": 270336, "effort": "tuned", "measured_at": 1798757002.2708392}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x512:cf w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "88be125eeef8c041@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 42.74, "workspace_bytes": 540672, "effort": "tuned", "measured_at": 1798757002.284257}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x512:cf w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7d31c2108ebb25b8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 187.275, "workspace_bytes": 540672, "effort": "tuned", "measured_at": 1798757002.2979176}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x64:cf w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "31894893477dc730@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 64.41, "workspace_bytes": 135168, "effort": "tuned", "measured_at": 1798757002.3073483}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x64:cf w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5c72b82ef7dea2fd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 29.924, "workspace_bytes": 270336, "effort": "tuned", "measured_at": 1798757002.3237526}
  - {"solver": "cuda_mma_groups", "source_hash": "df1f14a1aa90728b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 1, "warps": 8, "width": 32}, "time_us": 47.304, "workspace_bytes": 270336, "effort": "tuned", "measured_at": 1798757002.3237526}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x64:cf w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1 epilogue=forward:identity"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6a8f3fd8207ed353@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 52.232, "workspace_bytes": 270336, "effort": "tuned", "measured_at": 1798757002.3393404}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x672:cf w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672 epilogue=forward:identity"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "6e88b1e3f3971bea@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 1, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 20.614, "workspace_bytes": 387072, "effort": "tuned", "measured_at": 1798757002.3485339}
  - {"solver": "cuda_depthwise_band", "source_hash": "eedf5519505ec92c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 16, "waves": 1}, "time_us": 30.272, "workspace_bytes": 64512, "effort": "tuned", "measured_at": 1798757002.3485339}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x96:cf w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96 epilogue=forward:identity"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "824b475f3b00381c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 107.381, "workspace_bytes": 202752, "effort": "tuned", "measured_at": 1798757002.3715024}
  - {"solver": "cuda_depthwise_band", "source_hash": "3ba9dcfbb6b4947a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 196.064, "workspace_bytes": 33792, "effort": "tuned", "measured_at": 1798757002.3715024}
- card: "NVIDIA H200"
  problem: "forward bfloat16 sums=2x1x96:cf w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96 epilogue=forward:identity"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "6bb2a60cb4a433c5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 87.656, "workspace_bytes": 33792, "effort": "tuned", "measured_at": 1798757002.3885815}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "585522509974d89e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 5.045, "workspace_bytes": 851968, "effort": "tuned", "measured_at": 1798757002.3991323}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4c7b2fdf7ff1d910@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 5.001, "workspace_bytes": 851968, "effort": "tuned", "measured_at": 1798757002.4278586}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "d569cc6c78217be8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 39.317, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.4488158}
  - {"solver": "cuda_hopper_gemm", "source_hash": "7c3845f9cf6027fc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 48.272, "workspace_bytes": 12845056, "effort": "tuned", "measured_at": 1798757002.4488158}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "314a6b041fbdf1e1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.723, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.4616208}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "0fad52cec5eedb14@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 54.628, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798757002.473257}
  - {"solver": "cuda_hopper_windows", "source_hash": "a1118ed0498d09ef@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 63.396, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798757002.473257}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7f78eab2647a5a99@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 44.052, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.489539}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=1024x512x2x2:cf x=8x512x64x64:cf y=8x1024x32x32:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "89c407f5d927016e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 57.048, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798757002.5045779}
  - {"solver": "cuda_hopper_gemm", "source_hash": "1fffdfb18a99940e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 67.224, "workspace_bytes": 37748736, "effort": "tuned", "measured_at": 1798757002.5045779}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d074f4faf5c7422f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 46.652, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.5229113}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "33fe57e387a7c53e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 92.755, "workspace_bytes": 34734080, "effort": "tuned", "measured_at": 1798757002.5341973}
  - {"solver": "cuda_hopper_windows", "source_hash": "a6e0761283bb2396@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 102.432, "workspace_bytes": 29491200, "effort": "tuned", "measured_at": 1798757002.5341973}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "76dda9924dc10a30@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 75.155, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.5510879}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x128x3x3:cf x=128x128x56x56:cf y=128x128x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "00b5ac97c93d2c91@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 62.696, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798757002.5674036}
  - {"solver": "cuda_hopper_gemm", "source_hash": "090d90960ec5d1a1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 102.896, "workspace_bytes": 103055360, "effort": "tuned", "measured_at": 1798757002.5674036}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "5e5f0d1cac5400cf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 98.224, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798757002.5795906}
  - {"solver": "cuda_hopper_gemm", "source_hash": "2aa572c65c11c92d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 121.968, "workspace_bytes": 51675136, "effort": "tuned", "measured_at": 1798757002.5795906}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ead3994d11d6bc47@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 116.48, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798757002.5918567}
  - {"solver": "cuda_hopper_gemm", "source_hash": "40991108d0f76040@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 145.616, "workspace_bytes": 67403776, "effort": "tuned", "measured_at": 1798757002.5918567}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "971953c1906f307f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 47.44, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.604573}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "dfb2b18636016c9e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 84.584, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.6160955}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "859a0455a13e9168@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 105.2, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.6291437}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "21467ca38419a834@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 64}, "time_us": 90.768, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.640745}
  - {"solver": "cuda_direct", "source_hash": "d285195d394e2f98@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 402.432, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.640745}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "33113492e347a555@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 8, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 86.328, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.6526115}
  - {"solver": "cuda_direct", "source_hash": "6ba9cc298717f7e4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 699.136, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.6526115}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "8b4cb322bd085106@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 36.16, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.665248}
  - {"solver": "cuda_hopper_windows", "source_hash": "defef5db7a9d5afb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 39.772, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.665248}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "75e0e041314e4486@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 34.4, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.6767921}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x64x2x2:cf x=8x64x512x512:cf y=8x128x256x256:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "f50e022c66259722@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 111.755, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798757002.6885908}
  - {"solver": "cuda_hopper_gemm", "source_hash": "dc32a2e48bc74ea6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 245.952, "workspace_bytes": 268500992, "effort": "tuned", "measured_at": 1798757002.6885908}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "bf917473d82b1675@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 99.147, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.713925}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x64x2x2x2:cf x=2x64x32x48x48:cf y=2x128x16x24x24:cf stride=2x2x2 pad=0x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "abc068794b5220fb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 20.08, "workspace_bytes": 19005440, "effort": "tuned", "measured_at": 1798757002.7244987}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x64x2x2x2:cl x=2x64x32x48x48:cl y=2x128x16x24x24:cl stride=2x2x2 pad=0x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "eca02424742f854b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.964, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.740688}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x64x4x4:cf x=128x64x32x32:cf y=128x128x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "b7ec2b2659dec3bb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 21.38, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798757002.7528272}
  - {"solver": "cuda_hopper_gemm", "source_hash": "247b7dcb4fcf1c6f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 25.98, "workspace_bytes": 17039360, "effort": "tuned", "measured_at": 1798757002.7528272}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "69d66f5b0dbdf88c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 15.648, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.7658625}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=192x192x5x5:cl x=10x192x66x98:cl y=10x192x33x49:cl stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "96d74c85babcfd09@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 40.773, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.7761738}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=192x96x1x8:cl x=2x96x1x11028:cl y=2x192x1x2757:cl stride=1x4 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "510c1169187fb8e9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 96, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 7.466, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.7901108}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=192x96x2x2:cf x=128x96x56x56:cf y=128x192x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "45d2c680ad96f639@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 43.592, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798757002.808077}
  - {"solver": "cuda_hopper_gemm", "source_hash": "3029b6509344cfff@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 78.24, "workspace_bytes": 77217792, "effort": "tuned", "measured_at": 1798757002.808077}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "1a2b2d405af4d6c3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 31.224, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.821401}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=19x19x16x16:cl x=4x19x512x1024:cl y=4x19x64x128:cl stride=8x8 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "02ffb7ace5bec13c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 32, "dense_solver": 0, "in_place": 1, "pingpong": 1, "rows": 256, "run": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0, "width_taps": 3, "y_fold": 1}, "time_us": 87.221, "workspace_bytes": 277248, "effort": "tuned", "measured_at": 1798757002.8331048}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "75264c7bbdb14847@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 66.037, "workspace_bytes": 12845056, "effort": "tuned", "measured_at": 1798757002.8438246}
  - {"solver": "cuda_hopper_windows", "source_hash": "a7a15c24f66a58e0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 97.323, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.8438246}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "b3365a61345ce507@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 38.971, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.8557196}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "99d4e85dc34fa766@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 45.708, "workspace_bytes": 19922944, "effort": "tuned", "measured_at": 1798757002.8662755}
  - {"solver": "cuda_hopper_windows", "source_hash": "a7857c6fb0d1b323@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 60.608, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798757002.8662755}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "97916cddf7c610f9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 34.028, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.88432}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "999e62aafbc4754e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 31.765, "workspace_bytes": 6422528, "effort": "tuned", "measured_at": 1798757002.8981245}
  - {"solver": "cuda_hopper_windows", "source_hash": "445af10db65120f8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 45.685, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.8981245}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "68737d32a68a4169@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 21.829, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.9101064}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=2050x1x1x2048:cf x=4x1x1x134656:cf y=4x2050x1x260:cl stride=1x512 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "d9706c3a7b6dd132@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0, "y_fold": 1}, "time_us": 21.534, "workspace_bytes": 4276480, "effort": "tuned", "measured_at": 1798757002.9215767}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "7e53800a850e9b97@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 32}, "time_us": 50.576, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.9322348}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "63a2404ddf01a36b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 53.461, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.9469984}
  - {"solver": "cuda_hopper_gemm", "source_hash": "dcc44737e7ee1cae@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 32, "pingpong": 1, "rows": 256, "run": 8, "scatter": 0, "slab": 64, "stream": 0, "teams": 2, "waves": 0, "width_taps": 3}, "time_us": 74.731, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.9469984}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "84f163e4c6391533@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 34.1, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.9611712}
  - {"solver": "cuda_depthwise_patch", "source_hash": "f478b2826d74096a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 50.587, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.9611712}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "007ca0ebe93c7716@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 53.029, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.9733562}
  - {"solver": "cuda_depthwise_band", "source_hash": "d36a58368d6d963e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 53.664, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.9733562}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "aba14f5ae6d88044@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 31.296, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.9848557}
  - {"solver": "cuda_hopper_gemm", "source_hash": "0bdadd0592c49639@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 55.941, "workspace_bytes": 51380224, "effort": "tuned", "measured_at": 1798757002.9848557}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "07de41a164942a89@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 22.469, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757002.999641}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x128x1x10:cl x=18x128x1x3010:cl y=18x256x1x601:cl stride=1x5 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "766d01ba7a9deb1d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 14.522, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.0110614}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "22dcb4353b7f3cd7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 15.981, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798757003.0233219}
  - {"solver": "cuda_hopper_windows", "source_hash": "a9deb3f03c23bb75@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 25.03, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798757003.0233219}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4a320a8388c80098@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.57, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.0420547}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x128x3x3:cf x=8x128x128x128:cf y=8x256x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "c151590e83b9d11d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 32.196, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798757003.0563605}
  - {"solver": "cuda_hopper_gemm", "source_hash": "5024d28333604f8b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 49.672, "workspace_bytes": 34144256, "effort": "tuned", "measured_at": 1798757003.0563605}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "69e0d46f91742d6f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 28.372, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.0757213}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x128x4x4:cf x=128x128x16x16:cf y=128x256x8x8:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "b468cb2183a8bbef@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 21.486, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798757003.0864341}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c0432eef5238cf02@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 1, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 21.536, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798757003.0864341}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x128x4x4:cf x=16x128x64x64:cf y=16x256x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "1f7e77c592adf01d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 30.008, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798757003.1047137}
  - {"solver": "cuda_hopper_gemm", "source_hash": "5a5de6a29a0f9c7b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 36.408, "workspace_bytes": 17825792, "effort": "tuned", "measured_at": 1798757003.1047137}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x128x4x4:cl x=128x128x16x16:cl y=128x256x8x8:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "7cedb4e413a5696d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 13.874, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.1192057}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4e815fdd255d09fd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 24.596, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.1335979}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x1x31x31:cf x=32x256x28x28:cf y=32x256x28x28:cf stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "fa13513568984fe1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 38.956, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.1447198}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "a368da5617109855@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 44.104, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.1530597}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "921f1e1169410e9f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 393.008, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798757003.1616025}
  - {"solver": "cuda_hopper_gemm", "source_hash": "bb3b9f5c8505f5e5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 442.096, "workspace_bytes": 143654912, "effort": "tuned", "measured_at": 1798757003.1616025}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "cf7701e75ecb8476@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 363.584, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.1804068}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x256x2x2:cf x=256x256x28x28:cf y=256x256x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bac68452cdfd59e4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 55.813, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798757003.2020469}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c2e67a1883d4c051@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 103.776, "workspace_bytes": 103284736, "effort": "tuned", "measured_at": 1798757003.2020469}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a42c70ca96f3edd1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 41.664, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.2150156}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "7c60323661a60c84@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 52.376, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798757003.2254252}
  - {"solver": "cuda_hopper_gemm", "source_hash": "367e9e72f5b1d74a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 54.612, "workspace_bytes": 26869760, "effort": "tuned", "measured_at": 1798757003.2254252}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x256x3x3:cf x=128x256x28x28:cf y=128x256x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "9b6ac8cb61d60983@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 63.68, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798757003.2418718}
  - {"solver": "cuda_hopper_gemm", "source_hash": "a217f7aba83b8013@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 74.976, "workspace_bytes": 65404928, "effort": "tuned", "measured_at": 1798757003.2418718}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "40610f7774b1deeb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 208.176, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798757003.2554774}
  - {"solver": "cuda_hopper_gemm", "source_hash": "2c88796cae6b8d95@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 254.192, "workspace_bytes": 69992448, "effort": "tuned", "measured_at": 1798757003.2554774}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "f4450fb47633477d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 38.172, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.2699068}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "90381f6129a44a00@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 40.651, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.2841384}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ff61ec3d66566471@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 198.448, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.2937572}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "ecc4332fa9b5ef7b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "stream": 0, "teams": 2, "waves": 0}, "time_us": 72.211, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.3061783}
  - {"solver": "cuda_hopper_windows", "source_hash": "53a9854cb9991f5d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 73.424, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.3061783}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a21f0c616cbf18af@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 76.435, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.317554}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ce1202ec25b3461f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 28.201, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798757003.3280683}
  - {"solver": "cuda_hopper_gemm", "source_hash": "053bed46d4bb0369@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 35.136, "workspace_bytes": 22814720, "effort": "tuned", "measured_at": 1798757003.3280683}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "1dc59c156c7320f8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 83.494, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798757003.3421516}
  - {"solver": "cuda_hopper_gemm", "source_hash": "c60e0253f1fd7840@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 91.61, "workspace_bytes": 22814720, "effort": "tuned", "measured_at": 1798757003.3421516}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "af28ba92c86ac951@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 22.432, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.3569465}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "48430cbac3166e39@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 77.267, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.3677316}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "59be01d4390c5757@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 58.683, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.3821318}
  - {"solver": "cuda_depthwise_band", "source_hash": "3b7103028d9804e0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 14, "warps": 4, "waves": 4}, "time_us": 59.163, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.3821318}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "efec8c0ed62809da@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 60.595, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.3936498}
  - {"solver": "cuda_depthwise_band", "source_hash": "28bf7d106c41e237@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 89.088, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.3936498}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=32x2x4x4x4:cl x=2x2x96x96x96:cl y=2x32x48x48x48:cl stride=2x2x2 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "bfbb8bab1ca923fe@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 32, "columns": 16, "rows": 16, "staged": 1, "stages": 2, "warps": 4}, "time_us": 14.208, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.8825443}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ab6dcdbd5240aae1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 12.192, "workspace_bytes": 18432, "effort": "tuned", "measured_at": 1798757003.4128194}
  - {"solver": "cuda_mma_groups", "source_hash": "c3578d22e49f5bc9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 64}, "time_us": 14.609, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.4128194}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "43d68add298c3f61@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "run": 8, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0, "width_taps": 3}, "time_us": 7.838, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.4269109}
  - {"solver": "cuda_mma_groups", "source_hash": "d92b0b53dc59300b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 13.297, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.4269109}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=384x1x3x3:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "affb938fa5c43394@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 18.502, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.4405706}
  - {"solver": "cuda_depthwise_patch", "source_hash": "bf300b3cc4710b55@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 20.467, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.4405706}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "c0fd5558f5d1b060@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 15.552, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.4502811}
  - {"solver": "cuda_depthwise_band", "source_hash": "cd9f462719c089ec@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 20.269, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.4502811}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=384x1x7x7:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "24f71fbc66db423f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 22.208, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.459064}
  - {"solver": "cuda_depthwise_patch", "source_hash": "6182d2dd86b8544b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 4}, "time_us": 41.312, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.459064}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "bf1a0d08c69eb822@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 25.056, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.4691443}
  - {"solver": "cuda_depthwise_patch", "source_hash": "0cfc009005e934b6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 40.16, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.4691443}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "847b4211aa53dac8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 256, "stream": 0, "teams": 1, "waves": 0}, "time_us": 39.045, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.4794352}
  - {"solver": "cuda_hopper_windows", "source_hash": "0c99a7628b2f891e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 43.851, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.4794352}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ad1809fc3e8d1fcf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.112, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.490035}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "1bb38a009853a903@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 8, "width": 16}, "time_us": 60.059, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.50343}
  - {"solver": "cuda_hopper_gemm", "source_hash": "53f34080c63733dd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 16, "pingpong": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 123.824, "workspace_bytes": 102907904, "effort": "tuned", "measured_at": 1798757003.50343}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "08baa5dfdd7aa91b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 4, "pairs": 0, "strip": 7, "warps": 8, "width": 16}, "time_us": 51.371, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.5185666}
  - {"solver": "cuda_hopper_gemm", "source_hash": "9ae7b99be7a45409@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 16, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 68.448, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.5185666}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "d4d7e45210ce79ec@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 35.531, "workspace_bytes": 25690112, "effort": "tuned", "measured_at": 1798757003.5317066}
  - {"solver": "cuda_hopper_windows", "source_hash": "273441c218db1cc3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 40.229, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.5317066}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "86dd4418027519ed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 20.571, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.5445552}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x256x1x1:cf x=128x256x56x56:cf y=128x512x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bbec858705bc9cf9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 94.699, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.556102}
  - {"solver": "cuda_hopper_gemm", "source_hash": "42c817d6039309ad@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 139.52, "workspace_bytes": 51380224, "effort": "tuned", "measured_at": 1798757003.556102}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "88eb9a3738966c97@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 53.787, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.5691245}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x256x3x3:cl x=3x256x67x67:cl y=3x512x33x33:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "8d44c5cb28a5031e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 14.598, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.5796196}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6ec52376804c6329@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 23.591, "workspace_bytes": 10485760, "effort": "tuned", "measured_at": 1798757003.5938056}
  - {"solver": "cuda_hopper_windows", "source_hash": "6835aef0914ab47c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 33.099, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798757003.5938056}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "8e49674d895cd49b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 13.547, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.6136153}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3b060960de4c476b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 65.589, "workspace_bytes": 30408704, "effort": "tuned", "measured_at": 1798757003.6299605}
  - {"solver": "cuda_hopper_windows", "source_hash": "1089a402f8463d62@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 72.203, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798757003.6299605}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a4dac926f4e9d3bf@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 55.572, "workspace_bytes": 11141120, "effort": "tuned", "measured_at": 1798757003.645481}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "55b3cb7c9c9412a7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 198.517, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798757003.666125}
  - {"solver": "cuda_hopper_gemm", "source_hash": "5d824af54a267eed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 216.587, "workspace_bytes": 38273024, "effort": "tuned", "measured_at": 1798757003.666125}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4985de8278a03aa2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 45.723, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798757003.684635}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "895ada9d681570f6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 40.719, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.6980715}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "51ef47c3dc10a94d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 191.125, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.7143714}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "814acbb78d625c28@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 64, "rows": 4, "staged": 1, "stages": 2, "warps": 4}, "time_us": 33.101, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.8874855}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "b336d1cc7bcfcded@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 64, "rows": 4, "staged": 0, "stages": 2, "warps": 4}, "time_us": 32.23, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.8919053}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x1x4x4:cf x=32x64x128x128:cf y=32x64x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "f54d7799557d84d3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 4, "taps_w": 4, "waves": 16}, "time_us": 23.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.7625165}
  - {"solver": "cuda_depthwise_band", "source_hash": "d2ccb1b23adaff8f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 4, "waves": 1}, "time_us": 25.792, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.7625165}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "3260e9075c138ef4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 4, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 24.699, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.7725635}
  - {"solver": "cuda_depthwise_band", "source_hash": "9086a8826892b2b5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 8, "waves": 1}, "time_us": 52.752, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.7725635}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "50d22cc5e7404b25@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 62.867, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.7831826}
  - {"solver": "cuda_hopper_windows", "source_hash": "029ae8a9bbe125b7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 68.41, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.7831826}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "5c1e87e2ac782bbb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 62.861, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.7945945}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x32x3x3:cf x=32x32x320x320:cf y=32x64x160x160:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "eac8e2193d172d3e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 113.099, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798757003.8061583}
  - {"solver": "cuda_mma_groups", "source_hash": "268ffd77e274e7ed@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 128}, "time_us": 215.168, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.8061583}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "8cb8e944298a21c4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 93.963, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.81787}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "7ec61e88e61d7150@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 32, "columns": 32, "rows": 8, "staged": 1, "stages": 2, "warps": 4}, "time_us": 9.133, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.896411}
  - {"solver": "cuda_mma_groups", "source_hash": "459341fd13be2af1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 17.488, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.896411}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "80627c2e0fbc897e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 64, "columns": 128, "rows": 4, "staged": 1, "stages": 2, "warps": 8}, "time_us": 16.653, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.9045186}
  - {"solver": "cuda_mma_groups", "source_hash": "df24f56597e7a9eb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 128}, "time_us": 33.229, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.9045186}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "8aec55e3e4b5ad0e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 64, "columns": 32, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 8.73, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.9103665}
  - {"solver": "cuda_mma_groups", "source_hash": "5e3656a0f968b22f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 17.712, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.9103665}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "3c0c7ebfabfc1915@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 16, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 14.579, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.9173691}
  - {"solver": "cuda_mma_groups", "source_hash": "2dcb2f6dd205dc6b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 32.25, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.9173691}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "994d76b7030450e0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 64, "rows": 4, "staged": 1, "stages": 2, "warps": 4}, "time_us": 129.904, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.9237409}
  - {"solver": "cuda_mma_groups", "source_hash": "0f5c3a9796f1eebb@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 1, "warps": 4, "width": 16}, "time_us": 361.92, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.9237409}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "b8f280b6352e65c2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 16, "rows": 16, "staged": 0, "stages": 2, "warps": 4}, "time_us": 114.709, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.9321518}
  - {"solver": "cuda_mma_groups", "source_hash": "883676ab3604d972@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 1, "warps": 4, "width": 16}, "time_us": 358.848, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.9321518}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "debb59bee5a3153a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 27.512, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.904321}
  - {"solver": "cuda_hopper_windows", "source_hash": "d334d44cfeb7d23b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "row_steps": 4, "spare_l1": 0, "warpgroups": 2}, "time_us": 31.468, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.904321}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "fea07d7729c85c66@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 27.896, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.9154463}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "254ab804965a0a1e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 65.592, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798757003.926288}
  - {"solver": "cuda_hopper_gemm", "source_hash": "8aa5a760af6094d0@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 16, "stream": 0, "teams": 1, "waves": 0}, "time_us": 111.168, "workspace_bytes": 51453952, "effort": "tuned", "measured_at": 1798757003.926288}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "837c57050c67cf35@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 49.976, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.9397917}
  - {"solver": "cuda_mma_groups", "source_hash": "001e4160a7b1a9c7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 101.472, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.9397917}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "13cbf1e8caa8fca3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 1}, "time_us": 22.003, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.9521}
  - {"solver": "cuda_depthwise_patch", "source_hash": "7a5f1312b414cbfc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 27.213, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.9521}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "aec55c526d383e52@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 1, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 18.374, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.9622555}
  - {"solver": "cuda_depthwise_band", "source_hash": "f551942d2e477684@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 16, "waves": 1}, "time_us": 26.298, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.9622555}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "7478edb8a36543a5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 69.141, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798757003.9727218}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6d3c79729fa79c7a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 54.293, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.989691}
  - {"solver": "cuda_thin_patches", "source_hash": "0e624c9d775527b5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "dense_solver": 0, "in_place": 1, "pingpong": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 56.24, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757003.989691}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=770x128x4x4:cl x=7x128x48x64:cl y=7x770x24x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e7ba78235cde27b2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 36.045, "workspace_bytes": 8343552, "effort": "tuned", "measured_at": 1798757004.0060112}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=80x80x1x800:cl x=8x80x1x20600:cl y=8x80x1x100:cl stride=1x200 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "b66b9ae29643b1b3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 96, "dense_solver": 0, "in_place": 0, "pingpong": 1, "rows": 128, "run": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1, "width_taps": 2, "y_fold": 1}, "time_us": 23.344, "workspace_bytes": 4096000, "effort": "tuned", "measured_at": 1798757004.026648}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "92c88e6507020f1c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 91.36, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.0356455}
  - {"solver": "cuda_depthwise_band", "source_hash": "87d6b85568520f20@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 4, "waves": 2}, "time_us": 108.768, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.0356455}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "06377f1a994f7d93@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 4, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 103.552, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.046936}
  - {"solver": "cuda_depthwise_band", "source_hash": "6719bb48580294d4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 183.232, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.046936}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=96x1x7x7:cf x=128x96x56x56:cf y=128x96x56x56:cf stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "4d55789d78fc89f9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 4, "waves": 4}, "time_us": 47.659, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.058315}
  - {"solver": "cuda_depthwise_patch", "source_hash": "3aa7cc4e0fdc2789@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 7, "taps_w": 7, "waves": 4}, "time_us": 112.224, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.058315}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "2e00f94cb942960c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 77.2, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.0701754}
  - {"solver": "cuda_depthwise_patch", "source_hash": "6f88ee241805dd0a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 158.288, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.0701754}
- card: "NVIDIA H200"
  problem: "forward bfloat16 w=96x96x4x4:cl x=14x96x148x148:cl y=14x96x37x37:cl stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e1794f74c6cf9623@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 20.988, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.0818748}
- card: "NVIDIA H200"
  problem: "forward float16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9605ac25dff1b363@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 5.22, "workspace_bytes": 851968, "effort": "tuned", "measured_at": 1798757004.0936756}
- card: "NVIDIA H200"
  problem: "forward float16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "77a0e5ea996d5c7a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.732, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.1143968}
- card: "NVIDIA H200"
  problem: "forward float16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6e2596a8a30556aa@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 48.976, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.1302345}
- card: "NVIDIA H200"
  problem: "forward float16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "50dc434f0e4cdbee@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 99.083, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.1406753}
- card: "NVIDIA H200"
  problem: "forward float16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a8ceb61ac63b69e1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 15.916, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.1531591}
- card: "NVIDIA H200"
  problem: "forward float16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "67ff053f516540a9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 35.368, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.16517}
- card: "NVIDIA H200"
  problem: "forward float16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6f15c8598f931ce2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.18, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.1803892}
- card: "NVIDIA H200"
  problem: "forward float16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9973263d7d8584a2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 29.4, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.1964567}
- card: "NVIDIA H200"
  problem: "forward float16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3b38f46582c33948@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 44.736, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.2065759}
- card: "NVIDIA H200"
  problem: "forward float16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "3a3f7e70ea492e6b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 13.831, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.2164335}
- card: "NVIDIA H200"
  problem: "forward float16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "94d9e18eb72c2d95@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 64, "rows": 4, "staged": 0, "stages": 2, "warps": 4}, "time_us": 32.57, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765091.9407449}
- card: "NVIDIA H200"
  problem: "forward float16 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "97c6ba70e43e3c53@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 4, "taps_h": 4, "taps_w": 4, "waves": 4}, "time_us": 25.125, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.2484496}
  - {"solver": "cuda_depthwise_band", "source_hash": "dbe3e3ba6feef6c5@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 8, "waves": 1}, "time_us": 52.469, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.2484496}
- card: "NVIDIA H200"
  problem: "forward float16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "24eaf359dd50da7f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 32, "rows": 8, "staged": 0, "stages": 2, "warps": 8}, "time_us": 9.402, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765092.3975613}
  - {"solver": "cuda_mma_groups", "source_hash": "0752853d304372b4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 17.709, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765092.3975613}
- card: "NVIDIA H200"
  problem: "forward float32 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "93826ca42506fa2f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 2}, "time_us": 10.674, "workspace_bytes": 1894400, "effort": "tuned", "measured_at": 1798757004.274727}
  - {"solver": "cuda_direct", "source_hash": "f40ce6e527828a2e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 601.265, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.274727}
- card: "NVIDIA H200"
  problem: "forward float32 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "db802e01beaed45e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 519.36, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.3703916}
  - {"solver": "cuda_direct", "source_hash": "5397b9b2e6648d8f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 17338.823, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.3703916}
- card: "NVIDIA H200"
  problem: "forward float32 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "56f74cbdd01520fa@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 515.072, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.756243}
  - {"solver": "cuda_direct", "source_hash": "e6b7832f13dc28c2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 18372.513, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.756243}
- card: "NVIDIA H200"
  problem: "forward float32 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "192ff59c173f50cc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 557.12, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.97209}
  - {"solver": "cuda_direct", "source_hash": "306ad0344cf577db@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 17438.208, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757004.97209}
- card: "NVIDIA H200"
  problem: "forward float32 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "7e7813175fbf9927@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 136.872, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757005.088154}
  - {"solver": "cuda_direct", "source_hash": "70e2e6b5acf71321@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 4424.416, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757005.088154}
- card: "NVIDIA H200"
  problem: "forward float32 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "e7472a2ad159aaec@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 399.168, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757005.1941895}
  - {"solver": "cuda_direct", "source_hash": "a19ab7b4fa4a853c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 12688.2, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757005.1941895}
- card: "NVIDIA H200"
  problem: "forward float32 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ce294361f2f5cb81@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 73.732, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798757005.4772496}
  - {"solver": "cuda_direct", "source_hash": "e679f92479de6513@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2315.794, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757005.4772496}
- card: "NVIDIA H200"
  problem: "forward float32 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "5cdf3ba17cb157af@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 296.368, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757005.5959585}
  - {"solver": "cuda_direct", "source_hash": "7ed40edbfe6d81c6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 10048.112, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757005.5959585}
- card: "NVIDIA H200"
  problem: "forward float32 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "0cf870bdafcfc722@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 395.424, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757005.7172878}
  - {"solver": "cuda_direct", "source_hash": "e05fd0a805fc49c2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 13637.952, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757005.7172878}
- card: "NVIDIA H200"
  problem: "forward float32 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "32d8a9728ede98d7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 139.029, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798757005.808683}
  - {"solver": "cuda_direct", "source_hash": "b63af8e6615a5458@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 4366.457, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757005.808683}
- card: "NVIDIA H200"
  problem: "forward float32 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "5e29f692f5e0edb7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 16, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 149.237, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765092.404854}
- card: "NVIDIA H200"
  problem: "forward float32 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "2c97bc2deae2f4a1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 32, "columns": 16, "rows": 16, "staged": 0, "stages": 2, "warps": 4}, "time_us": 21.971, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765092.4106498}
- card: "NVIDIA H200"
  problem: "forward tf32 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "42d03c1c17a1c7c6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 6.105, "workspace_bytes": 819200, "effort": "tuned", "measured_at": 1798757006.0562158}
- card: "NVIDIA H200"
  problem: "forward tf32 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "175c1e21823fd05e@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 6.066, "workspace_bytes": 819200, "effort": "tuned", "measured_at": 1798757006.0755422}
- card: "NVIDIA H200"
  problem: "forward tf32 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "98693e005ef46026@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 102.728, "workspace_bytes": 33554432, "effort": "tuned", "measured_at": 1798757006.0952854}
  - {"solver": "cuda_hopper_windows", "source_hash": "dd865c82b87c706d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 117.04, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798757006.0952854}
- card: "NVIDIA H200"
  problem: "forward tf32 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "48f95192b5e11b38@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 83.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.1100686}
- card: "NVIDIA H200"
  problem: "forward tf32 w=1024x512x2x2:cf x=8x512x64x64:cf y=8x1024x32x32:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "93c419326bb9bcf4@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 107.568, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798757006.1251907}
  - {"solver": "cuda_hopper_gemm", "source_hash": "d2d4924d7ae8c04d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 131.792, "workspace_bytes": 75497472, "effort": "tuned", "measured_at": 1798757006.1251907}
- card: "NVIDIA H200"
  problem: "forward tf32 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9b8db847351f230a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 88.968, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.137332}
- card: "NVIDIA H200"
  problem: "forward tf32 w=128x64x2x2:cf x=8x64x512x512:cf y=8x128x256x256:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ba185eff05d9d9c3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 211.776, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798757006.148546}
  - {"solver": "cuda_hopper_gemm", "source_hash": "41d1fb59eb33f8f7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 468.352, "workspace_bytes": 537001984, "effort": "tuned", "measured_at": 1798757006.148546}
- card: "NVIDIA H200"
  problem: "forward tf32 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ce06ca246fcbe178@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 198.976, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.1763256}
- card: "NVIDIA H200"
  problem: "forward tf32 w=128x64x4x4:cf x=128x64x32x32:cf y=128x128x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "c5b68f82ea105312@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 34.74, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798757006.187656}
  - {"solver": "cuda_hopper_gemm", "source_hash": "42655608cda7787c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 46.504, "workspace_bytes": 34078720, "effort": "tuned", "measured_at": 1798757006.187656}
- card: "NVIDIA H200"
  problem: "forward tf32 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "78f929809fba485a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 26.836, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.201066}
- card: "NVIDIA H200"
  problem: "forward tf32 w=192x192x5x5:cf x=10x192x66x98:cf y=10x192x33x49:cf stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "81633f0c1c407f4a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 97.12, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798757006.2110813}
  - {"solver": "cuda_hopper_gemm", "source_hash": "84ce98b8eaaee40b@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 105.568, "workspace_bytes": 53360640, "effort": "tuned", "measured_at": 1798757006.2110813}
- card: "NVIDIA H200"
  problem: "forward tf32 w=192x96x1x8:cf x=2x96x1x11028:cf y=2x192x1x2757:cf stride=1x4 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "4d316e196d667886@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 96, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 16.316, "workspace_bytes": 9059328, "effort": "tuned", "measured_at": 1798757006.2239165}
  - {"solver": "cuda_hopper_windows", "source_hash": "1a740050398eadbc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 16.482, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798757006.2239165}
- card: "NVIDIA H200"
  problem: "forward tf32 w=19x19x16x16:cf x=4x19x512x1024:cf y=4x19x64x128:cf stride=8x8 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "ab67707ae4631b5a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 177.776, "workspace_bytes": 389120, "effort": "tuned", "measured_at": 1798757006.2394738}
- card: "NVIDIA H200"
  problem: "forward tf32 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "ef51ebf4939167f2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 85.224, "workspace_bytes": 39845888, "effort": "tuned", "measured_at": 1798757006.2469015}
  - {"solver": "cuda_hopper_windows", "source_hash": "77b77b6d91961049@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 153.12, "workspace_bytes": 33554432, "effort": "tuned", "measured_at": 1798757006.2469015}
- card: "NVIDIA H200"
  problem: "forward tf32 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a57fa3a0fb02ad8f@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 64.32, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.2679715}
- card: "NVIDIA H200"
  problem: "forward tf32 w=2050x1x1x2048:cf x=4x1x1x134656:cf y=4x2050x1x260:cf stride=1x512 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "c289233ce0e2c1d1@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "dense_solver": 0, "in_place": 0, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0, "y_fold": 1}, "time_us": 33.618, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.2808423}
- card: "NVIDIA H200"
  problem: "forward tf32 w=256x128x1x10:cf x=18x128x1x3010:cf y=18x256x1x601:cf stride=1x5 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "258eee6335079221@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 43.155, "workspace_bytes": 1310720, "effort": "tuned", "measured_at": 1798757006.2887182}
  - {"solver": "cuda_hopper_gemm", "source_hash": "99afba3581106c35@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 47.142, "workspace_bytes": 29050880, "effort": "tuned", "measured_at": 1798757006.2887182}
- card: "NVIDIA H200"
  problem: "forward tf32 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e7e698d53c4fb5a3@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 26.507, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798757006.3010337}
  - {"solver": "cuda_hopper_windows", "source_hash": "f92bebd55d40b795@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 50.706, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798757006.3010337}
- card: "NVIDIA H200"
  problem: "forward tf32 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "9f5ded80101b0d0c@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 15.022, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.317399}
- card: "NVIDIA H200"
  problem: "forward tf32 w=256x128x3x3:cf x=8x128x128x128:cf y=8x256x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "fe53ac9da81a97df@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 68.672, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798757006.3285875}
  - {"solver": "cuda_hopper_gemm", "source_hash": "b74b69c09e26bdc2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 90.192, "workspace_bytes": 68288512, "effort": "tuned", "measured_at": 1798757006.3285875}
- card: "NVIDIA H200"
  problem: "forward tf32 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "6c2a944b78cd442d@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 54.368, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.345053}
- card: "NVIDIA H200"
  problem: "forward tf32 w=256x256x2x2:cf x=256x256x28x28:cf y=256x256x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "9f24d680cdf78cca@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 113.685, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798757006.3556867}
  - {"solver": "cuda_hopper_gemm", "source_hash": "e35587d18581fc06@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 202.048, "workspace_bytes": 206569472, "effort": "tuned", "measured_at": 1798757006.3556867}
- card: "NVIDIA H200"
  problem: "forward tf32 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "617c13c390d49e1a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 81.816, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.3678465}
- card: "NVIDIA H200"
  problem: "forward tf32 w=32x2x4x4x4:cf x=2x2x96x96x96:cf y=2x32x48x48x48:cf stride=2x2x2 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "08abf6ffbe3eeb72@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 32, "columns": 48, "rows": 4, "staged": 0, "stages": 2, "warps": 6}, "time_us": 23.936, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765092.4147382}
- card: "NVIDIA H200"
  problem: "forward tf32 w=512x256x3x3:cf x=3x256x67x67:cf y=3x512x33x33:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "01885bb65347c486@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 40.532, "workspace_bytes": 18508800, "effort": "tuned", "measured_at": 1798757006.3855722}
  - {"solver": "cuda_hopper_windows", "source_hash": "1b7199b43ad4cb73@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 54.972, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798757006.3855722}
- card: "NVIDIA H200"
  problem: "forward tf32 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "cba3673da4eee0cc@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.118, "workspace_bytes": 33554432, "effort": "tuned", "measured_at": 1798757006.4009116}
  - {"solver": "cuda_hopper_windows", "source_hash": "fbcf414ef8716324@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 61.209, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798757006.4009116}
- card: "NVIDIA H200"
  problem: "forward tf32 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "a181f0844c4628f2@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.97, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.4166954}
- card: "NVIDIA H200"
  problem: "forward tf32 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "991f50cfc0d029fe@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 32, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 54.181, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765092.4188871}
- card: "NVIDIA H200"
  problem: "forward tf32 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "eae9bbed96ed0ad8@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 64, "rows": 8, "staged": 0, "stages": 2, "warps": 8}, "time_us": 51.525, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765092.4239297}
- card: "NVIDIA H200"
  problem: "forward tf32 w=64x1x4x4:cf x=32x64x128x128:cf y=32x64x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "c4c02607295396e6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 4, "taps_w": 4, "waves": 16}, "time_us": 41.412, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.459057}
  - {"solver": "cuda_direct", "source_hash": "78284845315ddd58@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 125.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.459057}
- card: "NVIDIA H200"
  problem: "forward tf32 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "63bf0813ca13e3dd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 2, "patch_w": 2, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 42.232, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.4684262}
  - {"solver": "cuda_direct", "source_hash": "33afb21a6a8480ec@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 169.104, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798757006.4684262}
- card: "NVIDIA H200"
  problem: "forward tf32 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "f85308e24231b6b6@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 32, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 15.642, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765092.428993}
  - {"solver": "cuda_mma_groups", "source_hash": "a45408395298b5fe@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 31.091, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765092.428993}
- card: "NVIDIA H200"
  problem: "forward tf32 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "af5d60bffc8b6d39@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 64, "columns": 16, "rows": 16, "staged": 0, "stages": 2, "warps": 4}, "time_us": 13.37, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765092.435605}
  - {"solver": "cuda_mma_groups", "source_hash": "aecabfae30a266bd@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 32.102, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798765092.435605}
- card: "NVIDIA H200"
  problem: "forward tf32 w=770x128x4x4:cf x=7x128x48x64:cf y=7x770x24x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "e36a6552f93765f9@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 64.853, "workspace_bytes": 17317888, "effort": "tuned", "measured_at": 1798757006.500356}
  - {"solver": "cuda_hopper_windows", "source_hash": "4890003df23c5c01@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 68.885, "workspace_bytes": 6307840, "effort": "tuned", "measured_at": 1798757006.500356}
- card: "NVIDIA H200"
  problem: "forward tf32 w=80x80x1x800:cf x=8x80x1x20600:cf y=8x80x1x100:cf stride=1x200 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_space_to_depth", "source_hash": "4be376aecef9449a@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "dense_solver": 0, "in_place": 0, "pingpong": 1, "rows": 128, "run": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1, "width_taps": 2, "y_fold": 1}, "time_us": 78.379, "workspace_bytes": 77312000, "effort": "tuned", "measured_at": 1798757006.5153}
- card: "NVIDIA H200"
  problem: "forward tf32 w=96x96x4x4:cf x=14x96x148x148:cf y=14x96x37x37:cf stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "686b17c419dd9232@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 56.123, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798757006.524732}
  - {"solver": "cuda_hopper_gemm", "source_hash": "0394eae9672dc7b7@90,132,227,61440,4.28e+06,8e+08", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 96, "pingpong": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 99.952, "workspace_bytes": 124867584, "effort": "tuned", "measured_at": 1798757006.524732}
