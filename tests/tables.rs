//! Tables are read in the only way that fits them, or refused.
