// 1x1 layers with channels first, where each image is a matrix of channels x pixels.
//
// Forward and backward data: rows are the result's channels, columns are chunks of pixels, image after image, and
// the sum runs over the source's channels. Backward weight (SUMS_PIXELS): rows are dy's channels, columns are x's,
// and the sum runs over chunks of pixels, which the splits take in turn.
#include "common/divisor.cuh"
#include "hopper/gemm.cuh"

struct Params {
  TensorMap a, b, result;
  Bias<Element> bias;
  Divisor row_tiles, column_tiles, splits, chunks_per_image;
  int rows, depth_blocks, tiles;
  StreamK stream_k;
  Prefetch prefetch;
};

struct Tile {
  int first_row, first_column, split, first_block, steps;
  static constexpr int short_steps = 0;

  DEVICE Tile(const Params& params, const Part& part) {
    int id = part.tile;
    first_row = (params.row_tiles.divmod(id) * CLUSTER + block_in_cluster()) * TILE_ROWS;
    first_column = params.column_tiles.divmod(id) * TILE_COLUMNS;
    split = id;
    const Range own = part.of(params.stream_k, params.depth_blocks);
    first_block = own.begin + split;
    steps = params.splits.quotient(own.count + params.splits.value - 1 - split);
  }

  DEVICE void load(const Params& params, Loader& loader) const {
    NO_UNROLL for (int step = 0, block = first_block; step < steps; ++step, block += params.splits.value) {
      loader.begin();
      if constexpr (SUMS_PIXELS) load_pixels(params, loader, block);
      else load_channels(params, loader, block * TILE_K);
      loader.end();
    }
  }

  DEVICE void load_pixels(const Params& params, Loader& loader, int image) const {
    const int pixel = params.chunks_per_image.divmod(image) * TILE_K;
    loader.load_a(0, params.a, {pixel, first_row, image, 0});
    UNROLL for (int i = 0; i < B_LOADS; ++i) loader.load_b(i, params.b, {pixel, first_column + i * B_CHUNK, image, 0});
  }

  DEVICE void load_channels(const Params& params, Loader& loader, int channel) const {
    if constexpr (A_DEPTH_INNER) {
      loader.load_a(0, params.a, {channel, first_row, 0, 0});
    } else {
      UNROLL for (int row = 0; row < TILE_ROWS; row += A_CHUNK)
        loader.load_a(row, params.a, {first_row + row, channel, 0, 0});
    }
    UNROLL for (int i = 0; i < B_LOADS; ++i) {
      int image = first_column / B_CHUNK + i;
      const int pixel = params.chunks_per_image.divmod(image) * B_CHUNK;
      loader.load_b(i, params.b, {pixel, channel, image, 0});
    }
  }

  static constexpr bool BIAS_BY_ROW = true;
  DEVICE bool has_bias(const Params& params) const { return !SUMS_PIXELS && params.bias; }
  DEVICE float bias(const Params& params, int row) const {
    return params.bias[min(first_row + row, params.rows - 1)];
  }

  DEVICE void store(const Params& params, int column, const char* buffer, int thread) const {
    if (thread != 0) return;
    if constexpr (SUMS_PIXELS) {
      tma_store(params.result, shared_address(buffer), {first_column + column, first_row, split, 0});
    } else {
      int image = (first_column + column) / B_CHUNK;
      const int pixel = params.chunks_per_image.divmod(image) * B_CHUNK + column % B_CHUNK;
      tma_store(params.result, shared_address(buffer), {pixel, first_row, image, 0});
    }
  }
};

KERNEL(THREADS, 1) planar_gemm(GRID_CONSTANT Params params) { run_gemm<Tile>(params); }
