//! The stack on Windows, where it is a number in the header of the executable and not a limit that
//! a parent sets. A run gets a copy with the number changed, whichever linker made the file.

use super::scratch::Scratch;
use crate::files::{self, failed, Result};
use std::path::{Path, PathBuf};
use text::digest;

/// Where the file says at which byte its PE signature is.
const SIGNATURE_POINTER: usize = 0x3c;
/// From that signature: the optional header's magic number, and `SizeOfStackReserve`.
const MAGIC: usize = 24;
const STACK_RESERVE: usize = MAGIC + 72;
const MAGIC_OF_64_BITS: [u8; 2] = 0x20b_u16.to_le_bytes();
/// The most that a program of 32 bits can spare of its addresses.
const NARROW_STACK: u64 = 1 << 29;

/// A copy of `executable` with a stack of `bytes`. It is made once for each build.
pub(super) fn with_stack(executable: &Path, bytes: u64, scratch: &Scratch) -> Result<PathBuf> {
    let built_at = executable.metadata().and_then(|data| data.modified());
    let built_at = built_at.map_err(failed("read", executable))?;
    let folder = digest(format!("{executable:?} {built_at:?} {bytes}").as_bytes());
    let copy = scratch.path().join(folder).join(files::name(executable));
    if !copy.exists() {
        let mut image = files::read(executable)?;
        set_stack(&mut image, bytes).ok_or(format!("{} is no executable", executable.display()))?;
        files::create(&copy, image)?;
    }
    Ok(copy)
}

fn set_stack(image: &mut [u8], bytes: u64) -> Option<()> {
    let start = u32::from_le_bytes(*image.get(SIGNATURE_POINTER..)?.first_chunk()?) as usize;
    let header = image.get_mut(start..).filter(|header| header.starts_with(b"PE\0\0"))?;
    let field = if *header.get(MAGIC..)?.first_chunk()? == MAGIC_OF_64_BITS {
        bytes.to_le_bytes().to_vec()
    } else {
        (bytes.min(NARROW_STACK) as u32).to_le_bytes().to_vec()
    };
    header.get_mut(STACK_RESERVE..STACK_RESERVE + field.len())?.copy_from_slice(&field);
    Some(())
}
