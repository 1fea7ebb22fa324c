//! Many short lists in one allocation.

/// Ascending lists of numbers, which are themselves numbered from 0.
#[derive(Debug)]
pub struct Lists {
    starts: Vec<usize>,
    items: Vec<u32>,
}

impl Default for Lists {
    fn default() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }
}

impl Lists {
    /// For each list, how many items come before it, and then the number of all the items.
    #[inline]
    pub fn starts(&self) -> &[usize] {
        &self.starts
    }

    /// Adds a list of these items in ascending order, each once.
    pub fn push(&mut self, items: &mut Vec<u32>) {
        items.sort_unstable();
        items.dedup();
        self.items.append(items);
        self.starts.push(self.items.len());
    }
}

impl std::ops::Index<u32> for Lists {
    type Output = [u32];

    #[inline]
    fn index(&self, list: u32) -> &[u32] {
        &self.items[self.starts[list as usize]..self.starts[list as usize + 1]]
    }
}
