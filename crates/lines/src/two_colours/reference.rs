//! The sum over the divisions in its plainest form, and the tests of the engine against it.

use std::{cell::Cell, collections::HashMap};

use queens_engine::{Control, ones};

use super::{
    grid::{Flip, Grid, MAX_SIDE},
    join::Joiner,
    units::{self, THIRDS, Units},
};

/// The number of halves of a colour, by their rows and their columns.
fn halves(grid: &Grid, colour: usize) -> HashMap<[u32; 2], u128> {
    let attacks = |(a, b): (usize, usize), (c, d): (usize, usize)| {
        b == d || grid.diagonals[0] && a + d == c + b || grid.diagonals[1] && a + b == c + d
    };
    let mut halves: Vec<Vec<(usize, usize)>> = vec![Vec::new()];
    for row in 0..grid.side {
        for at in 0..halves.len() {
            for column in ones(grid.free[row].into()).filter(|column| (row + column) % 2 == colour)
            {
                if !halves[at].iter().any(|&queen| attacks(queen, (row, column))) {
                    halves.push([&halves[at][..], &[(row, column)]].concat());
                }
            }
        }
    }
    let mut tally = HashMap::new();
    for half in halves {
        let lines = half.iter().fold([0, 0], |[rows, columns], (row, column)| {
            [rows | 1 << row, columns | 1 << column]
        });
        *tally.entry(lines).or_insert(0) += 1;
    }
    tally
}

fn plain_count(grid: &Grid) -> u128 {
    let ([dark, light], all) = ([0, 1].map(|colour| halves(grid, colour)), (1 << grid.side) - 1);
    dark.iter()
        .filter_map(|(lines, dark)| Some(dark * light.get(&lines.map(|own| own ^ all))?))
        .sum()
}

fn image(flip: Flip, side: usize, (row, column): (usize, usize)) -> (usize, usize) {
    let (row, column) = if flip.transposes { (column, row) } else { (row, column) };
    let turn = |is_reversed, line| if is_reversed { side - 1 - line } else { line };
    (turn(flip.reverses_rows, row), turn(flip.reverses_columns, column))
}

/// A board whose blocked squares are closed under two random symmetries, so that every subgroup occurs.
fn random_grid(side: usize, blocked: usize, rng: &mut fastrand::Rng) -> Grid {
    let diagonals = [[true, true], [true, true], [true, false], [false, true]][rng.usize(..4)];
    let flips = (0..8).map(|bits| Flip {
        transposes: bits & 1 > 0,
        reverses_rows: bits & 2 > 0,
        reverses_columns: bits & 4 > 0,
    });
    let keeps_piece =
        |flip: &Flip| diagonals == [true; 2] || flip.reverses_rows == flip.reverses_columns;
    let mut group = Vec::from_iter(flips.filter(keeps_piece));
    let generators = [(); 2].map(|()| group[rng.usize(..group.len())]);
    let mut free = [0; MAX_SIDE];
    free[..side].fill(u32::MAX >> (32 - side));
    let mut left = Vec::from_iter((0..blocked).map(|_| (rng.usize(..side), rng.usize(..side))));
    while let Some(square @ (row, column)) = left.pop() {
        if free[row] >> column & 1 == 1 {
            free[row] ^= 1 << column;
            left.extend(generators.map(|flip| image(flip, side, square)));
        }
    }
    let is_free = |(row, column): (usize, usize)| free[row] >> column & 1;
    let squares = || (0..side * side).map(|at| (at / side, at % side));
    group.retain(|&flip| {
        squares().all(|square| is_free(square) == is_free(image(flip, side, square)))
    });
    Grid { side, free, diagonals, group, is_mirrored: rng.bool() }
}

#[test]
fn the_units_add_up_to_the_plain_sum() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for round in 0..400 {
        let grid = &random_grid(2 + round % 8, rng.usize(..4), rng);
        let (units, mut joiner, expected) =
            (Units::new(grid), Joiner::new(grid), plain_count(grid));
        for control in Control::new().per_instruction_set() {
            let count =
                |unit| joiner.count(control.level(), grid, &units.get(unit), &|| false).unwrap();
            assert_eq!(
                (0..units.count()).map(count).sum::<u128>(),
                THIRDS as u128 * expected,
                "round {round}"
            );
        }
    }
}

/// These units have far more halves than the narrow tally holds, and their lanes are full.
#[test]
fn a_unit_of_a_large_board_agrees_with_its_mirror_image() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for side in [27, 28, 31, 32] {
        let mut grid = Grid { diagonals: [true; 2], ..random_grid(side, 8 * (side - 27), rng) };
        let controls = Control::new().per_instruction_set();
        let (units, mut joiner) = (Units::new(&grid), Joiner::new(&grid));
        // Each full tally is a chance to stop, so this finds a unit that has several, but not many.
        let mut of_middling_size = |unit| {
            let chances = Cell::new(0);
            let is_large = || chances.replace(chances.get() + 1) > 30;
            joiner.kernel.nodes = 0;
            let count = joiner.count(controls[0].level(), &grid, &units.get(unit), &is_large)?;
            (count > 0 && chances.get() > 6).then_some((unit, count, joiner.kernel.nodes))
        };
        let (unit, count, nodes) =
            (0..1000).find_map(&mut of_middling_size).expect("some unit has that size");
        grid.is_mirrored ^= true;
        let (units, mut joiner) = (Units::new(&grid), Joiner::new(&grid));
        let other_level = controls[1.min(controls.len() - 1)].level();
        assert_eq!(
            joiner.count(other_level, &grid, &units.get(unit), &|| false),
            Some(count),
            "{side}"
        );
        assert_ne!(joiner.kernel.nodes, nodes);
    }
}

#[test]
fn a_unit_stops_part_of_the_way() {
    let grid = &random_grid(32, 0, &mut fastrand::Rng::with_seed(1));
    let (units, mut joiner) = (Units::new(grid), Joiner::new(grid));
    assert_eq!(joiner.count(Control::new().level(), grid, &units.get(1), &|| true), None);
    assert!(joiner.kernel.nodes < 1 << 21);
}

#[test]
fn the_divisions_are_those_that_parity_allows() {
    let divisions =
        |side| units::divisions(&random_grid(side, 0, &mut fastrand::Rng::with_seed(1)));
    assert_eq!([divisions(4), divisions(5)], [1.0 + 16.0 + 1.0, 9.0 + 36.0 + 1.0]);
}
