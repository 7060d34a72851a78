//! Powers and roots.

mod pow;

pub(crate) use pow::pow;
