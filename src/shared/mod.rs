//! Helpers that are not about boards. The library, the command and the playground each compile
//! their own copy of what they need, so that none of it has to be public.
#![allow(
    dead_code,
    reason = "each crate, under each feature, uses its own share of these"
)]

#[cfg(feature = "check")]
pub(crate) mod lock;
#[cfg(any(feature = "check", feature = "generate"))]
pub(crate) mod random;
