#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod builder;
mod campaign;
mod cell;
mod draft;
mod element;
mod fight;
mod formation;
mod game;
mod generate;
mod house;
mod illegal;
mod lane;
mod notation;
mod position;
mod record;
mod settings;
mod side;
mod turn;

pub use builder::PositionBuilder;
pub use campaign::{Breakthrough, Campaign, Clash, RowFight};
pub use cell::{Cell, Row, RowSet, Zone};
pub use draft::Draft;
pub use element::Element;
pub use formation::Formation;
pub use game::Game;
pub use house::{Actions, Bonus, House};
pub use illegal::Illegal;
pub use lane::Lane;
pub use notation::{Fault, ParseError};
pub use position::{Outcome, Position};
pub use record::{
    Choice, Choices, Decision, Doubt, PartialSettings, Question, Reading, Record, RecordError,
    RecordFault,
};
pub use settings::{Order, Settings, SettingsError};
pub use side::Side;
pub use turn::{Step, Turn};
