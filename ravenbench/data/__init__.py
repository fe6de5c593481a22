"""From a task's arrays to what a solver may see."""
