//! A room, as far as one visitor may see it.

use serde::{Deserialize, Serialize};

use crate::base::sides::{PerSide, Seats};
use crate::host::{Context, Flow, InRoom, LoadedRoom};
use crate::model::game::Times;
use crate::model::head_start;
use crate::model::room::{Decided, Device, Room, Standing, Status};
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
    is_open: bool,
    is_running: bool,
    is_over: bool,
    #[serde(rename = "isHost")]
    is_organiser: bool,
    standings: Vec<Standing>,
    pairs: Vec<PairView>,
    bye: Option<String>,
    own: Option<OwnSeat>,
    /// Whether this device had a seat that the organiser has removed.
    is_removed: bool,
    /// All of them for the organiser, and else the visitor's own.
    claims: Vec<ClaimView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PairView {
    game: String,
    names: PerSide<String>,
    result: Option<Decided>,
    /// As an onlooker sees it, and so without a sealed turn.
    board: Option<Board>,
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
    has_bye: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ClaimView {
    number: u32,
    name: String,
}

impl Look {
    pub(crate) fn view(&self, InRoom(loaded): InRoom, context: &mut Context) -> Flow<RoomView> {
        let device = context.given.visitor.device;
        Ok(RoomView::new(&loaded, device, self.boards))
    }
}

impl RoomView {
    /// The room for the visitor at `device`. With `boards`, the games come with their boards.
    pub(super) fn new(loaded: &LoadedRoom, device: Option<Device>, boards: bool) -> Self {
        let room = &loaded.room;
        let own = room
            .player_at(device)
            .map(|player| OwnSeat::new(room, player));
        let is_known = room
            .players
            .iter()
            .any(|player| Some(player.device) == device);
        Self {
            name: room.name.to_string(),
            start: room.start.into(),
            head_start: head_start::of(room.start),
            clock: room.clock,
            round: room.pairings.len(),
            rounds: room.planned_rounds(),
            is_open: room.is_open,
            is_running: room.is_running(),
            is_over: room.is_over(),
            is_organiser: device == Some(room.organiser),
            standings: room.standings(),
            pairs: pairs(loaded, boards),
            bye: bye(room).map(|player| shown_name(room, player)),
            is_removed: is_known && own.is_none(),
            own,
            claims: claims(room, device),
        }
    }
}

impl OwnSeat {
    fn new(room: &Room, player: usize) -> Self {
        Self {
            player,
            name: shown_name(room, player),
            status: room.players[player].status,
            game: room.running_seat(player).map(|seat| seat.game),
            has_bye: bye(room) == Some(player),
        }
    }
}

fn pairs(loaded: &LoadedRoom, boards: bool) -> Vec<PairView> {
    let mut pairs = Vec::new();
    for (pair, game) in loaded.room.present() {
        let board = match loaded.games.get(&game.id) {
            Some(state) if boards => Some(state.position_shown_to(Seats::default()).into()),
            _ => None,
        };
        pairs.push(PairView {
            game: game.id.clone(),
            names: PerSide::from_fn(|side| shown_name(&loaded.room, pair[side.index()])),
            result: game.result,
            board,
        });
    }
    pairs
}

fn claims(room: &Room, device: Option<Device>) -> Vec<ClaimView> {
    let mut claims = Vec::new();
    for claim in &room.claims {
        if device == Some(room.organiser) || device == Some(claim.device) {
            claims.push(ClaimView {
                number: claim.number,
                name: shown_name(room, claim.player),
            });
        }
    }
    claims
}

/// The player who has the bye in the present round.
fn bye(room: &Room) -> Option<usize> {
    room.pairings.last()?.bye
}

/// The name of a removed player is not shown, as it may be why they were removed.
fn shown_name(room: &Room, player: usize) -> String {
    let player = &room.players[player];
    match player.status {
        Status::Removed => "–".to_owned(),
        _ => player.name.to_string(),
    }
}
