//! Finds what may be jumps in a source. No name is known, and each guess is then tried.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use ladders_languages::Tokens;

/// A longer list item or statement is no jump.
const MAX_ITEM_TOKENS: usize = 40;
/// The functions that take any number of items, though they may be given one.
const VARIADIC: [&str; 2] = ["of", "asList"];

/// A whole number in the code.
#[derive(Clone, Debug)]
pub struct Literal {
    pub token: usize,
    /// The bytes of its digits.
    pub span: Range<usize>,
    /// Without its sign.
    pub value: u32,
    pub is_negative: bool,
}

/// Where one jump is written.
#[derive(Clone, Debug)]
pub struct Site {
    pub ends: [Literal; 2],
    /// The tokens that are repeated for more jumps: one stretch, or one in each of two lists. A
    /// branch of an `if` or a `switch` has none.
    pub items: Vec<Range<usize>>,
    /// The bracket that it stands in.
    parent: Option<usize>,
}

/// A list item or a statement.
struct Item {
    tokens: Range<usize>,
    parent: Option<usize>,
}

pub struct Code<'a> {
    pub tokens: Tokens<'a>,
    pub literals: Vec<Literal>,
    /// Each comes before those that hold it.
    items: Vec<Item>,
    /// The tokens between each pair of brackets.
    brackets: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    pub fn new(tokens: Tokens<'a>) -> Self {
        let mut items = Vec::new();
        let mut brackets = Vec::new();
        let mut open = Vec::new();
        let mut item = Item {
            tokens: 0..0,
            parent: None,
        };
        for (index, token) in tokens.iter().chain([";"]).enumerate() {
            let may_be_a_block = item.parent.is_none_or(|parent| tokens.get(parent) == "{");
            let is_delimiter = [",", ";", ")", "]", "}"].contains(&token);
            if is_delimiter || may_be_a_block && tokens.begins_line(index) {
                items.push(Item {
                    tokens: item.tokens.start..index,
                    parent: item.parent,
                });
                item.tokens.start = index + usize::from(is_delimiter);
            }
            if ["(", "[", "{"].contains(&token) {
                let inner = Item {
                    tokens: index + 1..0,
                    parent: Some(index),
                };
                open.push(std::mem::replace(&mut item, inner));
            } else if [")", "]", "}"].contains(&token)
                && let Some(outer) = open.pop()
            {
                brackets.extend(item.parent.map(|parent| parent + 1..index));
                item = outer;
            }
        }
        let literals = (0..tokens.iter().count()).filter_map(|index| literal(&tokens, index));
        Self {
            literals: literals.collect(),
            tokens,
            items,
            brackets,
        }
    }

    /// The sets of sites that may be its board, the likeliest first.
    pub fn guesses(&self) -> Vec<Vec<Site>> {
        let all = self.plausible(self.pairs());
        // A pair that is written like no other, as in `Game(100, 6)`, is likelier to be no jump.
        let mut alike = HashMap::<String, usize>::new();
        for site in &all {
            *alike.entry(self.shape(site, false)).or_default() += 1;
        }
        let mut usual = all.clone();
        usual.retain(|site| alike[&self.shape(site, false)] > 1);
        // Of several demonstrations, the others may have boards that our jumps do not fit.
        let lists: Vec<&[Site]> = usual
            .chunk_by(|one, next| one.parent == next.parent)
            .collect();
        let last_board = (lists.len() > 2).then(|| lists[lists.len() - 2..].concat());
        let mut guesses = vec![usual, all];
        guesses.dedup_by_key(|sites| sites.len());
        guesses.push(self.side_by_side());
        guesses.extend(last_board);
        guesses.retain(|sites| !sites.is_empty());
        guesses
    }

    fn literals_in(&self, tokens: &Range<usize>) -> &[Literal] {
        let [first, end] = [tokens.start, tokens.end].map(|token| {
            self.literals
                .partition_point(|literal| literal.token < token)
        });
        &self.literals[first..end.max(first)]
    }

    /// The pairs that stand together, in the order of the source.
    fn pairs(&self) -> Vec<Site> {
        let mut sites = Vec::<Site>::new();
        let mut is_taken = vec![false; self.tokens.iter().count()];
        let mut add = |pair: &[Literal], item: Option<Range<usize>>, parent| {
            let is_free = |end: &Literal| !is_taken[end.token] && !self.is_operand(end);
            if let [from, to] = pair
                && pair.iter().all(is_free)
            {
                is_taken[from.token] = true;
                is_taken[to.token] = true;
                sites.push(Site {
                    ends: [from.clone(), to.clone()],
                    items: item.into_iter().collect(),
                    parent,
                });
            }
        };
        for (parent, list) in self.lists() {
            let is_a_map = self.tokens.get(parent.saturating_sub(3)) == "Map"
                && self.tokens.before(parent) == "of";
            if list.len() % 2 == 0 && (is_a_map || list.len() > 2) && !is_a_die(list) {
                for pair in list.chunks(2) {
                    add(pair, Some(pair[0].token..pair[1].token + 1), Some(parent));
                }
            }
        }
        for Item { tokens, parent } in &self.items {
            if tokens.len() <= MAX_ITEM_TOKENS && !self.is_only_argument(tokens) {
                add(self.literals_in(tokens), Some(tokens.clone()), *parent);
            }
        }
        // As in `ladders[0] = Ladder(2, 14)`.
        for inside in self
            .brackets
            .iter()
            .filter(|inside| inside.len() <= MAX_ITEM_TOKENS)
        {
            add(self.literals_in(inside), None, None);
        }
        for pair in self.literals.windows(2) {
            let before = self.text_before(&pair[0]);
            let is_tested = before == "==" || before.ends_with("case");
            if is_tested && pair[1].token - pair[0].token < 8 {
                add(pair, None, None);
            }
        }
        sites.sort_by_key(|site| site.ends[0].token);
        sites
    }

    /// Keeps the sites that are written just like one whose numbers could be a jump's.
    fn plausible(&self, mut sites: Vec<Site>) -> Vec<Site> {
        let class = |site: &Site| (site.parent, self.shape(site, true));
        let could_be_a_jump = |site: &&Site| {
            let [from, to] = &site.ends;
            let is_a_filling = to.value == 0 || to.is_negative && to.value == 1;
            let is_a_loop = self.shape(site, true).contains("range");
            from.value > 1
                && !from.is_negative
                && from.value != to.value
                && !is_a_filling
                && !is_a_loop
        };
        let classes: HashSet<_> = sites.iter().filter(could_be_a_jump).map(class).collect();
        sites.retain(|site| classes.contains(&class(site)));
        sites
    }

    /// Sites from lists of starts, each with the list of their ends after it.
    fn side_by_side(&self) -> Vec<Site> {
        let mut lists = self.lists().filter(|(_, list)| !is_a_die(list)).peekable();
        let mut sites = Vec::new();
        while let Some((parent, starts)) = lists.next() {
            let fits = |(_, ends): &(usize, &[Literal])| {
                ends.len() == starts.len() && starts.iter().any(|start| start.value > 1)
            };
            let ends = lists.next_if(fits).map_or(&[][..], |(_, ends)| ends);
            sites.extend(starts.iter().zip(ends).map(|(from, to)| Site {
                items: vec![from.token..from.token + 1, to.token..to.token + 1],
                ends: [from.clone(), to.clone()],
                parent: Some(parent),
            }));
        }
        sites
    }

    /// Each list of numbers alone, with its opening bracket. An index or an argument is no list.
    fn lists(&self) -> impl Iterator<Item = (usize, &[Literal])> {
        self.brackets.iter().filter_map(|inside| {
            let list = self.literals_in(inside);
            let commas = inside
                .clone()
                .filter(|&index| self.tokens.get(index) == ",");
            let is_plain = list.len() + commas.count() == inside.len();
            let is_list =
                !self.follows_a_name(inside.start - 1) || self.tokens.before(inside.start) == "{";
            (is_plain && is_list && !list.is_empty()).then_some((inside.start - 1, list))
        })
    }

    /// Whether this bracket makes a call or an index. A variadic call is a list.
    fn follows_a_name(&self, bracket: usize) -> bool {
        let name = self.tokens.before(bracket);
        name.ends_with(|c: char| c.is_alphanumeric() || "_])>".contains(c))
            && !VARIADIC.contains(&name)
            && !["return", "in"].contains(&name)
    }

    fn is_only_argument(&self, item: &Range<usize>) -> bool {
        self.tokens.before(item.start) == "("
            && self.tokens.get(item.end) == ")"
            && self.follows_a_name(item.start - 1)
    }

    /// The two tokens before it.
    pub fn text_before(&self, literal: &Literal) -> String {
        let before = literal.token.saturating_sub(2)..literal.token;
        before.map(|index| self.tokens.get(index)).collect()
    }

    fn is_operand(&self, literal: &Literal) -> bool {
        let before = self
            .text_before(literal)
            .replace("=>", "")
            .replace("->", "");
        // A sign that follows a name or a bracket is an operator.
        let is_added = before.strip_suffix(['+', '-']).is_some_and(|rest| {
            rest.ends_with(|c: char| c.is_alphanumeric() || "_])".contains(c)) && rest != "return"
        });
        is_added
            || ["<", ">", "<=", ">=", "*", "/", "%", ".."]
                .iter()
                .any(|sign| before.ends_with(sign))
            || ["<", ">", "*", "/", "%", "."].contains(&self.tokens.get(literal.token + 1))
    }

    /// How a site is written, but for its numbers and their signs.
    fn shape(&self, site: &Site, with_names: bool) -> String {
        let [from, to] = &site.ends;
        let whole = site.items.first().cloned();
        let tokens = whole
            .unwrap_or(from.token - 1..to.token)
            .filter(|index| ![from.token, to.token].contains(index));
        let tokens = tokens.map(|index| self.tokens.get(index));
        let is_a_name = |token: &str| token.contains(char::is_alphanumeric);
        tokens
            .filter(|token| !["-", "+"].contains(token) && (with_names || !is_a_name(token)))
            .collect()
    }
}

/// The number in a token such as `14`, `14L`, `14usize` or `"14"`.
fn literal(tokens: &Tokens<'_>, token: usize) -> Option<Literal> {
    let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let text = tokens.get(token);
    let unquoted = text.trim_matches(['"', '\'']);
    let digits = unquoted.split(['L', 'l', 'u', 'i', '_']).next()?;
    let sign = tokens.before(token);
    // It may be the end of `0.25`, or of `30 - 1`.
    let is_a_tail = [".", "-"].contains(&sign) && is_number(tokens.before(token - 1));
    if is_a_tail && (sign == "." || digits == "1") || !is_number(digits) {
        return None;
    }
    let start = tokens.span(token).start + text.find(digits)?;
    Some(Literal {
        token,
        span: start..start + digits.len(),
        value: digits.parse().ok()?,
        is_negative: sign == "-",
    })
}

fn is_a_die(list: &[Literal]) -> bool {
    list.len() == 6 && list.iter().all(|face| face.value <= 6)
}
