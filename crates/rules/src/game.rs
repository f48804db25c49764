use crate::{Illegal, Order, Position, Side, Turn};

/// A start position and the legal turns played from it, in any order of play.
///
/// In hidden order a round's turns come as left's, then right's. Until right's has come, left's is
/// [`pending`](Self::pending), and the position stays at the round's start as right sees it.
///
/// ```
/// use feldzug_rules::{Game, Order, Position, Settings, Side};
/// let mut game = Game::new(Position::start(Settings::new(3, 1, Order::Hidden)?));
/// game.play("W@e1".parse()?)?;
/// assert_eq!(game.position().to_string(), "....:..../....:..../....:.... 1/1 r 0:0 -:- hidden");
/// game.play("P@f1".parse()?)?;
/// assert_eq!(game.position().points(Side::Right), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Game {
    turns: Vec<Turn>,
    /// The position before each turn.
    earlier: Vec<Position>,
    position: Position,
}

impl Game {
    /// A game with no turns yet.
    pub fn new(start: Position) -> Game {
        Game {
            turns: Vec::new(),
            earlier: Vec::new(),
            position: start,
        }
    }

    /// Where the game began.
    pub fn start(&self) -> Position {
        self.earlier.first().copied().unwrap_or(self.position)
    }

    /// The position after the turns so far.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Each turn, after the position that its player saw.
    pub fn history(&self) -> impl Iterator<Item = (Position, Turn)> {
        self.earlier
            .iter()
            .zip(&self.turns)
            .map(|(position, &turn)| (position.viewed_by(turn.side()), turn))
    }

    /// The position as it is seen by the side whose turn [`play`](Self::play) expects.
    pub fn view(&self) -> Position {
        self.position.viewed_by(if self.pending().is_some() {
            Side::Right
        } else {
            Side::Left
        })
    }

    /// In hidden order, left's turn while it waits for right's.
    pub fn pending(&self) -> Option<Turn> {
        let hidden = self.position.settings().order() == Order::Hidden;
        self.turns
            .last()
            .copied()
            .filter(|turn| hidden && turn.side() == Side::Left)
    }

    /// Plays the next turn. An illegal one changes nothing.
    pub fn play(&mut self, turn: Turn) -> Result<(), Illegal> {
        let view = self.view();
        let next = match self.pending() {
            Some(left) => view.play_round(left, turn)?,
            None if view.settings().order() == Order::Hidden => {
                view.check(turn).map(|_| view.viewed_by(Side::Right))?
            }
            None => view.play(turn)?,
        };
        self.earlier.push(self.position);
        self.turns.push(turn);
        self.position = next;
        Ok(())
    }

    /// Takes the last turn back and returns it.
    pub fn undo(&mut self) -> Option<Turn> {
        self.position = self.earlier.pop()?;
        self.turns.pop()
    }
}
