//! Java's main thread, where whatever shows on screen is started.

use android_activity::AndroidApp;

use super::intents;
use super::java::{AndroidResult, Java, JavaActivity};
use super::mailbox::{self, PickerRequest};
use crate::platform::{HostEvent, OutgoingFile, Purpose};
use crate::text::{Text, text};

/// The way to Java's main thread.
#[derive(Clone)]
pub struct UiThread {
    pub app: AndroidApp,
    pub activity: JavaActivity,
}

impl UiThread {
    /// Runs `open` on Java's main thread. If it fails, the editor's request is
    /// answered with what `cannot_open` makes of the cause.
    pub fn show(
        &self,
        cannot_open: fn(Text) -> Text,
        open: impl FnOnce(&mut Java, &jni::objects::JObject) -> AndroidResult<()> + Send + 'static,
    ) {
        let activity = self.activity.clone();
        self.app.run_on_java_main_thread(Box::new(move || {
            if let Err(cause) = activity.attach(open) {
                mailbox::take_request();
                mailbox::send(HostEvent::Failed(cannot_open(cause.0)));
            }
        }));
    }

    pub fn ask_which(&self, purpose: Purpose) {
        mailbox::ask(PickerRequest::WhichFile);
        self.show(cannot_open_picker, move |java, activity| {
            intents::open_document(java, activity, purpose)
        });
    }

    pub fn ask_which_folder(&self) {
        mailbox::ask(PickerRequest::WhichFolder);
        self.show(cannot_open_picker, intents::open_tree);
    }

    pub fn ask_where(&self, file: OutgoingFile) {
        let name = file.name.clone();
        mailbox::ask(PickerRequest::WhereToWrite(file));
        self.show(cannot_open_picker, move |java, activity| {
            intents::create_document(java, activity, &name)
        });
    }
}

fn cannot_open_picker(cause: Text) -> Text {
    text!("platform-cannot-open-picker", cause = cause)
}
