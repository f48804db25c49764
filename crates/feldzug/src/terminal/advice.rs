//! Hints, and the classic opponent's reasons, in sentences.

use feldzug_engine::Basis;
use feldzug_engine::classic::{Class, Reasons};
use feldzug_engine::hint::Hint;

use super::language::{Language, tr};
use super::words::Words;

pub(crate) fn stake_in_english(hint: &Hint) -> String {
    Words(Language::En).stake(hint)
}

impl Words {
    /// Stage 0 names the row, 1 the next step, and any later one the rest of the turn. `made` steps
    /// have been made.
    pub(super) fn hint(self, hint: &Hint, made: usize, stage: usize) -> String {
        let rest = &hint.turn.steps()[if hint.start_over { 0 } else { made }..];
        let (row, stake) = (hint.reason.row, self.stake(hint));
        let advice = match (stage, rest) {
            (_, []) => tr!(
                self.0,
                "Your turn is good as it is. {stake}",
                "Dein Zug ist gut so. {stake}"
            ),
            (0, _) => tr!(
                self.0,
                "{stake} Look at row {row}.",
                "{stake} Sieh dir Reihe {row} an."
            ),
            (1, [first, ..]) => {
                tr!(self.0, "Next step: ", "Nächster Schritt: ") + &self.step(*first)
            }
            _ => tr!(self.0, "The rest of the turn: ", "Der Rest des Zugs: ") + &self.steps(rest),
        };
        if !hint.start_over {
            return advice;
        }
        tr!(
            self.0,
            "The hint does without your steps; undo them. {advice}",
            "Der Tipp kommt ohne deine Schritte aus; nimm sie zurück. {advice}"
        )
    }

    /// What the hinted turn makes of this round.
    fn stake(self, Hint { reason, basis, .. }: &Hint) -> String {
        let points = reason.net.abs();
        let outcome = match (reason.net, *basis == Basis::Floor) {
            (0, false) => tr!(
                self.0,
                "you draw this round",
                "endet diese Runde unentschieden"
            ),
            (0, true) => tr!(
                self.0,
                "you at least draw this round",
                "endet diese Runde mindestens unentschieden"
            ),
            (1.., false) => tr!(
                self.0,
                "you win this round by {points}",
                "gewinnst du diese Runde um {points}"
            ),
            (1.., true) => {
                tr!(
                    self.0,
                    "you win this round by at least {points}",
                    "gewinnst du diese Runde um mindestens {points}"
                )
            }
            (_, false) => tr!(
                self.0,
                "you lose this round by {points}",
                "verlierst du diese Runde um {points}"
            ),
            (_, true) => {
                tr!(
                    self.0,
                    "you lose this round by at most {points}",
                    "verlierst du diese Runde um höchstens {points}"
                )
            }
        };
        let condition = match (basis, reason.reply) {
            (Basis::Reply, Some(reply)) => tr!(
                self.0,
                ", if the answer is {reply}",
                ", wenn die Antwort {reply} ist"
            ),
            (Basis::Standing, _) => tr!(
                self.0,
                ", as they stand now",
                ", so wie der Gegner jetzt steht"
            ),
            _ => String::new(),
        };
        tr!(
            self.0,
            "With the hinted turn {outcome}{condition}.",
            "Mit dem Zug aus dem Tipp {outcome}{condition}."
        )
    }

    pub(super) fn classic_reasons(self, reasons: &Reasons) -> String {
        let choices = reasons.choices.iter().map(|choice| {
            let (step, before, after, options, tied) =
                (self.step(choice.step), choice.before, choice.rating, choice.considered, choice.tied);
            tr!(
                self.0,
                "{step}: rating {before} to {after}; options: {options}, as good as this: {tied}.",
                "{step}: Bewertung {before} auf {after}; Möglichkeiten: {options}, gleich gute: {tied}."
            )
        });
        let units = reasons.scan.units.iter().map(|unit| {
            let class = match unit.class {
                Class::Advantaged => tr!(self.0, "advantaged", "vorteilhaft"),
                Class::Even => tr!(self.0, "even", "ausgeglichen"),
                Class::Disadvantaged => tr!(self.0, "disadvantaged", "nachteilig"),
            };
            let terms: Vec<String> = unit
                .terms
                .iter()
                .map(|term| format!("{:+}", term.times * term.each))
                .collect();
            format!(
                "  {}: {class}, {} = {}",
                unit.cell,
                terms.join(" "),
                unit.rating
            )
        });
        choices.chain(units).collect::<Vec<_>>().join("\n")
    }
}
