//! The triangles of a piece's graph on a whole rectangle, from its offsets alone.

use crate::{Graph, attacks::Offset};

#[doc(hidden)]
impl Graph {
    /// A triangle is its first square and two forward offsets whose difference is an offset too. It fits
    /// wherever its bounding box does. This takes time for each pair of offsets, and calls `check` between them.
    pub fn triangles_of_whole_board<E>(
        &self,
        check: &dyn Fn() -> Result<(), E>,
    ) -> Result<u128, E> {
        let attacks = self.attacks().expect("the board is a rectangle");
        let (board, offsets) = (&attacks.board, attacks.offsets());
        let pair = |offset: &Offset| (i64::from(offset.up), i64::from(offset.across));
        let forward = Vec::from_iter(offsets[offsets.len() / 2..].iter().map(pair));
        let mut triangles = 0;
        for (at, &(first_up, first_across)) in forward.iter().enumerate() {
            check()?;
            // The differences ascend with the second offset, so one pass finds them all.
            let mut next = 0;
            for &(up, across) in &forward[at + 1..] {
                let difference = (up - first_up, across - first_across);
                while forward.get(next).is_some_and(|&own| own < difference) {
                    next += 1;
                }
                if forward.get(next) == Some(&difference) {
                    let wide = across.max(first_across).max(0) - across.min(first_across).min(0);
                    let fits = (board.rows() as i64 - up) * (board.columns() as i64 - wide);
                    triangles += fits as u128;
                }
            }
        }
        Ok(triangles)
    }
}
