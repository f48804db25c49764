//! Puts steps together into turns. The rules tell where one ends, so no separator is needed.

use super::error::{Place, RecordError, RecordFault};
use crate::{Draft, Game, Position, Step, Turn};

/// The turn that is being read.
#[derive(Default)]
pub(super) struct Turns {
    open: Option<Open>,
    /// How many round numbers there have been.
    numbers: usize,
}

#[derive(Clone, Copy)]
struct Open {
    draft: Draft,
    begins_at: Place,
    /// Whether the next step is written as a part of it.
    glued: bool,
}

impl Turns {
    /// How many turns have begun.
    pub(super) fn count(&self, game: &Game) -> usize {
        game.turns().len() + usize::from(self.open.is_some())
    }

    /// The position, if the turn ends here and can.
    pub(super) fn position(&self, game: &Game) -> Position {
        let Some(turn) = self.open.and_then(|open| open.draft.finish().ok()) else {
            return game.view();
        };
        let mut game = game.clone();
        game.play(turn).ok();
        game.view()
    }

    /// Whether the turns so far make whole rounds.
    pub(super) fn are_whole_rounds(&self, game: &Game) -> bool {
        let position = self.position(game);
        self.open.is_none_or(|open| open.draft.placed())
            && position
                .to_play()
                .is_none_or(|side| side == position.settings().order().first(position.round()))
    }

    pub(super) fn add(
        &mut self,
        game: &mut Game,
        step: Step,
        place: Place,
        glued: bool,
    ) -> Result<(), RecordError> {
        let first = self
            .position(game)
            .draft()
            .and_then(|draft| draft.step(step));
        if let Some(open) = self.open {
            let why = match open.draft.step(step) {
                Ok(draft) => {
                    self.open = Some(Open {
                        draft,
                        glued,
                        ..open
                    });
                    return Ok(());
                }
                Err(why) => why,
            };
            let origin = if let Step::Move { from, .. } = step {
                from
            } else {
                step.target()
            };
            let begins_another = if origin.side() == open.draft.side() {
                !open.glued && first.is_ok() && open.draft.placed()
            } else {
                !open.glued || first.is_ok()
            };
            if !begins_another {
                let turn = Turn::new(&[open.draft.steps(), &[step]].concat())
                    .unwrap_or(Turn::starting(step));
                return Err(place.error(RecordFault::Illegal(turn, why)));
            }
            self.end(game)?;
        }
        let draft =
            first.map_err(|why| place.error(RecordFault::Illegal(Turn::starting(step), why)))?;
        self.open = Some(Open {
            draft,
            begins_at: place,
            glued,
        });
        Ok(())
    }

    pub(super) fn begin_round(
        &mut self,
        game: &mut Game,
        number: u8,
        place: Place,
    ) -> Result<(), RecordError> {
        self.end(game)?;
        let (round, turns) = (game.position().round(), game.turns().len());
        self.numbers += 1;
        // Some people number the turns.
        let fits = number == round || [usize::from(number), self.numbers] == [turns + 1; 2];
        fits.then_some(())
            .ok_or(place.error(RecordFault::RoundNumber(round)))
    }

    pub(super) fn end(&mut self, game: &mut Game) -> Result<(), RecordError> {
        let Some(Open {
            draft, begins_at, ..
        }) = self.open.take()
        else {
            return Ok(());
        };
        let Some(turn) = Turn::new(draft.steps()) else {
            return Ok(());
        };
        game.play(turn)
            .map_err(|why| begins_at.error(RecordFault::Illegal(turn, why)))
    }
}
