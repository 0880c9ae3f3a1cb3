// Sign, the gradient of the absolute value, and the L1 loss with its gradient, each in one pass over memory.
//
// A block takes one tile of consecutive elements. Each thread issues all its loads before it uses the first.
// Tensors that are gapless in one order move VECTOR elements at a time; all others have VECTOR = 1.
// A summed loss is one partial sum for each tile, which a second kernel adds up in a fixed order.
//
// Constants: Element, OPERATION, INPUTS, AXES, VECTOR, SCALAR_INPUTS (a bit for each input whose stride is 0),
// KEEPS_SIGNS (the L1 loss also stores the signs of a - b), THREADS,
// BATCH (loads in flight for each thread and input), TOTAL_THREADS.
#include "elementwise/block_reduce.cuh"
#include "elementwise/walk.cuh"

enum Operation { SIGN, ABS_BACKWARD, L1_LOSS, L1_LOSS_BACKWARD };
using Wide = Accumulator<Element>;
constexpr int TILE = THREADS * BATCH * VECTOR;
constexpr bool IS_16_BIT_FLOAT = is_same<Element, float16> || is_same<Element, bfloat16>;

struct Operands {
  const Element* inputs[INPUTS];
  Element* signs;
  Walk<AXES, INPUTS + 1 + KEEPS_SIGNS> walk;  // the inputs, the result, the signs
};

// Two comparisons, so that NaN gives 0.
template <class T> DEVICE T sign_of(T value) { return T(int(value > T(0)) - int(value < T(0))); }

// Integers stay as they are, so that 64-bit ones lose nothing.
template <class T> DEVICE auto as_number(T value) {
  if constexpr (IS_16_BIT_FLOAT) return widen(value);
  else return value;
}

// Gradients multiply by the sign and never select on it, so that a non-finite gradient survives a sign of 0.
template <class Number> DEVICE Number evaluate(const Number (&in)[INPUTS], Wide factor) {
  if constexpr (OPERATION == SIGN) return sign_of(in[0]);
  else if constexpr (OPERATION == ABS_BACKWARD) return in[0] * sign_of(in[INPUTS - 1]);
  else if constexpr (OPERATION == L1_LOSS) return fabs(in[0] - in[INPUTS - 1]);
  else return (INPUTS == 3 ? in[INPUTS - 1] * factor : factor) * sign_of(in[0] - in[1 % INPUTS]);
}

template <int WIDTH> DEVICE Vec<Element, WIDTH> load(const Operands& operands, int input, int64 index) {
  using Values = Vec<Element, WIDTH>;
  const Element* first = operands.inputs[input];
  if (SCALAR_INPUTS >> input & 1) {
    Values repeated;
    UNROLL for (int i = 0; i < WIDTH; ++i) repeated[i] = *first;
    return repeated;
  }
  return *reinterpret_cast<const Values*>(first + (VECTOR > 1 ? index : operands.walk.offset(input, index)));
}

template <int WIDTH, class Number>
DEVICE void store(const Operands& operands, int tensor, Element* first, int64 index, const Number (&values)[WIDTH]) {
  Vec<Element, WIDTH> rounded;
  UNROLL for (int i = 0; i < WIDTH; ++i) rounded[i] = narrow<Element>(values[i]);
  *reinterpret_cast<Vec<Element, WIDTH>*>(first + (VECTOR > 1 ? index : operands.walk.offset(tensor, index))) = rounded;
}

// Calls use(index, results) for BATCH packets of WIDTH elements in each thread.
template <int WIDTH, class Use>
DEVICE void evaluate_batch(const Operands& operands, int64 first, Wide factor, Use use) {
  using Number = decltype(as_number(Element()));
  auto index_of = [&](int packet) { return first + (packet * THREADS + threadIdx.x) * WIDTH; };
  auto exists = [&](int packet) { return WIDTH > 1 || index_of(packet) < operands.walk.count; };

  Vec<Element, WIDTH> loaded[BATCH][INPUTS];
  UNROLL for (int packet = 0; packet < BATCH; ++packet)
    UNROLL for (int input = 0; input < INPUTS; ++input)
      if (exists(packet)) loaded[packet][input] = load<WIDTH>(operands, input, index_of(packet));

  UNROLL for (int packet = 0; packet < BATCH; ++packet) {
    if (!exists(packet)) break;
    Number results[WIDTH], signs[WIDTH];
    UNROLL for (int i = 0; i < WIDTH; ++i) {
      Number in[INPUTS];
      UNROLL for (int input = 0; input < INPUTS; ++input) in[input] = as_number(loaded[packet][input][i]);
      results[i] = evaluate(in, factor);
      signs[i] = sign_of<Number>(in[0] - in[INPUTS - 1]);
    }
    if constexpr (KEEPS_SIGNS) store(operands, INPUTS + 1, operands.signs, index_of(packet), signs);
    use(index_of(packet), results);
  }
}

template <class Use> DEVICE void evaluate_tile(const Operands& operands, Wide factor, Use use) {
  const int64 first = int64(blockIdx.x) * TILE;
  if (VECTOR > 1 && first + TILE <= operands.walk.count) return evaluate_batch<VECTOR>(operands, first, factor, use);
  NO_UNROLL for (int part = 0; part < VECTOR; ++part)
    evaluate_batch<1>(operands, first + part * BATCH * THREADS, factor, use);
}

// One at a time, bytes take longer to compare than to move, so a whole tile of them goes four to a word.
DEVICE void sign_of_bytes(const Element* input, Element* result) {
  constexpr u32 ONES = 0x01010101, LOW_BITS = 0x7f * ONES;
  using Words = Vec<u32, 4>;
  const int64 first = int64(blockIdx.x) * BATCH * THREADS + threadIdx.x;
  Words loaded[BATCH];
  UNROLL for (int packet = 0; packet < BATCH; ++packet)
    loaded[packet] = reinterpret_cast<const Words*>(input)[first + packet * THREADS];
  UNROLL for (int packet = 0; packet < BATCH; ++packet) {
    UNROLL for (u32& word : loaded[packet].values) {
      const u32 nonzero = (((word & LOW_BITS) + LOW_BITS) | word) >> 7 & ONES;
      word = is_same<Element, int8> ? nonzero | (word >> 7 & ONES) * 0xff : nonzero;
    }
    reinterpret_cast<Words*>(result)[first + packet * THREADS] = loaded[packet];
  }
}

KERNEL(THREADS, 1) elementwise_map(GRID_CONSTANT Operands operands, Element* result, double factor) {
  if constexpr (OPERATION == SIGN && sizeof(Element) == 1 && VECTOR > 1 && !SCALAR_INPUTS)
    if ((blockIdx.x + int64(1)) * TILE <= operands.walk.count) return sign_of_bytes(operands.inputs[0], result);
  evaluate_tile(operands, Wide(factor), [&](int64 index, const auto& results) {
    store(operands, INPUTS, result, index, results);
  });
}

DEVICE double block_sum(double value) {
  return block_reduce(value, [](double a, double b) { return a + b; });
}

KERNEL(THREADS, 1) elementwise_sum_tiles(GRID_CONSTANT Operands operands, double* tile_sums) {
  Wide sum = 0;
  evaluate_tile(operands, Wide(1), [&](int64, const auto& results) {
    UNROLL for (auto value : results) sum += value;
  });
  const double tile_sum = block_sum(sum);
  if (threadIdx.x == 0) tile_sums[blockIdx.x] = tile_sum;
}

KERNEL(TOTAL_THREADS, 1) elementwise_total(const double* tile_sums, int tiles, Element* result, double factor) {
  double sum = 0;
  _Pragma("unroll 8") for (int tile = threadIdx.x; tile < tiles; tile += TOTAL_THREADS) sum += tile_sums[tile];
  sum = block_sum(sum);
  if (threadIdx.x == 0) *result = narrow<Element>(Wide(sum * factor));
}
