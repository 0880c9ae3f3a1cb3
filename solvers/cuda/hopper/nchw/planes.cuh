// Windows that TMA loads as runs of the flat plane, for a layer that has no stride and keeps the width. TMA's zero fill
// is the padding above and below; beside a row lie its neighbours, which `Pixels` masks. The grid has one row for each
// image, padded to whole windows.
// Without MASKS, the plane is a 1D signal. It counts as rows of one pixel, so that a window can start anywhere.
#pragma once
#include "hopper/nchw/window.cuh"

struct PlaneWindow {
  int image, start;

  DEVICE PlaneWindow(const Source& source, int first_position) : image(first_position) {
    start = source.grid_width.divmod(image);
  }

  // A box starts at whole 16 bytes, and so this many slots early.
  DEVICE static int skew(const Source& source, int row_offset) {
    return (row_offset * source.width.value - MARGIN) & (ALIGNMENT - 1);
  }

  DEVICE int column(const Source& source, int ahead) const {
    int position = start + ahead;
    return source.width.divmod(position);
  }

  DEVICE static int slot(int ahead) { return ahead; }

  DEVICE Pixels pixels(const Source& source, const Element* channel, int ahead) const {
    return {channel + ahead, column(source, ahead), source.width.value};
  }

  DEVICE void load(const Source& source, u32 window, u32 barrier, int first_channel, int row_offset) const {
    const int first = (start + row_offset * source.width.value - MARGIN) & -ALIGNMENT;
    tma_load(window, source.planes, barrier, {first, first_channel, image, 0});
  }
};
