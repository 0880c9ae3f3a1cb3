# Elementwise operations on tensors that outgrow every cache.
- {name: sign-64m, operation: sign, shape: [67108864]}
- {name: abs-64m, operation: abs_backward, shape: [67108864]}
- {name: l1-64m, operation: l1_loss, shape: [67108864]}
- {name: l1-gradient-64m, operation: l1_loss_backward, shape: [67108864]}
