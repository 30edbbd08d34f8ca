"""Data in, matplotlib artists out. Each topic's module draws on an `ax` that you give it."""

from helpers.plots.pictures import Picture, figure
from helpers.plots.style import course_style, legend_below, log_scale

__all__ = ["Picture", "course_style", "figure", "legend_below", "log_scale"]
