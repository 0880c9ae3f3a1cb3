// Depthwise forward pass and data gradient on tensor cores (band.cuh): 16 source rows times a filter row's banded
// matrix give that filter row's share of 16 result rows.
//
// The band's zeros would turn an infinity or NaN into NaN in results that do not depend on it, so a step that ends with
// a NaN computes those results again, tap by tap.
#include "common/epilogue.cuh"
#include "depthwise/band_walk.cuh"

// The table holds, for each filter row and position, the two weights that a lane gives to a product.
constexpr int TABLE_FIRST = 8 * FIRST_DIAGONAL + PADDING_W - 7 * STRIDE_W;
constexpr int TABLE_PITCH = 8 * DIAGONALS + 7 * STRIDE_W;
constexpr int NEXT_POSITION = filter_position(1, 0) - filter_position(0, 0);
constexpr int MOST_BAND_REGISTERS = 32;
static_assert(RING_ELEMENTS + STEP_ROWS * TILE_PITCH + 2 * TAPS_H * TABLE_PITCH <= QUEUES_OFFSET);

using Accumulators = float[TILES][4];

DEVICE T* result_rows() { return warp_memory() + RING_ELEMENTS; }
DEVICE u32* table() { return reinterpret_cast<u32*>(result_rows() + STEP_ROWS * TILE_PITCH); }

DEVICE u32 weight_bits(const T* filter_row, int position) {
  return u32(position) < REACH_W && position % DILATION_W == 0 ? filter_row[position / DILATION_W].bits : 0;
}

DEVICE void fill_table(const T* filter) {
  for (int i = lane_index(); i < TABLE_PITCH; i += 32)
    UNROLL for (int r = 0; r < TAPS_H; ++r) {
      const T* row = filter + r * TAPS_W;
      const int position = TABLE_FIRST + i;
      table()[r * TABLE_PITCH + i] = weight_bits(row, position) | weight_bits(row, position + NEXT_POSITION) << 16;
    }
  sync_warp();
}

// The lane's part of each 8x8 piece of the banded matrices. Those of a small filter stay in registers.
struct Bands {
  static constexpr bool KEPT = TAPS_H * DIAGONALS <= MOST_BAND_REGISTERS;
  u32 pieces[TAPS_H][DIAGONALS];

  DEVICE void read(int r) {
    const u32* own = table() + filter_position(lane_index() % 4 * 2, lane_index() / 4) - TABLE_FIRST;
    UNROLL for (int diagonal = 0; diagonal < DIAGONALS; ++diagonal)
      pieces[r][diagonal] = own[r * TABLE_PITCH + 8 * diagonal];
  }
};

// Adds the shares of COUNT filter rows, one or two, from `r` on.
template <int COUNT>
DEVICE void add_filter_rows(Accumulators& sums, const Ring& ring, Bands& bands, WalkRow at, bool wanted, int r) {
  if constexpr (!Bands::KEPT) {
    UNROLL for (int i = 0; i < COUNT; ++i) bands.read(r + i);
  }
  const u32 row = shared_address(ring.joined_row(at, r + lane_index() / STEP_ROWS % COUNT, wanted));
  UNROLL for (int chunk = 0; chunk < CHUNKS; ++chunk) {
    u32 pixels[2 * COUNT];
    load_matrices(pixels, row + 16 * chunk);
    UNROLL for (int tile = 0; tile < TILES; ++tile) {
      const int diagonal = diagonal_of(chunk, tile);
      if (diagonal < 0) continue;
      if constexpr (COUNT == 1) {
        mma<T>(sums[tile], pixels, bands.pieces[r][diagonal]);
      } else {
        const u32 pieces[2] = {bands.pieces[r][diagonal], bands.pieces[r + 1][diagonal]};
        mma<T>(sums[tile], pixels, pieces);
      }
    }
  }
}

// Puts the rounded sums into shared memory, and says whether any of the warp's may be NaN.
DEVICE bool stage_sums(const Accumulators& sums) {
  T* own = result_rows() + lane_index() / 4 * TILE_PITCH + lane_index() % 4 * 2;
  float total = 0;
  UNROLL for (int tile = 0; tile < TILES; ++tile)
    UNROLL for (int half = 0; half < 2; ++half) {
      const float pair[2] = {sums[tile][2 * half], sums[tile][2 * half + 1]};
      store_elements(own + 8 * half * TILE_PITCH + 8 * tile, pair);
      total += pair[0] + pair[1];
    }
  return warp_ballot(total != total) != 0;
}

DEVICE float sum_tap_by_tap(const Ring& ring, const T* filter, WalkRow at, int column, float sum) {
  NO_UNROLL for (int r = 0; r < TAPS_H && sum == sum; ++r) {
    const T* row = ring.joined_row(at, r, true);
    if (row >= warp_memory() + RING_ROWS * SOURCE_PITCH) continue;
    NO_UNROLL for (int s = 0; s < TAPS_W; ++s) {
      const int reach = BACKWARD ? column + PADDING_W - s * DILATION_W : column * STRIDE_W - PADDING_W + s * DILATION_W;
      if (BACKWARD && reach % STRIDE_W != 0) continue;
      const int place = (BACKWARD ? reach / STRIDE_W : reach) - 8 * FIRST_CHUNK;
      if (u32(place) < 8 * CHUNKS) sum = fmaf(widen(row[place]), widen(filter[r * TAPS_W + s]), sum);
    }
  }
  return sum;
}

DEVICE void recompute_nans(const Ring& ring, const T* filter, float bias, int first, int end) {
  sync_warp();
  NO_UNROLL for (int i = lane_index(); i < min(STEP_ROWS, end - first) * STRIP_WIDTH; i += 32) {
    const int row = i / STRIP_WIDTH, column = i % STRIP_WIDTH;
    T& result = result_rows()[row * TILE_PITCH + column];
    if (widen(result) != widen(result))
      result = narrow<T>(sum_tap_by_tap(ring, filter, WalkRow(ring.walked, first + row), column, bias));
  }
}

// Channels-last, the epilogue takes the results as they leave for memory. Its inputs travel while they are computed.
template <class Results, class Fetch, class Compute>
DEVICE void walk_with_epilogue(Walk walk, const Results& results, const EpilogueParams<T>& params, Fetch fetch,
                               Compute compute) {
  using Fused = Epilogue<EPILOGUE, T, 8>;
  const Planes& planes = results.planes;
  const int channel = Results::own_channel();
  const Fused epilogue(params, 0, min(channel, planes.channels - 8));
  Fused::Sums sums;
  Fused::Inputs inputs[Results::QUADS];
  const auto load_and_compute = [&](int first) {
    const auto row = results.own_pixel(first);
    Results::for_each_quad([&](int quad) {
      inputs[quad] = Fused::load(params, row.at(16 * quad) - planes.data, row.holds(16 * quad));
    });
    compute(first);
  };
  for_each_step(walk, fetch, load_and_compute, [&](int first) {
    results.store(first, [&](int quad, T* address, Vec<u32, 4> pixel) {
      epilogue.store(params, sums, planes.data, address - planes.data, Fused::Values{pixel}, inputs[quad], quad == 0);
    });
  });
  release_next_kernel();
  const Fused::Sharers sharers = {int(threadIdx.x / Results::OCTETS), THREADS / Results::OCTETS, Results::OCTETS};
  Fused::write_sums(sums, sharers, params.partials + int64(blockIdx.y) * planes.channels + channel,
                    planes.channels - channel);
}

// Forward sums alone: each warp takes its own channel's from the staged rows, in either layout and in few registers.
template <class Results, class Fetch, class Compute>
DEVICE void walk_with_sums(Walk walk, const Results& results, const EpilogueParams<T>& params, Fetch fetch,
                           Compute compute) {
  const Planes& planes = results.planes;
  float pivot = 0, count = 0, first_sum = 0, second_sum = 0;
  const auto compute_and_add = [&](int first) {
    compute(first);
    sync_warp();
    if (first == walk.begin()) pivot = widen(*result_rows());
    UNROLL for (int row = lane_index() / 4, half = 0; half < 2; row += 8, ++half) {
      const int own = lane_index() % 4 * 2, strip = locate_row<TileRows>(planes, 0, first + row).column;
      const int columns = first + row < walk.end() ? min(planes.width - strip, STRIP_WIDTH) : 0;
      count += columns;
      UNROLL for (int tile = 0; tile < TILES; ++tile) {
        float pair[2];
        load_elements(pair, result_rows() + row * TILE_PITCH + 8 * tile + own, true);
        UNROLL for (int i = 0; i < 2; ++i) {
          const float distance = 8 * tile + i < columns - own ? pair[i] - pivot : 0;
          first_sum += distance, second_sum += distance * distance;
        }
      }
    }
  };
  for_each_step(walk, fetch, compute_and_add, [&](int first) { results.store(first); });
  release_next_kernel();
  // Four lanes have counted each row.
  const auto sums =
      Epilogue<EPILOGUE, T, 1>::partial_sums(warp_sum(count) / 4, pivot, warp_sum(first_sum), warp_sum(second_sum));
  if (lane_index() == 0 && warp_channel() < planes.channels)
    params.partials[int64(blockIdx.y) * planes.channels + warp_channel()] = sums;
}

template <class Results, class Fetch, class Compute>
DEVICE void walk_and_store(Walk walk, const Results& results, const EpilogueParams<T>& params, Fetch fetch,
                           Compute compute) {
  if constexpr (EpilogueKind<EPILOGUE>::FORWARD_SUMS_ALONE) walk_with_sums(walk, results, params, fetch, compute);
  else if constexpr (EPILOGUE != 0) walk_with_epilogue(walk, results, params, fetch, compute);
  else for_each_step(walk, fetch, compute, [&](int first) { results.store(first); });
}

KERNEL(THREADS, RESIDENT)
depthwise_band_stencil(Planes source, Planes result, Walk walk, const T* filters, Bias<T> biases,
                       EpilogueParams<T> params) {
  if (!CHANNELS_LAST && warp_channel() >= result.channels) return;
  const int channel = min(warp_channel(), result.channels - 1);
  const T* filter = filters + int64(channel) * (TAPS_H * TAPS_W);
  const float bias = biases.or_zero(channel);
  Ring ring(source, result, walk, 0);
  if constexpr (!CHANNELS_LAST) ring.fetch_step(walk.begin());  // travels while the table is filled
  fill_table(filter);
  Bands bands;
  if constexpr (Bands::KEPT) {
    UNROLL for (int r = 0; r < TAPS_H; ++r) bands.read(r);
  }

  const auto compute = [&](int first) {
    const int row = first + lane_index() % STEP_ROWS;
    const WalkRow at(result, row);
    Accumulators sums;
    UNROLL for (int i = 0; i < 4 * TILES; ++i) sums[i / 4][i % 4] = bias;
    UNROLL for (int r = 0; r + 1 < TAPS_H; r += 2) add_filter_rows<2>(sums, ring, bands, at, row < walk.end(), r);
    if constexpr (TAPS_H % 2) add_filter_rows<1>(sums, ring, bands, at, row < walk.end(), TAPS_H - 1);
    if (stage_sums(sums)) recompute_nans(ring, filter, bias, first, walk.end());
  };
  const Mover<TileRows> results(result, channel, walk.begin(), walk.end());
  walk_and_store(walk, results, params, [&](int first) { ring.fetch_step(first); }, compute);
}
