// Spare warps turn channels-first inputs into channels-last scratch while the GEMM runs, a little ahead of its loads.
//
// The warps of all blocks go through a tensor in rounds, each taking one piece of 64 pixels and a few channels.
// One more warp in each block reports the rounds that the block has written, which spares the others the wait for a
// device-wide fence. A load first waits for the round that holds its last pixel.
#pragma once
#include "common/divisor.cuh"
#include "common/numeric.cuh"
#include "hopper/tiles.cuh"
#include "primitives/hopper.cuh"

constexpr int PIECE_PIXELS = 64;
constexpr int LANE_CHANNELS = 16 / sizeof(Element);

struct Restaging {
  const Element* source;
  Element* staged;
  int* finished;  // for each round, the blocks that have finished it
  int64 image_stride, channel_stride;
  Divisor plane, channel_pieces, round_pieces;
  int first_block, blocks, rounds;  // no rounds if the tensor needs no restaging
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

// A lane's share of a piece. Lanes lie so that reads and writes both fill whole sectors of 32 bytes.
template <int RUN> struct Share {
  static constexpr int PIXEL_LANES = RUN * sizeof(Element) < 4 ? 16 : 8, PATCHES = PIECE_PIXELS / (PIXEL_LANES * RUN);
  const Restaging& job;
  int channel, first_pixel;

  DEVICE Share(const Restaging& job, int piece, int lane) : job(job) {
    channel = (job.channel_pieces.peel(piece) * (32 / PIXEL_LANES) + lane / PIXEL_LANES) * LANE_CHANNELS;
    first_pixel = channel < job.channels ? piece * PIECE_PIXELS + lane % PIXEL_LANES * RUN : job.pixels;
  }
  DEVICE int pixel(int patch) const { return first_pixel + patch * PIXEL_LANES * RUN; }

  // Calls visit(patch, channel, address) for each of the runs that it reads.
  template <class Visit> DEVICE void for_each_run(Visit visit) const {
    UNROLL for (int patch = 0; patch < PATCHES; ++patch) {
      int image = pixel(patch);
      if (image >= job.pixels) break;
      const int position = job.plane.peel(image);
      const Element* source = job.source + image * job.image_stride + channel * job.channel_stride + position;
      UNROLL for (int c = 0; c < LANE_CHANNELS; ++c, source += job.channel_stride) visit(patch, c, source);
    }
  }
};

DEVICE int* rounds_written(int warp) { return reinterpret_cast<int*>(shared_memory() + COUNTERS_AT) + warp; }

template <int RUN> DEVICE void restage_pieces(const Restaging& job, int warp, int lane) {
  int piece = (blockIdx.x - job.first_block) * RESTAGING_WARPS + warp;
  NO_UNROLL for (int round = 0; round < job.rounds; ++round, piece += job.round_pieces.value) {
    const Share<RUN> share(job, piece, lane), next(job, piece + job.round_pieces.value, lane);
    Patch<RUN> patches[Share<RUN>::PATCHES];
    share.for_each_run([&](int patch, int c, const Element* source) {
      patches[patch].runs[c] = *reinterpret_cast<const typename Patch<RUN>::Run*>(source);
    });
    next.for_each_run([](int, int, const Element* source) { prefetch_to_l2(source); });
    UNROLL for (int patch = 0; patch < Share<RUN>::PATCHES; ++patch) {
      if (share.pixel(patch) >= job.pixels) break;
      Element* staged = job.staged + int64(share.pixel(patch)) * job.channels + share.channel;
      UNROLL for (int p = 0; p < RUN; ++p, staged += job.channels)
        *reinterpret_cast<Packet<u32, 4>*>(staged) = patches[patch].channels_of(p);
    }
    sync_warp();
    if (lane == 0) set_block_counter(rounds_written(warp), round + 1);
  }
}

DEVICE void report_rounds(const Restaging& job, int lane) {
  for (int reported = 0; reported < job.rounds;) {
    int written = min(job.rounds, reported + 32);
    if (lane < RESTAGING_WARPS) written = min(written, wait_for_block_counter(rounds_written(lane), reported + 1));
    sync_warp();
    UNROLL for (int distance = 16; distance > 0; distance /= 2) written = min(written, shuffle_xor(written, distance));
    if (reported + lane < written) raise_counter(job.finished + reported + lane);
    reported = written;
  }
}

// Warp number RESTAGING_WARPS reports.
DEVICE void restage(const Restaging (&jobs)[2], int warp, int lane) {
  const Restaging& job = jobs[blockIdx.x >= jobs[1].first_block];
  if (warp == RESTAGING_WARPS) report_rounds(job, lane);
  else if (job.run == 1) restage_pieces<1>(job, warp, lane);
  else if (job.run == 4) restage_pieces<4>(job, warp, lane);
  else restage_pieces<LANE_CHANNELS>(job, warp, lane);
}

// What the loading thread knows of a tensor's progress.
struct StagedRounds {
  int ready = 0;

  DEVICE void wait_for(const Restaging& job, int last_w, int last_h, int last_image) {
    if (ready == job.rounds) return;
    const int row = min(last_image, job.images - 1) * job.height + min(max(last_h, 0), job.height - 1);
    const int pixels = (row * job.width + min(max(last_w, 0), job.width - 1) + 1) * job.pixels_per_position;
    const int round = job.round_pieces.quotient(cdiv(pixels, PIECE_PIXELS) * job.channel_pieces.value - 1);
    if (round < ready) return;
    wait_for_counter(job.finished + round, job.blocks);
    fence_async_proxy_global();
    ready = round + 1;
  }
};
