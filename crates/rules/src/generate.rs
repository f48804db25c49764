//! Listing turns.

use std::collections::HashSet;

use crate::{Draft, Illegal, Order, Position, Turn};

impl Draft {
    /// One finished draft for each formation that this one can still lead to, each by the fewest
    /// steps.
    pub fn completions(self) -> Vec<Draft> {
        let mut seen = HashSet::from([(self.formation(), self.placed())]);
        let mut drafts = vec![self];
        let mut next = 0;
        // Breadth first, so a formation is first reached with the most actions to spare.
        while let Some(&draft) = drafts.get(next) {
            next += 1;
            let steps = draft.legal_steps().map(|step| draft.after(step));
            drafts.extend(steps.filter(|new| seen.insert((new.formation(), new.placed()))));
        }
        drafts.retain(|draft| draft.placed());
        drafts
    }
}

impl Position {
    /// One turn for each formation that the side to play can reach; none once the game is over.
    ///
    /// ```
    /// // Three elements on sixteen cells.
    /// assert_eq!(feldzug_rules::Position::default().turns().len(), 48);
    /// ```
    pub fn turns(&self) -> Vec<Turn> {
        let drafts = self.draft().map(Draft::completions).unwrap_or_default();
        drafts
            .into_iter()
            .filter_map(|draft| draft.finish().ok())
            .collect()
    }

    /// Counts the lines of `depth` of these [`turns`](Self::turns). A line that ends the game early
    /// counts 0. Hidden order has no lines and is refused.
    pub fn perft(&self, depth: u32) -> Result<u64, Illegal> {
        if self.settings().order() == Order::Hidden {
            return Err(Illegal::HiddenOrder);
        }
        Ok(match depth {
            0 => 1,
            _ if depth > u32::from(self.turns_left()) => 0,
            1 => self.turns().len() as u64,
            _ => {
                let lines = self
                    .turns()
                    .into_iter()
                    .map(|turn| self.play(turn)?.perft(depth - 1));
                lines.sum::<Result<u64, Illegal>>()?
            }
        })
    }
}
