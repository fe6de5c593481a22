"""What solvers are built from. Each file in the folder above is one solver."""
