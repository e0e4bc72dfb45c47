//! Keeps other web sites from using a visitor's browser to reach the table.

use std::net::IpAddr;

use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use hyper::http::uri::Authority;

use super::Config;
use super::http::Response;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' blob: data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-cache"),
];

pub fn with_headers(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

pub fn check(headers: &HeaderMap, config: &Config) -> Result<(), &'static str> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or("");
    let authority = host.parse::<Authority>().ok().filter(|_| !host.contains('@'));
    if !authority.is_some_and(|authority| is_own_name(authority.host(), config)) {
        return Err("This table does not answer to that host name. Use its address, \
                    or start it with --allow-host.");
    }
    // A browser always names the page that opens a WebSocket. Other programs name none.
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    let site = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
    match site {
        Some(("http" | "https", site)) if site.eq_ignore_ascii_case(host) => Ok(()),
        _ => Err("This table answers only its own page."),
    }
}

/// Whether no outside name server can point this name at the table.
fn is_own_name(name: &str, config: &Config) -> bool {
    let name = name.trim_end_matches('.').to_ascii_lowercase();
    let is_address = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    let is_local = name == "localhost" || name.ends_with(".localhost");
    let is_neighbour = config.lan && (name.ends_with(".local") || !name.contains('.'));
    let is_allowed = config.hosts.iter().any(|allowed| allowed.eq_ignore_ascii_case(&name));
    is_address || is_local || is_neighbour || is_allowed
}
