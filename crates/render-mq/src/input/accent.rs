//! Dead keys, which put an accent on the next letter.

use unicode_normalization::char::compose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accent {
    pub combining: char,
    /// The accent as a character by itself.
    pub alone: char,
}

/// The accents that wait for a letter. Vietnamese and Greek put two on one.
#[derive(Default)]
pub(super) struct Waiting(Vec<Accent>);

impl Waiting {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// A dead key. Pressed twice, it types its accent.
    pub fn press(&mut self, accent: Accent) -> Vec<char> {
        if self.0.contains(&accent) {
            return self.finish(' ');
        }
        self.0.push(accent);
        Vec::new()
    }

    /// What `letter` types now. Accents that it cannot take come before it, so none is lost.
    pub fn finish(&mut self, letter: char) -> Vec<char> {
        let accents: Vec<Accent> = std::mem::take(&mut self.0);
        let put_on = |letter: char, accent: &Accent| compose(letter, accent.combining);
        let composed = accents.iter().try_fold(letter, put_on);
        match composed.or_else(|| accents.iter().try_rfold(letter, put_on)) {
            Some(composed) => vec![composed],
            None => {
                let alone = accents.iter().map(|accent| accent.alone);
                alone.chain((letter != ' ').then_some(letter)).collect()
            }
        }
    }
}
