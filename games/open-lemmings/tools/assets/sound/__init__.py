"""Sound: effects made from sines and noise, and tunes written as notes."""
