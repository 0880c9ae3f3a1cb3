// Puts an epilogue's partial sums together, in float64 and in an order that the launch alone fixes.
// A block is channels by lanes, and the lanes of a channel take its slots in turn.
//
// Constants: Wide, BACKWARD, THREADS, and BATCH, the loads that a thread has in flight.
#include "common/divisor.cuh"
#include "common/epilogue.cuh"

// Forward, of the distances from the first slot's mean.
struct alignas(16) Totals {
  double first, second;
  DEVICE void add(const Totals& other) { first += other.first, second += other.second; }
};

KERNEL(THREADS, 2)
finish_sums(const PartialSums<Wide>* partials, Wide* sums, int64 sum_stride, double per_pixel, int sum_count, int slots,
            int channels, Divisor channel_blocks, int channel_bits) {
  const int lanes = THREADS >> channel_bits, lane = threadIdx.x >> channel_bits;
  int row = blockIdx.x;
  const int channel = (channel_blocks.divmod(row) << channel_bits) + threadIdx.x - (lane << channel_bits);
  partials += int64(row) * slots * channels + min(channel, channels - 1);
  sums += int64(row) * channels + min(channel, channels - 1);

  wait_for_previous_kernel();
  const Wide pivot = BACKWARD ? 0 : partials->first;
  Totals totals = {};
  NO_UNROLL for (int first = lane; first < slots; first += BATCH * lanes) {
    PartialSums<Wide> loaded[BATCH] = {};
    UNROLL for (int i = 0; i < BATCH; ++i)
      if (first + i * lanes < slots) loaded[i] = partials[int64(first + i * lanes) * channels];
    UNROLL for (int i = 0; i < BATCH; ++i) {
      const double distance = double(loaded[i].first) - pivot, weighted = loaded[i].count * distance;
      if constexpr (BACKWARD) totals.add({distance, loaded[i].second});
      else totals.add({weighted, loaded[i].second + weighted * distance});
    }
  }

  UNROLL for (int distance = 1; distance < 32; distance *= 2)
    if (distance >> channel_bits)
      totals.add({shuffle_xor(totals.first, distance), shuffle_xor(totals.second, distance)});
  Totals* const own = shared_memory<Totals>() + threadIdx.x;
  *own = totals;
  sync_block();
  if (lane > 0 || channel >= channels) return;
  const int step = max(1 << channel_bits, 32);
  UNROLL for (int i = 1; i < THREADS / 32; ++i)
    if (i * step < THREADS) totals.add(own[i * step]);
  if constexpr (!BACKWARD) {
    const double distance = totals.first * per_pixel, variance = totals.second * per_pixel - distance * distance;
    totals = {pivot + distance, variance < 0 ? 0 : variance};
  }
  sums[0] = totals.first;
  if (sum_count > 1) sums[sum_stride] = totals.second;
}
