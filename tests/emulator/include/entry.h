// Describes a kernel to the runtime, from its signature alone.
#pragma once
#include "emulator.h"

namespace emulator {

// KERNEL makes an entry point a template whose return type one of these chooses.
// So only the entry point that is asked for gets compiled, and its launch bounds can be read.
struct ToRun { template <int MAX_THREADS> using Result = void; };
struct ToInspect { template <int MAX_THREADS> struct Result { static constexpr int max_threads = MAX_THREADS; }; };

template <class Signature> struct Parameters;
template <class Result, class... Types> struct Parameters<Result(Types...)> {
  static constexpr int bytes[] = {sizeof(Types)..., 0};

  template <auto FUNCTION, int... INDEX> __attribute__((no_sanitize("address", "alignment")))
  static void call(void* const* arguments) { FUNCTION(*static_cast<const Types*>(arguments[INDEX])...); }

  template <auto FUNCTION> static constexpr Entry entry() {
    return {call<FUNCTION, __integer_pack(int(sizeof...(Types)))...>, Result::max_threads, sizeof...(Types), bytes};
  }
};

}  // namespace emulator

#define KERNEL(max_threads, min_blocks) template <class Use> static typename Use::template Result<(max_threads)>
#define EXPORT_ENTRY(name)                                                     \
  extern "C" const emulator::Entry emulator_entry =                            \
      emulator::Parameters<decltype(name<emulator::ToInspect>)>::entry<name<emulator::ToRun>>();
