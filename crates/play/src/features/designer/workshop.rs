//! How a variant of the classic opponent thinks in one position.

use feldzug_engine::classic::{Ratings, Scan, Weighing};
use feldzug_rules::{Position, Turn};
use serde::{Deserialize, Serialize};

use crate::base::protocol::{Refusal, parse};
use crate::model::variant::{NewVariant, Variant};
use crate::views::{Board, RatedStep, StepView, Units};

/// Where the workshop begins: both sides have breaches, and units of every class.
const EXAMPLE: &str = "..WF:P.../...P:.PF./..F.:..../....:.W.. 5/8 r 6:5 3:4 right-first";

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct WorkshopRequest {
    variant: NewVariant,
    position: Option<String>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkshopView {
    code: Variant,
    toml: String,
    /// In the order of a code, with the two readings as 0 or 1.
    values: Vec<i16>,
    /// The designer's values, in the same order.
    originals: Vec<i16>,
    board: Board,
    weighings: Vec<WeighingView>,
    /// The units after the turn, and their scan.
    units: Units,
    scan: Scan,
    steps: Vec<StepView>,
    /// The designer's turn, if it leaves the units otherwise.
    original: Option<Vec<StepView>>,
    /// The position after the turn; none at the game's end, or in hidden order.
    next: Option<Position>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WeighingView {
    places: bool,
    /// Before the step.
    units: Units,
    scan: Scan,
    options: Vec<RatedStep>,
    /// The first of the best; null for an action that is left unused.
    chosen: Option<StepView>,
}

impl WorkshopRequest {
    pub fn view(&self) -> Result<WorkshopView, Refusal> {
        let variant = self.variant.read()?;
        let position = parse::position(self.position.as_deref().unwrap_or(EXAMPLE))?;
        let turn = variant.0.first_turn(&position)?;
        let original = Ratings::DESIGNER.first_turn(&position)?;
        let units = |turn: Turn| position.check(turn);
        let weighing = |weighing: &Weighing| WeighingView {
            places: weighing.places,
            units: Units::new(&position, Some(weighing.draft.formation())),
            scan: weighing.scan.clone(),
            options: weighing.options.iter().map(RatedStep::from).collect(),
            chosen: weighing.chosen.map(StepView::from),
        };
        Ok(WorkshopView {
            code: variant,
            toml: variant.to_toml(),
            values: variant.values(),
            originals: Variant::default().values(),
            board: position.into(),
            weighings: variant.0.weigh(&position)?.iter().map(weighing).collect(),
            units: Units::new(&position, Some(units(turn)?)),
            scan: variant.0.explain(&position, turn)?.scan,
            steps: StepView::all(turn.steps()),
            original: (units(original) != units(turn)).then(|| StepView::all(original.steps())),
            next: position
                .play(turn)
                .ok()
                .filter(|next| next.to_play().is_some()),
        })
    }
}
