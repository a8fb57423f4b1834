//! Splits typed text and pasted code into tokens, whatever its language.

use super::span::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Number,
    Word,
    /// Text in quotes, with its quotes.
    Quoted,
    Open,
    Close,
    /// A comma, or a full stop.
    Comma,
    Colon,
    /// `=`, `:=` or `<-`.
    Assign,
    /// `->`, `=>`, `→` and the like.
    Arrow,
    /// A hyphen, a dash or a minus sign.
    Dash,
    /// The end of a line, or `;`.
    End,
    /// A comment, or the arguments of a type.
    Comment,
    /// What is a comment in some languages, and may be the board in others.
    MaybeComment,
    /// An operator, which may change the numbers around it.
    Operator,
    /// Any other sign. It changes nothing.
    Ignored,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub sort: Sort,
    pub text: &'a str,
    pub span: Span,
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    /// Where the next token is looked for.
    pub at: usize,
    previous: Sort,
    /// Whether `//` divides, as in Python.
    has_floor_division: bool,
}

pub fn is_blank(c: char) -> bool {
    c != '\n' && (c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}'))
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            previous: Sort::End,
            has_floor_division: false,
        }
    }

    /// Python has blocks that begin with a colon, and no line that begins with `//`.
    pub fn of_any_language(text: &'a str) -> Self {
        let lines = || text.lines().take(2000).map(str::trim);
        let mut blocks =
            lines().filter_map(|line| Some(line.strip_suffix(':')?.split_once(' ')?.0));
        let is_python = blocks.any(|word| matches!(word, "def" | "for" | "while" | "elif"));
        let has_floor_division = is_python && !lines().any(|line| line.starts_with("//"));
        Self {
            has_floor_division,
            ..Self::new(text)
        }
    }

    /// Passes over blanks, and gives the sort and the length of the next token.
    fn any(&mut self) -> Option<(Sort, usize)> {
        let rest = self.text[self.at..].trim_start_matches(is_blank);
        self.at = self.text.len() - rest.len();
        let first = rest.chars().next()?;
        let comment = self.comment(rest).map(|length| (Sort::Comment, length));
        Some(comment.unwrap_or_else(|| self.measure(rest, first)))
    }

    /// The length of the comment that `rest` begins with. One that is never closed is not a
    /// comment: it would hide the rest of the board.
    fn comment(&self, rest: &str) -> Option<usize> {
        let before = &self.text[..self.at];
        let is_glued = || before.ends_with(|c: char| c.is_alphabetic() || c == '.');
        let is_colour = || {
            rest.bytes()
                .skip(1)
                .take_while(u8::is_ascii_hexdigit)
                .count()
                == 6
        };
        let closes_more = || {
            let line = rest.bytes().take(200).take_while(|&byte| byte != b'\n');
            line.map(|byte| i32::from(byte == b')') - i32::from(byte == b'('))
                .sum::<i32>()
                > 0
        };
        let follows_value = matches!(self.previous, Sort::Word | Sort::Number);
        match rest.as_bytes() {
            // `Ladder #2`, `C# club`, `this.#snakes` and `#ff0000` do not comment.
            [b'#', b'0'..=b'9', ..] if self.previous == Sort::Word => None,
            [b'#', ..] if is_glued() || self.previous != Sort::End && is_colour() => None,
            // An address has no part in a board, but what follows it may.
            [b'/', b'/', ..] if before.ends_with(':') && !rest[2..].starts_with(' ') => rest
                .split([' ', '\t', '\n', ')', ']', '>', '"', '\''])
                .next()
                .map(str::len),
            [b'/', b'/', ..] if self.has_floor_division || follows_value && closes_more() => None,
            [b'#', ..] if self.remark(rest).is_some() => None,
            [b'#', ..] | [b'/', b'/', ..] => Some(rest.find('\n').unwrap_or(rest.len())),
            [b'/', b'*', ..] => closed_by(rest, 2, "*/"),
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] if self.previous == Sort::End => {
                closed_by(rest, 3, &rest[..3])
            }
            [b'<', ..] if self.previous == Sort::Word => type_arguments(rest),
            _ => None,
        }
    }

    /// The length of the [`Sort::MaybeComment`] that `rest` begins with.
    fn remark(&self, rest: &str) -> Option<usize> {
        let before = || self.text[..self.at].trim_end_matches(is_blank);
        let begins_line = || before().is_empty() || before().ends_with('\n');
        let is_remark = match rest.as_bytes() {
            [b'(', b'*', b' ', ..] => return closed_by(rest, 2, "*)"),
            [b'#', b'i', ..] if rest.starts_with("#if 0") => return closed_by(rest, 5, "#endif"),
            // `snakes: #17 to #7`, on one line or two
            [b'#', b'0'..=b'9', ..] => {
                let line = || rest[1..].lines().next().unwrap_or("");
                self.previous == Sort::Colon || begins_line() && line().contains('#')
            }
            [b'-', b'-', b' ' | b'[' | b'{', ..] => self.previous != Sort::Number,
            [b'%', b' ' | b'%' | b'a'..=b'z' | b'A'..=b'Z', ..] => {
                matches!(self.previous, Sort::End | Sort::Comma)
            }
            [b';', ..] | [b'\'', b' ', ..] => begins_line(),
            _ => false,
        };
        is_remark.then(|| rest.find('\n').unwrap_or(rest.len()))
    }

    /// The sort and the length of the token that `rest` begins with.
    fn measure(&self, rest: &str, first: char) -> (Sort, usize) {
        if let Some(length) = self.remark(rest) {
            return (Sort::MaybeComment, length);
        }
        let one = first.len_utf8();
        let follows_word =
            || self.text[..self.at].ends_with(|c: char| c.is_alphanumeric() || c == '\\');
        match (first, rest.as_bytes().get(one)) {
            _ if first.is_alphanumeric() || first == '_' => word(rest),
            ('\n' | ';', _) => (Sort::End, one),
            ('(' | '[' | '{', _) => (Sort::Open, one),
            (')' | ']' | '}', _) => (Sort::Close, one),
            ('.', Some(b'a'..=b'z' | b'A'..=b'Z' | b'_')) => (Sort::Ignored, one),
            ('.', Some(b'.' | b'0'..=b'9')) => (Sort::Operator, one),
            (',' | '.' | '，' | '、', _) => (Sort::Comma, one),
            ('-', _) if rest.starts_with("-->") => (Sort::Arrow, 3),
            ('-' | '=', Some(b'>')) => (Sort::Arrow, 2),
            _ if "→⇒➔➜➡⟶↗↘".contains(first) => (Sort::Arrow, one),
            (':', Some(b'=')) => (Sort::Assign, 2),
            ('<', Some(b'-')) if self.previous == Sort::Word => (Sort::Assign, 2),
            (':', Some(b':')) | ('*' | '\\', Some(b'*')) => (Sort::Ignored, 2),
            ('=', _) if rest.starts_with("===") => (Sort::Operator, 3),
            ('=' | '!' | '<' | '>' | '+' | '-' | '*' | '/', Some(b'=')) => (Sort::Operator, 2),
            ('/' | '&' | '|', Some(&next)) if char::from(next) == first => (Sort::Operator, 2),
            ('>', _) if self.previous == Sort::Number => (Sort::Arrow, one),
            (':' | '：', _) => (Sort::Colon, one),
            ('=', _) => (Sort::Assign, one),
            ('-' | '‐'..='—' | '−', _) => (Sort::Dash, one),
            ('"' | '\'' | '“' | '‘', _) if !follows_word() => {
                quoted(rest, first).map_or((Sort::Ignored, one), |length| (Sort::Quoted, length))
            }
            _ if "+*×/%<>←↔↑↓^?~".contains(first) => (Sort::Operator, one),
            _ => (Sort::Ignored, one),
        }
    }
}

/// The tokens that nearly all of a large board is made of, which nothing around them can change.
#[inline(always)]
#[allow(clippy::inline_always, reason = "a call costs more than the match")]
fn plain(rest: &[u8]) -> Option<(Sort, usize)> {
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match (digits, &rest[digits..]) {
        (1.., [b',' | b' ' | b']' | b')' | b'\n', ..]) => Some((Sort::Number, digits)),
        (0, [b',', ..]) => Some((Sort::Comma, 1)),
        (0, [b'[', ..] | [b'(', b'0'..=b'9', ..]) => Some((Sort::Open, 1)),
        (0, [b']' | b')', ..]) => Some((Sort::Close, 1)),
        (0, [b'\n', ..]) => Some((Sort::End, 1)),
        (0, [b'-', b'0'..=b'9', ..]) => Some((Sort::Dash, 1)),
        _ => None,
    }
}

/// A word, or a number with any fraction and any suffix of its type, as in `16u32`.
fn word(rest: &str) -> (Sort, usize) {
    let bytes = rest.as_bytes();
    let is_point = |at: usize| {
        bytes[0].is_ascii_digit()
            && bytes[at] == b'.'
            && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
    };
    let end = rest
        .char_indices()
        .find(|&(at, c)| !(c.is_alphanumeric() || c == '_' || is_point(at)));
    let word = &rest[..end.map_or(rest.len(), |(at, _)| at)];
    let is_number = bytes[0].is_ascii_digit()
        && without_suffix(word)
            .bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'_' | b'.'));
    (
        if is_number { Sort::Number } else { Sort::Word },
        word.len(),
    )
}

fn without_suffix(number: &str) -> &str {
    let digits = number
        .bytes()
        .take_while(|byte| !byte.is_ascii_alphabetic())
        .count();
    let suffixes = [
        "L", "u", "U", "u8", "u16", "u32", "u64", "usize", "i32", "i64",
    ];
    if suffixes.contains(&&number[digits..]) {
        &number[..digits]
    } else {
        number
    }
}

/// Reads `36`, `1_000`, `36u32`, and `36.0` as spreadsheets write it; but not `1.000`, which is a
/// thousand in much of the world. A number too large to hold is [`u64::MAX`].
pub fn whole_number(text: &str) -> Option<u64> {
    let is_digit = |c: char| c.is_ascii_digit();
    if text.starts_with(is_digit)
        && let Ok(number) = text.parse()
    {
        return Some(number);
    }
    if !text.trim().starts_with(is_digit) {
        return None;
    }
    let text = without_suffix(text.trim());
    let whole = [".0", ".00"]
        .into_iter()
        .find_map(|zeros| text.strip_suffix(zeros))
        .unwrap_or(text);
    whole
        .bytes()
        .filter(|&byte| byte != b'_')
        .try_fold(0u64, |number, byte| {
            byte.is_ascii_digit().then(|| {
                number
                    .saturating_mul(10)
                    .saturating_add(u64::from(byte - b'0'))
            })
        })
}

/// The length of `<Integer, Integer>` or `<pair<int, int>, 3>`, if `rest` begins with such.
fn type_arguments(rest: &str) -> Option<usize> {
    let mut depth = 0;
    let may_stand = |c: char| c.is_ascii_alphanumeric() || is_blank(c) || "<>,:_[]()*?".contains(c);
    let (end, _) = rest
        .char_indices()
        .take(200)
        .take_while(|&(_, c)| may_stand(c))
        .find(|&(_, c)| {
            depth += i32::from(c == '<') - i32::from(c == '>');
            depth == 0
        })?;
    let inside = rest[1..end].trim_start();
    let is_balanced = inside.matches(['(', '[']).count() == inside.matches([')', ']']).count();
    (is_balanced && !inside.starts_with(|c: char| c.is_ascii_digit())).then_some(end + 1)
}

/// The length of a block that opens with `opening` bytes and ends with `close`. The search
/// stops at another opening, so that a run of them does not take quadratic time.
fn closed_by(rest: &str, opening: usize, close: &str) -> Option<usize> {
    let body = &rest[opening..];
    let end = body
        .find(&rest[..opening])
        .map_or(body.len(), |next| next + opening);
    body[..end].find(close).map(|at| opening + at + close.len())
}

/// The length of a quotation that closes on its own line.
fn quoted(rest: &str, open: char) -> Option<usize> {
    let close = match open {
        '“' => '”',
        '‘' => '’',
        _ => open,
    };
    let mut is_escaped = false;
    for (at, c) in rest.char_indices().skip(1) {
        match c {
            '\n' => return None,
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            _ if c == close => return Some(at + close.len_utf8()),
            _ if c == open => return None,
            _ => {}
        }
    }
    None
}

/// What stands between the quotes of a [`Sort::Quoted`].
pub fn unquoted(text: &str) -> &str {
    let mut chars = text.chars();
    chars.next();
    chars.next_back();
    chars.as_str()
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    #[inline(always)]
    #[allow(
        clippy::inline_always,
        reason = "returning a token costs more than finding it"
    )]
    fn next(&mut self) -> Option<Token<'a>> {
        self.at += self.text.as_bytes()[self.at..]
            .iter()
            .take_while(|&&byte| byte == b' ')
            .count();
        let (sort, length) = plain(&self.text.as_bytes()[self.at..]).or_else(|| self.any())?;
        let span = Span::from(self.at..self.at + length);
        self.at += length;
        let text = &self.text[span.range()];
        if sort != Sort::Comment {
            self.previous = sort;
        }
        Some(Token { sort, text, span })
    }
}
