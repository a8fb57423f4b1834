//! Which of a run's outputs holds its answers.

/// As on HackerRank, what a whole program prints counts only if it wrote no file. What a function
/// prints never does.
pub fn answers(is_driven: bool, written: &str, printed: impl FnOnce() -> String) -> String {
    let without_bom = |text: &str| text.replace('\u{feff}', "");
    let written = without_bom(written);
    if is_driven || !written.trim().is_empty() {
        written
    } else {
        without_bom(&printed())
    }
}
