//! Extruded, bevelled 3D letters, cut from the font's outlines.

use std::collections::BTreeMap;

use lyon_tessellation::geometry_builder::simple_builder;
use lyon_tessellation::math::Point;
use lyon_tessellation::path::{Builder, Path, Polygon};
use lyon_tessellation::{FillOptions, FillRule, FillTessellator, VertexBuffers};
use macroquad::prelude::*;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::shape::{Paint, Shape, glossy, matt};

const CHARACTERS: &str = " !?0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Sizes are in heights of a capital letter.
const DEPTH: f32 = 0.34;
const BEVEL: f32 = 0.035;
const CURVE_STEPS: u8 = 3;

/// Capitals and digits, one unit high and centred on the origin. They are white, to be tinted.
pub struct Lettering {
    letters: BTreeMap<char, Letter>,
}

struct Letter {
    shape: Shape,
    width: f32,
}

impl Lettering {
    pub fn new(font: &[u8]) -> Self {
        let face: Face<'_> = Face::parse(font, 0).expect("the built-in font is valid");
        let cut = |character: char| Some((character, Letter::cut(&face, character)?));
        Self {
            letters: CHARACTERS.chars().filter_map(cut).collect(),
        }
    }

    pub fn width(&self, text: &str) -> f32 {
        self.letters_of(text).map(|letter| letter.width).sum()
    }

    /// Each letter of a centred line, with the x of its middle.
    pub fn line(&self, text: &str) -> impl Iterator<Item = (&Shape, f32)> {
        self.letters_of(text)
            .scan(-self.width(text) / 2.0, |pen, letter| {
                *pen += letter.width;
                Some((&letter.shape, *pen - letter.width / 2.0))
            })
    }

    fn letters_of(&self, text: &str) -> impl Iterator<Item = &Letter> {
        text.chars()
            .filter_map(|character| self.letters.get(&character))
    }
}

impl Letter {
    fn cut(face: &Face<'_>, character: char) -> Option<Self> {
        let capital: f32 = face
            .glyph_bounding_box(face.glyph_index('H')?)?
            .y_max
            .into();
        let glyph: GlyphId = face.glyph_index(character)?;
        let width = f32::from(face.glyph_hor_advance(glyph)?) / capital;
        let mut outline = Outline::default();
        face.outline_glyph(glyph, &mut outline);
        for point in outline.contours.iter_mut().flatten() {
            *point = *point / capital - vec2(width / 2.0, 0.5);
        }
        let sides: Paint = matt(Color::new(0.62, 0.5, 0.52, 1.0));
        Some(Self {
            shape: extrude(&outline.contours, glossy(WHITE), sides),
            width: width + BEVEL,
        })
    }
}

/// Makes a bevelled solid from contours that run clockwise, and anticlockwise around holes.
/// Its face is at z = 0. It has no back, which the audience never sees.
pub fn extrude(contours: &[Vec<Vec2>], face: Paint, sides: Paint) -> Shape {
    let mut shape = Shape::default();
    let flat: VertexBuffers<Point, u16> = fill(contours);
    // A flat face would catch the highlight all at once, so only the bevel does.
    let on_face = |point: &Point| face.dulled().vertex(vec3(point.x, point.y, 0.0), Vec3::Z);
    shape.triangles(
        &flat.vertices.iter().map(on_face).collect::<Vec<Vertex>>(),
        &flat.indices,
    );

    for contour in contours {
        let point = |index: usize| contour[index % contour.len()];
        let outward = |edge: usize| (point(edge + 1) - point(edge)).perp().normalize_or_zero();
        for edge in 1..=contour.len() {
            // An end of this edge: its place on the face and on the side, and the side's normal.
            let end = |corner: usize| {
                let between: Vec2 = (outward(corner - 1) + outward(corner)).normalize_or_zero();
                let straightness: f32 = between.dot(outward(edge));
                let normal: Vec2 = if straightness > 0.9 {
                    between
                } else {
                    outward(edge)
                };
                let side: Vec2 = point(corner) + between * BEVEL / straightness.max(0.5);
                (point(corner).extend(0.0), side.extend(-BEVEL), normal)
            };
            let [a, b]: [[Vertex; 4]; 2] = [edge, edge + 1].map(end).map(|(top, side, normal)| {
                [
                    face.vertex(top, normal.extend(1.4)),
                    face.vertex(side, normal.extend(0.5)),
                    sides.vertex(side, normal.extend(0.0)),
                    sides.vertex(side.with_z(-DEPTH), normal.extend(0.0)),
                ]
            });
            shape.quad([a[0], b[0], b[1], a[1]]);
            shape.quad([a[2], b[2], b[3], a[3]]);
        }
    }
    shape
}

fn fill(contours: &[Vec<Vec2>]) -> VertexBuffers<Point, u16> {
    let mut path: Builder = Path::builder();
    for contour in contours {
        let points: Vec<Point> = contour.iter().map(|at| Point::new(at.x, at.y)).collect();
        path.add_polygon(Polygon {
            points: &points,
            closed: true,
        });
    }
    // Points closer than the tolerance are merged, and the default suits pixels.
    let options = FillOptions::tolerance(1e-4).with_fill_rule(FillRule::NonZero);
    let mut triangles: VertexBuffers<Point, u16> = VertexBuffers::new();
    FillTessellator::new()
        .tessellate_path(&path.build(), &options, &mut simple_builder(&mut triangles))
        .expect("the outlines are built in, small and finite");
    triangles
}

/// Collects a glyph's contours as polygons.
#[derive(Default)]
struct Outline {
    contours: Vec<Vec<Vec2>>,
    open: Vec<Vec2>,
}

impl Outline {
    fn curve(&mut self, point: impl Fn(Vec2, f32) -> Vec2) {
        let start: Vec2 = self.open.last().copied().unwrap_or_default();
        let shares = (1..=CURVE_STEPS).map(|step| f32::from(step) / f32::from(CURVE_STEPS));
        self.open.extend(shares.map(|share| point(start, share)));
    }
}

fn quadratic(a: Vec2, b: Vec2, c: Vec2, share: f32) -> Vec2 {
    a.lerp(b, share).lerp(b.lerp(c, share), share)
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.open = vec![vec2(x, y)];
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.open.push(vec2(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve(|start, share| quadratic(start, vec2(x1, y1), vec2(x, y), share));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (b, c, d): (Vec2, Vec2, Vec2) = (vec2(x1, y1), vec2(x2, y2), vec2(x, y));
        self.curve(|a, share| quadratic(a, b, c, share).lerp(quadratic(b, c, d, share), share));
    }

    fn close(&mut self) {
        let mut contour: Vec<Vec2> = std::mem::take(&mut self.open);
        contour.dedup();
        if contour.first() == contour.last() {
            contour.pop();
        }
        self.contours.push(contour);
    }
}
