// The state of a running launch, shared by the files of the runtime library.
#pragma once
#include <setjmp.h>

#include <cstring>
#include <map>
#include <vector>

#include "emulator.h"

namespace emulator {

constexpr int WARP = 32, WARPGROUP = 128, NAMED_BARRIERS = 16, MAX_RANK = 5;
constexpr int POISON = 0xff;  // bytes that read as NaN in every floating-point type
constexpr int PIECE = 16;     // TMA and wgmma address and swizzle shared memory in pieces of this many bytes

// gpu.py and tensor_map.py fill in these two.
struct Launch {
  const Entry* entry;
  void* const* arguments;
  Dim3 grid;
  int threads, shared_bytes, cluster, cooperative, overlaps_previous;
};
struct TensorMap {
  char* address;
  u64 byte_strides[MAX_RANK - 1];
  u32 sizes[MAX_RANK], box[MAX_RANK], steps[MAX_RANK];
  u32 rank, element_bytes, swizzle, rounds_to_tf32;
};

// A thread's asynchronous operations, in groups. They are carried out as late as allowed: by the wait for them.
template <class Operation> struct AsyncQueue {
  std::vector<Operation> operations;
  std::vector<int> group_ends;

  void commit() { group_ends.push_back(operations.size()); }
  // How many operations must be over for at most `pending` groups to remain.
  int due(int pending) const { return int(group_ends.size()) > pending ? group_ends.end()[-1 - pending] : 0; }
  void retire(int pending) {
    const int count = due(pending);
    operations.erase(operations.begin(), operations.begin() + count);
    if (int(group_ends.size()) > pending) group_ends.erase(group_ends.begin(), group_ends.end() - pending);
    for (int& end : group_ends) end -= count;
  }
  void clear() { operations.clear(), group_ends.clear(); }
};

struct AsyncCopy { char* destination; char data[16]; int bytes; };
struct BoxCopy { TensorMap map; u32 shared; int at[MAX_RANK]; };
struct Product {
  Format format;
  float* sums;
  int columns;
  bool a_in_registers, transpose_a, transpose_b;
  u32 a_registers[4];
  u64 a, b;
};

struct Rendezvous {
  int arrived = 0;
  u32 generation = 0;
  const char* purpose = nullptr;
  void release() { arrived = 0, ++generation; }
};
// A barrier that waits only for those of its threads that have not exited.
struct Barrier : Rendezvous { int alive = 0; };

struct Mbarrier {
  int arrivals, missing_arrivals, missing_bytes = 0;
  u32 phase = 0, events = 0;
  std::vector<BoxCopy> loads;
  std::vector<AsyncCopy> copies;  // of the threads that have arrived
};

struct Warp { Barrier barrier; Rendezvous collective, warpgroup; };
struct Thread;

struct Block {
  Dim3 index;
  int rank;
  Block* cluster;           // its first block
  Barrier cluster_barrier;  // used in the first block
  Barrier barrier;
  Rendezvous named[NAMED_BARRIERS];
  std::vector<Warp> warps;
  std::map<u32, Mbarrier> mbarriers;
  Thread* const* threads;
  char* shared;
  bool may_touch_global;
};

struct Thread {
  jmp_buf start, resume;
  Block* block;
  int index;
  bool started, exited, wgmma_fenced;
  bool follows_previous_kernel, reads_ahead;
  const u32* watched;  // the thread sleeps while this word holds `watched_value`
  u32 watched_value;
  u32 dawdling;
  void* operands;  // of the collective operation that it is in
  AsyncQueue<AsyncCopy> copies;
  AsyncQueue<BoxCopy> stores;
  AsyncQueue<Product> products;

  Warp& warp() const { return block->warps[index / WARP]; }
};

// scheduler.cpp
extern Launch launch;
extern Thread* self;
void sleep_until_changed(const u32* word, const char* purpose);
// Sleeps until no other thread can go on, which gives a race the best chance to show.
void dawdle();

// barriers.cpp
// True in the last of `count` threads to arrive, which runs on before any of the others does.
bool meet(Rendezvous& rendezvous, int count, const char* purpose);
void leave_barriers();

// copies.cpp
void check_copies_finished(const Block& block);

// memory.cpp
char* fresh_shared_memory(int slot);
Block& cluster_block(int rank);
// Both check bounds and alignment, and name `access` when they fail.
char* shared_bytes(const Block& block, u32 address, int bytes, int alignment, const char* access);
void check_may_spin(const char* wait);
void check_global(const void* pointer, u64 bytes, int alignment, const char* access);

// The 16-byte pieces of each row of `width` bytes are permuted by the address bits from 7 up.
inline u32 swizzled(u32 address, u32 width) { return width ? address ^ (address >> 3 & (width - 16)) : address; }

// numbers.cpp
inline int values_per_register(Format format) { return format == Format::tf32 ? 1 : 2; }
// Widens the one or two values in a register as tensor cores read them.
void unpack(Format format, u32 bits, float* values);

}  // namespace emulator
