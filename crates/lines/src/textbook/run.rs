use std::ops::ControlFlow;

use queens_engine::{Control, Method, Stop};

use super::{Event, Lines, Observer, backtrack, permutations, propagate};

/// Runs a method until it or the observer is done, and says whether it was the method.
pub fn run(
    method: Method,
    lines: &Lines,
    control: &Control,
    mut observer: impl Observer,
) -> Result<bool, Stop> {
    control.report_engine(method);
    let (mut nodes, mut stop) = (0u64, Ok(()));
    let mut watched = |event: Event| {
        nodes += 1;
        if nodes % 1024 == 0 {
            stop = control.check();
            control.report_progress(lines.progress(event.queens));
        }
        if stop.is_ok() { observer(event) } else { ControlFlow::Break(()) }
    };
    let flow = match method {
        Method::Permutations => permutations::search(lines, &mut watched),
        Method::Propagate => propagate::search(lines, &mut watched),
        _ => backtrack::search(lines, &mut watched),
    };
    control.report_nodes(nodes);
    stop.map(|()| flow.is_continue())
}
