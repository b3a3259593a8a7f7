//! The native methods of `MainActivity`. Java's main thread calls them, so none may block, but for
//! `saveNow` and `finishTransfers`, after which the process may end.

// The macro exports each method under its JNI name.
#![allow(unsafe_code)]

use std::sync::OnceLock;
use std::time::Duration;

use jni::errors::Error;
use jni::objects::{JObject, JString};
use jni::sys::{jboolean, jfloat, jint};
use jni::{Env, NativeMethod, native_method};

use super::java::{Activity, Java};
use super::mailbox::{self, Question};
use super::{documents, intents, transfers};
use crate::platform::{HostEvent, Insets};

/// Android waits ten seconds for an activity to be destroyed, and the last save needs some.
const TRANSFER_GRACE: Duration = Duration::from_secs(5);

static SAVE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Calls `save`, on Java's main thread, whenever the activity is paused.
pub fn on_hide(save: impl Fn() + Send + Sync + 'static) {
    SAVE.get_or_init(|| Box::new(save));
}

macro_rules! export {
    ($($name:ident $arguments:tt;)*) => {
        $(const _: NativeMethod = native_method! {
            java_type = "app.voxpad.MainActivity",
            extern fn $name $arguments
        };)*
    };
}

export! {
    intent_arrived(intent: android.content.Intent);
    picker_closed(for_export: jboolean, uri: android.net.Uri);
    text_dialog_closed(text: JString);
    insets_changed(left: jint, top: jint, right: jint, bottom: jint, density: jfloat);
    back_invoked();
    save_now();
    finish_transfers();
}

fn intent_arrived(env: &mut Env, this: JObject, intent: JObject) -> Result<(), Error> {
    let activity = Activity::new(env, &this)?;
    match intents::offered_file(&mut Java(env), &intent) {
        Ok(None) => {}
        Ok(Some(uri)) => open(activity, uri),
        Err(cause) => {
            mailbox::send(HostEvent::Opened(Err(format!("Could not open that file: {cause}"))));
        }
    }
    Ok(())
}

fn open(activity: Activity, uri: String) {
    transfers::start(move || mailbox::send(HostEvent::Opened(documents::read(&activity, &uri))));
}

/// `uri` is null if the picker was cancelled.
fn picker_closed(
    env: &mut Env,
    this: JObject,
    for_export: jboolean,
    uri: JObject,
) -> Result<(), Error> {
    let activity = Activity::new(env, &this)?;
    match (mailbox::take_question(), Java(env).uri_text(&uri)) {
        (Some(Question::WhichFile), Ok(Some(uri))) => transfers::start(move || {
            let file = documents::read(&activity, &uri);
            mailbox::send(file.map_or_else(HostEvent::Failed, HostEvent::Picked));
        }),
        (Some(Question::WhereToWrite(file)), Ok(Some(uri))) => {
            transfers::start(move || mailbox::send(documents::write_new(&activity, &uri, &file)));
        }
        (Some(_), Ok(None)) => mailbox::send(HostEvent::Cancelled),
        (Some(_), Err(cause)) => {
            mailbox::send(HostEvent::Failed(format!("The file picker failed: {cause}")));
        }
        // With no question, Android ended the process behind the picker, and this is a new one.
        (None, Ok(Some(_))) if for_export => mailbox::send(HostEvent::Opened(Err(
            "Android closed voxpad during the export, so nothing was written. Export again.".into(),
        ))),
        (None, Ok(Some(uri))) => open(activity, uri),
        (None, _) => {}
    }
    Ok(())
}

/// `text` is null if the dialog was cancelled.
fn text_dialog_closed(env: &mut Env, _: JObject, text: JString) -> Result<(), Error> {
    let answer = if text.is_null() {
        HostEvent::Cancelled
    } else {
        HostEvent::Text(text.try_to_string(env)?)
    };
    mailbox::send(answer);
    Ok(())
}

fn insets_changed(
    _: &mut Env,
    _: JObject,
    left: jint,
    top: jint,
    right: jint,
    bottom: jint,
    density: jfloat,
) -> Result<(), Error> {
    let [left, top, right, bottom] = [left, top, right, bottom].map(|edge| edge as f32 / density);
    mailbox::set_insets(Insets { left, top, right, bottom });
    Ok(())
}

fn back_invoked(_: &mut Env, _: JObject) -> Result<(), Error> {
    mailbox::send(HostEvent::Back);
    Ok(())
}

fn save_now(_: &mut Env, _: JObject) -> Result<(), Error> {
    if let Some(save) = SAVE.get() {
        save();
    }
    Ok(())
}

fn finish_transfers(_: &mut Env, _: JObject) -> Result<(), Error> {
    transfers::wait_for_all(TRANSFER_GRACE);
    Ok(())
}
