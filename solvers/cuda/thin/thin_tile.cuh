// All of the thin image that a wide tile sees, in shared memory and in the image's own layout.
// Patches are never written out: their elements are gathered from here, straight into tensor-core fragments.
#pragma once
#include "thin/box.cuh"
#include "thin/fragments.cuh"

constexpr int THIN_PLANES = THIN_INTERLEAVED ? 1 : THIN_CHANNELS;
constexpr int THIN_PIXEL = THIN_INTERLEAVED ? THIN_CHANNELS : 1;
constexpr int THIN_TILE_SIZE = THIN_PLANES * THIN_PLANE_PITCH;
// How far apart the patches of two neighbouring wide pixels lie.
constexpr int PATCH_STEP = COLUMN_STRIDE * THIN_PIXEL;
constexpr int ROW_SEGMENTS = TILE_COLUMNS / SEGMENT, TILE_SEGMENTS = TILE_ROWS * ROW_SEGMENTS;

// Lines start THIN_LEAD elements early, on a vector's boundary.
DEVICE auto thin_box(const Image& thin, Corner corner) {
  const int first_row = corner.row * ROW_STRIDE - ROW_PADDING;
  const int first_column = corner.column * COLUMN_STRIDE - COLUMN_PADDING;
  return Box<THIN_ROWS, THIN_PLANES, THIN_LINE, THIN_PITCH, THIN_PLANE_PITCH, THIN_VECTOR>{
      thin.data + corner.image * thin.batch_stride,
      {first_row, thin.height, thin.row_stride},
      {0, THIN_PLANES, thin.channel_stride},
      {first_column * THIN_PIXEL - THIN_LEAD, thin.width * THIN_PIXEL, THIN_INTERLEAVED ? 1 : thin.column_stride}};
}

// Where the patch of a segment's first pixel starts.
DEVICE int segment_offset(u32 segment) {
  return segment / ROW_SEGMENTS * ROW_STRIDE * THIN_PITCH + segment % ROW_SEGMENTS * SEGMENT * PATCH_STEP + THIN_LEAD;
}

// Where an element lies within its patch. An index past the patch gives a valid place too.
DEVICE int patch_offset(int index) {
  const Tap tap = patch_tap(lesser(index, PATCH - 1));
  return tap.channel * (THIN_INTERLEAVED ? 1 : THIN_PLANE_PITCH) + tap.row * ROW_DILATION * THIN_PITCH +
         tap.column * COLUMN_DILATION * THIN_PIXEL;
}

// A lane's part of a B fragment, from element(slot) for each of its slots. Those at or past `depth` become zeros,
// since a product with a zero on the other side would still let a NaN through.
template <class Element> DEVICE Fragment<2> gather(Element element, int depth = MMA_DEPTH) {
  u32 words[2];
  UNROLL for (int half = 0; half < 2; ++half) {
    const auto bits = [&](int slot) {
      const u32 value = element_bits(element(slot));
      return lane_depth() + slot_depth(slot) < depth ? value : 0;
    };
    if constexpr (PER_WORD == 1) words[half] = bits(half);
    else words[half] = permute_bytes(bits(2 * half), bits(2 * half + 1), 0x5410);
  }
  return Fragment<2>::of(words);
}
