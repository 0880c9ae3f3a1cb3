// Copies tensors between any two layouts. A block moves one two-dimensional tile through shared memory, so that it
// reads along the source's innermost axis and writes along the destination's. Only the element size is compiled in.
// Where both have the same innermost axis and whole words on it, or the destination whole packets, the tile passes
// through registers alone. So does a transposition with whole packets on both sides: each thread transposes squares of
// packets. Tensors of small planes take the quicker way of plane_copy.cuh.
// With SPLITS, float32 values arrive as the three parts of float_parts.cuh.
#include "common/divisor.cuh"
#include "common/float_parts.cuh"
#include "common/numeric.cuh"
#include "common/plane_copy.cuh"

constexpr int ELEMENTS_PER_THREAD = TILE_ELEMENTS / THREADS;
constexpr int WIDEST = 16 / sizeof(Bits);
using Written = Conditional<SPLITS, uint16, Bits>;

// How one of the two tensors sees a tile: threads run along its `fast` axis, `width` elements at a time.
// A tile that spans the whole of that axis may be contiguous; the widest packets then wrap from row to row.
struct Side {
  void* data;
  int64 fast_stride, slow_stride;
  int fast_size, slow_size;
  Divisor fast_tile;
  int slow_tile, width;
  int fast_pitch, slow_pitch;  // strides in shared memory

  DEVICE bool wraps() const { return width == WIDEST && fast_tile.value % WIDEST != 0; }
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
  int outer_axes, transposes;
  int is_direct;  // both sides cut the tile into the same packets
  Divisor run_squares, slow_squares;  // threads take runs of squares along the source's rows; 0 for no squares
};

struct Copies {
  struct {
    Copy general;
    PlaneCopy planes;
    int blocks;
  } each[MAX_COPIES];
  int64 part_strides[MAX_COPIES];
};

// Where a packet lies in shared memory; `first` is negative if it lies past the tile. No row is shorter than a packet.
template <bool WRAPS> struct Slot {
  int first, left_in_row;
  DEVICE int index(const Side& side, int element) const {
    const int next_row = WRAPS && element >= left_in_row ? side.slow_pitch - side.fast_tile.value * side.fast_pitch : 0;
    return first + element * side.fast_pitch + next_row;
  }
};

// The part of a tensor that one tile covers.
template <class T> struct Window {
  T* data;
  int fast_count, slow_count;

  DEVICE Window(const Side& side, int64 outer_offset, int fast0, int slow0)
      : data(static_cast<T*>(side.data) + outer_offset + fast0 * side.fast_stride + slow0 * side.slow_stride),
        fast_count(side.fast_size - fast0),
        slow_count(min(side.slow_size - slow0, side.slow_tile)) {}
};
using Source = Window<Bits>;
struct Destination : Window<Written> { int64 part_stride; };

// Where this thread's i-th packet lies in the tile.
template <int WIDTH> struct Place {
  const Side& side;
  int fast, slow;

  DEVICE Place(const Side& side, int i) : side(side), slow((i * THREADS + threadIdx.x) * WIDTH) {
    fast = side.fast_tile.divmod(slow);
  }
  template <class T> DEVICE bool is_in(const Window<T>& window) const {
    return fast < window.fast_count && slow < window.slow_count;
  }
  template <class T> DEVICE Vec<T, WIDTH>& in(const Window<T>& window, int64 offset = 0) const {
    T* row = window.data + offset + slow * side.slow_stride;
    return *reinterpret_cast<Vec<T, WIDTH>*>(row + (WIDTH > 1 ? fast : fast * side.fast_stride));
  }
  template <class Values> DEVICE void write(const Destination& window, const Values& packet) const {
    if constexpr (SPLITS) {
      Vec<Written, WIDTH> packets[FLOAT_PARTS];
      UNROLL for (int i = 0; i < WIDTH; ++i) {
        const FloatParts parts(bits_float(packet[i]));
        UNROLL for (int part = 0; part < FLOAT_PARTS; ++part) packets[part][i] = parts.bits[part];
      }
      UNROLL for (int part = 0; part < FLOAT_PARTS; ++part) in(window, part * window.part_stride) = packets[part];
    } else {
      reinterpret_cast<Values&>(in(window)) = packet;
    }
  }
  template <bool WRAPS> DEVICE Slot<WRAPS> slot() const {
    return {slow < side.slow_tile ? fast * side.fast_pitch + slow * side.slow_pitch : -1, side.fast_tile.value - fast};
  }
};

template <int WIDTH, bool WRAPS> DEVICE void read_tile(const Side& side, const Source& window, Bits* tile) {
  if constexpr (!WRAPS && WIDTH > 1)
    if (side.width < WIDTH) return read_tile<WIDTH / 2, false>(side, window, tile);
  // As many loads are in flight as the registers hold.
  constexpr int PACKETS = ELEMENTS_PER_THREAD / WIDTH, BATCH = lesser(PACKETS, WIDTH == 1 ? 16 : 8);
  NO_UNROLL for (int first = 0; first < PACKETS; first += BATCH) {
    Vec<Bits, WIDTH> packets[BATCH];
    Slot<WRAPS> slots[BATCH];
    UNROLL for (int i = 0; i < BATCH; ++i) {
      const Place<WIDTH> place(side, first + i);
      slots[i] = place.template slot<WRAPS>();
      packets[i] = place.is_in(window) ? place.in(window) : Vec<Bits, WIDTH>{};
    }
    UNROLL for (int i = 0; i < BATCH; ++i)
      if (slots[i].first >= 0) UNROLL for (int j = 0; j < WIDTH; ++j) tile[slots[i].index(side, j)] = packets[i][j];
  }
}

template <int WIDTH, bool WRAPS> DEVICE void write_tile(const Side& side, const Destination& window, const Bits* tile) {
  if constexpr (!WRAPS && WIDTH > 1)
    if (side.width < WIDTH) return write_tile<WIDTH / 2, false>(side, window, tile);
  _Pragma("unroll 4") for (int i = 0; i < ELEMENTS_PER_THREAD / WIDTH; ++i) {
    const Place<WIDTH> place(side, i);
    if (!place.is_in(window)) continue;
    const Slot<WRAPS> slot = place.template slot<WRAPS>();
    Vec<Bits, WIDTH> packet;
    UNROLL for (int j = 0; j < WIDTH; ++j) packet[j] = tile[slot.index(side, j)];
    place.write(window, packet);
  }
}

template <int WIDTH> DEVICE void move_tile(const Copy& copy, const Source& from, const Destination& to) {
  if constexpr (WIDTH > 1 && WIDTH * sizeof(Bits) > 4)
    if (copy.source.width < WIDTH) return move_tile<WIDTH / 2>(copy, from, to);
  using Words = Vec<u32, WIDTH * sizeof(Bits) / 4>;
  constexpr int PACKETS = ELEMENTS_PER_THREAD / WIDTH, BATCH = lesser(PACKETS, 8);
  NO_UNROLL for (int first = 0; first < PACKETS; first += BATCH) {
    Words packets[BATCH] = {};
    UNROLL for (int i = 0; i < BATCH; ++i)
      if (const Place<WIDTH> place(copy.source, first + i); place.is_in(from))
        packets[i] = reinterpret_cast<const Words&>(place.in(from));
    UNROLL for (int i = 0; i < BATCH; ++i)
      if (const Place<WIDTH> place(copy.destination, first + i); place.is_in(to)) place.write(to, packets[i]);
  }
}

// 16-bit rows that start anywhere go to aligned ones. L1 joins a packet's loads, which cost no address of their own.
DEVICE void gather_tile(const Copy& copy, const Source& from, const Destination& to) {
  constexpr int PACKETS = ELEMENTS_PER_THREAD / WIDEST;
  Vec<Bits, WIDEST> packets[PACKETS] = {};
  UNROLL for (int i = 0; i < PACKETS; ++i) {
    const Place<WIDEST> place(copy.source, i);
    const Bits* const first = from.data + place.slow * copy.source.slow_stride + place.fast;
    const int count = place.slow < from.slow_count ? from.fast_count - place.fast : 0;
    UNROLL for (int j = 0; j < WIDEST; ++j)
      if (j < count) packets[i][j] = first[j];
  }
  UNROLL for (int i = 0; i < PACKETS; ++i)
    if (const Place<WIDEST> place(copy.destination, i); place.is_in(to)) place.write(to, packets[i]);
}

DEVICE Vec<u32, 4> column_of(const Vec<u32, 4> (&rows)[WIDEST], int column) {
  Vec<u32, 4> words;
  UNROLL for (int i = 0; i < 4; ++i)
    if constexpr (WIDEST == 4) words[i] = rows[i][column];
    else words[i] = permute_bytes(rows[2 * i][column / 2], rows[2 * i + 1][column / 2], column % 2 ? 0x7632 : 0x5410);
  return words;
}

DEVICE void transpose_squares(const Copy& copy, const Source& from, const Destination& to) {
  constexpr int SQUARES = cdiv(8, WIDEST);
  Vec<u32, 4> rows[SQUARES][WIDEST] = {};
  int fast[SQUARES], slow[SQUARES];
  UNROLL for (int i = 0; i < SQUARES; ++i) {
    int run = i * THREADS + threadIdx.x;
    const int in_run = copy.run_squares.divmod(run);
    slow[i] = copy.slow_squares.divmod(run) * WIDEST, fast[i] = (run * copy.run_squares.value + in_run) * WIDEST;
    if (fast[i] >= min(from.fast_count, copy.source.fast_tile.value)) continue;
    const Bits* row = from.data + slow[i] * copy.source.slow_stride + fast[i];
    UNROLL for (int j = 0; j < WIDEST; ++j, row += copy.source.slow_stride)
      if (slow[i] + j < from.slow_count) rows[i][j] = *reinterpret_cast<const Vec<u32, 4>*>(row);
  }
  UNROLL for (int i = 0; i < SQUARES; ++i) {
    if (slow[i] >= to.fast_count) continue;
    Written* row = to.data + fast[i] * copy.destination.slow_stride + slow[i];
    UNROLL for (int j = 0; j < WIDEST; ++j, row += copy.destination.slow_stride)
      if (fast[i] + j < to.slow_count) *reinterpret_cast<Vec<u32, 4>*>(row) = column_of(rows[i], j);
  }
}

DEVICE void copy_tile(const Copy& copy, int64 part_stride, int index) {
  const Side &source = copy.source, &destination = copy.destination;
  const int fast0 = copy.fast_tiles.divmod(index) * source.fast_tile.value;
  const int slow0 = copy.slow_tiles.divmod(index) * source.slow_tile;
  int64 source_offset = 0, destination_offset = 0;
  bool exists = true;
  NO_UNROLL for (int i = 0; i < copy.outer_axes; ++i) {
    const OuterAxis& axis = copy.outer[i];
    const int position = axis.size.divmod(index);
    source_offset += position * axis.source_stride;
    destination_offset += position * axis.destination_stride;
    exists &= position < axis.source_size;
  }
  const Source from(source, source_offset, fast0, exists ? slow0 : source.slow_size);
  const Destination to = {
      {destination, destination_offset, copy.transposes ? slow0 : fast0, copy.transposes ? fast0 : slow0}, part_stride};

  Bits* tile = shared_memory<Bits>();
  wait_for_previous_kernel();
  release_next_kernel();
  if constexpr (WIDEST == 8)
    if (copy.is_direct && source.width == 1) return gather_tile(copy, from, to);
  if (copy.is_direct) return move_tile<WIDEST>(copy, from, to);
  if constexpr (!SPLITS && (WIDEST == 4 || WIDEST == 8))
    if (copy.run_squares.value) return transpose_squares(copy, from, to);
  if (source.wraps()) read_tile<WIDEST, true>(source, from, tile);
  else read_tile<WIDEST, false>(source, from, tile);
  sync_block();
  if (destination.wraps()) write_tile<WIDEST, true>(destination, to, tile);
  else write_tile<WIDEST, false>(destination, to, tile);
}

#if __CUDA_ARCH__ >= 1000
constexpr int RESIDENT_BLOCKS = 2;  // with more, Blackwell spills the squares
#else
constexpr int RESIDENT_BLOCKS = 4;
#endif

// Blocks go backwards: they start with what the kernel before left in L2, and end with what the next reads first.
KERNEL(THREADS, RESIDENT_BLOCKS) copy_tiles(GRID_CONSTANT Copies copies) {
  int index = gridDim.x - 1 - blockIdx.x, which = 0;
  while (index >= copies.each[which].blocks) index -= copies.each[which++].blocks;
  if (!SPLITS && copies.each[which].planes.tile_bundles) copy_planes(copies.each[which].planes, index);
  else copy_tile(copies.each[which].general, copies.part_strides[which], index);
}
