//! What a request's function may return, and how that reaches the host.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::protocol::{Described, Refusal, to_json};
use crate::views::GameView;

/// What the host sends back to the caller.
pub enum Response {
    Json(String),
    /// The view of the game with this id, as it stands once the changes are stored.
    Game(String),
}

/// A value that a request's function returns.
pub(crate) trait Answer {
    /// The type that the page receives.
    type View: Described;

    fn into_response(self) -> Result<Response, Refusal>;
}

impl<T: Serialize + Described> Answer for T {
    type View = T;

    fn into_response(self) -> Result<Response, Refusal> {
        to_json(&self).map(Response::Json)
    }
}

/// A `T` that is JSON already, because a job has produced it.
pub(crate) struct Json<T>(String, PhantomData<T>);

impl<T> Json<T> {
    pub(super) fn new(json: String) -> Self {
        Self(json, PhantomData)
    }
}

impl<T: DeserializeOwned> Json<T> {
    pub(crate) fn read(&self) -> Result<T, Refusal> {
        serde_json::from_str(&self.0).map_err(|error| Refusal::Internal(error.to_string()))
    }
}

impl<T: Described> Answer for Json<T> {
    type View = T;

    fn into_response(self) -> Result<Response, Refusal> {
        Ok(Response::Json(self.0))
    }
}

/// Answers with the game that has this id. The host makes the view, because only it knows which
/// players are connected.
pub(crate) struct Shown(pub(crate) String);

impl Answer for Shown {
    type View = GameView;

    fn into_response(self) -> Result<Response, Refusal> {
        Ok(Response::Game(self.0))
    }
}
