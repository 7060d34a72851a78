//! Links lanemath's functions into GPU kernels.
