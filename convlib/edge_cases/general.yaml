# Corners of the definition of a convolution, for every solver that takes them. The form is that of the suites.
- {name: plain-3x3, input: [3, 16, 9, 10], weight: [24, 16, 3, 3], padding: 1, bias: true}
- {name: pointwise, input: [2, 40, 5, 7], weight: [16, 40, 1, 1]}
- {name: one-of-each, input: [1, 1, 1, 1], weight: [1, 1, 1, 1], bias: true}
- {name: odd-channels, input: [5, 7, 6, 5], weight: [9, 7, 3, 2], padding: [1, 0], bias: true}
- {name: unread-end, input: [2, 8, 10, 12], weight: [8, 8, 3, 3], stride: 2}
- {name: stride-past-filter, input: [2, 8, 11, 9], weight: [16, 8, 2, 1], stride: [3, 2]}
- {name: stride-and-dilation, input: [2, 8, 12, 13], weight: [8, 8, 3, 3], stride: [2, 3], dilation: 2, padding: [2, 1]}
- {name: uneven-padding, input: [2, 16, 7, 6], weight: [8, 16, 4, 3], stride: [2, 1], padding: [[0, 2], [3, 1]]}
- {name: padding-past-filter, input: [2, 8, 3, 4], weight: [8, 8, 2, 2], padding: [4, 3], bias: true}
- {name: filter-past-image, input: [3, 8, 2, 3], weight: [8, 8, 5, 5], padding: 2}
- {name: long-sum, input: [5, 2, 41, 43], weight: [3, 2, 2, 2]}
- {name: groups, input: [2, 15, 6, 7], weight: [6, 5, 3, 3], groups: 3, padding: 1, bias: true}
- {name: groups-of-8, input: [2, 32, 6, 7], weight: [32, 8, 3, 3], groups: 4, padding: 1}
- {name: depthwise, input: [2, 16, 9, 8], weight: [16, 1, 3, 3], groups: 16, padding: 1, bias: true}
- {name: depthwise-multiplier, input: [2, 5, 8, 7], weight: [15, 1, 3, 3], groups: 5, stride: 2, padding: 1}
- {name: line, input: [3, 8, 37], weight: [16, 8, 5], stride: 2, dilation: 2, padding: [[3, 1]], bias: true}
- {name: volume, input: [2, 8, 5, 4, 6], weight: [8, 8, 3, 2, 3], stride: [2, 1, 2], dilation: [1, 2, 1], padding: 1}
- {name: volume-groups, input: [1, 6, 4, 5, 3], weight: [4, 3, 2, 3, 1], groups: 2, padding: [1, 0, 0], bias: true}
- {name: empty-batch, input: [0, 8, 5, 5], weight: [8, 8, 3, 3]}

- {name: upsample, transposed: true, input: [2, 16, 4, 5], weight: [16, 8, 4, 4], stride: 2, padding: 1, bias: true}
- {name: output-padding, transposed: true, input: [2, 8, 4, 3], weight: [8, 8, 2, 3], stride: 3, output_padding: [2, 1],
   bias: true}
- {name: output-padding-by-dilation, transposed: true, input: [2, 6, 4, 4], weight: [6, 2, 2, 2], groups: 2,
   dilation: 3, padding: 1, output_padding: 2, bias: true}

# Views. Their strides leave no layout to choose.
- {name: misaligned, input: [2, 16, 6, 5], weight: [16, 16, 3, 3], padding: 1, bias: true,
   alignment: {input: 2, weight: 4, output: 8, bias: 2}}
- {name: channel-slices, input: [2, 16, 5, 6], weight: [8, 16, 3, 3], padding: 1, layout: nhwc,
   strides: {input: [960, 1, 192, 32], output: [720, 1, 144, 24]}}
- {name: mixed-layouts, input: [2, 8, 5, 6], weight: [16, 8, 3, 3], padding: 1, layout: nhwc,
   strides: {weight: [72, 9, 3, 1], output: [480, 30, 6, 1]}}
- {name: gaps-and-flips, input: [3, 4, 5, 6], weight: [5, 4, 2, 3], layout: nchw, bias: true,
   strides: {input: [300, -70, 13, 2], weight: [1, 5, -61, -20], output: [-1, 150, 3, 31], bias: [-3]}}
- {name: broadcast-gradient, input: [2, 8, 6, 6], weight: [8, 8, 3, 3], pass: [data, weight, bias], layout: nhwc,
   strides: {output: [0, 0, 0, 0]}}

# The bias gradient sees only the output.
- {name: bias-many-channels, input: [9, 1, 7, 7], weight: [296, 1, 1, 1], pass: bias}
- {name: bias-many-pixels, input: [6, 1, 36, 40], weight: [8, 1, 1, 1], pass: bias}
- {name: bias-odd-planes, input: [17, 1, 19, 17], weight: [3, 1, 1, 1], pass: bias}
- {name: bias-many-images, input: [170, 1, 14, 14], weight: [2, 1, 1, 1], pass: bias}
- {name: bias-cropped, input: [2, 1, 3, 5, 8], weight: [20, 1, 1, 1, 1], pass: bias, layout: nchw,
   strides: {output: [8000, 384, 96, 16, 1]}}
