"""Asking a solver for its answers, and scoring them. Each kind of task has a folder."""
