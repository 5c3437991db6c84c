//! Calls the page's script. A call has a name from `calls` in `web/page.js`, some text and some
//! bytes, and its answer is bytes.

#![expect(
    unsafe_code,
    reason = "calls JavaScript, which reads and writes our memory"
)]

use serde_json::Value;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the answer's length. If the call threw, the answer is the error's name, and the
    /// bits of its length are inverted.
    fn page_call(
        name: *const u8,
        name_length: usize,
        text: *const u8,
        text_length: usize,
        bytes: *const u8,
        bytes_length: usize,
    ) -> isize;

    /// Copies the last answer.
    fn page_answer(to: *mut u8);
}

/// The answer, or the name of the error that was thrown.
pub fn call(name: &str, text: &str, bytes: &[u8]) -> Result<Vec<u8>, String> {
    // SAFETY: the script reads only the three slices, and keeps no view of them.
    let outcome = unsafe {
        page_call(
            name.as_ptr(),
            name.len(),
            text.as_ptr(),
            text.len(),
            bytes.as_ptr(),
            bytes.len(),
        )
    };
    let mut answer = vec![0; outcome.max(!outcome) as usize];
    // SAFETY: `answer` has room for just as many bytes as the script said it holds.
    unsafe { page_answer(answer.as_mut_ptr()) };
    match outcome {
        0.. => Ok(answer),
        ..0 => Err(String::from_utf8_lossy(&answer).into_owned()),
    }
}

/// A call that answers in JSON. One that fails answers null.
pub fn ask(name: &str, text: &str) -> Value {
    let answer = call(name, text, &[]).unwrap_or_default();
    serde_json::from_slice(&answer).unwrap_or_default()
}

/// A call whose failure changes nothing for the game.
pub fn tell(name: &str, text: &str) {
    let _ = call(name, text, &[]);
}
