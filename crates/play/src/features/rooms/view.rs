//! A room, as far as one visitor may see it.

use feldzug_rules::Side;
use serde::{Deserialize, Serialize};

use crate::base::sides::{PerSide, Seats};
use crate::host::{Context, Flow, InRoom, LoadedRoom};
use crate::model::game::Times;
use crate::model::head_start;
use crate::model::room::{Decided, Device, Player, RoomGame, Standing, Status};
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
    is_host: bool,
    standings: Vec<Standing>,
    pairs: Vec<PairView>,
    bye: Option<String>,
    own: Option<OwnSeat>,
    /// Whether this device had a seat that the host has removed.
    is_removed: bool,
    /// All of them for the host, and else the visitor's own.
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
        Ok(RoomView::new(
            &loaded,
            context.given.visitor.device,
            self.boards,
        ))
    }
}

/// Has the host store a room that has changed, and shows it.
pub(super) fn stored(loaded: LoadedRoom, context: &mut Context) -> RoomView {
    let view = RoomView::new(&loaded, context.given.visitor.device, false);
    context
        .changes
        .room
        .events
        .iter_mut()
        .for_each(|(_, event)| event.at = context.given.now);
    context.changes.room.room = Some((loaded.id, loaded.room));
    view
}

impl RoomView {
    fn new(
        LoadedRoom { room, games, .. }: &LoadedRoom,
        device: Option<Device>,
        boards: bool,
    ) -> Self {
        // Somebody may have been removed for their name.
        let name = |player: usize| match &room.players[player] {
            Player {
                status: Status::Removed,
                ..
            } => "–".to_owned(),
            player => player.name.to_string(),
        };
        let is_host = device == Some(room.host);
        let bye = room.pairings.last().and_then(|pairing| pairing.bye);
        let pair = |(pair, RoomGame { id, result }): ([usize; 2], &RoomGame)| PairView {
            game: id.clone(),
            names: PerSide::from_fn(|side: Side| name(pair[side.index()])),
            result: *result,
            board: games
                .get(id)
                .filter(|_| boards)
                .map(|game| game.position_shown_to(Seats::default()).into()),
        };
        let own = room.player_at(device).map(|player| OwnSeat {
            player,
            name: name(player),
            status: room.players[player].status,
            game: room.running_game(player).map(|(id, _)| id.to_owned()),
            has_bye: bye == Some(player),
        });
        let claims = room
            .claims
            .iter()
            .filter(|claim| is_host || Some(claim.device) == device);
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
            is_host,
            standings: room.standings(),
            pairs: room.present().map(pair).collect(),
            bye: bye.map(name),
            is_removed: own.is_none()
                && room
                    .players
                    .iter()
                    .any(|player| Some(player.device) == device),
            own,
            claims: claims
                .map(|claim| ClaimView {
                    number: claim.number,
                    name: name(claim.player),
                })
                .collect(),
        }
    }
}
