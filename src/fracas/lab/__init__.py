"""The lab: forecasts, exact odds, comparisons and searches, all computed by playing fights."""
