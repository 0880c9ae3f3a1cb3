// Moves channels-last rows for the band kernels: the block's warps transpose all of its channels together.
//
// A square is 8 columns of 8 channels, and one transposing ldmatrix turns four of them, a quad, so that each lane gets
// 16 contiguous bytes. A quad spans the block's channels and as many rows as that leaves room for; two warps share
// those rows and take the chunks in turn. Fetched quads wait in the warp's own queue, LOOKAHEAD steps deep.
#pragma once

#include "depthwise/band.cuh"

template <class Format> struct ChannelsLastMover {
  static constexpr int OCTETS = cdiv(WARPS, 8), QUAD_ROWS = 4 / OCTETS, QUAD_ELEMENTS = 4 * 64;
  static constexpr int QUADS = cdiv(Format::COLUMNS, 16);  // of a warp, for 16 rows
  static constexpr int EARLIER_QUADS = is_same<Format, SourceRows> ? 0 : cdiv(CHUNKS, 2);  // the source's come first
  static constexpr int QUEUE_OFFSET = QUEUES_OFFSET + LOOKAHEAD * EARLIER_QUADS * QUAD_ELEMENTS;

  const Planes& planes;
  int begin, end;  // stacked rows
  int fetched;

  DEVICE ChannelsLastMover(const Planes& planes, int, int begin, int end)
      : planes(planes), begin(begin), end(end), fetched(begin) {}

  DEVICE void start() const {
    NO_UNROLL for (int step = 0; step < LOOKAHEAD; ++step) enqueue(begin + step * STEP_ROWS);
  }

  // Puts the rows before `needed` into the rings, 16 at a time, and refills the queue. The walk has waited for the
  // first 16; more are needed only at its start, or where the source has more rows than the walk.
  DEVICE void fetch(int needed) {
    const int first = fetched;
    NO_UNROLL for (; fetched < min(needed, end); fetched += STEP_ROWS) {
      if (fetched != first) {
        copy_async_commit();
        copy_async_wait<0>();
      }
      sync_warp();
      dequeue(fetched);
      sync_warp();
      enqueue(fetched + LOOKAHEAD * STEP_ROWS);
    }
  }

  // Calls put(quad, address, its eight channels) for each of the thread's pixels of a step that exists.
  template <class Put> DEVICE void store(int first, Put put) const {
    const GlobalRow<Format> row = own_pixel(first);
    const u32 planar = shared_address(in_ring(first, lane_index() / 2 % 4, lane_index() / 8 * 2 + lane_index() % 2));
    for_each_quad([&](int quad) {
      const Vec<u32, 4> pixel = transposed(planar + 32 * quad);
      if (row.holds(16 * quad)) put(quad, row.at(16 * quad), pixel);
    });
  }
  DEVICE void store(int first) const {
    store(first, [](int, T* address, Vec<u32, 4> pixel) { *reinterpret_cast<Vec<u32, 4>*>(address) = pixel; });
  }

  DEVICE void enqueue(int first) const {
    const GlobalRow<Format> row = own_pixel(first);
    // The halves of a sector stay side by side, or each would be fetched on its own.
    const u32 slot = queue(first) + 16 * lane_index();
    for_each_quad([&](int quad) {
      copy_async<16>(slot + quad * QUAD_ELEMENTS * sizeof(T), row.at(16 * quad), row.holds(16 * quad) ? 16 : 0);
    });
  }

  DEVICE void dequeue(int first) const {
    const int column = lane_index() / 8 * 2 + lane_index() % 2, square = lane_index() / 2 % 4;
    const u32 slot = queue(first) + 16 * (4 * column + square);
    T* planar = in_ring(first, lane_index() % 4, lane_index() / 4);
    for_each_quad([&](int quad) {
      *reinterpret_cast<Vec<u32, 4>*>(planar + 16 * quad) = transposed(slot + quad * QUAD_ELEMENTS * sizeof(T));
    });
  }

  // Lane 8 * m + 2 * square + e names row 2 * m + e of a square, and lane 4 * i + square gets its column i.
  static DEVICE Vec<u32, 4> transposed(u32 row) {
    Vec<u32, 4> column;
    load_matrices<true>(column.values, row);
    return column;
  }

  static DEVICE int own_channel() { return blockIdx.x * WARPS + lane_index() % 4 % OCTETS * 8; }
  static DEVICE int first_column() { return threadIdx.x / 32 % 2 * 8; }
  static DEVICE int row_of(int square) { return threadIdx.x / 64 * QUAD_ROWS + square / OCTETS; }

  template <class Move> static DEVICE void for_each_quad(Move move) {
    UNROLL for (int quad = 0; quad < QUADS; ++quad)
      if (16 * quad + 8 < Format::COLUMNS || first_column() == 0) move(quad);
  }

  DEVICE GlobalRow<Format> own_pixel(int first) const {
    const int row = first + row_of(lane_index() % 4), channel = own_channel();
    const bool exists = row < end && channel < planes.channels;
    return {planes, locate_row<Format>(planes, channel, row), first_column() + lane_index() / 4, exists};
  }

  DEVICE T* in_ring(int first, int square, int channel) const {
    T* rows = memory_of(square % OCTETS * 8 + channel) + ring_offset<Format>(first - begin);
    return rows + row_of(square) * Format::PITCH + first_column();
  }

  DEVICE u32 queue(int first) const {
    const int step = u32(first - begin) / STEP_ROWS % LOOKAHEAD;
    return shared_address(warp_memory() + QUEUE_OFFSET + step * QUADS * QUAD_ELEMENTS);
  }
};
