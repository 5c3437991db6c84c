//! Any bytes, as the log, an old file or an export, give a profile that an export carries unchanged.
//!
//! The first byte says which file the rest is.
#![no_main]

use std::path::Path;
use std::sync::Arc;

use tricade_host::Store;
use tricade_host::platform::{Simulated, Storage};
use tricade_host::store::Existing;

const FILES: [&str; 6] = [
    "one/progress.log",
    "one/profile.json",
    "one/ledger.json",
    "one/records.json",
    "export",
    // Lines of JSON, which are given sound checksums.
    "one/progress.log",
];

fn with_checksums(text: &[u8]) -> Vec<u8> {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let line = |json: &[u8]| {
        [
            format!("{:08x} ", crc.checksum(json)).as_bytes(),
            json,
            b"\n",
        ]
        .concat()
    };
    text.split(|&byte| byte == b'\n').flat_map(line).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else {
        return;
    };
    let choice: usize = usize::from(choice) % FILES.len();
    let contents: Vec<u8> = if choice == FILES.len() - 1 {
        with_checksums(rest)
    } else {
        rest.to_vec()
    };
    let device: Arc<Simulated> = Arc::default();
    device
        .files
        .replace(Path::new(FILES[choice]), &contents)
        .unwrap();

    let [one, two] = ["one", "two"].map(|folder| Store::on(device.clone(), folder));
    let told: String = match one.import(Path::new("export")) {
        Ok(imported) => imported.to_string(),
        Err(error) => error.to_string(),
    };
    one.export(Path::new("out"), Existing::Replace).unwrap();
    two.import(Path::new("out")).unwrap();
    let profile = one.profile().unwrap();
    assert_eq!(profile, two.profile().unwrap());
    profile.streak(one.today());

    let warnings = one
        .take_warnings()
        .into_iter()
        .map(|warning| warning.to_string());
    let modes = profile.records.into_iter().map(|record| record.mode);
    assert!(
        !warnings
            .chain(modes)
            .chain([told])
            .any(|text| text.contains(char::is_control))
    );
});
