"""Tasks in which a solver paints hidden panels."""
