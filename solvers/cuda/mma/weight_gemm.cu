// The weight gradient as an implicit GEMM over RANK spatial axes.
//
// Rows are the channels of dy in one group, columns are (tap, channel of x), and the reduction runs over the pixels of
// dy. A group's channels are filled up to whole chunks. Each blockIdx.y takes a share of the pixels and writes a
// gradient of its own; a later kernel adds them up in a fixed order.
//
// The columns of one tap are whole runs of TAP_CHUNKS chunks. A POINTWISE layer reads consecutive rows of x. So does
// each tap of a SHIFTED one, but for the padding.
//
// With WIDTH_TAPS above 1, a tile takes all the taps along the width from one window, and they alternate every 16
// columns. That needs a stride of 1 and equal widths: such a tap then reads what a neighbouring pixel reads without a
// shift.
#include "common/divisor.cuh"
#include "mma/gemm_store.cuh"

struct Axis {
  Divisor y_size, taps;
  int x_size, stride, padding, dilation;
  u32 x_step, y_step;  // in rows
  int64 tap_stride;    // in the result
};

struct Arguments {
  Operand x, dy;
  Result* result;
  Axis axes[RANK];
  Divisor column_tiles, row_tiles, plane;
  Divisor padded_x_channels;  // all channel counts are those of one group
  int x_channels, y_channels;
  u32 x_image_step, y_image_step;  // in rows
  int pixels, split_depth;
  int64 row_stride, channel_stride, split_stride;
};

constexpr int WIDTH = RANK - 1, PAIR = 2 * MMA_N;
constexpr bool WINDOWED = WIDTH_TAPS > 1;

// One of the columns that are copied. A window's have no tap along the width.
struct Weight {
  int channel, tap[RANK];
  bool exists;

  DEVICE Weight(const Arguments& args, int index) {
    channel = args.padded_x_channels.divmod(index);
    UNROLL for (int a = RANK - 1; a >= 0; --a) tap[a] = WINDOWED && a == WIDTH ? 0 : args.axes[a].taps.divmod(index);
    exists = index == 0 && channel < args.x_channels;
  }
};

// A stage holds dy's matrix, and then x's.
struct PixelOperands {
  using Gradient = DepthOutermost<Side::A, TILE_M, Y_ACCESS>;
  using Image = DepthOutermost<Side::B, TILE_N / WIDTH_TAPS, X_ACCESS, window_rows(TILE_K)>;
  static constexpr int STEP_DEPTH = TILE_K, STAGE_BYTES = Gradient::BYTES + Image::BYTES;

  const Arguments& args;
  Column dy, x;
  int dy_end, x_end;  // of the depths that are copied; 0 for a column that does not exist
  int shift[RANK];
  u32 row_shift = 0;

  DEVICE PixelOperands(const Arguments& args, int group, int first_row, int first_column, int end) : args(args) {
    const int row = first_row + Gradient::copied_column();
    const Weight weight(args, first_column + Image::copied_column());
    dy = args.dy.column<Y_ACCESS>(group, row), x = args.x.column<X_ACCESS>(group, weight.channel);
    dy_end = row < args.y_channels ? end : 0, x_end = weight.exists ? end : 0;
    UNROLL for (int a = 0; a < RANK; ++a) {
      shift[a] = WINDOWED && a == WIDTH ? 0 : weight.tap[a] * args.axes[a].dilation - args.axes[a].padding;
      row_shift += shift[a] * args.axes[a].x_step;
    }
  }

  DEVICE int dy_row(int pixel) const {
    u32 row = 0;
    UNROLL for (int a = RANK - 1; a >= 0; --a) row += args.axes[a].y_size.divmod(pixel) * args.axes[a].y_step;
    return row + pixel * args.y_image_step;
  }
  DEVICE int x_row(int pixel, bool exists) const {
    u32 row = 0;
    UNROLL for (int a = RANK - 1; a >= 0; --a) {
      const int at = args.axes[a].y_size.divmod(pixel) * (SHIFTED ? 1 : args.axes[a].stride) + shift[a];
      exists &= in_range(at, args.axes[a].x_size);
      row += at * args.axes[a].x_step;
    }
    return !exists ? NO_ROW : SHIFTED ? 0 : int(row + pixel * args.x_image_step);
  }

  DEVICE void load(char* stage, int depth) const {
    if constexpr (Y_ACCESS != IN_CHUNKS) {
      Gradient::Gather<1>::copy_rows(stage, dy, [&](int i) {
        const int pixel = depth + Gradient::copied_row(i);
        return pixel < dy_end ? dy_row(pixel) : NO_ROW;
      });
    } else {
      Gradient::copy_rows(stage, dy, depth, dy_end);
    }
    if constexpr (POINTWISE) return Image::copy_rows(stage + Gradient::BYTES, x, depth, x_end);
    using Gather = Image::Gather<TAP_CHUNKS>;
    const Axis& width = args.axes[WIDTH];
    const int first = depth - WINDOWED * width.padding;
    const auto find = [&](int i) {
      const int row = Gather::found_row(i), pixel = first + row;
      if constexpr (!WINDOWED) return x_row(pixel, pixel < x_end);
      const bool is_read = depth < x_end && row < TILE_K + (WIDTH_TAPS - 1) * width.dilation;
      return x_row(pixel, is_read && in_range(pixel, args.pixels));
    };
    char* const matrix = stage + Gradient::BYTES;
    if constexpr (SHIFTED) Gather::copy_shifted(matrix, x, first + row_shift, [&](int i) { return find(i) != NO_ROW; });
    else Gather::copy_rows(matrix, x, find);
  }

  DEVICE static int team_depth() { return warp_team() * (TILE_K / WARPS_K); }
  DEVICE void read_a(u32 (&registers)[4], const char* stage, int, int row, int within) const {
    Gradient::read(registers, stage + team_depth() * Gradient::ROW_BYTES, warp_first_row(), row, within);
  }
  DEVICE void read_b(u32 (&registers)[4], const char* stage, int depth, int column, int within) const {
    const char* const matrix = stage + Gradient::BYTES;
    if constexpr (WINDOWED) {
      const Axis& width = args.axes[WIDTH];
      within += team_depth();
      const int reach = column / PAIR % WIDTH_TAPS * width.dilation, row = Image::lane_row() + reach;
      const int first = warp_first_column() / WIDTH_TAPS + column / PAIR / WIDTH_TAPS * PAIR;
      int pixel = depth + within + Image::lane_row();
      const bool exists = in_range(width.y_size.divmod(pixel) + (reach - width.padding), width.x_size);
      const int origin = exists ? Image::origin(row, first) + within * Image::ROW_BYTES
                                : Image::origin(window_row(TILE_K, row, false), first);
      load_matrices<true>(registers, shared_address(matrix + origin));
    } else {
      Image::read(registers, matrix + team_depth() * Image::ROW_BYTES, warp_first_column(), column, within);
    }
  }
};

// The same for a pointwise layer whose images are read IN_PLANES.
struct PlaneOperands {
  using Gradient = DepthInnermost<Side::A, TILE_M>;
  using Image = DepthInnermost<Side::B, TILE_N>;
  static constexpr int STEP_DEPTH = TILE_K, STAGE_BYTES = Gradient::BYTES + Image::BYTES;

  const Arguments& args;
  int group, first_row, first_column, end;

  DEVICE void load(char* stage, int depth) const {
    int image = depth + Gradient::copied_column();
    const bool exists = image < end;
    const int pixel = args.plane.divmod(image);
    const Column dy = args.dy.planes(group, image * args.y_image_step + pixel);
    const Column x = args.x.planes(group, image * args.x_image_step + pixel);
    Gradient::copy_rows(stage, dy, first_row, args.y_channels, exists);
    Image::copy_rows(stage + Gradient::BYTES, x, first_column, args.x_channels, exists);
  }
  DEVICE void read_a(u32 (&registers)[4], const char* stage, int, int row, int within) const {
    Gradient::read(registers, stage, warp_first_row(), row, within);
  }
  DEVICE void read_b(u32 (&registers)[4], const char* stage, int, int column, int within) const {
    Image::read(registers, stage + Gradient::BYTES, warp_first_column(), column, within);
  }
};

KERNEL(THREADS, MIN_BLOCKS) weight_gemm(GRID_CONSTANT Arguments args) {
  int group = blockIdx.x;
  const int first_column = args.column_tiles.divmod(group) * (TILE_N / WIDTH_TAPS);
  const int first_row = args.row_tiles.divmod(group) * TILE_M;
  Accumulators sums;
  const int begin = blockIdx.y * args.split_depth, end = min(begin + args.split_depth, args.pixels);
  using Operands = Conditional<X_ACCESS == IN_PLANES, PlaneOperands, PixelOperands>;
  const Operands operands{args, group, first_row, first_column, end};
  wait_for_previous_kernel();
  start_tile(operands, begin, end);
  multiply_tile(sums, operands, begin, end);
  release_next_kernel();
  join_teams(sums);

  const auto row_offset = [&](int tile_row) {
    const int row = first_row + tile_row;
    const int64 offset = blockIdx.y * args.split_stride + (group * args.y_channels + row) * args.row_stride;
    return row < args.y_channels ? offset : NOWHERE;
  };
  const auto column_offset = [&](int tile_column) {
    const int pair = tile_column / PAIR;
    const Weight weight(args, first_column + pair / WIDTH_TAPS * PAIR + tile_column % PAIR);
    int64 offset = weight.channel * args.channel_stride + pair % WIDTH_TAPS * args.axes[WIDTH].tap_stride;
    UNROLL for (int a = 0; a < RANK; ++a) offset += weight.tap[a] * args.axes[a].tap_stride;
    return weight.exists ? offset : NOWHERE;
  };
  store_sums(shared_memory(), args.result, sums, row_offset, column_offset);
}
