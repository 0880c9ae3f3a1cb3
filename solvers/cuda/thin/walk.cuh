// The threads of a block walk over a table of LINES x WIDTH cells. Each stays at one position while it goes down the
// lines, so that whatever depends on the position alone is computed once.
#pragma once
#include "thin/layer.cuh"

template <int LINES, int WIDTH> class Walk {
  static constexpr int LINES_AT_ONCE = lesser(greater(THREADS / WIDTH, 1), LINES);
  static constexpr int STARTS = LINES_AT_ONCE * WIDTH;
  static constexpr int LINE_TURNS = cdiv(LINES, LINES_AT_ONCE), TURNS = cdiv(STARTS, THREADS) * LINE_TURNS;

  // A thread with nothing to do in a turn is given a valid cell all the same.
  struct Cell {
    int line, position;
    bool is_mine;
  };

  static DEVICE Cell cell(int turn) {
    const int pass = turn / LINE_TURNS, first_line = turn % LINE_TURNS * LINES_AT_ONCE;
    const u32 wanted = pass * THREADS + threadIdx.x;
    const bool has_start = (pass + 1) * THREADS <= STARTS || wanted < STARTS;
    const u32 start = has_start ? wanted : 0;
    const int line = first_line + (LINES_AT_ONCE > 1 ? start / WIDTH : 0);
    const bool has_line = first_line + LINES_AT_ONCE <= LINES || line < LINES;
    return {has_line ? line : 0, int(LINES_AT_ONCE > 1 ? start % WIDTH : start), has_start && has_line};
  }

 public:
  template <class Visit> static DEVICE void for_each(Visit visit) {
    UNROLL for (int turn = 0; turn < TURNS; ++turn) {
      const Cell at = cell(turn);
      if (at.is_mine) visit(at.line, at.position);
    }
  }

  // Calls write(line, position, read(line, position)), with up to BATCH reads in flight before the first write.
  template <int BATCH, class Read, class Write> static DEVICE void transfer(Read read, Write write) {
    UNROLL for (int first = 0; first < TURNS; first += BATCH) {
      decltype(read(0, 0)) values[BATCH];
      UNROLL for (int i = 0; i < BATCH; ++i) {
        const Cell at = cell(first + i);
        if (first + i < TURNS) values[i] = read(at.line, at.position);
      }
      UNROLL for (int i = 0; i < BATCH; ++i) {
        const Cell at = cell(first + i);
        if (first + i < TURNS && at.is_mine) write(at.line, at.position, values[i]);
      }
    }
  }
};
