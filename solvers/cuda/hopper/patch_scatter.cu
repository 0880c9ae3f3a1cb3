// Backward data where the filter is as large as the stride, on the Hopper GEMM. Rows are y's pixels, columns are the
// elements of a patch, and the sum runs over y's channels. Threads store each row straight into its patch of x.
#include "common/divisor.cuh"
#include "hopper/gemm.cuh"

// A thread moves 16 bytes of a row at a time, in pieces of VECTOR elements that lie side by side in x.
constexpr int UNIT = 16 / sizeof(Output), PIECES = UNIT / VECTOR;
using Piece = Vec<Conditional<VECTOR * sizeof(Output) == 2, uint16, u32>, cdiv(VECTOR * sizeof(Output), 4)>;

struct Params {
  TensorMap a, b;  // y and the filter, as matrices
  Output* x;
  Bias<Element> bias;
  int64 image_stride;
  int patch_strides[3];  // innermost first; the first two axes have the sizes PATCH_INNER and PATCH_MIDDLE
  int across_stride, down_stride;
  Divisor across, down, column_tiles;
  int pixels, depth_blocks, tiles;
  StreamK stream_k;
  Prefetch prefetch;
};

DEVICE int column_offset(const Params& params, u32 column) {
  const int inner = column % PATCH_INNER, middle = column / PATCH_INNER % PATCH_MIDDLE;
  const int outer = column / (PATCH_INNER * PATCH_MIDDLE);
  return inner * params.patch_strides[0] + middle * params.patch_strides[1] + outer * params.patch_strides[2];
}

DEVICE Output* patch_start(const Params& params, int pixel) {
  const int across = params.across.divmod(pixel), down = params.down.divmod(pixel);
  return params.x + pixel * params.image_stride + (down * params.down_stride + across * params.across_stride);
}

struct Tile {
  int first_pixel, first_column, steps, short_steps = 0;

  DEVICE Tile(const Params& params, const Part& part) : steps(params.depth_blocks) {
    int id = part.tile;
    first_column = params.column_tiles.divmod(id) * TILE_COLUMNS;
    first_pixel = (id * CLUSTER + block_in_cluster()) * TILE_ROWS;
  }

  DEVICE void load(const Params& params, Loader& loader) const {
    NO_UNROLL for (int depth = 0; depth < steps * TILE_K; depth += TILE_K) {
      loader.begin();
      loader.load_a(0, params.a, {depth, first_pixel, 0, 0});
      UNROLL for (int load = 0; load < B_LOADS; ++load) {
        const int column = first_column + load * B_CHUNK;
        loader.load_b(load, params.b, {B_DEPTH_INNER ? depth : column, B_DEPTH_INNER ? column : depth, 0, 0});
      }
      loader.end();
    }
  }

  static constexpr bool BIAS_BY_ROW = false;
  DEVICE bool has_bias(const Params& params) const { return bool(params.bias); }
  DEVICE float bias(const Params& params, int column) const {
    return params.bias[u32(first_column + column) / CHANNEL_STEP % CHANNELS];
  }

  // ROW_LANES neighbouring lanes share a row. With short runs they are few, so that a warp takes neighbouring patches.
  DEVICE void store(const Params& params, int chunk, const char* buffer, int thread) const {
    constexpr int ROWS_AT_ONCE = TEAM_THREADS / ROW_LANES;
    UNROLL for (int first_unit = 0; first_unit < STORE_CHUNK / UNIT; first_unit += ROW_LANES) {
      const int unit = first_unit + thread % ROW_LANES, column = first_column + chunk + unit * UNIT;
      _Pragma("unroll 4") for (int first_row = 0; first_row < TILE_ROWS; first_row += ROWS_AT_ONCE) {
        const int row = first_row + thread / ROW_LANES;
        if (TILE_ROWS % ROWS_AT_ONCE != 0 && row >= TILE_ROWS) break;
        const char* const staged = buffer + swizzled<STORE_SPAN>(row * STORE_SPAN + unit * 16);
        const auto pieces = *reinterpret_cast<const Vec<Piece, PIECES>*>(staged);
        Output* const patch = patch_start(params, first_pixel + row);
        UNROLL for (int i = 0; i < PIECES; ++i)
          if (first_pixel + row < params.pixels && column + i * VECTOR < PATCH)
            *reinterpret_cast<Piece*>(patch + column_offset(params, column + i * VECTOR)) = pieces[i];
      }
    }
  }
};

KERNEL(THREADS, 1) patch_scatter(GRID_CONSTANT Params params) { run_gemm<Tile>(params); }
