//! The pieces that rules 2 adds. The legend is in [`encounter`](super::encounter).
//!
//! Each list is long enough that none of its sketches is in more than a quarter of a level's seeds.

use super::encounter::Topic::{
    Dandelions, Drops, Fireballs, Gliders, Ice, Natives, Orcs, Phantoms, Planks, Rafts, Tnt,
    Windmills,
};
use super::encounter::{Encounter, combine, teach, test};
use crate::hero::Level::{One, Two};
use crate::hero::World;

/// By world. Each begins with a coin chest and ends with a weapon chest, and has a gem.
pub(super) const SET_PIECES: [&str; World::ALL.len()] = [
    // The Dandelion Stair: every step blows away behind him, and then he glides down.
    "$#*+*+*+*:*+*+*+*+*+*+*+*+c:v--------#!#",
    // The Bowling Lane: one shove sends the whole row into the cliff.
    "$#gggg##sgg#n##ggr+++#:v---#!#",
    // The Ghost Bridge: it fades behind him as fast as he can run.
    "$#|???:?+???#???:?+???#v---#!#",
    // The Great Swell: one wave runs along a chain of rafts.
    "$#|~~~~:~~~.:~~~:,~~~#v---#!#",
    // The Plunge: three dives, with only planks to catch him between them.
    "$#.:.:..--------==.:n:.:--------==.:v.:.------------#!#",
    // The Fire Walk: a wave of fireballs to keep pace with.
    "$##|^^^##^^^=#^^^##^^^#:v---#!#",
];

pub(super) const OPENINGS: &[&str] = &[
    "###c#c#:#!",
    "##c##c_:%!#",
    "##c#+#c#:!",
    "###c-#c:,!#",
    "##c#c#:%#+!",
    "##c+c+c:--!",
    "###cc:#-c!",
    "##c-c#:+#!",
];

/// `@` stands for the chest that is due.
pub(super) const RESTS: &[&str] = &[
    ".,%@#",
    "+#@",
    ".:%_@",
    "-c@",
    ":%g@",
    "++@-c",
    ".:,@",
    "++#@",
    "--c@",
    ":%@c",
    ".:-@#",
    ":+c@",
    "+c+@",
    ":,+@#",
    "-g-@",
    "c:-@",
    ":v---@#",
    "+#v---@",
    ".:v----@",
    "++c:v---@",
    "v---#+@",
    ":v----c@",
    "=@#",
    ":==@",
];

/// The longest jump there is: the first press must come within a tenth of a second of the bounce.
pub(super) const LEAPS: &[&str] = &[
    "#.:::../#",
    "c.:..:./#",
    "#..::../c",
    "+#:....:/#",
    "-#.:.:.:/c",
    "#::..::/#g",
    "#.::::./=#",
    "+c...:../#",
    "g#:.:.:./#",
    "#:::.../T##",
    "-c..:.:./#+c",
    "=#.:..:./c",
];

#[rustfmt::skip]
pub(super) const ENCOUNTERS: &[Encounter] = &[
    teach(Natives, ":%###n##"),
    teach(Natives, "+#c#n##"),
    teach(Natives, ".,##n#c"),
    test(Natives, One, ".:,%##n##"),
    test(Natives, One, ":%##n#n##"),
    test(Natives, One, ".:,##ng#"),
    test(Natives, One, ".,+#gn#c"),
    test(Natives, One, ":,##n#++#"),
    test(Natives, One, ".:--##n#g"),
    test(Natives, One, "+#n#.:,'##"),
    test(Natives, One, ":,'##nn#c"),
    test(Natives, One, ".:,#n#-#o"),
    test(Natives, One, ":+#g+##n##"),
    test(Natives, Two, ".:.,'#n#r#"),
    test(Natives, Two, ".:,#sn##"),
    test(Natives, Two, ".:.,#n#.:.#"),
    combine(Natives, Tnt, Two, ".:,#T#n##"),
    combine(Natives, Planks, Two, ":===.:,#n##"),
    combine(Natives, Windmills, Two, ":,#W##n##"),

    teach(Gliders, "#:n:##"),
    teach(Gliders, "c.n-#g"),
    teach(Gliders, "#n:--c#"),
    test(Gliders, One, ".:n:,--#g"),
    test(Gliders, One, ":n.n.---#"),
    test(Gliders, One, "#n#.n:#"),
    test(Gliders, One, ".:,n--#r#"),
    test(Gliders, One, ":nn:--#c"),
    test(Gliders, One, "g#.n:,-#"),
    test(Gliders, One, ".n,--c:n#"),
    test(Gliders, One, ":.:n----#o"),
    test(Gliders, One, "--c:n,-#gg"),
    test(Gliders, One, ":n:---g:n.#"),
    test(Gliders, Two, ".:n:n.----#"),
    test(Gliders, Two, ".n.:,--#s#"),
    test(Gliders, Two, ":.n.,#.:n#"),
    combine(Gliders, Tnt, Two, ".:,T:n:--#"),
    combine(Gliders, Planks, Two, ":==.:n,--#"),
    combine(Gliders, Windmills, Two, ":n,-#W##"),

    test(Orcs, One, ":,+#r#g"),
    test(Orcs, One, ".:-g#r#"),
    test(Orcs, One, "+g+g+g:,--#"),
    test(Orcs, One, ".,#gg++#:#"),
    test(Orcs, One, ":%#r#.:,'g"),
    test(Orcs, One, ".:,--#ggg#"),

    test(Dandelions, One, ":***.:,#"),
    test(Dandelions, One, "*+*+*.:,--#"),
    test(Dandelions, One, ".*:*:*,#g"),
    test(Dandelions, One, ":,**.:-**#"),
    test(Dandelions, One, ".:-*-*-*:,'#"),
    test(Dandelions, One, "+**:+**:,#"),
    test(Dandelions, One, ":*.,g#**:#"),
    test(Dandelions, One, ".:,**++*+c"),
    test(Dandelions, One, "*:*v---*.#"),

    test(Ice, One, ":,#ggg.-#gg"),
    test(Ice, One, ".:,#g##r++#"),
    test(Ice, One, ":%#gg-#gg#"),
    test(Ice, One, ".,+#rg#g#"),
    test(Ice, One, ":,g#g#g+++#"),
    test(Ice, One, ".:--#gOg#c"),
    test(Ice, One, "+#gg:-#go"),
    test(Ice, One, ":,'#g#rg#"),
    test(Ice, One, ".:,#gr--g#"),

    test(Phantoms, One, ":???.:,#"),
    test(Phantoms, One, "?+?+?.:,--#"),
    test(Phantoms, One, ".?:?:?,#g"),
    test(Phantoms, One, ":,??.:-??#"),
    test(Phantoms, One, ".:-?-?-?:,'#"),
    test(Phantoms, One, "|??????+#"),
    test(Phantoms, One, ":??.,g#??#"),
    test(Phantoms, One, ".:,??++?+c"),
    test(Phantoms, One, "?:?v---?.#"),

    test(Rafts, One, ":~~~.:,+#"),
    test(Rafts, One, "~+~+~.:,--#"),
    test(Rafts, One, ".~:~:~,#g"),
    test(Rafts, One, ":,~~.:-~~#"),
    test(Rafts, One, ".:-~-~-~:,+#"),
    test(Rafts, One, "|~~~~~.,+#"),
    test(Rafts, One, ":~~.,g#~~#"),
    test(Rafts, One, ".:,~~++~+c"),
    test(Rafts, One, "~:~v---~.#"),

    test(Drops, One, ".:.:,------c#"),
    test(Drops, One, "---c---g.:.,----#"),
    test(Drops, One, ".:,---#.:,---#g"),
    test(Drops, One, ".:v.,--------#g"),
    test(Drops, One, ":.:.,-----gg#"),
    test(Drops, One, ".:.----c:,++#"),
    test(Drops, One, "--g--g.:.:-----#"),
    test(Drops, One, ".:.,-------#r#"),
    test(Drops, One, ":--c:--c.:,----#"),

    test(Fireballs, One, "#^^,#^#g"),
    test(Fireballs, One, "#^#^#^##"),
    test(Fireballs, One, ":^^--#^,c"),
    test(Fireballs, One, "#|^^^,'#g"),
    test(Fireballs, One, "+#^+#^^#"),
    test(Fireballs, One, ".^:^,-#^#"),
    test(Fireballs, One, "g#^^^%##"),
    test(Fireballs, One, "#^v---#^^#"),
    test(Fireballs, One, ":,^#r#^^c"),
];
