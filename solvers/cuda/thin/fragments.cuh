// Operands of mma.sync, loaded from shared memory.
// A is 16 x MMA_DEPTH and B is MMA_DEPTH x 8. A lane holds rows of A, or a column of B, by lane_group().
#pragma once
#include "thin/layer.cuh"

constexpr int PER_WORD = 4 / sizeof(T), HALF_DEPTH = MMA_DEPTH / 2;
// Along the depth a lane holds SLOTS elements, at lane_depth() + slot_depth(slot).
constexpr int SLOTS = 2 * PER_WORD;
DEVICE int lane_group() { return lane_index() / 4; }
DEVICE int lane_depth() { return lane_index() % 4 * PER_WORD; }
constexpr int slot_depth(int slot) { return slot / PER_WORD * HALF_DEPTH + slot % PER_WORD; }

// How far a loop of products is unrolled. Exact ones are long enough as they are, and would only spill.
constexpr int unrolling(int turns) { return EXACT ? 1 : turns; }

DEVICE u32 element_bits(float value) { return float_bits(value); }
template <class Half> DEVICE u32 element_bits(Half value) { return value.bits; }

// Weights are rounded to TF32 once, on their way into shared memory, and not at each use.
template <class Value> DEVICE Value prerounded(Value value) {
  if constexpr (is_same<Value, float32> && !EXACT) return round_to_tf32(value);
  else return value;
}

template <int WORDS> DEVICE Fragment<WORDS> prerounded_fragment(const u32 (&words)[WORDS]) {
  if constexpr (EXACT) return Fragment<WORDS>::of(words);
  Fragment<WORDS> fragment{};
  UNROLL for (int i = 0; i < WORDS; ++i) fragment.high[i] = words[i];
  return fragment;
}

// Loads A from a part of the wide tile whose lines, PITCH apart, run along the depth or else across it.
template <bool ALONG_DEPTH, int PITCH> DEVICE Fragment<4> load_a(const T* matrix) {
  const int lane = lane_index();
  constexpr u32 SPAN = PITCH * sizeof(T);
  const u32 swizzle = SWIZZLED ? lane % 8 * SPAN / 8 & (SPAN - 16) : 0;
  u32 words[4];
  if constexpr (ALONG_DEPTH) {
    load_matrices(words, shared_address(matrix + lane % 16 * PITCH + lane / 16 * HALF_DEPTH) ^ swizzle);
  } else if constexpr (PER_WORD == 2) {
    load_matrices<true>(words,
                        shared_address(matrix + (lane / 16 * 8 + lane % 8) * PITCH + lane / 8 % 2 * 8) ^ swizzle);
  } else {
    UNROLL for (int i = 0; i < 4; ++i)
      words[i] = element_bits(matrix[(lane_depth() + slot_depth(i / 2)) * PITCH + lane_group() + i % 2 * 8]);
  }
  return BY_TMA ? prerounded_fragment(words) : Fragment<4>::of(words);
}

// Loads one or both halves of A from prerounded weights in shared memory whose lines run along the depth.
template <int PITCH, int HALVES> DEVICE Fragment<2 * HALVES> load_weights_as_a(const T* matrix) {
  u32 words[2 * HALVES];
  load_matrices(words, shared_address(matrix + lane_index() % 16 * PITCH + lane_index() / 16 % HALVES * HALF_DEPTH));
  return prerounded_fragment(words);
}

// Loads B from prerounded weights in shared memory whose lines, PITCH apart, run across the depth.
template <int PITCH> DEVICE Fragment<2> load_weights_as_b(const T* matrix) {
  u32 words[2];
  if constexpr (PER_WORD == 2) {
    load_matrices<true>(words, shared_address(matrix + lane_index() % 16 * PITCH));
  } else {
    UNROLL for (int i = 0; i < 2; ++i)
      words[i] = element_bits(matrix[(lane_depth() + slot_depth(i)) * PITCH + lane_group()]);
  }
  return prerounded_fragment(words);
}

// Rounds COUNT sums, a power of two, and stores them in one access.
template <class Value, int COUNT> DEVICE void store_rounded(Value* place, const float (&sums)[COUNT]) {
  Elements<Value, COUNT>::at(place) = Elements<Value, COUNT>::rounded(sums);
}
