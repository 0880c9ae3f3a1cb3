// From the thin image to the wide one: wide[channel, pixel] = sum over the patch of weights * patch(pixel).
//
// A block keeps the weights of TILE_CHANNELS channels in shared memory and takes tiles in turn. Each warp multiplies
// them by the patches of its segments, gathered from the thin tile. Results leave through a wide tile, in vectors.
#include "thin/thin_tile.cuh"
#include "thin/wide_tile.cuh"

constexpr int DEPTH_STEPS = cdiv(PATCH, MMA_DEPTH), PADDED_PATCH = DEPTH_STEPS * MMA_DEPTH;
constexpr int CHANNEL_BLOCKS = TILE_CHANNELS / 16;
constexpr int WARP_SEGMENTS = TILE_SEGMENTS / WARPS, PIXEL_BLOCKS = 2 * WARP_SEGMENTS;

using SlotOffsets = Packet<int, SLOTS>;
using Sums = float[CHANNEL_BLOCKS][PIXEL_BLOCKS][4];

struct Shared {
  T thin[STAGES][THIN_TILE_SIZE];
  T wide[WIDE_TILE_SIZE];
  T weights[TILE_CHANNELS * WEIGHT_PITCH];
  SlotOffsets offsets[DEPTH_STEPS][4];  // by lane of a quad
};
static_assert(sizeof(Shared) == SHARED_BYTES);

// The channel of a row of the product. If channels are interleaved, the two rows that a lane holds are neighbours.
DEVICE int row_channel(u32 row) { return WIDE_INTERLEAVED ? row / 16 * 16 + row % 8 * 2 + row / 8 % 2 : row; }

DEVICE void load_weights(Shared& shared, const Filter& filter, int first_channel) {
  const auto read = [&](int row, int index) {
    return filter.read(first_channel + row_channel(row), patch_tap(index), index < PATCH);
  };
  Walk<TILE_CHANNELS, PADDED_PATCH>::transfer<WEIGHTS_IN_FLIGHT>(read, [&](int row, int index, T weight) {
    shared.weights[row * WEIGHT_PITCH + index] = prerounded(weight);
  });
  for (int i = threadIdx.x; i < PADDED_PATCH; i += THREADS) {
    const int step = i / MMA_DEPTH, lane = i / SLOTS % 4, slot = i % SLOTS;
    shared.offsets[step][lane][slot] = patch_offset(step * MMA_DEPTH + lane * PER_WORD + slot_depth(slot));
  }
}

DEVICE void multiply_step(Sums& sums, const Shared& shared, const T* thin, int step, int depth) {
  const SlotOffsets offsets = shared.offsets[step][lane_index() % 4];
  Fragment<4> weights[CHANNEL_BLOCKS];
  UNROLL for (int m = 0; m < CHANNEL_BLOCKS; ++m)
    weights[m] = load_a<true, WEIGHT_PITCH, true>(shared.weights + m * 16 * WEIGHT_PITCH + step * MMA_DEPTH);
  UNROLL for (int n = 0; n < PIXEL_BLOCKS; ++n) {
    const int segment = warp_index() * WARP_SEGMENTS + n / 2, pixel = n % 2 * 8 + lane_group();
    const T* patch = thin + segment_offset(segment) + pixel * PATCH_STEP;
    const Fragment<2> patches = gather([&](int slot) { return patch[offsets[slot]]; }, depth);
    UNROLL for (int m = 0; m < CHANNEL_BLOCKS; ++m) multiply_add(sums[m][n], weights[m], patches);
  }
}

DEVICE void write_tile(T* wide, const Sums& sums) {
  // Sums i and i + NEIGHBOUR lie side by side in the tile.
  constexpr int NEIGHBOUR = WIDE_INTERLEAVED ? 2 : 1;
  UNROLL for (int m = 0; m < CHANNEL_BLOCKS; ++m)
    UNROLL for (int n = 0; n < PIXEL_BLOCKS; ++n)
      UNROLL for (int pair = 0; pair < 2; ++pair) {
        const int i = pair * 2 / NEIGHBOUR;
        const int pixel = (warp_index() * PIXEL_BLOCKS + n) * 8 + sum_column(i);
        T* const place = wide + wide_offset(pixel, m * 16 + row_channel(sum_row(i)));
        store_pair(place, sums[m][n][i], sums[m][n][i + NEIGHBOUR]);
      }
}

KERNEL(THREADS, BLOCKS) spread(Image thin, Image wide, Tiles tiles, Filter filter, Bias bias) {
  Shared& shared = *shared_memory<Shared>();
  const int first_channel = blockIdx.y * TILE_CHANNELS;
  float biases[CHANNEL_BLOCKS][2];

  const auto load = [&](int turn, int stage) { thin_box(thin, tiles.corner(turn)).load(shared.thin[stage]); };
  const auto prepare = [&] {
    UNROLL for (int m = 0; m < CHANNEL_BLOCKS; ++m)
      UNROLL for (int half = 0; half < 2; ++half)
        biases[m][half] = bias.at(lesser(first_channel + m * 16 + row_channel(sum_row(2 * half)), WIDE_CHANNELS - 1));
    load_weights(shared, filter, first_channel);
  };
  const auto work = [&](int turn, int stage) {
    Sums sums;
    UNROLL for (int m = 0; m < CHANNEL_BLOCKS; ++m)
      UNROLL for (int n = 0; n < PIXEL_BLOCKS; ++n)
        UNROLL for (int i = 0; i < 4; ++i) sums[m][n][i] = biases[m][i / 2];
    _Pragma("unroll 3") for (int step = 0; step < PATCH / MMA_DEPTH; ++step)
      multiply_step(sums, shared, shared.thin[stage], step, MMA_DEPTH);
    if constexpr (PATCH % MMA_DEPTH != 0)
      multiply_step(sums, shared, shared.thin[stage], PATCH / MMA_DEPTH, PATCH % MMA_DEPTH);
    write_tile(shared.wide, sums);
    sync_block();
    wide_box(wide, tiles.corner(turn), first_channel).store(shared.wide);
  };
  run_pipeline(tiles.count_of_block(), load, prepare, work);
}
