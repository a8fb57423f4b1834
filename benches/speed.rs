//! Our speed beside that of other programs, as ratios from one run.

mod boards;
mod judge;
mod rivals;
mod search;
mod timing;

fn main() {
    search::run();
    println!();
    judge::run();
}
