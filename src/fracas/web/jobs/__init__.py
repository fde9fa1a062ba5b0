"""Forecasts and lab work that run outside the server's process."""
