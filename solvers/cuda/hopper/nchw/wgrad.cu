// Backward weight, channels first. Rows are x's channels, columns are dy's, and the sum runs over chunks of TILE_K
// positions, which the splits take in turn. Each warp has a unit of its own: 16 channels under one row of the filter,
// with sums for all of that row's taps.
#include "hopper/nchw/pipeline.cuh"

constexpr int UNIT_CHANNELS = 16, UNITS = 4 * WARPGROUPS, UNIT_SLOTS = BOX_ROWS * UNIT_CHANNELS * PITCH;
// The channels of a thread's two rows. With SKEWED, which of them is odd must be known when compiling.
constexpr int LANE_CHANNEL_STEP = SKEWED ? 2 : 1, SECOND_CHANNEL = SKEWED ? 1 : 8;

struct Partials {
  float* data;
  int64 split_stride;
  int filter_stride, channel_stride, r_stride, s_stride;
};

struct Params {
  TensorMap b;  // dy, as planes
  Source source;
  Partials partials;
  int filters, filter_height, padding, dilation;
  Divisor units_per_tap, row_tiles, column_tiles, splits, chunks_per_plane;
  int plane, chunks, tiles;
  Prefetch prefetch;
};

struct Unit {
  int first_channel, r;
  DEVICE Unit(const Params& params, int index) : r(index) {
    first_channel = params.units_per_tap.divmod(r) * UNIT_CHANNELS;
  }
  DEVICE int row_offset(const Params& params) const { return r * params.dilation - params.padding; }
};

// A plane's last chunk may reach past its end, where dy loads as zeros.
struct Chunk {
  int plane, start;
  DEVICE Chunk(const Params& params, int index) : plane(index) {
    start = params.chunks_per_plane.divmod(plane) * TILE_K;
  }
};

using Window = Conditional<FLAT, FlatWindow<TILE_K, UNIT_CHANNELS>, RowWindow>;
DEVICE Window window_of(const Params& params, int index) {
  const Chunk chunk(params, index);
  return Window(params.source, FLAT ? index * TILE_K : chunk.plane * params.plane + chunk.start);
}

struct Tile {
  int first_unit, first_filter, split, steps;

  DEVICE Tile(const Params& params, int id) {
    first_unit = params.row_tiles.divmod(id) * UNITS;
    first_filter = params.column_tiles.divmod(id) * COLUMNS;
    split = id;
    steps = params.splits.quotient(params.chunks + params.splits.value - 1 - split);
  }

  // Units past the filter's last row get no window: TMA takes longer to fill one with zeros than to load it.
  DEVICE int units(const Params& params) const {
    return min(params.units_per_tap.value * params.filter_height - first_unit, UNITS);
  }

  DEVICE void load(const Params& params, Loader& loader) const {
    NO_UNROLL for (int index = split; index < params.chunks; index += params.splits.value) {
      const Chunk chunk(params, index);
      const Window window = window_of(params, index);
      const auto start_loads = [&] {
        tma_load(loader.stage.address(), params.b, loader.stage.full_barrier(),
                 {chunk.start, first_filter, chunk.plane, 0});
        load_boxes(params, loader, window);
      };
      loader.begin(start_loads, units(params) * (WINDOW_BYTES / UNITS));
      copy_pieces(params, loader, window);
      loader.end();
    }
  }

  DEVICE void load_boxes(const Params&, const Loader&, const RowWindow&) const {}
  template <class Flat> DEVICE void load_boxes(const Params& params, const Loader& loader, const Flat& window) const {
    NO_UNROLL for (int i = 0; i < units(params); ++i) {
      const Unit unit(params, first_unit + i);
      window.load(params.source, loader.windows() + i * UNIT_SLOTS * sizeof(Element), loader.stage.full_barrier(),
                  unit.first_channel, unit.row_offset(params));
    }
  }

  // Each warp copies every fourth unit.
  template <class Flat> DEVICE void copy_pieces(const Params&, const Loader&, const Flat&) const {}
  DEVICE void copy_pieces(const Params& params, const Loader& loader, const RowWindow& window) const {
    window.for_each_piece<TILE_K, Piece<UNIT_CHANNELS, 32>>(params.source, loader.lane, [&](const auto& piece) {
      UNROLL for (int i = 0; i < UNITS; i += 4) {
        const Unit unit(params, first_unit + loader.warp + i);
        if (unit.r < params.filter_height)
          piece.copy(params.source, loader.windows() + (loader.warp + i) * UNIT_SLOTS * sizeof(Element),
                     unit.first_channel, unit.row_offset(params));
      }
    });
  }
};

struct Consumer {
  using Fragments = u32[TAPS][4];

  float sums[TAPS][COLUMNS / 2] = {};
  int warp, lane, origin;  // of the thread's first channel, in the windows
  Window window;

  DEVICE Consumer(const Params& params, const Tile& tile, u32 thread)
      : warp(thread / 32), lane(thread % 32), window(params.source, 0) {
    origin = warp * UNIT_SLOTS + lane / 4 * LANE_CHANNEL_STEP * PITCH;
    if constexpr (FLAT && !BOXED)
      origin += PlaneWindow::skew(params.source, Unit(params, tile.first_unit + warp).row_offset(params));
  }

  DEVICE void start_step(const Params& params, const Tile& tile, int step) {
    window = window_of(params, tile.split + step * params.splits.value);
  }

  // With 16 bits the rows' width is even, so the two positions of a register lie in one row.
  DEVICE void gather(Fragments& fragments, const Params& params, const Element* windows, int product) const {
    UNROLL for (int half = 0; half < 2; ++half) {
      const int ahead = product * PRODUCT_DEPTH + (4 * half + lane % 4) * (PRODUCT_DEPTH / 8);
      const Pixels pixels = window.pixels(params.source, windows + origin, ahead);
      // What fills up an odd plane is another channel's pixel, whose NaN must stay out.
      const u32 mask = SKEWED && pixels.column == pixels.width - 2 ? 0xffff : ~0u;
      UNROLL for (int tap = 0; tap < TAPS; ++tap)
        UNROLL for (int i = 0; i < 2; ++i)
          fragments[tap][2 * half + i] =
              pixels.fragment(i * (SECOND_CHANNEL * PITCH + SKEWED) + slot_of(tap), STEP) & mask;
    }
  }

  DEVICE void multiply(const Fragments& fragments, u32 stage, int product) {
    UNROLL for (int tap = 0; tap < TAPS; ++tap)
      wgmma<Element, false>(sums[tap], fragments[tap], descriptor<TILE_K_BYTES>(stage, 32 * product, 16));
  }

  // Partial sums have their channels innermost or, with FILTERS_INNER, their filters, in rows of even length.
  DEVICE void store(const Params& params, const Tile& tile, int&) const {
    const Partials& partials = params.partials;
    const Unit unit(params, tile.first_unit + warp);
    const int first_filter = tile.first_filter + lane % 4 * 2;
    UNROLL for (int i = 0; i < 2; ++i) {
      const int channel = unit.first_channel + lane / 4 * LANE_CHANNEL_STEP + i * SECOND_CHANNEL;
      if (unit.r >= params.filter_height || channel >= params.source.channels) return;
      float* row = partials.data + tile.split * partials.split_stride + channel * partials.channel_stride +
                   unit.r * partials.r_stride;
      UNROLL for (int column = 0; column < COLUMNS; column += 8) {
        const int filter = first_filter + column;
        if (filter >= params.filters) break;
        UNROLL for (int tap = 0; tap < TAPS; ++tap) {
          const float* pair = &sums[tap][column / 2 + 2 * i];
          float* at = row + filter * partials.filter_stride + tap * partials.s_stride;
          if constexpr (FILTERS_INNER) {
            *reinterpret_cast<Vec<float, 2>*>(at) = {pair[0], pair[1]};
          } else {
            at[0] = pair[0];
            if (filter + 1 < params.filters) at[partials.filter_stride] = pair[1];
          }
        }
      }
    }
  }
};

KERNEL(THREADS, 1) nchw_wgrad(GRID_CONSTANT Params params) { run_pipeline<Tile, Consumer>(params); }
