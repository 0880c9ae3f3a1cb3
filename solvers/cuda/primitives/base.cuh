// Types and thread-level primitives for every architecture. Every kernel starts with this header.
// Inline PTX and CUDA intrinsics belong in primitives/ alone: the emulator replaces this folder with host code.
#pragma once

#define DEVICE __device__ __forceinline__
#define KERNEL(max_threads, min_blocks) extern "C" __global__ void __launch_bounds__(max_threads, min_blocks)
// Marks a parameter whose address is taken or that is indexed at run time, so that it is not copied to the stack.
#define GRID_CONSTANT const __grid_constant__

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
struct float16 {
  uint16 bits;
};
struct bfloat16 {
  uint16 bits;
};
using float32 = float;
using float64 = double;

DEVICE u32 float_bits(float value) { return __float_as_uint(value); }
DEVICE float bits_float(u32 bits) { return __uint_as_float(bits); }
DEVICE u32 multiply_high(u32 a, u32 b) { return __umulhi(a, b); }
DEVICE int count_bits(u32 bits) { return __popc(bits); }
// Byte i of the result is byte (selector >> 4 * i & 7) of the pair {low, high}.
DEVICE u32 permute_bytes(u32 low, u32 high, u32 selector) { return __byte_perm(low, high, selector); }

// widen() gives the value in its accumulator type, and narrow<T>() rounds one to the nearest T.
DEVICE float widen(float value) { return value; }
DEVICE double widen(double value) { return value; }
DEVICE float widen(bfloat16 value) { return __uint_as_float(u32(value.bits) << 16); }
DEVICE float widen(float16 value) {
  float wide;
  asm("cvt.f32.f16 %0, %1;" : "=f"(wide) : "h"(value.bits));
  return wide;
}
template <class T, class Wide> DEVICE T narrow(Wide value) { return value; }
template <> DEVICE float16 narrow<float16, float>(float value) {
  float16 result;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(result.bits) : "f"(value));
  return result;
}
template <> DEVICE bfloat16 narrow<bfloat16, float>(float value) {
  bfloat16 result;
  asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(result.bits) : "f"(value));
  return result;
}

// Two 16-bit values in one register; `low` is the one at the lower address.
struct FloatPair {
  float low, high;
};
template <class T> DEVICE u32 pack_pair(float low, float high);
template <> DEVICE u32 pack_pair<float16>(float low, float high) {
  u32 pair;
  asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
  return pair;
}
template <> DEVICE u32 pack_pair<bfloat16>(float low, float high) {
  u32 pair;
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
  return pair;
}
template <class T> DEVICE FloatPair unpack_pair(u32 pair) {
  return {widen(T{uint16(pair)}), widen(T{uint16(pair >> 16)})};
}
template <> DEVICE FloatPair unpack_pair<bfloat16>(u32 pair) {
  return {__uint_as_float(pair << 16), __uint_as_float(pair & 0xffff0000)};
}

// Tensor cores truncate float32 operands; rounding them first halves the error and removes its bias.
DEVICE float round_to_tf32(float value) {
  u32 bits;
#if __CUDA_ARCH__ >= 900
  asm("cvt.rn.tf32.f32 %0, %1;" : "=r"(bits) : "f"(value));  // one instruction, where rna takes two
#else
  asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(bits) : "f"(value));
#endif
  return __uint_as_float(bits);
}
// The same with the 13 spare bits cleared, so that it can be subtracted. A NaN may come out as any value.
DEVICE float nearest_tf32(float value) {
#if __CUDA_ARCH__ >= 900
  u32 bits;
  asm("cvt.rn.tf32.f32 %0, %1;" : "=r"(bits) : "f"(value));
  return __uint_as_float(bits);
#else
  return __uint_as_float((__float_as_uint(value) + 0x1000) & 0xffffe000);
#endif
}

// Within one unit in the last place, in one instruction. Subnormal arguments and results count as zeros.
DEVICE float fast_reciprocal(float value) {
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(value));
  return value;
}

// 2 to this power, within two units in the last place. Subnormal results are zeros.
DEVICE float fast_exp2(float value) {
  asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(value));
  return value;
}

// All shared memory is dynamic, so that the launch plan states its size. It starts on a 1024-byte boundary.
template <class T = char> DEVICE T* shared_memory() {
  extern __shared__ __align__(1024) char block_shared_memory[];
  return reinterpret_cast<T*>(block_shared_memory);
}
// The 32-bit address by which cp.async, ldmatrix, mbarriers, TMA and wgmma name shared memory.
DEVICE u32 shared_address(const void* pointer) { return u32(__cvta_generic_to_shared(pointer)); }

DEVICE void sync_block() { __syncthreads(); }
DEVICE void sync_warp() { __syncwarp(); }
// A barrier among `threads` threads, a multiple of 32. Barrier 0 is sync_block()'s; there are 16.
DEVICE void sync_named(int barrier, int threads) {
  asm volatile("bar.sync %0, %1;" ::"r"(barrier), "r"(threads) : "memory");
}

// All 32 lanes of the warp take part.
template <class T> DEVICE T shuffle(T value, int lane) { return __shfl_sync(~0u, value, lane); }
template <class T> DEVICE T shuffle_xor(T value, int mask) { return __shfl_xor_sync(~0u, value, mask); }
DEVICE u32 warp_ballot(bool vote) { return __ballot_sync(~0u, vote); }

// Both return the old value.
template <class T> DEVICE T atomic_add(T* address, T value) { return atomicAdd(address, value); }
template <class T> DEVICE T atomic_max(T* address, T value) { return atomicMax(address, value); }
// Orders this thread's earlier accesses before its later ones, as other blocks see them.
DEVICE void fence_device() { __threadfence(); }

// Counts the turns of a waiting loop and faults when it is hopeless, so that a bug costs the process its CUDA context
// and not the machine its GPU. Turns stand still during preemption. The default is over a minute of polling L2, which
// is longer than a running block can be slowed by its neighbours or by paging.
struct Watchdog {
  u32 most_turns = 1u << 29, turns = 0;
  DEVICE void tick() {
    // A store to address 0, because with a trap instruction ptxas ignores the registers that setmaxnreg grants.
    if (++turns == most_turns) asm volatile("st.global.u32 [%0], 0;" ::"l"(0ull));
  }
};

// Adds 1, after everything that this thread wrote or has seen written. It is lighter than a fence and an atomic.
DEVICE void raise_counter(int* counter) {
  asm volatile("red.release.gpu.global.add.s32 [%0], 1;" ::"l"(counter) : "memory");
}
// Waits until another block has raised the counter to `value`; what it wrote before its fence is then visible.
DEVICE void wait_for_counter(const int* counter, int value) {
  for (Watchdog watchdog;; watchdog.tick()) {
    int seen;
    asm volatile("ld.acquire.gpu.global.s32 %0, [%1];" : "=r"(seen) : "l"(counter) : "memory");
    if (seen >= value) return;
  }
}

// Relaxed accesses to 1, 2 or 4 words, by which blocks pass values that are never zero with no fence. A poll may find
// zeros in any of its words, and is then repeated.
template <int COUNT> DEVICE void publish_words(void* global, const u32 (&words)[COUNT]) {
  if constexpr (COUNT == 1)
    asm volatile("st.relaxed.gpu.global.u32 [%0], %1;" ::"l"(global), "r"(words[0]) : "memory");
  else if constexpr (COUNT == 2)
    asm volatile("st.relaxed.gpu.global.v2.u32 [%0], {%1,%2};" ::"l"(global), "r"(words[0]), "r"(words[1]) : "memory");
  else
    asm volatile("st.relaxed.gpu.global.v4.u32 [%0], {%1,%2,%3,%4};" ::"l"(global), "r"(words[0]), "r"(words[1]),
                 "r"(words[2]), "r"(words[3])
                 : "memory");
}
DEVICE void poll_words(u32 (&words)[4], const void* global) {
  asm volatile("ld.relaxed.gpu.global.v4.u32 {%0,%1,%2,%3}, [%4];"
               : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])
               : "l"(global)
               : "memory");
}

// As wait_for_counter within a block, for a counter in shared memory that one thread sets. The wait returns what it saw.
DEVICE void set_block_counter(int* counter, int value) {
  asm volatile("st.release.cta.shared.s32 [%0], %1;" ::"r"(shared_address(counter)), "r"(value) : "memory");
}
DEVICE int wait_for_block_counter(const int* counter, int value) {
  for (Watchdog watchdog;; watchdog.tick()) {
    int seen;
    asm volatile("ld.acquire.cta.shared.s32 %0, [%1];" : "=r"(seen) : "r"(shared_address(counter)) : "memory");
    if (seen >= value) return seen;
    __nanosleep(100);
  }
}

// A kernel launched with overlaps_previous touches no global memory before wait_for_previous_kernel().
// release_next_kernel() lets such a kernel start its prologue. Before Hopper, kernels never overlap.
DEVICE void wait_for_previous_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}
DEVICE void release_next_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.launch_dependents;");
#endif
}

// The exception to that rule: `read` may load what no kernel that can still be running writes.
template <class Read> DEVICE void ahead_of_previous_kernel(Read read) { read(); }

// Starts to bring the 32-byte sector that holds a global address into L2.
DEVICE void prefetch_to_l2(const void* global) { asm volatile("prefetch.global.L2 [%0];" ::"l"(global)); }
