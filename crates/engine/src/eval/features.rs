//! What the evaluation knows about a row: the lane of the side that leads the next round, against
//! the other's.

use std::sync::LazyLock;

use feldzug_rules::Lane;

use crate::node::{rotate, through};
use crate::turns::{one_action, one_placement};

/// A number for each pair of lanes, as `[own][enemy]`.
type Pairs = Vec<[i8; 256]>;

/// How many units get through, as `[enemy][own]`.
pub(super) static THROUGH: LazyLock<Pairs> = LazyLock::new(|| {
    (0..=255)
        .map(|enemy| std::array::from_fn(|own| through(own as u8, enemy)))
        .collect()
});

/// From -4 to 4 units get through.
const OUTCOMES: usize = 9;
/// Lanes that differ only by a rotation of the elements are one kind.
const KINDS: usize = 86;
const CHANCES: usize = 5;

/// How many features a row has, and how many there are.
pub(super) const ACTIVE: usize = 3 + 2 * CHANCES;
pub(super) const FEATURES: usize = 2 * KINDS + 25 * OUTCOMES + 2 * CHANCES * OUTCOMES * OUTCOMES;

struct Knowledge {
    kinds: [usize; 256],
    /// How many get through at best after: a placement; an action; both; giving a unit away;
    /// and one step that the enemy answers with one step.
    chances: [Pairs; CHANCES],
}

static KNOWLEDGE: LazyLock<Knowledge> = LazyLock::new(|| {
    let standing: Pairs = THROUGH.iter().map(|row| row.map(|units| -units)).collect();
    let or_same = |edit: fn(Lane) -> Vec<Lane>| move |lane| [edit(lane), vec![lane]].concat();
    let one_step = |lane| [one_placement(lane), one_action(lane), vec![lane]].concat();
    let one_less = |lane: Lane| {
        (0..4)
            .map(|depth| lane.with(depth, None))
            .filter(|&less| less != lane)
            .collect()
    };
    let acted = best_after(&standing, or_same(one_action));
    let stepped = best_after(&standing, one_step);
    let answered: Pairs = (0..256)
        .map(|own| std::array::from_fn(|enemy| -stepped[enemy][own]))
        .collect();
    let chances = [
        best_after(&standing, or_same(one_placement)),
        acted.clone(),
        best_after(&acted, or_same(one_placement)),
        best_after(&standing, one_less),
        best_after(&answered, one_step),
    ];
    Knowledge {
        kinds: kinds(),
        chances,
    }
});

/// The best of `pairs` over the lanes that `edit` makes of one's own; the worst outcome if it makes
/// none.
fn best_after(pairs: &Pairs, edit: impl Fn(Lane) -> Vec<Lane>) -> Pairs {
    let better = |best: [i8; 256], lane: Lane| {
        std::array::from_fn(|enemy| best[enemy].max(pairs[usize::from(lane.bits())][enemy]))
    };
    (0..=255)
        .map(|own| {
            edit(Lane::from_bits(own))
                .into_iter()
                .fold([-4; 256], better)
        })
        .collect()
}

fn kinds() -> [usize; 256] {
    let (mut kinds, mut found) = ([0; 256], 0);
    for lane in (0..=255).map(Lane::from_bits) {
        let least = lane.min(rotate(lane)).min(rotate(rotate(lane)));
        kinds[usize::from(lane.bits())] = if least == lane {
            found
        } else {
            kinds[usize::from(least.bits())]
        };
        found += usize::from(least == lane);
    }
    kinds
}

/// The numbers of the features that a row has.
#[inline]
pub(super) fn features(leader: u8, follower: u8) -> [usize; ACTIVE] {
    let knowledge = &*KNOWLEDGE;
    let outcome = |units: i8| (units + 4) as usize;
    let count = |lane| usize::from(Lane::from_bits(lane).count());
    let (standing, counts) = (
        outcome(through(leader, follower)),
        count(leader) * 5 + count(follower),
    );
    let (leader, follower) = (usize::from(leader), usize::from(follower));

    let mut features = [0; ACTIVE];
    features[0] = knowledge.kinds[leader];
    features[1] = KINDS + knowledge.kinds[follower];
    features[2] = 2 * KINDS + counts * OUTCOMES + standing;
    for (index, chances) in knowledge.chances.iter().enumerate() {
        for (who, units) in [chances[leader][follower], chances[follower][leader]]
            .into_iter()
            .enumerate()
        {
            let block = 2 * index + who;
            features[3 + block] = 2 * KINDS
                + 25 * OUTCOMES
                + (block * OUTCOMES + standing) * OUTCOMES
                + outcome(units);
        }
    }
    features
}
