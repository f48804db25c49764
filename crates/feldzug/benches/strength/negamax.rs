//! The `minimax` crate's iterative search as a player.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use feldzug_engine::Error;
use feldzug_rules::{Outcome, Position, Turn};
use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use rand_chacha::ChaCha8Rng;

use crate::games::MOVETIME;
use crate::matches::Player;
use crate::strict_turns::{Move, State};

/// Values near the ends of the crate's range stand for a won or lost game.
const LARGEST_ESTIMATE: f64 = 30_000.0;

pub(crate) struct Negamax;

impl Player for Negamax {
    fn turn(&self, position: &Position, _: &mut ChaCha8Rng) -> Result<Turn, Error> {
        let state = State::new(position);
        let mut search = IterativeSearch::new(Negamax, IterativeOptions::new());
        search.set_depth_or_timeout(2 * position.turns_left(), MOVETIME);
        // If not even the first iteration ends in time, it gets as long as it needs.
        let turn = search.choose_move(&state).or_else(|| {
            search.set_max_depth(1);
            search.choose_move(&state)
        });
        turn.flatten().ok_or(Error::NoTurn)
    }
}

impl Game for Negamax {
    type S = State;
    type M = Move;

    fn generate_moves(state: &State, moves: &mut Vec<Move>) -> Option<Winner> {
        moves.extend(state.moves());
        Negamax::get_winner(state)
    }

    fn apply(state: &mut State, turn: Move) -> Option<State> {
        Some(state.after(turn))
    }

    fn get_winner(state: &State) -> Option<Winner> {
        state.position.outcome().map(|outcome| match outcome {
            Outcome::Win(side) if side == state.mover => Winner::PlayerToMove,
            Outcome::Win(_) => Winner::PlayerJustMoved,
            Outcome::Draw => Winner::Draw,
        })
    }

    fn zobrist_hash(state: &State) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(state)
    }
}

impl Evaluator for Negamax {
    type G = Negamax;

    fn evaluate(&self, state: &State) -> Evaluation {
        state
            .value(state.mover)
            .clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE) as Evaluation
    }
}
