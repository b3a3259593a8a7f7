//! A linked folder: a tree of documents that the user picked. Its token is the tree's address.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::documents::ContentDocument;
use super::java::{AndroidError, AndroidResult, Java, JavaActivity};
use super::mailbox;
use super::only_writer::OnlyWriter;
use super::transfers::{self, ReportProgress};
use super::tree::{Child, Tree};
use crate::platform::{Destination, HostEvent};
use crate::store::{FileInfo, Folder, Visit};
use crate::text::{Text, text};

/// Keeps the right to the tree at `uri`, and sends `FolderPicked` or what `failed` makes of a message.
pub fn keep(activity: JavaActivity, uri: String, failed: fn(Text) -> HostEvent) {
    transfers::start(
        move |_| {
            activity.attach(|java, activity| {
                ContentDocument::new(java, activity, &uri)?.keep_access(java)?;
                let label = Tree { activity, uri: &uri }.root(java)?.name(java);
                Ok(Destination { label: label.unwrap_or_else(|| uri.clone()), token: uri })
            })
        },
        move |kept| {
            mailbox::send(kept.map_or_else(
                |cause| failed(text!("platform-cannot-keep-folder", cause = cause.0)),
                HostEvent::FolderPicked,
            ));
        },
    );
}

pub fn visit(activity: JavaActivity, uri: String, visit: Visit) {
    transfers::start(
        move |progress| {
            let folder = TreeFolder { activity, uri, progress, ids: RefCell::default() };
            visit.make_blocking(&folder).map_err(AndroidError)
        },
        |found| mailbox::send(HostEvent::Visited(found.map_err(|cause| cause.0))),
    );
}

struct TreeFolder<'a> {
    activity: JavaActivity,
    uri: String,
    progress: ReportProgress<'a>,
    /// The documents that have each name. A cloud drive allows several.
    ids: RefCell<BTreeMap<String, Vec<String>>>,
}

impl TreeFolder<'_> {
    /// Every call starts here, so a visit that was given up does nothing more.
    fn step<T>(&self, work: impl FnOnce(&mut Java, Tree) -> AndroidResult<T>) -> Result<T, Text> {
        (self.progress)()
            .and_then(|()| {
                self.activity.attach(|java, activity| work(java, Tree { activity, uri: &self.uri }))
            })
            .map_err(|cause| cause.0)
    }

    fn id_of(&self, name: &str) -> Result<Option<String>, Text> {
        match self.ids.borrow().get(name).map(Vec::as_slice) {
            None => Ok(None),
            Some([id]) => Ok(Some(id.clone())),
            Some(_) => Err(text!("platform-name-twice")),
        }
    }

    fn listed_id_of(&self, name: &str) -> Result<String, Text> {
        self.id_of(name)?.ok_or_else(|| text!("platform-gone-or-silent"))
    }

    fn claim(&self, name: &str) -> Result<OnlyWriter, Text> {
        OnlyWriter::claim(&format!("{} {name}", self.uri))
            .ok_or_else(|| text!("platform-write-pending"))
    }

    fn create(&self, java: &mut Java, tree: Tree, name: &str, bytes: &[u8]) -> AndroidResult<()> {
        let document = tree.root(java)?.create_child(java, name)?;
        // A provider may hand back a file that it has, such as one whose name differs in case.
        if document.size(java).is_some_and(|size| size > 0) {
            return Err(AndroidError(text!("platform-name-taken")));
        }
        let written = document.column(java, "_display_name").and_then(|given| {
            let given = given.unwrap_or_default();
            if given != name {
                return Err(AndroidError(text!("platform-renamed", name = given)));
            }
            document.write(java, bytes, Some(&[]), self.progress).flatten()
        });
        if written.is_err() {
            // The first failure is the one to report.
            let _ = document.delete(java);
        }
        written
    }
}

impl Folder for TreeFolder<'_> {
    async fn list(&self) -> Result<Vec<FileInfo>, Text> {
        let (mut files, mut ids) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        for Child { id, info } in self.step(|java, tree| tree.files(java))? {
            ids.entry(info.name.clone()).or_default().push(id);
            // With no time, a name that is there twice is never taken as known, so its read fails.
            let forget = |first: &mut FileInfo| (first.len, first.modified_ms) = (0, 0);
            files.entry(info.name.clone()).and_modify(forget).or_insert(info);
        }
        self.ids.replace(ids);
        Ok(files.into_values().collect())
    }

    async fn read(&self, name: &str) -> Result<Vec<u8>, Text> {
        // A write that was given up may have left half of it, for now.
        drop(self.claim(name)?);
        let id = self.listed_id_of(name)?;
        self.step(|java, tree| tree.document(java, &id)?.read(java, self.progress))
    }

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        let (_only_writer, id) = (self.claim(name)?, self.id_of(name)?);
        self.step(|java, tree| {
            let Some(id) = id else { return self.create(java, tree, name, bytes) };
            let document = tree.document(java, &id)?;
            let old = document.read(java, self.progress)?;
            document.write(java, bytes, Some(&old), self.progress).flatten()
        })
    }

    async fn remove(&self, name: &str) -> Result<(), Text> {
        let (_only_writer, id) = (self.claim(name)?, self.listed_id_of(name)?);
        self.step(|java, tree| tree.document(java, &id)?.delete(java))
    }
}
