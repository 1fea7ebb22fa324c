//! Files are read as the programs that write them mean them.
