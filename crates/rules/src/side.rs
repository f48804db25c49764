use std::ops::Not;

/// One of the two players. `!side` is the other one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, derive_more::Display)]
#[display("{}", self.name())]
pub enum Side {
    /// Holds columns a to e. Places first, then acts.
    Left,
    /// Holds columns f to j. Acts first, then places.
    Right,
}

impl Side {
    /// Left, then right.
    pub const ALL: [Side; 2] = [Side::Left, Side::Right];

    /// 0 for left and 1 for right.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `"left"` or `"right"`.
    pub const fn name(self) -> &'static str {
        match self {
            Side::Left => "left",
            Side::Right => "right",
        }
    }

    /// 1 for left and -1 for right: turns left's margin into this side's, and back.
    pub const fn sign(self) -> i32 {
        match self {
            Side::Left => 1,
            Side::Right => -1,
        }
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }
}
