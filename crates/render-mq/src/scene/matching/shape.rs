//! Triangle meshes with normals, and the solids that the props are made of.

use std::f32::consts::{PI, TAU};

use macroquad::prelude::*;

/// Fewer than one of macroquad's draw calls holds.
const PIECE_INDICES: usize = 4800;

/// A solid or a sheet, in pieces that each fit in a draw call.
#[derive(Default)]
pub struct Shape {
    pieces: Vec<Mesh>,
}

/// A colour, and how strong a highlight the light leaves on it.
#[derive(Clone, Copy)]
pub struct Paint {
    color: Color,
    gloss: f32,
}

pub const fn matt(color: Color) -> Paint {
    Paint { color, gloss: 0.08 }
}

pub const fn glossy(color: Color) -> Paint {
    Paint { color, gloss: 0.75 }
}

impl Paint {
    pub const fn dulled(self) -> Self {
        matt(self.color)
    }

    pub fn vertex(self, position: Vec3, normal: Vec3) -> Vertex {
        Vertex {
            normal: normal.extend(self.gloss),
            ..Vertex::new2(position, Vec2::ZERO, self.color)
        }
    }
}

/// A vertex whose colour already has the light in it.
pub fn unlit(position: Vec3, color: Color) -> Vertex {
    Vertex::new2(position, Vec2::ZERO, color)
}

/// Scales, then moves.
pub fn place(position: Vec3, scale: Vec3) -> Mat4 {
    Mat4::from_scale_rotation_translation(scale, Quat::IDENTITY, position)
}

/// Scales evenly, turns, then moves.
pub fn pose(position: Vec3, rotation: Quat, scale: f32) -> Mat4 {
    Mat4::from_scale_rotation_translation(Vec3::splat(scale), rotation, position)
}

/// Moves vertices by `transform`, and turns their normals to suit.
pub fn transformed(vertices: &[Vertex], transform: Mat4) -> impl Iterator<Item = Vertex> {
    let Mat3 {
        x_axis: x,
        y_axis: y,
        z_axis: z,
    } = Mat3::from_mat4(transform);
    // The cofactors keep normals upright on a squashed shape, and exist even for a flat one.
    let turn = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
    vertices.iter().map(move |vertex| Vertex {
        position: transform.transform_point3(vertex.position),
        normal: (turn * vertex.normal.truncate()).extend(vertex.normal.w),
        ..*vertex
    })
}

impl Shape {
    pub fn pieces(&self) -> &[Mesh] {
        &self.pieces
    }

    /// Adds triangles, each wound to face the way its normals point, so that backs can be culled.
    pub fn triangles(&mut self, vertices: &[Vertex], indices: &[u16]) {
        let has_room = |piece: &Mesh| piece.indices.len() + indices.len() <= PIECE_INDICES;
        let mut piece: Mesh = self.pieces.pop_if(|piece| has_room(piece)).unwrap_or(Mesh {
            vertices: Vec::new(),
            indices: Vec::new(),
            texture: None,
        });
        let first = piece.vertices.len() as u16;
        piece.vertices.extend_from_slice(vertices);
        for &[a, b, c] in indices.as_chunks::<3>().0 {
            let [p, q, r]: [&Vertex; 3] = [a, b, c].map(|index| &vertices[usize::from(index)]);
            let facing: Vec3 = (q.position - p.position).cross(r.position - p.position);
            let outward: bool = facing.dot((p.normal + q.normal + r.normal).truncate()) >= 0.0;
            let corners: [u16; 3] = if outward { [a, b, c] } else { [a, c, b] };
            piece.indices.extend(corners.map(|index| first + index));
        }
        self.pieces.push(piece);
    }

    pub fn quad(&mut self, corners: [Vertex; 4]) {
        self.triangles(&corners, &[0, 1, 2, 0, 2, 3]);
    }

    /// Adds a grid of quads. `point` is given each corner's column and row as shares from 0 to 1.
    pub fn sheet(&mut self, columns: u16, rows: u16, point: impl Fn(f32, f32) -> Vertex) {
        const BAND_QUADS: u16 = (PIECE_INDICES / 6) as u16;
        let band: u16 = BAND_QUADS / rows;
        for first in (0..columns).step_by(band.into()) {
            let count: u16 = band.min(columns - first);
            let share = |step: u16, of: u16| f32::from(step) / f32::from(of);
            let vertices: Vec<Vertex> = (first..=first + count)
                .flat_map(|column| (0..=rows).map(move |row| (column, row)))
                .map(|(column, row)| point(share(column, columns), share(row, rows)))
                .collect();
            let indices: Vec<u16> = (0..count)
                .flat_map(|column| (0..rows).map(move |row| column * (rows + 1) + row))
                .flat_map(|at| {
                    [
                        at,
                        at + rows + 1,
                        at + 1,
                        at + 1,
                        at + rows + 1,
                        at + rows + 2,
                    ]
                })
                .collect();
            self.triangles(&vertices, &indices);
        }
    }

    /// Adds a copy of another shape.
    pub fn add(&mut self, other: &Self, transform: Mat4) {
        for piece in &other.pieces {
            let vertices: Vec<Vertex> = transformed(&piece.vertices, transform).collect();
            self.triangles(&vertices, &piece.indices);
        }
    }

    /// Adds an ellipsoid, finer the larger it is.
    pub fn blob(&mut self, centre: Vec3, radii: Vec3, paint: Paint) {
        let sides = (6.0 + 24.0 * radii.x.max(radii.z).max(radii.y * 0.6)).min(20.0) as u16;
        self.sheet(sides, sides / 2 + 1, |around, down| {
            let direction: Vec3 = on_sphere(around, down);
            paint.vertex(centre + direction * radii, (direction / radii).normalize())
        });
    }

    /// Adds an outline of (radius, height) points, from the bottom up, spun about the y axis.
    pub fn lathe(&mut self, outline: &[(f32, f32)], sides: u16, paint: Paint) {
        for pair in outline.windows(2) {
            let (from, to): (Vec2, Vec2) = (pair[0].into(), pair[1].into());
            let normal: Vec2 = -(to - from).perp().normalize();
            self.sheet(sides, 1, |around, along| {
                let (sin, cos): (f32, f32) = (around * TAU).sin_cos();
                let spin = |point: Vec2| vec3(point.x * cos, point.y, point.x * sin);
                paint.vertex(spin(from.lerp(to, along)), spin(normal))
            });
        }
    }

    /// Adds a rod from one point to another, with a radius at each end.
    pub fn rod(&mut self, from: Vec3, to: Vec3, radii: (f32, f32), paint: Paint) {
        let mut upright = Self::default();
        upright.lathe(&[(radii.0, 0.0), (radii.1, from.distance(to))], 8, paint);
        let lean = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize());
        self.add(&upright, pose(from, lean, 1.0));
    }

    /// Adds a faceted five-pointed star of radius 1, facing the audience.
    pub fn star(&mut self, transform: Mat4, paint: Paint) {
        let rim = |point: u8| {
            let radius: f32 = if point.is_multiple_of(2) { 1.0 } else { 0.48 };
            (Vec2::from_angle(PI / 2.0 + f32::from(point) * PI / 5.0) * radius).extend(0.0)
        };
        let mut star = Self::default();
        for point in 0..10 {
            let corners: [Vec3; 3] = [Vec3::Z * 0.3, rim(point), rim(point + 1)];
            let normal: Vec3 = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
            star.triangles(&corners.map(|at| paint.vertex(at, normal)), &[0, 1, 2]);
        }
        self.add(&star, transform);
    }
}

/// A point on the unit sphere, from shares of the way around it and down it.
pub fn on_sphere(around: f32, down: f32) -> Vec3 {
    let (ring, height): (f32, f32) = (down * PI).sin_cos();
    let (sin, cos): (f32, f32) = (around * TAU).sin_cos();
    vec3(ring * cos, height, ring * sin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_sheet_is_split_into_draw_calls_and_loses_nothing() {
        let mut shape = Shape::default();
        shape.sheet(500, 7, |x, y| unlit(vec3(x, y, 0.0), WHITE));
        let sizes = || shape.pieces().iter().map(|piece| piece.indices.len());
        assert!(sizes().all(|size| size <= PIECE_INDICES));
        assert_eq!(sizes().sum::<usize>(), 500 * 7 * 6);
    }
}
