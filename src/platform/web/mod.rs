//! The web back end. Each script beside this file wraps one job of the browser's, and the Rust
//! here gives it the host's types. The page that they run in is `web/index.html`.

mod storage;

use std::path::PathBuf;
use std::sync::Arc;

use js_sys::{Error, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::host::{
    Abilities, Destination, Host, HostEvent, IncomingFile, Insets, Outbox, OutgoingFile,
};
use crate::art::Pixels;
use crate::format::MAX_FILE_BYTES;
use crate::store::Storage;
use storage::BrowserStorage;

#[wasm_bindgen(module = "/src/platform/web/page.js")]
extern "C" {
    fn claimPage() -> Promise;
    fn setStatus(state: &str, message: &str);
    fn onHide(callback: JsValue);
    fn onSafeAreaChange(callback: JsValue);
    fn safeArea() -> Vec<f32>;
    fn askText(title: &str, initial: &str) -> Promise;
    fn drawText(text: &str, size: f32) -> Drawn;
    fn wantsReports() -> bool;
    fn publishReport(json: Option<String>);
}

#[wasm_bindgen(module = "/src/platform/web/files.js")]
extern "C" {
    fn pickFile(max_bytes: f64) -> Promise;
    fn exportFile(name: &str, bytes: &[u8], token: Option<String>) -> Promise;
    fn canShare() -> bool;
    fn shareFile(name: &str, bytes: &[u8]) -> Promise;
}

#[wasm_bindgen]
extern "C" {
    type Picked;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Picked) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Picked) -> Vec<u8>;

    type Drawn;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Drawn) -> usize;
    #[wasm_bindgen(method, getter)]
    fn coverage(this: &Drawn) -> Vec<u8>;

    type Exported;
    #[wasm_bindgen(method, getter)]
    fn token(this: &Exported) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn label(this: &Exported) -> String;
}

/// Waits until no other tab has the app open, then loads the user's maps.
pub async fn connect(outbox: Outbox) -> Result<impl Host, String> {
    settle(claimPage()).await?;
    let storage = Arc::new(BrowserStorage::open(outbox.clone()).await?);
    let waker = outbox.clone();
    onSafeAreaChange(callback(move || waker.wake()));
    setStatus("running", "");
    Ok(Web { outbox, storage })
}

/// Covers the page with `message` and a button that reloads it.
pub fn show_fatal(message: &str) {
    setStatus("failed", message);
}

/// Calls `save` whenever the page may have drawn its last frame. What it writes to the storage is
/// handed to the browser before the page can go.
pub fn on_hide(save: impl Fn() + 'static) {
    onHide(callback(save));
}

/// Whether the page's address has `?report`.
pub fn wants_reports() -> bool {
    wantsReports()
}

/// Puts the editor's report in `window.voxpadReport`; `None` while it is busy.
pub fn publish_report(json: Option<String>) {
    publishReport(json);
}

struct Web {
    outbox: Outbox,
    storage: Arc<BrowserStorage>,
}

impl Web {
    /// Answers with the outcome of `request`, which gives null if the user cancels.
    fn answer<T: JsCast + 'static>(&self, request: Promise, event: fn(T) -> HostEvent) {
        let outbox = self.outbox.clone();
        spawn_local(async move {
            outbox.send(match settle(request).await {
                Ok(value) if value.is_null() => HostEvent::Cancelled,
                Ok(value) => event(value.unchecked_into()),
                Err(cause) => HostEvent::Failed(cause),
            });
        });
    }
}

impl Host for Web {
    fn storage(&self) -> Arc<dyn Storage> {
        self.storage.clone()
    }

    fn pick_file(&self) {
        self.answer(pickFile(MAX_FILE_BYTES as f64), |file: Picked| {
            HostEvent::Picked(IncomingFile { name: file.name(), bytes: file.bytes(), path: None })
        });
    }

    fn export(&self, file: OutgoingFile, destination: Option<Destination>) {
        let token = destination.map(|destination| destination.token);
        self.answer(exportFile(&file.name, &file.bytes, token), |to: Exported| {
            HostEvent::Exported(to.token().map(|token| Destination { token, label: to.label() }))
        });
    }

    fn share(&self, file: OutgoingFile) {
        self.answer(shareFile(&file.name, &file.bytes), |_: JsValue| HostEvent::Shared);
    }

    fn ask_text(&self, title: &str, initial: &str) {
        self.answer(askText(title, initial), |text: JsValue| {
            HostEvent::Text(text.as_string().unwrap_or_default())
        });
    }

    fn safe_area(&self) -> Insets {
        let [left, top, right, bottom] = safeArea().try_into().unwrap_or_default();
        Insets { left, top, right, bottom }
    }

    fn abilities(&self) -> Abilities {
        Abilities { share: canShare(), text_dialog: true }
    }

    /// A page cannot read the system's fonts.
    fn font_files(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    fn draw_text(&self, text: &str, size: f32) -> Option<Pixels> {
        let drawn = drawText(text, size);
        let rgba: Vec<_> =
            drawn.coverage().into_iter().map(|alpha| [255, 255, 255, alpha]).collect();
        Some(Pixels { width: drawn.width(), height: rgba.len().checked_div(drawn.width())?, rgba })
    }
}

fn callback(call: impl Fn() + 'static) -> JsValue {
    Closure::<dyn Fn()>::new(call).into_js_value()
}

/// What `promise` gives, or the message that it fails with.
async fn settle(promise: Promise) -> Result<JsValue, String> {
    JsFuture::from(promise).await.map_err(|thrown| match thrown.dyn_into::<Error>() {
        Ok(error) => error.message().into(),
        Err(other) => format!("The browser reported {other:?}."),
    })
}
