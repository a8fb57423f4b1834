//! C.

use crate::c_family::{self, Roots};
use crate::compiler::{Machine, Standards};
use crate::function::{Call, Case, Signature};
use crate::language::{Encoding, Language};
use crate::source::Source;
use crate::tokens::Syntax;
use crate::toolchain::{Built, Result, Tool, Toolchain, argv};

/// C, whose arrays come with their lengths as further arguments.
pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    syntax: Syntax::like_c(&["\""]),
    starter: ("solution.c", include_str!("c/solution.c")),
    stdin_markers: c_family::STDIN_MARKERS,
    excuses: &[],
    cases: &[Case::Camel, Case::Snake],
    is_definition: |tokens, index| tokens.has_body(index),
    has_main: Language::has_main_function,
    declare,
    maps: None,
    reads_numbers: None,
    imports: c_family::imports,
    exports: Language::functions,
    link: c_family::link,
    manifest: None,
    build_files: &[],
    builds_from_entry: true,
    encoding: Encoding::Bytes,
    toolchain: Toolchain::Compiled(build),
    known_program: "#include <stdio.h>\nint main(void) { puts(\"7\"); }",
};

const STANDARDS: Standards<'_> = Standards {
    names: &["gnu11", "gnu2x"],
    describe: |name| name.replace("gnu", "C").replace("2x", "23"),
};

fn declare(function: &Signature) -> String {
    let parameters = function.list_as_in_c(["int", "int*", "int**", ""]);
    format!("int {}({parameters})", function.name(Case::Camel))
}

fn build(source: &Source, machine: &dyn Machine) -> Result<Built> {
    let roots = match &source.call {
        Some(call) => {
            machine.save(source.path("driver.h"), include_str!("c/driver.h"))?;
            Roots::of_driver(
                source,
                machine,
                "c",
                "#include \"driver.h\"\n",
                &driver_main(call),
            )?
        }
        None => Roots::of_entry(source, machine, "c")?,
    };
    // New compilers reject what the judges' accept.
    let compiler = argv![
        machine.find(&Tool::plain(&["gcc", "clang", "cc"]))?,
        "-Wno-implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
    ];
    c_family::compile(source, machine, compiler, &roots, &STANDARDS)
}

fn driver_main(call: &Call) -> String {
    let fields = call
        .argument_types(["first", "list", "table", "table"])
        .into_iter()
        .enumerate();
    let arguments: Vec<String> = fields
        .map(|(index, field)| format!("ladders_values[{index}].{field}"))
        .collect();
    // C only warns of an argument of the wrong type, and the crash would not be the learner's.
    format!(
        "#pragma GCC diagnostic error \"-Wincompatible-pointer-types\"\n\
         #pragma GCC diagnostic error \"-Wint-conversion\"\n\
         signed main(void) {{ LADDERS_RUN({}({}), {}) }}\n",
        call.name,
        arguments.join(", "),
        call.argument_types(["0", "1", "2", "3"]).join(", "),
    )
}
