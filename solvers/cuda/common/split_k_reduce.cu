// Adds up the partial results of a split reduction, in an order that the launch alone fixes, and rounds them to T.
//
// A block is a grid of columns and lanes. A column is VECTOR neighbouring elements; its lanes take the splits in turn,
// and the first lane adds up their sums. Many lanes keep the chip busy when there are few elements and many splits.
//
// Constants: T, VECTOR, THREADS, MAX_RANK.
#include "common/divisor.cuh"
#include "common/numeric.cuh"

using Sum = Accumulator<T>;
using Accumulators = Vec<Sum, VECTOR>;

// Loads that a thread has in flight.
constexpr int BATCH = 8;

struct Axis {
  Divisor size;
  int64 partial_stride, result_stride;
};
// Axes go innermost first; the innermost counts columns.
struct Walk {
  Axis axes[MAX_RANK];
  int rank, columns;
  int64 element_stride;  // in the result, within a column
  int stores_packets;
};

DEVICE void add(Accumulators& sums, const Accumulators& terms) {
  UNROLL for (int i = 0; i < VECTOR; ++i) sums[i] += terms[i];
}

DEVICE Accumulators sum_of_lane(const Sum* partials, int64 split_stride, int splits, int lane, int lanes) {
  Accumulators sums = {};
  for (int first = lane; first < splits; first += BATCH * lanes) {
    Accumulators terms[BATCH] = {};
    UNROLL for (int i = 0; i < BATCH; ++i) {
      const int split = first + i * lanes;
      if (split < splits) terms[i] = *reinterpret_cast<const Accumulators*>(partials + split * split_stride);
    }
    UNROLL for (int i = 0; i < BATCH; ++i) add(sums, terms[i]);
  }
  return sums;
}

DEVICE void store(T* result, const Accumulators& sums, const Walk& walk) {
  Vec<T, VECTOR> rounded;
  UNROLL for (int i = 0; i < VECTOR; ++i) rounded[i] = narrow<T>(sums[i]);
  if (walk.stores_packets) {
    *reinterpret_cast<Vec<T, VECTOR>*>(result) = rounded;
  } else {
    UNROLL for (int i = 0; i < VECTOR; ++i) result[i * walk.element_stride] = rounded[i];
  }
}

KERNEL(THREADS, 4)
split_k_reduce(const Sum* partials, int64 split_stride, int splits, T* result, GRID_CONSTANT Walk walk,
               int column_bits) {
  const int lanes = THREADS >> column_bits, lane = threadIdx.x >> column_bits;
  const int column = (blockIdx.x << column_bits) + threadIdx.x - (lane << column_bits);
  int rest = column;
  UNROLL for (int i = 0; i < MAX_RANK; ++i) {
    if (i == walk.rank) break;
    const int position = walk.axes[i].size.divmod(rest);
    partials += position * walk.axes[i].partial_stride;
    result += position * walk.axes[i].result_stride;
  }

  wait_for_previous_kernel();
  Accumulators sums = sum_of_lane(partials, split_stride, column < walk.columns ? splits : 0, lane, lanes);
  if (lanes > 1) {
    Accumulators* lane_sums = shared_memory<Accumulators>() + threadIdx.x;
    *lane_sums = sums;
    sync_block();
    if (lane) return;
    NO_UNROLL for (int first = 1; first < lanes; first += BATCH) {
      Accumulators terms[BATCH] = {};
      UNROLL for (int i = 0; i < BATCH; ++i)
        if (first + i < lanes) terms[i] = lane_sums[(first + i) << column_bits];
      UNROLL for (int i = 0; i < BATCH; ++i) add(sums, terms[i]);
    }
  }
  if (column < walk.columns) store(result, sums, walk);
}
