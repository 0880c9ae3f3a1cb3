// Windows that TMA loads as boxes of the source's rows, with any stride. Its zero fill is all the padding.
// A window's positions lie in one row of the grid, or fill BOX_ROWS of them. Each row has all CHANNELS channels.
#pragma once
#include "hopper/nchw/window.cuh"

template <int POSITIONS, int CHANNELS> struct BoxWindow {
  static constexpr int WIDTH = POSITIONS / BOX_ROWS;
  int image, first_column, first_row;

  DEVICE BoxWindow(const Source& source, int first_position) : image(first_position) {
    first_column = source.grid_width.divmod(image);
    first_row = source.grid_height.divmod(image);
  }

  DEVICE int column(const Source&, int) const { return 0; }  // nothing is masked
  DEVICE static int slot(u32 ahead) { return ahead / WIDTH * CHANNELS * PITCH + ahead % WIDTH * STEP; }

  DEVICE Pixels pixels(const Source&, const Element* channel, int ahead) const { return {channel + slot(ahead)}; }

  DEVICE void load(const Source& source, u32 window, u32 barrier, int first_channel, int row_offset) const {
    tma_load(window, source.planes, barrier,
             {first_column * STEP - MARGIN, first_channel, first_row * source.row_step + row_offset, image});
  }
};
