//! The designer's own opponent. It rates formations with a [`scan`] and never looks further than one step.
//!
//! ```
//! use feldzug_engine::classic;
//! use feldzug_rules::Position;
//!
//! let position = Position::default().play("W@e1".parse()?)?;
//! let turn = classic::first_turn(&position)?;
//! assert_eq!(turn.to_string(), "P@f1");
//! // One advantage, and one enemy unit in the row.
//! assert_eq!(classic::explain(&position, turn)?.scan.total, 105);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explain;
mod quick;
mod ratings;
mod scan;
mod simulate;
mod tables;

pub use explain::{Choice, Reasons, explain};
pub(crate) use quick::Quick;
pub use ratings::Ratings;
pub use scan::{Class, Column, Line, RatedUnit, Scan, Term, scan};
pub use simulate::{Weighing, first_turn, turn};
pub(crate) use tables::Tables;
