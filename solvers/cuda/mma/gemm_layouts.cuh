// An operand's matrix in shared memory: how a block copies it there, and how a warp reads its fragments.
#pragma once

#include "common/products.cuh"
#include "primitives/addresses.cuh"

constexpr int THREADS = WARPS_M * WARPS_N * WARPS_K * WARP_SIZE;
constexpr int NO_ROW = -1;

// How a tensor is read: in chunks of channels or, for a pointwise layer, of pixels; or element by element where it has
// neither. For elements, lanes lie along the channels as they do for chunks, or along the rows where those lie closer.
enum Access { IN_CHUNKS, ALONG_CHANNELS, ALONG_ROWS, IN_PLANES };

// A thread's chunk of channels, in row 0 of a tensor. Only elements are read by `channel_pitch` and `channels`.
struct Column {
  const void* first;
  int row_pitch, channel_pitch;
  int channels;  // from the first to the end of its group

  template <int ACCESS> DEVICE Column moved(int count) const {
    const void* const moved = ACCESS ? row_address(first, count, channel_pitch) : static_cast<const T*>(first) + count;
    return {moved, row_pitch, channel_pitch, channels - count};
  }
};

// A tensor as rows of channels. Pitches are in bytes.
struct Operand {
  const T* data;
  int row_pitch, channel_pitch;
  int channels;  // of one group

  template <int ACCESS> DEVICE Column column(int group, int channel) const {
    return Column{data, row_pitch, channel_pitch, (group + 1) * channels}.moved<ACCESS>(group * channels + channel);
  }
  // IN_PLANES, the two change places: this is a chunk of pixels from `row` on, and its rows are a group's channels.
  DEVICE Column planes(int group, u32 row) const {
    return {row_address(data + row, group * channels, channel_pitch), channel_pitch};
  }
};

// The chunks of each row are permuted, so that a column of 8 chunks covers every bank.
template <int ROWS, int COLUMNS, int ACCESS, bool INTERLEAVED> struct Swizzled {
  static constexpr int CHUNKS = COLUMNS / CHUNK, ROW_BYTES = CHUNKS * CHUNK_BYTES, BYTES = ROWS * ROW_BYTES;
  static constexpr int ROWS_PER_PASS = THREADS / CHUNKS, COPIES = cdiv(ROWS, ROWS_PER_PASS);
  static_assert(THREADS % CHUNKS == 0 && COPIES < 32);

  // INTERLEAVED spreads four rows of two chunks over the banks instead.
  DEVICE static int offset(int row, int chunk) {
    const int key = INTERLEAVED ? row % 4 * 2 + row / 4 % 2 : row % 8;
    return row * ROW_BYTES + (chunk ^ key / cdiv(8, CHUNKS)) * CHUNK_BYTES;
  }
  // The place so many rows (a multiple of 8) and chunks (sharing no bit with its own chunk) from an offset. The part
  // that is known when compiling comes last, where it costs no instruction.
  DEVICE static const char* moved(const char* matrix, int offset, int rows, int chunks) {
    const char* const permuted = matrix + (offset ^ chunks % 8 * CHUNK_BYTES);
    return permuted + (chunks / 8 * 8 * CHUNK_BYTES + rows * ROW_BYTES);
  }

  // Each thread fills COPIES chunks of one column, each from some row of a tensor.
  DEVICE static int copied_row(int copy) {
    return (ACCESS == ALONG_ROWS ? threadIdx.x % ROWS_PER_PASS : threadIdx.x / CHUNKS) + copy * ROWS_PER_PASS;
  }
  DEVICE static int copied_chunk() { return ACCESS == ALONG_ROWS ? threadIdx.x / ROWS_PER_PASS : threadIdx.x % CHUNKS; }
  DEVICE static int copied_column() { return copied_chunk() * CHUNK; }

  DEVICE static void fill(char* matrix, int copy, const Column& column, const void* source, bool exists) {
    const int rows = copy * ROWS_PER_PASS;
    if (rows + ROWS_PER_PASS > ROWS && copied_row(copy) >= ROWS) return;
    const int first = offset(copied_row(0) + rows % 8, copied_chunk());
    const u32 destination = shared_address(matrix) + first + rows / 8 * 8 * ROW_BYTES;
    if constexpr (ACCESS == IN_CHUNKS || ACCESS == IN_PLANES) {
      copy_async<CHUNK_BYTES>(destination, source, exists * CHUNK_BYTES);
    } else {
      UNROLL for (int i = 0; i < CHUNK; ++i)
        copy_async<sizeof(T)>(destination + i * sizeof(T), row_address(source, i, column.channel_pitch),
                              (exists && i < column.channels) * sizeof(T));
    }
  }

  // From consecutive rows of a tensor. A thread's copies whose bits are set in `missing` are zeros.
  DEVICE static void copy_run(char* matrix, const Column& column, const void* source, u32 missing) {
    const int64 distance = int64(ROWS_PER_PASS) * column.row_pitch;
    UNROLL for (int copy = 0; copy < COPIES; ++copy, source = add_bytes(source, distance))
      fill(matrix, copy, column, source, !(missing >> copy & 1));
  }

  // From the consecutive rows [first, end) of a tensor, and zeros after them. All are zeros unless the column `exists`.
  DEVICE static void copy_rows(char* matrix, const Column& column, int first, int end, bool exists = true) {
    const u32 rows = min(max(end - first - copied_row(0), 0), ROWS);
    const u32 missing = ~0u << (rows + ROWS_PER_PASS - 1) / ROWS_PER_PASS | -u32(!exists);
    copy_run(matrix, column, row_address(column.first, first + copied_row(0), column.row_pitch), missing);
  }
  DEVICE static void copy_all_rows(char* matrix, const Column& column, int first, bool exists) {
    copy_run(matrix, column, row_address(column.first, first + copied_row(0), column.row_pitch), -u32(!exists));
  }

  // From any rows of a tensor. Where runs of RUN chunks come from one row, their lanes share the work of finding the
  // rows: each finds FOUND of them, and `find(i)` gives the one for row `found_row(i)` of the matrix, or NO_ROW.
  template <int RUN> struct Gather {
    static constexpr int LANES = ACCESS == ALONG_ROWS || COPIES == 1 ? 1 : lesser(RUN, CHUNKS);
    static constexpr int FOUND = cdiv(COPIES, LANES);

    DEVICE static int found_row(int i) { return copied_row(i * LANES + threadIdx.x % LANES); }

    template <class Find>
    DEVICE static void copy_rows(char* matrix, const Column& column, Find find, bool has_column = true) {
      UNROLL for (int copy = 0; copy < COPIES; ++copy) {
        const int found = find(copy / LANES);
        const int row = LANES > 1 ? shuffle(found, lane_index() / LANES * LANES + copy % LANES) : found;
        fill(matrix, copy, column, row_address(column.first, row, column.row_pitch), has_column && row != NO_ROW);
      }
    }

    // The same where the matrix's row 0 is the tensor's row `first`, and `find(i)` only says whether a row exists.
    template <class Find>
    DEVICE static void copy_shifted(char* matrix, const Column& column, int first, Find find, bool has_column = true) {
      u32 missing = 0;
      UNROLL for (int i = 0; i < FOUND; ++i) {
        const u32 own = !find(i), shared = LANES > 1 ? warp_ballot(own) >> lane_index() / LANES * LANES : own;
        missing |= (i < FOUND - 1 ? shared % (1u << LANES) : shared) << i * LANES;
      }
      // No row exists if `first` is below -ROWS, so the product can be an unsigned one.
      const void* const below = row_address(column.first, first + ROWS + copied_row(0), column.row_pitch);
      const void* const own = static_cast<const char*>(below) - int64(ROWS) * column.row_pitch;
      copy_run(matrix, column, own, has_column ? missing : ~0u);
    }
  };
};

// A window holds a run of pixels with a halo, and serves WIDTH_TAPS taps. Its last rows are zeros, which a lane reads
// where its tap leaves the image's row; there is one for each permutation, so that no banks conflict.
constexpr int ZERO_ROWS = 8;
constexpr int window_rows(int pixels) { return WIDTH_TAPS > 1 ? pixels + HALO_ROWS + ZERO_ROWS : pixels; }
DEVICE int window_row(int pixels, int row, bool exists) { return exists ? row : pixels + HALO_ROWS + row % ZERO_ROWS; }

// The two orientations of an operand with SIZE rows or columns of the product. `read` gives a warp four 8x8 matrices:
// 16 of those rows or columns by MMA_DEPTH from `depth` on, in the order that mma wants for A or for a pair of B.
enum class Side { A, B };
template <Side SIDE> constexpr int outer_half(int matrix) { return SIDE == Side::A ? matrix % 2 : matrix / 2; }
template <Side SIDE> constexpr int depth_half(int matrix) { return SIDE == Side::A ? matrix / 2 : matrix % 2; }

// ldmatrix cannot move float64. A lane reads one value from each half of the 16.
DEVICE void read_float64(u32* registers, const char* value) {
  const Vec<u32, 2> words = *reinterpret_cast<const Vec<u32, 2>*>(value);
  registers[0] = words[0], registers[1] = words[1];
}

template <Side SIDE, int SIZE, int ACCESS = IN_CHUNKS>
struct DepthInnermost : Swizzled<SIZE, TILE_K, ACCESS, IS_FLOAT64> {
  using Matrix = Swizzled<SIZE, TILE_K, ACCESS, IS_FLOAT64>;

  // Which of the 16 a lane names to ldmatrix, and where that one starts if it is the matrix's `row`.
  DEVICE static int lane_row() { return outer_half<SIDE>(lane_index() / 8) * 8 + lane_index() % 8; }
  DEVICE static int origin(int row) { return Matrix::offset(row, depth_half<SIDE>(lane_index() / 8)); }

  DEVICE static void read(u32 (&registers)[4], const char* matrix, int warp_first, int outer, int depth) {
    if constexpr (IS_FLOAT64) {
      const int lane = lane_index();
      const int origin = Matrix::offset(warp_first + lane / 4, lane / 2 % 2) + lane % 2 * sizeof(T);
      UNROLL for (int half = 0; half < 2; ++half)
        read_float64(registers + 2 * half, Matrix::moved(matrix, origin, outer + 8 * half, depth / CHUNK));
    } else {
      const int first = origin(lane_row()) + warp_first * Matrix::ROW_BYTES;
      load_matrices(registers, shared_address(Matrix::moved(matrix, first, outer, depth / CHUNK)));
    }
  }
};

template <Side SIDE, int SIZE, int ACCESS = IN_CHUNKS, int DEPTH = TILE_K>
struct DepthOutermost : Swizzled<DEPTH, SIZE, ACCESS, (sizeof(T) > 2)> {
  using Matrix = Swizzled<DEPTH, SIZE, ACCESS, (sizeof(T) > 2)>;

  // Which of MMA_DEPTH rows a lane names to ldmatrix, and where it starts if it is the matrix's `row`.
  DEVICE static int lane_row() { return depth_half<SIDE>(lane_index() / 8) * 8 + lane_index() % 8; }
  DEVICE static int origin(int row, int warp_first) {
    return Matrix::offset(row, warp_first / CHUNK + outer_half<SIDE>(lane_index() / 8));
  }

  DEVICE static void read(u32 (&registers)[4], const char* matrix, int warp_first, int outer, int depth) {
    const int lane = lane_index(), column = warp_first + lane / 4;
    if constexpr (IS_FLOAT64) {
      const int origin = Matrix::offset(lane % 4 + depth % 8, column / CHUNK) + column % CHUNK * sizeof(T);
      UNROLL for (int half = 0; half < 2; ++half)
        read_float64(registers + 2 * half, Matrix::moved(matrix, origin, depth / 8 * 8, (outer + 8 * half) / CHUNK));
    } else if constexpr (IS_FLOAT32) {
      // ldmatrix cannot transpose 32-bit values.
      UNROLL for (int part = 0; part < 4; ++part) {
        const int row = lane % 4 + depth_half<SIDE>(part) * 4, chunks = (outer + outer_half<SIDE>(part) * 8) / CHUNK;
        const int origin = Matrix::offset(row, column / CHUNK) + column % CHUNK * sizeof(T);
        registers[part] = *reinterpret_cast<const u32*>(Matrix::moved(matrix, origin, depth, chunks));
      }
    } else {
      const char* const row = Matrix::moved(matrix, origin(lane_row(), warp_first), depth, outer / CHUNK);
      load_matrices<true>(registers, shared_address(row));
    }
  }
};
