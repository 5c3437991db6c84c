//! Integer angles, for things that turn or bob up and down.

/// An angle in 384ths of a turn, so that a third of a turn is whole.
#[derive(Clone, Copy)]
pub(super) struct Angle(u16);

/// The sine of a right angle.
pub(super) const ONE: i32 = 1024;
const TURN: usize = 384;

/// Bhaskara's rational approximation, which is within 0.2% and needs no floats.
static SINES: [i16; TURN] = {
    let half: i32 = TURN as i32 / 2;
    let mut sines: [i16; TURN] = [0; TURN];
    let mut step: i32 = 0;
    while step < half {
        let arch: i32 = step * (half - step);
        let sine = (ONE * 16 * arch / (5 * half * half - 4 * arch)) as i16;
        sines[step as usize] = sine;
        sines[(step + half) as usize] = -sine;
        step += 1;
    }
    sines
};

impl Angle {
    /// The steps in a third of a turn.
    pub(super) const THIRD: u64 = TURN as u64 / 3;

    pub(super) fn from_steps(steps: u64) -> Self {
        Self((steps % TURN as u64) as u16)
    }

    pub(super) fn plus_thirds(self, thirds: u64) -> Self {
        Self::from_steps(u64::from(self.0) + thirds * Self::THIRD)
    }

    pub(super) fn sin(self) -> i32 {
        SINES[usize::from(self.0)].into()
    }

    pub(super) fn cos(self) -> i32 {
        SINES[(usize::from(self.0) + TURN / 4) % TURN].into()
    }

    pub(super) fn in_65536ths(self) -> u16 {
        (u32::from(self.0) * 65_536 / TURN as u32) as u16
    }
}
