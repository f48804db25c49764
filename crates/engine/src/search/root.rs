//! Iterative deepening at the root, with its turns shared out among the threads.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use super::taste::Taste;
use super::tree::{Worker, hopeless};
use super::{Findings, Question};
use crate::node::{INFINITY, Lanes, POINT};
use crate::turns::{Beam, Candidate};
use crate::{parallel, ranking};

/// By then every turn worth trying has been tried in every line.
const MAX_DEPTH: u8 = 40;

/// An iteration costs several times all those before it, and one that is cut short is of little
/// use. So a thrifty search begins none once it has spent this percentage of its nodes, or the
/// larger one if it has just changed its mind.
const ENOUGH: u64 = 12;
const ENOUGH_IN_DOUBT: u64 = 28;

/// The best lines of the deepest iteration that got far enough; nothing if even the first did not.
/// `report` hears of each iteration.
pub(super) fn deepen(
    workers: &mut [Worker<'_>],
    question: &Question,
    last: Option<u8>,
    mut report: impl FnMut(&Findings),
) -> Option<Findings> {
    let Question {
        node, among, lines, ..
    } = question;
    let best = workers[0]
        .list(
            node,
            among.as_deref(),
            question.likeness(),
            Beam::new(*lines),
        )
        .ok()?;
    let floor = best.last()?.value;
    let mut findings = Findings {
        exact: node.later_rounds() == 0,
        ..Findings::new(best)
    };
    let last = if findings.exact {
        0
    } else {
        last.unwrap_or(MAX_DEPTH).min(MAX_DEPTH)
    };
    workers[0].meter.report();
    report(&findings);

    for depth in 1..=last {
        let Ok(turns) =
            workers[0].choices(node, among.as_deref(), depth, floor - hopeless(depth + 2))
        else {
            break;
        };
        let leaders: Vec<Lanes> = findings.lines.iter().map(|line| line.lanes).collect();
        let others = turns.into_iter().filter(|lanes| !leaders.contains(lanes));
        let order: Vec<Lanes> = leaders.iter().copied().chain(others).collect();
        let expects_to_lose = question.lead + findings.lines[0].value < -POINT / 2;
        let taste = question.variety.map(|seed| Taste {
            seed,
            expects_to_lose,
        });
        let (best, done) = iterate(workers, question, &order, depth, taste);
        // An iteration that was cut short still counts if it has judged the earlier best lines
        // again.
        if done[..leaders.len()].contains(&false) {
            break;
        }
        findings = Findings {
            depth,
            ..Findings::new(best)
        };
        workers.iter_mut().for_each(|worker| worker.meter.report());
        report(&findings);
        let enough = if findings.lines[0].lanes == leaders[0] {
            ENOUGH
        } else {
            ENOUGH_IN_DOUBT
        };
        if done.contains(&false) || question.thrifty && workers[0].meter.has_spent(enough) {
            break;
        }
    }
    Some(findings)
}

/// The best of the turns in `order`, and for each of them whether its search was finished.
fn iterate(
    workers: &mut [Worker<'_>],
    question: &Question,
    order: &[Lanes],
    depth: u8,
    taste: Option<Taste>,
) -> (Vec<Candidate>, Vec<bool>) {
    let model = workers[0].model;
    let liking = |lanes| taste.map_or(0, |taste| taste.liking(model, &question.node, lanes));
    let shared = Mutex::new(Vec::<Candidate>::new());
    let best = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let done = parallel::map(workers, order.len(), |worker, rank| {
        let (lanes, bar) = (
            order[rank],
            best().get(question.lines - 1).map(|worst| worst.value),
        );
        let liked = liking(lanes);
        let alpha = bar.map_or(-INFINITY, |bar| bar - liked);
        let Ok(value) = worker.try_turn(
            &question.node,
            lanes,
            bar.map_or(0, |_| rank),
            depth,
            alpha,
            INFINITY,
        ) else {
            return false;
        };
        if value > alpha {
            let mut best = best();
            best.push(Candidate {
                lanes,
                value: value + liked,
            });
            ranking::rank(&mut best, |line| line.value.into());
            let (likeness, mut seen) = (question.likeness(), HashSet::new());
            best.retain(|line| seen.insert(likeness.key(line.lanes)));
            best.truncate(question.lines);
        }
        true
    });
    let lines = best()
        .iter()
        .map(|line| Candidate {
            value: line.value - liking(line.lanes),
            ..*line
        })
        .collect();
    (lines, done)
}
