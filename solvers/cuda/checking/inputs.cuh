// Random inputs as a function of their place in memory. The reference calls that function again and loads nothing,
// so its speed does not depend on the layout, and no solver can disturb it.
#pragma once
#include "common/numeric.cuh"

DEVICE u32 scramble(u32 seed, int64 number) {
  u32 bits = (u32(number) + u32(number >> 32) * 0x632be5abu) * 0x9e3779b1u + seed;
  bits = (bits ^ bits >> 16) * 0x7feb352du;
  return (bits ^ bits >> 15) * 0x846ca68bu;
}

struct Input {
  u32 seed;
  int largest_integer;  // 0 for values that are uniform in [-1, 1)

  // A value that T holds exactly.
  DEVICE Accumulator<T> at(int64 offset) const {
    constexpr u32 BITS_OF_TWO = 0x40000000, EXPONENT_AND_SIGN = 9;
    constexpr u32 KEPT_BITS = is_same<T, bfloat16> ? 0xffff0000 : is_same<T, float16> ? 0xffffe000 : 0xffffffff;
    // Fills the low bits of a float64, so that a pass through float32 shows.
    constexpr Accumulator<T> SCALE = is_same<T, float64> ? 0.987654321987654321 : 1;
    const u32 bits = scramble(seed, offset);
    if (largest_integer) return int(multiply_high(bits, 2 * largest_integer + 1)) - largest_integer;
    const float uniform = bits_float(BITS_OF_TWO | bits >> EXPONENT_AND_SIGN) - 3;
    return bits_float(float_bits(uniform) & KEPT_BITS) * SCALE;
  }
};
