"""Polygon and Circle."""
