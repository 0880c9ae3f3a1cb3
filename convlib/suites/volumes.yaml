# 3D layers of segmentation and video networks.
- {name: nnunet-32, input: [2, 32, 64, 96, 96], weight: [32, 32, 3, 3, 3], padding: 1}
- {name: nnunet-down-64, input: [2, 64, 32, 48, 48], weight: [128, 64, 3, 3, 3], stride: 2, padding: 1}
- {name: nnunet-256, input: [2, 256, 16, 16, 16], weight: [256, 256, 3, 3, 3], padding: 1}
- {name: nnunet-up-128, transposed: true, input: [2, 128, 16, 24, 24], weight: [128, 64, 2, 2, 2], stride: 2}
- {name: r3d-64, input: [8, 64, 16, 56, 56], weight: [64, 64, 3, 3, 3], padding: 1}
- {name: r3d-512, input: [16, 512, 2, 7, 7], weight: [512, 512, 3, 3, 3], padding: 1}
- {name: r2plus1d-spatial, input: [8, 128, 8, 28, 28], weight: [288, 128, 1, 3, 3], padding: [0, 1, 1]}
- {name: r2plus1d-temporal, input: [8, 288, 8, 28, 28], weight: [128, 288, 3, 1, 1], padding: [1, 0, 0]}
