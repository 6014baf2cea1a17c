"""Forecasts, played in worker processes so that no table waits for one."""
