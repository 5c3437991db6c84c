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
//! | `n` | the world's native orc, on an island, or over a gap if it glides |
//! | `&` `v` | island with a pair of chests, gap with a gem |
//! | `_` | an island cell, half the time |
//! | `,` `O` | a gap cell, an island with any orc: more often on harder levels, else nothing |
//!
//! These take no location: `+` and `-` raise and lower the land by half a hero, `'` raises it
//! more often on harder levels, `%` raises it, lowers it or does neither, and `/` keeps it level
//! over a gap in a world that descends. There, `'` and `%` never raise it. After `|`, whatever
//! cycles runs as a wave.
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
    /// The world's own orc, where that stands on an island.
    Natives,
    Gliders,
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

pub(super) struct Encounter {
    pub(super) purpose: Purpose,
    /// The first level that has it.
    pub(super) from: Level,
    pub(super) sketch: &'static str,
}

pub(super) const fn teach(topic: Topic, sketch: &'static str) -> Encounter {
    Encounter {
        purpose: Purpose::Teach(topic),
        from: One,
        sketch,
    }
}

pub(super) const fn test(topic: Topic, from: Level, sketch: &'static str) -> Encounter {
    Encounter {
        purpose: Purpose::Test(topic),
        from,
        sketch,
    }
}

pub(super) const fn combine(
    main: Topic,
    other: Topic,
    from: Level,
    sketch: &'static str,
) -> Encounter {
    Encounter {
        purpose: Purpose::Combine(main, other),
        from,
        sketch,
    }
}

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
/// The chasm behind the arena, and the companion's island.
pub(super) const BEYOND_ARENA: &str = "..###########";

pub(super) const ENCOUNTERS: &[Encounter] = &[
    teach(Orcs, ".,%#g#g"),
    teach(Orcs, ":,#g#++#"),
    teach(Orcs, ".:-#gg_"),
    teach(Orcs, ":%#g.%#g"),
    teach(Orcs, ":--#gg++c"),
    test(Orcs, One, ".:,%#g#r"),
    test(Orcs, One, ".:,'#gOr"),
    test(Orcs, One, ".,+#g++#r#"),
    test(Orcs, One, ":,%#r.,#gg"),
    test(Orcs, One, ":,#gg--#go"),
    test(Orcs, One, ".:%#g+#g+#o"),
    test(Orcs, Two, ".:,,#gs#t"),
    test(Orcs, Two, ".:,'#sOr#"),
    test(Orcs, Two, ".:,#g.,+#t"),
    test(Orcs, Two, ":,#s++#t#"),
    test(Orcs, Two, ".:.,'gg--#r"),
    test(Orcs, Two, ".:,%#r.:,'sg"),
    test(Orcs, Three, ".:..'#rst"),
    test(Orcs, Three, ".:..+#g.:.t#"),
    test(Orcs, Three, ".:..+'#ggr"),
    test(Orcs, Three, ".:.,#t.:.,+#o"),
    test(Orcs, Three, ".:..#s++#rt"),
    //
    teach(Tnt, ".,%#Tg#"),
    teach(Tnt, ":,#T#g_"),
    teach(Tnt, ":%#gT##"),
    test(Tnt, One, ".:,%#TTo#"),
    test(Tnt, One, ".:,T#.:,'#g"),
    test(Tnt, One, ".:,#Tgg++#"),
    test(Tnt, One, ":%#gTTg#"),
    test(Tnt, Two, ".:,T.:,,T#g"),
    test(Tnt, Two, ".:.,T+#r#"),
    test(Tnt, Two, ":,#TsT.:,'#"),
    test(Tnt, Three, ".:..TT.:.,+#"),
    test(Tnt, Three, ".:..+T.:..#o"),
    test(Tnt, Three, ".:.,T.:.,'Tr#"),
    //
    teach(Planks, "===_g"),
    teach(Planks, ":====#"),
    teach(Planks, ":==+==#"),
    test(Planks, One, ".:===.:,%#g"),
    test(Planks, One, ".,==.:+==.,#"),
    test(Planks, One, ":==-==-==:,#"),
    test(Planks, One, ".:,===+#o"),
    test(Planks, Two, ".:,==.:.,'#"),
    test(Planks, Two, ".:.=.:,+=.:#"),
    test(Planks, Two, ":===.:.,+g#"),
    test(Planks, Three, ".:..=.:..+#"),
    test(Planks, Three, ".:.,==.:..+'#"),
    test(Planks, Three, ".:.=.:.+=.:.+#"),
    //
    teach(Windmills, ":%##W##"),
    teach(Windmills, "+#cW##"),
    teach(Windmills, ":%#g#W##"),
    test(Windmills, One, ".,##W#.:,#"),
    test(Windmills, One, ".:,#W#g#"),
    test(Windmills, One, ":,#W#+#o"),
    test(Windmills, Two, ".:,W.:,'#g"),
    test(Windmills, Two, ".,#W##W##"),
    test(Windmills, Two, ".:.,#W#r#"),
    test(Windmills, Three, ".:..W#.:..#"),
    test(Windmills, Three, ".:.,#W.:.,+#"),
    test(Windmills, Three, ".:..+#W#gW##"),
    //
    teach(Dandelions, ":**:#"),
    teach(Dandelions, ".*:_g"),
    teach(Dandelions, ":*+*:#"),
    test(Dandelions, One, ".:,*.:,%#g"),
    test(Dandelions, One, ".:+*.:+*.,#"),
    test(Dandelions, One, ":*.:,--#gg"),
    test(Dandelions, Two, ".:.*.:.,'#"),
    test(Dandelions, Two, ":,*.:,*.:,#"),
    test(Dandelions, Two, ".:,+*.:,+go"),
    test(Dandelions, Three, ".:..*.:..+#"),
    test(Dandelions, Three, ".:.*.:.,*.:.+#"),
    test(Dandelions, Three, ".:.+*.:.,r#"),
    //
    teach(Ice, ":%#ggg#"),
    teach(Ice, ".,#g#g++#"),
    teach(Ice, ":-#g##gg"),
    test(Ice, One, ".:,%#ggOr#"),
    test(Ice, One, ".:,#gg.--#r#"),
    test(Ice, One, ":,%#rgg++#"),
    test(Ice, Two, ".:.,'#srOt"),
    test(Ice, Two, ".:,#gsg.:,'#r"),
    test(Ice, Two, ".:.,+#ss++#t"),
    test(Ice, Three, ".:..+'#srr++#"),
    test(Ice, Three, ".:..#rs.:..+t#"),
    test(Ice, Three, ".:..+gsr.:.,'#"),
    //
    teach(Phantoms, "???_g"),
    teach(Phantoms, ":??:#"),
    teach(Phantoms, ":???+#"),
    test(Phantoms, One, ".:,??.:,%#g"),
    test(Phantoms, One, ".:+??.+??.,#"),
    test(Phantoms, One, ":?+?+?.,#o"),
    test(Phantoms, Two, ".:.?.:.,'#"),
    test(Phantoms, Two, ":,??.:,??.:,#"),
    test(Phantoms, Two, ".:,??.:,+go"),
    test(Phantoms, Three, ".:..?.:..+#"),
    test(Phantoms, Three, ".:.?.:.,?.:.+#"),
    test(Phantoms, Three, ".:..+??.:.,'r#"),
    //
    teach(Rafts, ":~~~:#"),
    teach(Rafts, ".~~+_g"),
    teach(Rafts, ":~~.-#g"),
    test(Rafts, One, ".:,~~.:,+#g"),
    test(Rafts, One, ".:~~.:+~~.,#"),
    test(Rafts, One, ":~~.:,++#o"),
    test(Rafts, Two, ".:.~.:.,+'#"),
    test(Rafts, Two, ":,~.:,+~.:,#"),
    test(Rafts, Two, ".:,~~.:,+go"),
    test(Rafts, Three, ".:..~.:..+#"),
    test(Rafts, Three, ".:.~.:.,~.:.+#"),
    test(Rafts, Three, ".:..~~.:.,+r#"),
    //
    teach(Drops, "--c--g.:.---##"),
    teach(Drops, ".:.,----#g"),
    teach(Drops, "---g---c.:,--#"),
    test(Drops, One, ".:.:,,-----#g"),
    test(Drops, One, ".:.---g.:.,---#"),
    test(Drops, One, ".:.,----gg---#o"),
    test(Drops, Two, ".:.:..,-----#"),
    test(Drops, Two, ".:.:,----g.:.,+#"),
    test(Drops, Two, ".:.:.,----#s--t"),
    test(Drops, Three, ".:.:...----#o"),
    test(Drops, Three, ".:.:..--#.:..++#"),
    test(Drops, Three, ".:.:.:.-----rg#"),
    //
    teach(Fireballs, "#^_g"),
    teach(Fireballs, "%#^:##"),
    teach(Fireballs, "#:^%#g"),
    test(Fireballs, One, ".^,%#:^,#"),
    test(Fireballs, One, ":^,'#g#^#"),
    test(Fireballs, One, "#^:^%#go"),
    test(Fireballs, Two, ".^.^,#^:,#"),
    test(Fireballs, Two, ".:,^+g#^,#"),
    test(Fireballs, Two, ":^.,'#s#"),
    test(Fireballs, Three, "^.^.^'#o#"),
    test(Fireballs, Three, ".^..+#^.:.+#"),
    test(Fireballs, Three, ".:.^.+gr#"),
    //
    combine(Orcs, Tnt, One, ".:,%#gTr#O#"),
    combine(Orcs, Tnt, Two, ".:.,#TTs#t"),
    combine(Orcs, Planks, One, ".:===.,+gr#"),
    combine(Orcs, Planks, Two, ".:,===.:,#t#"),
    combine(Orcs, Windmills, One, ".:,#gW#r#"),
    combine(Orcs, Windmills, Three, ".:..#W#st"),
    combine(Tnt, Planks, One, ".,T===.:,'#"),
    combine(Tnt, Windmills, Two, ".:,T#W#.:,#"),
    combine(Planks, Windmills, Two, ".:,===W#.:,#"),
    combine(Orcs, Tnt, Three, ".:..T#r.:.,'Tt"),
    combine(Orcs, Planks, Three, ".:..==.:.,+#t#"),
    combine(Tnt, Planks, Three, ".:..T==.:..+#"),
    combine(Dandelions, Orcs, One, ".:,*.:,gr#"),
    combine(Dandelions, Planks, One, ".:==.:,*.:,#"),
    combine(Dandelions, Windmills, Two, ".:.*.:,#W##"),
    combine(Ice, Tnt, One, ".:,#ggTgo#"),
    combine(Ice, Planks, One, ".:,gs===.:,#"),
    combine(Ice, Windmills, Two, ".:.,grW#g++#"),
    combine(Phantoms, Orcs, One, ".:,??.:,gr#"),
    combine(Phantoms, Planks, One, ".:==.:,??.,#"),
    combine(Phantoms, Tnt, Two, ".:,T.:,??.:,#"),
    combine(Rafts, Orcs, One, ".:,~~.:,+gr#"),
    combine(Rafts, Planks, One, ".:~~.:,==.,#"),
    combine(Rafts, Windmills, Two, ".:,~.:,#W##"),
    combine(Drops, Orcs, One, ".:.:,-----ggr#"),
    combine(Drops, Planks, One, ".:.---==.:.,---#"),
    combine(Drops, Tnt, Two, ".:.---T.:.:,----#"),
    combine(Fireballs, Orcs, One, ".^,#r^:,#g"),
    combine(Fireballs, Planks, One, ".:===^:,'#"),
    combine(Fireballs, Tnt, Two, ".:,T#^.^,#"),
];
