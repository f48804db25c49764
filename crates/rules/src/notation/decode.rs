use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text in a file as an editor may have saved it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252.
///
/// Bytes that fit none of these become U+FFFD, which is refused with its place wherever it is not free text.
///
/// ```
/// assert_eq!(feldzug_rules::decode(b"{Gr\xfc\xdfe}"), "{Grüße}");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Notation is ASCII, of which UTF-16 leaves every other byte zero.
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if zeros(1) > bytes.len() / 4 => UTF_16LE,
        None if zeros(0) > bytes.len() / 4 => UTF_16BE,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    };
    encoding.decode_with_bom_removal(bytes).0
}
