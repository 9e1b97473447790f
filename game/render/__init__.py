"""Shading: wood, glass and cloth as pictures, made with NumPy away from the frame loop."""
