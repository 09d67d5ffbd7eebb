//! What the page does for the app. `assets/web/page.js` leads to the other side, which says more of each.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../page.js")]
extern "C" {
    pub fn title() -> String;
    pub fn address() -> Option<String>;
    pub fn visit(fragment: &str);
    #[wasm_bindgen(js_name = fillScreen)]
    pub fn fill_screen(is_full: bool);
    pub fn mirror(language: &str, lesson: Option<String>, scene: &str, trouble: Option<String>);
    #[wasm_bindgen(js_name = prefersStillness)]
    pub fn prefers_stillness() -> bool;
    #[wasm_bindgen(js_name = isContextLost)]
    pub fn is_context_lost() -> bool;
    pub fn crash();
    pub fn play(name: &str, samples: &[f32], rate: u32);

    pub fn copy(text: &str);
    pub fn download(name: &str, bytes: &[u8]) -> bool;
    #[wasm_bindgen(js_name = withDocument)]
    pub fn with_document(title: &str, document: &[u8]) -> Vec<u8>;
    pub fn pick(accept: &str) -> Promise;

    #[wasm_bindgen(js_name = isStorageBlocked)]
    pub fn is_storage_blocked() -> bool;
    #[wasm_bindgen(js_name = storedNames)]
    pub fn stored_names() -> Vec<String>;
    #[wasm_bindgen(js_name = readStored)]
    pub fn read_stored(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = writeStored)]
    pub fn write_stored(name: &str, text: &str) -> bool;
    #[wasm_bindgen(js_name = removeStored)]
    pub fn remove_stored(name: &str);
}

#[wasm_bindgen]
extern "C" {
    /// A file that was picked or dropped.
    pub type Brought;

    #[wasm_bindgen(method, getter)]
    pub fn path(file: &Brought) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn size(file: &Brought) -> f64;
    #[wasm_bindgen(method)]
    pub fn read(file: &Brought) -> Promise;
}
