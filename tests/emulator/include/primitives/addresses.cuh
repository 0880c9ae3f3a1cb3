#pragma once

DEVICE const void* add_bytes(const void* address, int64 bytes) {
  return reinterpret_cast<const void*>(reinterpret_cast<u64>(address) + bytes);
}
