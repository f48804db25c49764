use feldzug_play::door::{Kind, Request};
use feldzug_play::features::games::commands;
use serde_json::json;
use tempfile::TempDir;

use super::*;
use crate::asking::{Answered, Caller};
use crate::secret::Secret;
use crate::store::{Change, SeatedGame};

/// Only keeps a broken build from hanging.
const PATIENCE: Duration = Duration::from_secs(60);

fn hub() -> (TempDir, Arc<Hub>) {
    let folder = TempDir::new().unwrap();
    let hub = Hub::new(Store::open(&folder.path().join("games")).unwrap(), None);
    (folder, hub)
}

fn owner() -> Caller {
    Caller {
        secret: Secret::parse(&"a".repeat(64)),
        allowance: None,
    }
}

async fn ask(
    hub: &Arc<Hub>,
    kind: Kind,
    game: Option<&OpenGame>,
    fields: serde_json::Value,
) -> OpenGame {
    let game = game.map(|open| open.now().id.as_str().to_owned());
    match hub
        .ask(
            Request {
                kind,
                game,
                fields: fields.to_string(),
            },
            &owner(),
        )
        .await
        .unwrap()
    {
        Answered::Game(open) => open,
        Answered::Json(json) => panic!("{json} is no game"),
    }
}

async fn start(hub: &Arc<Hub>, opponent: &str) -> OpenGame {
    ask(hub, Kind::Create, None, json!({ "opponent": opponent })).await
}

#[tokio::test]
async fn every_seed_comes_back_from_the_database() {
    for seed in [0, 1, 1 << 63, u64::MAX] {
        let folder = TempDir::new().unwrap();
        let hub = Hub::new(
            Store::open(&folder.path().join("games")).unwrap(),
            Some(seed),
        );
        assert_eq!(start(&hub, "local").await.now().game.setup().seed.0, seed);
    }
}

#[tokio::test]
async fn users_share_one_copy_of_a_game_which_leaves_memory_with_the_last() {
    let (_folder, hub) = hub();
    let first = start(&hub, "local").await;
    let second = hub.open(first.now().id.clone()).await.unwrap();
    assert!(Arc::ptr_eq(&first.now(), &second.now()));
    assert!(hub.open(GameId::random().unwrap()).await.is_err());
    drop(first);
    assert_eq!(hub.games.slots().len(), 1);
    drop(second);
    assert_eq!(hub.games.slots().len(), 0);
}

#[tokio::test]
async fn later_sweeps_end_an_invitation_in_use_but_spare_one_that_has_just_been_taken() {
    let (folder, hub) = hub();
    tokio::spawn(Arc::clone(&hub).sweep(Duration::from_millis(1)));
    let (untaken, taken) = (start(&hub, "friend").await, start(&hub, "friend").await);
    let join = |now: &SeatedGame| {
        Ok(Change::of(
            commands::join(&now.game, Default::default(), 0)?.1,
        ))
    };
    taken.update(join).await.unwrap();
    taken.expire().await.unwrap();
    let mut changes = untaken.watch();
    let db = rusqlite::Connection::open(folder.path().join("games")).unwrap();
    db.execute("UPDATE games SET created_at = 0", []).unwrap();
    tokio::time::timeout(PATIENCE, changes.changed())
        .await
        .unwrap()
        .unwrap();
    assert!(matches!(
        untaken.update(join).await,
        Err(ApiError::Refused(Refusal::NoSuchGame))
    ));
    assert!(matches!(
        hub.open(untaken.now().id.clone()).await,
        Err(ApiError::Refused(Refusal::NoSuchGame))
    ));
    assert!(
        hub.store
            .game(taken.now().id.clone())
            .await
            .unwrap()
            .is_some()
    );
}

#[tokio::test]
async fn a_cheap_turn_is_played_while_no_long_search_can_end() {
    let (_folder, hub) = hub();
    let _blocked = hub.engine.searches.block();
    for level in ["novice", "classic", "adept", "expert"] {
        let open = ask(
            &hub,
            Kind::Create,
            None,
            json!({ "opponent": level, "side": "right" }),
        )
        .await;
        let mut changes = open.watch();
        tokio::time::timeout(PATIENCE, changes.wait_for(|now| now.game.version() == 1))
            .await
            .unwrap()
            .unwrap();
    }
}

#[tokio::test]
async fn a_take_back_or_a_resignation_ends_the_thinking_without_its_answer() {
    let (_folder, hub) = hub();
    let _no_search_can_end = hub.engine.searches.block();
    for command in [
        json!({ "take-back": { "version": 1 } }),
        json!({ "resign": {} }),
    ] {
        let open = start(&hub, "master").await;
        ask(
            &hub,
            Kind::Command,
            Some(&open),
            json!({ "turn": { "round": 1, "turn": "W@e1" } }),
        )
        .await;
        assert!(open.right_to_think().is_none());
        ask(&hub, Kind::Command, Some(&open), command).await;
        let thinking_ends = async {
            while open.right_to_think().is_none() {
                tokio::task::yield_now().await;
            }
        };
        tokio::time::timeout(PATIENCE, thinking_ends).await.unwrap();
        assert_eq!(open.now().game.version(), 2);
    }
}
