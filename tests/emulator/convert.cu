// Rounds each value to T and widens it again.

KERNEL(256, 1) round_trip(float* values) {
  float& value = values[blockIdx.x * blockDim.x + threadIdx.x];
  value = widen(narrow<T>(value));
}
