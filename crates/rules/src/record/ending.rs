//! Finds a line that has words where the next turn belongs, such as `4. Links gibt auf`.

use super::kinds::TextLine;
use super::turns::Turns;
use crate::Game;

/// Whether `line`, which stands directly below the notation in `above`, begins with the number that
/// comes next and has words but no step.
pub(super) fn may_be_ending(line: &TextLine, above: &TextLine, turns: &Turns, game: &Game) -> bool {
    if line.has_step() || line.first_word.is_none() || !line.text.contains(char::is_alphabetic) {
        return false;
    }
    let Some(number) = line.round().or_else(|| number_like(above, line)) else {
        return false;
    };
    let round = turns.position(game).round();
    let follows_half_a_round = number == round + 1 && !turns.are_whole_rounds(game);
    // Some people number the turns.
    let counts_turns = above.round().is_some_and(|last| {
        usize::from(last) == turns.count(game) && last.checked_add(1) == Some(number)
    });
    number == round || follows_half_a_round || counts_turns
}

/// A number without a dot is a round's only if the line above has its number in the same form, as
/// in a table.
fn number_like(above: &TextLine, line: &TextLine) -> Option<u8> {
    let (form_above, _) = numbering(&above.text)?;
    let (form, number) = numbering(&line.text)?;
    (above.round().is_some() && form == form_above).then_some(number)
}

/// The signs before a number and the character after it.
type Form<'a> = (&'a str, Option<char>);

/// The number that `text` begins with.
fn numbering(text: &str) -> Option<(Form<'_>, u8)> {
    let (before, rest) = text.split_at(text.find(char::is_alphanumeric)?);
    let (digits, after) = rest.split_at(rest.find(|next: char| !next.is_ascii_digit())?);
    let is_date_or_time = after.chars().nth(1).is_some_and(|it| it.is_ascii_digit());
    let number = digits.parse().ok().filter(|_| !is_date_or_time)?;
    Some(((before, after.chars().next()), number))
}
