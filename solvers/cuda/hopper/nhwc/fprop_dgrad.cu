// Forward and backward data, channels last. Rows are a box of the result's pixels, columns are its channels, and
// the sum runs over the source's channels and the taps. TMA's zero fill is the padding.
//
// Backward data falls into stride phases, each a strided view of the result with taps of its own.
// Boxes have the height outermost, so that taps along it can share a load. With WIDTH_TAPS, so do those along the width.
//
// With EXACT, the sum runs once for each product of float32's parts. These lie along the batch and the columns.
//
// With OUTER_AXIS, a box lies in one slice of the result and sums over the source's slices that the taps reach.
// With GROUPED, those slices are the groups: one tap joins each to its own slice of the source and of the filter.
#include "common/divisor.cuh"
#include "common/float_parts.cuh"
#include "hopper/gemm.cuh"
#include "hopper/nhwc/outer_axis.cuh"
#include "hopper/nhwc/tile_epilogue.cuh"

// Along one axis, the phase's tap i reads the source at position * Axis::step + first_offset + i * Axis::tap_spacing.
struct PhaseAxis { int size, taps, first_offset, first_tap; };

struct Phase {
  TensorMap result;
  PhaseAxis w, h;
  int64 result_offset;
  PhaseAxis slices;
  int first_slice;  // of the result
};

struct Axis {
  Divisor boxes, box;
  int step, source_size;
  Divisor tap_spacing;
  int tap_stride;  // in the filter, from one of a phase's taps to the next
};

// A result that TMA cannot write, because its channels are not innermost or not aligned.
// The strides are also those of an epilogue's operands.
struct Scattered {
  Output* data;
  int64 channel_stride, w_stride, h_stride, image_stride;
  // Where a 1x1 layer's images are joined into one row: their length, and the gap from each to the next. Else it is 0.
  Divisor plane;
  int64 plane_gap;
};

// The result's maps have one axis for both slices and splits. On it, a phase's slices are `result_step` apart.
struct Stack {
  Axis axis;
  int result_step, slices_per_split;
  int64 result_stride;
};

struct Params {
  TensorMap a, b;  // the source and the filter
  Phase phases[PHASE_CAPACITY];
  Scattered scattered;
  Bias<Conditional<EXACT, float32, Element>> bias;
  Divisor layer_channels;  // they repeat where pixels are folded into the channels
  Axis w, h;
  Divisor column_tiles, splits, phase_count, wave_tiles;
  int box_images, images, channels;
  int depth_blocks, depth_blocks_per_split, tiles;
  int part_distances[2];
  StreamK stream_k;
  Prefetch prefetch;
  Stack stack;
  EpilogueParams<Output> epilogue;
  Divisor box_image_count;
  int boxes;
};

constexpr int PASSES = EXACT ? PART_PRODUCTS : 1;

struct Box { int w, h, image; };

DEVICE Box box_at(const Params& params, int index) {
  const int w = params.w.boxes.divmod(index), h = params.h.boxes.divmod(index);
  return {w * params.w.box.value, h * params.h.box.value, index * params.box_images};
}

// The taps that reach inside the source from a box that starts at either of two positions.
struct Taps {
  int first, count;
  DEVICE Taps(const Axis& axis, const PhaseAxis& phase, int start, int other_start) {
    const int lowest = min(start, other_start) * axis.step + phase.first_offset;
    const int last = min(max(start, other_start) + axis.box.value, phase.size) - 1;
    const int highest = last * axis.step + phase.first_offset;
    const auto taps_to_cover = [&](int distance) {
      return axis.tap_spacing.quotient(max(distance, 0) + axis.tap_spacing.value - 1);
    };
    first = taps_to_cover(-highest);
    count = max(min(taps_to_cover(axis.source_size - lowest), phase.taps) - first, 0);
  }
  DEVICE explicit Taps(int count = 0) : first(0), count(count) {}
};

struct Tile {
  Box box;
  Taps w_taps, h_taps, slice_taps;
  int box_index, phase, first_channel, split, slice, first_depth, depth_blocks, steps, short_steps;

  DEVICE Tile(const Params& params, const Part& part) {
    int id = part.tile;
    // A box's phases run side by side. They differ in work, so they rotate among the blocks from wave to wave.
    int rotated = id + params.wave_tiles.quotient(id);
    phase = params.phase_count.divmod(rotated);
    id = params.phase_count.quotient(id);
    first_channel = params.column_tiles.divmod(id) * TILE_COLUMNS;
    split = params.splits.divmod(id);
    slice = OUTER_AXIS ? params.stack.axis.boxes.divmod(id) : 0;

    box_index = id * CLUSTER + block_in_cluster(), box = box_at(params, box_index);
    const Box partner = CLUSTER > 1 ? box_at(params, id * CLUSTER + (block_in_cluster() ^ 1)) : box;
    w_taps = WIDTH_TAPS > 1 ? Taps(WIDTH_GROUPS) : Taps(params.w, params.phases[phase].w, box.w, partner.w);
    h_taps = HALO_TAPS > 1 ? Taps(1) : Taps(params.h, params.phases[phase].h, box.h, partner.h);
    slice_taps = OUTER_AXIS && !GROUPED ? Taps(params.stack.axis, params.phases[phase].slices, slice, slice) : Taps(1);
    const Range own = part.of(params.stream_k, params.depth_blocks_per_split);
    const int first_block = split * params.depth_blocks_per_split + own.begin;
    first_depth = first_block * TILE_K, depth_blocks = min(own.count, params.depth_blocks - first_block);
    const int block_steps = slice_taps.count * h_taps.count * w_taps.count;
    steps = PASSES * depth_blocks * block_steps;
    short_steps = first_block + depth_blocks == params.depth_blocks ? block_steps : 0;
  }

  DEVICE void load(const Params& params, Loader& loader) const {
    NO_UNROLL for (int pass = 0; pass < PASSES; ++pass)
      load_pass(params, loader, box.image + (EXACT ? first_part(pass) * params.part_distances[0] : 0),
                first_channel + (EXACT ? second_part(pass) * params.part_distances[1] : 0));
  }

  DEVICE void load_pass(const Params& params, Loader& loader, int image, int channel) const {
    const PhaseAxis w = params.phases[phase].w, h = params.phases[phase].h;
    const int box_bytes = a_line(params.w.box.value * params.box_images * params.h.box.value + HALO_LINES) * A_SPAN;
    NO_UNROLL for (int depth = first_depth; depth < first_depth + depth_blocks * TILE_K; depth += TILE_K)
      for_each_slice(params, [&](int source_slice, int filter_slice) {
        NO_UNROLL for (int i = h_taps.first; i < h_taps.first + h_taps.count; ++i) {
          const int source_h = box.h * params.h.step + h.first_offset + i * params.h.tap_spacing.value;
          const int r = h.first_tap + i * params.h.tap_stride;
          NO_UNROLL for (int group = w_taps.first; group < w_taps.first + w_taps.count; ++group) {
            const int j = group * WIDTH_TAPS, taps = group < WIDTH_GROUPS - 1 ? WIDTH_TAPS : LAST_GROUP_TAPS;
            const int source_w = box.w * params.w.step + w.first_offset + j * params.w.tap_spacing.value;
            const int s = w.first_tap + j * params.w.tap_stride;
            loader.begin(box_bytes + taps * (B_BYTES / WIDTH_TAPS));
            loader.load_a(0, params.a, Place(depth, source_w, image, source_h, source_slice).at);
            load_filters(params, loader, depth, channel, s, r, filter_slice, taps);
            loader.end();
          }
        }
      });
  }

  template <class Visit> DEVICE void for_each_slice(const Params& params, Visit visit) const {
    if constexpr (OUTER_AXIS && !GROUPED) {
      const Axis& axis = params.stack.axis;
      const PhaseAxis& own = params.phases[phase].slices;
      NO_UNROLL for (int k = slice_taps.first; k < slice_taps.first + slice_taps.count; ++k)
        visit(slice * axis.step + own.first_offset + k * axis.tap_spacing.value, own.first_tap + k * axis.tap_stride);
    } else {
      visit(slice, slice);
    }
  }

  DEVICE void load_filters(const Params& params, Loader& loader, int depth, int first_column, int first_s, int first_r,
                           int filter_slice, int width_taps) const {
    UNROLL for (int load = 0; load < B_LOADS; ++load) {
      if (load >= width_taps * (B_LOADS / WIDTH_TAPS)) break;
      const int channel = first_column + load % LOADS_PER_TAP * B_CHUNK, tap = load / LOADS_PER_TAP;
      const int r = first_r + tap % HALO_TAPS * params.h.tap_stride, s = first_s + tap / HALO_TAPS * params.w.tap_stride;
      const int inner = B_DEPTH_INNER ? depth : channel, outer = B_DEPTH_INNER ? channel : depth;
      loader.load_b(load, params.b, Place(inner, s, r, outer, filter_slice).at);
    }
  }

  DEVICE int channel_at(const Params& params, int column) const {
    int channel = (GROUPED ? slice * params.channels : 0) + first_channel + column;
    return params.layer_channels.divmod(channel);
  }
  static constexpr bool BIAS_BY_ROW = false;
  DEVICE bool has_bias(const Params& params) const { return params.bias && split == 0; }
  DEVICE float bias(const Params& params, int column) const { return params.bias[channel_at(params, column)]; }

  // How much of the box lies in the result.
  DEVICE Box extent(const Params& params) const {
    const Phase& own = params.phases[phase];
    const int images = OUTER_AXIS && slice >= own.slices.size ? 0 : min(params.images - box.image, params.box_images);
    return {min(own.w.size - box.w, params.w.box.value), min(own.h.size - box.h, params.h.box.value), max(images, 0)};
  }
  DEVICE int pixels(const Params& params) const {
    const Box inside = extent(params);
    return inside.w * inside.h * inside.image;
  }
  DEVICE int offset_of(const Params& params, int row) const {
    const Scattered& result = params.scattered;
    const Box inside = extent(params);
    const int w = params.w.box.divmod(row), image = params.box_image_count.divmod(row), h = row;
    u32 offset = params.phases[phase].result_offset + first_channel + (box.image + image) * u32(result.image_stride) +
                 (box.h + h) * u32(result.h_stride) + (box.w + w) * u32(result.w_stride);
    if constexpr (OUTER_AXIS) offset += result_slice(params) * u32(params.stack.result_stride);
    return w < inside.w && h < inside.h && image < inside.image ? int(offset) : -1;
  }

  // A slot has all the channels of a box's phase or, with KEEPS_SUMS, of a team's tiles. Images go outermost.
  DEVICE PartialSums<float>* partials(const Params& params, int team, int image) const {
    const int slices = OUTER_AXIS ? params.stack.axis.boxes.value : 1, groups = GROUPED ? slices : 1;
    const int phases = params.phase_count.value;
    int slot = (GROUPED ? box_index : box_index * slices + slice) * phases + phase;
    if constexpr (KEEPS_SUMS) {
      const int row_tile = (image * gridDim.x + blockIdx.x) / CLUSTER / (phases * params.column_tiles.value * groups);
      slot = ((row_tile * phases + phase) * CLUSTER + block_in_cluster()) * TEAMS + team;
    } else if (box_index >= params.boxes) {
      return nullptr;
    }
    return params.epilogue.partials + (int64(slot) * groups + (GROUPED ? slice : 0)) * params.channels + first_channel;
  }

  DEVICE void store(const Params& params, int column, const char* buffer, int thread) const {
    if (OUTER_AXIS && slice >= params.phases[phase].slices.size) return;
    if constexpr (SCATTERS)
      scatter(params, first_channel + column, buffer, thread);
    else if (thread == 0)
      tma_store(params.phases[phase].result, shared_address(buffer),
                {first_channel + column, box.w, box.image, box.h, OUTER_AXIS ? result_slice(params) : split});
  }

  DEVICE int result_slice(const Params& params) const {
    return params.phases[phase].first_slice + slice * params.stack.result_step + split * params.stack.slices_per_split;
  }

  // Neighbouring threads write neighbouring pixels, which suits a result whose channels come first.
  DEVICE void scatter(const Params& params, int channel, const char* buffer, int thread) const {
    constexpr int WIDTH = 16 / sizeof(Output), THREADS_PER_ROW = greater(TEAM_THREADS / TILE_ROWS, 1);
    const Scattered& result = params.scattered;
    NO_UNROLL for (int index = thread % TILE_ROWS; index < TILE_ROWS; index += TEAM_THREADS) {
      int image = index;
      const int w = params.w.box.divmod(image), h = params.h.box.divmod(image);
      if (image >= min(params.box_images, params.images - box.image)) continue;
      if (box.w + w >= params.phases[phase].w.size || box.h + h >= params.phases[phase].h.size) continue;
      const int row = (h * params.box_images + image) * params.w.box.value + w;
      Output* pixel = result.data + params.phases[phase].result_offset + (box.image + image) * result.image_stride +
                      (box.h + h) * result.h_stride + (box.w + w) * result.w_stride +
                      result.plane.quotient(box.w + w) * result.plane_gap;
      if constexpr (OUTER_AXIS) pixel += result_slice(params) * params.stack.result_stride;
      NO_UNROLL for (int column = thread / TILE_ROWS * WIDTH; column < STORE_CHUNK; column += THREADS_PER_ROW * WIDTH) {
        const auto values = *reinterpret_cast<const Vec<Output, WIDTH>*>(
            buffer + swizzled<STORE_SPAN>(row * STORE_SPAN + column * sizeof(Output)));
        Output* destination = pixel + (channel + column) * result.channel_stride;
        UNROLL for (int i = 0; i < WIDTH; ++i, destination += result.channel_stride)
          if (channel + column + i < params.channels) *destination = values[i];
      }
    }
  }
};

KERNEL(THREADS, 1) nhwc_fprop_dgrad(GRID_CONSTANT Params params) {
  run_gemm<Tile, Params, Conditional<EPILOGUE != 0, TileEpilogue<Tile, Params>, NoEpilogue<Tile, Params>>>(params);
}
