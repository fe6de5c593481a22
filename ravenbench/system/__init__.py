"""What knows nothing of matrices: files, devices, processes and the terminal."""
