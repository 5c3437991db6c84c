use super::*;

fn observed(game: &HeroGame) -> [f32; 46] {
    let mut observation = [f32::NAN; 46];
    game.observe(&mut observation);
    observation.map(|value| (value * 1000.0).round() / 1000.0)
}

#[test]
fn the_layout_is_as_documented() {
    let mut game = scene("#T.+=?^-s##");
    game.wait(26);
    #[rustfmt::skip]
    assert_eq!(observed(&game), [
        0.0, 0.0, -0.02, 1.0, 0.0, 0.0, 0.0, 0.0,
        1.0, 1.0, 0.0, 0.5, 0.5, 0.0, 1.0, 1.0,
        -0.792, -0.792, -0.792, -0.592, -0.592, -0.592, -0.792, -0.792,
        0.0, 0.125, 0.0, 0.0, 0.102, 0.163, 0.0, 0.0,
        6.0, -0.792, 0.75, 0.0, 0.0, 0.0, 0.0, 0.0,
        0.0, 0.0, 0.0, 0.0, 0.0, 0.0,
    ]);
}

#[test]
fn the_boss_is_seen_during_the_fight() {
    let mut game = scene("#").at(106);
    game.boss.step = 0;
    game.dash();
    game.ticks_until(BossWoundUp {
        attack: Attack::Smash,
    });
    assert_eq!(observed(&game)[40..], [1.48, 1.0, 1.1, 1.0, 0.0, 0.25]);
}

#[test]
fn what_a_chest_holds_is_not_seen() {
    let holding = |weapon| scene_with(first_rules(), "#!", [weapon; 5]);
    assert_eq!(observed(&holding(Sword)), observed(&holding(Lance)));
    assert_eq!(holding(Sword).cell(1), holding(Lance).cell(1));
}
