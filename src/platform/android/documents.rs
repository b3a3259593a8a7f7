//! The documents behind `content:` addresses. Everything here blocks.

use jni::JValue;
use jni::objects::JObject;

use super::descriptor::Descriptor;
use super::intents::{GRANT_READ, GRANT_WRITE, media_type};
use super::java::{AndroidError, AndroidResult, Java};
use super::transfers::ReportProgress;
use crate::text::text;

pub struct ContentDocument<'local> {
    resolver: JObject<'local>,
    uri: JObject<'local>,
}

impl<'local> ContentDocument<'local> {
    pub fn new(java: &mut Java<'_, 'local>, activity: &JObject, uri: &str) -> AndroidResult<Self> {
        let method =
            "Landroid/content/Context;->getContentResolver()Landroid/content/ContentResolver;";
        Ok(Self { resolver: java.get(activity, method, &[])?, uri: java.parse_uri(uri)? })
    }

    /// What its provider calls it, or else the end of its address.
    pub fn name(&self, java: &mut Java) -> Option<String> {
        let name = self.column(java, "_display_name").ok().flatten().or_else(|| {
            let method = "Landroid/net/Uri;->getLastPathSegment()Ljava/lang/String;";
            java.get_text(&self.uri, method, &[]).ok()?
        })?;
        name.rsplit('/').next().filter(|name| !name.is_empty()).map(str::to_owned)
    }

    /// False if its provider does not say.
    pub fn is_empty(&self, java: &mut Java) -> bool {
        self.size(java) == Some(0)
    }

    pub fn size(&self, java: &mut Java) -> Option<u64> {
        self.column(java, "_size").ok()??.parse().ok()
    }

    pub fn column(&self, java: &mut Java, column: &str) -> AndroidResult<Option<String>> {
        let column = java.string(column)?;
        self.query(java, |java, cursor| {
            java.call(cursor, "Landroid/database/Cursor;->moveToFirst()Z", &[])?;
            let method = "Landroid/database/Cursor;->getColumnIndexOrThrow(Ljava/lang/String;)I";
            let index = java.call(cursor, method, &[(&column).into()])?.i()?;
            let method = "Landroid/database/Cursor;->getString(I)Ljava/lang/String;";
            java.get_text(cursor, method, &[JValue::Int(index)])
        })
    }

    /// What `read` makes of the cursor for this address, which is closed afterwards.
    pub fn query<T>(
        &self,
        java: &mut Java,
        read: impl FnOnce(&mut Java, &JObject) -> AndroidResult<T>,
    ) -> AndroidResult<T> {
        let nothing = JObject::null();
        let all = JValue::from(&nothing);
        let cursor = java.get(
            &self.resolver,
            "Landroid/content/ContentResolver;->query(Landroid/net/Uri;[Ljava/lang/String;Landroid/os/Bundle;Landroid/os/CancellationSignal;)Landroid/database/Cursor;",
            &[(&self.uri).into(), all, all, all],
        )?;
        if cursor.is_null() {
            return Err(AndroidError(text!("platform-gone-or-silent")));
        }
        let value = read(java, &cursor);
        java.call(&cursor, "Landroid/database/Cursor;->close()V", &[])?;
        value
    }

    pub fn read(
        &self,
        java: &mut Java<'_, 'local>,
        progress: ReportProgress,
    ) -> AndroidResult<Vec<u8>> {
        self.open(java, "r")?.read(java, progress)
    }

    /// The outer failure is to open the document, and the inner one to write it.
    pub fn write(
        &self,
        java: &mut Java<'_, 'local>,
        bytes: &[u8],
        old: Option<&[u8]>,
        progress: ReportProgress,
    ) -> AndroidResult<AndroidResult<()>> {
        progress()?;
        let (open, must_truncate) = match self.open(java, "wt") {
            Ok(open) => (open, false),
            Err(refusal) => {
                progress()?;
                // Some providers know only "w", which leaves the tail of a longer file in place.
                (self.open(java, "w").map_err(|_| refusal)?, true)
            }
        };
        Ok(open.write(java, bytes, old, must_truncate, progress))
    }

    pub fn open(
        &self,
        java: &mut Java<'_, 'local>,
        mode: &str,
    ) -> AndroidResult<Descriptor<'local>> {
        let mode = java.string(mode)?;
        // `openFileDescriptor` would refuse a provider that declares a length.
        let asset = java.get(
            &self.resolver,
            "Landroid/content/ContentResolver;->openAssetFileDescriptor(Landroid/net/Uri;Ljava/lang/String;)Landroid/content/res/AssetFileDescriptor;",
            &[(&self.uri).into(), (&mode).into()],
        )?;
        if asset.is_null() {
            return Err(AndroidError(text!("platform-no-answer")));
        }
        Descriptor::new(java, &asset)
    }

    pub fn keep_access(&self, java: &mut Java) -> AndroidResult<()> {
        java.call(
            &self.resolver,
            "Landroid/content/ContentResolver;->takePersistableUriPermission(Landroid/net/Uri;I)V",
            &[(&self.uri).into(), JValue::Int(GRANT_READ | GRANT_WRITE)],
        )?;
        Ok(())
    }

    /// Not every provider allows it, and then the document just stays.
    pub fn delete_if_empty(&self, java: &mut Java<'_, 'local>, progress: ReportProgress) {
        // The size that a cloud provider gives may be out of date.
        if !self.is_empty(java) || !self.read(java, progress).is_ok_and(|bytes| bytes.is_empty()) {
            return;
        }
        let _ = self.delete(java);
    }

    pub fn delete(&self, java: &mut Java) -> AndroidResult<()> {
        let deleted = java.call_static(
            "Landroid/provider/DocumentsContract;->deleteDocument(Landroid/content/ContentResolver;Landroid/net/Uri;)Z",
            &[(&self.resolver).into(), (&self.uri).into()],
        )?;
        deleted.z()?.then_some(()).ok_or_else(|| AndroidError(text!("platform-holder-refused")))
    }

    /// Makes an empty document in this folder. Its provider may give it another name.
    pub fn create_child(&self, java: &mut Java<'_, 'local>, name: &str) -> AndroidResult<Self> {
        let media_type = media_type(java, name)?;
        let (media_type, name) = (java.string(&media_type)?, java.string(name)?);
        let uri = java.make(
            "Landroid/provider/DocumentsContract;->createDocument(Landroid/content/ContentResolver;Landroid/net/Uri;Ljava/lang/String;Ljava/lang/String;)Landroid/net/Uri;",
            &[(&self.resolver).into(), (&self.uri).into(), (&media_type).into(), (&name).into()],
        )?;
        if uri.is_null() {
            return Err(AndroidError(text!("platform-holder-refused")));
        }
        Ok(Self { resolver: java.0.new_local_ref(&self.resolver)?, uri })
    }
}
