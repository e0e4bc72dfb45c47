//! Files that end in a checksum.

/// Mends the checksum, which would otherwise stop nearly every input at the door.
pub fn resealed(bytes: &[u8]) -> Vec<u8> {
    let body = &bytes[..bytes.len().saturating_sub(8)];
    let sum = body.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    [body, &sum.to_le_bytes()].concat()
}
