//! Enough of a program's shape to find a function in it, with no parser for its language.

use std::ops::Range;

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

/// The most tokens in a list of parameters. It keeps a source of unclosed brackets quick.
const MAX_PARAMETER_TOKENS: usize = 500;

/// How a language writes what is not code.
pub struct Syntax {
    /// What begins a comment that ends with its line.
    pub line_comment: &'static str,
    /// What opens a longer comment, and what closes it.
    pub block_comment: Option<(&'static str, &'static str)>,
    /// The string delimiters, longest first.
    pub quotes: &'static [&'static str],
    /// What stands between a function's signature and its body, and what follows its last statement.
    pub body: (&'static str, &'static str),
    /// Whether `\u000a` ends a line even in a comment.
    pub has_escapes_in_comments: bool,
}

impl Syntax {
    pub(crate) const fn like_c(quotes: &'static [&'static str]) -> Self {
        Self {
            line_comment: "//",
            block_comment: Some(("/*", "*/")),
            quotes,
            body: (" {", ";\n}"),
            has_escapes_in_comments: false,
        }
    }

    /// What follows the comment that `text` begins with.
    fn after_comment<'a>(&self, text: &'a str) -> Option<&'a str> {
        if text.starts_with(self.line_comment) {
            return Some(text.split_once('\n').map_or("", |(_, after)| after));
        }
        // One with no end is no comment: it may be in a regular expression.
        let (open, close) = self.block_comment?;
        let (_, after) = text.strip_prefix(open)?.split_once(close)?;
        Some(after)
    }

    /// The length of the token that `text` begins with.
    fn token_length(&self, text: &str) -> usize {
        if let Some(quote) = self.quotes.iter().find(|&quote| text.starts_with(quote))
            && let Some(length) = quoted_length(text, quote)
        {
            return length;
        }
        // An apostrophe may also begin a lifetime or separate a number's digits.
        if let Some(length) = quoted_length(text, "'")
            && (text[..length].chars().count() == 3 || text.starts_with("'\\"))
        {
            return length;
        }
        match text.find(|c| !is_in_name(c)) {
            Some(0) => text.chars().next().map_or(0, char::len_utf8),
            Some(end) => end,
            None => text.len(),
        }
    }
}

/// The names, punctuation and strings of a program, without its comments.
pub struct Tokens<'a> {
    text: &'a str,
    spans: Vec<Range<usize>>,
}

impl<'a> Tokens<'a> {
    pub(crate) fn of(text: &'a str, syntax: &Syntax) -> Self {
        let mut spans = Vec::new();
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            if let Some(after) = syntax.after_comment(rest) {
                rest = after;
            } else {
                let start = text.len() - rest.len();
                let length = syntax.token_length(rest);
                spans.push(start..start + length);
                rest = &rest[length..];
            }
            rest = rest.trim_start();
        }
        Self { text, spans }
    }

    /// The token at `index`, or "" past the end.
    pub fn get(&self, index: usize) -> &'a str {
        self.spans
            .get(index)
            .map_or("", |bytes| &self.text[bytes.clone()])
    }

    /// The bytes of the token at `index`.
    pub fn span(&self, index: usize) -> Range<usize> {
        self.spans[index].clone()
    }

    /// Whether a line ends between the token at `index` and the one before.
    pub fn begins_line(&self, index: usize) -> bool {
        match self.spans.get(index.wrapping_sub(1)..=index) {
            Some([before, this]) => self.text[before.end..this.start].contains('\n'),
            _ => false,
        }
    }

    /// The token before `index`, or "" at the start.
    pub fn before(&self, index: usize) -> &'a str {
        index.checked_sub(1).map_or("", |before| self.get(before))
    }

    /// What is between the quotes of the token at `index`.
    pub(crate) fn string(&self, index: usize) -> Option<&'a str> {
        self.get(index)
            .strip_prefix(['"', '\''])?
            .strip_suffix(['"', '\''])
    }

    /// Each token.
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

    /// Whether these tokens stand in a row anywhere.
    pub fn has(&self, run: &[&str]) -> bool {
        self.find(run).next().is_some()
    }

    /// Whether the name at `index` has parameters and then a body, as a definition has in C.
    pub(crate) fn has_body(&self, index: usize) -> bool {
        self.after_parameters(index)
            .is_some_and(|after| begins_a_body(self.get(after)))
    }

    /// If the name at `index` has a list in round brackets, the index of the token after that.
    pub(crate) fn after_parameters(&self, index: usize) -> Option<usize> {
        let is_keyword = ["if", "for", "while", "switch", "catch"].contains(&self.get(index));
        if is_keyword || self.get(index + 1) != "(" {
            return None;
        }
        let mut depth = 0;
        for inside in index + 1..index + MAX_PARAMETER_TOKENS {
            match self.get(inside) {
                "(" => depth += 1,
                ")" if depth == 1 => return Some(inside + 1),
                ")" => depth -= 1,
                _ => {}
            }
        }
        None
    }

    /// How many parameters the first definition of `name` has, but for a receiver.
    pub fn arity(&self, name: &str) -> Option<usize> {
        let direct = [name, "("];
        let arrow = [name, "=", "("];
        let direct = self.find(&direct).map(|index| (index, index + 1));
        let arrow = self.find(&arrow).map(|index| (index, index + 2));
        direct.chain(arrow).find_map(|(index, open)| {
            let (count, close) = self.parameters(open)?;
            let after = self.get(close + 1);
            let has_keyword = ["def", "fn", "func", "function"].contains(&self.before(index));
            (has_keyword || begins_a_body(after) || after == "=").then_some(count)
        })
    }

    /// How many parameters follow the bracket at `open`, and the index of the one that closes it.
    fn parameters(&self, open: usize) -> Option<(usize, usize)> {
        let mut depth = 0;
        let mut count = 0;
        let mut is_counted = false;
        for index in open + 1..open + MAX_PARAMETER_TOKENS {
            match self.get(index) {
                "(" | "[" | "{" | "<" => depth += 1,
                ")" | "]" | "}" | ">" if depth == 0 => return Some((count, index)),
                ")" | "]" | "}" | ">" => depth -= 1,
                "," if depth == 0 => is_counted = false,
                "mut" => {}
                "self" | "cls" | "void" => is_counted = true,
                word if !is_counted && word.starts_with(char::is_alphabetic) => {
                    count += 1;
                    is_counted = true;
                }
                _ => {}
            }
        }
        None
    }

    /// The index after the `}` that closes the first `{` from `start` on.
    pub(crate) fn end_of_block(&self, start: usize) -> usize {
        let mut depth = 0;
        for index in start..self.spans.len() {
            match self.get(index) {
                "{" => depth += 1,
                "}" if depth == 1 => return index + 1,
                "}" => depth -= 1,
                _ => {}
            }
        }
        self.spans.len()
    }

    /// The text with some runs of tokens replaced. Every line keeps its number.
    pub fn replacing(&self, mut edits: Vec<(Range<usize>, &str)>) -> String {
        edits.sort_by_key(|(run, _)| run.start);
        let mut text = String::new();
        let mut copied = 0;
        for (run, new) in edits {
            let start = self.spans[run.start].start;
            let end = self.spans[run.end - 1].end;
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
        let mut found = Vec::new();
        // The brackets that are open, each with its name if it is a named scope.
        let mut open: Vec<Option<&str>> = Vec::new();
        // The name of the scope that the next `{` opens.
        let mut pending = None;
        for (index, token) in self.iter().enumerate() {
            if places.next_if_eq(&index).is_some() {
                found.extend(open.iter().copied().collect::<Option<Vec<_>>>());
            }
            match token {
                "{" => open.push(pending.take()),
                "(" => open.push(None),
                "}" => _ = open.pop(),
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

/// Whether this token, after a list in brackets, makes that a definition's parameters.
fn begins_a_body(token: &str) -> bool {
    ["{", "throws", "const", "noexcept"].contains(&token)
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The length of the string that `text` begins with, if it is closed.
fn quoted_length(text: &str, quote: &str) -> Option<usize> {
    let mut inside = text.strip_prefix(quote)?.chars();
    let is_one_line = matches!(quote, "\"" | "'");
    while !inside.as_str().starts_with(quote) {
        match inside.next()? {
            '\n' if is_one_line => return None,
            '\\' => _ = inside.next(),
            _ => {}
        }
    }
    Some(text.len() - inside.as_str().len() + quote.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tokens(text: &str) -> Tokens<'_> {
        Tokens::of(text, &Syntax::like_c(&["\""]))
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
            assert_eq!(tokens(text).arity("f"), count, "{text}");
        }
    }
}
