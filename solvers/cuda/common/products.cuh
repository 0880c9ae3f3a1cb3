// Tensor-core products in the precision that a problem asks for.
//
// Constants: T, the operands' type, and EXACT, which asks for float32's accuracy from TF32 tensor cores. Each value is
// then split into a high and a low TF32 part, and three products stand for one; low * low is below float32's rounding.
#pragma once

#include "common/bounds.cuh"
#include "common/numeric.cuh"
#include "primitives/ampere.cuh"

constexpr bool IS_FLOAT32 = is_same<T, float32>, IS_FLOAT64 = is_same<T, float64>;
constexpr int WARP_SIZE = 32;
constexpr int CHUNK_BYTES = 16;  // one asynchronous copy, and one row of an 8x8 matrix
constexpr int CHUNK = CHUNK_BYTES / sizeof(T);
constexpr int MMA_M = 16, MMA_N = 8, MMA_DEPTH = 2 * CHUNK;

// The nearest TF32 value, or +-1 where that is not finite. An infinity thus ends up whole in the low part, which only
// ever meets high parts: the other operand's low part may be zero or of the wrong sign, and would make it NaN.
DEVICE float high_part(float value) {
  constexpr u32 HALF_ULP = 0x1000, TF32_BITS = 0xffffe000, SIGN_AND_ONE = 0xbf800000, ROUNDS_TO_INFINITY = 0x7f7ff000;
  const bool stays_finite = fabsf(value) < bits_float(ROUNDS_TO_INFINITY);
  return bits_float((float_bits(value) + HALF_ULP) & (stays_finite ? TF32_BITS : SIGN_AND_ONE));
}

// A lane's share of one operand of an mma, ready to be multiplied.
template <int REGISTERS> struct Fragment {
  u32 high[REGISTERS], low[REGISTERS];

  // Without GUARDED a split takes half the instructions, but an infinity, or a value that rounds to one, becomes NaN.
  template <bool GUARDED = true> DEVICE static Fragment of(const u32* loaded) {
    Fragment fragment;
    UNROLL for (int i = 0; i < REGISTERS; ++i) {
      const float value = bits_float(loaded[i]);
      if constexpr (EXACT) {
        const float high = GUARDED ? high_part(value) : nearest_tf32(value);
        fragment.high[i] = float_bits(high);
        fragment.low[i] = float_bits(value - high);
      } else {
        fragment.high[i] = IS_FLOAT32 ? float_bits(round_to_tf32(value)) : loaded[i];
      }
    }
    return fragment;
  }
};

template <int A, int B> DEVICE void mma_of_depth(Accumulator<T> (&sums)[4], const u32 (&a)[A], const u32 (&b)[B]) {
  if constexpr (B == 1) mma<T>(sums, a, b[0]);
  else mma<T>(sums, a, b);
}

// sums (16x8) += every a[i] * b[i], each over two chunks of the reduction axis (A = 4, B = 2) or one (A = 2, B = 1).
template <int COUNT, int A, int B>
DEVICE void multiply_add(Accumulator<T> (&sums)[4], const Fragment<A> (&a)[COUNT], const Fragment<B> (&b)[COUNT]) {
  if constexpr (EXACT) {
    // Tensor cores truncate their running sum, so small terms go first and the long sum is kept outside.
    Accumulator<T> part[4] = {};
    UNROLL for (int i = 0; i < COUNT; ++i) {
      mma_of_depth(part, a[i].low, b[i].high);
      mma_of_depth(part, a[i].high, b[i].low);
    }
    UNROLL for (int i = 0; i < COUNT; ++i) mma_of_depth(part, a[i].high, b[i].high);
    UNROLL for (int i = 0; i < 4; ++i) sums[i] += part[i];
  } else {
    UNROLL for (int i = 0; i < COUNT; ++i) mma_of_depth(sums, a[i].high, b[i].high);
  }
}

template <int A, int B>
DEVICE void multiply_add(Accumulator<T> (&sums)[4], const Fragment<A>& a, const Fragment<B>& b) {
  multiply_add<1, A, B>(sums, {a}, {b});
}

// Whether any of a lane's sums is NaN.
template <int M, int N> DEVICE bool has_nan(const Accumulator<T> (&sums)[M][N][4]) {
  bool found = false;
  UNROLL for (int m = 0; m < M; ++m)
    UNROLL for (int n = 0; n < N; ++n)
      UNROLL for (int i = 0; i < 4; ++i) found |= sums[m][n][i] != sums[m][n][i];
  return found;
}

DEVICE int lane_index() { return threadIdx.x % WARP_SIZE; }
DEVICE int warp_index() { return threadIdx.x / WARP_SIZE; }

// Where sums[i] of this lane lies in the 16x8 result of an mma.
DEVICE int sum_row(int i) { return lane_index() / 4 + i / 2 * 8; }
DEVICE int sum_column(int i) { return lane_index() % 4 * 2 + i % 2; }

// Rounds two neighbouring sums and stores them in one access.
template <class Result> DEVICE void store_pair(Result* destination, Accumulator<T> first, Accumulator<T> second) {
  if constexpr (sizeof(Result) > 2) *reinterpret_cast<Vec<Result, 2>*>(destination) = {{first, second}};
  else *reinterpret_cast<u32*>(destination) = pack_pair<Result>(first, second);
}
