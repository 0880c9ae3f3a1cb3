// Conversions between the floating-point formats.
#include <cmath>

#include "runtime.h"

namespace emulator {
namespace {

constexpr u32 TF32_MASK = 0xffffe000;
constexpr u16 NAN_16 = 0x7fff, FLOAT16_INFINITY = 0x7c00;

u32 bits_of(float value) { return __builtin_bit_cast(u32, value); }
float float_of(u32 bits) { return __builtin_bit_cast(float, bits); }
u32 shift_to_nearest_even(u32 bits, int shift) {
  return (bits + (1u << (shift - 1)) - 1 + (bits >> shift & 1)) >> shift;
}

}  // namespace

float from_float16(u16 bits) {
  const u32 magnitude = bits & 0x7fff;
  const float value = magnitude >= FLOAT16_INFINITY ? float_of(magnitude << 13 | 0x7f800000)
                                                    : float_of(magnitude << 13) * 0x1p112f;
  return bits >> 15 ? -value : value;
}

u16 to_float16(float value) {
  if (std::isnan(value)) return NAN_16;
  const u16 sign = bits_of(value) >> 16 & 0x8000;
  const float magnitude = std::fabs(value);
  if (magnitude >= 0x1p16f) return sign | FLOAT16_INFINITY;
  if (magnitude < 0x1p-14f) return sign | std::lrint(magnitude * 0x1p24f);
  return sign | shift_to_nearest_even(bits_of(magnitude * 0x1p-112f), 13);
}

u16 to_bfloat16(float value) { return std::isnan(value) ? NAN_16 : shift_to_nearest_even(bits_of(value), 16); }

float to_tf32(float value) {
  return std::isnan(value) ? NAN : float_of(shift_to_nearest_even(bits_of(value), 13) << 13);
}

void unpack(Format format, u32 bits, float* values) {
  switch (format) {
    case Format::float16: values[0] = from_float16(bits), values[1] = from_float16(bits >> 16); break;
    case Format::bfloat16: values[0] = float_of(bits << 16), values[1] = float_of(bits & 0xffff0000); break;
    case Format::tf32: values[0] = float_of(bits & TF32_MASK); break;
  }
}

}  // namespace emulator
