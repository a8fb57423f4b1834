//! Tries a language's tools on a program that is known to be right, before a learner is blamed.

use std::time::Duration;

use ladders::check::{Refusal, Submission};
use ladders::format::Format;

use super::error::{Error, Result};
use super::languages;
use super::portable::source::Request;
use super::run_dir::{Launch, Role};
use super::runner::Runner;
use ladders_languages::language::Language;

const NAME: &str = "known-program";
const TIME: Duration = Duration::from_secs(30);

/// A program that prints 7.
fn known_program(language: Language) -> &'static str {
    match language {
        Language::Python => "print(7)",
        Language::Cpp => "#include <iostream>\nint main() { std::cout << 7; }",
        Language::C => "#include <stdio.h>\nint main(void) { puts(\"7\"); }",
        Language::Java => {
            "class Main { public static void main(String[] a) { System.out.println(7); } }"
        }
        Language::JavaScript => "console.log(7)",
        Language::Go => "import \"fmt\"\nfunc main() { fmt.Println(7) }",
        Language::Rust => "fn main() { println!(\"7\"); }",
    }
}

/// Refuses tools that do not work. A host tries each language once.
pub fn require(language: Language, runner: &Runner<'_>) -> Result<()> {
    runner.host.toolchains.get(language.name(), || {
        let submission = &Submission::new(NAME, known_program(language));
        let request = Request {
            submission,
            language,
            judge: Format::Exercise,
            call: None,
            is_copy: false,
        };
        let run = languages::build(&request, runner)
            .and_then(|built| runner.run(&Launch::new(built.run, Role::Whole), "", TIME));
        let log = match run {
            Ok(run) if run.succeeded() && run.output.trim() == "7" => return Ok(()),
            Ok(run) => run.errors,
            // Any other cause, such as a tool that is missing, says more than ours would.
            Err(Error::Refused(why)) if why.cause().starts_with(NAME) => {
                why.log_lines().collect::<Vec<_>>().join("\n")
            }
            Err(other) => return Err(other),
        };
        let name = language.name();
        let cause =
            format!("this machine's {name} fails even on a program that is known to be right");
        let or_else = if runner.host.limits.confined {
            ", or add --unconfined"
        } else {
            ""
        };
        let mend = format!("put a {name} that works first on PATH{or_else}");
        Err(Refusal::new(cause, mend).with_log(log).into())
    })
}
