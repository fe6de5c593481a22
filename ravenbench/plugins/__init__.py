"""From names to classes and checked settings."""
