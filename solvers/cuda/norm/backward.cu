// The backward pass. With g the gradient of the activation's argument, and averages over a group:
// dx = scale * g - average(scale * g) - (x - mean) * rstd^2 * average(scale * g * (x - mean)) + dx_addend.
#include "common/activation.cuh"
#include "norm/sums.cuh"

struct Params {
  Operand<Packed<X>> x, dx_addend, dx;
  Operand<Packed<Y>> dy, dy2, source, dresidual;
  Operand<uint8> mask;
  Table stats, given_sums;
  Parameter dweight, dbias, dx_sum;
  double slope, per_element;
};

enum { MEAN, SCALE, SHIFT, RSTD };
enum { OFFSET, SLOPE };                             // dx's two terms of the group
enum { FROM_X, FROM_MASK, FROM_Y, FROM_RESIDUAL };  // SOURCE: what gives the activation's argument

// The sums are of g and g * (x - mean).
struct Pass {
  struct Inputs {
    Packed<X> x;
    Packed<Y> dy, dy2, source;
    u32 mask;
  };
  struct Kept {
    Packed<X> x;
    Packed<Y> g;
  };
  using Addend = Packed<X>;
  static constexpr bool SUMS_RESULT = DX_SUM, RELOADS_OWN_STORES = SUMS && DRESIDUAL;

  const Params& params;
  const Place& place;
  PerChannel mean, scale, shift, offset, slope;

  DEVICE Inputs load(int position) const {
    Inputs inputs{params.x.at(place, position), params.dy.at(place, position)};
    if (DY2) inputs.dy2 = params.dy2.at(place, position);
    if (SOURCE == FROM_MASK) inputs.mask = params.mask.at(place, position);
    if (SOURCE == FROM_Y || SOURCE == FROM_RESIDUAL) inputs.source = params.source.at(place, position);
    return inputs;
  }

  // Where the first pass has stored g, the second reads nothing else for it.
  template <bool HAS_G = RELOADS_OWN_STORES> DEVICE auto reload(int position) const {
    if constexpr (HAS_G) return Kept{params.x.at(place, position), params.dresidual.at(place, position)};
    else return load(position);
  }

  DEVICE Addend load_addend(int position) const { return ADDEND ? params.dx_addend.at(place, position) : Addend{}; }

  DEVICE void start_sums(const Table&, bool) {
    mean = params.stats.own(MEAN, place);
    scale = params.stats.own(SCALE, place);
    shift = params.stats.own(SHIFT, place);
  }

  DEVICE Kept add(const Inputs& inputs, int position, ThreadSums& sums) const {
    const Values x = inputs.x.values(), g = gradient(inputs, position);
    UNROLL for (int i = 0; i < VEC; ++i)
      if (place.holds(position, i)) sums.elements[i] += Partial{g[i], g[i] * (x[i] - mean[own_channel(i)])};
    return {inputs.x, ACTIVATION == IDENTITY && !DY2 ? inputs.dy : Packed<Y>::of(g)};
  }

  DEVICE void start_results(const Table& coefficients) {
    start_sums(coefficients, false);
    if (TRAINING) offset = coefficients.own(OFFSET, place), slope = coefficients.own(SLOPE, place);
  }

  DEVICE void write(const Inputs& inputs, const Addend& addend, int position, ThreadSums& sums) const {
    write(inputs.x.values(), gradient(inputs, position), addend.values(), position, sums);
  }

  DEVICE void write(const Kept& kept, const Addend& addend, int position, ThreadSums& sums) const {
    write(kept.x.values(), kept.g.values(), addend.values(), position, sums);
  }

  DEVICE void write(const Values& x, const Values& g, const Values& addend, int position, ThreadSums& sums) const {
    Values dx;
    UNROLL for (int i = 0; i < VEC; ++i) {
      const int own = own_channel(i);
      dx[i] = TRAINING ? fma(scale[own], g[i], fma(x[i] - mean[own], slope[own], offset[own])) : scale[own] * g[i];
      if (ADDEND) dx[i] += addend[i];
      if (DX_SUM && place.holds(position, i)) sums.elements[i].first += dx[i];
    }
    params.dx.store(place, position, Packed<X>::of(dx));
  }

  // It is the residual's gradient too, and is stored as that.
  DEVICE Values gradient(const Inputs& inputs, int position) const {
    const Values x = inputs.x.values(), dy2 = inputs.dy2.values(), source = inputs.source.values();
    Values g = inputs.dy.values();
    UNROLL for (int i = 0; i < VEC; ++i) {
      Wide z = normalized(x[i], mean[own_channel(i)], scale[own_channel(i)], shift[own_channel(i)]);
      if (SOURCE == FROM_RESIDUAL) z += source[i];
      if (SOURCE == FROM_Y) z = source[i];
      if (SOURCE == FROM_MASK) z = inputs.mask & 1 << i ? 1 : 0;
      g[i] = activation_gradient<ACTIVATION, Y>(DY2 ? g[i] + dy2[i] : g[i], z, params.slope);
    }
    if (DRESIDUAL) params.dresidual.store(place, position, Packed<Y>::of(g));
    return g;
  }
};

// All that `Finish` reads of a channel beside its sums.
struct Channel {
  int index;
  Wide scale, rstd;
};

// From a channel's sums to its coefficients. Its Total is the two sums, times its scale.
struct Finish {
  const Params& params;
  int row;

  DEVICE Channel load(int channel, int, const Table&) const {
    return {channel, params.stats.at(SCALE, row, channel), params.stats.at(RSTD, row, channel)};
  }

  DEVICE Total given(int channel) const {
    return {params.given_sums.at(0, row, channel), params.given_sums.at(1, row, channel)};
  }

  template <class Report> DEVICE Total of_channel(const Channel& channel, Total sums, Report report) const {
    if (params.dweight.data || params.dbias.data) report(channel, Total{sums.second * channel.rstd, sums.first});
    return {channel.scale * sums.first, channel.scale * sums.second};
  }

  DEVICE Total term(Total own, Total) const { return own; }
  DEVICE Total of_group(Total sums, Total) const { return sums; }

  template <class Report>
  DEVICE void conclude(const Channel& channel, Total group, const Table& coefficients, bool, Report) const {
    coefficients.at(OFFSET, row, channel.index) = -group.first * params.per_element;
    coefficients.at(SLOPE, row, channel.index) = -group.second * params.per_element * channel.rstd * channel.rstd;
  }

  // Takes the sum over the rows of what was reported.
  DEVICE void store(const Channel& channel, int, Total sums) const {
    params.dweight.set(channel.index, sums.first);
    params.dbias.set(channel.index, sums.second);
  }

  DEVICE void store_result_sum(int channel, double sum) const { params.dx_sum.set(channel, sum); }
};

#include "norm/kernels.cuh"
