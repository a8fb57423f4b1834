//! What a learner is told whose program has no function that we can call.

use ladders_text::words::counted;

use super::builder::Builder;
use super::function::Found;
use super::refusal::Refusal;

/// C has no function for the exercise.
const READING_IN_C: &str = r#"int squares, ladders, snakes, from, to;
scanf("%d %d %d", &squares, &ladders, &snakes);
for (int i = 0; i < ladders + snakes; i++) {
    scanf("%d %d", &from, &to);
    /* Put this jump on your board. */
}"#;

/// Such as "has no `def snakeLadder(A, B)` that can be called".
pub fn predicate(builder: &Builder<'_>) -> String {
    let Builder { task, language, .. } = *builder;
    let functions = task.functions(language).into_iter();
    let signatures: Vec<String> = functions
        .map(|(_, function)| function.declaration(language, task.function.as_deref()))
        .collect();
    let arity = wrong_arity(builder).map(|arity| format!(" ({arity})"));
    format!(
        "has no `{}` that can be called{}",
        signatures.join("` or `"),
        arity.unwrap_or_default()
    )
}

/// Gives a refusal the lines that would let the program be checked.
pub fn offer(builder: &Builder<'_>, refusal: Refusal) -> Refusal {
    let Builder { task, language, .. } = *builder;
    let Some(&(_, function)) = task.functions(language).first() else {
        return refusal.with_lines(
            "have it read its board so, and print the rolls",
            READING_IN_C,
        );
    };
    let own_name = task.function.as_deref();
    let more = match own_name {
        Some(_) => ", and check it with no function named".into(),
        None => task.hint("function", |option| {
            format!(", or if it has one under another name, give that with {option}")
        }),
    };
    let signature = function.declaration(language, None);
    let answer = if function.gives_rolls() {
        "the rolls"
    } else {
        "the least number of rolls"
    };
    let (open, close) = language.syntax.body;
    let lines = format!(
        "{signature}{open}\n    {} Search this board in place of your own, from square 1, and return {answer}.\n    return {}(...){close}",
        language.syntax.line_comment,
        own_name.unwrap_or("search"),
    );
    refusal
        .with_lines("add this function to call your search", &lines)
        .with_hint(&more)
}

/// Says so, if the program defines the function with another number of parameters than we give.
pub fn wrong_arity(builder: &Builder<'_>) -> Option<String> {
    let Builder {
        task,
        submission,
        language,
        ..
    } = *builder;
    let mut functions = task.functions(language).into_iter();
    functions.find_map(|(_, function)| {
        let Found { name, text, .. } =
            function.find_in(submission, language, task.function.as_deref())?;
        let takes = language.tokens(&text).arity(&name)?;
        let given = function.parameters_in(language).len();
        let takes_in_words = counted(takes, "argument");
        (takes != given).then(|| format!("`{name}` takes {takes_in_words}, and we give {given}"))
    })
}
