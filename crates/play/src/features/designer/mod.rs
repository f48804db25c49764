//! The designer's tools: the workshop for his opponent, and the meter for his rules.

pub mod fairness;
pub(crate) mod meter;
pub mod score;
pub(crate) mod trial;
pub mod workshop;
