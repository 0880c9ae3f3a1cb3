// From the wide image to the thin one, which is the transpose of thin_to_wide.cu.
//
// A block walks down a strip of the wide image, TILE_ROWS rows and TILE_CHANNELS channels at a time, so that it reads
// each row once. The tensor cores sum over channels and filter rows: a window of thin rows is kept in registers, and
// holds one term for each wide pixel, filter column and thin channel. When rows of the window are complete, their
// terms go to shared memory, and each thread adds up those that fall on one cell of the thin image.
// No weight is padded along the filter, so a NaN reaches only what depends on it.
//
// If STAGGERED, those rows are written during the next step, so that some warps add terms while others multiply.
// Strips overlap by a halo, whose thin pixels lack terms and belong to the strip above or to the left.
// In a volume, a strip belongs to one thin frame, and each step sums over the FRAME_TURNS wide frames that reach it.
// Where the filter outgrows a block, SPLITS blocks share out the wide channels, and each writes a partial thin image.
#include "thin/fragments.cuh"
#include "thin/wide_tile.cuh"

constexpr int SLICES = cdiv(WIDE_CHANNELS, SPLITS * TILE_CHANNELS), STEP_TURNS = FRAME_TURNS * SLICES;
constexpr int FRAME_WEIGHTS = SLICES * TILE_CHANNELS * WEIGHT_PITCH;
// The terms of one wide pixel in one thin row. The warps of a team share them out, and each team has one segment.
constexpr int TERMS = TAP_COLUMNS * THIN_CHANNELS;
constexpr int TERM_BLOCKS = cdiv(TERMS, 8 * TEAM_WARPS), PADDED_TERMS = TERM_BLOCKS * 8 * TEAM_WARPS;
constexpr int ROW_SPAN = (TAP_ROWS - 1) * ROW_DILATION;
constexpr int HALO_ROWS = ROW_SPAN / ROW_STRIDE;
constexpr int DONE_ROWS = TILE_ROWS * ROW_STRIDE;
constexpr int WINDOW_ROWS = DONE_ROWS - ROW_STRIDE + greater(ROW_SPAN + 1, ROW_STRIDE);

// A cell is COLUMN_STRIDE thin pixels of one row. A filter column takes wide pixel q to cell q + cell_shift().
constexpr int cell_shift(int tap) {
  const int column = tap * COLUMN_DILATION - COLUMN_PADDING;
  return column >= 0 ? column / COLUMN_STRIDE : -cdiv(-column, COLUMN_STRIDE);
}
constexpr int cell_phase(int tap) { return tap * COLUMN_DILATION - COLUMN_PADDING - cell_shift(tap) * COLUMN_STRIDE; }
// A cell lies in memory as one line, or as one for each channel.
constexpr int CELL_LINES = THIN_INTERLEAVED ? 1 : THIN_CHANNELS, CELL_LINE = COLUMN_STRIDE * THIN_CHANNELS / CELL_LINES;

using Result = Conditional<SPLITS == 1, T, float>;
using Cell = float[COLUMN_STRIDE][THIN_CHANNELS];
using Window = float[WINDOW_ROWS][TERM_BLOCKS][4];

struct Shared {
  T wide[STAGES][WIDE_TILE_SIZE];
  T weights[TAP_FRAMES * FRAME_WEIGHTS];
  float terms[DONE_ROWS][TERMS][TERM_PITCH];
  float biases[round_up(THIN_CHANNELS, 4)];
};
static_assert(sizeof(Shared) == SHARED_BYTES);

DEVICE int split_index() { return SPLITS > 1 ? blockIdx.y : 0; }
DEVICE int split_channel() { return split_index() * SLICES * TILE_CHANNELS; }

// What a block does in one turn: a slice of one wide frame's channels, in one step down a strip.
struct Turn {
  Corner strip;
  int step, part;
  int frame = VOLUME ? -1 : 0, frame_tap = 0;  // the frame lies outside if no tap is left

  DEVICE Turn(const Tiles& strips, Divisor steps, u32 turn) : part(turn % STEP_TURNS) {
    int index = turn / STEP_TURNS, skipped = part / SLICES;
    step = steps.divmod(index);
    strip = strips.corner(index);
    UNROLL for (int tap = 0; tap < (VOLUME ? TAP_FRAMES : 0); ++tap) {
      const int reach = strip.frame + FRAME_PADDING - tap * FRAME_DILATION;
      if (reach % FRAME_STRIDE == 0 && skipped-- == 0) frame = reach / FRAME_STRIDE, frame_tap = tap;
    }
  }
  DEVICE int first_channel() const { return part % SLICES * TILE_CHANNELS; }
  DEVICE Corner corner() const { return {strip.image, frame, strip.row + step * TILE_ROWS, strip.column}; }
};

DEVICE int first_pixel() { return warp_index() / TEAM_WARPS * SEGMENT; }
DEVICE int first_term() { return warp_index() % TEAM_WARPS * TERM_BLOCKS * 8; }

DEVICE void load_weights(Shared& shared, const Filter& filter) {
  NO_UNROLL for (int frame = 0; frame < TAP_FRAMES; ++frame) {
    const auto read = [&](int channel, u32 position) {
      const int row = position / PADDED_TERMS, term = position % PADDED_TERMS;
      const Tap tap{term % THIN_CHANNELS, row, term / THIN_CHANNELS, frame};
      return filter.read(split_channel() + channel, tap, term < TERMS);
    };
    const auto write = [&](int channel, int position, T weight) {
      shared.weights[frame * FRAME_WEIGHTS + channel * WEIGHT_PITCH + position] = prerounded(weight);
    };
    Walk<SLICES * TILE_CHANNELS, TAP_ROWS * PADDED_TERMS>::transfer<WEIGHTS_IN_FLIGHT>(read, write);
  }
}

DEVICE void multiply_tile(Window& window, const T* tile, const T* weights) {
  _Pragma("unroll unrolling(2)") for (int channel = 0; channel < TILE_CHANNELS; channel += MMA_DEPTH) {
    Fragment<4> wide[TILE_ROWS];
    UNROLL for (int row = 0; row < TILE_ROWS; ++row)
      wide[row] = load_a<WIDE_INTERLEAVED, WIDE_PITCH>(tile + wide_offset(row * TILE_COLUMNS + first_pixel(), channel));
    UNROLL for (int tap = 0; tap < TAP_ROWS; ++tap)
      UNROLL for (int n = 0; n < TERM_BLOCKS; ++n) {
        const int position = tap * PADDED_TERMS + first_term() + n * 8;
        const Fragment<2> b = load_weights_as_b<WEIGHT_PITCH>(weights + channel * WEIGHT_PITCH + position);
        UNROLL for (int row = 0; row < TILE_ROWS; ++row)
          multiply_add(window[row * ROW_STRIDE + tap * ROW_DILATION][n], wide[row], b);
      }
  }
}

// Moves the complete rows to shared memory and the others up.
DEVICE void slide_window(Shared& shared, Window& window) {
  UNROLL for (int n = 0; n < TERM_BLOCKS; ++n)
    UNROLL for (int i = 0; i < 4; ++i) {
      const int term = first_term() + n * 8 + sum_column(i);
      if (term < TERMS)
        UNROLL for (int row = 0; row < DONE_ROWS; ++row)
          shared.terms[row][term][first_pixel() + sum_row(i)] = window[row][n][i];
      UNROLL for (int row = 0; row < WINDOW_ROWS; ++row)
        window[row][n][i] = row + DONE_ROWS < WINDOW_ROWS ? window[row + DONE_ROWS][n][i] : 0.0f;
    }
}

DEVICE void clear(Window& window) {
  UNROLL for (auto& row : window)
    UNROLL for (auto& block : row)
      UNROLL for (float& sum : block) sum = 0.0f;
}

// Adds up the terms that fall on a cell, which is counted from the tile's first pixel.
DEVICE void add_terms(Cell& sums, const Shared& shared, int row, int cell) {
  UNROLL for (auto& pixel : sums)
    UNROLL for (int c = 0; c < THIN_CHANNELS; ++c) pixel[c] = shared.biases[c];
  UNROLL for (int tap = 0; tap < TAP_COLUMNS; ++tap) {
    const int pixel = cell - cell_shift(tap);
    UNROLL for (int c = 0; c < THIN_CHANNELS; ++c) {
      const float* terms = shared.terms[row][tap * THIN_CHANNELS + c];
      sums[cell_phase(tap)][c] += in_range(pixel, TILE_COLUMNS) ? terms[pixel] : 0.0f;
    }
  }
}

DEVICE void store_cell(const Image& thin, Result* row, int cell, const Cell& sums) {
  constexpr int PIXEL = THIN_CHANNELS / CELL_LINES;
  const int stride = THIN_INTERLEAVED || CELL_VECTOR > 1 ? 1 : thin.column_stride;
  UNROLL for (int line = 0; line < CELL_LINES; ++line)
    UNROLL for (int first = 0; first < CELL_LINE; first += CELL_VECTOR) {
      float values[CELL_VECTOR];
      UNROLL for (int i = 0; i < CELL_VECTOR; ++i) values[i] = sums[(first + i) / PIXEL][line + (first + i) % PIXEL];
      const int element = cell * CELL_LINE + first;
      if (element < thin.width * PIXEL)
        store_rounded(row + Offset(line) * thin.channel_stride + Offset(element) * stride, values);
    }
}

DEVICE void write_rows(const Image& thin, const Shared& shared, const Tiles& strips, const Turn& turn) {
  constexpr int ROWS_AT_ONCE = THREADS / TILE_COLUMNS, LAST_SHIFT = cell_shift(TAP_COLUMNS - 1);
  const Corner strip = turn.strip;
  const int top = turn.corner().row * ROW_STRIDE - ROW_PADDING;
  const int begin_row = strip.row == 0 ? 0 : greater(0, (strip.row + HALO_ROWS) * ROW_STRIDE - ROW_PADDING);
  const int begin_cell = strip.column == 0 ? 0 : greater(0, strip.column + LAST_SHIFT);
  const bool is_rightmost = strip.column == (strips.across.value - 1) * strips.column_step;
  const int cells = cdiv(thin.width, COLUMN_STRIDE);
  const int end_cell = is_rightmost ? cells : lesser(cells, strip.column + strips.column_step + LAST_SHIFT);

  Result* const image = thin.frame<Result>(strip.image * SPLITS + split_index(), strip.frame);
  NO_UNROLL for (int cell = begin_cell + threadIdx.x % TILE_COLUMNS; cell < end_cell; cell += TILE_COLUMNS)
    UNROLL for (int first_row = 0; first_row < DONE_ROWS; first_row += ROWS_AT_ONCE) {
      const int row = first_row + threadIdx.x / TILE_COLUMNS;
      if (DONE_ROWS % ROWS_AT_ONCE != 0 && row >= DONE_ROWS) break;
      Cell sums;
      add_terms(sums, shared, row, cell - strip.column);
      if (top + row >= begin_row && top + row < thin.height)
        store_cell(thin, image + Offset(top + row) * thin.row_stride, cell, sums);
    }
}

KERNEL(THREADS, BLOCKS)
wide_to_thin(Image thin, Image wide, Tiles strips, Filter filter, Bias<T> bias, Divisor steps,
             GRID_CONSTANT TensorMap map) {
  const WideLoader loader(wide, map);
  Shared& shared = *shared_memory<Shared>();
  Window window = {};

  const auto load = [&](int index, int stage) {
    const Turn turn(strips, steps, index);
    loader.load(shared.wide[stage], stage, turn.corner(), split_channel() + turn.first_channel());
  };
  const auto prepare = [&] {
    if (threadIdx.x < THIN_CHANNELS)
      shared.biases[threadIdx.x] = split_index() ? 0 : bias.or_zero(group_index() * THIN_CHANNELS + threadIdx.x);
    load_weights(shared, filter);
  };
  const auto work = [&](int index, int stage) {
    const Turn turn(strips, steps, index);
    const T* weights = shared.weights + turn.frame_tap * FRAME_WEIGHTS + turn.first_channel() * WEIGHT_PITCH;
    loader.wait(index);
    if constexpr (STAGGERED) {
      // Warps four apart share a scheduler, so they take the two parts in opposite orders.
      const int product_part = warp_index() / 4 % 2 == 0;
      const bool has_rows = turn.part == 0 && index > 0;
      NO_UNROLL for (int part = 0; part < 2; ++part) {
        if (part == product_part) multiply_tile(window, shared.wide[stage], weights);
        else if (has_rows) write_rows(thin, shared, strips, Turn(strips, steps, index - 1));
      }
    } else {
      multiply_tile(window, shared.wide[stage], weights);
    }
    if (turn.part < STEP_TURNS - 1) return;
    if constexpr (STAGGERED && STEP_TURNS == 1) sync_block();
    slide_window(shared, window);
    if (turn.step == steps.value - 1) clear(window);
    if constexpr (!STAGGERED) {
      sync_block();
      write_rows(thin, shared, strips, turn);
    }
  };
  const int turns = strips.count_of_block() * steps.value * STEP_TURNS;
  run_pipeline(turns, load, prepare, work);
  if constexpr (STAGGERED) {
    sync_block();
    write_rows(thin, shared, strips, Turn(strips, steps, turns - 1));
  }
}
