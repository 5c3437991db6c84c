//! Matching Code's modes and facts.

use tricade_core::matching::{self, Action, MatchingGame, Options};
use tricade_core::{Game, Grade, TICKS_PER_SECOND};

use super::desk::Slips;
use super::{Choice, Mode, OptionRow, Playable, Setup};
use crate::progress::Assists;
use crate::text::{self, count};

/// Riddles are a family of their own, from Easy on.
const FIRST_RIDDLE_PLACE: u16 = 101;

impl Playable for MatchingGame {
    fn option_rows(options: Options) -> Vec<OptionRow> {
        let classic = Options::default();
        let skill = |poles: u8| Setup::Matching(classic.with_skill(poles).unwrap_or(classic));
        let riddle = |grade: Grade| Setup::Matching(classic.with_riddle(grade));
        let is_skill: bool = options.mode() == matching::Mode::Skill;
        let modes: [Choice; 3] = [
            Choice::new("Classic", Setup::Matching(classic)),
            Choice::new(
                "Skill",
                skill(if is_skill { options } else { classic }.poles()),
            ),
            Choice::new("Riddle", riddle(options.grade().unwrap_or_default())),
        ];
        let mut rows: Vec<OptionRow> = vec![OptionRow::new("Mode", modes)];
        if is_skill {
            let wands = Options::SKILL_POLES.map(|poles| Choice::new(poles, skill(poles)));
            rows.push(OptionRow::new("Wands", wands));
        }
        if options.mode() == matching::Mode::Riddle {
            let choice = |&grade: &Grade| Choice::new(grade, riddle(grade)).starred_once_won();
            rows.push(OptionRow::new("Grade", Grade::ALL.iter().map(choice)));
        }
        rows
    }

    fn mode(options: Options) -> Mode {
        let poles: u8 = options.poles();
        let (name, place): (String, u16) = match options.mode() {
            matching::Mode::Classic => ("Classic".to_owned(), 0),
            matching::Mode::Skill => (format!("Skill with {poles} poles"), poles.into()),
            matching::Mode::Riddle => {
                let grade: Grade = options.grade().unwrap_or_default();
                (format!("{grade} Riddle"), FIRST_RIDDLE_PLACE + grade as u16)
            }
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

    fn instructions(options: Options) -> &'static [&'static str] {
        match options.grade() {
            Some(_) => text::riddle::INSTRUCTIONS,
            None => text::instructions(Self::KIND),
        }
    }

    fn gist(options: Options) -> Vec<&'static str> {
        let rules: &[&str] = Self::instructions(options);
        // The third paragraph has Classic's limit or Riddle's ribbons, and the last has Skill's.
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

    fn pause_before(action: Action) -> u32 {
        match action {
            Action::Wait => 0,
            Action::Mark { .. } => TICKS_PER_SECOND * 2 / 3,
            _ => TICKS_PER_SECOND,
        }
    }

    fn can_take_back(action: Action) -> bool {
        matches!(action, Action::Click(_))
    }

    fn mark(action: Action, assists: &mut Assists) {
        assists.reveal |= action == Action::Reveal;
        assists.hint |= action == Action::Hint;
    }

    fn plan(&self) -> Option<Vec<Action>> {
        Some(matching::solve(self))
    }

    fn standing(&self) -> String {
        count(self.clicks(), "click")
    }

    fn result(&self) -> Option<String> {
        text::matching::result(self, Slips::default())
    }
}
