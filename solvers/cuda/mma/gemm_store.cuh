// Writes a block's sums to a tensor of any strides.
//
// Constants: Result, the stored type; STORE_WIDTH, the columns in one store; and STORE_DOWN_ROWS, which says that
// neighbouring rows, not columns, are closest in memory.
#pragma once

#include "common/epilogue.cuh"
#include "mma/gemm.cuh"

// The offset of a row or column that lies outside the tensor.
constexpr int64 NOWHERE = -0x7fffffffffffffffLL;

struct ResultTile {
  // The padding spreads either a fragment's rows or a column over the banks.
  static constexpr int PITCH = TILE_N + (STORE_DOWN_ROWS ? 2 : 8);
  Result values[TILE_M][PITCH];
  int64 row_offsets[TILE_M], column_offsets[TILE_N];
};

// Element (row, column) of the tile will go to the offset row_offset(row) + column_offset(column).
template <class RowOffset, class ColumnOffset>
DEVICE const ResultTile& stage_tile(char* buffer, const Accumulators& sums, RowOffset row_offset,
                                    ColumnOffset column_offset) {
  ResultTile& tile = *reinterpret_cast<ResultTile*>(buffer);
  UNROLL for (int m = 0; m < MMAS_M; ++m)
    UNROLL for (int n = 0; n < MMAS_N; ++n)
      UNROLL for (int i = 0; i < 4; i += 2) {
        const int row = warp_first_row() + m * MMA_M + sum_row(i);
        const int column = warp_first_column() + n * MMA_N + sum_column(i);
        if (!warp_team()) store_pair(&tile.values[row][column], sums[m][n][i], sums[m][n][i + 1]);
      }
  NO_UNROLL for (int row = threadIdx.x; row < TILE_M; row += THREADS) tile.row_offsets[row] = row_offset(row);
  NO_UNROLL for (int column = threadIdx.x; column < TILE_N; column += THREADS)
    tile.column_offsets[column] = column_offset(column);
  sync_block();
  return tile;
}

DEVICE void store_tile(const ResultTile& tile, Result* result) {
  using Stored = Elements<Result, STORE_WIDTH>;
  constexpr int ROW_PACKETS = TILE_N / STORE_WIDTH;
  constexpr int PASSES = TILE_M * ROW_PACKETS / THREADS, BATCH = lesser(PASSES & -PASSES, 8);
  static_assert(PASSES * THREADS == TILE_M * ROW_PACKETS);
  NO_UNROLL for (int first = 0; first < PASSES; first += BATCH) {
    Stored values[BATCH];
    int64 down[BATCH], across[BATCH];
    UNROLL for (int i = 0; i < BATCH; ++i) {
      const u32 index = (first + i) * THREADS + threadIdx.x;
      const int row = STORE_DOWN_ROWS ? index % TILE_M : index / ROW_PACKETS;
      const int column = (STORE_DOWN_ROWS ? index / TILE_M : index % ROW_PACKETS) * STORE_WIDTH;
      down[i] = tile.row_offsets[row], across[i] = tile.column_offsets[column];
      values[i] = *reinterpret_cast<const Stored*>(&tile.values[row][column]);
    }
    sync_warp();  // or the compiler moves each read behind the branch of its store, and they wait for each other
    UNROLL for (int i = 0; i < BATCH; ++i)
      if (down[i] != NOWHERE && across[i] != NOWHERE)
        *reinterpret_cast<Stored*>(result + across[i] + down[i]) = values[i];
  }
}

// The offsets of a warp's rows, or of its columns. Each lane finds a few, and all lanes ask for one at once.
template <int COUNT> struct Offsets {
  int64 own[cdiv(COUNT, WARP_SIZE)];

  template <class Offset> DEVICE Offsets(int first, Offset offset) {
    UNROLL for (int i = 0; i < cdiv(COUNT, WARP_SIZE); ++i) own[i] = offset(first + i * WARP_SIZE + lane_index());
  }
  // `common` is known when compiling, and `rest` leads to no other multiple of 32.
  DEVICE int64 at(int common, int rest) const { return shuffle(own[common / WARP_SIZE], common % WARP_SIZE + rest); }
};

// Each lane stores the sums that it holds. From 4 bytes on, a warp then fills whole sectors along either axis.
template <class RowOffset, class ColumnOffset>
DEVICE void store_fragments(Result* result, const Accumulators& sums, RowOffset row_offset,
                            ColumnOffset column_offset) {
  constexpr int RUN = STORE_WIDTH > 1 ? 2 : 1;
  const Offsets<WARP_M> rows(warp_first_row(), row_offset);
  const Offsets<WARP_N> columns(warp_first_column(), column_offset);
  int64 down[MMAS_M][2];
  UNROLL for (int m = 0; m < MMAS_M; ++m)
    UNROLL for (int half = 0; half < 2; ++half) down[m][half] = rows.at(m * MMA_M, sum_row(2 * half));
  UNROLL for (int n = 0; n < MMAS_N; ++n)
    UNROLL for (int i = 0; i < 2; i += RUN) {
      const int64 across = columns.at(n * MMA_N, sum_column(i));
      UNROLL for (int m = 0; m < MMAS_M; ++m)
        UNROLL for (int half = 0; half < 2; ++half) {
          if (across == NOWHERE || down[m][half] == NOWHERE) continue;
          Result* const place = result + across + down[m][half];
          if constexpr (RUN == 2) store_pair(place, sums[m][n][2 * half], sums[m][n][2 * half + 1]);
          else *place = narrow<Result>(sums[m][n][2 * half + i]);
        }
    }
}

constexpr bool IN_STRIPS = sizeof(Result) == 2 && STORE_WIDTH == 8;
using Strip = Result[MMA_M][WARP_N + 8];

// A warp passes its sums through a strip of shared memory of its own, 16 rows at a time, and stores whole chunks.
template <class RowOffset, class ColumnOffset>
DEVICE void store_strips(char* buffer, Result* result, const Accumulators& sums, RowOffset row_offset,
                         ColumnOffset column_offset) {
  using Stored = Elements<Result, STORE_WIDTH>;
  constexpr int LANES = WARP_N / STORE_WIDTH, ROWS = WARP_SIZE / LANES;
  Strip& strip = reinterpret_cast<Strip*>(buffer)[warp_index()];
  const int own_row = lane_index() / LANES, column = lane_index() % LANES * STORE_WIDTH;
  const Offsets<WARP_M> rows(warp_first_row(), row_offset);
  const int64 across = column_offset(warp_first_column() + column);
  UNROLL for (int m = 0; m < MMAS_M; ++m) {
    UNROLL for (int n = 0; n < MMAS_N; ++n)
      UNROLL for (int i = 0; i < 4; i += 2)
        store_pair(&strip[sum_row(i)][n * MMA_N + sum_column(i)], sums[m][n][i], sums[m][n][i + 1]);
    sync_warp();
    Stored values[MMA_M / ROWS];
    int64 down[MMA_M / ROWS];
    UNROLL for (int i = 0; i < MMA_M / ROWS; ++i) {
      values[i] = *reinterpret_cast<const Stored*>(&strip[i * ROWS + own_row][column]);
      down[i] = rows.at(m * MMA_M + i * ROWS, own_row);
    }
    sync_warp();
    UNROLL for (int i = 0; i < MMA_M / ROWS; ++i)
      if (down[i] != NOWHERE && across != NOWHERE) *reinterpret_cast<Stored*>(result + across + down[i]) = values[i];
  }
}

// A persistent block has one stage to spare, which holds no whole tile.
template <class RowOffset, class ColumnOffset>
DEVICE void store_sums(char* buffer, Result* result, const Accumulators& sums, RowOffset row_offset,
                       ColumnOffset column_offset) {
  if constexpr (IN_STRIPS && WARP_SIZE % MMAS_N == 0) {
    if (!warp_team()) store_strips(buffer, result, sums, row_offset, column_offset);
  } else if constexpr (sizeof(Result) > 2 || PERSISTENT) {
    if (!warp_team()) store_fragments(result, sums, row_offset, column_offset);
  } else {
    store_tile(stage_tile(buffer, sums, row_offset, column_offset), result);
  }
}
