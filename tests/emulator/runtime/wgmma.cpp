// Warpgroup products. They read shared memory and change their sums only when wgmma_wait() asks for them.
#include "runtime.h"

namespace emulator {
namespace {

constexpr int ROWS = 64, MAX_COLUMNS = 256, MAX_DEPTH = 16, DEPTH_BYTES = 32;

// An operand as [k][row of a, or column of b].
using Operand = float[MAX_DEPTH][MAX_COLUMNS];

struct Descriptor {
  u32 start, leading_bytes, stride_bytes, swizzle;

  explicit Descriptor(u64 bits) {
    constexpr u64 FIELD = 0x3fff, KNOWN_BITS = FIELD | FIELD << 16 | FIELD << 32 | 3ull << 62;
    constexpr u32 SWIZZLES[] = {0, 128, 64, 32};
    if (bits & ~KNOWN_BITS) fail("matrix descriptor %#llx has a base offset or reserved bits", bits);
    start = (bits & FIELD) << 4, leading_bytes = (bits >> 16 & FIELD) << 4, stride_bytes = (bits >> 32 & FIELD) << 4;
    swizzle = SWIZZLES[bits >> 62];
  }
  // The piece that holds bytes `byte` and up of the reduction axis of one row.
  u32 k_major(int row, int byte) const {
    const u32 within = swizzle ? row % 8 * swizzle + byte : row % 8 * PIECE + byte / PIECE * leading_bytes;
    return swizzled(start + row / 8 * stride_bytes + within, swizzle);
  }
  // The piece that holds bytes `byte` and up of the other axis, at one k.
  u32 mn_major(int k, int byte) const {
    if (!swizzle) return start + byte / PIECE * stride_bytes + k % 8 * PIECE + k / 8 * leading_bytes;
    const u32 atom = byte / swizzle * leading_bytes + k / 8 * stride_bytes;
    return swizzled(start + atom + k % 8 * swizzle + byte % swizzle, swizzle);
  }
};

void read_piece(Format format, u32 address, float* values) {
  const auto* words = reinterpret_cast<const u32*>(shared_bytes(*self->block, address, PIECE, PIECE, "wgmma operand"));
  for (int i = 0; i < 4; ++i) unpack(format, words[i], values + i * values_per_register(format));
}

void read_shared(Operand& operand, Format format, Descriptor descriptor, bool transposed, int rows) {
  const int per_piece = 4 * values_per_register(format);
  if (transposed) {
    for (int k = 0; k < MAX_DEPTH; ++k)
      for (int row = 0; row < rows; row += per_piece)
        read_piece(format, descriptor.mn_major(k, row / per_piece * PIECE), &operand[k][row]);
    return;
  }
  for (int row = 0; row < rows; ++row)
    for (int piece = 0; piece < DEPTH_BYTES / PIECE; ++piece) {
      float values[8];
      read_piece(format, descriptor.k_major(row, piece * PIECE), values);
      for (int i = 0; i < per_piece; ++i) operand[piece * per_piece + i][row] = values[i];
    }
}

// A thread holds parts of this row and of the one 8 further on.
int first_row(int thread) { return thread / WARP * 16 + thread % WARP / 4; }

void read_registers(Operand& operand, const Product& product, int thread) {
  const int packed = values_per_register(product.format);
  for (int i = 0; i < 4; ++i) {
    float values[2];
    unpack(product.format, product.a_registers[i], values);
    for (int j = 0; j < packed; ++j)
      operand[(i / 2 * 4 + thread % 4) * packed + j][first_row(thread) + i % 2 * 8] = values[j];
  }
}

void multiply(Thread* const* threads, int number) {
  static Operand a, b;
  static float dots[ROWS][MAX_COLUMNS];
  const Product& product = self->products.operations[number];
  for (int thread = 0; thread < WARPGROUP; ++thread) {
    const auto& issued = threads[thread]->products.operations;
    if (int(issued.size()) <= number || issued[number].a != product.a || issued[number].b != product.b)
      fail("thread %d of its warpgroup issued another wgmma, or none", thread);
    if (product.a_in_registers) read_registers(a, issued[number], thread);
  }
  if (!product.a_in_registers) read_shared(a, product.format, Descriptor(product.a), product.transpose_a, ROWS);
  read_shared(b, product.format, Descriptor(product.b), product.transpose_b, product.columns);

  const int columns = product.columns, depth = 8 * values_per_register(product.format);
  for (int row = 0; row < ROWS; ++row) {
    memset(dots[row], 0, columns * sizeof(float));
    for (int k = 0; k < depth; ++k)
      for (int column = 0; column < columns; ++column) dots[row][column] += a[k][row] * b[k][column];
  }
  for (int thread = 0; thread < WARPGROUP; ++thread) {
    float* sums = threads[thread]->products.operations[number].sums;
    for (int i = 0; i < columns / 2; ++i)
      sums[i] += dots[first_row(thread) + i / 2 % 2 * 8][i / 4 * 8 + thread % 4 * 2 + i % 2];
  }
}

}  // namespace

void wgmma_begin() { self->wgmma_fenced = true; }

void wgmma(Format format, float* sums, int columns, const u32* a_registers, u64 a, bool transpose_a, u64 b,
           bool transpose_b) {
  if (!self->wgmma_fenced) fail("wgmma before any wgmma_begin()");
  if (columns % 8 || columns > MAX_COLUMNS) fail("there is no wgmma of %d columns", columns);
  Product product = {format, sums, columns, a_registers != nullptr, transpose_a, transpose_b, {}, a, b};
  if (a_registers) memcpy(product.a_registers, a_registers, sizeof product.a_registers);
  self->products.operations.push_back(product);
}

void wgmma_commit() { self->products.commit(); }

void wgmma_wait(int pending) {
  const int due = self->products.due(pending), first = self->index / WARPGROUP * WARPGROUP;
  if (!due) return self->products.retire(pending);
  if (!meet(self->block->warps[first / WARP].warpgroup, WARPGROUP, "wgmma_wait")) return;
  Thread* const* threads = self->block->threads + first;
  for (int number = 0; number < due; ++number) multiply(threads, number);
  for (int thread = 0; thread < WARPGROUP; ++thread) threads[thread]->products.retire(pending);
}

}  // namespace emulator
