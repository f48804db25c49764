//! The numbers and readings by which the classic opponent plays.

/// The numbers of the classic opponent, and two readings of its description. The default is the
/// designer's.
///
/// Each triple holds what counts in any row, what is added in a row that its side has breached, and
/// what is added in one that the enemy has.
///
/// ```
/// use feldzug_engine::classic::Ratings;
/// let position = "...W:P.../....:..../....:.... 2/8 r 0:0 -:- alternating".parse()?;
/// let mut ratings = Ratings::default();
/// assert_eq!(ratings.scan(&position)?.total, 105);
/// ratings.advantage[0] = 200;
/// assert_eq!(ratings.scan(&position)?.total, 205);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ratings {
    /// For each advantage.
    pub advantage: [i16; 3],
    /// For an advantaged unit that then dies against its own element.
    pub extra_tie: [i16; 3],
    /// For an even unit.
    pub even: [i16; 3],
    /// For a disadvantaged unit.
    pub disadvantaged: [i16; 3],
    /// For an advantaged unit, for each enemy unit in its row.
    pub advantaged_per_enemy: i16,
    /// For a disadvantaged unit, for each enemy unit in its row.
    pub disadvantaged_per_enemy: i16,
    /// Whether a unit that reaches the base without beating anyone has one advantage, or none.
    pub unopposed_counts: bool,
    /// Whether an action is left unused unless its best option raises the rating.
    pub may_pass: bool,
    /// For each enemy unit that gets through. The designer's opponent does not count these.
    pub enemy_through: [i16; 3],
}

impl Ratings {
    /// Those of the level `classic`.
    pub const DESIGNER: Ratings = Ratings {
        advantage: [100, 50, 30],
        extra_tie: [70, 30, 20],
        even: [70, 30, 20],
        disadvantaged: [50, -30, -20],
        advantaged_per_enemy: 5,
        disadvantaged_per_enemy: -5,
        unopposed_counts: true,
        may_pass: false,
        enemy_through: [0; 3],
    };

    /// The numbers by [`Merit`](super::Merit), and then by [`Column`](super::Column).
    pub(super) fn grid(&self) -> [[i32; 4]; 5] {
        let line = |[always, own, enemy]: [i16; 3], per_enemy| {
            [always, own, enemy, per_enemy].map(i32::from)
        };
        [
            line(self.advantage, 0),
            line(self.extra_tie, 0),
            line([0; 3], self.advantaged_per_enemy),
            line(self.even, 0),
            line(self.disadvantaged, self.disadvantaged_per_enemy),
        ]
    }
}

impl Default for Ratings {
    fn default() -> Ratings {
        Ratings::DESIGNER
    }
}
