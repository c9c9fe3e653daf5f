use proptest::test_runner::{Config, RngSeed};
use siamese_square::{Order, Walk};

pub fn walk(order: u32, rule: &str) -> Walk {
    Walk::new(Order::new(order).unwrap(), rule.parse().unwrap())
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1693),
        failure_persistence: None,
        ..Config::default()
    }
}
