//! Writes a record.

use std::fmt::{self, Display, Formatter, Write};

use crate::{House, Position, Record};

/// Text inside a tag or a comment. Nothing in it can act as a forum's markup, or on a terminal.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '\n' => f.write_str("\\n"),
            '"' | '{' | '}' | '\\' => write!(f, "\\{character}"),
            '['
            | ']'
            | '<'
            | '\0'..' '
            | '\u{7f}'..'\u{a0}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}' => {
                write!(f, "\\u{:04x}", u32::from(character))
            }
            _ => f.write_char(character),
        })
    }
}

impl Record {
    fn write_tags(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut tag = |name: &str, value: &dyn Display| writeln!(f, "[{name} \"{value}\"]");
        let (start, settings) = (self.game.start(), self.game.start().settings());
        self.tags()
            .try_for_each(|(name, value)| tag(name, &Escaped(value)))?;
        tag("Rules", &Record::RULES_VERSION)?;
        tag("Rows", &settings.rows())?;
        tag("Rounds", &settings.rounds())?;
        tag("Order", &settings.order())?;
        if start != Position::start(settings.with_house(House::USUAL)) {
            tag("Position", &start)?;
        }
        self.resigned.map_or(Ok(()), |side| tag("Resigned", &side))
    }

    fn write_comments(&self, f: &mut Formatter<'_>, turns: usize) -> fmt::Result {
        let mut here = self.comments().filter(|comment| comment.0 == turns);
        here.try_for_each(|(_, text)| write!(f, " {{{}}}", Escaped(text)))
    }
}

/// The first round's number is written even with no turn after it, so that records can follow one
/// another in a file.
impl Display for Record {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        let mut round = self.game.start().round();
        write!(f, "\n{round}.")?;
        self.write_comments(f, 0)?;
        for (index, (position, turn)) in self.game.history().enumerate() {
            if position.round() != round {
                round = position.round();
                write!(f, "\n{round}.")?;
            }
            write!(f, " {turn}")?;
            self.write_comments(f, index + 1)?;
        }
        writeln!(f)
    }
}
