"""Running a grid of jobs."""
