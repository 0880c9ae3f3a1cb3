// Bounds checks.
#pragma once

// 0 <= index < size, in one comparison.
DEVICE bool in_range(int index, int size) { return u32(index) < u32(size); }
