//! The function that a judge calls, and how a driver gets its arguments.

use ladders_languages::{C, JAVASCRIPT, Language, PYTHON, Signature, Type, is_header};
use ladders_text::words::Joined;

use super::submission::Submission;
use crate::Board;

/// The most pairs that are written out in a call, which is all that Java's `Map.of` takes.
const MAX_PAIRS: usize = 10;

#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    pub parameters: &'static [(&'static str, Value)],
    /// What stands for each list or table in C, whose arrays do not know their length.
    pub in_c: &'static [Part],
    /// Whether the judge passes the arguments last first in JavaScript.
    pub reversed_in_javascript: bool,
}

/// A function's name as a program spells it, and the file that has it.
pub struct Found {
    pub name: String,
    pub file: String,
    pub text: String,
    pub is_defined: bool,
}

/// An argument's type, and how it is made from a board.
#[derive(Clone, Copy, Debug)]
pub enum Value {
    Number(fn(&Board) -> i64),
    List(fn(&Board) -> Vec<i64>),
    Table(fn(&Board) -> Vec<Vec<i64>>),
    Map(fn(&Board) -> Vec<Vec<i64>>),
}

/// What one parameter holds of a value.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Items,
    Length,
    /// The length of a table's rows.
    Width,
    /// The same, as a list with an item for each row.
    Widths,
}

/// A parameter as one language has it.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    name: &'static str,
    value: Value,
    part: Part,
}

impl Function {
    /// How a learner declares it, under its `own_name` if it has one.
    pub fn declaration(&self, language: &Language, own_name: Option<&str>) -> String {
        let parameters = self.parameters_in(language).into_iter();
        (language.declare)(&Signature {
            name: self.name,
            own_name: own_name.map(String::from),
            parameters: parameters
                .map(|parameter| (parameter.name(), parameter.kind()))
                .collect(),
        })
    }

    /// Where a program has it, or has `own_name` if that is given: the file that defines it, or else
    /// the first that speaks of it.
    pub fn find_in(
        &self,
        submission: &Submission,
        language: &'static Language,
        own_name: Option<&str>,
    ) -> Option<Found> {
        let names = match own_name {
            Some(name) => vec![name.to_owned()],
            None => language
                .cases
                .iter()
                .map(|case| case.spell(self.name))
                .collect(),
        };
        let found = submission.sources(language).filter_map(|(file, text)| {
            let tokens = language.tokens(&text);
            let defined = language.functions(&tokens);
            // One spelling may be the name of a class, and another that of its method.
            let name = names
                .iter()
                .filter(|name| tokens.has(&[name]))
                .min_by_key(|name| !defined.contains(&name.as_str()))?;
            Some(Found {
                name: name.clone(),
                file: file.into(),
                is_defined: defined.contains(&name.as_str()),
                text,
            })
        });
        found.min_by_key(|found| !found.is_defined)
    }

    /// Whether it is the exercise's, which takes maps and gives a list. The others give a number.
    pub fn gives_rolls(&self) -> bool {
        self.parameters
            .iter()
            .any(|(_, value)| matches!(value, Value::Map(_)))
    }

    pub fn exists_in(&self, language: &Language) -> bool {
        language.maps.is_some() || !self.gives_rolls()
    }

    pub fn parameters_in(&self, language: &Language) -> Vec<Parameter> {
        let mut parameters = Vec::new();
        for &(name, value) in self.parameters {
            let is_split = language == &C && !matches!(value, Value::Number(_));
            let parts = if is_split { self.in_c } else { &[Part::Items] };
            parameters.extend(parts.iter().map(|&part| Parameter { name, value, part }));
        }
        if language == &JAVASCRIPT && self.reversed_in_javascript {
            parameters.reverse();
        }
        parameters
    }
}

impl Parameter {
    pub fn name(&self) -> String {
        let suffix = match self.part {
            Part::Items => "",
            Part::Length => "Size",
            Part::Width => "Columns",
            Part::Widths => "ColSize",
        };
        format!("{}{suffix}", self.name)
    }

    /// Its type, as the function gets it.
    fn kind(&self) -> Type {
        match (self.part, self.value) {
            (Part::Length | Part::Width, _) | (Part::Items, Value::Number(_)) => Type::Number,
            (Part::Widths, _) | (Part::Items, Value::List(_)) => Type::List,
            (Part::Items, Value::Table(_)) => Type::Table,
            (Part::Items, Value::Map(_)) => Type::Map,
        }
    }

    fn encode(&self, board: &Board) -> Vec<i64> {
        let length = |count: usize| i64::from(count as u32);
        let list = |items: Vec<i64>| [vec![length(items.len())], items].concat();
        match (self.value, self.part) {
            (Value::Number(make), _) => vec![make(board)],
            (Value::List(make), Part::Items) => list(make(board)),
            (Value::List(make), _) => vec![length(make(board).len())],
            (Value::Table(make) | Value::Map(make), part) => {
                let rows = make(board);
                let mut widths = rows.iter().map(|row| length(row.len()));
                match part {
                    Part::Length => vec![length(rows.len())],
                    Part::Width => vec![widths.next().unwrap_or(0)],
                    Part::Widths => list(widths.collect()),
                    Part::Items => [length(rows.len())]
                        .into_iter()
                        .chain(rows.into_iter().flat_map(list))
                        .collect(),
                }
            }
        }
    }
}

/// A function of the learner's, for a driver to call.
///
/// The driver's input is whole numbers, with a line of arguments for each call. A list is its length
/// and then its items, a table is a list of lists, and a map is a table of keys and values. Its
/// output is each result on a line, without anything that the function prints.
///
/// Its first input is empty. If it cannot find the function, it fails then, and writes no error.
#[derive(Clone, Debug)]
pub struct Call {
    name: String,
    scopes: Vec<String>,
    parameters: Vec<Parameter>,
}

impl Call {
    /// The function's name, as the source spells it.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The classes, namespaces or modules that it stands in, outermost first.
    #[must_use]
    pub fn scopes(&self) -> &[String] {
        &self.scopes
    }

    /// A digit for each argument: 0 for a number, 1 for a list, 2 for a table and 3 for a map. A
    /// function that takes a map gives a list, and any other gives a number.
    #[must_use]
    pub fn types(&self) -> String {
        self.parameters
            .iter()
            .map(|parameter| (parameter.kind() as u8).to_string())
            .collect()
    }

    /// The call, and what each argument is.
    pub(super) fn in_words(&self, language: &Language) -> String {
        let describe = |parameter: &Parameter| {
            let kind = match parameter.kind() {
                Type::Number => "a number",
                Type::List => "a flat list of numbers",
                Type::Table => "a list of lists of numbers",
                Type::Map => language
                    .maps
                    .as_ref()
                    .map_or("a map", |maps| maps.description),
            };
            format!("`{}` is {kind}", parameter.name())
        };
        let names: Vec<String> = self.parameters.iter().map(Parameter::name).collect();
        let kinds: Vec<String> = self.parameters.iter().map(describe).collect();
        format!(
            "`{}({})`, where {}",
            self.name,
            names.join(", "),
            kinds.join("; ")
        )
    }

    /// The exercise's call on a board, as a learner would write it, unless that is too long.
    pub(super) fn as_code(&self, language: &Language, board: &Board) -> Option<String> {
        let maps = language.maps.as_ref()?;
        let (open, close) = maps.brackets;
        let [ladders, snakes] = board.jumps_by_kind().map(|jumps| {
            let pairs: Vec<String> = jumps
                .iter()
                .map(|jump| (maps.pair)(jump.from, jump.to))
                .collect();
            (pairs.len() <= MAX_PAIRS).then(|| format!("{open}{}{close}", pairs.join(", ")))
        });
        Some(format!(
            "{}({}, {}, {})",
            self.name,
            board.squares(),
            ladders?,
            snakes?
        ))
    }

    /// The function as the judge states it.
    pub(super) fn plain(function: &Function) -> Self {
        let parameters = function.parameters_in(&PYTHON);
        Self {
            name: function.name.into(),
            scopes: Vec::new(),
            parameters,
        }
    }

    /// The call of the function that was `found`. Whether it can be made is learned by trying.
    pub(super) fn new(
        function: &Function,
        found: Found,
        submission: &Submission,
        language: &'static Language,
    ) -> Self {
        // A header may declare the class whose method a source defines.
        let headers = submission
            .sources(language)
            .filter(|(name, _)| is_header(name));
        let text = headers.map(|(_, text)| text + "\n").collect::<String>() + &found.text;
        let name = found.name;
        let tokens = language.tokens(&text);
        let is_abstract =
            |class| tokens.has(&["interface", class]) || tokens.has(&["abstract", "class", class]);
        let scopes = tokens
            .scopes_of(&[&name, "("])
            .into_iter()
            .min_by_key(|scopes| {
                (
                    scopes.last().copied().is_some_and(is_abstract),
                    scopes.last() != Some(&"Solution"),
                )
            });
        let mut parameters = function.parameters_in(language);
        // Someone who has not seen the judge's JavaScript stub keeps the order of the statement.
        let first = tokens
            .find(&[&name, "("])
            .next()
            .map_or("", |at| tokens.get(at + 2));
        let stated_first = function.parameters[0].0;
        if parameters[0].name != stated_first && first.eq_ignore_ascii_case(stated_first) {
            parameters.reverse();
        }
        let scopes = scopes.into_iter().flatten().map(Into::into).collect();
        Self {
            name,
            scopes,
            parameters,
        }
    }

    /// The input of a driver that is to call it on these boards.
    pub(super) fn input(&self, boards: &[Board]) -> String {
        let line = |board| {
            let numbers = self
                .parameters
                .iter()
                .flat_map(|parameter| parameter.encode(board));
            format!("{}\n", Joined(&numbers.collect::<Vec<_>>(), " "))
        };
        boards.iter().map(line).collect()
    }
}
