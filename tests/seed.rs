//! Text seeds hash the same in every release.

use tricade_core::Seed;

#[test]
fn text_is_hashed_with_crc_64_xz() {
    let crc = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
    for (text, tidy) in [(" Blue Moon\n", "blue moon"), ("ÉTÉ", "été"), ("-1", "-1")] {
        assert_eq!(u64::from(Seed::from(text)), crc.checksum(tidy.as_bytes()));
    }
}

#[test]
fn a_printed_seed_is_the_same_seed() {
    for seed in [Seed::from("blue moon"), Seed::from(0), Seed::from(u64::MAX)] {
        assert_eq!(Seed::from(seed.to_string().as_str()), seed);
    }
}
