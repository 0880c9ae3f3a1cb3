// The host twin of solvers/cuda/primitives/wgmma.cuh, which documents these functions.
#pragma once
#include "common/numeric.cuh"

using emulator::wgmma_begin;
using emulator::wgmma_commit;
template <int PENDING> DEVICE void wgmma_wait() { emulator::wgmma_wait(PENDING); }

template <class T, int COUNT> DEVICE void pin_registers(T (&)[COUNT]) {}

template <class T, bool TRANSPOSE_A, bool TRANSPOSE_B, int COUNT>
DEVICE void wgmma(float (&sums)[COUNT], u64 a, u64 b) {
  static_assert(sizeof(T) == 2 || !(TRANSPOSE_A || TRANSPOSE_B));
  emulator::wgmma(emulator::format_of<T>, sums, 2 * COUNT, nullptr, a, TRANSPOSE_A, b, TRANSPOSE_B);
}
template <class T, bool TRANSPOSE_B, int COUNT> DEVICE void wgmma(float (&sums)[COUNT], const u32 (&a)[4], u64 b) {
  static_assert(sizeof(T) == 2 || !TRANSPOSE_B);
  emulator::wgmma(emulator::format_of<T>, sums, 2 * COUNT, a, 0, false, b, TRANSPOSE_B);
}
