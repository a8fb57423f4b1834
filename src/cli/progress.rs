//! Shows on a terminal that long work is going on.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that takes less than this shows nothing.
const DELAY: Duration = Duration::from_secs(1);

static WORK: Mutex<Option<Work>> = Mutex::new(None);

struct Work {
    what: &'static str,
    begun: Instant,
    /// Dropping it clears its line.
    spinner: Option<ProgressBar>,
}

/// Does `work`, which prints nothing. Past a second, a line says `what` it is and for how long.
pub fn during<T>(what: &'static str, work: impl FnOnce() -> T) -> T {
    // One thread watches all the work, since a file may hold a million quick boards.
    static WATCHER: Once = Once::new();
    WATCHER.call_once(|| {
        if io::stderr().is_terminal() {
            std::thread::spawn(watch);
        }
    });
    *current_work() = Some(Work {
        what,
        begun: Instant::now(),
        spinner: None,
    });
    let result = work();
    *current_work() = None;
    result
}

/// A bar for work that has `count` steps. Dropping it clears its line.
pub fn bar(what: &'static str, count: u64) -> ProgressBar {
    styled(
        ProgressBar::new(count),
        "{msg} {wide_bar} {pos}/{len}",
        what,
    )
}

fn watch() {
    loop {
        std::thread::sleep(DELAY / 10);
        if let Some(Work {
            what,
            begun,
            spinner,
        }) = &mut *current_work()
            && begun.elapsed() > DELAY
        {
            let new = || {
                styled(
                    ProgressBar::new_spinner().with_elapsed(begun.elapsed()),
                    "{spinner} {msg}, {elapsed}",
                    what,
                )
            };
            spinner.get_or_insert_with(new).tick();
        }
    }
}

fn styled(bar: ProgressBar, template: &str, what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    bar.with_style(style)
        .with_message(what)
        .with_finish(ProgressFinish::AndClear)
}

fn current_work() -> MutexGuard<'static, Option<Work>> {
    WORK.lock().unwrap_or_else(PoisonError::into_inner)
}
