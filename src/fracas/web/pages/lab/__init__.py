"""The Lab page, and its forms for forecasts, comparisons and searches."""
