//! The game in sentences.

use feldzug_rules::{
    Bonus, Cell, Element, Formation, House, Illegal, Outcome, Position, RowFight, Side, Step,
};

use super::language::{Language, tr};

#[derive(Clone, Copy)]
pub(super) struct Words(pub(super) Language);

impl Words {
    pub(super) fn side(self, side: Side) -> &'static str {
        [["Left", "Right"], ["Links", "Rechts"]][self.0 as usize][side.index()]
    }

    pub(super) fn element(self, element: Element) -> &'static str {
        [
            element.name(),
            ["Wasser", "Feuer", "Pflanze"][element as usize],
        ][self.0 as usize]
    }

    pub(super) fn step(self, step: Step) -> String {
        match step {
            Step::Move { from, to } => {
                tr!(
                    self.0,
                    "move {from} to {to} ({step})",
                    "{from} nach {to} umstellen ({step})"
                )
            }
            Step::Place { cell, element } => {
                let element = self.element(element);
                tr!(
                    self.0,
                    "place {element} on {cell} ({step})",
                    "{element} auf {cell} aufstellen ({step})"
                )
            }
            Step::Convert { cell, element } => {
                let element = self.element(element);
                tr!(
                    self.0,
                    "convert {cell} to {element} ({step})",
                    "{cell} in {element} umwandeln ({step})"
                )
            }
        }
    }

    pub(super) fn steps(self, steps: &[Step]) -> String {
        steps
            .iter()
            .map(|&step| self.step(step))
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub(super) fn score(self, position: &Position) -> String {
        let [left, right] = Side::ALL.map(|side| position.points(side));
        tr!(
            self.0,
            "Left {left}, Right {right}.",
            "Links {left}, Rechts {right}."
        )
    }

    pub(super) fn round(self, position: &Position) -> String {
        let (round, rounds, score) = (
            position.round(),
            position.settings().rounds(),
            self.score(position),
        );
        let order = match position.last_word().map(|side| self.side(side)) {
            Some(side) => tr!(
                self.0,
                "{side} has the last word.",
                "{side} hat das letzte Wort."
            ),
            None => tr!(
                self.0,
                "Both turns are hidden.",
                "Beide Züge sind verdeckt."
            ),
        };
        tr!(
            self.0,
            "Round {round} of {rounds}. {score} {order}",
            "Runde {round} von {rounds}. {score} {order}"
        ) + &self.house(position)
    }

    /// A further line on how the house rules differ, if there are any.
    pub(super) fn house(self, position: &Position) -> String {
        let House { bonus, actions } = position.settings().house();
        let (first, second) = (actions.first(), actions.second());
        let bonus = match bonus {
            Bonus::Each => None,
            Bonus::Once => Some(tr!(
                self.0,
                "a breached row gives one extra point in all",
                "eine durchbrochene Reihe bringt nur einen Bonuspunkt"
            )),
            Bonus::None => Some(tr!(
                self.0,
                "a breach gives no bonus",
                "ein Durchbruch bringt keinen Bonus"
            )),
        };
        let actions = (actions != House::USUAL.actions).then(|| match position.last_word() {
            None => tr!(
                self.0,
                "action points: {first} for Left, {second} for Right",
                "Aktionspunkte: {first} für Links, {second} für Rechts"
            ),
            Some(_) => tr!(
                self.0,
                "action points: {first} in a round's first turn, {second} in its second",
                "Aktionspunkte: {first} im ersten Zug einer Runde, {second} im zweiten"
            ),
        });
        match Vec::from_iter(bonus.into_iter().chain(actions)).join("; ") {
            rules if rules.is_empty() => rules,
            rules => tr!(self.0, "\nHouse rules: {rules}.", "\nHausregeln: {rules}."),
        }
    }

    pub(super) fn outcome(self, outcome: Outcome) -> String {
        let Outcome::Win(side) = outcome else {
            return tr!(self.0, "A draw.", "Unentschieden.");
        };
        let side = self.side(side);
        tr!(self.0, "{side} wins.", "{side} gewinnt.")
    }

    /// The board row by row, each side's units in the order in which they fight.
    pub(super) fn units(self, position: &Position, formations: [Formation; 2]) -> String {
        let rows = position.rows().map(|row| {
            let sides = formations.map(|own| {
                let units = own.units().filter(|unit| unit.0.row() == row);
                let units: Vec<String> = units
                    .map(|(cell, unit)| format!("{} {cell}", self.element(unit)))
                    .collect();
                let units = if units.is_empty() {
                    tr!(self.0, "none", "keine")
                } else {
                    units.join(", ")
                };
                let breached = position.breaches(own.side()).contains(row);
                let double = match position.settings().house().bonus {
                    Bonus::Each if breached => {
                        tr!(self.0, " (scores double)", " (punktet doppelt)")
                    }
                    _ if breached => tr!(self.0, " (has breached it)", " (ist durchgebrochen)"),
                    _ => String::new(),
                };
                format!("{}{double}: {units}.", self.side(own.side()))
            });
            let sides = sides.join(" ");
            tr!(self.0, "Row {row}. {sides}", "Reihe {row}. {sides}")
        });
        rows.collect::<Vec<_>>().join("\n")
    }

    /// The campaign between `formations`, clash by clash.
    pub(super) fn campaign(self, position: &Position, formations: [Formation; 2]) -> String {
        let campaign = position.campaign(&formations);
        let lines: Vec<String> = campaign
            .rows
            .iter()
            .flat_map(|fight| self.fight(fight, formations))
            .collect();
        let [left, right] = Side::ALL.map(|side| campaign.points(side));
        let total = tr!(
            self.0,
            "In all: Left +{left}, Right +{right}.",
            "Zusammen: Links +{left}, Rechts +{right}."
        );
        [lines, vec![total]].concat().join("\n")
    }

    fn fight(self, fight: &RowFight, formations: [Formation; 2]) -> Vec<String> {
        let unit = |cell: Cell| {
            format!(
                "{} {cell}",
                formations[cell.side().index()]
                    .get(cell)
                    .map_or("", |unit| self.element(unit))
            )
        };
        let clashes = fight.clashes.iter().map(|clash| {
            match (clash.winner, unit(clash.left), unit(clash.right)) {
                (Some(Side::Left), winner, loser) | (Some(Side::Right), loser, winner) => {
                    tr!(
                        self.0,
                        "{winner} beats {loser}.",
                        "{winner} schlägt {loser}."
                    )
                }
                (None, left, right) => tr!(
                    self.0,
                    "{left} and {right} both fall.",
                    "{left} und {right} fallen beide."
                ),
            }
        });
        let arrivals = fight.through.iter().flat_map(|through| {
            let side = self.side(through.side);
            let arrivals = through
                .cells
                .iter()
                .map(|&cell| unit(cell))
                .zip(&through.scores);
            arrivals.map(move |(unit, each)| {
                tr!(
                    self.0,
                    "{unit} gets through: {side} +{each}.",
                    "{unit} kommt durch: {side} +{each}."
                )
            })
        });
        let row = fight.row;
        clashes
            .chain(arrivals)
            .map(|event| tr!(self.0, "  Row {row}: {event}", "  Reihe {row}: {event}"))
            .collect()
    }

    pub(super) fn illegal(self, why: Illegal) -> String {
        let german = match why {
            Illegal::NoSuchRow(cell) => format!("{cell} liegt nicht auf dem Brett"),
            Illegal::Base(cell) => {
                format!("{cell} liegt in einer Basis, wo keine Einheit stehen darf")
            }
            Illegal::EnemySide(cell) => format!("{cell} liegt auf der Gegenseite"),
            Illegal::Occupied(cell) => format!("{cell} ist besetzt"),
            Illegal::NoUnit(cell) => format!("auf {cell} steht keine Einheit"),
            Illegal::SameCell(cell) => format!("die Einheit auf {cell} muss auf ein anderes Feld"),
            Illegal::PlaceFirst => "Links stellt zuerst auf und handelt danach".to_owned(),
            Illegal::SecondPlacement => "ein Zug stellt nur eine Einheit auf".to_owned(),
            Illegal::ActsAfterPlacing => {
                "Rechts handelt zuerst, das Aufstellen beendet den Zug".to_owned()
            }
            Illegal::NoActionsLeft => "dieser Zug hat keinen Aktionspunkt übrig".to_owned(),
            Illegal::WrongConversion {
                cell,
                unit,
                becomes,
            } => {
                format!(
                    "{} auf {cell} wird zu {}: Schreib {cell}={becomes}",
                    self.element(unit),
                    self.element(becomes)
                )
            }
            Illegal::NoPlacement => "ein Zug muss eine neue Einheit aufstellen".to_owned(),
            _ => "dieser Zug ist jetzt nicht möglich".to_owned(),
        };
        tr!(self.0, "Not possible: {why}.", "Das geht nicht: {german}.")
    }
}
