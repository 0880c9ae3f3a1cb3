// What the band kernels share. They run 16-bit depthwise layers on tensor cores, one warp to a channel.
//
// A channel's planes are cut into strips of TILES * 8 columns, and the strips of all images are stacked into one tall
// matrix. A warp walks down its part of that matrix, 16 rows a step. The source rows pass through a ring in shared
// memory, fetched LOOKAHEAD steps early, so each is read once and a step may span several small images.
//
// The walk is over y and the source is x or, with BACKWARD, the other way round. Eight columns of the walk are a tile,
// and eight of the source a chunk. A filter row joins them by an 8x8 piece of its banded matrix, which depends only on
// the diagonal that the pair lies on. One product takes two filter rows.
#pragma once

#include "common/divisor.cuh"
#include "depthwise/elements.cuh"
#include "primitives/ampere.cuh"

constexpr int THREADS = 32 * WARPS;
constexpr int STEP_ROWS = 16;
constexpr int REACH_W = (TAPS_W - 1) * DILATION_W + 1;
constexpr int FIRST_DIAGONAL = -((7 + PADDING_W) / 8);
constexpr int DIAGONALS = floor_div(REACH_W - 1 - PADDING_W + 7 * STRIDE_W, 8) - FIRST_DIAGONAL + 1;
constexpr int STRIP_WIDTH = 8 * TILES;
constexpr int SOURCE_STRIP_WIDTH = BACKWARD ? STRIP_WIDTH / STRIDE_W : STRIP_WIDTH * STRIDE_W;

// An odd number of 16-byte pieces puts eight consecutive rows into different banks.
constexpr int SOURCE_PITCH = 8 * (CHUNKS | 1), TILE_PITCH = 8 * (TILES | 1);
// Eight rows of zeros follow the ring and stand for padding: eight, so that each row keeps its banks.
constexpr int ZERO_ROWS = 8;
constexpr int RING_ELEMENTS = (RING_ROWS + ZERO_ROWS) * SOURCE_PITCH;

// The diagonal of a chunk of the ring and a tile, counted from the first; -1 if no tap joins them.
constexpr int diagonal_of(int chunk, int tile) {
  const int source = chunk + FIRST_CHUNK;
  const int diagonal = (BACKWARD ? tile - source * STRIDE_W : source - tile * STRIDE_W) - FIRST_DIAGONAL;
  return diagonal >= 0 && diagonal < DIAGONALS ? diagonal : -1;
}

// The place in the dilated filter row that joins a chunk's column to a tile's, on the first diagonal.
constexpr int filter_position(int chunk_column, int tile_column) {
  const int distance = BACKWARD ? tile_column - chunk_column * STRIDE_W : chunk_column - tile_column * STRIDE_W;
  return 8 * FIRST_DIAGONAL + PADDING_W + distance;
}

DEVICE int lane_index() { return threadIdx.x % 32; }
DEVICE int warp_channel() { return blockIdx.x * WARPS + threadIdx.x / 32; }
DEVICE T* warp_memory() { return shared_memory<T>() + threadIdx.x / 32 * WARP_ELEMENTS; }

// The rows that the warps of block row blockIdx.y walk over.
struct Walk {
  int rows, rows_per_block;
  DEVICE int begin() const { return blockIdx.y * rows_per_block; }
  DEVICE int end() const { return min(rows, begin() + rows_per_block); }
};

struct Planes {
  T* data;
  int batch_stride, channel_stride, row_stride, width;
  Divisor height, strips;
};

// Which columns of a strip a row in shared memory holds, and how many elements move in one access.
template <int STRIP_STEP_, int FIRST_COLUMN_, int COLUMNS_, int PITCH_, int PACKET_> struct RowFormat {
  static constexpr int STRIP_STEP = STRIP_STEP_, FIRST_COLUMN = FIRST_COLUMN_, COLUMNS = COLUMNS_;
  static constexpr int PITCH = PITCH_, PACKET = PACKET_;
};
using SourceRows = RowFormat<SOURCE_STRIP_WIDTH, 8 * FIRST_CHUNK, 8 * CHUNKS, SOURCE_PITCH, SOURCE_PACKET>;
using TileRows = RowFormat<STRIP_WIDTH, 0, STRIP_WIDTH, TILE_PITCH, TILE_PACKET>;

// Calls move(shared, global, inside) for the packets of the 16 stacked rows from `first` on.
template <class Format, class Move>
DEVICE void for_each_packet(T* buffer, const Planes& planes, int channel, int first, int end, Move move) {
  constexpr int PACKETS = Format::COLUMNS / Format::PACKET;
  constexpr int ROW_LANES = PACKETS > 4 ? 8 : PACKETS > 2 ? 4 : 2;
  const int own_column = lane_index() % ROW_LANES * Format::PACKET, own_row = lane_index() / ROW_LANES;
  UNROLL for (int down = 0; down < STEP_ROWS; down += 32 / ROW_LANES) {
    int image = first + own_row + down;
    const int width = image < end ? planes.width : 0;
    const int row = planes.height.peel(image), strip = ONE_STRIP ? 0 : planes.strips.peel(image);
    const int column = strip * Format::STRIP_STEP + Format::FIRST_COLUMN + own_column;
    const u32 offset = u32(image) * planes.batch_stride + channel * planes.channel_stride + row * planes.row_stride;
    T* global = planes.data + int(offset + column);
    T* shared = buffer + (own_row + down) * Format::PITCH + own_column;
    UNROLL for (int across = 0; across < Format::COLUMNS; across += ROW_LANES * Format::PACKET)
      if (own_column + across < Format::COLUMNS) move(shared + across, global + across, u32(column + across) < u32(width));
  }
}

// Starts to copy 16 rows. What lies outside the planes, or from row `end` on, becomes zeros.
template <class Format> DEVICE void fetch_rows(T* buffer, const Planes& planes, int channel, int first, int end) {
  for_each_packet<Format>(buffer, planes, channel, first, end, [](T* shared, const T* global, bool inside) {
    constexpr int BYTES = Format::PACKET * sizeof(T);
    if constexpr (BYTES >= 4) copy_async<BYTES>(shared_address(shared), global, inside ? BYTES : 0);
    else *shared = inside ? *global : T{};
  });
}

// A row of the walk: the strip of an image that it lies in, and its place there.
struct WalkRow {
  int strip, row;
  DEVICE WalkRow(const Planes& walked, int stacked_row) : strip(stacked_row) { row = walked.height.peel(strip); }
  // With BACKWARD, only a multiple of the stride is a source row, the one that is its quotient.
  DEVICE int reach(int tap) const {
    return BACKWARD ? row + PADDING_H - tap * DILATION_H : row * STRIDE_H - PADDING_H + tap * DILATION_H;
  }
  DEVICE int source_row(int tap) const { return BACKWARD ? floor_div(reach(tap), STRIDE_H) : reach(tap); }
};

// The source rows that FILTER_ROWS filter rows, from `first_tap` on, join to the walk.
struct Ring {
  const Planes& source;
  const Planes& walked;
  int channel, first_tap;
  int begin, end, fetched;  // stacked rows of the source

  DEVICE Ring(const Planes& source, const Planes& walked, Walk walk, int channel, int first_tap)
      : source(source), walked(walked), channel(channel), first_tap(first_tap) {
    const WalkRow top(walked, walk.begin());
    begin = fetched = stacked(top, top.source_row(first_tap + (BACKWARD ? FILTER_ROWS - 1 : 0)));
    end = end_for(walk.end());
    Packet<u32, 4>* zeros = reinterpret_cast<Packet<u32, 4>*>(warp_memory() + RING_ROWS * SOURCE_PITCH);
    for (int i = lane_index(); i < ZERO_ROWS * SOURCE_PITCH / 8; i += 32) zeros[i] = {};
  }

  DEVICE int stacked(WalkRow at, int row) const {
    return at.strip * source.height.value + min(max(row, 0), source.height.value);
  }
  DEVICE int end_for(int walk_end) const {
    const WalkRow bottom(walked, walk_end - 1);
    return stacked(bottom, bottom.source_row(first_tap + (BACKWARD ? 0 : FILTER_ROWS - 1)) + 1);
  }

  // Starts to copy all that the walk needs before its row `walk_end`.
  DEVICE void fetch_for(int walk_end) {
    const int needed = min(end, end_for(walk_end));
    NO_UNROLL for (; fetched < needed; fetched += STEP_ROWS) {
      T* buffer = warp_memory() + u32(fetched - begin) % RING_ROWS * SOURCE_PITCH;
      fetch_rows<SourceRows>(buffer, source, channel, fetched, end);
    }
  }

  // The row that filter row `first_tap + tap` joins to the walk's, or zeros if there is none or it is not `wanted`.
  DEVICE const T* joined_row(WalkRow at, int tap, bool wanted) const {
    const int row = at.source_row(first_tap + tap);
    const bool on_stride = !BACKWARD || row * STRIDE_H == at.reach(first_tap + tap);
    const u32 index = at.strip * source.height.value + row - begin;
    const bool exists = wanted && on_stride && u32(row) < u32(source.height.value);
    return warp_memory() + (exists ? index % RING_ROWS : RING_ROWS + index % ZERO_ROWS) * SOURCE_PITCH;
  }
};

// Calls compute(first) for the first row of each step, once the copies that fetch(first) started have arrived.
template <class Fetch, class Compute> DEVICE void for_each_step(Walk walk, Fetch fetch, Compute compute) {
  NO_UNROLL for (int first = walk.begin() - LOOKAHEAD * STEP_ROWS; first < walk.end(); first += STEP_ROWS) {
    fetch(first + LOOKAHEAD * STEP_ROWS);
    copy_async_commit();
    if (first < walk.begin()) continue;
    copy_async_wait<LOOKAHEAD>();
    sync_warp();
    compute(first);
    sync_warp();
  }
}
