//! C#, by the compiler in the .NET SDK. It is called directly, so no project file is run and no
//! package is fetched.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::compiler::{Machine, in_time};
use crate::function::{Call, Case, Signature};
use crate::language::{Encoding, Excuse, Language, Maps};
use crate::links::Linker;
use crate::source::{File, Source};
use crate::tokens::{Syntax, Tokens};
use crate::toolchain::{Argv, BuildError, Built, Output, Probe, Result, Tool, Toolchain, argv};

pub static CSHARP: Language = Language {
    name: "C#",
    extensions: &["cs"],
    syntax: Syntax::like_c(&["\"\"\"", "\""]),
    starter: ("Solution.cs", include_str!("csharp/Solution.cs")),
    stdin_markers: &[
        "readline",
        "console . read (",
        "console . in ",
        "openstandardinput",
    ],
    excuses: &[Excuse {
        markers: &["PlatformNotSupportedException"],
        predicate: "does what works only on another system",
        help: "leave that line out",
    }],
    cases: &[Case::Pascal, Case::Camel, Case::Snake],
    is_definition,
    has_main,
    declare,
    maps: Some(Maps {
        description: "a Dictionary from each start to its end",
        brackets: ("new Dictionary<int, int> {", "}"),
        pair: |from, to| format!("[{from}] = {to}"),
    }),
    reads_numbers: Some(with_numbers),
    imports: |_, _| Vec::new(),
    exports,
    link,
    manifest: None,
    build_files: &[
        "AssemblyInfo.cs",
        "AssemblyAttributes.cs",
        "GlobalUsings.g.cs",
    ],
    builds_from_entry: false,
    encoding: Encoding::Utf8,
    toolchain: Toolchain::Compiled(build),
    known_program: "Console.WriteLine(7);",
};

const DOTNET: Tool = Tool {
    names: &["dotnet"],
    oldest: Some("the .NET SDK 6"),
    probe: Some(Probe {
        arguments: &["--list-sdks"],
        program: dotnet_with_sdk,
    }),
    needs: &["host", "packs", "sdk", "shared"],
    environment: &[
        // These two need a socket and shared memory, which a confined program may not have.
        ("DOTNET_EnableDiagnostics", "0"),
        ("DOTNET_EnableWriteXorExecute", "0"),
        // Numbers are then printed alike on every machine, and ICU is not needed.
        ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
        // One small heap, or on a large machine the garbage alone would pass a cap on memory.
        ("DOTNET_gcServer", "0"),
        ("DOTNET_GCgen0size", "0x1000000"),
    ],
};

/// The namespaces that a new project has without asking, and LeetCode's.
const USINGS: &str = "global using System; global using System.Collections; \
    global using System.Collections.Generic; global using System.IO; global using System.Linq; \
    global using System.Text; global using System.Threading; global using System.Threading.Tasks;";

const OPTIONS: [&str; 10] = [
    "-nologo",
    "-noconfig",
    "-warn:0",
    "-optimize",
    "-unsafe",
    "-codepage:65001",
    "-utf8output",
    // A crash then names its line.
    "-debug:embedded",
    "-fullpaths",
    // This allows the `#:` lines of `dotnet run FILE`, and obeys none.
    "-features:FileBasedProgram",
];

/// The compiler's code for a name that two namespaces have.
const AMBIGUOUS_NAME: &str = "CS0104";

/// And for a variable that is read before it has a value.
const UNASSIGNED: &str = "CS0165";

const TYPE_KEYWORDS: [&str; 5] = ["class", "enum", "interface", "record", "struct"];
const MODIFIERS: [&str; 10] = [
    "abstract", "file", "internal", "partial", "public", "readonly", "ref", "sealed", "static",
    "unsafe",
];

/// From lines such as `8.0.408 [/usr/lib/dotnet/sdk]`, which come oldest first.
fn dotnet_with_sdk(listed: &str) -> Option<PathBuf> {
    let (version, folder) = listed.lines().last()?.split_once(" [")?;
    let dotnet = Path::new(folder.strip_suffix(']')?).with_file_name("dotnet");
    (numbers_of(version).first()? >= &6).then_some(dotnet)
}

fn numbers_of(version: &str) -> Vec<u32> {
    version
        .split('.')
        .map_while(|part| part.parse().ok())
        .collect()
}

/// One installed version of the SDK.
struct Sdk {
    version: Vec<u32>,
    /// The compiler's folder.
    roslyn: PathBuf,
    /// The folder with each version of the standard library, as the compiler sees it.
    packs: PathBuf,
}

impl Sdk {
    fn newest(dotnet: &Path, machine: &dyn Machine) -> Option<Self> {
        let folders = machine.list(&dotnet.with_file_name("sdk"));
        let installed = folders.iter().filter_map(|folder| {
            let sdk = Self {
                version: numbers_of(folder.file_name()?.to_str()?),
                roslyn: folder.join("Roslyn").join("bincore"),
                packs: dotnet
                    .with_file_name("packs")
                    .join("Microsoft.NETCore.App.Ref"),
            };
            // An upgrade can leave an empty folder behind.
            let is_whole = !machine.list(&sdk.roslyn).is_empty();
            is_whole.then_some(sdk)
        });
        installed.max_by_key(|sdk| sdk.version.clone())
    }

    /// The files of its standard library.
    fn references(&self, machine: &dyn Machine) -> Vec<PathBuf> {
        let framework = format!("net{}.0", self.version.first().unwrap_or(&0));
        let mut files = (machine.list(&self.packs).iter())
            .map(|pack| machine.list(&pack.join("ref").join(&framework)))
            .rfind(|files| !files.is_empty())
            .unwrap_or_default();
        files.retain(|file| file.extension() == Some("dll".as_ref()));
        files
    }
}

fn is_definition(tokens: &Tokens<'_>, index: usize) -> bool {
    tokens.after_parameters(index).is_some_and(|after| {
        tokens.get(after) == "{" || [tokens.get(after), tokens.get(after + 1)] == ["=", ">"]
    })
}

fn has_main(tokens: &Tokens<'_>) -> bool {
    tokens.has(&["Main", "("]) || first_statement(tokens).is_some()
}

/// Where the top-level statements begin, if there are any. They follow the directives, and come
/// before every type.
fn first_statement(tokens: &Tokens<'_>) -> Option<usize> {
    let count = tokens.iter().count();
    let mut first = 0;
    loop {
        let mut later = first + 1..count;
        first = match (tokens.get(first), tokens.get(first + 1)) {
            ("#", _) => later.find(|&index| tokens.begins_line(index))?,
            ("using", "var" | "(") => break,
            ("using" | "global", _) => later.find(|&index| tokens.get(index) == ";")? + 1,
            _ => break,
        };
    }
    let mut words = tokens.iter().skip(first);
    let word = words.find(|word| !MODIFIERS.contains(word))?;
    let is_a_declaration =
        TYPE_KEYWORDS.contains(&word) || ["namespace", "delegate", "["].contains(&word);
    (!is_a_declaration).then_some(first)
}

fn declare(function: &Signature) -> String {
    let result = if function.gives_list() {
        "List<int>"
    } else {
        "int"
    };
    let parameters = function.list_as_in_c(["int", "int[]", "int[][]", "Dictionary<int, int>"]);
    let name = function.name(Case::Pascal);
    format!("static {result} {name}({parameters})")
}

fn with_numbers(source: &str) -> String {
    let source = source.replace("laddersNumber", "LaddersNumbers.Get");
    format!("{source}\n{}", include_str!("csharp/LaddersNumbers.cs"))
}

fn exports<'a>(_: &Language, tokens: &Tokens<'a>) -> Vec<&'a str> {
    let mut names = outermost_types(tokens);
    names.extend(extension_methods(tokens));
    names.extend(has_main(tokens).then_some("main"));
    names
}

fn outermost_types<'a>(tokens: &Tokens<'a>) -> Vec<&'a str> {
    let mut names = Vec::new();
    let mut end_of_type = 0;
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1);
        if index >= end_of_type && TYPE_KEYWORDS.contains(&token) && !TYPE_KEYWORDS.contains(&next)
        {
            names.push(next);
            // `record Jump(int From, int To);` has no block.
            end_of_type = end_of_declaration(tokens, index);
        }
    }
    names
}

/// The index after the block or the `;` that comes first from `start` on.
fn end_of_declaration(tokens: &Tokens<'_>, start: usize) -> usize {
    let mut rest = tokens.iter().enumerate().skip(start);
    match rest.find(|(_, token)| ["{", ";"].contains(token)) {
        Some((semicolon, ";")) => semicolon + 1,
        _ => tokens.end_of_block(start),
    }
}

/// A program uses these without naming their class.
fn extension_methods<'a>(tokens: &Tokens<'a>) -> Vec<&'a str> {
    let name_before = |bracket: usize| match tokens.before(bracket) {
        ">" => (0..bracket)
            .rfind(|&index| tokens.get(index) == "<")
            .map(|angle| tokens.before(angle)),
        name => Some(name),
    };
    tokens
        .find(&["(", "this"])
        .filter(|bracket| tokens.get(bracket + 2).starts_with(char::is_alphabetic))
        .filter_map(name_before)
        .collect()
}

/// A file brings the types that it names, the other parts of its partial classes, and its
/// project's `global using` lines.
fn link(linker: &mut Linker<'_>, member: usize) {
    let user = linker.units()[member];
    linker.add_exporters(user, |_| true);
    let own_tokens = CSHARP.tokens(&user.text);
    let partial = own_tokens.find(&["partial", "class"]);
    let partial: Vec<&str> = partial.map(|index| own_tokens.get(index + 2)).collect();
    let mut with_usings = Vec::new();
    for (index, unit) in linker.units().iter().enumerate() {
        let has_a_part = |class: &&str| {
            unit.exports.contains(*class)
                && CSHARP.tokens(&unit.text).has(&["partial", "class", class])
        };
        if partial.iter().any(has_a_part) {
            linker.add(index);
        } else if unit.exports.is_empty() && unit.text.contains("global using") {
            with_usings.push(index);
        }
    }
    // Those that a build has written are `USINGS`.
    linker.add_nearest(user, with_usings.into_iter(), |unit| {
        !unit.name.ends_with(".g.cs")
    });
}

fn build(source: &Source, machine: &dyn Machine) -> Result<Built> {
    let dotnet = machine.find(&DOTNET)?;
    let sdk = Sdk::newest(&dotnet, machine).ok_or_else(|| BuildError::Machine {
        cause: "the .NET SDK has no C# compiler".into(),
        help: "install the .NET SDK again".into(),
    })?;
    let program = source.path("solution.dll");
    let mut command = argv![&dotnet, "exec", sdk.roslyn.join("csc.dll")];
    command.extend(OPTIONS.map(Into::into));
    command.push(option("-out:", &program));
    for library in sdk.references(machine) {
        command.push(option("-reference:", &library));
    }
    for file in source.files() {
        let path = if source.is_entry(file) {
            source.entry_path("cs")
        } else {
            file.path.clone()
        };
        command.push(option("", &machine.save(path, edited(source, file))?));
    }
    let terminal = include_str!("csharp/Terminal.cs");
    command.push(option(
        "",
        &machine.save(source.path("driver.terminal.cs"), terminal)?,
    ));
    if source.call.is_some() {
        let driver = include_str!("csharp/Driver.cs");
        command.push(option("", &machine.save(source.path("driver.cs"), driver)?));
        let has_statements = |file: &File| first_statement(&file.tokens()).is_some();
        if !source.files().any(has_statements) {
            command.push("-main:laddersdriver.Caller".into());
        }
    }
    compile(source, machine, command)?;

    // The compiler's own settings name a runtime that is sure to be there.
    let settings = sdk.roslyn.join("csc.runtimeconfig.json");
    let mut run = argv![dotnet, "exec", "--runtimeconfig", settings, program];
    if let Some(Call {
        name,
        scopes,
        types,
    }) = &source.call
    {
        run.extend(argv![name, types, scopes.last().map_or("", String::as_str)]);
    }
    Ok(Built {
        run,
        ..Built::default()
    })
}

/// The compiler would split a path that is not quoted at a comma.
fn option(name: &str, path: &Path) -> OsString {
    format!("{name}\"{}\"", path.display()).into()
}

/// A file's text as it is compiled. Its lines keep their numbers.
fn edited(source: &Source, file: &File) -> String {
    let text = without_terminal(&file.tokens());
    match &source.call {
        Some(call) => entering_the_driver(text, call),
        None => text,
    }
}

fn without_terminal(tokens: &Tokens<'_>) -> String {
    let mut edits = Vec::new();
    for method in ["Clear", "ReadKey"] {
        for index in tokens.find(&["Console", ".", method, "("]) {
            let is_qualified = tokens.before(index) == ".";
            let first = index.saturating_sub(if is_qualified { 2 } else { 0 });
            edits.push((first..index + 1, "laddersdriver.Terminal"));
        }
    }
    if tokens.has(&["static", "System", ".", "Console"]) {
        let calls = tokens.find(&["ReadKey", "("]);
        for index in calls.filter(|&index| tokens.before(index) != ".") {
            edits.push((index..index + 1, "laddersdriver.Terminal.ReadKey"));
        }
    }
    tokens.replacing(edits)
}

/// Top-level statements are always the entry point, so the first of them starts the driver. If the
/// function is among them, it may use their variables, and is then handed over once those are set.
fn entering_the_driver(mut text: String, call: &Call) -> String {
    let tokens = CSHARP.tokens(&text);
    let Some(first) = first_statement(&tokens) else {
        return text;
    };
    let start = tokens.span(first).start;
    let name = call.name.as_str();
    let definition = (tokens.find(&[name, "("]))
        .find(|&index| call.scopes.is_empty() && is_definition(&tokens, index));
    if let Some(index) = definition {
        let end = tokens.span(end_of_declaration(&tokens, index) - 1).end;
        text.insert_str(end, &format!("; laddersdriver.Caller.Call({name});"));
    }
    text.insert_str(start, "laddersdriver.Caller.Main(args); ");
    text
}

/// An older project has no `USINGS`, and may use a name that they make ambiguous.
fn compile(source: &Source, machine: &dyn Machine, mut command: Argv) -> Result<()> {
    let usings = machine.save(source.path("usings.cs"), USINGS)?;
    command.push(option("", &usings));
    let output = in_time(source, machine.run(command.clone(), None)?)?;
    if output.succeeded {
        return Ok(());
    }
    if output.stdout.contains(AMBIGUOUS_NAME) {
        machine.write(&usings, b"")?;
        if machine.run(command, None)?.succeeded {
            return Ok(());
        }
    }
    if source.call.is_some() && output.stdout.contains(UNASSIGNED) {
        return Err(BuildError::CannotCall(output.stdout));
    }
    // The compiler reports its errors on stdout.
    let stderr = format!("{}{}", output.stdout, output.stderr);
    Err(source.does_not_compile(Output { stderr, ..output }).into())
}
