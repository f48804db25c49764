//! One module for each command that prints a report.

pub(crate) mod arena;
pub(crate) mod backup;
pub(crate) mod bench;
pub(crate) mod hint;
pub(crate) mod link;
pub(crate) mod par;
pub(crate) mod perft;
pub(crate) mod puzzles;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod scan;
pub(crate) mod show;
pub(crate) mod solve;
pub(crate) mod table;
pub(crate) mod think;
pub(crate) mod tune;
