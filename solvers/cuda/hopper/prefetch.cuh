// Memory would lie idle for a microsecond while a kernel finds its first tiles. These mostly lie at the start of both
// inputs, so the threads that wait for them bring that part into L2 meanwhile.
#pragma once
#include "common/numeric.cuh"

struct Prefetch {
  struct { const char* data; int bytes; } inputs[2];

  // Called by the first `threads` of each block.
  DEVICE void start(int threads) const {
    constexpr int STEP = 64;
    const int first = (blockIdx.x * threads + threadIdx.x) * STEP, leap = gridDim.x * threads * STEP;
    ahead_of_previous_kernel([&] {
      UNROLL for (const auto& input : inputs)
        NO_UNROLL for (int at = first; at < input.bytes; at += leap) prefetch_to_l2(input.data + at);
    });
  }
};
