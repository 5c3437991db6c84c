//! Reading the player's progress, and the changes to it that are not the end of a game.

use jiff::tz::TimeZone;

use super::{Log, Store, StoreError};
use crate::progress::{Day, Fact, Item, Ownership, Profile, Record};

const ADVISING_BACKUP: &str = "advised a backup";

impl Store {
    /// # Errors
    ///
    /// The facts cannot be read.
    pub fn profile(&self) -> Result<Profile, StoreError> {
        let mut profile: Profile = self.try_log()?.facts.profile().clone();
        profile.zone = self.hours_east();
        Ok(profile)
    }

    /// A record for each mode that has been played, in the order of the menus.
    ///
    /// # Errors
    ///
    /// The facts cannot be read.
    pub fn records(&self) -> Result<Vec<Record>, StoreError> {
        Ok(self.try_log()?.facts.profile().records.clone())
    }

    /// The date where the player is.
    pub fn today(&self) -> Day {
        Day::at(self.platform.unix_ms(), &self.platform.time_zone())
    }

    /// The minutes until the player's date changes, rounded up.
    pub fn minutes_to_midnight(&self) -> u64 {
        Day::minutes_left(self.platform.unix_ms(), &self.platform.time_zone())
    }

    /// How many hours the player's clock is ahead of UTC.
    pub(crate) fn hours_east(&self) -> i8 {
        let zone: TimeZone = self.platform.time_zone();
        Day::hours_east(self.platform.unix_ms(), &zone)
    }

    /// Whether to tell the player now that their storage may be erased. It is true only once, and
    /// not before they have won or earned something.
    pub(crate) fn take_backup_advice(&self) -> bool {
        self.platform.erases_idle_storage()
            && self.record(|log| {
                let is_due: bool = !log.facts.is_done(ADVISING_BACKUP)
                    && log.facts.profile().has_earned_anything();
                if is_due {
                    log.add(Fact::Done(ADVISING_BACKUP.to_owned()));
                }
                is_due
            })
    }

    /// Pays for an item and puts it on, if it can be afforded. A script buys nothing.
    pub fn buy(&self, item: Item) {
        self.change_item(item, |log, ownership| {
            if ownership == Ownership::Affordable {
                let (id, price): (String, u32) = (item.id().to_owned(), item.price());
                log.add(Fact::Bought { item: id, price });
                self.set_worn(log, item, true);
            }
        });
    }

    /// Puts an owned look on, or takes it off if it is worn.
    pub fn wear(&self, item: Item) {
        self.change_item(item, |log, ownership| match ownership {
            Ownership::Owned => self.set_worn(log, item, true),
            Ownership::Worn => self.set_worn(log, item, false),
            Ownership::Short(_) | Ownership::Affordable => {}
        });
    }

    fn change_item(&self, item: Item, change: impl FnOnce(&mut Log, Ownership)) {
        if !self.is_for_script() {
            self.record(|log| {
                let ownership: Ownership = log.facts.profile().ownership(item);
                change(log, ownership);
            });
        }
    }

    /// The helmet in use is a setting, so only a look is a fact.
    fn set_worn(&self, log: &mut Log, item: Item, is_worn: bool) {
        if let Item::Look(_) = item {
            log.add(Fact::Wore {
                game: item.kind(),
                item: is_worn.then(|| item.id().to_owned()),
                at: self.stamp_after(0),
            });
        }
    }
}
