//! A host with one player, which keeps nothing but JSON, as a browser does.

use feldzug_play::door::{Job, Request, Thought};
use feldzug_play::local::{self, Next, Supplied};

use super::*;

/// Noon on 25 December 2026.
const NOON: i64 = 1_798_200_000_000;

pub(crate) struct Host {
    pub(crate) now: i64,
    pub(crate) entries: Vec<Value>,
    pub(crate) deleted: Vec<Value>,
}

impl Host {
    pub(crate) fn new(seed: i64) -> Self {
        Self { now: NOON + seed * 1_000_000, entries: Vec::new(), deleted: Vec::new() }
    }

    /// `id` names the game, and all other fields go into the request.
    pub(crate) fn try_ask(&mut self, kind: &str, fields: Value) -> Result<Value, Refusal> {
        self.answer(&request(kind, fields), None)
    }

    #[track_caller]
    pub(crate) fn ask(&mut self, kind: &str, fields: Value) -> Value {
        self.try_ask(kind, fields).unwrap()
    }

    /// The id of a new game, in which the computer has played what it can.
    pub(crate) fn start(&mut self, settings: Value) -> Value {
        let id = self.ask("create", settings)["id"].take();
        self.settle(&id);
        id
    }

    /// Plays a turn in the round that is on, and gives the view once the computer has answered.
    pub(crate) fn play(&mut self, id: &Value, turn: impl serde::Serialize) -> Value {
        let round = self.view(id)["board"]["round"].take();
        self.ask("command", json!({ "id": id, "turn": { "round": round, "turn": turn } }));
        self.settle(id)
    }

    pub(crate) fn view(&mut self, id: &Value) -> Value {
        self.ask("game", json!({ "id": id }))
    }

    pub(crate) fn review(&mut self, id: &Value) -> Value {
        std::iter::repeat_with(|| self.ask("review", json!({ "id": id }))).find(|it| it["done"] == true).unwrap()
    }

    fn settle(&mut self, id: &Value) -> Value {
        self.ask("computer", json!({ "id": id }));
        self.ask("computer", json!({ "id": id }))
    }

    /// The job for which a request pauses.
    pub(crate) fn job(&mut self, request: &Request) -> Result<Job, Refusal> {
        match self.step(request, None)? {
            Next::Think { job } => Ok(read(json!(job))),
            _ => panic!("{request:?} is no job"),
        }
    }

    pub(crate) fn answer(&mut self, request: &Request, thought: Option<Thought>) -> Result<Value, Refusal> {
        match self.step(request, thought)? {
            Next::Supply { .. } => unreachable!("it has been supplied"),
            Next::Think { job } => {
                self.answer(request, Some(read(json!(read::<Job>(json!(job)).run(&Stop::default())?))))
            }
            Next::Then { request } => self.answer(&request, None),
            Next::Done { answer, entries, released, finished } => {
                for entry in entries {
                    match self.entries.iter_mut().find(|kept| kept["id"] == entry.id) {
                        Some(kept) => *kept = json!(entry),
                        None => self.entries.push(json!(entry)),
                    }
                }
                self.entries.retain(|entry| !released || entry["id"] != json!(request.game));
                self.deleted.extend(finished.map(|finished| json!(finished)));
                Ok(serde_json::from_str(answer.get()).unwrap())
            }
        }
    }

    /// Each step takes a second.
    fn step(&mut self, request: &Request, thought: Option<Thought>) -> Result<Next, Refusal> {
        self.now += 1000;
        let find = |id: &Value| self.entries.iter().find(|entry| entry["id"] == *id);
        let named = find(&json!(request.game));
        let mut entries = Vec::from_iter(named.into_iter().chain(named.and_then(|entry| find(&entry["rematch"]))));
        if let Some(selection) = request.needs()?.library {
            let shelves = selection.shelves.iter().map(|shelf| json!(shelf)).collect::<Vec<_>>();
            entries = self.entries.iter().filter(|entry| shelves.contains(&entry["shelf"])).collect();
            entries.sort_by_key(|entry| -entry["updatedAt"].as_i64().unwrap() * i64::from(selection.latest_first));
            entries = entries.into_iter().skip(selection.skip as usize).take(selection.take as usize).collect();
        }
        let (now, deleted) = (self.now, &self.deleted);
        let supplied = json!({ "now": now, "seed": now.to_string(), "id": now.to_string(), "entries": entries, "deleted": deleted });
        local::answer(request, Some(Supplied { thought, ..serde_json::from_str(&supplied.to_string()).unwrap() }))
    }
}

pub(crate) fn request(kind: &str, mut fields: Value) -> Request {
    let game = fields.as_object_mut().unwrap().remove("id").map(read);
    Request { kind: read(json!(kind)), game, fields: fields.to_string() }
}
