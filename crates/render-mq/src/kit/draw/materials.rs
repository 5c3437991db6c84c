//! The canvas's shaders. On software GL they are about twice as fast as macroquad's own, which
//! samples a texture, blends, and converts to half floats for every pixel of every shape.

use macroquad::material::{Material, MaterialParams, load_material};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};

use super::canvas::Batch;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying highp vec4 color;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    color = color0 / 255.0;
    uv = texcoord;
}";

const FLAT: &str = "#version 100
precision highp float;
varying vec4 color;
void main() {
    gl_FragColor = color;
}";

const LETTERED: &str = "#version 100
precision highp float;
varying vec2 uv;
varying vec4 color;
uniform highp sampler2D Texture;
void main() {
    gl_FragColor = vec4(color.rgb, color.a * texture2D(Texture, uv).a);
}";

const PICTURED: &str = "#version 100
precision highp float;
varying vec2 uv;
varying vec4 color;
uniform highp sampler2D Texture;
void main() {
    gl_FragColor = vec4(texture2D(Texture, uv).rgb, color.a);
}";

pub(super) struct Materials {
    solids: Material,
    shapes: Material,
    glyphs: Material,
    stills: Material,
}

impl Materials {
    /// `None` if the driver refuses them. Macroquad's shader then draws the same picture.
    pub(super) fn load() -> Option<Self> {
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::Value(BlendValue::SourceAlpha),
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let material = |fragment: &str, color_blend: Option<BlendState>| {
            let pipeline_params = PipelineParams {
                color_blend,
                ..PipelineParams::default()
            };
            let params = MaterialParams {
                pipeline_params,
                ..MaterialParams::default()
            };
            load_material(
                ShaderSource::Glsl {
                    vertex: VERTEX,
                    fragment,
                },
                params,
            )
            .ok()
        };
        Some(Self {
            solids: material(FLAT, None)?,
            shapes: material(FLAT, Some(over))?,
            glyphs: material(LETTERED, Some(over))?,
            stills: material(PICTURED, None)?,
        })
    }

    pub(super) fn of(&self, batch: Batch) -> &Material {
        match batch {
            Batch::Solids => &self.solids,
            Batch::Shapes => &self.shapes,
            Batch::Glyphs => &self.glyphs,
            Batch::Still(_) => &self.stills,
        }
    }
}
