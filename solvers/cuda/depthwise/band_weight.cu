// Depthwise weight gradient on tensor cores (band.cuh). For a filter row, x transposed times dy holds the product of
// every column of x with every column of dy, summed over the rows; a tap's gradient is the sum of one of its diagonals.
// Pieces on the same diagonal share their accumulators, and the diagonals are summed once, at the end.
//
// A warp takes FILTER_ROWS filter rows, chosen by blockIdx.z, and writes split blockIdx.y of a float32 filter.
#include "depthwise/band_walk.cuh"

constexpr int ROW_PAIRS = cdiv(FILTER_ROWS, 2);
// The pieces of two filter rows, as floats [filter row][column of dy][column of x], reuse the warp's memory.
constexpr int PRODUCT_PITCH = 8 * DIAGONALS + 4;
static_assert(RING_ELEMENTS + TILE_ROWS * TILE_PITCH <= QUEUES_OFFSET);
static_assert(2 * 8 * PRODUCT_PITCH * sizeof(float) <= QUEUES_OFFSET * sizeof(T));

using Pieces = float[DIAGONALS][4];

DEVICE void add_step(Pieces (&sums)[ROW_PAIRS], const Ring& ring, Walk walk, int first) {
  u32 gradients[TILES][2];
  const T* gradient_rows = warp_memory() + ring_offset<TileRows>(first - walk.begin());
  const u32 gradient_row = shared_address(gradient_rows + lane_index() % STEP_ROWS * TILE_PITCH);
  UNROLL for (int tile = 0; tile < TILES; ++tile) load_matrices<true>(gradients[tile], gradient_row + 16 * tile);

  const int row = first + lane_index() % 8 + lane_index() / 16 * 8;
  const WalkRow at(ring.walked, row);
  UNROLL for (int pair = 0; pair < ROW_PAIRS; ++pair) {
    const int r = 2 * pair + lane_index() / 8 % 2;
    const u32 source_row = shared_address(ring.joined_row(at, r, row < walk.end() && r < FILTER_ROWS));
    UNROLL for (int chunk = 0; chunk < CHUNKS; ++chunk) {
      u32 pixels[4];
      load_matrices<true>(pixels, source_row + 16 * chunk);
      UNROLL for (int tile = 0; tile < TILES; ++tile) {
        const int diagonal = diagonal_of(chunk, tile);
        if (diagonal >= 0) mma<T>(sums[pair][diagonal], pixels, gradients[tile]);
      }
    }
  }
}

// Writes the gradients of `rows` filter rows, at most two.
DEVICE void sum_diagonals(float* filter_rows, const Pieces& pieces, int rows) {
  float* products = reinterpret_cast<float*>(warp_memory());
  float* own = products + lane_index() % 4 * 2 * PRODUCT_PITCH + lane_index() / 4;
  UNROLL for (int diagonal = 0; diagonal < DIAGONALS; ++diagonal)
    UNROLL for (int i = 0; i < 4; ++i) own[(i / 2 * 8 + i % 2) * PRODUCT_PITCH + 8 * diagonal] = pieces[diagonal][i];
  sync_warp();
  NO_UNROLL for (int tap = lane_index(); tap < rows * TAPS_W; tap += 32) {
    const float* row = products + tap / TAPS_W * 8 * PRODUCT_PITCH;
    float sum = 0;
    UNROLL for (int column = 0; column < 8; ++column)
      sum += row[column * PRODUCT_PITCH + tap % TAPS_W * DILATION_W - filter_position(0, column)];
    filter_rows[tap] = sum;
  }
  sync_warp();
}

KERNEL(THREADS, RESIDENT) depthwise_band_weight(Planes x, Planes dy, Walk walk, float* splits) {
  const int channel = warp_channel(), first_tap = FILTER_ROWS < TAPS_H ? blockIdx.z * FILTER_ROWS : 0;
  if (!CHANNELS_LAST && channel >= dy.channels) return;
  Ring ring(x, dy, walk, first_tap);
  Mover<TileRows> gradients(dy, channel, walk.begin(), walk.end());
  gradients.start();
  Pieces sums[ROW_PAIRS] = {};
  const auto fetch = [&](int first) {
    gradients.fetch(first + STEP_ROWS);
    ring.fetch_step(first);
  };
  for_each_step(walk, fetch, [&](int first) { add_step(sums, ring, walk, first); }, [](int) {});
  release_next_kernel();
  if (channel >= dy.channels) return;

  float* filter = splits + (int64(blockIdx.y) * dy.channels + channel) * (TAPS_H * TAPS_W);
  const int rows = min(FILTER_ROWS, TAPS_H - first_tap);
  UNROLL for (int pair = 0; pair < ROW_PAIRS; ++pair)
    sum_diagonals(filter + (first_tap + 2 * pair) * TAPS_W, sums[pair], min(2, rows - 2 * pair));
}
