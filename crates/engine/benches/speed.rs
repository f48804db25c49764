//! How long a campaign and a classic turn take, over positions from the last round of real games.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use feldzug_engine::classic;
use feldzug_rules::Position;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn last_rounds(rng: &mut ChaCha8Rng) -> Vec<Position> {
    let after =
        |turns| (0..turns).fold(Position::default(), |at, _| at.play(classic::turn(&at, rng).unwrap()).unwrap());
    [14, 15].into_iter().cycle().take(256).map(after).collect()
}

fn speed(criterion: &mut Criterion) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let positions = last_rounds(&mut rng);
    let mut positions = positions.iter().cycle();
    let mut next = || black_box(positions.next().unwrap());
    criterion.bench_function("campaign by table", |b| b.iter(|| next().forecast()));
    criterion.bench_function("campaign told clash by clash", |b| b.iter(|| next().campaign(&[])));
    criterion.bench_function("classic turn in round 8", |b| b.iter(|| classic::turn(next(), &mut rng)));
}

criterion_group!(benches, speed);
criterion_main!(benches);
