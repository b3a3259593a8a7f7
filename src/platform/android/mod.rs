//! Android, through JNI and the small activity in `android/smali`.
//!
//! Three kinds of thread meet here. The editor calls [`Host`] on its own; whatever shows on screen
//! is started on Java's main thread, where the activity also calls back; and each file is read or
//! written on a thread of its own. A Java exception always becomes an answer, never a crash.

mod callbacks;
mod documents;
mod intents;
mod java;
mod mailbox;
mod transfers;

use std::path::PathBuf;
use std::sync::Arc;

use android_activity::AndroidApp;

pub use self::callbacks::on_hide;
use self::java::{Activity, Java, Outcome};
use self::mailbox::Question;
use super::{Abilities, Destination, Host, HostEvent, Insets, Outbox, OutgoingFile};
use crate::store::{DiskStorage, Storage};

/// Each has Chinese, Japanese and Korean, but for the last, which has Cyrillic and Greek.
const FONTS: [&str; 4] = [
    "/system/fonts/NotoSansCJK-Regular.ttc",
    "/system/fonts/SECCJK-Regular.ttc",
    "/system/fonts/DroidSansFallback.ttf",
    "/system/fonts/Roboto-Regular.ttf",
];

/// The back end for the activity behind `app`. What it was sent before this call is delivered now.
pub fn connect(outbox: Outbox, app: AndroidApp) -> Result<impl Host, String> {
    let files = app.internal_data_path().ok_or("Android gave the app no folder for its maps.")?;
    let no_activity = |cause| format!("Could not reach Android's activity: {cause}");
    let activity = Activity::of(&app).map_err(no_activity)?;
    let reports_back = activity
        .attach(|java, activity| {
            Ok(java.call(activity, "Lapp/voxpad/MainActivity;->reportsBack()Z", &[])?.z()?)
        })
        .map_err(no_activity)?;
    mailbox::connect(outbox);
    let storage = Arc::new(DiskStorage::new(files.join("voxpad")));
    Ok(Android { screen: Screen { app, activity }, storage, reports_back })
}

struct Android {
    screen: Screen,
    storage: Arc<DiskStorage>,
    reports_back: bool,
}

impl Host for Android {
    fn storage(&self) -> Arc<dyn Storage> {
        self.storage.clone()
    }

    fn pick_file(&self) {
        mailbox::ask(Question::WhichFile);
        self.screen.show("the file picker", intents::open_document);
    }

    fn export(&self, file: OutgoingFile, destination: Option<Destination>) {
        let screen = self.screen.clone();
        match destination {
            None => screen.ask_where(file),
            Some(destination) => transfers::start(move || {
                match documents::write_again(&screen.activity, &destination, &file) {
                    Some(answer) => mailbox::send(answer),
                    None => screen.ask_where(file),
                }
            }),
        }
    }

    fn share(&self, file: OutgoingFile) {
        let screen = self.screen.clone();
        transfers::start(move || match documents::stage(&screen.activity, &file) {
            Ok(uri) => screen.show("the share sheet", move |java, activity| {
                intents::share(java, activity, &uri)?;
                // Android does not tell whether a file was sent, only that the sheet is up.
                mailbox::send(HostEvent::Shared);
                Ok(())
            }),
            Err(cause) => {
                mailbox::send(HostEvent::Failed(format!("Could not share {}: {cause}", file.name)));
            }
        });
    }

    fn ask_text(&self, title: &str, initial: &str) {
        let (title, initial) = (title.to_owned(), initial.to_owned());
        self.screen.show("the text dialog", move |java, activity| {
            let (title, initial) = (java.string(&title)?, java.string(&initial)?);
            java.call(
                activity,
                "Lapp/voxpad/MainActivity;->askText(Ljava/lang/String;Ljava/lang/String;)V",
                &[(&title).into(), (&initial).into()],
            )?;
            Ok(())
        });
    }

    fn safe_area(&self) -> Insets {
        mailbox::insets()
    }

    fn abilities(&self) -> Abilities {
        Abilities { share: true, text_dialog: true }
    }

    fn font_files(&self) -> Vec<PathBuf> {
        FONTS.map(PathBuf::from).into()
    }

    fn reports_back(&self) -> bool {
        self.reports_back
    }

    fn leave(&self) -> bool {
        let moved = self.screen.activity.attach(|java, activity| {
            let method = "Landroid/app/Activity;->moveTaskToBack(Z)Z";
            Ok(java.call(activity, method, &[true.into()])?.z()?)
        });
        moved.unwrap_or(false)
    }
}

/// The way to Java's main thread.
#[derive(Clone)]
struct Screen {
    app: AndroidApp,
    activity: Activity,
}

impl Screen {
    /// Runs `open` on Java's main thread. If it fails, that answers the editor's request.
    fn show(
        &self,
        what: &'static str,
        open: impl FnOnce(&mut Java, &jni::objects::JObject) -> Outcome<()> + Send + 'static,
    ) {
        let activity = self.activity.clone();
        self.app.run_on_java_main_thread(Box::new(move || {
            if let Err(cause) = activity.attach(open) {
                mailbox::take_question();
                mailbox::send(HostEvent::Failed(format!("Could not open {what}: {cause}")));
            }
        }));
    }

    fn ask_where(&self, file: OutgoingFile) {
        let name = file.name.clone();
        mailbox::ask(Question::WhereToWrite(file));
        self.show("the file picker", move |java, activity| {
            intents::create_document(java, activity, &name)
        });
    }
}
