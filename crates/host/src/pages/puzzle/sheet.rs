//! The evidence of each Mystery room, with the player's marks on it.

use std::fmt::Display;

use tricade_core::escape::Theme;
use tricade_core::escape::mystery::sheet::{
    Advice, Cell, CellKind, DIALS, Finding, Fit, Marks, Sheet,
};
use tricade_core::escape::mystery::{
    Bars, Dial, Evidence, Flag, FlagNote, Heading, Mystery, Planet, Shot,
};

use super::lock::selector;
use super::{Art, Face, Table, lit};
use crate::games::desk::LockInput;
use crate::games::narration::command::Command;
use crate::pages::Role;
use crate::pages::prelude::*;
use crate::text::{self, capitalised};

const ORDINALS: [&str; 5] = ["1st", "2nd", "3rd", "4th", "5th"];

pub(super) struct Working<'a, 'b> {
    mystery: &'a Mystery,
    evidence: Vec<&'a Evidence>,
    sheet: &'a Sheet,
    marks: &'a Marks,
    fits: Vec<Fit>,
    hint: Option<&'b Advice>,
    table: &'a mut Table<'b>,
}

impl<'a, 'b> Working<'a, 'b> {
    pub(super) fn new(
        mystery: &'a Mystery,
        sheet: &'a Sheet,
        marks: &'a Marks,
        table: &'a mut Table<'b>,
    ) -> Self {
        Self {
            evidence: mystery.evidence().map(|(_, evidence)| evidence).collect(),
            fits: sheet.fits(marks),
            hint: table.desk.lock.shown_hint().map(|(_, hint)| hint),
            mystery,
            sheet,
            marks,
            table,
        }
    }

    pub(super) fn nodes(mut self) -> Vec<Node> {
        let nodes: Option<Vec<Node>> = match self.mystery.theme() {
            Some(Theme::Time) => self.time(),
            Some(Theme::Music) => self.music(),
            Some(Theme::Light) => self.light(),
            Some(Theme::Space) => self.space(),
            Some(Theme::Sea) => self.sea(),
            Some(Theme::Food) => self.food(),
            Some(Theme::Plants) => self.plants(),
            Some(Theme::Sport) => self.sport(),
            _ => Some(self.exit()),
        };
        nodes.expect("a room's evidence is of its own kind")
    }

    fn cell(&self, kind: CellKind) -> Option<usize> {
        self.sheet.cells().iter().position(|cell| cell.kind == kind)
    }

    fn is_hinted(&self, cell: usize) -> bool {
        self.hint
            .is_some_and(|hint| hint.findings.iter().any(|it| it.cell == cell))
    }

    /// A cell that takes the cursor.
    fn tile(&mut self, cell: usize, face: Face) -> Node {
        self.tile_named(format!("cell-{cell}"), cell, face)
    }

    fn tile_named(&mut self, id: String, cell: usize, face: Face) -> Node {
        lit(
            selector(id, cell, self.sheet, self.marks, self.table).showing(face),
            self.is_hinted(cell),
        )
    }

    /// A mark that is made by pressing it.
    fn toggle(&mut self, finding: Finding, label: impl Display) -> Node {
        let id = format!("cell-{}-{}", finding.cell, finding.choice);
        let is_on: bool = self.marks.get(finding.cell).says(finding);
        self.table
            .switch(id, label, is_on, Command::Lock(LockInput::Toggle(finding)))
    }

    /// A cell's marks in small lines: what is picked and what follows, or else what is ruled out.
    fn footing(&self, cell: usize) -> Vec<String> {
        let (mark, Cell { choices, .. }) = (self.marks.get(cell), &self.sheet.cells()[cell]);
        let ruled_out = (0..)
            .zip(choices)
            .filter(|&(choice, _)| mark.is_ruled_out(choice));
        match mark.pick() {
            Some(pick) => [choices[usize::from(pick)].clone()]
                .into_iter()
                .chain(self.sheet.remark(cell, self.marks))
                .collect(),
            None if mark == Default::default() => vec!["?".to_owned()],
            None => ruled_out.map(|(_, name)| format!("not {name}")).collect(),
        }
    }

    fn statement(&self, place: usize, face: impl FnOnce(Face) -> Face) -> Node {
        let statement = &self.sheet.statements()[place];
        let node: Node = Node::fact(capitalised(&statement.name)).value(&statement.text);
        self.judged(place, node.showing(face(Face::saying(&statement.text))))
    }

    fn judged(&self, place: usize, node: Node) -> Node {
        let is_lit: bool = self
            .hint
            .is_some_and(|hint| hint.statements.contains(&place));
        self.table.judged(
            node.id(format_args!("statement-{place}")),
            self.fits[place],
            is_lit,
        )
    }

    /// The statements from this place on, as plain sentences.
    fn rules(&self, first: usize) -> Vec<Node> {
        (first..self.fits.len())
            .map(|place| self.statement(place, |face| face))
            .collect()
    }

    /// What the marks come to as a whole.
    fn working(&self) -> Option<Node> {
        (self.sheet.working(self.marks)).map(|words| Node::body(words).id("working"))
    }

    fn time(&mut self) -> Option<Vec<Node>> {
        let [
            Evidence::Clocks { faces },
            sand @ Evidence::Sand { runs, .. },
            Evidence::Repairs { faults },
        ] = self.evidence[..]
        else {
            return None;
        };
        let clocks = Vec::from_iter((DIALS..).zip(faces).map(|(cell, &time)| {
            self.tile(
                cell,
                Face::of(Art::Clock(time))
                    .text(time)
                    .footing(self.footing(cell)),
            )
        }));
        let faults = Vec::from_iter(faults.iter().enumerate().map(|(place, &fault)| {
            self.statement(place, |face| Face {
                art: Some(Art::Fault(fault)),
                ..face.heading(char::from(b'A' + place as u8))
            })
        }));
        let rules: Vec<Node> = self.rules(faults.len());
        let sand: Node = (Node::fact("The hourglass").value(sand.caption()))
            .showing(Face::of(Art::Sand(*runs)).text(sand.caption()));
        let clocks: Node = grid(clocks.len(), clocks).label("Each clock has one of the faults");
        Some(
            [
                vec![clocks],
                faults,
                rules,
                vec![sand],
                Vec::from_iter(self.working()),
            ]
            .concat(),
        )
    }

    fn music(&mut self) -> Option<Vec<Node>> {
        let [
            Evidence::Tune { bars, backwards },
            Evidence::Beats { struck },
            Evidence::Scale { digits },
        ] = self.evidence[..]
        else {
            return None;
        };
        let letter = |pitch: u8| char::from(b'A' + pitch);
        let mut tiles: Vec<Node> = Vec::new();
        for (beat, &given) in (0_u8..).zip(bars.as_flattened()) {
            let bar: u8 = beat / 4 + 1;
            if beat % 4 == 0 {
                let footing: Option<String> =
                    (*backwards && bar == 2).then(|| "right to left".to_owned());
                let name: Node = Node::text(TextStyle::Note, format_args!("Bar {bar}"))
                    .note(footing.clone().unwrap_or_default());
                tiles.push(name.showing(Face::saying(format_args!("Bar {bar}")).footing(footing)));
            }
            let (cell, is_struck): (Option<usize>, bool) =
                (self.cell(CellKind::Note(beat)), struck.contains(&beat));
            let pitch: Option<u8> = given.or_else(|| self.marks.pick(cell?));
            let face = Face::of(Art::Note {
                pitch,
                is_given: given.is_some(),
                is_struck,
            });
            let node: Node = match cell {
                Some(cell) => self.tile(cell, face),
                None => picture(
                    format_args!("Note {} of bar {bar} is {}", beat % 4 + 1, letter(given?)),
                    face,
                ),
            };
            tiles.push(node.note(if is_struck { "the drum strikes it" } else { "" }));
        }
        let scale = (0..).zip(digits).map(|(pitch, digit)| {
            let words = format!("{} is {digit}", letter(pitch));
            Node::text(TextStyle::Note, words)
                .showing(Face::saying(format_args!("{}={digit}", letter(pitch))))
        });
        let scale: Node = Node::group(Arrangement::Panel, [grid(7, scale)])
            .label("The notes from low to high, and their digits");
        let mut nodes: Vec<Node> = vec![grid(5, tiles).label("The tune"), scale];
        for (pair, rule) in (0..).zip(self.rules(0)) {
            let cell: usize = self.cell(CellKind::Shift(pair))?;
            let shift: Node = self.tile(
                cell,
                Face::default().heading("shift").footing(self.footing(cell)),
            );
            nodes.push(Node::group(Arrangement::Row, [rule, shift]));
        }
        Some(nodes)
    }

    /// All three lights stay in sight, beside one figure whose bars are those of the cursor's dial.
    fn light(&mut self) -> Option<Vec<Node>> {
        let chosen: Dial = Dial::ALL[self.table.desk.lock.cursor(self.sheet)];
        let (mut lights, mut rule): (Vec<Node>, String) = Default::default();
        for (object, evidence) in self.mystery.evidence() {
            let &Evidence::Beams {
                figures,
                flips,
                mirrored,
            } = evidence
            else {
                return None;
            };
            if lights.is_empty() {
                rule.push_str(text::escape::light_rule(flips));
            }
            let mut name: String = object.to_string();
            if mirrored {
                rule += &format!(
                    " The {object} is seen in a mirror: each figure is reversed, and so is their order."
                );
                name += ", in a mirror";
            }
            let art = Art::Beams(figures, (!mirrored).then_some(chosen as usize));
            let light: Node = picture(format_args!("The {name}"), Face::of(art).heading(&name));
            lights.push(evidence.details().iter().fold(light, Node::note));
        }
        let (mut digits, mut bars): (Vec<Node>, Vec<Node>) = Default::default();
        for (place, dial) in Dial::ALL.into_iter().enumerate() {
            let mut is_lit: [bool; 7] = [false; 7];
            for (bar, name) in (0..).zip(Bars::NAMES) {
                let cell: usize = self.cell(CellKind::Bar { dial, bar })?;
                is_lit[usize::from(bar)] = self.marks.pick(cell) == Some(0);
                if dial == chosen {
                    let label: String = capitalised(&self.sheet.cells()[cell].name);
                    let switch: Node = self.toggle(Finding::is(cell, 0), label);
                    bars.push(
                        switch
                            .id(format_args!("bar-{bar}"))
                            .showing(Face::saying(name)),
                    );
                }
            }
            let (figure, select) = (
                Bars::from_lit(is_lit),
                Command::Lock(LockInput::Select(place)),
            );
            let digit: Node = (self.table)
                .choice(
                    format_args!("statement-{place}"),
                    format_args!("Your {dial} figure"),
                    dial == chosen,
                    select,
                )
                .value(if is_lit.contains(&true) {
                    figure.to_string()
                } else {
                    "dark".to_owned()
                })
                .note(&self.sheet.statements()[place].text);
            digits.push(self.judged(
                place,
                digit.showing(Face::of(Art::Figure(figure)).heading(dial)),
            ));
        }
        let lights: Node = Node::group(Arrangement::Column, lights).id("lights");
        let pad: Node = (grid(7, bars).showing(Face::of(Art::BarPad)))
            .label(format_args!("The bars of your {chosen} figure"));
        let figures: Node = Node::group(Arrangement::Column, [lights, grid(DIALS, digits)]);
        Some(vec![
            Node::body(rule),
            Node::group(Arrangement::Row, [figures, pad]),
        ])
    }

    fn space(&mut self) -> Option<Vec<Node>> {
        let [
            Evidence::Sightings {
                sightings: earlier, ..
            },
            Evidence::Sightings {
                sightings: later, ..
            },
            Evidence::Planets { digits },
        ] = self.evidence[..]
        else {
            return None;
        };
        let places = Vec::from_iter((DIALS..).zip(&ORDINALS[..digits.len()]).map(
            |(cell, ordinal)| {
                let mark = self.marks.get(cell);
                let face: Face = match mark.pick().map(usize::from) {
                    Some(pick) => Face::of(Art::Planet(Planet::ALL[pick])).footing([format!(
                        "{} {}",
                        Planet::ALL[pick],
                        digits[pick]
                    )]),
                    None => {
                        let planets = (0..).zip(&Planet::ALL[..digits.len()]);
                        Face::of(Art::Candidates(
                            planets
                                .map(|(choice, &it)| (it, mark.is_ruled_out(choice)))
                                .collect(),
                        ))
                    }
                };
                self.tile(cell, face.heading(ordinal))
            },
        ));
        let sightings = Vec::from_iter(('A'..).zip(earlier.iter().chain(later)).enumerate().map(
            |(place, (letter, &it))| {
                self.statement(place, |face| Face {
                    art: Some(Art::Sighting(it)),
                    ..face.heading(letter)
                })
            },
        ));
        let rules: Vec<Node> = self.rules(sightings.len());
        Some(
            [
                vec![grid(places.len(), places).label("The line of planets, from the sun")],
                sightings,
                rules,
            ]
            .concat(),
        )
    }

    fn sea(&mut self) -> Option<Vec<Node>> {
        let [
            chart @ Evidence::Chart { squares },
            signal @ Evidence::Signal { flags },
            Evidence::FlagBook { notes },
        ] = self.evidence[..]
        else {
            return None;
        };
        let meanings: [Option<Heading>; 4] =
            Flag::ALL.map(|flag| match self.cell(CellKind::Flag(flag)) {
                Some(cell) => self
                    .marks
                    .pick(cell)
                    .map(|it| Heading::ALL[usize::from(it)]),
                None => Heading::ALL
                    .into_iter()
                    .find(|&it| notes.contains(&FlagNote::Means(flag, it))),
            });
        let moves = flags.iter().map_while(|&flag| meanings[flag as usize]);
        let described = |evidence: &Evidence, art: Art| {
            let node: Node = picture(evidence.caption(), Face::of(art));
            evidence.details().iter().fold(node, Node::note)
        };
        let pictures: [Node; 2] = [
            described(chart, Art::Chart(*squares, moves.collect())),
            described(
                signal,
                Art::Signal(
                    flags
                        .iter()
                        .map(|&it| (it, meanings[it as usize]))
                        .collect(),
                ),
            ),
        ];
        let tiles = Vec::from_iter(Flag::ALL.into_iter().zip(meanings).map(|(flag, meaning)| {
            let face: Face = Face::of(Art::Flag(flag)).heading(flag);
            match (self.cell(CellKind::Flag(flag)), meaning) {
                (Some(cell), _) => self.tile(cell, face.footing(self.footing(cell))),
                (None, told) => {
                    let way: String = told.map(|it| it.to_string()).unwrap_or_default();
                    picture(format!("The {flag} flag means {way}"), face.footing([way]))
                }
            }
        }));
        // A note that gives a flag's meaning is on that flag's tile.
        let first: usize = notes
            .iter()
            .filter(|note| matches!(note, FlagNote::Means(..)))
            .count();
        let top: [Node; 2] = [
            Node::group(Arrangement::Row, pictures),
            grid(4, tiles).label("The flags"),
        ];
        Some(
            top.into_iter()
                .chain(self.rules(first))
                .chain(self.working())
                .collect(),
        )
    }

    fn food(&mut self) -> Option<Vec<Node>> {
        let prices: [Option<u8>; DIALS] = std::array::from_fn(|food| self.marks.pick(food));
        let mut nodes: Vec<Node> = Vec::new();
        for place in 0..DIALS {
            let &Evidence::Bill(bill) = self.evidence[place] else {
                return None;
            };
            let face: Face = Face::of(Art::Bill(bill, prices))
                .heading(bill.label)
                .text(format_args!("= {}", bill.total));
            let mut row: Vec<Node> = vec![self.statement(place, |_| face)];
            for (choice, (verb, sign)) in (0..).zip([("Add", "+"), ("Subtract", "−")]) {
                let switch: Node = self.toggle(
                    Finding::is(DIALS + place, choice),
                    format_args!("{verb} bill {}", bill.label),
                );
                row.push(switch.showing(Face::saying(sign)));
            }
            // The line is there from the start, so that a price moves no button.
            let rest: String = (self.sheet.remark(DIALS + place, self.marks))
                .map_or_else(|| bill.to_string(), |it| format!("{}.", capitalised(it)));
            nodes.push(Node::group(Arrangement::Row, row));
            nodes.push(Node::body(rest).id(format_args!("rest-{place}")));
        }
        let sum: Option<String> = self.sheet.working(self.marks);
        nodes.push(
            Node::body(
                sum.as_deref()
                    .unwrap_or("No bill is added or subtracted yet."),
            )
            .id("working"),
        );
        nodes.push(Node::body(self.evidence[0].caption()));
        Some(nodes)
    }

    fn plants(&mut self) -> Option<Vec<Node>> {
        let [bed @ Evidence::Bed { cacti }, _, Evidence::Plots { digits }] = self.evidence[..]
        else {
            return None;
        };
        let is_planting: bool = self.table.desk.lock.is_planting();
        let (mut plots, mut statements): (Vec<Node>, usize) = (Vec::new(), 0);
        for (plot, (&cactus, &digit)) in
            (0_u8..).zip(cacti.as_flattened().iter().zip(digits.as_flattened()))
        {
            let name = format!("{}{}", char::from(b'A' + plot % 4), plot / 4 + 1);
            if let Some(count) = cactus {
                let node: Node =
                    self.statement(statements, |_| Face::of(Art::Cactus(count)).heading(&name));
                plots.push(Node {
                    role: Role::Picture,
                    ..node
                });
                statements += 1;
                continue;
            }
            let cell: usize = self.cell(CellKind::Plot(plot))?;
            let press = Command::Lock(LockInput::Toggle(Finding::is(cell, u8::from(!is_planting))));
            let art = Art::Plot(Some(digit), self.marks.pick(cell).map(|choice| choice == 0));
            let node: Node = (self.table.button(
                format_args!("cell-{cell}"),
                format_args!("Plot {name}"),
                press,
            ))
            .value(text::escape::mark(
                &self.sheet.cells()[cell],
                self.marks.get(cell),
            ))
            .note(format_args!("digit {digit}"));
            plots.push(lit(
                node.showing(Face::of(art).heading(name)),
                self.is_hinted(cell),
            ));
        }
        let pens = [("pen-cross", "No bulb", false), ("pen-bulb", "Bulb", true)].map(
            |(id, label, plants)| {
                let pen: Node = self.table.choice(
                    id,
                    label,
                    plants == is_planting,
                    Command::Lock(LockInput::Planting(plants)),
                );
                pen.showing(Face::of(Art::Plot(None, Some(plants))).footing([label.to_owned()]))
            },
        );
        let pens: Node = grid(1, pens)
            .id("pens")
            .label("What a press on a plot marks");
        let top: Node = Node::group(Arrangement::Row, [grid(4, plots).label("The bed"), pens]);
        Some([vec![top, Node::body(bed.caption())], self.rules(statements)].concat())
    }

    fn sport(&mut self) -> Option<Vec<Node>> {
        let mut shots: Vec<Shot> = Vec::new();
        for evidence in &self.evidence {
            let Evidence::Shots { shots: some, .. } = evidence else {
                return None;
            };
            shots.extend(some);
        }
        let mut nodes: Vec<Node> = Vec::new();
        for (place, (letter, &shot)) in ('A'..).zip(&shots).enumerate() {
            let tiles = shot
                .digits
                .map(|digit| self.digit(format!("shot-{letter}-{digit}"), digit));
            let score: Node = self.statement(place, |face| Face {
                art: Some(Art::Score(shot)),
                ..face.heading(letter).text(shot.score())
            });
            nodes.push(Node::group(
                Arrangement::Row,
                tiles.into_iter().chain([score]),
            ));
        }
        let unshot = (0..10).filter(|digit| shots.iter().all(|shot| !shot.digits.contains(digit)));
        let mut rest =
            Vec::from_iter(unshot.map(|digit| self.digit(format!("unshot-{digit}"), digit)));
        let footing: Option<String> = (!rest.is_empty())
            .then(|| "It may use the digits on this row, which no shot tried.".to_owned());
        rest.push(self.statement(shots.len(), |face| face.footing(footing)));
        nodes.push(Node::group(Arrangement::Row, rest));
        Some(nodes)
    }

    fn digit(&mut self, id: String, digit: u8) -> Node {
        let cell: usize = DIALS + usize::from(digit);
        let open: [bool; 4] = [0, 1, 2, 3].map(|choice| self.marks.get(cell).allows(choice));
        self.tile_named(id, cell, Face::of(Art::Digit(digit, open)))
    }

    fn exit(&self) -> Vec<Node> {
        let facts: usize = self.mystery.facts().len();
        let lettered = ('A'..)
            .zip(0..facts)
            .map(|(letter, place)| self.statement(place, |face| face.heading(letter)));
        self.rules(facts).into_iter().chain(lettered).collect()
    }
}

fn grid(columns: usize, members: impl IntoIterator<Item = Node>) -> Node {
    Node::group(Arrangement::Grid(columns), members)
}

fn picture(words: impl Display, face: Face) -> Node {
    Node::new(Role::Picture, words).showing(face)
}
