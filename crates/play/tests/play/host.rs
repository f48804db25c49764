//! A host with one player, which keeps nothing but JSON, as a browser does.

use std::collections::BTreeSet;

use feldzug_play::browser::{self, BrowserInstruction};
use feldzug_play::door::{Job, JobResult, Request};
use feldzug_play::host::{FactSelection, Selection};
use feldzug_play::model::facts::FactRow;

use super::*;

/// Noon on 25 December 2026.
const NOON: i64 = 1_798_200_000_000;

pub(crate) struct Host {
    pub(crate) now: i64,
    pub(crate) games: Vec<Value>,
    pub(crate) deleted: Vec<Value>,
    pub(crate) facts: BTreeSet<FactRow>,
}

impl Host {
    pub(crate) fn new(seed: i64) -> Self {
        Self {
            now: NOON + seed * 1_000_000,
            games: Vec::new(),
            deleted: Vec::new(),
            facts: BTreeSet::new(),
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

    /// The file that `export` or `backup` writes, and how many items it has.
    pub(crate) fn file(&mut self, kind: &str) -> (String, Value) {
        let (mut left, mut text, mut items) = (
            read::<Vec<Value>>(self.ask("contents", json!({}))),
            String::new(),
            json!(0),
        );
        while !left.is_empty() {
            let ids = Vec::from_iter(left.drain(..left.len().min(200)));
            let mut part = self.ask(kind, json!({ "ids": ids, "items": items, "zone": [] }));
            left.splice(..0, read::<Vec<Value>>(part["rest"].take()));
            (text, items) = (text + part["text"].as_str().unwrap(), part["items"].take());
        }
        (text, items)
    }

    pub(crate) fn backup(&mut self) -> String {
        let (text, items) = self.file("backup");
        let last = self.ask("backupEnd", json!({ "items": items, "browser": {} }));
        text + last["text"].as_str().unwrap()
    }

    /// Of a file that makes one part.
    pub(crate) fn restore(&mut self, file: &str) -> Result<Value, Refusal> {
        let part = json!({ "lines": Vec::from_iter(file.lines()), "above": 0, "items": 0 });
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
        match self.pass(request, None)? {
            BrowserInstruction::Think { job } => Ok(read(json!(job))),
            _ => panic!("{request:?} is no job"),
        }
    }

    pub(crate) fn answer(
        &mut self,
        request: &Request,
        job_result: Option<JobResult>,
    ) -> Result<Value, Refusal> {
        match self.pass(request, job_result)? {
            BrowserInstruction::Supply { .. } => unreachable!("it has been supplied"),
            BrowserInstruction::Think { job } => self.answer(
                request,
                Some(read(json!(read::<Job>(json!(job)).run(&Stop::default())?))),
            ),
            BrowserInstruction::Redirect { request } => self.answer(&request, None),
            BrowserInstruction::Finish { answer, writes } => {
                for row in writes.games {
                    match self.games.iter_mut().find(|kept| kept["id"] == row.id) {
                        Some(kept) => *kept = json!(row),
                        None => self.games.push(json!(row)),
                    }
                }
                self.games
                    .retain(|row| !writes.released || row["id"] != json!(request.game));
                for result in writes.results {
                    self.deleted.retain(|kept| kept["id"] != result.id);
                    self.deleted.push(json!(result));
                }
                if writes.erases_facts {
                    self.facts.clear();
                }
                self.facts.extend(writes.facts);
                Ok(serde_json::from_str(answer.get()).unwrap())
            }
        }
    }

    /// Each pass takes a second.
    fn pass(
        &mut self,
        request: &Request,
        job_result: Option<JobResult>,
    ) -> Result<BrowserInstruction, Refusal> {
        self.now += 1000;
        let needs = request.needs()?;
        let find = |id: &Value| self.games.iter().find(|row| row["id"] == *id);
        let named = find(&json!(request.game));
        let rematch = named.and_then(|row| find(&row["rematch"]));
        let rows = json!({
            "named": Vec::from_iter(named.into_iter().chain(rematch)),
            "library": needs.library.map(|selection| self.library(selection)),
            "facts": { "texts": self.fact_texts(needs.facts), "total": self.facts.len() },
        });
        let now = self.now.to_string();
        let supplied = json!({ "now": self.now, "seed": now, "id": now, "rows": rows, "jobResult": job_result });
        browser::answer(
            request,
            serde_json::from_str(&supplied.to_string()).unwrap(),
        )
    }

    fn fact_texts(&self, selection: Option<FactSelection>) -> Vec<&str> {
        let is_wanted = |row: &&FactRow| match &selection {
            None => false,
            Some(FactSelection::All) => true,
            Some(FactSelection::Topics { topics }) => topics.contains(&row.topic),
        };
        self.facts
            .iter()
            .filter(is_wanted)
            .map(|row| row.text.as_str())
            .collect()
    }

    fn library(&self, selection: Selection) -> Value {
        let is_among = |wanted: Value, value: &Value| wanted.as_array().unwrap().contains(value);
        let those = |rows: &[Value], is_wanted: &dyn Fn(&Value) -> bool| {
            Vec::from_iter(rows.iter().filter(|row| is_wanted(row)).cloned())
        };
        match selection {
            Selection::Latest {
                categories,
                skip,
                take,
                deleted,
            } => {
                let mut games = those(&self.games, &|row| {
                    is_among(json!(categories), &row["shelf"])
                });
                games.sort_by_key(|row| row["updatedAt"].as_i64());
                let games = games.iter().rev().skip(skip as usize).take(take as usize);
                json!({ "games": Vec::from_iter(games), "deleted": those(&self.deleted, &|_| deleted) })
            }
            Selection::Contents => {
                let rows = self.games.iter().chain(&self.deleted);
                json!({ "ids": Vec::from_iter(rows.map(|row| &row["id"])) })
            }
            Selection::Ids { ids } => {
                let is_wanted = |row: &Value| is_among(json!(ids), &row["id"]);
                json!({ "games": those(&self.games, &is_wanted), "deleted": those(&self.deleted, &is_wanted) })
            }
            Selection::Keys { keys, post } => {
                let is_wanted = |key: &Value| key.as_str().is_some_and(|key| keys.contains(key));
                let has_key = |row: &Value| {
                    is_wanted(&row["keys"][0])
                        || is_wanted(&row["keys"][1])
                        || post && row["shelf"] == "post"
                };
                json!({ "games": those(&self.games, &has_key), "deleted": those(&self.deleted, &|row| is_wanted(&row["id"])) })
            }
        }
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
