// Forward and backward data, channels first. Rows are positions, columns are the result's channels, and the sum runs
// over the source's channels and the filter's rows; a step takes all the taps of one row.
//
// A thread's two rows of a product are neighbouring positions, which share most of their pixels. Backward data keeps
// the stride phases along the width in one thread, so that it writes whole rows. Those along the height are tiles.
#include "common/epilogue.cuh"
#include "hopper/nchw/pipeline.cuh"

constexpr int WARPGROUP_POSITIONS = 64 * ROW_STEPS, TILE_POSITIONS = WARPGROUPS * WARPGROUP_POSITIONS;
constexpr int WINDOW_SLOTS = BOX_ROWS * TILE_K * PITCH;
using RowStepWindow = FlatWindow<64, TILE_K>;
constexpr int B_LOADS = cdiv(COLUMNS, B_CHUNK), B_LOAD_BYTES = B_CHUNK * TILE_K_BYTES;
constexpr int B_SPAN = B_DEPTH_INNER ? TILE_K_BYTES : B_CHUNK * sizeof(Element);

// Taps of different phases may read the same pixels, and then share a fragment.
constexpr int fragment_of(int tap) { return PHASES == 1 ? tap : lesser(tap, slot_of(0) - slot_of(tap)); }

// The phase's tap i along the height reads the source's row first_offset + i * Params::tap_spacing past the grid's.
struct Phase { int taps, first_offset, first_tap; };

struct Result {
  char* data;
  int image_bytes, channel_bytes, row_bytes;  // strides
  int channels, height, width, row_step;
};

struct Params {
  TensorMap b;  // the filter
  Source source;
  Result result;
  Bias<Element> bias;
  Phase phases[PHASE_CAPACITY];
  int tap_spacing, tap_stride;
  Divisor phase_count, wave_tiles, column_tiles;
  int depth_blocks, tiles;
  Prefetch prefetch;
};

struct Tile {
  int phase, first_channel, first_position, steps;

  DEVICE Tile(const Params& params, int id) {
    // Phases differ in work, so they rotate among the blocks from wave to wave.
    int rotated = id + params.wave_tiles.quotient(id);
    phase = params.phase_count.divmod(rotated);
    id = params.phase_count.quotient(id);
    first_channel = params.column_tiles.divmod(id) * COLUMNS;
    first_position = id * TILE_POSITIONS;
    steps = params.depth_blocks * params.phases[phase].taps;
  }

  DEVICE void load(const Params& params, Loader& loader) const {
    const RowWindow window(params.source, first_position);
    const Phase& own = params.phases[phase];
    NO_UNROLL for (int depth = 0; depth < params.depth_blocks * TILE_K; depth += TILE_K)
      NO_UNROLL for (int i = 0; i < own.taps; ++i) {
        const int row_offset = own.first_offset + i * params.tap_spacing;
        loader.begin([&] {
          load_filters(params, loader.stage, depth, own.first_tap + i * params.tap_stride);
          if constexpr (FLAT) load_planes(params, loader, depth, row_offset);
        });
        if constexpr (!FLAT)
          window.for_each_piece<TILE_POSITIONS, Piece<TILE_K, WARPGROUP_THREADS>>(
              params.source, 32 * loader.warp + loader.lane,
              [&](const auto& piece) { piece.copy(params.source, loader.windows(), depth, row_offset); });
        loader.end();
      }
  }

  // Each row step has a window of its own, so that a tile may span images.
  DEVICE void load_planes(const Params& params, const Loader& loader, int depth, int row_offset) const {
    UNROLL for (int i = 0; i < WARPGROUPS * ROW_STEPS; ++i)
      RowStepWindow(params.source, first_position + 64 * i)
          .load(params.source, loader.windows() + i * WINDOW_SLOTS * sizeof(Element), loader.stage.full_barrier(),
                depth, row_offset);
  }

  // One box holds a chunk of channels for every tap of the row.
  DEVICE void load_filters(const Params& params, const Stage& stage, int depth, int r) const {
    UNROLL for (int load = 0; load < B_LOADS; ++load) {
      const int channel = first_channel + load * B_CHUNK;
      tma_load(stage.address() + load * TAPS * B_LOAD_BYTES, params.b, stage.full_barrier(),
               {B_DEPTH_INNER ? depth : channel, B_DEPTH_INNER ? channel : depth, 0, r});
    }
  }
};

struct Consumer {
  using Fragments = u32[ROW_STEPS][fragment_of(TAPS - 1) + 1][4];
  // A warpgroup's results pass through two buffers of STORE_CHANNELS channels, and leave in packets of STORE.
  static constexpr int RESULTS = WARPGROUP_POSITIONS * PHASES, BUFFER_PITCH = RESULTS + 16 / sizeof(Element);
  static constexpr int PACKETS = RESULTS / STORE, ALONG = lesser(PACKETS & -PACKETS, WARPGROUP_THREADS);
  static constexpr int ACROSS = WARPGROUP_THREADS / ALONG;

  float sums[ROW_STEPS][PHASES][COLUMNS / 2] = {};
  int origins[ROW_STEPS], columns[ROW_STEPS] = {};  // of the thread's first channel and position
  int filter_row = 0, skew = 0;
  u32 warpgroup, thread;

  DEVICE Consumer(const Params& params, const Tile& tile, u32 in_block)
      : warpgroup(in_block / WARPGROUP_THREADS), thread(in_block % WARPGROUP_THREADS) {
    UNROLL for (int m = 0; m < ROW_STEPS; ++m) {
      const int row_step = warpgroup * ROW_STEPS + m;
      origins[m] = thread % 4 * (PRODUCT_DEPTH / 8) * PITCH;
      if constexpr (FLAT) {
        const RowStepWindow window(params.source, tile.first_position + 64 * row_step);
        origins[m] += row_step * WINDOW_SLOTS + window.slot(position());
        columns[m] = window.column(params.source, position());
      } else {
        origins[m] += RowWindow(params.source, tile.first_position).slot(params.source, 64 * row_step + position());
      }
    }
  }

  // The first of the thread's two, in a row step.
  DEVICE int position() const { return thread / 4 * 2; }

  DEVICE void start_step(const Params& params, const Tile&, int) {
    if constexpr (!FLAT || BOXED) return;
    skew = PlaneWindow::skew(params.source, params.phases[0].first_offset + filter_row * params.tap_spacing);
    if (++filter_row == params.phases[0].taps) filter_row = 0;
  }

  DEVICE void gather(Fragments& fragments, const Params& params, const Element* windows, int product) const {
    UNROLL for (int m = 0; m < ROW_STEPS; ++m)
      UNROLL for (int tap = 0; tap < TAPS; ++tap)
        UNROLL for (int i = 0; i < 4; ++i) {
          const Element* origin = windows + origins[m] + skew + (2 * product + i / 2) * (PRODUCT_DEPTH / 2) * PITCH;
          const Pixels pixels{origin, columns[m], params.source.width.value};
          fragments[m][fragment_of(tap)][i] = pixels.fragment(i % 2 * STEP + slot_of(tap), PITCH + SKEWED);
        }
  }

  DEVICE void multiply(const Fragments& fragments, u32 stage, int product) {
    UNROLL for (int tap = 0; tap < TAPS; ++tap) {
      const int offset = tap * B_LOAD_BYTES + product * (B_DEPTH_INNER ? 32 : 16 * B_SPAN);
      const u64 filters = descriptor<B_SPAN>(stage, offset, B_DEPTH_INNER ? 16 : TAPS * B_LOAD_BYTES);
      UNROLL for (int m = 0; m < ROW_STEPS; ++m)
        wgmma<Element, !B_DEPTH_INNER>(sums[m][phase_of(tap)], fragments[m][fragment_of(tap)], filters);
    }
  }

  // A buffer's worth at a time: with all of a tile's loads in flight at once, wide tiles spill.
  DEVICE void add_bias(const Params& params, int first_channel, int first_column) {
    UNROLL for (int i = first_column / 2; i < (first_column + STORE_CHANNELS) / 2; ++i) {
      const int channel = min(first_channel + i / 4 * 8 + int(thread % 4) * 2 + i % 2, params.result.channels - 1);
      const float bias = params.bias[channel];
      UNROLL for (int m = 0; m < ROW_STEPS; ++m)
        UNROLL for (int phase = 0; phase < PHASES; ++phase) sums[m][phase][i] += bias;
    }
  }

  // Where a packet of a channel goes; null if it lies outside the result.
  DEVICE char* destination(const Params& params, const Tile& tile, int packet, int channel) const {
    const Result& result = params.result;
    int image = tile.first_position + warpgroup * WARPGROUP_POSITIONS + packet * STORE / PHASES;
    const int column = params.source.grid_width.divmod(image) * PHASES + packet * STORE % PHASES;
    const int row = params.source.grid_height.divmod(image) * result.row_step + tile.phase;
    char* start = result.data + int64(image) * result.image_bytes + int64(channel) * result.channel_bytes +
                  int64(row) * result.row_bytes + column * int64(sizeof(Element));
    return column < result.width && row < result.height && image < params.source.images ? start : nullptr;
  }

  // `own` is the place of the thread's first channel and result in a buffer.
  template <class T> DEVICE void round_into(T* own, int first_column) const {
    constexpr int WIDTH = PHASES % 2 ? 2 : 4, WORDS = WIDTH * sizeof(T) / 4;
    UNROLL for (int m = 0; m < ROW_STEPS; ++m)
      UNROLL for (int c = 0; c < STORE_CHANNELS / 4; ++c)
        UNROLL for (int first = 0; first < 2 * PHASES; first += WIDTH) {
          const auto sum = [&](int i) {
            return sums[m][(first + i) % PHASES][first_column / 2 + c / 2 * 4 + (first + i) / PHASES * 2 + c % 2];
          };
          Vec<u32, WORDS> words;
          UNROLL for (int i = 0; i < WORDS; ++i)
            if constexpr (sizeof(T) == 2) words[i] = pack_pair<T>(sum(2 * i), sum(2 * i + 1));
            else words[i] = float_bits(sum(i));
          T* place = own + (c / 2 * 8 + c % 2) * BUFFER_PITCH + 64 * m * PHASES + first;
          *reinterpret_cast<Vec<u32, WORDS>*>(place) = words;
        }
  }

  DEVICE void store(const Params& params, const Tile& tile, int& stores) {
    using Results = Vec<Conditional<STORE * sizeof(Element) == 2, uint16, u32>, cdiv(STORE * sizeof(Element), 4)>;
    const int packet = thread % ALONG, channel = tile.first_channel + thread / ALONG;
    char* destinations[PACKETS / ALONG];
    UNROLL for (int i = 0; i < PACKETS / ALONG; ++i)
      destinations[i] = destination(params, tile, packet + i * ALONG, channel);
    UNROLL for (int column = 0; column < COLUMNS; column += STORE_CHANNELS) {
      if (tile.first_channel + column >= params.result.channels) break;
      if (params.bias) add_bias(params, tile.first_channel, column);
      Element* buffer = reinterpret_cast<Element*>(shared_memory() + BUFFERS_AT) +
                        (2 * warpgroup + (stores++ & 1)) * STORE_CHANNELS * BUFFER_PITCH;
      round_into(buffer + thread % 4 * 2 * BUFFER_PITCH + position() * PHASES, column);
      sync_named(1 + warpgroup, WARPGROUP_THREADS);
      const Element* own = buffer + thread / ALONG * BUFFER_PITCH + packet * STORE;
      UNROLL for (int i = 0; i < PACKETS / ALONG; ++i) {
        if (destinations[i] == nullptr) continue;
        UNROLL for (int c = 0; c < STORE_CHANNELS; c += ACROSS)
          if (!RAGGED_RESULT || channel + column + c < params.result.channels)
            *reinterpret_cast<Results*>(destinations[i] + int64(column + c) * params.result.channel_bytes) =
                *reinterpret_cast<const Results*>(own + c * BUFFER_PITCH + i * ALONG * STORE);
      }
    }
  }
};

KERNEL(THREADS, 1) nchw_fprop_dgrad(GRID_CONSTANT Params params) { run_pipeline<Tile, Consumer>(params); }
