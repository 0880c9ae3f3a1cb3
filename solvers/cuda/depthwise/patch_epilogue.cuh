// Stores a thread's patches through the epilogue.
#pragma once

#include "common/epilogue.cuh"
#include "depthwise/patch.cuh"

struct PatchEpilogue {
  using Fused = Epilogue<EPILOGUE, T, CHANNELS, PATCH_PACKET>;

  const EpilogueParams<T>& params;
  const Tensor& result;
  int channel, channels;
  Fused epilogue;
  Fused::Sums sums;
  Fused::Inputs inputs[PATCH_H][PATCH_W / PATCH_PACKET];

  DEVICE PatchEpilogue(const EpilogueParams<T>& params, const Tensor& result, int channel, int channels)
      : params(params), result(result), channel(channel), channels(channels),
        epilogue(params, first_image(), channel < channels ? channel : 0) {}

  // Calls visit(i, j, offset, exists) for each packet of the patch, which starts at its pixel (i, j).
  template <bool IS_WHOLE = false, class Visit> DEVICE void for_each_packet(Patch patch, Visit visit) const {
    const u32 plane = result.plane(patch.image, channel, patch.slice) - result.data;
    const u32 origin = plane + patch.row * result.row_stride + patch.column * PATCH_PIXEL_STRIDE;
    UNROLL for (int i = 0; i < PATCH_H; ++i)
      UNROLL for (int j = 0; j < PATCH_W; j += PATCH_PACKET)
        // In 64 bits, the columns' offsets become the instructions' own, and a row takes one address.
        visit(i, j, int64(u32(origin + i * SPREAD_H * result.row_stride)) + j * SPREAD_W * PATCH_PIXEL_STRIDE,
              IS_WHOLE || (patch.row + i * SPREAD_H < result.height && patch.column + j * SPREAD_W < result.width));
  }

  // Before the patch's products, so that its inputs arrive meanwhile.
  DEVICE void begin(Patch patch) {
    for_each_packet(patch, [&](int i, int j, int64 offset, bool exists) {
      inputs[i][j / PATCH_PACKET] = Fused::load(params, offset, exists);
    });
  }

  DEVICE void prefetch(int index) const {
    prefetch_share<PATCH_PIXELS>(result, index, channel, [&](u32 offset) { Fused::prefetch(params, offset); });
  }

  DEVICE void store(Patch patch, const Pixels& pixels) {
    if constexpr (EPILOGUE == 0) return store_patch(pixels, result, channel, patch);
    const auto store_packet = [&](int i, int j, int64 offset, bool exists) {
      float values[Fused::COUNT];
      UNROLL for (int k = 0; k < Fused::COUNT; ++k) values[k] = pixels[i][j + k / CHANNELS][k % CHANNELS];
      epilogue.store(params, sums, result.data, offset, values, inputs[i][j / PATCH_PACKET], i + j == 0, exists);
    };
    // Where patches divide the image, no packet needs a test, nor its sums a selection.
    if (u32(result.height) % (PATCH_H * SPREAD_H) == 0 && u32(result.width) % (PATCH_W * SPREAD_W) == 0)
      for_each_packet<true>(patch, store_packet);
    else
      for_each_packet(patch, store_packet);
  }

  // Every thread calls it, and it takes over shared memory.
  DEVICE void finish() const {
    const Fused::Sharers sharers = {thread_walker(), WALKERS, CHANNELS_LAST ? LANES : 1};
    Fused::write_sums(sums, sharers, params.partials + split_index() * channels + channel, channels - channel);
  }
};
