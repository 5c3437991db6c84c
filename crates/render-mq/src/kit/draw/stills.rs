//! Pictures that are drawn once into a texture, and shown for as long as each frame asks for them.

use std::collections::BTreeMap;

use macroquad::math::{UVec2, Vec2};
use macroquad::texture::{RenderTarget, RenderTargetParams, Texture2D, render_target_ex};

#[derive(Default)]
pub(super) struct Stills {
    kept: BTreeMap<usize, Still>,
    frame: u64,
}

struct Still {
    target: RenderTarget,
    shown_in: u64,
}

impl Stills {
    pub(super) fn begin_frame(&mut self) {
        self.frame += 1;
    }

    /// Notes that a still is shown. Returns where to draw it, unless the last frame showed it too.
    pub(super) fn show(&mut self, number: usize, pixels: Vec2) -> Option<RenderTarget> {
        let old: Option<Still> =
            (self.kept.remove(&number)).filter(|still| still.target.texture.size() == pixels);
        let is_drawn: bool = old.as_ref().is_some_and(|it| it.shown_in + 1 == self.frame);
        let target: RenderTarget = old.map_or_else(|| blank(pixels.as_uvec2()), |it| it.target);
        let still = Still {
            target: target.clone(),
            shown_in: self.frame,
        };
        self.kept.insert(number, still);
        (!is_drawn).then_some(target)
    }

    pub(super) fn texture(&self, number: usize) -> Option<Texture2D> {
        Some(self.kept.get(&number)?.target.texture.weak_clone())
    }
}

fn blank(size: UVec2) -> RenderTarget {
    let params = RenderTargetParams {
        sample_count: 1,
        depth: true,
    };
    render_target_ex(size.x, size.y, params)
}
