//! Hints, and the classic opponent's reasons, in sentences.

use feldzug_engine::classic::{Class, Reasons};
use feldzug_engine::hint::Hint;
use feldzug_engine::{Purpose, Reason};

use super::language::{Language, tr};
use super::words::Words;

pub(crate) fn reason_in_english(reason: Reason) -> String {
    Words(Language::En).reason(reason)
}

impl Words {
    /// Stage 0 names the row, 1 the next step, and any later one the rest of the turn. `made` steps have been made.
    pub(super) fn hint(self, hint: &Hint, made: usize, stage: usize) -> String {
        let rest = &hint.turn.steps()[if hint.start_over { 0 } else { made }..];
        let advice = match (stage, rest) {
            (_, []) => tr!(self.0, "Your turn is good as it is.", "Dein Zug ist gut so."),
            (0, _) => self.reason(hint.reason),
            (1, [first, ..]) => tr!(self.0, "Next step: ", "Nächster Schritt: ") + &self.step(*first),
            _ => tr!(self.0, "The rest of the turn: ", "Der Rest des Zugs: ") + &self.steps(rest),
        };
        if !hint.start_over {
            return advice;
        }
        tr!(
            self.0,
            "Your steps give points away; undo them. {advice}",
            "Deine Schritte verschenken Punkte; nimm sie zurück. {advice}"
        )
    }

    fn reason(self, Reason { purpose, row, without, with, threat, reply, .. }: Reason) -> String {
        let [without, with] = [without, with].map(|points| match points {
            0 => tr!(self.0, "no points", "keine Punkte"),
            1.. => tr!(self.0, "you +{points}", "du +{points}"),
            _ => tr!(self.0, "the enemy +", "der Gegner +") + &(-points).to_string(),
        });
        let gain = match purpose {
            Purpose::Prepare => tr!(
                self.0,
                "No row gains points now; the turn is for later rounds.",
                "Keine Reihe gewinnt jetzt Punkte; der Zug ist für spätere Runden."
            ),
            Purpose::Hold => {
                tr!(self.0, "No row gains points by this turn.", "Keine Reihe gewinnt durch diesen Zug Punkte.")
            }
            _ => tr!(
                self.0,
                "Look at row {row}. Without the turn: {without}. With it: {with}.",
                "Sieh dir Reihe {row} an. Ohne den Zug: {without}. Mit ihm: {with}."
            ),
        };
        match threat.zip(reply) {
            Some((threat, reply)) => tr!(
                self.0,
                "{gain} That counts on the reply {reply}, and without the turn on {threat}.",
                "{gain} Das rechnet mit der Antwort {reply}, und ohne den Zug mit {threat}."
            ),
            None => tr!(
                self.0,
                "{gain} That is against the enemy as it stands.",
                "{gain} Das gilt gegen den Gegner, wie er jetzt steht."
            ),
        }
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
            let terms: Vec<String> = unit.terms.iter().map(|term| format!("{:+}", term.times * term.each)).collect();
            format!("  {}: {class}, {} = {}", unit.cell, terms.join(" "), unit.rating)
        });
        choices.chain(units).collect::<Vec<_>>().join("\n")
    }
}
