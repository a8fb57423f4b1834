//! Landlock guards the files, and a seccomp filter denies the system calls that it does not cover.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::error::Error;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, AccessNet, BitFlags, CompatLevel, Compatible, RestrictionStatus,
    Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, make_bitflags,
    path_beneath_rules,
};
use nix::libc;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};
use seccompiler::SeccompCmpOp::{MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::rights::Rights;

/// The first that guards against truncation.
const OLDEST: ABI = ABI::V3;
const NEWEST: ABI = ABI::V9;
const LARGEST_FILE: u64 = 256 << 20;

const DENIED: &[i64] = &[
    // Every kind of network, and local services.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // Leaving the group whose memory is counted, and which is ended as one.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    // Memory that is no process's own, or that outlives it.
    libc::SYS_memfd_create,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    // Other programs' shared memory, queues and semaphores, whose ids can be guessed.
    libc::SYS_shmctl,
    libc::SYS_msgctl,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_semctl,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_mq_unlink,
    // Slowing other programs. With 0 for an id, these can still mean all of the user's.
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    // What Landlock lets anyone read of a file: its attributes, and its name when it is used.
    libc::SYS_getxattr,
    libc::SYS_lgetxattr,
    libc::SYS_listxattr,
    libc::SYS_llistxattr,
    libc::SYS_inotify_add_watch,
    libc::SYS_fanotify_mark,
    // getxattrat, listxattrat and file_getattr, which are the same on every processor.
    464,
    465,
    468,
    // The user's keys.
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
];

/// Calls that are denied if an argument, by its index, compares so with a value.
const DENIED_IF: &[(i64, u8, SeccompCmpOp, i32)] = &[
    // The limits and the scheduling of any process but itself, which is 0.
    (libc::SYS_prlimit64, 0, Ne, 0),
    (libc::SYS_sched_setaffinity, 0, Ne, 0),
    (libc::SYS_sched_setscheduler, 0, Ne, 0),
    (libc::SYS_sched_setparam, 0, Ne, 0),
    (libc::SYS_sched_setattr, 0, Ne, 0),
    // A pair of streams is only a pipe, but a datagram can be sent anywhere. The mask takes in SOCK_RAW.
    (libc::SYS_socketpair, 0, Ne, libc::AF_UNIX),
    (libc::SYS_socketpair, 1, MaskedEq(0b1110), libc::SOCK_DGRAM),
];

/// Landlock lets anyone change a file's mode, owner, times and attributes.
const METADATA_CALLS: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // fchmodat2, setxattrat, removexattrat and file_setattr, which are the same on every processor.
    452,
    463,
    466,
    469,
];

#[cfg(target_arch = "x86_64")]
const LEGACY_METADATA_CALLS: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const LEGACY_METADATA_CALLS: &[i64] = &[];

/// Why programs cannot be confined, if they cannot.
pub fn why_unsupported() -> Option<&'static str> {
    if ruleset().and_then(Ruleset::create).is_err() {
        return Some("Landlock is missing, too old or switched off");
    }
    // A filter binds only the thread that applies it.
    let can_filter = std::thread::spawn(|| deny(DENIED).is_ok())
        .join()
        .is_ok_and(|can| can);
    (!can_filter).then_some("system calls cannot be filtered")
}

/// `args` is the rights as JSON, and then the program's argv.
pub fn enter(mut args: impl Iterator<Item = OsString>) -> Result<Infallible, Box<dyn Error>> {
    let rights: Rights =
        serde_json::from_slice(args.next().unwrap_or_default().as_encoded_bytes())?;
    match rights {
        Rights::Only {
            read,
            write,
            may_change_modes,
        } => {
            let largest = getrlimit(Resource::RLIMIT_FSIZE)?.0.min(LARGEST_FILE);
            setrlimit(Resource::RLIMIT_FSIZE, largest, largest)?;
            setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
            let reading = path_beneath_rules(read, AccessFs::from_read(NEWEST));
            let created = ruleset()?.create()?.add_rules(reading)?;
            restrict(created, write, AccessFs::from_all(NEWEST))?;
            drop_capabilities()?;
            let all = [DENIED, METADATA_CALLS, LEGACY_METADATA_CALLS].concat();
            deny(if may_change_modes { DENIED } else { &all })?;
        }
        Rights::AllButWriting(write) => {
            let writing = AccessFs::from_write(OLDEST);
            let created = Ruleset::default().handle_access(writing)?.create()?;
            restrict(created, write, writing)?;
        }
    }
    Err(Command::new(args.next().unwrap_or_default())
        .args(args)
        .exec()
        .into())
}

/// Gives up root's powers, such as setting the clock. It keeps the one by which root can read a
/// compiler in a user's home folder, since Landlock binds it all the same. Landlock has also set
/// `no_new_privs`, so an exec gives none back.
fn drop_capabilities() -> rustix::io::Result<()> {
    let kept = capabilities(None)?.permitted & CapabilitySet::DAC_OVERRIDE;
    let sets = CapabilitySets {
        effective: kept,
        permitted: kept,
        inheritable: CapabilitySet::empty(),
    };
    set_capabilities(None, sets)
}

/// Applies the rules, with this access to these folders.
fn restrict(
    rules: RulesetCreated,
    folders: Vec<PathBuf>,
    access: BitFlags<AccessFs>,
) -> Result<RestrictionStatus, RulesetError> {
    // We read the files that it leaves, so none may be a symlink or a FIFO.
    let special =
        make_bitflags!(AccessFs::{MakeSym | MakeFifo | MakeSock | MakeChar | MakeBlock | IoctlDev});
    let writable = folders.into_iter().chain(["/dev/null".into()]);
    rules
        .add_rules(path_beneath_rules(writable, access & !special))?
        .restrict_self()
}

/// Forbids all that this kernel can forbid, which must be enough to guard the files.
fn ruleset() -> Result<Ruleset, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(OLDEST))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))
}

/// Denies these calls, and those of [`DENIED_IF`].
fn deny(calls: &[i64]) -> Result<(), Box<dyn Error>> {
    let mut rules: BTreeMap<_, _> = calls.iter().map(|&call| (call, Vec::new())).collect();
    for (call, index, operator, value) in DENIED_IF.iter().cloned() {
        let condition =
            SeccompCondition::new(index, SeccompCmpArgLen::Dword, operator, value.try_into()?)?;
        rules
            .entry(call)
            .or_default()
            .push(SeccompRule::new(vec![condition])?);
    }
    let filter = SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EPERM.cast_unsigned()),
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
