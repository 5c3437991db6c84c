//! Making a whole Mystery from a seed: its rooms, its master code and the facts that lead there.

use super::dial::ListedWord;
use super::{Evidence, Fact, master, puzzle};
use crate::escape::notebook::LOCKS;
use crate::escape::{
    Lock, MasterCode, Notebook, Object, Report, RoomCode, Theme, WORDS, Word, room,
};
use crate::random::Random;
use crate::{Grade, Seed};

/// The maze's streams are all below this one.
const FIRST_STREAM: u64 = 1 << 48;
/// How many words the exit's lock offers.
const WORDS_ON_LOCK: usize = 8;
/// How many master codes are tried before the rooms are made again.
const MASTERS: usize = 64;
/// The mission clue of the last room's code, and of the master's report.
const EXIT: Word = Word::known("EXIT");

/// Everything that is fixed from the start. Most of it is secret.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Plan {
    pub(super) rooms: Vec<Room>,
    /// What each room's lock tells.
    pub(super) facts: Vec<Fact>,
    /// In the order of the alphabet, which tells nothing.
    pub(super) words: [ListedWord; WORDS_ON_LOCK],
    pub(super) master: MasterCode,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Room {
    pub(super) theme: Theme,
    pub(super) objects: [Object; 6],
    /// In the order of [`Theme::objects`].
    pub(super) evidence: [Evidence; 3],
    pub(super) code: RoomCode,
}

impl Plan {
    /// The report on the code of the room at this place, or on the master's own after the last.
    pub(super) fn report(&self, place: usize) -> Report {
        let master: &MasterCode = &self.master;
        match self.rooms.get(place) {
            Some(room) => master.decode(&room.code),
            None => master.decode(&RoomCode::new(
                EXIT,
                master.lock(),
                master.clearance().clone(),
            )),
        }
    }

    pub(super) fn new(grade: Grade, seed: Seed) -> Self {
        let mut random = Random::new(seed, FIRST_STREAM + grade as u64);
        let mut themes: Vec<Theme> = Theme::ALL.to_vec();
        random.shuffle(&mut themes);
        themes.truncate(match grade {
            Grade::Easy | Grade::Medium => 4,
            Grade::Hard => 5,
        });
        loop {
            let mut words: Vec<ListedWord> = (0..WORDS.len() as u8).map(ListedWord).collect();
            random.shuffle(&mut words);
            let rooms: Vec<Room> = (0..themes.len())
                .map(|place| Room::new(grade, &themes[place..], words[place], &mut random))
                .collect();
            let mut unused: Vec<ListedWord> = words.split_off(rooms.len());
            for _ in 0..MASTERS {
                random.shuffle(&mut unused);
                let others: &[ListedWord] = &unused[..WORDS_ON_LOCK - words.len()];
                let mut on_lock: [ListedWord; WORDS_ON_LOCK] = [others[0]; WORDS_ON_LOCK];
                on_lock.copy_from_slice(&[&words, others].concat());
                on_lock.sort();
                if let Some((master, facts)) =
                    ending(grade, &rooms, others[0], &on_lock, &mut random)
                {
                    return Self {
                        rooms,
                        facts,
                        words: on_lock,
                        master,
                    };
                }
            }
        }
    }
}

/// A master code with this word and a random lock, if it makes a fair last puzzle, and its facts.
fn ending(
    grade: Grade,
    rooms: &[Room],
    word: ListedWord,
    on_lock: &[ListedWord],
    random: &mut Random,
) -> Option<(MasterCode, Vec<Fact>)> {
    let lock = Lock(random.within(i32::from(*LOCKS.start())..=i32::from(*LOCKS.end())) as u16);
    let master = MasterCode::new(lock, word.word());
    let mut notebook = Notebook::default();
    for room in rooms {
        notebook.note(&master.decode(&room.code));
    }
    let most_locks: u16 = match grade {
        Grade::Easy => 300,
        Grade::Medium => 400,
        Grade::Hard => 500,
    };
    // No room has the master's lock or its word, so none lets the team out early.
    let is_fair: bool = rooms.iter().all(|room| room.code.lock() != lock)
        && (master::MIN_LOCKS..=most_locks).contains(&notebook.locks_left());
    if !is_fair {
        return None;
    }
    let facts = master::draft(
        grade,
        rooms.len(),
        (lock, word),
        (notebook, on_lock),
        random,
    )?;
    Some((master, facts))
}

impl Room {
    /// The room with the first of `themes`. Its code names the second.
    fn new(grade: Grade, themes: &[Theme], word: ListedWord, random: &mut Random) -> Self {
        let theme: Theme = themes[0];
        let mut others = Vec::from_iter(Theme::ALL.iter().copied().filter(|&other| other != theme));
        random.shuffle(&mut others);
        let mut objects: [Object; 6] = room::objects(theme, &others, random);
        random.shuffle(&mut objects);
        let (evidence, lock): ([Evidence; 3], Lock) = puzzle::make(theme, grade, random);
        let clue: Word = themes.get(1).map_or(EXIT, |next| Word::known(next.name()));
        Self {
            theme,
            objects,
            evidence,
            code: RoomCode::new(clue, lock, word.word()),
        }
    }
}
