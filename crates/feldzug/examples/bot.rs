//! A bot that plays one whole game over the HTTP API.
//!
//! `cargo run --example bot -- http://127.0.0.1:8347 classic` plays against a level.
//! Given an invitation link instead, it takes that seat.

use std::error::Error;
use std::time::Duration;

use feldzug_rules::{Position, Turn};
use serde_json::{Value, json};

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let end = play(&std::env::args().skip(1).collect::<Vec<_>>())?;
    println!(
        "seat: {}, result: {}",
        text(&end["seats"][0])?,
        text(&end["result"])?
    );
    Ok(())
}

/// Plays to the end, and gives the last view.
pub(crate) fn play(arguments: &[String]) -> Fallible<Value> {
    let (game, token) = sit_down(arguments)?;
    loop {
        let view = call(&game, &token, None)?;
        if !view["result"].is_null() {
            return Ok(view);
        }
        if view["waitingFor"]
            .as_array()
            .is_some_and(|sides| sides.contains(&view["seats"][0]))
        {
            let position: Position = text(&view["position"])?.parse()?;
            let turn = choose(&position).ok_or("no turn is possible")?.to_string();
            let offer =
                json!({ "round": position.round(), "turn": turn, "revision": view["revision"] });
            call(&format!("{game}/turns"), &token, Some(offer))?;
        } else {
            std::thread::sleep(Duration::from_millis(200));
        }
    }
}

/// The turn that would score best if the campaign came now. Your own idea goes here.
fn choose(position: &Position) -> Option<Turn> {
    position.turns().into_iter().max_by_key(|&turn| {
        let campaign = position.campaign(&[position.check(turn).ok()?]);
        Some(i32::from(campaign.points(turn.side())) - i32::from(campaign.points(!turn.side())))
    })
}

/// Starts or joins a game, and gives its address and the token.
fn sit_down(arguments: &[String]) -> Fallible<(String, String)> {
    let usage = "give a server's address and a level, or an invitation link";
    let (game, seat) = match arguments {
        [server, level] => {
            let games = format!("{}/api/games", server.trim_end_matches('/'));
            let seat = call(
                &games,
                "",
                Some(json!({ "opponent": level, "name": "Bot" })),
            )?;
            (format!("{games}/{}", text(&seat["id"])?), seat)
        }
        [link] => {
            let (server, rest) = link.split_once("/#/join/").ok_or(usage)?;
            let (id, invite) = rest.split_once('/').ok_or(usage)?;
            let game = format!("{server}/api/games/{id}");
            let seat = call(
                &format!("{game}/join"),
                "",
                Some(json!({ "invite": invite, "name": "Bot" })),
            )?;
            (game, seat)
        }
        _ => return Err(usage.into()),
    };
    Ok((game, text(&seat["token"])?.to_owned()))
}

/// A POST if there is a body, and otherwise a GET. A turn that comes too late is no fault: the next
/// view tells why.
fn call(url: &str, token: &str, body: Option<Value>) -> Fallible<Value> {
    let agent = ureq::Agent::config_builder()
        .proxy(None)
        .http_status_as_error(false)
        .build()
        .new_agent();
    let proof = format!("Bearer {token}");
    let mut response = match body {
        Some(body) => agent
            .post(url)
            .header("authorization", proof)
            .send_json(body)?,
        None => agent.get(url).header("authorization", proof).call()?,
    };
    let answer: Value = response.body_mut().read_json()?;
    let too_late = url.ends_with("/turns") && response.status() == 409;
    if response.status().is_success() || too_late {
        Ok(answer)
    } else {
        Err(text(&answer["message"])?.into())
    }
}

fn text(value: &Value) -> Fallible<&str> {
    Ok(value.as_str().ok_or("the server's answer lacks a field")?)
}
