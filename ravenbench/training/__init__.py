"""What the harness lends to `fit`."""
