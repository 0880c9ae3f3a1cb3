// Spare warps turn channels-first inputs into channels-last scratch while the GEMM runs, a little ahead of its loads.
//
// The warps of all blocks go through a tensor in rounds, each taking one piece of 64 pixels and a few channels, and
// count themselves in when their piece is written. A load first waits for the round that holds its last pixel.
#pragma once
#include "common/divisor.cuh"
#include "common/numeric.cuh"
#include "primitives/hopper.cuh"

constexpr int PIECE_PIXELS = 64;
constexpr int LANE_CHANNELS = 16 / sizeof(Element);

struct Restaging {
  const Element* source;
  Element* staged;
  int* finished;  // for each round, the warps that have finished it
  int64 image_stride, channel_stride;
  Divisor plane, channel_pieces, warps;
  int first_warp, rounds;  // no rounds if the tensor needs no restaging
  int pixels, channels, run;  // `run` neighbouring pixels can be read in one access
  int images, height, width, pixels_per_position;  // as the GEMM sees the staged tensor
};

// A lane's RUN pixels of LANE_CHANNELS channels, as they are read.
template <int RUN> struct Patch {
  using Word = Conditional<(RUN * sizeof(Element) < 4), uint16, u32>;
  using Run = Packet<Word, RUN * sizeof(Element) / sizeof(Word)>;
  Run runs[LANE_CHANNELS];

  DEVICE Packet<u32, 4> channels_of(int pixel) const {
    Packet<u32, 4> words;
    UNROLL for (int i = 0; i < 4; ++i) {
      if constexpr (sizeof(Element) == 4)
        words[i] = runs[i][pixel];
      else
        words[i] = permute_bytes(runs[2 * i][pixel / 2], runs[2 * i + 1][pixel / 2], pixel % 2 ? 0x7632 : 0x5410);
    }
    return words;
  }
};

DEVICE void count_finished(const Restaging& job, int round, int lane) {
  sync_warp();
  if (lane == 0) raise_counter(job.finished + round);
}

template <int RUN> DEVICE void restage_pieces(const Restaging& job, int warp, int lane) {
  // Lanes lie so that reads and writes both fill whole sectors of 32 bytes.
  constexpr int PIXEL_LANES = RUN * sizeof(Element) < 4 ? 16 : 8, PATCHES = PIECE_PIXELS / (PIXEL_LANES * RUN);
  NO_UNROLL for (int round = 0; round < job.rounds; ++round) {
    int piece = round * job.warps.value + warp;
    const int channel = (job.channel_pieces.peel(piece) * (32 / PIXEL_LANES) + lane / PIXEL_LANES) * LANE_CHANNELS;
    const int first_pixel = piece * PIECE_PIXELS + lane % PIXEL_LANES * RUN;
    const int end = channel < job.channels ? job.pixels : 0;

    Patch<RUN> patches[PATCHES];
    UNROLL for (int i = 0; i < PATCHES; ++i) {
      int image = first_pixel + i * PIXEL_LANES * RUN;
      if (image >= end) break;
      const int position = job.plane.peel(image);
      const Element* source = job.source + image * job.image_stride + channel * job.channel_stride + position;
      UNROLL for (int c = 0; c < LANE_CHANNELS; ++c, source += job.channel_stride)
        patches[i].runs[c] = *reinterpret_cast<const typename Patch<RUN>::Run*>(source);
    }
    // Here the wait for the last round's writes costs nothing, as the reads take longer.
    if (round > 0) count_finished(job, round - 1, lane);
    UNROLL for (int i = 0; i < PATCHES; ++i) {
      const int pixel = first_pixel + i * PIXEL_LANES * RUN;
      if (pixel >= end) break;
      Element* staged = job.staged + int64(pixel) * job.channels + channel;
      UNROLL for (int p = 0; p < RUN; ++p, staged += job.channels)
        *reinterpret_cast<Packet<u32, 4>*>(staged) = patches[i].channels_of(p);
    }
  }
  count_finished(job, job.rounds - 1, lane);
}

// `warp` counts the restaging warps of all blocks.
DEVICE void restage(const Restaging (&jobs)[2], int warp, int lane) {
  const Restaging& job = jobs[warp >= jobs[1].first_warp];
  if (job.run == 1) restage_pieces<1>(job, warp - job.first_warp, lane);
  else if (job.run == 4) restage_pieces<4>(job, warp - job.first_warp, lane);
  else restage_pieces<LANE_CHANNELS>(job, warp - job.first_warp, lane);
}

// What the loading thread knows of a tensor's progress.
struct StagedRounds {
  int ready = 0;

  DEVICE void wait_for(const Restaging& job, int last_w, int last_h, int last_image) {
    if (ready == job.rounds) return;
    const int row = min(last_image, job.images - 1) * job.height + min(max(last_h, 0), job.height - 1);
    const int pixels = (row * job.width + min(max(last_w, 0), job.width - 1) + 1) * job.pixels_per_position;
    const int round = job.warps.quotient(cdiv(pixels, PIECE_PIXELS) * job.channel_pieces.value - 1);
    if (round < ready) return;
    wait_for_counter(job.finished + round, job.warps.value);
    fence_async_proxy_global();
    ready = round + 1;
  }
};
