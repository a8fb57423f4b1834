//! Feedback as JSON.

use serde::{Serialize, Serializer};

use super::Feedback;

#[derive(Serialize)]
pub struct Json<'a> {
    passed: bool,
    boards_tried: usize,
    pub warnings: Vec<&'a str>,
    untested: &'a [&'a str],
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'a str>,
    #[serde(flatten)]
    failure: Option<FailureJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
struct FailureJson<'a> {
    input: &'a str,
    expected: String,
    got: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    read: Option<String>,
    mistake: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    form: Option<&'a str>,
}

impl<'a> Json<'a> {
    pub fn of(feedback: &'a Feedback) -> Self {
        let failure = feedback.failure().map(|failure| FailureJson {
            input: &failure.input,
            expected: failure.expected.join("\n"),
            got: failure.got(),
            read: failure.read_as(),
            mistake: feedback.mistake(),
            form: failure.slip.map(|slip| slip.name),
        });
        Self {
            passed: feedback.passed(),
            boards_tried: feedback
                .finding
                .as_ref()
                .map_or(0, |finding| finding.boards_tried),
            warnings: feedback.warnings().iter().map(String::as_str).collect(),
            untested: feedback
                .finding
                .as_ref()
                .map_or(&[], |finding| &finding.untested),
            verdict: (!feedback.passed()).then(|| feedback.verdict()),
            failure,
            reason: feedback.reason(),
        }
    }
}

impl Serialize for Feedback {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Json::of(self).serialize(serializer)
    }
}
