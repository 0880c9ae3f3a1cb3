// Any pass of a small channels-last 1x1 layer, as a plain matrix product.
//
// Such a call lasts a few microseconds, most of them latency. So a block takes one tile, its first loads wait for no
// arithmetic, and threads store the result. With SPLIT, the blocks of a cluster share a tile's sum and add up their
// parts through each other's shared memory, in a fixed order, where split-K would need a second kernel.
//
// Constants: T, TEAMS (warpgroups, of 64 rows each), COLUMNS, STAGES, SPLIT, A_DEPTH_INNER and B_DEPTH_INNER.
#include "common/epilogue.cuh"
#include "hopper/ring.cuh"
#include "primitives/hopper.cuh"
#include "primitives/wgmma.cuh"

constexpr int CONSUMER_THREADS = TEAMS * WARPGROUP_THREADS, THREADS = CONSUMER_THREADS + 32;

// Operands arrive in square boxes. The barriers come first, so that a short sum can do with fewer stages.
constexpr int SIDE = 64, SPAN = 128, BOX_BYTES = SIDE * SPAN, PRODUCT_DEPTH = 16;
constexpr int ROWS = TEAMS * SIDE, BOXES = TEAMS + COLUMNS / SIDE, STAGES_AT = 1024;
using Stage = RingStage<BOXES * BOX_BYTES, -STAGES_AT>;

// The smallest tile's products are too short to hide their latency, so two sums take them in turns, and one more step
// stays in flight. That step holds a stage, which only a long ring can spare.
constexpr bool OVERLAPS_PRODUCTS = BOXES == 2 && STAGES > 8;
constexpr int PENDING_STEPS = 1 + OVERLAPS_PRODUCTS;

// The tile takes the place of the stages. Its padding spreads a fragment's rows over the banks.
using Staged = Conditional<SPLIT, float, T>;
constexpr int VECTOR = 8, PITCH = COLUMNS + 8;

struct Params {
  TensorMap a, b;
  T* result;
  Bias<T> bias;
  int pitch, rows, columns, split_depth, split_rows;
  int rows_first;  // in the grid
};

struct Tile {
  const Params& params;
  const int first_row = (params.rows_first ? blockIdx.y : blockIdx.z) * ROWS;
  const int first_column = (params.rows_first ? blockIdx.z : blockIdx.y) * COLUMNS;
  const int begin = SPLIT ? blockIdx.x * params.split_depth : 0, end = begin + params.split_depth;  // TMA pads the last

  DEVICE void load(const Stage& stage, int depth) const {
    barrier_expect(stage.full_barrier(), BOXES * BOX_BYTES);
    UNROLL for (int box = 0; box < BOXES; ++box) {
      const bool is_a = box < TEAMS, depth_inner = is_a ? A_DEPTH_INNER : B_DEPTH_INNER;
      const int first = is_a ? first_row + box * SIDE : first_column + (box - TEAMS) * SIDE;
      tma_load(stage.address() + box * BOX_BYTES, is_a ? params.a : params.b, stage.full_barrier(),
               {depth_inner ? depth : first, depth_inner ? first : depth, 0, 0});
    }
  }

  template <bool DEPTH_INNER> DEVICE static u64 operand(u32 boxes, int product) {
    return descriptor<SPAN>(boxes, product * (DEPTH_INNER ? 32 : PRODUCT_DEPTH * SPAN), DEPTH_INNER ? 16 : BOX_BYTES);
  }

  DEVICE void multiply(float (&sums)[COLUMNS / 2], Stage stage, int team) const {
    float odd_sums[COLUMNS / 2] = {};
    const auto pin = [&] {
      pin_registers(sums);
      if constexpr (OVERLAPS_PRODUCTS) pin_registers(odd_sums);
    };
    pin();
    Stage running = stage;
    int depth = begin;
    NO_UNROLL do {  // if it could be skipped, ptxas would wait for each product
      barrier_wait(stage.full_barrier(), stage.parity);
      wgmma_begin();
      UNROLL for (int i = 0; i < SIDE / PRODUCT_DEPTH; ++i)
        wgmma<T, !A_DEPTH_INNER, !B_DEPTH_INNER>(OVERLAPS_PRODUCTS && i % 2 ? odd_sums : sums,
                                                 operand<A_DEPTH_INNER>(stage.address() + team * BOX_BYTES, i),
                                                 operand<B_DEPTH_INNER>(stage.address() + TEAMS * BOX_BYTES, i));
      wgmma_commit();
      wgmma_wait<PENDING_STEPS>();
      if (depth >= begin + PENDING_STEPS * SIDE) {
        if (threadIdx.x % 32 == 0) barrier_arrive(running.empty_barrier());
        running.advance();
      }
      stage.advance();
    } while ((depth += SIDE) < end);
    wgmma_wait<0>();
    pin();
    if constexpr (OVERLAPS_PRODUCTS) UNROLL for (int i = 0; i < COLUMNS / 2; ++i) sums[i] += odd_sums[i];
  }

  DEVICE void start_from_bias(float (&sums)[COLUMNS / 2]) const {
    UNROLL for (int i = 0; i < COLUMNS / 2; ++i)
      sums[i] = params.bias[min(first_column + i / 4 * 8 + int(threadIdx.x % 4) * 2 + i % 2, params.columns - 1)];
  }

  DEVICE static Staged* staged(int row, int column) {
    return reinterpret_cast<Staged*>(shared_memory() + STAGES_AT) + row * PITCH + column;
  }

  DEVICE static void stage_sums(const float (&sums)[COLUMNS / 2]) {
    using Pair = Elements<Staged, 2>;
    Staged* const own = staged(threadIdx.x / 32 * 16 + threadIdx.x % 32 / 4, threadIdx.x % 4 * 2);
    UNROLL for (int i = 0; i < COLUMNS / 2; i += 2)
      Pair::at(own + i / 2 % 2 * 8 * PITCH + i / 4 * 8) = Pair::rounded({sums[i], sums[i + 1]});
  }

  template <class Values> DEVICE void store(int row, int column, const Values& values) const {
    if (first_row + row < params.rows && first_column + column < params.columns)
      Values::at(params.result + ((first_row + row) * params.pitch + first_column + column)) = values;
  }

  // Each warp stores the rows that it has staged, four lines at a time.
  DEVICE void store_own_rows() const {
    using Values = Elements<T, VECTOR>;
    const int row = threadIdx.x / 32 * 16 + threadIdx.x % 32 / 8, column = threadIdx.x % 8 * VECTOR;
    Values values[COLUMNS / 16];
    UNROLL for (int i = 0; i < COLUMNS / 16; ++i)
      values[i] = Values::at(staged(row + i % 4 * 4, column + i / 4 * SIDE));
    sync_warp();  // or the compiler moves each read behind the branch of its store
    UNROLL for (int i = 0; i < COLUMNS / 16; ++i) store(row + i % 4 * 4, column + i / 4 * SIDE, values[i]);
  }

  // Each block of the cluster adds up some rows.
  DEVICE void store_summed_rows() const {
    constexpr int MOST_SPLITS = 8, LANES = COLUMNS / 4;
    const int share = params.split_rows * LANES, first = blockIdx.x * share, last = min(first + share, ROWS * LANES);
    _Pragma("unroll 2") for (int index = first + threadIdx.x; index < last; index += THREADS) {
      const int row = u32(index) / LANES, column = u32(index) % LANES * 4;
      Vec<float, 4> parts[MOST_SPLITS] = {}, total = {};
      UNROLL for (int split = 0; split < MOST_SPLITS; ++split)
        if (split < gridDim.x) parts[split] = *in_block(reinterpret_cast<Vec<float, 4>*>(staged(row, column)), split);
      UNROLL for (int split = 0; split < MOST_SPLITS; ++split)
        UNROLL for (int i = 0; i < 4; ++i) total[i] += parts[split][i];
      store(row, column, Elements<T, 4>::rounded(total.values));
    }
  }
};

KERNEL(THREADS, MIN_BLOCKS) pointwise(GRID_CONSTANT Params params) {
  const Tile tile{params};
  Stage stage{shuffle(shared_address(shared_memory()), 0) + STAGES_AT};
  const int team = shuffle(int(threadIdx.x / WARPGROUP_THREADS), 0);
  if (team == TEAMS && elect_lane()) {
    tma_prefetch_map(params.a), tma_prefetch_map(params.b);
    UNROLL for (int i = 0; i < 2 * STAGES; ++i) barrier_init(stage.barrier(i), i < STAGES ? 1 : CONSUMER_THREADS / 32);
    fence_async_proxy();
  }
  sync_block();
  wait_for_previous_kernel();

  if (team < TEAMS) {
    float sums[COLUMNS / 2] = {};
    if (params.bias && tile.begin == 0) tile.start_from_bias(sums);
    tile.multiply(sums, stage, team);
    sync_named(1, CONSUMER_THREADS);
    tile.stage_sums(sums);
    if constexpr (!SPLIT) {
      sync_warp();
      tile.store_own_rows();
    }
  } else if (elect_lane()) {
    NO_UNROLL for (int depth = tile.begin; depth < tile.end; depth += SIDE, stage.advance()) {
      if (depth >= tile.begin + STAGES * SIDE) barrier_wait(stage.empty_barrier(), stage.parity ^ 1);
      tile.load(stage, depth);
    }
  }
  if constexpr (SPLIT) {
    sync_cluster();
    tile.store_summed_rows();
    sync_cluster_relaxed();  // a block's shared memory must outlive the last read of it
  }
}
