//! What a link of any version holds. docs/links.md describes it; it is released, and never changes.

use super::digits::{Reader, Writer, join, split};
use crate::{
    Cell, Draft, Element, Game, House, Lane, Order, Position, PositionBuilder, Record, Row,
    Settings, Side, Step, Turn,
};

/// In characters.
const LONGEST_TAG: usize = 200;

const HEAD: [u64; 5] = [4, 12, 4, 3, 2];
const MOMENT: [u64; 2] = [12, 3];
const ROW: [u64; 3] = [256, 256, 3];

fn side_number(side: Option<Side>) -> u64 {
    side.map_or(0, |side| side.index() as u64 + 1)
}

fn side_of(number: u64) -> Option<Side> {
    Side::ALL.get((number as usize).checked_sub(1)?).copied()
}

pub(super) fn write(record: &Record, tags: &[&str], out: &mut Writer) {
    let (start, turns) = (record.game.start(), record.game.turns());
    let (settings, is_set_up) = (start.settings(), start != Position::start(start.settings()));
    let [rows, rounds] = [settings.rows(), settings.rounds()].map(u64::from);
    let head = [
        rows - 3,
        rounds - 1,
        settings.order() as u64,
        side_number(record.resigned),
        is_set_up.into(),
    ];
    out.number(join(head, HEAD), 2);
    if is_set_up {
        write_position(&start, out);
    }
    out.number(turns.len() as u64, 1);
    let (sizes, width) = turn_sizes(settings);
    turns
        .iter()
        .for_each(|&turn| out.number(join(turn_parts(turn, sizes[0]), sizes), width));
    for (kind, value) in (0..)
        .zip(tags)
        .filter_map(|(kind, name)| Some((kind, record.tag(name)?)))
    {
        out.number(kind, 1);
        out.text(&String::from_iter(value.chars().take(LONGEST_TAG)));
    }
}

pub(super) fn read(mut code: Reader<'_>, tags: &[&str], house: House) -> Option<Record> {
    let [rows, rounds, order, resigned, is_set_up] = split(code.number(2)?, HEAD)?;
    let settings = Settings::new(rows as u8 + 3, rounds as u8 + 1, Order::ALL[order as usize])
        .ok()?
        .with_house(house);
    let start = if is_set_up == 1 {
        read_position(settings, &mut code)?
    } else {
        Position::start(settings)
    };
    let (mut game, (sizes, width)) = (Game::new(start), turn_sizes(settings));
    for _ in 0..code.number(1)? {
        game.play(turn_of(
            game.view().draft().ok()?,
            split(code.number(width)?, sizes)?,
            sizes[0],
        )?)
        .ok()?;
    }
    let mut record = Record {
        resigned: side_of(resigned),
        ..Record::new(game)
    };
    while !code.0.is_empty() {
        let (name, value) = (tags.get(code.number(1)? as usize)?, code.text()?);
        (value.chars().count() <= LONGEST_TAG).then(|| record.set_tag(name, &value).ok())??;
    }
    Some(record)
}

fn write_position(position: &Position, out: &mut Writer) {
    out.number(
        join(
            [
                u64::from(position.round()) - 1,
                side_number(position.to_play()),
            ],
            MOMENT,
        ),
        1,
    );
    Side::ALL
        .into_iter()
        .for_each(|side| out.number(position.points(side).into(), 3));
    for row in position.rows() {
        let [left, right] = Side::ALL.map(|side| position.formation(side).lane(row).bits().into());
        let breacher = Side::ALL
            .into_iter()
            .find(|&side| position.breaches(side).contains(row));
        out.number(join([left, right, side_number(breacher)], ROW), 3);
    }
}

fn read_position(settings: Settings, code: &mut Reader<'_>) -> Option<Position> {
    let [round, to_play] = split(code.number(1)?, MOMENT)?;
    let mut builder = PositionBuilder::new(settings).round(round as u8 + 1, side_of(to_play));
    for side in Side::ALL {
        builder = builder.points(side, code.number(3)?.try_into().ok()?);
    }
    for row in Position::start(settings).rows() {
        let [left, right, breacher] = split(code.number(3)?, ROW)?;
        for (side, bits) in Side::ALL.into_iter().zip([left, right]) {
            for cell in Cell::lane(side, row) {
                builder = Lane::from_bits(bits as u8)
                    .get(cell.depth())
                    .map_or(builder, |unit| builder.unit(cell, unit));
            }
        }
        builder = side_of(breacher).map_or(builder, |side| builder.breach(side, row));
    }
    builder.build().ok()
}

/// How many values a turn's cell, its element and its two actions can have, and how many digits
/// they take.
fn turn_sizes(settings: Settings) -> ([u64; 4], u32) {
    let cells = 4 * u64::from(settings.rows());
    (
        [cells, 3, cells * cells + 1, cells * cells + 1],
        if settings.rows() == 6 { 5 } else { 4 },
    )
}

fn turn_parts(turn: Turn, cells: u64) -> [u64; 4] {
    let number = |cell: Cell| 4 * cell.row().index() as u64 + u64::from(cell.depth());
    let (mut parts, mut next) = ([0; 4], 2);
    for &step in turn.steps() {
        let (from, to) = match step {
            Step::Place { cell, element } => {
                (parts[0], parts[1]) = (number(cell), element as u64);
                continue;
            }
            Step::Move { from, to } => (from, to),
            Step::Convert { cell, .. } => (cell, cell),
        };
        parts[next] = 1 + number(from) * cells + number(to);
        next += 1;
    }
    parts
}

fn turn_of(
    mut draft: Draft,
    [target, element, actions @ ..]: [u64; 4],
    cells: u64,
) -> Option<Turn> {
    let side = draft.side();
    let cell = |number: u64| Cell::lane(side, Row::ALL[number as usize / 4])[number as usize % 4];
    let placement = Step::Place {
        cell: cell(target),
        element: Element::ALL[element as usize],
    };
    if side == Side::Left {
        draft = draft.step(placement).ok()?;
    }
    for action in actions
        .into_iter()
        .filter_map(|action| action.checked_sub(1))
    {
        let (from, to) = (cell(action / cells), cell(action % cells));
        let element = from.zone().convert(draft.formation().get(from)?);
        draft = draft
            .step(if from == to {
                Step::Convert { cell: to, element }
            } else {
                Step::Move { from, to }
            })
            .ok()?;
    }
    if side == Side::Right {
        draft = draft.step(placement).ok()?;
    }
    draft.finish().ok()
}
