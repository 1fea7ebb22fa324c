//! Files are read as the programs that write them mean them.

mod graphs;
mod placements;
mod regions;
mod weights;
