// The filter's gradient: weights[channel, patch element] = sum over pixels of wide[channel, pixel] * patch(pixel).
//
// A block takes tiles in turn and keeps its sums for TILE_CHANNELS channels in registers throughout. Its warps form
// teams: the warps of a team share out the patch, and the teams share out the segments. At the end the block adds up
// its teams, in a fixed order, and writes one float32 partial filter.
#include "thin/thin_tile.cuh"
#include "thin/wide_tile.cuh"

constexpr int TEAMS = WARPS / TEAM_WARPS;
constexpr int CHANNEL_BLOCKS = TILE_CHANNELS / 16, PATCH_BLOCKS = cdiv(BAND, 8 * TEAM_WARPS);
constexpr int ROW_SEGMENTS = TILE_COLUMNS / SEGMENT;
static_assert(BANDS == 1);

using Accumulators = float[CHANNEL_BLOCKS][PATCH_BLOCKS][4];
// Where a lane finds its elements in a segment of the thin tile.
using Offsets = int[PATCH_BLOCKS];
// A partial filter has a line of SUM_PITCH sums for each channel. Nothing reads those past the patch.
using SumVector = Vec<float, 4>;
constexpr int PARTIAL_VECTORS = TILE_CHANNELS * SUM_PITCH / 4;

struct alignas(BY_TMA ? 1024 : 16) Stage {
  T wide[WIDE_TILE_SIZE];
  T thin[THIN_TILE_SIZE];
};
union Shared {
  Stage stages[STAGES];
  SumVector sums[TEAMS][PARTIAL_VECTORS];
};
static_assert(sizeof(Shared) == SHARED_BYTES);

DEVICE int team_index() { return warp_index() / TEAM_WARPS; }
DEVICE int first_patch_index() { return warp_index() % TEAM_WARPS * PATCH_BLOCKS * 8; }

// Only the first `pixels` of the segment lie in the image.
DEVICE void multiply_segment(Accumulators& sums, const Stage& stage, const Offsets& offsets, u32 segment, int pixels) {
  const T* patches = stage.thin + patch_offset(segment / ROW_SEGMENTS, segment % ROW_SEGMENTS * SEGMENT);
  UNROLL for (int pixel = 0; pixel < SEGMENT; pixel += MMA_DEPTH) {
    Fragment<4> wide[CHANNEL_BLOCKS];
    UNROLL for (int m = 0; m < CHANNEL_BLOCKS; ++m)
      wide[m] = load_a<!WIDE_INTERLEAVED, WIDE_PITCH>(stage.wide + wide_offset(segment * SEGMENT + pixel, m * 16));
    UNROLL for (int n = 0; n < PATCH_BLOCKS; ++n) {
      const T* element = patches + offsets[n] + pixel * PATCH_STEP;
      const auto read = [&](int slot) { return element[slot_depth(slot) * PATCH_STEP]; };
      const Fragment<2> thin = gather<2>(read, pixels - pixel);
      UNROLL for (int m = 0; m < CHANNEL_BLOCKS; ++m) multiply_add(sums[m][n], wide[m], thin);
    }
  }
}

// `rows` and `columns` of the image lie at and after the tile's corner.
DEVICE void multiply_tile(Accumulators& sums, const Stage& stage, const Offsets& offsets, int rows, int columns) {
  if (rows >= TILE_ROWS && columns >= TILE_COLUMNS) {
    _Pragma("unroll unrolling(4)") for (int turn = 0; turn < TILE_SEGMENTS / TEAMS; ++turn)
      multiply_segment(sums, stage, offsets, turn * TEAMS + team_index(), SEGMENT);
    return;
  }
  NO_UNROLL for (int segment = team_index(); segment < lesser(rows, TILE_ROWS) * ROW_SEGMENTS; segment += TEAMS) {
    const int pixels = columns - segment % ROW_SEGMENTS * SEGMENT;
    if (pixels >= SEGMENT) multiply_segment(sums, stage, offsets, segment, SEGMENT);
    else if (pixels > 0) multiply_segment(sums, stage, offsets, segment, pixels);
  }
}

DEVICE void write_partial(Shared& shared, const Accumulators& sums, SumVector* partial) {
  float* const team_sums = reinterpret_cast<float*>(shared.sums[team_index()]);
  sync_block();
  UNROLL for (int m = 0; m < CHANNEL_BLOCKS; ++m)
    UNROLL for (int n = 0; n < PATCH_BLOCKS; ++n)
      UNROLL for (int i = 0; i < 4; i += 2) {
        const int channel = m * 16 + sum_row(i), index = first_patch_index() + n * 8 + sum_column(i);
        store_pair(team_sums + channel * SUM_PITCH + index, sums[m][n][i], sums[m][n][i + 1]);
      }
  sync_block();
  for (int i = threadIdx.x; i < PARTIAL_VECTORS; i += THREADS) {
    SumVector total = shared.sums[0][i];
    UNROLL for (int team = 1; team < TEAMS; ++team) {
      const SumVector more = shared.sums[team][i];
      UNROLL for (int j = 0; j < 4; ++j) total[j] += more[j];
    }
    partial[i] = total;
  }
}

KERNEL(THREADS, BLOCKS) wgrad(Image thin, Image wide, Tiles tiles, SumVector* partials, GRID_CONSTANT TensorMap map) {
  const WideLoader loader(wide, map);
  Shared& shared = *shared_memory<Shared>();
  const int first_channel = blockIdx.y * TILE_CHANNELS;
  Accumulators sums = {};
  Offsets offsets;

  const auto load = [&](int turn, int stage) {
    const Corner corner = tiles.corner(turn);
    loader.load(shared.stages[stage].wide, stage, corner, first_channel);
    load_thin_tile(thin, corner, shared.stages[stage].thin);
  };
  const auto prepare = [&] {
    UNROLL for (int n = 0; n < PATCH_BLOCKS; ++n)
      offsets[n] = band_offset(first_patch_index() + n * 8 + lane_group()) + lane_depth() * PATCH_STEP;
  };
  const auto work = [&](int turn, int stage) {
    const Corner corner = tiles.corner(turn);
    loader.wait(turn);
    multiply_tile(sums, shared.stages[stage], offsets, wide.height - corner.row, wide.width - corner.column);
  };
  run_pipeline(tiles.count_of_block(), load, prepare, work);
  release_next_kernel();
  const int64 partial = (int64(blockIdx.x) * gridDim.z + blockIdx.z) * gridDim.y + blockIdx.y;
  write_partial(shared, sums, partials + partial * PARTIAL_VECTORS);
}
