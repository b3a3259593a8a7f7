//! The folder behind the address that the folder picker gives, and its rows. Everything here blocks.

use jni::JValue;
use jni::objects::JObject;

use super::documents::ContentDocument;
use super::java::{AndroidError, AndroidResult, Java};
use crate::store::FileInfo;
use crate::text::{Text, text};

const FOLDER_TYPE: &str = "vnd.android.document/directory";

/// A file in the folder.
pub struct Child {
    pub id: String,
    pub info: FileInfo,
}

pub struct Tree<'a> {
    pub activity: &'a JObject<'a>,
    pub uri: &'a str,
}

impl Tree<'_> {
    pub fn root<'local>(
        &self,
        java: &mut Java<'_, 'local>,
    ) -> AndroidResult<ContentDocument<'local>> {
        let id = self.root_id(java)?;
        self.document(java, &id)
    }

    pub fn document<'local>(
        &self,
        java: &mut Java<'_, 'local>,
        id: &str,
    ) -> AndroidResult<ContentDocument<'local>> {
        let method = "Landroid/provider/DocumentsContract;->buildDocumentUriUsingTree(Landroid/net/Uri;Ljava/lang/String;)Landroid/net/Uri;";
        self.build(java, method, id)
    }

    /// All of them, or an error: a file that is left out would seem to have been deleted.
    pub fn files(&self, java: &mut Java) -> AndroidResult<Vec<Child>> {
        let method = "Landroid/provider/DocumentsContract;->buildChildDocumentsUriUsingTree(Landroid/net/Uri;Ljava/lang/String;)Landroid/net/Uri;";
        let id = self.root_id(java)?;
        let files = self.build(java, method, &id)?.query(java, |java, cursor| {
            require_complete(java, cursor)?;
            read_rows(java, cursor)
        })?;
        if files.is_empty() {
            // A provider may list a folder that has gone as an empty one.
            let root = self.root(java)?;
            root.column(java, "document_id")
                .map_err(|_| AndroidError(text!("store-folder-gone")))?;
        }
        Ok(files)
    }

    fn root_id(&self, java: &mut Java) -> AndroidResult<String> {
        let tree = java.parse_uri(self.uri)?;
        let id = java.make(
            "Landroid/provider/DocumentsContract;->getTreeDocumentId(Landroid/net/Uri;)Ljava/lang/String;",
            &[(&tree).into()],
        )?;
        Ok(java.text(id)?.unwrap_or_default())
    }

    fn build<'local>(
        &self,
        java: &mut Java<'_, 'local>,
        method: &str,
        id: &str,
    ) -> AndroidResult<ContentDocument<'local>> {
        let (tree, id) = (java.parse_uri(self.uri)?, java.string(id)?);
        let uri = java.make(method, &[(&tree).into(), (&id).into()])?;
        let uri = java.uri_text(&uri)?.unwrap_or_default();
        ContentDocument::new(java, self.activity, &uri)
    }
}

/// A cloud provider gives the rows that it has so far, and says so only in the extras.
fn require_complete(java: &mut Java, cursor: &JObject) -> AndroidResult<()> {
    let extras =
        java.get(cursor, "Landroid/database/Cursor;->getExtras()Landroid/os/Bundle;", &[])?;
    if extras.is_null() {
        return Ok(());
    }
    let (error, loading) = (java.string("error")?, java.string("loading")?);
    let method = "Landroid/os/BaseBundle;->getString(Ljava/lang/String;)Ljava/lang/String;";
    if let Some(error) = java.get_text(&extras, method, &[(&error).into()])? {
        return Err(AndroidError(Text::verbatim(error)));
    }
    let method = "Landroid/os/BaseBundle;->getBoolean(Ljava/lang/String;)Z";
    if java.call(&extras, method, &[(&loading).into()])?.z()? {
        return Err(AndroidError(text!("platform-still-loading")));
    }
    Ok(())
}

fn read_rows(java: &mut Java, cursor: &JObject) -> AndroidResult<Vec<Child>> {
    let mut column = |method, name| {
        let name = java.string(name)?;
        AndroidResult::Ok(java.call(cursor, method, &[(&name).into()])?.i()?)
    };
    let needed = "Landroid/database/Cursor;->getColumnIndexOrThrow(Ljava/lang/String;)I";
    let optional = "Landroid/database/Cursor;->getColumnIndex(Ljava/lang/String;)I";
    let (id, name) = (column(needed, "document_id")?, column(needed, "_display_name")?);
    let (kind, size) = (column(optional, "mime_type")?, column(optional, "_size")?);
    let modified = column(optional, "last_modified")?;

    let mut files = Vec::new();
    for row in 0..java.call(cursor, "Landroid/database/Cursor;->getCount()I", &[])?.i()? {
        java.scoped(|java| {
            // It fails if the provider has died, which `moveToNext` would pass off as the end.
            let method = "Landroid/database/Cursor;->moveToPosition(I)Z";
            if !java.call(cursor, method, &[JValue::Int(row)])?.z()? {
                return Err(AndroidError(text!("platform-sent-a-part")));
            }
            let method = "Landroid/database/Cursor;->getString(I)Ljava/lang/String;";
            let mut cell = |index| match index {
                ..0 => AndroidResult::Ok(String::new()),
                _ => Ok(java.get_text(cursor, method, &[JValue::Int(index)])?.unwrap_or_default()),
            };
            if cell(kind)? != FOLDER_TYPE {
                let len = cell(size)?.parse().unwrap_or(0);
                let modified_ms = cell(modified)?.parse().unwrap_or(0);
                files.push(Child {
                    id: cell(id)?,
                    info: FileInfo { name: cell(name)?, len, modified_ms },
                });
            }
            Ok(())
        })?;
    }
    Ok(files)
}
