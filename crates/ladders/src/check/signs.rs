//! What a program's source suggests, before anything is run.

use ladders_languages::Language;

use super::experiment::has_board;
use super::submission::Submission;
use super::task::Task;

/// Whether any of its files seems to.
pub fn reads_stdin(submission: &Submission, language: &'static Language) -> bool {
    submission.sources(language).any(|(_, text)| {
        let tokens: Vec<&str> = language.tokens(&text).iter().collect();
        let code = format!(" {} ", tokens.join(" ").to_lowercase());
        language
            .stdin_markers
            .iter()
            .any(|marker| code.contains(marker))
    })
}

/// The file that defines the task's function.
pub fn file_with_function(
    task: &Task,
    submission: &Submission,
    language: &'static Language,
) -> Option<String> {
    let functions = task.functions(language).into_iter();
    let mut found = functions.filter_map(|(_, function)| {
        function.find_in(submission, language, task.function.as_deref())
    });
    found.find(|found| found.is_defined).map(|found| found.file)
}

/// Whether it has any way to answer for a board.
pub fn is_an_attempt(task: &Task, submission: &Submission, language: &'static Language) -> bool {
    file_with_function(task, submission, language).is_some()
        || reads_stdin(submission, language)
        || has_board(submission, language)
}
