"""Users' own copies of the selection data sets."""
