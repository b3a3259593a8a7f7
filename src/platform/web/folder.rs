//! A linked folder, through `folder.js`. Its token is the key of a handle that the browser keeps.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use super::promise::{Answer, outcome};
use crate::format::MAX_FILE_BYTES;
use crate::platform::host::{Destination, HostEvent};
use crate::store::{FileInfo, Folder, Found, Visit};
use crate::text::{Text, text};

#[wasm_bindgen(module = "/src/platform/web/folder.js")]
extern "C" {
    pub fn canPickFolder() -> bool;
    fn pickFolder(label: &str, failure: &str) -> Promise;
    fn openFolder(token: &str, ask_label: Option<String>) -> Promise;
    fn listFolder(folder: &JsValue) -> Promise;
    fn readInFolder(folder: &JsValue, name: &str, max_bytes: f64) -> Promise;
    fn writeInFolder(folder: &JsValue, name: &str, bytes: &[u8]) -> Promise;
    fn removeInFolder(folder: &JsValue, name: &str) -> Promise;
}

#[wasm_bindgen]
extern "C" {
    type PickedFolder;
    #[wasm_bindgen(method, getter)]
    fn token(this: &PickedFolder) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn label(this: &PickedFolder) -> String;

    type OpenFolder;
    #[wasm_bindgen(method, getter)]
    fn folder(this: &OpenFolder) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn permission(this: &OpenFolder) -> String;

    type ListedFile;
    #[wasm_bindgen(method, getter)]
    fn name(this: &ListedFile) -> String;
    #[wasm_bindgen(method, getter)]
    fn size(this: &ListedFile) -> f64;
    #[wasm_bindgen(method, getter)]
    fn modified(this: &ListedFile) -> f64;
}

pub async fn pick() -> Answer {
    let (label, failure) = (text!("platform-pick-folder"), text!("platform-folder-not-opened"));
    let request = pickFolder(&label.to_string(), &failure.to_string());
    let Some(picked) = outcome::<PickedFolder>(request).await? else { return Ok(None) };
    let token = picked.token().ok_or_else(|| text!("platform-folder-not-stored"))?;
    Ok(Some(HostEvent::FolderPicked(Destination { token, label: picked.label() })))
}

pub async fn visit(folder: Destination, visit: Visit) -> Result<Found, Text> {
    let ask_label =
        visit.may_ask.then(|| text!("platform-allow-folder", name = &folder.label).to_string());
    let open: OpenFolder = step(openFolder(&folder.token, ask_label)).await?.ok_or_else(gone)?;
    match open.permission().as_str() {
        "granted" => visit.make(&BrowserFolder(open.folder())).await,
        "prompt" => Err(text!("platform-folder-needs-permission")),
        _ => Err(text!("platform-folder-denied")),
    }
}

struct BrowserFolder(JsValue);

impl Folder for BrowserFolder {
    async fn list(&self) -> Result<Vec<FileInfo>, Text> {
        let files: Array = step(listFolder(&self.0)).await?.ok_or_else(gone)?;
        let info = |file: ListedFile| FileInfo {
            name: file.name(),
            len: file.size() as u64,
            modified_ms: file.modified() as u64,
        };
        Ok(files.iter().map(|file| info(file.unchecked_into())).collect())
    }

    async fn read(&self, name: &str) -> Result<Vec<u8>, Text> {
        let bytes = step::<Uint8Array>(readInFolder(&self.0, name, MAX_FILE_BYTES as f64)).await?;
        let too_large = || text!("platform-over-limit", limit = MAX_FILE_BYTES >> 20);
        Ok(bytes.ok_or_else(too_large)?.to_vec())
    }

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        step::<JsValue>(writeInFolder(&self.0, name, bytes)).await.map(drop)
    }

    async fn remove(&self, name: &str) -> Result<(), Text> {
        step::<JsValue>(removeInFolder(&self.0, name)).await.map(drop)
    }
}

/// The browser's messages end in a full stop, and so does the sentence that they go into.
async fn step<T: JsCast>(request: Promise) -> Result<Option<T>, Text> {
    outcome(request).await.map_err(|cause| Text::verbatim(cause.to_string().trim_end_matches('.')))
}

fn gone() -> Text {
    text!("store-folder-gone")
}
