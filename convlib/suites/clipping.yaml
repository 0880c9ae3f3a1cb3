# The gradients of whole models, grouped by shape.
# A negative max_norm only flips signs once the norm is reached, so that every timed call has its second pass to make.
- name: resnet50
  operation: clip_gradients
  max_norm: -1
  gradients:
    - [64, 3, 7, 7]
    - {shape: [64], count: 14}
    - [64, 64, 1, 1]
    - {shape: [64, 64, 3, 3], count: 3}
    - {shape: [256, 64, 1, 1], count: 4}
    - {shape: [256], count: 32}
    - {shape: [64, 256, 1, 1], count: 2}
    - [128, 256, 1, 1]
    - {shape: [128], count: 16}
    - {shape: [128, 128, 3, 3], count: 4}
    - {shape: [512, 128, 1, 1], count: 4}
    - {shape: [512], count: 22}
    - [512, 256, 1, 1]
    - {shape: [128, 512, 1, 1], count: 3}
    - [256, 512, 1, 1]
    - {shape: [256, 256, 3, 3], count: 6}
    - {shape: [1024, 256, 1, 1], count: 6}
    - {shape: [1024], count: 14}
    - [1024, 512, 1, 1]
    - {shape: [256, 1024, 1, 1], count: 5}
    - [512, 1024, 1, 1]
    - {shape: [512, 512, 3, 3], count: 3}
    - {shape: [2048, 512, 1, 1], count: 3}
    - {shape: [2048], count: 8}
    - [2048, 1024, 1, 1]
    - {shape: [512, 2048, 1, 1], count: 2}
    - [1000, 2048]
    - [1000]
- name: vit-b
  operation: clip_gradients
  max_norm: -1
  gradients:
    - [1, 1, 768]
    - [768, 3, 16, 16]
    - {shape: [768], count: 75}
    - [1, 197, 768]
    - {shape: [2304, 768], count: 12}
    - {shape: [2304], count: 12}
    - {shape: [768, 768], count: 12}
    - {shape: [3072, 768], count: 12}
    - {shape: [3072], count: 12}
    - {shape: [768, 3072], count: 12}
    - [1000, 768]
    - [1000]
- {name: tiny-5000, operation: clip_gradients, max_norm: -1,
   gradients: [{shape: [7], count: 2500}, {shape: [4, 16], count: 2500}]}
