/// Finds vertices in a short ascending list.
pub(super) struct Places<'l> {
    list: &'l [u32],
    /// For each remainder of a vertex: nothing, the one place that has it, or that several do.
    table: Vec<u16>,
}

impl<'l> Places<'l> {
    const NOTHING: u16 = u16::MAX;
    const SEVERAL: u16 = u16::MAX - 1;

    pub fn new(list: &'l [u32]) -> Self {
        let mut table = vec![Self::NOTHING; (32 * list.len()).next_power_of_two()];
        for (&vertex, place) in list.iter().zip(0..) {
            let at = vertex as usize & (table.len() - 1);
            table[at] = if table[at] == Self::NOTHING { place } else { Self::SEVERAL };
        }
        Self { list, table }
    }

    /// Shows `visit` the place of each of these vertices that has one.
    #[inline]
    pub fn each_of(&self, vertices: &[u32], mut visit: impl FnMut(usize)) {
        for vertex in vertices {
            match self.table[*vertex as usize & (self.table.len() - 1)] {
                Self::NOTHING => {}
                Self::SEVERAL => self.list.binary_search(vertex).into_iter().for_each(&mut visit),
                place if self.list[usize::from(place)] == *vertex => visit(place.into()),
                _ => {}
            }
        }
    }
}
