use crate::{Cell, Element, Fault, Position, Row, Settings, Side, Zone};

/// Makes a [`Position`] without going through text. It begins as the empty board before the first
/// round.
///
/// ```
/// use feldzug_rules::{Element, PositionBuilder, Settings, Side};
/// let builder = PositionBuilder::new(Settings::default()).unit("e2".parse()?, Element::Fire).points(Side::Right, 3);
/// assert_eq!(builder.build()?.to_string(), "....:..../...F:..../....:..../....:.... 1/8 l 0:3 -:- alternating");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct PositionBuilder(pub(crate) Position);

impl PositionBuilder {
    /// An empty board with these settings.
    pub fn new(settings: Settings) -> PositionBuilder {
        PositionBuilder(Position::start(settings))
    }

    /// Puts a unit on `cell`. One in a base or below the last row is left out.
    pub fn unit(mut self, cell: Cell, element: Element) -> PositionBuilder {
        let formation = &mut self.0.formations[cell.side().index()];
        if cell.zone() != Zone::Base && formation.has_row(cell.row()) {
            *formation = formation.with(cell, Some(element));
        }
        self
    }

    /// Sets the round, and the side to play in it; `None` after the game's end.
    pub const fn round(self, round: u8, to_play: Option<Side>) -> PositionBuilder {
        PositionBuilder(Position {
            round,
            to_play,
            ..self.0
        })
    }

    /// Sets a side's points.
    pub const fn points(mut self, side: Side, points: u16) -> PositionBuilder {
        self.0.points[side.index()] = points;
        self
    }

    /// Says that `side` has breached `row`. A row below the last is left out.
    pub fn breach(mut self, side: Side, row: Row) -> PositionBuilder {
        let breaches = &mut self.0.breaches[side.index()];
        *breaches = breaches.with_if(row, row.number() <= self.0.settings.rows());
        self
    }

    /// The position, if a game can go on from it or has ended in it.
    pub fn build(self) -> Result<Position, Fault> {
        let PositionBuilder(
            position @ Position {
                round,
                to_play,
                points,
                breaches,
                settings,
                ..
            },
        ) = self;
        let cramped = |&side: &Side| {
            position.formation(side).free_cells().count() < position.placements_left(side).into()
        };
        if !(1..=settings.rounds()).contains(&round) {
            Err(Fault::Round)
        } else if to_play.is_none() && round < settings.rounds() {
            Err(Fault::OverTooEarly)
        } else if points.iter().any(|&points| points > Position::MAX_POINTS) {
            Err(Fault::Points)
        } else if let Some(row) = breaches[0].iter().find(|&row| breaches[1].contains(row)) {
            Err(Fault::BothBreached(row))
        } else {
            Side::ALL
                .into_iter()
                .find(cramped)
                .map_or(Ok(position), |side| Err(Fault::NoRoom(side)))
        }
    }
}
