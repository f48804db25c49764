//! The position, the options and the cache, which last from one command to the next.

use std::sync::{Arc, Mutex};

use feldzug_engine::{Engine, Level, Stop};
use feldzug_rules::{Game, Outcome, Position, Side};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::options::{Setting, greeting};
use super::parse::{Command, Go, Question, quoted};
use super::say;
use super::search::{Search, limits, lock};

pub(super) struct State {
    position: Position,
    engine: Arc<Mutex<Engine>>,
    level: Level,
    threads: usize,
    seed: u64,
    /// The searches since the last new game or seed; each draws its own random numbers.
    searches: u64,
}

impl Default for State {
    fn default() -> State {
        State {
            position: Position::default(),
            engine: Arc::default(),
            level: Level::Master,
            threads: 1,
            seed: 0,
            searches: 0,
        }
    }
}

impl State {
    /// Carries out a command that is not about starting or stopping. One that is refused changes
    /// nothing.
    pub(super) fn obey(&mut self, command: Command) -> Result<(), String> {
        match command {
            Command::Ugi => say(&greeting()),
            Command::NewGame => {
                lock(&self.engine).clear();
                (self.position, self.searches) = (Position::default(), 0);
            }
            Command::SetOption { name, value } => match Setting::read(&name, &value)? {
                Setting::Hash(megabytes) => *lock(&self.engine) = Engine::new(megabytes),
                Setting::Threads(threads) => self.threads = threads,
                Setting::Level(level) => self.level = level,
                Setting::Seed(seed) => (self.seed, self.searches) = (seed, 0),
            },
            Command::Position { start, turns } => self.position = play(&start, &turns)?,
            Command::Query(question) => say(&format!("response {}", self.answer(question))),
            Command::Go(_) | Command::IsReady | Command::Stop | Command::Quit => {}
        }
        Ok(())
    }

    /// The search that `go` asks for, unless the game is over.
    pub(super) fn search(&mut self, go: Go, stop: Stop) -> Option<Search> {
        let State {
            position, level, ..
        } = *self;
        let side = position.to_play()?;
        let limits = limits(go, level, &position, side)
            .threads(self.threads)
            .stop(stop);
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(self.searches);
        self.searches += 1;
        Some(Search {
            engine: Arc::clone(&self.engine),
            position,
            level,
            limits,
            rng,
        })
    }

    fn answer(&self, question: Question) -> String {
        match (question, self.position.outcome()) {
            (Question::P1Turn, _) => (self.position.to_play() == Some(Side::Left)).to_string(),
            (Question::GameOver, outcome) => outcome.is_some().to_string(),
            (Question::Result, Some(Outcome::Win(side))) => format!("p{}win", side.index() + 1),
            (Question::Result, Some(Outcome::Draw)) => "draw".to_owned(),
            (Question::Result, None) => "none".to_owned(),
        }
    }
}

fn play(start: &str, turns: &[String]) -> Result<Position, String> {
    let mut game = Game::new(
        start
            .parse()
            .map_err(|error| format!("the position, {error}"))?,
    );
    for (text, number) in turns.iter().zip(1..) {
        let mut play = || -> crate::Result { Ok(game.play(text.parse()?)?) };
        play().map_err(|error| format!("turn {number}, {}: {error}", quoted(text)))?;
    }
    Ok(game.position())
}
