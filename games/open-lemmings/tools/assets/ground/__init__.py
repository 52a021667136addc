"""The ground of every world, what grows on it and stands behind it, and the pools."""
