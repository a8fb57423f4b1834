//! What AddressSanitizer says of a run.

use std::path::Path;

/// The faults that are the program's own. It also reports its own troubles, such as a lack of room.
const FAULTS: [&str; 7] = [
    "buffer-overflow",
    "buffer-underflow",
    "use-after",
    "-free",
    "mismatch",
    "overlap",
    "SEGV",
];

/// A sentence for the report in `errors`, with the line in one of the program's `files` if it is known.
pub fn report(errors: &str, files: &[&str]) -> Option<String> {
    let base = Path::new(files[0]).file_name()?.to_str()?;
    let names = if files.len() == 1 { &[base] } else { files };
    let (_, report) = errors.split_once("ERROR: AddressSanitizer: ")?;
    let fault = report
        .split([' ', ':', '\n'])
        .take(2)
        .find(|word| FAULTS.iter().any(|fault| word.contains(fault)))?;
    let does = match (
        report.contains("READ of size"),
        report.contains("WRITE of size"),
    ) {
        (true, _) => "reads",
        (_, true) => "writes",
        _ => "uses",
    };
    let frames = report
        .lines()
        .filter(|line| line.trim_start().starts_with('#'));
    let mut places = frames.flat_map(|frame| {
        names.iter().filter_map(|name| {
            let line = frame
                .split_once(&format!(" {name}:"))?
                .1
                .split(':')
                .next()?;
            Some(format!("{name}, line {line},"))
        })
    });
    let place = places.next().unwrap_or(names[0].into());
    Some(format!(
        "{place} {does} memory that is not its own (AddressSanitizer: {fault})"
    ))
}

#[cfg(test)]
mod tests {
    use super::report;

    #[test]
    fn the_learners_line_is_found_under_the_librarys() {
        let errors = "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60\nREAD of size 4\n\
                      \x20 #0 0x5 in top /usr/include/deque:12\n  #1 0x6 in main my bfs.cpp:31:9\n";
        assert_eq!(
            report(errors, &["my bfs.cpp"]).unwrap(),
            "my bfs.cpp, line 31, reads memory that is not its own (AddressSanitizer: heap-buffer-overflow)"
        );
    }

    #[test]
    fn the_sanitizers_own_trouble_is_no_report() {
        assert_eq!(
            report(
                "==7==ERROR: AddressSanitizer: out of memory: allocator is",
                &["a.c"]
            ),
            None
        );
    }
}
