// The ring of STAGES stages in shared memory that a producer fills and wgmma reads.
#pragma once
#include "common/numeric.cuh"
#include "primitives/hopper.cuh"

constexpr int WARPGROUP_THREADS = 128;

// Where TMA's swizzle puts the byte at `offset` of a region whose lines are SPAN bytes long.
template <int SPAN> DEVICE u32 swizzled(u32 offset) { return offset ^ (offset >> 3 & (SPAN - 16)); }

// The matrix descriptor of the operand that starts `offset` bytes into a stage.
// The swizzle is a function of the address, so the operand may start at any line, and skip lines after each eight.
template <int SPAN, int SKIPPED_LINES = 0> DEVICE u64 descriptor(u32 stage, int offset, u32 next_chunk) {
  constexpr u64 SWIZZLE_MODE = SPAN == 128 ? 1 : SPAN == 64 ? 2 : 3, NEXT_EIGHT_LINES = (8 + SKIPPED_LINES) * SPAN;
  const u32 start = ((stage & 0x3FFFF) >> 4) + (offset >> 4);
  return (start + (next_chunk >> 4 << 16)) | NEXT_EIGHT_LINES >> 4 << 32 | SWIZZLE_MODE << 62;
}

// A position in the ring. Producer and consumers each walk it on their own.
template <int BYTES, int FIRST_BARRIER_AT> struct RingStage {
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
  DEVICE int offset() const { return slot * BYTES; }
  DEVICE u32 address() const { return base + offset(); }

  DEVICE u32 barrier(int index) const { return base + FIRST_BARRIER_AT + 8 * index; }
  DEVICE u32 full_barrier() const { return barrier(slot); }
  DEVICE u32 empty_barrier() const { return barrier(STAGES + slot); }
};

// Calls init(slot) for each stage, in one lane of one of the first WARPS warps. `warp` is uniform: lanes that set up
// different barriers would take turns in a slow loop.
template <int WARPS, class Init> DEVICE void init_stages(int warp, Init init) {
  if (warp >= lesser(WARPS, STAGES) || !elect_lane()) return;
  UNROLL for (int first = 0; first < STAGES; first += WARPS)
    if (first + warp < STAGES) init(first + warp);
  fence_async_proxy();
}

// The registers that each consumer thread can have, once the producers keep only `producer_registers`.
constexpr int consumer_registers(int consumer_threads, int producer_threads, int producer_registers) {
  const int threads = consumer_threads + producer_threads, of_block = 65536 / threads / 8 * 8 * threads;
  return lesser(240, (of_block - producer_threads * producer_registers) / consumer_threads / 8 * 8);
}
