//! A judge's function: how a learner declares it, and how a driver calls it.

/// The type of an argument. Its number is the digit by which a driver knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// A whole number.
    Number,
    /// A list of numbers.
    List,
    /// A list of lists of numbers.
    Table,
    /// A map from numbers to numbers. A function that takes one gives a list, and any other
    /// function gives a number.
    Map,
}

/// What a language calls a number, a list, a table and a map.
pub(crate) type TypeNames = [&'static str; 4];

/// A way to spell a name of several words.
#[derive(Clone, Copy)]
pub enum Case {
    /// `shortestRolls`
    Camel,
    /// `shortest_rolls`
    Snake,
    /// `ShortestRolls`
    Pascal,
}

impl Case {
    /// Respells a name that is in camel case.
    pub fn spell(self, camel: &str) -> String {
        match self {
            Self::Camel => camel.into(),
            Self::Snake => {
                let mut snake = String::new();
                for letter in camel.chars() {
                    if letter.is_uppercase() {
                        snake.push('_');
                    }
                    snake.extend(letter.to_lowercase());
                }
                snake
            }
            Self::Pascal => camel[..1].to_uppercase() + &camel[1..],
        }
    }
}

/// A function, for a learner to declare.
pub struct Signature {
    /// The judge's name for it, in camel case.
    pub name: &'static str,
    /// The learner's name for it, if that is another.
    pub own_name: Option<String>,
    /// The name and the type of each.
    pub parameters: Vec<(String, Type)>,
}

impl Signature {
    pub(crate) fn name(&self, case: Case) -> String {
        self.own_name
            .clone()
            .unwrap_or_else(|| case.spell(self.name))
    }

    pub(crate) fn gives_list(&self) -> bool {
        self.parameters.iter().any(|&(_, kind)| kind == Type::Map)
    }

    /// The parameters, each as `write` gives it from its name and its type's.
    pub(crate) fn list(&self, types: TypeNames, write: fn(&str, &str) -> String) -> String {
        let parameters = self.parameters.iter();
        let written = parameters.map(|(name, kind)| write(name, types[*kind as usize]));
        written.collect::<Vec<_>>().join(", ")
    }

    /// `a, b`
    pub(crate) fn untyped_list(&self) -> String {
        self.list([""; 4], |name, _| name.into())
    }

    /// `int a, int b`
    pub(crate) fn list_as_in_c(&self, types: TypeNames) -> String {
        self.list(types, |name, kind| format!("{kind} {name}"))
    }
}

/// What a driver is to call. The library's own `Call` describes the driver's input and output.
pub struct Call {
    /// As the source spells it.
    pub name: String,
    /// The classes, namespaces or modules that it stands in, outermost first.
    pub scopes: Vec<String>,
    /// The digit of each argument's [`Type`].
    pub types: String,
}

impl Call {
    pub(crate) fn argument_types(&self, names: TypeNames) -> Vec<&'static str> {
        self.types
            .bytes()
            .map(|digit| names[usize::from(digit - b'0')])
            .collect()
    }

    pub(crate) fn gives_list(&self) -> bool {
        self.types
            .bytes()
            .any(|digit| digit - b'0' == Type::Map as u8)
    }
}

/// The answers of a run that has `written` this to the file at `OUTPUT_PATH`.
///
/// As on HackerRank, what a whole program has `printed` counts only if it wrote no file. What is
/// printed under a driver never does.
pub fn answers(is_driven: bool, written: &str, printed: impl FnOnce() -> String) -> String {
    const BOM: char = '\u{feff}';
    let written = written.replace(BOM, "");
    if is_driven || !written.trim().is_empty() {
        written
    } else {
        printed().replace(BOM, "")
    }
}
