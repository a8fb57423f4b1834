//! Long work shows itself on a terminal.

use std::fs::File;
use std::io::Read;

use crate::Desk;

/// Reads the terminal of a command until it shows `words`, and says whether it ever did.
fn shows(desk: &Desk, args: &str, words: &str) -> bool {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut child = desk
        .command(args)
        .env("TERM", "xterm")
        .stderr(terminal.slave)
        .spawn()
        .unwrap();
    let mut screen = File::from(terminal.master);
    let mut shown = String::new();
    let mut chunk = [0; 256];
    while !shown.contains(words)
        && let Ok(length @ 1..) = screen.read(&mut chunk)
    {
        shown += &String::from_utf8_lossy(&chunk[..length]);
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    shown.contains(words)
}

#[test]
fn long_work_says_what_it_is_and_short_work_does_not() {
    let desk = Desk::new();
    let ladders = (1..=3000).map(|index| format!("ladder {} {}\n", 300 * index, 300 * index + 101));
    // This is at the limit of the odds, and is ended as soon as it has spoken.
    desk.write(
        "long",
        ladders.collect::<Vec<_>>().concat() + "squares 1000000",
    );
    assert!(shows(&desk, "odds long", "working out the odds"));
    assert!(!shows(&desk, "odds example", "working"));
}
