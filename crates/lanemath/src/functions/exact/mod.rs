//! Functions whose result is exact, or rounded once: one file for each of the catalog's small families.

pub(crate) mod basic;
pub(crate) mod classification;
pub(crate) mod exponent;
pub(crate) mod integral;
pub(crate) mod min_max;
pub(crate) mod remainder;
