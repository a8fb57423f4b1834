//! Writes a zip.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// It ends each zip that we write, so that one of ours can be told from a user's.
pub const SIGNATURE: &str = "Written by ladders.";

/// The same files give the same bytes. Their names must differ.
pub fn zip<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let write = || -> zip::result::ZipResult<_> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        archive.set_comment(SIGNATURE)?;
        for (name, bytes) in files {
            archive.start_file(name, SimpleFileOptions::default())?;
            archive.write_all(bytes)?;
        }
        archive.finish()
    };
    write().expect("memory can be written").into_inner()
}
