# Edges of the mma.sync kernels: ragged tiles, stride phases, split reductions, and packs of small groups.
- {name: mma-ragged-tiles, input: [3, 40, 7, 7], weight: [72, 40, 3, 3], padding: 1, bias: true}
- {name: mma-odd-channels, input: [2, 26, 9, 6], weight: [38, 13, 3, 2], stride: [2, 3], padding: [1, 0], groups: 2}
- {name: mma-empty-phases, input: [2, 16, 11, 13], weight: [8, 16, 3, 5], stride: [2, 4], padding: [2, 5], dilation: [2, 3]}
- {name: mma-3d, input: [2, 8, 5, 6, 7], weight: [16, 8, 3, 2, 3], stride: [2, 1, 2], padding: 1}
- {name: mma-groups-of-4, input: [3, 40, 9, 12], weight: [40, 4, 3, 3], padding: 1, groups: 10, bias: true}
- {name: mma-groups-of-16-strided, input: [2, 48, 15, 16], weight: [48, 16, 3, 3], stride: 2, padding: 1, groups: 3}
- {name: mma-groups-of-24, input: [1, 48, 17, 35], weight: [48, 24, 3, 3], padding: 1, groups: 2}
- {name: mma-groups-of-6-to-3, transposed: true, input: [2, 30, 5, 6], weight: [30, 3, 4, 4], stride: 2, padding: 1, groups: 5, bias: true}
