// Global and shared memory, and the checks on every access to them.
//
// Each lies in a reserved range of addresses, with wide gaps between allocations. Kernels are compiled with the
// instrumentation of the address and alignment sanitizers, and this file supplies the functions that it calls.
#include <sys/mman.h>

#include "runtime.h"

namespace emulator {
namespace {

constexpr u64 GLOBAL_RANGE = u64(1) << 44, GAP = 256 << 10;
constexpr u64 LARGEST_POISONED = 1 << 30;  // a larger allocation stays untouched, and costs only the pages in use
constexpr u64 SHARED_SLOT = 1 << 20, SHARED_RANGE = 1024 * SHARED_SLOT;
// As on the GPU, a shared address starts past a reserved kilobyte and has the block's rank in its top byte.
constexpr u32 SHARED_START = 1024, RANK_SHIFT = 24;

char* map(void* at, u64 bytes, int protection) {
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (at ? MAP_FIXED : 0);
  return static_cast<char*>(mmap(at, bytes, protection, flags, -1, 0));
}

char* const global_range = map(nullptr, GLOBAL_RANGE, PROT_NONE);
char* const shared_range = map(nullptr, SHARED_RANGE, PROT_READ | PROT_WRITE);
u64 global_used = GAP;
std::map<const char*, u64> allocations;  // start and size

void check_alignment(u64 address, int alignment, const char* access) {
  if (address & (alignment - 1)) fail("misaligned %s: address %#llx is no multiple of %d", access, address, alignment);
}

void check_shared_offset(long long offset, int bytes, const char* access) {
  if (offset < 0 || offset + bytes > launch.shared_bytes)
    fail("%s out of bounds: %d bytes at offset %lld of %d bytes of shared memory", access, bytes, offset,
         launch.shared_bytes);
}

void check_shared_pointer(const char* pointer, int bytes, const char* access) {
  const long long slot = (pointer - shared_range) / SHARED_SLOT;
  const long long first_slot = (self->block->cluster->shared - shared_range) / SHARED_SLOT;
  check_shared_offset(pointer - cluster_block(slot - first_slot).shared, bytes, access);
}

// Any other address is a thread's own variable or a constant.
inline void check_access(const char* pointer, u64 bytes, const char* access) {
  if (u64(pointer - global_range) < GLOBAL_RANGE) check_global(pointer, bytes, 1, access);
  else if (u64(pointer - shared_range) < SHARED_RANGE) check_shared_pointer(pointer, bytes, access);
}

}  // namespace

void check_global(const void* address, u64 bytes, int alignment, const char* access) {
  const char* pointer = static_cast<const char*>(address);
  if (!self->block->may_touch_global && !self->reads_ahead)
    fail("%s of global memory before wait_for_previous_kernel()", access);
  check_alignment(u64(pointer), alignment, access);
  auto nearest = allocations.upper_bound(pointer + GAP / 2);
  if (nearest == allocations.begin()) fail("%s out of bounds: %p is in no allocation", access, address);
  const auto [start, size] = *--nearest;
  if (pointer < start || pointer + bytes > start + size)
    fail("%s out of bounds: %llu bytes at offset %td of an allocation of %llu", access, bytes, pointer - start, size);
}

void wait_for_previous_kernel() { self->block->may_touch_global = self->follows_previous_kernel = true; }

void set_reads_ahead(bool reads) { self->reads_ahead = reads; }

void check_may_spin(const char* wait) {
  if (!self->follows_previous_kernel)
    fail("%s before wait_for_previous_kernel(): a long previous kernel would fire its watchdog", wait);
}

char* fresh_shared_memory(int slot) {
  return static_cast<char*>(memset(shared_range + slot * SHARED_SLOT + SHARED_SLOT / 2, POISON, launch.shared_bytes));
}

Block& cluster_block(int rank) {
  if (rank < 0 || rank >= launch.cluster) fail("access out of bounds: the cluster has no block %d", rank);
  Block& block = self->block->cluster[rank];
  if (!block.barrier.alive) fail("it reaches into block %d of its cluster, which has exited", rank);
  return block;
}

char* shared_memory() { return self->block->shared; }

u32 shared_address(const void* pointer) {
  return (self->block->rank << RANK_SHIFT) + SHARED_START + (static_cast<const char*>(pointer) - shared_memory());
}

void* in_block(const void* shared, int rank) {
  return self->block->cluster[rank].shared + (static_cast<const char*>(shared) - shared_memory());
}

char* shared_bytes(const Block& block, u32 address, int bytes, int alignment, const char* access) {
  const long long offset = static_cast<long long>(address % (1 << RANK_SHIFT)) - SHARED_START;
  check_shared_offset(offset, bytes, access);
  check_alignment(address, alignment, access);
  return block.shared + offset;
}

extern "C" {

// Addresses are never used twice, so an access after release fails too.
char* emulator_allocate(u64 bytes) {
  const u64 taken = (bytes / GAP + 2) * GAP;
  if (global_used + taken > GLOBAL_RANGE) return nullptr;
  char* start = map(global_range + global_used, bytes + 1, PROT_READ | PROT_WRITE);
  if (start == MAP_FAILED) return nullptr;
  global_used += taken;
  allocations[start] = bytes;
  if (bytes <= LARGEST_POISONED) memset(start, POISON, bytes);
  return start;
}

void emulator_release(char* start) {
  map(start, allocations[start] + 1, PROT_NONE);
  allocations.erase(start);
}

bool emulator_is_allocated(const char* pointer, u64 bytes) {
  auto found = allocations.upper_bound(pointer);
  return found != allocations.begin() && (--found, pointer + bytes <= found->first + found->second);
}

#define CHECK_ACCESSES_OF(BYTES)                                                                     \
  void __asan_load##BYTES##_noabort(const char* pointer) { check_access(pointer, BYTES, "load"); }   \
  void __asan_store##BYTES##_noabort(const char* pointer) { check_access(pointer, BYTES, "store"); }
CHECK_ACCESSES_OF(1) CHECK_ACCESSES_OF(2) CHECK_ACCESSES_OF(4) CHECK_ACCESSES_OF(8) CHECK_ACCESSES_OF(16)
void __asan_loadN_noabort(const char* pointer, u64 bytes) { check_access(pointer, bytes, "load"); }
void __asan_storeN_noabort(const char* pointer, u64 bytes) { check_access(pointer, bytes, "store"); }
void __asan_handle_no_return() {}
void __asan_before_dynamic_init(const char*) {}
void __asan_after_dynamic_init() {}

struct TypeMismatch { const char* file; u32 line, column; const void* type; unsigned char log_alignment, kind; };
void __ubsan_handle_type_mismatch_v1(const TypeMismatch* site, u64 address) {
  check_alignment(address, 1 << site->log_alignment, "access");
}

}  // extern "C"
}  // namespace emulator
