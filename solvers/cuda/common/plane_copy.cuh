// Changes the layout of a dense tensor of small planes, such as 14x14 images or 3x3 filters, in whole packets on both
// sides. A bundle is the planes of as many channels as a packet holds. Whatever the size of a plane, a bundle is a
// whole number of packets, so shared memory takes it as it lies in the planar tensor.
// The interleaved tensor may have only a grid of a plane's pixels. The others are not used, or are written as zeros.
#pragma once
#include "common/divisor.cuh"
#include "common/numeric.cuh"
#include "primitives/ampere.cuh"

struct PlaneCopy {
  Bits *planar, *interleaved;
  int64 image_stride, pixel_stride;  // in the interleaved tensor
  Divisor pixels, bundles_per_image;
  int bundles, tile_bundles;  // the latter is a multiple of LINE_BUNDLES, or 0 for a copy of another kind
  int writes_planes;
  Divisor grid_pixels, grid_width;
  int row_step, column_step;  // in a plane
  int unused_tail;            // the pixels after the grid's last, which the last plane may lack
};

struct PlaneTile {
  static constexpr int WIDTH = 16 / sizeof(Bits), LINE_BUNDLES = 8, BATCH = 4;
  using Whole = Vec<Bits, WIDTH>;
  using Words = Vec<u32, 4>;

  // A packet of one of the tensors, and its first element in shared memory; `global` is null past the tile.
  struct Spot {
    Whole* global;
    Bits* shared;
  };

  const PlaneCopy copy;
  const int first_bundle, bundles, packets, grid_packets;

  DEVICE PlaneTile(const PlaneCopy& whole, int index)
      : copy(whole),
        first_bundle(index * copy.tile_bundles),
        bundles(min(copy.tile_bundles, copy.bundles - first_bundle)),
        packets(copy.tile_bundles * copy.pixels.value),
        grid_packets(copy.tile_bundles * copy.grid_pixels.value) {}

  // An odd number of packets from bundle to bundle gives each of a line's bundles banks of its own.
  DEVICE Bits* shared_bundle(int bundle) const {
    return shared_memory<Bits>() + bundle * (copy.pixels.value | 1) * WIDTH;
  }

  DEVICE Spot planar(int index) const {
    Whole* packet = reinterpret_cast<Whole*>(copy.planar) + (int64(first_bundle) * copy.pixels.value + index);
    int bundle = index;
    const int within = copy.pixels.divmod(bundle);
    return {bundle < bundles ? packet : nullptr, shared_bundle(bundle) + within * WIDTH};
  }

  // A warp takes whole cache lines of four neighbouring pixels. In shared memory, the elements lie a plane apart.
  DEVICE Spot interleaved(u32 index) const {
    int line = index / LINE_BUNDLES;
    const int pixel = copy.grid_pixels.divmod(line), bundle = line * LINE_BUNDLES + index % LINE_BUNDLES;
    int image = first_bundle + bundle;
    const int channel = copy.bundles_per_image.divmod(image) * WIDTH;
    Bits* packet = copy.interleaved + (image * copy.image_stride + pixel * copy.pixel_stride + channel);
    int row = pixel;
    const int column = copy.grid_width.divmod(row), in_plane = row * copy.row_step + column * copy.column_step;
    return {bundle < bundles ? reinterpret_cast<Whole*>(packet) : nullptr, shared_bundle(bundle) + in_plane};
  }

  DEVICE void interleave() const {
    const bool is_last = first_bundle + bundles == copy.bundles;
    const int elements = bundles * copy.pixels.value * WIDTH - is_last * copy.unused_tail;
    NO_UNROLL for (int index = threadIdx.x; index * WIDTH < elements; index += THREADS) {
      const Spot spot = planar(index);
      copy_async<16>(shared_address(spot.shared), spot.global, min(elements - index * WIDTH, WIDTH) * sizeof(Bits));
    }
    copy_async_commit();
    copy_async_wait<0>();
    sync_block();
    NO_UNROLL for (int index = threadIdx.x; index < grid_packets; index += THREADS) {
      const Spot spot = interleaved(index);
      if (!spot.global) continue;
      Whole gathered;
      UNROLL for (int i = 0; i < WIDTH; ++i) gathered[i] = spot.shared[i * copy.pixels.value];
      *spot.global = gathered;
    }
  }

  DEVICE void separate() const {
    if (grid_packets < packets) {
      for (int i = threadIdx.x; i < bundles * (copy.pixels.value | 1); i += THREADS) shared_memory<Words>()[i] = {};
      sync_block();
    }
    NO_UNROLL for (int first = threadIdx.x; first < grid_packets; first += BATCH * THREADS) {
      // As whole registers, which keeps the compiler from giving each 16-bit element one of its own.
      Words loaded[BATCH] = {};
      Spot spots[BATCH];
      UNROLL for (int b = 0; b < BATCH; ++b) {
        spots[b] = interleaved(first + b * THREADS);
        if (spots[b].global) loaded[b] = *reinterpret_cast<const Words*>(spots[b].global);
      }
      UNROLL for (int b = 0; b < BATCH; ++b) {
        if (!spots[b].global) continue;
        Whole elements;
        memcpy(&elements, &loaded[b], sizeof(Whole));
        UNROLL for (int i = 0; i < WIDTH; ++i) spots[b].shared[i * copy.pixels.value] = elements[i];
      }
    }
    sync_block();
    NO_UNROLL for (int index = threadIdx.x; index < packets; index += THREADS)
      if (const Spot spot = planar(index); spot.global) *spot.global = *reinterpret_cast<const Whole*>(spot.shared);
  }
};

DEVICE void copy_planes(const PlaneCopy& copy, int index) {
  const PlaneTile tile(copy, index);
  wait_for_previous_kernel();
  release_next_kernel();
  if (copy.writes_planes) tile.separate();
  else tile.interleave();
}
