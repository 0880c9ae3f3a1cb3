// A window: the part of a channels-first tensor that a run of positions reads through one row of the filter.
//
// Positions lie on a grid of rows, image after image; neighbours in a row are STEP pixels apart in the source.
// In shared memory each channel has PITCH slots, which hold the source's rows with their padding as real zeros.
// A tap is then a fixed number of slots to the right, so that threads can gather all of a row's taps from one copy.
#pragma once
#include "common/divisor.cuh"
#include "common/numeric.cuh"
#include "primitives/ampere.cuh"

// Tap t reads slot_of(t) slots to the right of its position's own. Backward data has PHASES results at a position.
constexpr int slot_of(int tap) { return (FIRST_TAP + tap * TAP_SPACING) / PHASES; }
constexpr int phase_of(int tap) { return PHASES - 1 - (FIRST_TAP + tap * TAP_SPACING) % PHASES; }

struct Source {
  const char* data;
  int image_bytes, channel_bytes, row_bytes;  // strides
  int images, channels, height, width;
  int row_step;  // in the source, from one row of the grid to the next
  Divisor grid_width, grid_height, row_slots;
};

// How THREADS threads share the copies, of PIECE pixels each, into the windows of CHANNELS channels.
template <int CHANNELS, int THREADS> struct Piece {
  static constexpr int PIECES = cdiv(SLOTS, PIECE), BYTES = PIECE * sizeof(Element);
  static constexpr int ALONG = lesser(PIECES, THREADS), ACROSS = lesser(THREADS / ALONG, CHANNELS);
  const char* first_row;  // of the image, at the piece's column
  int row, own_channel;
  bool has_pixels;
  u32 offset;  // in the windows

  // Starts this thread's copies. RAGGED says that the last channels may be missing.
  DEVICE void copy(const Source& source, u32 windows, int first_channel, int row_offset) const {
    const int channel = first_channel + own_channel;
    const bool inside = has_pixels && u32(row + row_offset) < u32(source.height);
    const char* from = first_row + int64(row + row_offset) * source.row_bytes + int64(channel) * source.channel_bytes;
    UNROLL for (int c = 0; c < CHANNELS; c += ACROSS)
      if (c + ACROSS <= CHANNELS || c + own_channel < CHANNELS)
        copy_async<BYTES>(windows + offset + c * PITCH * sizeof(Element), from + int64(c) * source.channel_bytes,
                          inside && (!RAGGED || c < source.channels - channel) ? BYTES : 0);
  }
};

struct Window {
  int first_row, first_column;  // of the first position, on the grid

  DEVICE Window(const Source& source, int first_position) : first_row(first_position) {
    first_column = source.grid_width.peel(first_row);
  }

  // Of the position that is `ahead` of the first.
  DEVICE int slot(const Source& source, int ahead) const {
    const int gap = source.row_slots.value - source.grid_width.value * STEP;
    const int rows = source.grid_width.quotient(first_column + ahead);
    return (first_column * STEP & (ALIGNMENT - 1)) + ahead * STEP + rows * gap;
  }

  // Calls visit(piece) for each of this thread's pieces, as far as POSITIONS positions read.
  template <int POSITIONS, class Piece, class Visit>
  DEVICE void for_each_piece(const Source& source, int thread, Visit visit) const {
    const int own_channel = u32(thread) / Piece::ALONG;
    const int last_slot = slot(source, POSITIONS - 1) + greater(slot_of(0), slot_of(TAPS - 1));
    NO_UNROLL for (int first = 0; first < Piece::PIECES; first += Piece::ALONG) {
      const int at = (first + u32(thread) % Piece::ALONG) * PIECE;
      int image = (first_column * STEP & -ALIGNMENT) + at;
      const int column = source.row_slots.peel(image) - MARGIN;
      image += first_row;
      const int row = source.grid_height.peel(image) * source.row_step;
      if (own_channel < Piece::ACROSS && at <= last_slot)
        visit(Piece{source.data + int64(image) * source.image_bytes + column * int64(sizeof(Element)), row, own_channel,
                    u32(column) < u32(source.width) && image < source.images,
                    u32((own_channel * PITCH + at) * sizeof(Element))});
    }
    sync_warp();
  }
};

// The word that holds a slot, counted from `origin`. Whole runs of RUN slots are read, which neighbouring taps share.
DEVICE u32 word_at(const Element* origin, int slot) {
  using Unit = Conditional<RUN * sizeof(Element) >= 8, u64, u32>;
  constexpr int PER_WORD = 4 / sizeof(Element), PER_UNIT = sizeof(Unit) / sizeof(Element);
  const auto run = reinterpret_cast<const Packet<Unit, RUN / PER_UNIT>*>(origin)[slot / RUN];
  return run[slot % RUN / PER_UNIT] >> slot % PER_UNIT / PER_WORD * 32;
}

// A register of a fragment: the slot rounded to TF32, or with 16 bits, the slot and the one `distance` after it.
DEVICE u32 fragment_at(const Element* origin, int slot, int distance) {
  const u32 word = word_at(origin, slot);
  if constexpr (sizeof(Element) == 4) return float_bits(round_to_tf32(bits_float(word)));
  if (slot % 2 == 0 && distance == 1) return word;
  const int next = slot + distance;
  return permute_bytes(word, word_at(origin, next), 0x5410 + slot % 2 * 0x22 + next % 2 * 0x2200);
}
