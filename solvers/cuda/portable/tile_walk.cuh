// How a block of a small-group kernel walks over image tiles.
//
// Constants: STRIP, the rows of a slot.
#pragma once

#include "portable/image_tile.cuh"

// How images are cut into tiles of positions. A tile is a list of slots, each a strip of STRIP rows in one column.
struct Tiling {
  Divisor across, down;    // tiles in an image
  Divisor columns, strips;  // slots in a tile's image
  int images, tiles;
  int buffers;  // how many tiles shared memory holds at once, up to 4

  DEVICE int slots() const { return images * strips.value * columns.value; }

  DEVICE Corner slot_in_tile(int slot) const {
    const int column = columns.peel(slot), row = strips.peel(slot) * STRIP;
    return {slot, 0, row, column};
  }

  DEVICE Corner corner_of(int tile) const {
    const int column = across.peel(tile) * columns.value, row = down.peel(tile) * strips.value * STRIP;
    return {tile * images, 0, row, column};
  }
};

// The index in a window of the pixel at a position's multiple.
DEVICE int pixel_in(const Window& window, Corner position, int row_step, int column_step) {
  return (position.image * window.rows.value + position.row * row_step) * window.columns + position.column * column_step;
}

DEVICE void wait_for_oldest_tile(int buffers) {
  if (buffers == 1) copy_async_wait<0>();
  else if (buffers == 2) copy_async_wait<1>();
  else if (buffers == 3) copy_async_wait<2>();
  else copy_async_wait<3>();
}

// Runs over the tiles of this blockIdx.y. load(corner, buffer) fills a buffer, compute(corner, buffer) reads it, and
// finish(corner) follows after a barrier, while the next tiles are on their way. prepare() runs behind the first loads.
template <class Prepare, class Load, class Compute, class Finish>
DEVICE void walk_tiles(const Tiling& tiling, Prepare prepare, Load load, Compute compute, Finish finish) {
  const auto start = [&](int tile, int buffer) {
    if (tile < tiling.tiles) load(tiling.corner_of(tile), buffer);
    copy_async_commit();
  };
  wait_for_previous_kernel();
  NO_UNROLL for (int buffer = 0; buffer < tiling.buffers; ++buffer) start(blockIdx.y + buffer * gridDim.y, buffer);
  prepare();
  int buffer = 0;
  NO_UNROLL for (int tile = blockIdx.y; tile < tiling.tiles; tile += gridDim.y) {
    wait_for_oldest_tile(tiling.buffers);
    sync_block();
    compute(tiling.corner_of(tile), buffer);
    sync_block();
    start(tile + tiling.buffers * gridDim.y, buffer);
    finish(tiling.corner_of(tile));
    buffer = buffer + 1 == tiling.buffers ? 0 : buffer + 1;
  }
  release_next_kernel();
}
