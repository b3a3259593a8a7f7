//! Waiting for the browser.

use js_sys::{Error, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::platform::host::HostEvent;
use crate::text::{Text, text};

/// The outcome of a request: nothing if the user cancels, or a sentence if it fails.
pub type Answer = Result<Option<HostEvent>, Text>;

/// What `promise` gives, or the message that it fails with.
pub async fn settle(promise: Promise) -> Result<JsValue, Text> {
    JsFuture::from(promise).await.map_err(|thrown| match thrown.dyn_into::<Error>() {
        Ok(error) => Text::verbatim(String::from(error.message())),
        Err(other) => text!("platform-browser-reported", value = format!("{other:?}")),
    })
}

/// What `request` gives, unless that is null.
pub async fn outcome<T: JsCast>(request: Promise) -> Result<Option<T>, Text> {
    let value = settle(request).await?;
    Ok((!value.is_null()).then(|| value.unchecked_into()))
}
