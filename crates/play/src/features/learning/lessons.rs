//! Which lessons a player has done. The lessons themselves are part of the page.

use serde::Deserialize;

use crate::base::protocol::Refusal;
use crate::host::{Context, FactSelection, Flow, Known, Noting, SelectsFacts};
use crate::model::facts::{Fact, Topic};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
pub(crate) struct DoneLessons {}

impl SelectsFacts for DoneLessons {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(FactSelection::of([Topic::Lessons]))
    }
}

impl DoneLessons {
    pub(crate) fn names(&self, Known(facts): Known, _: &mut Context) -> Flow<Vec<String>> {
        let names = facts.iter().filter_map(|fact| match fact {
            Fact::LessonDone(name) => Some(name.clone()),
            _ => None,
        });
        Ok(names.collect())
    }
}

/// The player has solved this lesson.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct LessonNote {
    name: String,
    ends_tutorial: bool,
}

impl SelectsFacts for LessonNote {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(FactSelection::of([Topic::Lessons]))
    }
}

impl LessonNote {
    pub(crate) fn note(&self, mut facts: Noting, context: &mut Context) -> Flow<()> {
        facts.note([Fact::LessonDone(self.name.clone())], context)?;
        if self.ends_tutorial {
            facts.note([Fact::TutorialDone], context)?;
        }
        Ok(())
    }
}
