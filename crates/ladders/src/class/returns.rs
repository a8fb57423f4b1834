//! The feedback that goes back to each pupil, named as her platform wants it.
//!
//! The names are those of Moodle's `mod/assign/feedback/file/importziplib.php`, and of what Canvas
//! takes under "Re-Upload Submissions".

use std::collections::HashSet;
use std::path::MAIN_SEPARATOR;

use ladders_languages::Language;
use ladders_text::archive;
use ladders_text::encoding::{decode, with_unix_lines};
use ladders_text::lettering::escape;
use ladders_text::words::printable;
use serde_json::{Value, json};

use super::folder::File;
use super::marks::{Class, Work};
use super::platform::{MOODLE, Platform, Pupil, canvas};
use crate::check::notebook;

const SEVERAL: &str = "You handed in several programs. The best one counts, and it comes first.";

impl Class {
    /// The path and the bytes of a file for each pupil. It tells of nothing but her own work.
    #[must_use]
    pub fn feedback(&self) -> Vec<(String, Vec<u8>)> {
        let mut taken = HashSet::new();
        let mut file = |work: &Work| {
            let Pupil { name, id, platform } = &work.pupil;
            let who = id
                .as_ref()
                .map_or(name.clone(), |id| format!("{name}_{id}"));
            // Windows forbids these in a name, and would read some of them as a path.
            let who = printable(&who).replace(['\\', ':', '*', '?', '"', '<', '>', '|'], "-");
            let page = self.page(work).into_bytes();
            let ((stem, ending), bytes) = match platform {
                Platform::Moodle => ((format!("{who}{MOODLE}file/feedback"), ".html"), page),
                Platform::Canvas => match self.as_her_attachment(work, &page) {
                    Some((name, bytes)) => ((name, ""), bytes),
                    None => ((format!("{who}_feedback"), ".html"), page),
                },
                Platform::None(_) => ((who, ".html"), page),
            };
            let numbered = (2..).map(|number| format!("{stem}-{number}{ending}"));
            let mut names = [format!("{stem}{ending}")].into_iter().chain(numbered);
            (
                names
                    .find(|name| taken.insert(name.to_lowercase()))
                    .unwrap_or_default(),
                bytes,
            )
        };
        self.pupils.iter().map(&mut file).collect()
    }

    /// The same files, in a zip to upload.
    #[must_use]
    pub fn feedback_zip(&self) -> Vec<u8> {
        archive::zip(
            self.feedback()
                .iter()
                .map(|(name, bytes)| (&**name, &**bytes)),
        )
    }

    fn page(&self, work: &Work) -> String {
        let results = self.results(work);
        let several = if results.len() > 1 {
            format!("<p>{SEVERAL}</p>\n")
        } else {
            String::new()
        };
        let sections = results.iter().map(|(program, feedback)| {
            let name = if program.name.is_empty() {
                "Your work"
            } else {
                &program.name
            };
            format!(
                "<h2>{}</h2>\n{}",
                escape(name),
                feedback.for_its_author().html()
            )
        });
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>Snakes and Ladders: feedback</title>\n\
             <body style=\"font:1rem/1.5 system-ui,sans-serif;max-width:48em;margin:auto;padding:0 1em;overflow-wrap:anywhere\">\n\
             <h1>Snakes and Ladders</h1>\n<p>Feedback for {}</p>\n{several}{}</body>\n</html>\n",
            escape(&work.pupil.name),
            sections.collect::<String>()
        )
    }

    fn text(&self, work: &Work) -> String {
        let results = self.results(work);
        let several = if results.len() > 1 {
            format!("{SEVERAL}\n")
        } else {
            String::new()
        };
        let sections = results.iter().map(|(program, feedback)| {
            format!("\n{}\n", printable(&program.name))
                + &feedback.for_its_author().text_for_its_author()
        });
        format!(
            "FEEDBACK\nLines and cells are counted as in the file that you handed in, without this one.\n{several}{}\nEND OF FEEDBACK",
            sections.collect::<String>()
        )
    }

    /// Canvas shows a pupil what comes back under the name of her own file, so it must be of that
    /// kind. `None` for a kind that cannot hold our words.
    fn as_her_attachment(&self, work: &Work, page: &[u8]) -> Option<(String, Vec<u8>)> {
        let (best, _) = *self.results(work).first()?;
        let holds_it = |file: &&File| {
            let rest = best.source.strip_prefix(&file.source);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(MAIN_SEPARATOR))
        };
        let file = work.files.iter().find(holds_it)?;
        let name = file.source.rsplit(std::path::is_separator).next()?;
        canvas(name)?.id?;
        let bytes = if file.is_zip() {
            archive::zip([("feedback.html", page)])
        } else {
            let language = Language::of(ladders_languages::without_txt(&file.name))?;
            // What was too large to check is not read now.
            best.submission.as_ref().ok()?;
            let source = with_unix_lines(&decode(&file.read().ok()?).text);
            if notebook::is_notebook(&file.name) {
                in_a_first_cell(&source, &self.text(work))?
            } else {
                in_a_comment(&source, language, &self.text(work)).into_bytes()
            }
        };
        Some((name.into(), bytes))
    }
}

fn in_a_comment(source: &str, language: &'static Language, text: &str) -> String {
    let marker = language.syntax.line_comment;

    let text = if language.syntax.has_escapes_in_comments {
        text.replace('\\', "\\\\")
    } else {
        text.into()
    };
    let line = |line: &str| {
        let pieces: Vec<String> = line.split('\t').map(printable).collect();
        format!("{marker} {}", pieces.join("\t"))
            .trim_end()
            .to_owned()
            + "\n"
    };
    let shebang = source
        .split_inclusive('\n')
        .next()
        .filter(|it| it.starts_with("#!/") && it.ends_with('\n'));
    let (first, rest) = source.split_at(shebang.map_or(0, str::len));
    format!(
        "{first}{}\n{rest}",
        text.lines().map(line).collect::<String>()
    )
}

/// Indented lines are code in Markdown, so nothing in them is obeyed.
fn in_a_first_cell(source: &str, text: &str) -> Option<Vec<u8>> {
    let mut notebook: Value = serde_json::from_str(source).ok()?;
    let lines: Vec<String> = text
        .lines()
        .map(|line| format!("    {}\n", printable(line)))
        .collect();
    let mut cell = json!({"cell_type": "markdown", "metadata": {}, "source": lines});
    if notebook["nbformat_minor"].as_u64() >= Some(5) {
        cell["id"] = "ladders-feedback".into();
    }
    notebook.get_mut("cells")?.as_array_mut()?.insert(0, cell);
    serde_json::to_vec_pretty(&notebook).ok()
}
