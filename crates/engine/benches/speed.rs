//! How long the things take that a player waits for, over positions from games of the classic
//! opponent.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use feldzug_engine::puzzle::{self, Difficulty};
use feldzug_engine::{Level, Stop, classic, hint, review, think};
use feldzug_rules::{Game, Position};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn last_rounds(rng: &mut ChaCha8Rng) -> Vec<Position> {
    let after = |turns| {
        (0..turns).fold(Position::default(), |at, _| {
            at.play(classic::Ratings::DESIGNER.turn(&at, rng).unwrap())
                .unwrap()
        })
    };
    [14, 15].into_iter().cycle().take(256).map(after).collect()
}

fn speed(criterion: &mut Criterion) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let positions = last_rounds(&mut rng);
    let mut positions = positions.iter().cycle();
    let mut next = || black_box(positions.next().unwrap());
    criterion.bench_function("campaign by look-up", |b| b.iter(|| next().forecast()));
    criterion.bench_function("campaign told clash by clash", |b| {
        b.iter(|| next().campaign(&[]))
    });
    criterion.bench_function("classic turn in round 8", |b| {
        b.iter(|| classic::Ratings::DESIGNER.turn(next(), &mut rng))
    });
}

fn teaching(criterion: &mut Criterion) {
    let (mut game, mut rng, stop) = (
        Game::default(),
        ChaCha8Rng::seed_from_u64(1),
        Stop::default(),
    );
    while let Ok(turn) = classic::Ratings::DESIGNER.turn(&game.view(), &mut rng) {
        game.play(turn).unwrap();
    }
    let (position, turn) = game.history().nth(8).unwrap();
    let mut group = criterion.benchmark_group("waiting for");
    group
        .sample_size(10)
        .sampling_mode(criterion::SamplingMode::Flat);
    group.bench_function("the master in round 5", |b| {
        b.iter(|| think(&position, Level::Master, &mut rng))
    });
    group.bench_function("a hint after one step", |b| {
        b.iter(|| hint::hint(&position, &turn.steps()[..1], None, &stop))
    });
    group.bench_function("a whole review", |b| {
        b.iter(|| {
            game.history()
                .map(|(position, turn)| review::judge(&position, turn, None, &stop))
                .collect::<Vec<_>>()
        });
    });
    let mut puzzles = (0..).zip(Difficulty::FULL_SIZE.into_iter().cycle());
    group.bench_function("a puzzle", |b| {
        b.iter(|| {
            puzzles
                .next()
                .map(|(number, grade)| puzzle::numbered(number, grade))
        })
    });
}

criterion_group!(benches, speed, teaching);
criterion_main!(benches);
