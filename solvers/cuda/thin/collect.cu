// From the wide image to the thin one, which is the transpose of spread.cu.
//
// A block walks down a strip of the wide image, TILE_ROWS rows and TILE_CHANNELS channels at a time, so that it reads
// each row once. The tensor cores sum over channels and filter rows: a window of thin rows is kept in registers, and
// holds one term for each wide pixel, filter column and thin channel. When rows of the window are complete, their
// terms go to shared memory, and each thin element adds up those that fall on it. No weight is padded along the
// filter, so a NaN reaches only what depends on it.
//
// Strips overlap by a halo, whose thin pixels lack terms and belong to the strip above or to the left.
#include "thin/fragments.cuh"
#include "thin/wide_tile.cuh"

constexpr int SLICES = cdiv(WIDE_CHANNELS, TILE_CHANNELS);
// The terms of one wide pixel in one thin row. The warps of a team share them out, and each team has one segment.
constexpr int TERMS = TAP_COLUMNS * THIN_CHANNELS;
constexpr int TERM_BLOCKS = cdiv(TERMS, 8 * TEAM_WARPS), PADDED_TERMS = TERM_BLOCKS * 8 * TEAM_WARPS;
constexpr int ROW_SPAN = (TAP_ROWS - 1) * ROW_DILATION, COLUMN_SPAN = (TAP_COLUMNS - 1) * COLUMN_DILATION;
constexpr int HALO_ROWS = ROW_SPAN / ROW_STRIDE, HALO_COLUMNS = COLUMN_SPAN / COLUMN_STRIDE;
constexpr int DONE_ROWS = TILE_ROWS * ROW_STRIDE;
constexpr int WINDOW_ROWS = DONE_ROWS - ROW_STRIDE + greater(ROW_SPAN + 1, ROW_STRIDE);
// The filter columns that fall on one thin pixel are TAP_PERIOD apart, and their wide pixels PIXEL_PERIOD.
constexpr int TAP_PERIOD = COLUMN_STRIDE / COLUMN_GCD, PIXEL_PERIOD = COLUMN_DILATION / COLUMN_GCD;
// Neighbouring threads write neighbouring elements, so only in a planar image does one take all channels.
constexpr int THREAD_CHANNELS = THIN_INTERLEAVED ? 1 : THIN_CHANNELS, PIXEL_THREADS = THIN_CHANNELS / THREAD_CHANNELS;

using Window = float[WINDOW_ROWS][TERM_BLOCKS][4];

struct Shared {
  T wide[STAGES][WIDE_TILE_SIZE];
  T weights[SLICES * TILE_CHANNELS * WEIGHT_PITCH];
  float terms[DONE_ROWS][TERMS][TERM_PITCH];
  float biases[round_up(THIN_CHANNELS, 4)];
};
static_assert(sizeof(Shared) == SHARED_BYTES);

// What a block does in one turn: a slice of channels, in one step down a strip.
struct Turn {
  Corner strip;
  int step, slice;
  DEVICE Corner corner() const { return {strip.image, strip.row + step * TILE_ROWS, strip.column}; }
};

DEVICE Turn turn_at(const Tiles& strips, Divisor steps, u32 turn) {
  int strip = turn / SLICES;
  const int step = steps.peel(strip);
  return {strips.corner(strip), step, int(turn % SLICES)};
}

DEVICE int first_pixel() { return warp_index() / TEAM_WARPS * SEGMENT; }
DEVICE int first_term() { return warp_index() % TEAM_WARPS * TERM_BLOCKS * 8; }

DEVICE void load_weights(Shared& shared, const Filter& filter) {
  const auto read = [&](int channel, u32 position) {
    const int row = position / PADDED_TERMS, term = position % PADDED_TERMS;
    return filter.read(channel, {term % THIN_CHANNELS, row, term / THIN_CHANNELS}, term < TERMS);
  };
  const auto write = [&](int channel, int position, T weight) {
    shared.weights[channel * WEIGHT_PITCH + position] = prerounded(weight);
  };
  Walk<SLICES * TILE_CHANNELS, TAP_ROWS * PADDED_TERMS>::transfer<WEIGHTS_IN_FLIGHT>(read, write);
}

DEVICE void multiply_tile(Window& window, const T* tile, const T* weights) {
  _Pragma("unroll 2") for (int channel = 0; channel < TILE_CHANNELS; channel += MMA_DEPTH) {
    Fragment<4> wide[TILE_ROWS];
    UNROLL for (int row = 0; row < TILE_ROWS; ++row)
      wide[row] = load_a<WIDE_INTERLEAVED, WIDE_PITCH>(tile + wide_offset(row * TILE_COLUMNS + first_pixel(), channel));
    UNROLL for (int tap = 0; tap < TAP_ROWS; ++tap)
      UNROLL for (int n = 0; n < TERM_BLOCKS; ++n) {
        const int position = tap * PADDED_TERMS + first_term() + n * 8;
        const Fragment<2> b = load_b<WEIGHT_PITCH>(weights + channel * WEIGHT_PITCH + position);
        UNROLL for (int row = 0; row < TILE_ROWS; ++row)
          multiply_add(window[row * ROW_STRIDE + tap * ROW_DILATION][n], wide[row], b);
      }
  }
}

// Moves the complete rows to shared memory and the others up. At the end of a strip, those are dropped.
DEVICE void slide_window(Shared& shared, Window& window, bool strip_ends) {
  UNROLL for (int row = 0; row < WINDOW_ROWS; ++row)
    UNROLL for (int n = 0; n < TERM_BLOCKS; ++n)
      UNROLL for (int i = 0; i < 4; ++i) {
        const int term = first_term() + n * 8 + sum_column(i);
        if (row < DONE_ROWS && term < TERMS) shared.terms[row][term][first_pixel() + sum_row(i)] = window[row][n][i];
        window[row][n][i] = row + DONE_ROWS < WINDOW_ROWS && !strip_ends ? window[row + DONE_ROWS][n][i] : 0.0f;
      }
}

// Adds the terms that fall on a thin column, counted from the one under the tile's first pixel and first tap.
DEVICE void add_terms(float (&sums)[DONE_ROWS][THREAD_CHANNELS], const Shared& shared, u32 column, int first_channel) {
  if (column % COLUMN_GCD != 0) return;
  const int first_tap = column / COLUMN_GCD % TAP_PERIOD * PIXEL_PERIOD_INVERSE % TAP_PERIOD;
  const int last_pixel = (int(column) - first_tap * COLUMN_DILATION) / COLUMN_STRIDE;
  _Pragma("unroll 9") for (int i = 0; i < cdiv(TAP_COLUMNS, TAP_PERIOD); ++i) {
    const int tap = first_tap + i * TAP_PERIOD, pixel = last_pixel - i * PIXEL_PERIOD;
    if (tap >= TAP_COLUMNS || !in_range(pixel, TILE_COLUMNS)) continue;
    UNROLL for (int row = 0; row < DONE_ROWS; ++row)
      UNROLL for (int c = 0; c < THREAD_CHANNELS; ++c)
        sums[row][c] += shared.terms[row][tap * THIN_CHANNELS + first_channel + c][pixel];
  }
}

DEVICE void write_rows(const Image& thin, const Shared& shared, const Tiles& strips, const Turn& turn) {
  const Corner strip = turn.strip;
  const int top = turn.corner().row * ROW_STRIDE - ROW_PADDING, left = strip.column * COLUMN_STRIDE - COLUMN_PADDING;
  const int begin_row = strip.row == 0 ? 0 : greater(0, (strip.row + HALO_ROWS) * ROW_STRIDE - ROW_PADDING);
  const int begin_column = strip.column == 0 ? 0 : greater(0, left + HALO_COLUMNS * COLUMN_STRIDE);
  const bool is_rightmost = strip.column == (strips.across.value - 1) * strips.column_step;
  const int next_begin_column = left + (strips.column_step + HALO_COLUMNS) * COLUMN_STRIDE;
  const int end_column = is_rightmost ? thin.width : lesser(thin.width, next_begin_column);
  if (top + DONE_ROWS <= begin_row) return;

  T* const image = thin.data + strip.image * thin.batch_stride;
  for (int i = begin_column * PIXEL_THREADS + threadIdx.x; i < end_column * PIXEL_THREADS; i += THREADS) {
    const int column = u32(i) / PIXEL_THREADS, first_channel = u32(i) % PIXEL_THREADS;
    float sums[DONE_ROWS][THREAD_CHANNELS];
    UNROLL for (int row = 0; row < DONE_ROWS; ++row)
      UNROLL for (int c = 0; c < THREAD_CHANNELS; ++c) sums[row][c] = shared.biases[first_channel + c];
    add_terms(sums, shared, column - left, first_channel);
    UNROLL for (int row = 0; row < DONE_ROWS; ++row) {
      if (top + row < begin_row || top + row >= thin.height) continue;
      const int pixel = (top + row) * thin.row_stride + column * thin.column_stride;
      UNROLL for (int c = 0; c < THREAD_CHANNELS; ++c)
        image[pixel + (first_channel + c) * thin.channel_stride] = narrow<T>(sums[row][c]);
    }
  }
}

KERNEL(THREADS, BLOCKS) collect(Image thin, Image wide, Tiles strips, Filter filter, Bias bias, Divisor steps) {
  Shared& shared = *shared_memory<Shared>();
  Window window = {};

  const auto load = [&](int index, int stage) {
    const Turn turn = turn_at(strips, steps, index);
    wide_box(wide, turn.corner(), turn.slice * TILE_CHANNELS).load(shared.wide[stage]);
  };
  const auto prepare = [&] {
    if (threadIdx.x < THIN_CHANNELS) shared.biases[threadIdx.x] = bias.at(threadIdx.x);
    load_weights(shared, filter);
  };
  const auto work = [&](int index, int stage) {
    const Turn turn = turn_at(strips, steps, index);
    multiply_tile(window, shared.wide[stage], shared.weights + turn.slice * TILE_CHANNELS * WEIGHT_PITCH);
    if (turn.slice < SLICES - 1) return;
    slide_window(shared, window, turn.step == steps.value - 1);
    sync_block();
    write_rows(thin, shared, strips, turn);
  };
  run_pipeline(strips.count_of_block() * steps.value * SLICES, load, prepare, work);
}
