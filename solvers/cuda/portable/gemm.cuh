// The main loop of a block's TILE_M x TILE_N matrix product. A kernel supplies a loader for each operand.
//
// Operands travel through a ring of STAGES buffers in shared memory, DEPTH elements of the reduction axis a step.
// WARPS_M x WARPS_N warps share the tile, and each reads its next fragments while it multiplies the current ones.
#pragma once

#include "common/products.cuh"

constexpr int THREADS = WARPS_M * WARPS_N * WARP_SIZE;
constexpr int WARP_M = TILE_M / WARPS_M, WARP_N = TILE_N / WARPS_N;
constexpr int MMAS_M = WARP_M / MMA_M, MMAS_N = WARP_N / MMA_N;
constexpr int SLICES = DEPTH / MMA_DEPTH;
constexpr int A_BYTES = TILE_M * DEPTH * sizeof(T), STAGE_BYTES = A_BYTES + TILE_N * DEPTH * sizeof(T);
static_assert(SLICES % 2 == 0 && MMAS_N % 2 == 0 && STAGES >= 2);

using Sums = float[MMAS_M][MMAS_N][4];

DEVICE int warp_first_row() { return warp_index() % WARPS_M * WARP_M; }
DEVICE int warp_first_column() { return warp_index() / WARPS_M * WARP_N; }

// A matrix in shared memory. The chunks of each row are permuted, so that a column of 8 chunks covers every bank.
template <int ROWS, int COLUMNS> struct Swizzled {
  static constexpr int CHUNKS = COLUMNS / CHUNK, ROW_BYTES = CHUNKS * CHUNK_BYTES;
  static constexpr int ROWS_PER_PASS = THREADS / CHUNKS, COPIES = ROWS / ROWS_PER_PASS;
  static_assert(THREADS % CHUNKS == 0 && ROWS % ROWS_PER_PASS == 0);

  DEVICE static int offset(int row, int chunk) {
    return row * ROW_BYTES + (chunk ^ row % 8 / cdiv(8, CHUNKS)) * CHUNK_BYTES;
  }
  // Moves an offset by a multiple of 8 rows, and by chunks that share no bit with its own chunk.
  DEVICE static int moved(int offset, int rows, int chunks) {
    return (offset ^ chunks % 8 * CHUNK_BYTES) + chunks / 8 * 8 * CHUNK_BYTES + rows * ROW_BYTES;
  }

  // Each thread fills COPIES chunks of one column.
  DEVICE static int copied_row(int copy) { return threadIdx.x / CHUNKS + copy * ROWS_PER_PASS; }
  DEVICE static int copied_column() { return threadIdx.x % CHUNKS * CHUNK; }
  DEVICE static void fill(char* matrix, int copy, const T* source, bool exists) {
    const int rows = copy * ROWS_PER_PASS;
    const int first = offset(copied_row(0) + rows % 8, threadIdx.x % CHUNKS);
    copy_async<CHUNK_BYTES>(shared_address(matrix) + first + rows / 8 * 8 * ROW_BYTES, source, exists * CHUNK_BYTES);
  }
};

// The two orientations of an operand with SIZE rows or columns of the product. `read` gives a warp four 8x8 matrices:
// 16 of those rows or columns by one slice of the reduction axis, in the order that mma wants for A or for a pair of B.
enum class Side { A, B };
template <Side SIDE> constexpr int outer_half(int matrix) { return SIDE == Side::A ? matrix % 2 : matrix / 2; }
template <Side SIDE> constexpr int depth_half(int matrix) { return SIDE == Side::A ? matrix / 2 : matrix % 2; }

template <Side SIDE, int SIZE> struct DepthInnermost : Swizzled<SIZE, DEPTH> {
  using Matrix = Swizzled<SIZE, DEPTH>;

  DEVICE static void read(u32 (&registers)[4], const char* matrix, int warp_first, int outer, int slice) {
    const int part = lane_index() / 8;
    const int origin = Matrix::offset(outer_half<SIDE>(part) * 8 + lane_index() % 8, depth_half<SIDE>(part));
    load_matrices(registers, shared_address(matrix) + Matrix::moved(origin, warp_first + outer, 2 * slice));
  }
};

template <Side SIDE, int SIZE> struct DepthOutermost : Swizzled<DEPTH, SIZE> {
  using Matrix = Swizzled<DEPTH, SIZE>;

  DEVICE static void read(u32 (&registers)[4], const char* matrix, int warp_first, int outer, int slice) {
    const int lane = lane_index();
    if constexpr (IS_FLOAT32) {
      // ldmatrix cannot transpose 32-bit values. Taking even depths, then odd ones, avoids bank conflicts.
      const int column = warp_first + lane / 4;
      UNROLL for (int part = 0; part < 4; ++part) {
        const int origin = Matrix::offset(lane % 4 * 2 + depth_half<SIDE>(part), column / CHUNK);
        const int offset = Matrix::moved(origin, slice * MMA_DEPTH, (outer + outer_half<SIDE>(part) * 8) / CHUNK);
        registers[part] = reinterpret_cast<const u32*>(matrix + offset)[column % CHUNK];
      }
    } else {
      const int part = lane / 8;
      const int origin =
          Matrix::offset(depth_half<SIDE>(part) * 8 + lane % 8, warp_first / CHUNK + outer_half<SIDE>(part));
      load_matrices<true>(registers, shared_address(matrix) + Matrix::moved(origin, slice * MMA_DEPTH, outer / CHUNK));
    }
  }
};

// What a warp multiplies in one slice.
template <class LayoutA, class LayoutB> struct Slice {
  u32 a[MMAS_M][4], b[MMAS_N / 2][4];

  DEVICE void read(const char* stage, int slice) {
    UNROLL for (int m = 0; m < MMAS_M; ++m) LayoutA::read(a[m], stage, warp_first_row(), m * MMA_M, slice);
    UNROLL for (int pair = 0; pair < MMAS_N / 2; ++pair)
      LayoutB::read(b[pair], stage + A_BYTES, warp_first_column(), pair * 2 * MMA_N, slice);
  }

  DEVICE void add_product_to(Sums& sums) const {
    Fragment<4> rows[MMAS_M];
    UNROLL for (int m = 0; m < MMAS_M; ++m) rows[m] = Fragment<4>::of(a[m]);
    UNROLL for (int n = 0; n < MMAS_N; ++n) {
      const auto columns = Fragment<2>::of(b[n / 2] + n % 2 * 2);
      UNROLL for (int m = 0; m < MMAS_M; ++m) multiply_add(sums[m][n], rows[m], columns);
    }
  }
};

// Adds the products at depths [begin, end) to `sums`, and leaves shared memory free.
// load(a, b, depth, end) starts the copies of one step into the two matrices, with zeros from `end` on.
template <class LayoutA, class LayoutB, class Load> DEVICE void multiply_tile(Sums& sums, int begin, int end, Load load) {
  char* const ring = shared_memory();
  const auto start_step = [&](int offset, int depth) { load(ring + offset, ring + offset + A_BYTES, depth, end); };
  UNROLL for (int stage = 0; stage < STAGES - 1; ++stage) {
    if (begin + stage * DEPTH < end) start_step(stage * STAGE_BYTES, begin + stage * DEPTH);
    copy_async_commit();
  }
  copy_async_wait<STAGES - 2>();
  sync_block();

  Slice<LayoutA, LayoutB> slices[2];
  slices[0].read(ring, 0);
  int reading = 0, writing = (STAGES - 1) * STAGE_BYTES;
  NO_UNROLL for (int depth = begin; depth < end; depth += DEPTH) {
    UNROLL for (int slice = 0; slice < SLICES; ++slice) {
      if (slice == SLICES - 1) {
        copy_async_wait<STAGES - 2>();
        sync_block();
        writing = reading;
        reading = reading == (STAGES - 1) * STAGE_BYTES ? 0 : reading + STAGE_BYTES;
      }
      slices[(slice + 1) % 2].read(ring + reading, (slice + 1) % SLICES);
      if (slice == 0) {
        // Past the end this copies zeros, which costs less than a branch between the copies and the products.
        start_step(writing, depth + (STAGES - 1) * DEPTH);
        copy_async_commit();
      }
      slices[slice % 2].add_product_to(sums);
    }
  }
  copy_async_wait<0>();
  sync_block();
}
