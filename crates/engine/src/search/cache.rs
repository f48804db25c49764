//! The cache of what the search has found out about nodes, shared by all threads without locks.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::node::{Lanes, Node, pack};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

/// What a search found out about a node.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Finding {
    pub(crate) depth: u8,
    pub(crate) best: Option<Lanes>,
    value: i32,
    bound: Bound,
}

impl Finding {
    /// The depth of a value that is proved.
    pub(crate) const PROOF: u8 = u8::MAX;

    /// The result `value` of a search with the window `alpha..beta`.
    pub(crate) fn new(
        depth: u8,
        best: Option<Lanes>,
        value: i32,
        alpha: i32,
        beta: i32,
    ) -> Finding {
        let bound = match value {
            _ if value <= alpha => Bound::AtMost,
            _ if value >= beta => Bound::AtLeast,
            _ => Bound::Exact,
        };
        Finding {
            depth,
            best,
            value,
            bound,
        }
    }

    /// The value, if it can stand for a search of this depth and window.
    pub(crate) fn answer(self, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        let settles = match self.bound {
            Bound::AtMost => self.value <= alpha,
            Bound::AtLeast => self.value >= beta,
            Bound::Exact => true,
        };
        (settles && self.depth >= depth).then_some(self.value)
    }
}

/// Each finding is two words. The first is stored xor the second, so one that two threads tore
/// matches no key.
///
/// ```text
/// check   | key: 54 | bound: 2 | depth: 8 |
/// data    | value: 16 | best lanes: 48, or 0 |
/// ```
pub(crate) struct Cache {
    /// A page is made when it is first written to, so a short search does not pay for a large
    /// cache.
    pages: Vec<OnceLock<Box<Page>>>,
}

const PAGE_FINDINGS: usize = 64;
type Page = [[AtomicU64; 2]; PAGE_FINDINGS];

const KEY_SHIFT: u32 = 10;

impl Cache {
    /// With its pointer, and the allocator's two words.
    const PAGE_BYTES: usize = size_of::<Page>() + size_of::<OnceLock<Box<Page>>>() + 16;

    /// A cache that keeps nothing.
    pub(crate) const fn none() -> Cache {
        Cache { pages: Vec::new() }
    }

    pub(crate) fn new(bytes: usize) -> Cache {
        Cache {
            pages: std::iter::repeat_with(OnceLock::new)
                .take(bytes / Cache::PAGE_BYTES)
                .collect(),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.pages.len() * Cache::PAGE_BYTES
    }

    fn page(&self, key: u64) -> Option<&OnceLock<Box<Page>>> {
        self.pages
            .get((key >> KEY_SHIFT).checked_rem(self.pages.len() as u64)? as usize)
    }

    pub(crate) fn get(&self, node: &Node) -> Option<Finding> {
        let key = node.key();
        let [check, data] = self.page(key)?.get()?[key as usize % PAGE_FINDINGS]
            .each_ref()
            .map(|word| word.load(Relaxed));
        let check = check ^ data;
        let bound = [Bound::AtMost, Bound::AtLeast, Bound::Exact]
            .into_iter()
            .find(|&bound| bound as u64 == check >> 8 & 3)?;
        let [lanes @ .., low, high] = data.to_le_bytes();
        let finding = Finding {
            depth: check as u8,
            best: Some(lanes).filter(|&lanes| pack(lanes) != 0),
            value: i16::from_le_bytes([low, high]).into(),
            bound,
        };
        (check >> KEY_SHIFT == key >> KEY_SHIFT).then_some(finding)
    }

    /// Keeps `finding`, unless the node has a deeper one.
    pub(crate) fn put(&self, node: &Node, finding: Finding) {
        let (key, old) = (node.key(), self.get(node));
        let (Some(page), Ok(value)) = (self.page(key), i16::try_from(finding.value)) else {
            return;
        };
        if old.is_some_and(|old| old.depth > finding.depth) {
            return;
        }
        let best = finding.best.or(old.and_then(|old| old.best));
        let data = u64::from(value.cast_unsigned()) << 48 | best.map_or(0, pack);
        let check =
            key >> KEY_SHIFT << KEY_SHIFT | (finding.bound as u64) << 8 | u64::from(finding.depth);
        let slot = &page.get_or_init(|| Box::new(std::array::from_fn(|_| Default::default())))
            [key as usize % PAGE_FINDINGS];
        slot[0].store(check ^ data, Relaxed);
        slot[1].store(data, Relaxed);
    }
}
