//! Writes a site over its earlier build, and leaves every other file as it is.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path};

use super::{Files, SiteError, at, checksum};

/// Has a checksum and a path on each line, for each file that was written.
const LIST: &str = ".site-files";
const LIST_HEADING: &str = "# What `site` wrote here, and so may replace.\n";

/// Refuses a folder in which these files would replace someone else's, or one that was edited since.
pub fn check(out: &Path, files: &Files) -> Result<BTreeSet<String>, SiteError> {
    let list = read(&out.join(LIST))?.unwrap_or(LIST_HEADING.into());
    let list = String::from_utf8_lossy(&list);
    let lines =
        list.strip_prefix(LIST_HEADING).ok_or_else(|| SiteError::InTheWay(out.join(LIST)))?;
    let written = BTreeSet::from_iter(lines.lines().map(str::to_owned));
    for (name, new) in files {
        let old = read(&out.join(name))?;
        if old.is_some_and(|old| old != *new && !written.contains(&line(name, &old))) {
            return Err(SiteError::InTheWay(out.join(name)));
        }
    }
    Ok(written)
}

pub fn write(out: &Path, files: &Files) -> Result<(), SiteError> {
    let earlier = check(out, files)?;
    let lines = BTreeSet::from_iter(files.iter().map(|(name, bytes)| line(name, bytes)));
    // Until the end both builds are listed, so that an interrupted one can be run again.
    write_list(out, earlier.union(&lines))?;
    for (name, bytes) in files {
        put(&out.join(name), bytes)?;
    }
    for listed in &earlier {
        let Some((_, name)) = listed.split_once(' ') else { continue };
        let is_inside =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let path = out.join(name);
        if is_inside
            && !files.contains_key(name)
            && read(&path)?.is_some_and(|old| line(name, &old) == *listed)
        {
            fs::remove_file(&path).map_err(at(&path))?;
        }
    }
    write_list(out, lines.iter())
}

fn line(name: &str, bytes: &[u8]) -> String {
    format!("{} {name}", checksum(bytes))
}

fn write_list<'a>(out: &Path, lines: impl Iterator<Item = &'a String>) -> Result<(), SiteError> {
    let text = lines.fold(LIST_HEADING.to_owned(), |text, line| text + line + "\n");
    put(&out.join(LIST), text.as_bytes())
}

fn put(path: &Path, bytes: &[u8]) -> Result<(), SiteError> {
    let write = || -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)
    };
    write().map_err(at(path))
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, SiteError> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(at(path)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(all: &[(&str, &str)]) -> Files {
        all.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())).collect()
    }

    #[test]
    fn a_build_replaces_the_last_and_keeps_what_it_did_not_write() {
        let out = tempfile::tempdir().unwrap();
        let text = |name| fs::read_to_string(out.path().join(name)).ok();
        fs::write(out.path().join("CNAME"), "mine").unwrap();
        write(out.path(), &files(&[("a/page", "1"), ("stale", "1"), ("edited", "1")])).unwrap();
        fs::write(out.path().join("edited"), "mine").unwrap();

        write(out.path(), &files(&[("a/page", "2")])).unwrap();
        let found = ["a/page", "stale", "edited", "CNAME"].map(text);
        assert_eq!(found, [Some("2".into()), None, Some("mine".into()), Some("mine".into())]);
    }

    #[test]
    fn nothing_is_written_if_a_file_is_someone_elses_or_was_edited() {
        for name in ["page", "theirs", LIST] {
            let out = tempfile::tempdir().unwrap();
            write(out.path(), &files(&[("page", "1")])).unwrap();
            fs::write(out.path().join(name), "mine").unwrap();

            let refusal =
                write(out.path(), &files(&[("new", "2"), ("page", "2"), ("theirs", "2")]));
            assert!(matches!(refusal, Err(SiteError::InTheWay(path)) if path.ends_with(name)));
            assert_eq!(fs::read_to_string(out.path().join(name)).unwrap(), "mine");
            assert!(!out.path().join("new").exists());
        }
    }
}
