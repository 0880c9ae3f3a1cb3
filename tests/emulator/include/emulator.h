// What the runtime offers to the host twins of the primitives. Every kernel includes it, so it includes nothing.
#pragma once

namespace emulator {

using u16 = unsigned short;
using u32 = unsigned int;
using u64 = unsigned long long;

struct Dim3 { u32 x, y, z; };
struct Position { Dim3 thread, block, block_size, grid_size; };
extern Position position;  // of the running thread

// What the runtime needs to know of a compiled entry point.
struct Entry {
  void (*call)(void* const* arguments);
  int max_threads, parameter_count;
  const int* parameter_bytes;
};

enum class Format { float16, bfloat16, tf32 };

[[noreturn]] void fail(const char* format, ...) __attribute__((format(printf, 1, 2)));

// numbers.cpp
float from_float16(u16 bits);
u16 to_float16(float value);
u16 to_bfloat16(float value);
float to_tf32(float value);

// memory.cpp
char* shared_memory();
u32 shared_address(const void* pointer);
void* in_block(const void* shared, int rank);
void wait_for_previous_kernel();
void set_reads_ahead(bool reads);

// barriers.cpp
void sync_block();
void sync_warp();
void sync_named(int barrier, int threads);
void sync_cluster();
int cluster_rank();
void wait_for_counter(const int* counter, int value);
u32 wait_for_word(const u32* word);
int wait_for_block_counter(const int* counter, int value);

// warp.cpp
void shuffle(void* value, int bytes, int lane);
u32 warp_ballot(bool vote);
void load_matrices(u32* matrices, int count, bool transpose, u32 row);
void store_matrices(const u32* matrices, int count, bool transpose, u32 row);
u32 transpose_matrix(u32 matrix);
void mma(Format format, float* sums, const u32* a, const u32* b, int b_registers);
void mma_float64(double* sums, const u32* a, const u32* b);

// copies.cpp
void copy_async(u32 shared, const void* global, int bytes, int valid_bytes);
void copy_async_commit();
void copy_async_wait(int pending);
void barrier_init(u32 barrier, u32 arrivals);
void barrier_arrive(u32 barrier, int rank, u32 expected_bytes);
void barrier_arrive_after_copies(u32 barrier);
void barrier_wait(u32 barrier, u32 parity);
void store_async_in_block(u32 shared, const void* data, int bytes, u32 barrier, int rank);
void tma_load(u32 shared, const void* map, u32 barrier, const int* at, int rank, u32 blocks);
void tma_store(const void* map, u32 shared, const int* at, int rank);
void tma_store_commit();
void tma_store_wait(int pending);

// wgmma.cpp. `a_registers` is null when `a` is a descriptor.
void wgmma_begin();
void wgmma(Format format, float* sums, int columns, const u32* a_registers, u64 a, bool transpose_a, u64 b,
           bool transpose_b);
void wgmma_commit();
void wgmma_wait(int pending);

}  // namespace emulator
