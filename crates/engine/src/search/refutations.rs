//! What the solver keeps from one turn's proof for the next.

use feldzug_rules::Side;

use crate::node::Lanes;

/// Turns of a side that plays twice running, into the last round, and that reached a goal. A side's turns do not depend on
/// its enemy, so they are legal after any of the enemy's turns, and trying a pair takes only one best reply.
#[derive(Default)]
pub(super) struct Refutations {
    /// The side and the formation that they start from.
    pub(super) start: Option<(Side, Lanes)>,
    /// The one that worked last is first.
    pub(super) pairs: Vec<[Lanes; 2]>,
}
