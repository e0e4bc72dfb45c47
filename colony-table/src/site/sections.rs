//! Takes the files of `colony_ai::include_weights!` out of a module.

use super::{Files, checksum};

const HEADER: &[u8] = b"\0asm\x01\0\0\0";
const CUSTOM_SECTION: u8 = 0;
const WEIGHTS: &[u8] = b"weights:";

/// Gives `table.wasm` and its weights. Each of their sections is left holding the name of its file,
/// which follows from the contents, so that no cache has an older file by that name.
pub fn split(module: &[u8]) -> Option<Files> {
    let mut files = Files::new();
    let mut slim = HEADER.to_vec();
    let mut rest = module.strip_prefix(HEADER)?;
    while let Some(&id) = rest.split_off_first() {
        let mut section = take_sized(&mut rest)?;
        let mut stub = Vec::new();
        let mut contents = section;
        if id == CUSTOM_SECTION
            && let Some(name) = take_sized(&mut contents).filter(|name| name.starts_with(WEIGHTS))
        {
            let file = format!("{}.weights", checksum(contents));
            put_sized(&mut stub, name);
            stub.extend(file.as_bytes());
            files.insert(file, contents.to_vec());
            section = &stub;
        }
        slim.push(id);
        put_sized(&mut slim, section);
    }
    files.insert("table.wasm".to_owned(), slim);
    Some(files)
}

fn take_sized<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = usize::try_from(leb128::read::unsigned(bytes).ok()?).ok()?;
    bytes.split_off(..length)
}

fn put_sized(into: &mut Vec<u8>, bytes: &[u8]) {
    leb128::write::unsigned(into, bytes.len() as u64).expect("a vector has room");
    into.extend(bytes);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn module(sections: &[(u8, &[&[u8]])]) -> Vec<u8> {
        let mut module = HEADER.to_vec();
        for (id, parts) in sections {
            module.push(*id);
            put_sized(&mut module, &parts.concat());
        }
        module
    }

    #[test]
    fn weights_leave_their_name_behind_and_other_sections_stay() {
        let weights = [7; 300];
        let name = format!("{}.weights", checksum(&weights));
        let with = |contents| {
            module(&[
                (1, &[b"\x09weights:a"]),
                (0, &[b"\x09weights:a", contents]),
                (0, &[b"\x01n", &weights]),
            ])
        };
        let expected =
            [(name.clone(), weights.to_vec()), ("table.wasm".into(), with(name.as_bytes()))];
        assert_eq!(split(&with(&weights)), Some(expected.into()));
        assert_eq!(split(&with(&weights)[..100]), None);
    }
}
