use super::{Cursor, Fault, ParseError};
use crate::{Actions, Bonus, House};

impl Cursor<'_> {
    pub(crate) fn bonus(&mut self) -> Result<Bonus, ParseError> {
        Bonus::ALL
            .into_iter()
            .find(|bonus| self.eat_word(bonus.name()))
            .ok_or_else(|| self.fault(Fault::Bonus))
    }

    pub(crate) fn actions(&mut self) -> Result<Actions, ParseError> {
        let fault = self.fault(Fault::Actions);
        let mut read = || {
            let first = self.small_number().ok().filter(|_| self.eat_spaced(':'))?;
            Actions::new(first, self.small_number().ok()?)
        };
        read().ok_or(fault)
    }

    /// Whether a switch of the house rules comes next.
    pub(crate) fn is_at_switch(mut self) -> bool {
        self.skip_space();
        (self.eat_word("bonus") || self.eat_word("actions")) && self.eat_spaced('=')
    }

    /// The switches may come in either order, with their usual values too. No switch at all is the
    /// usual game.
    pub(crate) fn house(&mut self) -> Result<House, ParseError> {
        let (mut bonus, mut actions) = (None, None);
        while self.peek().is_some() {
            let fault = self.fault(Fault::House);
            if bonus.is_none()
                && self.attempt(|ahead| ahead.eat_word("bonus") && ahead.eat_spaced('='))
            {
                bonus = Some(self.bonus()?);
            } else if actions.is_none()
                && self.attempt(|ahead| ahead.eat_word("actions") && ahead.eat_spaced('='))
            {
                actions = Some(self.actions()?);
            } else {
                return Err(fault);
            }
            let goes_on = |ahead: &mut Self| {
                ahead.eat_spaced(',')
                    || ahead.eat_spaced(';')
                    || ahead.skip_space() && ahead.is_at_switch()
            };
            if !self.attempt(goes_on) {
                break;
            }
        }
        Ok(House {
            bonus: bonus.unwrap_or_default(),
            actions: actions.unwrap_or_default(),
        })
    }
}
