"""Rows and predictions on disk."""
