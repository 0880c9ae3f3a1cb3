// Hopper's warpgroup products: sums (64 x N) += a (64 x K) * b (K x N), where K values of T fill 32 bytes.
// float32 operands are truncated to TF32. An operand in shared memory is given by its matrix descriptor.
#pragma once
#include "common/numeric.cuh"

DEVICE void wgmma_begin() { asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); }
DEVICE void wgmma_commit() { asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory"); }
template <int PENDING> DEVICE void wgmma_wait() {
  asm volatile("wgmma.wait_group.sync.aligned %0;" ::"n"(PENDING) : "memory");
}

// Keeps the compiler from moving accesses to these registers across the asynchronous products that use them.
template <int COUNT> DEVICE void pin_registers(float (&values)[COUNT]) {
#pragma unroll
  for (int i = 0; i < COUNT; ++i) asm volatile("" : "+f"(values[i])::"memory");
}
template <int COUNT> DEVICE void pin_registers(u32 (&values)[COUNT]) {
#pragma unroll
  for (int i = 0; i < COUNT; ++i) asm volatile("" : "+r"(values[i])::"memory");
}

// Issues one product in T's own form. Only 16-bit operands have transpose flags.
#define WGMMA_TEXT(N, types, operands) \
  "wgmma.mma_async.sync.aligned.m64n" #N types " {" NAMES_##N "}, " operands ", 1, 1, 1"
#define ISSUE_WGMMA(N, operands, flags, ...)                                                       \
  if constexpr (is_same<T, float32>)                                                               \
    asm volatile(WGMMA_TEXT(N, "k8.f32.tf32.tf32", operands) ";" : SUMS_##N : __VA_ARGS__);        \
  else if constexpr (is_same<T, float16>)                                                          \
    asm volatile(WGMMA_TEXT(N, "k16.f32.f16.f16", operands) "," flags ";" : SUMS_##N : __VA_ARGS__); \
  else                                                                                             \
    asm volatile(WGMMA_TEXT(N, "k16.f32.bf16.bf16", operands) "," flags ";" : SUMS_##N : __VA_ARGS__);

// Defines wgmma() for one width, with `a` in shared memory or in registers. A transposed operand has its reduction
// axis outermost, which TF32 does not allow. PTX numbers every operand: i0 to i5 follow the numbers of the sums.
#define DEFINE_WGMMA(N, i0, i1, i2, i3, i4, i5)                                                                  \
  template <class T, bool TRANSPOSE_A, bool TRANSPOSE_B> DEVICE void wgmma(float (&sums)[N / 2], u64 a, u64 b) { \
    static_assert(sizeof(T) == 2 || !(TRANSPOSE_A || TRANSPOSE_B));                                              \
    ISSUE_WGMMA(N, "%" #i0 ", %" #i1, "%" #i2 ", %" #i3, "l"(a), "l"(b), "n"(int(TRANSPOSE_A)), "n"(int(TRANSPOSE_B))) \
  }                                                                                                              \
  template <class T, bool TRANSPOSE_B> DEVICE void wgmma(float (&sums)[N / 2], const u32 (&a)[4], u64 b) {       \
    static_assert(sizeof(T) == 2 || !TRANSPOSE_B);                                                               \
    ISSUE_WGMMA(N, "{%" #i0 ", %" #i1 ", %" #i2 ", %" #i3 "}, %" #i4, "%" #i5,                                   \
                "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "l"(b), "n"(int(TRANSPOSE_B)))                       \
  }

#define EIGHT_SUMS(i) \
  "+f"(sums[i]), "+f"(sums[i + 1]), "+f"(sums[i + 2]), "+f"(sums[i + 3]), \
  "+f"(sums[i + 4]), "+f"(sums[i + 5]), "+f"(sums[i + 6]), "+f"(sums[i + 7])
#define SUMS_16 EIGHT_SUMS(0)
#define SUMS_32 SUMS_16, EIGHT_SUMS(8)
#define SUMS_48 SUMS_32, EIGHT_SUMS(16)
#define SUMS_64 SUMS_48, EIGHT_SUMS(24)
#define SUMS_80 SUMS_64, EIGHT_SUMS(32)
#define SUMS_96 SUMS_80, EIGHT_SUMS(40)
#define SUMS_112 SUMS_96, EIGHT_SUMS(48)
#define SUMS_128 SUMS_112, EIGHT_SUMS(56)
#define SUMS_144 SUMS_128, EIGHT_SUMS(64)
#define SUMS_160 SUMS_144, EIGHT_SUMS(72)
#define SUMS_176 SUMS_160, EIGHT_SUMS(80)
#define SUMS_192 SUMS_176, EIGHT_SUMS(88)
#define SUMS_208 SUMS_192, EIGHT_SUMS(96)
#define SUMS_224 SUMS_208, EIGHT_SUMS(104)
#define SUMS_240 SUMS_224, EIGHT_SUMS(112)
#define SUMS_256 SUMS_240, EIGHT_SUMS(120)

#define NAMES_16 "%0,%1,%2,%3,%4,%5,%6,%7"
#define NAMES_32 NAMES_16 ",%8,%9,%10,%11,%12,%13,%14,%15"
#define NAMES_48 NAMES_32 ",%16,%17,%18,%19,%20,%21,%22,%23"
#define NAMES_64 NAMES_48 ",%24,%25,%26,%27,%28,%29,%30,%31"
#define NAMES_80 NAMES_64 ",%32,%33,%34,%35,%36,%37,%38,%39"
#define NAMES_96 NAMES_80 ",%40,%41,%42,%43,%44,%45,%46,%47"
#define NAMES_112 NAMES_96 ",%48,%49,%50,%51,%52,%53,%54,%55"
#define NAMES_128 NAMES_112 ",%56,%57,%58,%59,%60,%61,%62,%63"
#define NAMES_144 NAMES_128 ",%64,%65,%66,%67,%68,%69,%70,%71"
#define NAMES_160 NAMES_144 ",%72,%73,%74,%75,%76,%77,%78,%79"
#define NAMES_176 NAMES_160 ",%80,%81,%82,%83,%84,%85,%86,%87"
#define NAMES_192 NAMES_176 ",%88,%89,%90,%91,%92,%93,%94,%95"
#define NAMES_208 NAMES_192 ",%96,%97,%98,%99,%100,%101,%102,%103"
#define NAMES_224 NAMES_208 ",%104,%105,%106,%107,%108,%109,%110,%111"
#define NAMES_240 NAMES_224 ",%112,%113,%114,%115,%116,%117,%118,%119"
#define NAMES_256 NAMES_240 ",%120,%121,%122,%123,%124,%125,%126,%127"

DEFINE_WGMMA(16, 8, 9, 10, 11, 12, 13)
DEFINE_WGMMA(32, 16, 17, 18, 19, 20, 21)
DEFINE_WGMMA(48, 24, 25, 26, 27, 28, 29)
DEFINE_WGMMA(64, 32, 33, 34, 35, 36, 37)
DEFINE_WGMMA(80, 40, 41, 42, 43, 44, 45)
DEFINE_WGMMA(96, 48, 49, 50, 51, 52, 53)
DEFINE_WGMMA(112, 56, 57, 58, 59, 60, 61)
DEFINE_WGMMA(128, 64, 65, 66, 67, 68, 69)
DEFINE_WGMMA(144, 72, 73, 74, 75, 76, 77)
DEFINE_WGMMA(160, 80, 81, 82, 83, 84, 85)
DEFINE_WGMMA(176, 88, 89, 90, 91, 92, 93)
DEFINE_WGMMA(192, 96, 97, 98, 99, 100, 101)
DEFINE_WGMMA(208, 104, 105, 106, 107, 108, 109)
DEFINE_WGMMA(224, 112, 113, 114, 115, 116, 117)
DEFINE_WGMMA(240, 120, 121, 122, 123, 124, 125)
DEFINE_WGMMA(256, 128, 129, 130, 131, 132, 133)
