//! What a game earned, and the words that lead on from it.
//!
//! They are offered only to a person or in a challenge, so what scripts have always read is unchanged.

use tricade_core::Outcome;
use tricade_host::journey::ENDING;
use tricade_host::play::{Ghost, Postcard, Results};
use tricade_host::progress::Challenge;
use tricade_host::{AnySession, Playable, Session, Store, words};

use tricade_host::games::narration::{Answer, Refused};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Onward {
    /// To the journey's next stop.
    Next,
    Retry,
    Share,
    Menu,
}

impl Onward {
    /// Outside a challenge, `next` is Island Hero's own.
    pub fn parse(line: &str, challenge: Option<&Challenge>) -> Option<Self> {
        match words::plain(line).as_str() {
            "next" if challenge.is_some() => Some(Self::Next),
            "retry" => Some(Self::Retry),
            "share" => Some(Self::Share),
            "menu" => Some(Self::Menu),
            _ => None,
        }
    }
}

/// What a challenge asks of the player.
pub fn brief(challenge: &Challenge, answer: &mut Answer) {
    if let Some(rival) = challenge.rival() {
        answer.say(format!(
            "Your friend's result: {}.",
            tricade_host::play::summary(&rival)[1..].join(" ")
        ));
    }
    challenge
        .briefing()
        .into_iter()
        .for_each(|words| answer.say(words));
}

pub fn tell_of_ghost(session: &AnySession, store: &Store, answer: &mut Answer) {
    if let AnySession::Hero(session) = session
        && !session.is_over()
        && let Some(ghost) = Ghost::against(session, &store.profile().unwrap_or_default())
    {
        answer.say(format!("The race: {}.", ghost.standing(session.game())));
    }
}

pub fn tell_awards<G: Playable>(session: &Session<G>, answer: &mut Answer) {
    let Some(awards) = session.awards() else {
        return;
    };
    let facts = Results::of(session).facts.into_iter();
    let facts: Vec<String> = facts
        .map(|fact| format!("{}: {}.", fact.heading, fact.value))
        .collect();
    if !facts.is_empty() {
        answer.say(facts.join(" "));
    }
    for medal in awards.medals.iter().filter(|medal| medal.is_new) {
        answer.say(format!("New medal: {}.", medal.name));
    }
    awards.news.iter().for_each(|news| answer.say(news));
    if awards.paid != 0 {
        answer.say(awards.banking() + ".");
    }
    let is_last_level =
        matches!(session.challenge(), Some(level @ Challenge::Level(_)) if level.next().is_none());
    if is_last_level && session.game().outcome() == Some(Outcome::Won) {
        ENDING
            .into_iter()
            .for_each(|paragraph| answer.say(paragraph));
    }
}

pub fn next<G: Playable>(session: &Session<G>) -> Result<Challenge, Refused> {
    let next: Option<Challenge> = session.challenge().and_then(Challenge::next);
    match (next, session.game().outcome()) {
        (Some(next), Some(Outcome::Won)) => Ok(next),
        (Some(_), Some(Outcome::Lost) | None) => {
            Err(Refused("the next one opens when this one is won".into()))
        }
        (None, _) => Err(Refused("no game follows this one".into())),
    }
}

pub fn invitation<G: Playable>(session: &Session<G>) -> String {
    let next: Option<String> = next(session)
        .ok()
        .map(|next| format!("\"next\" for {}, ", next.name()));
    format!(
        "Type {}\"retry\", \"share\", \"menu\" or \"quit\".",
        next.unwrap_or_default()
    )
}

pub fn share<G: Playable>(
    session: &Session<G>,
    store: &Store,
    answer: &mut Answer,
) -> Result<String, Refused> {
    if !session.is_over() {
        return Err(Refused("a game can be shared once it is over".into()));
    }
    let card = Postcard::of(session, store)?;
    answer.draw(card.lines.into_iter().chain([card.code.clone()]));
    Ok(card.code)
}
