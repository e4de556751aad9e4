//! Coordinates, directions, bounds and boards for grid simulations.
