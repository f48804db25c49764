//! The Universal Game Interface. One thread reads, one searches, and this one decides when each
//! command is carried out.

mod options;
mod parse;
mod search;
mod state;

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use feldzug_engine::Stop;

use self::parse::{Command, Go, MAX_LINE_BYTES, parse};
use self::state::State;
use crate::Result;
use crate::output::harmless;

/// More commands than this do not wait for a search to end.
const MAX_WAITING: usize = 10_000;

type Input = std::result::Result<Command, String>;

enum Event {
    Input(Input),
    /// The search has ended, with this `bestmove` line.
    Searched(String),
}

/// A search that has not yet given its `bestmove`.
struct Running {
    infinite: bool,
    stop: Stop,
    answer: Option<String>,
}

struct Dialogue {
    state: State,
    events: SyncSender<Event>,
    running: Option<Running>,
    /// Each command has the signal of the next `stop` after it, so a `go` can be stopped while it
    /// still waits.
    waiting: VecDeque<(Input, Stop)>,
    next_stop: Stop,
    ending: bool,
}

pub(crate) fn run() -> Result {
    let (events, inbox) = sync_channel(16);
    let sender = events.clone();
    thread::Builder::new().spawn(move || read(io::stdin().lock(), &sender))?;
    let (waiting, next_stop) = Default::default();
    let mut dialogue = Dialogue {
        state: State::default(),
        events,
        running: None,
        waiting,
        next_stop,
        ending: false,
    };
    while !dialogue.ending || dialogue.running.is_some() {
        dialogue.hear(inbox.recv()?);
        dialogue.catch_up()?;
    }
    Ok(())
}

/// Passes on each line, without ever holding more than the longest one allowed. The end of input
/// counts as `quit`.
fn read(mut input: impl BufRead, events: &SyncSender<Event>) {
    loop {
        let mut line = Vec::new();
        let command = match input
            .by_ref()
            .take(MAX_LINE_BYTES as u64 + 1)
            .read_until(b'\n', &mut line)
        {
            Ok(0) | Err(_) => Ok(Some(Command::Quit)),
            Ok(_) => parse(line.strip_suffix(b"\n").unwrap_or(&line)),
        };
        let Some(command) = command.transpose() else {
            continue;
        };
        let last = command == Ok(Command::Quit);
        if events.send(Event::Input(command)).is_err() || last {
            return;
        }
        if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            // The next read meets the same fault.
            let _ = input.skip_until(b'\n');
        }
    }
}

impl Dialogue {
    fn hear(&mut self, event: Event) {
        match event {
            Event::Searched(answer) => {
                if let Some(running) = &mut self.running {
                    running.answer = Some(answer);
                }
            }
            Event::Input(Ok(Command::IsReady)) => say("readyok"),
            Event::Input(Ok(command @ (Command::Stop | Command::Quit))) => {
                std::mem::take(&mut self.next_stop).stop();
                self.ending |= command == Command::Quit;
            }
            Event::Input(_) if self.waiting.len() >= MAX_WAITING => {
                remark("too many commands wait for the search")
            }
            Event::Input(input) => self.waiting.push_back((input, self.next_stop.clone())),
        }
    }

    /// Gives an answer that is due, and carries out the commands that need wait no longer.
    fn catch_up(&mut self) -> Result {
        let due = |search: &mut Running| {
            search.answer.is_some() && (!search.infinite || search.stop.is_stopped())
        };
        if let Some(answer) = self.running.take_if(due).and_then(|search| search.answer) {
            say(&answer);
        }
        while let Some((input, stop)) = self.waiting.pop_front() {
            let changes_nothing = matches!(input, Err(_) | Ok(Command::Query(_) | Command::Ugi));
            if self
                .running
                .as_ref()
                .is_some_and(|search| !(search.infinite && changes_nothing))
            {
                self.waiting.push_front((input, stop));
                break;
            }
            match input {
                Ok(Command::Go(go)) => self.start(go, stop)?,
                Ok(command) => self
                    .state
                    .obey(command)
                    .unwrap_or_else(|fault| remark(&fault)),
                Err(fault) => remark(&fault),
            }
        }
        Ok(())
    }

    fn start(&mut self, go: Go, stop: Stop) -> Result {
        let Some(search) = self.state.search(go, stop.clone()) else {
            say("bestmove none");
            return Ok(());
        };
        let events = self.events.clone();
        thread::Builder::new().spawn(move || drop(events.send(Event::Searched(search.run()))))?;
        self.running = Some(Running {
            infinite: go.infinite,
            stop,
            answer: None,
        });
        Ok(())
    }
}

/// Prints a line. A reader that has gone away closes the input too, which ends the dialogue.
fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

fn remark(text: &str) {
    say(&format!("info string {}", harmless(text)));
}
