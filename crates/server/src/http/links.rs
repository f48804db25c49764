//! The page's routes for links that hold a game.

use axum::Json;
use feldzug_play::link::{Link, Linked, ShareRequest, Shared};
use feldzug_play::post::{self, Receipt};

use super::extract::{Body, Reply, Seated};

pub(super) async fn share(Body(request): Body<ShareRequest>) -> Reply<Shared> {
    Ok(Json(request.view()?))
}

pub(super) async fn open(Body(link): Body<Link>) -> Reply<Linked> {
    Ok(Json(link.view()?))
}

pub(super) async fn receive(Seated { open, seats, .. }: Seated, Body(link): Body<Link>) -> Reply<Receipt> {
    open.change_and_tell(move |game| post::receive(game, seats, &link.code)).await.map(Json)
}
