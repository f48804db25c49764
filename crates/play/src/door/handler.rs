//! The shapes that a request's function may have, and what is done with such a function.

use feldzug_engine::Stop;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::base::protocol::{Described, Refusal, to_json};
use crate::host::{Answer, Asked, Context, Flow, Guard, Needs, Pause, Response};

/// A function that answers a request. It has one of the four signatures below. `Shape` differs for
/// each, because Rust allows several such implementations only if their parameters differ.
pub(crate) trait Handler<Shape>: Sized {
    type Fields: DeserializeOwned + Described;
    type Guard: Guard<Self::Fields>;
    type Answer: Answer;

    fn call(
        self,
        fields: Self::Fields,
        guard: Self::Guard,
        context: &mut Context,
    ) -> Flow<Self::Answer>;

    /// Runs a request that is a job as a whole.
    fn think(self, _: Self::Fields, _: &Stop) -> Result<String, Refusal> {
        Err(Refusal::Internal("this request is no job".into()))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
#[serde(deny_unknown_fields)]
pub(crate) struct NoFields {}

/// A view that depends on the fields alone.
impl<R: DeserializeOwned + Described, A: Answer, F: Fn(&R) -> Result<A, Refusal>> Handler<(R, A)>
    for F
{
    type Fields = R;
    type Guard = ();
    type Answer = A;

    fn call(self, fields: R, (): (), _: &mut Context) -> Flow<A> {
        Ok(self(&fields)?)
    }
}

/// A view that depends on the fields alone and takes long, so that the request is a job.
impl<R, A, F> Handler<(R, A, Stop)> for F
where
    R: DeserializeOwned + Described,
    A: Answer + serde::Serialize,
    F: Fn(&R, &Stop) -> Result<A, Refusal>,
{
    type Fields = R;
    type Guard = ();
    type Answer = A;

    fn call(self, _: R, (): (), _: &mut Context) -> Flow<A> {
        Err(Pause::AsJob)
    }

    fn think(self, fields: R, stop: &Stop) -> Result<String, Refusal> {
        to_json(&self(&fields, stop)?)
    }
}

/// A request that needs something of the host.
impl<R, G, A, F> Handler<(R, G, A, ())> for F
where
    R: DeserializeOwned + Described,
    G: Guard<R>,
    A: Answer,
    F: Fn(&R, G, &mut Context) -> Flow<A>,
{
    type Fields = R;
    type Guard = G;
    type Answer = A;

    fn call(self, fields: R, guard: G, context: &mut Context) -> Flow<A> {
        self(&fields, guard, context)
    }
}

/// A request that needs something of the host, and has no fields.
impl<G: Guard<NoFields>, A: Answer, F: Fn(G, &mut Context) -> Flow<A>> Handler<((G, A),)> for F {
    type Fields = NoFields;
    type Guard = G;
    type Answer = A;

    fn call(self, _: NoFields, guard: G, context: &mut Context) -> Flow<A> {
        self(guard, context)
    }
}

/// Something that is done with a request's function, whichever signature that has.
pub(crate) trait Work<T> {
    fn on<Shape, H: Handler<Shape>>(self, handler: H) -> T;
}

/// The message names the field at fault.
fn read<T: DeserializeOwned>(fields: &str) -> Result<T, Refusal> {
    let mut json = serde_json::Deserializer::from_str(fields);
    // Naming the faulty field takes much code, and in a browser only the page itself asks.
    #[cfg(target_family = "wasm")]
    let value = T::deserialize(&mut json);
    #[cfg(not(target_family = "wasm"))]
    let value = serde_path_to_error::deserialize(&mut json);
    let value = value.map_err(|error| Refusal::BadRequest(error.to_string()))?;
    json.end()
        .map(|()| value)
        .map_err(|error| Refusal::BadRequest(error.to_string()))
}

pub(super) struct FindNeeds<'a> {
    pub(super) fields: &'a str,
    pub(super) names_a_game: bool,
}

impl Work<Result<Needs, Refusal>> for FindNeeds<'_> {
    fn on<Shape, H: Handler<Shape>>(self, _: H) -> Result<Needs, Refusal> {
        let asked = Asked {
            fields: &|| read(self.fields),
            names_a_game: self.names_a_game,
        };
        let mut needs = Needs::default();
        H::Guard::require(&mut needs, &asked)?;
        Ok(needs)
    }
}

pub(super) struct Call<'a> {
    pub(super) fields: &'a str,
    pub(super) context: &'a mut Context,
}

impl Work<Flow<Response>> for Call<'_> {
    fn on<Shape, H: Handler<Shape>>(self, handler: H) -> Flow<Response> {
        let guard = H::Guard::take(&mut self.context.given)?;
        let answer = handler.call(read(self.fields)?, guard, self.context)?;
        Ok(answer.into_response()?)
    }
}

pub(super) struct RunAsJob<'a> {
    pub(super) fields: &'a str,
    pub(super) stop: &'a Stop,
}

impl Work<Result<String, Refusal>> for RunAsJob<'_> {
    fn on<Shape, H: Handler<Shape>>(self, handler: H) -> Result<String, Refusal> {
        handler.think(read(self.fields)?, self.stop)
    }
}
