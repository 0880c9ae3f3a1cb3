// The forward pass: y = activation((x - mean) * scale + shift + residual).
#include "common/activation.cuh"
#include "norm/sums.cuh"

struct Params {
  Operand<Packed<X>> x;
  Operand<Packed<Y>> residual, y;
  Operand<uint8> mask;
  Table stats, given_sums;
  Parameter weight, bias, running_mean, running_var;
  double eps, momentum, slope;
  double per_position, per_channel, unbiasing, per_row;  // reciprocals of counts, and n / (n - 1)
  int pivots[3];                                         // positions
};

enum { MEAN, SCALE, SHIFT, RSTD };

// The sums are of x - pivot and its square. The pivot is the median of three elements, so near the mean even if one of
// them is an outlier, and the variance loses no digits to a large mean.
struct Pass {
  using Inputs = Packed<X>;
  using Kept = Inputs;
  using Addend = Packed<Y>;
  static constexpr bool SUMS_RESULT = false, RELOADS_OWN_STORES = false;

  const Params& params;
  const Place& place;
  PerChannel pivot, mean, scale, shift;

  DEVICE Inputs load(int position) const { return params.x.at(place, position); }
  DEVICE Inputs reload(int position) const { return load(position); }
  DEVICE Addend load_addend(int position) const { return ADDEND ? params.residual.at(place, position) : Addend{}; }

  DEVICE void start_sums(const Table& notes, bool takes_notes) {
    const Values a = load(params.pivots[0]).values(), b = load(params.pivots[1]).values();
    const Values c = load(params.pivots[2]).values();
    UNROLL for (int i = 0; i < OWN; ++i) pivot[i] = fmax(fmin(a[i], b[i]), fmin(fmax(a[i], b[i]), c[i]));
    if (takes_notes) notes.own(0, place) = pivot;
  }

  DEVICE Kept add(const Inputs& inputs, int position, ThreadSums& sums) const {
    const Values x = inputs.values();
    UNROLL for (int i = 0; i < VEC; ++i) {
      const Wide offset = x[i] - pivot[own_channel(i)];
      if (place.holds(position, i)) sums.elements[i] += Partial{offset, offset * offset};
    }
    return inputs;
  }

  DEVICE void start_results(const Table& coefficients) {
    mean = coefficients.own(MEAN, place);
    scale = coefficients.own(SCALE, place);
    shift = coefficients.own(SHIFT, place);
  }

  DEVICE void write(const Inputs& inputs, const Addend& addend, int position, ThreadSums&) const {
    const Values x = inputs.values(), residual = addend.values();
    Values y;
    u32 bits = 0;
    UNROLL for (int i = 0; i < VEC; ++i) {
      Wide z = normalized(x[i], mean[own_channel(i)], scale[own_channel(i)], shift[own_channel(i)]);
      if (ADDEND) z += residual[i];
      y[i] = activate<ACTIVATION, Y>(z, params.slope);
      if (MASK && activation_gradient<ACTIVATION, Y>(1, z, 0) != 0) bits |= 1 << i;
    }
    params.y.store(place, position, Packed<Y>::of(y));
    if (MASK) params.mask.at(place, position) = bits;
  }
};

// All that `Finish` reads of a channel beside its sums.
struct Channel {
  int index;
  Wide pivot, weight, bias, running_mean, running_var;
};

// From a channel's sums to its coefficients. Its Total is a mean and a biased variance.
struct Finish {
  const Params& params;
  int row;

  DEVICE Channel load(int channel, int group_size, const Table& notes) const {
    const int group = GROUPED ? channel / group_size : channel;
    return {channel, SUMS && notes.data ? notes.at(0, row, channel) : 0, params.weight.get(channel, 1),
            params.bias.get(channel), params.running_mean.get(group), params.running_var.get(group)};
  }

  DEVICE Total given(int channel) const {
    if (!TRAINING) return {params.running_mean.get(channel), params.running_var.get(channel)};
    return {params.given_sums.at(0, row, channel), params.given_sums.at(1, row, channel)};
  }

  template <class Report> DEVICE Total of_channel(const Channel& channel, Total sums, Report) const {
    if (!SUMS) return sums;
    const double offset = sums.first * params.per_position;
    return {channel.pivot + offset, sums.second * params.per_position - offset * offset};
  }

  // Channels join around the mean of the group's first one.
  DEVICE Total term(Total own, Total first) const {
    const double offset = own.first - first.first;
    return {offset, own.second + offset * offset};
  }

  DEVICE Total of_group(Total sums, Total first) const {
    const double offset = sums.first * params.per_channel;
    return {first.first + offset, sums.second * params.per_channel - offset * offset};
  }

  template <class Report>
  DEVICE void conclude(const Channel& channel, Total group, const Table& coefficients, bool publishes,
                       Report report) const {
    const double variance = TRAINING && group.second < 0 ? 0 : group.second, rstd = 1 / sqrt(variance + params.eps);
    const Wide stats[] = {Wide(group.first), Wide(rstd * channel.weight), channel.bias, Wide(rstd)};
    UNROLL for (int which = MEAN; which <= RSTD; ++which) {
      coefficients.at(which, row, channel.index) = stats[which];
      if (publishes && coefficients.data != params.stats.data)
        params.stats.at(which, row, channel.index) = stats[which];
    }
    if (TRAINING && params.running_mean.data) report(channel, Total{group.first, variance * params.unbiasing});
  }

  // Takes the sum over the rows of what was reported.
  DEVICE void store(const Channel& channel, int group_size, Total sums) const {
    if (GROUPED && channel.index % group_size) return;
    const int group = GROUPED ? channel.index / group_size : channel.index;
    const double kept = 1 - params.momentum, share = params.momentum * params.per_row;
    params.running_mean.set(group, kept * channel.running_mean + share * sums.first);
    params.running_var.set(group, kept * channel.running_var + share * sums.second);
  }

  DEVICE void store_result_sum(int, double) const {}
};

#include "norm/kernels.cuh"
