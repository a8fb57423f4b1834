//! C++.

use crate::c_family::{self, Roots};
use crate::compiler::{Machine, Standards};
use crate::function::{Call, Case, Signature, TypeNames};
use crate::language::{Encoding, Language, Maps};
use crate::source::Source;
use crate::tokens::Syntax;
use crate::toolchain::{Built, Result, Tool, Toolchain, argv};

pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    syntax: Syntax::like_c(&["\""]),
    starter: ("solution.cpp", include_str!("cpp/solution.cpp")),
    stdin_markers: c_family::STDIN_MARKERS,
    excuses: &[],
    cases: &[Case::Camel, Case::Snake],
    is_definition: |tokens, index| tokens.has_body(index),
    has_main: Language::has_main_function,
    declare,
    maps: Some(Maps {
        description: Maps::DESCRIPTION,
        brackets: ("{", "}"),
        pair: |from, to| format!("{{{from}, {to}}}"),
    }),
    reads_numbers: Some(|source| format!("{}{source}", include_str!("cpp/numbers.hpp"))),
    imports: c_family::imports,
    exports: Language::functions,
    link: c_family::link,
    manifest: None,
    build_files: &[],
    builds_from_entry: true,
    encoding: Encoding::Bytes,
    toolchain: Toolchain::Compiled(build),
    known_program: "#include <iostream>\nint main() { std::cout << 7; }",
};

const TYPES: TypeNames = [
    "int",
    "vector<int>&",
    "vector<vector<int>>&",
    "const map<int, int>&",
];

/// The online judges keep their camel case.
fn declare(function: &Signature) -> String {
    let (result, case) = if function.gives_list() {
        ("vector<int>", Case::Snake)
    } else {
        ("int", Case::Camel)
    };
    format!(
        "{result} {}({})",
        function.name(case),
        function.list_as_in_c(TYPES)
    )
}

fn build(source: &Source, machine: &dyn Machine) -> Result<Built> {
    machine.save(
        source.path("fallback/bits/stdc++.h"),
        include_str!("cpp/stdc++.h"),
    )?;
    let roots = match &source.call {
        Some(call) => save_driver(source, machine, call)?,
        None => Roots::of_entry(source, machine, "cpp")?,
    };
    let standards = Standards {
        // What a standard takes away, such as a global named `data`, is the last thing to try.
        names: match source.judge {
            "leetcode" => &["gnu++20", "gnu++17", "gnu++2b", "gnu++14"],
            _ => &["gnu++17", "gnu++20", "gnu++2b", "gnu++14"],
        },
        describe: |name| name.replace("gnu", "C").replace("2b", "23"),
    };
    let compiler = machine.find(&Tool::plain(&["g++", "clang++"]))?;
    let compiler = argv![compiler, "-w", "-idirafter", source.path("fallback")];
    c_family::compile(source, machine, compiler, &roots, &standards)
}

fn save_driver(source: &Source, machine: &dyn Machine, call: &Call) -> Result<Roots> {
    machine.save(source.path("driver.hpp"), include_str!("cpp/driver.hpp"))?;
    let has = |run: &[&str]| source.files().any(|file| file.tokens().has(run));
    let is_class = |name: &str| has(&["class", name]) || has(&["struct", name]);
    let name = &call.name;
    let scopes = call.scopes.join("::");
    let mut head = String::from("#include \"driver.hpp\"\n");
    let callee = if has(&["Solution", ":", ":", name]) && !is_class("Solution") {
        // InterviewBit declares the class, and a submission only defines its method.
        let result = if call.gives_list() {
            "vector<int>"
        } else {
            "int"
        };
        let parameters = call.argument_types(TYPES).join(", ");
        head = format!("{head}struct Solution {{ {result} {name}({parameters}); }};\n");
        format!("(new Solution())->{name}")
    } else if call.scopes.last().is_some_and(|scope| is_class(scope)) {
        format!("(new {scopes}())->{name}")
    } else {
        format!("{scopes}::{name}")
    };
    let types = call
        .argument_types(["Number", "List", "Table", "Map"])
        .join(", ladders_driver::");
    let main = format!(
        "signed main() {{ ladders_driver::run<ladders_driver::{types}>([](auto&... arguments) {{ return {callee}(arguments...); }}); }}\n"
    );
    Roots::of_driver(source, machine, "cpp", &head, &main)
}
