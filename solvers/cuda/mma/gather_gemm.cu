// The forward pass or, with BACKWARD, the data gradient as an implicit GEMM over RANK spatial axes.
//
// Rows are pixels of the result, columns are its channels in one group, and the reduction runs over (tap, channel of
// the source). The weights are (column, tap, channel), and a group's channels are filled up to whole chunks.
//
// With WHOLE_STEPS they fill whole steps too. A step then lies in one tap, and the taps go innermost, so that one step
// reads nearly the pixels of the last. With DEPTH_OUTERMOST too, the weights are (channel, tap, column), and if
// the channels are RAGGED, the loads fill up each tap's last step with zeros.
//
// With WIDTH_TAPS above 1, a step takes all the taps along the width from one window. That needs a stride of 1 and
// equal widths: such a tap then reads what a neighbouring row of the tile reads without a shift.
//
// A POINTWISE layer reads consecutive rows of the source. So does each tap of a SHIFTED one, but for the padding.
//
// A PERSISTENT block takes several tiles, and its loads run on from the last steps of one into the first of the next.
//
// A strided data gradient (PHASED) falls apart into phases, one for each remainder of a position by the stride. The
// pixels of a phase are reached by the same taps, so a block takes one phase and multiplies no tap that misses.
#include "common/divisor.cuh"
#include "common/epilogue.cuh"
#include "mma/gemm_store.cuh"

struct Axis {
  Divisor positions;    // of the result, in one phase
  Divisor phases;       // the stride in a data gradient, else 1
  Divisor most_taps;    // a phase has so many taps, or one fewer, or none
  Divisor fewer_taps;
  int result_size, source_size, taps, stride, padding, dilation;
  int filter_taps, skipped_taps;  // `taps` leaves out those at either end that meet only padding
  int tap_period;       // the distance between two taps of a phase
  int tap_shift;        // how far the source position moves from one tap of a phase to the next
  u32 source_step;      // in rows of the source
  int64 result_stride;
};

struct Arguments {
  Operand source, weights;
  Bias<T> bias;
  Result* result;
  Axis axes[RANK];
  Divisor column_tiles, groups;
  Divisor channels;  // of the source, in one group, filled up with zeros
  int source_channels, columns, batch, pixels, tiles;
  u32 image_step;   // in rows of the source
  int split_depth;  // the share of the reduction that each blockIdx.y takes
  int64 batch_stride, channel_stride, split_stride;
  EpilogueParams<Result> epilogue;
};

// Along one axis, tap j of a phase is filter tap first_tap + j * tap_period, and joins position p of the phase to the
// source's position origin + j * tap_shift + p * (BACKWARD ? 1 : stride).
struct Phase {
  int remainder, first_tap, origin;
  Divisor taps;

  DEVICE static Phase of(const Axis& axis, int remainder) {
    if constexpr (!PHASED) return {0, axis.skipped_taps, BACKWARD ? axis.padding : -axis.padding, axis.most_taps};
    NO_UNROLL for (int tap = 0; tap < min(axis.taps, axis.tap_period); ++tap) {
      const int reach = remainder + axis.padding - tap * axis.dilation;
      const int steps = axis.phases.quotient(abs(reach));
      if (steps * axis.stride != abs(reach)) continue;
      const bool has_most = tap + (axis.most_taps.value - 1) * axis.tap_period < axis.taps;
      const Divisor taps = has_most ? axis.most_taps : axis.fewer_taps;
      return {remainder, axis.skipped_taps + tap, reach < 0 ? -steps : steps, taps};
    }
    return {remainder, 0, 0, Divisor{}};
  }
};

struct Block {
  int first_row, first_column, group;
  int begin, end;  // of its share of the reduction
  Phase phases[RANK];

  // Blocks that read the same source pixels, or write neighbouring ones, run close in time.
  DEVICE Block(const Arguments& args, int index) {
    first_column = args.column_tiles.divmod(index) * TILE_N;
    group = args.groups.divmod(index);
    UNROLL for (int a = RANK - 1; a >= 0; --a)
      phases[a] = Phase::of(args.axes[a], PHASED ? args.axes[a].phases.divmod(index) : 0);
    first_row = index * TILE_M;
    if constexpr (!POINTWISE && !PHASED) skip_padding(args);
    int depth = args.channels.value;
    UNROLL for (int a = 0; a < RANK; ++a) depth *= phases[a].taps.value;
    begin = blockIdx.y * args.split_depth, end = min(begin + args.split_depth, depth);
  }

  // Along the outermost axis, leaves out the first or the last tap if it meets only padding from the whole tile.
  DEVICE void skip_padding(const Arguments& args) {
    const Axis& axis = args.axes[0];
    int image = first_row, last_image = first_row + TILE_M - 1;
    UNROLL for (int a = RANK - 1; a > 0; --a)
      image = args.axes[a].positions.quotient(image), last_image = args.axes[a].positions.quotient(last_image);
    const int step = BACKWARD ? 1 : axis.stride;
    const int top = axis.positions.divmod(image) * step, bottom = axis.positions.divmod(last_image) * step;
    const auto misses = [&](int shift) { return bottom + shift < 0 || top + shift >= axis.source_size; };
    Phase& phase = phases[0];
    if (image != last_image || axis.taps == 1) return;
    if (misses(phase.origin)) phase = {0, phase.first_tap + 1, phase.origin + axis.tap_shift, axis.fewer_taps};
    else if (misses(phase.origin + (axis.taps - 1) * axis.tap_shift)) phase.taps = axis.fewer_taps;
  }
};

constexpr int WIDTH = RANK - 1;
constexpr bool WINDOWED = WIDTH_TAPS > 1;
constexpr int OUTSIDE = -0x7fffffff;  // a coordinate that no tap brings into the source

// A place in the source: its coordinates, and its row. The row may wrap while the place lies outside.
struct Place {
  int at[RANK];
  u32 row;
};

// Where the first tap of a pixel of the result reads. A window is not shifted along the width.
DEVICE Place place_of(const Arguments& args, const Block& block, int pixel) {
  Place place;
  UNROLL for (int a = RANK - 1; a >= 0; --a) {
    place.at[a] = args.axes[a].positions.divmod(pixel) * (BACKWARD ? 1 : args.axes[a].stride);
    if (!WINDOWED || a < WIDTH) place.at[a] += block.phases[a].origin;
  }
  // Rows past the last image are never stored, so any image will do.
  place.row = min(pixel, args.batch - 1) * args.image_step;
  UNROLL for (int a = 0; a < RANK; ++a) place.row += place.at[a] * args.axes[a].source_step;
  return place;
}

// One index of the reduction: how far its tap reads from the first tap, and which tap of the filter that is.
struct Term {
  Place shift;
  int channel;
  u32 filter_tap = 0;

  DEVICE Term(const Arguments& args, const Block& block, int index) {
    if constexpr (POINTWISE) {
      channel = index;
      return;
    }
    if constexpr (WHOLE_STEPS) index = u32(index) / (TILE_K * WIDTH_TAPS);
    else channel = args.channels.divmod(index);
    int tap[RANK];
    UNROLL for (int a = RANK - 1; a > 0; --a) tap[a] = WINDOWED && a == WIDTH ? 0 : block.phases[a].taps.divmod(index);
    tap[0] = WHOLE_STEPS ? block.phases[0].taps.divmod(index) : index;
    if constexpr (WHOLE_STEPS) channel = index * TILE_K;
    shift.row = 0;
    UNROLL for (int a = 0; a < RANK; ++a) {
      const Axis& axis = args.axes[a];
      shift.at[a] = tap[a] * axis.tap_shift;
      shift.row += shift.at[a] * axis.source_step;
      filter_tap = filter_tap * axis.filter_taps + block.phases[a].first_tap + tap[a] * (PHASED ? axis.tap_period : 1);
    }
  }
};

// A stage holds the source's matrix, and then the weights' for each tap of the step.
struct Operands {
  using Source = Conditional<ACCESS == IN_PLANES, DepthOutermost<Side::A, TILE_M, ACCESS>,
                             DepthInnermost<Side::A, window_rows(TILE_M), ACCESS>>;
  using Weights = Conditional<DEPTH_OUTERMOST, DepthOutermost<Side::B, TILE_N>, DepthInnermost<Side::B, TILE_N>>;
  using Window = DepthInnermost<Side::A, window_rows(TILE_M)>;
  using Gather = Source::Gather<WHOLE_STEPS ? Source::CHUNKS : 1>;
  static constexpr int STEP_DEPTH = TILE_K * WIDTH_TAPS, STAGE_BYTES = Source::BYTES + WIDTH_TAPS * Weights::BYTES;

  const Arguments& args;
  Block block;  // whose steps are being loaded
  int first_row;  // of the source, under the first tap
  Place places[Gather::FOUND];
  int window_origins[MMAS_M][WIDTH_TAPS];
  const T* weights;

  DEVICE explicit Operands(const Arguments& args) : args(args), block(args, blockIdx.x) { prepare_loads(); }

  DEVICE int window_span() const { return (WIDTH_TAPS - 1) * args.axes[WIDTH].tap_shift; }
  DEVICE int leftmost(const Block& block) const {
    return WINDOWED ? block.phases[WIDTH].origin + min(window_span(), 0) : 0;
  }

  DEVICE void prepare_loads() {
    first_row = block.first_row + leftmost(block);
    UNROLL for (int i = 0; i < Gather::FOUND; ++i) {
      const int row = ACCESS == IN_PLANES ? Source::copied_column() : Gather::found_row(i), pixel = first_row + row;
      places[i] = place_of(args, block, WINDOWED ? max(pixel, 0) : pixel);
      const bool is_spare = WINDOWED && row >= TILE_M + abs(window_span());
      if (is_spare || (SHIFTED && !in_range(pixel, args.pixels))) places[i].at[WIDTH] = OUTSIDE;
    }
    UNROLL for (int a = 0; a < RANK - WINDOWED; ++a) first_row += block.phases[a].origin * args.axes[a].source_step;
    const int filter =
        DEPTH_OUTERMOST ? block.group * args.source_channels : block.group * args.columns + block.first_column;
    weights = static_cast<const T*>(row_address(args.weights.data, filter, args.weights.row_pitch)) +
              (DEPTH_OUTERMOST ? block.first_column : 0) + Weights::copied_column();
  }

  DEVICE void prepare_reads(const Block& read) {
    if constexpr (WINDOWED) {
      const Axis& width = args.axes[WIDTH];
      UNROLL for (int m = 0; m < MMAS_M; ++m) {
        const int row = warp_first_row() + m * MMA_M + Window::lane_row();
        int pixel = read.first_row + row;
        const int position = width.positions.divmod(pixel);
        UNROLL for (int tap = 0; tap < WIDTH_TAPS; ++tap) {
          const int shift = read.phases[WIDTH].origin + tap * width.tap_shift;
          const bool exists = in_range(position + shift, width.source_size);
          window_origins[m][tap] = Window::origin(window_row(TILE_M, row + shift - leftmost(read), exists));
        }
      }
    }
  }

  DEVICE void load(char* stage, int depth) const {
    if constexpr (ACCESS == IN_PLANES) {
      const bool exists = depth < block.end && block.first_row + Source::copied_column() < args.pixels;
      Source::copy_rows(stage, args.source.planes(block.group, places[0].row), depth, args.source_channels, exists);
    } else {
      load_pixels(stage, depth);
    }
    UNROLL for (int tap = 0; tap < WIDTH_TAPS; ++tap)
      load_weights(stage + Source::BYTES + tap * Weights::BYTES, depth, tap);
  }

  DEVICE void load_pixels(char* matrix, int depth) const {
    const int index = WHOLE_STEPS ? depth : depth + Source::copied_column();
    const Term term(args, block, index);
    const int own = WHOLE_STEPS * Source::copied_column();
    const Column column = args.source.column<ACCESS>(block.group, own).moved<ACCESS>(term.channel);
    const bool has_channel = !RAGGED || term.channel + own < args.source_channels;
    const auto exists = [&](int i) {
      bool is_inside = index < block.end;
      UNROLL for (int a = 0; a < RANK; ++a)
        is_inside &= in_range(u32(places[i].at[a]) + term.shift.at[a], args.axes[a].source_size);
      return is_inside;
    };
    if constexpr (POINTWISE) {
      Source::copy_rows(matrix, column, block.first_row, args.pixels, index < block.end && has_channel);
    } else if constexpr (SHIFTED) {
      Gather::copy_shifted(matrix, column, first_row + term.shift.row, exists, has_channel);
    } else {
      const auto find = [&](int i) { return exists(i) ? int(places[i].row + term.shift.row) : NO_ROW; };
      Gather::copy_rows(matrix, column, find, has_channel);
    }
  }

  DEVICE void load_weights(char* matrix, int depth, int width_tap) const {
    const int own = Weights::copied_column(), index = WHOLE_STEPS ? depth : depth + own;
    const Term term(args, block, index);
    const int channels = args.channels.value, columns = args.columns - block.first_column;
    const int pitch = args.weights.row_pitch;
    const u32 tap = term.filter_tap + width_tap;
    if constexpr (DEPTH_OUTERMOST) {
      const Column column = {row_address(weights, tap, args.columns * sizeof(T)), pitch};
      const bool exists = index < block.end && own < columns;
      if constexpr (RAGGED) Weights::copy_rows(matrix, column, term.channel, args.source_channels, exists);
      else Weights::copy_all_rows(matrix, column, term.channel, exists);
    } else {
      const Column column = {weights + int(tap * channels + term.channel - !WHOLE_STEPS * own), pitch};
      Weights::copy_rows(matrix, column, 0, columns, index < block.end);
    }
  }

  DEVICE void read_a(u32 (&registers)[4], const char* stage, int, int row, int within) const {
    if constexpr (WINDOWED) {
      const int origin = window_origins[row / MMA_M][within / TILE_K];
      load_matrices(registers, shared_address(Source::moved(stage, origin, 0, within % TILE_K / CHUNK)));
    } else {
      Source::read(registers, stage, warp_first_row(), row, within);
    }
  }
  DEVICE void read_b(u32 (&registers)[4], const char* stage, int, int column, int within) const {
    const int tap = WINDOWED ? within / TILE_K : 0;
    const char* const matrix = stage + Source::BYTES + tap * Weights::BYTES;
    Weights::read(registers, matrix, warp_first_column(), column, within - tap * TILE_K);
  }
};

DEVICE void add_bias(Accumulators& sums, const Arguments& args, const Block& block) {
  UNROLL for (int n = 0; n < MMAS_N; ++n)
    UNROLL for (int i = 0; i < 2; ++i) {
      const int column = min(block.first_column + warp_first_column() + n * MMA_N + sum_column(i), args.columns - 1);
      const auto bias = args.bias[block.group * args.columns + column];
      UNROLL for (int m = 0; m < MMAS_M; ++m) {
        sums[m][n][i] += bias;
        sums[m][n][i + 2] += bias;
      }
    }
}

// Channels are innermost, so a thread keeps its columns. Each block of rows has a slot for its sums.
DEVICE void store_with_epilogue(const ResultTile& tile, const Arguments& args, const Block& block) {
  using Fused = Epilogue<EPILOGUE, Result, STORE_WIDTH>;
  constexpr int LANES = TILE_N / STORE_WIDTH, SHARERS = THREADS / LANES;
  constexpr int BATCH = lesser(TILE_M / SHARERS, Fused::Kind::inputs() > 1 ? 2 : 4);
  const int column = threadIdx.x % LANES * STORE_WIDTH, sharer = threadIdx.x / LANES;
  const int channels = args.columns - block.first_column - column;
  const int channel = block.group * args.columns + (channels > 0 ? block.first_column + column : 0);
  const Fused epilogue(args.epilogue, 0, channel);
  Fused::Sums sums;
  NO_UNROLL for (int first = sharer; first < TILE_M && channels > 0; first += BATCH * SHARERS) {
    Fused::Inputs inputs[BATCH];
    int64 rows[BATCH];
    UNROLL for (int i = 0; i < BATCH; ++i) {
      rows[i] = tile.row_offsets[first + i * SHARERS];
      inputs[i] = Fused::load(args.epilogue, rows[i] + channel, rows[i] != NOWHERE);
    }
    UNROLL for (int i = 0; i < BATCH; ++i) {
      const auto values = *reinterpret_cast<const Fused::Values*>(&tile.values[first + i * SHARERS][column]);
      if (rows[i] != NOWHERE) epilogue.store(args.epilogue, sums, args.result, rows[i] + channel, values, inputs[i]);
    }
  }
  const int64 slot = args.groups.quotient(args.column_tiles.quotient(blockIdx.x));
  auto* const partials = args.epilogue.partials + slot * args.groups.value * args.columns + channel;
  Fused::write_sums(sums, {sharer, SHARERS, LANES}, partials, channels);
}

DEVICE void finish(char* buffer, Accumulators& sums, const Arguments& args, const Block& block) {
  if (args.bias && blockIdx.y == 0) add_bias(sums, args, block);

  const auto row_offset = [&](int row) {
    int image = block.first_row + row;
    int64 offset = blockIdx.y * args.split_stride;
    bool exists = true;
    UNROLL for (int a = RANK - 1; a >= 0; --a) {
      const Axis& axis = args.axes[a];
      const int position = axis.positions.divmod(image) * (PHASED ? axis.phases.value : 1) + block.phases[a].remainder;
      exists &= position < axis.result_size;
      offset += position * axis.result_stride;
    }
    return exists && image < args.batch ? offset + image * args.batch_stride : NOWHERE;
  };
  const auto column_offset = [&](int tile_column) {
    const int column = block.first_column + tile_column;
    return column < args.columns ? (block.group * args.columns + column) * args.channel_stride : NOWHERE;
  };
  if constexpr (EPILOGUE != 0) store_with_epilogue(stage_tile(buffer, sums, row_offset, column_offset), args, block);
  else store_sums(buffer, args.result, sums, row_offset, column_offset);
}

// The next step that a persistent block loads. A tile takes a step even if it has no terms. After the last come zeros.
struct Lookahead {
  Operands& operands;
  int tile = blockIdx.x, depth = 0;

  // Moves on to the next tile if this one is loaded, and returns the depth that is left to load.
  DEVICE int seek() {
    const Arguments& args = operands.args;
    if (depth >= max(operands.block.end, 1)) {
      tile += gridDim.x, depth = 0;
      operands.block = Block(args, min(tile, args.tiles - 1));
      if (tile >= args.tiles) operands.block.end = 0;
      operands.prepare_loads();
    }
    return max(operands.block.end, 1) - depth;
  }
};

DEVICE void multiply_tiles(Operands& operands, const Arguments& args) {
  constexpr int STEP = Operands::STEP_DEPTH;
  static_assert(!PERSISTENT || !IN_STRIPS || THREADS / WARP_SIZE * sizeof(Strip) <= Operands::STAGE_BYTES);
  Lookahead ahead{operands};
  NO_UNROLL for (int stage = 0; stage < STAGES - 1; ++stage, ahead.depth += STEP) {
    ahead.seek();
    operands.load(shared_memory() + stage * Operands::STAGE_BYTES, ahead.depth);
    copy_async_commit();
  }
  Ring<Operands> ring(operands);
  NO_UNROLL for (int tile = blockIdx.x; tile < args.tiles; tile += gridDim.x) {
    const Block block(args, tile);
    operands.prepare_reads(block);
    Accumulators sums;
    clear(sums);
    // In runs of steps that load from one tile: a test in each step compiles to a hundred predicated instructions.
    NO_UNROLL for (int left = max(block.end, 1); left > 0;) {
      const int run = u32(min(left, ahead.seek()) + STEP - 1) / STEP * STEP;
      multiply_reading_ahead(sums, ring, ahead.depth, ahead.depth + run, ahead.depth);
      left -= run, ahead.depth += run;
    }
    if (tile + gridDim.x >= args.tiles) release_next_kernel();
    finish(ring.spare, sums, args, block);
    if (IN_STRIPS) sync_block();  // before the spare stage is refilled
  }
  copy_async_wait<0>();
}

KERNEL(THREADS, MIN_BLOCKS) gather_gemm(GRID_CONSTANT Arguments args) {
  Operands operands(args);
  const Block& block = operands.block;
  wait_for_previous_kernel();
  if constexpr (PERSISTENT) {
    multiply_tiles(operands, args);
  } else {
    start_tile(operands, block.begin, block.end);
    operands.prepare_reads(block);
    Accumulators sums;
    multiply_tile(sums, operands, block.begin, block.end);
    release_next_kernel();
    finish(shared_memory(), sums, args, block);
  }
}
