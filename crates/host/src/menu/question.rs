//! Asking before something is lost for good.

use super::Intent;
use crate::Unfinished;
use crate::progress::Item;
use crate::text::quoted;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// What saying yes does. With a question mark it is the heading.
    pub verb: &'static str,
    pub consequence: String,
    pub yes: Intent,
}

const A_LOSS: &str = "ends here, as a loss. Your saves stay as they are.";

impl Question {
    pub(super) fn overwrite(name: &str) -> Intent {
        let consequence = format!(
            "The game saved as {} will be replaced by this one.",
            quoted(name)
        );
        Self::ask("Overwrite", consequence, Intent::Overwrite(name.to_owned()))
    }

    pub(super) fn delete(name: &str) -> Intent {
        let consequence = format!("The game saved as {} will be gone for good.", quoted(name));
        Self::ask("Delete", consequence, Intent::Delete(name.to_owned()))
    }

    pub(super) fn give_up() -> Intent {
        Self::ask("Give up", format!("This game {A_LOSS}"), Intent::GiveUp)
    }

    pub(super) fn restart() -> Intent {
        Self::ask("Restart", format!("This game {A_LOSS}"), Intent::Retry)
    }

    pub(super) fn buy(item: Item, bank: u64) -> Intent {
        let (name, price): (String, u32) = (item.name().to_lowercase(), item.price());
        let left: u64 = bank.saturating_sub(price.into());
        let consequence = format!("{price} coins for the {name}, which leaves {left} in the bank.");
        Self::ask("Buy", consequence, Intent::Buy(item))
    }

    fn ask(verb: &'static str, consequence: String, yes: Intent) -> Intent {
        Intent::Ask(Box::new(Self {
            verb,
            consequence,
            yes,
        }))
    }
}

impl Unfinished {
    /// What its row is called.
    pub fn name(&self) -> String {
        let summary = self.summary.as_ref();
        summary.map_or("A damaged game".to_owned(), |game| game.kind.to_string())
    }

    /// What choosing its row does.
    pub fn resume(&self) -> Intent {
        Intent::Continue(self.slot.clone())
    }

    /// What its bin does.
    pub fn discard(&self) -> Intent {
        let yes = Intent::Discard(self.slot.clone());
        match &self.summary {
            Ok(game) => Question::ask(
                "Give up",
                format!("That game of {} {A_LOSS}", game.kind),
                yes,
            ),
            Err(_) => Question::ask("Delete", "The file will be gone for good.".to_owned(), yes),
        }
    }
}
