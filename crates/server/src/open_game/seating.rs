//! Who gets a seat: by invitation or by a seat link. A game lasts for as long as anybody holds one.

use feldzug_play::base::protocol::Refusal;
use feldzug_play::features::games::commands;
use feldzug_play::model::game::Name;
use feldzug_rules::Side;

use super::OpenGame;
use crate::error::ApiError;
use crate::secret::Holder;
use crate::store::{Change, SeatedGame};
use crate::time;

/// How many devices and seat links a seat can have.
const MOST_HOLDERS: usize = 64;

impl OpenGame {
    /// Lets `invitation` take the open seat.
    pub(crate) async fn invite(&self, invitation: Holder) -> Result<(), ApiError> {
        self.update(move |now| {
            commands::join(&now.game, Name::default(), 0)?;
            Ok(Change {
                invitation: Some(invitation).filter(|new| !now.invitations.contains(new)),
                ..Change::default()
            })
        })
        .await
    }

    /// Gives the open seat to `guest`, unless that has a seat already.
    pub(crate) async fn join(
        &self,
        invite: Option<Holder>,
        guest: Holder,
        name: Name,
    ) -> Result<(), ApiError> {
        self.update(move |now| {
            if !now.seats_of(Some(guest)).is_empty() {
                return Ok(Change::default());
            }
            invite
                .filter(|invite| now.invitations.contains(invite))
                .ok_or(Refusal::BadInvite)?;
            let (side, events) = commands::join(&now.game, name, time::now())?;
            Ok(Change {
                holders: vec![(side, guest)],
                ..Change::of(events)
            })
        })
        .await
    }

    /// Gives `heir` the seats of `owner`, who keeps them. With `link`, the heir is a seat link.
    pub(crate) async fn share(
        &self,
        owner: Option<Holder>,
        heir: Holder,
        link: bool,
    ) -> Result<(), ApiError> {
        self.update(move |now| {
            let given = now.seats_of(owner);
            let heirs_own = now.seats_of(Some(heir));
            let side = given.sides().next().ok_or(Refusal::NoSeat)?;
            if heirs_own == given {
                return Ok(Change::default());
            } else if !heirs_own.is_empty() {
                return Err(Refusal::OtherSeat.into());
            } else if now.holders.iter().filter(|seat| seat.0 == side).count() >= MOST_HOLDERS {
                return Err(Refusal::TooManyDevices(MOST_HOLDERS).into());
            }
            Ok(Change {
                holders: given.sides().map(|side| (side, heir)).collect(),
                link,
                ..Change::default()
            })
        })
        .await
    }

    /// Takes its seats from a seat link.
    pub(crate) async fn withdraw(&self, link: Holder) -> Result<(), ApiError> {
        self.alone(move |open| async move {
            let now = open.now();
            open.store.withdraw(now.id.clone(), vec![link]).await?;
            let holders = now
                .holders
                .iter()
                .filter(|seat| seat.1 != link)
                .copied()
                .collect();
            open.publish(
                SeatedGame {
                    holders,
                    ..SeatedGame::clone(&now)
                },
                false,
            );
            Ok(())
        })
        .await
    }

    /// Takes a side from all who hold it, but for a room, and gives it to `heir`.
    pub(crate) async fn reseat(&self, side: Side, heir: Holder) -> Result<(), ApiError> {
        self.alone(move |open| async move {
            let now = open.now();
            open.store.reseat(now.id.clone(), side, heir).await?;
            let stays =
                |seat: &(Side, Holder)| seat.1 == Holder::ROOM || seat.0 != side && seat.1 != heir;
            let holders = now
                .holders
                .iter()
                .copied()
                .filter(stays)
                .chain([(side, heir)])
                .collect();
            open.publish(
                SeatedGame {
                    holders,
                    ..SeatedGame::clone(&now)
                },
                false,
            );
            Ok(())
        })
        .await
    }

    /// Tells all who use the game that it has been removed. Only while it is [held](Self::hold).
    pub(crate) fn forget(&self) {
        self.publish(SeatedGame::clone(&self.now()), true);
    }

    /// Takes the game from `caller`, and a seat's links with its last device. Only while
    /// [`alone`](Self::alone).
    pub(crate) async fn release(&self, caller: Option<Holder>) -> Result<(), ApiError> {
        let now = self.now();
        let links = self.store.seat_links(now.id.clone()).await?;
        let others = || now.holders.iter().filter(|seat| Some(seat.1) != caller);
        let has_device = |side| others().any(|seat| seat.0 == side && !links.contains(&seat.1));
        let holders: Vec<_> = others()
            .filter(|seat| has_device(seat.0))
            .copied()
            .collect();
        let gone = holders.is_empty();
        if gone {
            self.store.remove(now.id.clone()).await?;
        } else {
            let leaving = now.holders.iter().filter(|seat| !holders.contains(seat));
            self.store
                .release(now.id.clone(), leaving.map(|seat| seat.1).collect())
                .await?;
        }
        self.publish(
            SeatedGame {
                holders,
                ..SeatedGame::clone(&now)
            },
            gone,
        );
        Ok(())
    }

    /// Removes the game, unless a friend has joined at the last moment.
    pub(crate) async fn expire(&self) -> Result<(), ApiError> {
        self.alone(|open| async move {
            let now = open.now();
            if now.game.is_untaken() {
                open.store.remove(now.id.clone()).await?;
                open.publish(SeatedGame::clone(&now), true);
            }
            Ok(())
        })
        .await
    }
}
