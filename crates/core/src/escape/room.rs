//! How a room is furnished and its codes are made. Nothing here can see the master code.

use std::array;

use smallvec::SmallVec;

use super::{Lock, Notebook, Object, RoomCode, Theme, WORDS, Word};
use crate::Seed;
use crate::random::Random;

/// An object and the code that it hides.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Hiding {
    pub(super) object: Object,
    pub(super) next_theme: Theme,
    pub(super) lock: Lock,
    /// A place in [`WORDS`].
    pub(super) word: u8,
}

impl Hiding {
    pub(super) fn code(self) -> RoomCode {
        let clearance = Word::known(WORDS[usize::from(self.word)]);
        RoomCode::new(Word::known(self.next_theme.name()), self.lock, clearance)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Room {
    /// Counted from 1.
    pub(super) number: u8,
    pub(super) theme: Theme,
    pub(super) hidings: [Hiding; 6],
}

impl Room {
    /// The room whose theme the briefing names.
    pub(super) fn first(seed: Seed) -> Self {
        let mut random = Random::new(seed, 1);
        let theme: Theme = random.pick(Theme::ALL);
        Self::furnish(1, theme, Notebook::default(), random)
    }

    /// The room behind the door that a code with the clue `theme` opened.
    pub(super) fn next(&self, seed: Seed, theme: Theme, notebook: Notebook) -> Self {
        let number: u8 = self.number + 1;
        // The range is part of the stream, so that the two doors lead to different rooms.
        let [low, high]: [u64; 2] = [notebook.low(), notebook.high()].map(|lock| lock.0.into());
        let stream = u64::from(number) | low << 8 | high << 24;
        Self::furnish(number, theme, notebook, Random::new(seed, stream))
    }

    pub(super) fn hiding(&self, object: Object) -> Option<Hiding> {
        self.hidings
            .into_iter()
            .find(|hiding| hiding.object == object)
    }

    fn furnish(number: u8, theme: Theme, notebook: Notebook, mut random: Random) -> Self {
        let mut others: SmallVec<[Theme; 8]> = Theme::ALL
            .iter()
            .copied()
            .filter(|&other| other != theme)
            .collect();
        random.shuffle(&mut others);
        let objects: [Object; 6] = objects(theme, &others, &mut random);
        let codes: [(Lock, u8); 6] = codes(notebook, &mut random);
        // Six different clues keep the codes apart even when one lock and one word are left.
        random.shuffle(&mut others);
        let mut hidings: [Hiding; 6] = array::from_fn(|place| Hiding {
            object: objects[place],
            next_theme: others[place],
            lock: codes[place].0,
            word: codes[place].1,
        });
        random.shuffle(&mut hidings);
        Self {
            number,
            theme,
            hidings,
        }
    }
}

/// The three objects that fit `theme`, then three from the seven `others`, which are shuffled.
pub(super) fn objects(theme: Theme, others: &[Theme], random: &mut Random) -> [Object; 6] {
    array::from_fn(|place| match theme.objects().get(place) {
        Some(&themed) => themed,
        None => random.pick(&others[place].objects()),
    })
}

/// The locks and words of the three themed objects, then those of the three others.
fn codes(notebook: Notebook, random: &mut Random) -> [(Lock, u8); 6] {
    let (struck, mut untried): (SmallVec<[u8; 24]>, SmallVec<[u8; 24]>) =
        (0..WORDS.len() as u8).partition(|&word| notebook.has_struck(word));
    random.shuffle(&mut untried);
    // In the first room no word is ruled out yet, and any will do.
    let stale: &[u8] = if struck.is_empty() { &untried } else { &struck };

    let [low, high]: [i32; 2] = [notebook.low(), notebook.high()].map(|lock| lock.0.into());
    // The safe lock leaves at most `cap` locks on either side: 900, 511, 255 ... 1 in ten entries.
    let cap: i32 = (1 << notebook.locks_left().ilog2()) - 1;
    let tenth: i32 = (high - low) / 10;

    let safe: i32 = random.within(low.max(high - cap)..=high.min(low + cap));
    let mut codes: [(i32, u8); 6] = array::from_fn(|place| match place {
        0 => (safe, random.pick(stale)),
        1 | 2 => (random.within(low..=high), untried[place]),
        _ => {
            let inset: i32 = random.within(0..=tenth);
            (
                random.pick(&[low + inset, high - inset]),
                random.pick(stale),
            )
        }
    });
    random.shuffle(&mut codes[..3]);
    codes.map(|(lock, word)| (Lock(lock as u16), word))
}
