//! How JavaScript reaches [`Module::call`]: it writes the call at `reserve(length)`, runs `call()`,
//! and reads `reply_length()` bytes at `reply()`. After a trap, those bytes are the panic's message.

#![expect(unsafe_code, reason = "names are exported and imported; no pointer is followed here")]

use std::cell::RefCell;

use crate::Module;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// `Date.now`.
    safe fn now() -> f64;
}

thread_local! {
    static MODULE: RefCell<Module> = {
        std::panic::set_hook(Box::new(|panic| BUFFER.set(panic.to_string().into_bytes())));
        RefCell::new(Module::new(|| now() as u64))
    };
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn call() {
    let call = BUFFER.take();
    BUFFER.set(MODULE.with_borrow_mut(|module| module.call(&call)).into_bytes());
}

#[unsafe(no_mangle)]
extern "C" fn reply() -> *const u8 {
    BUFFER.with_borrow(Vec::as_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn reply_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}
