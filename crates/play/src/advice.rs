//! The requests that let the engine think about a game.

use feldzug_engine::Level;

use crate::game::Event;
use crate::host::{Context, Flow, Json, Pause, Seated, Shown, Watched, WithPapers};
use crate::jobs::{
    DangerView, GameJob, HintRequest, HintView, Review, ReviewView, StoredVerdict, TurnJob,
};
use crate::protocol::Refusal;
use crate::views::Thoughts;

/// For a host that does not let the computer play by itself.
pub(crate) fn let_computer_play(held: Seated, host: &mut Context) -> Flow<Shown> {
    if let Some(job) = TurnJob::of(&held.game) {
        let event: Event = host.think(GameJob::Turn(job))?.read()?;
        host.add_events(&held, [event]);
    }
    Ok(Shown(held.id.clone()))
}

pub(crate) fn thoughts(Watched(held): Watched, _: &mut Context) -> Flow<Vec<Thoughts>> {
    Ok(Thoughts::all(&held.game, held.seats))
}

/// A game is marked before its hint is shown, and only if there is one to show.
pub(crate) fn hint(
    request: &HintRequest,
    held: Seated,
    host: &mut Context,
) -> Flow<Json<HintView>> {
    let job = request.job(&held.game, held.seats)?;
    let hint = host.think(GameJob::Hint(job.clone()))?;
    host.add_events(&held, job.mark(&held.game));
    Ok(hint)
}

/// The same for the opponent's best answer, which is free against the novice.
pub(crate) fn danger(
    request: &HintRequest,
    held: Seated,
    host: &mut Context,
) -> Flow<Json<DangerView>> {
    let job = request.job(&held.game, held.seats)?;
    let danger = host.think(GameJob::Danger(job.clone()))?;
    let is_free = held
        .game
        .setup()
        .against_computer()
        .is_some_and(|(_, level)| level == Level::Novice);
    host.add_events(&held, job.mark(&held.game).filter(|_| !is_free));
    Ok(danger)
}

/// Judges one more turn, unless somebody else has just done so.
pub(crate) fn review(
    WithPapers(Watched(held), papers): WithPapers<Watched>,
    host: &mut Context,
) -> Flow<ReviewView> {
    let (review, mut verdicts) = (Review::of(&held.game)?, papers.verdicts);
    if let Some((index, job)) = review.next(&verdicts) {
        match host.think::<StoredVerdict>(GameJob::Verdict(job)) {
            Err(Pause::Refused(Refusal::Stale)) => {}
            thought => {
                let verdict = thought?.read()?;
                verdict.clone().put(&mut verdicts, index);
                host.changes.verdict = Some((index, verdict));
            }
        }
    }
    Ok(review.view(&verdicts))
}
