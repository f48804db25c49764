//! The routes that other programs may rely on. Their comments are part of the OpenAPI document.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use feldzug_play::view::GameView;
use feldzug_play::{Name, Offer, Setup, Wishes};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::{Body, Seated, Visit};
use super::openapi::GamePath;
use super::{Reply, Shown};
use crate::error::{ApiError, Problem};
use crate::hub::Hub;
use crate::secret::{GameId, Secret, random_seed};
use crate::store::Change;
use crate::table::Table;

#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    /// Always `ok`.
    status: &'static str,
}

/// Tells that the server is running.
#[utoipa::path(get, path = "/healthz", responses((status = 200, description = "It is.", body = Health)))]
pub(super) async fn health() -> Json<Health> {
    Json(Health { status: "ok" })
}

#[derive(Serialize, ToSchema)]
pub(super) struct Created {
    /// Whoever knows it may watch the game.
    id: String,
    /// Proves your seat. It is given out only once.
    token: String,
    /// With the opponent `friend`: takes the other seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    invite: Option<String>,
}

/// Starts a game.
#[utoipa::path(post, path = "/api/games", request_body = Wishes, responses(
    (status = 201, description = "The game is stored.", body = Created),
    (status = 422, description = "`bad_settings`, `unknown_opponent` or `bad_name`", body = Problem),
))]
pub(super) async fn create(
    State(hub): State<Arc<Hub>>,
    Body(wishes): Body<Wishes>,
) -> Result<(StatusCode, Json<Created>), ApiError> {
    let token = Secret::random()?;
    let setup = wishes.for_one_seat(random_seed()?)?;
    let id = start(&hub, &wishes, setup, &token).await?.now().id.clone();
    let invite = setup.invited.map(|_| token.invitation(&id).into());
    Ok((StatusCode::CREATED, Json(Created { id: id.as_str().into(), token: token.into(), invite })))
}

/// Starts a game in which `owner` has every seat that is neither the computer's nor a friend's.
pub(super) async fn start(hub: &Arc<Hub>, wishes: &Wishes, setup: Setup, owner: &Secret) -> Result<Table, ApiError> {
    let id = GameId::random()?;
    let opening = Change {
        holders: setup.owned().sides().map(|side| (side, owner.holder())).collect(),
        invitation: setup.invited.map(|_| owner.invitation(&id).holder()),
        ..Change::of(wishes.naming(&setup)?)
    };
    hub.create(id, setup, opening, None).await
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Joining {
    invite: String,
    /// Shown to the other player and to spectators.
    #[schema(max_length = 40)]
    name: Option<String>,
}

impl Joining {
    pub(super) async fn seat(self, guest: &Secret, table: &Table) -> Result<(), ApiError> {
        let name = Name::parse(&self.name.unwrap_or_default())?;
        table.join(Secret::parse(&self.invite).map(|invite| invite.holder()), guest.holder(), name).await
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct Token {
    /// Proves your seat.
    pub(super) token: String,
}

/// Takes the seat to which a friend has invited.
#[utoipa::path(post, path = "/api/games/{id}/join", params(GamePath), request_body = Joining, responses(
    (status = 200, description = "The seat is yours.", body = Token),
    (status = 403, description = "`bad_invite`", body = Problem),
    (status = 409, description = "`seat_taken` or `game_over`", body = Problem),
    (status = 422, description = "`bad_name`", body = Problem),
))]
pub(super) async fn join(visit: Visit, Body(joining): Body<Joining>) -> Reply<Token> {
    let token = Secret::random()?;
    joining.seat(&token, &visit.table).await?;
    Ok(Json(Token { token: token.into() }))
}

/// Shows a game, as far as the caller may see it.
#[utoipa::path(get, path = "/api/games/{id}", params(GamePath), security((), ("token" = [])), responses(
    (status = 200, description = "The game.", body = GameView),
    (status = 404, description = "`not_found`", body = Problem),
))]
pub(super) async fn show(visit: Visit) -> Result<Shown, ApiError> {
    Shown::to(visit.caller, &visit.table)
}

/// Plays a turn. Sending it again has no second effect.
#[utoipa::path(post, path = "/api/games/{id}/turns", params(GamePath), security(("token" = [])), request_body = Offer,
    responses(
        (status = 200, description = "The turn is on disk.", body = GameView),
        (status = 409, description = "`out_of_turn`, `already_played`, `stale` or `game_over`", body = Problem),
        (status = 422, description = "`illegal_turn`", body = Problem),
    ),
)]
pub(super) async fn play(seated: Seated, Body(offer): Body<Offer>) -> Result<Shown, ApiError> {
    seated.act(move |game, seats| game.submit(seats, &offer)).await
}

/// Gives the game up. Sending it again has no second effect.
#[utoipa::path(post, path = "/api/games/{id}/resign", params(GamePath), security(("token" = [])), responses(
    (status = 200, description = "The other side has won.", body = GameView),
    (status = 409, description = "`game_over`", body = Problem),
))]
pub(super) async fn resign(seated: Seated) -> Result<Shown, ApiError> {
    seated.act(|game, seats| game.resign(seats, None)).await
}
