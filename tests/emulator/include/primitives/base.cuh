// The host twin of solvers/cuda/primitives/base.cuh, which documents these functions.
#pragma once
#include "cuda_math.h"
#include "entry.h"

#define DEVICE inline
#define GRID_CONSTANT const
#define threadIdx emulator::position.thread
#define blockIdx emulator::position.block
#define blockDim emulator::position.block_size
#define gridDim emulator::position.grid_size

using int8 = signed char;
using int16 = short;
using int32 = int;
using int64 = long long;
using uint8 = unsigned char;
using uint16 = unsigned short;
using uint32 = unsigned int;
using uint64 = unsigned long long;
using u32 = uint32;
using u64 = uint64;
struct float16 { uint16 bits; };
struct bfloat16 { uint16 bits; };
using float32 = float;
using float64 = double;

namespace emulator {
template <class T> constexpr Format format_of = Format::tf32;
template <> constexpr Format format_of<float16> = Format::float16;
template <> constexpr Format format_of<bfloat16> = Format::bfloat16;
}  // namespace emulator

DEVICE u32 float_bits(float value) { return __builtin_bit_cast(u32, value); }
DEVICE float bits_float(u32 bits) { return __builtin_bit_cast(float, bits); }
DEVICE int count_bits(u32 bits) { return __builtin_popcount(bits); }
DEVICE u32 multiply_high(u32 a, u32 b) { return u64(a) * b >> 32; }
DEVICE u32 permute_bytes(u32 low, u32 high, u32 selector) {
  const u64 pair = u64(high) << 32 | low;
  u32 result = 0;
  for (int i = 0; i < 4; ++i) result |= u32(pair >> 8 * (selector >> 4 * i & 7) & 0xff) << 8 * i;
  return result;
}

DEVICE float widen(float value) { return value; }
DEVICE double widen(double value) { return value; }
DEVICE float widen(bfloat16 value) { return bits_float(u32(value.bits) << 16); }
DEVICE float widen(float16 value) { return emulator::from_float16(value.bits); }
template <class T, class Wide> DEVICE T narrow(Wide value) { return value; }
template <> DEVICE float16 narrow<float16, float>(float value) { return {emulator::to_float16(value)}; }
template <> DEVICE bfloat16 narrow<bfloat16, float>(float value) { return {emulator::to_bfloat16(value)}; }

struct FloatPair { float low, high; };
template <class T> DEVICE u32 pack_pair(float low, float high) {
  if constexpr (sizeof(T) == 2) return u32(narrow<T>(high).bits) << 16 | narrow<T>(low).bits;
  else emulator::fail("pack_pair takes 16-bit types");
}
template <class T> DEVICE FloatPair unpack_pair(u32 pair) {
  return {widen(T{uint16(pair)}), widen(T{uint16(pair >> 16)})};
}
DEVICE float round_to_tf32(float value) { return emulator::to_tf32(value); }
DEVICE float nearest_tf32(float value) { return bits_float((float_bits(value) + 0x1000) & 0xffffe000); }
DEVICE float fast_reciprocal(float value) { return 1 / value; }
DEVICE float fast_exp2(float value) { return exp2f(value); }

template <class T = char> DEVICE T* shared_memory() { return reinterpret_cast<T*>(emulator::shared_memory()); }
using emulator::shared_address;

using emulator::sync_block;
using emulator::sync_named;
using emulator::sync_warp;

template <class T> DEVICE T shuffle(T value, int lane) {
  emulator::shuffle(&value, sizeof(T), lane);
  return value;
}
template <class T> DEVICE T shuffle_xor(T value, int mask) { return shuffle(value, threadIdx.x ^ mask); }
using emulator::warp_ballot;

// Threads take turns, so every access is atomic and ordered.
template <class T> DEVICE T atomic_add(T* address, T value) {
  const T old = *address;
  *address = old + value;
  return old;
}
template <class T> DEVICE T atomic_max(T* address, T value) {
  const T old = *address;
  *address = max(old, value);
  return old;
}
DEVICE void fence_device() {}
DEVICE void raise_counter(int* counter) { ++*counter; }
using emulator::wait_for_counter;
template <int COUNT> DEVICE void publish_words(void* global, const u32 (&words)[COUNT]) {
  for (int i = 0; i < COUNT; ++i) static_cast<u32*>(global)[i] = words[i];
}
// Nothing else runs while a thread polls, so it sleeps instead, and the loop around it never turns.
DEVICE void poll_words(u32 (&words)[4], const void* global) {
  for (int i = 0; i < 4; ++i) words[i] = emulator::wait_for_word(static_cast<const u32*>(global) + i);
}
struct Watchdog { void tick() {} };
DEVICE void set_block_counter(int* counter, int value) { *counter = value; }
using emulator::wait_for_block_counter;

using emulator::wait_for_previous_kernel;
template <class Read> DEVICE void ahead_of_previous_kernel(Read read) {
  emulator::set_reads_ahead(true), read(), emulator::set_reads_ahead(false);
}
DEVICE void release_next_kernel() {}

DEVICE void prefetch_to_l2(const void* global) { (void)*static_cast<const volatile char*>(global); }
