// Tiles of images in shared memory, channels innermost whatever the tensor's layout, and a block's walk over them.
//
// Constants: THREADS, and BUFFERS, the number of tiles (1 or 2) that shared memory holds at once.
#pragma once

#include "common/divisor.cuh"
#include "common/products.cuh"

// Strides count elements. One image spans less than 2^31 of them.
struct Images {
  T* data;
  int64 image_stride;
  int channel_stride, row_stride, column_stride;
  int images, channels, rows, columns;
};

// The size of a tile. A row is moved in `accesses` pieces.
struct Window {
  Divisor accesses, rows;
  int columns, images;
};

struct Corner {
  int image, channel, row, column;
};

// A tile whose pixels hold CHANNELS channels and lie PITCH bytes apart. With VECTOR = 0 the tensor is channels-last
// and moves chunk by chunk. Otherwise a thread moves VECTOR neighbouring pixels of each channel of a chunk, and
// transposes them in registers; the tensor's rows then start and end on a multiple of VECTOR.
template <int CHANNELS, int PITCH, int VECTOR> class ImageTile {
 public:
  DEVICE ImageTile(const Images& tensor, const Window& window, Corner corner)
      : tensor(tensor), window(window), corner(corner) {}

  // Positions outside the tensor become zeros. The tile is ready after copy_async_wait() and a barrier.
  DEVICE void load(char* tile) const {
    if constexpr (VECTOR == 0) {
      _Pragma("unroll 2") for (int index = threadIdx.x; index < pieces(); index += THREADS) {
        const Piece piece = piece_at(index);
        copy_async<CHUNK_BYTES>(shared_address(tile) + piece.offset, piece.address, piece.channels > 0 ? CHUNK_BYTES : 0);
      }
    } else {
      NO_UNROLL for (int first = threadIdx.x; first < pieces(); first += IN_FLIGHT * THREADS) load_planes(tile, first);
    }
  }

  // The tile's columns start and end on a multiple of VECTOR.
  DEVICE void store(const char* tile) const {
    _Pragma("unroll 2") for (int index = threadIdx.x; index < pieces(); index += THREADS) {
      const Piece piece = piece_at(index);
      if constexpr (VECTOR == 0) {
        const Chunk chunk = *reinterpret_cast<const Chunk*>(tile + piece.offset);
        if (piece.channels > 0) *reinterpret_cast<Chunk*>(piece.address) = chunk;
      } else {
        store_planes(tile, piece);
      }
    }
  }

 private:
  static constexpr int CHUNKS = CHANNELS / CHUNK, PIXELS = greater(VECTOR, 1);
  static constexpr int RUN_WORDS = cdiv(PIXELS * sizeof(T), 4);
  static constexpr int IN_FLIGHT = greater(32 / (CHUNK * RUN_WORDS), 1);  // pieces a thread, 32 registers in all
  using Chunk = Packet<u32, 4>;
  using Run = Packet<u32, RUN_WORDS>;  // the pixels of one channel

  // One chunk of PIXELS pixels.
  struct Piece {
    T* address;
    int offset;    // in the tile
    int column;    // in the tile; the first piece of a row may start before it
    int channels;  // how many the tensor has from here on; none outside its images
  };

  const Images& tensor;
  const Window& window;
  const Corner corner;

  DEVICE int pieces() const { return window.images * window.rows.value * window.accesses.value * CHUNKS; }

  DEVICE Piece piece_at(u32 index) const {
    const int chunk = index % CHUNKS;
    int line = index / CHUNKS;
    const int tile_column = window.accesses.peel(line) * PIXELS - (corner.column & (PIXELS - 1));
    const int pixel = VECTOR == 0 ? index / CHUNKS : line * window.columns + tile_column;
    const int row = corner.row + window.rows.peel(line), image = corner.image + line;
    const int column = corner.column + tile_column, channel = corner.channel + chunk * CHUNK;
    const bool inside = (image < tensor.images) & in_range(row, tensor.rows) & in_range(column, tensor.columns);
    const int within_image = u32(row) * tensor.row_stride + u32(column) * (VECTOR > 1 ? 1 : tensor.column_stride) +
                             u32(channel) * (VECTOR == 0 ? 1 : tensor.channel_stride);
    return {tensor.data + image * tensor.image_stride + within_image, pixel * PITCH + chunk * CHUNK_BYTES, tile_column,
            inside ? tensor.channels - channel : 0};
  }

  // Element `element` of rows `word` (float32), or 2 * word and the next (16-bit types): a word of the transpose.
  template <class Row> DEVICE static u32 transposed_word(const Row* rows, int element, int word) {
    if constexpr (IS_FLOAT32) return rows[word][element];
    else return permute_bytes(rows[2 * word][element / 2], rows[2 * word + 1][element / 2], element % 2 ? 0x7632 : 0x5410);
  }

  DEVICE void load_planes(char* tile, int first) const {
    Piece piece[IN_FLIGHT];
    Run runs[IN_FLIGHT][CHUNK] = {};
    UNROLL for (int i = 0; i < IN_FLIGHT; ++i) {
      piece[i] = piece_at(first + i * THREADS);
      if (first + i * THREADS >= pieces()) piece[i] = {piece[i].address, 0, -PIXELS, 0};
      UNROLL for (int channel = 0; channel < CHUNK; ++channel) {
        const T* const run = piece[i].address + int64(channel) * tensor.channel_stride;
        if (channel >= piece[i].channels) continue;
        if constexpr (PIXELS * sizeof(T) < 4) runs[i][channel][0] = *reinterpret_cast<const uint16*>(run);
        else runs[i][channel] = *reinterpret_cast<const Run*>(run);
      }
    }
    UNROLL for (int i = 0; i < IN_FLIGHT; ++i)
      UNROLL for (int pixel = 0; pixel < PIXELS; ++pixel) {
        Chunk chunk;
        UNROLL for (int word = 0; word < 4; ++word) chunk[word] = transposed_word(runs[i], pixel, word);
        if (in_range(piece[i].column + pixel, window.columns))
          *reinterpret_cast<Chunk*>(tile + piece[i].offset + pixel * PITCH) = chunk;
      }
  }

  DEVICE void store_planes(const char* tile, const Piece& piece) const {
    Chunk chunks[greater(PIXELS, 2)] = {};
    UNROLL for (int pixel = 0; pixel < PIXELS; ++pixel)
      chunks[pixel] = *reinterpret_cast<const Chunk*>(tile + piece.offset + pixel * PITCH);
    UNROLL for (int channel = 0; channel < CHUNK; ++channel) {
      Run run;
      UNROLL for (int word = 0; word < RUN_WORDS; ++word) run[word] = transposed_word(chunks, channel, word);
      T* const address = piece.address + int64(channel) * tensor.channel_stride;
      if (channel >= piece.channels) continue;
      if constexpr (PIXELS * sizeof(T) < 4) *reinterpret_cast<uint16*>(address) = run[0];
      else *reinterpret_cast<Run*>(address) = run;
    }
  }
};

// How images are cut into tiles of positions. A tile is a list of slots, each a strip of STRIP rows in one column.
struct Tiling {
  Divisor across, down;    // tiles in an image
  Divisor columns, strips;  // slots in a tile's image
  int images, tiles;

  DEVICE int slots() const { return images * strips.value * columns.value; }

  DEVICE Corner slot_in_tile(int slot) const {
    const int column = columns.peel(slot), row = strips.peel(slot) * STRIP;
    return {slot, 0, row, column};
  }

  DEVICE Corner corner_of(int tile) const {
    const int column = across.peel(tile) * columns.value, row = down.peel(tile) * strips.value * STRIP;
    return {tile * images, 0, row, column};
  }
};

// The index in a window of the pixel at a position's multiple.
DEVICE int pixel_in(const Window& window, Corner position, int row_step, int column_step) {
  return (position.image * window.rows.value + position.row * row_step) * window.columns + position.column * column_step;
}

// Runs over the tiles of this blockIdx.y. load(corner, buffer) fills a buffer, compute(corner, buffer) reads it, and
// finish(corner) follows after a barrier, while the next tile is on its way. prepare() runs once, behind the first load.
template <class Prepare, class Load, class Compute, class Finish>
DEVICE void walk_tiles(const Tiling& tiling, Prepare prepare, Load load, Compute compute, Finish finish) {
  const auto start = [&](int tile, int buffer) {
    if (tile < tiling.tiles) load(tiling.corner_of(tile), buffer);
    copy_async_commit();
  };
  wait_for_previous_kernel();
  start(blockIdx.y, 0);
  prepare();
  int buffer = 0;
  NO_UNROLL for (int tile = blockIdx.y; tile < tiling.tiles; tile += gridDim.y) {
    copy_async_wait<0>();
    sync_block();
    if (BUFFERS == 2) start(tile + gridDim.y, 1 - buffer);
    compute(tiling.corner_of(tile), buffer);
    sync_block();
    if (BUFFERS == 1) start(tile + gridDim.y, 0);
    finish(tiling.corner_of(tile));
    buffer = BUFFERS - 1 - buffer;
  }
  release_next_kernel();
}
