use crate::support::{seeded, walk};
use proptest::prelude::*;
use siamese_square::{Cell, Line, Order, Rule, Walk};

fn walks(largest: u32) -> impl Strategy<Value = Walk> {
    let halves = prop_oneof![0..8u32, 0..=largest / 2, Just(largest / 2)];
    (halves, prop::sample::select(Rule::ALL))
        .prop_map(|(half, rule)| walk(2 * half + 1, rule.name()))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_rule_gives_a_normal_magic_square(walk in walks(101)) {
        let (n, mut square) = (walk.order().get(), walk.square().unwrap());
        for line in Line::all(n) {
            let numbers = line.cells(n).map(|at| square[(at.row * n as i32 + at.col) as usize]);
            prop_assert_eq!(numbers.sum::<u32>(), n * (n * n + 1) / 2);
        }
        square.sort_unstable();
        prop_assert!(square.into_iter().eq(1..=n * n));
    }

    #[test]
    fn lines_reach_the_magic_sum_at_any_order(walk in walks(Order::MAX), pick: u32) {
        let (order, index) = (walk.order(), pick % walk.order().get());
        for line in [Line::Row(index), Line::Column(index), Line::Diagonal, Line::AntiDiagonal] {
            prop_assert_eq!(walk.line_sum(line, order.cells()), Ok(order.magic_sum()));
        }
    }

    #[test]
    fn the_landmarks_are_where_the_ending_says(walk in walks(Order::MAX)) {
        let (n, last) = (walk.order().get() as i32, walk.order().cells());
        let at = |number| walk.step_at(number).unwrap().cell;
        prop_assert_eq!(at(last.div_ceil(2)), Cell::new(n / 2, n / 2));
        prop_assert_eq!(at(last), Cell::new(n - 1 - at(1).row, n - 1 - at(1).col));
        if walk.rule() == Rule::SIAMESE && n > 1 {
            prop_assert_eq!([at(last), at(2)], [n / 2, n / 2 + 1].map(|col| Cell::new(n - 1, col)));
        }
    }

    #[test]
    fn seeking_looking_up_and_generating_agree(walk in walks(Order::MAX), pick: u32) {
        let (n, last) = (walk.order().get(), walk.order().cells());
        let end_of_run = (pick % n + 1) * n;
        for first in [pick % last + 1, end_of_run, last] {
            for step in walk.steps_from(first).unwrap().take(20) {
                prop_assert_eq!(walk.step_at(step.number), Ok(step));
                prop_assert_eq!(walk.value_at(step.cell), Ok(step.number));
            }
        }
    }

    #[test]
    fn rows_agree_with_single_cells(walk in walks(Order::MAX), pick: u32) {
        let n = walk.order().get();
        let mut numbers = vec![0; n as usize];
        walk.rows().fill(pick % n, &mut numbers);
        for col in [0, pick / 7 % n, n - 1] {
            let cell = Cell::new((pick % n) as i32, col as i32);
            prop_assert_eq!(walk.value_at(cell), Ok(numbers[col as usize]));
        }
    }

    #[test]
    fn sums_count_only_what_is_placed(walk in walks(21), pick: u32) {
        let (n, step) = (walk.order().get(), pick % (walk.order().cells() + 1));
        for line in Line::all(n) {
            let placed = walk.steps().take(step as usize);
            let on_line = placed.filter(|step| line.cells(n).any(|cell| cell == step.cell));
            let sum = on_line.map(|step| u64::from(step.number)).sum();
            prop_assert_eq!(walk.line_sum(line, step), Ok(sum));
        }
    }
}
