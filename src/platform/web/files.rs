//! Import, export and sharing, through `files.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::promise::{Answer, outcome};
use crate::format::MAX_FILE_BYTES;
use crate::platform::host::{Destination, HostEvent, IncomingFile, OutgoingFile};
use crate::platform::remembered;

#[wasm_bindgen(module = "/src/platform/web/files.js")]
extern "C" {
    fn pickFile(max_bytes: f64) -> Promise;
    fn readDestination(token: &str, max_bytes: f64) -> Promise;
    fn exportFile(name: &str, bytes: &[u8], token: Option<&str>) -> Promise;
    pub fn canShare() -> bool;
    fn shareFile(name: &str, bytes: &[u8]) -> Promise;
}

#[wasm_bindgen]
extern "C" {
    type Picked;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Picked) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Picked) -> Vec<u8>;

    type Found;
    #[wasm_bindgen(method, getter)]
    fn contents(this: &Found) -> Option<Vec<u8>>;

    type Written;
    #[wasm_bindgen(method, getter)]
    fn token(this: &Written) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn label(this: &Written) -> String;
}

pub async fn pick() -> Answer {
    Ok(outcome(pickFile(MAX_FILE_BYTES as f64)).await?.map(|file: Picked| {
        HostEvent::Picked(IncomingFile { name: file.name(), bytes: file.bytes(), path: None })
    }))
}

pub async fn export(file: OutgoingFile, destination: Option<Destination>) -> Answer {
    let mut token = None;
    if let Some(known) = &destination {
        let place = remembered::place(known);
        if let Some(found) = outcome::<Found>(readDestination(place, MAX_FILE_BYTES as f64)).await?
        {
            let found = found.contents();
            if remembered::has_changed(known, found.as_deref(), &file) {
                return Ok(Some(remembered::changed(known, found.as_deref(), file)));
            }
            token = Some(place);
        }
    }
    Ok(outcome(exportFile(&file.name, &file.bytes, token)).await?.map(|to: Written| {
        let remember =
            |place: String| remembered::destination(&place, to.label(), Some(&file.bytes));
        HostEvent::Exported(to.token().map(remember))
    }))
}

pub async fn share(file: OutgoingFile) -> Answer {
    Ok(outcome(shareFile(&file.name, &file.bytes)).await?.map(|_: JsValue| HostEvent::Shared))
}
