//! A host with one player, which keeps nothing but JSON, as a browser does.

use feldzug_play::door::{Job, Request, Thought};
use feldzug_play::host::Selection;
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
        Self {
            now: NOON + seed * 1_000_000,
            entries: Vec::new(),
            deleted: Vec::new(),
        }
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
        self.ask(
            "command",
            json!({ "id": id, "turn": { "round": round, "turn": turn } }),
        );
        self.settle(id)
    }

    pub(crate) fn view(&mut self, id: &Value) -> Value {
        self.ask("game", json!({ "id": id }))
    }

    pub(crate) fn review(&mut self, id: &Value) -> Value {
        std::iter::repeat_with(|| self.ask("review", json!({ "id": id })))
            .find(|it| it["done"] == true)
            .unwrap()
    }

    pub(crate) fn list(&mut self, imported: bool) -> Vec<Value> {
        read(self.ask("list", json!({ "imported": imported, "skip": 0 }))["games"].take())
    }

    /// Once every campaign has been watched.
    pub(crate) fn results(&mut self) -> Value {
        for game in self.list(false) {
            self.ask(
                "command",
                json!({ "id": game["id"], "seen": { "round": 12 } }),
            );
        }
        self.ask("results", json!({}))
    }

    pub(crate) fn record(&mut self, id: &Value) -> String {
        read(self.ask("record", json!({ "id": id, "zone": [] })))
    }

    /// The file that `export` or `backup` writes, and how many entries it has.
    pub(crate) fn file(&mut self, kind: &str) -> (String, Value) {
        let (mut left, mut text, mut entries) = (
            read::<Vec<Value>>(self.ask("contents", json!({}))),
            String::new(),
            json!(0),
        );
        while !left.is_empty() {
            let ids = Vec::from_iter(left.drain(..left.len().min(200)));
            let mut part = self.ask(kind, json!({ "ids": ids, "entries": entries, "zone": [] }));
            left.splice(..0, read::<Vec<Value>>(part["rest"].take()));
            (text, entries) = (
                text + part["text"].as_str().unwrap(),
                part["entries"].take(),
            );
        }
        (text, entries)
    }

    pub(crate) fn backup(&mut self) -> String {
        let (text, entries) = self.file("backup");
        let last = self.ask(
            "backup",
            json!({ "ids": [], "entries": entries, "zone": [], "browser": {} }),
        );
        text + last["text"].as_str().unwrap()
    }

    /// Of a file that makes one part.
    pub(crate) fn restore(&mut self, file: &str) -> Result<Value, Refusal> {
        let part = json!({ "lines": Vec::from_iter(file.lines()), "above": 0, "entries": 0 });
        let inspected = self.try_ask("inspect", part.clone());
        let restored = self.try_ask("restore", part);
        assert_eq!(inspected.err(), restored.clone().err());
        restored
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

    pub(crate) fn answer(
        &mut self,
        request: &Request,
        thought: Option<Thought>,
    ) -> Result<Value, Refusal> {
        match self.step(request, thought)? {
            Next::Supply { .. } => unreachable!("it has been supplied"),
            Next::Think { job } => self.answer(
                request,
                Some(read(json!(read::<Job>(json!(job)).run(&Stop::default())?))),
            ),
            Next::Then { request } => self.answer(&request, None),
            Next::Done {
                answer,
                entries,
                released,
                results,
            } => {
                for entry in entries {
                    match self.entries.iter_mut().find(|kept| kept["id"] == entry.id) {
                        Some(kept) => *kept = json!(entry),
                        None => self.entries.push(json!(entry)),
                    }
                }
                self.entries
                    .retain(|entry| !released || entry["id"] != json!(request.game));
                for result in results {
                    self.deleted.retain(|kept| kept["id"] != result.id);
                    self.deleted.push(json!(result));
                }
                Ok(serde_json::from_str(answer.get()).unwrap())
            }
        }
    }

    /// Each step takes a second.
    fn step(&mut self, request: &Request, thought: Option<Thought>) -> Result<Next, Refusal> {
        self.now += 1000;
        let find = |id: &Value| self.entries.iter().find(|entry| entry["id"] == *id);
        let named = find(&json!(request.game));
        let mut entries = Vec::from_iter(
            named
                .into_iter()
                .chain(named.and_then(|entry| find(&entry["rematch"]))),
        );
        let (mut deleted, mut ids) = (Vec::new(), Vec::new());
        let is_among = |wanted: &Value, value: &Value| wanted.as_array().unwrap().contains(value);
        match request.needs()?.library {
            Some(Selection::Latest {
                shelves,
                skip,
                take,
                deleted: with_deleted,
            }) => {
                entries = self
                    .entries
                    .iter()
                    .rev()
                    .filter(|entry| is_among(&json!(shelves), &entry["shelf"]))
                    .collect();
                entries.sort_by_key(|entry| -entry["updatedAt"].as_i64().unwrap());
                entries = entries
                    .into_iter()
                    .skip(skip as usize)
                    .take(take as usize)
                    .collect();
                deleted = self.deleted.iter().filter(|_| with_deleted).collect();
            }
            Some(Selection::Contents) => {
                ids = self
                    .entries
                    .iter()
                    .chain(&self.deleted)
                    .map(|row| &row["id"])
                    .collect()
            }
            Some(Selection::Ids { ids }) => {
                [entries, deleted] = [&self.entries, &self.deleted].map(|rows| {
                    rows.iter()
                        .filter(|row| is_among(&json!(ids), &row["id"]))
                        .collect()
                });
            }
            Some(Selection::Keys { keys }) => {
                let is_wanted = |key: &Value| is_among(&json!(keys), key);
                entries = self
                    .entries
                    .iter()
                    .filter(|it| is_wanted(&it["keys"][0]) || is_wanted(&it["keys"][1]))
                    .collect();
                deleted = self
                    .deleted
                    .iter()
                    .filter(|row| is_wanted(&row["id"]))
                    .collect();
            }
            None => {}
        }
        let now = self.now.to_string();
        let supplied = json!({ "now": self.now, "seed": now, "id": now, "entries": entries, "deleted": deleted, "ids": ids });
        local::answer(
            request,
            Some(Supplied {
                thought,
                ..serde_json::from_str(&supplied.to_string()).unwrap()
            }),
        )
    }
}

pub(crate) fn request(kind: &str, mut fields: Value) -> Request {
    let game = fields.as_object_mut().unwrap().remove("id").map(read);
    Request {
        kind: read(json!(kind)),
        game,
        fields: fields.to_string(),
    }
}

/// A backup with these items, whatever they are.
pub(crate) fn backup_of<'a>(items: impl Iterator<Item = &'a str>) -> String {
    let line = |(number, item): (usize, &str)| {
        let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC)
            .checksum(format!("{number} {item}").as_bytes());
        format!("{{\"sum\":\"{sum:08x}\",\"item\":{item}}}\n")
    };
    String::from("{\"feldzug\":\"backup\",\"version\":1}\n")
        + &String::from_iter((1..).zip(items).map(line))
}
