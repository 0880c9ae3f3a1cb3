// The forward pass or, with BACKWARD, the data gradient on ordinary cores, for results too narrow or sums too short for
// tensor cores.
//
// A thread keeps the sums of ROWS results along one axis, by COLUMNS channels. The rows are so spaced that they read
// the same values of the source under ROW_TAPS taps, and these are loaded once. Neighbouring threads lie along the last
// axis, and TEAM of them share one tile's sum over that axis's taps and the source's channels, BATCH at a time.
// A group's channels are dealt out to its GROUP_TILES tiles in turn, so that neighbouring tiles store side by side.
#include "common/bounds.cuh"
#include "common/divisor.cuh"
#include "common/epilogue.cuh"
#include "primitives/ampere.cuh"

using Sum = Accumulator<T>;
constexpr int ROW = RANK - 2, LAST = RANK - 1;
// Row i reads value i * ROW_STEP + j of its window under tap j, counted from the other end if BACKWARD. In the
// source, rows lie ROW_SHIFT positions apart, and taps TAP_DISTANCE.
constexpr int WINDOW = (ROWS - 1) * ROW_STEP + ROW_TAPS;

struct Axis {
  Divisor cells, stride;
  Divisor common, period;  // the greatest common divisor of the stride and the dilation, and the stride over that
  int inverse;             // of the dilation over `common`, modulo the period
  int result_size, source_size, taps, padding, dilation;
  int tap_shift;  // how far the source position moves from one tap of a result to its next
  int source_stride, weight_stride;
  int64 result_stride;
};

struct Params {
  const T *source, *weights;
  T* result;
  Axis axes[RANK];
  Divisor spacing;  // of a thread's rows in the result
  Divisor tiles;
  Divisor inner;  // the batches of channels if CHANNELS_INNER, else the last axis's taps
  int terms, threads, source_channels, channels;  // the channels are those of one group
  int64 source_batch_stride, source_channel_stride, result_batch_stride, result_channel_stride, weight_group_stride;
};

// Tap j of a result is the filter's first + j * period, and reads the source at origin + j * tap_shift.
struct Taps {
  int first, period, origin;

  DEVICE static Taps of(const Axis& axis, int position) {
    if constexpr (!BACKWARD) return {0, 1, position * axis.stride.value - axis.padding};
    if constexpr (!PHASED) return {0, 1, position + axis.padding};
    int reach = position + axis.padding;
    if (axis.common.divmod(reach)) return {axis.taps, 1, 0};
    int product = axis.period.divmod(reach) * axis.inverse;
    const int first = axis.period.divmod(product), distance = position + axis.padding - first * axis.dilation;
    const int steps = axis.stride.quotient(abs(distance));
    return {first, axis.period.value, distance < 0 ? -steps : steps};
  }
};

// How far a tile's column lies from its first. Past the group's end, the last one repeats its last channel.
DEVICE int column_distance(int column, int channels_left) {
  return GROUP_TILES > 1 && column == COLUMNS - 1 ? min(column * GROUP_TILES, channels_left - 1) : column * GROUP_TILES;
}

// Adds the products under one run of ROW_TAPS taps, of which `row_taps` exist. `first_row` is the window's.
DEVICE void add_products(Sum (&sums)[ROWS][COLUMNS], const Params& params, const T* source, const T* weights,
                         int channels_left, int first_row, int row_taps, const Taps& last) {
  const Axis &rows = params.axes[ROW], &axis = params.axes[LAST];
  const int pitch = rows.source_stride * sizeof(T);
  source += int64(first_row) * rows.source_stride;
  NO_UNROLL for (int term = threadIdx.x % TEAM; term < params.terms; term += TEAM) {
    int outer = term;
    const int inner = params.inner.divmod(outer);
    const int channel = (CHANNELS_INNER ? inner : outer) * BATCH, index = CHANNELS_INNER ? outer : inner;
    const int tap = last.first + index * last.period, position = last.origin + index * axis.tap_shift;
    if ((PHASED && tap >= axis.taps) || !in_range(position, axis.source_size)) continue;
    const T* const column = source + channel * params.source_channel_stride + int64(position) * axis.source_stride;
    const T* const filter = weights + (channel * FILTER_SOURCE_STRIDE + tap * axis.weight_stride);
    Sum window[BATCH][WINDOW];
    T factors[BATCH][ROW_TAPS][COLUMNS];
    UNROLL for (int s = 0; s < BATCH; ++s) {
      UNROLL for (int k = 0; k < WINDOW; ++k) {
        const int down = k / ROW_STEP * ROW_SHIFT + k % ROW_STEP * TAP_DISTANCE;
        const void* const place = row_address(column + s * params.source_channel_stride, down, pitch);
        window[s][k] = in_range(first_row + down, rows.source_size) ? widen(*static_cast<const T*>(place)) : 0;
      }
      UNROLL for (int j = 0; j < ROW_TAPS; ++j)
        UNROLL for (int c = 0; c < COLUMNS; ++c)
          if (!RAGGED || j < row_taps)
            factors[s][j][c] = filter[s * FILTER_SOURCE_STRIDE + j * FILTER_ROW_STRIDE +
                                      column_distance(c, channels_left) * FILTER_COLUMN_STRIDE];
    }
    UNROLL for (int j = 0; j < ROW_TAPS; ++j) {
      if (RAGGED && j >= row_taps) break;
      const int first = BACKWARD ? ROW_TAPS - 1 - j : j;
      UNROLL for (int s = 0; s < BATCH; ++s)
        UNROLL for (int i = 0; i < ROWS; ++i)
          UNROLL for (int c = 0; c < COLUMNS; ++c)
            sums[i][c] += window[s][first + i * ROW_STEP] * widen(factors[s][j][c]);
    }
  }
}

KERNEL(THREADS, MIN_BLOCKS) stencil(GRID_CONSTANT Params params, Bias<T> bias) {
  // Threads past the end repeat the last tile, since shuffles need the whole warp.
  const int thread = blockIdx.x * THREADS + threadIdx.x;
  int image = lesser(thread, params.threads - 1) / TEAM, at[RANK];
  int group = TILES_INNER ? params.tiles.divmod(image) : 0;
  UNROLL for (int a = LAST; a >= 0; --a) at[a] = params.axes[a].cells.divmod(image);
  if (!TILES_INNER) group = params.tiles.divmod(image);
  const int first_column = u32(group) % GROUP_TILES, channels_left = params.channels - first_column;
  group = u32(group) / GROUP_TILES;
  const int offset = params.spacing.divmod(at[ROW]);
  at[ROW] = at[ROW] * ROWS * params.spacing.value + offset;
  Taps taps[RANK];
  UNROLL for (int a = 0; a < RANK; ++a) taps[a] = Taps::of(params.axes[a], at[a]);

  const T* const source = params.source + image * params.source_batch_stride +
                          group * params.source_channels * params.source_channel_stride;
  const T* const weights = params.weights + group * params.weight_group_stride + first_column * FILTER_COLUMN_STRIDE;
  const Axis &frames = params.axes[0], &rows = params.axes[ROW];
  Sum sums[ROWS][COLUMNS] = {};
  NO_UNROLL for (int index = 0; RANK > 2 ? taps[0].first + index * taps[0].period < frames.taps : index < 1; ++index) {
    const int frame = RANK > 2 ? taps[0].origin + index * frames.tap_shift : 0;
    const int frame_tap = RANK > 2 ? taps[0].first + index * taps[0].period : 0;
    if (!in_range(frame, frames.source_size)) continue;
    int row = taps[ROW].origin + BACKWARD * (ROW_TAPS - 1) * rows.tap_shift;
    NO_UNROLL for (int tap = taps[ROW].first; tap < rows.taps; tap += ROW_TAPS * taps[ROW].period) {
      const int row_taps = (PHASED ? rows.period.quotient(rows.taps - 1 - tap) : rows.taps - 1 - tap) + 1;
      add_products(sums, params, source + int64(frame) * frames.source_stride,
                   weights + (frame_tap * frames.weight_stride + tap * rows.weight_stride), channels_left, row,
                   row_taps, taps[LAST]);
      row += ROW_TAPS * rows.tap_shift;
    }
  }

  const int channel = group * params.channels + first_column;
  T* result = params.result + image * params.result_batch_stride + channel * params.result_channel_stride;
  UNROLL for (int a = 0; a < RANK; ++a) result += at[a] * params.axes[a].result_stride;
  UNROLL for (int c = 0; c < COLUMNS; ++c) {
    const Sum addend = bias.or_zero(channel + column_distance(c, channels_left));
    UNROLL for (int i = 0; i < ROWS; ++i) {
      UNROLL for (int distance = TEAM / 2; distance > 0; distance /= 2) sums[i][c] += shuffle_xor(sums[i][c], distance);
      sums[i][c] += addend;
    }
  }
  if (thread >= params.threads || thread % TEAM) return;
  UNROLL for (int i = 0; i < ROWS; ++i) {
    if (at[ROW] + i * params.spacing.value >= rows.result_size) return;
    UNROLL for (int c = 0; c < COLUMNS; ++c)
      result[column_distance(c, channels_left) * params.result_channel_stride] = narrow<T>(sums[i][c]);
    result += params.spacing.value * rows.result_stride;
  }
}
