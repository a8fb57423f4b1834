//! Calls a function of the learner's; `Call` in check/function.rs has the protocol.
//! It is compiled beside the learner's source, not as part of `ladders`.

mod solution;

use std::io::Write;

/// For a source that says `use super::Solution;`.
pub struct Solution;

/// The numbers of one call that are still to be read.
pub struct Call(std::vec::IntoIter<i32>);

impl Call {
    pub fn read<T: Argument>(&mut self) -> T {
        T::read(self)
    }
}

pub trait Argument {
    fn read(call: &mut Call) -> Self;
}

impl Argument for i32 {
    fn read(call: &mut Call) -> Self {
        call.0.next().unwrap()
    }
}

impl Argument for usize {
    fn read(call: &mut Call) -> Self {
        call.read::<i32>() as usize
    }
}

pub type Map = std::collections::HashMap<usize, usize>;

impl Argument for Map {
    fn read(call: &mut Call) -> Self {
        call.read::<Vec<Vec<usize>>>()
            .iter()
            .map(|row| (row[0], row[1]))
            .collect()
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(call: &mut Call) -> Self {
        (0..call.read::<i32>()).map(|_| call.read()).collect()
    }
}

/// Gives an argument by value, by reference or as a slice, whichever the function takes.
pub trait Pass<T> {
    fn pass(self) -> T;
}

impl<T> Pass<T> for T {
    fn pass(self) -> T {
        self
    }
}

impl<T> Pass<&'static [T]> for Vec<T> {
    fn pass(self) -> &'static [T] {
        self.leak()
    }
}

impl<T> Pass<&'static T> for T {
    fn pass(self) -> &'static T {
        Box::leak(Box::new(self))
    }
}

fn main() {
    let calls = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut answers = std::fs::File::create(std::env::var_os("OUTPUT_PATH").unwrap()).unwrap();
    for line in calls.lines() {
        let numbers: Vec<i32> = line
            .split(' ')
            .map(|number| number.parse().unwrap())
            .collect();
        writeln!(answers, "{}", Call::answer(&mut Call(numbers.into_iter()))).unwrap();
    }
}
