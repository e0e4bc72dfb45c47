//! Built-in weights, which a static site leaves out of its module and fetches when they are needed.

/// The bytes of a file of weights, as with [`include_bytes!`], but not in a `const`.
///
/// Use it where a bot is made or first searches. In a static site of `colony-table` the file is then
/// not part of the first load: the page fetches it when this expression is first evaluated.
///
/// ```
/// fn weights() -> &'static [u8] {
///     colony_ai::include_weights!(concat!(env!("CARGO_MANIFEST_DIR"), "/weights/hex61.weights"))
/// }
/// assert!(weights().len() > 100_000);
/// ```
#[macro_export]
macro_rules! include_weights {
    ($path:expr) => {
        $crate::weights_at!($path)
    };
}

#[cfg(not(all(feature = "fetch-weights", target_arch = "wasm32")))]
#[doc(hidden)]
#[macro_export]
macro_rules! weights_at {
    ($path:expr) => {
        include_bytes!($path).as_slice()
    };
}

/// Puts the file in a custom section, which is no part of the module's memory, so that the site's
/// builder can move it out.
#[cfg(all(feature = "fetch-weights", target_arch = "wasm32"))]
#[doc(hidden)]
#[macro_export]
macro_rules! weights_at {
    ($path:expr) => {
        $crate::weights_at!($path, concat!("weights:", module_path!(), ":", line!(), ":", $path))
    };
    ($path:expr, $section:expr) => {{
        // The linker keeps a section only if it takes the object file, which it does for this function.
        #[inline(never)]
        fn weights() -> &'static [u8] {
            const LENGTH: usize = include_bytes!($path).len();
            #[unsafe(link_section = $section)]
            static _FILE: [u8; LENGTH] = *include_bytes!($path);
            static FETCHED: ::std::sync::OnceLock<Vec<u8>> = ::std::sync::OnceLock::new();
            FETCHED.get_or_init(|| $crate::include::fetch($section, LENGTH))
        }
        weights()
    }};
}

/// Asks the page for the file that was in this section.
#[cfg(all(feature = "fetch-weights", target_arch = "wasm32"))]
pub fn fetch(section: &str, length: usize) -> Vec<u8> {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        fn weights(section: *const u8, section_length: usize, into: *mut u8, length: usize);
    }
    let mut bytes = vec![0; length];
    // SAFETY: the host reads the name and writes `length` bytes, and both buffers are that long.
    unsafe { weights(section.as_ptr(), section.len(), bytes.as_mut_ptr(), length) };
    bytes
}
