//! The files that a game carries to the browser.

use include_dir::Dir;

/// Files that are built into the program. [`folder!`](crate::folder) makes one.
#[derive(Clone, Copy, Debug)]
pub struct Folder(&'static Dir<'static>);

impl Folder {
    #[doc(hidden)]
    pub const fn from_dir(dir: &'static Dir<'static>) -> Folder {
        Folder(dir)
    }

    /// The contents of the file at this path, which has `/` between its parts.
    pub(crate) fn file(self, path: &str) -> Option<&'static [u8]> {
        self.0.get_file(path).map(|file| file.contents())
    }

    /// Every file's path and contents.
    pub(crate) fn all_files(self) -> Vec<(&'static str, &'static [u8])> {
        let own = self.0.files().filter_map(|file| Some((file.path().to_str()?, file.contents())));
        own.chain(self.0.dirs().flat_map(|dir| Folder(dir).all_files())).collect()
    }

    /// The names of the files that are in no subfolder.
    pub(crate) fn top_files(self) -> Vec<&'static str> {
        self.0.files().filter_map(|file| file.path().to_str()).collect()
    }
}

/// Builds a folder into the program, for [`Listing::with_web`](crate::Listing::with_web), as in
/// `folder!("$CARGO_MANIFEST_DIR/web")`.
///
/// Cargo notices a changed file, but a new one only when the crate is next compiled. A build for the
/// browser leaves the files out, since a static site has them beside it.
#[macro_export]
macro_rules! folder {
    ($path:tt) => {{
        use $crate::__include_dir as include_dir;
        #[cfg(not(target_arch = "wasm32"))]
        static FILES: include_dir::Dir<'static> = include_dir::include_dir!($path);
        #[cfg(target_arch = "wasm32")]
        static FILES: include_dir::Dir<'static> = include_dir::Dir::new("", &[]);
        $crate::Folder::from_dir(&FILES)
    }};
}
