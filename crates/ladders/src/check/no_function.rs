//! What a learner is told whose program has no function that we can call.

use super::function::{Found, Function};
use super::refusal::Refusal;
use super::submission::Submission;
use super::task::Task;
use crate::check::languages::Judged;
use ladders_languages::language::Language;
use ladders_languages::tokens::Tokens;
use ladders_text::words::counted;

/// C has no function for the exercise.
const READING_IN_C: &str = r#"int squares, ladders, snakes, from, to;
scanf("%d %d %d", &squares, &ladders, &snakes);
for (int i = 0; i < ladders + snakes; i++) {
    scanf("%d %d", &from, &to);
    /* Put this jump on your board. */
}"#;

/// `seen` is a predicate that says what else is known of the program, such as "reads no input".
pub fn refusal(task: &Task, submission: &Submission, language: Language, seen: &str) -> Refusal {
    let (name, functions) = (submission.entry().0, task.functions(language));
    let Some(&(_, usual)) = functions.first() else {
        return Refusal::about(name, seen, "have it read its board").with_lines(READING_IN_C);
    };
    let own_name = task.function.as_deref();
    let signatures: Vec<String> = functions
        .iter()
        .map(|(_, function)| language.signature(function, own_name))
        .collect();
    let found = wrong_arity(task, submission, language).map(|it| format!(" ({it})"));
    let predicate = format!(
        "has no `{}` that can be called{}, and {seen}",
        signatures.join("` or `"),
        found.unwrap_or_default()
    );
    let mend = match own_name {
        Some(_) => format!(
            "add `{}` to call your search, and then check it with no function named",
            language.signature(usual, None)
        ),
        None => format!(
            "give that function, on its own or in a class of any name{}",
            task.hint("function", |option| format!(
                ". If it has another name, give that name with {option}"
            ))
        ),
    };
    Refusal::about(name, predicate, mend).with_lines(&adapter(usual, language, own_name))
}

/// A function with the judge's signature, that calls the learner's own.
fn adapter(function: &Function, language: Language, own_name: Option<&str>) -> String {
    let (signature, callee) = (
        language.signature(function, None),
        own_name.unwrap_or("search"),
    );
    let answer = if function.gives_rolls() {
        "the rolls"
    } else {
        "the least number of rolls"
    };
    let comment =
        format!("Search this board in place of your own, from square 1, and return {answer}.");
    match language {
        Language::Python => format!("{signature}:\n    # {comment}\n    return {callee}(...)"),
        _ => format!("{signature} {{\n    // {comment}\n    return {callee}(...);\n}}"),
    }
}

/// Says so, if the program defines the function with another number of parameters than we give.
pub fn wrong_arity(task: &Task, submission: &Submission, language: Language) -> Option<String> {
    task.functions(language)
        .into_iter()
        .find_map(|(_, function)| {
            let Found { name, text, .. } =
                function.find_in(submission, language, task.function.as_deref())?;
            let takes = arity(&Tokens::of(&text, &language.syntax()), &name)?;
            let given = function.parameters_in(language).len();
            (takes != given).then(|| {
                format!(
                    "`{name}` takes {}, and we give {given}",
                    counted(takes, "argument")
                )
            })
        })
}

/// How many parameters the first definition of `name` has, but for a receiver.
fn arity(tokens: &Tokens<'_>, name: &str) -> Option<usize> {
    let (direct, arrow) = ([name, "("], [name, "=", "("]);
    let opens = tokens.find(&direct).map(|at| (at, at + 1));
    opens
        .chain(tokens.find(&arrow).map(|at| (at, at + 2)))
        .find_map(|(at, open)| {
            let (mut depth, mut count, mut is_new) = (0, 0, true);
            let close = (open + 1..open + 500).find(|&index| {
                let token = tokens.get(index);
                depth += i32::from(["(", "[", "{", "<"].contains(&token));
                depth -= i32::from([")", "]", "}", ">"].contains(&token));
                let is_name = token.starts_with(char::is_alphabetic) && token != "mut";
                if depth == 0 && token == "," {
                    is_new = true;
                } else if is_name && std::mem::take(&mut is_new) {
                    count += usize::from(!["self", "cls", "void"].contains(&token));
                }
                depth < 0
            })?;
            let is_definition = ["def", "fn", "func"].contains(&tokens.get(at.wrapping_sub(1)))
                || super::languages::begins_a_body(tokens.get(close + 1))
                || tokens.get(close + 1) == "=";
            is_definition.then_some(count)
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parameters_are_counted_where_a_function_is_defined() {
        for (text, count) in [
            ("print(f(1, 2, 3)); def f(): pass", Some(0)),
            (
                "def f(self, board: dict[int, int], start=(1, 2),):",
                Some(2),
            ),
            (
                "void g() { f(a); } List<Integer> f(Map<Integer, Integer> m, int[] n) {",
                Some(2),
            ),
            ("fn f(&mut self, last: usize) -> Vec<usize> {", Some(1)),
            ("const f = (a, b, c, d) => a", Some(4)),
            ("int f(void) {", Some(0)),
            ("f(a, b)", None),
        ] {
            assert_eq!(
                arity(&Tokens::of(text, &Language::Java.syntax()), "f"),
                count,
                "{text}"
            );
        }
    }
}
