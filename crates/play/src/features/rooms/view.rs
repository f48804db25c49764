//! A room, as far as one visitor may see it.

use std::sync::Arc;

use feldzug_rules::Side;
use serde::{Deserialize, Serialize};

use super::claims::{self, ClaimView};
use crate::base::sides::{PerSide, Seats};
use crate::host::{Context, Flow, Given, InRoom, LoadedRoom};
use crate::model::game::Times;
use crate::model::head_start;
use crate::model::room::{Decided, Room, RoomGame, Standing, Status};
use crate::views::Board;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Look {
    /// Whether the running games come with their boards.
    boards: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RoomView {
    name: String,
    start: Board,
    head_start: Option<i32>,
    clock: Option<Times>,
    /// How many rounds have been started, and how many there are to be as things stand.
    round: usize,
    rounds: usize,
    /// How many rounds the organiser has asked for.
    length: u8,
    /// The code of the short address, while that is valid.
    code: Option<String>,
    is_open: bool,
    is_running: bool,
    /// Whether the organiser has stopped the clocks.
    is_stopped: bool,
    is_over: bool,
    #[serde(rename = "isHost")]
    is_organiser: bool,
    standings: Vec<Standing>,
    pairs: Vec<PairView>,
    /// For the organiser, the pairs of each round before this one.
    earlier: Vec<Vec<PairView>>,
    bye: Option<String>,
    own: Option<OwnSeat>,
    /// Whether this device had a seat that the organiser has removed.
    is_removed: bool,
    claims: Vec<ClaimView>,
    /// Whether the organiser has turned down this device's last claim.
    is_refused: bool,
    /// In the answer to an arrival, the player who has that name already.
    namesake: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PairView {
    game: String,
    names: PerSide<String>,
    result: Option<Decided>,
    /// As an onlooker sees it, and so without a sealed turn.
    board: Option<Board>,
    /// For the organiser, while the game is running.
    progress: Option<PairProgress>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct PairProgress {
    round: u8,
    points: PerSide<u16>,
    waiting_for: Vec<Side>,
    /// In milliseconds.
    times: Option<PerSide<Option<i64>>>,
    present: PerSide<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct OwnSeat {
    player: usize,
    name: String,
    status: Status,
    /// The id of their running game.
    game: Option<String>,
    /// For so many more milliseconds no clock runs in that game.
    free_ms: i64,
    has_bye: bool,
    /// Whether they may still give this seat up for another.
    may_claim: bool,
}

impl Look {
    pub(crate) fn view(&self, InRoom(loaded): InRoom, context: &mut Context) -> Flow<RoomView> {
        Ok(RoomView::new(&loaded, &context.given, self.boards))
    }
}

/// Has the host store a room that has changed, and gives the view of it as it will then be.
pub(super) fn store_and_show(mut loaded: LoadedRoom, context: &mut Context) -> RoomView {
    for added in &context.changes.room.events {
        if let Some(game) = loaded.games.get_mut(&added.game) {
            // The host is told if an event is not possible.
            Arc::make_mut(game).apply(added.event.clone()).ok();
        }
    }
    let view = RoomView::new(&loaded, &context.given, false);
    context.changes.room.room = Some((loaded.id, loaded.room));
    view
}

impl RoomView {
    /// With `boards`, the games come with their boards.
    fn new(loaded: &LoadedRoom, given: &Given, boards: bool) -> Self {
        let room = &loaded.room;
        let device = given.visitor.device;
        let is_organiser = device == Some(room.organiser);
        let mut pairs = Vec::new();
        let mut is_stopped = false;
        for (pair, game) in room.present() {
            let state = loaded.games.get(&game.id);
            let is_running = game.result.is_none();
            is_stopped |= is_running && state.is_some_and(|state| state.are_clocks_stopped());
            pairs.push(PairView {
                board: state
                    .filter(|_| boards)
                    .map(|state| state.position_shown_to(Seats::default()).into()),
                progress: (is_organiser && is_running)
                    .then(|| PairProgress::of(loaded, game, given.now))
                    .flatten(),
                ..PairView::new(room, pair, game)
            });
        }
        Self {
            name: room.name.to_string(),
            start: room.start.into(),
            head_start: head_start::of(room.start),
            clock: room.clock,
            round: room.pairings.len(),
            rounds: room.planned_rounds(),
            length: room.length,
            code: room.valid_code(given.now).map(str::to_owned),
            is_open: room.is_open,
            is_running: room.is_running(),
            is_stopped,
            is_over: room.is_over(),
            is_organiser,
            standings: room.standings(),
            pairs,
            earlier: if is_organiser {
                earlier(room)
            } else {
                Vec::new()
            },
            bye: bye(room).map(|player| room.shown_name(player)),
            own: room
                .player_at(device)
                .map(|player| OwnSeat::new(loaded, player, given.now)),
            is_removed: room.removed_at(device).is_some(),
            claims: claims::shown_to(room, device),
            is_refused: device.is_some_and(|device| room.refused.contains(&device)),
            namesake: None,
        }
    }

    pub(super) fn with_namesake(self, namesake: Option<usize>) -> Self {
        Self { namesake, ..self }
    }
}

impl PairView {
    fn new(room: &Room, pair: [usize; 2], game: &RoomGame) -> Self {
        Self {
            game: game.id.clone(),
            names: PerSide::from_fn(|side| room.shown_name(pair[side.index()])),
            result: game.result,
            board: None,
            progress: None,
        }
    }
}

impl PairProgress {
    fn of(loaded: &LoadedRoom, game: &RoomGame, now: i64) -> Option<Self> {
        let state = loaded.games.get(&game.id)?;
        let position = state.position();
        Some(Self {
            round: position.round(),
            points: PerSide::from_fn(|side| position.points(side)),
            waiting_for: state.waiting_for().sides().collect(),
            times: state.times_at(now),
            present: *loaded.present.get(&game.id)?,
        })
    }
}

impl OwnSeat {
    fn new(loaded: &LoadedRoom, player: usize, now: i64) -> Self {
        let room = &loaded.room;
        let game = room.running_seat(player).map(|seat| seat.game);
        let state = game.as_ref().and_then(|id| loaded.games.get(id));
        Self {
            player,
            name: room.shown_name(player),
            status: room.players[player].status,
            free_ms: state.map_or(0, |state| (state.clocks_start() - now).max(0)),
            game,
            has_bye: bye(room) == Some(player),
            may_claim: claims::may_ask(room, player),
        }
    }
}

fn earlier(room: &Room) -> Vec<Vec<PairView>> {
    let pairs_of = |index| {
        room.round(index)
            .map(|(pair, game)| PairView::new(room, pair, game))
            .collect()
    };
    (0..room.pairings.len().saturating_sub(1))
        .map(pairs_of)
        .collect()
}

/// The player who has the bye in the present round.
fn bye(room: &Room) -> Option<usize> {
    room.pairings.last()?.bye
}
