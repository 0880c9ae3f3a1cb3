// The main loop of a block's TILE_M x TILE_N matrix product.
//
// Operands travel through a ring of STAGES buffers in shared memory, a step of the reduction axis at a time.
// WARPS_M x WARPS_N warps share the tile, and each takes a step in slices. WARPS_K such teams share each step.
// A kernel supplies its `Operands`:
//
//   STEP_DEPTH, STAGE_BYTES
//   load(stage, depth)                                starts the copies of the step at `depth`
//   read_a(registers, stage, depth, row, within)      a warp's 16 rows from its `row` on, `within` the step at `depth`
//   read_b(registers, stage, depth, column, within)
#pragma once

#include "mma/gemm_layouts.cuh"

constexpr int WARP_M = TILE_M / WARPS_M, WARP_N = TILE_N / WARPS_N;
constexpr int MMAS_M = WARP_M / MMA_M, MMAS_N = WARP_N / MMA_N;
// Exact float32 adds its products to the sums once a slice, so a deeper slice saves additions.
constexpr int SLICE_MMAS = EXACT && TILE_K >= 4 * MMA_DEPTH ? 2 : 1, SLICE_DEPTH = SLICE_MMAS * MMA_DEPTH;
static_assert(TILE_K / WARPS_K / SLICE_DEPTH % 2 == 0 && MMAS_N % 2 == 0 && STAGES >= 2);

using Accumulators = Accumulator<T>[MMAS_M][MMAS_N][4];

DEVICE int warp_first_row() { return warp_index() % WARPS_M * WARP_M; }
DEVICE int warp_team() { return WARPS_K > 1 ? warp_index() / (WARPS_M * WARPS_N) : 0; }
DEVICE int warp_first_column() { return (warp_index() / WARPS_M - warp_team() * WARPS_N) * WARP_N; }

// What a warp multiplies in one slice.
struct Slice {
  u32 a[MMAS_M][SLICE_MMAS][4], b[MMAS_N / 2][SLICE_MMAS][4];

  template <class Operands> DEVICE void read(const Operands& operands, const char* stage, int depth, int slice) {
    UNROLL for (int k = 0; k < SLICE_MMAS; ++k) {
      const int within = slice * SLICE_DEPTH + k * MMA_DEPTH;
      UNROLL for (int m = 0; m < MMAS_M; ++m) operands.read_a(a[m][k], stage, depth, m * MMA_M, within);
      UNROLL for (int n = 0; n < MMAS_N; n += 2) operands.read_b(b[n / 2][k], stage, depth, n * MMA_N, within);
    }
  }

  template <bool GUARDED = false> DEVICE void add_product_to(Accumulators& sums) const {
    Fragment<4> rows[MMAS_M][SLICE_MMAS];
    UNROLL for (int m = 0; m < MMAS_M; ++m)
      UNROLL for (int k = 0; k < SLICE_MMAS; ++k) rows[m][k] = Fragment<4>::of<GUARDED>(a[m][k]);
    UNROLL for (int n = 0; n < MMAS_N; ++n) {
      Fragment<2> columns[SLICE_MMAS];
      UNROLL for (int k = 0; k < SLICE_MMAS; ++k) columns[k] = Fragment<2>::of<GUARDED>(b[n / 2][k] + n % 2 * 2);
      UNROLL for (int i = 0; i < MMAS_M; ++i) {
        const int m = n % 2 ? MMAS_M - 1 - i : i;  // down and up again, so that each product reuses an operand
        multiply_add(sums[m][n], rows[m], columns);
      }
    }
  }
};

// Starts a tile's first steps, in all the buffers but the last.
template <class Operands> DEVICE void start_tile(const Operands& operands, int begin, int end) {
  NO_UNROLL for (int stage = 0; stage < STAGES - 1; ++stage) {
    const int depth = begin + stage * Operands::STEP_DEPTH;
    if (depth < end) operands.load(shared_memory() + stage * Operands::STAGE_BYTES, depth);
    copy_async_commit();
  }
}

// The buffers in shared memory, after `start_tile`.
template <class Operands> struct Ring {
  static constexpr int STEP = Operands::STEP_DEPTH, SLICES = STEP / WARPS_K / SLICE_DEPTH, AHEAD = (STAGES - 1) * STEP;
  static constexpr int LAST = (STAGES - 1) * Operands::STAGE_BYTES;
  const Operands& operands;
  // Kept as pointers, which stay in uniform registers: an offset would cost an addition at each read.
  char *current = shared_memory(), *spare = shared_memory() + LAST;
  int stage = 0;

  DEVICE explicit Ring(const Operands& operands) : operands(operands) { wait_for_step(); }

  // Copying zeros past the end costs less than a branch.
  DEVICE void refill(int depth) const {
    operands.load(spare, depth);
    copy_async_commit();
  }
  DEVICE void wait_for_step() const {
    copy_async_wait<STAGES - 2>();
    sync_block();
  }
  DEVICE void advance() {
    wait_for_step();
    const bool wraps = stage == STAGES - 1;
    spare = current, current += wraps ? -LAST : Operands::STAGE_BYTES;
    stage = wraps ? 0 : stage + 1;
  }
  DEVICE void close() const {
    copy_async_wait<0>();
    sync_block();
  }
};

// Each warp reads its next slice while it multiplies the current one. The ring is refilled from the depth `ahead` on.
template <class Operands>
DEVICE void multiply_reading_ahead(Accumulators& sums, Ring<Operands>& ring, int begin, int end, int ahead) {
  constexpr int STEP = Ring<Operands>::STEP, SLICES = Ring<Operands>::SLICES;
  Slice slices[2];
  slices[0].read(ring.operands, ring.current, begin, 0);
  NO_UNROLL for (int depth = begin; depth < end; depth += STEP, ahead += STEP) {
    UNROLL for (int slice = 0; slice < SLICES; ++slice) {
      const bool is_last = slice == SLICES - 1;
      if (is_last) ring.advance();
      slices[(slice + 1) % 2].read(ring.operands, ring.current, depth + is_last * STEP, (slice + 1) % SLICES);
      if (slice == 0) ring.refill(ahead);
      slices[slice % 2].add_product_to(sums);
    }
  }
}

// Split operands leave no registers for reading ahead.
template <bool GUARDED, class Operands>
DEVICE void multiply_split(Accumulators& sums, const Operands& operands, int begin, int end) {
  Ring<Operands> ring(operands);
  NO_UNROLL for (int depth = begin; depth < end; depth += Operands::STEP_DEPTH) {
    ring.refill(depth + ring.AHEAD);
    NO_UNROLL for (int index = 0; index < Ring<Operands>::SLICES; ++index) {
      Slice slice;
      slice.read(operands, ring.current, depth, index);
      slice.add_product_to<GUARDED>(sums);
    }
    ring.advance();
  }
  ring.close();
}

DEVICE bool any_in_block(bool vote) {
  u32* const ballots = shared_memory<u32>();
  const u32 ballot = warp_ballot(vote);
  if (lane_index() == 0) ballots[warp_index()] = ballot;
  sync_block();
  const bool found = warp_ballot(ballots[lane_index() % (THREADS / WARP_SIZE)] != 0);
  sync_block();
  return found;
}

DEVICE void clear(Accumulators& sums) {
  UNROLL for (int m = 0; m < MMAS_M; ++m)
    UNROLL for (int n = 0; n < MMAS_N; ++n)
      UNROLL for (int i = 0; i < 4; ++i) sums[m][n][i] = 0;
}

// After `start_tile`, sets `sums` to the sum of the products at depths [begin, end), from which on `load` gives zeros.
// Leaves shared memory free.
template <class Operands> DEVICE void multiply_tile(Accumulators& sums, const Operands& operands, int begin, int end) {
  clear(sums);
  if constexpr (EXACT) {
    multiply_split<false>(sums, operands, begin, end);
    // The quick split turns an infinity into NaN, so a tile that shows one is computed again.
    if (!any_in_block(has_nan(sums))) return;
    clear(sums);
    start_tile(operands, begin, end);
    multiply_split<true>(sums, operands, begin, end);
  } else {
    Ring<Operands> ring(operands);
    multiply_reading_ahead(sums, ring, begin, end, begin + ring.AHEAD);
    ring.close();
  }
}

// Adds the second team's sums to the first's. Leaves shared memory free.
DEVICE void join_teams(Accumulators& sums) {
  static_assert(WARPS_K <= 2);
  if constexpr (WARPS_K > 1) {
    using Four = Vec<Accumulator<T>, 4>;
    constexpr int TEAM = THREADS / WARPS_K;
    Four* const passed = shared_memory<Four>() + threadIdx.x % TEAM;
    if (warp_team())
      UNROLL for (int m = 0; m < MMAS_M; ++m)
        UNROLL for (int n = 0; n < MMAS_N; ++n)
          passed[(m * MMAS_N + n) * TEAM] = {{sums[m][n][0], sums[m][n][1], sums[m][n][2], sums[m][n][3]}};
    sync_block();
    if (!warp_team())
      UNROLL for (int m = 0; m < MMAS_M; ++m)
        UNROLL for (int n = 0; n < MMAS_N; ++n) {
          const Four other = passed[(m * MMAS_N + n) * TEAM];
          UNROLL for (int i = 0; i < 4; ++i) sums[m][n][i] += other[i];
        }
    sync_block();
  }
}
