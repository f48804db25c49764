//! A claim asks the organiser for a seat: for a player with a new phone, or for one who was removed.

use serde::Serialize;

use super::players::{check_seated, remove, rename, stay};
use crate::base::catalogue::LARGEST_ROOM;
use crate::base::protocol::{Refusal, RoomFault};
use crate::host::{Context, MovedSeat};
use crate::model::game::Name;
use crate::model::room::{Claim, Device, GameSeat, Room, Status};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct ClaimView {
    number: u32,
    name: String,
    /// Whether a removed player asks to come back under that name.
    is_return: bool,
}

/// All claims for the organiser, and else the visitor's own.
pub(super) fn shown_to(room: &Room, device: Option<Device>) -> Vec<ClaimView> {
    let may_see = |claim: &&Claim| device == Some(room.organiser) || device == Some(claim.device);
    let view = |claim: &Claim| ClaimView {
        number: claim.number,
        name: claim
            .name
            .as_ref()
            .unwrap_or(&room.players[claim.player].name)
            .to_string(),
        is_return: claim.name.is_some(),
    };
    room.claims.iter().filter(may_see).map(view).collect()
}

/// A device has one claim at a time. When there are too many, the oldest makes way.
fn add(room: &mut Room, player: usize, device: Device, name: Option<Name>) {
    let is_the_same =
        |claim: &Claim| claim.player == player && claim.device == device && claim.name == name;
    if room.claims.iter().any(is_the_same) {
        return;
    }
    room.forget_claim(device);
    while room.claims.len() >= LARGEST_ROOM {
        room.turn_down(room.claims[0].device);
    }
    room.claimed = room.claimed.wrapping_add(1);
    room.claims.push(Claim {
        number: room.claimed,
        player,
        device,
        name,
    });
}

/// A device that has a seat may ask for another one until it has had a game or a bye, since it may
/// have joined anew by mistake.
pub(super) fn may_ask(room: &Room, own: usize) -> bool {
    room.seats_of(own).is_empty() && room.pairings.iter().all(|pairing| pairing.bye != Some(own))
}

pub(super) fn ask_for_seat(room: &mut Room, player: usize, device: Device) -> Result<(), Refusal> {
    check_seated(room, player)?;
    match room.player_at(Some(device)) {
        Some(own) if own == player => {}
        Some(own) if !may_ask(room, own) => return Err(RoomFault::Seated.into()),
        _ => add(room, player, device, None),
    }
    Ok(())
}

pub(super) fn ask_to_return(room: &mut Room, player: usize, wish: &str) -> Result<(), Refusal> {
    let name = room.distinct_name(wish, player)?;
    add(room, player, room.players[player].device, Some(name));
    Ok(())
}

pub(super) fn answer(
    room: &mut Room,
    number: u32,
    grant: bool,
    context: &mut Context,
) -> Result<(), Refusal> {
    let claim = room.claims.iter().find(|claim| claim.number == number);
    let Claim {
        player,
        device,
        name,
        ..
    } = claim.ok_or(Refusal::Stale)?.clone();
    if !grant {
        room.turn_down(device);
        return Ok(());
    }
    room.forget_claim(device);
    if let Some(name) = name {
        stay(room, player, Status::Playing)?;
        return rename(room, player, &name.to_string(), context);
    }
    if let Some(former) = room.player_at(Some(device)) {
        remove(room, former, context)?;
        room.players[former].device = Device::NONE;
    }
    room.players[player].device = device;
    if let Some(GameSeat { game, side }) = room.running_seat(player) {
        context.changes.room.seat = Some(MovedSeat { game, side, device });
    }
    Ok(())
}
