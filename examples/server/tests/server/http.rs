//! Pages, and who may ask for them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use tempfile::TempDir;

use crate::Running;

const UPGRADE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
                       Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

/// The head of the response.
fn get(running: &Running, path: &str, host: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(running.address()).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\n{headers}\r\n").unwrap();
    let lines = BufReader::new(stream).lines().map(Result::unwrap);
    Vec::from_iter(lines.take_while(|line| !line.is_empty())).join("\n")
}

fn status(head: &str) -> &str {
    head.split(' ').nth(1).unwrap()
}

#[test]
fn the_embedded_page_comes_with_a_strict_policy() {
    let running = Running::start(|_| {});
    let head = get(&running, "/", "localhost", "");
    assert_eq!(status(&head), "200");
    assert!(head.contains("text/html") && head.contains("default-src 'none'"), "{head}");
    assert!(!head.contains("unsafe-inline"));
    assert_eq!(status(&get(&running, "/nothing.js", "localhost", "")), "404");
    assert!(running.server.shared_addresses().is_empty());
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let running = Running::start(|config| config.hosts = vec!["games.test".into()]);
    let own = running.address();
    for (host, origin, expected) in [
        (own.as_str(), Some(format!("http://{own}")), "101"),
        (&own, None, "101"),
        ("LOCALHOST:9", Some("http://localhost:9".into()), "101"),
        ("games.test", Some("https://games.test".into()), "101"),
        (&own, Some("http://other.test".into()), "403"),
        (&own, Some("http://127.0.0.1:9".into()), "403"),
        (&own, Some("null".into()), "403"),
        ("other.test", Some("http://other.test".into()), "403"),
        ("localhost.other.test", None, "403"),
        ("laptop.local", None, "403"),
    ] {
        let origin = origin.map(|origin| format!("Origin: {origin}\r\n")).unwrap_or_default();
        let head = get(&running, "/ws", host, &format!("{UPGRADE}{origin}"));
        assert_eq!(status(&head), expected, "{host} {origin}");
    }
    assert_eq!(status(&get(&running, "/", "other.test", "")), "403");
}

#[test]
fn connections_are_limited() {
    let running = Running::start(|config| config.connections = 1);
    let _first = running.guest("Ada");
    assert_eq!(status(&get(&running, "/ws", "localhost", UPGRADE)), "503");
}

#[test]
fn a_client_on_disk_is_served_from_its_folder_only() {
    let outer = TempDir::new().unwrap();
    let folder = outer.path().join("client");
    fs::create_dir(&folder).unwrap();
    for name in ["client/index.html", "client/own.js", "beside.js"] {
        fs::write(outer.path().join(name), name).unwrap();
    }
    let running = Running::start(|config| config.client = Some(folder));
    assert!(get(&running, "/own.js", "localhost", "").contains("text/javascript"));
    let absolute = format!("/{}", outer.path().join("beside.js").display());
    for path in ["/../beside.js", "/%2e%2e/beside.js", &absolute] {
        assert_eq!(status(&get(&running, path, "localhost", "")), "404", "{path}");
    }
}

#[test]
fn a_silent_or_half_sent_request_is_closed() {
    let running =
        Running::start(|config| config.request_patience = std::time::Duration::from_millis(50));
    for sent in ["", "GET / HTTP/1.1\r\nHost: loc", "HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n"] {
        let mut stream = TcpStream::connect(running.address()).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(30))).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        assert!(std::io::read_to_string(stream).is_ok(), "{sent:?}");
    }
}
