"""What the generators share: colour, noise, curves, drawing, pixels and output."""
