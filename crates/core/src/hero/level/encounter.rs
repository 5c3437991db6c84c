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
//! more often on harder levels, `%` raises it, lowers it or does neither, and `/` keeps it level
//! over a gap in a world that descends. There, `'` and `%` never raise it.
//!
//! Every sketch ends on a cell where he can wait, and none asks for more than a hop gives: six
//! gap cells on the level, five with two rises, and three rises at one step. So any sequence of
//! them can be won.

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
pub(super) const OPENINGS: &[&str] = &[
    "###c#c#:#!",
    "##c##c_:%!#",
    "##c#+#c#:!",
    "###c-#c:,!#",
    "##c#c#:%#+!",
];
pub(super) const PURSES: &[&str] = &[".,%$#", "+#$", ".:%_$", "-c$", ":%g$", "++$-c"];
pub(super) const TREASURIES: &[&str] = &[".,%$#!", ":,+$c!#", ".:-$#+!", "+$:%!#", "-c$#++!"];
pub(super) const ARMOURIES: &[&str] = &[".,%!#", ".:,!", "++#!", ":%g!", "--c!", ":%!c!"];
/// The longest jump there is: the first press must come within a tenth of a second of the bounce.
pub(super) const LEAPS: &[&str] = &["#.:::../#", "c.:..:./#", "#..::../c"];
/// These fill what is left before the arena. The last fits anywhere.
pub(super) const FILLERS: &[&str] = &[".:,%g#", ":,%go", ".:.%#", "%#gg", ".:%#", "+#g", "%c"];
/// The last rest, which ends at location 106.
pub(super) const APPROACH: &str = ":!#";
/// The arena, the chasm behind it, and the companion's island.
pub(super) const FINALE: &str = "======..###########";

pub(super) const ENCOUNTERS: &[Encounter] = &[
    (Teach(Orcs), One, ".,%#g#g"),
    (Teach(Orcs), One, ":,#g#++#"),
    (Teach(Orcs), One, ".:-#gg_"),
    (Teach(Orcs), One, ":%#g.%#g"),
    (Teach(Orcs), One, ":--#gg++c"),
    (Test(Orcs), One, ".:,%#g#r"),
    (Test(Orcs), One, ".:,'#gOr"),
    (Test(Orcs), One, ".,+#g++#r#"),
    (Test(Orcs), One, ":,%#r.,#gg"),
    (Test(Orcs), One, ":,#gg--#go"),
    (Test(Orcs), One, ".:%#g+#g+#o"),
    (Test(Orcs), Two, ".:,,#gs#t"),
    (Test(Orcs), Two, ".:,'#sOr#"),
    (Test(Orcs), Two, ".:,#g.,+#t"),
    (Test(Orcs), Two, ":,#s++#t#"),
    (Test(Orcs), Two, ".:.,'gg--#r"),
    (Test(Orcs), Two, ".:,%#r.:,'sg"),
    (Test(Orcs), Three, ".:..'#rst"),
    (Test(Orcs), Three, ".:..+#g.:.t#"),
    (Test(Orcs), Three, ".:..+'#ggr"),
    (Test(Orcs), Three, ".:.,#t.:.,+#o"),
    (Test(Orcs), Three, ".:..#s++#rt"),
    //
    (Teach(Tnt), One, ".,%#Tg#"),
    (Teach(Tnt), One, ":,#T#g_"),
    (Teach(Tnt), One, ":%#gT##"),
    (Test(Tnt), One, ".:,%#TTo#"),
    (Test(Tnt), One, ".:,T#.:,'#g"),
    (Test(Tnt), One, ".:,#Tgg++#"),
    (Test(Tnt), One, ":%#gTTg#"),
    (Test(Tnt), Two, ".:,T.:,,T#g"),
    (Test(Tnt), Two, ".:.,T+#r#"),
    (Test(Tnt), Two, ":,#TsT.:,'#"),
    (Test(Tnt), Three, ".:..TT.:.,+#"),
    (Test(Tnt), Three, ".:..+T.:..#o"),
    (Test(Tnt), Three, ".:.,T.:.,'Tr#"),
    //
    (Teach(Planks), One, "===_g"),
    (Teach(Planks), One, ":====#"),
    (Teach(Planks), One, ":==+==#"),
    (Test(Planks), One, ".:===.:,%#g"),
    (Test(Planks), One, ".,==.:+==.,#"),
    (Test(Planks), One, ":==-==-==:,#"),
    (Test(Planks), One, ".:,===+#o"),
    (Test(Planks), Two, ".:,==.:.,'#"),
    (Test(Planks), Two, ".:.=.:,+=.:#"),
    (Test(Planks), Two, ":===.:.,+g#"),
    (Test(Planks), Three, ".:..=.:..+#"),
    (Test(Planks), Three, ".:.,==.:..+'#"),
    (Test(Planks), Three, ".:.=.:.+=.:.+#"),
    //
    (Teach(Windmills), One, ":%##W##"),
    (Teach(Windmills), One, "+#cW##"),
    (Teach(Windmills), One, ":%#g#W##"),
    (Test(Windmills), One, ".,##W#.:,#"),
    (Test(Windmills), One, ".:,#W#g#"),
    (Test(Windmills), One, ":,#W#+#o"),
    (Test(Windmills), Two, ".:,W.:,'#g"),
    (Test(Windmills), Two, ".,#W##W##"),
    (Test(Windmills), Two, ".:.,#W#r#"),
    (Test(Windmills), Three, ".:..W#.:..#"),
    (Test(Windmills), Three, ".:.,#W.:.,+#"),
    (Test(Windmills), Three, ".:..+#W#gW##"),
    //
    (Teach(Dandelions), One, ":**:#"),
    (Teach(Dandelions), One, ".*:_g"),
    (Teach(Dandelions), One, ":*+*:#"),
    (Test(Dandelions), One, ".:,*.:,%#g"),
    (Test(Dandelions), One, ".:+*.:+*.,#"),
    (Test(Dandelions), One, ":*.:,--#gg"),
    (Test(Dandelions), Two, ".:.*.:.,'#"),
    (Test(Dandelions), Two, ":,*.:,*.:,#"),
    (Test(Dandelions), Two, ".:,+*.:,+go"),
    (Test(Dandelions), Three, ".:..*.:..+#"),
    (Test(Dandelions), Three, ".:.*.:.,*.:.+#"),
    (Test(Dandelions), Three, ".:.+*.:.,r#"),
    //
    (Teach(Ice), One, ":%#ggg#"),
    (Teach(Ice), One, ".,#g#g++#"),
    (Teach(Ice), One, ":-#g##gg"),
    (Test(Ice), One, ".:,%#ggOr#"),
    (Test(Ice), One, ".:,#gg.--#r#"),
    (Test(Ice), One, ":,%#rgg++#"),
    (Test(Ice), Two, ".:.,'#srOt"),
    (Test(Ice), Two, ".:,#gsg.:,'#r"),
    (Test(Ice), Two, ".:.,+#ss++#t"),
    (Test(Ice), Three, ".:..+'#srr++#"),
    (Test(Ice), Three, ".:..#rs.:..+t#"),
    (Test(Ice), Three, ".:..+gsr.:.,'#"),
    //
    (Teach(Phantoms), One, "???_g"),
    (Teach(Phantoms), One, ":??:#"),
    (Teach(Phantoms), One, ":???+#"),
    (Test(Phantoms), One, ".:,??.:,%#g"),
    (Test(Phantoms), One, ".:+??.+??.,#"),
    (Test(Phantoms), One, ":?+?+?.,#o"),
    (Test(Phantoms), Two, ".:.?.:.,'#"),
    (Test(Phantoms), Two, ":,??.:,??.:,#"),
    (Test(Phantoms), Two, ".:,??.:,+go"),
    (Test(Phantoms), Three, ".:..?.:..+#"),
    (Test(Phantoms), Three, ".:.?.:.,?.:.+#"),
    (Test(Phantoms), Three, ".:..+??.:.,'r#"),
    //
    (Teach(Rafts), One, ":~~~:#"),
    (Teach(Rafts), One, ".~~+_g"),
    (Teach(Rafts), One, ":~~.-#g"),
    (Test(Rafts), One, ".:,~~.:,+#g"),
    (Test(Rafts), One, ".:~~.:+~~.,#"),
    (Test(Rafts), One, ":~~.:,++#o"),
    (Test(Rafts), Two, ".:.~.:.,+'#"),
    (Test(Rafts), Two, ":,~.:,+~.:,#"),
    (Test(Rafts), Two, ".:,~~.:,+go"),
    (Test(Rafts), Three, ".:..~.:..+#"),
    (Test(Rafts), Three, ".:.~.:.,~.:.+#"),
    (Test(Rafts), Three, ".:..~~.:.,+r#"),
    //
    (Teach(Drops), One, "--c--g.:.---##"),
    (Teach(Drops), One, ".:.,----#g"),
    (Teach(Drops), One, "---g---c.:,--#"),
    (Test(Drops), One, ".:.:,,-----#g"),
    (Test(Drops), One, ".:.---g.:.,---#"),
    (Test(Drops), One, ".:.,----gg---#o"),
    (Test(Drops), Two, ".:.:..,-----#"),
    (Test(Drops), Two, ".:.:,----g.:.,+#"),
    (Test(Drops), Two, ".:.:.,----#s--t"),
    (Test(Drops), Three, ".:.:...----#o"),
    (Test(Drops), Three, ".:.:..--#.:..++#"),
    (Test(Drops), Three, ".:.:.:.-----rg#"),
    //
    (Teach(Fireballs), One, "#^_g"),
    (Teach(Fireballs), One, "%#^:##"),
    (Teach(Fireballs), One, "#:^%#g"),
    (Test(Fireballs), One, ".^,%#:^,#"),
    (Test(Fireballs), One, ":^,'#g#^#"),
    (Test(Fireballs), One, "#^:^%#go"),
    (Test(Fireballs), Two, ".^.^,#^:,#"),
    (Test(Fireballs), Two, ".:,^+g#^,#"),
    (Test(Fireballs), Two, ":^.,'#s#"),
    (Test(Fireballs), Three, "^.^.^'#o#"),
    (Test(Fireballs), Three, ".^..+#^.:.+#"),
    (Test(Fireballs), Three, ".:.^.+gr#"),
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
    (Combine(Orcs, Tnt), Three, ".:..T#r.:.,'Tt"),
    (Combine(Orcs, Planks), Three, ".:..==.:.,+#t#"),
    (Combine(Tnt, Planks), Three, ".:..T==.:..+#"),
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
