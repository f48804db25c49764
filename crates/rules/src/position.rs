use std::cmp::Ordering;
use std::fmt;

use crate::{
    Bonus, Cell, Draft, Element, Formation, Illegal, Order, Row, RowSet, Settings, Side, Turn,
};

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// The points are equal.
    Draw,
}

impl Outcome {
    /// `"left"`, `"right"` or `"draw"`.
    pub const fn name(self) -> &'static str {
        match self {
            Outcome::Win(side) => side.name(),
            Outcome::Draw => "draw",
        }
    }
}

/// Everything that decides how a game can go on. The default is the start of the standard game.
///
/// In hidden order a position is always the start of a round, and the side to play only says whose
/// view it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) settings: Settings,
    pub(crate) formations: [Formation; 2],
    pub(crate) round: u8,
    pub(crate) to_play: Option<Side>,
    pub(crate) points: [u16; 2],
    pub(crate) breaches: [RowSet; 2],
}

impl Position {
    /// A position that is read has no more points than this. No game from an empty board comes near
    /// it.
    pub const MAX_POINTS: u16 = 9999;

    /// The empty board before the first round.
    pub fn start(settings: Settings) -> Position {
        Position {
            settings,
            formations: Side::ALL.map(|side| Formation::empty(side, settings.rows())),
            round: 1,
            to_play: Some(settings.order().first(1)),
            points: [0; 2],
            breaches: [RowSet::default(); 2],
        }
    }

    /// The game's size, length, order and house rules.
    pub const fn settings(&self) -> Settings {
        self.settings
    }

    /// The board's rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = Row> + use<> {
        self.formations[0].rows()
    }

    /// The round being played, from 1; the last one once the game is over.
    pub const fn round(&self) -> u8 {
        self.round
    }

    /// Whose turn it is; `None` once the game is over.
    pub const fn to_play(&self) -> Option<Side> {
        self.to_play
    }

    /// Who plays second in this round; `None` in hidden order.
    pub fn last_word(&self) -> Option<Side> {
        self.settings.order().last_word(self.round)
    }

    /// A side's units.
    pub const fn formation(&self, side: Side) -> Formation {
        self.formations[side.index()]
    }

    /// The unit on `cell`, whoever's it is.
    pub fn unit(&self, cell: Cell) -> Option<Element> {
        self.formation(cell.side()).get(cell)
    }

    /// A side's points so far.
    pub const fn points(&self, side: Side) -> u16 {
        self.points[side.index()]
    }

    /// Left's points minus right's.
    pub const fn margin(&self) -> i32 {
        self.points[0] as i32 - self.points[1] as i32
    }

    /// The rows in which `side` scored in the last campaign.
    pub const fn breaches(&self, side: Side) -> RowSet {
        self.breaches[side.index()]
    }

    /// What so many `units` of `side` score together by getting through in `row`.
    #[inline]
    pub fn gain(&self, side: Side, row: Row, units: u8) -> u16 {
        self.settings
            .house()
            .bonus
            .gain(units, self.breaches(side).contains(row))
    }

    /// How many turns, of both sides together, are still to be played.
    pub fn turns_left(&self) -> u8 {
        self.placements_left(Side::Left) + self.placements_left(Side::Right)
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.to_play.is_none().then(|| match self.margin().cmp(&0) {
            Ordering::Greater => Outcome::Win(Side::Left),
            Ordering::Less => Outcome::Win(Side::Right),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// In hidden order, the same round as `side` sees it. Any other position is returned as it is.
    #[must_use]
    pub fn viewed_by(mut self, side: Side) -> Position {
        if self.settings.order() == Order::Hidden {
            self.to_play = self.to_play.map(|_| side);
        }
        self
    }

    /// Begins a turn for the side to play.
    pub fn draft(&self) -> Result<Draft, Illegal> {
        let side = self.to_play.ok_or(Illegal::GameOver)?;
        Ok(Draft::new(
            self.formation(side),
            self.settings.actions(side, self.round),
        ))
    }

    /// Checks a turn of the side to play, in any order, and returns the formation that it gives.
    pub fn check(&self, turn: Turn) -> Result<Formation, Illegal> {
        let draft = self.draft()?.with_steps(turn.steps())?;
        draft.finish().map(|_| draft.formation())
    }

    /// The position after `turn`; after a round's second turn, that is after the campaign.
    ///
    /// In hidden order use [`play_round`](Self::play_round), or a [`Game`](crate::Game), which
    /// takes any order.
    pub fn play(&self, turn: Turn) -> Result<Position, Illegal> {
        let formation = self.check(turn)?;
        let last_word = self.last_word().ok_or(Illegal::HiddenOrder)?;
        let mut next = *self;
        next.formations[formation.side().index()] = formation;
        if formation.side() == last_word {
            next.march();
        } else {
            next.to_play = Some(last_word);
        }
        Ok(next)
    }

    /// The position after two turns, given in the order of a record: in hidden order left's, then
    /// right's.
    pub fn play_round(&self, first: Turn, second: Turn) -> Result<Position, Illegal> {
        if self.settings.order() != Order::Hidden {
            return self.play(first)?.play(second);
        }
        let left = self.viewed_by(Side::Left).check(first)?;
        let right = self.viewed_by(Side::Right).check(second)?;
        let mut next = Position {
            formations: [left, right],
            ..*self
        };
        next.march();
        Ok(next)
    }

    /// The points, left's then right's, that a campaign would bring as things stand. It only looks
    /// up what was worked out before.
    #[inline]
    pub fn forecast(&self) -> [u16; 2] {
        self.score().0
    }

    #[inline]
    fn score(&self) -> ([u16; 2], [RowSet; 2]) {
        // With the usual bonus as a constant, the loop takes less than half the time.
        match self.settings.house().bonus {
            Bonus::Each => self.score_with(Bonus::Each),
            other => self.score_with(other),
        }
    }

    #[inline(always)]
    fn score_with(&self, bonus: Bonus) -> ([u16; 2], [RowSet; 2]) {
        let (mut points, mut breaches) = ([0; 2], [RowSet::default(); 2]);
        for row in self.rows() {
            let through = self.formations[0]
                .lane(row)
                .against(self.formations[1].lane(row));
            for (side, units) in [(Side::Left, through), (Side::Right, -through)] {
                points[side.index()] +=
                    bonus.gain(units.max(0) as u8, self.breaches(side).contains(row));
                breaches[side.index()] = breaches[side.index()].with_if(row, units > 0);
            }
        }
        (points, breaches)
    }

    fn march(&mut self) {
        let (points, breaches) = self.score();
        self.points = [0, 1].map(|i| self.points[i] + points[i]);
        self.breaches = breaches;
        self.to_play = None;
        if self.round < self.settings.rounds() {
            self.round += 1;
            self.to_play = Some(self.settings.order().first(self.round));
        }
    }

    pub(crate) fn placements_left(&self, side: Side) -> u8 {
        let Some(to_play) = self.to_play else {
            return 0;
        };
        let has_played = side != to_play && self.last_word() == Some(to_play);
        self.settings.rounds() - self.round + u8::from(!has_played)
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::start(Settings::default())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
