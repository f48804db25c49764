//! Numbers and text in the 62 letters and digits.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// In text it stands before a byte that is written as two digits.
const ESCAPE: u8 = b'Z';

#[derive(Default)]
pub(super) struct Writer(pub(super) String);

impl Writer {
    pub(super) fn number(&mut self, value: u64, width: u32) {
        self.0.extend(
            (0..width)
                .rev()
                .map(|place| char::from(DIGITS[(value / 62u64.pow(place) % 62) as usize])),
        );
    }

    pub(super) fn text(&mut self, text: &str) {
        self.number(text.len() as u64, 2);
        for byte in text.bytes() {
            let is_plain = byte.is_ascii_alphanumeric() && byte != ESCAPE;
            self.0
                .push(char::from(if is_plain { byte } else { ESCAPE }));
            self.number(byte.into(), if is_plain { 0 } else { 2 });
        }
    }
}

pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl Reader<'_> {
    pub(super) fn number(&mut self, width: u32) -> Option<u64> {
        let value =
            |sum, digit| Some(sum * 62 + DIGITS.iter().position(|each| each == digit)? as u64);
        self.0
            .split_off(..width as usize)?
            .iter()
            .try_fold(0, value)
    }

    pub(super) fn text(&mut self) -> Option<String> {
        let length = self.number(2)?;
        let byte = |_| match *self.0.split_off_first()? {
            ESCAPE => self.number(2)?.try_into().ok(),
            plain => Some(plain),
        };
        String::from_utf8((0..length).map(byte).collect::<Option<_>>()?).ok()
    }
}

/// Makes one number of several, each with how many values it can have. The first is the lowest.
pub(super) fn join<const N: usize>(parts: [u64; N], sizes: [u64; N]) -> u64 {
    parts
        .into_iter()
        .zip(sizes)
        .rev()
        .fold(0, |sum, (part, size)| sum * size + part)
}

pub(super) fn split<const N: usize>(mut number: u64, sizes: [u64; N]) -> Option<[u64; N]> {
    let parts = sizes.map(|size| {
        let part = number % size;
        number /= size;
        part
    });
    (number == 0).then_some(parts)
}
