//! Challenges: one game for everybody, with attempts, a par and a table of entries.

pub(crate) mod attempts;
pub(crate) mod number;
pub(crate) mod own_table;
pub(crate) mod par;
pub(crate) mod standing;
pub mod table;
pub(crate) mod week;
