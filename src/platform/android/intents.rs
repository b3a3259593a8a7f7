//! The intents that the app sends and receives.

use jni::JValue;
use jni::objects::JObject;

use super::java::{AndroidError, AndroidResult, Java};
use crate::platform::Purpose;
use crate::text::text;

/// The pickers' request codes. Android keeps a code when it ends the process behind a picker.
pub const EXPORT: i32 = 2;
pub const FOLDER: i32 = 6;

fn code_of(purpose: Purpose) -> i32 {
    match purpose {
        Purpose::Map => 1,
        Purpose::Stamp => 3,
        Purpose::TileSheet => 4,
        Purpose::Prop => 5,
    }
}

pub fn purpose_of(code: i32) -> Purpose {
    let mut others = [Purpose::Stamp, Purpose::TileSheet, Purpose::Prop].into_iter();
    others.find(|&purpose| code_of(purpose) == code).unwrap_or(Purpose::Map)
}

pub const GRANT_READ: i32 = 1;
pub const GRANT_WRITE: i32 = 2;

const SEND: &str = "android.intent.action.SEND";
const STREAM: &str = "android.intent.extra.STREAM";

pub fn open_document(java: &mut Java, activity: &JObject, purpose: Purpose) -> AndroidResult<()> {
    // Android has no type for our files, and providers guess differently.
    let intent = new_intent(java, "android.intent.action.OPEN_DOCUMENT", "*/*")?;
    start_file_picker(java, activity, &intent, code_of(purpose))
}

pub fn create_document(java: &mut Java, activity: &JObject, name: &str) -> AndroidResult<()> {
    let media_type = media_type(java, name)?;
    let intent = new_intent(java, "android.intent.action.CREATE_DOCUMENT", &media_type)?;
    let (key, name) = (java.string("android.intent.extra.TITLE")?, java.string(name)?);
    java.call(
        &intent,
        "Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
        &[(&key).into(), (&name).into()],
    )?;
    start_file_picker(java, activity, &intent, EXPORT)
}

pub fn open_tree(java: &mut Java, activity: &JObject) -> AndroidResult<()> {
    // With a type or a category, no picker would match it.
    let intent = bare_intent(java, "android.intent.action.OPEN_DOCUMENT_TREE")?;
    start_picker(java, activity, &intent, FOLDER)
}

/// Shows the share sheet, and lets the app that is chosen read `uri`.
pub fn share(java: &mut Java, activity: &JObject, uri: &str) -> AndroidResult<()> {
    let media_type = media_type(java, uri)?;
    let intent = new_intent(java, SEND, &media_type)?;
    let (key, uri, nothing) = (java.string(STREAM)?, java.parse_uri(uri)?, JObject::null());
    java.call(
        &intent,
        "Landroid/content/Intent;->putExtra(Ljava/lang/String;Landroid/os/Parcelable;)Landroid/content/Intent;",
        &[(&key).into(), (&uri).into()],
    )?;
    // A grant covers an intent's clip, but not its extras.
    let clip = java.make(
        "Landroid/content/ClipData;->newRawUri(Ljava/lang/CharSequence;Landroid/net/Uri;)Landroid/content/ClipData;",
        &[(&nothing).into(), (&uri).into()],
    )?;
    java.call(
        &intent,
        "Landroid/content/Intent;->setClipData(Landroid/content/ClipData;)V",
        &[(&clip).into()],
    )?;
    java.call(
        &intent,
        "Landroid/content/Intent;->addFlags(I)Landroid/content/Intent;",
        &[JValue::Int(GRANT_READ)],
    )?;
    let sheet = java.make(
        "Landroid/content/Intent;->createChooser(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;",
        &[(&intent).into(), (&nothing).into()],
    )?;
    java.call(
        activity,
        "Landroid/app/Activity;->startActivity(Landroid/content/Intent;)V",
        &[(&sheet).into()],
    )?;
    Ok(())
}

/// The file that another app hands over with `intent`, if it is that kind of intent.
pub fn offered_file(java: &mut Java, intent: &JObject) -> AndroidResult<Option<String>> {
    let action =
        java.get_text(intent, "Landroid/content/Intent;->getAction()Ljava/lang/String;", &[])?;
    let uri = match action.as_deref() {
        Some("android.intent.action.VIEW") => {
            java.get(intent, "Landroid/content/Intent;->getData()Landroid/net/Uri;", &[])?
        }
        Some(SEND) => {
            let key = java.string(STREAM)?;
            java.get(
                intent,
                "Landroid/content/Intent;->getParcelableExtra(Ljava/lang/String;)Landroid/os/Parcelable;",
                &[(&key).into()],
            )?
        }
        _ => return Ok(None),
    };
    // A `file:` address would be opened with our rights, not with the sender's.
    match java.uri_text(&uri)? {
        Some(uri) if uri.starts_with("content://") => Ok(Some(uri)),
        _ => Err(AndroidError(text!("platform-no-access-given"))),
    }
}

/// The type that this phone gives the extension of `name`. With any other, a provider takes the
/// extension for part of the name, and calls a second `a.png` "a.png (1)".
pub fn media_type(java: &mut Java, name: &str) -> AndroidResult<String> {
    let extension = java.string(name.rsplit('.').next().unwrap_or_default())?;
    let types =
        java.make("Landroid/webkit/MimeTypeMap;->getSingleton()Landroid/webkit/MimeTypeMap;", &[])?;
    let known = java.get_text(
        &types,
        "Landroid/webkit/MimeTypeMap;->getMimeTypeFromExtension(Ljava/lang/String;)Ljava/lang/String;",
        &[(&extension).into()],
    )?;
    Ok(known.unwrap_or_else(|| "application/octet-stream".into()))
}

fn bare_intent<'local>(
    java: &mut Java<'_, 'local>,
    action: &str,
) -> AndroidResult<JObject<'local>> {
    let action = java.string(action)?;
    java.make("Landroid/content/Intent;-><init>(Ljava/lang/String;)V", &[(&action).into()])
}

fn new_intent<'local>(
    java: &mut Java<'_, 'local>,
    action: &str,
    media_type: &str,
) -> AndroidResult<JObject<'local>> {
    let (intent, media_type) = (bare_intent(java, action)?, java.string(media_type)?);
    java.get(
        &intent,
        "Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;",
        &[(&media_type).into()],
    )
}

fn start_file_picker(
    java: &mut Java,
    activity: &JObject,
    intent: &JObject,
    code: i32,
) -> AndroidResult<()> {
    let openable = java.string("android.intent.category.OPENABLE")?;
    java.call(
        intent,
        "Landroid/content/Intent;->addCategory(Ljava/lang/String;)Landroid/content/Intent;",
        &[(&openable).into()],
    )?;
    start_picker(java, activity, intent, code)
}

fn start_picker(
    java: &mut Java,
    activity: &JObject,
    intent: &JObject,
    code: i32,
) -> AndroidResult<()> {
    java.call(
        activity,
        "Landroid/app/Activity;->startActivityForResult(Landroid/content/Intent;I)V",
        &[intent.into(), JValue::Int(code)],
    )?;
    Ok(())
}
