# Layers with a few channels on one side, just large enough to cross the edges of tiles and strips.
- {name: thin-stem, input: [2, 3, 21, 48], weight: [24, 3, 7, 7], stride: 2, padding: 3, bias: true}
- {name: thin-odd, input: [1, 3, 11, 37], weight: [35, 3, 3, 3], padding: 1}
- {name: thin-upsampler, transposed: true, input: [1, 56, 5, 18], weight: [56, 3, 9, 9], stride: 3, padding: 4, output_padding: 2, bias: true}
- {name: thin-dilated, input: [2, 2, 13, 70], weight: [8, 2, 2, 4], stride: [3, 4], padding: [2, 5], dilation: [2, 6]}
- {name: thin-audio, input: [2, 1, 1500], weight: [72, 1, 10], stride: 5}
- {name: thin-head, input: [2, 40, 9, 24], weight: [3, 40, 3, 5], padding: [0, 3], dilation: [1, 2], bias: true}
- {name: thin-patches, input: [2, 3, 30, 44], weight: [40, 3, 14, 14], stride: 14, bias: true}
