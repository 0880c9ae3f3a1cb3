// The persistent, warp-specialised GEMM that every Hopper solver shares. One thread feeds a ring of stages by TMA;
// teams of warpgroups multiply with wgmma, then round the sums and hand them on through shared memory.
//
// A kernel supplies `Params` with `stream_k`, `prefetch` and `tiles`, and a `Tile` made from (params, part) with:
//   steps, short_steps             how many steps its sum takes, and how many at its end have SHORT_PRODUCTS only
//   load(params, loader)              fills one stage for each step
//   has_bias(params), bias(params, index)   of a column or, if BIAS_BY_ROW, of a row
//   store(params, column, buffer, thread)   writes STORE_CHUNK columns; every thread of the team calls it
// The blocks of a cluster take the same tile number, and differ in their rows. They share the loads of B.
#pragma once
#include "common/epilogue.cuh"
#include "hopper/prefetch.cuh"
#include "hopper/stream_k.cuh"
#include "hopper/tiles.cuh"
#include "hopper/transposition.cuh"
#include "primitives/hopper.cuh"
#include "primitives/wgmma.cuh"

constexpr int PRODUCER_REGISTERS = TRANSPOSES ? 72 : STREAM_K || CONSUMER_THREADS > 256 ? 56 : 40;
constexpr int CONSUMER_REGISTERS = consumer_registers(CONSUMER_THREADS, WARPGROUP_THREADS, PRODUCER_REGISTERS);

DEVICE int block_in_cluster() { return CLUSTER > 1 ? cluster_rank() : 0; }

struct Loader {
  Stage stage;

  // Waits for a free stage, into which this many bytes will be loaded.
  DEVICE void begin(int bytes = A_BYTES + B_BYTES) {
    barrier_wait(stage.empty_barrier(), stage.parity ^ 1);
    barrier_expect(stage.full_barrier(), bytes);
  }
  template <int RANK> DEVICE void load_a(int first_row, const TensorMap& map, const int (&at)[RANK]) {
    tma_load(stage.a() + first_row / A_CHUNK * A_CHUNK_BYTES, map, stage.full_barrier(), at);
  }
  template <int RANK> DEVICE void load_b(int load, const TensorMap& map, const int (&at)[RANK]) {
    const u32 destination = stage.b() + load * B_LOAD_BYTES;
    if constexpr (CLUSTER == 1)
      tma_load(destination, map, stage.full_barrier(), at);
    else if (load % CLUSTER == cluster_rank())
      tma_multicast(destination, map, stage.full_barrier(), at, (1 << CLUSTER) - 1);
  }
  DEVICE void end() { stage.advance(); }
};

template <class Tile, class Params> DEVICE void produce(const Params& params, Stage first) {
  Loader loader{first};
  Part part;
  for (Parts parts(params.stream_k); parts.next(params.stream_k, params.tiles, part);) {
    const Tile tile(params, part);
    wait_for_previous_kernel();  // after the first tile is found
    tile.load(params, loader);
  }
  release_next_kernel();
}

template <class Tile, class Params>
DEVICE void transpose_stages(const Params& params, Stage stage, int warp, int lane) {
  Part part;
  wait_for_previous_kernel();
  for (Parts parts(params.stream_k); parts.next(params.stream_k, params.tiles, part);)
    for (int step = Tile(params, part).steps; step > 0; --step, stage.advance()) {
      barrier_wait(stage.full_barrier(), stage.parity);
      NO_UNROLL for (int square = warp; square < B_BYTES / SQUARE_BYTES; square += TRANSPOSING_WARPS)
        transpose_square(shared_memory() + stage.offset() + A_BYTES + square * SQUARE_BYTES, lane);
      fence_async_proxy();
      sync_warp();
      if (lane == 0) barrier_arrive(stage.transposed());
    }
}

struct Consumer {
  int team, lane;
  int first_row, first_column;  // of the warpgroup, in the tile
  int warp_row;                 // of the warp, in the tile
  Stage stage;
  int stores = 0;

  DEVICE Consumer(Stage first, int warp, int lane) : team(warp / (4 * TEAM_WARPGROUPS)), lane(lane), stage(first) {
    first_row = warp / 4 % TEAM_WARPGROUPS * ROW_STEPS * 64;
    first_column = PINGPONG ? 0 : team * TEAM_COLUMNS;
    warp_row = first_row + warp % 4 * 16;
  }

  template <class Tile, class Params>
  DEVICE void start_sums(Accumulators& sums, const Params& params, const Tile& tile, const Part& part) const {
    UNROLL for (int m = 0; m < ROW_STEPS; ++m)
      UNROLL for (int i = 0; i < TEAM_COLUMNS / 2; ++i) sums[m][i] = 0;
    if (!tile.has_bias(params) || !part.starts_tile()) return;
    if constexpr (Tile::BIAS_BY_ROW) {
      UNROLL for (int m = 0; m < ROW_STEPS; ++m)
        UNROLL for (int i = 0; i < TEAM_COLUMNS / 2; ++i)
          sums[m][i] = tile.bias(params, warp_row + 64 * m + lane / 4 + i / 2 % 2 * 8);
    } else {
      // A load for each lane's column would take ten instructions, where a shuffle takes one.
      float loaded[cdiv(TEAM_COLUMNS, 32)];
      UNROLL for (int i = 0; i < TEAM_COLUMNS; i += 32)
        loaded[i / 32] = tile.bias(params, first_column + min(i + lane, TEAM_COLUMNS - 1));
      UNROLL for (int i = 0; i < TEAM_COLUMNS / 4; ++i) {
        const float bias = shuffle(loaded[i / 8], i % 8 / 2 * 8 + lane % 4 * 2 + i % 2);
        UNROLL for (int m = 0; m < ROW_STEPS; ++m) sums[m][i / 2 * 4 + i % 2] = sums[m][i / 2 * 4 + i % 2 + 2] = bias;
      }
    }
  }

  DEVICE void release(const Stage& finished) const {
    if constexpr (CLUSTER > 1) {
      if (lane < CLUSTER) barrier_arrive_in_block(finished.empty_barrier(), lane);
    } else if (lane == 0) {
      barrier_arrive(finished.empty_barrier());
    }
  }

  // Leaves the products of the step running.
  template <int PRODUCTS> DEVICE void multiply_step(Accumulators& sums, u32 step) const {
    const bool has_all_taps = step % WIDTH_GROUPS != WIDTH_GROUPS - 1;
    barrier_wait(stage.full_barrier(), stage.parity);
    wgmma_begin();
    UNROLL for (int tap = 0; tap < STEP_TAPS; ++tap) {
      if (tap >= LAST_GROUP_TAPS * HALO_TAPS && !has_all_taps) break;
      UNROLL for (int product = 0; product < PRODUCTS; ++product)
        UNROLL for (int m = 0; m < ROW_STEPS; ++m)
          wgmma<Element, !A_DEPTH_INNER && !TRANSPOSES, !B_DEPTH_INNER && !TRANSPOSES>(
              sums[m], a_descriptor(stage.a(), first_row + 64 * m, tap, product),
              b_descriptor(stage.a(), first_column, tap, product));
    }
    wgmma_commit();
  }

  // Finishes the products of the step, as the next one needs the same registers. Another warpgroup fills the gap.
  DEVICE void multiply_transposed_step(Accumulators& sums) const {
    u32 fragments[ROW_STEPS][PRODUCTS_PER_STEP][4];
    barrier_wait(stage.full_barrier(), stage.parity);
    UNROLL for (int m = 0; m < ROW_STEPS; ++m)
      read_fragments(fragments[m], shared_memory() + stage.offset(), warp_row + 64 * m, lane);
    barrier_wait(stage.transposed(), stage.parity);
    UNROLL for (int m = 0; m < ROW_STEPS; ++m)
      UNROLL for (int product = 0; product < PRODUCTS_PER_STEP; ++product) pin_registers(fragments[m][product]);
    wgmma_begin();
    UNROLL for (int product = 0; product < PRODUCTS_PER_STEP; ++product)
      UNROLL for (int m = 0; m < ROW_STEPS; ++m)
        wgmma<Element, false>(sums[m], fragments[m][product], b_descriptor(stage.a(), first_column, 0, product));
    wgmma_commit();
    wgmma_wait<0>();
  }

  DEVICE void wait_for_turn(int turn) const { barrier_wait(stage.turn_of(team), (turn / 2 & 1) ^ (team == 0)); }

  // Goes on up to step `end`. A step's stage is released once the step after it has started.
  template <int PRODUCTS> DEVICE void multiply_steps(Accumulators& sums, int& step, int end, Stage& running) {
    NO_UNROLL for (; step < end; ++step, stage.advance()) {
      if constexpr (TRANSPOSES) {
        multiply_transposed_step(sums);
        release(stage);
      } else {
        multiply_step<PRODUCTS>(sums, step);
        wgmma_wait<1>();
        if (step > 0) release(running);
        running = stage;
      }
    }
  }

  DEVICE void multiply(Accumulators& sums, int steps, int short_steps) {
    UNROLL for (int m = 0; m < ROW_STEPS; ++m) pin_registers(sums[m]);
    Stage running = stage;
    int step = 0;
    if constexpr (SHORT_PRODUCTS < PRODUCTS_PER_STEP) {
      multiply_steps<PRODUCTS_PER_STEP>(sums, step, steps - short_steps, running);
      // The two loops may keep the sums in different registers.
      wgmma_wait<0>();
      UNROLL for (int m = 0; m < ROW_STEPS; ++m) pin_registers(sums[m]);
    }
    multiply_steps<SHORT_PRODUCTS>(sums, step, steps, running);
    if (PINGPONG && lane == 0) barrier_arrive(stage.turn_of(team ^ 1));
    wgmma_wait<0>();
    UNROLL for (int m = 0; m < ROW_STEPS; ++m) pin_registers(sums[m]);
    if (!TRANSPOSES) release(running);
  }

  // Rounds 16 columns of one row step, and puts them where a swizzled TMA store expects them.
  template <class T> DEVICE void stage_sums(char* buffer, const float* sums, int m, int column) const {
    if constexpr (sizeof(T) == 2) {
      const int offset = (warp_row + 64 * m + lane % 16) * STORE_SPAN + 2 * column + lane / 16 * 16;
      store_matrices(shared_address(buffer) + swizzled<STORE_SPAN>(offset),
                     {pack_pair<T>(sums[0], sums[1]), pack_pair<T>(sums[2], sums[3]), pack_pair<T>(sums[4], sums[5]),
                      pack_pair<T>(sums[6], sums[7])});
    } else {
      UNROLL for (int i = 0; i < 4; ++i) {
        const int row = warp_row + 64 * m + lane / 4 + i % 2 * 8;
        const int offset = row * STORE_SPAN + 4 * (column + i / 2 * 8 + lane % 4 * 2);
        *reinterpret_cast<Vec<float, 2>*>(buffer + swizzled<STORE_SPAN>(offset)) = {sums[2 * i], sums[2 * i + 1]};
      }
    }
  }

  DEVICE void sync_team() const { sync_named(1 + team, TEAM_THREADS); }

  // Waits until the team's next store buffer is free.
  DEVICE char* take_buffer() {
    const int buffer_index = team * STORE_BUFFERS + u32(stores++) % STORE_BUFFERS;
    char* buffer = shared_memory() + STORE_BUFFERS_AT + buffer_index * STORE_BUFFER_BYTES;
    if (threadIdx.x % TEAM_THREADS == 0) tma_store_wait<STORE_BUFFERS - 1>();
    sync_team();
    return buffer;
  }

  DEVICE void stage_chunk(char* buffer, const Accumulators& sums, int chunk) const {
    UNROLL for (int m = 0; m < ROW_STEPS; ++m)
      UNROLL for (int column = 0; column < lesser(STORE_CHUNK, TEAM_COLUMNS); column += 16)
        stage_sums<Output>(buffer, &sums[m][(chunk_column(chunk) + column) / 2], m, column);
  }

  template <class Tile, class Params>
  DEVICE void store_chunk(const Params& params, const Tile& tile, char* buffer, int chunk) const {
    const int thread = threadIdx.x % TEAM_THREADS;
    fence_async_proxy();
    sync_team();
    tile.store(params, first_column + chunk_column(chunk), buffer, thread);
    if (thread == 0) tma_store_commit();
  }
};

// Stores tiles as they are. nhwc/tile_epilogue.cuh has the other kind.
template <class Tile, class Params> struct NoEpilogue {
  DEVICE void begin(const Params&, const Tile&, const Consumer&) {}
  DEVICE void store(const Params& params, const Tile& tile, Consumer& consumer, const Accumulators& sums) {
    UNROLL for (int chunk = 0; chunk < STORE_CHUNKS; ++chunk) {
      char* const buffer = consumer.take_buffer();
      consumer.stage_chunk(buffer, sums, chunk);
      consumer.store_chunk(params, tile, buffer, chunk);
    }
  }
  DEVICE void finish(const Params&, Consumer&) {}
};

template <class Tile, class Ending, class Params> DEVICE void consume(const Params& params, Consumer consumer) {
  Ending epilogue;
  Accumulators sums;
  Part part;
  int turn = 0;
  // A tile with nothing to sum takes no turn: the team that is waiting for its own stores it meanwhile.
  for (Parts parts(params.stream_k); parts.next(params.stream_k, params.tiles, part);) {
    const Tile tile(params, part);
    if (PINGPONG && turn % 2 != consumer.team) {
      consumer.stage.skip(tile.steps);
    } else {
      epilogue.begin(params, tile, consumer);
      consumer.start_sums(sums, params, tile, part);
      if (tile.steps > 0) {
        if constexpr (PINGPONG) consumer.wait_for_turn(turn);
        consumer.multiply(sums, tile.steps, tile.short_steps);
      }
      if (part.ends_tile(params.stream_k)) {
        if (!part.starts_tile()) add_earlier_parts(sums, params.stream_k, part);
        epilogue.store(params, tile, consumer, sums);
      } else {
        StreamKFixup(params.stream_k, blockIdx.x).give(sums);
      }
    }
    turn += tile.steps > 0;
  }
  epilogue.finish(params, consumer);
  if (threadIdx.x % TEAM_THREADS == 0) tma_store_wait<0>();
}

DEVICE void init_barriers(u32 base, int warp) {
  constexpr int READING_WARPS = (PINGPONG ? TEAM_THREADS : CONSUMER_THREADS) / 32;
  init_stages<CONSUMER_THREADS / 32>(warp, [&](int slot) {
    const Stage stage{{base, slot}};
    barrier_init(stage.full_barrier(), 1);
    barrier_init(stage.empty_barrier(), READING_WARPS * CLUSTER);
    if (TRANSPOSES) barrier_init(stage.transposed(), TRANSPOSING_WARPS);
    if (PINGPONG && slot < TEAMS) barrier_init(stage.turn_of(slot), TEAM_THREADS / 32);
  });
}

DEVICE void wait_for_barriers() {
  if constexpr (CLUSTER > 1) sync_cluster();
  else sync_block();
}

template <class Tile, class Params, class Ending = NoEpilogue<Tile, Params>> DEVICE void run_gemm(const Params& params) {
  // After a shuffle the compiler knows that a value is uniform, and does not derive it again in every loop.
  const Stage first{{shuffle(shared_address(shared_memory()), 0)}};
  const int warp = shuffle(int(threadIdx.x / 32), 0), lane = threadIdx.x % 32;
  constexpr int PRODUCER_WARP = CONSUMER_THREADS / 32;
  if (threadIdx.x == CONSUMER_THREADS) tma_prefetch_map(params.a), tma_prefetch_map(params.b);
  if (warp >= PRODUCER_WARP) {
    if constexpr (THREADS > 256) shrink_registers<PRODUCER_REGISTERS>();
    wait_for_barriers();
    if (warp == PRODUCER_WARP) {
      if (elect_lane()) produce<Tile>(params, first);
    } else if constexpr (TRANSPOSES) {
      transpose_stages<Tile>(params, first, warp - PRODUCER_WARP - 1, lane);
    }
  } else {
    init_barriers(first.base, warp);
    wait_for_barriers();
    params.prefetch.start(CONSUMER_THREADS);
    if constexpr (THREADS > 256) grow_registers<CONSUMER_REGISTERS>();
    wait_for_previous_kernel();
    consume<Tile, Ending>(params, Consumer(first, warp, lane));
  }
  // A block's barriers must outlive the last arrival from its partner.
  if constexpr (CLUSTER > 1) sync_cluster();
}
