//! What `colony site` builds in place of the command, whose own subcommands a page has no use for.

fn main() {
    #[cfg(target_arch = "wasm32")]
    colony_web::install();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This is the module of a static site. Build that with `colony site --out DIR`.");
}
