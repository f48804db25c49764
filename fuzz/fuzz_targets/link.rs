//! A link that is read can be made again. The fuzzer would never find a checksum, so it is given
//! the right one.
#![no_main]

use feldzug_rules::Record;

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

libfuzzer_sys::fuzz_target!(|content: &str| {
    let sum = u64::from(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(content.as_bytes()));
    let checksum = String::from_iter(
        (0..6)
            .rev()
            .map(|place| char::from(DIGITS[(sum / 62u64.pow(place) % 62) as usize])),
    );
    let text = format!("#/g/{content}{checksum}");
    if let Ok(record) = text.parse::<Record>() {
        let again: Record = format!("#/g/{}", record.link_code()).parse().unwrap();
        assert_eq!(
            (again.game(), again.resigned()),
            (record.game(), record.resigned())
        );
    }
});
