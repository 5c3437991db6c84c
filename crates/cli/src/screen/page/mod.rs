//! The pages of host's flow: how each is drawn, and which intent a press on it stands for.

mod calendar;
mod decoder;
mod game;
mod instructions;
mod journey;
mod menu;
mod pause;
mod prompt;
mod records;
mod results;
mod saves;
mod settings;
mod setup;
mod share;
mod shop;
mod title;
mod today;
mod watch;

use tricade_core::GameKind;
use tricade_core::hero::Helmet;
use tricade_core::share::SharedGame;
use tricade_host::menu::{Flow, Frontend, Intent, Medium, Page, Purpose};
use tricade_host::play::{Ghost, Shows};
use tricade_host::{Control, PerGame};

use super::input::{Press, Repeats};
use super::scene::{EscapeScene, HeroScene, MatchingScene};
use super::widget::{Field, List, Surface};
use menu::Menu;
pub use title::Backdrop;

/// The full-screen terminal, as host knows it.
pub struct FullScreen;

pub type Pages = Flow<FullScreen>;

impl Shows for FullScreen {
    type Hero = HeroScene;
    type Matching = MatchingScene;
    type Escape = EscapeScene;
}

impl Frontend for FullScreen {
    type Widgets = Widgets;

    const MEDIUM: Medium = Medium::Terminal;

    fn widgets(page: &Page) -> Widgets {
        let field: Field = match page {
            Page::Prompt(prompt) => Field::new(&prompt.suggestion, prompt.most_characters),
            _ => Field::new("", 0),
        };
        let selected: usize = match page {
            Page::Calendar(calendar) => calendar::last_open(calendar),
            Page::Today(today) => today
                .games
                .iter()
                .position(|game| !game.attempt.has_ended())
                .unwrap_or(0),
            _ => 0,
        };
        Widgets {
            list: List { selected },
            field,
        }
    }
}

pub struct Widgets {
    list: List,
    field: Field,
}

/// Whether keys should come just as they were typed.
pub fn is_typing(pages: &Pages) -> bool {
    matches!(pages.page(), Page::Prompt(_) | Page::Keys(Some(_))) || game::is_typing(pages)
}

/// Whether the keys go to a game in which each press must count once, and at once.
pub fn is_real_time(pages: &Pages) -> bool {
    matches!(pages.page(), Page::Play | Page::Ready) && pages.is_running()
}

/// Whether the keys that are bound to this control should come as it.
pub fn has_control(pages: &Pages, control: Control) -> bool {
    match pages.page() {
        Page::Play | Page::Ready => control == Control::Pause || game::has_control(pages, control),
        Page::Pause | Page::Offer(_) | Page::Results(_) | Page::Watch => control == Control::Pause,
        _ => false,
    }
}

pub fn repeats(pages: &Pages, press: Press) -> Repeats {
    match press {
        Press::Char(_) | Press::Backspace if is_typing(pages) => Repeats::Act,
        _ if is_real_time(pages) => Repeats::IgnoreStream,
        _ if press.is_move() && !matches!(pages.page(), Page::Play) => Repeats::Act,
        _ => Repeats::Ignore,
    }
}

pub fn press(pages: &mut Pages, press: Press) -> Option<Intent> {
    match pages.page() {
        Page::Play => game::press(pages, press),
        Page::Ready => game::press_when_ready(press),
        Page::Watch => watch::press(press),
        Page::Prompt(_) => prompt::press(&mut pages.widgets_mut().field, press),
        Page::HowToPlay(_) => Some(Intent::Back),
        Page::Keys(Some(_)) => settings::bind(press),
        Page::Journey(track) => journey::press(track, pages.entries(), press),
        Page::Calendar(month) => {
            let (month, entries) = (month.clone(), pages.entries());
            calendar::press(&month, entries, &mut pages.widgets_mut().list, press)
        }
        _ => press_on_menu(pages, press),
    }
}

pub fn paste(pages: &mut Pages, text: &str) {
    if matches!(pages.page(), Page::Decoder(_)) {
        pages.choose(Intent::Prompt(Purpose::RoomCode));
    }
    let takes_codes = matches!(
        pages.page(),
        Page::Title(_) | Page::Today(_) | Page::Saves(_)
    );
    if takes_codes && SharedGame::is_in(text) {
        pages.choose(Intent::Prompt(Purpose::ShareCode));
        pages.widgets_mut().field.paste(text);
        let text: String = pages.widgets().field.text().to_owned();
        return pages.choose(Intent::Submit(text));
    }
    match pages.page() {
        Page::Prompt(_) => pages.widgets_mut().field.paste(text),
        _ => game::paste(pages, text),
    }
}

pub fn draw(pages: &Pages, backdrop: &Backdrop, surface: &mut Surface) {
    match (pages.viewer(), pages.page()) {
        (Some(viewer), _) => return watch::draw(viewer, surface),
        (None, Page::Title(_) | Page::Journey(_) | Page::Ending | Page::Share(_)) => {}
        (None, _) if pages.playing().is_some() => game::draw(pages, surface),
        (None, _) => backdrop.draw(surface),
    }
    let Widgets { list, field } = pages.widgets();
    match (pages.page(), menu(pages)) {
        (Page::Title(_), Some(menu)) => title::draw(&menu, *list, backdrop, surface),
        (Page::Results(results), Some(menu)) => results::draw(results, &menu, *list, surface),
        (Page::Ending, Some(menu)) => journey::draw_ending(&menu, *list, helmet(pages), surface),
        (Page::Share(card), Some(menu)) => share::draw(card, &menu, *list, surface),
        (Page::Journey(track), _) => journey::draw(track, &pages.entries(), helmet(pages), surface),
        (Page::Calendar(month), _) => calendar::draw(month, &pages.entries(), *list, surface),
        (_, Some(menu)) => menu.draw_as_card(*list, surface),
        (Page::Prompt(prompt), None) => prompt::draw(prompt, field, surface),
        (Page::HowToPlay(setup), None) => instructions::draw(*setup, surface),
        (_, None) => {}
    }
    if is_guarded(pages) && !pages.is_ready() {
        surface.shortcuts(&[]);
    }
}

/// The run that the game on screen is raced against.
pub fn ghost(pages: &Pages) -> Option<&Ghost> {
    match pages.playing().filter(|_| pages.viewer().is_none())? {
        PerGame::Hero(playing) => playing.ghost().map(AsRef::as_ref),
        PerGame::Matching(_) | PerGame::Escape(_) => None,
    }
}

/// Whether a paste of several lines is one answer, and so must not be cut at its first.
pub fn takes_many_lines(pages: &Pages) -> bool {
    matches!(pages.page(), Page::Prompt(prompt) if prompt.purpose == Purpose::ShareCode)
}

fn helmet(pages: &Pages) -> Helmet {
    match pages.options().of(GameKind::Hero) {
        PerGame::Hero(options) => options.helmet(),
        PerGame::Matching(_) | PerGame::Escape(_) => Helmet::default(),
    }
}

/// Whether this page follows a game of taps, which must not answer it.
pub fn is_guarded(pages: &Pages) -> bool {
    matches!(pages.playing(), Some(PerGame::Hero(_)))
        && matches!(pages.page(), Page::Offer(_) | Page::Results(_))
}

/// The top page as rows to choose from, if that is what it is.
fn menu(pages: &Pages) -> Option<Menu> {
    let entries = pages.entries();
    Some(match pages.page() {
        Page::Title(_) => title::menu(entries),
        Page::Unfinished(games) => saves::unfinished(games),
        Page::SetUp { records, .. } => setup::menu(pages, records, entries),
        Page::Pause => pause::menu(entries),
        Page::Offer(offer) => pause::offer(offer, entries),
        Page::Question(question) => pause::question(question, entries),
        Page::Results(_) => results::menu(entries),
        Page::Saves(shelf) => saves::menu(shelf, entries),
        Page::Records(records) => records::menu(records, entries),
        Page::Decoder(decoder) => decoder::menu(decoder, entries),
        Page::Today(day) => today::menu(day, entries),
        Page::Shop => shop::menu(pages),
        Page::Shared(shared) => share::menu(shared, entries),
        Page::Share(_) | Page::Ending => Menu::new("", 0).rows(entries),
        Page::Settings => settings::menu(pages.setting_rows(), entries),
        Page::Keys(waiting) => settings::keys(&pages.settings().keys, *waiting, entries),
        Page::Play
        | Page::Ready
        | Page::Watch
        | Page::Prompt(_)
        | Page::HowToPlay(_)
        | Page::Journey(_)
        | Page::Calendar(_) => {
            return None;
        }
    })
}

fn press_on_menu(pages: &mut Pages, press: Press) -> Option<Intent> {
    menu(pages)?.press(&mut pages.widgets_mut().list, press)
}
