// Runs a launch. Each thread is a fiber that gives way only when it must wait.
//
// Clusters run one after another, unless the launch is cooperative. Each warp runs as far ahead of the others as it
// can, in an order that alternates between blocks, so that a missing barrier tends to show as a wrong result.
#include <execinfo.h>
#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <utility>

#include "runtime.h"

namespace emulator {

Position position;
Launch launch;
Thread* self;

namespace {

constexpr int STACK_BYTES = 256 << 10, GUARD_BYTES = 64 << 10, MAX_FRAMES = 16;
constexpr int PATIENCE_SECONDS = 120;  // of processor time, for one launch
constexpr int SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGVTALRM};

jmp_buf scheduler, launcher;
std::vector<Thread*> threads;  // kept, with their stacks, from launch to launch
std::vector<Block> blocks;     // those that are resident
std::string report;
bool deadlocked;

// Names the running thread and its call stack, which gpu.py turns into source lines.
void report_thread(const char* text) {
  char line[1024];
  const Dim3 block = self->block->index;
  snprintf(line, sizeof line, "block (%u, %u, %u), thread %d: %s\n", block.x, block.y, block.z, self->index, text);
  report += line;
  void* frames[MAX_FRAMES];
  const int count = backtrace(frames, MAX_FRAMES);
  char** names = backtrace_symbols(frames, count);
  for (int i = 0; i < count; ++i) report += std::string("@") + names[i] + "\n";
  free(names);
}

// makecontext() gives a fiber its stack; after that, _longjmp() switches without a system call.
void thread_main() {
  if (!_setjmp(self->start)) _longjmp(scheduler, 1);
  launch.entry->call(launch.arguments);
  if (!self->stores.operations.empty()) fail("it exits before tma_store_wait() has covered its stores");
  if (!self->products.operations.empty()) fail("it exits before wgmma_wait() has covered its products");
  self->exited = true;
  leave_barriers();
  if (!self->block->barrier.alive) check_copies_finished(*self->block);
  _longjmp(scheduler, 1);
}

void add_thread() {
  auto* stack = static_cast<char*>(
      mmap(nullptr, GUARD_BYTES + STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  mprotect(stack, GUARD_BYTES, PROT_NONE);
  ucontext_t context;
  getcontext(&context);
  // Staggered, so that the tops of the stacks do not all fall into the same cache sets.
  context.uc_stack = {stack + GUARD_BYTES, 0, STACK_BYTES - threads.size() % 64 * 576};
  makecontext(&context, thread_main, 0);
  threads.push_back(self = new Thread());
  if (!_setjmp(scheduler)) setcontext(&context);
}

__attribute__((noinline)) void switch_to(Thread* thread) {
  self = thread;
  position.thread.x = thread->index;
  position.block = thread->block->index;
  if (_setjmp(scheduler)) return;
  const bool started = thread->started;
  thread->started = true;
  _longjmp(started ? thread->resume : thread->start, 1);
}

void make_resident(u64 first_block) {
  for (size_t slot = 0; slot < blocks.size(); ++slot) {
    Block& block = blocks[slot] = Block();
    const u64 number = first_block + slot, row = number / launch.grid.x;
    block.index = {u32(number % launch.grid.x), u32(row % launch.grid.y), u32(row / launch.grid.y)};
    block.rank = slot % launch.cluster;
    block.cluster = &block - block.rank;
    block.warps.resize((launch.threads + WARP - 1) / WARP);
    block.threads = &threads[slot * launch.threads];
    block.shared = fresh_shared_memory(slot);
    block.may_touch_global = !launch.overlaps_previous;
    for (int index = 0; index < launch.threads; ++index) {
      Thread& thread = *block.threads[index];
      thread.block = &block, thread.index = index, thread.watched = nullptr, thread.dawdling = 0;
      thread.started = thread.exited = thread.wgmma_fenced = false;
      thread.follows_previous_kernel = !launch.overlaps_previous, thread.reads_ahead = false;
      thread.copies.clear(), thread.stores.clear(), thread.products.clear();
      ++thread.warp().barrier.alive, ++block.barrier.alive, ++block.cluster->cluster_barrier.alive;
    }
  }
}

// Gives a turn to each lane that can go on, and says whether there was one.
bool step_warp(const Block& block, int warp) {
  bool progress = false;
  for (int index = warp * WARP; index < std::min((warp + 1) * WARP, launch.threads); ++index) {
    Thread* thread = block.threads[index];
    if (thread->exited || (thread->watched && *thread->watched == thread->watched_value)) continue;
    switch_to(thread);
    progress = true;
  }
  return progress;
}

// Wakes the first thread of each run that waits in the same way, to say where it is.
[[noreturn]] void report_deadlock() {
  deadlocked = true;
  report = "deadlock: no thread can go on, and these wait (each for the threads after it too)\n";
  for (const Block& block : blocks) {
    const u32* reported = nullptr;
    for (int index = 0; index < launch.threads; ++index) {
      Thread* thread = block.threads[index];
      if (thread->exited || thread->watched == reported) continue;
      reported = thread->watched;
      switch_to(thread);
    }
  }
  _longjmp(launcher, 1);
}

bool wake_first_dawdler() {
  for (size_t i = 0; i < blocks.size() * launch.threads; ++i)
    if (std::exchange(threads[i]->dawdling, 0)) return true;
  return false;
}

void run_resident_blocks() {
  for (bool progress = true; progress || wake_first_dawdler();) {
    progress = false;
    for (const Block& block : blocks) {
      const int warps = block.warps.size();
      const bool backwards = (block.index.x + block.index.y + block.index.z) % 2;
      for (int turn = 0; turn < warps; ++turn)
        while (step_warp(block, backwards ? warps - 1 - turn : turn)) progress = true;
    }
  }
  for (const Block& block : blocks)
    if (block.barrier.alive) report_deadlock();
}

void run_grid() {
  const u64 count = u64(launch.grid.x) * launch.grid.y * launch.grid.z;
  blocks.resize(launch.cooperative ? count : launch.cluster);
  while (threads.size() < blocks.size() * launch.threads) add_thread();
  position = {{}, {}, {u32(launch.threads), 1, 1}, launch.grid};
  for (u64 first = 0; first < count; first += blocks.size()) {
    make_resident(first);
    run_resident_blocks();
  }
}

void on_signal(int number, siginfo_t* details, void*) {
  if (number == SIGVTALRM) fail("it is still running after %d s; is this loop endless?", PATIENCE_SECONDS);
  if (number == SIGFPE) fail("integer division by zero");
  fail("access out of bounds at %p (%s)", details->si_addr, strsignal(number));
}

// While one exists, a crash or an endless loop ends the launch instead of the process.
class CrashGuard {
 public:
  CrashGuard() {
    static char stack[STACK_BYTES];
    const stack_t own_stack = {stack, 0, sizeof stack};
    sigaltstack(&own_stack, &previous_stack);
    struct sigaction action = {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (size_t i = 0; i < std::size(SIGNALS); ++i) sigaction(SIGNALS[i], &action, &previous_actions[i]);
    sigevent event = {};
    event.sigev_notify = SIGEV_THREAD_ID, event.sigev_signo = SIGVTALRM, event._sigev_un._tid = gettid();
    timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer);
    const itimerspec patience = {{}, {PATIENCE_SECONDS, 0}};
    timer_settime(timer, 0, &patience, nullptr);
  }
  ~CrashGuard() {
    timer_delete(timer);
    for (size_t i = 0; i < std::size(SIGNALS); ++i) sigaction(SIGNALS[i], &previous_actions[i], nullptr);
    sigaltstack(&previous_stack, nullptr);
  }

 private:
  stack_t previous_stack;
  struct sigaction previous_actions[std::size(SIGNALS)];
  timer_t timer;
};

}  // namespace

void fail(const char* format, ...) {
  char text[512];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  va_end(values);
  report_thread(text);
  _longjmp(launcher, 1);
}

void sleep_until_changed(const u32* word, const char* purpose) {
  self->watched = word, self->watched_value = *word;
  if (!_setjmp(self->resume)) _longjmp(scheduler, 1);
  if (deadlocked) {
    report_thread(purpose);
    _longjmp(scheduler, 1);
  }
}

void dawdle() {
  self->dawdling = 1;
  sleep_until_changed(&self->dawdling, "dawdle");
}

// Returns null, or the report of a failure.
extern "C" const char* emulator_launch(const Launch* description) {
  launch = *description;
  report.clear();
  deadlocked = false;
  const CrashGuard guard;
  if (_setjmp(launcher)) return report.c_str();
  run_grid();
  return nullptr;
}

}  // namespace emulator
