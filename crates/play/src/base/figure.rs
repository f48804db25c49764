/// Cuts a figure to thousandths, so that it reads back from text as it was written.
pub(crate) fn short(figure: f64) -> f64 {
    (figure * 1000.0).round() / 1000.0
}
