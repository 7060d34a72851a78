//! Operations and conversions that round in a chosen direction.
//!
//! None of them touches the processor's rounding mode. Each rounds to nearest, finds out on which side
//! the exact value lies, and steps to the neighbour if it must.

pub(crate) mod arithmetic;
mod convert;
mod direction;
pub(crate) mod half_forms;
mod narrow;

pub(crate) use convert::convert;
pub(crate) use direction::{Direction, Rte, Rtn, Rtp, Rtz};
pub(crate) use narrow::narrow;
