"""Networks in plain PyTorch, of operators that ONNX has from opset 9 on."""
