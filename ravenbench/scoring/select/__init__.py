"""Tasks in which a solver selects the missing panel from candidates."""
