# The GRU: sizes that are odd or cross a tile, every direction, both reset variants and each optional input.
- {name: gru-one-cell, operation: gru, steps: 3, batch: 1, hidden: 1, bias: false, dtype: [fp16, fp64]}
- {name: gru-odd-ragged, operation: gru, steps: 4, batch: 9, input_size: 5, hidden: 19, direction: bidirectional,
   sequence_lens: true, initial_h: true, dh_final: true, dtype: [bf16, tf32, fp32]}
- {name: gru-linear-reverse, operation: gru, steps: 3, batch: 5, input_size: 24, hidden: 40, direction: reverse,
   linear_before_reset: true, sequence_lens: true, initial_h: true, dh_all: false, dh_final: true, gate_order: pytorch,
   dtype: [fp16, fp64]}
- {name: gru-no-steps, operation: gru, steps: 0, batch: 2, hidden: 4, initial_h: true, dtype: fp32}

# The LSTM: likewise, with and without peepholes, and in both gate orders.
- {name: lstm-one-cell, operation: lstm, steps: 3, batch: 1, hidden: 1, bias: false, dtype: fp16}
- {name: lstm-odd-ragged, operation: lstm, steps: 4, batch: 9, input_size: 5, hidden: 19, direction: bidirectional,
   sequence_lens: true, initial_h: true, initial_c: true, peepholes: true, dh_final: true, dc_final: true,
   dtype: [bf16, fp32]}
- {name: lstm-pytorch-reverse, operation: lstm, steps: 3, batch: 5, input_size: 24, hidden: 40, direction: reverse,
   gate_order: pytorch, sequence_lens: true, initial_c: true, dh_all: false, dc_final: true, dtype: [tf32, fp64]}
- {name: lstm-no-steps, operation: lstm, steps: 0, batch: 2, hidden: 4, initial_c: true, peepholes: true, dtype: fp32}

# Clipping: every dtype in one call, chunk edges, views, and each kind of norm.
- name: clip-mixed
  operation: clip_gradients
  dtype: fp32
  gradients:
    - [8193]
    - []
    - [0, 3]
    - {shape: [7, 5], dtype: fp16, strides: [1, 7]}
    - {shape: [8192], dtype: bf16}
    - {shape: [1030], dtype: fp64, misaligned: true}
    - {shape: [5, 6], strides: [-16, 2]}
- {name: clip-not-needed, operation: clip_gradients, gradients: [[33], [4, 4]], max_norm: 100, dtype: fp16}
- {name: clip-sum, operation: clip_gradients, gradients: [[33], [4, 4]], norm_type: 1, dtype: bf16}
- {name: clip-largest, operation: clip_gradients, gradients: [[33], [4, 4]], norm_type: .inf, dtype: fp32}
- {name: clip-count, operation: clip_gradients, gradients: [[9000], [4, 4]], norm_type: 0, dtype: fp32}
- {name: clip-power, operation: clip_gradients, gradients: [[33], [4, 4]], norm_type: 2.5, dtype: fp64}

# Elementwise: whole tiles with a tail, views, and every reduction.
- {name: sign-tail, operation: sign, shape: [8200], dtype: [bf16, fp32, int8, uint64]}
- {name: sign-view, operation: sign, shape: [5, 7, 3], strides: [-1, 40, 10], dtype: [fp16, int32]}
- {name: abs-misaligned, operation: abs_backward, shape: [3, 700], misaligned: true, dtype: [fp16, fp64]}
- {name: abs-broadcast, operation: abs_backward, shape: [3, 700], strides: [0, 0], dtype: fp32}
- {name: l1-mean, operation: l1_loss, shape: [3, 2900], dtype: [bf16, fp32]}
- {name: l1-sum-view, operation: l1_loss, shape: [40, 30], strides: [1, 40], reduction: sum, dtype: fp64}
- {name: l1-none, operation: l1_loss, shape: [4100], reduction: none, dtype: fp16}
- {name: l1-mean-signs, operation: l1_loss, shape: [3, 2900], signs: true, dtype: bf16}
- {name: l1-none-view-signs, operation: l1_loss, shape: [40, 30], strides: [1, 40], reduction: none, signs: true, dtype: fp32}
- {name: l1-mean-of-nothing, operation: l1_loss, shape: [0, 3], dtype: fp32}
- {name: l1-mean-gradient, operation: l1_loss_backward, shape: [3, 1400], dtype: [fp16, fp32]}
- {name: l1-none-gradient, operation: l1_loss_backward, shape: [4100], reduction: none, dtype: bf16}
