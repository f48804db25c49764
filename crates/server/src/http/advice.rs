//! The engine's advice on a game: hints while it runs, and its review afterwards.

use axum::Json;
use feldzug_play::view::HintView;
use feldzug_play::{HintWish, ReviewView, Verdict};

use super::Reply;
use super::extract::{Body, Seated, Visit};

/// The game is marked before the hint is shown, and only if there is one to show.
pub(super) async fn hint(Seated { table, seats, .. }: Seated, Body(wish): Body<HintWish>) -> Reply<HintView> {
    let task = table.now().game.hint_task(seats, &wish)?;
    let (hint, task) = table.hub().engine.advise(move |stop| Ok((task.think(&stop)?, task))).await?;
    table.change(move |game| game.grant(&task)).await?;
    Ok(Json(hint))
}

/// Judges one more turn. A search that is stopped has lost its request, so its verdict is never stored.
pub(super) async fn review(Visit { table, .. }: Visit) -> Reply<ReviewView> {
    let (hub, now) = (table.hub(), table.now());
    let review = now.game.review()?;
    let _alone = table.reviewer_seat().await;
    let mut verdicts = hub.store.verdicts(now.id.clone()).await?;
    if let Some((position, turn)) = review.next(&verdicts) {
        let verdict = hub.engine.advise(move |stop| Verdict::new(&position, turn, &stop)).await?;
        hub.store.add_verdict(now.id.clone(), verdicts.len() + 1, &verdict).await?;
        verdicts.push(verdict);
    }
    Ok(Json(review.view(&verdicts)))
}
