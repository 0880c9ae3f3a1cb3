// TILE_ROWS x TILE_COLUMNS pixels and TILE_CHANNELS channels of the wide image, in shared memory.
// The tile keeps the image's layout: a matrix of pixels by channels or its transpose, with rows WIDE_PITCH apart.
// BY_TMA, it is loaded in boxes, in which each row of a planar image is a matrix of its own. One box takes the tile
// with its padding or, if SWIZZLED, each of several takes WIDE_PITCH elements of every line.
#pragma once
#include "primitives/hopper.cuh"
#include "thin/box.cuh"

constexpr int TILE_PIXELS = TILE_ROWS * TILE_COLUMNS;
constexpr int WIDE_BOX_SIZE = (WIDE_INTERLEAVED ? TILE_PIXELS : TILE_CHANNELS * (BY_TMA ? TILE_ROWS : 1)) * WIDE_PITCH;
constexpr int WIDE_BOXES = SWIZZLED ? cdiv(WIDE_INTERLEAVED ? TILE_CHANNELS : TILE_COLUMNS, WIDE_PITCH) : 1;
constexpr int WIDE_TILE_SIZE = WIDE_BOXES * WIDE_BOX_SIZE;

// Before any swizzle.
DEVICE int wide_offset(u32 pixel, u32 channel) {
  u32 line = WIDE_INTERLEAVED ? pixel : channel, along = WIDE_INTERLEAVED ? channel : pixel;
  if constexpr (BY_TMA && !WIDE_INTERLEAVED) line += pixel / TILE_COLUMNS * TILE_CHANNELS, along %= TILE_COLUMNS;
  return line * WIDE_PITCH + (WIDE_BOXES > 1 ? along / WIDE_PITCH * WIDE_BOX_SIZE + along % WIDE_PITCH : along);
}

DEVICE auto wide_box(const Image& wide, Corner corner, int first_channel) {
  T* const image = wide.frame(corner.image, corner.frame);
  const Extent channels{first_channel, WIDE_CHANNELS, wide.channel_stride};
  const Extent rows{corner.row, wide.rows_of(corner.frame), wide.row_stride};
  const Extent columns{corner.column, wide.width, wide.column_stride};
  if constexpr (WIDE_INTERLEAVED) {
    using Pixels = Box<TILE_ROWS, TILE_COLUMNS, TILE_CHANNELS, TILE_COLUMNS * WIDE_PITCH, WIDE_PITCH, WIDE_VECTOR>;
    return Pixels{image, rows, columns, channels};
  } else {
    using Planes = Box<TILE_CHANNELS, TILE_ROWS, TILE_COLUMNS, WIDE_PITCH, TILE_COLUMNS, WIDE_VECTOR>;
    return Planes{image, channels, rows, columns};
  }
}

// Fills the stages of run_pipeline() with wide tiles. TMA's barriers follow the kernel's own shared memory.
struct WideLoader {
  const Image& wide;
  const TensorMap& map;

  DEVICE static u32 barrier(int stage) { return shared_address(shared_memory()) + SHARED_BYTES + 8 * stage; }

  DEVICE WideLoader(const Image& wide, const TensorMap& map) : wide(wide), map(map) {
    if constexpr (BY_TMA) {
      if (threadIdx.x != 0) return;
      tma_prefetch_map(map);
      UNROLL for (int stage = 0; stage < STAGES; ++stage) barrier_init(barrier(stage), 1);
      fence_async_proxy();
    }
  }

  DEVICE void load(T* tile, int stage, Corner at, int channel) const {
    if constexpr (!BY_TMA) {
      wide_box(wide, at, channel).load(tile);
    } else if (threadIdx.x == 0) {
      barrier_expect(barrier(stage), WIDE_TILE_SIZE * sizeof(T));
      const int along = WIDE_INTERLEAVED ? channel : at.column, line = WIDE_INTERLEAVED ? at.column : channel;
      UNROLL for (int box = 0; box < WIDE_BOXES; ++box)
        tma_load(shared_address(tile + box * WIDE_BOX_SIZE), map, barrier(stage),
                 {along + box * WIDE_PITCH, line, at.row, at.frame, at.image});
    }
  }

  DEVICE static void wait(u32 turn) {
    if constexpr (BY_TMA) barrier_wait(barrier(turn % STAGES), turn / STAGES % 2);
  }
};
