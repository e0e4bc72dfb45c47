//! Views and events in plain words, for a terminal.

mod event;
mod map;
mod view;

use colony_rules::Seats;

/// `seat 2`, or `seats 1, 3 and 4`.
fn seats_text(seats: Seats) -> String {
    let numbers: Vec<String> = seats.iter().map(|seat| seat.to_string()).collect();
    match numbers.as_slice() {
        [] => "nobody".into(),
        [only] => format!("seat {only}"),
        [rest @ .., last] => format!("seats {} and {last}", rest.join(", ")),
    }
}
