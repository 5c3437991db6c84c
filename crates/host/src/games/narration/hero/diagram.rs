//! A small picture of what is in sight, in ASCII.

use std::f32::consts::TAU;

use tricade_core::hero::{
    BLADE_LENGTH, BOSS_SIZE, BlowKind, BlowView, BossView, GroundKind, GroundView, HOP_HEIGHT,
    HeroGame, HeroView, LAST_LOCATION, OrcKind, PropView, STRIDE,
};

use super::sight;

pub const LEGEND: &str = "In the picture: [H] hero, (g) (R) (S) (T) green, red, shield and \
    thrower orcs, [$] [?] coin and weapon chests, o coin, x axe, {*} fireball, * windmill blade, \
    ### island, === plank, ~~~ raft or cloud, %%% dandelion, ::: phantom (... while faded).";

pub const LEGEND_OF_RULES_2: &str = "Also: (^) (K) (W) (D) (G) (I) thistle orc, skater, wraith, \
    darter, glider and keg imp, <> gem, [?] over [?] two chests to choose from, @ a blow of the boss.";

/// Something that a newer core has, and that has no glyph yet.
const UNKNOWN: &str = "???";

const CELL_COLUMNS: i32 = 7;
/// A hop is three rows high.
const ROW_HEIGHT: i32 = HOP_HEIGHT / 3;
/// Rows are counted upward from 0, the one that stands on his floor.
const TOP_ROW: i32 = 6;
const BOTTOM_ROW: i32 = -6;
/// These are drawn even when empty, so that the picture does not jump as he hops.
const STEADY_ROWS: std::ops::RangeInclusive<i32> = -1..=3;

struct Diagram {
    /// From the top row down.
    rows: Vec<Vec<u8>>,
    left: i32,
    floor: i32,
}

pub fn draw(game: &HeroGame) -> Vec<String> {
    let columns = sight::locations(game).len() * CELL_COLUMNS as usize;
    let mut diagram = Diagram {
        rows: vec![vec![b' '; columns]; (TOP_ROW - BOTTOM_ROW + 1) as usize],
        left: i32::from(*sight::locations(game).start()) * STRIDE - STRIDE / 2,
        floor: sight::floor(game),
    };
    for location in sight::locations(game) {
        if let Some(prop) = game.cell(location).prop {
            diagram.prop(i32::from(location) * STRIDE, game.cell(location).base, prop);
        }
    }
    for location in sight::locations(game) {
        if let Some(ground) = game.cell(location).ground {
            diagram.ground(i32::from(location) * STRIDE, ground);
        }
    }
    diagram.boss(game.boss());
    game.orcs()
        .for_each(|orc| diagram.put(orc.x, orc.y, orc_glyph(orc.kind)));
    game.orc_axes()
        .for_each(|axe| diagram.put(axe.x, axe.y, "x"));
    game.blows().for_each(|blow| diagram.blow(blow));
    diagram.hero(game.hero());

    let mut lines: Vec<String> = diagram.lines();
    let ruler: String = sight::locations(game)
        .map(|location| format!("{location:^7}"))
        .collect();
    lines.push(ruler.trim_end().to_owned());
    lines
}

/// The hero with his companion, at the end of the level.
pub fn reunion() -> [String; 3] {
    [
        "      \\[H]/  <3  \\(^)/".into(),
        "#".repeat(28),
        format!("{LAST_LOCATION:^28}").trim_end().into(),
    ]
}

impl Diagram {
    /// Writes `glyph` centred on `x`, in the row that stands at height `y`.
    fn put(&mut self, x: i32, y: i32, glyph: &str) {
        self.put_in_row(x, self.row_at(y), glyph);
    }

    fn put_in_row(&mut self, x: i32, row: i32, glyph: &str) {
        let Some(cells) = usize::try_from(TOP_ROW - row)
            .ok()
            .and_then(|index| self.rows.get_mut(index))
        else {
            return;
        };
        let start: i32 =
            ((x - self.left) * CELL_COLUMNS).div_euclid(STRIDE) - glyph.len() as i32 / 2;
        for (column, byte) in (start..).zip(glyph.bytes()) {
            if let Some(cell) = usize::try_from(column)
                .ok()
                .and_then(|column| cells.get_mut(column))
            {
                *cell = byte;
            }
        }
    }

    fn row_at(&self, y: i32) -> i32 {
        (y - self.floor + ROW_HEIGHT / 2).div_euclid(ROW_HEIGHT)
    }

    fn ground(&mut self, x: i32, ground: GroundView) {
        let glyph: &str = match ground.kind {
            GroundKind::Plank => "=======",
            GroundKind::Dandelion => "%%%%%",
            GroundKind::Raft => "~~~~~~~",
            GroundKind::Phantom if ground.solid => ":::::::",
            GroundKind::Phantom => ".......",
            GroundKind::Island => "#######",
            _ => "???????",
        };
        // Ground far below stays in the picture, since it is where he has to land.
        self.put_in_row(
            x,
            (self.row_at(ground.top) - 1).clamp(BOTTOM_ROW, TOP_ROW),
            glyph,
        );
    }

    fn prop(&mut self, x: i32, base: i32, prop: PropView) {
        match prop {
            PropView::Coin { y } => self.put(x, y - ROW_HEIGHT / 2, "o"),
            PropView::CoinChest { open: false } => self.put(x, base, "[$]"),
            PropView::WeaponChest { open: false } => self.put(x, base, "[?]"),
            PropView::Gem { y } => self.put(x, y - ROW_HEIGHT / 2, "<>"),
            PropView::ChestPair {
                divide,
                open: false,
                ..
            } => {
                self.put(x, base, "[?]");
                self.put(x, divide, "[?]");
            }
            PropView::Finish => self.put(x, base, "|FIN>"),
            PropView::Tnt { fuse: None } => self.put(x, base, "TNT"),
            PropView::Tnt { fuse: Some(_) } => self.put(x, base, "!TNT!"),
            PropView::Fireball { y: Some(y), .. } => self.put(x, y - ROW_HEIGHT / 2, "{*}"),
            PropView::Windmill { hub, angle } => self.windmill(x, hub, angle),
            PropView::CoinChest { open: true }
            | PropView::WeaponChest { open: true }
            | PropView::ChestPair { open: true, .. }
            | PropView::Fireball { y: None, .. } => {}
            _ => self.put(x, base, UNKNOWN),
        }
    }

    fn windmill(&mut self, x: i32, hub: i32, angle: u16) {
        const DOTS: i32 = 6;
        for blade in [0.0, 1.0, 2.0] {
            let (sin, cos): (f32, f32) =
                (TAU * (f32::from(angle) / 65_536.0 + blade / 3.0)).sin_cos();
            for reach in (1..=DOTS).map(|dot| (dot * BLADE_LENGTH / DOTS) as f32) {
                self.put(
                    x + (reach * cos) as i32,
                    hub + (reach * sin) as i32 - ROW_HEIGHT / 2,
                    "*",
                );
            }
        }
        self.put(x, hub - ROW_HEIGHT / 2, "+");
    }

    fn boss(&mut self, boss: BossView) {
        let is_spiked = boss.guarded;
        let side: &str = if is_spiked { "<|BOSS|" } else { " |BOSS|" };
        let face: &str = if boss.attack.is_some() {
            " |>  <|"
        } else {
            " |o  o|"
        };
        let body: [&str; 4] = [" |____|", side, face, "  ^__^ "];
        for (row, glyph) in (0..).zip(body) {
            self.put(boss.x, boss.y + row * BOSS_SIZE / 4, glyph);
        }
    }

    fn blow(&mut self, blow: BlowView) {
        let columns: i32 = match blow.kind {
            BlowKind::Low | BlowKind::High | BlowKind::Aimed => {
                2 * blow.half_width * CELL_COLUMNS / STRIDE
            }
            // They fill the arena, and only the sentences can say when.
            BlowKind::Crush | BlowKind::Fade => return,
            _ => 1,
        };
        self.put(
            blow.x,
            blow.y - ROW_HEIGHT / 2,
            &"@".repeat(columns.max(1) as usize),
        );
    }

    fn hero(&mut self, hero: HeroView) {
        if let Some(cloud) = hero.cloud {
            self.put_in_row(hero.x, self.row_at(cloud) - 1, "(~~~)");
        }
        self.put_in_row(
            hero.x,
            self.row_at(hero.y).clamp(BOTTOM_ROW, TOP_ROW),
            "[H]",
        );
    }

    fn lines(&self) -> Vec<String> {
        let lines: Vec<String> = self
            .rows
            .iter()
            .map(|row| String::from_utf8_lossy(row).trim_end().to_owned())
            .collect();
        let is_kept = |&index: &usize| {
            !lines[index].is_empty() || STEADY_ROWS.contains(&(TOP_ROW - index as i32))
        };
        let kept: Vec<usize> = (0..lines.len()).filter(is_kept).collect();
        lines[kept[0]..=kept[kept.len() - 1]].to_vec()
    }
}

fn orc_glyph(kind: OrcKind) -> &'static str {
    match kind {
        OrcKind::Green => "(g)",
        OrcKind::Red => "(R)",
        OrcKind::Shield => "(S)",
        OrcKind::Thrower => "(T)",
        OrcKind::Thistle => "(^)",
        OrcKind::Skater => "(K)",
        OrcKind::Wraith => "(W)",
        OrcKind::Darter => "(D)",
        OrcKind::Glider => "(G)",
        OrcKind::Imp => "(I)",
        _ => UNKNOWN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_each_has_its_own;

    #[test]
    fn every_orc_has_its_own_glyph_and_the_legend_explains_it() {
        let kinds: &[OrcKind] = OrcKind::ALL;
        assert_each_has_its_own(kinds, orc_glyph, UNKNOWN);
        for &kind in kinds {
            assert!(
                [LEGEND, LEGEND_OF_RULES_2]
                    .concat()
                    .contains(orc_glyph(kind)),
                "{kind}"
            );
        }
    }
}
