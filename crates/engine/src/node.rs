//! A position as the search holds it: bare bytes, and no points.

use std::sync::LazyLock;

use feldzug_rules::{Element, Formation, Lane, Order, Position, Row, Settings, Side};

pub(crate) const MAX_ROWS: usize = Row::ALL.len();

/// Values are whole numbers of this share of a point.
pub(crate) const POINT: i32 = 64;

/// Beyond every value.
pub(crate) const INFINITY: i32 = 30_000;

/// A formation: the bits of one [`Lane`] for each row.
pub(crate) type Lanes = [u8; MAX_ROWS];

pub(crate) fn lanes_of(formation: Formation) -> Lanes {
    Row::ALL.map(|row| formation.lane(row).bits())
}

/// How many units get through; negative, how many of the enemy's do.
pub(crate) fn through(own: u8, enemy: u8) -> i8 {
    Lane::from_bits(own).against(Lane::from_bits(enemy))
}

/// The lane with each unit turned into the element that it beats.
pub(crate) fn rotate(lane: Lane) -> Lane {
    (0..4).fold(lane, |all, depth| {
        all.with(depth, lane.get(depth).map(Element::prey))
    })
}

/// Spreads the bits of `value` (the finaliser of SplitMix64).
pub(crate) fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

pub(crate) fn pack(lanes: Lanes) -> u64 {
    lanes
        .iter()
        .rev()
        .fold(0, |bits, &lane| bits << 8 | u64::from(lane))
}

/// The value of a node is what its side to play gains on the other from here on; earlier points are
/// no part of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) settings: Settings,
    pub(crate) lanes: [Lanes; 2],
    /// For each row, the sign of the side that has breached it, or 0.
    breaches: [i8; MAX_ROWS],
    /// Past the last round once the game is over.
    pub(crate) round: u8,
    pub(crate) side: Side,
}

impl Node {
    /// The node for a position in which `side` is to play.
    pub(crate) fn new(position: &Position, side: Side) -> Node {
        let breached = |side, row| i8::from(position.breaches(side).contains(row));
        Node {
            settings: position.settings(),
            lanes: Side::ALL.map(|side| lanes_of(position.formation(side))),
            breaches: Row::ALL.map(|row| breached(Side::Left, row) - breached(Side::Right, row)),
            round: position.round(),
            side,
        }
    }

    pub(crate) fn rows(&self) -> usize {
        self.settings.rows().into()
    }

    pub(crate) fn own(&self) -> Lanes {
        self.lanes[self.side.index()]
    }

    pub(crate) fn enemy(&self) -> Lanes {
        self.lanes[(!self.side).index()]
    }

    /// 1 if `side` has breached `row`, -1 if its enemy has, else 0.
    pub(crate) fn breach(&self, side: Side, row: usize) -> i8 {
        self.breaches[row] * side.sign() as i8
    }

    /// How many units can score one more point in a breached row.
    pub(crate) fn bonus(&self) -> i8 {
        self.settings.house().bonus.units() as i8
    }

    /// The action points of `side` in this round.
    pub(crate) fn actions(&self, side: Side) -> u8 {
        self.settings.actions(side, self.round)
    }

    /// How many units `side` has in this round's campaign, in an open order.
    pub(crate) fn marching(&self, side: Side) -> u8 {
        let lanes = self.lanes[side.index()].map(Lane::from_bits);
        let standing: u8 = lanes.iter().map(|lane| lane.count()).sum();
        standing + u8::from(side == self.side || !self.has_last_word())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.lanes == [[0; MAX_ROWS]; 2]
    }

    pub(crate) fn is_over(&self) -> bool {
        self.round > self.settings.rounds()
    }

    /// How many rounds follow this one.
    pub(crate) fn later_rounds(&self) -> u8 {
        self.settings.rounds().saturating_sub(self.round)
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.settings.order() == Order::Hidden
    }

    pub(crate) fn has_last_word(&self) -> bool {
        self.settings.order().last_word(self.round) == Some(self.side)
    }

    /// The same node with the other side to play.
    pub(crate) fn passed(mut self) -> Node {
        self.side = !self.side;
        self
    }

    /// The side to play has taken up `lanes`, and nothing else has happened.
    pub(crate) fn with_own(mut self, lanes: Lanes) -> Node {
        self.lanes[self.side.index()] = lanes;
        self
    }

    /// What comes of a turn that gives `lanes`, in an open order.
    pub(crate) fn after(&self, lanes: Lanes) -> Child {
        let node = self.with_own(lanes);
        if self.has_last_word() {
            node.march()
        } else {
            Child {
                node: node.passed(),
                gain: 0,
                same_side: false,
            }
        }
    }

    /// Fights the campaign as things stand.
    pub(crate) fn march(&self) -> Child {
        let (mut node, mut margin, bonus) = (*self, 0, self.bonus());
        for row in 0..self.rows() {
            let units = through(self.lanes[0][row], self.lanes[1][row]);
            node.breaches[row] = units.signum();
            let most = if node.breaches[row] == self.breaches[row] {
                bonus
            } else {
                0
            };
            margin += i32::from(units + units.min(most).max(-most));
        }
        node.round += 1;
        node.side = self.settings.order().first(node.round);
        Child {
            node,
            gain: margin * self.side.sign() * POINT,
            same_side: node.side == self.side,
        }
    }

    /// The same for all nodes that differ only by an exchange of rows or a rotation of the
    /// elements. Such nodes have the same value.
    pub(crate) fn representative(&self) -> Node {
        static ROTATED: LazyLock<[u8; 256]> = LazyLock::new(|| {
            std::array::from_fn(|bits| rotate(Lane::from_bits(bits as u8)).bits())
        });
        let rotated = &*ROTATED;
        let mut lanes = self.lanes;
        let mut least = [u32::MAX; MAX_ROWS];
        for _ in Element::ALL {
            let mut rows = [0; MAX_ROWS];
            for (row, bits) in rows.iter_mut().enumerate().take(self.rows()) {
                let [left, right] = [lanes[0][row], lanes[1][row]];
                *bits = u32::from_le_bytes([left, right, self.breaches[row].cast_unsigned(), 0]);
                lanes[0][row] = rotated[usize::from(left)];
                lanes[1][row] = rotated[usize::from(right)];
            }
            rows[..self.rows()].sort_unstable();
            least = least.min(rows);
        }
        let mut node = *self;
        for (row, bits) in least.into_iter().enumerate() {
            let [left, right, breach, _] = bits.to_le_bytes();
            node.lanes[0][row] = left;
            node.lanes[1][row] = right;
            node.breaches[row] = breach.cast_signed();
        }
        node
    }

    pub(crate) fn key(&self) -> u64 {
        let (settings, house) = (self.settings, self.settings.house().index());
        let stage = [
            self.round,
            self.side as u8,
            settings.rows(),
            settings.rounds(),
            settings.order() as u8,
            1 + house,
        ];
        let parts = [
            self.lanes[0],
            self.lanes[1],
            self.breaches.map(i8::cast_unsigned),
            stage,
        ];
        parts
            .into_iter()
            .fold(0, |key, part| mix(key ^ pack(part)).wrapping_add(1))
    }
}

/// A node, and how its value counts for the side that led to it.
pub(crate) struct Child {
    pub(crate) node: Node,
    /// What that side gained in the campaign on the way.
    pub(crate) gain: i32,
    same_side: bool,
}

impl Child {
    /// The parent's value for a child's `value`.
    pub(crate) fn lift(&self, value: i32) -> i32 {
        if self.same_side {
            self.gain + value
        } else {
            self.gain - value
        }
    }

    /// The child's window for the parent's.
    pub(crate) fn window(&self, alpha: i32, beta: i32) -> (i32, i32) {
        if self.same_side {
            (alpha - self.gain, beta - self.gain)
        } else {
            (self.gain - beta, self.gain - alpha)
        }
    }
}
