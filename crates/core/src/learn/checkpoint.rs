//! A pool's serde form.
//!
//! Version 1.0.0 wrote the fields `dealer` and `lanes`. Later versions add `dealing`. A format such
//! as bincode cannot tell whether a field is there, so they say so with an impossible count of lanes.

use std::fmt;
use std::marker::PhantomData;
use std::num::NonZero;
use std::sync::Arc;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::deck::Dealer;
use super::lane::{Hand, Lane};
use super::{Deck, Pool, Settings};
use crate::Game;

const DEALING_FOLLOWS: u64 = u64::MAX;
const FIELDS: &[&str] = &["dealer", "lanes", "dealing"];

#[derive(Deserialize)]
#[serde(bound = "")]
struct Stored<G: Game> {
    dealer: StoredDealer,
    lanes: Vec<Lane<G>>,
    dealing: Option<Dealing<Deck<G>, Hand<G>>>,
}

#[derive(Serialize, Deserialize)]
struct StoredDealer {
    settings: Settings,
    lanes: u64,
}

/// It is written from borrowed parts, and read into owned ones.
#[derive(Serialize, Deserialize)]
struct Dealing<D, H> {
    lanes: NonZero<u64>,
    deck: D,
    hands: Vec<H>,
}

impl<G: Game> Serialize for Pool<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let dealer = StoredDealer {
            settings: self.dealer.settings,
            lanes: DEALING_FOLLOWS,
        };
        let dealing: Dealing<&Deck<G>, &Hand<G>> = Dealing {
            lanes: self.dealer.lanes,
            deck: &self.dealer.deck,
            hands: self.lanes.iter().map(|lane| &lane.hand).collect(),
        };
        let mut fields = serializer.serialize_struct("Pool", FIELDS.len())?;
        fields.serialize_field("dealer", &dealer)?;
        fields.serialize_field("lanes", &self.lanes)?;
        fields.serialize_field("dealing", &dealing)?;
        fields.end()
    }
}

impl<'de, G: Game> Deserialize<'de> for Pool<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored {
            dealer,
            mut lanes,
            dealing,
        } = deserializer.deserialize_struct("Pool", FIELDS, StoredVisitor::<G>(PhantomData))?;
        let (count, deck): (NonZero<u64>, Deck<G>) = match dealing {
            Some(dealing) if dealing.hands.len() == lanes.len() => {
                for (lane, hand) in lanes.iter_mut().zip(dealing.hands) {
                    lane.hand = hand;
                }
                (dealing.lanes, dealing.deck)
            }
            None if dealer.lanes != DEALING_FOLLOWS => {
                let options = Vec::from_iter(lanes.iter().map(|lane| lane.game.options()));
                let count = NonZero::new(dealer.lanes).unwrap_or(NonZero::<u64>::MIN);
                (count, Deck::of_lanes(&options))
            }
            _ => {
                return Err(D::Error::custom(
                    "the pool's `dealing` does not fit its lanes",
                ));
            }
        };
        let dealer = Dealer {
            settings: dealer.settings,
            lanes: count,
            deck: Arc::new(deck),
        };
        Ok(Self { dealer, lanes })
    }
}

struct StoredVisitor<G>(PhantomData<G>);

impl<'de, G: Game> Visitor<'de> for StoredVisitor<G> {
    type Value = Stored<G>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a pool")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Stored<G>, A::Error> {
        Stored::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Stored<G>, A::Error> {
        let missing = A::Error::missing_field;
        let dealer: StoredDealer = fields.next_element()?.ok_or_else(|| missing("dealer"))?;
        Ok(Stored {
            lanes: fields.next_element()?.ok_or_else(|| missing("lanes"))?,
            dealing: match dealer.lanes {
                DEALING_FOLLOWS => fields.next_element()?,
                _ => None,
            },
            dealer,
        })
    }
}
