"""`ravenbench check`: whether a solver keeps to the protocol."""
