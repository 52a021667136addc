"""A module for each world. Each has a `LIGHT`, and paints `sky`, `far` and `near` on a canvas."""
