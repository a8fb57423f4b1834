//! Text for a picture: made safe, measured and broken into lines.

use super::words::printable;

/// Makes the user's text safe inside an element or an attribute, in SVG and in HTML.
pub fn escape(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// One line of text in SVG. `anchor` says which part of it is at the point: `start`, `middle` or `end`.
pub fn text(x: f64, y: f64, size: f64, anchor: &str, text: &str) -> String {
    format!(
        r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}">{}</text>"#,
        escape(text)
    )
}

/// About how wide `text` is, in ems: a little over DejaVu Sans Bold, since a viewer may have another font.
pub fn width(text: &str) -> f64 {
    let em = |c: char| match c {
        ' ' | 'i' | 'j' | 'l' | 'I' | ',' | '.' | ':' | '\'' => 0.38,
        'f' | 'r' | 't' | '!' | '-' | '(' | ')' => 0.5,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.1,
        'a'..='z' | '0'..='9' => 0.71,
        '!'..='~' | '\u{a0}'..='\u{24f}' | '\u{370}'..='\u{52f}' => 0.85,
        _ => 1.1,
    };
    text.chars().map(em).sum()
}

/// Breaks `text` into lines no wider than `room` ems, between words where it can.
pub fn lines(text: &str, room: f64) -> impl Iterator<Item = &str> {
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        let mut used = 0.0;
        let overflow = rest.char_indices().find(|&(at, c)| {
            used += width(&rest[at..at + c.len_utf8()]);
            c == '\n' || at > 0 && used > room
        });
        let cut = overflow.map_or(rest.len(), |(at, c)| {
            if c.is_whitespace() {
                at
            } else {
                rest[..at].rfind(' ').unwrap_or(at)
            }
        });
        let line = &rest[..cut];
        rest = rest[cut..].trim_start();
        (!line.is_empty()).then_some(line)
    })
}

/// The same, but past `most` lines it ends in an ellipsis.
pub fn wrap(text: &str, room: f64, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = lines(text, room - 1.0)
        .take(most + 1)
        .map(Into::into)
        .collect();
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].push('…');
    }
    lines
}
