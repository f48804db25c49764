//! Carries a request to `play` with what it needs, and carries out what comes back. It names no
//! single request.

use std::sync::Arc;

use axum::body::Bytes;
use feldzug_play::door::{self, Cost, Job, Request, Step, Thought};
use feldzug_play::host::{Addition, Changes, Given, Needs, NewEntry, Papers, Reply, Visitor};
use feldzug_play::protocol::Refusal;
use feldzug_play::room::Device;

use crate::error::ApiError;
use crate::hosting::{Allowance, Client};
use crate::hub::Hub;
use crate::open_game::OpenGame;
use crate::queue::Asker;
use crate::secret::{GameId, Holder, Secret};
use crate::store::{self, Change, NewRows, SeatedGame};

/// An import or a restore of few but large games counts as one new game for so many bytes.
const BYTES_PER_GAME: usize = 16 * 1024;

/// So many games are stored at a time, so that other players' turns get between them.
const BATCH: usize = 50;

/// Who is asking. A client without limits has no allowance.
#[derive(Clone, Default)]
pub(crate) struct Caller {
    pub(crate) secret: Option<Secret>,
    pub(crate) allowance: Option<Allowance>,
}

impl Caller {
    pub(crate) fn holder(&self) -> Option<Holder> {
        self.secret.as_ref().map(Secret::holder)
    }

    fn client(&self) -> Option<Client> {
        self.allowance.as_ref().map(|allowance| allowance.client)
    }

    fn asker(&self) -> Asker {
        Asker {
            client: self.client(),
            holder: self.holder(),
        }
    }
}

pub(crate) enum Answered {
    Json(String),
    Game(OpenGame),
}

impl Answered {
    pub(crate) fn json(self, caller: &Caller) -> Result<Bytes, ApiError> {
        match self {
            Self::Json(json) => Ok(json.into()),
            Self::Game(open) => Ok(open.now().view(caller.holder())?.into()),
        }
    }
}

enum Next {
    Done(Answered),
    Think(Job),
    Then(Request),
}

impl Hub {
    pub(crate) async fn ask(
        self: &Arc<Self>,
        mut request: Request,
        caller: &Caller,
    ) -> Result<Answered, ApiError> {
        let (cost, mut thought, mut reviewing) = (request.kind.cost(), None, None);
        loop {
            let asked = request.clone();
            let needs = off_thread_if(cost.is_heavy(), move || asked.needs()).await??;
            let (has_seat, has_room) = (needs.seat, needs.room.is_some());
            let open = if needs.game {
                Some(self.visit(request.game.as_deref(), caller).await?)
            } else {
                None
            };
            if needs.seat && caller.secret.is_none() {
                return Err(ApiError::NoProof);
            }
            if let Some(open) = open
                .as_ref()
                .filter(|_| needs.papers && cost == Cost::Search && reviewing.is_none())
            {
                reviewing = Some(open.right_to_review().await);
            }
            let step = Arc::clone(self).step(
                request.clone(),
                needs,
                open.clone(),
                caller.clone(),
                thought.take(),
            );
            let next = match open.filter(|_| has_seat) {
                Some(open) => {
                    self.timekeeper.caught_up(&open).await;
                    open.alone(|_| step).await?
                }
                // A caller who hangs up must not part memory from disk.
                None if has_room => tokio::spawn(step).await.map_err(ApiError::internal)??,
                None => step.await?,
            };
            match next {
                Next::Done(answered) => return Ok(answered),
                Next::Then(next) => request = next,
                Next::Think(job) => {
                    let queue = if cost == Cost::Puzzle {
                        &self.engine.puzzles
                    } else {
                        &self.engine.searches
                    };
                    thought = Some(
                        queue
                            .advise(caller.asker(), cost.time_cap(), move |stop| job.run(&stop))
                            .await??,
                    );
                }
            }
        }
    }

    /// The game with this id. If the computer owes a turn there, it starts thinking.
    pub(crate) async fn visit(
        &self,
        id: Option<&str>,
        caller: &Caller,
    ) -> Result<OpenGame, ApiError> {
        let open = self
            .open(id.and_then(GameId::parse).ok_or(Refusal::NoSuchGame)?)
            .await?;
        self.wake(&open, caller.client());
        Ok(open)
    }

    async fn step(
        self: Arc<Self>,
        request: Request,
        needs: Needs,
        open: Option<OpenGame>,
        caller: Caller,
        thought: Option<Thought>,
    ) -> Result<Next, ApiError> {
        let (cost, holder) = (request.kind.cost(), caller.holder());
        let _alone = match holder
            .filter(|_| matches!(cost, Cost::Bulk | Cost::NewGame) && needs.library.is_some())
        {
            Some(holder) => Some(self.libraries.enter(holder).await),
            None => None,
        };
        let blocks = needs.library.is_some() || cost.is_heavy();
        let (mut locked, mut visitor) = (
            None,
            Visitor {
                device: holder.map(|holder| Device(holder.0)),
                room: None,
            },
        );
        if let Some(part) = needs.room {
            visitor.room = Some(
                self.held_room(
                    locked.insert(self.lock_room(request.game.as_deref()).await?),
                    part,
                )
                .await?,
            );
        }
        let given = Given {
            visitor,
            ..self.supply(needs, open.as_ref(), holder).await?
        };
        let step = off_thread_if(blocks, move || door::answer(&request, given, thought)).await?;
        let (
            reply,
            Changes {
                games,
                additions,
                results,
                bytes,
                events,
                verdict,
                is_released,
                room,
            },
        ) = match step? {
            Step::Done(reply, changes) => (reply, *changes),
            Step::Think(job) => return Ok(Next::Think(job)),
            Step::Then(request) => return Ok(Next::Then(request)),
        };
        if let Some(allowance) = caller.allowance.as_ref().filter(|_| cost != Cost::NewGame) {
            let added = games.len() + additions.len() + room.games.len();
            allowance.spend_on_games(added.max(bytes.div_ceil(BYTES_PER_GAME)))?;
        }
        self.change_room(locked, room).await?;
        self.add(games, open.as_ref(), &caller).await?;
        for addition in additions {
            self.extend(addition).await?;
        }
        if !results.is_empty() {
            self.store
                .keep_results(holder.ok_or(ApiError::NoCookie)?, results)
                .await?;
        }
        if let Some(open) = &open {
            open.commit(Change::of(events)).await?;
            if let Some(verdict) = verdict {
                self.store
                    .put_verdict(open.now().id.clone(), verdict)
                    .await?;
            }
            if is_released {
                open.release(holder).await?;
            }
            self.wake(open, caller.client());
        }
        Ok(Next::Done(match reply {
            Reply::Json(json) => Answered::Json(json),
            Reply::Game(id) => {
                Answered::Game(match open.filter(|open| open.now().id.as_str() == id) {
                    Some(open) => open,
                    None => self.visit(Some(&id), &caller).await?,
                })
            }
        }))
    }

    async fn supply(
        &self,
        needs: Needs,
        open: Option<&OpenGame>,
        holder: Option<Holder>,
    ) -> Result<Given, ApiError> {
        let new_id = || {
            GameId::random()
                .map(|id| id.as_str().to_owned())
                .map_err(|it| Refusal::Internal(it.to_string()))
        };
        let now = open.map(OpenGame::now);
        let game = now.as_ref().map(|now| now.held_by(holder));
        let mut given = Given {
            now: store::now(),
            seed: self.seed()?,
            new_id: Box::new(new_id),
            game,
            papers: None,
            library: None,
            visitor: Visitor::default(),
        };
        if let Some(now) = now.filter(|_| needs.papers) {
            let rematch = self
                .open_if_there(now.rematch.clone())
                .await?
                .map(|next| next.now().held_by(holder));
            given.papers = Some(Papers {
                rematch,
                ..self.store.papers(now.id.clone()).await?
            });
        }
        if let Some(selection) = needs.library {
            given.library = Some(self.store.library(holder, selection).await?);
        }
        Ok(given)
    }

    async fn extend(
        &self,
        Addition {
            id,
            version,
            events,
            verdicts,
            record,
            updated_at,
        }: Addition,
    ) -> Result<(), ApiError> {
        let change = Change {
            record,
            verdicts,
            at: Some(updated_at),
            ..Change::of(events)
        };
        let open = self
            .open(GameId::parse(&id).ok_or(Refusal::NoSuchGame)?)
            .await?;
        open.update(move |now| {
            (now.game.version() == version)
                .then_some(change)
                .ok_or(Refusal::Stale.into())
        })
        .await
    }

    async fn add(
        &self,
        games: Vec<NewEntry>,
        open: Option<&OpenGame>,
        caller: &Caller,
    ) -> Result<(), ApiError> {
        let (mut games, mut stored) = (games.into_iter().peekable(), 0);
        while games.peek().is_some() {
            let (owner, before) = (
                caller.secret.as_ref().ok_or(ApiError::NoCookie)?,
                open.map(OpenGame::now),
            );
            let rows = |new| NewRows::new(new, owner, before.as_deref().map(|before| &**before));
            let batch: Vec<_> = games
                .by_ref()
                .take(BATCH)
                .map(rows)
                .collect::<Result<_, _>>()?;
            let rematch = batch
                .iter()
                .find(|new| new.rematch_of.is_some())
                .map(|new| new.id.clone());
            let failed = |fault| {
                if stored == 0 {
                    ApiError::Storage(fault)
                } else {
                    ApiError::PartlyStored(stored, fault)
                }
            };
            self.store.insert(batch).await.map_err(failed)?;
            stored += BATCH;
            if let Some((open, before)) = open.zip(before).filter(|_| rematch.is_some()) {
                open.publish(
                    SeatedGame {
                        rematch,
                        ..SeatedGame::clone(&before)
                    },
                    false,
                );
            }
        }
        Ok(())
    }
}

async fn off_thread_if<T: Send + 'static>(
    blocks: bool,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, ApiError> {
    if blocks {
        tokio::task::spawn_blocking(work)
            .await
            .map_err(ApiError::internal)
    } else {
        Ok(work())
    }
}
