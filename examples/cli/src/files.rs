//! Reading text however it was saved, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::NamedTempFile;

/// The end of a file's name after the last dot, in lower case.
pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Opens text as a stream; `-` is standard input. UTF-16 becomes UTF-8, and a BOM is dropped.
pub fn open_text(path: &Path) -> Result<impl BufRead + use<>> {
    let open = || -> io::Result<_> {
        let mut input: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut head = Vec::new();
        input.by_ref().take(4).read_to_end(&mut head)?;
        // Without a BOM, UTF-16 gives itself away by the zero half of each ASCII character.
        let encoding = match head[..] {
            [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
            [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(encoding).utf8_passthru(true).strip_bom(true);
        Ok(BufReader::new(decoder.build(Cursor::new(head).chain(input))))
    };
    open().with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a whole text file, as [`open_text`] does. What is not Unicode is taken as Windows-1252.
pub fn read_text(path: &Path, most_mib: usize) -> Result<String> {
    read_rest(open_text(path)?, most_mib).with_context(|| format!("cannot read {}", path.display()))
}

/// Reads what is left of a stream from [`open_text`].
pub fn read_rest(input: impl Read, most_mib: usize) -> Result<String> {
    let bytes = read_bytes(input, most_mib)?;
    ensure!(!bytes.contains(&0), "it is not text");
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into_owned()))
}

/// Reads a stream to its end, unless it is too long.
pub fn read_bytes(input: impl Read, most_mib: usize) -> Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), (most_mib as u64) << 20);
    input.take(most + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most, "it is over {most_mib} MiB");
    Ok(bytes)
}

/// The lines of a stream. A failed read or too long a line is an error, and the last item.
pub fn lines(input: impl BufRead, most_mib: usize) -> impl Iterator<Item = Result<Vec<u8>>> {
    let (mut input, most) = (Some(input), most_mib << 20);
    let read = move |input: &mut dyn BufRead| {
        let mut line = Vec::new();
        input.take(most as u64 + 1).read_until(b'\n', &mut line)?;
        ensure!(line.len() <= most, "a line is longer than {most_mib} MiB");
        Ok(line)
    };
    std::iter::from_fn(move || {
        let line = read(input.as_mut()?);
        input.take_if(|_| line.is_err());
        (!line.as_ref().is_ok_and(Vec::is_empty)).then_some(line)
    })
}

/// Replaces a file in one step: a reader, or a crash, finds the old contents or the new.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.append(contents)?;
    file.commit()
}

/// A file that is written bit by bit, and takes its name only on [`commit`](AtomicFile::commit).
/// Create it before a long job, so that a bad path is refused at once.
pub struct AtomicFile {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    Draft {
        draft: NamedTempFile,
        target: PathBuf,
    },
    /// A pipe or a device, which must not be replaced.
    Stream(File),
}

impl AtomicFile {
    pub fn create(path: &Path) -> Result<AtomicFile> {
        let sink = Sink::open(path).with_context(|| cannot_write(path))?;
        Ok(AtomicFile { path: path.to_owned(), sink })
    }

    pub fn append(&mut self, contents: impl AsRef<[u8]>) -> Result<()> {
        let file = match &mut self.sink {
            Sink::Draft { draft, .. } => draft.as_file_mut(),
            Sink::Stream(file) => file,
        };
        file.write_all(contents.as_ref()).with_context(|| cannot_write(&self.path))
    }

    pub fn commit(self) -> Result<()> {
        let Sink::Draft { draft, target } = self.sink else { return Ok(()) };
        let synced = draft.as_file().sync_all();
        let renamed = synced.and_then(|()| draft.persist(target).map_err(|failure| failure.error));
        renamed.map(drop).with_context(|| cannot_write(&self.path))
    }
}

impl Sink {
    fn open(path: &Path) -> Result<Sink> {
        let existing = fs::metadata(path).ok();
        match &existing {
            Some(old) if old.is_dir() => bail!("it is a directory"),
            Some(old) if !old.is_file() => return Ok(Sink::Stream(File::create(path)?)),
            Some(old) if old.permissions().readonly() => bail!("it is read-only"),
            _ => {}
        }
        // Through a link, the file that it points to is the one to replace.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().context("it is a directory")?;
        ensure!(folder.is_dir(), "there is no directory {}", folder.display());
        // `create_new` gives the usual permissions, where a temporary file's are private.
        let mut builder = tempfile::Builder::new();
        let draft = builder.prefix(".colony-").make_in(folder, |name| File::create_new(name))?;
        if let Some(old) = existing {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Sink::Draft { draft, target })
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// The first of `name(1)`, `name(2)` and so on that no file has yet.
pub fn unused(name: impl Fn(usize) -> PathBuf) -> PathBuf {
    let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
    (1..).map(name).find(is_free).expect("there are more numbers than files")
}

/// Before a file of games is replaced by other `contents`, copies it to `NAME.~1~`. The result says
/// where the copy went, if one was needed.
pub fn back_up(path: &Path, contents: Option<&str>) -> Result<Option<String>> {
    let is_filled = fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
    let is_same = |new: &str| {
        fs::metadata(path).is_ok_and(|old| old.len() == new.len() as u64)
            && fs::read(path).is_ok_and(|old| old == new.as_bytes())
    };
    if !is_filled || contents.is_some_and(is_same) {
        return Ok(None);
    }
    let copy = unused(|number| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".~{number}~"));
        name.into()
    });
    fs::copy(path, &copy).with_context(|| cannot_write(&copy))?;
    Ok(Some(format!("The earlier {} is kept as {}", path.display(), copy.display())))
}
