//! The designer's own opponent. It rates formations with a [`Scan`] and never looks further than
//! one step.
//!
//! ```
//! use feldzug_engine::classic;
//! use feldzug_rules::Position;
//!
//! let position = Position::default().play("W@e1".parse()?)?;
//! let turn = classic::Ratings::DESIGNER.first_turn(&position)?;
//! assert_eq!(turn.to_string(), "P@f1");
//! // One advantage, and one enemy unit in the row.
//! assert_eq!(classic::Ratings::DESIGNER.explain(&position, turn)?.scan.total, 105);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explain;
mod lookups;
mod quick;
mod ratings;
mod scan;
mod simulate;

pub use explain::{Choice, Reasons};
pub(crate) use lookups::Lookups;
pub(crate) use quick::Quick;
pub use ratings::Ratings;
pub use scan::{Class, Column, Merit, RatedEnemy, RatedUnit, Scan, Term};
pub use simulate::Weighing;
