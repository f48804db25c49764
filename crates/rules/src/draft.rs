use crate::{Cell, Element, Formation, Illegal, Side, Step, Turn, Zone};

/// A turn in the making, from [`Position::draft`](crate::Position::draft). It holds only legal
/// steps.
///
/// ```
/// use feldzug_rules::Position;
/// let draft = Position::default().draft()?.step("W@e2".parse()?)?;
/// // One conversion and fifteen moves.
/// assert_eq!(draft.legal_steps().count(), 16);
/// assert_eq!(draft.step("e2=P".parse()?)?.finish()?.to_string(), "W@e2,e2=P");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Draft {
    formation: Formation,
    steps: Option<Turn>,
    placed: bool,
    actions: u8,
}

impl Draft {
    pub(crate) fn new(formation: Formation, actions: u8) -> Draft {
        Draft {
            formation,
            steps: None,
            placed: false,
            actions,
        }
    }

    /// Who is playing.
    pub const fn side(self) -> Side {
        self.formation.side()
    }

    /// The side's units after the steps so far.
    pub const fn formation(self) -> Formation {
        self.formation
    }

    /// The steps so far.
    pub fn steps(&self) -> &[Step] {
        self.steps.as_ref().map_or(&[], Turn::steps)
    }

    /// Whether the new unit has been placed.
    pub const fn placed(self) -> bool {
        self.placed
    }

    /// The actions that can still be used. Right has none once it has placed.
    pub fn actions_left(self) -> u8 {
        if self.placed && self.side() == Side::Right {
            0
        } else {
            self.actions
        }
    }

    /// The draft with one more step.
    pub fn step(self, step: Step) -> Result<Draft, Illegal> {
        match step {
            Step::Place { cell, .. } => {
                self.own(cell)?;
                self.may_place()?;
                self.free(cell)?;
            }
            Step::Move { from, to } => {
                self.own(from)?;
                self.may_act()?;
                self.unit(from)?;
                self.own(to)?;
                if from == to {
                    return Err(Illegal::SameCell(to));
                }
                self.free(to)?;
            }
            Step::Convert { cell, element } => {
                self.own(cell)?;
                self.may_act()?;
                let unit = self.unit(cell)?;
                let becomes = cell.zone().convert(unit);
                if element != becomes {
                    return Err(Illegal::WrongConversion {
                        cell,
                        unit,
                        becomes,
                    });
                }
            }
        }
        Ok(self.after(step))
    }

    /// The draft with several more steps.
    pub fn with_steps(self, steps: &[Step]) -> Result<Draft, Illegal> {
        steps.iter().try_fold(self, |draft, &step| draft.step(step))
    }

    /// The steps so far as a turn, if they make one.
    pub fn finish(self) -> Result<Turn, Illegal> {
        self.steps
            .filter(|_| self.placed)
            .ok_or(Illegal::NoPlacement)
    }

    /// Every step that may come next: conversions by cell, moves by origin and target, placements
    /// by element and cell.
    pub fn legal_steps(self) -> impl Iterator<Item = Step> {
        let formation = self.formation;
        let (mut conversions, mut moves, mut placements) = (Vec::new(), Vec::new(), Vec::new());
        let free: Vec<Cell> = formation.free_cells().collect();
        if self.may_act().is_ok() {
            for (cell, unit) in formation.units() {
                conversions.push(Step::Convert {
                    cell,
                    element: cell.zone().convert(unit),
                });
                moves.extend(free.iter().map(|&to| Step::Move { from: cell, to }));
            }
        }
        if self.may_place().is_ok() {
            for element in Element::ALL {
                placements.extend(free.iter().map(|&cell| Step::Place { cell, element }));
            }
        }
        conversions.into_iter().chain(moves).chain(placements)
    }

    /// Makes a step that is known to be legal.
    pub(crate) fn after(self, step: Step) -> Draft {
        let places = matches!(step, Step::Place { .. });
        Draft {
            formation: self.formation.after(step),
            steps: self
                .steps
                .map_or(Some(Turn::starting(step)), |turn| turn.then(step)),
            placed: self.placed || places,
            actions: self.actions - u8::from(!places),
        }
    }

    fn may_place(self) -> Result<(), Illegal> {
        if self.placed {
            Err(Illegal::SecondPlacement)
        } else {
            Ok(())
        }
    }

    fn may_act(self) -> Result<(), Illegal> {
        match (self.side(), self.placed) {
            // This turn has no action points at all.
            _ if self.actions == 0 && self.steps().len() == usize::from(self.placed) => {
                Err(Illegal::NoActionsLeft)
            }
            (Side::Left, false) => Err(Illegal::PlaceFirst),
            (Side::Right, true) => Err(Illegal::ActsAfterPlacing),
            _ if self.actions == 0 => Err(Illegal::NoActionsLeft),
            _ => Ok(()),
        }
    }

    fn own(self, cell: Cell) -> Result<(), Illegal> {
        if !self.formation.has_row(cell.row()) {
            Err(Illegal::NoSuchRow(cell))
        } else if cell.zone() == Zone::Base {
            Err(Illegal::Base(cell))
        } else if cell.side() != self.side() {
            Err(Illegal::EnemySide(cell))
        } else {
            Ok(())
        }
    }

    fn free(self, cell: Cell) -> Result<(), Illegal> {
        self.formation
            .get(cell)
            .map_or(Ok(()), |_| Err(Illegal::Occupied(cell)))
    }

    fn unit(self, cell: Cell) -> Result<Element, Illegal> {
        self.formation.get(cell).ok_or(Illegal::NoUnit(cell))
    }
}
