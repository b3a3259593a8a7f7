//! Writes to a document that the user has just picked, or to one that is remembered.

use super::documents::ContentDocument;
use super::java::{AndroidError, AndroidResult, JavaActivity};
use super::mailbox;
use super::only_writer::OnlyWriter;
use super::transfers;
use super::ui_thread::UiThread;
use crate::platform::{Destination, HostEvent, OutgoingFile, remembered};
use crate::text::text;

/// Also keeps the right to write there again.
pub fn to_picked(activity: JavaActivity, uri: String, file: OutgoingFile) {
    let name = file.name.clone();
    transfers::start(
        move |progress| {
            activity.attach(|java, activity| {
                let document = ContentDocument::new(java, activity, &uri)?;
                let _only_writer = claim(&uri)?;
                // The picker makes an empty document, unless the user chose to replace one.
                let is_new = document.is_empty(java);
                let old =
                    if is_new { Some(Vec::new()) } else { document.read(java, progress).ok() };
                if let Err(cause) =
                    document.write(java, &file.bytes, old.as_deref(), progress).flatten()
                {
                    if is_new {
                        document.delete_if_empty(java, progress);
                    }
                    return Err(cause);
                }
                let label = document.name(java).unwrap_or(file.name);
                let kept = document.keep_access(java).ok();
                Ok(kept.map(|()| remembered::destination(&uri, label, Some(&file.bytes))))
            })
        },
        move |kept| {
            mailbox::send(kept.map_or_else(|cause| failed(&name, cause), HostEvent::Exported))
        },
    );
}

enum NextStep {
    Answer(HostEvent),
    /// The document has gone, or is no longer open to us.
    AskWhere(OutgoingFile),
}

pub fn to_remembered(ui: UiThread, known: Destination, file: OutgoingFile) {
    let (activity, label) = (ui.activity.clone(), known.label.clone());
    transfers::start(
        move |progress| {
            activity.attach(|java, activity| {
                let uri = remembered::place(&known);
                let document = ContentDocument::new(java, activity, uri)?;
                let _only_writer = claim(uri)?;
                let Ok(open) = document.open(java, "r") else {
                    return Ok(NextStep::AskWhere(file));
                };
                let old = open.read(java, progress).ok();
                if remembered::has_changed(&known, old.as_deref(), &file) {
                    return Ok(NextStep::Answer(remembered::changed(&known, old.as_deref(), file)));
                }
                let Ok(written) = document.write(java, &file.bytes, old.as_deref(), progress)
                else {
                    return Ok(NextStep::AskWhere(file));
                };
                written?;
                let renewed = remembered::destination(uri, known.label.clone(), Some(&file.bytes));
                Ok(NextStep::Answer(HostEvent::Exported(Some(renewed))))
            })
        },
        move |next| match next {
            Ok(NextStep::Answer(answer)) => mailbox::send(answer),
            Ok(NextStep::AskWhere(file)) => ui.ask_where(file),
            Err(cause) => mailbox::send(failed(&label, cause)),
        },
    );
}

/// Clears up after an export whose file was lost with the process, and tells the user.
pub fn abandon(activity: JavaActivity, uri: String) {
    transfers::start(
        move |progress| {
            activity.attach(|java, activity| {
                ContentDocument::new(java, activity, &uri)?.delete_if_empty(java, progress);
                Ok(())
            })
        },
        |_| mailbox::send(HostEvent::Opened(Err(text!("platform-export-lost")))),
    );
}

fn failed(name: &str, cause: AndroidError) -> HostEvent {
    HostEvent::Failed(text!("platform-cannot-write", name = name, cause = cause.0))
}

fn claim(uri: &str) -> AndroidResult<OnlyWriter> {
    OnlyWriter::claim(uri).ok_or_else(|| AndroidError(text!("platform-export-pending")))
}
