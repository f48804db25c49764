use crate::Element;

/// One side's four cells in one row, in a byte.
///
/// ```text
/// bits     7 6   5 4   3 2   1 0
/// depth     3     2     1     0       00 free    01 Water
/// left      b     c     d     e       10 Fire    11 Plant
/// right     i     h     g     f
/// ```
///
/// Every byte is a lane, so an array with a value for each lane has 256 of them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Lane(u8);

impl Lane {
    /// The lane with this encoding.
    pub const fn from_bits(bits: u8) -> Lane {
        Lane(bits)
    }

    /// The encoding.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// The unit `depth` cells from the middle. There is none past depth 3.
    pub const fn get(self, depth: u8) -> Option<Element> {
        if depth > 3 {
            return None;
        }
        match self.0 >> (2 * depth) & 3 {
            0 => None,
            code => Some(Element::ALL[code as usize - 1]),
        }
    }

    /// The lane with `unit` at `depth`. A depth past 3 changes nothing.
    #[must_use]
    pub const fn with(self, depth: u8, unit: Option<Element>) -> Lane {
        if depth > 3 {
            return self;
        }
        let code = match unit {
            Some(element) => element as u8 + 1,
            None => 0,
        };
        Lane(self.0 & !(3 << (2 * depth)) | code << (2 * depth))
    }

    /// How many units stand in the lane.
    pub const fn count(self) -> u8 {
        ((self.0 | self.0 >> 1) & 0x55).count_ones() as u8
    }

    /// The lane with its gaps closed towards the middle. Lanes with the same queue fight alike.
    #[must_use]
    pub const fn queue(self) -> Lane {
        let (mut queue, mut depth) = (Lane(0), 0);
        while depth < 4 {
            queue = queue.with(queue.count(), self.get(depth));
            depth += 1;
        }
        queue
    }
}
