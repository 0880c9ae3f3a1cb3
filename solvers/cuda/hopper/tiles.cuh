// How a block's tile is divided among warpgroups, and how its operands lie in shared memory.
//
// A tile is rows x columns of the result, summed over steps of DEPTH. A team of warpgroups covers all its rows.
// With PINGPONG, two teams take whole tiles in turn; otherwise the teams lie side by side in one tile.
#pragma once
#include "common/numeric.cuh"

constexpr int WARPGROUP_THREADS = 128;
constexpr int TEAM_THREADS = TEAM_WARPGROUPS * WARPGROUP_THREADS;
constexpr int CONSUMER_THREADS = TEAMS * TEAM_THREADS;
constexpr int THREADS = CONSUMER_THREADS + WARPGROUP_THREADS;
constexpr int TILE_ROWS = 64 * ROW_STEPS * TEAM_WARPGROUPS;
constexpr int TILE_COLUMNS = PINGPONG ? TEAM_COLUMNS : TEAMS * TEAM_COLUMNS;
constexpr int DEPTH_BYTES = DEPTH * sizeof(Element);
constexpr int PRODUCTS_PER_STEP = DEPTH_BYTES / 32;

// wgmma reads TF32 with the depth innermost only. Other operands are transposed on the way: see transposition.cuh.
constexpr bool TRANSPOSES = sizeof(Element) == 4 && !B_DEPTH_INNER;
static_assert(sizeof(Element) == 2 || A_DEPTH_INNER == B_DEPTH_INNER);

// Where TMA's swizzle puts the byte at `offset` of a region whose lines are SPAN bytes long.
template <int SPAN> DEVICE u32 swizzled(u32 offset) { return offset ^ (offset >> 3 & (SPAN - 16)); }

// The matrix descriptor of an operand that starts at row or column `first`, for one product of a step.
// With the depth innermost, a line holds one row's DEPTH values. Otherwise a line holds one depth of a chunk of
// CHUNK rows, and the chunks follow each other.
template <bool DEPTH_INNER, int CHUNK> DEVICE u64 descriptor(u32 operand, int first, int product) {
  constexpr int SPAN = DEPTH_INNER ? DEPTH_BYTES : CHUNK * sizeof(Element);
  constexpr u64 SWIZZLE_MODE = SPAN == 128 ? 1 : SPAN == 64 ? 2 : 3;
  constexpr u64 NEXT_CHUNK = DEPTH_INNER ? 16 : CHUNK * DEPTH_BYTES, NEXT_EIGHT_LINES = 8 * SPAN;
  const u32 offset = first * DEPTH_BYTES + product * (DEPTH_INNER ? 32 : 16 * SPAN);
  const u32 start = ((operand & 0x3FFFF) >> 4) + (offset >> 4);
  return (start + u32(NEXT_CHUNK >> 4 << 16)) | NEXT_EIGHT_LINES >> 4 << 32 | SWIZZLE_MODE << 62;
}

// Shared memory holds the stages of A and B, each team's buffers for finished chunks of columns, and the barriers.
constexpr int A_BYTES = TILE_ROWS * DEPTH_BYTES, B_BYTES = TILE_COLUMNS * DEPTH_BYTES;
constexpr int A_CHUNK = 128 / sizeof(Element);
constexpr int STAGE_BYTES = round_up(A_BYTES + B_BYTES, 1024);
constexpr int STORE_SPAN = STORE_CHUNK * sizeof(Output);
constexpr int STORE_BUFFER_BYTES = TILE_ROWS * STORE_SPAN;
constexpr int STORE_BUFFERS_AT = STAGES * STAGE_BYTES;
constexpr int BARRIERS_AT = STORE_BUFFERS_AT + TEAMS * STORE_BUFFERS * STORE_BUFFER_BYTES;

// A position in the ring of stages. Producer and consumers each walk it on their own.
struct Stage {
  u32 base;  // the address of shared memory
  int slot = 0;
  u32 parity = 0;

  DEVICE void advance() {
    if (++slot == STAGES) slot = 0, parity ^= 1;
  }
  DEVICE void skip(int steps) {
    const u32 position = slot + steps;
    slot = position % STAGES;
    parity ^= position / STAGES & 1;
  }
  DEVICE int offset() const { return slot * STAGE_BYTES; }
  DEVICE u32 a() const { return base + offset(); }
  DEVICE u32 b() const { return a() + A_BYTES; }

  DEVICE u32 barrier(int index) const { return base + BARRIERS_AT + 8 * index; }
  DEVICE u32 loaded() const { return barrier(slot); }
  DEVICE u32 consumed() const { return barrier(STAGES + slot); }
  DEVICE u32 transposed() const { return barrier(2 * STAGES + slot); }
  DEVICE u32 turn_of(int team) const { return barrier(3 * STAGES + team); }
};
