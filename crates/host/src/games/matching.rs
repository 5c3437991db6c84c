//! Matching Code's modes and facts.

use tricade_core::matching::{self, Action, MatchingGame, Options};
use tricade_core::{Game, Outcome};

use super::{Mode, Playable};
use crate::play::{Assists, Choice, OptionRow, Score, Setup};
use crate::text::{self, count};

impl Playable for MatchingGame {
    fn option_rows(options: Options) -> Vec<OptionRow> {
        let classic = Options::default();
        let skill = |poles: u8| Setup::Matching(classic.with_skill(poles).unwrap_or(classic));
        let modes: [Choice; 2] = [
            Choice::new("Classic", Setup::Matching(classic)),
            Choice::new("Skill", skill(options.poles())),
        ];
        let mut rows: Vec<OptionRow> = vec![OptionRow::new("Mode", modes)];
        if options.mode() == matching::Mode::Skill {
            let wands = Options::SKILL_POLES.map(|poles| Choice::new(poles, skill(poles)));
            rows.push(OptionRow::new("Wands", wands));
        }
        rows
    }

    fn mode(options: Options) -> Mode {
        let poles: u8 = options.poles();
        let (name, place): (String, u16) = match options.mode() {
            matching::Mode::Classic => ("Classic".to_owned(), 0),
            matching::Mode::Skill => (format!("Skill with {poles} poles"), poles.into()),
            other => unreachable!("host is released with the core, and has no {other}"),
        };
        Mode {
            kind: Self::KIND,
            name,
            place,
            rules: options.rules().number(),
        }
    }

    fn goal(options: Options) -> String {
        text::matching::goal(options)
    }

    fn gist(options: Options) -> Vec<&'static str> {
        let rules: &[&str] = Self::instructions(options);
        // The third paragraph has Classic's limit, and the last has Skill's.
        let limit: Option<&&str> = if options.mode() == matching::Mode::Skill {
            rules.last()
        } else {
            rules.get(2)
        };
        rules.iter().take(2).chain(limit).copied().collect()
    }

    fn idle_action(&self) -> Option<Action> {
        (self.reveal_ticks_left() > 0).then_some(Action::Wait)
    }

    fn is_idle(action: Action) -> bool {
        action == Action::Wait
    }

    fn mark(action: Action, assists: &mut Assists) {
        assists.reveal |= action == Action::Reveal;
    }

    fn plan(&self) -> Option<Vec<Action>> {
        Some(matching::solve(self))
    }

    /// Judged by what the player can see: a loss that only the secret foretells has not happened yet.
    fn can_be_won(&self) -> bool {
        let wrong: u8 = (self.balls_right()).map_or(1, |right| self.options().poles() - right);
        self.clicks_left() >= wrong.into()
    }

    fn standing(&self) -> String {
        count(self.clicks(), "click")
    }

    fn score(&self) -> Option<Score> {
        (self.outcome() == Some(Outcome::Won)).then_some(Score::Clicks(self.clicks()))
    }

    fn result(&self) -> Option<String> {
        text::matching::result(self)
    }
}
