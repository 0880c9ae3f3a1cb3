// Applies an epilogue to a tile while it passes through shared memory on its way to a TMA store.
//
// Each warp goes over the rows that it has staged, a line at a time, of which a lane takes LANE_BYTES. So a lane keeps
// its channels, and global accesses are whole rows. Wider lanes take fewer instructions, and more registers.
// A tile's sums go to memory before the next is stored, when a buffer is free. With KEEPS_SUMS, all of a block's tiles
// have the same channels, and their sums go once, or with PER_IMAGE once for each image.
// With PRODUCT_SUMS, a warp sums all the rows of some octets, or runs of 8 channels, on tensor cores.
//
// Beside what gemm.cuh asks, a `Tile` has:
//   pixels(params)              how many of its rows lie in the result; row 0 is among them
//   offset_of(params, row)      of the row's channel `first_channel` in the operands, or -1
//   channel_at(params, column), box.image   for the coefficients
//   partials(params, team, image)   where its sums go, or null
#pragma once
#include "common/epilogue.cuh"
#include "common/product_sums.cuh"
#include "hopper/gemm.cuh"

template <class Tile, class Params> struct TileEpilogue {
  static constexpr int WIDTH = LANE_BYTES / sizeof(Output), ROW_LANES = STORE_SPAN / LANE_BYTES;
  static constexpr int LINE_ROWS = 32 / ROW_LANES;
  using Fused = Epilogue<EPILOGUE, Output, WIDTH>;
  using Kind = typename Fused::Kind;
  using Values = typename Fused::Values;

  // The lines of a row step, and those whose inputs are loaded together. AHEAD batches are on their way at a time.
  static constexpr int LINES = 16 / LINE_ROWS, BATCH = lesser(LINES, 32 / LANE_BYTES);
  static constexpr int CHUNK_BATCHES = ROW_STEPS * LINES / BATCH, BATCHES = STORE_CHUNKS * CHUNK_BATCHES;
  static constexpr int BATCH_REGISTERS = BATCH * greater(Kind::input_words(LANE_BYTES / 4), 1);
  static constexpr int AHEAD = lesser(greater(INPUT_REGISTERS / BATCH_REGISTERS, 1), CHUNK_BATCHES);

  static constexpr int WARPS = TEAM_THREADS / 32, OCTETS = STORE_CHUNK / 8, OWN_OCTETS = cdiv(OCTETS, WARPS);

  struct Destination { PartialSums<float>* partials; int columns; };

  typename Fused::Sums sums[STORE_CHUNKS];
  int count = 0;
  Destination pending = {};  // of the sums, unless they are kept
  int image = 0;             // of kept sums
  int offsets[ROW_STEPS];    // of row `lane % 16`; a row outside the result takes row 0's
  u32 rows[ROW_STEPS];       // bit `line * LINE_ROWS` says whether this lane's row of the line lies in the result
  bool is_outside[ROW_STEPS];  // row `lane % 16`
  Fused fused;
  typename Fused::Inputs inputs[AHEAD][BATCH];

  DEVICE static int own_column(int chunk) { return chunk_column(chunk) + int(threadIdx.x % ROW_LANES) * WIDTH; }
  // Lanes past the result repeat its last channels.
  DEVICE static int column_of(const Params& params, const Tile& tile, int chunk) {
    return min(own_column(chunk), params.channels - WIDTH - tile.first_channel);
  }
  DEVICE static Values& staged(char* buffer, const Consumer& consumer, int m, int line) {
    const u32 first = line * 32 * LANE_BYTES, own = swizzled<STORE_SPAN>(consumer.lane * LANE_BYTES);
    const u32 rows = (consumer.warp_row + 64 * m) * STORE_SPAN;
    return Values::at(buffer + rows + first + (own ^ (swizzled<STORE_SPAN>(first) - first)));
  }
  DEVICE u32 offset_at(int m, int line, int column) const {
    return shuffle(offsets[m], line * LINE_ROWS + threadIdx.x % 32 / ROW_LANES) + column;
  }

  DEVICE void load(const Params& params, const Tile& tile, int chunk, int batch) {
    const int column = column_of(params, tile, chunk), first = batch * BATCH;
    UNROLL for (int i = 0; i < BATCH; ++i) {
      const u32 offset = offset_at((first + i) / LINES, (first + i) % LINES, column);
      inputs[batch % AHEAD][i].load(params.epilogue, [&](int) { return offset; });
    }
  }

  DEVICE void begin_chunk(const Params& params, const Tile& tile, int chunk) {
    const int channel = tile.channel_at(params, column_of(params, tile, chunk));
    fused = Fused(params.epilogue, min(tile.box.image, params.images - 1), channel);
    UNROLL for (int batch = 0; batch < AHEAD; ++batch) load(params, tile, chunk, batch);
  }

  // Before the tile's products, so that its inputs arrive meanwhile.
  DEVICE void begin(const Params& params, const Tile& tile, const Consumer& consumer) {
    const int first_offset = max(tile.offset_of(params, 0), 0);
    UNROLL for (int m = 0; m < ROW_STEPS; ++m) {
      const int offset = tile.offset_of(params, consumer.warp_row + 64 * m + consumer.lane % 16);
      rows[m] = warp_ballot(offset >= 0) >> consumer.lane / ROW_LANES;
      is_outside[m] = offset < 0;
      offsets[m] = offset >= 0 ? offset : tile.pixels(params) ? first_offset : tile.first_channel;
    }
    if constexpr (Kind::inputs() > 0) {
      begin_chunk(params, tile, 0);
      constexpr int STEP = 128 / sizeof(Output), FIRST = AHEAD / CHUNK_BATCHES * STORE_CHUNK;
      if constexpr (AHEAD < BATCHES)
        UNROLL for (int first = FIRST; first < TEAM_COLUMNS; first += 2 * STEP) {
          const int column = min(first + consumer.lane / 16 * STEP, params.channels - 1 - tile.first_channel);
          UNROLL for (int m = 0; m < ROW_STEPS; ++m) Fused::prefetch(params.epilogue, offsets[m] + column);
        }
    }
  }

  DEVICE void apply(const Params& params, const Tile& tile, const Consumer& consumer, int chunk, char* buffer) {
    const int column = column_of(params, tile, chunk);
    const bool has_channels = tile.first_channel + own_column(chunk) < params.channels;
    UNROLL for (int batch = 0; batch < CHUNK_BATCHES; ++batch) {
      const int m = batch * BATCH / LINES, first = batch * BATCH % LINES;
      const auto& given = inputs[batch % AHEAD];
      Values values[BATCH];
      UNROLL for (int i = 0; i < BATCH; ++i) values[i] = staged(buffer, consumer, m, first + i);
      const auto exists = [&](int i) -> bool { return rows[m] >> (first + i) * LINE_ROWS & 1; };
      // These stores go first, since their branches would keep the lines' arithmetic from overlapping.
      UNROLL for (int i = 0; i < BATCH && Kind::WRITES_MORE; ++i) {
        const auto offset_in = [offset = offset_at(m, first + i, column)](int) { return offset; };
        Fused::keep_preactivation(params.epilogue, values[i], given[i], offset_in, exists(i) && has_channels);
      }
      UNROLL for (int i = 0; i < BATCH; ++i) {
        const Values results = fused.apply(params.epilogue, values[i], given[i], [](int) { return 0; }, false);
        if constexpr (Kind::CHANGES_RESULT) staged(buffer, consumer, m, first + i) = results;
        if constexpr (Kind::SUMS && Kind::BACKWARD) sums[0].add(results.or_else(exists(i), {}), given[i], fused);
      }
      if (Kind::inputs() > 0 && batch + AHEAD < CHUNK_BATCHES) load(params, tile, chunk, batch + AHEAD);
    }
  }

  // While the chunk is on its way to memory. The team's first row gives all its warps one pivot.
  DEVICE void add_forward(const Consumer& consumer, typename Fused::Sums& own, char* buffer) const {
    if (count == 0) own.pivot = Values::at(buffer + consumer.lane % ROW_LANES * LANE_BYTES);
    UNROLL for (int m = 0; m < ROW_STEPS; ++m)
      UNROLL for (int line = 0; line < LINES; ++line)
        own.add_forward(staged(buffer, consumer, m, line).or_else(rows[m] >> line * LINE_ROWS & 1, own.pivot));
  }

  DEVICE static int own_octet(int i) { return threadIdx.x / 32 % WARPS + i * WARPS; }

  // TMA stores none of these rows.
  DEVICE void clear_outside(const Consumer& consumer, char* buffer) const {
    sync_warp();
    UNROLL for (int m = 0; m < ROW_STEPS; ++m)
      UNROLL for (int octet = 0; octet < OCTETS; octet += 2) {
        const u32 row = consumer.warp_row + 64 * m + consumer.lane % 16;
        const u32 offset = row * STORE_SPAN + 16 * (octet + consumer.lane / 16);
        if (is_outside[m]) *reinterpret_cast<Vec<u32, 4>*>(buffer + swizzled<STORE_SPAN>(offset)) = {};
      }
  }

  DEVICE void add_by_products(const Consumer& consumer, typename Fused::Sums& own, char* buffer, int pixels) const {
    static_assert(TILE_ROWS <= ProductSums::MOST_PIXELS && (OWN_OCTETS == 1 || OCTETS % WARPS == 0));
    if (OCTETS < WARPS && own_octet(0) >= OCTETS) return;
    float pivots[WIDTH] = {};
    UNROLL for (int i = 0; i < OWN_OCTETS; ++i)
      pivots[i] = widen(reinterpret_cast<Output*>(buffer)[8 * own_octet(i) + consumer.lane / 4]);
    if (count == 0) own.pivot = Values::rounded(pivots);
    ProductSums products[OWN_OCTETS];
    UNROLL for (int row = 0; row < TILE_ROWS; row += 32)
      UNROLL for (int i = 0; i < OWN_OCTETS; ++i) {
        const u32 own_row = swizzled<STORE_SPAN>(consumer.lane * STORE_SPAN + 16 * own_octet(i));
        products[i].add(shared_address(buffer) + row * STORE_SPAN + own_row);
      }
    UNROLL for (int i = 0; i < OWN_OCTETS; ++i) products[i].add_to(own.first[i], own.second[i], own.pivot[i], pixels);
  }

  DEVICE void store(const Params& params, const Tile& tile, Consumer& consumer, const Accumulators& accumulators) {
    const int pixels = tile.pixels(params);
    if constexpr (Kind::SUMS && !KEEPS_SUMS) {
      if (pending.partials) flush(consumer, pending);
      pending = destination(params, tile, consumer, 0);
    } else if constexpr (Kind::SUMS && PER_IMAGE) {
      if (pixels) flush_kept(params, consumer, tile.box.image);
    }
    if (pixels) {
      NO_UNROLL for (int chunk = 0; chunk < STORE_CHUNKS; ++chunk) {
        char* const buffer = consumer.take_buffer();
        UNROLL for (int i = 0; i < STORE_CHUNKS; ++i)
          if (i == chunk) consumer.stage_chunk(buffer, accumulators, i);
        if constexpr (Kind::CHANGES_RESULT || Kind::BACKWARD) {
          sync_warp();
          apply(params, tile, consumer, chunk, buffer);
        }
        if (PRODUCT_SUMS && pixels < TILE_ROWS) clear_outside(consumer, buffer);
        consumer.store_chunk(params, tile, buffer, chunk);
        if (Kind::inputs() > 0 && chunk + 1 < STORE_CHUNKS) begin_chunk(params, tile, chunk + 1);
        if constexpr (PRODUCT_SUMS) add_by_products(consumer, sums[0], buffer, pixels);
        else if constexpr (Kind::SUMS && !Kind::BACKWARD) add_forward(consumer, sums[0], buffer);
        // The chunks' sums take turns in the first place, since registers have no index.
        const typename Fused::Sums done = sums[0];
        UNROLL for (int i = 0; i < STORE_CHUNKS; ++i) sums[i] = i + 1 < STORE_CHUNKS ? sums[i + 1] : done;
      }
      count += pixels;
    }
  }

  DEVICE void finish(const Params& params, Consumer& consumer) {
    if constexpr (Kind::SUMS && KEEPS_SUMS) flush_kept(params, consumer, PER_IMAGE ? params.images : 1);
    else if (Kind::SUMS && pending.partials) flush(consumer, pending);
  }

  DEVICE static Destination destination(const Params& params, const Tile& tile, const Consumer& consumer, int image) {
    return {tile.partials(params, consumer.team, image), params.channels - tile.first_channel};
  }

  // An image that the team has not met gets empty sums.
  DEVICE void flush_kept(const Params& params, Consumer& consumer, int end) {
    NO_UNROLL for (; image < end; ++image)
      flush(consumer, destination(params, Tile(params, {int(blockIdx.x / CLUSTER)}), consumer, image));
  }

  DEVICE void flush(Consumer& consumer, Destination to) {
    if constexpr (PRODUCT_SUMS) write_octets(consumer, to);
    else write_joined(consumer, to);
    UNROLL for (int chunk = 0; chunk < STORE_CHUNKS; ++chunk) sums[chunk] = {};
    count = 0;
  }

  DEVICE void write_octets(const Consumer& consumer, Destination to) const {
    UNROLL for (int chunk = 0; chunk < STORE_CHUNKS; ++chunk)
      UNROLL for (int i = 0; i < OWN_OCTETS; ++i) {
        const int column = chunk_column(chunk) + 8 * own_octet(i) + consumer.lane / 4;
        const auto& own = sums[chunk];
        if (ProductSums::holds_sums() && own_octet(i) < OCTETS && column < to.columns)
          to.partials[column] = Fused::partial_sums(count, own.pivot[i], own.first[i], own.second[i]);
      }
  }

  // The warps' sums meet in a store buffer, and each chunk's are added up by one warp.
  DEVICE void write_joined(Consumer& consumer, Destination to) const {
    using Shared = Vec<float, 2>[WIDTH][ROW_LANES];
    static_assert(STORE_CHUNKS * WARPS * sizeof(Shared) <= STORE_BUFFER_BYTES, "true of up to 256 columns");
    const int warp = threadIdx.x / 32 % WARPS, lane = consumer.lane;
    Shared* const shared = reinterpret_cast<Shared*>(consumer.take_buffer());
    UNROLL for (int chunk = 0; chunk < STORE_CHUNKS; ++chunk)
      UNROLL for (int c = 0; c < WIDTH; ++c) {
        float first = sums[chunk].first[c], second = sums[chunk].second[c];
        UNROLL for (int distance = ROW_LANES; distance < 32; distance *= 2)
          first += shuffle_xor(first, distance), second += shuffle_xor(second, distance);
        if (lane < ROW_LANES) shared[chunk * WARPS + warp][c][lane] = {first, second};
      }
    consumer.sync_team();
    if (threadIdx.x % TEAM_THREADS == 0) tma_store_commit();  // every buffer that is taken counts as one group

    NO_UNROLL for (int chunk = warp; chunk < STORE_CHUNKS && lane < ROW_LANES; chunk += WARPS) {
      Values pivot = {};
      UNROLL for (int i = 0; i < STORE_CHUNKS; ++i) pivot = sums[i].pivot.or_else(i == chunk, pivot);
      UNROLL for (int c = 0; c < WIDTH; ++c) {
        float first = 0, second = 0;
        UNROLL for (int other = 0; other < WARPS; ++other) {
          const Vec<float, 2> theirs = shared[chunk * WARPS + other][c][lane];
          first += theirs[0], second += theirs[1];
        }
        if (own_column(chunk) < to.columns)
          to.partials[own_column(chunk) + c] = Fused::partial_sums(count, pivot[c], first, second);
      }
    }
  }
};
