//! The designed pieces that levels are composed of.
//!
//! A sketch is read from left to right, one character to a location:
//!
//! | sketch | is |
//! | --- | --- |
//! | `#` `.` `:` | island, gap, gap with a coin |
//! | `=` `*` `?` `~` | plank, dandelion, phantom island, raft |
//! | `g` `r` `s` `t` | island with a green orc, red orc, shield-bearer, thrower |
//! | `o` | island with an orc of any kind that the level has |
//! | `T` `W` `^` | island with TNT, island with a windmill, gap with a fireball |
//! | `$` `!` `c` | island with a coin chest, a weapon chest, a coin above it |
//! | `_` | an island cell, half the time |
//! | `,` `O` | a gap cell, an island with any orc: more often on harder levels, else nothing |
//!
//! These take no location: `+` and `-` raise and lower the land by half a hero, `'` raises it
//! more often on harder levels, and `%` raises it, lowers it or does neither.
//!
//! Every sketch ends on a cell where he can wait, and none asks for more than a hop gives: five
//! gap cells on the level, one fewer for each two rises, and three rises at one step. So any
//! sequence of them can be won.

use crate::hero::Level::{self, One, Three, Two};

/// What an encounter is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::hero) enum Topic {
    Orcs,
    Tnt,
    Planks,
    Windmills,
    Dandelions,
    Ice,
    Phantoms,
    Rafts,
    Drops,
    Fireballs,
}

use Topic::{Dandelions, Drops, Fireballs, Ice, Orcs, Phantoms, Planks, Rafts, Tnt, Windmills};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Shows one thing, with room to get it wrong.
    Teach(Topic),
    /// Asks for it in earnest.
    Test(Topic),
    /// Asks for two things at once.
    Combine(Topic, Topic),
}

use Purpose::{Combine, Teach, Test};

/// Its purpose, the first level that has it, and its sketch.
pub(super) type Encounter = (Purpose, Level, &'static str);

/// Nothing near the start can hurt him, and the first weapon lies beyond one small gap.
pub(super) const OPENINGS: &[&str] = &["##c#:#!", "###_:%!#", "#c#+#:!", "##c-#:,!#"];
pub(super) const PURSES: &[&str] = &[".,%$#", "+#$", ".:%_$", "-c$"];
pub(super) const TREASURIES: &[&str] = &[".,%$!#", ":,+$#!", ".:-$+!"];
pub(super) const ARMOURIES: &[&str] = &[".,%!#", ".:,!", "++#!"];
/// These fill what is left before the arena, longest first.
pub(super) const FILLERS: &[&str] = &[".:,%g#", ".:.%#", ".:%#", ":%#", "%c"];
/// The last rest, which ends at location 106.
pub(super) const APPROACH: &str = ":!#";
/// The arena, the chasm behind it, and the companion's island.
pub(super) const FINALE: &str = "======..###########";

pub(super) const ENCOUNTERS: &[Encounter] = &[
    (Teach(Orcs), One, ".,%#g#"),
    (Teach(Orcs), One, ":,#g#++#"),
    (Teach(Orcs), One, ".:-#gg"),
    (Test(Orcs), One, ".:,%##r#"),
    (Test(Orcs), One, ".:,'#gOr"),
    (Test(Orcs), One, ".,+#g++#r#"),
    (Test(Orcs), One, ".:.%#r.,#g"),
    (Test(Orcs), Two, ".:,,#s#t"),
    (Test(Orcs), Two, ".:,'#sOr#"),
    (Test(Orcs), Two, ".:,#.,+#t#"),
    (Test(Orcs), Three, ".:..'#rst"),
    (Test(Orcs), Three, ".:..+'#g.:.t#"),
    //
    (Teach(Tnt), One, ".,%#Tg#"),
    (Teach(Tnt), One, ":,#T#_#"),
    (Test(Tnt), One, ".:,%#TTo##"),
    (Test(Tnt), One, ".:,T#.:,'#"),
    (Test(Tnt), One, ".:,#Tg++##"),
    (Test(Tnt), Two, ".:,T.:,,T##"),
    (Test(Tnt), Three, ".:..TT.:.,+#"),
    //
    (Teach(Planks), One, "===_#"),
    (Teach(Planks), One, ":====#"),
    (Test(Planks), One, ".:===.:,%#"),
    (Test(Planks), One, ".,==.:+==.,#"),
    (Test(Planks), Two, ".:,==.:.,'#"),
    (Test(Planks), Two, ".:.=.:,+=.:#"),
    (Test(Planks), Three, ".:..=.:..+#"),
    //
    (Teach(Windmills), One, ":%##W##"),
    (Teach(Windmills), One, "+#cW##"),
    (Test(Windmills), One, ".,##W#.:,#"),
    (Test(Windmills), One, ".:,#W#g#"),
    (Test(Windmills), Two, ".:,W.:,'#"),
    (Test(Windmills), Two, ".,#W##W##"),
    (Test(Windmills), Three, ".:..W#.:..#"),
    //
    (Teach(Dandelions), One, ":**:#"),
    (Teach(Dandelions), One, ".*:_#"),
    (Test(Dandelions), One, ".:,*.:,%#"),
    (Test(Dandelions), One, ".:+*.:+*.,#"),
    (Test(Dandelions), Two, ".:.*.:.,'#"),
    (Test(Dandelions), Three, ".:..*.:..+#"),
    //
    (Teach(Ice), One, ":%#ggg#"),
    (Teach(Ice), One, ".,#g#g++#"),
    (Test(Ice), One, ".:,%#gsgr#"),
    (Test(Ice), One, ".:,#gg.--#r#"),
    (Test(Ice), Two, ".:.,'#srOt"),
    (Test(Ice), Three, ".:..+'#srr++#"),
    //
    (Teach(Phantoms), One, "???_#"),
    (Teach(Phantoms), One, ":??:#"),
    (Test(Phantoms), One, ".:,??.:,%#"),
    (Test(Phantoms), One, ".:+??.+??.,#"),
    (Test(Phantoms), Two, ".:.?.:.,'#"),
    (Test(Phantoms), Three, ".:..?.:..+#"),
    //
    (Teach(Rafts), One, ":~~~:#"),
    (Teach(Rafts), One, ".~~+_#"),
    (Test(Rafts), One, ".:,~~.:,++#"),
    (Test(Rafts), One, ".:~~.:+~~.,#"),
    (Test(Rafts), Two, ".:.~.:.,+'#"),
    (Test(Rafts), Three, ".:..~.:..+#"),
    //
    (Teach(Drops), One, "--c--c.:.---##"),
    (Teach(Drops), One, ".:.,----##"),
    (Test(Drops), One, ".:.:,,-----#g"),
    (Test(Drops), One, ".:.---#.:.,---#"),
    (Test(Drops), Two, ".:.:..,-----#"),
    (Test(Drops), Three, ".:.:...-----#o"),
    //
    (Teach(Fireballs), One, "#^_#"),
    (Teach(Fireballs), One, "%#^:##"),
    (Test(Fireballs), One, ".^,%#:^,#"),
    (Test(Fireballs), One, "^:^,'#g#"),
    (Test(Fireballs), Two, ".^.^,#^:,#"),
    (Test(Fireballs), Three, "^.^.^'#o#"),
    //
    (Combine(Orcs, Tnt), One, ".:,%#gTr#O#"),
    (Combine(Orcs, Tnt), Two, ".:.,#TTs#t"),
    (Combine(Orcs, Planks), One, ".:===.,+gr#"),
    (Combine(Orcs, Planks), Two, ".:,===.:,#t#"),
    (Combine(Orcs, Windmills), One, ".:,#gW#r#"),
    (Combine(Orcs, Windmills), Three, ".:..#W#st"),
    (Combine(Tnt, Planks), One, ".,T===.:,'#"),
    (Combine(Tnt, Windmills), Two, ".:,T#W#.:,#"),
    (Combine(Planks, Windmills), Two, ".:,===W#.:,#"),
    (Combine(Dandelions, Orcs), One, ".:,*.:,gr#"),
    (Combine(Dandelions, Planks), One, ".:==.:,*.:,#"),
    (Combine(Dandelions, Windmills), Two, ".:.*.:,#W##"),
    (Combine(Ice, Tnt), One, ".:,#ggTgo#"),
    (Combine(Ice, Planks), One, ".:,gs===.:,#"),
    (Combine(Ice, Windmills), Two, ".:.,grW#g++#"),
    (Combine(Phantoms, Orcs), One, ".:,??.:,gr#"),
    (Combine(Phantoms, Planks), One, ".:==.:,??.,#"),
    (Combine(Phantoms, Tnt), Two, ".:,T.:,??.:,#"),
    (Combine(Rafts, Orcs), One, ".:,~~.:,+gr#"),
    (Combine(Rafts, Planks), One, ".:~~.:,==.,#"),
    (Combine(Rafts, Windmills), Two, ".:,~.:,#W##"),
    (Combine(Drops, Orcs), One, ".:.:,-----ggr#"),
    (Combine(Drops, Planks), One, ".:.---==.:.,---#"),
    (Combine(Drops, Tnt), Two, ".:.---T.:.:,----#"),
    (Combine(Fireballs, Orcs), One, ".^,#r^:,#g"),
    (Combine(Fireballs, Planks), One, ".:===^:,'#"),
    (Combine(Fireballs, Tnt), Two, ".:,T#^.^,#"),
];
