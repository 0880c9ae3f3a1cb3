// Backward weight, channels last. Rows are dy's channels, columns are chunks of x's channels, tap after tap, and the
// sum runs over boxes of up to TILE_K pixels of dy. Splits share a tile's boxes, and each writes a partial result.
// Boxes have the height outermost, so that taps along it can share a load.
//
// With WIDTH_TAPS, the taps along the width move from the columns to the rows: the sum runs over x's width, and they
// shift dy. Few filters so fill a tile, and TF32's columns are transposed once for all those taps.
//
// With EXACT, the sum runs once for each product of float32's parts. These lie along the channels.
//
// With GROUPED, a tile multiplies the filters of a few groups by the channels of those groups, and keeps the products
// that lie within one group.
//
// With A_DEPTH_INNER, both operands have their width innermost instead. See batch_last.py.
//
// With OUTER_AXIS, the sum also runs over dy's slices, and the filter's rows are counted through all of its slices.
#include "common/divisor.cuh"
#include "common/float_parts.cuh"
#include "hopper/gemm.cuh"
#include "hopper/nhwc/outer_axis.cuh"

struct Axis {
  int x_size, y_size, padding, dilation;
  Divisor taps, stride, box;
};

struct Groups {
  float* partials;  // with the channels of a group innermost
  int64 split_stride;
  Divisor filters, channels;  // of one group
  int all_filters, filter_stride, r_stride, s_stride;
};

struct Stack {
  Axis axis;
  Divisor image_boxes;  // in each slice
};

// The taps along the width, where they are rows. A tile takes a group of WIDTH_TAPS, last tap first.
struct RowTaps {
  Divisor groups;
  int count, padding;
};

struct Params {
  TensorMap a, b, result;  // dy, x, and dw with one more axis for the split
  Groups groups;
  Axis w, h;
  Divisor chunks_per_tap, inner_tiles, outer_tiles, splits;
  int rows_first;  // whether the inner tiles are rows
  int tile_filters, box_images, box_pixels, image_boxes, loads, tiles;
  RowTaps row_taps;
  int part_distances[2];
  StreamK stream_k;
  Prefetch prefetch;
  Stack stack;
};

constexpr int PASSES = EXACT ? PART_PRODUCTS : 1;

DEVICE Place place_of(int channel, int w, int image, int h, int slice) {
  return A_DEPTH_INNER ? Place(w, channel, image, h, slice) : Place(channel, w, image, h, slice);
}

// What one load of x serves: a chunk of channels for HALO_TAPS taps, from (r, s) down.
struct Chunk {
  int channel, s, r;
  DEVICE Chunk(const Params& params, int index) {
    channel = params.chunks_per_tap.divmod(index) * B_CHUNK;
    s = params.w.taps.divmod(index);
    r = index * HALO_TAPS;
  }
  DEVICE void advance(const Params& params) {
    channel += B_CHUNK;
    if (channel < params.chunks_per_tap.value * B_CHUNK) return;
    channel = 0;
    if (++s == params.w.taps.value) s = 0, r += HALO_TAPS;
  }
};

// A row of the filter, within its slice.
struct FilterRow {
  int slice, r;
  DEVICE FilterRow(const Params& params, const Chunk& chunk) : slice(0), r(chunk.r) {
    if constexpr (OUTER_AXIS) slice = chunk.r, r = params.h.taps.divmod(slice);
  }
};

// The boxes along one axis of dy from which any of the given taps reaches inside x.
struct Boxes {
  int start, count;
  DEVICE Boxes(const Axis& axis, int first_tap, int last_tap) {
    const auto positions_to_cover = [&](int distance) {
      return axis.stride.quotient(max(distance, 0) + axis.stride.value - 1);
    };
    start = positions_to_cover(axis.padding - last_tap * axis.dilation);
    const int end = min(positions_to_cover(axis.x_size + axis.padding - first_tap * axis.dilation), axis.y_size);
    count = axis.box.quotient(max(end - start, 0) + axis.box.value - 1);
  }
  Boxes() = default;
};

struct Tile {
  Boxes w_boxes, h_boxes, slices;
  int first_load, first_filter, first_channel, last_tap, split, first_box, boxes, steps;
  static constexpr int short_steps = 0;

  DEVICE Tile(const Params& params, const Part& part) {
    int id = part.tile;
    const int inner = params.inner_tiles.divmod(id), outer = params.outer_tiles.divmod(id);
    first_load = (params.rows_first ? outer : inner) * B_LOADS;
    int row_tile = (params.rows_first ? inner : outer) * CLUSTER + block_in_cluster();
    last_tap = WIDTH_TAPS > 1 ? (params.row_taps.groups.divmod(row_tile) + 1) * WIDTH_TAPS - 1 : 0;
    first_filter = row_tile * params.tile_filters;
    first_channel = GROUPED ? params.groups.filters.quotient(first_filter) * params.groups.channels.value : 0;
    split = id;
    const Chunk first(params, first_load), last(params, min(first_load + B_LOADS, params.loads) - 1);
    w_boxes = first.r == last.r ? Boxes(params.w, first.s, last.s) : Boxes(params.w, 0, params.w.taps.value - 1);
    const FilterRow top(params, first), bottom(params, last);
    h_boxes = top.slice == bottom.slice ? Boxes(params.h, top.r, bottom.r + HALO_TAPS - 1)
                                        : Boxes(params.h, 0, params.h.taps.value - 1);
    if constexpr (OUTER_AXIS) slices = Boxes(params.stack.axis, top.slice, bottom.slice);
    const int per_slice = w_boxes.count * h_boxes.count * params.image_boxes;
    const Range own = part.of(params.stream_k, OUTER_AXIS ? per_slice * slices.count : per_slice);
    first_box = own.begin + split;
    boxes = params.splits.quotient(own.count + params.splits.value - 1 - split), steps = PASSES * boxes;
  }

  DEVICE void load(const Params& params, Loader& loader) const {
    NO_UNROLL for (int pass = 0; pass < PASSES && boxes > 0; ++pass)
      load_boxes(params, loader, first_filter + (EXACT ? first_part(pass) * params.part_distances[0] : 0),
                 first_channel + (EXACT ? second_part(pass) * params.part_distances[1] : 0));
  }

  // Splits take boxes in turn, so that all blocks read the same region at the same time.
  DEVICE void load_boxes(const Params& params, Loader& loader, int dy_channel, int x_channel) const {
    const u32 across = w_boxes.count, down = h_boxes.count, splits = params.splits.value;  // unsigned divides faster
    const int w_leap = splits % across, h_leap = splits / across % down, image_leap = splits / across / down;
    int w_box = first_box % across, h_box = first_box / across % down, image_box = first_box / across / down;
    const Chunk first(params, first_load);
    NO_UNROLL for (int box = 0; box < boxes; ++box) {
      const int q = w_boxes.start + w_box * params.w.box.value, p = h_boxes.start + h_box * params.h.box.value;
      int slice = image_box;
      const int image = (OUTER_AXIS ? params.stack.image_boxes.divmod(slice) : image_box) * params.box_images;
      load_step(params, loader, dy_channel, x_channel, first, q, p, image, OUTER_AXIS ? slices.start + slice : 0);
      w_box += w_leap, h_box += h_leap, image_box += image_leap;
      if (w_box >= w_boxes.count) w_box -= w_boxes.count, ++h_box;
      if (h_box >= h_boxes.count) h_box -= h_boxes.count, ++image_box;
    }
  }

  DEVICE void load_step(const Params& params, Loader& loader, int dy_channel, int x_channel, Chunk chunk, int q, int p,
                        int image, int slice) const {
    const int w = q * params.w.stride.value - params.w.padding, h = p * params.h.stride.value - params.h.padding;
    const int x_slice = slice * params.stack.axis.stride.value - params.stack.axis.padding;
    const int dy_w = WIDTH_TAPS > 1 ? q + params.row_taps.padding - last_tap * WIDTH_SPACING : q;
    // Chunks past the last tap are never stored, so they are not loaded.
    const int spare_lines = TILE_K - params.box_pixels, loads = params.loads - first_load;
    loader.begin((a_line(TILE_K) - spare_lines) * TAP_ROWS * sizeof(Element) +
                 min(loads, B_LOADS) * (B_LOAD_BYTES - spare_lines * B_SPAN));
    UNROLL for (int row = 0; row < TAP_ROWS; row += A_DEPTH_INNER ? TAP_ROWS : A_CHUNK)
      loader.load_a(row, params.a, place_of(dy_channel + row, dy_w, image, p, slice).at);
    UNROLL for (int i = 0; i < B_LOADS; ++i, chunk.advance(params)) {
      if (i >= loads) break;
      const int channel = x_channel + chunk.channel;
      const FilterRow row(params, chunk);
      const Place place = place_of(channel, w + chunk.s * params.w.dilation, image, h + row.r * params.h.dilation,
                                   x_slice + row.slice * params.stack.axis.dilation);
      loader.load_b(i, params.b, place.at);
    }
    loader.end();
  }

  static constexpr bool BIAS_BY_ROW = false;
  DEVICE bool has_bias(const Params&) const { return false; }
  DEVICE float bias(const Params&, int) const { return 0; }

  DEVICE void store(const Params& params, int column, const char* buffer, int thread) const {
    if (!GROUPED && thread != 0) return;
    const Chunk chunk(params, first_load + column / B_CHUNK / HALO_TAPS);
    const int channel = chunk.channel + column % B_CHUNK, r = chunk.r + column / B_CHUNK % HALO_TAPS;
    if constexpr (!GROUPED) {
      NO_UNROLL for (int i = max(last_tap + 1 - params.row_taps.count, 0); i < WIDTH_TAPS; ++i)
        tma_store(params.result, shared_address(buffer) + i * TAP_ROWS * STORE_SPAN,
                  {channel, chunk.s + last_tap - i, r, first_filter, split});
    } else if (r < params.h.taps.value) {
      store_within_groups(params, first_channel + channel,
                          r * params.groups.r_stride + chunk.s * params.groups.s_stride, buffer, thread);
    }
  }

  DEVICE void store_within_groups(const Params& params, int channel, int tap_offset, const char* buffer,
                                  int thread) const {
    using Four = Vec<float, 4>;
    const Groups& groups = params.groups;
    const int column = thread * 4 % STORE_CHUNK, rows = min(params.tile_filters, groups.all_filters - first_filter);
    int group = channel + column;
    float* partials = groups.partials + split * groups.split_stride + tap_offset + groups.channels.divmod(group);
    const int first_row = group * groups.filters.value - first_filter, end_row = first_row + groups.filters.value;
    constexpr int ROWS_AT_ONCE = TEAM_THREADS * 4 / STORE_CHUNK;
    for (int row = max(first_row, 0) + thread * 4 / STORE_CHUNK; row < min(end_row, rows); row += ROWS_AT_ONCE)
      *reinterpret_cast<Four*>(partials + (first_filter + row) * groups.filter_stride) =
          *reinterpret_cast<const Four*>(buffer + swizzled<STORE_SPAN>(row * STORE_SPAN + 4 * column));
  }
};

// No load writes the lines of a chunk that lie past its box, and they must add nothing to the sum.
template <int SPAN> DEVICE void clear_spare_lines(int first_chunk_at, int chunks, int box_pixels) {
  using Zeros = Vec<u32, 4>;
  for (int i = threadIdx.x / 32; i < STAGES * chunks; i += THREADS / 32) {
    char* chunk = shared_memory() + i / chunks * STAGE_BYTES + first_chunk_at + i % chunks * TILE_K * SPAN;
    for (int at = box_pixels * SPAN + threadIdx.x % 32 * sizeof(Zeros); at < TILE_K * SPAN; at += 32 * sizeof(Zeros))
      *reinterpret_cast<Zeros*>(chunk + at) = {};
  }
}

KERNEL(THREADS, 1) nhwc_wgrad(GRID_CONSTANT Params params) {
  if (WIDTH_TAPS == 1 && params.box_pixels < TILE_K) {
    clear_spare_lines<A_SPAN>(0, TILE_ROWS / A_CHUNK, params.box_pixels);
    clear_spare_lines<B_SPAN>(A_BYTES, B_LOADS, params.box_pixels);
    fence_async_proxy();
  }
  run_gemm<Tile>(params);
}
