format: convlib-perfdb
version: 1
problems:
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 6.352, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798213018.4168875}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.673, "workspace_bytes": 3762176, "effort": "tuned", "measured_at": 1798213018.4168875}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 6.273, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798213004.9509735}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 6.574, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798213004.9509735}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x1024x1x1:cf x=128x1024x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 97.824, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212944.827709}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 134.544, "workspace_bytes": 51380224, "effort": "tuned", "measured_at": 1798212944.827709}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x1024x1x1:cf x=128x1024x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 73.184, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212919.1279495}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 135.52, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798212919.1279495}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x2048x1x1:cf x=128x2048x7x7:cf y=128x1024x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 57.432, "workspace_bytes": 12845056, "effort": "tuned", "measured_at": 1798212946.0749485}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 76.32, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212946.0749485}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x2048x1x1:cf x=128x2048x7x7:cl y=128x1024x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 38.724, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212920.1544733}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 72.0, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212920.1544733}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 33.824, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212842.7395906}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 66.763, "workspace_bytes": 51380224, "effort": "tuned", "measured_at": 1798212842.7395906}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 26.859, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212819.6190174}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 44.421, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798212819.6190174}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 56.85, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213019.8512764}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 61.984, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798213019.8512764}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.997, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213005.493224}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 83.337, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213005.493224}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x32x3x3:cf x=128x1024x14x14:cf y=128x1024x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 46.512, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212945.5231922}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 74.923, "workspace_bytes": 64815104, "effort": "tuned", "measured_at": 1798212945.5231922}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x32x3x3:cf x=128x1024x7x7:cf y=128x1024x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 32.123, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212946.9846497}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 32.309, "workspace_bytes": 26279936, "effort": "tuned", "measured_at": 1798212946.9846497}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x32x3x3:cl x=128x1024x14x14:cl y=128x1024x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 29.419, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212920.1616144}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 39.104, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212920.1616144}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x32x3x3:cl x=128x1024x7x7:cl y=128x1024x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 15.787, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212921.1105468}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 24.875, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212921.1105468}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x512x1x1:cf x=128x512x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 51.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212944.185856}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 86.603, "workspace_bytes": 51380224, "effort": "tuned", "measured_at": 1798212944.185856}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x512x1x1:cf x=128x512x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 39.963, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212918.7806268}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 71.552, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212918.7806268}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x512x1x1:cf x=128x512x28x28:cf y=128x1024x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 142.048, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212939.7333517}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 190.08, "workspace_bytes": 154140672, "effort": "tuned", "measured_at": 1798212939.7333517}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x512x1x1:cf x=128x512x28x28:cl y=128x1024x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 68.72, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212915.2505772}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 105.136, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212915.2505772}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x512x2x2:cf x=8x512x64x64:cf y=8x1024x32x32:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 65.12, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798213020.4646614}
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 65.717, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798213020.4646614}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 50.171, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213006.517277}
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 50.427, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213006.517277}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=10x240x1x1:cf x=128x240x1x1:cf y=128x10x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 2.957, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212931.2102768}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 4.245, "workspace_bytes": 4096, "effort": "tuned", "measured_at": 1798212931.2102768}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=112x480x1x1:cf x=128x480x14x14:cf y=128x112x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 1, "warpgroups": 2}, "time_us": 16.832, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212956.4976304}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 29.36, "workspace_bytes": 5619712, "effort": "tuned", "measured_at": 1798212956.4976304}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=112x480x1x1:cf x=128x480x14x14:cl y=128x112x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 13.883, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212933.5517082}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 64, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 24.565, "workspace_bytes": 107520, "effort": "tuned", "measured_at": 1798212933.5517082}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=112x672x1x1:cf x=128x672x14x14:cf y=128x112x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 2, "spare_l1": 1, "warpgroups": 2}, "time_us": 22.008, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212957.418068}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 39.004, "workspace_bytes": 5619712, "effort": "tuned", "measured_at": 1798212957.418068}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=112x672x1x1:cf x=128x672x14x14:cl y=128x112x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 18.024, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212935.0026822}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 36.088, "workspace_bytes": 150528, "effort": "tuned", "measured_at": 1798212935.0026822}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1152x192x1x1:cf x=128x192x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 18.109, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212958.526387}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 21.107, "workspace_bytes": 14450688, "effort": "tuned", "measured_at": 1798212958.526387}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1152x192x1x1:cf x=128x192x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 11.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212935.6938467}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 18.026, "workspace_bytes": 442368, "effort": "tuned", "measured_at": 1798212935.6938467}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1152x1x3x3:cf x=128x1152x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 2}, "time_us": 25.189, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212959.3557591}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 26.549, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212959.3557591}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1152x1x3x3:cf x=128x1152x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 14.528, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212936.726052}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 16, "waves": 2}, "time_us": 23.275, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212936.726052}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1152x1x5x5:cf x=128x1152x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=2x2 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 2}, "time_us": 26.192, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212958.3222454}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 41.344, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212958.3222454}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1152x1x5x5:cf x=128x1152x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=2x2 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 21.221, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212936.008039}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 8, "waves": 2}, "time_us": 25.285, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212936.008039}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1152x48x1x1:cf x=128x48x1x1:cf y=128x1152x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 4.373, "workspace_bytes": 442368, "effort": "tuned", "measured_at": 1798212936.477559}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 1}, "time_us": 6.601, "workspace_bytes": 208896, "effort": "tuned", "measured_at": 1798212936.477559}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=120x40x1x1:cf x=150x40x27x27:cl y=150x120x27x27:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 48, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 18.97, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212965.9689348}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 22.739, "workspace_bytes": 9728, "effort": "tuned", "measured_at": 1798212965.9689348}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 100.024, "workspace_bytes": 34734080, "effort": "tuned", "measured_at": 1798212846.631625}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 115.904, "workspace_bytes": 29491200, "effort": "tuned", "measured_at": 1798212846.631625}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 75.912, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212821.7732508}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 176.848, "workspace_bytes": 60948480, "effort": "tuned", "measured_at": 1798212821.7732508}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1280x320x1x1:cf x=128x320x7x7:cf y=128x1280x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 22.748, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212960.8291192}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.316, "workspace_bytes": 16056320, "effort": "tuned", "measured_at": 1798212960.8291192}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1280x320x1x1:cf x=128x320x7x7:cl y=128x1280x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 13.256, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212937.2652}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 23.824, "workspace_bytes": 819200, "effort": "tuned", "measured_at": 1798212937.2652}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cf x=128x128x28x28:cf y=128x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 51.144, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798212938.9118366}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 69.568, "workspace_bytes": 25985024, "effort": "tuned", "measured_at": 1798212938.9118366}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cf x=128x128x56x56:cf y=128x128x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 80.32, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798212850.067568}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 141.232, "workspace_bytes": 128745472, "effort": "tuned", "measured_at": 1798212850.067568}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 96.464, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798212838.5834804}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 132.528, "workspace_bytes": 51675136, "effort": "tuned", "measured_at": 1798212838.5834804}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 114.704, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798212846.4293745}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 154.288, "workspace_bytes": 67403860, "effort": "tuned", "measured_at": 1798212846.4293745}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cl x=128x128x28x28:cl y=128x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 41.176, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212915.0307758}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 85.432, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798212915.0307758}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 54.725, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212824.6901207}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 118.208, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798212824.6901207}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 77.048, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212816.5629442}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 162.624, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798212816.5629442}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 100.912, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212821.8176346}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 206.928, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798212821.8176346}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x256x1x1:cf x=128x256x56x56:cf y=128x128x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 119.787, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212938.9665549}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 121.675, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212938.9665549}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x256x1x1:cf x=128x256x56x56:cl y=128x128x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 117.995, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212914.2900438}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 174.048, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798212914.2900438}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x288x3x1x1:cf x=8x288x8x28x28:cf y=8x128x8x28x28:cf stride=1x1x1 pad=1x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.128, "workspace_bytes": 13066240, "effort": "tuned", "measured_at": 1798212997.492122}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 91.24, "workspace_bytes": 13066240, "effort": "tuned", "measured_at": 1798212997.492122}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x288x3x1x1:cl x=8x288x8x28x28:cl y=8x128x8x28x28:cl stride=1x1x1 pad=1x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.888, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212993.2694678}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 65.608, "workspace_bytes": 221184, "effort": "tuned", "measured_at": 1798212993.2694678}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x384x5x1:cl x=5x384x46x62:cl y=5x128x46x62:cl stride=1x1 pad=2x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 13.827, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212967.7310367}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 31.11, "workspace_bytes": 491520, "effort": "tuned", "measured_at": 1798212967.7310367}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 64}, "time_us": 99.688, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212862.912131}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 461.984, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212862.912131}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 8, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 89.64, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212836.2794821}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 692.352, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212836.2794821}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 256, "stream": 0, "teams": 1, "waves": 0}, "time_us": 50.347, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212842.9227571}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 52.341, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212842.9227571}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 50.219, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212819.3665714}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 64, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 87.352, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798212819.3665714}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x64x1x1:cf x=128x64x56x56:cf y=128x128x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 56.752, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212941.268945}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 57.301, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212941.268945}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x64x1x1:cf x=128x64x56x56:cl y=128x128x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 55.845, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212916.1882215}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 57.845, "workspace_bytes": 16384, "effort": "tuned", "measured_at": 1798212916.1882215}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x64x2x2:cf x=8x64x512x512:cf y=8x128x256x256:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 154.592, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798213019.8839173}
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 249.728, "workspace_bytes": 134217728, "effort": "tuned", "measured_at": 1798213019.8839173}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 148.688, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213006.5483353}
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 152.496, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213006.5483353}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x64x3x3x3:cf x=2x64x32x48x48:cf y=2x128x16x24x24:cf stride=2x2x2 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 34.779, "workspace_bytes": 5160960, "effort": "tuned", "measured_at": 1798212994.3901317}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 64.425, "workspace_bytes": 5160960, "effort": "tuned", "measured_at": 1798212994.3901317}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x64x3x3x3:cl x=2x64x32x48x48:cl y=2x128x16x24x24:cl stride=2x2x2 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 21.728, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212990.973246}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 46.679, "workspace_bytes": 442368, "effort": "tuned", "measured_at": 1798212990.973246}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x64x4x4:cf x=128x64x32x32:cf y=128x128x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 25.317, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798213019.1735494}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 32.283, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798213019.1735494}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 17.586, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213004.7772474}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 37.998, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798213004.7772474}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x64x5x5:cl x=7x64x191x255:cl y=7x128x96x128:cl stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 70.848, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212969.7009985}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 123.925, "workspace_bytes": 409600, "effort": "tuned", "measured_at": 1798212969.7009985}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x736x1x1:cf x=50x736x15x15:cl y=50x128x15x15:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.493, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212965.3708289}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 17.106, "workspace_bytes": 188416, "effort": "tuned", "measured_at": 1798212965.3708289}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=144x144x3x3:cl x=20x144x599x39:cl y=20x144x299x19:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 127.296, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212970.5939612}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 267.648, "workspace_bytes": 373248, "effort": "tuned", "measured_at": 1798212970.5939612}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=144x1x3x3:cf x=128x144x56x56:cf y=128x144x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 4, "waves": 4}, "time_us": 84.608, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212950.8965006}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 85.256, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212950.8965006}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=144x1x3x3:cf x=128x144x56x56:cl y=128x144x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 88.248, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212927.210724}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 16, "waves": 4}, "time_us": 118.016, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212927.210724}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=144x1x5x5:cf x=128x144x56x56:cf y=128x144x28x28:cf stride=2x2 pad=2x2 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 5, "taps_w": 5, "waves": 64}, "time_us": 55.627, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212952.0540571}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 8, "warps": 4, "waves": 4}, "time_us": 57.744, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212952.0540571}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=144x1x5x5:cf x=128x144x56x56:cl y=128x144x28x28:cl stride=2x2 pad=2x2 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 8, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 57.152, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212928.798439}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 73.528, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212928.798439}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=144x24x1x1:cf x=128x24x56x56:cf y=128x144x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "row_steps": 4, "spare_l1": 0, "warpgroups": 2}, "time_us": 55.136, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212952.56093}
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 55.467, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212952.56093}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=144x24x1x1:cf x=128x24x56x56:cl y=128x144x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 52.752, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212926.0656793}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 57.936, "workspace_bytes": 6912, "effort": "tuned", "measured_at": 1798212926.0656793}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=144x6x1x1:cf x=128x6x1x1:cf y=128x144x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 80, "columns": 16, "rows": 1, "stages": 2, "staggered": 0, "warps": 1}, "time_us": 2.919, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212927.2772315}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 4.962, "workspace_bytes": 1792, "effort": "tuned", "measured_at": 1798212927.2772315}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=160x160x3x3:cl x=200x160x32x32:cl y=200x160x32x32:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 1, "teams": 2, "waves": 0}, "time_us": 123.28, "workspace_bytes": 10847232, "effort": "tuned", "measured_at": 1798212965.6588361}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 347.888, "workspace_bytes": 460800, "effort": "tuned", "measured_at": 1798212965.6588361}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=16x32x1x1:cf x=128x32x112x112:cf y=128x16x112x112:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 128}, "time_us": 61.304, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212949.5967803}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 63.664, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212949.5967803}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=16x32x1x1:cf x=128x32x112x112:cl y=128x16x112x112:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 64.128, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212924.2189927}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 3, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 64}, "time_us": 64.459, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212924.2189927}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=192x1152x1x1:cf x=128x1152x7x7:cf y=128x192x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 17.28, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212959.3115969}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 18.477, "workspace_bytes": 2408448, "effort": "tuned", "measured_at": 1798212959.3115969}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=192x1152x1x1:cf x=128x1152x7x7:cl y=128x192x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 10.394, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212936.5236826}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 19.558, "workspace_bytes": 442368, "effort": "tuned", "measured_at": 1798212936.5236826}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=192x160x1x7:cl x=96x160x17x17:cl y=96x192x17x17:cl stride=1x1 pad=0x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 23.556, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212964.8065534}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 50.092, "workspace_bytes": 430080, "effort": "tuned", "measured_at": 1798212964.8065534}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=192x1x7x7:cf x=128x192x28x28:cf y=128x192x28x28:cf stride=1x1 pad=3x3 dilation=1x1 groups=192"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 2}, "time_us": 31.787, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212946.935883}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 64.56, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212946.935883}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=192x1x7x7:cf x=128x192x28x28:cl y=128x192x28x28:cl stride=1x1 pad=3x3 dilation=1x1 groups=192"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 48.24, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212921.191207}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 71.573, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212921.191207}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=192x672x1x1:cf x=128x672x7x7:cf y=128x192x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 12.693, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212958.0514977}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 15.33, "workspace_bytes": 2408448, "effort": "tuned", "measured_at": 1798212958.0514977}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=192x672x1x1:cf x=128x672x7x7:cl y=128x192x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 7.866, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212935.1515312}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 15.819, "workspace_bytes": 258048, "effort": "tuned", "measured_at": 1798212935.1515312}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=192x80x3x3:cl x=24x80x73x73:cl y=24x192x71x71:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 96, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 16, "stream": 1, "teams": 2, "waves": 0}, "time_us": 71.605, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798212964.7647}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 151.787, "workspace_bytes": 276480, "effort": "tuned", "measured_at": 1798212964.7647}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=192x96x2x2:cf x=128x96x56x56:cf y=128x192x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 2, "spare_l1": 1, "warpgroups": 2}, "time_us": 56.139, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798212853.1049838}
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 79.664, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798212853.1049838}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 45.968, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212827.644646}
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 0}, "time_us": 46.619, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212827.644646}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 108.912, "workspace_bytes": 77070336, "effort": "tuned", "measured_at": 1798212852.0202456}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 181.536, "workspace_bytes": 29884416, "effort": "tuned", "measured_at": 1798212852.0202456}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 54.357, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212826.1809208}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 97.024, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212826.1809208}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x1024x1x1:cf x=128x1024x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 62.624, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798212946.0283878}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 78.736, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212946.0283878}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x1024x1x1:cf x=128x1024x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 36.004, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212919.8870277}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 79.984, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212919.8870277}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 1, "teams": 1, "waves": 0}, "time_us": 60.379, "workspace_bytes": 34898944, "effort": "tuned", "measured_at": 1798213021.255816}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 90.747, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798213021.255816}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 37.984, "workspace_bytes": 12615680, "effort": "tuned", "measured_at": 1798213006.7066543}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 93.904, "workspace_bytes": 29360128, "effort": "tuned", "measured_at": 1798213006.7066543}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 40.083, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212844.5178041}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 42.515, "workspace_bytes": 25690112, "effort": "tuned", "measured_at": 1798212844.5178041}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.306, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212820.3163462}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 42.758, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798212820.3163462}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=20x480x1x1:cf x=128x480x1x1:cf y=128x20x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 3.228, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212932.1180465}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 4.49, "workspace_bytes": 6144, "effort": "tuned", "measured_at": 1798212932.1180465}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 32}, "time_us": 51.269, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212862.988384}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 205.152, "workspace_bytes": 43445504, "effort": "tuned", "measured_at": 1798212862.988384}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 56.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212837.3635333}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 48, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 127.064, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212837.3635333}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=240x10x1x1:cf x=128x10x1x1:cf y=128x240x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 4.977, "workspace_bytes": 7680, "effort": "tuned", "measured_at": 1798212930.1680956}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 5.413, "workspace_bytes": 4864, "effort": "tuned", "measured_at": 1798212930.1680956}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=240x1x3x3:cf x=128x240x28x28:cf y=128x240x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 24.944, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212953.5082743}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 4, "warps": 4, "waves": 2}, "time_us": 25.579, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212953.5082743}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=240x1x3x3:cf x=128x240x28x28:cl y=128x240x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 24.395, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212931.0140934}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 2}, "time_us": 30.672, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212931.0140934}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 4}, "time_us": 39.06, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212861.2830677}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 53.733, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212861.2830677}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 54.555, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212834.916031}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 54.789, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212834.916031}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=240x40x1x1:cf x=128x40x28x28:cf y=128x240x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 26.427, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212954.4660075}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 27.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212954.4660075}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=240x40x1x1:cf x=128x40x28x28:cl y=128x240x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 48, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 24.224, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212929.6220093}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 30.016, "workspace_bytes": 19200, "effort": "tuned", "measured_at": 1798212929.6220093}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=24x144x1x1:cf x=128x144x56x56:cf y=128x24x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 58.011, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212951.563114}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "row_steps": 4, "spare_l1": 0, "warpgroups": 2}, "time_us": 58.843, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212951.563114}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=24x144x1x1:cf x=128x144x56x56:cl y=128x24x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 56.96, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212928.1918876}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 93.544, "workspace_bytes": 6912, "effort": "tuned", "measured_at": 1798212928.1918876}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=24x96x1x1:cf x=128x96x56x56:cf y=128x24x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 42.728, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212949.7816985}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 43.712, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212949.7816985}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=24x96x1x1:cf x=128x96x56x56:cl y=128x24x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 96, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 42.952, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212925.9926934}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 64, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 66.651, "workspace_bytes": 4608, "effort": "tuned", "measured_at": 1798212925.9926934}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 41.435, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212843.6625679}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 59.467, "workspace_bytes": 12845056, "effort": "tuned", "measured_at": 1798212843.6625679}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 29.595, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212820.101801}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 59.451, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798212820.101801}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 15.125, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798213021.1374779}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 18.169, "workspace_bytes": 11534336, "effort": "tuned", "measured_at": 1798213021.1374779}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 10.089, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213006.7852829}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 18.37, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798213006.7852829}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x128x1x1:cf x=128x128x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 113.557, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212941.2995048}
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 113.941, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212941.2995048}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x128x1x1:cf x=128x128x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 112.363, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212916.2342744}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 123.232, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798212916.2342744}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x128x1x2:cl x=3x128x1x15999:cl y=3x256x1x15935:cl stride=1x1 pad=0x0 dilation=1x64 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 17.235, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212968.5364745}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 29.472, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798212968.5364745}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x128x3x3:cf x=8x128x128x128:cf y=8x256x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 37.86, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798213019.2464874}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 56.392, "workspace_bytes": 17367040, "effort": "tuned", "measured_at": 1798213019.2464874}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 32.148, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213005.1464064}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 70.88, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798213005.1464064}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x128x4x4:cf x=16x128x64x64:cf y=16x256x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 31.717, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212853.7603207}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 36.901, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212853.7603207}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.691, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212827.336187}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 51.051, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212827.336187}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x1x31x31:cf x=32x256x28x28:cf y=32x256x28x28:cf stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 39.474, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212862.2146819}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 44.238, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212835.475181}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 365.056, "workspace_bytes": 26214400, "effort": "tuned", "measured_at": 1798212849.1586382}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 419.104, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212849.1586382}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 313.504, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212823.51366}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 697.312, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212823.51366}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x1x1:cf x=128x256x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 149.008, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212941.970192}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 155.888, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212941.970192}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x1x1:cf x=128x256x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 156.112, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212916.913253}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 219.072, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798212916.913253}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x2x2:cf x=256x256x28x28:cf y=256x256x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 89.432, "workspace_bytes": 25690112, "effort": "tuned", "measured_at": 1798213020.7082338}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 93.744, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798213020.7082338}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 54.171, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213006.6992967}
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 58.459, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213006.6992967}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 52.949, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798212841.1439767}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 58.139, "workspace_bytes": 26869760, "effort": "tuned", "measured_at": 1798212841.1439767}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3:cf x=128x256x28x28:cf y=128x256x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 76.395, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798212850.8958874}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 95.051, "workspace_bytes": 65404928, "effort": "tuned", "measured_at": 1798212850.8958874}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 203.68, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798212847.4868364}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "scatter": 1, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 236.288, "workspace_bytes": 69992536, "effort": "tuned", "measured_at": 1798212847.4868364}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 38.651, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212818.2975192}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 84.912, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798212818.2975192}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 49.803, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212825.2569296}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 98.027, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798212825.2569296}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 189.36, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212822.7934673}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 353.408, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798212822.7934673}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3:cl x=3x256x65x65:cl y=3x256x65x65:cl stride=1x1 pad=2x2 dilation=2x2 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 26.36, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212967.1251316}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 48.035, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798212967.1251316}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3x3:cf x=2x256x16x16x16:cf y=2x256x16x16x16:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.43, "workspace_bytes": 7733248, "effort": "tuned", "measured_at": 1798212995.5839434}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 87.479, "workspace_bytes": 7733248, "effort": "tuned", "measured_at": 1798212995.5839434}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3x3:cl x=2x256x16x16x16:cl y=2x256x16x16x16:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 37.275, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212991.780141}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 87.022, "workspace_bytes": 3538944, "effort": "tuned", "measured_at": 1798212991.780141}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x512x1x1:cf x=128x512x28x28:cf y=128x256x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 62.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212939.4867706}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 65.184, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212939.4867706}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x512x1x1:cf x=128x512x28x28:cl y=128x256x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 63.099, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212915.041271}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 113.472, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798212915.041271}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 88.824, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212841.1001816}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 93.44, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212841.1001816}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 89.216, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212818.032089}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 92.885, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798212818.032089}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x8x3x3:cf x=128x256x28x28:cf y=128x256x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 8, "width": 32}, "time_us": 53.509, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212942.7899137}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 319.664, "workspace_bytes": 51417088, "effort": "tuned", "measured_at": 1798212942.7899137}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x8x3x3:cf x=128x256x56x56:cf y=128x256x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 32}, "time_us": 104.437, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212942.114271}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 755.584, "workspace_bytes": 51417088, "effort": "tuned", "measured_at": 1798212942.114271}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x8x3x3:cl x=128x256x28x28:cl y=128x256x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 8, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 47.824, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212917.9688702}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 248.528, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798212917.9688702}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x8x3x3:cl x=128x256x56x56:cl y=128x256x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 2, "packs": 4, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 105.152, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212917.1765075}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 568.192, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798212917.1765075}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=288x128x1x3x3:cf x=8x128x8x28x28:cf y=8x288x8x28x28:cf stride=1x1x1 pad=0x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 77.52, "workspace_bytes": 42409984, "effort": "tuned", "measured_at": 1798212997.5143893}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 140.232, "workspace_bytes": 29564928, "effort": "tuned", "measured_at": 1798212997.5143893}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=288x128x1x3x3:cl x=8x128x8x28x28:cl y=8x288x8x28x28:cl stride=1x1x1 pad=0x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.336, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212993.1530013}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 109.544, "workspace_bytes": 663552, "effort": "tuned", "measured_at": 1798212993.1530013}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=28x672x1x1:cf x=128x672x1x1:cf y=128x28x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 4.381, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212934.4033802}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 4.473, "workspace_bytes": 8192, "effort": "tuned", "measured_at": 1798212934.4033802}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=320x1152x1x1:cf x=128x1152x7x7:cf y=128x320x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 21.692, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212960.05421}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 21.877, "workspace_bytes": 4014080, "effort": "tuned", "measured_at": 1798212960.05421}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=320x1152x1x1:cf x=128x1152x7x7:cl y=128x320x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 12.505, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212937.0440278}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 24.014, "workspace_bytes": 737280, "effort": "tuned", "measured_at": 1798212937.0440278}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=320x128x3x3:cl x=6x128x65x97:cl y=6x320x33x49:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 17.334, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212969.6884766}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 36.259, "workspace_bytes": 737280, "effort": "tuned", "measured_at": 1798212969.6884766}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 31.269, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798212852.2977657}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 43.664, "workspace_bytes": 7086080, "effort": "tuned", "measured_at": 1798212852.2977657}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 83.584, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798212845.6123366}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 1, "rows": 256, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 107.736, "workspace_bytes": 22814748, "effort": "tuned", "measured_at": 1798212845.6123366}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 29.531, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212826.568664}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 65.093, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798212826.568664}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 77.016, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212821.5381014}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 175.504, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798212821.5381014}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=32x128x3x3:cl x=50x128x29x29:cl y=50x32x29x29:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.744, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212965.2755141}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 21.656, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798212965.2755141}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=32x160x3x3:cl x=12x160x47x47:cl y=12x32x47x47:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.19, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212966.4238238}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 20.864, "workspace_bytes": 92160, "effort": "tuned", "measured_at": 1798212966.4238238}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 71.917, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212860.36006}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 14, "warps": 4, "waves": 4}, "time_us": 78.168, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212860.36006}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 72.848, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212833.8381505}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 117.685, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212833.8381505}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 13.671, "workspace_bytes": 18432, "effort": "tuned", "measured_at": 1798212848.6063716}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 64}, "time_us": 15.606, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212848.6063716}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.108, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212823.2835565}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 14.023, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212823.2835565}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=32x32x3x3x3:cf x=2x32x64x96x96:cf y=2x32x64x96x96:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 242.448, "workspace_bytes": 151050240, "effort": "tuned", "measured_at": 1798212994.3132408}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 434.944, "workspace_bytes": 75552768, "effort": "tuned", "measured_at": 1798212994.3132408}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=32x32x3x3x3:cl x=2x32x64x96x96:cl y=2x32x64x96x96:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 143.696, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212990.7015038}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 352.128, "workspace_bytes": 55296, "effort": "tuned", "measured_at": 1798212990.7015038}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=32x8x1x1:cf x=128x8x1x1:cf y=128x32x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 1, "stages": 2, "staggered": 0, "warps": 1}, "time_us": 1.925, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212922.7905872}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 2.639, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212922.7905872}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=384x192x2x2:cf x=128x192x28x28:cf y=128x384x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 46.779, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212948.3779511}
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 47.035, "workspace_bytes": 19267584, "effort": "tuned", "measured_at": 1798212948.3779511}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=384x192x2x2:cl x=128x192x28x28:cl y=128x384x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 28.949, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212921.6241128}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 29.701, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212921.6241128}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=384x1x3x3:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 19.034, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212861.033512}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 21.062, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212861.033512}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 18.214, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212834.3778315}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 22.502, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212834.3778315}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=384x1x7x7:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 22.4, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212862.246391}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 4}, "time_us": 43.475, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212862.246391}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 25.818, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212835.845719}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 38.97, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212835.845719}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=384x288x3x3:cl x=72x288x35x35:cl y=72x384x17x17:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 96, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 90.261, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212969.342539}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 180.171, "workspace_bytes": 1990656, "effort": "tuned", "measured_at": 1798212969.342539}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=40x144x1x1:cf x=128x144x28x28:cf y=128x40x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 16.211, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212952.257399}
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 18.048, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212952.257399}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=40x144x1x1:cf x=128x144x28x28:cl y=128x40x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 19.258, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212928.705835}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 30.534, "workspace_bytes": 11520, "effort": "tuned", "measured_at": 1798212928.705835}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=40x240x1x1:cf x=128x240x28x28:cf y=128x40x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 24.555, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212953.42988}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 25.024, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212953.42988}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=40x240x1x1:cf x=128x240x28x28:cl y=128x40x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 26.613, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212930.484603}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 37.499, "workspace_bytes": 19200, "effort": "tuned", "measured_at": 1798212930.484603}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=480x1x3x3:cf x=128x480x14x14:cf y=128x480x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 22.544, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212954.3979743}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 25.364, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212954.3979743}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=480x1x3x3:cf x=128x480x14x14:cl y=128x480x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 21.572, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212932.210558}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 27.032, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212932.210558}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=480x1x5x5:cf x=128x480x14x14:cf y=128x480x14x14:cf stride=1x1 pad=2x2 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 24.328, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212955.3826568}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 32.88, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212955.3826568}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=480x1x5x5:cf x=128x480x14x14:cl y=128x480x14x14:cl stride=1x1 pad=2x2 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 27.592, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212933.0850096}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 30.852, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212933.0850096}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=480x20x1x1:cf x=128x20x1x1:cf y=128x480x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 5.376, "workspace_bytes": 121344, "effort": "tuned", "measured_at": 1798212932.6744277}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 6.406, "workspace_bytes": 19200, "effort": "tuned", "measured_at": 1798212932.6744277}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=480x80x1x1:cf x=128x80x14x14:cf y=128x480x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 15.141, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212957.7476335}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 30.592, "workspace_bytes": 24084480, "effort": "tuned", "measured_at": 1798212957.7476335}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=480x80x1x1:cf x=128x80x14x14:cl y=128x480x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 15.072, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212931.8429842}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 17.227, "workspace_bytes": 76800, "effort": "tuned", "measured_at": 1798212931.8429842}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=48x1152x1x1:cf x=128x1152x1x1:cf y=128x48x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 3.252, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212935.8676105}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 4.059, "workspace_bytes": 110592, "effort": "tuned", "measured_at": 1798212935.8676105}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=4x96x1x1:cf x=128x96x1x1:cf y=128x4x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 48, "columns": 16, "rows": 4, "staged": 0, "stages": 2, "warps": 4}, "time_us": 2.229, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212925.1195705}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 2.37, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212925.1195705}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x1024x1x1:cf x=128x1024x14x14:cf y=128x512x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 60.021, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212940.2031069}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 78.933, "workspace_bytes": 25690112, "effort": "tuned", "measured_at": 1798212940.2031069}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x1024x1x1:cf x=128x1024x14x14:cl y=128x512x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 43.019, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212915.7182035}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 84.427, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212915.7182035}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.587, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212842.5947988}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 51.061, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212842.5947988}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.512, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212819.1828344}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 54.875, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798212819.1828344}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x16x3x3:cf x=128x512x14x14:cf y=128x512x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 33.372, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212944.5136662}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 16, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 75.344, "workspace_bytes": 51527680, "effort": "tuned", "measured_at": 1798212944.5136662}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 60.424, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212862.803134}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 211.456, "workspace_bytes": 128598016, "effort": "tuned", "measured_at": 1798212862.803134}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x16x3x3:cl x=128x512x14x14:cl y=128x512x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 2, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 28.692, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212919.4194632}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 41.248, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212919.4194632}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 2, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 56.731, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212836.7124712}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 101.008, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212836.7124712}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.968, "workspace_bytes": 6422528, "effort": "tuned", "measured_at": 1798212844.387874}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 47.053, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212844.387874}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 23.578, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212820.3242245}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 45.306, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798212820.3242245}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x256x1x1:cf x=128x256x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 60.064, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212943.1620252}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 62.952, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212943.1620252}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x256x1x1:cf x=128x256x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 57.141, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212917.35182}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 86.32, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798212917.35182}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x256x1x1:cf x=128x256x56x56:cf y=128x512x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 189.328, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212851.4074047}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 338.24, "workspace_bytes": 308281344, "effort": "tuned", "measured_at": 1798212851.4074047}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 119.339, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212825.6407988}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 142.688, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798212825.6407988}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 24.561, "workspace_bytes": 10485760, "effort": "tuned", "measured_at": 1798213019.3845356}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 29.873, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798213019.3845356}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 14.669, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213004.9173157}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 31.511, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798213004.9173157}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x1x1:cf x=128x512x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 91.189, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212944.0754328}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 97.749, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212944.0754328}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x1x1:cf x=128x512x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 89.448, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212918.2164135}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 162.56, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798212918.2164135}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x1x3:cl x=6x512x1x9599:cl y=6x512x1x4799:cl stride=1x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 64.856, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212971.1813483}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 131.424, "workspace_bytes": 1572864, "effort": "tuned", "measured_at": 1798212971.1813483}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x1x5:cl x=48x512x1x811:cl y=48x512x1x811:cl stride=1x1 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 133.472, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212968.0246162}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 248.496, "workspace_bytes": 2621440, "effort": "tuned", "measured_at": 1798212968.0246162}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 71.622, "workspace_bytes": 36831232, "effort": "tuned", "measured_at": 1798212851.1928735}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 130.586, "workspace_bytes": 11141120, "effort": "tuned", "measured_at": 1798212851.1928735}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 56.8, "workspace_bytes": 11141120, "effort": "tuned", "measured_at": 1798212839.4155145}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 93.604, "workspace_bytes": 11141120, "effort": "tuned", "measured_at": 1798212839.4155145}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 193.824, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212849.7519438}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 221.632, "workspace_bytes": 38273068, "effort": "tuned", "measured_at": 1798212849.7519438}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 47.085, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212825.4562874}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 101.152, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212825.4562874}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 41.22, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212816.932589}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 85.44, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212816.932589}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 185.952, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212824.4131446}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 334.464, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212824.4131446}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3x3:cf x=16x512x2x7x7:cf y=16x512x2x7x7:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 42.941, "workspace_bytes": 24182784, "effort": "tuned", "measured_at": 1798212996.8793218}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 4}, "time_us": 96.253, "workspace_bytes": 31817728, "effort": "tuned", "measured_at": 1798212996.8793218}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3x3:cl x=16x512x2x7x7:cl y=16x512x2x7x7:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 1, "waves": 0}, "time_us": 29.645, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212992.7909856}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 89.808, "workspace_bytes": 30212096, "effort": "tuned", "measured_at": 1798212992.7909856}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 64, "rows": 2, "stages": 2, "staggered": 0, "warps": 4}, "time_us": 45.008, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213020.6038907}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 586.728, "workspace_bytes": 29387520, "effort": "tuned", "measured_at": 1798213020.6038907}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 64, "rows": 2, "stages": 2, "staggered": 1, "warps": 16}, "time_us": 51.24, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213006.204967}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 584.056, "workspace_bytes": 27392, "effort": "tuned", "measured_at": 1798213006.204967}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x1x4x4:cf x=32x64x128x128:cf y=32x64x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 4, "taps_w": 4, "waves": 16}, "time_us": 31.416, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213024.6072745}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 16, "warps": 4, "waves": 2}, "time_us": 32.9, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213024.6072745}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 8, "patch_w": 8, "taps_h": 4, "taps_w": 4, "waves": 16}, "time_us": 31.7, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213009.0187562}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 16, "warps": 16, "waves": 1}, "time_us": 41.368, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213009.0187562}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "stream": 0, "teams": 2, "waves": 0}, "time_us": 103.536, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212841.4569046}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 105.76, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212841.4569046}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 100.728, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212818.5685954}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 145.744, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798212818.5685954}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x32x3x3:cf x=32x32x320x320:cf y=32x64x160x160:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 135.68, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798212854.0511887}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 64}, "time_us": 229.056, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212854.0511887}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 123.392, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212828.3714886}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 32}, "time_us": 155.488, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212828.3714886}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 32, "rows": 4, "stages": 3, "staggered": 0, "warps": 4}, "time_us": 11.116, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213020.8313637}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 25.544, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213020.8313637}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 128, "rows": 2, "stages": 3, "staggered": 0, "warps": 8}, "time_us": 19.472, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212852.3244224}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 60.576, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212852.3244224}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 2, "staggered": 0, "warps": 4}, "time_us": 11.916, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213005.1329272}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 20.628, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213005.1329272}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 2, "stages": 2, "staggered": 0, "warps": 8}, "time_us": 19.86, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212829.284147}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 35.288, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212829.284147}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 112, "rows": 4, "stages": 2, "staggered": 1, "warps": 7}, "time_us": 130.544, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212849.4619508}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 128}, "time_us": 472.224, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212849.4619508}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 112, "rows": 4, "stages": 2, "staggered": 1, "warps": 7}, "time_us": 135.744, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212827.9168286}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 32}, "time_us": 330.624, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212827.9168286}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x48x5x5:cl x=48x48x35x35:cl y=48x64x35x35:cl stride=1x1 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 48, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.763, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212966.8158915}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 46.824, "workspace_bytes": 153600, "effort": "tuned", "measured_at": 1798212966.8158915}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 39.096, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212839.5117576}
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.716, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212839.5117576}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 37.748, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212816.71586}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 42.936, "workspace_bytes": 8192, "effort": "tuned", "measured_at": 1798212816.71586}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 62.848, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798212840.861407}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 113.584, "workspace_bytes": 51454016, "effort": "tuned", "measured_at": 1798212840.861407}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 48.587, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212817.9317765}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 107.328, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212817.9317765}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x64x3x3x3:cf x=8x64x16x56x56:cf y=8x64x16x56x56:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 174.72, "workspace_bytes": 51601408, "effort": "tuned", "measured_at": 1798212996.0596728}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 343.728, "workspace_bytes": 51601408, "effort": "tuned", "measured_at": 1798212996.0596728}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x64x3x3x3:cl x=1x64x21x45x45:cl y=1x64x21x45x45:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 18.114, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212968.8018582}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 45.423, "workspace_bytes": 221184, "effort": "tuned", "measured_at": 1798212968.8018582}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x64x3x3x3:cl x=8x64x16x56x56:cl y=8x64x16x56x56:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 120.224, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212992.0335817}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 289.296, "workspace_bytes": 221184, "effort": "tuned", "measured_at": 1798212992.0335817}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x64x8x8:cl x=40x64x56x56:cl y=40x64x7x7:cl stride=8x8 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 8.97, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212971.1115181}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.002, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212971.1115181}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=672x112x1x1:cf x=128x112x14x14:cf y=128x672x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 19.216, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212956.248935}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 46.04, "workspace_bytes": 33868800, "effort": "tuned", "measured_at": 1798212956.248935}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=672x112x1x1:cf x=128x112x14x14:cl y=128x672x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 18.58, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212934.0212238}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 21.344, "workspace_bytes": 150528, "effort": "tuned", "measured_at": 1798212934.0212238}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x14x14:cf stride=1x1 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 32.773, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212956.8178062}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 44.213, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212956.8178062}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 28.088, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212861.6742084}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 31.104, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212861.6742084}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x14x14:cl stride=1x1 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 36.939, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212934.0579994}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 40.373, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212934.0579994}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 14, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 20.812, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212834.9348233}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 29.152, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212834.9348233}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=672x28x1x1:cf x=128x28x1x1:cf y=128x672x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 5.572, "workspace_bytes": 223232, "effort": "tuned", "measured_at": 1798212935.2372243}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 1}, "time_us": 6.61, "workspace_bytes": 66304, "effort": "tuned", "measured_at": 1798212935.2372243}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=6x144x1x1:cf x=128x144x1x1:cf y=128x6x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 80, "columns": 32, "rows": 2, "staged": 0, "stages": 2, "warps": 4}, "time_us": 2.321, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212927.5787892}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 2.774, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212927.5787892}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=720x256x3x3:cl x=1x256x100x167:cl y=1x720x100x167:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 1, "teams": 2, "waves": 0}, "time_us": 76.045, "workspace_bytes": 8684544, "effort": "tuned", "measured_at": 1798212967.5971522}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 124.307, "workspace_bytes": 3317760, "effort": "tuned", "measured_at": 1798212967.5971522}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=728x1x3x3:cf x=36x728x19x19:cl y=36x728x19x19:cl stride=1x1 pad=1x1 dilation=1x1 groups=728"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 18.483, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212974.1766999}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 2}, "time_us": 30.682, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212974.1766999}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=768x1x7x7:cf x=128x768x7x7:cf y=128x768x7x7:cf stride=1x1 pad=3x3 dilation=1x1 groups=768"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 2}, "time_us": 20.412, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212947.9729173}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 7, "taps_w": 7, "waves": 4}, "time_us": 39.982, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212947.9729173}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=768x1x7x7:cf x=128x768x7x7:cl y=128x768x7x7:cl stride=1x1 pad=3x3 dilation=1x1 groups=768"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 8, "waves": 1}, "time_us": 18.244, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212922.146539}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 23.972, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212922.146539}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=768x384x2x2:cf x=128x384x14x14:cf y=128x768x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 34.048, "workspace_bytes": 9633792, "effort": "tuned", "measured_at": 1798212948.4825544}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.421, "workspace_bytes": 31260672, "effort": "tuned", "measured_at": 1798212948.4825544}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=768x384x2x2:cl x=128x384x14x14:cl y=128x768x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 23.861, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212922.4095242}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 24.219, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212922.4095242}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 71.701, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798212853.3931482}
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 101.557, "workspace_bytes": 77070336, "effort": "tuned", "measured_at": 1798212853.3931482}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 43.867, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212828.4948006}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 48, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 70.699, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212828.4948006}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=768x48x1x128:cl x=6x768x1x499:cl y=6x768x1x500:cl stride=1x1 pad=0x64 dilation=1x1 groups=16"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 132.53, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212974.455294}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 48, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 165.444, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212974.455294}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=768x768x1x3:cl x=9x768x1x3000:cl y=9x768x1x1500:cl stride=1x2 pad=0x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 69.173, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212970.4215994}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 133.408, "workspace_bytes": 3538944, "effort": "tuned", "measured_at": 1798212970.4215994}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=80x240x1x1:cf x=128x240x14x14:cf y=128x80x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 1, "warpgroups": 3}, "time_us": 10.573, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212954.6370022}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 19.12, "workspace_bytes": 4014080, "effort": "tuned", "measured_at": 1798212954.6370022}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=80x240x1x1:cf x=128x240x14x14:cl y=128x80x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 8.787, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212931.474211}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 15.722, "workspace_bytes": 38400, "effort": "tuned", "measured_at": 1798212931.474211}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=80x480x1x1:cf x=128x480x14x14:cf y=128x80x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 1, "warpgroups": 2}, "time_us": 15.515, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212955.878897}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 28.699, "workspace_bytes": 4014080, "effort": "tuned", "measured_at": 1798212955.878897}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=80x480x1x1:cf x=128x480x14x14:cl y=128x80x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 14.555, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212932.8982444}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 64, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 21.904, "workspace_bytes": 76800, "effort": "tuned", "measured_at": 1798212932.8982444}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=8x32x1x1:cf x=128x32x1x1:cf y=128x8x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 32, "columns": 32, "rows": 2, "staged": 0, "stages": 2, "warps": 4}, "time_us": 1.896, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212923.4331615}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 2.251, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212923.4331615}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=96x16x1x1:cf x=128x16x112x112:cf y=128x96x112x112:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 16, "flat": 0, "row_steps": 4, "spare_l1": 0, "warpgroups": 2}, "time_us": 134.752, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212950.0192153}
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 140.624, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212950.0192153}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=96x16x1x1:cf x=128x16x112x112:cl y=128x96x112x112:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 16, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 130.208, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212923.9307773}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 135.136, "workspace_bytes": 3072, "effort": "tuned", "measured_at": 1798212923.9307773}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 135.472, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212860.7577374}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 14, "warps": 4, "waves": 4}, "time_us": 143.968, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212860.7577374}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 134.864, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212833.976221}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 1, "tiles": 16, "warps": 16, "waves": 2}, "time_us": 185.536, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212833.976221}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=96x1x7x7:cf x=128x96x56x56:cf y=128x96x56x56:cf stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 4, "waves": 4}, "time_us": 61.179, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212862.0757697}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 119.552, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212862.0757697}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 81.872, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212835.4317932}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 161.456, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212835.4317932}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=96x3x11x11:cl x=100x3x227x227:cl y=100x96x55x55:cl stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 32, "rows": 2, "stages": 3, "staggered": 1, "warps": 10}, "time_us": 171.776, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212968.8679936}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 948.8, "workspace_bytes": 69888, "effort": "tuned", "measured_at": 1798212968.8679936}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=96x4x1x1:cf x=128x4x1x1:cf y=128x96x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 16, "rows": 1, "stages": 3, "staggered": 0, "warps": 1}, "time_us": 2.557, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212924.9749992}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 4.158, "workspace_bytes": 768, "effort": "tuned", "measured_at": 1798212924.9749992}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 27.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213047.2318788}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 44.661, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798213047.2318788}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 78.84, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213049.4532053}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 178.344, "workspace_bytes": 60948480, "effort": "tuned", "measured_at": 1798213049.4532053}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 55.509, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213052.3777933}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 117.152, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798213052.3777933}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 80.112, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213043.6007617}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 163.472, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798213043.6007617}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 104.768, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213049.3945408}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 208.256, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798213049.3945408}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 8, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 89.504, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213063.7227056}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 703.424, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213063.7227056}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 50.235, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213046.9706748}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 64, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 87.272, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798213046.9706748}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 45.864, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213055.327841}
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 0}, "time_us": 46.005, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213055.327841}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 55.403, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213053.9389455}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 96.856, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798213053.9389455}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.574, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213048.0193813}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 43.008, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798213048.0193813}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 56.112, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213065.282763}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 48, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 128.688, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213065.282763}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 54.043, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213062.6894841}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 54.411, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213062.6894841}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 29.424, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213047.5685666}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 59.589, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798213047.5685666}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 26.208, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213055.019644}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 51.243, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798213055.019644}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 44.553, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213063.2763374}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 326.176, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213051.5560977}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 700.576, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798213051.5560977}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.712, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213045.9252653}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 85.648, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798213045.9252653}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 50.763, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213052.6179965}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 99.712, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798213052.6179965}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 197.76, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213050.1105556}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 355.296, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798213050.1105556}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 88.92, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213045.559001}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 92.363, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798213045.559001}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 29.499, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213054.28163}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 65.611, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798213054.28163}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 79.776, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213048.7795591}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 176.16, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798213048.7795591}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 72.624, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213061.5654366}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 117.408, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213061.5654366}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.051, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213051.1973164}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 14.053, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213051.1973164}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 18.246, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213061.7840476}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 22.72, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213061.7840476}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 25.862, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213063.6764858}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 37.421, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213063.6764858}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.443, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213046.7271392}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 54.885, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798213046.7271392}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 2, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 57.077, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213064.5770977}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 100.672, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213064.5770977}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 23.776, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213047.94171}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 45.523, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798213047.94171}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 119.723, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213053.495267}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 142.768, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798213053.495267}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 48.39, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213053.1662288}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 100.966, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798213053.1662288}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 41.582, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213044.440071}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 85.269, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798213044.440071}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 189.205, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213051.7257109}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 339.573, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798213051.7257109}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 102.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213046.1393304}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 64, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 146.752, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798213046.1393304}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 122.4, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213056.2225237}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 32}, "time_us": 155.744, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213056.2225237}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 2, "stages": 2, "staggered": 0, "warps": 8}, "time_us": 19.908, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213056.7122202}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 35.32, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213056.7122202}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 112, "rows": 4, "stages": 2, "staggered": 1, "warps": 7}, "time_us": 135.472, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213055.2280102}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 32}, "time_us": 330.72, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213055.2280102}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 37.672, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213044.5166836}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 43.024, "workspace_bytes": 8192, "effort": "tuned", "measured_at": 1798213044.5166836}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 49.589, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213045.0202127}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 108.112, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798213045.0202127}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 8, "patch_w": 8, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 20.556, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213062.6507776}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 28.844, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213062.6507776}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.949, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213056.2980583}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 48, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 71.573, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213056.2980583}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 135.36, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213061.7712862}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 1, "tiles": 16, "warps": 16, "waves": 2}, "time_us": 186.752, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213061.7712862}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 81.368, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213062.845882}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 147.488, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213062.845882}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 201.856, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798213026.0141764}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1209.488, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213026.0141764}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 937.136, "workspace_bytes": 79953920, "effort": "tuned", "measured_at": 1798213028.444801}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 6097.872, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213028.444801}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 484.672, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798213033.1583638}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2489.536, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213033.1583638}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 866.144, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798213022.8377035}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 4664.224, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213022.8377035}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 1138.944, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798213028.5268836}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 6530.08, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213028.5268836}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 249.568, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798213025.8381164}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1288.608, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213025.8381164}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 293.28, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798213036.1303666}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1918.528, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213036.1303666}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 432.576, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213035.1209126}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2596.352, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213035.1209126}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 204.448, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798213026.7404103}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1241.984, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213026.7404103}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 220.672, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798213026.2299356}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1146.88, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213026.2299356}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 262.955, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798213036.0266628}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1443.36, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213036.0266628}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 4383.104, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798213030.5948453}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 17277.472, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213030.5948453}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 436.117, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798213024.9967864}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2345.131, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213024.9967864}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 479.008, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798213033.586538}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2443.072, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213033.586538}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 2233.632, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798213029.699898}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 228.736, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798213025.2122436}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 939.584, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213025.2122436}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 275.285, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798213035.2357378}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1631.008, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213035.2357378}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 896.688, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798213027.3624218}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 5040.832, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213027.3624218}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 40.137, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798213031.7630682}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 47.323, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213031.7630682}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 209.728, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798213025.6040614}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1205.696, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213025.6040614}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 207.659, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798213026.753505}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1098.912, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213026.753505}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 485.28, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798213034.4939263}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 3146.976, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213034.4939263}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 504.139, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798213033.8742502}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2241.024, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213033.8742502}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 446.528, "workspace_bytes": 35127296, "effort": "tuned", "measured_at": 1798213023.83523}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2198.112, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213023.83523}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 2224.96, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798213032.5096128}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 10483.008, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213032.5096128}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 336.896, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798213025.4350247}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1121.344, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213025.4350247}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 636.48, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798213037.4642262}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 861.984, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213037.4642262}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 2, "stages": 2, "staggered": 1, "warps": 8}, "time_us": 58.576, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213037.8626359}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 32}, "time_us": 168.816, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213037.8626359}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 64, "rows": 2, "stages": 2, "staggered": 0, "warps": 4}, "time_us": 704.192, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213034.8521142}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 3182.336, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213034.8521142}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 97.717, "workspace_bytes": 16384, "effort": "tuned", "measured_at": 1798213024.5126052}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 64}, "time_us": 131.317, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213024.5126052}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 459.392, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798213024.6269314}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2141.792, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213024.6269314}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"dense_solver": 2, "in_place": 0, "stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 494.032, "workspace_bytes": 79429632, "effort": "tuned", "measured_at": 1798213036.5369384}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 3449.312, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798213036.5369384}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "stream": 0, "teams": 1, "waves": 0}, "time_us": 66.6, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212892.554465}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 71.168, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212892.554465}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 53.691, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212868.26252}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 91.136, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212868.26252}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=120x40x1x1:cf x=150x40x27x27:cf y=150x120x27x27:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 31.381, "workspace_bytes": 19200, "effort": "tuned", "measured_at": 1798212977.9869814}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 48, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 71.317, "workspace_bytes": 52507392, "effort": "tuned", "measured_at": 1798212977.9869814}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 16, "stream": 1, "teams": 1, "waves": 0}, "time_us": 200.48, "workspace_bytes": 86803456, "effort": "tuned", "measured_at": 1798212896.5344698}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 219.44, "workspace_bytes": 58982400, "effort": "tuned", "measured_at": 1798212896.5344698}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 16, "stream": 1, "teams": 1, "waves": 0}, "time_us": 194.512, "workspace_bytes": 79986688, "effort": "tuned", "measured_at": 1798212871.007548}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 430.704, "workspace_bytes": 100925440, "effort": "tuned", "measured_at": 1798212871.007548}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x128x3x3:cf x=128x128x56x56:cf y=128x128x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 142.864, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212900.263227}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 286.272, "workspace_bytes": 257491200, "effort": "tuned", "measured_at": 1798212900.263227}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 172.672, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212888.0481117}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 260.768, "workspace_bytes": 103350272, "effort": "tuned", "measured_at": 1798212888.0481117}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 215.52, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212895.5280864}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 305.664, "workspace_bytes": 134807720, "effort": "tuned", "measured_at": 1798212895.5280864}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 110.176, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212874.4076498}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 259.232, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212874.4076498}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 64, "stream": 0, "teams": 1, "waves": 0}, "time_us": 163.632, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212864.4680324}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 396.384, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212864.4680324}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 206.784, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212871.1876833}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 511.104, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212871.1876833}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x384x5x1:cf x=5x384x46x62:cf y=5x128x46x62:cf stride=1x1 pad=2x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 33.461, "workspace_bytes": 8284160, "effort": "tuned", "measured_at": 1798212980.6887949}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 34.304, "workspace_bytes": 983040, "effort": "tuned", "measured_at": 1798212980.6887949}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 8, "width": 64}, "time_us": 172.64, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212912.9976027}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 445.504, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212912.9976027}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 4, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 160.256, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212885.3542264}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 1011.264, "workspace_bytes": 18432, "effort": "tuned", "measured_at": 1798212885.3542264}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "stream": 1, "teams": 1, "waves": 0}, "time_us": 101.429, "workspace_bytes": 8684544, "effort": "tuned", "measured_at": 1798212892.5182126}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 103.531, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798212892.5182126}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 99.816, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798212868.326832}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 182.32, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798212868.326832}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x64x5x5:cf x=7x64x191x255:cf y=7x128x96x128:cf stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 123.936, "workspace_bytes": 819200, "effort": "tuned", "measured_at": 1798212983.5433536}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 190.704, "workspace_bytes": 44859448, "effort": "tuned", "measured_at": 1798212983.5433536}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x736x1x1:cf x=50x736x15x15:cf y=50x128x15x15:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 26.63, "workspace_bytes": 376832, "effort": "tuned", "measured_at": 1798212977.160947}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 27.411, "workspace_bytes": 6136832, "effort": "tuned", "measured_at": 1798212977.160947}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=144x144x3x3:cf x=20x144x599x39:cf y=20x144x299x19:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 316.544, "workspace_bytes": 746496, "effort": "tuned", "measured_at": 1798212985.228946}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 535.104, "workspace_bytes": 335310336, "effort": "tuned", "measured_at": 1798212985.228946}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=160x160x3x3:cf x=200x160x32x32:cf y=200x160x32x32:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 272.288, "workspace_bytes": 921600, "effort": "tuned", "measured_at": 1798212977.5322194}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 340.192, "workspace_bytes": 131993600, "effort": "tuned", "measured_at": 1798212977.5322194}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=192x160x1x7:cf x=96x160x17x17:cf y=96x192x17x17:cf stride=1x1 pad=0x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 50.424, "workspace_bytes": 860160, "effort": "tuned", "measured_at": 1798212975.87249}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 69.008, "workspace_bytes": 22167552, "effort": "tuned", "measured_at": 1798212975.87249}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=192x80x3x3:cf x=24x80x73x73:cf y=24x192x71x71:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 177.648, "workspace_bytes": 552960, "effort": "tuned", "measured_at": 1798212976.209895}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 96, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 16, "stream": 1, "teams": 2, "waves": 0}, "time_us": 236.832, "workspace_bytes": 147405312, "effort": "tuned", "measured_at": 1798212976.209895}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=192x96x2x2:cf x=128x96x56x56:cf y=128x192x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 96.491, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798212904.5908654}
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 145.888, "workspace_bytes": 77365248, "effort": "tuned", "measured_at": 1798212904.5908654}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 0}, "time_us": 90.784, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798212877.3284984}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 92.024, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798212877.3284984}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 221.088, "workspace_bytes": 162529280, "effort": "tuned", "measured_at": 1798212902.2608073}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 236.912, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212902.2608073}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 120.64, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212875.821934}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 217.648, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212875.821934}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 70.965, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212893.8130643}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 84.885, "workspace_bytes": 55574528, "effort": "tuned", "measured_at": 1798212893.8130643}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 47.381, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212869.2767603}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 100.149, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212869.2767603}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 32}, "time_us": 119.376, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212914.08024}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 256.064, "workspace_bytes": 86890752, "effort": "tuned", "measured_at": 1798212914.08024}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 32}, "time_us": 103.008, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212886.3642473}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 32, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 140.523, "workspace_bytes": 186624, "effort": "tuned", "measured_at": 1798212886.3642473}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 16}, "time_us": 73.306, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212911.3785768}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 83.872, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212883.548235}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 841.76, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212883.548235}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 82.856, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212893.894064}
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "stream": 1, "teams": 2, "waves": 0}, "time_us": 83.392, "workspace_bytes": 8684544, "effort": "tuned", "measured_at": 1798212893.894064}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 59.163, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212868.9816403}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 129.008, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212868.9816403}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x128x1x2:cf x=3x128x1x15999:cf y=3x256x1x15935:cf stride=1x1 pad=0x0 dilation=1x64 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 40.715, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798212980.9090707}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 73.579, "workspace_bytes": 49214464, "effort": "tuned", "measured_at": 1798212980.9090707}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x128x4x4:cf x=16x128x64x64:cf y=16x256x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 57.547, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798212904.1578107}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 78.229, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798212904.1578107}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 54.389, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798212876.8027542}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 120.725, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798212876.8027542}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x1x31x31:cf x=32x256x28x28:cf y=32x256x28x28:cf stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 1, "patch_w": 8, "taps_h": 1, "taps_w": 31, "waves": 16}, "time_us": 344.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212912.5282748}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 1, "patch_w": 14, "taps_h": 1, "taps_w": 31, "waves": 4}, "time_us": 285.008, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212884.5470893}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 708.576, "workspace_bytes": 65438720, "effort": "tuned", "measured_at": 1798212899.3536558}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 822.144, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798212899.3536558}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 657.344, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798212873.117396}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 1914.528, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798212873.117396}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 89.845, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212889.899201}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 118.411, "workspace_bytes": 45384704, "effort": "tuned", "measured_at": 1798212889.899201}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x256x3x3:cf x=128x256x28x28:cf y=128x256x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 134.752, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212901.150254}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 188.96, "workspace_bytes": 130809856, "effort": "tuned", "measured_at": 1798212901.150254}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 392.608, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212897.562272}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 1, "rows": 256, "scatter": 1, "slab": 32, "stream": 0, "teams": 1, "waves": 0}, "time_us": 480.288, "workspace_bytes": 139985068, "effort": "tuned", "measured_at": 1798212897.562272}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x256x3x3:cf x=3x256x65x65:cf y=3x256x65x65:cf stride=1x1 pad=2x2 dilation=2x2 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 62.768, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212979.2319467}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 65.072, "workspace_bytes": 15338496, "effort": "tuned", "measured_at": 1798212979.2319467}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 89.813, "workspace_bytes": 19694592, "effort": "tuned", "measured_at": 1798212866.484614}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 185.408, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212866.484614}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 99.616, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212874.740863}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 227.968, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212874.740863}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 380.384, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212871.8582156}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 954.624, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212871.8582156}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 177.44, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212890.9743598}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 178.976, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798212890.9743598}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 176.048, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798212866.7886076}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 182.96, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798212866.7886076}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=320x128x3x3:cf x=6x128x65x97:cf y=6x320x33x49:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 54.074, "workspace_bytes": 1474560, "effort": "tuned", "measured_at": 1798212983.6102142}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 55.891, "workspace_bytes": 13893120, "effort": "tuned", "measured_at": 1798212983.6102142}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 55.365, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798212902.7031736}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 76.533, "workspace_bytes": 14172160, "effort": "tuned", "measured_at": 1798212902.7031736}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 152.56, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798212896.0578876}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 186.0, "workspace_bytes": 45629440, "effort": "tuned", "measured_at": 1798212896.0578876}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 54.064, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798212876.0925078}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 129.739, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798212876.0925078}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 150.272, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798212870.364881}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 396.944, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798212870.364881}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=32x128x3x3:cf x=50x128x29x29:cf y=50x32x29x29:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 24.555, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798212976.7596014}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 1, "slab": 32, "stream": 0, "teams": 1, "waves": 0}, "time_us": 26.843, "workspace_bytes": 5529856, "effort": "tuned", "measured_at": 1798212976.7596014}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=32x160x3x3:cf x=12x160x47x47:cf y=12x32x47x47:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "row_steps": 2, "spare_l1": 1, "warpgroups": 2}, "time_us": 19.676, "workspace_bytes": 184320, "effort": "tuned", "measured_at": 1798212978.5571961}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 22.252, "workspace_bytes": 3577344, "effort": "tuned", "measured_at": 1798212978.5571961}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 139.808, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212910.6395679}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 813.792, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212910.6395679}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 140.224, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212882.6211095}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 869.184, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212882.6211095}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 19.104, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798212898.4639301}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 22.126, "workspace_bytes": 12619776, "effort": "tuned", "measured_at": 1798212898.4639301}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 15.794, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798212873.2837462}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 23.387, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212873.2837462}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=384x1x3x3:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 31.68, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212911.0380945}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 151.637, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212911.0380945}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 29.408, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212883.23646}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 158.357, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212883.23646}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=384x1x7x7:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 46.475, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212912.2011302}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 43.509, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212884.4026802}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=384x288x3x3:cf x=72x288x35x35:cf y=72x384x17x17:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 228.8, "workspace_bytes": 3981312, "effort": "tuned", "measured_at": 1798212982.6554592}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 96, "pingpong": 1, "restage": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 259.376, "workspace_bytes": 35942440, "effort": "tuned", "measured_at": 1798212982.6554592}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 95.829, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798212891.7923381}
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "stream": 1, "teams": 2, "waves": 0}, "time_us": 96.363, "workspace_bytes": 4359168, "effort": "tuned", "measured_at": 1798212891.7923381}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 92.651, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798212867.5583508}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 111.499, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798212867.5583508}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 115.616, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212913.0705297}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 280.416, "workspace_bytes": 51675136, "effort": "tuned", "measured_at": 1798212913.0705297}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 107.829, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212886.0924199}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 113.328, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798212886.0924199}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 67.296, "workspace_bytes": 17039360, "effort": "tuned", "measured_at": 1798212893.8662267}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 76.533, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212893.8662267}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.816, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212869.444038}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 105.216, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212869.444038}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x256x1x1:cf x=128x256x56x56:cf y=128x512x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 260.64, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798212900.7366793}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 792.608, "workspace_bytes": 206045184, "effort": "tuned", "measured_at": 1798212900.7366793}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 238.336, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798212875.3486116}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 308.16, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798212875.3486116}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x1x3:cf x=6x512x1x9599:cf y=6x512x1x4799:cf stride=1x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 200.256, "workspace_bytes": 3145728, "effort": "tuned", "measured_at": 1798212985.9802375}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 230.176, "workspace_bytes": 62115840, "effort": "tuned", "measured_at": 1798212985.9802375}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x1x5:cf x=48x512x1x811:cf y=48x512x1x811:cf stride=1x1 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 336.48, "workspace_bytes": 5242880, "effort": "tuned", "measured_at": 1798212980.9281218}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 341.504, "workspace_bytes": 84967424, "effort": "tuned", "measured_at": 1798212980.9281218}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 146.251, "workspace_bytes": 73662464, "effort": "tuned", "measured_at": 1798212901.7670152}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 177.515, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212901.7670152}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 108.192, "workspace_bytes": 22282240, "effort": "tuned", "measured_at": 1798212888.918675}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 117.146, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212888.918675}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 378.464, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212900.1012075}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 412.992, "workspace_bytes": 76546132, "effort": "tuned", "measured_at": 1798212900.1012075}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 101.621, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212874.9104233}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 226.261, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212874.9104233}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 93.549, "workspace_bytes": 26772480, "effort": "tuned", "measured_at": 1798212865.2317402}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 199.789, "workspace_bytes": 35127296, "effort": "tuned", "measured_at": 1798212865.2317402}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 367.872, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212873.7859602}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 931.52, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212873.7859602}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 193.568, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798212891.1333075}
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 0}, "time_us": 196.096, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212891.1333075}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 201.472, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798212867.5361345}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 304.096, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798212867.5361345}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x32x3x3:cf x=32x32x320x320:cf y=32x64x160x160:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 256.768, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798212905.4757738}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 523.936, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212905.4757738}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 266.4, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798212878.1077151}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 381.024, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212878.1077151}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 16, "columns": 128, "rows": 4, "stages": 3, "staggered": 1, "warps": 8}, "time_us": 34.14, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212902.7096183}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 111.728, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212902.7096183}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 48, "rows": 4, "stages": 2, "staggered": 1, "warps": 6}, "time_us": 35.2, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.88739}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 32}, "time_us": 74.192, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.88739}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 16, "columns": 112, "rows": 4, "stages": 3, "staggered": 1, "warps": 7}, "time_us": 233.184, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212899.7435744}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 1397.312, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212899.7435744}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 112, "rows": 2, "stages": 2, "staggered": 1, "warps": 7}, "time_us": 257.664, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212873.929742}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 1126.016, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212873.929742}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x48x5x5:cf x=48x48x35x35:cf y=48x64x35x35:cf stride=1x1 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 51.525, "workspace_bytes": 307200, "effort": "tuned", "measured_at": 1798212975.5100899}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 1, "slab": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 68.256, "workspace_bytes": 15360000, "effort": "tuned", "measured_at": 1798212975.5100899}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 4, "spare_l1": 0, "warpgroups": 2}, "time_us": 75.75, "workspace_bytes": 16384, "effort": "tuned", "measured_at": 1798212889.4104002}
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 78.918, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212889.4104002}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 80.186, "workspace_bytes": 16384, "effort": "tuned", "measured_at": 1798212865.8973632}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 81.672, "workspace_bytes": 16384, "effort": "tuned", "measured_at": 1798212865.8973632}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 119.264, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798212892.3509986}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 178.336, "workspace_bytes": 102907904, "effort": "tuned", "measured_at": 1798212892.3509986}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 97.131, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798212868.4900439}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 239.808, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798212868.4900439}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x64x3x3x3:cf x=1x64x21x45x45:cf y=1x64x21x45x45:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 47.268, "workspace_bytes": 11328768, "effort": "tuned", "measured_at": 1798212982.184387}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 103.36, "workspace_bytes": 11328768, "effort": "tuned", "measured_at": 1798212982.184387}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x64x8x8:cf x=40x64x56x56:cf y=40x64x7x7:cf stride=8x8 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 16.896, "workspace_bytes": 1550336, "effort": "tuned", "measured_at": 1798212985.7362554}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 16, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 20.262, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212985.7362554}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 16}, "time_us": 37.232, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212911.3019567}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 516.24, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212911.3019567}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 14, "taps_h": 5, "taps_w": 5, "waves": 16}, "time_us": 34.196, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212883.593639}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=720x256x3x3:cf x=1x256x100x167:cf y=1x720x100x167:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 158.336, "workspace_bytes": 6635520, "effort": "tuned", "measured_at": 1798212980.2297215}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 1, "slab": 16, "stream": 1, "teams": 1, "waves": 0}, "time_us": 197.429, "workspace_bytes": 67741440, "effort": "tuned", "measured_at": 1798212980.2297215}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=728x1x3x3:cf x=36x728x19x19:cf y=36x728x19x19:cf stride=1x1 pad=1x1 dilation=1x1 groups=728"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 33.051, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212989.071163}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 150.453, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212989.071163}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 142.624, "workspace_bytes": 79429632, "effort": "tuned", "measured_at": 1798212903.6168694}
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 201.744, "workspace_bytes": 156499968, "effort": "tuned", "measured_at": 1798212903.6168694}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b4ca624648cfd58b", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 90.376, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212878.1816695}
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 148.464, "workspace_bytes": 79429632, "effort": "tuned", "measured_at": 1798212878.1816695}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=768x48x1x128:cf x=6x768x1x499:cf y=6x768x1x500:cf stride=1x1 pad=0x64 dilation=1x1 groups=16"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 48, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 298.611, "workspace_bytes": 34612224, "effort": "tuned", "measured_at": 1798212990.298587}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 301.293, "workspace_bytes": 28090368, "effort": "tuned", "measured_at": 1798212990.298587}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=768x768x1x3:cf x=9x768x1x3000:cf y=9x768x1x1500:cf stride=1x2 pad=0x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 168.064, "workspace_bytes": 7077888, "effort": "tuned", "measured_at": 1798212985.2172089}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 208.608, "workspace_bytes": 48549888, "effort": "tuned", "measured_at": 1798212985.2172089}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 273.792, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212910.7342417}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 1874.944, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212910.7342417}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 272.832, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212882.7864175}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 1437.728, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212882.7864175}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=96x1x7x7:cf x=128x96x56x56:cf y=128x96x56x56:cf stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 7, "taps_w": 7, "waves": 16}, "time_us": 145.216, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212911.9605825}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 146.976, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212884.1651216}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=96x3x11x11:cf x=100x3x227x227:cf y=100x96x55x55:cf stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 32, "rows": 2, "stages": 2, "staggered": 1, "warps": 10}, "time_us": 334.72, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212981.7873325}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 1726.048, "workspace_bytes": 116299520, "effort": "tuned", "measured_at": 1798212981.7873325}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=10x240x1x1:cf x=128x240x1x1:cf y=128x10x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x240x1x1:cf dw=10x240x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 2, "warps": 4}, "time_us": 2.113, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.3328285}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=1152x1x3x3:cf x=128x1152x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1152 transposed=0 input=128x1152x7x7:cf dw=1152x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 1, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 36.108, "workspace_bytes": 82944, "effort": "tuned", "measured_at": 1798212963.9598997}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=1152x1x3x3:cf x=128x1152x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1152 transposed=0 input=128x1152x7x7:cl dw=1152x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 23.308, "workspace_bytes": 456192, "effort": "tuned", "measured_at": 1798212962.532545}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=1152x1x5x5:cf x=128x1152x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=2x2 dilation=1x1 groups=1152 transposed=0 input=128x1152x7x7:cf dw=1152x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 56.144, "workspace_bytes": 115200, "effort": "tuned", "measured_at": 1798212963.7727294}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=1152x1x5x5:cf x=128x1152x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=2x2 dilation=1x1 groups=1152 transposed=0 input=128x1152x7x7:cl dw=1152x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 1, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 37.96, "workspace_bytes": 1612800, "effort": "tuned", "measured_at": 1798212962.4029486}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=1152x48x1x1:cf x=128x48x1x1:cf y=128x1152x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x48x1x1:cf dw=1152x48x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 16}, "time_us": 4.01, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.638262}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=144x1x3x3:cf x=128x144x56x56:cf y=128x144x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=144 transposed=0 input=128x144x56x56:cf dw=144x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 125.232, "workspace_bytes": 228096, "effort": "tuned", "measured_at": 1798212963.2433107}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=144x1x3x3:cf x=128x144x56x56:cl y=128x144x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=144 transposed=0 input=128x144x56x56:cl dw=144x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 146.336, "workspace_bytes": 912384, "effort": "tuned", "measured_at": 1798212961.5882869}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=144x1x5x5:cf x=128x144x56x56:cf y=128x144x28x28:cf stride=2x2 pad=2x2 dilation=1x1 groups=144 transposed=0 input=128x144x56x56:cf dw=144x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 106.24, "workspace_bytes": 100800, "effort": "tuned", "measured_at": 1798212963.1292388}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=144x1x5x5:cf x=128x144x56x56:cl y=128x144x28x28:cl stride=2x2 pad=2x2 dilation=1x1 groups=144 transposed=0 input=128x144x56x56:cl dw=144x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 8, "taps_h": 5, "taps_w": 5, "waves": 2}, "time_us": 106.731, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798212961.548355}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=144x6x1x1:cf x=128x6x1x1:cf y=128x144x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x6x1x1:cf dw=144x6x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 4}, "time_us": 2.118, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.270249}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=20x480x1x1:cf x=128x480x1x1:cf y=128x20x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x480x1x1:cf dw=20x480x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 8}, "time_us": 2.671, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.4282136}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=240x10x1x1:cf x=128x10x1x1:cf y=128x240x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x10x1x1:cf dw=240x10x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 4}, "time_us": 2.189, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.3869865}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=240x1x3x3:cf x=128x240x28x28:cf y=128x240x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=240 transposed=0 input=128x240x28x28:cf dw=240x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 44.596, "workspace_bytes": 302400, "effort": "tuned", "measured_at": 1798212963.3313909}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=240x1x3x3:cf x=128x240x28x28:cl y=128x240x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=240 transposed=0 input=128x240x28x28:cl dw=240x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 43.52, "workspace_bytes": 855360, "effort": "tuned", "measured_at": 1798212961.7303238}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240 transposed=0 input=128x240x28x28:cf dw=240x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 91.552, "workspace_bytes": 144000, "effort": "tuned", "measured_at": 1798212963.256615}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240 transposed=0 input=128x240x28x28:cl dw=240x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 100.736, "workspace_bytes": 1584000, "effort": "tuned", "measured_at": 1798212961.6085422}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=28x672x1x1:cf x=128x672x1x1:cf y=128x28x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x672x1x1:cf dw=28x672x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 8}, "time_us": 2.861, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.5109537}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32 transposed=0 input=128x32x112x112:cf dw=32x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 109.131, "workspace_bytes": 228096, "effort": "tuned", "measured_at": 1798212962.6421258}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32 transposed=0 input=128x32x112x112:cl dw=32x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 4, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 123.984, "workspace_bytes": 304128, "effort": "tuned", "measured_at": 1798212960.7691813}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=32x8x1x1:cf x=128x8x1x1:cf y=128x32x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x8x1x1:cf dw=32x8x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 2, "warps": 4}, "time_us": 1.959, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.036555}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=480x1x3x3:cf x=128x480x14x14:cf y=128x480x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=480 transposed=0 input=128x480x14x14:cf dw=480x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 37.733, "workspace_bytes": 86400, "effort": "tuned", "measured_at": 1798212963.3942113}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=480x1x3x3:cf x=128x480x14x14:cl y=128x480x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=480 transposed=0 input=128x480x14x14:cl dw=480x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 14, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 36.155, "workspace_bytes": 449280, "effort": "tuned", "measured_at": 1798212961.7614014}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=480x1x5x5:cf x=128x480x14x14:cf y=128x480x14x14:cf stride=1x1 pad=2x2 dilation=1x1 groups=480 transposed=0 input=128x480x14x14:cf dw=480x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 54.251, "workspace_bytes": 144000, "effort": "tuned", "measured_at": 1798212963.4261951}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=480x1x5x5:cf x=128x480x14x14:cl y=128x480x14x14:cl stride=1x1 pad=2x2 dilation=1x1 groups=480 transposed=0 input=128x480x14x14:cl dw=480x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 55.621, "workspace_bytes": 1584000, "effort": "tuned", "measured_at": 1798212961.8987372}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=480x20x1x1:cf x=128x20x1x1:cf y=128x480x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x20x1x1:cf dw=480x20x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 8}, "time_us": 2.605, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.4683347}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=48x1152x1x1:cf x=128x1152x1x1:cf y=128x48x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x1152x1x1:cf dw=48x1152x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 8}, "time_us": 3.782, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.595022}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=4x96x1x1:cf x=128x96x1x1:cf y=128x4x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x96x1x1:cf dw=4x96x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 2, "warps": 4}, "time_us": 1.998, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.0896344}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x14x14:cf stride=1x1 pad=2x2 dilation=1x1 groups=672 transposed=0 input=128x672x14x14:cf dw=672x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 76.664, "workspace_bytes": 134400, "effort": "tuned", "measured_at": 1798212963.7392333}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672 transposed=0 input=128x672x14x14:cf dw=672x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 45.269, "workspace_bytes": 134400, "effort": "tuned", "measured_at": 1798212963.8351138}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x14x14:cl stride=1x1 pad=2x2 dilation=1x1 groups=672 transposed=0 input=128x672x14x14:cl dw=672x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 72.896, "workspace_bytes": 1612800, "effort": "tuned", "measured_at": 1798212962.362155}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672 transposed=0 input=128x672x14x14:cl dw=672x1x5x5:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 8, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 42.005, "workspace_bytes": 1612800, "effort": "tuned", "measured_at": 1798212962.4076674}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=672x28x1x1:cf x=128x28x1x1:cf y=128x672x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x28x1x1:cf dw=672x28x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 4, "warps": 8}, "time_us": 3.102, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.5525253}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=6x144x1x1:cf x=128x144x1x1:cf y=128x6x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x144x1x1:cf dw=6x144x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 2, "warps": 4}, "time_us": 1.995, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.2100732}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=8x32x1x1:cf x=128x32x1x1:cf y=128x8x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x32x1x1:cf dw=8x32x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 2, "warps": 4}, "time_us": 1.969, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219722.9889913}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96 transposed=0 input=128x96x112x112:cf dw=96x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 248.0, "workspace_bytes": 13824, "effort": "tuned", "measured_at": 1798212962.7261758}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96 transposed=0 input=128x96x112x112:cl dw=96x1x3x3:cf"
  records:
  - {"solver": "cuda_depthwise_fused", "source_hash": "9f660bf4c75d945a", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 262.592, "workspace_bytes": 912384, "effort": "tuned", "measured_at": 1798212960.911514}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_fused bfloat16 w=96x4x1x1:cf x=128x4x1x1:cf y=128x96x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1 transposed=0 input=128x4x1x1:cf dw=96x4x1x1:cf"
  records:
  - {"solver": "cuda_small_pointwise", "source_hash": "11da6a796d82bbf1", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"steps": 2, "warps": 4}, "time_us": 1.968, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798219723.1437743}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 9.836, "workspace_bytes": 3762176, "effort": "tuned", "measured_at": 1798212854.7632186}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 15.899, "workspace_bytes": 5400576, "effort": "tuned", "measured_at": 1798212854.7632186}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 6.801, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798212829.4636557}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 6.973, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798212829.4636557}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x1024x1x1:cf x=128x1024x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 141.744, "workspace_bytes": 68157440, "effort": "tuned", "measured_at": 1798212945.4519508}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 144.576, "workspace_bytes": 119537664, "effort": "tuned", "measured_at": 1798212945.4519508}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x1024x1x1:cf x=128x1024x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 73.0, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212919.4108791}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 133.664, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212919.4108791}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x2048x1x1:cf x=128x2048x7x7:cf y=128x1024x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 59.624, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798212946.6331236}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 93.824, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798212946.6331236}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x2048x1x1:cf x=128x2048x7x7:cl y=128x1024x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 36.72, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212920.3623798}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 70.8, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212920.3623798}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 50.976, "workspace_bytes": 21233664, "effort": "tuned", "measured_at": 1798212843.3919291}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 77.429, "workspace_bytes": 72613888, "effort": "tuned", "measured_at": 1798212843.3919291}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 29.456, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212820.2605696}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 43.861, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212820.2605696}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 62.912, "workspace_bytes": 25165824, "effort": "tuned", "measured_at": 1798212857.1286225}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 117.152, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212857.1286225}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 44.613, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212830.6276577}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 84.539, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212830.6276577}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x32x3x3:cf x=128x1024x14x14:cf y=128x1024x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 1, "strip": 2, "warps": 6, "width": 16}, "time_us": 59.093, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212945.4701796}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 77.024, "workspace_bytes": 66584576, "effort": "tuned", "measured_at": 1798212945.4701796}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x32x3x3:cf x=128x1024x7x7:cf y=128x1024x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 37.248, "workspace_bytes": 35127296, "effort": "tuned", "measured_at": 1798212946.604828}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 37.296, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212946.604828}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x32x3x3:cl x=128x1024x14x14:cl y=128x1024x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 31.637, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212920.2689636}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 34.64, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212920.2689636}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x32x3x3:cl x=128x1024x7x7:cl y=128x1024x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 20.811, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212921.2369783}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 25.701, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212921.2369783}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x512x1x1:cf x=128x512x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 84.0, "workspace_bytes": 42467328, "effort": "tuned", "measured_at": 1798212944.5422359}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 99.477, "workspace_bytes": 85458944, "effort": "tuned", "measured_at": 1798212944.5422359}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x512x1x1:cf x=128x512x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 40.939, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212918.9284217}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 73.131, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212918.9284217}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x512x1x1:cf x=128x512x28x28:cf y=128x1024x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 128.688, "workspace_bytes": 85491712, "effort": "tuned", "measured_at": 1798212940.4272604}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 133.344, "workspace_bytes": 68157440, "effort": "tuned", "measured_at": 1798212940.4272604}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x512x1x1:cf x=128x512x28x28:cl y=128x1024x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 41.52, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212915.9373968}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 73.192, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212915.9373968}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x512x2x2:cf x=8x512x64x64:cf y=8x1024x32x32:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 85.984, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212857.7086854}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 89.109, "workspace_bytes": 54526208, "effort": "tuned", "measured_at": 1798212857.7086854}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 48.949, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212831.699103}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 91.189, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212831.699103}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=10x240x1x1:cf x=128x240x1x1:cf y=128x10x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 4.336, "workspace_bytes": 4096, "effort": "tuned", "measured_at": 1798212929.9774716}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 4.511, "workspace_bytes": 4096, "effort": "tuned", "measured_at": 1798212929.9774716}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=112x480x1x1:cf x=128x480x14x14:cf y=128x112x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 23.435, "workspace_bytes": 12716032, "effort": "tuned", "measured_at": 1798212956.5386329}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 35.92, "workspace_bytes": 33144832, "effort": "tuned", "measured_at": 1798212956.5386329}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=112x480x1x1:cf x=128x480x14x14:cl y=128x112x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 17.893, "workspace_bytes": 3440640, "effort": "tuned", "measured_at": 1798212933.7458453}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 19.077, "workspace_bytes": 7096320, "effort": "tuned", "measured_at": 1798212933.7458453}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=112x672x1x1:cf x=128x672x14x14:cf y=128x112x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 27.624, "workspace_bytes": 12242944, "effort": "tuned", "measured_at": 1798212957.4344866}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 47.848, "workspace_bytes": 44154880, "effort": "tuned", "measured_at": 1798212957.4344866}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=112x672x1x1:cf x=128x672x14x14:cl y=128x112x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 21.572, "workspace_bytes": 3612672, "effort": "tuned", "measured_at": 1798212935.178473}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 24.152, "workspace_bytes": 7225344, "effort": "tuned", "measured_at": 1798212935.178473}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1152x192x1x1:cf x=128x192x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 21.734, "workspace_bytes": 23052288, "effort": "tuned", "measured_at": 1798212958.7498329}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 26.061, "workspace_bytes": 14843904, "effort": "tuned", "measured_at": 1798212958.7498329}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1152x192x1x1:cf x=128x192x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 11.987, "workspace_bytes": 1769472, "effort": "tuned", "measured_at": 1798212935.8632293}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 15.696, "workspace_bytes": 7962624, "effort": "tuned", "measured_at": 1798212935.8632293}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1152x1x3x3:cf x=128x1152x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 1, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 27.28, "workspace_bytes": 124416, "effort": "tuned", "measured_at": 1798212959.4607499}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 2}, "time_us": 29.12, "workspace_bytes": 290304, "effort": "tuned", "measured_at": 1798212959.4607499}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1152x1x3x3:cf x=128x1152x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 14.181, "workspace_bytes": 1202688, "effort": "tuned", "measured_at": 1798212936.81797}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 8, "waves": 2}, "time_us": 26.091, "workspace_bytes": 290304, "effort": "tuned", "measured_at": 1798212936.81797}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1152x1x5x5:cf x=128x1152x7x7:cf y=128x1152x7x7:cf stride=1x1 pad=2x2 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 4}, "time_us": 30.448, "workspace_bytes": 1152000, "effort": "tuned", "measured_at": 1798212958.565473}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 43.019, "workspace_bytes": 230400, "effort": "tuned", "measured_at": 1798212958.565473}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1152x1x5x5:cf x=128x1152x7x7:cl y=128x1152x7x7:cl stride=1x1 pad=2x2 dilation=1x1 groups=1152"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 21.141, "workspace_bytes": 1612800, "effort": "tuned", "measured_at": 1798212935.976353}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 16, "waves": 4}, "time_us": 27.749, "workspace_bytes": 806400, "effort": "tuned", "measured_at": 1798212935.976353}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1152x48x1x1:cf x=128x48x1x1:cf y=128x1152x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 2.602, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212936.4062076}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 3.645, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212936.4062076}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=120x40x1x1:cf x=150x40x27x27:cl y=150x120x27x27:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 19.008, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798212966.2080107}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 19.533, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798212966.2080107}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 107.552, "workspace_bytes": 39976960, "effort": "tuned", "measured_at": 1798212846.3157299}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 269.84, "workspace_bytes": 58982400, "effort": "tuned", "measured_at": 1798212846.3157299}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 80.248, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212821.6155055}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 169.92, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212821.6155055}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1280x320x1x1:cf x=128x320x7x7:cf y=128x1280x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 30.928, "workspace_bytes": 29900800, "effort": "tuned", "measured_at": 1798212960.7645829}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 36.884, "workspace_bytes": 13926400, "effort": "tuned", "measured_at": 1798212960.7645829}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1280x320x1x1:cf x=128x320x7x7:cl y=128x1280x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 15.78, "workspace_bytes": 3276800, "effort": "tuned", "measured_at": 1798212937.3218353}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 22.232, "workspace_bytes": 8192000, "effort": "tuned", "measured_at": 1798212937.3218353}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cf x=128x128x28x28:cf y=128x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 65.864, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212938.5923362}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 81.144, "workspace_bytes": 64356352, "effort": "tuned", "measured_at": 1798212938.5923362}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cf x=128x128x56x56:cf y=128x128x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 95.552, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212850.600838}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 151.648, "workspace_bytes": 141426688, "effort": "tuned", "measured_at": 1798212850.600838}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 113.936, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212838.3633776}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 150.688, "workspace_bytes": 115736576, "effort": "tuned", "measured_at": 1798212838.3633776}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 135.136, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212845.881322}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 185.328, "workspace_bytes": 147194368, "effort": "tuned", "measured_at": 1798212845.881322}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cl x=128x128x28x28:cl y=128x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 41.544, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212914.8601975}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 84.744, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798212914.8601975}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 53.712, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212824.8350546}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 85.12, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798212824.8350546}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 74.76, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212816.2653458}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 154.224, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798212816.2653458}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 96.992, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212822.2524679}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 194.656, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798212822.2524679}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x256x1x1:cf x=128x256x56x56:cf y=128x128x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 1}, "time_us": 110.229, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212938.9039202}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 117.045, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212938.9039202}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x256x1x1:cf x=128x256x56x56:cl y=128x128x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 108.789, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212914.751702}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 4}, "time_us": 113.269, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212914.751702}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x288x3x1x1:cf x=8x288x8x28x28:cf y=8x128x8x28x28:cf stride=1x1x1 pad=1x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 63.928, "workspace_bytes": 53248000, "effort": "tuned", "measured_at": 1798212997.2211227}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 74.376, "workspace_bytes": 49709056, "effort": "tuned", "measured_at": 1798212997.2211227}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x288x3x1x1:cl x=8x288x8x28x28:cl y=8x128x8x28x28:cl stride=1x1x1 pad=1x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 28.068, "workspace_bytes": 6193152, "effort": "tuned", "measured_at": 1798212993.326769}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 42.96, "workspace_bytes": 7962624, "effort": "tuned", "measured_at": 1798212993.326769}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x384x5x1:cl x=5x384x46x62:cl y=5x128x46x62:cl stride=1x1 pad=2x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 16.919, "workspace_bytes": 7864320, "effort": "tuned", "measured_at": 1798212967.9555}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 27.619, "workspace_bytes": 7864320, "effort": "tuned", "measured_at": 1798212967.9555}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 2, "strip": 7, "warps": 4, "width": 64}, "time_us": 99.04, "workspace_bytes": 608256, "effort": "tuned", "measured_at": 1798212863.390642}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 219.104, "workspace_bytes": 207953920, "effort": "tuned", "measured_at": 1798212863.390642}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 77.835, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798212836.6834176}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 2, "packs": 4, "pairs": 2, "strip": 7, "warps": 4, "width": 16}, "time_us": 90.091, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798212836.6834176}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 1}, "time_us": 52.848, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212842.8360407}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 59.52, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212842.8360407}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 50.325, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212819.5456498}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 54.379, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212819.5456498}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x1x1:cf x=128x64x56x56:cf y=128x128x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 56.453, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798212941.3888366}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 61.093, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798212941.3888366}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x1x1:cf x=128x64x56x56:cl y=128x128x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 56.656, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798212916.3370006}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 2}, "time_us": 58.379, "workspace_bytes": 4292608, "effort": "tuned", "measured_at": 1798212916.3370006}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x2x2:cf x=8x64x512x512:cf y=8x128x256x256:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 148.976, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212857.9203546}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 421.056, "workspace_bytes": 411303936, "effort": "tuned", "measured_at": 1798212857.9203546}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 139.504, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212831.8643494}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 144.288, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212831.8643494}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x2x2x2:cf x=2x64x32x48x48:cf y=2x128x16x24x24:cf stride=2x2x2 pad=0x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 27.067, "workspace_bytes": 27787264, "effort": "tuned", "measured_at": 1798212995.9957113}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 30.807, "workspace_bytes": 31981568, "effort": "tuned", "measured_at": 1798212995.9957113}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x2x2x2:cl x=2x64x32x48x48:cl y=2x128x16x24x24:cl stride=2x2x2 pad=0x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 14.336, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798212992.1137261}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 3}, "time_us": 16.05, "workspace_bytes": 6291456, "effort": "tuned", "measured_at": 1798212992.1137261}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x3x3x3:cf x=2x64x32x48x48:cf y=2x128x16x24x24:cf stride=2x2x2 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 38.985, "workspace_bytes": 29786112, "effort": "tuned", "measured_at": 1798212994.809421}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 49.079, "workspace_bytes": 31555584, "effort": "tuned", "measured_at": 1798212994.809421}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x3x3x3:cl x=2x64x32x48x48:cl y=2x128x16x24x24:cl stride=2x2x2 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 18.533, "workspace_bytes": 7962624, "effort": "tuned", "measured_at": 1798212991.3498795}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 31.913, "workspace_bytes": 7962624, "effort": "tuned", "measured_at": 1798212991.3498795}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x4x4:cf x=128x64x32x32:cf y=128x128x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 30.93, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212855.9821203}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 39.822, "workspace_bytes": 33554688, "effort": "tuned", "measured_at": 1798212855.9821203}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 17.481, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212830.150172}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 30.51, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212830.150172}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x5x5:cl x=7x64x191x255:cl y=7x128x96x128:cl stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 50.373, "workspace_bytes": 8192000, "effort": "tuned", "measured_at": 1798212970.2218072}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 100.0, "workspace_bytes": 16384000, "effort": "tuned", "measured_at": 1798212970.2218072}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x736x1x1:cf x=50x736x15x15:cl y=50x128x15x15:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 13.148, "workspace_bytes": 4145152, "effort": "tuned", "measured_at": 1798212965.5732179}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 3}, "time_us": 14.297, "workspace_bytes": 6029312, "effort": "tuned", "measured_at": 1798212965.5732179}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=144x144x3x3:cl x=20x144x599x39:cl y=20x144x299x19:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 106.24, "workspace_bytes": 10450944, "effort": "tuned", "measured_at": 1798212970.5157886}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 196.32, "workspace_bytes": 8957952, "effort": "tuned", "measured_at": 1798212970.5157886}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=144x1x3x3:cf x=128x144x56x56:cf y=128x144x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 7, "warps": 4, "waves": 2}, "time_us": 81.312, "workspace_bytes": 114048, "effort": "tuned", "measured_at": 1798212951.1277337}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 83.8, "workspace_bytes": 93312, "effort": "tuned", "measured_at": 1798212951.1277337}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=144x1x3x3:cf x=128x144x56x56:cl y=128x144x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 88.104, "workspace_bytes": 912384, "effort": "tuned", "measured_at": 1798212927.5469341}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 2}, "time_us": 122.933, "workspace_bytes": 145152, "effort": "tuned", "measured_at": 1798212927.5469341}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=144x1x5x5:cf x=128x144x56x56:cf y=128x144x28x28:cf stride=2x2 pad=2x2 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 56.581, "workspace_bytes": 43200, "effort": "tuned", "measured_at": 1798212952.0363116}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 58.149, "workspace_bytes": 158400, "effort": "tuned", "measured_at": 1798212952.0363116}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=144x1x5x5:cf x=128x144x56x56:cl y=128x144x28x28:cl stride=2x2 pad=2x2 dilation=1x1 groups=144"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 60.363, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798212928.586693}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 96.712, "workspace_bytes": 100800, "effort": "tuned", "measured_at": 1798212928.586693}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=144x24x1x1:cf x=128x24x56x56:cf y=128x144x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 50.107, "workspace_bytes": 912384, "effort": "tuned", "measured_at": 1798212950.9253511}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 53.147, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798212950.9253511}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=144x24x1x1:cf x=128x24x56x56:cl y=128x144x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 2}, "time_us": 53.968, "workspace_bytes": 1810944, "effort": "tuned", "measured_at": 1798212926.5266142}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 55.136, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798212926.5266142}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=144x6x1x1:cf x=128x6x1x1:cf y=128x144x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 32, "rows": 1}, "time_us": 3.726, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212928.114593}
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 80, "columns": 32, "rows": 2, "stages": 4, "team": 1, "warps": 4}, "time_us": 3.786, "workspace_bytes": 655360, "effort": "tuned", "measured_at": 1798212928.114593}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=160x160x3x3:cl x=200x160x32x32:cl y=200x160x32x32:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 145.856, "workspace_bytes": 7372800, "effort": "tuned", "measured_at": 1798212966.022051}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 367.808, "workspace_bytes": 10137600, "effort": "tuned", "measured_at": 1798212966.022051}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=16x32x1x1:cf x=128x32x112x112:cf y=128x16x112x112:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 55.168, "workspace_bytes": 270336, "effort": "tuned", "measured_at": 1798212949.3378513}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 2, "strip": 2, "warps": 4, "width": 128}, "time_us": 67.416, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798212949.3378513}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=16x32x1x1:cf x=128x32x112x112:cl y=128x16x112x112:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 58.768, "workspace_bytes": 270336, "effort": "tuned", "measured_at": 1798212925.0211556}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 59.36, "workspace_bytes": 802816, "effort": "tuned", "measured_at": 1798212925.0211556}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x1152x1x1:cf x=128x1152x7x7:cf y=128x192x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 22.016, "workspace_bytes": 23052288, "effort": "tuned", "measured_at": 1798212959.2268062}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 27.171, "workspace_bytes": 23052288, "effort": "tuned", "measured_at": 1798212959.2268062}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x1152x1x1:cf x=128x1152x7x7:cl y=128x192x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 13.238, "workspace_bytes": 6193152, "effort": "tuned", "measured_at": 1798212936.58421}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 16.186, "workspace_bytes": 6193152, "effort": "tuned", "measured_at": 1798212936.58421}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x160x1x7:cl x=96x160x17x17:cl y=96x192x17x17:cl stride=1x1 pad=0x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 29.1, "workspace_bytes": 10321920, "effort": "tuned", "measured_at": 1798212964.7125554}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 48.12, "workspace_bytes": 12042240, "effort": "tuned", "measured_at": 1798212964.7125554}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x192x5x5:cl x=10x192x66x98:cl y=10x192x33x49:cl stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 50.637, "workspace_bytes": 18432000, "effort": "tuned", "measured_at": 1798212972.2003741}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 112.486, "workspace_bytes": 11059200, "effort": "tuned", "measured_at": 1798212972.2003741}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x1x7x7:cf x=128x192x28x28:cf y=128x192x28x28:cf stride=1x1 pad=3x3 dilation=1x1 groups=192"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 35.445, "workspace_bytes": 489216, "effort": "tuned", "measured_at": 1798212946.9793074}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 61.077, "workspace_bytes": 75264, "effort": "tuned", "measured_at": 1798212946.9793074}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x1x7x7:cf x=128x192x28x28:cl y=128x192x28x28:cl stride=1x1 pad=3x3 dilation=1x1 groups=192"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 46.272, "workspace_bytes": 413952, "effort": "tuned", "measured_at": 1798212921.1603696}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 69.909, "workspace_bytes": 3311616, "effort": "tuned", "measured_at": 1798212921.1603696}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x672x1x1:cf x=128x672x7x7:cf y=128x192x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 16.817, "workspace_bytes": 17031168, "effort": "tuned", "measured_at": 1798212958.0175478}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 19.853, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798212958.0175478}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x672x1x1:cf x=128x672x7x7:cl y=128x192x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 10.579, "workspace_bytes": 3096576, "effort": "tuned", "measured_at": 1798212935.1996412}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 12.412, "workspace_bytes": 5677056, "effort": "tuned", "measured_at": 1798212935.1996412}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x80x3x3:cl x=24x80x73x73:cl y=24x192x71x71:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 0, "rows": 192, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 56.928, "workspace_bytes": 7741440, "effort": "tuned", "measured_at": 1798212964.8474393}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 118.571, "workspace_bytes": 12165120, "effort": "tuned", "measured_at": 1798212964.8474393}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x96x1x8:cl x=2x96x1x11028:cl y=2x192x1x2757:cl stride=1x4 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 10.079, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212973.5336034}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 11.801, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212973.5336034}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x96x2x2:cf x=128x96x56x56:cf y=128x192x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 76.072, "workspace_bytes": 19464192, "effort": "tuned", "measured_at": 1798212853.4815907}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 134.128, "workspace_bytes": 122093568, "effort": "tuned", "measured_at": 1798212853.4815907}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 46.901, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212827.5093722}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 57.019, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798212827.5093722}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 76.664, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798212852.2359455}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 120.736, "workspace_bytes": 77070336, "effort": "tuned", "measured_at": 1798212852.2359455}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 35.452, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212826.5497577}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 71.184, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212826.5497577}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x1024x1x1:cf x=128x1024x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 58.952, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798212945.7698941}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 93.592, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798212945.7698941}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x1024x1x1:cf x=128x1024x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 35.372, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212920.3091478}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 70.408, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212920.3091478}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 51.184, "workspace_bytes": 26214400, "effort": "tuned", "measured_at": 1798212858.922152}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 155.381, "workspace_bytes": 42991616, "effort": "tuned", "measured_at": 1798212858.922152}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 34.8, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212832.9121513}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 68.667, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212832.9121513}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 44.614, "workspace_bytes": 40534016, "effort": "tuned", "measured_at": 1798212844.0632987}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 59.962, "workspace_bytes": 23330816, "effort": "tuned", "measured_at": 1798212844.0632987}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 20.698, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212820.3944914}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 42.522, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212820.3944914}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=20x480x1x1:cf x=128x480x1x1:cf y=128x20x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 4.046, "workspace_bytes": 6144, "effort": "tuned", "measured_at": 1798212932.3141744}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 4.742, "workspace_bytes": 6144, "effort": "tuned", "measured_at": 1798212932.3141744}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 5, "width": 32}, "time_us": 61.4, "workspace_bytes": 8211456, "effort": "tuned", "measured_at": 1798212863.5767994}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 3, "waves": 2}, "time_us": 140.272, "workspace_bytes": 96408576, "effort": "tuned", "measured_at": 1798212863.5767994}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 3, "packs": 1, "pairs": 1, "strip": 7, "warps": 5, "width": 16}, "time_us": 59.941, "workspace_bytes": 8211456, "effort": "tuned", "measured_at": 1798212837.459684}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 3, "waves": 2}, "time_us": 79.032, "workspace_bytes": 9704448, "effort": "tuned", "measured_at": 1798212837.459684}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=240x10x1x1:cf x=128x10x1x1:cf y=128x240x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 32, "rows": 1}, "time_us": 4.463, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212930.7639494}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 4.739, "workspace_bytes": 4096, "effort": "tuned", "measured_at": 1798212930.7639494}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=240x1x3x3:cf x=128x240x28x28:cf y=128x240x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 2}, "time_us": 25.627, "workspace_bytes": 51840, "effort": "tuned", "measured_at": 1798212953.659082}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 2, "warps": 4, "waves": 1}, "time_us": 26.533, "workspace_bytes": 69120, "effort": "tuned", "measured_at": 1798212953.659082}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=240x1x3x3:cf x=128x240x28x28:cl y=128x240x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 1, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 25.243, "workspace_bytes": 1140480, "effort": "tuned", "measured_at": 1798212931.2802596}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 35.819, "workspace_bytes": 138240, "effort": "tuned", "measured_at": 1798212931.2802596}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 40.592, "workspace_bytes": 264000, "effort": "tuned", "measured_at": 1798212861.3955529}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 49.659, "workspace_bytes": 48000, "effort": "tuned", "measured_at": 1798212861.3955529}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 54.123, "workspace_bytes": 2376000, "effort": "tuned", "measured_at": 1798212834.962138}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 1, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 58.88, "workspace_bytes": 192000, "effort": "tuned", "measured_at": 1798212834.962138}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=240x40x1x1:cf x=128x40x28x28:cf y=128x240x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 24.843, "workspace_bytes": 1267200, "effort": "tuned", "measured_at": 1798212953.5892355}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 27.845, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798212953.5892355}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=240x40x1x1:cf x=128x40x28x28:cl y=128x240x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 26.784, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798212929.8038924}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 27.243, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798212929.8038924}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=24x144x1x1:cf x=128x144x56x56:cf y=128x24x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 96, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 50.176, "workspace_bytes": 912384, "effort": "tuned", "measured_at": 1798212950.8831573}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 53.856, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798212950.8831573}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=24x144x1x1:cf x=128x144x56x56:cl y=128x24x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 52.677, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798212928.3820148}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 54.299, "workspace_bytes": 1810944, "effort": "tuned", "measured_at": 1798212928.3820148}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=24x96x1x1:cf x=128x96x56x56:cf y=128x24x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 36.724, "workspace_bytes": 405504, "effort": "tuned", "measured_at": 1798212950.1090686}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 39.208, "workspace_bytes": 1216512, "effort": "tuned", "measured_at": 1798212950.1090686}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=24x96x1x1:cf x=128x96x56x56:cl y=128x24x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.236, "workspace_bytes": 1216512, "effort": "tuned", "measured_at": 1798212926.1457682}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 39.664, "workspace_bytes": 2414592, "effort": "tuned", "measured_at": 1798212926.1457682}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 50.123, "workspace_bytes": 21233664, "effort": "tuned", "measured_at": 1798212843.7550259}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 76.341, "workspace_bytes": 72613888, "effort": "tuned", "measured_at": 1798212843.7550259}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 32.155, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212820.332452}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 43.525, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212820.332452}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x1x10:cl x=18x128x1x3010:cl y=18x256x1x601:cl stride=1x5 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 17.212, "workspace_bytes": 7864320, "effort": "tuned", "measured_at": 1798212973.111517}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 28.372, "workspace_bytes": 7864320, "effort": "tuned", "measured_at": 1798212973.111517}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 23.122, "workspace_bytes": 11534336, "effort": "tuned", "measured_at": 1798212859.9528868}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 29.04, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798212859.9528868}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 13.17, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212833.435265}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 18.873, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212833.435265}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x1x1:cf x=128x128x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 256, "stream": 0, "teams": 1, "waves": 1}, "time_us": 110.784, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212942.3092911}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 117.163, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212942.3092911}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x1x1:cf x=128x128x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 108.821, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212917.041312}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 112.565, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212917.041312}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x1x2:cl x=3x128x1x15999:cl y=3x256x1x15935:cl stride=1x1 pad=0x0 dilation=1x64 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 19.2, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798212968.6498373}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 26.835, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212968.6498373}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x3x3:cf x=8x128x128x128:cf y=8x256x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 55.448, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212857.0657682}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 75.344, "workspace_bytes": 63308032, "effort": "tuned", "measured_at": 1798212857.0657682}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 32.6, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798212831.0684278}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 60.52, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798212831.0684278}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x4x4:cf x=128x128x16x16:cf y=128x256x8x8:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 30.816, "workspace_bytes": 20971520, "effort": "tuned", "measured_at": 1798212960.9509883}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 42.779, "workspace_bytes": 20971520, "effort": "tuned", "measured_at": 1798212960.9509883}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x4x4:cf x=16x128x64x64:cf y=16x256x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 48.869, "workspace_bytes": 33554432, "effort": "tuned", "measured_at": 1798212853.8183503}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 57.659, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212853.8183503}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x4x4:cl x=128x128x16x16:cl y=128x256x8x8:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 17.285, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212937.8599105}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 29.544, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212937.8599105}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 27.723, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212827.3757315}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 51.013, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212827.3757315}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x1x31x31:cf x=32x256x28x28:cf y=32x256x28x28:cf stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 16, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 36.955, "workspace_bytes": 1968128, "effort": "tuned", "measured_at": 1798212862.5351622}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 16, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 51.25, "workspace_bytes": 1968128, "effort": "tuned", "measured_at": 1798212835.5288584}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 8, "taps_w": 8, "waves": 1}, "time_us": 417.769, "workspace_bytes": 2952192, "effort": "tuned", "measured_at": 1798212835.5288584}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 481.344, "workspace_bytes": 173442048, "effort": "tuned", "measured_at": 1798212848.3426034}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 608.832, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798212848.3426034}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 359.904, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798212823.666855}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 823.232, "workspace_bytes": 94371840, "effort": "tuned", "measured_at": 1798212823.666855}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x1x1:cf x=128x256x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 1}, "time_us": 143.056, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212941.9247036}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 157.472, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212941.9247036}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x1x1:cf x=128x256x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 142.64, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212917.3583431}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 154.8, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212917.3583431}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x2x2:cf x=256x256x28x28:cf y=256x256x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 100.816, "workspace_bytes": 42467328, "effort": "tuned", "measured_at": 1798212858.8299315}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 154.24, "workspace_bytes": 136839168, "effort": "tuned", "measured_at": 1798212858.8299315}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 53.877, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212832.2529435}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 74.944, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212832.2529435}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 32, "stream": 0, "teams": 1, "waves": 1}, "time_us": 71.152, "workspace_bytes": 37486592, "effort": "tuned", "measured_at": 1798212840.9601684}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 87.211, "workspace_bytes": 38797312, "effort": "tuned", "measured_at": 1798212840.9601684}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3:cf x=128x256x28x28:cf y=128x256x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 96.768, "workspace_bytes": 38797312, "effort": "tuned", "measured_at": 1798212851.4472427}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 102.421, "workspace_bytes": 74089472, "effort": "tuned", "measured_at": 1798212851.4472427}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 253.584, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212847.231855}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 270.32, "workspace_bytes": 149422592, "effort": "tuned", "measured_at": 1798212847.231855}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 32, "stream": 0, "teams": 2, "waves": 1}, "time_us": 44.667, "workspace_bytes": 11796480, "effort": "tuned", "measured_at": 1798212818.0799181}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 81.072, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798212818.0799181}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 49.845, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798212825.8813102}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 82.784, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798212825.8813102}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 191.936, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212822.855406}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 383.264, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798212822.855406}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3:cl x=3x256x65x65:cl y=3x256x65x65:cl stride=1x1 pad=2x2 dilation=2x2 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 28.019, "workspace_bytes": 11796480, "effort": "tuned", "measured_at": 1798212967.2480013}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 46.861, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798212967.2480013}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3x3:cf x=2x256x16x16x16:cf y=2x256x16x16x16:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 49.591, "workspace_bytes": 18449408, "effort": "tuned", "measured_at": 1798212994.9666648}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 120.978, "workspace_bytes": 15466496, "effort": "tuned", "measured_at": 1798212994.9666648}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3x3:cl x=2x256x16x16x16:cl y=2x256x16x16x16:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 39.575, "workspace_bytes": 6521856, "effort": "tuned", "measured_at": 1798212991.8070953}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 97.993, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212991.8070953}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x512x1x1:cf x=128x512x28x28:cf y=128x256x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 1}, "time_us": 64.304, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212939.5527897}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 78.344, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212939.5527897}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x512x1x1:cf x=128x512x28x28:cl y=128x256x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 60.56, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212915.1724231}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 75.696, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212915.1724231}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 64, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 92.16, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798212841.302707}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 96.496, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798212841.302707}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 91.336, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798212818.3144495}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 3}, "time_us": 92.344, "workspace_bytes": 6422528, "effort": "tuned", "measured_at": 1798212818.3144495}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x8x3x3:cf x=128x256x28x28:cf y=128x256x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 2, "strip": 7, "warps": 4, "width": 32}, "time_us": 55.237, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798212943.1572464}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 3, "waves": 1}, "time_us": 117.76, "workspace_bytes": 105193472, "effort": "tuned", "measured_at": 1798212943.1572464}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x8x3x3:cf x=128x256x56x56:cf y=128x256x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 2, "strip": 7, "warps": 4, "width": 32}, "time_us": 117.984, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798212942.5965106}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 276.0, "workspace_bytes": 257712128, "effort": "tuned", "measured_at": 1798212942.5965106}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x8x3x3:cl x=128x256x28x28:cl y=128x256x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 42.821, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798212918.4182596}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 2, "packs": 4, "pairs": 2, "strip": 7, "warps": 4, "width": 16}, "time_us": 49.275, "workspace_bytes": 3612672, "effort": "tuned", "measured_at": 1798212918.4182596}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x8x3x3:cl x=128x256x56x56:cl y=128x256x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 90.219, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798212918.010718}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 8, "pairs": 2, "strip": 4, "warps": 8, "width": 16}, "time_us": 103.531, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798212918.010718}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=288x128x1x3x3:cf x=8x128x8x28x28:cf y=8x288x8x28x28:cf stride=1x1x1 pad=0x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 2, "waves": 1}, "time_us": 92.608, "workspace_bytes": 52363264, "effort": "tuned", "measured_at": 1798212996.9959664}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 179.896, "workspace_bytes": 53690368, "effort": "tuned", "measured_at": 1798212996.9959664}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=288x128x1x3x3:cl x=8x128x8x28x28:cl y=8x288x8x28x28:cl stride=1x1x1 pad=0x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 51.6, "workspace_bytes": 5308416, "effort": "tuned", "measured_at": 1798212993.2593243}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 140.64, "workspace_bytes": 18579456, "effort": "tuned", "measured_at": 1798212993.2593243}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=28x672x1x1:cf x=128x672x1x1:cf y=128x28x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 3.976, "workspace_bytes": 8192, "effort": "tuned", "measured_at": 1798212934.3858235}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 4.693, "workspace_bytes": 8192, "effort": "tuned", "measured_at": 1798212934.3858235}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=320x1152x1x1:cf x=128x1152x7x7:cf y=128x320x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 29.515, "workspace_bytes": 24363008, "effort": "tuned", "measured_at": 1798212959.9398108}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 35.627, "workspace_bytes": 24363008, "effort": "tuned", "measured_at": 1798212959.9398108}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=320x1152x1x1:cf x=128x1152x7x7:cl y=128x320x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 15.257, "workspace_bytes": 5898240, "effort": "tuned", "measured_at": 1798212937.1141899}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 23.136, "workspace_bytes": 10321920, "effort": "tuned", "measured_at": 1798212937.1141899}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=320x128x3x3:cl x=6x128x65x97:cl y=6x320x33x49:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 16.576, "workspace_bytes": 5898240, "effort": "tuned", "measured_at": 1798212969.6568878}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 31.818, "workspace_bytes": 10321920, "effort": "tuned", "measured_at": 1798212969.6568878}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 50.309, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798212852.5955572}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 1, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 61.451, "workspace_bytes": 37273856, "effort": "tuned", "measured_at": 1798212852.5955572}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 1, "rows": 64, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 114.552, "workspace_bytes": 53002496, "effort": "tuned", "measured_at": 1798212845.1513522}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 130.816, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798212845.1513522}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 33.451, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798212826.7215433}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 61.904, "workspace_bytes": 11059200, "effort": "tuned", "measured_at": 1798212826.7215433}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 81.904, "workspace_bytes": 18432000, "effort": "tuned", "measured_at": 1798212821.5102305}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 198.976, "workspace_bytes": 25804800, "effort": "tuned", "measured_at": 1798212821.5102305}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x128x3x3:cl x=50x128x29x29:cl y=50x32x29x29:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 15.901, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212965.2810502}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 19.445, "workspace_bytes": 4276224, "effort": "tuned", "measured_at": 1798212965.2810502}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x160x3x3:cl x=12x160x47x47:cl y=12x32x47x47:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 13.948, "workspace_bytes": 4792320, "effort": "tuned", "measured_at": 1798212966.3765306}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 18.32, "workspace_bytes": 5898240, "effort": "tuned", "measured_at": 1798212966.3765306}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 72.896, "workspace_bytes": 27648, "effort": "tuned", "measured_at": 1798212860.280476}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 14, "warps": 4, "waves": 4}, "time_us": 79.312, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798212860.280476}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 74.576, "workspace_bytes": 456192, "effort": "tuned", "measured_at": 1798212833.7935913}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 14, "warps": 8, "waves": 1}, "time_us": 127.648, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798212833.7935913}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 16.657, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798212848.6592033}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 64}, "time_us": 18.294, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798212848.6592033}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 12.965, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798212823.501923}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 16}, "time_us": 16.554, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798212823.501923}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x32x3x3x3:cf x=2x32x64x96x96:cf y=2x32x64x96x96:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 282.16, "workspace_bytes": 155860992, "effort": "tuned", "measured_at": 1798212993.9257808}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 457.84, "workspace_bytes": 163491840, "effort": "tuned", "measured_at": 1798212993.9257808}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x32x3x3x3:cl x=2x32x64x96x96:cl y=2x32x64x96x96:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 176.784, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798212990.600741}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 347.68, "workspace_bytes": 4091904, "effort": "tuned", "measured_at": 1798212990.600741}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x3x3x3:cf x=128x3x224x224:cf y=128x32x112x112:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 128, "rows": 2, "stages": 3, "team": 1, "warps": 8}, "time_us": 57.696, "workspace_bytes": 1351680, "effort": "tuned", "measured_at": 1798212949.437104}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 4, "width": 64}, "time_us": 101.52, "workspace_bytes": 1368576, "effort": "tuned", "measured_at": 1798212949.437104}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x3x3x3:cl x=128x3x224x224:cl y=128x32x112x112:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 8, "stages": 3, "team": 1, "warps": 8}, "time_us": 56.757, "workspace_bytes": 1351680, "effort": "tuned", "measured_at": 1798212923.0289557}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 4, "width": 32}, "time_us": 92.232, "workspace_bytes": 1368576, "effort": "tuned", "measured_at": 1798212923.0289557}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x8x1x1:cf x=128x8x1x1:cf y=128x32x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 2.378, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212923.895503}
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 4, "stages": 4, "team": 1, "warps": 4}, "time_us": 3.372, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798212923.895503}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=384x192x2x2:cf x=128x192x28x28:cf y=128x384x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 64.672, "workspace_bytes": 32243712, "effort": "tuned", "measured_at": 1798212947.93021}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 79.307, "workspace_bytes": 70778880, "effort": "tuned", "measured_at": 1798212947.93021}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=384x192x2x2:cl x=128x192x28x28:cl y=128x384x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 31.691, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798212921.979632}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 48.651, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798212921.979632}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=384x1x3x3:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 20.083, "workspace_bytes": 262656, "effort": "tuned", "measured_at": 1798212861.1501632}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 20.205, "workspace_bytes": 27648, "effort": "tuned", "measured_at": 1798212861.1501632}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 18.176, "workspace_bytes": 1216512, "effort": "tuned", "measured_at": 1798212834.4202828}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 8, "waves": 1}, "time_us": 26.355, "workspace_bytes": 152064, "effort": "tuned", "measured_at": 1798212834.4202828}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=384x1x7x7:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 23.494, "workspace_bytes": 978432, "effort": "tuned", "measured_at": 1798212862.3131483}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 8, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 46.797, "workspace_bytes": 75264, "effort": "tuned", "measured_at": 1798212862.3131483}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 2, "tiles": 2, "warps": 8, "waves": 1}, "time_us": 28.89, "workspace_bytes": 376320, "effort": "tuned", "measured_at": 1798212835.8762867}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 40.397, "workspace_bytes": 3311616, "effort": "tuned", "measured_at": 1798212835.8762867}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=384x288x3x3:cl x=72x288x35x35:cl y=72x384x17x17:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 76.448, "workspace_bytes": 15925248, "effort": "tuned", "measured_at": 1798212969.7256827}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 113.909, "workspace_bytes": 15925248, "effort": "tuned", "measured_at": 1798212969.7256827}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=40x144x1x1:cf x=128x144x28x28:cf y=128x40x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 18.413, "workspace_bytes": 1013760, "effort": "tuned", "measured_at": 1798212952.5023358}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 20.557, "workspace_bytes": 3041280, "effort": "tuned", "measured_at": 1798212952.5023358}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=40x144x1x1:cf x=128x144x28x28:cl y=128x40x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 20.282, "workspace_bytes": 3041280, "effort": "tuned", "measured_at": 1798212929.6388788}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 20.608, "workspace_bytes": 2027520, "effort": "tuned", "measured_at": 1798212929.6388788}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=40x240x1x1:cf x=128x240x28x28:cf y=128x40x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 24.939, "workspace_bytes": 1267200, "effort": "tuned", "measured_at": 1798212953.5947883}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 27.664, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798212953.5947883}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=40x240x1x1:cf x=128x240x28x28:cl y=128x40x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 26.773, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798212930.9219074}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 26.843, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798212930.9219074}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=480x1x3x3:cf x=128x480x14x14:cf y=128x480x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 23.304, "workspace_bytes": 276480, "effort": "tuned", "measured_at": 1798212955.1367514}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 24.62, "workspace_bytes": 138240, "effort": "tuned", "measured_at": 1798212955.1367514}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=480x1x3x3:cf x=128x480x14x14:cl y=128x480x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 21.792, "workspace_bytes": 846720, "effort": "tuned", "measured_at": 1798212932.196343}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 31.12, "workspace_bytes": 138240, "effort": "tuned", "measured_at": 1798212932.196343}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=480x1x5x5:cf x=128x480x14x14:cf y=128x480x14x14:cf stride=1x1 pad=2x2 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 25.012, "workspace_bytes": 624000, "effort": "tuned", "measured_at": 1798212955.5188358}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 32.912, "workspace_bytes": 48000, "effort": "tuned", "measured_at": 1798212955.5188358}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=480x1x5x5:cf x=128x480x14x14:cl y=128x480x14x14:cl stride=1x1 pad=2x2 dilation=1x1 groups=480"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 14, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 30.748, "workspace_bytes": 1584000, "effort": "tuned", "measured_at": 1798212933.3025749}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 8, "waves": 1}, "time_us": 31.852, "workspace_bytes": 288000, "effort": "tuned", "measured_at": 1798212933.3025749}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=480x20x1x1:cf x=128x20x1x1:cf y=128x480x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 3.996, "workspace_bytes": 6144, "effort": "tuned", "measured_at": 1798212932.8363302}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 5.833, "workspace_bytes": 29184, "effort": "tuned", "measured_at": 1798212932.8363302}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=480x80x1x1:cf x=128x80x14x14:cf y=128x480x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 20.789, "workspace_bytes": 9082880, "effort": "tuned", "measured_at": 1798212954.520163}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 33.941, "workspace_bytes": 33167360, "effort": "tuned", "measured_at": 1798212954.520163}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=480x80x1x1:cf x=128x80x14x14:cl y=128x480x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 16.731, "workspace_bytes": 2457600, "effort": "tuned", "measured_at": 1798212931.8949583}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 3}, "time_us": 17.259, "workspace_bytes": 5068800, "effort": "tuned", "measured_at": 1798212931.8949583}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=48x1152x1x1:cf x=128x1152x1x1:cf y=128x48x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 2.745, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212935.7934406}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 3.708, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212935.7934406}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=4x96x1x1:cf x=128x96x1x1:cf y=128x4x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 16, "rows": 4, "stages": 4, "team": 1, "warps": 4}, "time_us": 3.597, "workspace_bytes": 393216, "effort": "tuned", "measured_at": 1798212925.5307958}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 3.69, "workspace_bytes": 2048, "effort": "tuned", "measured_at": 1798212925.5307958}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x1024x1x1:cf x=128x1024x14x14:cf y=128x512x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 81.419, "workspace_bytes": 42467328, "effort": "tuned", "measured_at": 1798212940.3008423}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 97.899, "workspace_bytes": 85458944, "effort": "tuned", "measured_at": 1798212940.3008423}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x1024x1x1:cf x=128x1024x14x14:cl y=128x512x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 42.704, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212916.1143897}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 72.608, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212916.1143897}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 1}, "time_us": 53.659, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212843.0162532}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 60.0, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212843.0162532}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 49.696, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212819.4357104}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 54.16, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212819.4357104}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x16x3x3:cf x=128x512x14x14:cf y=128x512x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 3, "width": 16}, "time_us": 39.556, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212944.3377974}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 32, "stream": 0, "teams": 3, "waves": 1}, "time_us": 66.704, "workspace_bytes": 56098816, "effort": "tuned", "measured_at": 1798212944.3377974}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 2, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 73.672, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212863.4406996}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 153.52, "workspace_bytes": 129925120, "effort": "tuned", "measured_at": 1798212863.4406996}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x16x3x3:cl x=128x512x14x14:cl y=128x512x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 2, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 29.34, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212919.5655928}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 32, "stream": 0, "teams": 1, "waves": 1}, "time_us": 30.796, "workspace_bytes": 1474560, "effort": "tuned", "measured_at": 1798212919.5655928}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 48.891, "workspace_bytes": 1474560, "effort": "tuned", "measured_at": 1798212836.9452684}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 3, "packs": 4, "pairs": 3, "strip": 7, "warps": 8, "width": 16}, "time_us": 59.696, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212836.9452684}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 44.403, "workspace_bytes": 40534016, "effort": "tuned", "measured_at": 1798212844.6482487}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 65.21, "workspace_bytes": 40501248, "effort": "tuned", "measured_at": 1798212844.6482487}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 25.389, "workspace_bytes": 8421376, "effort": "tuned", "measured_at": 1798212821.1515965}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 43.085, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212821.1515965}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x256x1x1:cf x=128x256x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 192, "stream": 0, "teams": 1, "waves": 1}, "time_us": 65.752, "workspace_bytes": 11534336, "effort": "tuned", "measured_at": 1798212943.6020539}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 79.632, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212943.6020539}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x256x1x1:cf x=128x256x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 57.76, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212917.953205}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 75.696, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212917.953205}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x256x1x1:cf x=128x256x56x56:cf y=128x512x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 138.283, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212851.8387966}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 214.272, "workspace_bytes": 162529280, "effort": "tuned", "measured_at": 1798212851.8387966}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 58.746, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212826.2154346}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 76.203, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212826.2154346}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x256x3x3:cl x=3x256x67x67:cl y=3x512x33x33:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 18.122, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212972.5325594}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 32.468, "workspace_bytes": 14155776, "effort": "tuned", "measured_at": 1798212972.5325594}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 24.832, "workspace_bytes": 10485760, "effort": "tuned", "measured_at": 1798212855.408083}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 50.929, "workspace_bytes": 23068672, "effort": "tuned", "measured_at": 1798212855.408083}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 14.327, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212829.4455984}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 26.255, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212829.4455984}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x1x1:cf x=128x512x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 88.789, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212943.5626075}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 111.627, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212943.5626075}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x1x1:cf x=128x512x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 78.496, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212918.3349237}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 134.704, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212918.3349237}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x1x3:cl x=6x512x1x9599:cl y=6x512x1x4799:cl stride=1x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 63.912, "workspace_bytes": 12582912, "effort": "tuned", "measured_at": 1798212971.5242338}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 125.424, "workspace_bytes": 15728640, "effort": "tuned", "measured_at": 1798212971.5242338}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x1x5:cl x=48x512x1x811:cl y=48x512x1x811:cl stride=1x1 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 135.664, "workspace_bytes": 15728640, "effort": "tuned", "measured_at": 1798212968.4255576}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 261.968, "workspace_bytes": 15728640, "effort": "tuned", "measured_at": 1798212968.4255576}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 72.96, "workspace_bytes": 36831232, "effort": "tuned", "measured_at": 1798212851.1659162}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 138.125, "workspace_bytes": 60424192, "effort": "tuned", "measured_at": 1798212851.1659162}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 2, "waves": 0}, "time_us": 59.481, "workspace_bytes": 30573568, "effort": "tuned", "measured_at": 1798212838.8440356}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 125.138, "workspace_bytes": 41156608, "effort": "tuned", "measured_at": 1798212838.8440356}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 243.563, "workspace_bytes": 84837376, "effort": "tuned", "measured_at": 1798212849.823954}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 305.941, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798212849.823954}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 50.611, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798212825.8363678}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 103.194, "workspace_bytes": 28311552, "effort": "tuned", "measured_at": 1798212825.8363678}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 2, "waves": 0}, "time_us": 46.187, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798212816.6845503}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 6}, "time_us": 100.42, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798212816.6845503}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 187.659, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798212824.7830026}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 412.363, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798212824.7830026}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3x3:cf x=16x512x2x7x7:cf y=16x512x2x7x7:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 38.704, "workspace_bytes": 17367040, "effort": "tuned", "measured_at": 1798212996.6409411}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 154.608, "workspace_bytes": 31522816, "effort": "tuned", "measured_at": 1798212996.6409411}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3x3:cl x=16x512x2x7x7:cl y=16x512x2x7x7:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 28.819, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212992.8138802}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 85.83, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212992.8138802}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 64, "rows": 2, "stages": 4, "team": 4, "warps": 8}, "time_us": 36.308, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798212859.4722695}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 204.232, "workspace_bytes": 69503872, "effort": "tuned", "measured_at": 1798212859.4722695}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 4, "team": 4, "warps": 8}, "time_us": 34.6, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798212832.788307}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 202.928, "workspace_bytes": 40143744, "effort": "tuned", "measured_at": 1798212832.788307}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x1x4x4:cf x=32x64x128x128:cf y=32x64x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 30.984, "workspace_bytes": 40960, "effort": "tuned", "measured_at": 1798212864.1980543}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 4, "waves": 1}, "time_us": 33.876, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798212864.1980543}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 2, "patch_w": 4, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 33.724, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798212837.6133354}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 8, "waves": 1}, "time_us": 50.184, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798212837.6133354}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 92.28, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798212842.1976385}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 97.096, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798212842.1976385}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 91.248, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798212819.203528}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 92.328, "workspace_bytes": 6422528, "effort": "tuned", "measured_at": 1798212819.203528}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x32x3x3:cf x=32x32x320x320:cf y=32x64x160x160:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 145.2, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798212854.8757513}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 128}, "time_us": 256.64, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798212854.8757513}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 120.48, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798212828.671721}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 134.736, "workspace_bytes": 5824512, "effort": "tuned", "measured_at": 1798212828.671721}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 8, "stages": 3, "team": 2, "warps": 8}, "time_us": 12.128, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798212856.2660685}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 44.188, "workspace_bytes": 26738688, "effort": "tuned", "measured_at": 1798212856.2660685}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 1, "stages": 4, "team": 1, "warps": 8}, "time_us": 20.244, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798212852.700355}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 76.32, "workspace_bytes": 53477376, "effort": "tuned", "measured_at": 1798212852.700355}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 4, "team": 1, "warps": 4}, "time_us": 12.1, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798212830.2730958}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 38.996, "workspace_bytes": 9961472, "effort": "tuned", "measured_at": 1798212830.2730958}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 4, "team": 1, "warps": 8}, "time_us": 20.048, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798212826.923624}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 65.96, "workspace_bytes": 19922944, "effort": "tuned", "measured_at": 1798212826.923624}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 112, "rows": 2, "stages": 2, "team": 2, "warps": 4}, "time_us": 124.277, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798212849.8285713}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 752.96, "workspace_bytes": 158355456, "effort": "tuned", "measured_at": 1798212849.8285713}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 2, "warps": 4}, "time_us": 105.088, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798212824.6499949}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 4}, "time_us": 637.728, "workspace_bytes": 105582848, "effort": "tuned", "measured_at": 1798212824.6499949}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x48x5x5:cl x=48x48x35x35:cl y=48x64x35x35:cl stride=1x1 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 38.547, "workspace_bytes": 7987200, "effort": "tuned", "measured_at": 1798212964.5859416}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 43.941, "workspace_bytes": 3072000, "effort": "tuned", "measured_at": 1798212964.5859416}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.476, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798212839.5223114}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 42.492, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798212839.5223114}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.356, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798212816.9618342}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 3}, "time_us": 40.964, "workspace_bytes": 3211264, "effort": "tuned", "measured_at": 1798212816.9618342}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 72.832, "workspace_bytes": 19464192, "effort": "tuned", "measured_at": 1798212839.8634427}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 121.52, "workspace_bytes": 122224640, "effort": "tuned", "measured_at": 1798212839.8634427}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 46.091, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212817.5358136}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 111.424, "workspace_bytes": 11649024, "effort": "tuned", "measured_at": 1798212817.5358136}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x64x3x3x3:cf x=8x64x16x56x56:cf y=8x64x16x56x56:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 182.112, "workspace_bytes": 122224640, "effort": "tuned", "measured_at": 1798212995.9334538}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 4}, "time_us": 389.36, "workspace_bytes": 119128064, "effort": "tuned", "measured_at": 1798212995.9334538}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x64x3x3x3:cl x=1x64x21x45x45:cl y=1x64x21x45x45:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 19.43, "workspace_bytes": 6193152, "effort": "tuned", "measured_at": 1798212968.9442406}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 40.817, "workspace_bytes": 7962624, "effort": "tuned", "measured_at": 1798212968.9442406}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x64x3x3x3:cl x=8x64x16x56x56:cl y=8x64x16x56x56:cl stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 2}, "time_us": 111.648, "workspace_bytes": 12828672, "effort": "tuned", "measured_at": 1798212992.3923798}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 4}, "time_us": 323.168, "workspace_bytes": 16367616, "effort": "tuned", "measured_at": 1798212992.3923798}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x64x8x8:cl x=40x64x56x56:cl y=40x64x7x7:cl stride=8x8 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 10.275, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212970.6293516}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 11.437, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212970.6293516}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=672x112x1x1:cf x=128x112x14x14:cf y=128x672x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 28.08, "workspace_bytes": 12242944, "effort": "tuned", "measured_at": 1798212956.8469126}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 47.824, "workspace_bytes": 45961216, "effort": "tuned", "measured_at": 1798212956.8469126}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=672x112x1x1:cf x=128x112x14x14:cl y=128x672x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 21.348, "workspace_bytes": 3612672, "effort": "tuned", "measured_at": 1798212934.0088146}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 23.828, "workspace_bytes": 6623232, "effort": "tuned", "measured_at": 1798212934.0088146}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x14x14:cf stride=1x1 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 33.573, "workspace_bytes": 604800, "effort": "tuned", "measured_at": 1798212957.0089095}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 42.699, "workspace_bytes": 201600, "effort": "tuned", "measured_at": 1798212957.0089095}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 4, "waves": 1}, "time_us": 27.176, "workspace_bytes": 201600, "effort": "tuned", "measured_at": 1798212861.9396203}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 30.148, "workspace_bytes": 67200, "effort": "tuned", "measured_at": 1798212861.9396203}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x14x14:cl stride=1x1 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 14, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 38.24, "workspace_bytes": 1612800, "effort": "tuned", "measured_at": 1798212934.3289495}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 8, "waves": 1}, "time_us": 43.179, "workspace_bytes": 268800, "effort": "tuned", "measured_at": 1798212934.3289495}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 21.884, "workspace_bytes": 1612800, "effort": "tuned", "measured_at": 1798212834.8954356}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 8, "waves": 1}, "time_us": 36.872, "workspace_bytes": 201600, "effort": "tuned", "measured_at": 1798212834.8954356}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=672x28x1x1:cf x=128x28x1x1:cf y=128x672x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 4.117, "workspace_bytes": 8192, "effort": "tuned", "measured_at": 1798212934.9159868}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 5.784, "workspace_bytes": 51200, "effort": "tuned", "measured_at": 1798212934.9159868}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=6x144x1x1:cf x=128x144x1x1:cf y=128x6x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 80, "columns": 16, "rows": 4, "stages": 4, "team": 1, "warps": 4}, "time_us": 4.035, "workspace_bytes": 655360, "effort": "tuned", "measured_at": 1798212927.8082771}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 4.233, "workspace_bytes": 2048, "effort": "tuned", "measured_at": 1798212927.8082771}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=720x256x3x3:cl x=1x256x100x167:cl y=1x720x100x167:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 78.355, "workspace_bytes": 6521856, "effort": "tuned", "measured_at": 1798212967.6501172}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 6}, "time_us": 169.466, "workspace_bytes": 19906560, "effort": "tuned", "measured_at": 1798212967.6501172}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=728x1x3x3:cf x=36x728x19x19:cl y=36x728x19x19:cl stride=1x1 pad=1x1 dilation=1x1 groups=728"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 18.368, "workspace_bytes": 1153152, "effort": "tuned", "measured_at": 1798212974.5221689}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 28.589, "workspace_bytes": 104832, "effort": "tuned", "measured_at": 1798212974.5221689}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=768x1x7x7:cf x=128x768x7x7:cf y=128x768x7x7:cf stride=1x1 pad=3x3 dilation=1x1 groups=768"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 2}, "time_us": 23.001, "workspace_bytes": 903168, "effort": "tuned", "measured_at": 1798212948.0757594}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 2, "taps_h": 7, "taps_w": 7, "waves": 4}, "time_us": 43.076, "workspace_bytes": 301056, "effort": "tuned", "measured_at": 1798212948.0757594}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=768x1x7x7:cf x=128x768x7x7:cl y=128x768x7x7:cl stride=1x1 pad=3x3 dilation=1x1 groups=768"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 8, "waves": 2}, "time_us": 19.004, "workspace_bytes": 752640, "effort": "tuned", "measured_at": 1798212922.5708725}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 22.361, "workspace_bytes": 2408448, "effort": "tuned", "measured_at": 1798212922.5708725}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=768x384x2x2:cf x=128x384x14x14:cf y=128x768x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 53.947, "workspace_bytes": 39945216, "effort": "tuned", "measured_at": 1798212948.0341325}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 79.072, "workspace_bytes": 43057152, "effort": "tuned", "measured_at": 1798212948.0341325}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=768x384x2x2:cl x=128x384x14x14:cl y=128x768x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 31.787, "workspace_bytes": 14155776, "effort": "tuned", "measured_at": 1798212922.2295496}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 51.787, "workspace_bytes": 14155776, "effort": "tuned", "measured_at": 1798212922.2295496}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "dense_solver": 0, "in_place": 0, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 105.195, "workspace_bytes": 93585408, "effort": "tuned", "measured_at": 1798212853.188828}
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 4, "stages": 2, "team": 8, "warps": 8}, "time_us": 275.659, "workspace_bytes": 11919360, "effort": "tuned", "measured_at": 1798212853.188828}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "dense_solver": 0, "in_place": 1, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 56.373, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212828.391644}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 56.981, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212828.391644}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=768x48x1x128:cl x=6x768x1x499:cl y=6x768x1x500:cl stride=1x1 pad=0x64 dilation=1x1 groups=16"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 127.374, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212974.2216804}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 132.046, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798212974.2216804}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=768x768x1x3:cl x=9x768x1x3000:cl y=9x768x1x1500:cl stride=1x2 pad=0x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 70.592, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212971.2160752}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 142.688, "workspace_bytes": 14155776, "effort": "tuned", "measured_at": 1798212971.2160752}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=770x128x4x4:cl x=7x128x48x64:cl y=7x770x24x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 37.434, "workspace_bytes": 8343552, "effort": "tuned", "measured_at": 1798212971.6354744}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 69.293, "workspace_bytes": 8343552, "effort": "tuned", "measured_at": 1798212971.6354744}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=80x240x1x1:cf x=128x240x14x14:cf y=128x80x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 14.675, "workspace_bytes": 9082880, "effort": "tuned", "measured_at": 1798212954.4064748}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 22.067, "workspace_bytes": 21125120, "effort": "tuned", "measured_at": 1798212954.4064748}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=80x240x1x1:cf x=128x240x14x14:cl y=128x80x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 11.936, "workspace_bytes": 3379200, "effort": "tuned", "measured_at": 1798212931.6826773}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 12.211, "workspace_bytes": 2534400, "effort": "tuned", "measured_at": 1798212931.6826773}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=80x480x1x1:cf x=128x480x14x14:cf y=128x80x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 20.624, "workspace_bytes": 9082880, "effort": "tuned", "measured_at": 1798212955.4698787}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 33.92, "workspace_bytes": 30556160, "effort": "tuned", "measured_at": 1798212955.4698787}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=80x480x1x1:cf x=128x480x14x14:cl y=128x80x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 16.704, "workspace_bytes": 3993600, "effort": "tuned", "measured_at": 1798212933.0566874}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 17.627, "workspace_bytes": 5068800, "effort": "tuned", "measured_at": 1798212933.0566874}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=8x32x1x1:cf x=128x32x1x1:cf y=128x8x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 2.386, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212923.6041832}
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 32, "rows": 4, "stages": 4, "team": 1, "warps": 4}, "time_us": 3.416, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798212923.6041832}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=96x16x1x1:cf x=128x16x112x112:cf y=128x96x112x112:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 32, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 122.507, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798212948.9797013}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 16, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 128.96, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798212948.9797013}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=96x16x1x1:cf x=128x16x112x112:cl y=128x96x112x112:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 4}, "time_us": 126.528, "workspace_bytes": 3213312, "effort": "tuned", "measured_at": 1798212924.9069083}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 138.096, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798212924.9069083}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 133.312, "workspace_bytes": 114048, "effort": "tuned", "measured_at": 1798212860.9908915}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 2, "tiles": 7, "warps": 4, "waves": 2}, "time_us": 139.408, "workspace_bytes": 38016, "effort": "tuned", "measured_at": 1798212860.9908915}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 8, "patch_h": 1, "patch_w": 1, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 135.712, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798212833.9477751}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 8, "waves": 1}, "time_us": 201.536, "workspace_bytes": 38016, "effort": "tuned", "measured_at": 1798212833.9477751}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=96x1x7x7:cf x=128x96x56x56:cf y=128x96x56x56:cf stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 2, "tiles": 7, "warps": 4, "waves": 1}, "time_us": 57.861, "workspace_bytes": 301056, "effort": "tuned", "measured_at": 1798212862.150019}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 114.624, "workspace_bytes": 75264, "effort": "tuned", "measured_at": 1798212862.150019}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 91.36, "workspace_bytes": 413952, "effort": "tuned", "measured_at": 1798212835.4961505}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 140.816, "workspace_bytes": 2483712, "effort": "tuned", "measured_at": 1798212835.4961505}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=96x3x11x11:cl x=100x3x227x227:cl y=100x96x55x55:cl stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 16, "rows": 8, "stages": 2, "team": 8, "warps": 8}, "time_us": 123.776, "workspace_bytes": 19869696, "effort": "tuned", "measured_at": 1798212969.6095502}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 296.128, "workspace_bytes": 87046528, "effort": "tuned", "measured_at": 1798212969.6095502}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=96x3x4x4:cf x=128x3x224x224:cf y=128x96x56x56:cf stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 64, "rows": 2, "stages": 3, "team": 1, "warps": 8}, "time_us": 49.164, "workspace_bytes": 2838528, "effort": "tuned", "measured_at": 1798212947.1311114}
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "dense_solver": 0, "in_place": 0, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 124.384, "workspace_bytes": 118038528, "effort": "tuned", "measured_at": 1798212947.1311114}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=96x3x4x4:cl x=128x3x224x224:cl y=128x96x56x56:cl stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 16, "rows": 4, "stages": 4, "team": 2, "warps": 8}, "time_us": 47.616, "workspace_bytes": 2838528, "effort": "tuned", "measured_at": 1798212921.731884}
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "dense_solver": 0, "in_place": 0, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 74.744, "workspace_bytes": 40968192, "effort": "tuned", "measured_at": 1798212921.731884}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=96x4x1x1:cf x=128x4x1x1:cf y=128x96x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 32, "rows": 1}, "time_us": 3.342, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212925.8126853}
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 16, "rows": 4, "stages": 4, "team": 1, "warps": 4}, "time_us": 3.587, "workspace_bytes": 393216, "effort": "tuned", "measured_at": 1798212925.8126853}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=96x96x4x4:cl x=14x96x148x148:cl y=14x96x37x37:cl stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 30.608, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212973.007595}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 32.709, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212973.007595}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 6.738, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798213057.3003702}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 6.959, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798213057.3003702}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 29.589, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798213047.4251194}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 44.144, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213047.4251194}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 45.993, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213058.5382535}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 84.165, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213058.5382535}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 49.301, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213059.333786}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 91.904, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213059.333786}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 82.072, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213049.5958662}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 171.0, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213049.5958662}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 54.176, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798213052.5823176}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 86.24, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798213052.5823176}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 77.936, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798213043.4252915}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 155.904, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798213043.4252915}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 100.848, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798213049.5532756}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 195.712, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798213049.5532756}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 80.629, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798213064.524225}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 3, "packs": 4, "pairs": 2, "strip": 7, "warps": 8, "width": 32}, "time_us": 90.091, "workspace_bytes": 1216512, "effort": "tuned", "measured_at": 1798213064.524225}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 50.299, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798213047.2257392}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 54.32, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798213047.2257392}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 139.248, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798213059.7244911}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 145.264, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798213059.7244911}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 17.477, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798213057.638315}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 30.446, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213057.638315}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 46.757, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798213055.18003}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 56.683, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798213055.18003}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 36.768, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213054.2766216}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 71.408, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213054.2766216}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 35.819, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213060.4877658}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 69.232, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213060.4877658}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.088, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213048.1011631}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 42.918, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213048.1011631}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 3, "packs": 1, "pairs": 1, "strip": 7, "warps": 5, "width": 16}, "time_us": 60.032, "workspace_bytes": 8211456, "effort": "tuned", "measured_at": 1798213065.4273212}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 3, "waves": 2}, "time_us": 79.8, "workspace_bytes": 9704448, "effort": "tuned", "measured_at": 1798213065.4273212}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 53.781, "workspace_bytes": 2376000, "effort": "tuned", "measured_at": 1798213062.7141774}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 58.811, "workspace_bytes": 312000, "effort": "tuned", "measured_at": 1798213062.7141774}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 32.299, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213047.9284925}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 43.632, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213047.9284925}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 13.173, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213061.1277008}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 18.654, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213061.1277008}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 33.264, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798213058.5481718}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 60.616, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798213058.5481718}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 28.411, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213055.044569}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 50.912, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798213055.044569}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 16, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 8, "waves": 1}, "time_us": 51.173, "workspace_bytes": 1968128, "effort": "tuned", "measured_at": 1798213063.3268638}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 8, "taps_w": 8, "waves": 1}, "time_us": 404.329, "workspace_bytes": 2952192, "effort": "tuned", "measured_at": 1798213063.3268638}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 372.928, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798213050.900843}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 829.152, "workspace_bytes": 94371840, "effort": "tuned", "measured_at": 1798213050.900843}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 53.744, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213059.7616177}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 75.32, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798213059.7616177}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 32, "stream": 0, "teams": 2, "waves": 1}, "time_us": 45.957, "workspace_bytes": 11796480, "effort": "tuned", "measured_at": 1798213045.8841581}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 80.267, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798213045.8841581}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 49.856, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798213053.3027694}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 82.837, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798213053.3027694}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 200.528, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798213050.3986945}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 381.04, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798213050.3986945}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 91.144, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798213046.0596013}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 92.064, "workspace_bytes": 6422528, "effort": "tuned", "measured_at": 1798213046.0596013}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 33.797, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798213054.3737807}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 61.365, "workspace_bytes": 11059200, "effort": "tuned", "measured_at": 1798213054.3737807}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 85.112, "workspace_bytes": 18432000, "effort": "tuned", "measured_at": 1798213049.0983226}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 199.08, "workspace_bytes": 25804800, "effort": "tuned", "measured_at": 1798213049.0983226}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 7, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 74.451, "workspace_bytes": 456192, "effort": "tuned", "measured_at": 1798213061.5352328}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 14, "warps": 8, "waves": 1}, "time_us": 127.712, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798213061.5352328}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 13.191, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798213051.365058}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 16}, "time_us": 16.406, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798213051.365058}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 18.163, "workspace_bytes": 1216512, "effort": "tuned", "measured_at": 1798213062.132749}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 8, "waves": 1}, "time_us": 26.605, "workspace_bytes": 152064, "effort": "tuned", "measured_at": 1798213062.132749}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 2, "tiles": 2, "warps": 8, "waves": 1}, "time_us": 28.986, "workspace_bytes": 376320, "effort": "tuned", "measured_at": 1798213063.725852}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 38.131, "workspace_bytes": 3311616, "effort": "tuned", "measured_at": 1798213063.725852}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 49.707, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798213047.2041354}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 54.352, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798213047.2041354}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 52.213, "workspace_bytes": 1474560, "effort": "tuned", "measured_at": 1798213064.9562342}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 3, "packs": 4, "pairs": 3, "strip": 7, "warps": 8, "width": 16}, "time_us": 59.528, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798213064.9562342}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 25.306, "workspace_bytes": 8421376, "effort": "tuned", "measured_at": 1798213048.3729393}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 43.418, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798213048.3729393}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 59.072, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798213053.749407}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 76.672, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798213053.749407}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 14.545, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213057.2691894}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 26.556, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213057.2691894}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 50.336, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798213053.5374796}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 103.392, "workspace_bytes": 28311552, "effort": "tuned", "measured_at": 1798213053.5374796}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 2, "waves": 0}, "time_us": 47.442, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798213044.2306955}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 6}, "time_us": 100.38, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798213044.2306955}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 195.936, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798213052.2539573}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 408.981, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798213052.2539573}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 3, "team": 4, "warps": 8}, "time_us": 34.58, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798213060.643168}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 201.632, "workspace_bytes": 40143744, "effort": "tuned", "measured_at": 1798213060.643168}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 2, "patch_w": 2, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 33.492, "workspace_bytes": 1622016, "effort": "tuned", "measured_at": 1798213065.5682228}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 8, "waves": 1}, "time_us": 50.128, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798213065.5682228}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 91.04, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798213046.3701656}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 92.392, "workspace_bytes": 6422528, "effort": "tuned", "measured_at": 1798213046.3701656}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 121.365, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798213056.3533235}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 137.84, "workspace_bytes": 5824512, "effort": "tuned", "measured_at": 1798213056.3533235}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 4, "team": 1, "warps": 4}, "time_us": 12.28, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798213058.0480611}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 37.584, "workspace_bytes": 9961472, "effort": "tuned", "measured_at": 1798213058.0480611}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 4, "team": 1, "warps": 8}, "time_us": 20.052, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798213054.6046972}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 65.152, "workspace_bytes": 19922944, "effort": "tuned", "measured_at": 1798213054.6046972}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 2, "warps": 4}, "time_us": 106.528, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798213052.3335109}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 4}, "time_us": 632.576, "workspace_bytes": 105582848, "effort": "tuned", "measured_at": 1798213052.3335109}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.36, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798213045.1308823}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 3}, "time_us": 40.58, "workspace_bytes": 3211264, "effort": "tuned", "measured_at": 1798213045.1308823}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 45.691, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798213044.6308749}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 111.376, "workspace_bytes": 7667712, "effort": "tuned", "measured_at": 1798213044.6308749}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 1, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 22.028, "workspace_bytes": 2419200, "effort": "tuned", "measured_at": 1798213062.7277412}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 8, "waves": 1}, "time_us": 37.16, "workspace_bytes": 201600, "effort": "tuned", "measured_at": 1798213062.7277412}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "dense_solver": 0, "in_place": 1, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 57.365, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798213056.1752963}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 57.941, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798213056.1752963}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 8, "patch_h": 1, "patch_w": 1, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 137.296, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798213061.646888}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 8, "waves": 1}, "time_us": 201.952, "workspace_bytes": 38016, "effort": "tuned", "measured_at": 1798213061.646888}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 91.144, "workspace_bytes": 413952, "effort": "tuned", "measured_at": 1798213063.2448733}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 134.912, "workspace_bytes": 2483712, "effort": "tuned", "measured_at": 1798213063.2448733}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 9.688, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213038.1641953}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 76.998, "workspace_bytes": 13107200, "effort": "tuned", "measured_at": 1798213038.1641953}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 212.56, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213026.5299594}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 536.984, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213039.874876}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 532.656, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213041.0349913}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 948.352, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213028.227275}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 471.936, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798213034.2366579}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 916.8, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798213024.3272986}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 1168.512, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798213030.4657886}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 211.936, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798213026.4310153}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 527.904, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798213041.6879106}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 139.96, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213039.3147802}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 251.52, "workspace_bytes": 8552448, "effort": "tuned", "measured_at": 1798213036.9168184}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 411.424, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213035.6466508}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 411.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213041.5962353}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 210.987, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213027.6681771}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 212.752, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213027.1118398}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 73.998, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213042.560433}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 312.704, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798213040.877352}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 272.437, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213036.6956904}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 5251.584, "workspace_bytes": 37748736, "effort": "tuned", "measured_at": 1798213031.728388}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 414.176, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213042.048226}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 469.376, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798213025.6620352}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 467.36, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798213034.591846}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 2417.344, "workspace_bytes": 51904512, "effort": "tuned", "measured_at": 1798213031.2088027}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 221.984, "workspace_bytes": 8585216, "effort": "tuned", "measured_at": 1798213025.668135}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 4}, "time_us": 290.837, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798213035.9153936}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 1116.8, "workspace_bytes": 22118400, "effort": "tuned", "measured_at": 1798213029.0695555}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 54.432, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798213032.656055}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 3, "packs": 1, "pairs": 1, "strip": 2, "warps": 6, "width": 64}, "time_us": 58.61, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798213032.656055}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 212.16, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798213026.1183608}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 210.891, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213028.5941224}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 413.76, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798213035.4851184}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 137.096, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213038.7186477}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 519.883, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798213034.7005625}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 521.888, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798213024.229003}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 2586.8, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798213033.1336787}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 8, "warps": 8}, "time_us": 157.456, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798213043.2600071}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 268.448, "workspace_bytes": 42538752, "effort": "tuned", "measured_at": 1798213043.2600071}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 226.944, "workspace_bytes": 8585216, "effort": "tuned", "measured_at": 1798213025.9212992}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 6}, "time_us": 628.096, "workspace_bytes": 11649024, "effort": "tuned", "measured_at": 1798213037.5610144}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 8, "stages": 3, "team": 1, "warps": 4}, "time_us": 24.828, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798213041.6991837}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 4}, "time_us": 42.088, "workspace_bytes": 14680064, "effort": "tuned", "measured_at": 1798213041.6991837}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 4, "stages": 3, "team": 1, "warps": 4}, "time_us": 41.868, "workspace_bytes": 3784704, "effort": "tuned", "measured_at": 1798213037.54615}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 68.872, "workspace_bytes": 21581824, "effort": "tuned", "measured_at": 1798213037.54615}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 4, "warps": 4}, "time_us": 541.568, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798213035.609397}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 4}, "time_us": 982.816, "workspace_bytes": 112657664, "effort": "tuned", "measured_at": 1798213035.609397}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 77.464, "workspace_bytes": 4292608, "effort": "tuned", "measured_at": 1798213025.2076218}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 3, "packs": 1, "pairs": 1, "strip": 1, "warps": 4, "width": 32}, "time_us": 150.912, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798213025.2076218}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 542.144, "workspace_bytes": 11649024, "effort": "tuned", "measured_at": 1798213025.1634147}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"dense_solver": 3, "in_place": 1, "stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 470.928, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798213037.8222055}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 4}, "time_us": 706.64, "workspace_bytes": 128712704, "effort": "tuned", "measured_at": 1798213037.8222055}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 13.757, "workspace_bytes": 7471104, "effort": "tuned", "measured_at": 1798212905.145892}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 18.776, "workspace_bytes": 7471104, "effort": "tuned", "measured_at": 1798212905.145892}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 7.633, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212878.8817804}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 8.034, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212878.8817804}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 72.552, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212893.470089}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 83.912, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212893.470089}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 59.928, "workspace_bytes": 11534336, "effort": "tuned", "measured_at": 1798212868.728711}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 98.032, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212868.728711}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 137.664, "workspace_bytes": 50331648, "effort": "tuned", "measured_at": 1798212907.4159107}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 194.36, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212907.4159107}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 103.776, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212879.992421}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 242.992, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212879.992421}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1024x512x2x2:cf x=8x512x64x64:cf y=8x1024x32x32:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 153.392, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212908.6740823}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 190.944, "workspace_bytes": 109052672, "effort": "tuned", "measured_at": 1798212908.6740823}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 114.384, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212880.7976832}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 240.736, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.7976832}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=120x40x1x1:cf x=150x40x27x27:cf y=150x120x27x27:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 48, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 51.264, "workspace_bytes": 20030720, "effort": "tuned", "measured_at": 1798212977.8602622}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 91.68, "workspace_bytes": 72518656, "effort": "tuned", "measured_at": 1798212977.8602622}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 254.464, "workspace_bytes": 99451904, "effort": "tuned", "measured_at": 1798212895.3548334}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 374.272, "workspace_bytes": 58982400, "effort": "tuned", "measured_at": 1798212895.3548334}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 196.48, "workspace_bytes": 19497984, "effort": "tuned", "measured_at": 1798212870.8746715}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 434.992, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212870.8746715}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x128x3x3:cf x=128x128x56x56:cf y=128x128x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 138.064, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212900.8050637}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 283.136, "workspace_bytes": 263390464, "effort": "tuned", "measured_at": 1798212900.8050637}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 186.912, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212887.4307067}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 298.144, "workspace_bytes": 218498048, "effort": "tuned", "measured_at": 1798212887.4307067}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 231.392, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212895.617103}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 368.48, "workspace_bytes": 281413120, "effort": "tuned", "measured_at": 1798212895.617103}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 113.333, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798212874.9716854}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 216.672, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798212874.9716854}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 202.944, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798212864.7588243}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 415.904, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798212864.7588243}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 264.832, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798212871.0154705}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 532.832, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798212871.0154705}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x384x5x1:cf x=5x384x46x62:cf y=5x128x46x62:cf stride=1x1 pad=2x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 3}, "time_us": 43.712, "workspace_bytes": 12779520, "effort": "tuned", "measured_at": 1798212980.1490235}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 58.891, "workspace_bytes": 41984000, "effort": "tuned", "measured_at": 1798212980.1490235}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 2, "strip": 7, "warps": 4, "width": 64}, "time_us": 188.896, "workspace_bytes": 608256, "effort": "tuned", "measured_at": 1798212913.5995362}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 589.92, "workspace_bytes": 411447296, "effort": "tuned", "measured_at": 1798212913.5995362}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 2, "packs": 4, "pairs": 2, "strip": 7, "warps": 4, "width": 16}, "time_us": 173.6, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798212885.9873786}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 309.632, "workspace_bytes": 405504, "effort": "tuned", "measured_at": 1798212885.9873786}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 1}, "time_us": 95.168, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212892.3160791}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 110.389, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212892.3160791}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 97.717, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212868.500517}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 102.837, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212868.500517}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x64x2x2:cf x=8x64x512x512:cf y=8x128x256x256:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 293.504, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212908.769827}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 828.32, "workspace_bytes": 822607872, "effort": "tuned", "measured_at": 1798212908.769827}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 271.968, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212881.6167276}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 278.752, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212881.6167276}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x64x4x4:cf x=128x64x32x32:cf y=128x128x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 49.16, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212906.5556524}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 75.0, "workspace_bytes": 67633152, "effort": "tuned", "measured_at": 1798212906.5556524}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.284, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212879.3911016}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 67.032, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212879.3911016}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x64x5x5:cf x=7x64x191x255:cf y=7x128x96x128:cf stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 224.64, "workspace_bytes": 141969920, "effort": "tuned", "measured_at": 1798212984.1640005}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 245.392, "workspace_bytes": 18022400, "effort": "tuned", "measured_at": 1798212984.1640005}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x736x1x1:cf x=50x736x15x15:cf y=50x128x15x15:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 32.499, "workspace_bytes": 14051328, "effort": "tuned", "measured_at": 1798212977.0690775}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 45.363, "workspace_bytes": 44909312, "effort": "tuned", "measured_at": 1798212977.0690775}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=144x144x3x3:cf x=20x144x599x39:cf y=20x144x299x19:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 473.248, "workspace_bytes": 77389056, "effort": "tuned", "measured_at": 1798212985.1654885}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 554.56, "workspace_bytes": 346507776, "effort": "tuned", "measured_at": 1798212985.1654885}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=160x160x3x3:cf x=200x160x32x32:cf y=200x160x32x32:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 359.456, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798212976.9477773}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 3}, "time_us": 537.28, "workspace_bytes": 307302400, "effort": "tuned", "measured_at": 1798212976.9477773}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=192x160x1x7:cf x=96x160x17x17:cf y=96x192x17x17:cf stride=1x1 pad=0x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 90.936, "workspace_bytes": 57987072, "effort": "tuned", "measured_at": 1798212975.6211452}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 48, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 132.96, "workspace_bytes": 35069952, "effort": "tuned", "measured_at": 1798212975.6211452}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=192x192x5x5:cf x=10x192x66x98:cf y=10x192x33x49:cf stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 171.125, "workspace_bytes": 80524800, "effort": "tuned", "measured_at": 1798212987.3347301}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 205.483, "workspace_bytes": 30852096, "effort": "tuned", "measured_at": 1798212987.3347301}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=192x80x3x3:cf x=24x80x73x73:cf y=24x192x71x71:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 258.976, "workspace_bytes": 111163392, "effort": "tuned", "measured_at": 1798212976.041786}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 269.584, "workspace_bytes": 143795712, "effort": "tuned", "measured_at": 1798212976.041786}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=192x96x1x8:cf x=2x96x1x11028:cf y=2x192x1x2757:cf stride=1x4 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 25.549, "workspace_bytes": 19192320, "effort": "tuned", "measured_at": 1798212989.8405397}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 32.48, "workspace_bytes": 19192320, "effort": "tuned", "measured_at": 1798212989.8405397}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=192x96x2x2:cf x=128x96x56x56:cf y=128x192x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 114.645, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798212903.788293}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 1, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 248.032, "workspace_bytes": 234456320, "effort": "tuned", "measured_at": 1798212903.788293}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 85.344, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212877.1949527}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 126.005, "workspace_bytes": 8552448, "effort": "tuned", "measured_at": 1798212877.1949527}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 171.76, "workspace_bytes": 93880320, "effort": "tuned", "measured_at": 1798212902.5479374}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 205.776, "workspace_bytes": 68157440, "effort": "tuned", "measured_at": 1798212902.5479374}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 89.616, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212876.069624}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 185.328, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212876.069624}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 115.445, "workspace_bytes": 52428800, "effort": "tuned", "measured_at": 1798212910.1318707}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 262.688, "workspace_bytes": 46137344, "effort": "tuned", "measured_at": 1798212910.1318707}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 80.203, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212881.9425147}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 192.704, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212881.9425147}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 77.728, "workspace_bytes": 29622272, "effort": "tuned", "measured_at": 1798212893.7446318}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 95.275, "workspace_bytes": 81002496, "effort": "tuned", "measured_at": 1798212893.7446318}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 51.339, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212869.8325171}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 98.837, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212869.8325171}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 5, "width": 32}, "time_us": 139.2, "workspace_bytes": 8211456, "effort": "tuned", "measured_at": 1798212914.141634}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 295.936, "workspace_bytes": 181619712, "effort": "tuned", "measured_at": 1798212914.141634}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 2, "packs": 1, "pairs": 2, "strip": 7, "warps": 3, "width": 16}, "time_us": 119.499, "workspace_bytes": 10824192, "effort": "tuned", "measured_at": 1798212886.9029677}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 175.755, "workspace_bytes": 4105728, "effort": "tuned", "measured_at": 1798212886.9029677}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 71.552, "workspace_bytes": 48000, "effort": "tuned", "measured_at": 1798212911.28213}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 75.92, "workspace_bytes": 1584000, "effort": "tuned", "measured_at": 1798212883.5420644}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 71.744, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212893.8871741}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 82.984, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212893.8871741}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 60.288, "workspace_bytes": 6291456, "effort": "tuned", "measured_at": 1798212869.3525686}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 97.376, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212869.3525686}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x1x10:cf x=18x128x1x3010:cf y=18x256x1x601:cf stride=1x5 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 73.04, "workspace_bytes": 44060672, "effort": "tuned", "measured_at": 1798212988.6705577}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 87.68, "workspace_bytes": 32051200, "effort": "tuned", "measured_at": 1798212988.6705577}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 41.81, "workspace_bytes": 27262976, "effort": "tuned", "measured_at": 1798212910.3328333}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 54.592, "workspace_bytes": 29360128, "effort": "tuned", "measured_at": 1798212910.3328333}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 24.274, "workspace_bytes": 6291456, "effort": "tuned", "measured_at": 1798212882.8454263}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 37.678, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212882.8454263}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x1x2:cf x=3x128x1x15999:cf y=3x256x1x15935:cf stride=1x1 pad=0x0 dilation=1x64 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 97.419, "workspace_bytes": 82177536, "effort": "tuned", "measured_at": 1798212981.5862067}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 110.539, "workspace_bytes": 82177536, "effort": "tuned", "measured_at": 1798212981.5862067}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x3x3:cf x=8x128x128x128:cf y=8x256x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 90.336, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212907.570614}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 134.56, "workspace_bytes": 113639936, "effort": "tuned", "measured_at": 1798212907.570614}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 70.344, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798212880.6439328}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 143.616, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798212880.6439328}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x4x4:cf x=16x128x64x64:cf y=16x256x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 93.259, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212903.9522967}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 99.275, "workspace_bytes": 62914816, "effort": "tuned", "measured_at": 1798212903.9522967}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 60.597, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212877.0753992}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 124.917, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212877.0753992}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x1x31x31:cf x=32x256x28x28:cf y=32x256x28x28:cf stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 8, "taps_w": 8, "waves": 1}, "time_us": 409.224, "workspace_bytes": 984064, "effort": "tuned", "measured_at": 1798212912.3389404}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 4, "taps_w": 8, "waves": 1}, "time_us": 354.736, "workspace_bytes": 1968128, "effort": "tuned", "measured_at": 1798212885.0940256}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 3}, "time_us": 1144.512, "workspace_bytes": 339738624, "effort": "tuned", "measured_at": 1798212898.3375232}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 1199.872, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798212898.3375232}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 3}, "time_us": 905.312, "workspace_bytes": 37748736, "effort": "tuned", "measured_at": 1798212872.4763885}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 2429.632, "workspace_bytes": 37748736, "effort": "tuned", "measured_at": 1798212872.4763885}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x2x2:cf x=256x256x28x28:cf y=256x256x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 207.056, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212909.0503092}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 284.384, "workspace_bytes": 273678336, "effort": "tuned", "measured_at": 1798212909.0503092}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 102.123, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212881.8394003}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 189.296, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212881.8394003}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 117.621, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212890.134867}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 143.552, "workspace_bytes": 67895296, "effort": "tuned", "measured_at": 1798212890.134867}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x3x3:cf x=128x256x28x28:cf y=128x256x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 177.2, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212901.4926908}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 200.688, "workspace_bytes": 144965632, "effort": "tuned", "measured_at": 1798212901.4926908}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 447.84, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212896.7016764}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 2}, "time_us": 630.656, "workspace_bytes": 301204992, "effort": "tuned", "measured_at": 1798212896.7016764}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x3x3:cf x=3x256x65x65:cf y=3x256x65x65:cf stride=1x1 pad=2x2 dilation=2x2 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 95.739, "workspace_bytes": 42473472, "effort": "tuned", "measured_at": 1798212979.0942225}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 96.784, "workspace_bytes": 38932480, "effort": "tuned", "measured_at": 1798212979.0942225}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 99.413, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798212866.5336003}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 218.603, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798212866.5336003}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 101.872, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798212875.176388}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 224.752, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212875.176388}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 468.224, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798212872.2653677}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 1067.872, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212872.2653677}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 177.36, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798212890.2300231}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 185.856, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798212890.2300231}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 3}, "time_us": 176.608, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212867.2676444}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 177.312, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798212867.2676444}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=320x128x3x3:cf x=6x128x65x97:cf y=6x320x33x49:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 76.582, "workspace_bytes": 48007680, "effort": "tuned", "measured_at": 1798212984.0089474}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 78.336, "workspace_bytes": 33064960, "effort": "tuned", "measured_at": 1798212984.0089474}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 88.288, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798212902.858829}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 108.853, "workspace_bytes": 67174400, "effort": "tuned", "measured_at": 1798212902.858829}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 236.048, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798212895.482442}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 284.176, "workspace_bytes": 98631680, "effort": "tuned", "measured_at": 1798212895.482442}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 65.376, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798212876.4401352}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 144.96, "workspace_bytes": 7372800, "effort": "tuned", "measured_at": 1798212876.4401352}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 220.256, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798212870.8215332}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 551.776, "workspace_bytes": 7372800, "effort": "tuned", "measured_at": 1798212870.8215332}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=32x128x3x3:cf x=50x128x29x29:cf y=50x32x29x29:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 46.347, "workspace_bytes": 11870720, "effort": "tuned", "measured_at": 1798212976.5569694}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 63.84, "workspace_bytes": 33400064, "effort": "tuned", "measured_at": 1798212976.5569694}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=32x160x3x3:cf x=12x160x47x47:cf y=12x32x47x47:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 38.852, "workspace_bytes": 9475584, "effort": "tuned", "measured_at": 1798212978.2020278}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 55.788, "workspace_bytes": 23307520, "effort": "tuned", "measured_at": 1798212978.2020278}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 141.696, "workspace_bytes": 94464, "effort": "tuned", "measured_at": 1798212910.6499922}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 1, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 137.552, "workspace_bytes": 456192, "effort": "tuned", "measured_at": 1798212882.5887778}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 24.261, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798212898.5226042}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 64}, "time_us": 32.206, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798212898.5226042}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 16}, "time_us": 26.309, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798212873.8359582}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 28.242, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798212873.8359582}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=384x1x3x3:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 30.747, "workspace_bytes": 27648, "effort": "tuned", "measured_at": 1798212911.1860979}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 1, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 29.093, "workspace_bytes": 608256, "effort": "tuned", "measured_at": 1798212883.287085}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=384x1x7x7:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 46.155, "workspace_bytes": 75264, "effort": "tuned", "measured_at": 1798212912.2370975}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 41.707, "workspace_bytes": 1655808, "effort": "tuned", "measured_at": 1798212884.4863706}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=384x288x3x3:cf x=72x288x35x35:cf y=72x384x17x17:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 277.28, "workspace_bytes": 145512192, "effort": "tuned", "measured_at": 1798212983.2860885}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 279.52, "workspace_bytes": 55848960, "effort": "tuned", "measured_at": 1798212983.2860885}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 95.893, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212891.912334}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 111.381, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212891.912334}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 94.571, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212867.9932039}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 103.115, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212867.9932039}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 5, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 3, "width": 16}, "time_us": 135.541, "workspace_bytes": 5898240, "effort": "tuned", "measured_at": 1798212913.271999}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 279.136, "workspace_bytes": 259260416, "effort": "tuned", "measured_at": 1798212913.271999}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 99.648, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212886.3013914}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 2, "pairs": 3, "strip": 7, "warps": 10, "width": 16}, "time_us": 111.152, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798212886.3013914}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 76.064, "workspace_bytes": 29622272, "effort": "tuned", "measured_at": 1798212894.8214774}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 94.091, "workspace_bytes": 81002496, "effort": "tuned", "measured_at": 1798212894.8214774}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 51.621, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212869.8576128}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 99.189, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212869.8576128}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x256x1x1:cf x=128x256x56x56:cf y=128x512x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 227.616, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798212902.0456905}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 374.464, "workspace_bytes": 325582848, "effort": "tuned", "measured_at": 1798212902.0456905}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 114.347, "workspace_bytes": 11534336, "effort": "tuned", "measured_at": 1798212875.8262198}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 190.144, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212875.8262198}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x256x3x3:cf x=3x256x67x67:cf y=3x512x33x33:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 69.71, "workspace_bytes": 38209536, "effort": "tuned", "measured_at": 1798212988.1046994}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 84.946, "workspace_bytes": 30285824, "effort": "tuned", "measured_at": 1798212988.1046994}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 53.156, "workspace_bytes": 37781504, "effort": "tuned", "measured_at": 1798212906.0833015}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 78.556, "workspace_bytes": 20971520, "effort": "tuned", "measured_at": 1798212906.0833015}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 37.74, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212879.1833665}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 65.924, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212879.1833665}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x1x3:cf x=6x512x1x9599:cf y=6x512x1x4799:cf stride=1x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 292.608, "workspace_bytes": 84140032, "effort": "tuned", "measured_at": 1798212986.6724548}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 2}, "time_us": 296.352, "workspace_bytes": 211525632, "effort": "tuned", "measured_at": 1798212986.6724548}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x1x5:cf x=48x512x1x811:cf y=48x512x1x811:cf stride=1x1 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 454.528, "workspace_bytes": 175177728, "effort": "tuned", "measured_at": 1798212981.0533178}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 512.0, "workspace_bytes": 100696064, "effort": "tuned", "measured_at": 1798212981.0533178}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 155.445, "workspace_bytes": 90997760, "effort": "tuned", "measured_at": 1798212901.6055672}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 222.251, "workspace_bytes": 31719424, "effort": "tuned", "measured_at": 1798212901.6055672}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 125.53, "workspace_bytes": 52462592, "effort": "tuned", "measured_at": 1798212887.9286065}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 190.739, "workspace_bytes": 31719424, "effort": "tuned", "measured_at": 1798212887.9286065}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 565.328, "workspace_bytes": 160990208, "effort": "tuned", "measured_at": 1798212899.9917405}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 586.08, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798212899.9917405}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 106.581, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798212875.4050217}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 254.592, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798212875.4050217}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 103.085, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798212865.0075746}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 252.666, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798212865.0075746}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 467.792, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798212874.0127718}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 1170.0, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798212874.0127718}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 3, "team": 4, "warps": 8}, "time_us": 56.832, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798212909.909179}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 187.552, "workspace_bytes": 101259008, "effort": "tuned", "measured_at": 1798212909.909179}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 4, "warps": 8}, "time_us": 56.304, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798212882.8991976}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 159.328, "workspace_bytes": 42538752, "effort": "tuned", "measured_at": 1798212882.8991976}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x1x4x4:cf x=32x64x128x128:cf y=32x64x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 2, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 57.712, "workspace_bytes": 49152, "effort": "tuned", "measured_at": 1798212913.829839}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 32, "rows": 1}, "time_us": 569.152, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798212913.829839}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 2, "taps_h": 4, "taps_w": 4, "waves": 1}, "time_us": 59.824, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798212886.7305849}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 1, "rows": 1}, "time_us": 432.128, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798212886.7305849}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 177.472, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212890.8012202}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 186.08, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798212890.8012202}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 176.704, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798212867.6640818}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 177.216, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212867.6640818}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x32x3x3:cf x=32x32x320x320:cf y=32x64x160x160:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 268.32, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798212905.3626788}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "5fd3a8322634e760", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 568.512, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798212905.3626788}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 221.952, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798212878.2707865}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 326.176, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212878.2707865}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 3, "team": 1, "warps": 8}, "time_us": 20.184, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798212906.8863573}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 51.976, "workspace_bytes": 45088768, "effort": "tuned", "measured_at": 1798212906.8863573}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 1, "stages": 3, "team": 1, "warps": 8}, "time_us": 34.392, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798212903.216124}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 100.464, "workspace_bytes": 88690688, "effort": "tuned", "measured_at": 1798212903.216124}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 4, "team": 2, "warps": 8}, "time_us": 19.832, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798212880.1843383}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 35.184, "workspace_bytes": 11534336, "effort": "tuned", "measured_at": 1798212880.1843383}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 4, "team": 1, "warps": 8}, "time_us": 33.892, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798212876.9636981}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 62.888, "workspace_bytes": 19984384, "effort": "tuned", "measured_at": 1798212876.9636981}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 2, "team": 2, "warps": 8}, "time_us": 217.504, "workspace_bytes": 5677056, "effort": "tuned", "measured_at": 1798212899.9024174}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 817.056, "workspace_bytes": 518769664, "effort": "tuned", "measured_at": 1798212899.9024174}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 2, "warps": 4}, "time_us": 188.832, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798212874.3498418}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 573.408, "workspace_bytes": 107727872, "effort": "tuned", "measured_at": 1798212874.3498418}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x48x5x5:cf x=48x48x35x35:cf y=48x64x35x35:cf stride=1x1 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 69.84, "workspace_bytes": 35328000, "effort": "tuned", "measured_at": 1798212975.148379}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 320, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 104.741, "workspace_bytes": 34329600, "effort": "tuned", "measured_at": 1798212975.148379}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 72.576, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798212888.9910345}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 76.936, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798212888.9910345}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 74.208, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798212866.309131}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 74.848, "workspace_bytes": 4292608, "effort": "tuned", "measured_at": 1798212866.309131}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 124.752, "workspace_bytes": 19464192, "effort": "tuned", "measured_at": 1798212888.86118}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 258.336, "workspace_bytes": 212009984, "effort": "tuned", "measured_at": 1798212888.86118}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 156.384, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798212865.975108}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 4}, "time_us": 272.688, "workspace_bytes": 15482880, "effort": "tuned", "measured_at": 1798212865.975108}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x64x3x3x3:cf x=1x64x21x45x45:cf y=1x64x21x45x45:cf stride=1x1x1 pad=1x1x1 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 87.584, "workspace_bytes": 27965952, "effort": "tuned", "measured_at": 1798212982.273437}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 117.404, "workspace_bytes": 29735424, "effort": "tuned", "measured_at": 1798212982.273437}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x64x8x8:cf x=40x64x56x56:cf y=40x64x7x7:cf stride=8x8 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 35.834, "workspace_bytes": 17278976, "effort": "tuned", "measured_at": 1798212984.7404194}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 38.304, "workspace_bytes": 34711552, "effort": "tuned", "measured_at": 1798212984.7404194}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 37.976, "workspace_bytes": 67200, "effort": "tuned", "measured_at": 1798212911.4787717}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 1, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 33.268, "workspace_bytes": 1209600, "effort": "tuned", "measured_at": 1798212883.9910188}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=720x256x3x3:cf x=1x256x100x167:cf y=1x720x100x167:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 214.709, "workspace_bytes": 19906560, "effort": "tuned", "measured_at": 1798212979.4934871}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 236.576, "workspace_bytes": 91330304, "effort": "tuned", "measured_at": 1798212979.4934871}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=728x1x3x3:cf x=36x728x19x19:cf y=36x728x19x19:cf stride=1x1 pad=1x1 dilation=1x1 groups=728"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 32.283, "workspace_bytes": 26208, "effort": "tuned", "measured_at": 1798212989.0784738}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 32, "rows": 1}, "time_us": 611.008, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212989.0784738}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 205.136, "workspace_bytes": 173015040, "effort": "tuned", "measured_at": 1798212904.0737524}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 406.832, "workspace_bytes": 198705152, "effort": "tuned", "measured_at": 1798212904.0737524}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "dense_solver": 0, "in_place": 1, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 2}, "time_us": 130.48, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212878.3743467}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 2}, "time_us": 130.64, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798212878.3743467}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=768x48x1x128:cf x=6x768x1x499:cf y=6x768x1x500:cf stride=1x1 pad=0x64 dilation=1x1 groups=16"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 320, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 315.168, "workspace_bytes": 48135168, "effort": "tuned", "measured_at": 1798212990.0349424}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 372.237, "workspace_bytes": 37287936, "effort": "tuned", "measured_at": 1798212990.0349424}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=768x768x1x3:cf x=9x768x1x3000:cf y=9x768x1x1500:cf stride=1x2 pad=0x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 220.784, "workspace_bytes": 21233664, "effort": "tuned", "measured_at": 1798212985.47236}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 246.016, "workspace_bytes": 150991872, "effort": "tuned", "measured_at": 1798212985.47236}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=770x128x4x4:cf x=7x128x48x64:cf y=7x770x24x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 107.744, "workspace_bytes": 51254272, "effort": "tuned", "measured_at": 1798212986.964402}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 114.829, "workspace_bytes": 12615680, "effort": "tuned", "measured_at": 1798212986.964402}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 1, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 4}, "time_us": 264.16, "workspace_bytes": 152064, "effort": "tuned", "measured_at": 1798212910.8787484}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 32, "rows": 1}, "time_us": 2274.24, "workspace_bytes": 31104, "effort": "tuned", "measured_at": 1798212910.8787484}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 1, "patch_w": 1, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 265.728, "workspace_bytes": 760320, "effort": "tuned", "measured_at": 1798212883.2458806}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "lanes": 1, "rows": 1}, "time_us": 1128.32, "workspace_bytes": 1078272, "effort": "tuned", "measured_at": 1798212883.2458806}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=96x1x7x7:cf x=128x96x56x56:cf y=128x96x56x56:cf stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 8, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 158.016, "workspace_bytes": 75264, "effort": "tuned", "measured_at": 1798212912.1014378}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 133.776, "workspace_bytes": 2483712, "effort": "tuned", "measured_at": 1798212884.0728128}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=96x3x11x11:cf x=100x3x227x227:cf y=100x96x55x55:cf stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 96, "columns": 16, "rows": 4, "stages": 3, "team": 8, "warps": 8}, "time_us": 177.536, "workspace_bytes": 19869696, "effort": "tuned", "measured_at": 1798212982.5186107}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "c601afa5f3a9a152", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 436.096, "workspace_bytes": 203206528, "effort": "tuned", "measured_at": 1798212982.5186107}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=96x96x4x4:cf x=14x96x148x148:cf y=14x96x37x37:cf stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 88.456, "workspace_bytes": 33312768, "effort": "tuned", "measured_at": 1798212988.1625652}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 141.872, "workspace_bytes": 131603712, "effort": "tuned", "measured_at": 1798212988.1625652}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 9.256, "workspace_bytes": 4587520, "effort": "tuned", "measured_at": 1798212855.5354164}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 1}, "time_us": 11.638, "workspace_bytes": 5373952, "effort": "tuned", "measured_at": 1798212855.5354164}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 1}, "time_us": 6.708, "workspace_bytes": 1638400, "effort": "tuned", "measured_at": 1798212829.3091998}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 6.718, "workspace_bytes": 851968, "effort": "tuned", "measured_at": 1798212829.3091998}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 41.52, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213012.240526}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 61.563, "workspace_bytes": 12845056, "effort": "tuned", "measured_at": 1798213012.240526}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 29.648, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.792129}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 55.739, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.792129}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 57.385, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212857.338068}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 64.215, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212857.338068}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.805, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212830.6998525}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 75.991, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212830.6998525}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1024x512x2x2:cf x=8x512x64x64:cf y=8x1024x32x32:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 64.011, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212857.9607587}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 77.6, "workspace_bytes": 37748780, "effort": "tuned", "measured_at": 1798212857.9607587}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.683, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212831.452001}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 81.771, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212831.452001}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 105.16, "workspace_bytes": 34734088, "effort": "tuned", "measured_at": 1798213014.7488928}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 124.888, "workspace_bytes": 29491200, "effort": "tuned", "measured_at": 1798213014.7488928}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 75.736, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213001.3720455}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 154.88, "workspace_bytes": 31457280, "effort": "tuned", "measured_at": 1798213001.3720455}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x128x3x3:cf x=128x128x56x56:cf y=128x128x28x28:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 73.4, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798213015.7730947}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 124.752, "workspace_bytes": 103055360, "effort": "tuned", "measured_at": 1798213015.7730947}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 98.336, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798213010.1163633}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 133.216, "workspace_bytes": 51675136, "effort": "tuned", "measured_at": 1798213010.1163633}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 115.68, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798213013.9966247}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 155.056, "workspace_bytes": 67403860, "effort": "tuned", "measured_at": 1798213013.9966247}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 53.68, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213002.3542387}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 84.456, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213002.3542387}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 82.904, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212998.246522}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 159.664, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212998.246522}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 105.952, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213001.2013776}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 206.464, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213001.2013776}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 64}, "time_us": 99.384, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213022.715512}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 400.928, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213022.715512}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 8, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 89.152, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213008.5936139}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 696.832, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213008.5936139}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.469, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213011.9012997}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 51.163, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213011.9012997}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.235, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.8113766}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 53.157, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.8113766}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x64x2x2:cf x=8x64x512x512:cf y=8x128x256x256:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 150.528, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798212858.461362}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 329.024, "workspace_bytes": 268500992, "effort": "tuned", "measured_at": 1798212858.461362}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 148.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212831.7601554}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 152.656, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212831.7601554}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x64x2x2x2:cf x=2x64x32x48x48:cf y=2x128x16x24x24:cf stride=2x2x2 pad=0x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.696, "workspace_bytes": 19005440, "effort": "tuned", "measured_at": 1798212995.8287427}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 30.551, "workspace_bytes": 19005440, "effort": "tuned", "measured_at": 1798212995.8287427}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x64x2x2x2:cl x=2x64x32x48x48:cl y=2x128x16x24x24:cl stride=2x2x2 pad=0x0x0 dilation=1x1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 12.983, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212992.003798}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 17.851, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212992.003798}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x64x4x4:cf x=128x64x32x32:cf y=128x128x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 23.017, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798212855.6361573}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 27.95, "workspace_bytes": 17039360, "effort": "tuned", "measured_at": 1798212855.6361573}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 17.518, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212829.7335556}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 26.958, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212829.7335556}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=192x192x5x5:cl x=10x192x66x98:cl y=10x192x33x49:cl stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 42.189, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212972.2566373}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 88.134, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212972.2566373}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=192x96x1x8:cl x=2x96x1x11028:cl y=2x192x1x2757:cl stride=1x4 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 96, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 8.747, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212973.4186306}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 9.363, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212973.4186306}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=192x96x2x2:cf x=128x96x56x56:cf y=128x192x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 54.608, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798213018.1285641}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 95.36, "workspace_bytes": 77217792, "effort": "tuned", "measured_at": 1798213018.1285641}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 96, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 43.076, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213003.7394228}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 63.744, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213003.7394228}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 79.312, "workspace_bytes": 12845056, "effort": "tuned", "measured_at": 1798213017.2168074}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 97.632, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213017.2168074}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 39.104, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213003.2760844}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 67.592, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213003.2760844}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 50.171, "workspace_bytes": 19922944, "effort": "tuned", "measured_at": 1798212859.780712}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 64.651, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212859.780712}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 34.805, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212832.764213}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 72.24, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212832.764213}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.917, "workspace_bytes": 6422528, "effort": "tuned", "measured_at": 1798213013.181602}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 46.714, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213013.181602}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 22.938, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.943247}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 41.35, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.943247}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 32}, "time_us": 54.533, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213022.9497142}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 200.256, "workspace_bytes": 43445504, "effort": "tuned", "measured_at": 1798213022.9497142}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 57.109, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213009.4891472}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 130.248, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213009.4891472}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 4}, "time_us": 39.068, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213021.8993824}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 52.216, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213021.8993824}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 54.475, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213007.9056857}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 54.805, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213007.9056857}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 34.0, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213012.5124733}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 66.741, "workspace_bytes": 51380224, "effort": "tuned", "measured_at": 1798213012.5124733}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 26.939, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.9296308}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 41.776, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.9296308}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x1x10:cl x=18x128x1x3010:cl y=18x256x1x601:cl stride=1x5 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 16.076, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212973.175954}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 26.028, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212973.175954}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 17.813, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212860.0872393}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 25.531, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212860.0872393}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 10.315, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212833.4161158}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 18.665, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212833.4161158}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x3x3:cf x=8x128x128x128:cf y=8x256x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 35.9, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212857.2094088}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 55.52, "workspace_bytes": 34144256, "effort": "tuned", "measured_at": 1798212857.2094088}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 29.964, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212830.5539486}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 51.896, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212830.5539486}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x4x4:cf x=128x128x16x16:cf y=128x256x8x8:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 22.811, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212961.0904694}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 23.421, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798212961.0904694}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x4x4:cf x=16x128x64x64:cf y=16x256x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 32.357, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798213017.600444}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 37.781, "workspace_bytes": 17825792, "effort": "tuned", "measured_at": 1798213017.600444}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x4x4:cl x=128x128x16x16:cl y=128x256x8x8:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 14.611, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212937.8151965}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 25.979, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212937.8151965}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 25.659, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213003.731568}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 42.475, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213003.731568}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x1x31x31:cf x=32x256x28x28:cf y=32x256x28x28:cf stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 39.378, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213022.349901}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 44.21, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213008.192198}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 385.76, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798213015.4910858}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 458.72, "workspace_bytes": 143655080, "effort": "tuned", "measured_at": 1798213015.4910858}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 358.368, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213001.8029356}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 640.544, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213001.8029356}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x256x2x2:cf x=256x256x28x28:cf y=256x256x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 63.216, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798212858.5256174}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 130.144, "workspace_bytes": 103284736, "effort": "tuned", "measured_at": 1798212858.5256174}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 49.861, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212832.3157222}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 70.232, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212832.3157222}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 53.237, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798213011.174931}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 64, "stream": 1, "teams": 1, "waves": 0}, "time_us": 65.829, "workspace_bytes": 39879680, "effort": "tuned", "measured_at": 1798213011.174931}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x256x3x3:cf x=128x256x28x28:cf y=128x256x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 63.701, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798213016.0619998}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 90.208, "workspace_bytes": 65404928, "effort": "tuned", "measured_at": 1798213016.0619998}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 204.56, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798213014.4959767}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 258.848, "workspace_bytes": 69992536, "effort": "tuned", "measured_at": 1798213014.4959767}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 38.613, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212998.8339624}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 82.016, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212998.8339624}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 41.205, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213002.5940514}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 84.448, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213002.5940514}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 194.256, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213001.1671813}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 348.912, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213001.1671813}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "stream": 0, "teams": 2, "waves": 0}, "time_us": 103.488, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213011.1426845}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 105.288, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213011.1426845}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 100.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212998.5309117}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 141.259, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212998.5309117}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 29.669, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798213017.1356184}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 43.029, "workspace_bytes": 22814720, "effort": "tuned", "measured_at": 1798213017.1356184}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 82.96, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798213013.8247454}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 98.84, "workspace_bytes": 22814720, "effort": "tuned", "measured_at": 1798213013.8247454}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 23.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213003.6270478}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 53.893, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213003.6270478}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 76.344, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213000.7939665}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 171.864, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213000.7939665}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 72.352, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213021.7484956}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 14, "warps": 4, "waves": 4}, "time_us": 77.824, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213021.7484956}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 73.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213007.4326823}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 116.8, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213007.4326823}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 13.657, "workspace_bytes": 18432, "effort": "tuned", "measured_at": 1798213015.5671518}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 64}, "time_us": 15.313, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213015.5671518}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.054, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213001.7179952}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 13.831, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213001.7179952}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=384x1x3x3:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 19.027, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213021.812789}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 21.261, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213021.812789}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 18.227, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213007.6072342}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 22.643, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213007.6072342}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=384x1x7x7:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 22.176, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213022.8904905}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 4}, "time_us": 43.968, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213022.8904905}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 25.683, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213008.4473624}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 38.47, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213008.4473624}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 256, "stream": 0, "teams": 1, "waves": 0}, "time_us": 50.613, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213012.1469502}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 52.187, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213012.1469502}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 49.877, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.445167}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 64, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 84.776, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.445167}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 8, "width": 16}, "time_us": 67.064, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213023.8934057}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 16, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 165.584, "workspace_bytes": 102907904, "effort": "tuned", "measured_at": 1798213023.8934057}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 4, "pairs": 0, "strip": 7, "warps": 8, "width": 16}, "time_us": 56.763, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213009.0105152}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 80.928, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213009.0105152}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 39.725, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213013.6118114}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 42.522, "workspace_bytes": 32112640, "effort": "tuned", "measured_at": 1798213013.6118114}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.472, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213000.216094}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 40.435, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213000.216094}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x256x1x1:cf x=128x256x56x56:cf y=128x512x28x28:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 115.989, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213016.8116403}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 152.912, "workspace_bytes": 51380224, "effort": "tuned", "measured_at": 1798213016.8116403}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 62.355, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213002.810252}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 109.168, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213002.810252}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x256x3x3:cl x=3x256x67x67:cl y=3x512x33x33:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 14.949, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212972.2880716}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 28.357, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212972.2880716}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 1, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 26.795, "workspace_bytes": 16809984, "effort": "tuned", "measured_at": 1798212855.7506442}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 33.545, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798212855.7506442}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 14.17, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212829.504799}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 29.041, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212829.504799}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 69.504, "workspace_bytes": 30408704, "effort": "tuned", "measured_at": 1798213017.158697}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 72.64, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798213017.158697}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 56.796, "workspace_bytes": 11141120, "effort": "tuned", "measured_at": 1798213010.3743486}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 91.804, "workspace_bytes": 11141120, "effort": "tuned", "measured_at": 1798213010.3743486}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 195.712, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798213015.934797}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 220.725, "workspace_bytes": 38273068, "effort": "tuned", "measured_at": 1798213015.934797}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 46.662, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798213002.9761934}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 79.744, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213002.9761934}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 41.102, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212998.9415226}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 78.948, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212998.9415226}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 187.019, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213002.4854274}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 328.171, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213002.4854274}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 32, "columns": 64, "rows": 4, "staged": 1, "stages": 2, "warps": 4}, "time_us": 34.236, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212858.9271765}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 167.312, "workspace_bytes": 37821440, "effort": "tuned", "measured_at": 1798212858.9271765}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 64, "rows": 4, "staged": 0, "stages": 2, "warps": 4}, "time_us": 32.6, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212832.6546159}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 167.296, "workspace_bytes": 37821440, "effort": "tuned", "measured_at": 1798212832.6546159}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x1x4x4:cf x=32x64x128x128:cf y=32x64x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 4, "taps_w": 4, "waves": 16}, "time_us": 29.848, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212863.975894}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 4, "waves": 1}, "time_us": 33.776, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212863.975894}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 4, "taps_h": 4, "taps_w": 4, "waves": 16}, "time_us": 31.412, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212837.2186332}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 8, "waves": 1}, "time_us": 56.432, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212837.2186332}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 88.712, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213011.9092686}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 93.12, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213011.9092686}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 89.096, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.289474}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 90.571, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.289474}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x32x3x3:cf x=32x32x320x320:cf y=32x64x160x160:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 136.608, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798213018.707172}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 128}, "time_us": 223.68, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213018.707172}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 121.984, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213004.4784255}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 146.368, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213004.4784255}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 64, "columns": 16, "rows": 16, "staged": 1, "stages": 2, "warps": 4}, "time_us": 10.068, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212856.3209367}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 17.852, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212856.3209367}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 64, "columns": 128, "rows": 4, "staged": 1, "stages": 2, "warps": 8}, "time_us": 17.532, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213017.2329066}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 128}, "time_us": 33.368, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213017.2329066}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 16, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 9.936, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212830.84284}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 17.976, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212830.84284}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 64, "columns": 16, "rows": 16, "staged": 0, "stages": 2, "warps": 4}, "time_us": 17.568, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213003.6534677}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 33.468, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213003.6534677}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 64, "rows": 4, "staged": 1, "stages": 2, "warps": 4}, "time_us": 132.48, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213016.024937}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 1, "warps": 4, "width": 16}, "time_us": 359.648, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213016.024937}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 16, "rows": 16, "staged": 0, "stages": 2, "warps": 4}, "time_us": 115.84, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213002.2642758}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 1, "warps": 4, "width": 16}, "time_us": 360.384, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213002.2642758}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "4ca245091e263b3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.628, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213010.5470097}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "row_steps": 4, "spare_l1": 0, "warpgroups": 2}, "time_us": 39.644, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213010.5470097}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 37.988, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212998.8553312}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 40.52, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212998.8553312}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 71.2, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798213011.59163}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 16, "stream": 0, "teams": 1, "waves": 0}, "time_us": 114.768, "workspace_bytes": 51453952, "effort": "tuned", "measured_at": 1798213011.59163}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 49.787, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.1053321}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 102.8, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212999.1053321}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 4, "waves": 1}, "time_us": 22.16, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213022.1306663}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 27.58, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213022.1306663}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 1, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 20.708, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213007.666341}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 16, "waves": 1}, "time_us": 27.876, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213007.666341}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 83.413, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798213017.5611615}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 312.757, "workspace_bytes": 105906176, "effort": "tuned", "measured_at": 1798213017.5611615}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 61.099, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213004.2608974}
  - {"solver": "cuda_thin_patches", "source_hash": "7721146de5e360d5", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "dense_solver": 0, "in_place": 1, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 62.656, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213004.2608974}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=770x128x4x4:cl x=7x128x48x64:cl y=7x770x24x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 36.435, "workspace_bytes": 8343552, "effort": "tuned", "measured_at": 1798212971.884466}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 66.72, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212971.884466}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 128.752, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213021.9260352}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 4, "waves": 2}, "time_us": 146.656, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213021.9260352}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 4, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 139.36, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213007.6818237}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 215.104, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213007.6818237}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=96x1x7x7:cf x=128x96x56x56:cf y=128x96x56x56:cf stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 4, "waves": 4}, "time_us": 61.061, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213022.3753479}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 7, "taps_w": 7, "waves": 4}, "time_us": 114.352, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213022.3753479}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 81.4, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213007.86562}
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 153.792, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213007.86562}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=96x96x4x4:cl x=14x96x148x148:cl y=14x96x37x37:cl stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 26.624, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212972.7819304}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 31.259, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212972.7819304}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 6.66, "workspace_bytes": 851968, "effort": "tuned", "measured_at": 1798213056.738831}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 1}, "time_us": 6.693, "workspace_bytes": 1638400, "effort": "tuned", "measured_at": 1798213056.738831}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.816, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213058.5664086}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 75.442, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213058.5664086}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 48.149, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213059.35943}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 81.515, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213059.35943}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 148.656, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213059.493418}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 152.368, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213059.493418}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 17.568, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213057.4337115}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 26.889, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213057.4337115}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 35.68, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213060.5897608}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 72.581, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213060.5897608}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 10.235, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213060.7850823}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 18.786, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213060.7850823}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 30.468, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213058.2330444}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 52.344, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213058.2330444}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 49.845, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213060.0229518}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 70.552, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213060.0229518}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 14.342, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213057.3671978}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 29.376, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798213057.3671978}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 64, "rows": 4, "staged": 0, "stages": 2, "warps": 4}, "time_us": 32.6, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213060.3766224}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 164.84, "workspace_bytes": 37821440, "effort": "tuned", "measured_at": 1798213060.3766224}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 4, "taps_h": 4, "taps_w": 4, "waves": 4}, "time_us": 31.26, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213064.79377}
  - {"solver": "cuda_depthwise_band", "source_hash": "72e79a0a5d982afb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 8, "waves": 1}, "time_us": 56.64, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213064.79377}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 32, "rows": 8, "staged": 0, "stages": 2, "warps": 8}, "time_us": 9.996, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213058.2421453}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 18.124, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213058.2421453}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 2}, "time_us": 10.626, "workspace_bytes": 1894400, "effort": "tuned", "measured_at": 1798213038.0923474}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 600.634, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213038.0923474}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 511.024, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213039.7272828}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 16968.504, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213039.7272828}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 508.08, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213040.4551792}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 18567.44, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213040.4551792}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 556.032, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213040.7037926}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 17433.76, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213040.7037926}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 134.104, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213038.5720792}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 4400.456, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213038.5720792}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 391.413, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213041.927029}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 12639.904, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213041.927029}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 72.901, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213042.573839}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2314.002, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213042.573839}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 291.84, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213040.1460226}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 9854.24, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213040.1460226}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 390.112, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213041.3363452}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 13628.192, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213041.3363452}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 137.368, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798213039.2173872}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 4290.356, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213039.2173872}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 16, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 146.608, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213042.8528252}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 241.696, "workspace_bytes": 37821440, "effort": "tuned", "measured_at": 1798213042.8528252}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 32, "columns": 16, "rows": 16, "staged": 0, "stages": 2, "warps": 4}, "time_us": 22.156, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798213040.8616219}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 39.476, "workspace_bytes": 8404992, "effort": "tuned", "measured_at": 1798213040.8616219}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 12.395, "workspace_bytes": 9109504, "effort": "tuned", "measured_at": 1798212905.6588542}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 13.957, "workspace_bytes": 10747904, "effort": "tuned", "measured_at": 1798212905.6588542}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 7.97, "workspace_bytes": 819200, "effort": "tuned", "measured_at": 1798212878.5425503}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 8.64, "workspace_bytes": 3276800, "effort": "tuned", "measured_at": 1798212878.5425503}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 106.888, "workspace_bytes": 33554432, "effort": "tuned", "measured_at": 1798212907.5098872}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 122.088, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798212907.5098872}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 83.08, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.0883749}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 204.424, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.0883749}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=1024x512x2x2:cf x=8x512x64x64:cf y=8x1024x32x32:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 111.44, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212908.1976266}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 144.368, "workspace_bytes": 75497472, "effort": "tuned", "measured_at": 1798212908.1976266}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 87.448, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.5725944}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 215.824, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.5725944}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=128x64x2x2:cf x=8x64x512x512:cf y=8x128x256x256:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 287.424, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798212908.9733512}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 656.48, "workspace_bytes": 537001984, "effort": "tuned", "measured_at": 1798212908.9733512}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 290.432, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.8821127}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 331.456, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.8821127}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=128x64x4x4:cf x=128x64x32x32:cf y=128x128x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 35.3, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798212906.4529386}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 55.256, "workspace_bytes": 34078720, "effort": "tuned", "measured_at": 1798212906.4529386}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 30.204, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212879.2491724}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 61.712, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212879.2491724}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=192x192x5x5:cf x=10x192x66x98:cf y=10x192x33x49:cf stride=2x2 pad=2x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 96.469, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798212987.0753224}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 115.979, "workspace_bytes": 53360640, "effort": "tuned", "measured_at": 1798212987.0753224}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=192x96x1x8:cf x=2x96x1x11028:cf y=2x192x1x2757:cf stride=1x4 pad=0x2 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 16.971, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212989.8956645}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 96, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 18.315, "workspace_bytes": 9059328, "effort": "tuned", "measured_at": 1798212989.8956645}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 97.451, "workspace_bytes": 39845888, "effort": "tuned", "measured_at": 1798212909.962148}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 178.475, "workspace_bytes": 33554432, "effort": "tuned", "measured_at": 1798212909.962148}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 64.181, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212881.9778783}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 171.072, "workspace_bytes": 25165824, "effort": "tuned", "measured_at": 1798212881.9778783}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x128x1x10:cf x=18x128x1x3010:cf y=18x256x1x601:cf stride=1x5 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 44.264, "workspace_bytes": 1310720, "effort": "tuned", "measured_at": 1798212988.151826}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 50.808, "workspace_bytes": 29050880, "effort": "tuned", "measured_at": 1798212988.151826}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 1, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 33.106, "workspace_bytes": 27295744, "effort": "tuned", "measured_at": 1798212910.5418296}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 56.288, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798212910.5418296}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 17.033, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212882.5377686}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 33.874, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212882.5377686}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x128x3x3:cf x=8x128x128x128:cf y=8x256x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 74.424, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798212907.5916364}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 107.392, "workspace_bytes": 68288512, "effort": "tuned", "measured_at": 1798212907.5916364}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 57.832, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.0701127}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 130.608, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.0701127}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x256x2x2:cf x=256x256x28x28:cf y=256x256x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 135.221, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798212908.8944125}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 259.136, "workspace_bytes": 206569472, "effort": "tuned", "measured_at": 1798212908.8944125}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 98.869, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212881.6803885}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 174.64, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212881.6803885}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=512x256x3x3:cf x=3x256x67x67:cf y=3x512x33x33:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 44.151, "workspace_bytes": 18508800, "effort": "tuned", "measured_at": 1798212987.7602777}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 55.026, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798212987.7602777}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 49.776, "workspace_bytes": 25198592, "effort": "tuned", "measured_at": 1798212906.173479}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 61.176, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212906.173479}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 27.164, "workspace_bytes": 8421376, "effort": "tuned", "measured_at": 1798212879.1324093}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 57.744, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798212879.1324093}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 32, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 54.075, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212909.783182}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 185.36, "workspace_bytes": 37821440, "effort": "tuned", "measured_at": 1798212909.783182}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 16, "rows": 32, "staged": 0, "stages": 2, "warps": 8}, "time_us": 54.155, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212881.8578432}
  - {"solver": "cuda_mma_gemm", "source_hash": "964993583d2ea227", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 165.936, "workspace_bytes": 37821440, "effort": "tuned", "measured_at": 1798212881.8578432}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=64x1x4x4:cf x=32x64x128x128:cf y=32x64x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 2, "taps_h": 4, "taps_w": 4, "waves": 16}, "time_us": 56.549, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212913.7811525}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 129.152, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212913.7811525}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "db4ce509e8cc45d7", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 2, "patch_w": 2, "taps_h": 4, "taps_w": 4, "waves": 16}, "time_us": 57.883, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212886.1357384}
  - {"solver": "cuda_direct", "source_hash": "97267c21e0546e5c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 4}, "time_us": 172.864, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212886.1357384}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 64, "columns": 32, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 17.256, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212907.5174701}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 31.66, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212907.5174701}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "47f787d388e21821", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 64, "columns": 32, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 16.052, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.7414858}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 32.404, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798212880.7414858}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=770x128x4x4:cf x=7x128x48x64:cf y=7x770x24x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 68.73, "workspace_bytes": 17317888, "effort": "tuned", "measured_at": 1798212986.6039548}
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 70.33, "workspace_bytes": 6307840, "effort": "tuned", "measured_at": 1798212986.6039548}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=96x96x4x4:cf x=14x96x148x148:cf y=14x96x37x37:cf stride=4x4 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "cee44ad623721346", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 96, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 59.675, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798212987.8418303}
  - {"solver": "cuda_hopper_gemm", "source_hash": "899668c47884e747", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 96, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 130.768, "workspace_bytes": 124867584, "effort": "tuned", "measured_at": 1798212987.8418303}
