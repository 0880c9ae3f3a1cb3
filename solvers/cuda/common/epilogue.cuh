// What a convolution does with its result on the way to memory: the bias, and the rest of solvers/epilogue.py.
// A kernel supplies the channels that a thread holds and where its elements lie. Python's side is common/epilogue.py.
#pragma once
#include "common/activation.cuh"

// It joins the sum before the first rounding, so a kernel may start its accumulators from it.
template <class T> struct Bias {
  const T* values;  // or null
  int64 stride;
  DEVICE explicit operator bool() const { return values != nullptr; }
  DEVICE Accumulator<T> operator[](int64 channel) const { return widen(values[channel * stride]); }
  DEVICE Accumulator<T> or_zero(int64 channel) const { return values ? (*this)[channel] : 0; }
};

// COUNT neighbouring elements. Those of 16 bits travel in pairs, so that no half is split off or merged in.
template <class T, int COUNT> struct Elements {
  static constexpr bool PAIRED = sizeof(T) == 2 && COUNT > 1;
  Conditional<PAIRED, Vec<u32, (COUNT + 1) / 2>, Vec<T, COUNT>> stored;

  DEVICE static Elements rounded(const Accumulator<T> (&values)[COUNT]) {
    Elements result;
    UNROLL for (int i = 0; i < COUNT; i += 1 + PAIRED) {
      if constexpr (PAIRED) result.stored[i / 2] = pack_pair<T>(values[i], values[i + 1]);
      else result.stored[i] = narrow<T>(values[i]);
    }
    return result;
  }
  DEVICE static Elements& at(void* address) { return *static_cast<Elements*>(address); }
  // A selection, where a branch would keep the work on neighbouring pixels from overlapping.
  DEVICE Elements or_else(bool keeps, Elements other) const {
    UNROLL for (int i = 0; i < COUNT / (1 + PAIRED); ++i) other.stored[i] = keeps ? stored[i] : other.stored[i];
    return other;
  }
  DEVICE Accumulator<T> operator[](int i) const {
    if constexpr (PAIRED) return i % 2 ? unpack_pair<T>(stored[i / 2]).high : unpack_pair<T>(stored[i / 2]).low;
    else return widen(stored[i]);
  }
};

// One channel's sums over some pixels, for finish_sums in epilogue.cu to put together.
// Forward, they are the mean and the sum of squared deviations from it. Padded, they move in one access.
template <class Wide> struct alignas(16) PartialSums { Wide count, first, second, padding; };

enum ElementOperand : int { RESIDUAL, ADDEND, PREACTIVATION, NORM_INPUT, MASK_BYTES, ELEMENT_OPERANDS };

template <class T> struct EpilogueParams {
  T* operands[ELEMENT_OPERANDS];
  PartialSums<Accumulator<T>>* partials;  // [image or 1][slot][channel]; a kernel writes every one
  const Accumulator<T>* coefficients;
  int64 coefficient_stride, image_stride, channel_stride;
  Accumulator<T> slope;
  int mask_shift;  // a byte of the mask has the bits of 2^mask_shift channels

  template <class Offset> DEVICE const void* address(int operand, Offset offset) const {
    if (operand == MASK_BYTES) return reinterpret_cast<const char*>(operands[operand]) + (offset >> mask_shift);
    return operands[operand] + offset;
  }
};

// `Epilogue.code`, taken apart.
template <int CODE> struct EpilogueKind {
  static constexpr bool BACKWARD = CODE & 1, SUMS = CODE & 2;
  static constexpr int ACTIVATION = CODE >> 16;
  static constexpr bool has(int operand) { return CODE >> (2 + operand) & 1; }
  static constexpr bool reads(int operand) { return has(operand) && (BACKWARD || operand != PREACTIVATION); }
  static constexpr int inputs(int first = 0) { return first < ELEMENT_OPERANDS ? reads(first) + inputs(first + 1) : 0; }
  static constexpr int input_words(int of_each) { return (inputs() - has(MASK_BYTES)) * of_each + has(MASK_BYTES); }
  static constexpr bool WRITES_MORE = CODE >> (2 + PREACTIVATION) & 1 && !BACKWARD;
  static constexpr bool CHANGES_RESULT = ACTIVATION != IDENTITY || CODE >> 2 & (1 << RESIDUAL | 1 << ADDEND);
  static constexpr bool FORWARD_SUMS_ALONE = SUMS && !BACKWARD && !CHANGES_RESULT;
};

// For a thread that takes CHANNELS neighbouring channels of a pixel at a time, or PIXELS neighbours in one channel.
// `offset_in(operand)` says where they lie.
template <int CODE, class T, int CHANNELS, int PIXELS = 1> struct Epilogue {
  using Kind = EpilogueKind<CODE>;
  using Wide = Accumulator<T>;
  using Params = EpilogueParams<T>;
  static constexpr int COUNT = CHANNELS * PIXELS;
  using Values = Elements<T, COUNT>;

  // Loaded apart from their use, so that those of several pixels can be on their way.
  struct Inputs {
    Values of[MASK_BYTES];
    u32 mask;

    template <class Offset> DEVICE void load(const Params& params, Offset offset_in) {
      UNROLL for (int i = 0; i < MASK_BYTES; ++i)
        if (Kind::reads(i)) of[i] = Values::at(params.operands[i] + offset_in(i));
      if (Kind::reads(MASK_BYTES)) mask = *static_cast<const uint8*>(params.address(MASK_BYTES, offset_in(MASK_BYTES)));
    }
  };

  DEVICE static void prefetch(const Params& params, u32 offset) {
    UNROLL for (int i = 0; i < ELEMENT_OPERANDS; ++i)
      if (Kind::reads(i)) prefetch_to_l2(params.address(i, offset));
  }

  Wide mean[CHANNELS], scale[CHANNELS], shift[CHANNELS];
  u32 first_bit;  // in the mask's byte

  Epilogue() = default;
  DEVICE Epilogue(const Params& params, int image, int first_channel) {
    first_bit = 1 << (first_channel & ((1 << params.mask_shift) - 1));
    if constexpr (Kind::has(NORM_INPUT))
      UNROLL for (int c = 0; c < CHANNELS; ++c) {
        const int64 offset = image * params.image_stride + (first_channel + c) * params.channel_stride;
        const Wide* own = params.coefficients + offset;
        mean[c] = own[0], scale[c] = own[params.coefficient_stride], shift[c] = own[2 * params.coefficient_stride];
      }
  }

  // `values[i]` are the convolution's, rounded or not. Further outputs are written only if the pixel `exists`.
  template <class Given, class Offset>
  DEVICE Values apply(const Params& params, const Given& values, const Inputs& inputs, Offset offset_in,
                      bool exists = true) const {
    if constexpr (!Kind::CHANGES_RESULT && is_same<Given, Values>) return values;
    keep_preactivation(params, values, inputs, offset_in, exists);
    Wide results[COUNT];
    UNROLL for (int i = 0; i < COUNT; ++i) {
      const Wide value = total(values, inputs, i);
      if constexpr (Kind::BACKWARD && Kind::ACTIVATION != IDENTITY)
        results[i] = activation_gradient<Kind::ACTIVATION, T>(value, argument(inputs, i), params.slope);
      else
        results[i] = activate<Kind::ACTIVATION, T>(value, params.slope);
      if constexpr (Kind::has(ADDEND)) results[i] += inputs.of[ADDEND][i];
    }
    return Values::rounded(results);
  }

  template <class Given, class Offset>
  DEVICE static void keep_preactivation(const Params& params, const Given& values, const Inputs& inputs,
                                        Offset offset_in, bool exists) {
    if (!Kind::WRITES_MORE || !exists) return;
    Values& kept = Values::at(params.operands[PREACTIVATION] + offset_in(PREACTIVATION));
    if constexpr (!Kind::has(RESIDUAL) && is_same<Given, Values>) {
      kept = values;
    } else {
      Wide totals[COUNT];
      UNROLL for (int i = 0; i < COUNT; ++i) totals[i] = total(values, inputs, i);
      kept = Values::rounded(totals);
    }
  }

  template <class Given> DEVICE static Wide total(const Given& values, const Inputs& inputs, int i) {
    return Kind::has(RESIDUAL) ? values[i] + inputs.of[RESIDUAL][i] : values[i];
  }

  DEVICE Wide argument(const Inputs& inputs, int i) const {
    if constexpr (Kind::has(MASK_BYTES)) return inputs.mask & first_bit << i ? 1 : 0;
    else if constexpr (Kind::has(PREACTIVATION)) return inputs.of[PREACTIVATION][i];
    else return normalized(inputs.of[NORM_INPUT][i], mean[i % CHANNELS], scale[i % CHANNELS], shift[i % CHANNELS]);
  }

  DEVICE static PartialSums<Wide> partial_sums(Wide count, Wide pivot, Wide first, Wide second) {
    if (Kind::BACKWARD || count == 0) return {count, first, second};
    const Wide mean_distance = first / count;
    return {count, pivot + mean_distance, second - first * mean_distance};
  }

  // Forward, they are of the distances from `pivot`, which must be one of the results. So a large mean costs no digits.
  // Sums with one pivot add up as they are.
  struct Sums {
    Values pivot = {};
    Wide first[CHANNELS] = {}, second[CHANNELS] = {};
    int count = 0;  // kept by `store`

    DEVICE void add_forward(const Values& results) {
      UNROLL for (int i = 0; i < COUNT; ++i) {
        const Wide distance = results[i] - pivot[i % CHANNELS];
        first[i % CHANNELS] += distance, second[i % CHANNELS] += distance * distance;
      }
    }
    DEVICE void add(const Values& results, const Inputs& inputs, const Epilogue& epilogue) {
      if (!Kind::BACKWARD) return add_forward(results);
      UNROLL for (int i = 0; i < COUNT; ++i) {
        const int c = i % CHANNELS;
        first[c] += results[i];
        if constexpr (Kind::has(NORM_INPUT)) second[c] += results[i] * (inputs.of[NORM_INPUT][i] - epilogue.mean[c]);
      }
    }
  };

  // The rest is for kernels whose threads store their own results, and keep their channels for as long as they run.

  // Every operand lies as the result does.
  template <class Offset> DEVICE static Inputs load(const Params& params, Offset offset, bool exists) {
    Inputs inputs = {};
    if (exists) inputs.load(params, [&](int) { return offset; });
    return inputs;
  }

  // Unless these `may_be_first` of the thread's results, they are not considered as a pivot.
  DEVICE void add(Sums& sums, const Values& results, const Inputs& inputs, bool may_be_first,
                  bool exists = true) const {
    if (!Kind::SUMS || (PIXELS > 1 && !exists)) return;
    if (may_be_first) sums.pivot = results.or_else(exists && sums.count == 0, sums.pivot);
    sums.add(results.or_else(exists, Kind::BACKWARD ? Values{} : sums.pivot), inputs, *this);
    sums.count += exists ? PIXELS : 0;
  }

  template <class Given, class Offset>
  DEVICE void store(const Params& params, Sums& sums, T* result, Offset offset, const Given& values,
                    const Inputs& inputs, bool may_be_first = true, bool exists = true) const {
    const Values results = apply(params, values, inputs, [&](int) { return offset; }, exists);
    if (exists) Values::at(result + offset) = results;
    add(sums, results, inputs, may_be_first, exists);
  }

  // The threads of a block that hold the same channels: this one is number `own` of `count`, `distance` threads apart.
  // Number 0 has results if any has. A thread with `own >= count` takes no part.
  // A kernel whose sharers are not evenly spaced numbers its threads so that they are.
  struct Sharers { int own, count, distance, thread = threadIdx.x; };

  // Adds up the sharers' sums and writes those of their first `channels` channels. Every thread of the block calls it,
  // and it takes over shared memory, of which it needs `block_sums_bytes` in common/epilogue.py.
  DEVICE static void write_sums(Sums sums, Sharers sharers, PartialSums<Wide>* partials, int channels) {
    if constexpr (!Kind::SUMS) return;
    constexpr int COUNTS = 2 * CHANNELS, SUMMED = COUNTS + 1, PIVOTS = SUMMED;
    const int pitch = blockDim.x | 1, segments = greater(sharers.count / SUMMED, 1);
    Wide* const leader = shared_memory<Wide>() + (sharers.thread - sharers.own * sharers.distance);
    const auto at = [&](int row, int sharer) -> Wide& { return leader[row * pitch + sharer * sharers.distance]; };
    const bool takes_part = sharers.own < sharers.count;
    sync_block();
    if constexpr (!Kind::BACKWARD) {
      if (sharers.own == 0) UNROLL for (int c = 0; c < CHANNELS; ++c) at(PIVOTS + c, 0) = sums.pivot[c];
      sync_block();
      if (sums.count > 0)
        UNROLL for (int c = 0; c < CHANNELS; ++c) {
          const Wide shift = sums.pivot[c] - at(PIVOTS + c, 0), first = sums.first[c] + sums.count * shift;
          sums.second[c] += shift * (sums.first[c] + first), sums.first[c] = first;
        }
    }
    if (takes_part) {
      UNROLL for (int c = 0; c < CHANNELS; ++c)
        at(c, sharers.own) = sums.first[c], at(CHANNELS + c, sharers.own) = sums.second[c];
      at(COUNTS, sharers.own) = sums.count;
    }
    sync_block();
    const auto sum_of = [&](int row, int first, int step, int end) {
      Wide sum = 0;
      _Pragma("unroll 4") for (int sharer = first; sharer < end; sharer += step) sum += at(row, sharer);
      return sum;
    };
    NO_UNROLL for (int item = sharers.own; takes_part && item < SUMMED * segments; item += sharers.count)
      at(item % SUMMED, item / SUMMED) = sum_of(item % SUMMED, item / SUMMED, segments, sharers.count);
    sync_block();
    NO_UNROLL for (int c = sharers.own; takes_part && c < min(channels, CHANNELS); c += sharers.count)
      partials[c] = partial_sums(sum_of(COUNTS, 0, 1, segments), Kind::BACKWARD ? 0 : at(PIVOTS + c, 0),
                                 sum_of(c, 0, 1, segments), sum_of(CHANNELS + c, 0, 1, segments));
  }
};
