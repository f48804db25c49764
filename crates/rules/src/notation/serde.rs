//! Whatever has a notation is sent and stored as that text.

/// Implements serde's traits by `Display` and `FromStr`. Where the `cfg` holds, each type also gets
/// its name in TypeScript.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($typescript:meta; $($type:ty: $name:literal),*) => {$(
        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as ::serde::Deserialize>::deserialize(deserializer)?.parse().map_err(::serde::de::Error::custom)
            }
        }

        #[cfg($typescript)]
        impl ts_rs::TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &ts_rs::Config) -> String {
                $name.into()
            }

            fn inline(_: &ts_rs::Config) -> String {
                $name.into()
            }
        }
    )*};
}

use crate::{Actions, Bonus, Cell, Element, Order, Position, Side, Step, Turn};

serde_as_text!(feature = "ts"; Element: "UnitElement", Side: "Side", Order: "Order", Bonus: "Bonus", Actions: "Actions");
serde_as_text!(feature = "ts"; Cell: "string", Step: "string", Turn: "string", Position: "string");
