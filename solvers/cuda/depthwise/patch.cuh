// What the patch kernels share. A thread holds a patch of PATCH_H x PATCH_W pixels of CHANNELS channels in registers.
// It reads the window of the source that the patch depends on straight from global memory, a row at a time, and uses
// each value for every tap that joins it to the patch. Which tap joins which pixels is settled at compile time.
//
// The patch lies in y and the source is x or, with BACKWARD, the other way round. Accesses are wide along the channels
// (CHANNELS > 1) or along a row (SOURCE_PACKET or PATCH_PACKET > 1), whichever is contiguous.
// With WHOLE_ROWS, a patch is as wide as both images, so the products with the padding beside them are left out.
#pragma once

#include "common/divisor.cuh"
#include "common/numeric.cuh"
#include "depthwise/elements.cuh"

constexpr int THREADS = LANES * WALKERS;
constexpr int BLOCK_CHANNELS = LANES * CHANNELS;
constexpr int TAPS = TAPS_D * TAPS_H * TAPS_W;

// One spatial axis. Offsets count source pixels from the one that lines up with the patch's first pixel.
struct Axis {
  int stride, dilation, padding;
  int patch;
  int spread;  // between a patch's pixels; a patch as dilated as its filter reuses as much as an undilated one

  constexpr int first_offset(int taps) const {
    return BACKWARD ? -floor_div((taps - 1) * dilation - padding, stride) : -padding;
  }
  constexpr int last_offset(int taps) const {
    const int end = (patch - 1) * spread;
    return BACKWARD ? floor_div(end + padding, stride) : end * stride + (taps - 1) * dilation - padding;
  }
  // The pixel of the patch that the tap joins to this offset, or -1.
  constexpr int joined(int offset, int tap) const {
    const int distance = BACKWARD ? offset * stride + tap * dilation - padding : offset - tap * dilation + padding;
    const int step = BACKWARD ? spread : spread * stride;
    return distance >= 0 && distance % step == 0 && distance / step < patch ? distance / step : -1;
  }
  constexpr int patch_start(u32 index) const { return index / spread * (spread * patch) + index % spread; }
  // Where offset 0 lies for the taps from `tap` on. With BACKWARD, `start` and `tap` are multiples of the stride.
  constexpr int source_start(int start, int tap) const {
    return BACKWARD ? start / stride - tap / stride * dilation : start * stride + tap * dilation;
  }
};
DEVICE constexpr Axis row_axis() { return {STRIDE_H, DILATION_H, PADDING_H, PATCH_H, SPREAD_H}; }
DEVICE constexpr Axis column_axis() { return {STRIDE_W, DILATION_W, PADDING_W, PATCH_W, SPREAD_W}; }

// The stride between a row's pixels is a compile-time constant, which makes their offsets immediates.
struct Tensor {
  T* data;
  int64 batch_stride, channel_stride, slice_stride;
  int row_stride, depth, height, width;
  int patch_elements, last_element;  // with PREFETCHES; the first is the average for a patch
  DEVICE T* plane(int image, int channel, int slice) const {
    return data + image * batch_stride + channel * channel_stride + slice * slice_stride;
  }
};

// A block is LANES groups of channels by WALKERS over the patches. Neighbouring threads are neighbours in memory.
DEVICE int thread_lane() { return CHANNELS_LAST ? threadIdx.x % LANES : threadIdx.x / WALKERS; }
DEVICE int thread_walker() { return CHANNELS_LAST ? threadIdx.x / LANES : threadIdx.x % WALKERS; }

struct Patch { int image, slice, row, column; };
using Pixels = float[PATCH_H][PATCH_W][CHANNELS];

// With PER_IMAGE, for an epilogue that differs from image to image, a block stays in one.
DEVICE int first_image() { return PER_IMAGE ? blockIdx.z : 0; }
DEVICE int64 split_index() { return int64(first_image()) * gridDim.y + blockIdx.y; }

// The grid sweeps over the patches as one front, so that halos meet in L2 and memory is read nearly in order.
struct Patches {
  Divisor columns, rows, slices;
  int count;
  int resident;  // how many are under way at a time
  DEVICE int first() const { return blockIdx.y * WALKERS + thread_walker(); }
  DEVICE int step() const { return gridDim.y * WALKERS; }
  // The patch that this thread, or the one that takes its place, turns to next.
  DEVICE int next(int index) const {
    return (index + step() < count ? index + step() : first() + resident) + first_image() * count;
  }
  DEVICE Patch operator[](int index) const {
    const int column = WHOLE_ROWS ? 0 : columns.divmod(index), row = rows.divmod(index);
    const int slice = VOLUME ? slices.divmod(index) : 0;
    return {index + first_image(), slice, row_axis().patch_start(row), column_axis().patch_start(column)};
  }
};

// A thread's loads and products take turns, which would leave memory idle. As the front moves through a dense tensor,
// patch `index` lies near the same share of it, so the threads of all patches together can fetch it to L2 in order.
template <int PIXELS, class Prefetch>
DEVICE void prefetch_share(const Tensor& tensor, int index, int channel, Prefetch prefetch) {
  const u32 first = u32(index) * tensor.patch_elements + channel * PIXELS;
  UNROLL for (int i = 0; i < PREFETCHES * PIXELS * CHANNELS; i += 64 / sizeof(T))
    prefetch(min(first + i, u32(tensor.last_element)));
}
template <int PIXELS> DEVICE void prefetch_share(const Tensor& tensor, int index, int channel) {
  prefetch_share<PIXELS>(tensor, index, channel, [&](u32 offset) { prefetch_to_l2(tensor.data + offset); });
}
constexpr int PATCH_PIXELS = PATCH_H * PATCH_W;
constexpr int SOURCE_PIXELS = BACKWARD ? cdiv(PATCH_PIXELS, STRIDE_H * STRIDE_W) : PATCH_PIXELS * STRIDE_H * STRIDE_W;

// The slice of the source that a depth tap joins to the patch's, or -1.
DEVICE int source_slice(const Tensor& source, int slice, int tap) {
  if constexpr (!VOLUME) return 0;
  const int shift = tap * DILATION_D - PADDING_D;
  if (BACKWARD && (slice - shift) % STRIDE_D != 0) return -1;
  const int joined = BACKWARD ? (slice - shift) / STRIDE_D : slice * STRIDE_D + shift;
  return u32(joined) < source.depth ? joined : -1;
}

// The narrowest aligned packet that holds both columns.
constexpr int covering_packet(int first, int last) {
  int size = 1;
  while (floor_div(first, size) != floor_div(last, size)) size *= 2;
  return size;
}

// Reads the columns `column + FIRST` to `column + LAST` of a row, and zeros for those outside [0, width).
// `origin` points at `column`. PACKET divides `column` and `width`, so no packet lies partly outside.
template <int PIXEL_STRIDE, int PACKET, int FIRST, int LAST, int AT = FIRST>
DEVICE void load_row(float (*pixels)[CHANNELS], const T* origin, int column, int width) {
  if constexpr (AT <= LAST) {
    constexpr int END = lesser(LAST, round_down(AT, PACKET) + PACKET - 1);
    constexpr int SIZE = covering_packet(AT, END), START = round_down(AT, SIZE);
    float values[SIZE * CHANNELS];
    load_elements(values, origin + START * PIXEL_STRIDE, u32(column + START) < u32(width));
    UNROLL for (int at = AT; at <= END; ++at)
      UNROLL for (int c = 0; c < CHANNELS; ++c)
        pixels[(at - FIRST) / SPREAD_W][c] = values[(at - START) * CHANNELS + c];
    load_row<PIXEL_STRIDE, PACKET, FIRST, LAST, END + SPREAD_W>(pixels, origin, column, width);
  }
}

DEVICE void load_patch(Pixels& pixels, const Tensor& tensor, int channel, Patch patch) {
  const T* plane = tensor.plane(patch.image, channel, patch.slice);
  const T* origin = plane + (patch.row * tensor.row_stride + patch.column * PATCH_PIXEL_STRIDE);
  UNROLL for (int i = 0; i < PATCH_H; ++i) {
    const int width = patch.row + i * SPREAD_H < tensor.height ? tensor.width : 0;
    const T* row = origin + i * SPREAD_H * tensor.row_stride;
    load_row<PATCH_PIXEL_STRIDE, PATCH_PACKET, 0, (PATCH_W - 1) * SPREAD_W>(pixels[i], row, patch.column, width);
  }
}

DEVICE void store_patch(const Pixels& pixels, const Tensor& result, int channel, Patch patch) {
  T* plane = result.plane(patch.image, channel, patch.slice);
  T* origin = plane + (patch.row * result.row_stride + patch.column * PATCH_PIXEL_STRIDE);
  UNROLL for (int i = 0; i < PATCH_H; ++i)
    UNROLL for (int j = 0; j < PATCH_W; j += PATCH_PACKET) {
      float values[PATCH_PACKET * CHANNELS];
      UNROLL for (int k = 0; k < PATCH_PACKET * CHANNELS; ++k) values[k] = pixels[i][j + k / CHANNELS][k % CHANNELS];
      if (patch.row + i * SPREAD_H < result.height && patch.column + j * SPREAD_W < result.width)
        store_elements(origin + i * SPREAD_H * result.row_stride + j * SPREAD_W * PATCH_PIXEL_STRIDE, values);
    }
}

// Calls use(i, j, r, s, pixel) for each source pixel that tap (first_r + r, first_s + s) joins to pixel (i, j) of the
// patch, for a block of ROWS x COLUMNS taps.
template <int ROWS, int COLUMNS, class Use>
DEVICE void for_each_product(const Tensor& source, const T* plane, Patch patch, int first_r, int first_s, Use use) {
  constexpr Axis rows = row_axis(), columns = column_axis();
  constexpr int TOP = rows.first_offset(ROWS), BOTTOM = rows.last_offset(ROWS);
  constexpr int FIRST = columns.first_offset(COLUMNS), LAST = columns.last_offset(COLUMNS);
  constexpr int LEFT = WHOLE_ROWS ? 0 : FIRST, RIGHT = WHOLE_ROWS ? lesser(LAST, PATCH_W - 1) : LAST;
  const int row = rows.source_start(patch.row, first_r), column = columns.source_start(patch.column, first_s);
  if constexpr (ROWS < TAPS_H || COLUMNS < TAPS_W) {
    if (row + BOTTOM < 0 || row + TOP >= source.height || column + RIGHT < 0 || column + LEFT >= source.width) return;
  }
  const T* origin = plane + (row * source.row_stride + column * SOURCE_PIXEL_STRIDE);
  UNROLL for (int down = TOP; down <= BOTTOM; down += SPREAD_H) {
    float pixels[(RIGHT - LEFT) / SPREAD_W + 1][CHANNELS];
    const int width = u32(row + down) < u32(source.height) ? source.width : 0;
    load_row<SOURCE_PIXEL_STRIDE, SOURCE_PACKET, LEFT, RIGHT>(pixels, origin + down * source.row_stride, column, width);
    UNROLL for (int r = 0; r < ROWS; ++r) {
      const int i = rows.joined(down, r);
      if (i < 0) continue;
      UNROLL for (int s = 0; s < COLUMNS; ++s)
        UNROLL for (int across = LEFT; across <= RIGHT; across += SPREAD_W) {
          const int j = columns.joined(across, s);
          if (j >= 0) use(i, j, r, s, pixels[(across - LEFT) / SPREAD_W]);
        }
    }
  }
}
