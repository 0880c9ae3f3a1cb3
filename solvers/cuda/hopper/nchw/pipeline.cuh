// The persistent pipeline of both window kernels. One warpgroup fills a ring of stages with windows and with the B
// operand. The others gather A from the windows into registers, multiply with wgmma, and store their sums.
//
// A kernel supplies a `Params` with the map `b`, a `source`, `prefetch` and `tiles`. A `Tile` is made from
// (params, tile number), and has:
//   steps                            how many steps its sum takes
//   load(params, loader)                fills one stage for each step
// A `Consumer` is made from (params, tile, thread), and has:
//   sums                             its accumulators
//   start_step(params, tile, step), gather(fragments, params, windows, product), multiply(fragments, stage, product)
//   store(params, tile, stores)         `stores` is a count that it may keep from tile to tile
#pragma once
#include "hopper/prefetch.cuh"
#include "hopper/ring.cuh"
#include "primitives/hopper.cuh"
#include "primitives/wgmma.cuh"
#include "hopper/nchw/boxes.cuh"
#include "hopper/nchw/planes.cuh"
#include "hopper/nchw/rows.cuh"

constexpr int CONSUMER_THREADS = WARPGROUPS * WARPGROUP_THREADS, THREADS = CONSUMER_THREADS + WARPGROUP_THREADS;
constexpr int PRODUCER_REGISTERS = WARPGROUPS > 2 || SKEWED ? 56 : LEAN_PRODUCER ? 24 : 40;
constexpr int TILE_K_BYTES = TILE_K * sizeof(Element), PRODUCT_DEPTH = 32 / sizeof(Element);

// What TMA loads with FLAT.
template <int POSITIONS, int CHANNELS>
using FlatWindow = Conditional<BOXED, BoxWindow<POSITIONS, CHANNELS>, PlaneWindow>;

// A stage holds B and then the windows. The kernel's own buffers follow the stages, and the barriers come last.
constexpr int BUFFERS_AT = STAGES * STAGE_BYTES;
using Stage = RingStage<STAGE_BYTES, BUFFERS_AT + BUFFER_BYTES>;

struct Loader {
  Stage stage;
  int warp, lane;

  // Waits for a free stage, and has one thread start the loads by TMA.
  template <class Load> DEVICE void begin(Load load_boxes, int window_bytes = WINDOW_BYTES) const {
    barrier_wait(stage.empty_barrier(), stage.parity ^ 1);
    if (warp == 0 && elect_lane()) {
      barrier_expect(stage.full_barrier(), B_BYTES + FLAT * window_bytes);
      load_boxes();
    }
  }
  DEVICE u32 windows() const { return stage.address() + B_BYTES; }
  DEVICE void end() {
    if constexpr (!FLAT) barrier_arrive_after_copies(stage.full_barrier());
    stage.advance();
  }
};

template <class T, int COUNT, int INNER> DEVICE void pin_registers(T (&values)[COUNT][INNER]) {
  UNROLL for (int i = 0; i < COUNT; ++i) pin_registers(values[i]);
}

// Products go in batches of BATCH. With AHEAD, a batch is gathered while the one before it runs; without, that takes
// fewer registers, and another warpgroup fills the gap.
template <class Params, class Tile, class Consumer>
DEVICE void multiply(const Params& params, const Tile& tile, Consumer& consumer, Stage& stage) {
  const bool releases = threadIdx.x % 32 == 0;
  Stage running = stage;
  pin_registers(consumer.sums);
  NO_UNROLL for (int step = 0; step < tile.steps; ++step, running = stage, stage.advance()) {
    consumer.start_step(params, tile, step);
    barrier_wait(stage.full_barrier(), stage.parity);
    const auto* windows = reinterpret_cast<const Element*>(shared_memory() + stage.offset() + B_BYTES);
    UNROLL for (int first = 0; first < TILE_K / PRODUCT_DEPTH; first += BATCH) {
      typename Consumer::Fragments fragments[BATCH];
      UNROLL for (int i = 0; i < BATCH; ++i) consumer.gather(fragments[i], params, windows, first + i);
      if constexpr (AHEAD) wgmma_wait<0>();
      pin_registers(fragments);
      wgmma_begin();
      UNROLL for (int i = 0; i < BATCH; ++i) consumer.multiply(fragments[i], stage.address(), first + i);
      wgmma_commit();
      if (AHEAD && first == 0 && step > 0 && releases) barrier_arrive(running.empty_barrier());
      if constexpr (!AHEAD) wgmma_wait<0>();
    }
    if (!AHEAD && releases) barrier_arrive(stage.empty_barrier());
  }
  wgmma_wait<0>();
  pin_registers(consumer.sums);
  if (AHEAD && tile.steps > 0 && releases) barrier_arrive(running.empty_barrier());
}

template <class Tile, class Consumer, class Params> DEVICE void run_pipeline(const Params& params) {
  // After a shuffle the compiler knows that a value is uniform, and does not derive it again in every loop.
  Stage stage{shuffle(shared_address(shared_memory()), 0)};
  const int warp = shuffle(int(threadIdx.x / 32), 0), lane = threadIdx.x % 32, thread = threadIdx.x;
  if (thread == CONSUMER_THREADS) tma_prefetch_map(params.b);
  if (FLAT && thread == CONSUMER_THREADS) tma_prefetch_map(params.source.planes);
  init_stages<CONSUMER_THREADS / 32>(warp, [&](int slot) {
    const Stage own{stage.base, slot};
    barrier_init(own.full_barrier(), FLAT ? 1 : WARPGROUP_THREADS + 1);
    barrier_init(own.empty_barrier(), CONSUMER_THREADS / 32);
  });
  sync_block();
  if (warp >= CONSUMER_THREADS / 32) {
    shrink_registers<PRODUCER_REGISTERS>();
    if (FLAT && warp > CONSUMER_THREADS / 32) return;
    Loader loader{stage, warp - CONSUMER_THREADS / 32, lane};
    wait_for_previous_kernel();
    for (int id = blockIdx.x; id < params.tiles; id += gridDim.x) Tile(params, id).load(params, loader);
    release_next_kernel();
    copy_async_commit();
    copy_async_wait<0>();
  } else {
    params.prefetch.start(CONSUMER_THREADS);
    grow_registers<consumer_registers(CONSUMER_THREADS, WARPGROUP_THREADS, PRODUCER_REGISTERS)>();
    wait_for_previous_kernel();
    for (int id = blockIdx.x, stores = 0; id < params.tiles; id += gridDim.x) {
      const Tile tile(params, id);
      Consumer consumer(params, tile, thread);
      multiply(params, tile, consumer, stage);
      consumer.store(params, tile, stores);
    }
  }
}
