//! The routes that other programs may rely on. Their comments are part of the OpenAPI document.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use feldzug_play::base::protocol::Problem;
use feldzug_play::door::{Kind, Request};
use feldzug_play::features::games::commands::NewTurn;
use feldzug_play::features::games::new_game::NewGame;
use feldzug_play::views::GameView;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{Fields, JsonResult, Visit};
use crate::asking::{Answered, Caller};
use crate::error::ApiError;
use crate::hub::Hub;
use crate::open_game::OpenGame;
use crate::secret::Secret;

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes what `Visit` reads")]
struct GamePath {
    /// The game's id.
    id: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    /// Always `ok`.
    status: &'static str,
}

/// Tells that the server is running, and that its database is in its place.
#[utoipa::path(get, path = "/healthz", responses((status = 200, description = "It is.", body = Health)))]
pub(super) async fn health(State(hub): State<Arc<Hub>>) -> JsonResult<Health> {
    hub.store.check()?;
    Ok(Json(Health { status: "ok" }))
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
#[utoipa::path(post, path = "/api/games", request_body = NewGame, responses(
    (status = 201, description = "The game is stored.", body = Created),
    (status = 422, description = "`bad_settings`, `unknown_opponent` or `bad_name`", body = Problem),
))]
pub(super) async fn create(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    Fields(fields): Fields,
) -> Result<(StatusCode, Json<Created>), ApiError> {
    let (token, request) = (
        Secret::random()?,
        Request {
            kind: Kind::CreateWithOneSeat,
            game: None,
            fields,
        },
    );
    let Answered::Game(open) = hub
        .ask(
            request,
            &Caller {
                secret: Some(token.clone()),
                ..caller
            },
        )
        .await?
    else {
        return Err(ApiError::internal("no game was made"));
    };
    let game = open.now();
    let (id, invite) = (
        &game.id,
        game.game
            .setup()
            .invited
            .map(|_| token.invitation(&game.id).into()),
    );
    Ok((
        StatusCode::CREATED,
        Json(Created {
            id: id.as_str().into(),
            token: token.into(),
            invite,
        }),
    ))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Joining {
    invite: String,
    /// Shown to the other player and to spectators.
    #[schema(max_length = 40)]
    name: Option<String>,
}

impl Joining {
    pub(super) async fn seat(self, guest: &Secret, open: &OpenGame) -> Result<(), ApiError> {
        let name = self.name.unwrap_or_default().parse()?;
        open.join(
            Secret::parse(&self.invite).map(|invite| invite.holder()),
            guest.holder(),
            name,
        )
        .await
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
pub(super) async fn join(visit: Visit, fields: Fields) -> JsonResult<Token> {
    let token = Secret::random()?;
    fields.read::<Joining>()?.seat(&token, &visit.open).await?;
    Ok(Json(Token {
        token: token.into(),
    }))
}

/// Shows a game, as far as the caller may see it.
#[utoipa::path(get, path = "/api/games/{id}", params(GamePath), security((), ("token" = [])), responses(
    (status = 200, description = "The game.", body = GameView),
    (status = 404, description = "`not_found`", body = Problem),
))]
pub(super) async fn show(visit: Visit) -> Result<Response, ApiError> {
    visit.ask(Kind::Game, "{}".into()).await
}

/// Plays a turn. Sending it again has no second effect.
#[utoipa::path(post, path = "/api/games/{id}/turns", params(GamePath), security(("token" = [])), request_body = NewTurn,
    responses(
        (status = 200, description = "The turn is on disk.", body = GameView),
        (status = 409, description = "`out_of_turn`, `already_played`, `stale` or `game_over`", body = Problem),
        (status = 422, description = "`illegal_turn`", body = Problem),
    ),
)]
pub(super) async fn play(visit: Visit, fields: Fields) -> Result<Response, ApiError> {
    visit.seated().and(fields.read::<IgnoredAny>())?;
    visit
        .ask(Kind::Command, format!(r#"{{"turn": {}}}"#, fields.0))
        .await
}

/// Gives the game up. Sending it again has no second effect.
#[utoipa::path(post, path = "/api/games/{id}/resign", params(GamePath), security(("token" = [])), responses(
    (status = 200, description = "The other side has won.", body = GameView),
    (status = 409, description = "`game_over`", body = Problem),
))]
pub(super) async fn resign(visit: Visit) -> Result<Response, ApiError> {
    visit.ask(Kind::Command, r#"{"resign": {}}"#.into()).await
}
