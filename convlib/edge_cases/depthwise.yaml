# Depthwise layers that cross the edges of patches, strips, steps and tap blocks.
- {name: dw-3x3-ragged, input: [2, 24, 9, 20], weight: [24, 1, 3, 3], padding: 1, groups: 24, bias: true}
- {name: dw-5x5-stride-odd, input: [3, 5, 11, 13], weight: [5, 1, 5, 5], stride: 2, padding: 2, groups: 5}
- {name: dw-7x7-small-images, input: [5, 8, 6, 14], weight: [8, 1, 7, 7], padding: 3, groups: 8}
- {name: dw-multiplier-dilated, input: [1, 3, 12, 16], weight: [6, 1, 3, 2], dilation: [3, 2], padding: [4, 1], groups: 3, bias: true}
- {name: dw-large-filter, input: [1, 2, 18, 10], weight: [2, 1, 11, 9], padding: [5, 4], groups: 2}
- {name: dw-long-1d, input: [2, 8, 152], weight: [8, 1, 35], padding: [[34, 0]], groups: 8}
- {name: dw-upsample, transposed: true, input: [2, 8, 5, 8], weight: [8, 1, 4, 4], stride: 2, padding: 1, groups: 8, bias: true}
- {name: dw-volume, input: [1, 4, 5, 4, 6], weight: [4, 1, 3, 2, 3], stride: [2, 1, 1], padding: 1, groups: 4}
