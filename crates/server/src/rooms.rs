//! Gives `play` a room with its games, and stores what it changes there. One request at a time has
//! a room.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use feldzug_play::base::protocol::{Refusal, RoomFault};
use feldzug_play::host::{LoadedRoom, MovedSeat, PairedGame, RoomChanges, RoomPart};
use feldzug_play::model::room::{Device, Room};
use feldzug_rules::Side;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::asking::Caller;
use crate::error::ApiError;
use crate::hub::{Hub, OpenRoom};
use crate::open_game::OpenGame;
use crate::registry::Slot;
use crate::secret::{GameId, Holder};
use crate::store::{Change, NewRows};
use crate::time;

/// A room stays in memory for at least so long, since its phones ask every few seconds.
const KEPT: Duration = Duration::from_secs(60);

/// A room that nothing else can read or change.
pub(crate) struct LockedRoom {
    id: GameId,
    open: OwnedMutexGuard<OpenRoom>,
    _slot: Arc<Slot<Mutex<OpenRoom>>>,
}

impl LockedRoom {
    fn room(&self) -> Result<&Room, Refusal> {
        self.open.room.as_ref().ok_or(RoomFault::Gone.into())
    }
}

impl Hub {
    pub(crate) async fn lock_room(&self, id: Option<&str>) -> Result<LockedRoom, ApiError> {
        let id = id
            .and_then(GameId::parse)
            .ok_or(Refusal::Room(RoomFault::Gone))?;
        let slot = self.rooms.slot(&id);
        let load = || async {
            let room = self
                .store
                .room(id.clone())
                .await?
                .ok_or(Refusal::Room(RoomFault::Gone))?;
            let (games, kept) = (
                self.games_of(&room, RoomPart::ThisRound).await?,
                Arc::clone(&slot),
            );
            tokio::spawn(async move {
                tokio::time::sleep(KEPT).await;
                drop(kept);
            });
            Ok::<_, ApiError>(Arc::new(Mutex::new(OpenRoom {
                room: Some(room),
                games,
            })))
        };
        let open = Arc::clone(slot.value.get_or_try_init(load).await?)
            .lock_owned()
            .await;
        Ok(LockedRoom {
            id,
            open,
            _slot: slot,
        })
    }

    /// The room that has this `code` in its short address. A client that has tried too many wrong
    /// codes is not told whether this one is right, unless it has a seat there.
    pub(crate) async fn lock_room_by_code(
        &self,
        code: Option<&str>,
        caller: &Caller,
    ) -> Result<LockedRoom, ApiError> {
        let found = self.room_with_code(code.unwrap_or_default()).await?;
        let room = found.as_ref().and_then(|locked| locked.room().ok());
        let is_seated = room
            .zip(caller.holder())
            .is_some_and(|(room, holder)| room.has_seat_for(Device(holder.0)));
        if let Some(allowance) = caller.allowance.as_ref().filter(|_| !is_seated) {
            allowance.try_code(found.is_some())?;
        }
        Ok(found.ok_or(Refusal::Room(RoomFault::Code))?)
    }

    async fn room_with_code(&self, code: &str) -> Result<Option<LockedRoom>, ApiError> {
        let Some(id) = self.store.room_with_code(code.to_ascii_uppercase()).await? else {
            return Ok(None);
        };
        let locked = self.lock_room(Some(id.as_str())).await?;
        let loaded = self.loaded_room(&locked, RoomPart::ThisRound).await?;
        Ok(loaded.has_valid_code(time::now()).then_some(locked))
    }

    async fn games_of(&self, room: &Room, part: RoomPart) -> Result<Vec<OpenGame>, ApiError> {
        let mut games = Vec::new();
        for id in Vec::from_iter(room.game_ids(part == RoomPart::AllRounds)) {
            games.push(self.visit_game(id).await?);
        }
        Ok(games)
    }

    async fn visit_game(&self, id: &str) -> Result<OpenGame, ApiError> {
        let open = self
            .open(GameId::parse(id).ok_or(Refusal::NoSuchGame)?)
            .await?;
        self.wake(&open, None);
        Ok(open)
    }

    pub(crate) async fn loaded_room(
        &self,
        locked: &LockedRoom,
        part: RoomPart,
    ) -> Result<LoadedRoom, ApiError> {
        let room = locked.room()?.clone();
        let all = if part == RoomPart::AllRounds {
            Some(self.games_of(&room, part).await?)
        } else {
            None
        };
        let mut games = HashMap::new();
        let mut present = HashMap::new();
        for open in all.as_ref().unwrap_or(&locked.open.games) {
            let now = open.now();
            games.insert(now.id.as_str().to_owned(), Arc::clone(&now.game));
            present.insert(now.id.as_str().to_owned(), now.present());
        }
        Ok(LoadedRoom {
            id: locked.id.as_str().parse().map_err(ApiError::internal)?,
            room,
            games,
            present,
        })
    }

    /// A new room is not yet `locked`.
    pub(crate) async fn change_room(
        &self,
        locked: Option<LockedRoom>,
        changes: RoomChanges,
    ) -> Result<(), ApiError> {
        let RoomChanges {
            events,
            seat,
            room,
            games,
            is_deleted,
        } = changes;
        let Some((id, room)) = room else {
            return Ok(());
        };
        let Some(mut locked) = locked else {
            return Ok(self
                .store
                .put_room(id.to_string(), room, Vec::new())
                .await?);
        };
        if is_deleted {
            return self.remove_room(locked).await;
        }
        for added in events {
            let open = self.visit_game(&added.game).await?;
            open.update(move |now| Ok(Change::of(added.event_for(&now.game))))
                .await?;
        }
        if let Some(MovedSeat { game, side, device }) = seat {
            self.visit_game(&game)
                .await?
                .reseat(side, Holder(device.0))
                .await?;
        }
        if locked.open.room.as_ref() != Some(&room) {
            let rows = games.into_iter().map(seated).collect::<Result<_, _>>()?;
            self.store
                .put_room(id.to_string(), room.clone(), rows)
                .await?;
            locked.open.room = Some(room.clone());
            locked.open.games = self.games_of(&room, RoomPart::ThisRound).await?;
        }
        Ok(())
    }

    /// Removes a room, unless somebody has joined at the last moment.
    pub(crate) async fn expire_room(&self, id: GameId) -> Result<(), ApiError> {
        let locked = self.lock_room(Some(id.as_str())).await?;
        if locked.room()?.is_unused() {
            self.remove_room(locked).await
        } else {
            Ok(())
        }
    }

    /// No game changes between leaving the disk and being known as gone.
    async fn remove_room(&self, mut locked: LockedRoom) -> Result<(), ApiError> {
        let games = self.games_of(locked.room()?, RoomPart::AllRounds).await?;
        let mut held = Vec::new();
        for open in &games {
            held.push(open.hold().await);
        }
        let ids = games.iter().map(|open| open.now().id.clone()).collect();
        self.store.remove_room(locked.id.clone(), ids).await?;
        *locked.open = OpenRoom {
            room: None,
            games: Vec::new(),
        };
        games.iter().for_each(OpenGame::forget);
        // For a while, a request about one of these games is told that its room has gone.
        tokio::spawn(async move {
            tokio::time::sleep(KEPT).await;
            drop(games);
        });
        Ok(())
    }
}

fn seated(PairedGame { game, devices }: PairedGame) -> Result<NewRows, Refusal> {
    let seats = Side::ALL
        .into_iter()
        .flat_map(|side| [(side, Holder(devices.of(side).0)), (side, Holder::ROOM)]);
    NewRows::with_holders(game, seats.collect())
}
