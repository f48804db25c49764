use std::borrow::Cow;

/// Windows-1252 from 0x80 to 0x9f; its other bytes are their own code points. A library for it would bring the lookups
/// of every other encoding into the static site.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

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
    // A record that we wrote is UTF-8, even if its comments are full of zeros.
    let begins_with_tag = matches!(bytes, [b'[', next, ..] if *next != 0);
    let windows = |&byte: &u8| WINDOWS.chars().nth(usize::from(byte).wrapping_sub(0x80)).unwrap_or(byte.into());
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if !begins_with_tag && zeros(1) > bytes.len() / 4 => utf16(bytes, u16::from_le_bytes),
        _ if !begins_with_tag && zeros(0) > bytes.len() / 4 => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows).collect(), Cow::Borrowed),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let (pairs, odd) = bytes.as_chunks();
    let characters =
        char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).chain(odd.iter().map(|_| None));
    characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

#[test]
fn every_byte_and_every_broken_pair_gets_a_character() {
    assert_eq!(decode(b"\x7f\x80\x84\x93\x9f\xa0\xff"), "\u{7f}€„“Ÿ\u{a0}ÿ");
    assert_eq!(decode(b"\xff\xfe\x3d\xd8\x25\xdd\x3d\xd8a\0b"), "🔥\u{fffd}a\u{fffd}");
    assert_eq!(decode(b"\xef\xbb\xbfa\xff"), "a\u{fffd}");
}
