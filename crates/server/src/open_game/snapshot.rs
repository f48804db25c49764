//! A game at one moment. Each view of it is built once, however many ask for it.

use std::sync::{Arc, OnceLock};

use axum::extract::ws::Utf8Bytes;
use feldzug_play::base::protocol::{Refusal, RoomFault, to_json};
use feldzug_play::base::sides::{PerSide, Seats};
use feldzug_play::views::{GameView, Surroundings};
use feldzug_rules::Side;

use crate::error::ApiError;
use crate::secret::{GameId, Holder};
use crate::store::SeatedGame;

#[derive(derive_more::Deref)]
pub(crate) struct Snapshot {
    #[deref(forward)]
    pub(super) stored: Arc<SeatedGame>,
    /// How many live connections each side has.
    pub(super) connections: PerSide<usize>,
    /// The game has expired or has been deleted.
    pub(crate) gone: bool,
    /// Since when the clocks stand, because nothing can be stored.
    pub(super) halted_at: Option<i64>,
    /// By whether the viewer holds left, and right.
    views: [[OnceLock<Utf8Bytes>; 2]; 2],
}

impl Snapshot {
    pub(super) fn new(
        stored: Arc<SeatedGame>,
        connections: PerSide<usize>,
        gone: bool,
        halted_at: Option<i64>,
    ) -> Arc<Self> {
        Arc::new(Self {
            stored,
            connections,
            gone,
            halted_at,
            views: Default::default(),
        })
    }

    /// A room's game goes only with its room.
    pub(super) fn check_alive(&self) -> Result<(), ApiError> {
        match self.game.setup().room {
            _ if !self.gone => Ok(()),
            Some(_) => Err(Refusal::Room(RoomFault::Gone).into()),
            None => Err(Refusal::NoSuchGame.into()),
        }
    }

    pub(crate) fn present(&self) -> PerSide<bool> {
        PerSide::from_fn(|side| *self.connections.of(side) > 0)
    }

    /// The `GameView` for `caller`, as JSON.
    pub(crate) fn view(&self, caller: Option<Holder>) -> Result<Utf8Bytes, ApiError> {
        self.check_alive()?;
        let seats = self.seats_of(caller);
        let kept = &self.views[usize::from(seats.holds(Side::Left))]
            [usize::from(seats.holds(Side::Right))];
        match kept.get() {
            Some(view) => Ok(view.clone()),
            None => self
                .build(seats)
                .map(|view| kept.get_or_init(|| view).clone()),
        }
    }

    fn build(&self, seats: Seats) -> Result<Utf8Bytes, ApiError> {
        let around = Surroundings {
            present: self.present(),
            rematch: self.rematch.as_ref().map(GameId::as_str),
            halted_at: self.halted_at,
        };
        let view = GameView::new(&self.game, self.id.as_str(), seats, around);
        let mut text = to_json(&view)?;
        text.shrink_to_fit();
        Ok(text.into())
    }
}
