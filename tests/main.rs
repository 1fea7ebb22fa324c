//! The command and the examples, as users meet them.
//!
//! The ignored tests are slow, or need outside tools and `QUEENS_CORPUS`: a folder with `published*.json`,
//! `graphs/` and `blocked-queens/`.

mod advice;
mod api;
mod cases;
mod colouring;
mod corpus;
mod endings;
mod examples;
mod files;
mod first_minute;
mod honoured;
mod long_runs;
mod manual;
mod misreads;
mod one_road;
mod optimum;
mod option_pairs;
mod other_writers;
mod outputs;
mod outside_tools;
mod pictures;
mod published;
mod readers;
mod regions;
mod relatives;
mod round_trips;
mod run;
mod shapes;
mod stored;
mod study;
mod sweep;
mod tables;
mod traces;
