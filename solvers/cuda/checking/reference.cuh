// The float64 reference of a convolution at a sample of its result's elements, straight from the definition.
#pragma once
#include "checking/inputs.cuh"

constexpr int RANK = 5, SPATIAL_RANK = 3;
enum Operation : int { FORWARD, BACKWARD_DATA, BACKWARD_WEIGHT, BIAS_GRADIENT };

struct Index { int at[RANK]; };

struct Strides {
  int64 of[RANK];
  DEVICE int64 offset(const Index& index) const {
    int64 sum = 0;
    UNROLL for (int axis = 0; axis < RANK; ++axis) sum += index.at[axis] * of[axis];
    return sum;
  }
};

// With the channel varying fastest, the elements are cut into `count` equal runs, and one is drawn from each.
struct Sampling {
  int shape[RANK];
  int64 size, count;

  DEVICE Index locate(int64 sample) const {
    int64 number = sample * size / count + scramble(0, sample) % (size / count);
    Index index;
    index.at[1] = number % shape[1], number /= shape[1];
    UNROLL for (int axis = RANK - 1; axis > 1; --axis) index.at[axis] = number % shape[axis], number /= shape[axis];
    index.at[0] = number;
    if (count < size) favour_borders(index, sample);
    return index;
  }

  // One sample in four goes to a face, an edge or a corner, where most mistakes lie.
  DEVICE void favour_borders(Index& index, int64 sample) const {
    u32 dice = scramble(1, sample);
    if (dice >> 30) return;
    UNROLL for (int axis = 0; axis < RANK; ++axis) {
      dice <<= 2;
      if (dice >> 30 == 0) index.at[axis] = 0;
      if (dice >> 30 == 1) index.at[axis] = shape[axis] - 1;
    }
  }
};

struct Axis { int x_size, y_size, taps, stride, padding, dilation; };
struct Factor { Input values; Strides strides; };
struct Sum { double value, squares; };

// Each element sums over `depth` channels or images at each of `places` taps or positions.
// A bias gradient is the weight gradient of a single tap on an x of ones.
struct Convolution {
  Operation operation;
  int x_width, y_width;  // channels in a group
  int depth;
  int64 places;
  Axis axes[SPATIAL_RANK];
  Factor x, w, y, bias;
  int has_bias;
};

struct Term { Index x, w, y; };

// Finds the first of the terms at one place. There is none in the padding, or between strides.
DEVICE bool find_term(const Convolution& problem, const Index& result, int64 place, Term& term) {
  const int first = result.at[0], second = result.at[1];
  if (problem.operation == FORWARD) {
    term = {{first, second / problem.y_width * problem.x_width}, {second, 0}, result};
  } else if (problem.operation == BACKWARD_DATA) {
    const int y_channel = second / problem.x_width * problem.y_width;
    term = {result, {y_channel, second % problem.x_width}, {first, y_channel}};
  } else {
    term = {{0, first / problem.y_width * problem.x_width + second}, result, {0, first}};
  }
  int tap_number = place;  // dividing 32 bits is several times faster
  UNROLL for (int i = SPATIAL_RANK - 1; i >= 0; --i) {
    const Axis axis = problem.axes[i];
    int &x = term.x.at[2 + i], &tap = term.w.at[2 + i], &y = term.y.at[2 + i];
    if (problem.operation == FORWARD || problem.operation == BACKWARD_DATA)
      tap = tap_number % axis.taps, tap_number /= axis.taps;
    else
      y = place % axis.y_size, place /= axis.y_size;
    const int shift = tap * axis.dilation - axis.padding;
    if (problem.operation == BACKWARD_DATA)
      y = (x - shift) / axis.stride;
    else
      x = y * axis.stride + shift;
    if (x != y * axis.stride + shift || x < 0 || x >= axis.x_size || y < 0 || y >= axis.y_size) return false;
  }
  return true;
}

// One factor's values along the summed channels or images.
struct Line {
  Input values;
  int64 start, stride;
  DEVICE Line(const Factor& factor, const Index& first, int axis)
      : values(factor.values), start(factor.strides.offset(first)), stride(factor.strides.of[axis]) {}
  DEVICE Accumulator<T> operator[](int i) const { return values.at(start + i * stride); }
};

DEVICE void add_term(Sum& sum, double product) { sum.value += product, sum.squares += product * product; }

DEVICE void add_products(Sum& sum, const Line& a, const Line& b, int first, int step, int depth) {
  // Products of 16-bit values are exact in float32, which saves a slow conversion.
  using Product = Conditional<sizeof(T) == 2, float, double>;
  for (int i = first; i < depth; i += step) add_term(sum, Product(a[i]) * b[i]);
}

DEVICE void add_terms(Sum& sum, const Convolution& problem, const Term& term, int first, int step) {
  if (problem.operation == FORWARD) {
    add_products(sum, {problem.x, term.x, 1}, {problem.w, term.w, 1}, first, step, problem.depth);
  } else if (problem.operation == BACKWARD_DATA) {
    add_products(sum, {problem.y, term.y, 1}, {problem.w, term.w, 0}, first, step, problem.depth);
  } else if (problem.operation == BACKWARD_WEIGHT) {
    add_products(sum, {problem.y, term.y, 0}, {problem.x, term.x, 0}, first, step, problem.depth);
  } else {
    const Line dy(problem.y, term.y, 0);
    for (int i = first; i < problem.depth; i += step) add_term(sum, dy[i]);
  }
}
