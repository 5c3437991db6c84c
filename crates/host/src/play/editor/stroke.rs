//! What a touch of a tool does to a course.

use tricade_core::hero::course::{Column, Draft, Edit, EditError, MAX_LOCATIONS, Piece};

use super::Tool;

/// Touching a moving thing again puts it this share of its cycle ahead.
const TIMING_STEPS: u16 = 8;
/// When drawing reaches the finish, the finish moves this far ahead of it.
const FINISH_LEAD: u8 = 3;

/// One tap or drag. It is one step of the draft's history.
#[derive(Debug)]
pub(super) struct Stroke {
    tool: Tool,
    /// In the order that they were reached.
    touched: Vec<u8>,
    /// Whether it began on the very piece that its tool paints.
    is_on_own_piece: bool,
}

impl Stroke {
    pub(super) fn new(tool: Tool) -> Self {
        Self {
            tool,
            touched: Vec::new(),
            is_on_own_piece: false,
        }
    }

    /// Whether it has left the location where it began.
    pub(super) fn is_drag(&self) -> bool {
        self.touched.len() > 1
    }

    /// Uses the tool at a location, unless this stroke has been there.
    pub(super) fn touch(&mut self, draft: &mut Draft, location: u8) -> Result<(), EditError> {
        if self.touched.contains(&location) {
            return Ok(());
        }
        self.touched.push(location);
        let columns: Vec<Column> = draft.course().columns();
        let column: Column = columns[usize::from(location)];
        let edit: Edit = match self.tool {
            Tool::Paint(piece) if piece == column.piece => {
                self.is_on_own_piece |= !self.is_drag();
                return Ok(());
            }
            // A drag passes over what its tool cannot change, and only a tap is told why.
            Tool::Paint(_) if location == 0 && self.is_drag() => return Ok(()),
            Tool::Raise | Tool::Lower if column.piece == Piece::Gap && self.is_drag() => {
                return Ok(());
            }
            Tool::Insert | Tool::Delete if self.is_drag() => return Ok(()),
            Tool::Paint(Piece::Finish) => Edit::Paint(location, Piece::Finish),
            Tool::Paint(piece) => {
                if !move_finish_past(draft, &columns, location)? && column.piece == Piece::Finish {
                    return Ok(());
                }
                Edit::Paint(location, piece)
            }
            Tool::Raise => Edit::Height(location, column.height + 1),
            Tool::Lower => Edit::Height(location, column.height - 1),
            Tool::Insert => Edit::Insert(location),
            Tool::Delete => Edit::Delete(location),
        };
        draft.edit(edit).map(drop)
    }

    /// A tap on the tool's own piece adjusts it. That waits for the end, since a drag that extends
    /// a row of such pieces begins in the same way.
    pub(super) fn end(self, draft: &mut Draft) -> Result<(), EditError> {
        let (&[location], true) = (&self.touched[..], self.is_on_own_piece) else {
            return Ok(());
        };
        let column: Column = draft.course().columns()[usize::from(location)];
        let period: Option<u16> =
            (column.piece).period(draft.course().header().world.unwrap_or_default());
        let edit: Edit = match (column.piece, column.weapons, period) {
            (Piece::Finish, ..) => Edit::Paint(location, Piece::Island),
            (Piece::WeaponChest, [weapon, _], _) => Edit::Weapons(location, [weapon + 1, 0]),
            (Piece::ChestPair, weapons, _) => Edit::Weapons(location, next_pair(weapons)),
            (.., Some(period)) => {
                let step: u16 = period.div_ceil(TIMING_STEPS);
                let next: u16 = (u16::from(column.timing) / step + 1) * step;
                Edit::Timing(location, if next < period { next as u8 } else { 0 })
            }
            _ => return Ok(()),
        };
        draft.edit(edit).map(drop)
    }
}

/// Lets an author lengthen a course just by drawing on. It says whether the finish has moved.
fn move_finish_past(
    draft: &mut Draft,
    columns: &[Column],
    location: u8,
) -> Result<bool, EditError> {
    let piece = |at: u8| columns[usize::from(at)].piece;
    let is_reached: bool = (0..=location).any(|at| piece(at) == Piece::Finish);
    let free: Option<u8> = ((location + FINISH_LEAD).min(MAX_LOCATIONS - 1)..MAX_LOCATIONS)
        .find(|&at| at > location && piece(at) == Piece::Island);
    match free.filter(|_| is_reached) {
        Some(free) => draft.edit(Edit::Paint(free, Piece::Finish)),
        None => Ok(false),
    }
}

/// Goes through every pair of two different weapons.
fn next_pair([high, low]: [u8; 2]) -> [u8; 2] {
    let pairs = (1..).map(|steps: u8| [(high + (low + steps) / 4) % 4, (low + steps) % 4]);
    (pairs.into_iter().find(|[high, low]| high != low)).unwrap_or_default()
}
