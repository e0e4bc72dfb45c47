//! Rooms over HTTP and WebSocket, and their storage.
