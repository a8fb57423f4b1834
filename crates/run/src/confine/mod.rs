//! Keeps a program from the user's files and from the network.
//!
//! It is started by way of a second `ladders`, which drops those rights for good and then
//! execs the program. That needs no `unsafe`, as code between a fork and an exec would.

#[cfg(all(
    target_os = "linux",
    target_pointer_width = "64",
    target_endian = "little"
))]
mod linux;
mod rights;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

pub use rights::Rights;

use crate::error::{Error, Result};

/// The first argument of the second `ladders`. It is no command, and may change.
const FLAG: &str = "--internal-confine";

/// The user's other variables may hold secrets.
const VARIABLES: [&str; 5] = ["PATH", "LD_LIBRARY_PATH", "LANG", "LC_ALL", "LC_CTYPE"];

/// The parts of an installation, such as `/usr`, that hold no files of the user's own.
pub const PUBLIC_PARTS: [&str; 9] = [
    "bin",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "conf",
    "release",
    "pyvenv.cfg",
];

/// What else programs need of the system.
const SYSTEM: [&str; 14] = [
    "/usr/share",
    "/nix/store",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/self",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    "/etc/crypto-policies",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/pki/tls/openssl.cnf",
    "/etc/ssl/openssl.cnf",
];

/// What every program may read.
pub fn system() -> Vec<PathBuf> {
    let parts = ["/", "/usr", "/usr/local"]
        .into_iter()
        .flat_map(|root| PUBLIC_PARTS.map(|part| PathBuf::from(root).join(part)));
    let is_a_languages = |name: &str| name.starts_with("java") || name.starts_with("python");
    let settings = std::fs::read_dir("/etc").into_iter().flatten().flatten();
    let settings = settings.filter(|entry| entry.file_name().to_str().is_some_and(is_a_languages));
    parts
        .chain(SYSTEM.map(Into::into))
        .chain(settings.map(|entry| entry.path()))
        .collect()
}

/// A command that runs `argv` with only these rights.
pub fn command(rights: &Rights, argv: &[OsString]) -> Result<Command> {
    let rights = serde_json::to_string(rights).map_err(|error| {
        Error::new(
            format!("cannot confine the program: {error}"),
            "set TMPDIR to another folder",
        )
    })?;
    let mut command = Command::new("/proc/self/exe");
    command.arg(FLAG).arg(rights).args(argv);
    Ok(command)
}

pub fn hide_environment(command: &mut Command) {
    command.env_clear().envs(
        VARIABLES
            .into_iter()
            .filter_map(|name| Some((name, std::env::var_os(name)?))),
    );
}

/// Does not return if this is the second `ladders`.
pub fn exec_if_asked() {
    #[cfg(all(
        target_os = "linux",
        target_pointer_width = "64",
        target_endian = "little"
    ))]
    if std::env::args_os()
        .nth(1)
        .is_some_and(|first| first == FLAG)
    {
        let Err(error) = linux::enter(std::env::args_os().skip(2));
        eprintln!("cannot start the program: {error}");
        std::process::exit(126);
    }
}

/// Refuses a machine on which programs cannot be confined.
pub fn require() -> Result<()> {
    #[cfg(all(
        target_os = "linux",
        target_pointer_width = "64",
        target_endian = "little"
    ))]
    let why = linux::why_unsupported();
    #[cfg(not(all(
        target_os = "linux",
        target_pointer_width = "64",
        target_endian = "little"
    )))]
    let why = Some("that needs 64-bit Linux");
    why.map_or(Ok(()), |why| {
        Err(Error::new(
            format!("programs cannot be confined here, so none was run: {why}"),
            "use Linux 6.2 or later; or add --unconfined, which lets each program do all that you may do",
        ))
    })
}
