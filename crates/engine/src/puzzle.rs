//! "Last round: play and win." At most 1 % of the distinct turns win, whatever the reply, and any
//! that does is a solution. In a puzzle for starters up to 10 % do.
//!
//! A puzzle depends on its number alone: it comes from a portable generator, on one thread, with no
//! clock.
//!
//! ```
//! use feldzug_engine::puzzle::{self, Difficulty};
//! let puzzle = puzzle::numbered(1, Difficulty::Easy);
//! assert!(puzzle::attempt(&puzzle.position, puzzle.solution)?.solved);
//! # Ok::<(), feldzug_engine::Error>(())
//! ```

use std::ops::RangeInclusive;
use std::str::FromStr;

use feldzug_rules::{Order, Outcome, Position, Settings, Turn};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::eval::Model;
use crate::node::{Node, POINT, lanes_of};
use crate::search::{Budget, Cache, Worker};
use crate::turns::{Beam, Candidate, Likeness, Menu, turn_within};
use crate::{Engine, Error, Limits, Reason, classic, novice};

/// A standard board has no more than 100 times this many distinct turns.
const MOST_WINNERS: usize = 360;

/// A starter's board has fewer than 10 times this many.
const MOST_STARTER_WINNERS: usize = 2000;

/// In the games that puzzles come from, this share of the turns is the novice's, and the rest are
/// classic.
const NOVICE_SHARE: f64 = 0.3;

/// The random stream of the puzzles for starters. Those below it belong to the other difficulties.
const STARTER_STREAM: u64 = 6;

/// How hard a puzzle is, by what was measured of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
#[display("{}", self.name())]
pub enum Difficulty {
    /// Left has the last word among seven units, and wins in one or two steps. Between 4 and 10 %
    /// of the turns win. Only [`numbered`] gives this difficulty.
    Starter,
    /// At most two of the four marks of a hard puzzle.
    Easy,
    /// Three of them.
    Medium,
    /// Under 0.3 % of the turns win, and even under 0.05 %; it takes three steps; and the classic
    /// opponent misses it.
    Hard,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Difficulty; 4] = [Self::Starter, Self::Easy, Self::Medium, Self::Hard];

    /// Those of games of full length, from the easiest.
    pub const FULL_SIZE: [Difficulty; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// `"starter"`, `"easy"`, `"medium"` or `"hard"`.
    pub const fn name(self) -> &'static str {
        ["starter", "easy", "medium", "hard"][self as usize]
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Difficulty, Self::Err> {
        let found = Difficulty::ALL
            .into_iter()
            .find(|difficulty| difficulty.name().eq_ignore_ascii_case(name));
        found.ok_or("choose starter, easy, medium or hard")
    }
}

/// A position in the last round, in which the side to play can win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Puzzle {
    /// The position. Its side to play either has the last word, or must win against the best reply.
    pub position: Position,
    /// One of the shortest winning turns.
    pub solution: Turn,
    /// The row that matters to it, and why.
    pub reason: Reason,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// How many of the distinct turns win.
    pub winning: usize,
    /// How many distinct turns there are.
    pub turns: usize,
}

/// What came of a try.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attempt {
    /// Whether the turn wins.
    pub solved: bool,
    /// The best reply, if the other side still has a turn.
    pub reply: Option<Turn>,
}

/// Plays `turn` in the last round of an open order, and answers it as well as possible.
pub fn attempt(position: &Position, turn: Turn) -> Result<Attempt, Error> {
    position.check(turn)?;
    check_last_round(position)?;
    let after = position.play(turn)?;
    let reply = after
        .to_play()
        .map(|_| Engine::new(0).solve(&after, &Limits::default()))
        .transpose()?
        .map(|best| best.turn);
    let end = reply.map_or(Ok(after), |reply| after.play(reply))?;
    Ok(Attempt {
        solved: end.outcome() == Some(Outcome::Win(turn.side())),
        reply,
    })
}

fn check_last_round(position: &Position) -> Result<(), Error> {
    position.last_word().ok_or(Error::HiddenOrder)?;
    if position.round() < position.settings().rounds() {
        Err(Error::NotLastRound)
    } else {
        Ok(())
    }
}

/// Any position in the last round of an open order as a puzzle, however many turns win. `None` if
/// none does.
pub fn of(position: &Position) -> Result<Option<Puzzle>, Error> {
    let node = Node::new(position, position.draft()?.side());
    check_last_round(position)?;
    let (cache, budget) = (Cache::none(), Budget::unlimited());
    let all = Beam::unbounded().above(drawing_value(position, &node));
    let winners =
        Worker::new(Model::tuned(), &cache, &budget).list(&node, None, Likeness::none(), all);
    Ok(winners
        .ok()
        .and_then(|winners| graded(*position, &node, &winners)))
}

/// The puzzle of a day, counted from 1970-01-01.
pub fn daily(day: u32) -> Puzzle {
    generate(day.into(), 1, daily_difficulty(day))
}

/// Easy on Monday and Tuesday, hard at the weekend, and medium between. Up to 2026-12-30 the
/// difficulties took turns.
pub fn daily_difficulty(day: u32) -> Difficulty {
    use Difficulty::{Easy, Hard, Medium};
    const FIRST_BY_WEEKDAY: u32 = 20_818;
    const FROM_THURSDAY: [Difficulty; 7] = [Medium, Medium, Hard, Hard, Easy, Easy, Medium];
    if day < FIRST_BY_WEEKDAY {
        Difficulty::FULL_SIZE[day as usize % 3]
    } else {
        FROM_THURSDAY[day as usize % 7]
    }
}

/// The puzzle with this number among those of its difficulty. Even numbers have the last word, and
/// odd ones play first, except that a starter always has the last word.
pub fn numbered(number: u64, difficulty: Difficulty) -> Puzzle {
    generate(number, 0, difficulty)
}

fn generate(number: u64, series: u64, difficulty: Difficulty) -> Puzzle {
    let mut rng = ChaCha8Rng::seed_from_u64(number);
    rng.set_stream(match difficulty {
        Difficulty::Starter => STARTER_STREAM,
        Difficulty::Easy => 3 * series,
        Difficulty::Medium => 3 * series + 1,
        Difficulty::Hard => 3 * series + 2,
    });
    let (cache, budget) = (Cache::none(), Budget::unlimited());
    let mut worker = Worker::new(Model::tuned(), &cache, &budget);
    // About one game in some dozens gives a puzzle that fits.
    loop {
        let found = if difficulty == Difficulty::Starter {
            last_round(4..=4, 1, &mut rng)
                .and_then(|position| examine(&mut worker, position, MOST_STARTER_WINNERS))
                .and_then(for_starters)
        } else {
            // With 7 or 8 rounds, either side gets either role.
            last_round(7..=8, 1 + (number % 2) as u8, &mut rng)
                .and_then(|position| examine(&mut worker, position, MOST_WINNERS))
                .filter(|puzzle| puzzle.difficulty == difficulty)
                .filter(|puzzle| puzzle.winning * 100 <= puzzle.turns)
        };
        if let Some(puzzle) = found {
            return puzzle;
        }
    }
}

/// The puzzle as one for starters, if it is short but does not win itself.
fn for_starters(puzzle: Puzzle) -> Option<Puzzle> {
    let [left, right] = puzzle.position.forecast().map(i32::from);
    let fits = puzzle.position.margin() + left - right <= 0
        && puzzle.solution.steps().len() <= 2
        && (puzzle.winning * 10..=puzzle.winning * 25).contains(&puzzle.turns)
        && few_placements_win(&puzzle.position);
    fits.then_some(Puzzle {
        difficulty: Difficulty::Starter,
        ..puzzle
    })
}

/// Whether at most a quarter of Left's turns that only place a unit win.
fn few_placements_win(position: &Position) -> bool {
    let mut placements = position.turns();
    placements.retain(|turn| turn.steps().len() == 1);
    let ends = placements.iter().flat_map(|&turn| position.play(turn));
    ends.filter(|end| end.margin() > 0).count() * 4 <= placements.len()
}

/// A plausible game with so many turns left.
fn last_round(
    rounds: RangeInclusive<u8>,
    turns_left: u8,
    rng: &mut ChaCha8Rng,
) -> Option<Position> {
    let mut position =
        Position::start(Settings::new(4, rng.random_range(rounds), Order::Alternating).ok()?);
    while position.turns_left() > turns_left {
        let turn = if rng.random_bool(NOVICE_SHARE) {
            novice::turn(&position, rng)
        } else {
            classic::Ratings::DESIGNER.turn(&position, rng)
        };
        position = position.play(turn.ok()?).ok()?;
    }
    Some(position)
}

/// The position as a puzzle, if no more than `most` turns win it. In the last round the search's
/// values are exact.
fn examine(worker: &mut Worker<'_>, position: Position, most: usize) -> Option<Puzzle> {
    let node = Node::new(&position, position.to_play()?);
    let draws = drawing_value(&position, &node);
    // A position that can be won by much is won by many turns.
    let best = *worker
        .candidates(&node, Beam::new(1).above(draws).until(draws + 4 * POINT))
        .ok()?
        .first()?;
    (best.value < draws + 4 * POINT).then_some(())?;
    let winners = worker
        .list(
            &node,
            None,
            Likeness::none(),
            Beam::new(most + 1).above(draws),
        )
        .ok()?;
    (winners.len() <= most).then_some(())?;
    graded(position, &node, &winners)
}

fn drawing_value(position: &Position, node: &Node) -> i32 {
    -position.margin() * node.side.sign() * POINT
}

fn graded(position: Position, node: &Node, winners: &[Candidate]) -> Option<Puzzle> {
    let draft = position.draft().ok()?;

    let classic = lanes_of(
        position
            .check(classic::Ratings::DESIGNER.first_turn(&position).ok()?)
            .ok()?,
    );
    let missed = winners.iter().all(|winner| winner.lanes != classic);
    let solution = (1..=3).find_map(|steps| {
        winners
            .iter()
            .find_map(|winner| turn_within(draft, winner.lanes, steps))
    })?;
    let (winning, turns) = (winners.len(), Menu::new(node, node.side).count());
    let marks = [
        winning * 1000 < turns * 3,
        winning * 2000 < turns,
        solution.steps().len() == 3,
        missed,
    ];
    let difficulty = match marks.into_iter().filter(|&mark| mark).count() {
        0..=2 => Difficulty::Easy,
        3 => Difficulty::Medium,
        _ => Difficulty::Hard,
    };
    let reason = Reason::new(&position, solution, draft.formation(), None).ok()?;
    Some(Puzzle {
        position,
        solution,
        reason,
        difficulty,
        winning,
        turns,
    })
}
