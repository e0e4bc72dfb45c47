//! The one way in which a command writes a file: whole or not at all, and never at the cost of an
//! earlier one.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use super::output;
use super::signals::{self, Hold};

/// Writes a file in one step: a reader, Ctrl-C or a full disk leaves the old contents or the new.
/// A file that held something else is kept as `NAME.~1~`, and a note says so.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// let path = folder.path().join("notes.txt");
/// colony_table::command::write_file(&path, "first")?;
/// colony_table::command::write_file(&path, "second")?;
/// assert_eq!(std::fs::read_to_string(folder.path().join("notes.txt.~1~"))?, "first");
/// # Ok::<(), anyhow::Error>(())
/// ```
///
/// # Errors
/// With the path and the cause, if it cannot be written.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    Staged::new(path, &mut contents.as_ref())?.commit(Earlier::Keep)?.iter().for_each(output::note);
    Ok(())
}

/// Finds out before a long job whether its result can be written. It changes nothing.
///
/// # Errors
/// As [`write_file`].
pub fn check_writable(path: &Path) -> Result<()> {
    scratch_beside(path).map(drop)
}

/// Adds to the end of a file, all of the bytes or none.
///
/// # Errors
/// If they cannot be written.
pub fn append_whole(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    let before = file.metadata()?;
    // A pipe can block for ever, and then Ctrl-C must work.
    let _hold = before.is_file().then(signals::hold);
    file.write_all(bytes).inspect_err(|_| drop(file.set_len(before.len())))
}

/// A file without a name on the disk that `path` is on. It vanishes however the process ends.
pub(crate) fn scratch_beside(path: &Path) -> Result<File> {
    let _hold = signals::hold();
    let open = || match target(path)? {
        Some(target) => Ok(tempfile::tempfile_in(folder(&target)?)?),
        None => anyhow::Ok(tempfile::tempfile()?),
    };
    open().with_context(|| cannot_write(path))
}

/// What becomes of a file that is replaced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Earlier {
    Keep,
    /// It is this command's own, or the user has given it up.
    Discard,
}

/// Contents that are on the disk, and lack only their name.
pub(crate) struct Staged<'a> {
    path: &'a Path,
    /// The draft and its target. A pipe or a device has neither, and is written at once.
    draft: Option<(NamedTempFile, PathBuf)>,
    /// It is dropped last, when the draft has its name or is gone.
    _hold: Option<Hold>,
}

impl<'a> Staged<'a> {
    pub fn new(path: &'a Path, contents: &mut dyn Read) -> Result<Staged<'a>> {
        let mut stage = || {
            let Some(target) = target(path)? else {
                io::copy(contents, &mut File::create(path)?)?;
                return anyhow::Ok(Staged { path, draft: None, _hold: None });
            };
            let hold = signals::hold();
            // `create_new` gives the usual permissions, where a temporary file's are private.
            let mut draft = tempfile::Builder::new()
                .make_in(folder(&target)?, |name| File::create_new(name))?;
            if let Ok(old) = fs::metadata(&target) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            io::copy(contents, draft.as_file_mut())?;
            draft.as_file().sync_all()?;
            Ok(Staged { path, draft: Some((draft, target)), _hold: Some(hold) })
        };
        stage().with_context(|| cannot_write(path))
    }

    /// Gives the contents their name. The result says where an earlier file went.
    pub fn commit(mut self, earlier: Earlier) -> Result<Option<String>> {
        let Some((draft, target)) = self.draft.take() else { return Ok(None) };
        let rename = || {
            let is_filled = fs::metadata(&target).is_ok_and(|old| old.len() > 0);
            let is_kept = earlier == Earlier::Keep
                && is_filled
                && !have_same_contents(&target, draft.path()).unwrap_or(false);
            let copy = is_kept.then(|| set_aside(&target)).transpose()?;
            draft.persist(&target).map_err(|failure| failure.error)?;
            io::Result::Ok(copy)
        };
        let copy = rename().with_context(|| cannot_write(self.path))?;
        let name = self.path.display();
        Ok(copy.map(|copy| format!("The earlier {name} is kept as {}", copy.display())))
    }
}

/// Renames a file to `NAME.~1~`, or to the next such name that is free.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let copy = unused(|number| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".~{number}~"));
        name.into()
    });
    fs::rename(path, &copy).map(|()| copy)
}

/// The first of `name(1)`, `name(2)` and so on that no file has yet.
pub(crate) fn unused(name: impl Fn(usize) -> PathBuf) -> PathBuf {
    let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
    (1..).map(name).find(is_free).expect("there are more numbers than files")
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// The file to replace, which through a link is the one that it points to. A pipe or a device must
/// not be replaced, and gives `None`.
pub(crate) fn target(path: &Path) -> Result<Option<PathBuf>> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => bail!("it is a directory"),
        Ok(old) if !old.is_file() => Ok(None),
        Ok(old) if old.permissions().readonly() => bail!("it is read-only"),
        Ok(_) if path.is_symlink() => Ok(Some(fs::canonicalize(path)?)),
        _ => Ok(Some(path.to_owned())),
    }
}

fn folder(target: &Path) -> Result<PathBuf> {
    let folder = std::path::absolute(target)?.parent().context("it is a directory")?.to_owned();
    ensure!(folder.is_dir(), "there is no directory {}", folder.display());
    Ok(folder)
}

fn have_same_contents(one: &Path, other: &Path) -> io::Result<bool> {
    if fs::metadata(one)?.len() != fs::metadata(other)?.len() {
        return Ok(false);
    }
    let mut one = BufReader::new(File::open(one)?);
    let mut other = File::open(other)?;
    let mut piece = Vec::new();
    while !one.fill_buf()?.is_empty() {
        piece.resize(one.buffer().len(), 0);
        other.read_exact(&mut piece)?;
        if piece != one.buffer() {
            return Ok(false);
        }
        one.consume(piece.len());
    }
    Ok(true)
}
