//! Enough of a program's shape to find a function in it, with no parser for its language.

use std::ops::Range;

/// How a language writes what is not code.
pub struct Syntax {
    /// How each kind of comment opens and closes.
    pub comments: &'static [(&'static str, &'static str)],
    /// The string delimiters, longest first.
    pub quotes: &'static [&'static str],
}

/// The keywords that open a named scope.
const SCOPE_KEYWORDS: [&str; 8] = [
    "class",
    "struct",
    "enum",
    "interface",
    "record",
    "namespace",
    "impl",
    "mod",
];

/// The names, punctuation and strings of a program, without its comments.
pub struct Tokens<'a> {
    text: &'a str,
    spans: Vec<Range<usize>>,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str, syntax: &Syntax) -> Self {
        let (mut spans, mut rest) = (Vec::new(), text.trim_start());
        while !rest.is_empty() {
            let mut comments = syntax.comments.iter().filter_map(|(open, close)| {
                let inside = rest.strip_prefix(open)?;
                // `/*` with no end is no comment: it may be in a regular expression.
                inside
                    .split_once(close)
                    .map(|(_, after)| after)
                    .or((*close == "\n").then_some(""))
            });
            if let Some(after) = comments.next() {
                rest = after;
            } else {
                let (start, length) = (text.len() - rest.len(), token_length(rest, syntax));
                spans.push(start..start + length);
                rest = &rest[length..];
            }
            rest = rest.trim_start();
        }
        Self { text, spans }
    }

    /// The token at `index`, or nothing past the end.
    pub fn get(&self, index: usize) -> &'a str {
        self.spans
            .get(index)
            .map_or("", |bytes| &self.text[bytes.clone()])
    }

    pub fn iter(&self) -> impl Iterator<Item = &'a str> {
        (0..self.spans.len()).map(|index| self.get(index))
    }

    /// The index of each place where these tokens stand in a row.
    pub fn find(&self, run: &[&str]) -> impl Iterator<Item = usize> {
        (0..self.spans.len()).filter(move |&first| {
            (first..)
                .zip(run)
                .all(|(index, &token)| self.get(index) == token)
        })
    }

    pub fn has(&self, run: &[&str]) -> bool {
        self.find(run).next().is_some()
    }

    /// The index after the `}` that closes the first `{` from `index` on.
    pub fn end_of_block(&self, index: usize) -> usize {
        let mut depth = 0;
        let closes = |token| {
            depth += i32::from(token == "{") - i32::from(token == "}");
            token == "}" && depth == 0
        };
        self.iter()
            .skip(index)
            .position(closes)
            .map_or(self.spans.len(), |last| index + last + 1)
    }

    /// The text with some runs of tokens replaced. Every line keeps its number.
    pub fn replacing(&self, mut edits: Vec<(Range<usize>, &str)>) -> String {
        edits.sort_by_key(|(run, _)| run.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (run, new) in edits {
            let (start, end) = (self.spans[run.start].start, self.spans[run.end - 1].end);
            text.extend([&self.text[copied..start.max(copied)], new]);
            text.extend(self.text[start..end].matches('\n'));
            copied = end.max(copied);
        }
        text + &self.text[copied..]
    }

    /// For each place where `run` stands outside every function, the classes and the like that
    /// are around it, outermost first.
    pub fn scopes_of(&self, run: &[&str]) -> Vec<Vec<&'a str>> {
        let mut places = self.find(run).peekable();
        // The brackets that are open, each with its name if it is a named scope.
        let (mut open, mut found): (Vec<Option<&str>>, _) = (Vec::new(), Vec::new());
        let mut pending = None;
        for (index, token) in self.iter().enumerate() {
            if places.next_if_eq(&index).is_some() {
                found.extend(open.iter().copied().collect::<Option<Vec<_>>>());
            }
            match token {
                "{" => open.push(pending.take()),
                "(" => open.push(None),
                "}" => drop(open.pop()),
                // `struct Node* make(…) {` opens a function, but `record Node(…) {` a class.
                ")" => {
                    open.pop();
                    pending = pending.filter(|&name| self.has(&["record", name, "("]));
                }
                ";" => pending = None,
                // `impl Search for Solution {`
                "for" if pending.is_some() => pending = Some(self.get(index + 1)),
                _ if SCOPE_KEYWORDS.contains(&token) => {
                    pending = Some(self.get(index + 1)).filter(|name| name.starts_with(is_in_name));
                }
                _ => {}
            }
        }
        found
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

fn token_length(rest: &str, syntax: &Syntax) -> usize {
    let string = || {
        let quote = syntax
            .quotes
            .iter()
            .find(|&quote| rest.starts_with(quote))?;
        quoted_length(rest, quote)
    };
    // An apostrophe may also begin a lifetime or separate a number's digits.
    let character = || {
        let length = quoted_length(rest, "'")?;
        (rest[..length].chars().count() == 3 || rest.starts_with("'\\")).then_some(length)
    };
    let name = || Some(rest.find(|c| !is_in_name(c)).unwrap_or(rest.len())).filter(|&end| end > 0);
    let mark = rest.chars().next().map_or(0, char::len_utf8);
    string().or_else(character).or_else(name).unwrap_or(mark)
}

/// The length of the string that begins here, if one does and it is closed.
fn quoted_length(rest: &str, quote: &str) -> Option<usize> {
    let (mut inside, one_line) = (
        rest.strip_prefix(quote)?.chars(),
        matches!(quote, "\"" | "'"),
    );
    while !inside.as_str().starts_with(quote) {
        match inside.next()? {
            '\n' if one_line => return None,
            '\\' => drop(inside.next()),
            _ => {}
        }
    }
    Some(rest.len() - inside.as_str().len() + quote.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tokens(text: &str) -> Tokens<'_> {
        Tokens::of(
            text,
            &Syntax {
                comments: &[("//", "\n"), ("/*", "*/")],
                quotes: &["\""],
            },
        )
    }

    #[test]
    fn a_function_is_found_past_comments_strings_and_calls() {
        for (text, scopes) in [
            (
                "// class Old { f(\nclass A { String s = \"\\\"} f(\"; char c = '{'; int f() {} }",
                "A",
            ),
            (
                "class A { void main() { f(); } static class B<T> extends C { int f() {} } }",
                "A B",
            ),
            (
                "template <class T> T g(T t) { return f(t); } namespace n { int f() {} }",
                "n",
            ),
            ("struct Node* make() { f(); } int f() {}", ""),
            ("record A(int x) { int f() {} }", "A"),
            ("fn g<'a>(x: &'a [u8]) {} impl A { fn f() {} }", "A"),
        ] {
            let found: Vec<_> = tokens(text)
                .scopes_of(&["f", "("])
                .iter()
                .map(|names| names.join(" "))
                .collect();
            assert_eq!(found, [scopes], "{text}");
        }
    }

    #[test]
    fn an_edit_keeps_the_lines_where_they_were() {
        assert_eq!(
            tokens("a b\n/* c */ d e").replacing(vec![(1..3, "x")]),
            "a x\n e"
        );
    }
}
