// A window: the part of a channels-first tensor that a run of positions reads through one row of the filter.
//
// Positions lie on a grid of rows, image after image; neighbours in a row are STEP pixels apart in the source.
// In shared memory each channel has PITCH slots, and a tap is a fixed number of slots to the right of its position,
// so that threads gather all of a row's taps from one copy. rows.cuh fills windows or, with FLAT, TMA does:
// see planes.cuh and, with BOXED, boxes.cuh.
#pragma once
#include "common/divisor.cuh"
#include "common/numeric.cuh"
#include "primitives/hopper.cuh"

// Tap t reads slot_of(t) slots to the right of its position's own. Backward data has PHASES results at a position.
constexpr int slot_of(int tap) { return (FIRST_TAP + tap * TAP_SPACING) / PHASES; }
constexpr int phase_of(int tap) { return PHASES - 1 - (FIRST_TAP + tap * TAP_SPACING) % PHASES; }

struct Source {
  TensorMap planes;  // with FLAT
  const char* data;
  int image_bytes, channel_bytes, row_bytes;  // strides
  int images, channels, height;
  int row_step;  // in the source, from one row of the grid to the next
  Divisor width, grid_width, grid_height, row_slots;
};

// What a thread reads for a position, or for two neighbouring ones. The column serves to mask other pixels.
struct Pixels {
  const Element* origin;
  int column, width;

  // The word that holds a slot. Whole runs of RUN slots are read, which neighbouring taps share.
  DEVICE u32 word(int slot) const {
    using Unit = Conditional<RUN * sizeof(Element) >= 8, u64, u32>;
    constexpr int PER_WORD = 4 / sizeof(Element), PER_UNIT = sizeof(Unit) / sizeof(Element);
    const auto run = reinterpret_cast<const Vec<Unit, RUN / PER_UNIT>*>(origin)[slot / RUN];
    const u32 word = run[slot % RUN / PER_UNIT] >> slot % PER_UNIT / PER_WORD * 32;
    const int offset = slot % PITCH / RUN * RUN - MARGIN;
    const bool is_in_other_row = MASKS && (offset < 0 ? column < -offset : offset > 0 && column >= width - offset);
    return is_in_other_row ? 0 : word;
  }

  // A register of a fragment: the slot in TF32, or with 16 bits, the slot and the one `distance` after it.
  DEVICE u32 fragment(int slot, int distance) const {
    if constexpr (sizeof(Element) == 4) return FLAT ? word(slot) : float_bits(round_to_tf32(bits_float(word(slot))));
    if (slot % 2 == 0 && distance == 1) return word(slot);
    const int next = slot + distance;
    return permute_bytes(word(slot), word(next), 0x5410 + slot % 2 * 0x22 + next % 2 * 0x2200);
  }
};
