// Adds up the COUNT sums that each walker holds for each of its channels, in a fixed order.
// Shared memory holds [SHARES][BLOCK_CHANNELS][COUNT | 1] of them. The odd pitch spreads the channels over the banks.
#pragma once

#include "depthwise/patch.cuh"

// Channels-first, a warp's threads share their channel, and add their sums by shuffles.
constexpr int WALKERS_PER_SHARE = CHANNELS_LAST ? 1 : 32;
constexpr int SHARES = WALKERS / WALKERS_PER_SHARE;

// Moves the sums to shared memory, or with ADDS, adds them to what is there.
template <bool ADDS, int COUNT> DEVICE void share_sums(float (&sums)[COUNT][CHANNELS]) {
  constexpr int PITCH = COUNT | 1;
  const int share = thread_walker() / WALKERS_PER_SHARE;
  float* own = shared_memory<float>() + (share * BLOCK_CHANNELS + thread_lane() * CHANNELS) * PITCH;
  UNROLL for (int i = 0; i < COUNT; ++i)
    UNROLL for (int c = 0; c < CHANNELS; ++c) {
      const float sum = CHANNELS_LAST ? sums[i][c] : warp_sum(sums[i][c]);
      float& shared = own[c * PITCH + i];
      // Without volatile, the compiler keeps a second set of sums in registers from one call to the next.
      if (thread_walker() % WALKERS_PER_SHARE == 0) shared = ADDS ? static_cast<volatile float&>(shared) + sum : sum;
      sums[i][c] = 0;
    }
}

// Of sum `index % COUNT` of the block's channel `index / COUNT`.
template <int COUNT> DEVICE float block_total(int index) {
  constexpr int PITCH = COUNT | 1;
  const float* shares = shared_memory<float>() + index / COUNT * PITCH + index % COUNT;
  float sum = 0;
  UNROLL for (int share = 0; share < SHARES; ++share) sum += shares[share * BLOCK_CHANNELS * PITCH];
  return sum;
}
