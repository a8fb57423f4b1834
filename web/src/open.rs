//! Reads what was pasted or dropped, and says what the reader made of it.

use ladders::format::{Diagnostic, Input, Setting, Severity};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::shared::words::Joined;
use crate::{Answer, views};

#[derive(Deserialize)]
pub struct Open {
    /// Which of the input's boards, from 0.
    which: usize,
    /// The suggestions that were taken, in turn: which diagnostic, and which of its settings.
    /// Reading again gives the same ones, so a setting need not cross to the page and back.
    taken: Vec<(usize, usize)>,
}

struct Reading {
    board: Option<ladders::Board>,
    count: usize,
    said: Vec<Diagnostic>,
}

impl Open {
    pub fn read(&self, file: &[u8]) -> Answer {
        let (input, mut settings) = (Input::new(file), Vec::new());
        let mut reading = self.read_under(&input, &settings);
        for &(diagnostic, choice) in &self.taken {
            let said = reading.said.get(diagnostic);
            settings.extend(said.and_then(|said| said.suggestions().get(choice)).cloned());
            reading = self.read_under(&input, &settings);
        }
        Ok(json!({
            "shown": reading.board.as_ref().map(views::shown).transpose()?,
            "count": reading.count,
            "diagnostics": reading.said.iter().map(diagnostic).collect::<Value>(),
        }))
    }

    fn read_under(&self, input: &Input<'_>, settings: &[Setting]) -> Reading {
        let mut reading = Reading { board: None, count: 0, said: Vec::new() };
        for case in input.boards(settings) {
            match case {
                Ok(case) => {
                    reading.said.extend(case.warnings);
                    reading.board =
                        reading.board.or((reading.count == self.which).then_some(case.board));
                    reading.count += 1;
                }
                Err(error) => {
                    reading.said.extend([error.errors(), error.warnings()].concat());
                    (reading.board, reading.count) = (None, 0);
                }
            }
        }
        reading
    }
}

fn diagnostic(said: &Diagnostic) -> Value {
    let severity = match said.severity() {
        Severity::Error => "error",
        Severity::Warning => "warning",
        _ => "note",
    };
    let excerpt = said
        .excerpt()
        .map(|(line, mark)| [&line[..mark.start], &line[mark.clone()], &line[mark.end..]]);
    json!({
        "severity": severity, "cause": said.cause(), "mend": said.mend(), "position": said.position(),
        "excerpt": excerpt, "suggestions": said.suggestions().iter().map(button).collect::<Value>(),
    })
}

/// The words on the button that takes a suggestion.
fn button(setting: &Setting) -> String {
    match setting {
        Setting::Format(format) => format!("Read it as {format}"),
        Setting::NumberedFrom(first) => format!("Its first square is {first}"),
        Setting::Offsets => "They are distances".into(),
        Setting::Squares(squares) => format!("Use {squares} squares"),
        Setting::Start(square) => format!("Start on {square}"),
        Setting::Overshoot(rule) => format!("Past the last square: {rule}"),
        Setting::Chain(true) => "Take chains of jumps".into(),
        Setting::Chain(false) => "Take one jump a roll".into(),
        Setting::Again(totals) => format!("Roll again on {}", Joined(totals, ", ")),
        Setting::ThirdAgain(rule) => format!("Third in a row: {rule}"),
        _ => "Do that".into(),
    }
}
