//! How JavaScript reaches [`Module::call`]: it writes the call at `reserve(length)`, runs `call()`,
//! and reads `reply_length()` bytes at `reply()`. After a trap, those bytes are the panic's message.

#![expect(unsafe_code, reason = "names are exported and imported; no pointer is followed here")]

use std::cell::RefCell;

use super::Module;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// `Date.now`.
    safe fn now() -> f64;
}

thread_local! {
    static MODULE: RefCell<Option<Module>> = const { RefCell::new(None) };
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

impl Module {
    /// An instance that reads the page's clock.
    pub fn in_page(games: crate::Games) -> Module {
        Module::new(games, || now() as u64)
    }

    /// Makes this the instance that the page calls. The page runs `main` first, which does this.
    pub fn install(self) {
        std::panic::set_hook(Box::new(|panic| BUFFER.set(panic.to_string().into_bytes())));
        MODULE.set(Some(self));
    }
}

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn call() {
    let call = BUFFER.take();
    let reply = MODULE.with_borrow_mut(|module| module.as_mut().map(|module| module.call(&call)));
    let unready = r#"{"error":"the application's `main` did not run its `App`"}"#;
    BUFFER.set(reply.unwrap_or_else(|| unready.to_owned()).into_bytes());
}

#[unsafe(no_mangle)]
extern "C" fn reply() -> *const u8 {
    BUFFER.with_borrow(Vec::as_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn reply_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}
