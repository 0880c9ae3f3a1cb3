// Writes a block's sums to a tensor of any strides, by way of shared memory so that a warp's stores lie side by side.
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
