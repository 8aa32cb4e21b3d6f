//! What both searches need: a table of positions, and a limit on their nodes.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// It has no random seed, so every machine searches the same nodes.
pub type Table<K, V> = HashMap<K, V, BuildHasherDefault<Mixer>>;

#[derive(Default)]
pub struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, word: u64) {
        let mixed = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = mixed ^ (mixed >> 32);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A position's 96-bit fingerprint, so that a table holds three times as many. The chance that two positions of
/// the largest table share one is under one in a thousand million million.
#[derive(PartialEq, Eq)]
pub struct Key([u32; 3]);

impl Key {
    pub fn of(words: [u64; 5]) -> Self {
        let [first, second] = [0xff51_afd7_ed55_8ccd_u64, 0xc4ce_b9fe_1a85_ec53].map(|odd| {
            words.iter().fold(odd, |state, word| {
                let mixed = (state ^ word).wrapping_mul(odd);
                let mixed = (mixed ^ mixed >> 33).wrapping_mul(odd);
                mixed ^ mixed >> 29
            })
        });
        Self([first as u32, (first >> 32) as u32, second as u32])
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(u64::from(self.0[0]) << 32 | u64::from(self.0[1]));
    }
}

/// The nodes ran out. The table keeps what was proved, so the same question can be asked again.
#[derive(Debug)]
pub struct Unfinished;

pub struct Nodes {
    pub left: u32,
}

impl Nodes {
    pub fn spend(&mut self) -> Result<(), Unfinished> {
        self.left = self.left.checked_sub(1).ok_or(Unfinished)?;
        Ok(())
    }
}
