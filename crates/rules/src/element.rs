/// What a unit is made of. Water beats Fire, Fire beats Plant, and Plant beats Water.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, derive_more::Display)]
#[display("{}", self.letter())]
pub enum Element {
    /// Written `W`.
    Water,
    /// Written `F`.
    Fire,
    /// Written `P`.
    Plant,
}

impl Element {
    /// Each beats the next, and the last beats the first.
    pub const ALL: [Element; 3] = [Element::Water, Element::Fire, Element::Plant];

    /// The element that this one beats.
    pub const fn prey(self) -> Element {
        Element::ALL[(self as usize + 1) % 3]
    }

    /// The element that beats this one.
    pub const fn predator(self) -> Element {
        self.prey().prey()
    }

    /// Whether this element wins a clash with `other`.
    ///
    /// ```
    /// use feldzug_rules::Element;
    /// assert!(Element::Water.beats(Element::Fire));
    /// assert!(!Element::Water.beats(Element::Water));
    /// ```
    pub const fn beats(self, other: Element) -> bool {
        self.prey() as u8 == other as u8
    }

    /// `W`, `F` or `P`.
    pub const fn letter(self) -> char {
        ['W', 'F', 'P'][self as usize]
    }

    /// `"Water"`, `"Fire"` or `"Plant"`.
    pub const fn name(self) -> &'static str {
        ["Water", "Fire", "Plant"][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Element> {
        let letter = letter.to_ascii_uppercase();
        Element::ALL.into_iter().find(|e| e.letter() == letter)
    }
}
