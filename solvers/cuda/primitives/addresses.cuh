// Address arithmetic that the compiler must leave as it is.
#pragma once

// Two additions. Written in C++, a run of these becomes wide multiplications, which slow the tensor cores down.
DEVICE const void* add_bytes(const void* address, int64 bytes) {
  asm("{.reg .b32 low, high; mov.b64 {low, high}, %0;"
      "add.cc.u32 low, low, %1; addc.u32 high, high, %2; mov.b64 %0, {low, high};}"
      : "+l"(address)
      : "r"(u32(bytes)), "r"(u32(bytes >> 32)));
  return address;
}
