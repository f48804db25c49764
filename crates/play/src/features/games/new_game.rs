//! The request for a new game, and the setup that it leads to.

use std::fmt::Display;
use std::str::FromStr;

use feldzug_engine::Level;
use feldzug_rules::{House, Order, Position, Settings, Side};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::base::catalogue::{CLOCK_SECONDS, LARGEST_HEAD_START};
use crate::base::protocol::{Refusal, parse};
use crate::host::{Context, Flow, Shown};
use crate::model::game::{Event, Post, Seed, Setup, StoredGame, Times};
use crate::model::head_start;
use crate::model::variant::Variant;

/// The opponent that stands for two players at one screen.
pub const LOCAL: &str = "local";
/// The opponent who joins by invitation.
pub(crate) const FRIEND: &str = "friend";

/// The opponent whose turns arrive in links.
const POST: &str = "post";

/// A request for a new game, as it was sent.
#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// `friend`, or a level: `novice`, `classic`, `adept`, `expert` or `master`.
    #[schema(required, nullable = false, example = "classic")]
    pub opponent: Option<String>,
    /// Yours: `left` or `right`.
    #[schema(default = "left")]
    pub side: Option<String>,
    /// `alternating`, `left-first`, `right-first` or `hidden`.
    #[schema(default = "alternating")]
    pub order: Option<String>,
    #[schema(minimum = 3, maximum = 6, default = 4)]
    pub rows: Option<i64>,
    #[schema(minimum = 1, maximum = 12, default = 8)]
    pub rounds: Option<i64>,
    /// A house rule. In a breached row `each` unit scores one more point, or the row does `once`,
    /// or there is `none`.
    #[schema(default = "each")]
    pub bonus: Option<String>,
    /// A house rule: the action points of the side that plays first in a round and of the other,
    /// each from 0 to 2.
    #[schema(default = "2:2")]
    pub actions: Option<String>,
    /// So many points that left has from the start; negative, that right has.
    #[serde(rename = "headStart")]
    #[schema(minimum = -30, maximum = 30, default = 0)]
    pub head_start: Option<i64>,
    /// Whether the head start stays with its side in a rematch.
    #[serde(rename = "leadStays")]
    #[schema(ignore)]
    pub lead_stays: Option<bool>,
    /// The code of a variant that plays as `classic`.
    #[schema(ignore)]
    pub variant: Option<String>,
    /// Yours, shown to the other player and to spectators.
    #[schema(max_length = 40)]
    pub name: Option<String>,
    /// Only with a `friend`.
    #[schema(inline, nullable = false)]
    pub clock: Option<Times>,
    /// Overrules the opponent, the side, the order, the house rules and the head start.
    #[schema(ignore)]
    pub original: Option<bool>,
    /// Where to begin. Overrules the order, the rows, the rounds and the house rules.
    #[schema(ignore)]
    pub position: Option<String>,
}

impl NewGame {
    pub(crate) fn start(&self, (): (), context: &mut Context) -> Flow<Shown> {
        let game = self.create(context.seed().0)?;
        let added = context.add_game(game, None)?;
        Ok(Shown(added.id.clone()))
    }

    /// Checks the request, and fills in the defaults.
    pub fn create(&self, seed: u64) -> Result<StoredGame, Refusal> {
        let mut setup = if self.original == Some(true) {
            self.original_setup(Seed(seed))?
        } else {
            self.chosen_setup(Seed(seed))?
        };
        if let Some(code) = &self.variant {
            let variant: Variant = code.parse()?;
            let faces_classic = matches!(setup.against_computer(), Some((_, Level::Classic)));
            if faces_classic && !setup.original && variant != Variant::default() {
                setup.variant = Some(variant);
            }
        }
        if let Some(times) = self.clock {
            check_clock(times, &setup)?;
            setup.clock = Some(times);
        }
        let name = self.name.as_deref().unwrap_or_default().parse()?;
        let own = setup.owned().only().unwrap_or(Side::Left);
        let events = Vec::from_iter(Event::naming(own, name));
        Ok(StoredGame { setup, events })
    }

    /// Starts a game for a caller who is to get one seat only, such as a program.
    pub(crate) fn start_with_one_seat(&self, (): (), context: &mut Context) -> Flow<Shown> {
        if self.original.is_some() || self.position.is_some() {
            let fault = "original and position are for the page only";
            return Err(Refusal::BadSettings(fault.into()).into());
        }
        if let Some(name @ (LOCAL | POST)) = self.opponent.as_deref() {
            let fault = format!("\"{name}\" is for the page only; name a level or \"{FRIEND}\"");
            return Err(Refusal::UnknownOpponent(fault).into());
        }
        self.start((), context)
    }

    /// The Original rules: the person plays left and first, against the designer's opponent.
    fn original_setup(&self, seed: Seed) -> Result<Setup, Refusal> {
        if self.position.is_some() {
            let fault = "position: an Original game begins on an empty board";
            return Err(Refusal::BadSettings(fault.into()));
        }
        let start = self.empty_board(Order::LeftFirst, House::USUAL, 0)?;
        let mut setup = Setup::new(start, seed);
        setup.original = true;
        setup.levels.right = Some(Level::Classic);
        Ok(setup)
    }

    fn chosen_setup(&self, seed: Seed) -> Result<Setup, Refusal> {
        let level = self.level()?;
        let own = named("side", &self.side, Side::Left)?;
        let order = named("order", &self.order, Order::default())?;
        let start = match &self.position {
            Some(text) => unfinished(parse::position(text)?)?,
            None => self.empty_board(order, self.house()?, self.head_start.unwrap_or(0))?,
        };
        let mut setup = Setup::new(start, seed);
        setup.lead_stays = self.lead_stays == Some(true);
        match self.opponent.as_deref() {
            Some(FRIEND) => setup.invited = Some(!own),
            Some(POST) if start.settings().order() == Order::Hidden => {
                let fault = "order: a link would give a hidden turn away";
                return Err(Refusal::BadSettings(fault.into()));
            }
            Some(POST) => {
                setup.post = Some(Post {
                    key: seed.0 as u32,
                    away: !own,
                    chosen: false,
                })
            }
            _ => *setup.levels.of_mut(!own) = level,
        }
        Ok(setup)
    }

    fn house(&self) -> Result<House, Refusal> {
        let House { bonus, actions } = House::USUAL;
        Ok(House {
            bonus: named("bonus", &self.bonus, bonus)?,
            actions: named("actions", &self.actions, actions)?,
        })
    }

    fn empty_board(&self, order: Order, house: House, lead: i64) -> Result<Position, Refusal> {
        // A number that fits no byte becomes one that is past every limit.
        let count = |asked: Option<i64>, usual| {
            asked.map_or(usual, |number| number.try_into().unwrap_or(u8::MAX))
        };
        let usual = Settings::default();
        let rows = count(self.rows, usual.rows());
        let rounds = count(self.rounds, usual.rounds());
        let settings = Settings::new(rows, rounds, order)
            .map_err(|error| Refusal::BadSettings(error.to_string()))?;
        head_start::position(settings.with_house(house), lead).ok_or_else(|| {
            let fault = format!("headStart: at most {LARGEST_HEAD_START} points for either side");
            Refusal::BadSettings(fault)
        })
    }

    fn level(&self) -> Result<Option<Level>, Refusal> {
        match self.opponent.as_deref() {
            None => Err(Refusal::UnknownOpponent(
                "none is given; name a level, such as \"classic\"".into(),
            )),
            Some(LOCAL | FRIEND | POST) => Ok(None),
            Some(name) => name
                .parse::<Level>()
                .map(Some)
                .map_err(|error| Refusal::UnknownOpponent(error.to_string())),
        }
    }
}

fn check_clock(times: Times, setup: &Setup) -> Result<(), Refusal> {
    if setup.invited.is_none() {
        let fault = format!("clock: only a game with a \"{FRIEND}\" has one");
        return Err(Refusal::BadSettings(fault));
    }
    check_times(times)
}

pub(crate) fn check_times(times: Times) -> Result<(), Refusal> {
    let [least, most] = CLOCK_SECONDS;
    let fault = if !(least..=most).contains(&times.seconds) {
        format!("clock.seconds: from {least} to {most}")
    } else if !(0..=most).contains(&times.increment) {
        format!("clock.increment: from 0 to {most}")
    } else {
        return Ok(());
    };
    Err(Refusal::BadSettings(fault))
}

/// `position` as the start of a game, unless it is over. In hidden order that is left's view,
/// whichever was given.
fn unfinished(position: Position) -> Result<Position, Refusal> {
    if position.to_play().is_none() {
        return Err(Refusal::GameOver);
    }
    Ok(position.viewed_by(Side::Left))
}

/// Reads the `name` that was given for `field`, if any.
fn named<T: FromStr<Err: Display>>(
    field: &str,
    name: &Option<String>,
    default: T,
) -> Result<T, Refusal> {
    name.as_deref()
        .map_or(Ok(default), str::parse)
        .map_err(|error| Refusal::BadSettings(format!("{field}: {error}")))
}
