//! A reply by post often comes with words, and they may look like a record. Its link wins.

use feldzug_rules::Record;

use super::{Paste, Pasted};
use crate::base::protocol::Refusal;
use crate::features::post::ALL_BY_POST;
use crate::host::{Context, Flow, Games, Selection, Selects};
use crate::model::postmark::Postmark;

impl Selects for Paste {
    fn selection(&self) -> Result<Selection, Refusal> {
        match self.links_by_post().next() {
            Some(_) => Ok(ALL_BY_POST),
            None => Ok(Selection::Ids { ids: Vec::new() }),
        }
    }
}

impl Paste {
    /// Each with its game's key.
    fn links_by_post(&self) -> impl Iterator<Item = (u32, Record)> {
        let links = Record::links(&self.text).flatten();
        links.filter_map(|record| Some((Postmark::of(&record)?.key, record)))
    }

    /// If the text has a link to one of the player's games by post, its words are left out.
    pub(crate) fn read(&self, Games(library): Games, _: &mut Context) -> Flow<Pasted> {
        let games = library.games.flatten();
        let own_keys = Vec::from_iter(games.filter_map(|(it, _)| Some(it.game.setup().post?.key)));
        let whole = self.view();
        let leads_to_links = whole
            .as_ref()
            .is_ok_and(|it| it.opens || !it.links.is_empty());
        let own = self
            .links_by_post()
            .filter(|(key, _)| own_keys.contains(key));
        let links = String::from_iter(own.map(|(_, it)| format!("#/g/{}\n", it.link_code())));
        if links.is_empty() || leads_to_links {
            return Ok(whole?);
        }
        let only_links = Paste {
            text: links,
            ..Paste::default()
        };
        Ok(only_links.view()?)
    }
}
