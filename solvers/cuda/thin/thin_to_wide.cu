// From the thin image to the wide one: wide[channel, pixel] = sum over the patch of weights * patch(pixel).
//
// A block keeps the weights of TILE_CHANNELS channels in shared memory and takes tiles in turn. Each warp multiplies
// them by the patches of its segments, gathered from the thin tile. Results go straight from registers to the image
// where that makes whole sectors; otherwise they are STAGED in a wide tile.
//
// Gathers are the dearest step. With bands of ROW_STRIDE filter rows, band b of one pixel is band b - 1 of the pixel
// below, so a warp whose segments lie one below the other gathers each band once.
#include "thin/thin_tile.cuh"
#include "thin/wide_tile.cuh"

// A band is summed in whole steps and a tail, which may be a half step.
constexpr int WHOLE_STEPS = BAND / MMA_DEPTH, TAIL = BAND % MMA_DEPTH, STEPS = cdiv(BAND, MMA_DEPTH);
constexpr int PADDED_BAND = round_up(BAND, HALF_DEPTH);
constexpr int CHANNEL_BLOCKS = TILE_CHANNELS / 16;
constexpr int WARP_SEGMENTS = TILE_SEGMENTS / WARPS;

using SlotOffsets = Vec<int, SLOTS>;
// Each segment is two blocks of 8 pixels.
using Accumulators = float[WARP_SEGMENTS][2][CHANNEL_BLOCKS][4];

struct Shared {
  T thin[STAGES][THIN_TILE_SIZE];
  T wide[STAGED ? WIDE_TILE_SIZE : CHUNK];
  T weights[TILE_CHANNELS * WEIGHT_PITCH];
  SlotOffsets offsets[STEPS][4];  // by lane of a quad
};
static_assert(sizeof(Shared) <= SHARED_BYTES);

// The channel of a row of the product. The rows that a lane holds come in runs of LANE_CHANNELS neighbours.
DEVICE int row_channel(u32 row) {
  return row / (8 * LANE_CHANNELS) * (8 * LANE_CHANNELS) + row % 8 * LANE_CHANNELS + row / 8 % LANE_CHANNELS;
}

// Segments are numbered down the tile first. A warp's segments are straight if they never wrap to its top.
constexpr bool STRAIGHT = TILE_ROWS % WARP_SEGMENTS == 0;
static_assert(STRAIGHT || BANDS == 1);
DEVICE u32 counted_segment(int i) { return warp_index() * WARP_SEGMENTS + (STRAIGHT ? 0 : i); }
DEVICE int segment_row(int i) { return counted_segment(i) % TILE_ROWS + (STRAIGHT ? i : 0); }
DEVICE int segment_column(int i) { return counted_segment(i) / TILE_ROWS * SEGMENT; }

DEVICE void load_weights(Shared& shared, const Filter& filter, int first_channel) {
  const auto read = [&](int row, u32 position) {
    const int band = position / PADDED_BAND, index = position % PADDED_BAND;
    Tap tap = band_tap(index);
    tap.row += band * BAND_ROWS;
    return filter.read(first_channel + row_channel(row), tap, index < BAND);
  };
  Walk<TILE_CHANNELS, BANDS * PADDED_BAND>::transfer<WEIGHTS_IN_FLIGHT>(read, [&](int row, int position, T weight) {
    shared.weights[row * WEIGHT_PITCH + position] = prerounded(weight);
  });
  for (int i = threadIdx.x; i < STEPS * MMA_DEPTH; i += THREADS) {
    const int step = i / MMA_DEPTH, lane = i / SLOTS % 4, slot = i % SLOTS;
    shared.offsets[step][lane][slot] = band_offset(step * MMA_DEPTH + lane * PER_WORD + slot_depth(slot));
  }
}

template <int DEPTH> DEVICE void multiply_step(Accumulators& sums, const Shared& shared, const T* thin, int step) {
  constexpr int HALVES = cdiv(DEPTH, HALF_DEPTH), GATHERED = WARP_SEGMENTS + BANDS - 1;
  const SlotOffsets offsets = shared.offsets[step][lane_index() % 4];
  Fragment<HALVES> bands[GATHERED][2];
  UNROLL for (int i = 0; i < GATHERED; ++i)
    UNROLL for (int n = 0; n < 2; ++n) {
      const T* start = thin + patch_offset(segment_row(i), segment_column(i) + n * 8 + lane_group());
      bands[i][n] = gather<HALVES>([&](int slot) { return start[offsets[slot]]; }, DEPTH);
    }
  UNROLL for (int band = 0; band < BANDS; ++band)
    UNROLL for (int m = 0; m < CHANNEL_BLOCKS; ++m) {
      const T* matrix = shared.weights + m * 16 * WEIGHT_PITCH + band * PADDED_BAND + step * MMA_DEPTH;
      const auto weights = load_weights_as_a<WEIGHT_PITCH, HALVES>(matrix);
      UNROLL for (int i = 0; i < WARP_SEGMENTS; ++i)
        UNROLL for (int n = 0; n < 2; ++n) multiply_add(sums[i][n][m], weights, bands[i + band][n]);
    }
}

// Calls write(tile row, tile column, channel, values) for each run of this lane's sums that lie side by side in memory.
template <class Write> DEVICE void for_each_run(const Accumulators& sums, Write write) {
  constexpr int RUN = WIDE_INTERLEAVED ? LANE_CHANNELS : 2;
  UNROLL for (int i = 0; i < WARP_SEGMENTS; ++i)
    UNROLL for (int n = 0; n < 2; ++n)
      UNROLL for (int first = 0; first < 4 * CHANNEL_BLOCKS; first += RUN) {
        // Which of the lane's rows, and which of its two pixels, come e-th in memory.
        const auto lane_row = [](int e) { return WIDE_INTERLEAVED ? e % (2 * CHANNEL_BLOCKS) : e / 2; };
        const auto lane_pixel = [](int e) { return WIDE_INTERLEAVED ? e / (2 * CHANNEL_BLOCKS) : e % 2; };
        float values[RUN];
        UNROLL for (int e = first; e < first + RUN; ++e)
          values[e - first] = sums[i][n][lane_row(e) / 2][lane_row(e) % 2 * 2 + lane_pixel(e)];
        const int column = segment_column(i) + n * 8 + sum_column(lane_pixel(first));
        write(segment_row(i), column, row_channel(lane_row(first) * 8 + lane_group()), values);
      }
}

DEVICE void write_results(const Image& wide, Shared& shared, const Accumulators& sums, Corner corner,
                          int first_channel) {
  if constexpr (STAGED) {
    for_each_run(sums, [&](int row, int column, int channel, const auto& values) {
      store_rounded(shared.wide + wide_offset(row * TILE_COLUMNS + column, channel), values);
    });
    sync_block();
    // The shuffle keeps the compiler from holding each line's offset in a register from one tile to the next.
    wide_box(wide, corner, shuffle(first_channel, 0)).store(shared.wide);
  } else {
    T* const image = wide.frame(corner.image, corner.frame);
    const int channel_stride = WIDE_INTERLEAVED ? 1 : wide.channel_stride;
    const int column_stride = WIDE_INTERLEAVED ? wide.column_stride : 1;
    for_each_run(sums, [&](int row, int column, int channel, const auto& values) {
      row += corner.row, column += corner.column, channel += first_channel;
      const Offset offset = offset_along(row, wide.row_stride) + offset_along(column, column_stride) +
                            offset_along(channel, channel_stride);
      const bool inside = (row < wide.height) & (column < wide.width) & (channel < WIDE_CHANNELS);
      if (inside) store_rounded(image + offset, values);
    });
  }
}

// With an epilogue, results go straight to an interleaved image, and all the runs of a lane have the same channels.
struct RunEpilogue {
  using Fused = Epilogue<EPILOGUE, T, LANE_CHANNELS>;

  const EpilogueParams<T>& params;
  const Image& wide;
  int channel = blockIdx.y * TILE_CHANNELS + lane_group() * LANE_CHANNELS;
  Fused epilogue{params, first_image(), channel < WIDE_CHANNELS ? channel : 0};
  Fused::Sums totals;
  Fused::Inputs inputs[4 * WARP_SEGMENTS];

  // Calls visit(index, offset, exists, values) for each run.
  template <class Visit> DEVICE void for_each(const Accumulators& sums, Corner corner, Visit visit) const {
    const u32 origin = wide.frame(corner.image, corner.frame) - wide.data + channel;
    int index = 0;
    for_each_run(sums, [&](int row, int column, int, const auto& values) {
      row += corner.row, column += corner.column;
      const bool exists = (row < wide.height) & (column < wide.width) & (channel < WIDE_CHANNELS);
      visit(index++, origin + u32(row) * wide.row_stride + u32(column) * wide.column_stride, exists, values);
    });
  }

  // Before the products, so that the inputs arrive meanwhile.
  DEVICE void begin(const Accumulators& sums, Corner corner) {
    for_each(sums, corner, [&](int i, u32 offset, bool exists, const auto&) {
      inputs[i] = Fused::load(params, offset, exists);
    });
  }

  DEVICE void store(const Accumulators& sums, Corner corner) {
    for_each(sums, corner, [&](int i, u32 offset, bool exists, const auto& values) {
      epilogue.store(params, totals, wide.data, offset, values, inputs[i], i == 0 || !STRAIGHT, exists);
    });
  }

  DEVICE void finish() const {
    const int own = warp_index() * 4 + lane_index() % 4;
    const int64 slot = int64(first_image()) * gridDim.x + blockIdx.x;
    release_next_kernel();
    Fused::write_sums(totals, {own, 4 * WARPS, 8, own * 8 + lane_group()},
                      params.partials + slot * WIDE_CHANNELS + channel, WIDE_CHANNELS - channel);
  }
};

KERNEL(THREADS, BLOCKS)
thin_to_wide(Image thin, Image wide, Tiles tiles, Filter filter, Bias<T> bias, EpilogueParams<T> params) {
  Shared& shared = *shared_memory<Shared>();
  const int first_channel = blockIdx.y * TILE_CHANNELS;
  float biases[2 * CHANNEL_BLOCKS];
  RunEpilogue epilogue{params, wide};

  const auto load = [&](int turn, int stage) { load_thin_tile(thin, tiles.corner(turn), shared.thin[stage]); };
  const auto prepare = [&] {
    UNROLL for (int i = 0; i < 2 * CHANNEL_BLOCKS; ++i) {
      const int channel = lesser(first_channel + row_channel(i * 8 + lane_group()), WIDE_CHANNELS - 1);
      biases[i] = bias.or_zero(int64(group_index()) * WIDE_CHANNELS + channel);
    }
    load_weights(shared, filter, first_channel);
  };
  const auto work = [&](int turn, int stage) {
    Accumulators sums;
    UNROLL for (auto& segment : sums)
      UNROLL for (auto& pixels : segment)
        UNROLL for (int i = 0; i < 4 * CHANNEL_BLOCKS; ++i) pixels[i / 4][i % 4] = biases[i / 2];
    if constexpr (EPILOGUE != 0) epilogue.begin(sums, tiles.corner(turn));
    _Pragma("unroll unrolling(3)") for (int step = 0; step < WHOLE_STEPS; ++step)
      multiply_step<MMA_DEPTH>(sums, shared, shared.thin[stage], step);
    if constexpr (TAIL > 0) multiply_step<TAIL>(sums, shared, shared.thin[stage], WHOLE_STEPS);
    if constexpr (EPILOGUE != 0) epilogue.store(sums, tiles.corner(turn));
    else write_results(wide, shared, sums, tiles.corner(turn), first_channel);
  };
  run_pipeline(tiles.count_of_block(), load, prepare, work);
  if constexpr (EpilogueKind<EPILOGUE>::SUMS) epilogue.finish();
}
