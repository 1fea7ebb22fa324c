//! An exam timetable is a colouring: exams that share a student need different slots.

use std::{env, error::Error, fmt::Write};

use queens::{Colourer, import::Reader};

const EXAMS: [&str; 7] = ["art", "botany", "chemistry", "drama", "economics", "French", "geology"];

fn main() -> Result<(), Box<dyn Error>> {
    let students: usize = env::args().nth(1).map_or(Ok(7), |count| count.parse())?;
    let mut enrolments = String::from("student,exam\n");
    for student in 0..students {
        for exam in [student, student + 1, student + 2] {
            writeln!(enrolments, "{student},{}", EXAMS[exam % EXAMS.len()])?;
        }
    }
    let clashes = Reader::new(enrolments.as_bytes()).sharing("student").only()?.into_graph();

    // The studio is free only in the second slot. Colours count from 0 in code.
    let colourer = Colourer::new(&clashes).fix([(clashes.vertex("art")?, 1)]);
    let timetable = colourer.find()?.expect("some number of slots is enough");
    println!("{students} students need {} slots", timetable.count());
    for slot in 0..timetable.count() {
        let exams = (0..clashes.vertex_count()).filter(|&exam| timetable.colours()[exam] == slot);
        println!(
            "  {}: {}",
            slot + 1,
            Vec::from_iter(exams.map(|exam| clashes.name(exam))).join(", ")
        );
    }
    Ok(())
}
