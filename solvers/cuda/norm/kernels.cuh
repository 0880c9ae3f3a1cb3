// The kernels around a `Pass` and its `Finish`. Either norm_sums, norm_finish and norm_apply follow each other, or
// norm_on_chip does the work of all three. Where a slab has few partial sums, norm_apply finishes them itself.
// norm_totals ends a call that must also sum over images.
#pragma once
#include "primitives/hopper.cuh"

struct Scratch {
  Partial* partials;     // (rows, channels, parts)
  Partial* result_sums;  // (channels, rows, parts)
  Total* reports;        // (rows, channels); null with one row, whose reports are stored at once
  Total *channels, *groups;
  Table notes, coefficients;  // from the sums to `Finish`, and from there to the results
};

struct Block {
  int slab, row, part;

  // Parts are the slowest index, so that blocks follow the order of the positions.
  static DEVICE Block in_order(const Tiling& tiling, const Walk& walk) {
    int index = walk.reversed ? gridDim.x - 1 - blockIdx.x : blockIdx.x;
    const int slab = tiling.slabs.divmod(index), row = tiling.rows.divmod(index);
    return {slab, row, index};
  }
};

// Writes the coefficients of `count` channels, which make whole groups. `channels` and `groups` have a Total for each.
template <int IN_FLIGHT, class Term>
DEVICE void finish_channels(const Params& params, const Tiling& tiling, const Scratch& scratch, int row, int first,
                            int count, int parts, bool publishes, Term term) {
  const Finish finish{params, row};
  const int size = tiling.group_size;
  const auto load = [&](int index) { return finish.load(first + index, size, scratch.notes); };
  const auto report = [&](const Channel& channel, Total values) {
    if (publishes && scratch.reports) scratch.reports[int64(row) * tiling.channels + channel.index] = values;
    else if (publishes) finish.store(channel, size, values);
  };
  sum_parts<Total, IN_FLIGHT>(count, parts, load, term, [&](const Channel& channel, Total sums) {
    const Total own = finish.of_channel(channel, sums, report);
    if (GROUPED) scratch.channels[channel.index - first] = own;
    else finish.conclude(channel, own, scratch.coefficients, publishes, report);
  });
  if (!GROUPED) return;
  sync_block();
  sum_parts<Total>(
      count / size, size,
      [&](int group, int i) { return finish.term(scratch.channels[group * size + i], scratch.channels[group * size]); },
      [&](int group, Total sums) { scratch.groups[group] = finish.of_group(sums, scratch.channels[group * size]); });
  sync_block();
  for (int index = threadIdx.x; index < count; index += blockDim.x)
    finish.conclude(load(index), scratch.groups[index / size], scratch.coefficients, publishes, report);
}

// The same from the sums that norm_sums has left, or that the call was given.
template <int IN_FLIGHT>
DEVICE void finish_partials(const Params& params, const Tiling& tiling, const Scratch& scratch, int row, int first,
                            int count, int parts, bool publishes) {
  const Partial* partials = scratch.partials + (int64(row) * tiling.channels + first) * parts;
  const auto term = [&](int index, int part) {
    if constexpr (SUMS) return partials[int64(index) * parts + part];
    else return Finish{params, row}.given(first + index);
  };
  finish_channels<SUMS ? IN_FLIGHT : 1>(params, tiling, scratch, row, first, count, SUMS ? parts : 1, publishes, term);
}

// Where a block that finishes its own slab has its arrays in shared memory, in bytes.
struct SharedArrays {
  int channels, groups, coefficients, notes, block_sums, kept;

  template <class T> static DEVICE T* at(int start) { return reinterpret_cast<T*>(shared_memory() + start); }
  static DEVICE Table table(int start, const Place& place) {
    return {at<Wide>(start) - place.first_channel, place.tiling.slab, 0};
  }
  DEVICE void stand_in(Scratch& scratch, const Place& place) const {
    scratch.channels = at<Total>(channels), scratch.groups = at<Total>(groups);
    scratch.coefficients = table(coefficients, place);
  }
};

DEVICE void store_result_sums(const Scratch& scratch, const Place& place, int part, int parts, ThreadSums& sums) {
  const int rows = place.tiling.rows.value;
  sums.over_block(place, [&](int index, Partial sum) {
    scratch.result_sums[(int64(place.first_channel + index) * rows + place.row) * parts + part] = sum;
  });
}

template <class Inputs> struct WithAddend {
  Inputs inputs;
  Pass::Addend addend;
};

KERNEL(THREADS, BLOCKS) norm_sums(GRID_CONSTANT Params params, Tiling tiling, Scratch scratch, Walk walk) {
  if constexpr (SUMS) {
    const Block block = Block::in_order(tiling, walk);
    const Place place(tiling, block.slab, block.row);
    Pass pass{params, place};
    ThreadSums sums;
    wait_for_previous_kernel();
    walk_positions(
        walk, place, block.part, [&](int position) { return pass.load(position); },
        [&] { pass.start_sums(scratch.notes, block.part == 0 && place.walker == 0 && place.is_active); },
        [&](const auto& inputs, int position, int) { pass.add(inputs, position, sums); });
    release_next_kernel();
    const int64 start = int64(block.row) * tiling.channels + place.first_channel;
    sums.over_block(place, [&](int index, Partial sum) {
      scratch.partials[(start + index) * walk.parts + block.part] = sum;
    });
  }
}

// A block takes `span` channels of one row. One round of a warp's loads covers a wave's parts.
KERNEL(THREADS, 1) norm_finish(GRID_CONSTANT Params params, Tiling tiling, Scratch scratch, int span, int parts) {
  int index = blockIdx.x;
  const int row = tiling.rows.divmod(index), first = index * span;
  const int64 start = int64(row) * tiling.channels + first;
  scratch.channels += start, scratch.groups += start;
  release_next_kernel();
  wait_for_previous_kernel();
  finish_partials<12>(params, tiling, scratch, row, first, min(span, tiling.channels - first), parts, true);
}

// Each block finishes this many `parts` of its slab's sums, unless that is 0.
KERNEL(THREADS, BLOCKS)
norm_apply(GRID_CONSTANT Params params, Tiling tiling, Scratch scratch, Walk walk, int parts, SharedArrays shared) {
  const Block block = Block::in_order(tiling, walk);
  const Place place(tiling, block.slab, block.row);
  Pass pass{params, place};
  ThreadSums sums;
  using Loaded = WithAddend<decltype(pass.reload(0))>;
  // All that came before norm_sums is done by now, so the first loads can fill the wait for the coefficients.
  constexpr bool LOADS_AHEAD = SUMS && !Pass::RELOADS_OWN_STORES;
  if (!LOADS_AHEAD) wait_for_previous_kernel();
  walk_positions(
      walk, place, block.part,
      [&](int position) {
        Loaded loaded;
        ahead_of_previous_kernel([&] { loaded = {pass.reload(position), pass.load_addend(position)}; });
        return loaded;
      },
      [&] {
        if (LOADS_AHEAD) wait_for_previous_kernel();
        if (parts) {
          shared.stand_in(scratch, place);
          const int first = place.first_channel, count = place.slab_channels;
          finish_partials<8>(params, tiling, scratch, block.row, first, count, parts, block.part == 0);
          sync_block();
        }
        pass.start_results(scratch.coefficients);
      },
      [&](const Loaded& loaded, int position, int) { pass.write(loaded.inputs, loaded.addend, position, sums); });
  release_next_kernel();
  if (Pass::SUMS_RESULT) store_result_sums(scratch, place, block.part, walk.parts, sums);
}

// The parts of a slab are a cluster. Each thread keeps what it has read in shared memory, until the sums are known.
KERNEL(ON_CHIP_THREADS, ON_CHIP_BLOCKS)
norm_on_chip(GRID_CONSTANT Params params, Tiling tiling, Scratch scratch, Walk walk, SharedArrays shared) {
  if constexpr (SUMS) {
    const int part = blockIdx.x % walk.parts;
    int row = blockIdx.x / walk.parts;
    const int slab = tiling.slabs.divmod(row);
    const Place place(tiling, slab, row);
    const auto sync_parts = [&] {
      if constexpr (CLUSTERS)
        if (walk.parts > 1) return sync_cluster();
      sync_block();
    };
    Partial* block_sums = shared.at<Partial>(shared.block_sums);
    Pass::Kept* kept = shared.at<Pass::Kept>(shared.kept) + threadIdx.x;
    shared.stand_in(scratch, place);
    scratch.notes = shared.table(shared.notes, place);

    Pass pass{params, place};
    ThreadSums sums, result_sums;
    wait_for_previous_kernel();
    walk_positions(
        walk, place, part, [&](int position) { return pass.load(position); },
        [&] { pass.start_sums(scratch.notes, place.walker == 0 && place.is_active); },
        [&](const auto& inputs, int position, int step) {
          kept[step * blockDim.x] = pass.add(inputs, position, sums);
        });
    sums.over_block(place, [&](int index, Partial sum) { block_sums[index] = sum; });
    sync_parts();

    const auto term = [&](int index, int rank) {
      if constexpr (CLUSTERS)
        if (walk.parts > 1) return *in_block(block_sums + index, rank);
      return block_sums[index];
    };
    const int first = place.first_channel, count = place.slab_channels;
    finish_channels<8>(params, tiling, scratch, row, first, count, walk.parts, part == 0, term);
    sync_parts();  // no block may leave while another reads its sums

    walk_positions(
        walk, place, part, [&](int position) { return pass.load_addend(position); },
        [&] { pass.start_results(scratch.coefficients); },
        [&](const auto& addend, int position, int step) {
          pass.write(Pass::Kept(kept[step * blockDim.x]), addend, position, result_sums);
        });
    release_next_kernel();
    if (Pass::SUMS_RESULT) store_result_sums(scratch, place, part, walk.parts, result_sums);
  }
}

// A block takes `span` channels of all rows.
KERNEL(THREADS, 1) norm_totals(GRID_CONSTANT Params params, Tiling tiling, Scratch scratch, int span, int parts) {
  const Finish finish{params, 0};
  const int first = blockIdx.x * span, count = min(span, tiling.channels - first), rows = tiling.rows.value;
  wait_for_previous_kernel();
  if (scratch.reports)
    sum_parts<Total>(
        count, rows, [&](int index) { return finish.load(first + index, tiling.group_size, {}); },
        [&](int index, int row) { return scratch.reports[int64(row) * tiling.channels + first + index]; },
        [&](const Channel& channel, Total sums) { finish.store(channel, tiling.group_size, sums); });
  if (Pass::SUMS_RESULT)
    sum_parts<Total>(
        count, rows * parts,
        [&](int index, int part) { return scratch.result_sums[int64(first + index) * rows * parts + part]; },
        [&](int index, Total sums) { finish.store_result_sum(first + index, sums.first); });
}
