//! Carries a request to `play` with what it needs, and carries out what comes back. It names no
//! single request.

use std::sync::Arc;

use axum::body::Bytes;
use feldzug_play::base::protocol::Refusal;
use feldzug_play::door::{self, Cost, Instruction, Job, JobResult, Request};
use feldzug_play::host::{
    AddedGame, Addition, Changes, Given, Needs, Response, StoredDetails, StoredFacts, Visitor,
};
use feldzug_play::model::room::Device;
use tokio::sync::OwnedMutexGuard;

use crate::error::ApiError;
use crate::hosting::{Allowance, Client};
use crate::hub::Hub;
use crate::open_game::OpenGame;
use crate::queue::Asker;
use crate::rooms::LockedRoom;
use crate::secret::{GameId, Holder, Secret};
use crate::store::{Change, NewRows, SeatedGame};
use crate::time;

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

/// One call of the door. A request that needs a job, or finds its game first, takes two.
struct Pass {
    request: Request,
    needs: Needs,
    /// The game that the request names.
    open: Option<OpenGame>,
    caller: Caller,
    job_result: Option<JobResult>,
    /// Keeps the caller's other requests from adding anything until this pass has ended.
    _adding: Option<OwnedMutexGuard<()>>,
}

impl Pass {
    fn game_to_change(&self) -> Option<&OpenGame> {
        self.open.as_ref().filter(|_| self.needs.seat)
    }
}

/// What is left to do after a pass.
enum AfterPass {
    Respond(Answered),
    Think(Job),
    Redirect(Request),
}

impl Hub {
    pub(crate) async fn ask(
        self: &Arc<Self>,
        mut request: Request,
        caller: &Caller,
    ) -> Result<Answered, ApiError> {
        let cost = request.kind.cost();
        let mut job_result = None;
        let mut right_to_judge = None;
        loop {
            let pass = self.prepare(&request, caller, job_result.take()).await?;
            if let Some(open) = &pass.open
                && pass.needs.judges
                && right_to_judge.is_none()
            {
                right_to_judge = Some(open.right_to_review().await);
            }
            match self.run_alone(pass).await? {
                AfterPass::Respond(answered) => return Ok(answered),
                AfterPass::Redirect(other) => request = other,
                AfterPass::Think(job) => job_result = Some(self.think(job, cost, caller).await?),
            }
        }
    }

    /// The game with this id. If the computer owes a turn there, it starts thinking. If the clocks
    /// wait for the caller, they hear of the request.
    pub(crate) async fn visit(
        &self,
        id: Option<&str>,
        caller: &Caller,
    ) -> Result<OpenGame, ApiError> {
        let id = id.and_then(GameId::parse).ok_or(Refusal::NoSuchGame)?;
        let open = self.open(id).await?;
        open.hear_from(caller.holder()).await;
        self.wake(&open, caller.client());
        Ok(open)
    }

    async fn prepare(
        &self,
        request: &Request,
        caller: &Caller,
        job_result: Option<JobResult>,
    ) -> Result<Pass, ApiError> {
        let asked = request.clone();
        let is_heavy = request.kind.cost().is_heavy();
        let needs = off_thread_if(is_heavy, move || asked.needs()).await??;
        let mut open = None;
        if needs.game {
            open = Some(self.visit(request.game.as_deref(), caller).await?);
        }
        if needs.seat && caller.secret.is_none() {
            return Err(ApiError::NoProof);
        }
        // This lock is always taken before that of a game, so no two requests wait for each other.
        let adding = match caller.holder() {
            Some(holder) if needs.adds => Some(self.libraries.enter(holder).await),
            _ => None,
        };
        Ok(Pass {
            request: request.clone(),
            needs,
            open,
            caller: caller.clone(),
            job_result,
            _adding: adding,
        })
    }

    /// A pass that may change a game or a room runs in a task of its own. So it ends even if the
    /// caller hangs up, and memory and disk stay the same.
    async fn run_alone(self: &Arc<Self>, pass: Pass) -> Result<AfterPass, ApiError> {
        let game_to_change = pass.game_to_change().cloned();
        let has_room = pass.needs.room.is_some();
        let running = Arc::clone(self).run(pass);
        match game_to_change {
            Some(open) => open.alone(|_| running).await,
            None if has_room => tokio::spawn(running).await.map_err(ApiError::internal)?,
            None => running.await,
        }
    }

    async fn think(&self, job: Job, cost: Cost, caller: &Caller) -> Result<JobResult, ApiError> {
        let queue = match cost {
            Cost::Puzzle => &self.engine.puzzles,
            _ => &self.engine.searches,
        };
        let result = queue.advise(caller.asker(), cost.time_cap(), move |stop| job.run(&stop));
        Ok(result.await??)
    }

    async fn run(self: Arc<Self>, mut pass: Pass) -> Result<AfterPass, ApiError> {
        let mut room = None;
        let named = pass.request.game.as_deref();
        if pass.needs.is_room_by_code {
            room = Some(self.lock_room_by_code(named, &pass.caller).await?);
        } else if pass.needs.room.is_some() {
            room = Some(self.lock_room(named).await?);
        }
        let given = self.supply(&pass, room.as_ref()).await?;
        let cost = pass.request.kind.cost();
        let may_block =
            pass.needs.library.is_some() || pass.needs.facts.is_some() || cost.is_heavy();
        let fields = std::mem::take(&mut pass.request.fields);
        let request = Request {
            fields,
            ..pass.request.clone()
        };
        let job_result = pass.job_result.take();
        let answer = move || door::answer(&request, given, job_result);
        let (response, changes) = match off_thread_if(may_block, answer).await?? {
            Instruction::Finish(response, changes) => (response, *changes),
            Instruction::Think(job) => return Ok(AfterPass::Think(job)),
            Instruction::Redirect(request) => return Ok(AfterPass::Redirect(request)),
        };
        // A request with the cost `NewGame` has paid for its game already.
        if let Some(allowance) = &pass.caller.allowance
            && cost != Cost::NewGame
        {
            let games = changes.games.len() + changes.additions.len() + changes.room.games.len();
            allowance.spend_on_storage(games, changes.bytes)?;
        }
        self.store_changes(changes, &pass, room).await?;
        let answered = match (response, pass.open) {
            (Response::Json(json), _) => Answered::Json(json),
            (Response::Game(id), Some(open)) if open.now().id.as_str() == id => {
                Answered::Game(open)
            }
            (Response::Game(id), _) => Answered::Game(self.visit(Some(&id), &pass.caller).await?),
        };
        Ok(AfterPass::Respond(answered))
    }

    async fn supply(&self, pass: &Pass, room: Option<&LockedRoom>) -> Result<Given, ApiError> {
        let holder = pass.caller.holder();
        let mut visitor = Visitor {
            device: holder.map(|holder| Device(holder.0)),
            room: None,
        };
        if let Some((room, part)) = room.zip(pass.needs.room) {
            visitor.room = Some(self.loaded_room(room, part).await?);
        }
        let now = match pass.game_to_change() {
            Some(open) => open.catch_up().await?,
            None => time::now(),
        };
        let named = pass.open.as_ref().map(OpenGame::now);
        let mut given = Given {
            now,
            seed: self.seed()?,
            new_id: Box::new(new_id),
            game: named.as_ref().map(|named| named.loaded_for(holder)),
            details: None,
            library: None,
            facts: StoredFacts::default(),
            visitor,
        };
        if let Some(named) = named.filter(|_| pass.needs.details) {
            let rematch = self.open_if_there(named.rematch.clone()).await?;
            given.details = Some(StoredDetails {
                rematch: rematch.map(|open| open.now().loaded_for(holder)),
                ..self.store.details(named.id.clone()).await?
            });
        }
        if let Some(selection) = pass.needs.library.clone() {
            given.library = Some(self.store.library(holder, selection).await?);
        }
        if let Some((holder, selection)) = holder.zip(pass.needs.facts.clone()) {
            given.facts = self.store.facts(holder, selection, pass.needs.adds).await?;
        }
        Ok(given)
    }

    async fn store_changes(
        &self,
        changes: Changes,
        pass: &Pass,
        room: Option<LockedRoom>,
    ) -> Result<(), ApiError> {
        let caller = &pass.caller;
        let owner = || caller.holder().ok_or(ApiError::NoCookie);
        self.change_room(room, changes.room).await?;
        self.add(changes.games, pass.open.as_ref(), caller).await?;
        for addition in changes.additions {
            self.extend(addition).await?;
        }
        if !changes.results.is_empty() {
            self.store.keep_results(owner()?, changes.results).await?;
        }
        if changes.erases_facts {
            self.store.erase_facts(owner()?).await?;
        }
        if !changes.facts.is_empty() {
            self.store.add_facts(owner()?, changes.facts).await?;
        }
        let Some(open) = &pass.open else {
            return Ok(());
        };
        open.commit(Change::of(changes.events)).await?;
        if let Some(verdict) = changes.verdict {
            let id = open.now().id.clone();
            self.store.put_verdict(id, verdict).await?;
        }
        if changes.is_released {
            open.release(caller.holder()).await?;
        }
        self.wake(open, caller.client());
        Ok(())
    }

    async fn extend(&self, addition: Addition) -> Result<(), ApiError> {
        let id = GameId::parse(&addition.id).ok_or(Refusal::NoSuchGame)?;
        let change = Change {
            record: addition.record,
            verdicts: addition.verdicts,
            at: Some(addition.updated_at),
            ..Change::of(addition.events)
        };
        let open = self.open(id).await?;
        open.update(move |now| {
            if now.game.version() != addition.version {
                return Err(Refusal::Stale.into());
            }
            Ok(change)
        })
        .await
    }

    /// Stores new games. A rematch among them follows the game that is `open`.
    async fn add(
        &self,
        games: Vec<AddedGame>,
        open: Option<&OpenGame>,
        caller: &Caller,
    ) -> Result<(), ApiError> {
        let mut games = games.into_iter().peekable();
        let mut stored = 0;
        while games.peek().is_some() {
            let owner = caller.secret.as_ref().ok_or(ApiError::NoCookie)?;
            let before = open.map(OpenGame::now);
            let rows = |new| NewRows::new(new, owner, before.as_deref().map(|before| &**before));
            let batch = games.by_ref().take(BATCH).map(rows);
            let batch = batch.collect::<Result<Vec<_>, _>>()?;
            let rematch = batch.iter().find(|new| new.rematch_of.is_some());
            let rematch = rematch.map(|new| new.id.clone());
            let failed = |fault| match stored {
                0 => ApiError::Storage(fault),
                _ => ApiError::PartlyStored(stored, fault),
            };
            self.store.insert(batch).await.map_err(failed)?;
            stored += BATCH;
            if let Some((open, before)) = open.zip(before).filter(|_| rematch.is_some()) {
                let after = SeatedGame {
                    rematch,
                    ..SeatedGame::clone(&before)
                };
                open.publish(after, false);
            }
        }
        Ok(())
    }
}

fn new_id() -> Result<String, Refusal> {
    let id = GameId::random().map_err(|error| Refusal::Internal(error.to_string()))?;
    Ok(id.as_str().to_owned())
}

async fn off_thread_if<T: Send + 'static>(
    may_block: bool,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, ApiError> {
    if !may_block {
        return Ok(work());
    }
    let task = tokio::task::spawn_blocking(work);
    task.await.map_err(ApiError::internal)
}
