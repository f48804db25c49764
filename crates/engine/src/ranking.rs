//! Sorting by a score. Each sort with a comparison of its own would add kilobytes to the static
//! site; these share one.

/// Puts the highest score first, and keeps the order of equal ones.
pub(crate) fn rank<T>(items: &mut [T], score: impl Fn(&T) -> f64) {
    items.sort_by_cached_key(|item| {
        // As whole numbers, the bits of positive floats rise with them, and those of negative ones
        // fall.
        let bits = score(item).to_bits().cast_signed();
        if bits < 0 { bits & i64::MAX } else { !bits }
    });
}

#[cfg(test)]
#[test]
fn it_sorts_as_a_stable_sort_by_the_total_order_does() {
    let scores = [
        0.5,
        -0.0,
        3.0,
        -7.25,
        0.0,
        3.0,
        f64::MIN,
        -1e-9,
        f64::MAX,
        -7.25,
    ];
    let [mut ranked, mut sorted] = [(); 2].map(|()| Vec::from_iter(0..scores.len()));
    rank(&mut ranked, |&index| scores[index]);
    sorted.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));
    assert_eq!(ranked, sorted);
}
