//! The 4×4 board from first principles, to which the model's graph and symmetries are compared.

use super::{Case, members};

const SIDE: i32 = 4;

type Square = (i32, i32);

/// The neighbours of each vertex as bits, and each symmetry as the image of each vertex.
pub fn of(case: &Case) -> (Vec<u32>, Vec<Vec<usize>>) {
    let is_there = |&square: &Square| {
        !(square == (2, 2) && case.has("--remove") || square == (1, 1) && case.has("--walls"))
    };
    let squares =
        Vec::from_iter((0..SIDE * SIDE).map(|at| (at / SIDE, at % SIDE)).filter(is_there));
    let around = |&a: &Square| {
        (0..).zip(&squares).map(|(at, &b)| u32::from(are_adjacent(case, a, b)) << at).sum()
    };
    let around: Vec<u32> = squares.iter().map(around).collect();
    let permutation = |symmetry: u8| {
        let place =
            |&square: &Square| squares.iter().position(|&own| own == image(symmetry, square));
        let images: Vec<usize> = squares.iter().map(place).collect::<Option<_>>()?;
        let keeps = |a: usize| members(around[a]).all(|b| around[images[a]] >> images[b] & 1 == 1);
        let keeps_walls = !case.has("--walls") || image(symmetry, (1, 1)) == (1, 1);
        let keeps_seam = symmetry < 4 || !case.has("--cylinder");
        ((0..squares.len()).all(keeps) && keeps_walls && keeps_seam).then_some(images)
    };
    let symmetries = (0..8).filter_map(permutation).collect();
    (around, symmetries)
}

/// Bit 0 flips the rows, bit 1 the columns, and bit 2 then swaps them.
fn image(symmetry: u8, (row, column): Square) -> Square {
    let flip = |bit: u8, at| if symmetry & bit == 0 { at } else { SIDE - 1 - at };
    if symmetry & 4 == 0 {
        (flip(1, row), flip(2, column))
    } else {
        (flip(2, column), flip(1, row))
    }
}

fn are_adjacent(case: &Case, a: Square, b: Square) -> bool {
    let wrapped = |at: i32, wraps: bool| if wraps { at.rem_euclid(SIDE) } else { at };
    let reaches = |(up, across): Square| {
        let (is_straight, is_step) = (up == 0 || across == 0, up.abs().max(across.abs()) == 1);
        let range = match (is_step, (up * across).abs() == 2) {
            _ if case.has("--edges") && up != 0 && up != across => 0,
            (true, _) if case.has("--piece king") => 1,
            (true, _) if case.has("--piece knight") || case.has("--piece rook") && !is_straight => {
                0
            }
            (true, _) => SIDE,
            (_, is_leap) => {
                i32::from(is_leap && (case.has("--piece knight") || case.has("--piece amazon")))
            }
        };
        let after = |steps| {
            (
                wrapped(a.0 + steps * up, case.has("--torus")),
                wrapped(a.1 + steps * across, case.has("--torus") || case.has("--cylinder")),
            )
        };
        (1..=range)
            .map(after)
            .take_while(|&square| square != (1, 1) || !case.has("--walls"))
            .any(|square| square == b)
    };
    a != b
        && (-2..=2).any(|up| (-2..=2).any(|across| reaches((up, across))))
            != case.has("--complement")
}
