//! How a game begins: on request, or as the rematch of another.

use std::fmt::Display;
use std::str::FromStr;

use feldzug_engine::Level;
use feldzug_rules::{House, Order, Position, Settings, Side};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::base::catalogue::{CLOCK_SECONDS, LARGEST_HEAD_START};
use crate::base::protocol::{Refusal, RoomFault, parse};
use crate::base::sides::PerSide;
use crate::features::post;
use crate::host::{
    Adding, Context, Flow, Games, LoadedGame, Seated, Selection, Selects, Shown, WithDetails,
};
use crate::model::game::{Action, Event, GameState, Post, Seed, Setup, StoredGame, Times};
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
        Ok(Shown(
            context
                .add_game(self.create(context.seed().0)?, None)?
                .id
                .clone(),
        ))
    }

    /// Checks the request, and fills in the defaults.
    pub fn create(&self, seed: u64) -> Result<StoredGame, Refusal> {
        let original = self.original.unwrap_or(false);
        let (level, side, order) = if original {
            (Some(Level::Classic), Side::Left, Order::LeftFirst)
        } else {
            (
                self.level()?,
                named("side", &self.side, Side::Left)?,
                named("order", &self.order, Order::default())?,
            )
        };
        let start = match &self.position {
            Some(_) if original => Err(Refusal::BadSettings(
                "position: an Original game begins on an empty board".into(),
            )),
            Some(text) => unfinished(parse::position(text)?),
            None if original => self.empty_board(order, House::USUAL, 0),
            None => self.empty_board(order, self.house()?, self.head_start.unwrap_or(0)),
        }?;
        let levels = PerSide::from_fn(|seat| level.filter(|_| seat != side));
        let invited = (!original && self.opponent.as_deref() == Some(FRIEND)).then_some(!side);
        let by_post = !original && self.opponent.as_deref() == Some(POST);
        if by_post && start.settings().order() == Order::Hidden {
            return Err(Refusal::BadSettings(
                "order: a link would give a hidden turn away".into(),
            ));
        }
        let post = by_post.then_some(Post {
            key: seed as u32,
            away: !side,
            chosen: false,
        });
        let variant = self
            .variant
            .as_deref()
            .map(str::parse::<Variant>)
            .transpose()?;
        let variant = variant
            .filter(|&it| it != Variant::default() && level == Some(Level::Classic) && !original);
        let clock = self
            .clock
            .map(|times| checked(times, invited.is_some()))
            .transpose()?;
        let setup = Setup {
            levels,
            original,
            invited,
            post,
            variant,
            clock,
            ..Setup::new(start, Seed(seed))
        };
        let name = self.name.as_deref().unwrap_or_default().parse()?;
        Ok(StoredGame {
            setup,
            events: Event::naming(setup.owned().only().unwrap_or(Side::Left), name).collect(),
        })
    }

    /// For a caller who is to get one seat only.
    pub(crate) fn start_with_one_seat(&self, (): (), context: &mut Context) -> Flow<Shown> {
        if self.original.is_some() || self.position.is_some() {
            return Err(
                Refusal::BadSettings("original and position are for the page only".into()).into(),
            );
        }
        if let Some(name @ (LOCAL | POST)) = self.opponent.as_deref() {
            return Err(Refusal::UnknownOpponent(format!(
                "\"{name}\" is for the page only; name a level or \"{FRIEND}\""
            ))
            .into());
        }
        self.start((), context)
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
        let settings = Settings::new(
            count(self.rows, usual.rows()),
            count(self.rounds, usual.rounds()),
            order,
        );
        head_start::position(
            settings
                .map_err(|error| Refusal::BadSettings(error.to_string()))?
                .with_house(house),
            lead,
        )
        .ok_or_else(|| {
            Refusal::BadSettings(format!(
                "headStart: at most {LARGEST_HEAD_START} points for either side"
            ))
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

/// Asks for the next game between the same players.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Rematch {}

impl Selects for Rematch {
    /// By post, the friend's link may have begun the rematch already.
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(post::ALL_BY_POST)
    }
}

impl Rematch {
    /// The rematch is made when it is first asked for, and again once it is over or deleted. With a
    /// friend there is only one, unless it was called off.
    pub(crate) fn start(
        &self,
        (WithDetails(loaded, details), by_post): (WithDetails<Seated>, Adding<Games>),
        context: &mut Context,
    ) -> Flow<Shown> {
        loaded.game.acting_side(loaded.seats)?;
        if let Some(next) = details.rematch {
            let is_the_only_one = next.game.setup().invited.is_some() && !next.game.called_off;
            if next.game.outcome().is_none() || is_the_only_one {
                return Ok(Shown(next.id));
            }
        }
        let next = next_game(&loaded, context.seed())?;
        if next.setup.post.is_some() {
            return post::begin_rematch(&GameState::new(&next)?, by_post, context);
        }
        let added = context.add_game(next, None)?;
        added.is_rematch = true;
        Ok(Shown(added.id.clone()))
    }
}

fn next_game(
    LoadedGame { game, kept_by, .. }: &LoadedGame,
    seed: Seed,
) -> Result<StoredGame, Refusal> {
    let (old, score) = (game.setup(), game.half_points());
    game.outcome().ok_or(Refusal::NotFinished)?;
    if old.room.is_some() {
        return Err(RoomFault::NotHost.into());
    }
    if game.joined && *kept_by != old.people() {
        return Err(Refusal::FriendGone);
    }
    let swap = |side| old.side_in_rematch(side);
    let setup = Setup {
        seed,
        start: if old.keeps_sides() {
            old.start
        } else {
            head_start::swapped(old.start)
        },
        levels: PerSide::from_fn(|side| *old.levels.of(swap(side))),
        invited: old.invited.map(swap),
        carried: PerSide::from_fn(|side| *score.of(swap(side))),
        post: old.post.map(|post| Post {
            key: post::next_key(post.key),
            away: swap(post.away),
            chosen: false,
        }),
        ..*old
    };
    let join = setup
        .invited
        .filter(|_| game.joined)
        .map(|side| Event::new(side, Action::Join));
    let names = Side::ALL
        .into_iter()
        .flat_map(|side| Event::naming(swap(side), game.names[side.index()].clone()));
    Ok(StoredGame {
        setup,
        events: join.into_iter().chain(names).collect(),
    })
}

fn checked(times: Times, is_live: bool) -> Result<Times, Refusal> {
    let [least, most] = CLOCK_SECONDS;
    let fault = match times {
        _ if !is_live => format!("clock: only a game with a \"{FRIEND}\" has one"),
        Times { seconds, .. } if !(least..=most).contains(&seconds) => {
            format!("clock.seconds: from {least} to {most}")
        }
        Times { increment, .. } if !(0..=most).contains(&increment) => {
            format!("clock.increment: from 0 to {most}")
        }
        _ => return Ok(times),
    };
    Err(Refusal::BadSettings(fault))
}

/// In hidden order it does not matter whose view was given.
fn unfinished(position: Position) -> Result<Position, Refusal> {
    position
        .to_play()
        .map(|_| position.viewed_by(Side::Left))
        .ok_or(Refusal::GameOver)
}

fn named<T: FromStr<Err: Display>>(
    field: &str,
    name: &Option<String>,
    default: T,
) -> Result<T, Refusal> {
    name.as_deref()
        .map_or(Ok(default), str::parse)
        .map_err(|error| Refusal::BadSettings(format!("{field}: {error}")))
}
