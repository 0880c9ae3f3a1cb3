format: convlib-perfdb
version: 1
problems:
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "4d589e852e7b2c28", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 6.946, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798196287.2680478}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 7.669, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798196287.2680478}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 34.075, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196030.154296}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 83.04, "workspace_bytes": 51380288, "effort": "tuned", "measured_at": 1798196030.154296}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 27.088, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193378.3316572}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 51.371, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798193378.3316572}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 44.526, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196288.6292043}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 86.935, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196288.6292043}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b5ca6a8f1af12eb9", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 50.165, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196289.1860497}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 50.347, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196289.1860497}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 112.152, "workspace_bytes": 34734080, "effort": "tuned", "measured_at": 1798196039.0646877}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 130.336, "workspace_bytes": 29491200, "effort": "tuned", "measured_at": 1798196039.0646877}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 75.592, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193384.622641}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 185.048, "workspace_bytes": 60948480, "effort": "tuned", "measured_at": 1798193384.622641}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 96.288, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798196015.1744785}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 148.624, "workspace_bytes": 51675136, "effort": "tuned", "measured_at": 1798196015.1744785}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 114.048, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798196041.1943777}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 164.704, "workspace_bytes": 67403860, "effort": "tuned", "measured_at": 1798196041.1943777}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 55.141, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193393.9347892}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 122.672, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798193393.9347892}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 77.44, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193365.3915763}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 166.672, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798193365.3915763}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 100.816, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193386.2893167}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 217.84, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798193386.2893167}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 64}, "time_us": 99.544, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193463.2511847}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 453.376, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193463.2511847}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 8, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 90.432, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193461.6863706}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 703.328, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193461.6863706}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 256, "stream": 0, "teams": 2, "waves": 0}, "time_us": 51.605, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196028.8704677}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 53.12, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196028.8704677}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 50.325, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193377.3237448}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 64, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 91.12, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798193377.3237448}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 149.088, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196289.573014}
  - {"solver": "cuda_patch_scatter", "source_hash": "b5ca6a8f1af12eb9", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 154.784, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196289.573014}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 17.961, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196287.9261878}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 42.633, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798196287.9261878}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.076, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193399.6113777}
  - {"solver": "cuda_patch_scatter", "source_hash": "b5ca6a8f1af12eb9", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 0}, "time_us": 47.248, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193399.6113777}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 126.976, "workspace_bytes": 77070336, "effort": "tuned", "measured_at": 1798193344.6006386}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 190.064, "workspace_bytes": 29884416, "effort": "tuned", "measured_at": 1798193344.6006386}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 56.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193396.4316318}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 102.344, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798193396.4316318}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 37.787, "workspace_bytes": 12615680, "effort": "tuned", "measured_at": 1798196290.427071}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 101.915, "workspace_bytes": 48234496, "effort": "tuned", "measured_at": 1798196290.427071}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 41.286, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196033.4574492}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 49.536, "workspace_bytes": 25690112, "effort": "tuned", "measured_at": 1798196033.4574492}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.44, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196050.071906}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 48.992, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798196050.071906}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 32}, "time_us": 51.056, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193476.9563088}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 220.0, "workspace_bytes": 43445504, "effort": "tuned", "measured_at": 1798193476.9563088}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 56.896, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193474.1005723}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 161.864, "workspace_bytes": 93440, "effort": "tuned", "measured_at": 1798193474.1005723}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 2}, "time_us": 41.851, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196031.889624}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 70.043, "workspace_bytes": 12845056, "effort": "tuned", "measured_at": 1798196031.889624}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 30.272, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193379.691885}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 63.525, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798193379.691885}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 10.562, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196291.1017928}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 23.87, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798196291.1017928}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 32.316, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196288.8510478}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 75.856, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798196288.8510478}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 26.043, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193398.372171}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 54.981, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798193398.372171}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 405.472, "workspace_bytes": 26214400, "effort": "tuned", "measured_at": 1798196046.0080383}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 430.208, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798196046.0080383}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 322.752, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193389.5057604}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 701.632, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798193389.5057604}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 54.933, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196289.9727926}
  - {"solver": "cuda_patch_scatter", "source_hash": "b5ca6a8f1af12eb9", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 58.443, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196289.9727926}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 1, "warpgroups": 3}, "time_us": 53.707, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798196023.0691226}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 1, "rows": 128, "scatter": 0, "slab": 64, "stream": 0, "teams": 1, "waves": 0}, "time_us": 66.325, "workspace_bytes": 26870016, "effort": "tuned", "measured_at": 1798196023.0691226}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 200.768, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798196042.7955065}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "scatter": 1, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 237.392, "workspace_bytes": 69992536, "effort": "tuned", "measured_at": 1798196042.7955065}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.035, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193372.4697683}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 89.419, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798193372.4697683}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 50.112, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193394.5846336}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 105.76, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798193394.5846336}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 188.464, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193387.4714875}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 361.872, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798193387.4714875}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 1, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 89.016, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196025.0177221}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 93.392, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196025.0177221}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 88.2, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193374.1412067}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 92.331, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798193374.1412067}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 83.704, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798196036.8141284}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 1, "rows": 256, "scatter": 1, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 111.64, "workspace_bytes": 22814748, "effort": "tuned", "measured_at": 1798196036.8141284}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 30.848, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193397.355766}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 68.795, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798193397.355766}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 78.584, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193382.993024}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 182.152, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798193382.993024}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 13.942, "workspace_bytes": 18432, "effort": "tuned", "measured_at": 1798196044.5334065}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 64}, "time_us": 15.761, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196044.5334065}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.588, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193388.7454414}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 15.559, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193388.7454414}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.763, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196027.45646}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 51.515, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196027.45646}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.304, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193376.30398}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 54.987, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798193376.30398}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 60.744, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193471.2409265}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 233.52, "workspace_bytes": 25837568, "effort": "tuned", "measured_at": 1798193471.2409265}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 4, "pairs": 0, "strip": 7, "warps": 8, "width": 16}, "time_us": 57.68, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193470.0516176}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 154.192, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798193470.0516176}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 41.901, "workspace_bytes": 6422528, "effort": "tuned", "measured_at": 1798196035.2653615}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 192, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 47.418, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196035.2653615}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 24.256, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193381.9559374}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 49.658, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798193381.9559374}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 118.752, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193395.8951573}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 142.304, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798193395.8951573}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 16.787, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196287.6563854}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 36.004, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798196287.6563854}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 83.328, "workspace_bytes": 36831232, "effort": "tuned", "measured_at": 1798193342.8689616}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 138.349, "workspace_bytes": 11141120, "effort": "tuned", "measured_at": 1798193342.8689616}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 61.82, "workspace_bytes": 11141120, "effort": "tuned", "measured_at": 1798196017.4750593}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 98.197, "workspace_bytes": 11141120, "effort": "tuned", "measured_at": 1798196017.4750593}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 1, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 193.077, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798196048.4137928}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 221.653, "workspace_bytes": 38273068, "effort": "tuned", "measured_at": 1798196048.4137928}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 48.026, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193395.260542}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 106.848, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798193395.260542}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 42.532, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193366.6729417}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 90.859, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798193366.6729417}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 185.611, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193391.2978933}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 349.141, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798193391.2978933}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 64, "rows": 2, "stages": 2, "staggered": 1, "warps": 16}, "time_us": 51.488, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196290.6725073}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 589.616, "workspace_bytes": 27392, "effort": "tuned", "measured_at": 1798196290.6725073}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x1x4x4:cf x=32x64x128x128:cf y=32x64x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 8, "taps_h": 4, "taps_w": 4, "waves": 16}, "time_us": 31.748, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196073.494589}
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 2, "tiles": 16, "warps": 4, "waves": 2}, "time_us": 33.136, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196073.494589}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x1x4x4:cf x=32x64x128x128:cl y=32x64x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=64"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 2, "patch_w": 8, "taps_h": 4, "taps_w": 4, "waves": 16}, "time_us": 32.004, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196072.6693757}
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 4, "halo": 0, "lookahead": 1, "tiles": 16, "warps": 16, "waves": 1}, "time_us": 44.464, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196072.6693757}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 103.6, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196025.8178084}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 105.952, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196025.8178084}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 97.808, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193374.8330674}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 149.872, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798193374.8330674}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 137.968, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193401.2030356}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 32}, "time_us": 157.248, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193401.2030356}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 128, "rows": 2, "stages": 3, "staggered": 0, "warps": 8}, "time_us": 19.576, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193346.4992871}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 63.232, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193346.4992871}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 2, "staggered": 0, "warps": 4}, "time_us": 12.188, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196288.26747}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 22.564, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196288.26747}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 2, "stages": 2, "staggered": 0, "warps": 8}, "time_us": 19.896, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193397.956892}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 37.468, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193397.956892}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 112, "rows": 4, "stages": 2, "staggered": 1, "warps": 7}, "time_us": 131.664, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193339.5944748}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 128}, "time_us": 486.304, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193339.5944748}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 112, "rows": 4, "stages": 2, "staggered": 1, "warps": 7}, "time_us": 138.064, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193392.9260218}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 32}, "time_us": 339.968, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193392.9260218}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 0, "row_steps": 4, "spare_l1": 0, "warpgroups": 2}, "time_us": 39.216, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196019.4585726}
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.556, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196019.4585726}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 37.16, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193368.1847718}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 43.904, "workspace_bytes": 8192, "effort": "tuned", "measured_at": 1798193368.1847718}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 1, "row_steps": 2, "spare_l1": 0, "warpgroups": 3}, "time_us": 62.491, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798196021.557177}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 1, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 118.768, "workspace_bytes": 51454016, "effort": "tuned", "measured_at": 1798196021.557177}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 48.8, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193371.312202}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 64}, "time_us": 113.776, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193371.312202}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "4d589e852e7b2c28", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 88.064, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798193349.5098526}
  - {"solver": "cuda_thin_patches", "source_hash": "8a683a426a48332c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 124.512, "workspace_bytes": 77070336, "effort": "tuned", "measured_at": 1798193349.5098526}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data bfloat16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b5ca6a8f1af12eb9", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.165, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193400.3278978}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 48, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 76.459, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193400.3278978}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 26.949, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196298.1022007}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 51.755, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798196298.1022007}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 77.736, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196300.6777363}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 186.144, "workspace_bytes": 60948480, "effort": "tuned", "measured_at": 1798196300.6777363}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 56.133, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196309.521318}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 125.088, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798196309.521318}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 80.336, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196291.4757085}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 170.304, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798196291.4757085}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 104.208, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196301.2653184}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 219.152, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798196301.2653184}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 51.701, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196297.609859}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 64, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 92.968, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798196297.609859}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.388, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196313.6231294}
  - {"solver": "cuda_patch_scatter", "source_hash": "b5ca6a8f1af12eb9", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 0}, "time_us": 46.715, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196313.6231294}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 56.485, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196311.465826}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 103.736, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798196311.465826}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.632, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196299.0870957}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 51.014, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798196299.0870957}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 29.989, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196298.530855}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 63.819, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798196298.530855}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 26.309, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196313.0237198}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 55.829, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798196313.0237198}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 325.664, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196303.2028482}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 710.816, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798196303.2028482}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.504, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196295.366214}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 89.072, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798196295.366214}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 50.752, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196309.9716377}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 105.248, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798196309.9716377}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 194.784, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196301.829393}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 367.824, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798196301.829393}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 89.608, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196295.901606}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 92.64, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798196295.901606}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 29.813, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196311.9252737}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 73.568, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798196311.9252737}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 79.784, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196300.0244496}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 183.512, "workspace_bytes": 1843200, "effort": "tuned", "measured_at": 1798196300.0244496}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.558, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196302.4725745}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 16.071, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196302.4725745}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 47.365, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196297.1047347}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 56.037, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798196297.1047347}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 24.211, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196299.4847054}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 51.232, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798196299.4847054}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 120.875, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196310.9986048}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 142.048, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798196310.9986048}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 48.448, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196310.4683268}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 107.379, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798196310.4683268}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 42.713, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196292.1913414}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 90.208, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798196292.1913414}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 190.176, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196303.8826525}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 346.144, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798196303.8826525}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 103.104, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196296.461176}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 152.56, "workspace_bytes": 32768, "effort": "tuned", "measured_at": 1798196296.461176}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 121.248, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196314.9348645}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 32}, "time_us": 167.072, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196314.9348645}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 2, "stages": 2, "staggered": 0, "warps": 8}, "time_us": 20.176, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196312.5266325}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 16}, "time_us": 37.628, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196312.5266325}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 112, "rows": 4, "stages": 2, "staggered": 1, "warps": 7}, "time_us": 137.712, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196309.061574}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 32}, "time_us": 348.0, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196309.061574}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 37.784, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196292.8275666}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 44.556, "workspace_bytes": 8192, "effort": "tuned", "measured_at": 1798196292.8275666}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 32, "stream": 0, "teams": 2, "waves": 0}, "time_us": 49.883, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196294.8205788}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 117.184, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798196294.8205788}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "b5ca6a8f1af12eb9", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 45.259, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196314.2534359}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 78.517, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196314.2534359}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 203.568, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798196338.6141143}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1204.896, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196338.6141143}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 922.096, "workspace_bytes": 79953920, "effort": "tuned", "measured_at": 1798196345.7315285}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 6308.784, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196345.7315285}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 491.008, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798196389.5552204}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2600.352, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196389.5552204}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 858.624, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798196321.6458032}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 4662.208, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196321.6458032}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 1138.4, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798196347.9844444}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 6490.4, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196347.9844444}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 248.064, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798196337.4234009}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1305.152, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196337.4234009}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 292.288, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798196403.4671519}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1945.504, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196403.4671519}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 430.496, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196398.1293678}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2594.208, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196398.1293678}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 203.531, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798196340.452676}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1206.4, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196340.452676}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 216.96, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798196339.5058148}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1152.4, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196339.5058148}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 263.157, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798196402.2665184}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1446.432, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196402.2665184}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 4314.72, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798196366.2108283}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 17600.897, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196366.2108283}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 432.128, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798196331.5836017}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2321.835, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196331.5836017}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 482.8, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798196392.179748}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2418.656, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196392.179748}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 2215.04, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798196355.0462606}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 1}, "time_us": 40275.711, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196355.0462606}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 227.168, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798196333.1418352}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 966.528, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196333.1418352}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 277.632, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798196399.7044332}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1615.189, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196399.7044332}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 888.656, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798196342.4767463}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 4987.712, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196342.4767463}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 40.837, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798196365.359373}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 48.178, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196365.359373}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 209.728, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798196336.3412209}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1246.976, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196336.3412209}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 205.707, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798196341.4194171}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1103.989, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196341.4194171}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 486.816, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798196396.0641549}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 3213.504, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196396.0641549}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 509.056, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798196394.2170818}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2234.368, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196394.2170818}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 436.256, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798196326.3000743}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2190.534, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196326.3000743}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 2198.496, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798196379.335505}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 10797.36, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196379.335505}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 335.488, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798196334.7280416}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 1141.856, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196334.7280416}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 635.008, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798196438.354068}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 857.376, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196438.354068}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 2, "stages": 2, "staggered": 1, "warps": 8}, "time_us": 58.955, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196401.1469343}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 32}, "time_us": 173.312, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196401.1469343}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 64, "rows": 2, "stages": 2, "staggered": 0, "warps": 4}, "time_us": 710.24, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196386.9464374}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 3221.6, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196386.9464374}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 97.696, "workspace_bytes": 16384, "effort": "tuned", "measured_at": 1798196327.9755242}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 64}, "time_us": 133.536, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196327.9755242}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 455.2, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798196328.5926619}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 2155.488, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196328.5926619}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data float32 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "8a683a426a48332c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"dense_solver": 2, "in_place": 0, "stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 495.488, "workspace_bytes": 79429632, "effort": "tuned", "measured_at": 1798196405.3108563}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 3458.208, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798196405.3108563}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 256, "stream": 0, "teams": 1, "waves": 0}, "time_us": 66.416, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193506.686531}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 150.544, "workspace_bytes": 103809152, "effort": "tuned", "measured_at": 1798193506.686531}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 54.768, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798196189.2375848}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 102.344, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798196189.2375848}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 16, "stream": 1, "teams": 1, "waves": 0}, "time_us": 200.16, "workspace_bytes": 86803456, "effort": "tuned", "measured_at": 1798193516.4527705}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 6}, "time_us": 486.896, "workspace_bytes": 90439680, "effort": "tuned", "measured_at": 1798193516.4527705}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 16, "stream": 1, "teams": 1, "waves": 0}, "time_us": 194.544, "workspace_bytes": 79986688, "effort": "tuned", "measured_at": 1798196198.4036117}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 445.184, "workspace_bytes": 100925440, "effort": "tuned", "measured_at": 1798196198.4036117}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 109.579, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798196213.849567}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 266.144, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798196213.849567}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 64, "stream": 0, "teams": 1, "waves": 0}, "time_us": 164.672, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798196168.1919549}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 400.704, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798196168.1919549}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 205.216, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798196200.6283915}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 515.648, "workspace_bytes": 589824, "effort": "tuned", "measured_at": 1798196200.6283915}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 8, "width": 64}, "time_us": 172.864, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193467.8136375}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 439.616, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193467.8136375}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 4, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 159.84, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193465.414197}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 1076.736, "workspace_bytes": 18432, "effort": "tuned", "measured_at": 1798193465.414197}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 128, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 100.928, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193504.8776689}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 144.288, "workspace_bytes": 51642368, "effort": "tuned", "measured_at": 1798193504.8776689}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 99.624, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798196187.568483}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 188.0, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798196187.568483}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "4d589e852e7b2c28", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 0}, "time_us": 89.813, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798196226.913421}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 92.168, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798196226.913421}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 120.683, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196216.503396}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 226.992, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196216.503396}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 46.469, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798196192.566115}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 107.829, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798196192.566115}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 32}, "time_us": 118.576, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193482.5739458}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 269.216, "workspace_bytes": 86890752, "effort": "tuned", "measured_at": 1798193482.5739458}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 4, "width": 32}, "time_us": 104.149, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193480.3394399}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 176.432, "workspace_bytes": 186624, "effort": "tuned", "measured_at": 1798193480.3394399}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 58.043, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798196191.3836744}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 139.52, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798196191.3836744}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 54.128, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798196225.2124832}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 125.664, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798196225.2124832}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 725.6, "workspace_bytes": 65438720, "effort": "tuned", "measured_at": 1798193522.723638}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 1988.992, "workspace_bytes": 52428800, "effort": "tuned", "measured_at": 1798193522.723638}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 682.784, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798196204.513746}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 1889.216, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798196204.513746}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 89.589, "workspace_bytes": 19694592, "effort": "tuned", "measured_at": 1798196180.816031}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 192.096, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798196180.816031}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 99.92, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798196214.5571523}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 233.632, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798196214.5571523}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 384.16, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798196202.01237}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 964.096, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798196202.01237}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 176.656, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798196183.077794}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 183.408, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798196183.077794}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 53.36, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798196218.0908244}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 139.851, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798196218.0908244}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 151.008, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798196195.9164674}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 410.624, "workspace_bytes": 3686400, "effort": "tuned", "measured_at": 1798196195.9164674}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 16.046, "workspace_bytes": 36864, "effort": "tuned", "measured_at": 1798196203.5482821}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 26.286, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196203.5482821}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 1, "rows": 128, "stream": 1, "teams": 2, "waves": 0}, "time_us": 94.4, "workspace_bytes": 4359168, "effort": "tuned", "measured_at": 1798193503.5572946}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 237.344, "workspace_bytes": 205783040, "effort": "tuned", "measured_at": 1798193503.5572946}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 93.952, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798196186.3385386}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 110.88, "workspace_bytes": 262144, "effort": "tuned", "measured_at": 1798196186.3385386}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 116.816, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193473.2489312}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 293.056, "workspace_bytes": 51675136, "effort": "tuned", "measured_at": 1798193473.2489312}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 108.149, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193472.4050784}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 189.312, "workspace_bytes": 294912, "effort": "tuned", "measured_at": 1798193472.4050784}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 71.243, "workspace_bytes": 17039360, "effort": "tuned", "measured_at": 1798193512.60512}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 137.269, "workspace_bytes": 17039360, "effort": "tuned", "measured_at": 1798193512.60512}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.827, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798196194.686478}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 116.533, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798196194.686478}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 236.608, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798196215.844535}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 320.64, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798196215.844535}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 156.704, "workspace_bytes": 73662464, "effort": "tuned", "measured_at": 1798193530.3678274}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 271.477, "workspace_bytes": 22282240, "effort": "tuned", "measured_at": 1798193530.3678274}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 110.394, "workspace_bytes": 22282240, "effort": "tuned", "measured_at": 1798193492.009279}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 228.582, "workspace_bytes": 22282240, "effort": "tuned", "measured_at": 1798193492.009279}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 100.0, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798196215.219064}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 234.347, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798196215.219064}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 94.035, "workspace_bytes": 26772480, "effort": "tuned", "measured_at": 1798196170.6349554}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 208.979, "workspace_bytes": 35127296, "effort": "tuned", "measured_at": 1798196170.6349554}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 366.272, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798196208.3587406}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 942.48, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798196208.3587406}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 256, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 201.552, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798196183.9786649}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 320.096, "workspace_bytes": 65536, "effort": "tuned", "measured_at": 1798196183.9786649}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x32x3x3:cf x=32x32x320x320:cf y=32x64x160x160:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 256.192, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798196272.9956834}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 542.912, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196272.9956834}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 263.552, "workspace_bytes": 73728, "effort": "tuned", "measured_at": 1798196235.4507377}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 396.64, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196235.4507377}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 16, "columns": 128, "rows": 4, "stages": 3, "staggered": 1, "warps": 8}, "time_us": 34.068, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193534.4735782}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 114.832, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193534.4735782}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 48, "rows": 4, "stages": 2, "staggered": 0, "warps": 6}, "time_us": 35.692, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196224.4230917}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 79.168, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196224.4230917}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 16, "columns": 112, "rows": 4, "stages": 3, "staggered": 1, "warps": 7}, "time_us": 232.544, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193527.7354603}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 1391.552, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193527.7354603}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 112, "rows": 2, "stages": 2, "staggered": 1, "warps": 7}, "time_us": 258.848, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196212.412357}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 1116.96, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196212.412357}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 81.101, "workspace_bytes": 16384, "effort": "tuned", "measured_at": 1798196173.0029778}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 81.776, "workspace_bytes": 16384, "effort": "tuned", "measured_at": 1798196173.0029778}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 97.099, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798196179.4581282}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 251.904, "workspace_bytes": 147456, "effort": "tuned", "measured_at": 1798196179.4581282}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "4d589e852e7b2c28", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 162.528, "workspace_bytes": 79429632, "effort": "tuned", "measured_at": 1798196265.9470472}
  - {"solver": "cuda_thin_patches", "source_hash": "8a683a426a48332c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 234.832, "workspace_bytes": 156499968, "effort": "tuned", "measured_at": 1798196265.9470472}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_data tf32 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_patch_scatter", "source_hash": "4d589e852e7b2c28", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 1, "rows": 128, "stream": 0, "teams": 2, "waves": 0}, "time_us": 90.408, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798196227.777459}
  - {"solver": "cuda_thin_patches", "source_hash": "8a683a426a48332c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 157.296, "workspace_bytes": 79429632, "effort": "tuned", "measured_at": 1798196227.777459}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 13.404, "workspace_bytes": 3762176, "effort": "tuned", "measured_at": 1798193352.6078494}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 21.142, "workspace_bytes": 5400576, "effort": "tuned", "measured_at": 1798193352.6078494}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 7.848, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798193402.7709935}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 8.541, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798193402.7709935}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 55.291, "workspace_bytes": 21233664, "effort": "tuned", "measured_at": 1798196031.0955622}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 96.565, "workspace_bytes": 72614144, "effort": "tuned", "measured_at": 1798196031.0955622}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 30.059, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798193379.0073202}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 48.277, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798193379.0073202}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 68.494, "workspace_bytes": 25165824, "effort": "tuned", "measured_at": 1798193357.1371078}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 142.56, "workspace_bytes": 33554432, "effort": "tuned", "measured_at": 1798193357.1371078}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 44.731, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193405.3569658}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 86.514, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193405.3569658}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 50.64, "workspace_bytes": 16809984, "effort": "tuned", "measured_at": 1798193406.8793998}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 96.843, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193406.8793998}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 122.56, "workspace_bytes": 39976960, "effort": "tuned", "measured_at": 1798196040.1557317}
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 275.008, "workspace_bytes": 58982400, "effort": "tuned", "measured_at": 1798196040.1557317}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 80.416, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193385.5240636}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 174.616, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193385.5240636}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cf x=256x128x28x28:cf y=256x128x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 113.552, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196016.2172482}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 151.36, "workspace_bytes": 115736832, "effort": "tuned", "measured_at": 1798196016.2172482}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cf x=4x128x256x256:cf y=4x128x256x256:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 132.944, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196042.1370397}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 184.448, "workspace_bytes": 147194368, "effort": "tuned", "measured_at": 1798196042.1370397}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 53.701, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798193394.2309716}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 90.792, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798193394.2309716}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 75.232, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798193366.211891}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 162.112, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798193366.211891}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 96.928, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798193387.0959232}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 205.2, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798193387.0959232}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 2, "strip": 7, "warps": 4, "width": 64}, "time_us": 97.333, "workspace_bytes": 608256, "effort": "tuned", "measured_at": 1798193463.6389182}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 248.128, "workspace_bytes": 207953920, "effort": "tuned", "measured_at": 1798193463.6389182}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 78.464, "workspace_bytes": 811008, "effort": "tuned", "measured_at": 1798193462.1974218}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 3, "packs": 4, "pairs": 2, "strip": 7, "warps": 8, "width": 32}, "time_us": 90.475, "workspace_bytes": 1216512, "effort": "tuned", "measured_at": 1798193462.1974218}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 1}, "time_us": 52.821, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196029.3671665}
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 60.011, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196029.3671665}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 50.128, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798193377.6509054}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 53.477, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798193377.6509054}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 140.48, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798193407.4947848}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 141.328, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798193407.4947848}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 17.687, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798193404.3965724}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 1}, "time_us": 35.314, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798193404.3965724}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 46.856, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798193399.911082}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 57.6, "workspace_bytes": 8552448, "effort": "tuned", "measured_at": 1798193399.911082}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 84.024, "workspace_bytes": 38535168, "effort": "tuned", "measured_at": 1798193345.1439986}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 153.28, "workspace_bytes": 77070336, "effort": "tuned", "measured_at": 1798193345.1439986}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 35.724, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193396.698528}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 74.84, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193396.698528}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 62.517, "workspace_bytes": 26214400, "effort": "tuned", "measured_at": 1798193362.738061}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 163.408, "workspace_bytes": 42991616, "effort": "tuned", "measured_at": 1798193362.738061}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 35.376, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193408.6635408}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 72.123, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193408.6635408}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cf y=128x2048x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 54.829, "workspace_bytes": 40534016, "effort": "tuned", "measured_at": 1798196034.3869634}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 60.32, "workspace_bytes": 23330816, "effort": "tuned", "measured_at": 1798196034.3869634}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 20.781, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196050.8095188}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 47.962, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196050.8095188}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 5, "width": 32}, "time_us": 60.832, "workspace_bytes": 8211456, "effort": "tuned", "measured_at": 1798193477.885062}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 3, "waves": 1}, "time_us": 162.576, "workspace_bytes": 91556352, "effort": "tuned", "measured_at": 1798193477.885062}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 3, "packs": 1, "pairs": 1, "strip": 7, "warps": 5, "width": 16}, "time_us": 60.389, "workspace_bytes": 8211456, "effort": "tuned", "measured_at": 1798193475.2159941}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 16, "stream": 0, "teams": 3, "waves": 2}, "time_us": 86.432, "workspace_bytes": 9704448, "effort": "tuned", "measured_at": 1798193475.2159941}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 54.197, "workspace_bytes": 21233664, "effort": "tuned", "measured_at": 1798196032.9563494}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 92.832, "workspace_bytes": 75759872, "effort": "tuned", "measured_at": 1798196032.9563494}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 32.405, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798193380.3542197}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 48.149, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798193380.3542197}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 25.451, "workspace_bytes": 11534336, "effort": "tuned", "measured_at": 1798193365.074751}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 32.462, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798193365.074751}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 13.758, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798193410.0470226}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 22.674, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798193410.0470226}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 32.956, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798193406.3237484}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 65.152, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798193406.3237484}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x4x4:cf x=16x128x64x64:cf y=16x256x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 54.619, "workspace_bytes": 33554688, "effort": "tuned", "measured_at": 1798193347.5636444}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 80.619, "workspace_bytes": 33554432, "effort": "tuned", "measured_at": 1798193347.5636444}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 28.299, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798193398.652187}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 55.088, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798193398.652187}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 486.08, "workspace_bytes": 177767424, "effort": "tuned", "measured_at": 1798196047.20351}
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 615.84, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798196047.20351}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 361.536, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798193390.3934162}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 4}, "time_us": 878.944, "workspace_bytes": 56623104, "effort": "tuned", "measured_at": 1798193390.3934162}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 55.141, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798193408.0994291}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 79.552, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798193408.0994291}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3:cf x=128x256x14x14:cf y=128x256x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 32, "stream": 0, "teams": 1, "waves": 1}, "time_us": 76.955, "workspace_bytes": 37486848, "effort": "tuned", "measured_at": 1798196024.1237922}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 90.475, "workspace_bytes": 38797312, "effort": "tuned", "measured_at": 1798196024.1237922}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3:cf x=2x256x200x336:cf y=2x256x200x336:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 254.32, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196043.8584564}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 1, "rows": 64, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 267.376, "workspace_bytes": 149422592, "effort": "tuned", "measured_at": 1798196043.8584564}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 32, "stream": 0, "teams": 2, "waves": 1}, "time_us": 45.184, "workspace_bytes": 11796480, "effort": "tuned", "measured_at": 1798193373.2731435}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 85.627, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798193373.2731435}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 50.507, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798193394.9182684}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 87.456, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798193394.9182684}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 384, "pingpong": 0, "restage": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 193.008, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798193388.3465667}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 393.728, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798193388.3465667}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 64, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 92.152, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798196025.3778923}
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 96.648, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798196025.3778923}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 90.312, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798193374.554305}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 90.976, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798193374.554305}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=320x320x3x3:cf x=8x320x64x64:cf y=8x320x64x64:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 1, "rows": 64, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 114.816, "workspace_bytes": 53002496, "effort": "tuned", "measured_at": 1798196037.8145375}
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 133.768, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798196037.8145375}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 33.829, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798193397.6103811}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 65.76, "workspace_bytes": 11059200, "effort": "tuned", "measured_at": 1798193397.6103811}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 81.864, "workspace_bytes": 18432000, "effort": "tuned", "measured_at": 1798193383.7481925}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 203.536, "workspace_bytes": 25804800, "effort": "tuned", "measured_at": 1798193383.7481925}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x32x3x3:cf x=32x32x64x48:cf y=32x32x64x48:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 32, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 16.662, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798196045.1214468}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 64}, "time_us": 18.474, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798196045.1214468}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 13.553, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798193389.175092}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 20.389, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798193389.175092}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 53.851, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196028.445518}
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 60.357, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196028.445518}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 50.08, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798193377.066724}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 53.429, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798193377.066724}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 2, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 72.536, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798193471.491241}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 166.368, "workspace_bytes": 129925120, "effort": "tuned", "measured_at": 1798193471.491241}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 48.907, "workspace_bytes": 1474560, "effort": "tuned", "measured_at": 1798193470.4297802}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 3, "packs": 4, "pairs": 1, "strip": 7, "warps": 12, "width": 16}, "time_us": 61.029, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798193470.4297802}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cf y=128x512x7x7:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 52.288, "workspace_bytes": 40534016, "effort": "tuned", "measured_at": 1798196036.1890523}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "spare_l1": 1, "warpgroups": 2}, "time_us": 71.36, "workspace_bytes": 23330816, "effort": "tuned", "measured_at": 1798196036.1890523}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 26.106, "workspace_bytes": 8421376, "effort": "tuned", "measured_at": 1798193382.607529}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 47.379, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798193382.607529}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 58.899, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798193396.141636}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 81.835, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798193396.141636}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 26.603, "workspace_bytes": 10485760, "effort": "tuned", "measured_at": 1798193354.324936}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 58.18, "workspace_bytes": 23068672, "effort": "tuned", "measured_at": 1798193354.324936}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 14.748, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193403.9286356}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 28.384, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193403.9286356}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 89.581, "workspace_bytes": 36831488, "effort": "tuned", "measured_at": 1798193343.3601003}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 157.274, "workspace_bytes": 60424192, "effort": "tuned", "measured_at": 1798193343.3601003}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 2, "waves": 0}, "time_us": 65.148, "workspace_bytes": 30573568, "effort": "tuned", "measured_at": 1798196018.4460769}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 4}, "time_us": 135.41, "workspace_bytes": 41156608, "effort": "tuned", "measured_at": 1798196018.4460769}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 242.656, "workspace_bytes": 84837376, "effort": "tuned", "measured_at": 1798196049.664487}
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 3}, "time_us": 302.933, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798196049.664487}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 51.072, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798193395.6011138}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 6}, "time_us": 107.622, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798193395.6011138}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 1, "teams": 2, "waves": 0}, "time_us": 47.051, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798193367.4277275}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 6}, "time_us": 104.608, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798193367.4277275}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 186.976, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798193392.4450855}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 4}, "time_us": 412.907, "workspace_bytes": 66060288, "effort": "tuned", "measured_at": 1798193392.4450855}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 64, "rows": 2, "stages": 4, "team": 4, "warps": 8}, "time_us": 36.784, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798193364.3413348}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 212.728, "workspace_bytes": 69503872, "effort": "tuned", "measured_at": 1798193364.3413348}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 3, "team": 4, "warps": 8}, "time_us": 34.504, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798193409.611248}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 215.504, "workspace_bytes": 40143744, "effort": "tuned", "measured_at": 1798193409.611248}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 128, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 1}, "time_us": 92.496, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798196026.599347}
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 96.44, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798196026.599347}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 90.544, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798193375.6069822}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 90.912, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798193375.6069822}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 118.485, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798193401.578426}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 136.48, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798193401.578426}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 4, "team": 1, "warps": 8}, "time_us": 12.4, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798193356.053955}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 55.476, "workspace_bytes": 26738688, "effort": "tuned", "measured_at": 1798193356.053955}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 1, "stages": 4, "team": 1, "warps": 8}, "time_us": 20.6, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798193346.7252147}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 90.456, "workspace_bytes": 53477376, "effort": "tuned", "measured_at": 1798193346.7252147}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 4, "team": 1, "warps": 8}, "time_us": 12.568, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798193404.8154979}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 44.948, "workspace_bytes": 9961472, "effort": "tuned", "measured_at": 1798193404.8154979}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 8, "stages": 4, "team": 1, "warps": 8}, "time_us": 20.06, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798193398.170753}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 71.912, "workspace_bytes": 19922944, "effort": "tuned", "measured_at": 1798193398.170753}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 112, "rows": 2, "stages": 2, "team": 2, "warps": 4}, "time_us": 119.733, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798193340.1242688}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 820.64, "workspace_bytes": 158355456, "effort": "tuned", "measured_at": 1798193340.1242688}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 3, "team": 2, "warps": 4}, "time_us": 105.931, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798193393.438765}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 4}, "time_us": 667.136, "workspace_bytes": 105582848, "effort": "tuned", "measured_at": 1798193393.438765}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.7, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798196020.4902968}
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 42.368, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798196020.4902968}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.872, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798193369.0837922}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 3}, "time_us": 40.504, "workspace_bytes": 3211264, "effort": "tuned", "measured_at": 1798193369.0837922}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x64x3x3:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 64, "flat": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 71.6, "workspace_bytes": 19464192, "effort": "tuned", "measured_at": 1798196022.3720927}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 1, "rows": 64, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 127.712, "workspace_bytes": 112492800, "effort": "tuned", "measured_at": 1798196022.3720927}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 44.699, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798193372.0759895}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 120.56, "workspace_bytes": 11649024, "effort": "tuned", "measured_at": 1798193372.0759895}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "8a683a426a48332c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 123.52, "workspace_bytes": 95944704, "effort": "tuned", "measured_at": 1798193350.0612998}
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 4, "stages": 2, "team": 8, "warps": 8}, "time_us": 279.808, "workspace_bytes": 11919360, "effort": "tuned", "measured_at": 1798193350.0612998}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight bfloat16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 58.059, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798193400.861918}
  - {"solver": "cuda_thin_patches", "source_hash": "3821ffb970e52096", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "dense_solver": 0, "in_place": 1, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 58.187, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798193400.861918}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 7.543, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798196315.9599426}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 11.828, "workspace_bytes": 26624, "effort": "tuned", "measured_at": 1798196315.9599426}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 29.696, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798196298.3485532}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 49.605, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196298.3485532}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 45.925, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196318.038187}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 88.183, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196318.038187}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 48.219, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196318.9140205}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 97.163, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196318.9140205}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 81.0, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196300.9741828}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 180.648, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196300.9741828}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 54.171, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798196309.7693424}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 91.144, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798196309.7693424}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 16, "stream": 0, "teams": 1, "waves": 1}, "time_us": 79.992, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798196291.7841763}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 163.696, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798196291.7841763}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 101.808, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798196301.5417795}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 209.488, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798196301.5417795}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 50.176, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798196297.8937666}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 54.763, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196297.8937666}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 139.248, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196319.4011319}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 4}, "time_us": 144.528, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196319.4011319}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 17.682, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798196316.986551}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 35.237, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196316.986551}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 47.168, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798196313.8689532}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 57.723, "workspace_bytes": 8552448, "effort": "tuned", "measured_at": 1798196313.8689532}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 36.404, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196311.724872}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 75.912, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196311.724872}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 35.957, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196320.4308078}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 73.067, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196320.4308078}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.114, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196299.3064992}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 47.77, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196299.3064992}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 32.496, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196298.8370445}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 51.376, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196298.8370445}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 13.575, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196321.4122686}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 22.699, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196321.4122686}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 33.176, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798196318.4600282}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 66.808, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798196318.4600282}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 28.373, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196313.290597}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 55.371, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196313.290597}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 369.856, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798196303.533345}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 848.832, "workspace_bytes": 94371840, "effort": "tuned", "measured_at": 1798196303.533345}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 53.968, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196319.9213629}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 82.088, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196319.9213629}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 64, "slab": 32, "stream": 0, "teams": 2, "waves": 1}, "time_us": 45.552, "workspace_bytes": 11796480, "effort": "tuned", "measured_at": 1798196295.6620038}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 84.981, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196295.6620038}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 49.76, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196310.2643096}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 88.117, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196310.2643096}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 384, "pingpong": 0, "restage": 0, "rows": 128, "slab": 8, "stream": 0, "teams": 2, "waves": 1}, "time_us": 196.176, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196302.1360288}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 391.04, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196302.1360288}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 91.344, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798196296.2344754}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 92.712, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798196296.2344754}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 33.909, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798196312.1709673}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 67.301, "workspace_bytes": 11059200, "effort": "tuned", "measured_at": 1798196312.1709673}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 576, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 83.704, "workspace_bytes": 18432000, "effort": "tuned", "measured_at": 1798196300.3006985}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 208.392, "workspace_bytes": 25804800, "effort": "tuned", "measured_at": 1798196300.3006985}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 3, "waves": 1}, "time_us": 13.09, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798196302.8578172}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 16}, "time_us": 20.175, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798196302.8578172}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 49.856, "workspace_bytes": 4194304, "effort": "tuned", "measured_at": 1798196297.404061}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 54.048, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196297.404061}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 25.203, "workspace_bytes": 8421376, "effort": "tuned", "measured_at": 1798196299.707321}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 48.774, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196299.707321}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 61.235, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196311.2594547}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 86.251, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196311.2594547}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 14.528, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196316.5170214}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 28.188, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196316.5170214}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 50.278, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798196310.7476974}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 6}, "time_us": 110.15, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798196310.7476974}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 47.456, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798196292.5151465}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 6}, "time_us": 105.447, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798196292.5151465}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 8, "stream": 1, "teams": 1, "waves": 0}, "time_us": 192.821, "workspace_bytes": 13009920, "effort": "tuned", "measured_at": 1798196304.2608924}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 422.592, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798196304.2608924}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 3, "team": 4, "warps": 8}, "time_us": 34.884, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798196320.9285982}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 217.368, "workspace_bytes": 40143744, "effort": "tuned", "measured_at": 1798196320.9285982}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 91.36, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798196296.818731}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 92.704, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798196296.818731}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 121.525, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798196315.2866101}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 138.32, "workspace_bytes": 5824512, "effort": "tuned", "measured_at": 1798196315.2866101}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 4, "team": 1, "warps": 4}, "time_us": 12.236, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798196317.4097261}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 44.428, "workspace_bytes": 9961472, "effort": "tuned", "measured_at": 1798196317.4097261}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 4, "team": 1, "warps": 8}, "time_us": 20.104, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798196312.7641654}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 72.288, "workspace_bytes": 19922944, "effort": "tuned", "measured_at": 1798196312.7641654}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 2, "warps": 4}, "time_us": 105.472, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798196309.3199441}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 4}, "time_us": 656.96, "workspace_bytes": 105582848, "effort": "tuned", "measured_at": 1798196309.3199441}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 32, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.668, "workspace_bytes": 1081344, "effort": "tuned", "measured_at": 1798196293.3219748}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 3}, "time_us": 40.924, "workspace_bytes": 3211264, "effort": "tuned", "measured_at": 1798196293.3219748}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 8, "stream": 0, "teams": 1, "waves": 1}, "time_us": 45.36, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798196295.0754728}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 125.824, "workspace_bytes": 7667712, "effort": "tuned", "measured_at": 1798196295.0754728}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "3821ffb970e52096", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "dense_solver": 0, "in_place": 1, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 57.472, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798196314.6049635}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 57.952, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798196314.6049635}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 9.67, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196442.5192397}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 79.91, "workspace_bytes": 13107200, "effort": "tuned", "measured_at": 1798196442.5192397}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 212.672, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196339.0481894}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 3039.952, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196339.0481894}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 528.472, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196446.0788317}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 6447.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196446.0788317}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 537.504, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196449.4273047}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 7723.28, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196449.4273047}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 947.984, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196346.6327183}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 8905.056, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196346.6327183}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 470.656, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798196390.234656}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 5974.432, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798196390.234656}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 916.224, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196322.5845945}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 11567.264, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798196322.5845945}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 1176.0, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196349.3301528}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 15409.888, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798196349.3301528}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 211.392, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196337.8006852}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 2935.776, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798196337.8006852}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 528.928, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196451.774641}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 7475.744, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798196451.774641}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 140.872, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196444.0102737}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 1684.936, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798196444.0102737}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 252.448, "workspace_bytes": 8552448, "effort": "tuned", "measured_at": 1798196404.0238233}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 3260.192, "workspace_bytes": 17104896, "effort": "tuned", "measured_at": 1798196404.0238233}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 414.208, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196398.814317}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 6263.552, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196398.814317}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 210.741, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196340.891866}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 3045.653, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196340.891866}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 212.816, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196339.9216197}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 2996.656, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196339.9216197}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 314.432, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798196447.6818295}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 3965.328, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196447.6818295}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 274.603, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196402.8501868}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 3256.992, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196402.8501868}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 5225.888, "workspace_bytes": 37748736, "effort": "tuned", "measured_at": 1798196369.510311}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 47063.137, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196369.510311}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 469.483, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196332.3545992}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 5369.525, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196332.3545992}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 471.312, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196392.9347925}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 5871.168, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196392.9347925}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 2338.4, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196357.2761497}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 32017.441, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196357.2761497}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 221.184, "workspace_bytes": 8585216, "effort": "tuned", "measured_at": 1798196333.568869}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 2953.984, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798196333.568869}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 293.312, "workspace_bytes": 7372800, "effort": "tuned", "measured_at": 1798196400.2278535}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 2584.491, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798196400.2278535}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 1117.232, "workspace_bytes": 22118400, "effort": "tuned", "measured_at": 1798196343.6427782}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 10321.824, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798196343.6427782}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 55.639, "workspace_bytes": 4718592, "effort": "tuned", "measured_at": 1798196365.6410122}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 3, "packs": 1, "pairs": 1, "strip": 2, "warps": 6, "width": 64}, "time_us": 59.067, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798196365.6410122}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 211.2, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196336.7324345}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 3009.632, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798196336.7324345}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 212.843, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196341.861081}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 3082.805, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196341.861081}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 416.064, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798196396.693863}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 5989.888, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798196396.693863}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 135.264, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196443.3262742}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 1343.808, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196443.3262742}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 523.936, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798196395.0577025}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 5438.89, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196395.0577025}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 523.104, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798196327.1196024}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 4655.181, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196327.1196024}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 2546.16, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798196381.5426855}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 26133.28, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196381.5426855}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 227.456, "workspace_bytes": 8585216, "effort": "tuned", "measured_at": 1798196335.1843088}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 3084.032, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798196335.1843088}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 6}, "time_us": 638.464, "workspace_bytes": 11649024, "effort": "tuned", "measured_at": 1798196439.1679385}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 6311.328, "workspace_bytes": 17252352, "effort": "tuned", "measured_at": 1798196439.1679385}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 32, "columns": 16, "rows": 8, "stages": 3, "team": 1, "warps": 4}, "time_us": 24.764, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798196444.9194453}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 48.12, "workspace_bytes": 12972032, "effort": "tuned", "measured_at": 1798196444.9194453}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 4, "stages": 3, "team": 1, "warps": 4}, "time_us": 42.676, "workspace_bytes": 3784704, "effort": "tuned", "measured_at": 1798196402.043288}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 4}, "time_us": 76.176, "workspace_bytes": 23068672, "effort": "tuned", "measured_at": 1798196402.043288}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 4, "warps": 4}, "time_us": 543.872, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798196388.2328544}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 977.984, "workspace_bytes": 117662720, "effort": "tuned", "measured_at": 1798196388.2328544}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 78.112, "workspace_bytes": 4292608, "effort": "tuned", "measured_at": 1798196328.2852404}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 3, "packs": 1, "pairs": 1, "strip": 1, "warps": 4, "width": 32}, "time_us": 154.763, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798196328.2852404}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 535.456, "workspace_bytes": 11649024, "effort": "tuned", "measured_at": 1798196329.1774058}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "lanes": 1, "rows": 4}, "time_us": 5904.448, "workspace_bytes": 17252352, "effort": "tuned", "measured_at": 1798196329.1774058}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight float32 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "3821ffb970e52096", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"dense_solver": 3, "in_place": 1, "stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 479.76, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196436.7534528}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 4}, "time_us": 706.608, "workspace_bytes": 128712704, "effort": "tuned", "measured_at": 1798196436.7534528}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 15.848, "workspace_bytes": 7471104, "effort": "tuned", "measured_at": 1798196250.6375282}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 21.551, "workspace_bytes": 7471104, "effort": "tuned", "measured_at": 1798196250.6375282}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 7.994, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196237.2600088}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 8.422, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196237.2600088}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1024x256x1x1:cf x=128x256x14x14:cf y=128x1024x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 67.168, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798193507.965575}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 1, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 2}, "time_us": 173.488, "workspace_bytes": 145228544, "effort": "tuned", "measured_at": 1798193507.965575}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 60.256, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196190.0812106}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 104.104, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196190.0812106}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 141.392, "workspace_bytes": 50331648, "effort": "tuned", "measured_at": 1798196256.2665498}
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 200.112, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196256.2665498}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 105.456, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196241.961036}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 247.232, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196241.961036}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1024x512x2x2:cf x=8x512x64x64:cf y=8x1024x32x32:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 154.976, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196259.2052975}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 204.192, "workspace_bytes": 109052672, "effort": "tuned", "measured_at": 1798196259.2052975}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 114.576, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196244.1798801}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 247.584, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196244.1798801}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1280x1280x3x3:cf x=8x1280x16x16:cf y=8x1280x16x16:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 262.208, "workspace_bytes": 99451904, "effort": "tuned", "measured_at": 1798193517.3720322}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 590.4, "workspace_bytes": 79953920, "effort": "tuned", "measured_at": 1798193517.3720322}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 198.704, "workspace_bytes": 19497984, "effort": "tuned", "measured_at": 1798196199.2891312}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 442.272, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196199.2891312}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 111.904, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798196214.199649}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 218.352, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798196214.199649}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 209.504, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798196169.143504}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 437.312, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196169.143504}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 272.032, "workspace_bytes": 12976128, "effort": "tuned", "measured_at": 1798196201.563411}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 556.384, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196201.563411}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 2, "strip": 7, "warps": 4, "width": 64}, "time_us": 184.672, "workspace_bytes": 608256, "effort": "tuned", "measured_at": 1798193468.712164}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 2}, "time_us": 601.056, "workspace_bytes": 412258304, "effort": "tuned", "measured_at": 1798193468.712164}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 2, "packs": 4, "pairs": 2, "strip": 7, "warps": 4, "width": 16}, "time_us": 176.192, "workspace_bytes": 1824768, "effort": "tuned", "measured_at": 1798193466.383112}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 315.456, "workspace_bytes": 405504, "effort": "tuned", "measured_at": 1798193466.383112}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x512x1x1:cf x=128x512x28x28:cf y=128x128x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 256, "pingpong": 0, "rows": 64, "stream": 0, "teams": 2, "waves": 1}, "time_us": 92.533, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798193505.2763054}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 279.904, "workspace_bytes": 265553152, "effort": "tuned", "measured_at": 1798193505.2763054}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 97.973, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196187.9073026}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 103.701, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196187.9073026}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x64x2x2:cf x=8x64x512x512:cf y=8x128x256x256:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 160, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 292.352, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798196259.97252}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 894.208, "workspace_bytes": 813957120, "effort": "tuned", "measured_at": 1798196259.97252}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 276.48, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196244.938851}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 278.784, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196244.938851}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x64x4x4:cf x=128x64x32x32:cf y=128x128x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 49.504, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798196253.615011}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 78.336, "workspace_bytes": 56623360, "effort": "tuned", "measured_at": 1798196253.615011}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 39.108, "workspace_bytes": 17301504, "effort": "tuned", "measured_at": 1798196239.5578756}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 74.6, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196239.5578756}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 85.184, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798196227.235856}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 138.955, "workspace_bytes": 8552448, "effort": "tuned", "measured_at": 1798196227.235856}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=2048x1024x1x1:cf x=128x1024x14x14:cf y=128x2048x7x7:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 173.76, "workspace_bytes": 93880320, "effort": "tuned", "measured_at": 1798193532.6104634}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 318.784, "workspace_bytes": 154140672, "effort": "tuned", "measured_at": 1798193532.6104634}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 90.728, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196216.8169267}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 192.816, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196216.8169267}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 118.411, "workspace_bytes": 52428800, "effort": "tuned", "measured_at": 1798196262.9688058}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 271.733, "workspace_bytes": 46137344, "effort": "tuned", "measured_at": 1798196262.9688058}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 81.163, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196246.410066}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 198.443, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196246.410066}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 51.408, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196193.4097424}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 106.752, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196193.4097424}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 5, "width": 16}, "time_us": 138.4, "workspace_bytes": 8211456, "effort": "tuned", "measured_at": 1798193483.486101}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 303.808, "workspace_bytes": 181619712, "effort": "tuned", "measured_at": 1798193483.486101}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 2, "packs": 1, "pairs": 2, "strip": 7, "warps": 3, "width": 16}, "time_us": 120.352, "workspace_bytes": 10824192, "effort": "tuned", "measured_at": 1798193481.4279718}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 3}, "time_us": 181.493, "workspace_bytes": 4105728, "effort": "tuned", "measured_at": 1798193481.4279718}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x1024x1x1:cf x=128x1024x14x14:cf y=128x256x14x14:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 2, "columns": 256, "pingpong": 0, "rows": 128, "stream": 0, "teams": 1, "waves": 1}, "time_us": 65.968, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798193510.16284}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 165.536, "workspace_bytes": 134742784, "effort": "tuned", "measured_at": 1798193510.16284}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 60.533, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196192.2343369}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 104.72, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196192.2343369}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 43.675, "workspace_bytes": 27262976, "effort": "tuned", "measured_at": 1798196265.544249}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 56.379, "workspace_bytes": 29360128, "effort": "tuned", "measured_at": 1798196265.544249}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 96, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 24.53, "workspace_bytes": 6291456, "effort": "tuned", "measured_at": 1798196248.8555202}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 41.819, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196248.8555202}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x3x3:cf x=8x128x128x128:cf y=8x256x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 92.048, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196258.2006197}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 1, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 142.496, "workspace_bytes": 113639936, "effort": "tuned", "measured_at": 1798196258.2006197}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 70.72, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196243.5484388}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 152.224, "workspace_bytes": 8257536, "effort": "tuned", "measured_at": 1798196243.5484388}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 61.141, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196225.4960735}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 131.445, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196225.4960735}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "97b93b0f8ba9ec0f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 4, "taps_w": 8, "waves": 1}, "time_us": 388.312, "workspace_bytes": 1968128, "effort": "tuned", "measured_at": 1798196053.627052}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x2048x3x3:cf x=8x2048x64x64:cf y=8x256x64x64:cf stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 192, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 3}, "time_us": 1185.024, "workspace_bytes": 339738624, "effort": "tuned", "measured_at": 1798193524.2071576}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 2623.84, "workspace_bytes": 339738624, "effort": "tuned", "measured_at": 1798193524.2071576}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 3}, "time_us": 904.608, "workspace_bytes": 37748736, "effort": "tuned", "measured_at": 1798196206.7121613}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 2445.536, "workspace_bytes": 37748736, "effort": "tuned", "measured_at": 1798196206.7121613}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x2x2:cf x=256x256x28x28:cf y=256x256x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 207.056, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196261.9350207}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 301.536, "workspace_bytes": 273678336, "effort": "tuned", "measured_at": 1798196261.9350207}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 102.048, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196245.7895248}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 202.592, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196245.7895248}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 100.011, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196181.7059164}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 224.843, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196181.7059164}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 102.256, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196214.8819234}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 228.704, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196214.8819234}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 472.288, "workspace_bytes": 16515072, "effort": "tuned", "measured_at": 1798196202.990018}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 3}, "time_us": 1101.856, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196202.990018}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x64x1x1:cf x=128x64x56x56:cf y=128x256x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 192, "stream": 0, "teams": 1, "waves": 1}, "time_us": 173.84, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798193500.673341}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 538.816, "workspace_bytes": 522387456, "effort": "tuned", "measured_at": 1798193500.673341}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 3}, "time_us": 176.656, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798196183.5879865}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 64, "pingpong": 0, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 176.784, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798196183.5879865}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 65.376, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798196218.3589914}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 149.856, "workspace_bytes": 7372800, "effort": "tuned", "measured_at": 1798196218.3589914}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 223.728, "workspace_bytes": 14745600, "effort": "tuned", "measured_at": 1798196196.9120717}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 560.688, "workspace_bytes": 40550400, "effort": "tuned", "measured_at": 1798196196.9120717}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 1, "strip": 4, "warps": 6, "width": 16}, "time_us": 25.467, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798196204.023398}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 27.945, "workspace_bytes": 4866048, "effort": "tuned", "measured_at": 1798196204.023398}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "97b93b0f8ba9ec0f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 14, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 51.867, "workspace_bytes": 2483712, "effort": "tuned", "measured_at": 1798196052.8046584}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x128x1x1:cf x=128x128x28x28:cf y=128x512x28x28:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 256, "stream": 0, "teams": 1, "waves": 1}, "time_us": 93.333, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798193504.461624}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 276.832, "workspace_bytes": 265551872, "effort": "tuned", "measured_at": 1798193504.461624}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 94.325, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196187.239812}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 104.693, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196187.239812}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 5, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 3, "width": 16}, "time_us": 135.627, "workspace_bytes": 5898240, "effort": "tuned", "measured_at": 1798193473.6327293}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 302.528, "workspace_bytes": 259260416, "effort": "tuned", "measured_at": 1798193473.6327293}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 2}, "time_us": 100.491, "workspace_bytes": 3244032, "effort": "tuned", "measured_at": 1798193472.861259}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 2, "pairs": 3, "strip": 7, "warps": 10, "width": 16}, "time_us": 111.472, "workspace_bytes": 2359296, "effort": "tuned", "measured_at": 1798193472.861259}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 51.333, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196195.537602}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 108.587, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196195.537602}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 114.112, "workspace_bytes": 11534336, "effort": "tuned", "measured_at": 1798196216.1689134}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 204.704, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196216.1689134}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 53.116, "workspace_bytes": 20971520, "effort": "tuned", "measured_at": 1798196252.7904494}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 83.772, "workspace_bytes": 20971520, "effort": "tuned", "measured_at": 1798196252.7904494}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 64, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 38.364, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196238.8785484}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 69.3, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196238.8785484}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x3x3:cf x=128x512x14x14:cf y=128x512x7x7:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 168.171, "workspace_bytes": 90997760, "effort": "tuned", "measured_at": 1798193530.8036332}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 4}, "time_us": 336.16, "workspace_bytes": 92536832, "effort": "tuned", "measured_at": 1798193530.8036332}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x3x3:cf x=128x512x7x7:cf y=128x512x7x7:cf stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 133.325, "workspace_bytes": 52462592, "effort": "tuned", "measured_at": 1798193493.2072213}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 4}, "time_us": 303.418, "workspace_bytes": 54001664, "effort": "tuned", "measured_at": 1798193493.2072213}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x3x3:cf x=8x512x64x64:cf y=8x512x64x64:cf stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 562.144, "workspace_bytes": 160990208, "effort": "tuned", "measured_at": 1798193527.0944972}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 1281.872, "workspace_bytes": 181403648, "effort": "tuned", "measured_at": 1798193527.0944972}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 109.877, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798196215.5217593}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 262.048, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798196215.5217593}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 108.563, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798196171.5533204}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 259.597, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798196171.5533204}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 463.584, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798196209.5122254}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 6}, "time_us": 1211.184, "workspace_bytes": 47185920, "effort": "tuned", "measured_at": 1798196209.5122254}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 3, "team": 4, "warps": 8}, "time_us": 57.509, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798196264.6295946}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 199.152, "workspace_bytes": 101259008, "effort": "tuned", "measured_at": 1798196264.6295946}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 4, "warps": 8}, "time_us": 55.664, "workspace_bytes": 8921088, "effort": "tuned", "measured_at": 1798196248.1967492}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 163.344, "workspace_bytes": 42538752, "effort": "tuned", "measured_at": 1798196248.1967492}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x256x1x1:cf x=128x256x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 192, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 174.864, "workspace_bytes": 4325376, "effort": "tuned", "measured_at": 1798193502.2245867}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 541.28, "workspace_bytes": 522387456, "effort": "tuned", "measured_at": 1798193502.2245867}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 3}, "time_us": 176.784, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798196184.9640636}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 177.12, "workspace_bytes": 8650752, "effort": "tuned", "measured_at": 1798196184.9640636}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x32x3x3:cf x=32x32x320x320:cf y=32x64x160x160:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "bbe9087551ddf7d3", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 64, "flat": 0, "spare_l1": 0, "warpgroups": 2}, "time_us": 270.144, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798196273.5927353}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 1, "strip": 7, "warps": 6, "width": 16}, "time_us": 577.152, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798196273.5927353}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 288, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 3, "waves": 1}, "time_us": 224.544, "workspace_bytes": 9732096, "effort": "tuned", "measured_at": 1798196235.9141898}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 346.176, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798196235.9141898}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 3, "team": 1, "warps": 8}, "time_us": 20.144, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798196255.2808855}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 67.592, "workspace_bytes": 45088768, "effort": "tuned", "measured_at": 1798196255.2808855}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x3x4x4:cf x=16x3x256x256:cf y=16x64x128x128:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 128, "rows": 1, "stages": 3, "team": 1, "warps": 8}, "time_us": 33.956, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798193534.7131758}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 117.128, "workspace_bytes": 87031808, "effort": "tuned", "measured_at": 1798193534.7131758}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 4, "team": 2, "warps": 8}, "time_us": 19.896, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798196241.3426373}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 39.548, "workspace_bytes": 11534336, "effort": "tuned", "measured_at": 1798196241.3426373}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 32, "rows": 4, "stages": 4, "team": 1, "warps": 8}, "time_us": 33.976, "workspace_bytes": 1892352, "effort": "tuned", "measured_at": 1798196224.8742132}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 65.92, "workspace_bytes": 19984384, "effort": "tuned", "measured_at": 1798196224.8742132}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x3x7x7:cf x=128x3x224x224:cf y=128x64x112x112:cf stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 16, "stages": 2, "team": 2, "warps": 8}, "time_us": 213.376, "workspace_bytes": 5677056, "effort": "tuned", "measured_at": 1798193528.2453644}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 849.664, "workspace_bytes": 518769664, "effort": "tuned", "measured_at": 1798193528.2453644}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 64, "columns": 16, "rows": 8, "stages": 2, "team": 2, "warps": 4}, "time_us": 188.256, "workspace_bytes": 11354112, "effort": "tuned", "measured_at": 1798196212.9911132}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 565.664, "workspace_bytes": 107727872, "effort": "tuned", "measured_at": 1798196212.9911132}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x64x1x1:cf x=128x64x56x56:cf y=128x64x56x56:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_planar", "source_hash": "04f47716dfe62676", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"cluster": 1, "columns": 64, "pingpong": 0, "rows": 64, "stream": 0, "teams": 1, "waves": 1}, "time_us": 72.218, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798193495.4545455}
  - {"solver": "cuda_mma_groups_weight", "source_hash": "92687ce109fef080", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 2, "strip": 2, "warps": 4, "width": 32}, "time_us": 118.768, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798193495.4545455}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 3}, "time_us": 75.088, "workspace_bytes": 3211264, "effort": "tuned", "measured_at": 1798196174.1294918}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 64, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 75.68, "workspace_bytes": 2162688, "effort": "tuned", "measured_at": 1798196174.1294918}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 64, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 154.592, "workspace_bytes": 6488064, "effort": "tuned", "measured_at": 1798196180.3995147}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "ad330055e36334fb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 278.496, "workspace_bytes": 7667712, "effort": "tuned", "measured_at": 1798196180.3995147}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=768x3x16x16:cf x=128x3x224x224:cf y=128x768x14x14:cf stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "8a683a426a48332c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "dense_solver": 0, "in_place": 0, "pingpong": 0, "restage": 0, "rows": 192, "slab": 0, "stream": 0, "teams": 1, "waves": 1}, "time_us": 225.696, "workspace_bytes": 173015040, "effort": "tuned", "measured_at": 1798196272.3458412}
  - {"solver": "cuda_mma_gemm_weight", "source_hash": "e971463cbf143e99", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 4, "waves": 4}, "time_us": 440.992, "workspace_bytes": 205783040, "effort": "tuned", "measured_at": 1798196272.3458412}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin_patches", "source_hash": "3821ffb970e52096", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "dense_solver": 0, "in_place": 1, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 2}, "time_us": 129.232, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196234.5138574}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "slab": 0, "stream": 0, "teams": 1, "waves": 2}, "time_us": 129.84, "workspace_bytes": 25952256, "effort": "tuned", "measured_at": 1798196234.5138574}
- card: "NVIDIA H100 80GB HBM3"
  problem: "backward_weight tf32 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "97b93b0f8ba9ec0f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 7, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 166.928, "workspace_bytes": 2483712, "effort": "tuned", "measured_at": 1798196051.568971}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 11.72, "workspace_bytes": 4587520, "effort": "tuned", "measured_at": 1798193351.5361793}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 1}, "time_us": 18.05, "workspace_bytes": 5373952, "effort": "tuned", "measured_at": 1798193351.5361793}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 1}, "time_us": 7.1, "workspace_bytes": 1638400, "effort": "tuned", "measured_at": 1798193402.0203996}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 7.106, "workspace_bytes": 851968, "effort": "tuned", "measured_at": 1798193402.0203996}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1024x256x1x1:cf x=128x256x14x14:cl y=128x1024x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 29.851, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196278.825262}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 57.925, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196278.825262}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 61.472, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798193356.5675557}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 103.246, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798193356.5675557}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 44.466, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193405.04191}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 78.085, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193405.04191}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 47.147, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193406.605721}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 86.165, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193406.605721}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=1280x1280x3x3:cl x=8x1280x16x16:cl y=8x1280x16x16:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 74.168, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196280.358749}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 2}, "time_us": 161.16, "workspace_bytes": 31457280, "effort": "tuned", "measured_at": 1798196280.358749}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x128x3x3:cl x=128x128x56x56:cl y=128x128x28x28:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 54.443, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196283.2953522}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 87.592, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196283.2953522}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x128x3x3:cl x=256x128x28x28:cl y=256x128x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 83.264, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196274.096747}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 166.48, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196274.096747}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x128x3x3:cl x=4x128x256x256:cl y=4x128x256x256:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 104.512, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196280.7223241}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 212.32, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196280.7223241}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x4x3x3:cf x=128x128x56x56:cf y=128x128x56x56:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 64}, "time_us": 99.096, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196068.5441005}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 403.264, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196068.5441005}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x4x3x3:cl x=128x128x56x56:cl y=128x128x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 4, "buffers": 1, "packs": 8, "pairs": 0, "strip": 7, "warps": 4, "width": 16}, "time_us": 89.552, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196067.4315143}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 696.256, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196067.4315143}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x512x1x1:cf x=128x512x28x28:cl y=128x128x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 47.205, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196278.585767}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 53.408, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196278.585767}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 145.696, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193407.1399815}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 152.048, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193407.1399815}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 18.066, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193404.1664553}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 28.325, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193404.1664553}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=192x96x2x2:cl x=128x96x56x56:cl y=128x192x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 43.624, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196285.7649815}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 66.184, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196285.7649815}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=2048x1024x1x1:cf x=128x1024x14x14:cl y=128x2048x7x7:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 39.308, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196284.5344214}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 71.784, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196284.5344214}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 57.483, "workspace_bytes": 19922944, "effort": "tuned", "measured_at": 1798193362.1724758}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 103.525, "workspace_bytes": 19922944, "effort": "tuned", "measured_at": 1798193362.1724758}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 34.96, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193408.404924}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 75.851, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193408.404924}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=2048x512x1x1:cf x=128x512x7x7:cl y=128x2048x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 23.341, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196279.3111799}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 44.57, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196279.3111799}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=216x24x3x3:cf x=128x216x28x28:cf y=128x216x28x28:cf stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 3, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 4, "width": 32}, "time_us": 54.549, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196072.2352686}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 216.64, "workspace_bytes": 43445504, "effort": "tuned", "measured_at": 1798196072.2352686}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=216x24x3x3:cl x=128x216x28x28:cl y=128x216x28x28:cl stride=1x1 pad=1x1 dilation=1x1 groups=9"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 56.629, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196071.9407926}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 32, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 156.192, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196071.9407926}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=240x1x5x5:cf x=128x240x28x28:cf y=128x240x28x28:cf stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 4}, "time_us": 39.304, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196060.2893472}
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 55.291, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196060.2893472}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=240x1x5x5:cf x=128x240x28x28:cl y=128x240x28x28:cl stride=1x1 pad=2x2 dilation=1x1 groups=240"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 54.261, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196058.819458}
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 4, "patch_w": 4, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 54.747, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196058.819458}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x1024x1x1:cf x=128x1024x14x14:cl y=128x256x14x14:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 26.88, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196279.0869598}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 44.88, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196279.0869598}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 20.087, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798193364.7205198}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 37.941, "workspace_bytes": 9437184, "effort": "tuned", "measured_at": 1798193364.7205198}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 10.702, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193409.8062787}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 20.471, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193409.8062787}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 30.08, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193406.0671272}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 55.952, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193406.0671272}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x128x4x4:cl x=16x128x64x64:cl y=16x256x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 25.685, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196285.4751902}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 44.709, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196285.4751902}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x1x31x31:cf x=32x256x28x28:cf y=32x256x28x28:cf stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 4, "waves": 1}, "time_us": 39.063, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196067.0420587}
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 16, "taps_h": 2, "taps_w": 31, "waves": 1}, "time_us": 372.256, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196067.0420587}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x1x31x31:cf x=32x256x28x28:cl y=32x256x28x28:cl stride=1x1 pad=15x15 dilation=1x1 groups=256"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 31, "halo": 0, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 44.681, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196065.7287002}
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 14, "taps_h": 2, "taps_w": 31, "waves": 4}, "time_us": 350.414, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196065.7287002}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x2048x3x3:cl x=8x2048x64x64:cl y=8x256x64x64:cl stride=1x1 pad=12x12 dilation=12x12 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 1, "waves": 0}, "time_us": 357.216, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196282.0275822}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 684.064, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196282.0275822}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 49.088, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193407.8005254}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 73.408, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193407.8005254}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x256x3x3:cl x=128x256x14x14:cl y=128x256x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 39.291, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196277.405}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 83.989, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196277.405}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x256x3x3:cl x=128x256x28x28:cl y=128x256x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 41.483, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196283.6120775}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 90.336, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196283.6120775}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x256x3x3:cl x=2x256x200x336:cl y=2x256x200x336:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 193.664, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196281.11906}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 364.112, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196281.11906}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=256x64x1x1:cf x=128x64x56x56:cl y=128x256x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 100.544, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196277.7104702}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 64, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 142.96, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196277.7104702}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 22.997, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196284.845933}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 57.877, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196284.845933}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=320x320x3x3:cl x=8x320x64x64:cl y=8x320x64x64:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 160, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 75.784, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196279.931522}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 176.952, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196279.931522}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=32x1x3x3:cf x=128x32x112x112:cf y=128x32x112x112:cf stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 8, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 72.595, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196056.1712892}
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 14, "warps": 4, "waves": 4}, "time_us": 78.168, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196056.1712892}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=32x1x3x3:cf x=128x32x112x112:cl y=128x32x112x112:cl stride=1x1 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 73.392, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196054.94893}
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 2, "tiles": 4, "warps": 16, "waves": 1}, "time_us": 121.579, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196054.94893}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=32x32x3x3:cl x=32x32x64x48:cl y=32x32x64x48:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 8, "stream": 0, "teams": 2, "waves": 0}, "time_us": 9.627, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196281.5658221}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 2, "packs": 1, "pairs": 0, "strip": 4, "warps": 8, "width": 16}, "time_us": 15.899, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196281.5658221}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=384x1x3x3:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 19.674, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196058.4772372}
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 2, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 21.613, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196058.4772372}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=384x1x3x3:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=1x1 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 7, "taps_h": 3, "taps_w": 3, "waves": 1}, "time_us": 18.989, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196057.938381}
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 23.334, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196057.938381}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=384x1x7x7:cf x=128x384x14x14:cf y=128x384x14x14:cf stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 4, "waves": 2}, "time_us": 22.765, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196065.5212247}
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 4}, "time_us": 46.63, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196065.5212247}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=384x1x7x7:cf x=128x384x14x14:cl y=128x384x14x14:cl stride=1x1 pad=3x3 dilation=1x1 groups=384"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 2, "warps": 16, "waves": 1}, "time_us": 26.176, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196064.933818}
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 7, "patch_w": 2, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 40.41, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196064.933818}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x128x1x1:cf x=128x128x28x28:cl y=128x512x28x28:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 51.936, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196278.2990234}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 64, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 87.144, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196278.2990234}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x16x3x3:cf x=128x512x28x28:cf y=128x512x14x14:cf stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 7, "warps": 8, "width": 16}, "time_us": 67.632, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196070.8275256}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 185.376, "workspace_bytes": 102907904, "effort": "tuned", "measured_at": 1798196070.8275256}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x16x3x3:cl x=128x512x28x28:cl y=128x512x14x14:cl stride=2x2 pad=1x1 dilation=1x1 groups=32"
  records:
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 4, "pairs": 0, "strip": 7, "warps": 8, "width": 16}, "time_us": 56.944, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196069.7910497}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 0}, "time_us": 86.683, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196069.7910497}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x2048x1x1:cf x=128x2048x7x7:cl y=128x512x7x7:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 21.523, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196279.585506}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 42.451, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196279.585506}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x256x1x1:cf x=128x256x56x56:cl y=128x512x28x28:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 62.586, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196284.244246}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 114.688, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196284.244246}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 1, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 30.249, "workspace_bytes": 16809984, "effort": "tuned", "measured_at": 1798193353.1811328}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 50.63, "workspace_bytes": 25165824, "effort": "tuned", "measured_at": 1798193353.1811328}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 15.979, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193403.0072074}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 33.434, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798193403.0072074}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x512x3x3:cl x=128x512x14x14:cl y=128x512x7x7:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 47.475, "workspace_bytes": 17335296, "effort": "tuned", "measured_at": 1798196283.957525}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 87.155, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196283.957525}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x512x3x3:cl x=128x512x7x7:cl y=128x512x7x7:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 42.841, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196274.596031}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 82.809, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196274.596031}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=512x512x3x3:cl x=8x512x64x64:cl y=8x512x64x64:cl stride=1x1 pad=4x4 dilation=4x4 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 185.899, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196282.600431}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 340.683, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196282.600431}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 64, "rows": 4, "staged": 1, "stages": 2, "warps": 4}, "time_us": 34.564, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193363.7961006}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 178.464, "workspace_bytes": 37821440, "effort": "tuned", "measured_at": 1798193363.7961006}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 64, "rows": 4, "staged": 0, "stages": 2, "warps": 4}, "time_us": 33.176, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193409.3680518}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 179.464, "workspace_bytes": 37821440, "effort": "tuned", "measured_at": 1798193409.3680518}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x256x1x1:cf x=128x256x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 89.44, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196278.0148811}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 90.933, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196278.0148811}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x32x3x3:cl x=32x32x320x320:cl y=32x64x160x160:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 122.816, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196286.8737853}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 151.216, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196286.8737853}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 64, "columns": 16, "rows": 16, "staged": 1, "stages": 2, "warps": 4}, "time_us": 10.424, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193355.7986283}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 20.1, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193355.7986283}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 64, "columns": 32, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 10.304, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193404.6343172}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 32}, "time_us": 20.124, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798193404.6343172}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x3x4x4:cl x=16x3x256x256:cl y=16x64x128x128:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 64, "columns": 32, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 17.836, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196285.19408}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 35.644, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196285.19408}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x3x7x7:cl x=128x3x224x224:cl y=128x64x112x112:cl stride=2x2 pad=3x3 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 16, "rows": 16, "staged": 0, "stages": 2, "warps": 4}, "time_us": 117.936, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196282.953217}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 1, "warps": 4, "width": 16}, "time_us": 370.592, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196282.953217}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x64x1x1:cf x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 32, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 37.952, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196275.011547}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 4, "step_bytes": 64, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 41.092, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196275.011547}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=64x64x3x3:cl x=128x64x56x56:cl y=128x64x56x56:cl stride=1x1 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 16, "stream": 0, "teams": 2, "waves": 0}, "time_us": 49.813, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196277.03466}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 111.296, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196277.03466}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=672x1x5x5:cf x=128x672x14x14:cf y=128x672x7x7:cf stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 2, "tiles": 1, "warps": 4, "waves": 2}, "time_us": 22.548, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196061.9441874}
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 1, "taps_h": 5, "taps_w": 5, "waves": 4}, "time_us": 29.792, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196061.9441874}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=672x1x5x5:cf x=128x672x14x14:cl y=128x672x7x7:cl stride=2x2 pad=2x2 dilation=1x1 groups=672"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 2, "patch_h": 1, "patch_w": 7, "taps_h": 5, "taps_w": 5, "waves": 1}, "time_us": 20.936, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196060.5596983}
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 5, "halo": 0, "lookahead": 1, "tiles": 1, "warps": 16, "waves": 1}, "time_us": 29.996, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196060.5596983}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=768x3x16x16:cl x=128x3x224x224:cl y=128x768x14x14:cl stride=16x16 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 192, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 61.733, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196286.4609218}
  - {"solver": "cuda_thin_patches", "source_hash": "3821ffb970e52096", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 192, "dense_solver": 0, "in_place": 1, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 63.749, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196286.4609218}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=96x1x3x3:cf x=128x96x112x112:cf y=128x96x56x56:cf stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 4, "patch_w": 4, "taps_h": 3, "taps_w": 3, "waves": 64}, "time_us": 128.656, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196057.6645794}
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 0, "lookahead": 1, "tiles": 8, "warps": 4, "waves": 2}, "time_us": 147.04, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196057.6645794}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=96x1x3x3:cf x=128x96x112x112:cl y=128x96x56x56:cl stride=2x2 pad=1x1 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 4, "patch_h": 4, "patch_w": 2, "taps_h": 3, "taps_w": 3, "waves": 16}, "time_us": 139.984, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196056.5487735}
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 3, "halo": 1, "lookahead": 1, "tiles": 4, "warps": 16, "waves": 2}, "time_us": 227.104, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196056.5487735}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=96x1x7x7:cf x=128x96x56x56:cf y=128x96x56x56:cf stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 4, "waves": 4}, "time_us": 61.392, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196064.5918972}
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 117.36, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196064.5918972}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward bfloat16 w=96x1x7x7:cf x=128x96x56x56:cl y=128x96x56x56:cl stride=1x1 pad=3x3 dilation=1x1 groups=96"
  records:
  - {"solver": "cuda_depthwise_band", "source_hash": "fcc93a8fd2a0d4eb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"filter_rows": 7, "halo": 0, "lookahead": 1, "tiles": 7, "warps": 16, "waves": 1}, "time_us": 82.256, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196062.2377486}
  - {"solver": "cuda_depthwise_patch", "source_hash": "d7d604dfc9254049", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"channels": 1, "patch_h": 7, "patch_w": 4, "taps_h": 7, "taps_w": 7, "waves": 1}, "time_us": 160.544, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196062.2377486}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 1}, "time_us": 7.126, "workspace_bytes": 1638400, "effort": "tuned", "measured_at": 1798196315.7024553}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 16, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 10.47, "workspace_bytes": 851968, "effort": "tuned", "measured_at": 1798196315.7024553}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 46.194, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196317.7112274}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 78.409, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196317.7112274}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 48.101, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196318.6798527}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 89.035, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196318.6798527}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 148.928, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196319.122744}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 154.4, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196319.122744}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 17.742, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196316.7595644}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 128, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 29.463, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196316.7595644}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 35.387, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196320.206055}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 75.621, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196320.206055}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 10.642, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196321.1560886}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 21.09, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196321.1560886}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 30.832, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196318.2284703}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 56.672, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196318.2284703}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 50.229, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196319.6336193}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 0}, "time_us": 74.512, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196319.6336193}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 14.285, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196316.2642498}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 256, "warps_m": 2, "warps_n": 4, "waves": 1}, "time_us": 32.971, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196316.2642498}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 64, "rows": 4, "staged": 0, "stages": 2, "warps": 4}, "time_us": 33.16, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196320.666011}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 180.936, "workspace_bytes": 37821440, "effort": "tuned", "measured_at": 1798196320.666011}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float16 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 16, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 10.328, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196317.2431953}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 16}, "time_us": 20.032, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196317.2431953}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 2, "step_bytes": 128, "tile_m": 128, "tile_n": 16, "warps_m": 4, "warps_n": 1, "waves": 2}, "time_us": 11.331, "workspace_bytes": 1894400, "effort": "tuned", "measured_at": 1798196442.3086803}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 1, "rows": 1}, "time_us": 606.338, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196442.3086803}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 514.768, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196445.355683}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 17306.473, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196445.355683}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 511.904, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196448.6330826}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 18250.208, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196448.6330826}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 555.52, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196450.6540635}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 17321.793, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196450.6540635}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 134.112, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196443.653792}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 4299.408, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196443.653792}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 295.008, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196447.1120646}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 10008.176, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196447.1120646}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 136.124, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196442.9237275}
  - {"solver": "cuda_direct", "source_hash": "322b8a58f4078719", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"columns": 4, "rows": 4}, "time_us": 4307.752, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196442.9237275}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward float32 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 32, "columns": 16, "rows": 16, "staged": 0, "stages": 2, "warps": 4}, "time_us": 22.416, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196444.5455346}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 43.292, "workspace_bytes": 8404992, "effort": "tuned", "measured_at": 1798196444.5455346}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=100x512x4x4:cf x=128x512x4x4:cf y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 13.719, "workspace_bytes": 9109504, "effort": "tuned", "measured_at": 1798196249.397867}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 32, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 20.082, "workspace_bytes": 10747904, "effort": "tuned", "measured_at": 1798196249.397867}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=100x512x4x4:cl x=128x512x4x4:cl y=128x100x1x1:cf stride=1x1 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 2}, "time_us": 9.117, "workspace_bytes": 3276800, "effort": "tuned", "measured_at": 1798196236.390196}
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 64, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 1}, "time_us": 9.189, "workspace_bytes": 1638400, "effort": "tuned", "measured_at": 1798196236.390196}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=1024x256x4x4:cf x=16x256x32x32:cf y=16x1024x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 108.696, "workspace_bytes": 33554432, "effort": "tuned", "measured_at": 1798196255.7327344}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 126.448, "workspace_bytes": 16777216, "effort": "tuned", "measured_at": 1798196255.7327344}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=1024x256x4x4:cl x=16x256x32x32:cl y=16x1024x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 83.176, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196241.6087782}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 205.48, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196241.6087782}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=1024x512x2x2:cf x=8x512x64x64:cf y=8x1024x32x32:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 113.088, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196258.7294471}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 154.416, "workspace_bytes": 75497472, "effort": "tuned", "measured_at": 1798196258.7294471}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=1024x512x2x2:cl x=8x512x64x64:cl y=8x1024x32x32:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 88.248, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196243.8381763}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 222.112, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196243.8381763}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=128x64x2x2:cf x=8x64x512x512:cf y=8x128x256x256:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 287.008, "workspace_bytes": 131072, "effort": "tuned", "measured_at": 1798196259.6754093}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 699.104, "workspace_bytes": 537001984, "effort": "tuned", "measured_at": 1798196259.6754093}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=128x64x2x2:cl x=8x64x512x512:cl y=8x128x256x256:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 256, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 293.056, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196244.536057}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 332.768, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196244.536057}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=128x64x4x4:cf x=128x64x32x32:cf y=128x128x16x16:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 35.64, "workspace_bytes": 524288, "effort": "tuned", "measured_at": 1798196253.2125645}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 63.888, "workspace_bytes": 34078720, "effort": "tuned", "measured_at": 1798196253.2125645}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=128x64x4x4:cl x=128x64x32x32:cl y=128x128x16x16:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 30.388, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196239.188342}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 67.936, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196239.188342}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=2048x256x4x4:cf x=32x256x16x12:cf y=32x2048x8x6:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 192, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 98.379, "workspace_bytes": 39845888, "effort": "tuned", "measured_at": 1798196262.4967284}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 160, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 3}, "time_us": 181.611, "workspace_bytes": 33554432, "effort": "tuned", "measured_at": 1798196262.4967284}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=2048x256x4x4:cl x=32x256x16x12:cl y=32x2048x8x6:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 192, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 64.907, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196246.1221325}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 6}, "time_us": 179.125, "workspace_bytes": 25165824, "effort": "tuned", "measured_at": 1798196246.1221325}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x128x1x16:cf x=16x128x1x2048:cf y=16x256x1x256:cf stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 34.423, "workspace_bytes": 18874368, "effort": "tuned", "measured_at": 1798196265.120825}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 0, "columns": 32, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 57.051, "workspace_bytes": 2097152, "effort": "tuned", "measured_at": 1798196265.120825}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x128x1x16:cl x=16x128x1x2048:cl y=16x256x1x256:cl stride=1x8 pad=0x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 64, "scatter": 0, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 17.07, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196248.5434864}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 38.098, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196248.5434864}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x128x3x3:cf x=8x128x128x128:cf y=8x256x64x64:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 128, "flat": 0, "row_steps": 2, "spare_l1": 0, "warpgroups": 2}, "time_us": 75.112, "workspace_bytes": 1179648, "effort": "tuned", "measured_at": 1798196257.761945}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 256, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 117.28, "workspace_bytes": 68288512, "effort": "tuned", "measured_at": 1798196257.761945}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x128x3x3:cl x=8x128x128x128:cl y=8x256x64x64:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 58.376, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196243.2101157}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 134.336, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196243.2101157}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x256x2x2:cf x=256x256x28x28:cf y=256x256x14x14:cf stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 256, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 134.507, "workspace_bytes": 1048576, "effort": "tuned", "measured_at": 1798196261.4410055}
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 0, "teams": 2, "waves": 0}, "time_us": 267.104, "workspace_bytes": 206569472, "effort": "tuned", "measured_at": 1798196261.4410055}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=256x256x2x2:cl x=256x256x28x28:cl y=256x256x14x14:cl stride=2x2 pad=0x0 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 0, "cluster": 1, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 0, "teams": 1, "waves": 0}, "time_us": 99.755, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196245.376814}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 0}, "time_us": 184.496, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196245.376814}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=512x256x4x4:cf x=128x256x8x8:cf y=128x512x4x4:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "59d2226148074dd6", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 2, "cluster": 2, "columns": 128, "pingpong": 0, "restage": 0, "rows": 128, "scatter": 1, "slab": 0, "stream": 1, "teams": 1, "waves": 0}, "time_us": 50.412, "workspace_bytes": 25198592, "effort": "tuned", "measured_at": 1798196252.2715623}
  - {"solver": "cuda_hopper_windows", "source_hash": "a4bedf4959ac5b35", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"ahead": 1, "columns": 96, "flat": 0, "row_steps": 1, "spare_l1": 0, "warpgroups": 2}, "time_us": 68.428, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196252.2715623}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=512x256x4x4:cl x=128x256x8x8:cl y=128x512x4x4:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_hopper_gemm", "source_hash": "23b8fb06ccc6cf26", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"box": 1, "cluster": 1, "columns": 128, "pingpong": 1, "restage": 0, "rows": 128, "scatter": 0, "slab": 0, "stream": 1, "teams": 2, "waves": 0}, "time_us": 27.808, "workspace_bytes": 8421376, "effort": "tuned", "measured_at": 1798196237.60123}
  - {"solver": "cuda_mma_gemm", "source_hash": "d6cbe3a8892077cb", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 64, "tile_n": 128, "warps_m": 1, "warps_n": 4, "waves": 2}, "time_us": 61.992, "workspace_bytes": 8388608, "effort": "tuned", "measured_at": 1798196237.60123}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=56x3x9x9:cf x=64x3x192x192:cf y=64x56x64x64:cf stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 32, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 55.067, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196264.2708888}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 189.904, "workspace_bytes": 37821440, "effort": "tuned", "measured_at": 1798196264.2708888}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=56x3x9x9:cl x=64x3x192x192:cl y=64x56x64x64:cl stride=3x3 pad=4x4 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 3, "channels": 64, "columns": 16, "rows": 32, "staged": 0, "stages": 2, "warps": 8}, "time_us": 54.949, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196247.7218401}
  - {"solver": "cuda_mma_gemm", "source_hash": "ddc05b73a22c8405", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"stages": 3, "step_bytes": 128, "tile_m": 128, "tile_n": 64, "warps_m": 2, "warps_n": 2, "waves": 0}, "time_us": 166.016, "workspace_bytes": 37821440, "effort": "tuned", "measured_at": 1798196247.7218401}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=64x3x4x4:cf x=128x3x64x64:cf y=128x64x32x32:cf stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 1, "channels": 64, "columns": 32, "rows": 4, "staged": 1, "stages": 2, "warps": 4}, "time_us": 17.668, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196253.987239}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 2, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 4, "width": 32}, "time_us": 34.716, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196253.987239}
- card: "NVIDIA H100 80GB HBM3"
  problem: "forward tf32 w=64x3x4x4:cl x=128x3x64x64:cl y=128x64x32x32:cl stride=2x2 pad=1x1 dilation=1x1 groups=1"
  records:
  - {"solver": "cuda_thin", "source_hash": "0a3d4b57337bbb3f", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"bands": 2, "channels": 64, "columns": 32, "rows": 8, "staged": 0, "stages": 2, "warps": 4}, "time_us": 16.348, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196239.9442313}
  - {"solver": "cuda_mma_groups", "source_hash": "14204cd7c2a4467c", "toolchain": "nvrtc 13.0, driver 13.0", "config": {"blocks": 1, "buffers": 1, "packs": 1, "pairs": 0, "strip": 2, "warps": 8, "width": 16}, "time_us": 35.068, "workspace_bytes": 0, "effort": "tuned", "measured_at": 1798196239.9442313}
