// The forward pass or, with BACKWARD, the data gradient of a 2D layer with few channels in a group.
//
// Such layers are bound by memory, so each byte is read once. A block keeps the weights of PACKS packs in shared memory
// and walks over image tiles, each loaded with its halo for all taps. A pack is PACK_GROUPS groups that together fill
// whole 8-channel tensor-core operands, with block-diagonal weights.
//
// A warp takes 16 slots of one pack: the rows of an mma are slots, its columns the result's channels, and its depth
// runs over (tap along the row, source channel). A source row, once in registers, serves every row of the strip that
// it reaches. A strided data gradient is computed phase by phase, each with the taps that reach it.
#include "common/epilogue.cuh"
#include "common/product_sums.cuh"
#include "mma/tile_walk.cuh"

constexpr int SOURCE_PACK = round_up(PACK_GROUPS * SOURCE_GROUP, MMA_N), SOURCE_CHUNKS = SOURCE_PACK / CHUNK;
constexpr int MMAS_N = cdiv(PACK_GROUPS * RESULT_GROUP, MMA_N), RESULT_PACK = MMAS_N * MMA_N;

using SourceTile = ImageTile<PACKS * SOURCE_PACK, SOURCE_PITCH, SOURCE_PLANAR>;
using ResultTile = ImageTile<PACKS * RESULT_PACK, RESULT_PITCH, RESULT_PLANAR>;
using Accumulators = float[STRIP][MMAS_N][4];
// Each [RESULT_PACK][CHUNK] is a row of mma operands, a word for each lane.
using PackWeights = T[TAPS_H][TAPS_W][SOURCE_CHUNKS][RESULT_PACK][CHUNK];

struct Arguments {
  Images source, result;
  Window source_window, result_window;
  Tiling tiling;
  const T* weights;
  Bias<T> bias;
  int source_bytes;  // of one buffer
  int groups;
  int group_stride, source_channel_stride, result_channel_stride, tap_row_stride, tap_column_stride;  // of the weights
  EpilogueParams<T> epilogue;
};

// Position p of a phase is the result's p * PHASES + phase. Tap t joins it to the tile's p * STEP + shift(phase, t).
template <int TAPS, int STRIDE, int DILATION, int PADDING, int HALO> struct Axis {
  static constexpr int PHASES = BACKWARD ? STRIDE : 1, STEP = BACKWARD ? 1 : STRIDE;

  static constexpr int reach(int phase, int tap) { return phase + PADDING - tap * DILATION; }
  static constexpr bool reaches(int phase, int tap) { return reach(phase, tap) % PHASES == 0; }
  static constexpr int shift(int phase, int tap) { return HALO + (BACKWARD ? 1 : -1) * reach(phase, tap) / PHASES; }

  static constexpr int taps_of(int phase) {
    int count = 0;
    for (int tap = 0; tap < TAPS; ++tap) count += reaches(phase, tap);
    return count;
  }
  DEVICE static int nth_tap(int phase, int n) {
    int found = 0;
    UNROLL for (int tap = 0; tap < TAPS; ++tap)
      if (reaches(phase, tap) && n-- == 0) found = tap;
    return found;
  }
};
using Rows = Axis<TAPS_H, STRIDE_H, DILATION_H, PADDING_H, HALO_H>;
using Columns = Axis<TAPS_W, STRIDE_W, DILATION_W, PADDING_W, HALO_W>;

// A thread takes all taps of a pair of channels, so that their loads overlap and share one address.
DEVICE void pack_weights(const Arguments& args, PackWeights* packed) {
  _Pragma("unroll 2") for (u32 index = threadIdx.x; index < PACKS * SOURCE_PACK * RESULT_PACK; index += THREADS) {
    const u32 result = index / CHUNK % RESULT_PACK, pack = index / (SOURCE_PACK * RESULT_PACK);
    const u32 source = index / (CHUNK * RESULT_PACK) % SOURCE_CHUNKS * CHUNK + index % CHUNK;
    const int group = (blockIdx.x * PACKS + pack) * PACK_GROUPS + result / RESULT_GROUP;
    const int first = u32(group) * args.group_stride + source % SOURCE_GROUP * args.source_channel_stride +
                      result % RESULT_GROUP * args.result_channel_stride;
    const bool exists = group < args.groups && source / SOURCE_GROUP == result / RESULT_GROUP;
    T filter[TAPS_H][TAPS_W] = {};
    UNROLL for (int h = 0; h < TAPS_H; ++h)
      UNROLL for (int w = 0; w < TAPS_W; ++w)
        if (exists) filter[h][w] = args.weights[first + h * args.tap_row_stride + w * args.tap_column_stride];
    UNROLL for (int h = 0; h < TAPS_H; ++h)
      UNROLL for (int w = 0; w < TAPS_W; ++w) packed[pack][h][w][source / CHUNK][result][source % CHUNK] = filter[h][w];
  }
}

// One warp's work: 16 slots of one pack.
struct Unit {
  const Arguments& args;
  const PackWeights& weights;
  const char* source;  // the pack's first channel in the tile
  char* result;
  int first_slot, first_channel;

  DEVICE const char* source_of(int slot) const {
    const Corner position = args.tiling.slot_in_tile(min(slot, args.tiling.slots() - 1));
    return source + pixel_in(args.source_window, position, Rows::STEP, Columns::STEP) * SOURCE_PITCH;
  }
  DEVICE T* result_of(int slot, int row, int column) const {
    const int top = pixel_in(args.result_window, args.tiling.slot_in_tile(slot), Rows::PHASES, Columns::PHASES);
    const int pixel = top + row * args.result_window.columns + column;
    return reinterpret_cast<T*>(result + stored_offset<RESULT_PITCH, RESULT_PLANAR>(pixel));
  }
  DEVICE float bias_of(int channel) const {
    return args.bias.or_zero(min(first_channel + channel, args.result.channels - 1));
  }

  // Adds COUNT (1 or 2) chunks of the depth, from chunk `first` on, for all rows of the filter and of the strip.
  template <int COUNT> DEVICE void multiply(Accumulators& sums, int row_phase, int column_phase, int first) const {
    u32 loaded[TAPS_H][MMAS_N][COUNT];
    int offsets[COUNT];
    UNROLL for (int i = 0; i < COUNT; ++i) {
      const int tap_w = Columns::nth_tap(column_phase, (first + i) / SOURCE_CHUNKS);
      const int chunk = (first + i) % SOURCE_CHUNKS;
      offsets[i] = Columns::shift(column_phase, tap_w) * SOURCE_PITCH + chunk * CHUNK_BYTES;
      UNROLL for (int tap_h = 0; tap_h < TAPS_H; ++tap_h) {
        const u32* const words = reinterpret_cast<const u32*>(weights[tap_h][tap_w][chunk]) + lane_index();
        UNROLL for (int n = 0; n < MMAS_N; ++n) loaded[tap_h][n][i] = words[n * WARP_SIZE];
      }
    }
    const int offset = lane_index() < 16 ? offsets[0] : offsets[COUNT - 1];
    const u32 address = shared_address(source_of(first_slot + lane_index() % 16)) + offset;

    UNROLL for (int line = 0; line < STRIP_LINES; ++line) {
      Fragment<2 * COUNT> pixels;
      bool is_loaded = false;
      UNROLL for (int tap_h = 0; tap_h < TAPS_H; ++tap_h) {
        const int distance = line - Rows::shift(row_phase, tap_h), row = distance / Rows::STEP;
        if (!Rows::reaches(row_phase, tap_h) || distance % Rows::STEP || !in_range(row, STRIP)) continue;
        if (!is_loaded) {
          u32 matrices[2 * COUNT];
          load_matrices(matrices, address + line * args.source_window.columns * SOURCE_PITCH);
          pixels = Fragment<2 * COUNT>::of(matrices);
          is_loaded = true;
        }
        UNROLL for (int n = 0; n < MMAS_N; ++n)
          multiply_add(sums[row][n], pixels, Fragment<COUNT>::of(loaded[tap_h][n]));
      }
    }
  }

  DEVICE void store(const Accumulators& sums, int row_phase, int column_phase) const {
    UNROLL for (int i = 0; i < 4; i += 2) {
      const int slot = first_slot + sum_row(i);
      if (slot >= args.tiling.slots()) continue;
      UNROLL for (int row = 0; row < STRIP; ++row) {
        T* const pixel = result_of(slot, row * Rows::PHASES + row_phase, column_phase);
        UNROLL for (int n = 0; n < MMAS_N; ++n)
          store_pair(pixel + n * MMA_N + sum_column(i), sums[row][n][i], sums[row][n][i + 1]);
      }
    }
  }

  DEVICE void add_bias(Accumulators& sums) const {
    UNROLL for (int n = 0; n < MMAS_N; ++n)
      UNROLL for (int i = 0; i < 4; ++i) {
        const float bias = bias_of(n * MMA_N + sum_column(i));
        UNROLL for (int row = 0; row < STRIP; ++row) sums[row][n][i] += bias;
      }
  }

  // One result from its own group's channels alone.
  DEVICE float plain_sum(int slot, int row, int channel, int row_phase, int column_phase) const {
    const int first = channel / RESULT_GROUP * SOURCE_GROUP;
    float sum = 0;
    NO_UNROLL for (int tap = 0; tap < TAPS_H * TAPS_W; ++tap) {
      const int tap_h = tap / TAPS_W, tap_w = tap % TAPS_W;
      if (!Rows::reaches(row_phase, tap_h) || !Columns::reaches(column_phase, tap_w)) continue;
      const int line = row * Rows::STEP + Rows::shift(row_phase, tap_h);
      const int pixel = line * args.source_window.columns + Columns::shift(column_phase, tap_w);
      const T* const values = reinterpret_cast<const T*>(source_of(slot) + pixel * SOURCE_PITCH);
      NO_UNROLL for (int c = first; c < first + SOURCE_GROUP; ++c)
        sum = fmaf(widen(values[c]), widen(weights[tap_h][tap_w][c / CHUNK][channel][c % CHUNK]), sum);
    }
    return sum + bias_of(channel);
  }

  // A zero of the block-diagonal weights turns a neighbouring group's NaN or infinity into NaN. A lane that has met
  // one computes its results again without tensor cores.
  DEVICE void recompute(int row_phase, int column_phase) const {
    NO_UNROLL for (int index = 0; index < STRIP * MMAS_N * 4; ++index) {
      const int slot = first_slot + sum_row(index % 4), row = index / 4 / MMAS_N;
      const int channel = index / 4 % MMAS_N * MMA_N + sum_column(index % 4);
      if (slot >= args.tiling.slots() || channel >= PACK_GROUPS * RESULT_GROUP) continue;
      const float sum = plain_sum(slot, row, channel, row_phase, column_phase);
      result_of(slot, row * Rows::PHASES + row_phase, column_phase)[channel] = narrow<T>(sum);
    }
  }

  template <int PHASE = 0> DEVICE void compute() const {
    constexpr int ROW_PHASE = PHASE / Columns::PHASES, COLUMN_PHASE = PHASE % Columns::PHASES;
    constexpr int DEPTH_CHUNKS = Columns::taps_of(COLUMN_PHASE) * SOURCE_CHUNKS;
    Accumulators sums = {};
    // Unrolled, the split operands of exact float32 outgrow the registers.
    constexpr int UNROLLED = EXACT ? 1 : DEPTH_CHUNKS + 1;
    _Pragma("unroll UNROLLED") for (int first = 0; first + 1 < DEPTH_CHUNKS; first += 2)
      multiply<2>(sums, ROW_PHASE, COLUMN_PHASE, first);
    if constexpr (DEPTH_CHUNKS % 2) multiply<1>(sums, ROW_PHASE, COLUMN_PHASE, DEPTH_CHUNKS - 1);
    if (args.bias) add_bias(sums);
    store(sums, ROW_PHASE, COLUMN_PHASE);
    if (PACK_GROUPS > 1 && has_nan(sums)) recompute(ROW_PHASE, COLUMN_PHASE);
    if constexpr (PHASE + 1 < Rows::PHASES * Columns::PHASES) compute<PHASE + 1>();
  }
};

// With an epilogue, the result is channels-last, and a thread stores the same chunk of every pixel.
using Fused = Epilogue<EPILOGUE, T, CHUNK>;
constexpr int RESULT_CHUNKS = PACKS * RESULT_PACK / CHUNK, EPILOGUE_BATCH = Fused::Kind::inputs() == 1 ? 4 : 2;

// With PRODUCT_SUMS, each warp sums a few chunks of the result's tile.
struct TileSums {
  static constexpr int OWN = cdiv(RESULT_CHUNKS, THREADS / WARP_SIZE);
  float pivots[OWN] = {}, first[OWN] = {}, second[OWN] = {};
  int count = 0;

  // Spare warps repeat the last chunk.
  DEVICE static int chunk(int i) { return min(int(warp_index() * OWN) + i, RESULT_CHUNKS - 1); }

  // The tile's first pixel is the pivot, and stands in for those that do not exist.
  DEVICE void add(const Arguments& args, const char* tile, Corner corner) {
    const Window& window = args.result_window;
    const int columns = args.result.columns - corner.column, rows = args.result.rows - corner.row;
    const int pixels = min(window.images, args.result.images - corner.image) * window.rows.value * window.columns;
    NO_UNROLL for (int start = 0; start < pixels; start += ProductSums::MOST_PIXELS) {
      ProductSums products[OWN];
      int added = 0, present = 0;
      NO_UNROLL for (; start + added < pixels && added < ProductSums::MOST_PIXELS; added += WARP_SIZE) {
        const int pixel = start + added + lane_index();
        int line = pixel;
        const int column = window.accesses.divmod(line), row = window.rows.divmod(line);
        const bool exists = (pixel < pixels) & (column < columns) & (row < rows);
        present += count_bits(warp_ballot(exists));
        const u32 own_pixel = shared_address(tile) + (exists ? pixel : 0) * RESULT_PITCH;
        UNROLL for (int i = 0; i < OWN; ++i) products[i].add(own_pixel + chunk(i) * CHUNK_BYTES);
      }
      UNROLL for (int i = 0; i < OWN; ++i) {
        const float pivot = widen(reinterpret_cast<const T*>(tile)[chunk(i) * CHUNK + lane_index() / 4]);
        if (count == 0) pivots[i] = pivot;
        float distances = 0;
        products[i].add_to(distances, second[i], pivot, added);
        const float shift = pivot - pivots[i], shifted = distances + present * shift;
        first[i] += shifted, second[i] += shift * (distances + shifted);
      }
      count += present;
    }
  }

  DEVICE void write(const Arguments& args, int first_channel) const {
    PartialSums<float>* const slot = args.epilogue.partials + blockIdx.y * args.result.channels;
    UNROLL for (int i = 0; i < OWN; ++i) {
      const int channel = first_channel + chunk(i) * CHUNK + lane_index() / 4;
      if (ProductSums::holds_sums() && channel < args.result.channels)
        slot[channel] = Fused::partial_sums(count, pivots[i], first[i], second[i]);
    }
  }
};

// Shared memory holds the weights, the buffers of the source, and one tile of the result.
struct Block {
  static constexpr bool LOADS_IN_BACKGROUND = !SOURCE_PLANAR;
  const Arguments& args;
  const int first_pack = blockIdx.x * PACKS;
  PackWeights* const weights = shared_memory<PackWeights>();
  const int own_channel = first_pack * RESULT_PACK + threadIdx.x % RESULT_CHUNKS * CHUNK;
  Fused::Sums channel_sums;
  TileSums tile_sums;

  DEVICE char* source(int buffer) const {
    return reinterpret_cast<char*>(weights + PACKS) + buffer * args.source_bytes;
  }
  DEVICE char* result() const { return source(args.tiling.buffers); }

  DEVICE void load(Corner tile, int buffer) const {
    const int row = tile.row * Rows::STEP - HALO_H, column = tile.column * Columns::STEP - HALO_W;
    const Corner corner = {tile.image, first_pack * SOURCE_PACK, row, column};
    SourceTile{args.source, args.source_window, corner}.load(source(buffer));
  }
  DEVICE void prepare() const { pack_weights(args, weights); }

  DEVICE void compute(Corner, int buffer) const {
    const int units = cdiv(args.tiling.slots(), MMA_M) * PACKS;
    NO_UNROLL for (u32 unit = warp_index(); unit < units; unit += THREADS / WARP_SIZE) {
      const int pack = unit % PACKS, first_slot = unit / PACKS * MMA_M;
      const char* const pack_source = source(buffer) + pack * SOURCE_PACK * sizeof(T);
      char* const pack_result = result() + pack * RESULT_PACK * sizeof(T);
      Unit{args, weights[pack], pack_source, pack_result, first_slot, (first_pack + pack) * RESULT_PACK}.compute();
    }
  }

  DEVICE void finish(Corner tile) {
    const Corner corner = {tile.image, first_pack * RESULT_PACK, tile.row * Rows::PHASES, tile.column * Columns::PHASES};
    if constexpr (EPILOGUE != 0 && !PRODUCT_SUMS) store_with_epilogue(corner);
    else ResultTile{args.result, args.result_window, corner}.store(result());
    if constexpr (PRODUCT_SUMS) tile_sums.add(args, result(), corner);
  }

  DEVICE void store_with_epilogue(Corner corner) {
    T* const data = reinterpret_cast<T*>(args.result.data);
    const Fused epilogue(args.epilogue, 0, min(own_channel, args.result.channels - CHUNK));
    const TileMover<PACKS * RESULT_PACK, RESULT_PITCH, 0> mover(args.result, args.result_window, corner);
    mover.store_by_chunk<EPILOGUE_BATCH>(result(), [&](char* const* addresses, const char* const* chunks) {
      const auto offset = [&](int i) { return reinterpret_cast<T*>(addresses[i]) - data; };
      Fused::Inputs inputs[EPILOGUE_BATCH];
      UNROLL for (int i = 0; i < EPILOGUE_BATCH; ++i) inputs[i] = Fused::load(args.epilogue, offset(i), addresses[i]);
      UNROLL for (int i = 0; i < EPILOGUE_BATCH; ++i) {
        if (!addresses[i]) continue;
        const auto values = *reinterpret_cast<const Fused::Values*>(chunks[i]);
        epilogue.store(args.epilogue, channel_sums, data, offset(i), values, inputs[i]);
      }
    });
  }

  DEVICE void write_sums() const {
    if constexpr (PRODUCT_SUMS) return tile_sums.write(args, first_pack * RESULT_PACK);
    const Fused::Sharers sharers = {int(threadIdx.x / RESULT_CHUNKS), THREADS / RESULT_CHUNKS, RESULT_CHUNKS};
    PartialSums<float>* const partials = args.epilogue.partials + blockIdx.y * args.result.channels + own_channel;
    Fused::write_sums(channel_sums, sharers, partials, args.result.channels - own_channel);
  }
};

KERNEL(THREADS, MIN_BLOCKS) group_gather(GRID_CONSTANT Arguments args) {
  Block block{args};
  walk_tiles(args.tiling, block);
  block.write_sums();
}
