//! What a learner is told whose program has no function that we can call.

use ladders_languages::Language;
use ladders_text::words::counted;

use super::function::{Found, Function};
use super::refusal::Refusal;
use super::submission::Submission;
use super::task::Task;

/// C has no function for the exercise.
const READING_IN_C: &str = r#"int squares, ladders, snakes, from, to;
scanf("%d %d %d", &squares, &ladders, &snakes);
for (int i = 0; i < ladders + snakes; i++) {
    scanf("%d %d", &from, &to);
    /* Put this jump on your board. */
}"#;

/// `seen` is a predicate that says what else is known of the program, such as "reads no input".
pub fn refusal(
    task: &Task,
    submission: &Submission,
    language: &'static Language,
    seen: &str,
) -> Refusal {
    let name = submission.entry().0;
    let functions = task.functions(language);
    let Some(&(_, usual)) = functions.first() else {
        return Refusal::about(name, seen, "have it read its board").with_lines(READING_IN_C);
    };
    let own_name = task.function.as_deref();
    let signatures: Vec<String> = functions
        .iter()
        .map(|(_, function)| function.declaration(language, own_name))
        .collect();
    let found = wrong_arity(task, submission, language).map(|arity| format!(" ({arity})"));
    let predicate = format!(
        "has no `{}` that can be called{}, and {seen}",
        signatures.join("` or `"),
        found.unwrap_or_default()
    );
    let help = match own_name {
        Some(_) => format!(
            "add `{}` to call your search, and then check it with no function named",
            usual.declaration(language, None)
        ),
        None => format!(
            "give that function, on its own or in a class of any name{}",
            task.hint("function", |option| format!(
                ". If it has another name, give that name with {option}"
            ))
        ),
    };
    Refusal::about(name, predicate, help).with_lines(&adapter(usual, language, own_name))
}

/// A function with the judge's signature, that calls the learner's own.
fn adapter(function: &Function, language: &'static Language, own_name: Option<&str>) -> String {
    let signature = function.declaration(language, None);
    let answer = if function.gives_rolls() {
        "the rolls"
    } else {
        "the least number of rolls"
    };
    let (open, close) = language.syntax.body;
    format!(
        "{signature}{open}\n    {} Search this board in place of your own, from square 1, and return {answer}.\n    return {}(...){close}",
        language.syntax.line_comment,
        own_name.unwrap_or("search"),
    )
}

/// Says so, if the program defines the function with another number of parameters than we give.
pub fn wrong_arity(
    task: &Task,
    submission: &Submission,
    language: &'static Language,
) -> Option<String> {
    task.functions(language)
        .into_iter()
        .find_map(|(_, function)| {
            let Found { name, text, .. } =
                function.find_in(submission, language, task.function.as_deref())?;
            let takes = language.tokens(&text).arity(&name)?;
            let given = function.parameters_in(language).len();
            (takes != given).then(|| {
                format!(
                    "`{name}` takes {}, and we give {given}",
                    counted(takes, "argument")
                )
            })
        })
}
