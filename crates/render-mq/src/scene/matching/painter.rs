//! Draws shapes, light and shadow on the stage.

use std::f32::consts::TAU;

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Comparison, CullFace, Equation, PipelineParams,
};
use macroquad::prelude::*;

use super::lettering::Lettering;
use super::palette::NIGHT;
use super::shape::{Shape, transformed, unlit};

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
varying highp vec4 color;
varying highp vec4 surface;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    color = color0 / 255.0;
    surface = vec4(normal.xyz * inversesqrt(dot(normal.xyz, normal.xyz) + 1e-20), normal.w);
}";

// Full precision throughout: software GL is slower at converting to less.
const UNLIT_SHADER: &str = "#version 100
varying highp vec4 color;
void main() {
    gl_FragColor = color;
}";

/// A warm key light from the upper left, violet shade, footlights from below and a cool rim.
const LIT_SHADER: &str = "#version 100
precision highp float;
varying highp vec4 color;
varying highp vec4 surface;
void main() {
    vec3 normal = normalize(surface.xyz);
    float key = smoothstep(-0.15, 0.85, dot(normal, vec3(-0.45, 0.6, 0.66)));
    vec3 light = mix(vec3(0.42, 0.36, 0.58), vec3(1.06, 1.03, 0.98), key);
    light += vec3(0.3, 0.17, 0.03) * max(-normal.y, 0.0);
    float edge = 1.0 - abs(normal.z);
    vec3 rim = vec3(0.2, 0.24, 0.42) * edge * max(normal.x, 0.0);
    float glint = smoothstep(0.94, 0.995, dot(normal, vec3(-0.4, 0.26, 0.879)));
    gl_FragColor = vec4(color.rgb * light + (rim + glint * 0.8) * surface.w, 1.0);
}";

/// The three ways in which the stage is drawn.
pub struct Shaders {
    scenery: Material,
    solid: Material,
    veil: Material,
}

impl Shaders {
    pub fn load() -> Self {
        let depth = |depth_test: Comparison| PipelineParams {
            depth_test,
            depth_write: true,
            ..PipelineParams::default()
        };
        let blend = |source, target| Some(BlendState::new(Equation::Add, source, target));
        let solid = PipelineParams {
            cull_face: CullFace::Back,
            ..depth(Comparison::LessOrEqual)
        };
        // Premultiplied, so that one material both adds light and casts shadow.
        let veil = PipelineParams {
            color_blend: blend(
                BlendFactor::One,
                BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
            ),
            alpha_blend: blend(BlendFactor::Zero, BlendFactor::One),
            ..PipelineParams::default()
        };
        Self {
            // The scenery fills the view, so drawing it also wipes out whatever depth was there.
            scenery: material(UNLIT_SHADER, depth(Comparison::Always)),
            solid: material(LIT_SHADER, solid),
            veil: material(UNLIT_SHADER, veil),
        }
    }
}

fn material(fragment: &str, pipeline_params: PipelineParams) -> Material {
    let params = MaterialParams {
        pipeline_params,
        ..MaterialParams::default()
    };
    let source: ShaderSource<'_> = ShaderSource::Glsl {
        vertex: VERTEX_SHADER,
        fragment,
    };
    load_material(source, params).expect("the built-in shaders need only GLSL 100")
}

/// A colour that is added to what is behind it.
pub fn light(color: Color, strength: f32) -> Color {
    Color::from_vec((color.to_vec().truncate() * strength).extend(0.0))
}

/// A colour that covers what is behind it.
pub fn film(color: Color, opacity: f32) -> Color {
    light(color, opacity).with_alpha(opacity)
}

/// Neither light nor film.
pub const CLEAR: Color = Color::new(0.0, 0.0, 0.0, 0.0);
const SPOKES: u16 = 16;

/// From the middle of an ellipse to points all round it.
fn spokes([across, up]: [Vec3; 2]) -> impl Iterator<Item = Vec3> + Clone {
    (0..SPOKES).map(move |spoke| {
        let (sin, cos): (f32, f32) = (f32::from(spoke) * TAU / f32::from(SPOKES)).sin_cos();
        across * cos + up * sin
    })
}

/// Draws one frame. Shapes are placed on the processor, so that they share a few draw calls.
pub struct Painter<'a> {
    shaders: &'a Shaders,
    pub lettering: &'a Lettering,
    scratch: Mesh,
}

impl<'a> Painter<'a> {
    pub fn new(shaders: &'a Shaders, lettering: &'a Lettering) -> Self {
        let scratch = Mesh {
            vertices: Vec::new(),
            indices: Vec::new(),
            texture: None,
        };
        Self {
            shaders,
            lettering,
            scratch,
        }
    }

    /// Draws unlit shapes over whatever is there.
    pub fn scenery(&mut self, shape: &Shape, tint: Color) {
        gl_use_material(&self.shaders.scenery);
        for piece in shape.pieces() {
            self.submit(piece.vertices.iter().copied(), &piece.indices, tint);
        }
    }

    pub fn solid(&mut self, shape: &Shape, transform: Mat4) {
        self.tinted(shape, transform, WHITE);
    }

    pub fn tinted(&mut self, shape: &Shape, transform: Mat4, tint: Color) {
        gl_use_material(&self.shaders.solid);
        for piece in shape.pieces() {
            self.submit(
                transformed(&piece.vertices, transform),
                &piece.indices,
                tint,
            );
        }
    }

    /// Draws a centred line of extruded text, one unit high before `transform`.
    pub fn text(&mut self, text: &str, transform: Mat4, color: Color) {
        for (letter, x) in self.lettering.line(text) {
            self.tinted(
                letter,
                transform * Mat4::from_translation(Vec3::X * x),
                color,
            );
        }
    }

    /// Draws a quad of [`light`] or [`film`] over whatever is there.
    pub fn veil(&mut self, corners: [(Vec3, Color); 4]) {
        gl_use_material(&self.shaders.veil);
        let vertices = corners.into_iter().map(|(at, color)| unlit(at, color));
        self.submit(vertices, &[0, 1, 2, 0, 2, 3], WHITE);
    }

    /// Draws an ellipse with these half-axes, shading from its middle to its edge.
    pub fn disc(&mut self, centre: Vec3, axes: [Vec3; 2], middle: Color, edge: Color) {
        let rim = spokes(axes).map(|spoke| unlit(centre + spoke, edge));
        let indices: [[u16; 3]; SPOKES as usize] =
            std::array::from_fn(|side| [SPOKES, side as u16, (side as u16 + 1) % SPOKES]);
        gl_use_material(&self.shaders.veil);
        self.submit(
            rim.chain([unlit(centre, middle)]),
            indices.as_flattened(),
            WHITE,
        );
    }

    /// Draws a round patch on the floor, which fades out beyond the share `core` of its radius.
    pub fn pool(&mut self, centre: Vec3, radius: f32, core: f32, color: Color) {
        let axes: [Vec3; 2] = [Vec3::X * radius, Vec3::Z * radius];
        self.disc(centre, axes.map(|axis| axis * core), color, color);
        for (this, next) in spokes(axes).zip(spokes(axes).cycle().skip(1)) {
            self.veil([
                (centre + this * core, color),
                (centre + this, CLEAR),
                (centre + next, CLEAR),
                (centre + next * core, color),
            ]);
        }
    }

    /// A halo that faces the audience.
    pub fn glow(&mut self, centre: Vec3, radius: f32, color: Color) {
        self.disc(centre, [Vec3::X * radius, Vec3::Y * radius], color, CLEAR);
    }

    /// A soft shadow on the floor under something, wider and fainter the higher it is.
    pub fn shadow(&mut self, of: Vec3, radius: f32) {
        let radius: f32 = radius * (1.25 + of.y * 0.06);
        let centre = vec3(of.x + 0.12 + of.y * 0.09, 0.0, of.z - of.y * 0.1);
        let dark: Color = film(NIGHT, 0.5 / (1.0 + of.y.max(0.0) * 0.35));
        self.pool(centre, radius, 0.55, dark);
    }

    /// A line that tapers and fades from its head to its tail.
    pub fn streak(&mut self, head: Vec3, tail: Vec3, width: f32, color: Color) {
        let along: Vec3 = (head - tail).with_z(0.0).normalize_or_zero() * width;
        let across: Vec3 = along.cross(Vec3::Z);
        let faded = Color::from_vec(color.to_vec() * 0.2);
        self.veil([
            (head + along, color),
            (head + across, color),
            (tail, faded),
            (head - across, color),
        ]);
    }

    /// A four-pointed glint.
    pub fn sparkle(&mut self, centre: Vec3, size: f32, color: Color) {
        for long in [Vec3::X * size, Vec3::Y * size] {
            let short: Vec3 = long.cross(Vec3::Z) * 0.2;
            self.veil([long, short, -long, -short].map(|offset| (centre + offset, color)));
        }
    }

    fn submit(&mut self, vertices: impl Iterator<Item = Vertex>, indices: &[u16], tint: Color) {
        self.scratch.vertices.clear();
        self.scratch.vertices.extend(vertices);
        if tint != WHITE {
            let [r, g, b, _]: [u8; 4] = tint.into();
            let scale =
                |channel: u8, by: u8| ((u16::from(channel) * (u16::from(by) + 1)) >> 8) as u8;
            for Vertex { color, .. } in &mut self.scratch.vertices {
                *color = [
                    scale(color[0], r),
                    scale(color[1], g),
                    scale(color[2], b),
                    color[3],
                ];
            }
        }
        self.scratch.indices.clear();
        self.scratch.indices.extend_from_slice(indices);
        draw_mesh(&self.scratch);
    }
}
