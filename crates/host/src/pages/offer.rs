//! The offer of a resurrection.

use super::play;
use super::prelude::*;
use crate::games::Offer;

pub(super) struct OfferPage(pub Offer);

impl Page for OfferPage {
    type Message = GameCommand;

    const FOLLOWS_PLAY: bool = true;

    fn view(&self, now: &Context, controls: &mut Controls<GameCommand>) -> View {
        let Self(offer) = self;
        let sums: [Node; 2] = [("Price", offer.price), ("You have", offer.coins)]
            .map(|(name, coins)| Node::fact(name).holding(Value::Coins(coins.into())));
        let gift: Option<Node> = (offer.gift > 0).then(|| {
            let words = format!(
                "This run began with a gift of {} coins. Your bank is not touched.",
                offer.gift
            );
            Node::text(TextStyle::Note, words)
        });
        View::new("offer", Frame::Dialog, "One more chance?")
            .accent(Accent::Danger)
            .body([Node::text(TextStyle::Heading, offer.cause)])
            .body(offer.advice.iter().map(Node::body))
            .body([
                Node::group(Arrangement::Row, sums),
                Node::text(TextStyle::Note, "The hero can return only once a game."),
            ])
            .body(gift)
            .actions([
                (controls.button("resurrect", "Resurrect", GameCommand::Resurrect))
                    .icon(Icon::Retry)
                    .primary()
                    .shortcut('y'),
                (controls.button("give-up", "Give up", GameCommand::GiveUp))
                    .icon(Icon::Flag)
                    .shortcut('n'),
            ])
            .corner(play::corner(now, controls, |command| command))
    }

    fn update(&mut self, command: GameCommand, _: &mut App) -> Step {
        Step::Game(command)
    }

    fn back(&self) -> Step {
        Step::Game(GameCommand::Pause)
    }
}
