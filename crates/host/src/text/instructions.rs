//! How to play and how to win. Each frontend adds its own controls.

use tricade_core::GameKind;

/// One line that says what a game is, for a menu.
pub fn tagline(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Hero => "Dash across floating islands and beat the boss.",
        GameKind::Matching => "Match the secret code in a few clicks.",
        _ => "Search the rooms, decode the clues, get out.",
    }
}

/// A game's rules and goal, in short paragraphs that the frontend wraps.
pub fn instructions(kind: GameKind) -> &'static [&'static str] {
    match kind {
        GameKind::Hero => HERO,
        GameKind::Matching => MATCHING,
        _ => ESCAPE,
    }
}

const HERO: &[&str] = &[
    "Your hero hops by himself. Each dash moves him one stride forward, also in mid-air. \
     Start across a gap while he is rising.",
    "Dash into orcs to shove them off, and never let one land on you. \
     Beware of TNT, falling planks and windmills.",
    "Chests give coins and weapons. Every dash uses your weapon, and finding it again upgrades it.",
    "If he is eliminated, coins buy him one resurrection.",
    "To win, beat the boss at location 107: wear him down or shove him off, \
     and watch what he winds up.",
];

const MATCHING: &[&str] = &[
    "Each wand carries a beach ball, up or down. A secret code says where each ball belongs.",
    "Click a wand to send its ball to the other end. The game ends when the balls match the code.",
    "To win, match it in fewer than 5 clicks. At 5 or more you lose.",
    "Stuck? Reveal shows the code for four seconds, and is not a click.",
    "Skill mode tells you how many balls are right. Win within 5 clicks on 3 wands, \
     and 2 more for each extra wand.",
];

const ESCAPE: &[&str] = &[
    "A secret master code, a lock and a word, keeps your team inside. \
     To win, enter a code with the same lock or the same word.",
    "Six objects each hide a code like TIME-415-CLOCK, and you may search three. \
     The mission clue fits the three with the best codes.",
    "Enter one code that you found. If its lock is above the master's, the right door opens. \
     If it is below, the left.",
    "The notebook keeps the locks and words still possible. \
     A lock near the middle rules out the most.",
    "You have 10 entries, or 12 on easy. When they run out, you lose.",
];
