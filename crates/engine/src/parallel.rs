//! The one place where threads are started.

/// The result of `work` for each index below `count`. Each of `states` has a thread, which takes
/// the indices as they come.
#[cfg(feature = "threads")]
pub(crate) fn map<S: Send, R: Send>(
    states: &mut [S],
    count: usize,
    work: impl Fn(&mut S, usize) -> R + Sync,
) -> Vec<R> {
    use std::sync::atomic::{AtomicUsize, Ordering};

    let next = AtomicUsize::new(0);
    let run = |state: &mut S| -> Vec<(usize, R)> {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&index| index < count);
        indices.map(|index| (index, work(state, index))).collect()
    };
    let Some((own, others)) = states.split_first_mut() else {
        return Vec::new();
    };
    let mut results = std::thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let start = |state| {
            std::thread::Builder::new()
                .spawn_scoped(scope, || run(state))
                .ok()
        };
        let threads: Vec<_> = others
            .iter_mut()
            .take(count.saturating_sub(1))
            .filter_map(start)
            .collect();
        let mut results = run(own);
        for thread in threads {
            results.extend(
                thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            );
        }
        results
    });
    results.sort_unstable_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}

/// The result of `work` for each index below `count`, all with the first of `states`.
#[cfg(not(feature = "threads"))]
pub(crate) fn map<S, R>(
    states: &mut [S],
    count: usize,
    work: impl Fn(&mut S, usize) -> R,
) -> Vec<R> {
    states.first_mut().map_or_else(Vec::new, |state| {
        (0..count).map(|index| work(state, index)).collect()
    })
}
