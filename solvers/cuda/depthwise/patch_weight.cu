// Depthwise weight gradient in float32 arithmetic. Each thread walks over patches of dy (patch.cuh) and keeps the sums
// of one block of BLOCK_H x BLOCK_W taps, chosen by blockIdx.z. A block adds its walkers' sums in a fixed order and
// writes them as split blockIdx.y of a float32 filter.
#include "depthwise/patch.cuh"

constexpr int BLOCK_TAPS = BLOCK_H * BLOCK_W;
constexpr int BLOCKS_H = cdiv(TAPS_H, BLOCK_H), BLOCKS_W = cdiv(TAPS_W, BLOCK_W);
// Channels-first, a warp's threads share their channel, and add their sums by shuffles.
constexpr int WALKERS_PER_SHARE = CHANNELS_LAST ? 1 : 32;
constexpr int SHARES = WALKERS / WALKERS_PER_SHARE;
// A large filter leaves few walkers, whose long sums would lose float32's last bits. They add up short rounds instead.
constexpr bool IN_ROUNDS = sizeof(T) == 4 && CHANNELS_LAST && TAPS > 25;
constexpr int ROUND_PATCHES = cdiv(96, PATCH_H * PATCH_W);
// Shared memory holds [SHARES][BLOCK_CHANNELS][TAP_PITCH] sums. An odd pitch spreads the channels over the banks.
constexpr int TAP_PITCH = BLOCK_TAPS | 1;

using Sums = float[BLOCK_TAPS][CHANNELS];
using Gradients = float[PATCH_H][PATCH_W][CHANNELS];

struct Tap { int d, r, s; };

DEVICE Tap first_tap() {
  const int d = VOLUME ? blockIdx.z / (BLOCKS_H * BLOCKS_W) : 0;
  return {d, int(blockIdx.z / BLOCKS_W % BLOCKS_H) * BLOCK_H, int(blockIdx.z % BLOCKS_W) * BLOCK_W};
}

DEVICE void load_patch(Gradients& gradients, const Tensor& dy, int channel, Patch patch) {
  const T* plane = dy.plane(patch.image, channel, patch.slice);
  const T* origin = plane + (patch.row * dy.row_stride + patch.column * PATCH_PIXEL_STRIDE);
  UNROLL for (int i = 0; i < PATCH_H; ++i) {
    const int width = patch.row + i * SPREAD_H < dy.height ? dy.width : 0;
    const T* row = origin + i * SPREAD_H * dy.row_stride;
    load_row<PATCH_PIXEL_STRIDE, PATCH_PACKET, 0, (PATCH_W - 1) * SPREAD_W>(gradients[i], row, patch.column, width);
  }
}

DEVICE void add_patch(Sums& sums, const Tensor& x, const Tensor& dy, int channel, Patch patch, Tap first) {
  const int slice = source_slice(x, patch.slice, first.d);
  if (slice < 0) return;
  Gradients gradients;
  load_patch(gradients, dy, channel, patch);
  const auto add = [&](int i, int j, int r, int s, const float* pixel) {
    float* sum = sums[r * BLOCK_W + s];
    UNROLL for (int c = 0; c < CHANNELS; ++c) sum[c] = fmaf(pixel[c], gradients[i][j][c], sum[c]);
  };
  const T* plane = x.plane(patch.image, channel / MULTIPLIER, slice);
  for_each_product<BLOCK_H, BLOCK_W>(x, plane, patch, first.r, first.s, add);
}

// Moves the sums to shared memory, or with ADDS, adds them to what is there.
template <bool ADDS> DEVICE void share_sums(Sums& sums) {
  const int share = thread_walker() / WALKERS_PER_SHARE;
  float* own = shared_memory<float>() + (share * BLOCK_CHANNELS + thread_lane() * CHANNELS) * TAP_PITCH;
  UNROLL for (int tap = 0; tap < BLOCK_TAPS; ++tap)
    UNROLL for (int c = 0; c < CHANNELS; ++c) {
      const float sum = CHANNELS_LAST ? sums[tap][c] : warp_sum(sums[tap][c]);
      float& shared = own[c * TAP_PITCH + tap];
      if (thread_walker() % WALKERS_PER_SHARE == 0) shared = ADDS ? shared + sum : sum;
      sums[tap][c] = 0;
    }
}

DEVICE void write_split(float* split, int channels, Tap first) {
  for (int i = threadIdx.x; i < BLOCK_CHANNELS * BLOCK_TAPS; i += THREADS) {
    const float* shares = shared_memory<float>() + i / BLOCK_TAPS * TAP_PITCH + i % BLOCK_TAPS;
    float sum = 0;
    UNROLL for (int share = 0; share < SHARES; ++share) sum += shares[share * BLOCK_CHANNELS * TAP_PITCH];
    const int channel = blockIdx.x * BLOCK_CHANNELS + i / BLOCK_TAPS;
    const int r = first.r + i % BLOCK_TAPS / BLOCK_W, s = first.s + i % BLOCK_W;
    if (channel < channels && r < TAPS_H && s < TAPS_W)
      split[int64(channel) * TAPS + (first.d * TAPS_H + r) * TAPS_W + s] = sum;
  }
}

KERNEL(THREADS, RESIDENT) depthwise_patch_weight(Tensor x, Tensor dy, Patches patches, int channels, float* splits) {
  release_next_kernel();
  const int channel = blockIdx.x * BLOCK_CHANNELS + thread_lane() * CHANNELS;
  const Tap first = first_tap();
  Sums sums = {};
  if constexpr (IN_ROUNDS) share_sums<false>(sums);
  if (channel < channels) {
    NO_UNROLL for (int index = patches.first(), done = 1; index < patches.count; index += patches.step(), ++done) {
      add_patch(sums, x, dy, channel, patches[index], first);
      if (IN_ROUNDS && done == ROUND_PATCHES) share_sums<true>(sums), done = 0;
    }
  }
  share_sums<IN_ROUNDS>(sums);
  sync_block();
  write_split(splits + int64(blockIdx.y) * channels * TAPS, channels, first);
}
