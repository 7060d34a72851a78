//! The lanemath command.
