// Moves boxes of a tensor between global and shared memory, with all threads of the block.
#pragma once
#include "thin/layer.cuh"

// Calls write(i, read(i)) for each i below COUNT, with a batch of reads in flight before the first write.
template <int COUNT, class Read, class Write> DEVICE void transfer(Read read, Write write) {
  constexpr int MAX_BATCH = 24;
  constexpr int TURNS = cdiv(COUNT, THREADS), BATCH = cdiv(TURNS, cdiv(TURNS, MAX_BATCH));
  NO_UNROLL for (u32 first = threadIdx.x; first < COUNT; first += BATCH * THREADS) {
    T values[BATCH];
    UNROLL for (int i = 0; i < BATCH; ++i) values[i] = read(lesser<u32>(first + i * THREADS, COUNT - 1));
    UNROLL for (int i = 0; i < BATCH; ++i)
      if (first + i * THREADS < COUNT) write(first + i * THREADS, values[i]);
  }
}

// One axis of a box: where it starts in the tensor, which may be outside, and the tensor's size and stride.
struct Extent {
  int first, size, stride;
  DEVICE bool holds(int step) const { return in_range(first + step, size); }
};

// A box of OUTER x MIDDLE x INNER elements. It moves in vectors of VECTOR elements, none of which straddles an edge
// of the tensor. The inner stride is 1 unless VECTOR is. Positions outside the tensor load as zeros.
template <int OUTER, int MIDDLE, int INNER, int OUTER_PITCH, int MIDDLE_PITCH, int VECTOR> struct Box {
  T* tensor;
  Extent outer, middle, inner;

  static constexpr int LINE_VECTORS = INNER / VECTOR, VECTORS = OUTER * MIDDLE * LINE_VECTORS;
  static constexpr int VECTOR_BYTES = VECTOR * sizeof(T);

  struct Place {
    int shared, global;
    bool inside;
  };

  DEVICE Place place(u32 vector) const {
    const u32 line = vector / LINE_VECTORS;
    const int o = line / MIDDLE, m = line % MIDDLE, i = vector % LINE_VECTORS * VECTOR;
    const int inner_stride = VECTOR == 1 ? inner.stride : 1;
    // Unsigned, as the offset of a position outside the tensor may wrap.
    const u32 global = u32(outer.first + o) * outer.stride + u32(middle.first + m) * middle.stride +
                       u32(inner.first + i) * inner_stride;
    return {o * OUTER_PITCH + m * MIDDLE_PITCH + i, int(global), outer.holds(o) && middle.holds(m) && inner.holds(i)};
  }

  template <class Visit> DEVICE void for_each_place(Visit visit) const {
    _Pragma("unroll 4") for (int turn = 0; turn < cdiv(VECTORS, THREADS); ++turn) {
      const u32 vector = turn * THREADS + threadIdx.x;
      if (VECTORS % THREADS == 0 || vector < VECTORS) visit(place(vector));
    }
  }

  // Asynchronous, unless the vectors are too short for that.
  DEVICE void load(T* tile) const {
    if constexpr (VECTOR_BYTES >= 4) {
      const u32 address = shared_address(tile);
      for_each_place([&](Place at) {
        copy_async<VECTOR_BYTES>(address + at.shared * sizeof(T), tensor + (at.inside ? at.global : 0),
                                 at.inside ? VECTOR_BYTES : 0);
      });
    } else {
      const auto read = [&](u32 element) {
        const Place at = place(element);
        return at.inside ? tensor[at.global] : T{};
      };
      transfer<VECTORS>(read, [&](u32 element, T value) { tile[place(element).shared] = value; });
    }
  }

  DEVICE void store(const T* tile) const {
    using Vector = Packet<uint16, VECTOR_BYTES / 2>;
    for_each_place([&](Place at) {
      if (at.inside) *reinterpret_cast<Vector*>(tensor + at.global) = *reinterpret_cast<const Vector*>(tile + at.shared);
    });
  }
};

// Calls load(turn, stage) and, STAGES - 1 turns later, work(turn, stage). `prepare` runs during the first loads.
template <class Load, class Prepare, class Work> DEVICE void run_pipeline(int turns, Load load, Prepare prepare, Work work) {
  NO_UNROLL for (int turn = 0; turn < STAGES - 1; ++turn) {
    if (turn < turns) load(turn, turn);
    copy_async_commit();
  }
  prepare();
  NO_UNROLL for (int turn = 0; turn < turns; ++turn) {
    copy_async_wait<STAGES - 2>();
    sync_block();
    const u32 ahead = turn + STAGES - 1;
    if (ahead < turns) load(ahead, ahead % STAGES);
    copy_async_commit();
    work(turn, u32(turn) % STAGES);
  }
}
