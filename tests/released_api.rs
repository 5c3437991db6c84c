//! A program written against the first release, which uses all of the core's public API: each
//! signature, field, variant, constant and trait. It passes by compiling, and is never edited.
//!
//! It was generated from rustdoc's JSON for commit 4a5daa1, one item to a line.

#![allow(dead_code, unused_imports, deprecated, clippy::all)]
#![cfg_attr(rustfmt, rustfmt::skip)]

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::error::Error;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::Deref;
use std::ops::Range;
use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;
use std::panic::UnwindSafe;
use std::slice::Iter;
use std::str::FromStr;

use tricade_core::{AnyGame, Batch, Events, EventsIntoIter, Game, GameAction, GameKind, LoadError, MAX_FILE_BYTES, OBSERVATION_VERSION, Outcome, Playback, Recorder, Replay, ReplayError, Rules, Seed, Step, TICKS_PER_SECOND, WrongLength, escape, hero, matching};

const _: usize = MAX_FILE_BYTES;
const _: () = assert!(MAX_FILE_BYTES == 16_777_216);
const _: u32 = OBSERVATION_VERSION;
const _: () = assert!(OBSERVATION_VERSION == 1);
const _: u32 = TICKS_PER_SECOND;
const _: () = assert!(TICKS_PER_SECOND == 60);
const _: &[&str] = escape::WORDS;
fn escape_solve(game: &escape::EscapeGame) -> Option<Vec<escape::Action>> { escape::solve(game) }
const _: RangeInclusive<u8> = hero::ARENA;
const _: i32 = hero::BLADE_LENGTH;
const _: () = assert!(hero::BLADE_LENGTH == 3_380);
const _: i32 = hero::BLAST_RADIUS;
const _: () = assert!(hero::BLAST_RADIUS == 3_584);
const _: i32 = hero::BOSS_SIZE;
const _: () = assert!(hero::BOSS_SIZE == 2_664);
const _: i32 = hero::HERO_SIZE;
const _: () = assert!(hero::HERO_SIZE == 1_024);
const _: i32 = hero::HOP_HEIGHT;
const _: () = assert!(hero::HOP_HEIGHT == 2_028);
const _: u8 = hero::LAST_LOCATION;
const _: () = assert!(hero::LAST_LOCATION == 122);
const _: i32 = hero::STRIDE;
const _: () = assert!(hero::STRIDE == 2_560);
const _: i32 = hero::TNT_SIZE;
const _: () = assert!(hero::TNT_SIZE == 960);
fn hero_solve(game: &hero::HeroGame) -> Option<Vec<hero::Action>> { hero::solve(game) }
const _: u32 = matching::REVEAL_TICKS;
const _: () = assert!(matching::REVEAL_TICKS == 240);
fn matching_solve(game: &matching::MatchingGame) -> Vec<matching::Action> { matching::solve(game) }

mod the_any_game {
    use super::*;
    type It = AnyGame;
    fn variant_hero(_0: hero::HeroGame) -> It { It::Hero(_0) }
    fn variant_matching(_0: matching::MatchingGame) -> It { It::Matching(_0) }
    fn variant_escape(_0: escape::EscapeGame) -> It { It::Escape(_0) }
    fn from_bytes(bytes: &[u8]) -> Result<It, LoadError> { It::from_bytes(bytes) }
    fn from_bytes_with_note(bytes: &[u8]) -> Result<(It, &[u8]), LoadError> { It::from_bytes_with_note(bytes) }
    fn to_bytes(it: &It) -> Vec<u8> { It::to_bytes(it) }
    fn to_bytes_with_note(it: &It, note: &[u8]) -> Vec<u8> { It::to_bytes_with_note(it, note) }
    const fn kind(it: &It) -> GameKind { It::kind(it) }
    fn seed(it: &It) -> Seed { It::seed(it) }
    fn rules(it: &It) -> Rules { It::rules(it) }
    fn outcome(it: &It) -> Option<Outcome> { It::outcome(it) }
    fn checksum(it: &It) -> u64 { It::checksum(it) }
    fn traits() { fn is<U: Clone + Debug + Eq + From<escape::EscapeGame> + From<hero::HeroGame> + From<matching::MatchingGame> + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_batch {
    use super::*;
    fn new<G: Game>(options: G::Options, seed: Seed, count: usize) -> Batch<G> { <Batch<G>>::new(options, seed, count) }
    fn games<G: Game>(it: &Batch<G>) -> impl ExactSizeIterator<Item = &G> { <Batch<G>>::games(it) }
    fn observe<G: Game>(it: &Batch<G>, observations: &mut [G::Observation]) -> Result<(), WrongLength> { <Batch<G>>::observe(it, observations) }
    fn step<G: Game>(it: &mut Batch<G>, actions: &[G::Action], observations: &mut [G::Observation], steps: &mut [Step]) -> Result<(), WrongLength> { <Batch<G>>::step(it, actions, observations, steps) }
    fn split<G: Game>(it: Batch<G>, games_each: usize) -> Vec<Batch<G>> { <Batch<G>>::split(it, games_each) }
    fn traits<G>() where G: Send { fn is<G, U: Send>() where G: Send {} is::<G, Batch<G>>() }
    fn traits1<G>() where G: Sync { fn is<G, U: Sync>() where G: Sync {} is::<G, Batch<G>>() }
    fn traits2<G>() where G: Unpin { fn is<G, U: Unpin>() where G: Unpin {} is::<G, Batch<G>>() }
    fn traits3<G>() where G: UnwindSafe { fn is<G, U: UnwindSafe>() where G: UnwindSafe {} is::<G, Batch<G>>() }
    fn traits4<G>() where G: RefUnwindSafe { fn is<G, U: RefUnwindSafe>() where G: RefUnwindSafe {} is::<G, Batch<G>>() }
    fn traits5<G: Clone>() { fn is<G: Clone, U: Clone>() {} is::<G, Batch<G>>() }
    fn traits6<G: Debug>() { fn is<G: Debug, U: Debug>() {} is::<G, Batch<G>>() }
}

mod the_events {
    use super::*;
    fn traits<E>() where E: Send { fn is<E, U: Send>() where E: Send {} is::<E, Events<E>>() }
    fn traits1<E>() where E: Sync { fn is<E, U: Sync>() where E: Sync {} is::<E, Events<E>>() }
    fn traits2<E>() where E: Unpin { fn is<E, U: Unpin>() where E: Unpin {} is::<E, Events<E>>() }
    fn traits3<E>() where E: UnwindSafe + RefUnwindSafe { fn is<E, U: UnwindSafe>() where E: UnwindSafe + RefUnwindSafe {} is::<E, Events<E>>() }
    fn traits4<E>() where E: RefUnwindSafe { fn is<E, U: RefUnwindSafe>() where E: RefUnwindSafe {} is::<E, Events<E>>() }
    fn traits5<E: Clone>() { fn is<E: Clone, U: Clone>() {} is::<E, Events<E>>() }
    fn traits6<E: PartialEq>() { fn is<E: PartialEq, U: PartialEq>() {} is::<E, Events<E>>() }
    fn traits7<E: Eq>() { fn is<E: Eq, U: Eq>() {} is::<E, Events<E>>() }
    fn traits8<E>() { fn is<E, U: Default + Deref<Target = [E]> + IntoIterator<Item = E, IntoIter = EventsIntoIter<E>>>() {} is::<E, Events<E>>() }
    fn traits9<E: Debug>() { fn is<E: Debug, U: Debug>() {} is::<E, Events<E>>() }
    fn traits10<E: PartialEq, const N: usize>() { fn is<E: PartialEq, const N: usize, U: PartialEq<[E; N]>>() {} is::<E, N, Events<E>>() }
    fn traits11<'a, E: 'a>() { fn is<'a, E: 'a, U: IntoIterator<Item = &'a E, IntoIter = Iter<'a, E>>>() {} is::<E, &'a Events<E>>() }
}

mod the_events_into_iter {
    use super::*;
    fn traits<E>() where E: Send { fn is<E, U: Send>() where E: Send {} is::<E, EventsIntoIter<E>>() }
    fn traits1<E>() where E: Sync { fn is<E, U: Sync>() where E: Sync {} is::<E, EventsIntoIter<E>>() }
    fn traits2<E>() where E: Unpin { fn is<E, U: Unpin>() where E: Unpin {} is::<E, EventsIntoIter<E>>() }
    fn traits3<E>() where E: UnwindSafe + RefUnwindSafe { fn is<E, U: UnwindSafe>() where E: UnwindSafe + RefUnwindSafe {} is::<E, EventsIntoIter<E>>() }
    fn traits4<E>() where E: RefUnwindSafe { fn is<E, U: RefUnwindSafe>() where E: RefUnwindSafe {} is::<E, EventsIntoIter<E>>() }
    fn traits5<E: Clone>() { fn is<E: Clone, U: Clone>() {} is::<E, EventsIntoIter<E>>() }
    fn traits6<E: Debug>() { fn is<E: Debug, U: Debug>() {} is::<E, EventsIntoIter<E>>() }
    fn traits7<E>() { fn is<E, U: ExactSizeIterator + FusedIterator + Iterator<Item = E>>() {} is::<E, EventsIntoIter<E>>() }
}

mod the_game {
    use super::*;
    fn is<T: Clone + Debug + Eq + Send + Sync + Serialize + DeserializeOwned + 'static>() {} fn implies<T: Game>() { is::<T>() }
    fn type_options<T: Game>() { fn is<U: Copy + Debug + Default + Eq + Send + Sync>() {} is::<T::Options>() }
    fn type_action<T: Game>() { fn is<U: GameAction>() {} is::<T::Action>() }
    fn type_event<T: Game>() { fn is<U: Clone + Debug + Eq + Send + Sync + Serialize>() {} is::<T::Event>() }
    fn type_refusal<T: Game>() { fn is<U: Error + Clone + Eq + Send + Sync + 'static>() {} is::<T::Refusal>() }
    fn type_observation<T: Game>() { fn is<U: Copy + Debug + PartialEq + Send + Sync + AsRef<[f32]> + AsMut<[f32]>>() {} is::<T::Observation>() }
    const fn const_kind<T: Game>() -> GameKind { T::KIND }
    const fn const_blank_observation<T: Game>() -> T::Observation { T::BLANK_OBSERVATION }
    fn new<T: Game>(options: T::Options, seed: Seed) -> T { <T as Game>::new(options, seed) }
    fn apply<T: Game>(it: &mut T, action: T::Action) -> Result<Events<T::Event>, T::Refusal> { <T as Game>::apply(it, action) }
    fn check<T: Game>(it: &T, action: T::Action) -> Result<(), T::Refusal> { <T as Game>::check(it, action) }
    fn legal_actions<T: Game>(it: &T) -> impl Iterator<Item = T::Action> { <T as Game>::legal_actions(it) }
    fn outcome<T: Game>(it: &T) -> Option<Outcome> { <T as Game>::outcome(it) }
    fn options<T: Game>(it: &T) -> T::Options { <T as Game>::options(it) }
    fn seed<T: Game>(it: &T) -> Seed { <T as Game>::seed(it) }
    fn rules<T: Game>(it: &T) -> Rules { <T as Game>::rules(it) }
    fn progress<T: Game>(it: &T) -> f32 { <T as Game>::progress(it) }
    fn observe<T: Game>(it: &T, observation: &mut T::Observation) { <T as Game>::observe(it, observation) }
    fn checksum<T: Game>(it: &T) -> u64 { <T as Game>::checksum(it) }
    fn to_bytes<T: Game>(it: &T) -> Vec<u8> { <T as Game>::to_bytes(it) }
    fn to_bytes_with_note<T: Game>(it: &T, note: &[u8]) -> Vec<u8> { <T as Game>::to_bytes_with_note(it, note) }
    fn from_bytes<T: Game>(bytes: &[u8]) -> Result<T, LoadError> { <T as Game>::from_bytes(bytes) }
}

mod the_game_action {
    use super::*;
    fn is<T: Copy + Debug + Eq + Hash + Send + Sync + Serialize + DeserializeOwned + 'static>() {} fn implies<T: GameAction>() { is::<T>() }
    const fn const_count<T: GameAction>() -> u8 { T::COUNT }
    fn number<T: GameAction>(it: T) -> u8 { <T as GameAction>::number(it) }
    fn from_number<T: GameAction>(number: u8) -> Option<T> { <T as GameAction>::from_number(number) }
    fn all<T: GameAction>() -> impl Iterator<Item = T> { <T as GameAction>::all() }
}

mod the_game_kind {
    use super::*;
    type It = GameKind;
    const _: () = assert!(It::Hero as isize == 0 && It::Matching as isize == 1 && It::Escape as isize == 2);
    const _: &[It] = It::ALL;
    const fn name(it: It) -> &'static str { It::name(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_load_error {
    use super::*;
    type It = LoadError;
    fn variant_impossible_reason(it: It) -> Option<String> { if let It::Impossible { reason, .. } = it { Some(reason) } else { None } }
    fn variant_wrong_game(expected: GameKind, found: GameKind) -> It { It::WrongGame { expected, found } }
    const _: &[It] = &[It::NotTricade, It::CutShort, It::Damaged, It::Newer, It::TooLarge, It::TooLong, It::NotASave, It::NotAReplay];
    fn traits() { fn is<U: Clone + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_outcome {
    use super::*;
    type It = Outcome;
    fn exhaustive(it: It) { match it { It::Won | It::Lost => {} } }
    const _: () = assert!(It::Won as isize == 0 && It::Lost as isize == 1);
    fn traits() { fn is<U: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_playback {
    use super::*;
    const fn game<G: Game>(it: &Playback<G>) -> &G { <Playback<G>>::game(it) }
    const fn position<G: Game>(it: &Playback<G>) -> u32 { <Playback<G>>::position(it) }
    fn traits<G>() where G: Send { fn is<G, U: Send>() where G: Send {} is::<G, Playback<G>>() }
    fn traits1<G>() where G: Sync { fn is<G, U: Sync>() where G: Sync {} is::<G, Playback<G>>() }
    fn traits2<G>() where G: Unpin { fn is<G, U: Unpin>() where G: Unpin {} is::<G, Playback<G>>() }
    fn traits3<G>() where G: UnwindSafe { fn is<G, U: UnwindSafe>() where G: UnwindSafe {} is::<G, Playback<G>>() }
    fn traits4<G>() where G: RefUnwindSafe { fn is<G, U: RefUnwindSafe>() where G: RefUnwindSafe {} is::<G, Playback<G>>() }
    fn traits5<G: Clone>() { fn is<G: Clone, U: Clone>() {} is::<G, Playback<G>>() }
    fn traits6<G: Debug>() { fn is<G: Debug, U: Debug>() {} is::<G, Playback<G>>() }
    fn traits7<G: Game>() { fn is<G: Game, U: FusedIterator + Iterator<Item = Result<(G::Action, Events<G::Event>), ReplayError>>>() {} is::<G, Playback<G>>() }
}

mod the_recorder {
    use super::*;
    fn new<G: Game>(game: G) -> Recorder<G> { <Recorder<G>>::new(game) }
    const fn game<G: Game>(it: &Recorder<G>) -> &G { <Recorder<G>>::game(it) }
    fn apply<G: Game>(it: &mut Recorder<G>, action: G::Action) -> Result<Events<G::Event>, G::Refusal> { <Recorder<G>>::apply(it, action) }
    fn replay<G: Game>(it: &Recorder<G>) -> Replay { <Recorder<G>>::replay(it) }
    fn traits<G>() where G: Send { fn is<G, U: Send>() where G: Send {} is::<G, Recorder<G>>() }
    fn traits1<G>() where G: Sync { fn is<G, U: Sync>() where G: Sync {} is::<G, Recorder<G>>() }
    fn traits2<G>() where G: Unpin { fn is<G, U: Unpin>() where G: Unpin {} is::<G, Recorder<G>>() }
    fn traits3<G>() where G: UnwindSafe { fn is<G, U: UnwindSafe>() where G: UnwindSafe {} is::<G, Recorder<G>>() }
    fn traits4<G>() where G: RefUnwindSafe { fn is<G, U: RefUnwindSafe>() where G: RefUnwindSafe {} is::<G, Recorder<G>>() }
    fn traits5<G: Clone>() { fn is<G: Clone, U: Clone>() {} is::<G, Recorder<G>>() }
    fn traits6<G: Debug>() { fn is<G: Debug, U: Debug>() {} is::<G, Recorder<G>>() }
}

mod the_replay {
    use super::*;
    type It = Replay;
    const _: u32 = It::MAX_ACTIONS;
    fn from_bytes(bytes: &[u8]) -> Result<It, LoadError> { It::from_bytes(bytes) }
    fn to_bytes(it: &It) -> Vec<u8> { It::to_bytes(it) }
    const fn kind(it: &It) -> GameKind { It::kind(it) }
    const fn seed(it: &It) -> Seed { It::seed(it) }
    const fn len(it: &It) -> u32 { It::len(it) }
    const fn is_empty(it: &It) -> bool { It::is_empty(it) }
    fn start(it: &It) -> AnyGame { It::start(it) }
    fn verify(it: &It) -> Result<AnyGame, ReplayError> { It::verify(it) }
    fn playback<G: Game>(it: &It) -> Result<Playback<G>, LoadError> { It::playback(it) }
    fn traits() { fn is<U: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_replay_error {
    use super::*;
    type It = ReplayError;
    fn variant_differs_checkpoint(it: It) -> Option<u32> { if let It::Differs { checkpoint, .. } = it { Some(checkpoint) } else { None } }
    fn variant_differs_action(it: It) -> Option<u32> { if let It::Differs { action, .. } = it { Some(action) } else { None } }
    fn variant_differs_recorded(it: It) -> Option<u64> { if let It::Differs { recorded, .. } = it { Some(recorded) } else { None } }
    fn variant_differs_found(it: It) -> Option<u64> { if let It::Differs { found, .. } = it { Some(found) } else { None } }
    fn variant_refused_checkpoint(it: It) -> Option<u32> { if let It::Refused { checkpoint, .. } = it { Some(checkpoint) } else { None } }
    fn variant_refused_action(it: It) -> Option<u32> { if let It::Refused { action, .. } = it { Some(action) } else { None } }
    fn variant_refused_reason(it: It) -> Option<String> { if let It::Refused { reason, .. } = it { Some(reason) } else { None } }
    fn traits() { fn is<U: Clone + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_rules {
    use super::*;
    type It = Rules;
    const _: () = assert!(It::V1 as isize == 0);
    const _: It = It::NEWEST;
    const fn number(it: It) -> u16 { It::number(it) }
    const fn from_number(number: u16) -> Option<It> { It::from_number(number) }
    fn traits() { fn is<U: Clone + Copy + Debug + Default + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_seed {
    use super::*;
    type It = Seed;
    fn traits() { fn is<U: Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + for<'a> From<&'a str> + From<u64> + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
    fn traits1() { fn is<U: From<Seed>>() {} is::<u64>() }
}

mod the_step {
    use super::*;
    type It = Step;
    fn field_reward(it: It) -> f32 { it.reward }
    fn field_outcome(it: It) -> Option<Outcome> { it.outcome }
    fn field_refused(it: It) -> bool { it.refused }
    fn traits() { fn is<U: Clone + Copy + Debug + Default + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_wrong_length {
    use super::*;
    type It = WrongLength;
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_action {
    use super::*;
    type It = escape::Action;
    fn variant_go(_0: escape::Door) -> It { It::Go(_0) }
    fn variant_search(_0: escape::Object) -> It { It::Search(_0) }
    fn variant_enter(_0: escape::Object) -> It { It::Enter(_0) }
    const _: &[It] = &[It::Hint];
    fn traits() { fn is<U: Clone + Copy + Debug + DeserializeOwned + Eq + GameAction + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_code_error {
    use super::*;
    type It = escape::CodeError;
    fn variant_room_parts(found: usize) -> It { It::RoomParts { found } }
    fn variant_master_parts(found: usize) -> It { It::MasterParts { found } }
    fn variant_spaces(corrected: String) -> It { It::Spaces { corrected } }
    fn variant_missing(_0: escape::Part) -> It { It::Missing(_0) }
    fn variant_character(part: escape::Part, text: String, character: char) -> It { It::Character { part, text, character } }
    fn variant_length(part: escape::Part, text: String, length: usize) -> It { It::Length { part, text, length } }
    fn traits() { fn is<U: Clone + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
    fn traits1() { fn is<U: From<escape::CodeError>>() {} is::<escape::Refusal>() }
}

mod the_escape_difficulty {
    use super::*;
    type It = escape::Difficulty;
    const _: () = assert!(It::Easy as isize == 0 && It::Normal as isize == 1);
    const fn entries(it: It) -> u8 { It::entries(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + Default + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_direction {
    use super::*;
    type It = escape::Direction;
    fn exhaustive(it: It) { match it { It::Left | It::Right | It::Exit => {} } }
    const _: () = assert!(It::Left as isize == 0 && It::Right as isize == 1 && It::Exit as isize == 2);
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_door {
    use super::*;
    type It = escape::Door;
    fn exhaustive(it: It) { match it { It::Left | It::Right => {} } }
    const _: () = assert!(It::Left as isize == 0 && It::Right as isize == 1);
    fn traits() { fn is<U: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_escape_game {
    use super::*;
    type It = escape::EscapeGame;
    fn with_master(options: escape::Options, seed: Seed, master: escape::MasterCode) -> Result<It, escape::MasterError> { It::with_master(options, seed, master) }
    const fn room_number(it: &It) -> u8 { It::room_number(it) }
    const fn clue(it: &It) -> escape::Theme { It::clue(it) }
    fn objects(it: &It) -> [escape::Object; 6] { It::objects(it) }
    fn found(it: &It) -> impl ExactSizeIterator<Item = (escape::Object, escape::RoomCode)> { It::found(it) }
    fn searches_left(it: &It) -> u8 { It::searches_left(it) }
    fn entries_left(it: &It) -> u8 { It::entries_left(it) }
    const fn door(it: &It) -> Option<escape::Door> { It::door(it) }
    const fn notebook(it: &It) -> escape::Notebook { It::notebook(it) }
    fn report(it: &It) -> Option<escape::Report> { It::report(it) }
    const fn hinted(it: &It) -> bool { It::hinted(it) }
    fn master(it: &It) -> Option<&escape::MasterCode> { It::master(it) }
    fn action_for_code(it: &It, text: &str) -> Result<escape::Action, escape::Refusal> { It::action_for_code(it, text) }
    fn traits() { fn is<U: Clone + Debug + DeserializeOwned + Eq + Game<Options = escape::Options, Action = escape::Action, Event = escape::Event, Refusal = escape::Refusal, Observation = [f32; 134]> + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
    fn traits1() { fn is<U: From<escape::EscapeGame>>() {} is::<AnyGame>() }
}

mod the_escape_event {
    use super::*;
    type It = escape::Event;
    fn variant_found(object: escape::Object, code: escape::RoomCode) -> It { It::Found { object, code } }
    fn variant_decoded(report: escape::Report) -> It { It::Decoded { report } }
    fn variant_door_opened(door: escape::Door) -> It { It::DoorOpened { door } }
    fn variant_walked(door: escape::Door, clue: escape::Theme) -> It { It::Walked { door, clue } }
    fn variant_hinted(hint: escape::Hint) -> It { It::Hinted { hint } }
    fn variant_won(master: escape::MasterCode) -> It { It::Won { master } }
    fn variant_lost(master: escape::MasterCode) -> It { It::Lost { master } }
    fn traits() { fn is<U: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_hint {
    use super::*;
    type It = escape::Hint;
    fn variant_search(_0: [escape::Object; 3]) -> It { It::Search(_0) }
    fn variant_enter(_0: escape::RoomCode) -> It { It::Enter(_0) }
    fn traits() { fn is<U: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_lock {
    use super::*;
    type It = escape::Lock;
    const fn number(it: It) -> u16 { It::number(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + FromStr<Err = escape::CodeError> + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + TryFrom<u16, Error = escape::CodeError> + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_master_code {
    use super::*;
    type It = escape::MasterCode;
    const fn new(lock: escape::Lock, clearance: escape::Word) -> It { It::new(lock, clearance) }
    fn from_seed(seed: Seed) -> It { It::from_seed(seed) }
    const fn lock(it: &It) -> escape::Lock { It::lock(it) }
    const fn clearance(it: &It) -> &escape::Word { It::clearance(it) }
    fn decode(it: &It, code: &escape::RoomCode) -> escape::Report { It::decode(it, code) }
    fn traits() { fn is<U: Clone + Debug + Display + Eq + FromStr<Err = escape::CodeError> + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_master_error {
    use super::*;
    type It = escape::MasterError;
    fn variant_lock(_0: escape::Lock) -> It { It::Lock(_0) }
    fn variant_word(_0: escape::Word) -> It { It::Word(_0) }
    fn traits() { fn is<U: Clone + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_notebook {
    use super::*;
    type It = escape::Notebook;
    const fn low(it: It) -> escape::Lock { It::low(it) }
    const fn high(it: It) -> escape::Lock { It::high(it) }
    const fn locks_left(it: It) -> u16 { It::locks_left(it) }
    fn is_ruled_out(it: It, word: &str) -> bool { It::is_ruled_out(it, word) }
    fn ruled_out(it: It) -> impl Iterator<Item = &'static str> { It::ruled_out(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_object {
    use super::*;
    type It = escape::Object;
    const _: () = assert!(It::Clock as isize == 0 && It::Hourglass as isize == 1 && It::Calendar as isize == 2 && It::Guitar as isize == 3 && It::Drum as isize == 4 && It::Trumpet as isize == 5 && It::Lamp as isize == 6 && It::Candle as isize == 7 && It::Lantern as isize == 8 && It::Telescope as isize == 9 && It::Rocket as isize == 10 && It::Planet as isize == 11 && It::Anchor as isize == 12 && It::Seashell as isize == 13 && It::Lifebuoy as isize == 14 && It::Cake as isize == 15 && It::Cheese as isize == 16 && It::Burger as isize == 17 && It::Cactus as isize == 18 && It::Fern as isize == 19 && It::Tulip as isize == 20 && It::Football as isize == 21 && It::Racket as isize == 22 && It::Dumbbell as isize == 23);
    const _: &[It] = It::ALL;
    const fn name(it: It) -> &'static str { It::name(it) }
    const fn theme(it: It) -> escape::Theme { It::theme(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_options {
    use super::*;
    type It = escape::Options;
    const fn with_difficulty(it: It, difficulty: escape::Difficulty) -> It { It::with_difficulty(it, difficulty) }
    const fn with_rules(it: It, rules: Rules) -> It { It::with_rules(it, rules) }
    const fn difficulty(it: It) -> escape::Difficulty { It::difficulty(it) }
    const fn rules(it: It) -> Rules { It::rules(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_part {
    use super::*;
    type It = escape::Part;
    fn exhaustive(it: It) { match it { It::Clue | It::Lock | It::Clearance => {} } }
    const _: () = assert!(It::Clue as isize == 0 && It::Lock as isize == 1 && It::Clearance as isize == 2);
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_refusal {
    use super::*;
    type It = escape::Refusal;
    fn variant_not_here(_0: escape::Object) -> It { It::NotHere(_0) }
    fn variant_already_searched(_0: escape::Object) -> It { It::AlreadySearched(_0) }
    fn variant_not_searched(_0: escape::Object) -> It { It::NotSearched(_0) }
    fn variant_door_open(_0: escape::Door) -> It { It::DoorOpen(_0) }
    fn variant_door_shut(_0: escape::Door) -> It { It::DoorShut(_0) }
    fn variant_not_acode(_0: escape::CodeError) -> It { It::NotACode(_0) }
    fn variant_not_found(_0: escape::RoomCode) -> It { It::NotFound(_0) }
    const _: &[It] = &[It::GameOver, It::NoSearchesLeft, It::NoDoorOpen];
    fn traits() { fn is<U: Clone + Debug + Display + Eq + Error + From<escape::CodeError> + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_report {
    use super::*;
    type It = escape::Report;
    const fn code(it: &It) -> &escape::RoomCode { It::code(it) }
    const fn comparison(it: &It) -> i8 { It::comparison(it) }
    const fn direction(it: &It) -> escape::Direction { It::direction(it) }
    const fn clearance_match(it: &It) -> bool { It::clearance_match(it) }
    const fn can_exit(it: &It) -> bool { It::can_exit(it) }
    fn lines(it: &It) -> [(&'static str, String); 5] { It::lines(it) }
    fn traits() { fn is<U: Clone + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_room_code {
    use super::*;
    type It = escape::RoomCode;
    const fn new(clue: escape::Word, lock: escape::Lock, clearance: escape::Word) -> It { It::new(clue, lock, clearance) }
    const fn clue(it: &It) -> &escape::Word { It::clue(it) }
    const fn lock(it: &It) -> escape::Lock { It::lock(it) }
    const fn clearance(it: &It) -> &escape::Word { It::clearance(it) }
    fn traits() { fn is<U: Clone + Debug + Display + Eq + FromStr<Err = escape::CodeError> + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_theme {
    use super::*;
    type It = escape::Theme;
    const _: () = assert!(It::Time as isize == 0 && It::Music as isize == 1 && It::Light as isize == 2 && It::Space as isize == 3 && It::Sea as isize == 4 && It::Food as isize == 5 && It::Plants as isize == 6 && It::Sport as isize == 7);
    const _: &[It] = It::ALL;
    const fn name(it: It) -> &'static str { It::name(it) }
    const fn objects(it: It) -> [escape::Object; 3] { It::objects(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_escape_word {
    use super::*;
    type It = escape::Word;
    fn as_str(it: &It) -> &str { It::as_str(it) }
    fn traits() { fn is<U: Clone + Debug + Display + Eq + FromStr<Err = escape::CodeError> + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_action {
    use super::*;
    type It = hero::Action;
    fn variant_equip(_0: hero::Weapon) -> It { It::Equip(_0) }
    const _: &[It] = &[It::Wait, It::Dash, It::Resurrect, It::GiveUp];
    fn traits() { fn is<U: Clone + Copy + Debug + DeserializeOwned + Eq + GameAction + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_activity {
    use super::*;
    type It = hero::Activity;
    const _: () = assert!(It::Resting as isize == 0 && It::WindingUp as isize == 1 && It::Leaping as isize == 2 && It::Sliding as isize == 3);
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_attack {
    use super::*;
    type It = hero::Attack;
    const _: () = assert!(It::Smash as isize == 0 && It::Spikes as isize == 1 && It::Sweep as isize == 2 && It::Breath as isize == 3);
    const _: &[It] = It::ALL;
    fn wind_up_ticks(it: It) -> u8 { It::wind_up_ticks(it) }
    fn strike_ticks(it: It) -> u8 { It::strike_ticks(it) }
    fn zone(it: It) -> Range<i32> { It::zone(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_boss_view {
    use super::*;
    type It = hero::BossView;
    fn field_x(it: It) -> i32 { it.x }
    fn field_y(it: It) -> i32 { it.y }
    fn field_health(it: It) -> u8 { it.health }
    fn field_full_health(it: It) -> u8 { it.full_health }
    fn field_stance(it: It) -> hero::Stance { it.stance }
    fn field_attack(it: It) -> Option<hero::Attack> { it.attack }
    fn field_ticks_left(it: It) -> u8 { it.ticks_left }
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_cause {
    use super::*;
    type It = hero::Cause;
    const _: () = assert!(It::Abyss as isize == 0 && It::Orc as isize == 1 && It::Axe as isize == 2 && It::Tnt as isize == 3 && It::Windmill as isize == 4 && It::Fireball as isize == 5 && It::Boss as isize == 6);
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_cell_view {
    use super::*;
    type It = hero::CellView;
    fn field_ground(it: It) -> Option<hero::GroundView> { it.ground }
    fn field_prop(it: It) -> Option<hero::PropView> { it.prop }
    fn field_base(it: It) -> i32 { it.base }
    fn field_abyss(it: It) -> i32 { it.abyss }
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_defeat {
    use super::*;
    type It = hero::Defeat;
    const _: () = assert!(It::Abyss as isize == 0 && It::Cliff as isize == 1 && It::Weapon as isize == 2 && It::Tnt as isize == 3);
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_event {
    use super::*;
    type It = hero::Event;
    fn variant_moved(location: u8) -> It { It::Moved { location } }
    fn variant_bounced(orc: u8) -> It { It::Bounced { orc } }
    fn variant_orc_shoved(orc: u8) -> It { It::OrcShoved { orc } }
    fn variant_orc_hurt(orc: u8) -> It { It::OrcHurt { orc } }
    fn variant_shield_blocked(orc: u8) -> It { It::ShieldBlocked { orc } }
    fn variant_orc_wound_up(orc: u8) -> It { It::OrcWoundUp { orc } }
    fn variant_orc_attacked(orc: u8) -> It { It::OrcAttacked { orc } }
    fn variant_orc_beaten(orc: u8, kind: hero::OrcKind, by: hero::Defeat, coins: u32) -> It { It::OrcBeaten { orc, kind, by, coins } }
    fn variant_coin_taken(location: u8, coins: u32) -> It { It::CoinTaken { location, coins } }
    fn variant_coin_chest_opened(coins: u32) -> It { It::CoinChestOpened { coins } }
    fn variant_weapon_found(weapon: hero::Weapon) -> It { It::WeaponFound { weapon } }
    fn variant_weapon_upgraded(weapon: hero::Weapon, level: u8) -> It { It::WeaponUpgraded { weapon, level } }
    fn variant_spare_weapon_paid(weapon: hero::Weapon, coins: u32) -> It { It::SpareWeaponPaid { weapon, coins } }
    fn variant_equipped(weapon: hero::Weapon) -> It { It::Equipped { weapon } }
    fn variant_weapon_used(weapon: hero::Weapon) -> It { It::WeaponUsed { weapon } }
    fn variant_bomb_burst(x: i32, y: i32, radius: i32) -> It { It::BombBurst { x, y, radius } }
    fn variant_tnt_lit(location: u8) -> It { It::TntLit { location } }
    fn variant_tnt_exploded(location: u8) -> It { It::TntExploded { location } }
    fn variant_plank_fell(location: u8) -> It { It::PlankFell { location } }
    fn variant_dandelion_blown(location: u8) -> It { It::DandelionBlown { location } }
    fn variant_boss_wound_up(attack: hero::Attack) -> It { It::BossWoundUp { attack } }
    fn variant_boss_attacked(attack: hero::Attack) -> It { It::BossAttacked { attack } }
    fn variant_boss_hurt(damage: u8) -> It { It::BossHurt { damage } }
    fn variant_boss_beaten(by: hero::Defeat) -> It { It::BossBeaten { by } }
    fn variant_eliminated(cause: hero::Cause) -> It { It::Eliminated { cause } }
    fn variant_offered(price: u32) -> It { It::Offered { price } }
    fn variant_resurrected(price: u32) -> It { It::Resurrected { price } }
    fn variant_lost(reason: hero::Loss) -> It { It::Lost { reason } }
    const _: &[It] = &[It::Hopped, It::Dashed, It::Blocked, It::FightStarted, It::BossInterrupted, It::BossShoved, It::BossBlocked, It::Won];
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_ground_kind {
    use super::*;
    type It = hero::GroundKind;
    const _: () = assert!(It::Island as isize == 0 && It::Plank as isize == 1 && It::Dandelion as isize == 2 && It::Phantom as isize == 3 && It::Raft as isize == 4);
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_ground_view {
    use super::*;
    type It = hero::GroundView;
    fn field_kind(it: It) -> hero::GroundKind { it.kind }
    fn field_top(it: It) -> i32 { it.top }
    fn field_solid(it: It) -> bool { it.solid }
    fn field_changes_in(it: It) -> Option<u16> { it.changes_in }
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_helmet {
    use super::*;
    type It = hero::Helmet;
    const _: () = assert!(It::Knight as isize == 0 && It::Viking as isize == 1 && It::Ninja as isize == 2 && It::Ranger as isize == 3);
    const _: &[It] = It::ALL;
    fn name(it: It) -> &'static str { It::name(it) }
    fn weapons(it: It) -> [hero::Weapon; 4] { It::weapons(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_hero_game {
    use super::*;
    type It = hero::HeroGame;
    fn tick(it: &It) -> u64 { It::tick(it) }
    fn location(it: &It) -> u8 { It::location(it) }
    fn coins(it: &It) -> u32 { It::coins(it) }
    fn status(it: &It) -> hero::Status { It::status(it) }
    fn eliminated_by(it: &It) -> Option<hero::Cause> { It::eliminated_by(it) }
    fn loss(it: &It) -> Option<hero::Loss> { It::loss(it) }
    fn resurrected(it: &It) -> bool { It::resurrected(it) }
    fn resurrection_price(it: &It) -> u32 { It::resurrection_price(it) }
    fn equipped(it: &It) -> Option<hero::Weapon> { It::equipped(it) }
    fn weapon_level(it: &It, weapon: hero::Weapon) -> Option<u8> { It::weapon_level(it, weapon) }
    fn hero(it: &It) -> hero::HeroView { It::hero(it) }
    fn cell(it: &It, location: u8) -> hero::CellView { It::cell(it, location) }
    fn orcs(it: &It) -> impl Iterator<Item = hero::OrcView> { It::orcs(it) }
    fn shots(it: &It) -> impl Iterator<Item = hero::ShotView> { It::shots(it) }
    fn orc_axes(it: &It) -> impl Iterator<Item = hero::OrcAxeView> { It::orc_axes(it) }
    fn boss(it: &It) -> hero::BossView { It::boss(it) }
    fn traits() { fn is<U: Clone + Debug + DeserializeOwned + Eq + Game<Options = hero::Options, Action = hero::Action, Event = hero::Event, Refusal = hero::Refusal, Observation = [f32; 46]> + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
    fn traits1() { fn is<U: From<hero::HeroGame>>() {} is::<AnyGame>() }
}

mod the_hero_hero_view {
    use super::*;
    type It = hero::HeroView;
    fn field_x(it: It) -> i32 { it.x }
    fn field_y(it: It) -> i32 { it.y }
    fn field_vertical_speed(it: It) -> i32 { it.vertical_speed }
    fn field_motion(it: It) -> hero::Motion { it.motion }
    fn field_press_kept(it: It) -> bool { it.press_kept }
    fn field_safe(it: It) -> bool { it.safe }
    fn field_cloud(it: It) -> Option<i32> { it.cloud }
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_level {
    use super::*;
    type It = hero::Level;
    const _: () = assert!(It::One as isize == 0 && It::Two as isize == 1 && It::Three as isize == 2);
    const _: &[It] = It::ALL;
    const fn number(it: It) -> u8 { It::number(it) }
    fn from_number(number: u8) -> Option<It> { It::from_number(number) }
    fn traits() { fn is<U: Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_loss {
    use super::*;
    type It = hero::Loss;
    const _: () = assert!(It::CannotPay as isize == 0 && It::AlreadyResurrected as isize == 1 && It::GaveUp as isize == 2);
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_motion {
    use super::*;
    type It = hero::Motion;
    const _: () = assert!(It::Ready as isize == 0 && It::Dashing as isize == 1 && It::SpringingBack as isize == 2 && It::Recovering as isize == 3);
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_options {
    use super::*;
    type It = hero::Options;
    const fn with_world(it: It, world: hero::World) -> It { It::with_world(it, world) }
    const fn with_level(it: It, level: hero::Level) -> It { It::with_level(it, level) }
    const fn with_helmet(it: It, helmet: hero::Helmet) -> It { It::with_helmet(it, helmet) }
    const fn with_rules(it: It, rules: Rules) -> It { It::with_rules(it, rules) }
    const fn world(it: It) -> hero::World { It::world(it) }
    const fn level(it: It) -> hero::Level { It::level(it) }
    const fn helmet(it: It) -> hero::Helmet { It::helmet(it) }
    const fn rules(it: It) -> Rules { It::rules(it) }
    fn next_level(it: It) -> Option<It> { It::next_level(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_orc_axe_view {
    use super::*;
    type It = hero::OrcAxeView;
    fn field_x(it: It) -> i32 { it.x }
    fn field_y(it: It) -> i32 { it.y }
    fn field_velocity(it: It) -> (i32, i32) { it.velocity }
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_orc_kind {
    use super::*;
    type It = hero::OrcKind;
    const _: () = assert!(It::Green as isize == 0 && It::Red as isize == 1 && It::Shield as isize == 2 && It::Thrower as isize == 3);
    const _: &[It] = It::ALL;
    fn name(it: It) -> &'static str { It::name(it) }
    fn size(it: It) -> i32 { It::size(it) }
    fn health(it: It) -> u8 { It::health(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_orc_view {
    use super::*;
    type It = hero::OrcView;
    fn field_id(it: It) -> u8 { it.id }
    fn field_kind(it: It) -> hero::OrcKind { it.kind }
    fn field_x(it: It) -> i32 { it.x }
    fn field_y(it: It) -> i32 { it.y }
    fn field_health(it: It) -> u8 { it.health }
    fn field_activity(it: It) -> hero::Activity { it.activity }
    fn field_attacks_in(it: It) -> Option<u8> { it.attacks_in }
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_prop_view {
    use super::*;
    type It = hero::PropView;
    fn variant_coin(y: i32) -> It { It::Coin { y } }
    fn variant_coin_chest(open: bool) -> It { It::CoinChest { open } }
    fn variant_weapon_chest(open: bool) -> It { It::WeaponChest { open } }
    fn variant_tnt(fuse: Option<u16>) -> It { It::Tnt { fuse } }
    fn variant_windmill(hub: i32, angle: u16) -> It { It::Windmill { hub, angle } }
    fn variant_fireball(y: Option<i32>, leaps_in: u16) -> It { It::Fireball { y, leaps_in } }
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_refusal {
    use super::*;
    type It = hero::Refusal;
    fn variant_not_owned(_0: hero::Weapon) -> It { It::NotOwned(_0) }
    const _: &[It] = &[It::GameOver, It::Down, It::NotDown];
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_shot_view {
    use super::*;
    type It = hero::ShotView;
    fn field_weapon(it: It) -> hero::Weapon { it.weapon }
    fn field_level(it: It) -> u8 { it.level }
    fn field_x(it: It) -> i32 { it.x }
    fn field_y(it: It) -> i32 { it.y }
    fn field_half_width(it: It) -> i32 { it.half_width }
    fn field_half_height(it: It) -> i32 { it.half_height }
    fn field_velocity(it: It) -> (i32, i32) { it.velocity }
    fn field_age(it: It) -> u8 { it.age }
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_stance {
    use super::*;
    type It = hero::Stance;
    const _: () = assert!(It::Waiting as isize == 0 && It::Resting as isize == 1 && It::WindingUp as isize == 2 && It::Striking as isize == 3 && It::Beaten as isize == 4);
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_status {
    use super::*;
    type It = hero::Status;
    fn exhaustive(it: It) { match it { It::Playing | It::Down | It::Won | It::Lost => {} } }
    const _: () = assert!(It::Playing as isize == 0 && It::Down as isize == 1 && It::Won as isize == 2 && It::Lost as isize == 3);
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_weapon {
    use super::*;
    type It = hero::Weapon;
    const _: () = assert!(It::Sword as isize == 0 && It::Lance as isize == 1 && It::Hammer as isize == 2 && It::Knives as isize == 3 && It::Shuriken as isize == 4 && It::Axe as isize == 5 && It::Bow as isize == 6 && It::Bomb as isize == 7);
    const _: &[It] = It::ALL;
    const _: u8 = It::TOP_LEVEL;
    fn name(it: It) -> &'static str { It::name(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_hero_world {
    use super::*;
    type It = hero::World;
    const _: () = assert!(It::Meadow as isize == 0 && It::Jotunheim as isize == 1 && It::Ghostville as isize == 2 && It::Tropics as isize == 3 && It::Downhill as isize == 4 && It::Underworld as isize == 5);
    const _: &[It] = It::ALL;
    fn name(it: It) -> &'static str { It::name(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_matching_action {
    use super::*;
    type It = matching::Action;
    fn variant_click(_0: matching::Pole) -> It { It::Click(_0) }
    const _: &[It] = &[It::Wait, It::Reveal];
    fn traits() { fn is<U: Clone + Copy + Debug + DeserializeOwned + Eq + GameAction + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_matching_ball {
    use super::*;
    type It = matching::Ball;
    fn exhaustive(it: It) { match it { It::Up | It::Down => {} } }
    const _: () = assert!(It::Up as isize == 0 && It::Down as isize == 1);
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_matching_event {
    use super::*;
    type It = matching::Event;
    fn variant_clicked(pole: matching::Pole, ball: matching::Ball, clicks: u32, right: Option<u8>) -> It { It::Clicked { pole, ball, clicks, right } }
    fn variant_revealed(secret: matching::Pattern) -> It { It::Revealed { secret } }
    fn variant_matched(outcome: Outcome, clicks: u32) -> It { It::Matched { outcome, clicks } }
    const _: &[It] = &[It::BudgetSpent, It::RevealEnded];
    fn traits() { fn is<U: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_matching_matching_game {
    use super::*;
    type It = matching::MatchingGame;
    fn with_secret(options: matching::Options, secret: &[matching::Ball]) -> Result<It, matching::SecretError> { It::with_secret(options, secret) }
    fn balls(it: &It) -> matching::Pattern { It::balls(it) }
    fn clicks(it: &It) -> u32 { It::clicks(it) }
    fn clicks_left(it: &It) -> u32 { It::clicks_left(it) }
    fn balls_right(it: &It) -> Option<u8> { It::balls_right(it) }
    fn secret(it: &It) -> Option<matching::Pattern> { It::secret(it) }
    fn reveal_ticks_left(it: &It) -> u32 { It::reveal_ticks_left(it) }
    fn traits() { fn is<U: Clone + Debug + DeserializeOwned + Eq + Game<Options = matching::Options, Action = matching::Action, Event = matching::Event, Refusal = matching::Refusal, Observation = [f32; 13]> + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
    fn traits1() { fn is<U: From<matching::MatchingGame>>() {} is::<AnyGame>() }
}

mod the_matching_mode {
    use super::*;
    type It = matching::Mode;
    const _: () = assert!(It::Classic as isize == 0 && It::Skill as isize == 1);
    fn traits() { fn is<U: Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_matching_options {
    use super::*;
    type It = matching::Options;
    const _: RangeInclusive<u8> = It::SKILL_POLES;
    fn with_skill(it: It, poles: u8) -> Result<It, matching::PoleCountError> { It::with_skill(it, poles) }
    const fn with_rules(it: It, rules: Rules) -> It { It::with_rules(it, rules) }
    const fn mode(it: It) -> matching::Mode { It::mode(it) }
    const fn poles(it: It) -> u8 { It::poles(it) }
    const fn rules(it: It) -> Rules { It::rules(it) }
    const fn click_budget(it: It) -> u32 { It::click_budget(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_matching_pattern {
    use super::*;
    type It = matching::Pattern;
    fn poles(it: It) -> impl ExactSizeIterator<Item = matching::Pole> + DoubleEndedIterator + Clone { It::poles(it) }
    fn iter(it: It) -> impl ExactSizeIterator<Item = matching::Ball> + DoubleEndedIterator + Clone { It::iter(it) }
    fn get(it: It, pole: matching::Pole) -> Option<matching::Ball> { It::get(it, pole) }
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_matching_pole {
    use super::*;
    type It = matching::Pole;
    const fn number(it: It) -> u8 { It::number(it) }
    const fn index(it: It) -> usize { It::index(it) }
    fn traits() { fn is<U: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + TryFrom<u8, Error = matching::PoleNumberError> + Unpin + UnwindSafe>() {} is::<It>() }
    fn traits1() { fn is<U: From<matching::Pole>>() {} is::<u8>() }
}

mod the_matching_pole_count_error {
    use super::*;
    type It = matching::PoleCountError;
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_matching_pole_number_error {
    use super::*;
    type It = matching::PoleNumberError;
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_matching_refusal {
    use super::*;
    type It = matching::Refusal;
    fn variant_no_such_pole(pole: matching::Pole, poles: u8) -> It { It::NoSuchPole { pole, poles } }
    const _: &[It] = &[It::GameOver];
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}

mod the_matching_secret_error {
    use super::*;
    type It = matching::SecretError;
    fn variant_wrong_length(balls: usize, poles: u8) -> It { It::WrongLength { balls, poles } }
    const _: &[It] = &[It::AllUp];
    fn traits() { fn is<U: Clone + Copy + Debug + Display + Eq + Error + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe>() {} is::<It>() }
}
