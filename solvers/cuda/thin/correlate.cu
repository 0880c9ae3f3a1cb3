// The filter's gradient: weights[channel, patch element] = sum over pixels of wide[channel, pixel] * patch(pixel).
//
// A block takes tiles in turn and keeps its sums for TILE_CHANNELS channels in registers throughout. Its warps form
// teams: the warps of a team share out the patch, and the teams share out runs of RUN segments. At the end the block
// adds up its teams, in a fixed order, and writes one float32 partial filter.
#include "thin/thin_tile.cuh"
#include "thin/wide_tile.cuh"

constexpr int TEAMS = WARPS / TEAM_WARPS;
constexpr int CHANNEL_BLOCKS = TILE_CHANNELS / 16, BAND_BLOCKS = cdiv(BAND, 8 * TEAM_WARPS);
constexpr int PADDED_BAND = BAND_BLOCKS * 8 * TEAM_WARPS;

using Sums = float[BANDS][BAND_BLOCKS][CHANNEL_BLOCKS][4];
// Where a lane finds its elements in a segment of the thin tile.
using Offsets = int[BAND_BLOCKS];
// A partial filter has a line of SUM_PITCH sums for each channel. Nothing reads those past a band.
using SumVector = Packet<float, 4>;
constexpr int PARTIAL_VECTORS = TILE_CHANNELS * SUM_PITCH / 4;

struct Stage {
  T wide[WIDE_TILE_SIZE];
  T thin[THIN_TILE_SIZE];
};
union Shared {
  Stage stages[STAGES];
  SumVector sums[TEAMS][PARTIAL_VECTORS];
};
static_assert(sizeof(Shared) == SHARED_BYTES);

DEVICE int team_index() { return warp_index() / TEAM_WARPS; }
DEVICE int first_band_index() { return warp_index() % TEAM_WARPS * BAND_BLOCKS * 8; }

// Takes ROWS segments, one below the other. Only the first `pixels` of each lie in the image.
template <int ROWS>
DEVICE void multiply_run(Sums& sums, const Stage& stage, const Offsets& offsets, int segment, int pixels) {
  const int first_pixel = segment_row(segment) * TILE_COLUMNS + segment_column(segment);
  UNROLL for (int pixel = 0; pixel < SEGMENT; pixel += MMA_DEPTH) {
    Fragment<2> bands[ROWS + BANDS - 1][BAND_BLOCKS];
    UNROLL for (int i = 0; i < ROWS + BANDS - 1; ++i) {
      UNROLL for (int n = 0; n < BAND_BLOCKS; ++n) {
        const T* element = stage.thin + run_offset<ROWS>(segment, i) + offsets[n] + pixel * PATCH_STEP;
        bands[i][n] = gather<2>([&](int slot) { return element[slot_depth(slot) * PATCH_STEP]; }, pixels - pixel);
      }
      // The band just gathered is the last that this row needs.
      const int row = i - (BANDS - 1);
      if (row < 0) continue;
      UNROLL for (int m = 0; m < CHANNEL_BLOCKS; ++m) {
        const T* matrix = stage.wide + wide_offset(first_pixel + row * TILE_COLUMNS + pixel, m * 16);
        const Fragment<4> wide = load_a<!WIDE_INTERLEAVED, WIDE_PITCH>(matrix);
        UNROLL for (int band = 0; band < BANDS; ++band)
          UNROLL for (int n = 0; n < BAND_BLOCKS; ++n) multiply_add(sums[band][n][m], wide, bands[row + band][n]);
      }
    }
  }
}

DEVICE void multiply_tile(Sums& sums, const Stage& stage, const Offsets& offsets, int rows, int columns) {
  NO_UNROLL for (int first = team_index() * RUN; first < TILE_SEGMENTS; first += TEAMS * RUN) {
    const int pixels = columns - segment_column(first), run = lesser(RUN, rows - segment_row(first));
    if (pixels >= SEGMENT && run == RUN) {
      multiply_run<RUN>(sums, stage, offsets, first, SEGMENT);
    } else if (pixels > 0) {
      NO_UNROLL for (int i = 0; i < run; ++i) multiply_run<1>(sums, stage, offsets, first + i, pixels);
    }
  }
}

DEVICE void write_partial(Shared& shared, const Sums& sums, SumVector* partial) {
  float* const team_sums = reinterpret_cast<float*>(shared.sums[team_index()]);
  sync_block();
  UNROLL for (int band = 0; band < BANDS; ++band)
    UNROLL for (int n = 0; n < BAND_BLOCKS; ++n)
      UNROLL for (int m = 0; m < CHANNEL_BLOCKS; ++m)
        UNROLL for (int i = 0; i < 4; i += 2) {
          const int channel = m * 16 + sum_row(i), index = first_band_index() + n * 8 + sum_column(i);
          const auto& block = sums[band][n][m];
          store_pair(team_sums + channel * SUM_PITCH + band * PADDED_BAND + index, block[i], block[i + 1]);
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

KERNEL(THREADS, BLOCKS) correlate(Image thin, Image wide, Tiles tiles, SumVector* partials) {
  Shared& shared = *shared_memory<Shared>();
  const int first_channel = blockIdx.y * TILE_CHANNELS;
  Sums sums = {};
  Offsets offsets;
  release_next_kernel();

  const auto load = [&](int turn, int stage) {
    const Corner corner = tiles.corner(turn);
    wide_box(wide, corner, first_channel).load(shared.stages[stage].wide);
    thin_box(thin, corner).load(shared.stages[stage].thin);
  };
  const auto prepare = [&] {
    UNROLL for (int n = 0; n < BAND_BLOCKS; ++n)
      offsets[n] = band_offset(first_band_index() + n * 8 + lane_group()) + lane_depth() * PATCH_STEP;
  };
  const auto work = [&](int turn, int stage) {
    const Corner corner = tiles.corner(turn);
    multiply_tile(sums, shared.stages[stage], offsets, wide.height - corner.row, wide.width - corner.column);
  };
  run_pipeline(tiles.count_of_block(), load, prepare, work);
  write_partial(shared, sums, partials + (int64(blockIdx.x) * gridDim.y + blockIdx.y) * PARTIAL_VECTORS);
}
