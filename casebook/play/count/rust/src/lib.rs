//! The count of tricks, for WebAssembly. It knows the rules of play, and no law.
//!
//! The caller writes a question on the desk and calls one of the three functions. The answer replaces the
//! question's first words: whether it is finished, the nodes spent, the tricks, and the cards of each suit.

mod bits;
mod outline;
mod question;
mod solver;
mod sure;
mod table;
mod technique;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use question::{Answer, Question, Tables, WORDS};
use table::{Nodes, Unfinished};

static DESK: [AtomicU32; WORDS] = [const { AtomicU32::new(0) }; WORDS];

thread_local! {
    static TABLES: RefCell<Tables> = RefCell::default();
}

#[unsafe(no_mangle)]
pub extern "C" fn desk() -> *const AtomicU32 {
    DESK.as_ptr()
}

#[unsafe(no_mangle)]
pub extern "C" fn count() {
    answer(Question::count);
}

#[unsafe(no_mangle)]
pub extern "C" fn considered() {
    answer(|question, _, _| Ok(question.considered()));
}

#[unsafe(no_mangle)]
pub extern "C" fn solve() {
    answer(Question::solve);
}

fn answer(work: fn(&Question, &mut Tables, &mut Nodes) -> Result<Answer, Unfinished>) {
    let question = Question::read(DESK.each_ref().map(|word| word.load(Relaxed)));
    if question.fresh {
        TABLES.take();
    }
    let mut nodes = Nodes { left: question.nodes };
    let found = TABLES.with_borrow_mut(|tables| work(&question, tables, &mut nodes));
    let finished = found.is_ok();
    let Answer { tricks, cards } = found.unwrap_or_default();
    let head = [finished.into(), question.nodes - nodes.left, tricks.into()];
    for (word, value) in DESK.iter().zip(head.into_iter().chain(cards)) {
        word.store(value, Relaxed);
    }
}
