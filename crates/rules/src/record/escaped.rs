//! Reads the text of tags and comments, which may hold anything.

use crate::Fault;
use crate::notation::Cursor;

pub(super) fn in_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '-')
}

/// Takes `[Name `, if a quote follows.
fn name(cursor: &mut Cursor<'_>) -> Option<String> {
    cursor.eat_spaced('[').then_some(())?;
    let letter = || {
        cursor
            .take(Fault::End, |next| in_name(next).then_some(next))
            .ok()
    };
    let name: String = std::iter::from_fn(letter).collect();
    cursor.skip_space();
    (!name.is_empty() && cursor.peek().is_some_and(Cursor::is_quote)).then_some(name)
}

/// Whether `[Name "` begins here.
pub(super) fn is_tag(mut cursor: Cursor<'_>) -> bool {
    cursor.peek() == Some('[') && name(&mut cursor).is_some()
}

/// Takes `[Name "value"]`, and gives both with the value's column.
pub(super) fn tag(cursor: &mut Cursor<'_>) -> Option<(String, String, usize)> {
    // An editor for Markdown may have escaped the bracket.
    let closes = |cursor: &mut Cursor| cursor.eat_spaced(']') || cursor.eat_word("\\]");
    let mut start = *cursor;
    let (name, opening) = (name(&mut start)?, start.advance()?);
    // Between straight quotes any other quote is text. A word processor may have curled either of
    // the two, though.
    let (mut end, mut value) = (start, String::new());
    if !(opening == '"'
        && text_until(&mut end, &mut value, |next, _| next == '"')
        && closes(&mut end))
    {
        (end, value) = (start, String::new());
        let curled = |next| Cursor::is_quote(next) && (next, opening) != ('"', '"');
        text_until(&mut end, &mut value, |next, after| {
            curled(next) && closes(after)
        })
        .then_some(())?;
    }
    *cursor = end;
    Some((name, value, start.column()))
}

/// Reads escaped text up to and past the character that `ends` it, and says whether that came
/// before the line's end.
pub(super) fn text_until<'a>(
    cursor: &mut Cursor<'a>,
    text: &mut String,
    ends: impl Fn(char, &mut Cursor<'a>) -> bool,
) -> bool {
    while let Some(next) = cursor.advance() {
        match (next == '\\').then(|| escape(cursor.rest())).flatten() {
            Some((meant, length)) => {
                text.push(meant);
                (0..length).for_each(|_| _ = cursor.advance());
            }
            None if ends(next, cursor) => return true,
            None => text.push(next),
        }
    }
    false
}

/// What the text after a backslash stands for, and how many characters say so.
fn escape(text: &str) -> Option<(char, usize)> {
    match text.chars().next()? {
        'n' => Some(('\n', 1)),
        '“' | '”' => Some(('"', 1)),
        'u' => Some((
            char::from_u32(u32::from_str_radix(text.get(1..5)?, 16).ok()?)?,
            5,
        )),
        plain => "\"{}\\".contains(plain).then_some((plain, 1)),
    }
}
