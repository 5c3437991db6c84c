//! Whole fights, played by someone who does what each sign says and knows nothing else.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use tricade_core::hero::{Action, Attack, Cause, Event, HeroGame, Level, Status, World};
use tricade_core::{Game, Rules};
use tricade_host::games::coach::{Order, PARRY_CUE_TICKS, Sign};

use super::{at_the_arena, level};

/// A quarter of a second.
const REACTION_TICKS: usize = 15;
/// Four taps a second.
const TAP_TICKS: u64 = 15;
/// The player sees a moment coming from this far off, and so can press early as well as late.
const FORESIGHT: u8 = 4;

#[derive(Clone, Copy)]
struct Player {
    /// The ticks between taps while there is no sign.
    pace: u64,
    /// How many ticks late each timed press is.
    lateness: i64,
    /// What the player makes of a sign.
    reads: fn(Sign) -> Order,
}

impl Player {
    /// Whether the moment that an order names comes in `FORESIGHT` ticks.
    fn sees_cue(order: Order, game: &HeroGame) -> bool {
        let mut future = game.clone();
        let events = (0..=FORESIGHT).map(|_| future.apply(Action::Wait)).last();
        match order {
            Order::Hold | Order::Tap => false,
            Order::AtTop => (0..6).contains(&future.hero().vertical_speed),
            Order::AtLanding | Order::TwiceAtLanding => {
                (events.unwrap()).is_ok_and(|events| events.contains(&Event::Hopped))
            }
            Order::Parry => (game.blows()).any(|it| it.arrives_in == PARRY_CUE_TICKS + FORESIGHT),
        }
    }

    /// Returns each attack that began, and whether it eliminated him.
    fn fight(self, mut game: HeroGame) -> Vec<(Attack, bool)> {
        let mut met = Vec::new();
        let mut unread = VecDeque::from([None; REACTION_TICKS]);
        let (mut last_press, mut planned) = (game.tick(), Vec::new());
        let end = game.tick() + 6000;
        while game.status() == Status::Playing && game.tick() < end {
            let now = game.tick();
            unread.push_back(Sign::of(&game).map(self.reads));
            let order = unread.pop_front().unwrap();
            let is_free = planned.is_empty() && now - last_press > TAP_TICKS;
            if order.is_some_and(|order| is_free && Self::sees_cue(order, &game)) {
                planned.push((now + u64::from(FORESIGHT)).strict_add_signed(self.lateness));
                if order == Some(Order::TwiceAtLanding) {
                    planned.push(planned[0] + TAP_TICKS);
                }
            }
            let presses = match order {
                None => now - last_press >= self.pace,
                Some(Order::Tap) => now - last_press >= TAP_TICKS,
                Some(_) => planned.contains(&now),
            };
            planned.retain(|&tick| tick > now);
            last_press = if presses { now } else { last_press };
            for event in game
                .apply([Action::Wait, Action::Dash][usize::from(presses)])
                .unwrap()
            {
                if let Event::BossWoundUp { attack } = event {
                    met.push((attack, false));
                }
            }
        }
        // A floor that wears out and a vent's fire are not attacks, and have warnings of their own.
        if let Some((attack, was_fatal)) = met.last_mut() {
            *was_fatal = game.eliminated_by() == Some(Cause::Boss)
                || (game.eliminated_by(), *attack) == (Some(Cause::Abyss), Attack::Vanish);
        }
        met
    }
}

/// For each attack, how often it eliminated him and how often he met it.
fn tally(rules: Rules, reads: fn(Sign) -> Order) -> BTreeMap<Attack, (u32, u32)> {
    let mut tally = BTreeMap::<Attack, (u32, u32)>::new();
    for (&world, seed) in World::ALL
        .iter()
        .flat_map(|it| (0..6).map(move |seed| (it, seed)))
    {
        let game = at_the_arena(level(rules, world, Level::ALL[seed as usize % 3], seed));
        for pace in [12, 20, 45, u64::MAX] {
            for lateness in [-4, 0, 4] {
                let player = Player {
                    pace,
                    lateness,
                    reads,
                };
                for (attack, was_fatal) in player.fight(game.clone()) {
                    let (deaths, meetings) = tally.entry(attack).or_default();
                    (*deaths, *meetings) = (*deaths + u32::from(was_fatal), *meetings + 1);
                }
            }
        }
    }
    tally
}

#[test]
fn obeying_its_sign_answers_every_attack() {
    let mut met = BTreeSet::new();
    for rules in [Rules::V1, Rules::NEWEST] {
        for (attack, (deaths, meetings)) in tally(rules, |sign| sign.order) {
            let allowed = match attack {
                // Its wind-up can begin too late in a hop for a player who must first read the sign.
                Attack::Sweep => meetings / 50,
                // Close to the boss a dash is short, and he can sink into the very end of the wave.
                Attack::Tide => meetings / 100,
                _ => 0,
            };
            assert!(
                deaths <= allowed && meetings >= 30,
                "{attack}: {deaths} of {meetings}"
            );
            met.insert(attack);
        }
    }
    assert_eq!(met.len(), Attack::ALL.len());
}

#[test]
fn disobeying_the_signs_is_fatal() {
    let contrary = |sign: Sign| match sign.order {
        Order::Hold => Order::Tap,
        _ => Order::Hold,
    };
    let tally = tally(Rules::NEWEST, contrary);
    let (deaths, meetings) = (tally.values()).fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    assert!(2 * deaths > meetings, "{tally:?}");
}
