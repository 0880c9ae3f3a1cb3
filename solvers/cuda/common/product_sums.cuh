// Forward sums of bfloat16 results on tensor cores, in a fifth of the instructions.
//
// A matrix of 8 channels by 16 pixels, times its transpose, has the sums of squares on its diagonal; rows of ones give
// the sums. No pivot can be subtracted first, and none is needed: a square has 16 bits, so where the mean is large
// beside the deviation, up to 128 squares add up exactly. float16 has no such bits to spare.
#pragma once
#include "primitives/ampere.cuh"

struct ProductSums {
  static constexpr int MOST_PIXELS = 256;
  float chains[2][4] = {};

  // Lane l works for channel l / 4, and one lane of each four ends up with its sums.
  DEVICE static bool holds_sums() { return threadIdx.x % 4 == threadIdx.x % 32 / 8; }

  // Each lane names a pixel's 8 channels in shared memory.
  DEVICE void add(u32 pixel) {
    constexpr u32 ONES = 0x3f803f80;
    u32 pairs[4];
    load_matrices<true>(pairs, pixel);
    UNROLL for (int i = 0; i < 2; ++i) {
      const u32 rows[4] = {pairs[2 * i], ONES, pairs[2 * i + 1], ONES}, columns[2] = {pairs[2 * i], pairs[2 * i + 1]};
      mma<bfloat16>(chains[i], rows, columns);
    }
  }

  // Adds the distances of the `count` pixels from a bfloat16 `pivot` to `first`, and their squares to `second`.
  // Pixels of zeros may be left out of the count.
  DEVICE void add_to(float& first, float& second, float pivot, int count) const {
    const bool is_odd = threadIdx.x / 4 % 2;
    float distances = -count * pivot, products = 0;
    UNROLL for (const auto& chain : chains) {
      const float squares = is_odd ? chain[1] : chain[0], sum = is_odd ? chain[3] : chain[2];
      distances += sum, products += fmaf(-pivot, sum, squares);
    }
    first += distances, second += fmaf(-pivot, distances, products);
  }
};
