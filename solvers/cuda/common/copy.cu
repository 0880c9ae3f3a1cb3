// Copies tensors between any two layouts. A block moves one two-dimensional tile through shared memory, so that it
// reads along the source's innermost axis and writes along the destination's. Only the element size is compiled in.
#include "common/divisor.cuh"
#include "common/numeric.cuh"

constexpr int ELEMENTS_PER_THREAD = TILE_ELEMENTS / THREADS;
constexpr int WIDEST = 16 / sizeof(Bits);

// How one of the two tensors sees a tile: threads run along its `fast` axis, `width` elements at a time.
struct Side {
  Bits* data;
  int64 fast_stride, slow_stride;
  int fast_size, slow_size;
  int fast_tile_log2, width;
  int fast_pitch, slow_pitch;  // strides in shared memory
};

struct OuterAxis {
  int64 source_stride, destination_stride;
  Divisor size;
  int source_size;  // positions from here on are zeros
};

struct Copy {
  Side source, destination;
  OuterAxis outer[MAX_OUTER_AXES];
  Divisor fast_tiles, slow_tiles;  // along the source's axes
  int outer_axes, transposes, blocks;
};

struct Copies { Copy each[MAX_COPIES]; };

// Calls visit(packet number, offset in the tensor, offset in the tile, whether inside) for this thread's packets.
template <int WIDTH, class Visit> DEVICE void for_each_packet(const Side& side, int fast0, int slow0, Visit visit) {
  UNROLL for (int i = 0; i < ELEMENTS_PER_THREAD / WIDTH; ++i) {
    const int element = (i * THREADS + threadIdx.x) * WIDTH;
    const int fast = element & ((1 << side.fast_tile_log2) - 1), slow = element >> side.fast_tile_log2;
    visit(i, (fast0 + fast) * side.fast_stride + (slow0 + slow) * side.slow_stride,
          fast * side.fast_pitch + slow * side.slow_pitch, fast0 + fast < side.fast_size && slow0 + slow < side.slow_size);
  }
}

template <int WIDTH = WIDEST>
DEVICE void read_tile(const Side& side, const Bits* data, int fast0, int slow0, bool exists, Bits* tile) {
  if constexpr (WIDTH > 1)
    if (side.width < WIDTH) return read_tile<WIDTH / 2>(side, data, fast0, slow0, exists, tile);
  using Vector = Packet<Bits, WIDTH>;
  // All loads are issued before the first is used.
  Vector packets[ELEMENTS_PER_THREAD / WIDTH];
  for_each_packet<WIDTH>(side, fast0, slow0, [&](int i, int64 offset, int, bool inside) {
    packets[i] = exists && inside ? *reinterpret_cast<const Vector*>(data + offset) : Vector{};
  });
  for_each_packet<WIDTH>(side, fast0, slow0, [&](int i, int64, int at, bool) {
    UNROLL for (int j = 0; j < WIDTH; ++j) tile[at + j * side.fast_pitch] = packets[i][j];
  });
}

template <int WIDTH = WIDEST>
DEVICE void write_tile(const Side& side, Bits* data, int fast0, int slow0, const Bits* tile) {
  if constexpr (WIDTH > 1)
    if (side.width < WIDTH) return write_tile<WIDTH / 2>(side, data, fast0, slow0, tile);
  using Vector = Packet<Bits, WIDTH>;
  for_each_packet<WIDTH>(side, fast0, slow0, [&](int, int64 offset, int at, bool inside) {
    Vector packet;
    UNROLL for (int j = 0; j < WIDTH; ++j) packet[j] = tile[at + j];
    if (inside) *reinterpret_cast<Vector*>(data + offset) = packet;
  });
}

KERNEL(THREADS, 6) copy_tiles(GRID_CONSTANT Copies copies) {
  int index = blockIdx.x, which = 0;
  while (index >= copies.each[which].blocks) index -= copies.each[which++].blocks;
  const Copy& copy = copies.each[which];

  const int fast0 = copy.fast_tiles.peel(index) << copy.source.fast_tile_log2;
  const int slow0 = copy.slow_tiles.peel(index) * (TILE_ELEMENTS >> copy.source.fast_tile_log2);
  const Bits* source = copy.source.data;
  Bits* destination = copy.destination.data;
  bool exists = true;
  NO_UNROLL for (int i = 0; i < copy.outer_axes; ++i) {
    const OuterAxis& axis = copy.outer[i];
    const int position = axis.size.peel(index);
    source += position * axis.source_stride;
    destination += position * axis.destination_stride;
    exists &= position < axis.source_size;
  }

  Bits* tile = shared_memory<Bits>();
  wait_for_previous_kernel();
  release_next_kernel();
  read_tile(copy.source, source, fast0, slow0, exists, tile);
  sync_block();
  write_tile(copy.destination, destination, copy.transposes ? slow0 : fast0, copy.transposes ? fast0 : slow0, tile);
}
