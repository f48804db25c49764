//! Hints, and the classic opponent's reasons, in sentences.

use feldzug_engine::classic::{Class, Reasons};
use feldzug_engine::hint::Hint;
use feldzug_engine::{Basis, Idea, Theme};

use super::language::{Language, tr};
use super::words::Words;

/// The problem that a hint solves, and what its turn makes of the round.
pub(crate) fn advice_in_english(hint: &Hint) -> String {
    let words = Words(Language::En);
    let idea = hint.idea.map(|idea| words.idea(idea) + " ");
    idea.unwrap_or_default() + &words.stake(hint)
}

impl Words {
    /// Stage 0 names the problem if there is one, the next a step, and any later one the rest of the
    /// turn. `made` steps have been made.
    pub(super) fn hint(self, hint: &Hint, made: usize, stage: usize) -> String {
        let rest = &hint.turn.steps()[if hint.start_over { 0 } else { made }..];
        let stake = self.stake(hint);
        let stage = stage + usize::from(hint.idea.is_none());
        let advice = match (stage, hint.idea, rest) {
            (_, _, []) => tr!(
                self.0,
                "Your turn is good as it is.",
                "Dein Zug ist gut so."
            ),
            (0, Some(idea), _) => self.idea(idea),
            (1, _, [first, ..]) => {
                tr!(self.0, "Try this step: ", "Versuch diesen Schritt: ") + &self.step(*first)
            }
            _ => {
                let steps = self.steps(rest);
                tr!(
                    self.0,
                    "The rest of the turn: {steps}. {stake}",
                    "Der Rest des Zugs: {steps}. {stake}"
                )
            }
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

    fn idea(
        self,
        Idea {
            theme,
            row,
            units,
            element,
        }: Idea,
    ) -> String {
        let unit = element.map_or("", |element| self.element(element));
        match theme {
            Theme::Stop => tr!(
                self.0,
                "The enemy gets {units} through in row {row}. Stop that.",
                "Der Gegner bringt in Reihe {row} {units} durch. Verhindere das."
            ),
            Theme::Slow => tr!(
                self.0,
                "The enemy gets {units} through in row {row}. Let fewer through.",
                "Der Gegner bringt in Reihe {row} {units} durch. Lass weniger durch."
            ),
            Theme::Open => tr!(
                self.0,
                "Row {row} is open: you can score there.",
                "Reihe {row} ist frei: Dort kannst du punkten."
            ),
            Theme::Break => tr!(
                self.0,
                "Nobody gets through in row {row}. Break through there.",
                "In Reihe {row} kommt niemand durch. Brich dort durch."
            ),
            Theme::More => tr!(
                self.0,
                "You get {units} through in row {row}. Get more through.",
                "Du bringst in Reihe {row} {units} durch. Bring mehr durch."
            ),
            Theme::Mix => tr!(
                self.0,
                "One {unit} would beat your whole row {row}. Mix it.",
                "Eine Einheit {unit} würde deine ganze Reihe {row} schlagen. Misch sie."
            ),
            Theme::Guard => tr!(
                self.0,
                "The enemy could get {units} through in row {row}. Defend it.",
                "Der Gegner könnte in Reihe {row} {units} durchbringen. Verteidige sie."
            ),
            Theme::Shield => tr!(
                self.0,
                "The enemy could stop your attack in row {row}. Secure it.",
                "Der Gegner könnte deinen Angriff in Reihe {row} stoppen. Sichere ihn."
            ),
            Theme::Spread => tr!(
                self.0,
                "All your units are in row {row}, where they can be stopped. Spread them.",
                "Alle deine Einheiten stehen in Reihe {row} und sind dort zu stoppen. Verteile sie."
            ),
        }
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
