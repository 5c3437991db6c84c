//! Everything that a button can do, and the doing of it.

use tricade_core::{GameKind, Replay};
use tricade_host::args::SeedChoice;
use tricade_host::{Control, Keys};

use super::App;
use super::demos::Demo;
use crate::input::{Input, Key};
use crate::screens::settings::Setting;
use crate::screens::typing::{Purpose, Typing};
use crate::screens::{Question, Screen, saves};
use crate::setup::Setup;
use crate::sound::Sound;
use crate::stage::Answer;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Closes the top screen.
    Back,
    Quit,
    MainMenu,
    Continue,
    SetUp(GameKind),
    HowToPlay(GameKind),
    Records,
    Settings,
    KeySettings,
    Ask(Box<Question>),
    Scroll(i32),

    Choose(Setup),
    ChooseSeed(String),
    TypeSeed,
    Start,
    WatchBot,

    Pause,
    Retry,
    NextLevel,
    GiveUp,
    Answer(Answer),

    Saves(saves::Mode),
    NameSave,
    Save(String),
    Load(String),
    NameAgain(String),
    Delete(String),

    Type(char),
    Erase,
    Submit,

    WatchLastReplay,
    WatchThisGame,
    PauseOrResume,
    Speed(u32),
    /// Jumps to this fraction of what is being watched.
    Seek(f32),

    Change(Setting),
    Rebind(Control),
    ResetKeys,
}

impl Command {
    fn sound(&self) -> Sound {
        match self {
            Self::Back | Self::MainMenu => Sound::Back,
            Self::Type(_) | Self::Erase => Sound::Type,
            Self::Scroll(_) => Sound::Focus,
            _ => Sound::Select,
        }
    }
}

impl App {
    pub(super) fn run(&mut self, command: Command) {
        self.cues.play(command.sound());
        // A question has done its work once either answer is given.
        if matches!(self.screen(), Screen::Question(_)) && command != Command::Back {
            self.close();
        }
        match command {
            Command::Back => self.close(),
            Command::Quit => self.quit(),
            Command::MainMenu => self.show_title(),
            Command::Continue => self.resume(self.store.continue_game()),
            Command::SetUp(kind) => self.set_up(kind),
            Command::HowToPlay(kind) => self.open(Screen::HowToPlay(kind)),
            Command::Records => self.show_records(),
            Command::Settings => self.open(Screen::Settings),
            Command::KeySettings => self.open(Screen::Keys(None)),
            Command::Ask(question) => self.open(Screen::Question(*question)),
            Command::Scroll(rows) => self.scroll(rows),

            Command::Choose(setup) => self.choose(setup),
            Command::ChooseSeed(seed) => self.seed = seed,
            Command::TypeSeed => self.open(Screen::Typing(Typing::new(Purpose::Seed, &self.seed))),
            Command::Start => {
                self.start(self.setup.session(&self.store, self.seed_choice().chosen()))
            }
            Command::WatchBot => self.watch_bot(self.setup.game(self.seed_choice().seed())),

            Command::Pause => self.open(Screen::Pause),
            Command::Retry => self.play_on(|play, _| play.retry()),
            Command::NextLevel => {
                self.play_on(|play, _| play.next_level());
                self.follow_game();
            }
            Command::Answer(answer) => self.play_on(|play, cues| play.answer(answer, cues)),
            Command::GiveUp => self.give_up(),

            Command::Saves(mode) => self.show_saves(mode),
            Command::NameSave => self.name_save(),
            Command::Save(name) => self.save(&name),
            Command::Load(name) => self.resume(self.store.load(&name)),
            Command::NameAgain(name) => self.open(Screen::Typing(Typing::new(
                Purpose::Rename(name.clone()),
                &name,
            ))),
            Command::Delete(name) => self.delete(&name),

            Command::Type(character) => _ = self.edit(Input::Char(character)),
            Command::Erase => _ = self.edit(Input::Key(Key::Backspace)),
            Command::Submit => self.submit(),

            Command::WatchLastReplay => match self.store.last_replay() {
                Ok(Some(replay)) => self.show_replay(&replay),
                Ok(None) => self
                    .toasts
                    .say("Finish a game, and its replay is kept here."),
                Err(error) => self.warn(error),
            },
            Command::WatchThisGame => {
                if let Some(play) = &self.play {
                    self.show_replay(&play.replay());
                }
            }
            Command::PauseOrResume | Command::Speed(_) | Command::Seek(_) => {
                if let Screen::Watch(viewer) = self.screen_mut() {
                    viewer.run(&command);
                }
            }

            Command::Change(setting) => self.change_settings(|settings| setting.apply(settings)),
            Command::Rebind(control) => *self.screen_mut() = Screen::Keys(Some(control)),
            Command::ResetKeys => self.change_settings(|settings| settings.keys = Keys::default()),
        }
    }

    fn seed_choice(&self) -> SeedChoice {
        SeedChoice::from(self.seed.as_str())
    }

    fn set_up(&mut self, kind: GameKind) {
        self.seed.clear();
        self.setup = self.demos.card(kind).setup;
        self.follow_game();
        self.open(Screen::SetUp(self.store.records().unwrap_or_default()));
    }

    /// Makes the options of the game in play the ones that set-up offers.
    fn follow_game(&mut self) {
        if let Some(play) = &self.play {
            self.choose(play.setup());
        }
    }

    fn choose(&mut self, setup: Setup) {
        if let Setup::Hero(options) = setup
            && options != self.settings.hero
        {
            self.change_settings(|settings| settings.hero = options);
        }
        let card: &mut Demo = self.demos.card(setup.kind());
        if card.setup != setup {
            *card = Demo::new(setup);
        }
        self.setup = setup;
    }

    fn show_replay(&mut self, replay: &Replay) {
        if let Err(error) = self.watch_replay(replay) {
            self.warn(error);
        }
    }

    fn show_records(&mut self) {
        match self.store.records() {
            Ok(records) => self.open(Screen::Records(records)),
            Err(error) => self.warn(error),
        }
    }

    fn give_up(&mut self) {
        self.play_on(|play, cues| play.give_up(cues));
        // A puzzle has no ending to show for it.
        if self
            .play
            .as_ref()
            .is_some_and(|play| play.outcome().is_none())
        {
            self.show_title();
        }
    }
}
