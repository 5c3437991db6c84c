//! What follows the `#` of the site's address.

use tricade_host::Setup;
use tricade_host::pages::Link;

use crate::player::Player;

#[test]
fn an_address_starts_the_game_that_its_options_describe() {
    for (fragment, mode) in [
        ("hero", "Meadow 1"),
        ("hero&world=trop&level=2&seed=7", "Tropics 2"),
        ("hero&rules=1&level=3", "Meadow 3"),
        ("matching&riddle=hard&seed=daily", "Hard Riddle"),
        ("matching&seed=two%20words", "Classic"),
        ("escape&mystery=easy", "Easy Mystery"),
    ] {
        let mut player = Player::new();
        player.follow(Link::Address(fragment.into()));
        assert_eq!(Setup::of(&player.game()).mode().name, mode);
    }
    let game = |fragment: &str| {
        let mut player = Player::new();
        player.follow(Link::Address(fragment.into()));
        player.game()
    };
    assert_eq!(game("hero&seed=a%20b").seed(), "a b".into());
    assert_ne!(game("hero&seed=1&endless"), game("hero&seed=1"));
    assert_ne!(game("matching&seed=1&skill"), game("matching&seed=1"));
    assert_ne!(game("escape&seed=1&easy"), game("escape&seed=1"));
    assert_ne!(
        game("escape&seed=1&master=415-CLOCK"),
        game("escape&seed=1")
    );
}

#[test]
fn a_bad_address_names_its_cause_and_changes_nothing() {
    for (fragment, cause) in [
        ("hero&record=file", "`record`"),
        ("hero&purse=100", "`purse`"),
        ("hero&level=9", "1, 2 or 3"),
        ("hero&rules=1&endless", "rules 1"),
        ("matching&riddle=hard&poles=4", "cannot be used with"),
        ("escape&mystery=hard&easy", "cannot be used with"),
        ("escape&master=41-CLOCK", "digits"),
        ("%", "code"),
    ] {
        let mut player = Player::new();
        let refusal = player.flow.follow(Link::Address(fragment.into()));
        let refusal = refusal.unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(player.page(), "title");
    }
}
