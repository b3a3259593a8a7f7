//! Calls into Java.
//!
//! A method is named by one string in smali's notation, `Lpackage/Class;->name(arguments)result`.
//! `android/verify.sh` finds those strings in the built library and checks each one, so write them
//! whole. No exception is ever left pending: it is cleared and returned as an [`AndroidError`].

use std::io;
use std::sync::Arc;

use android_activity::AndroidApp;
use jni::errors::Error;
use jni::objects::{JObject, JString};
use jni::refs::Global;
use jni::signature::{
    FieldSignature, MethodSignature, RuntimeFieldSignature, RuntimeMethodSignature,
};
use jni::strings::JNIString;
use jni::{Env, JValue, JValueOwned, JavaVM};

use crate::text::Text;

/// Why something failed, in words for the end of a sentence.
#[derive(Debug)]
pub struct AndroidError(pub Text);

pub type AndroidResult<T> = Result<T, AndroidError>;

impl From<Error> for AndroidError {
    fn from(error: Error) -> Self {
        Self(Text::verbatim(match error {
            Error::CaughtJavaException { name, msg, .. } if msg == "<NULL>" => name,
            Error::CaughtJavaException { msg, .. } => msg,
            other => other.to_string(),
        }))
    }
}

impl From<io::Error> for AndroidError {
    fn from(error: io::Error) -> Self {
        Self(Text::verbatim(error))
    }
}

/// The app's activity, for use on any thread.
#[derive(Clone)]
pub struct JavaActivity {
    machine: JavaVM,
    object: Arc<Global<JObject<'static>>>,
}

impl JavaActivity {
    pub fn new(env: &Env, object: &JObject) -> Result<Self, Error> {
        Ok(Self { machine: env.get_java_vm()?, object: Arc::new(env.new_global_ref(object)?) })
    }

    #[allow(unsafe_code)]
    pub fn of(app: &AndroidApp) -> AndroidResult<Self> {
        // SAFETY: this is the process's Java machine, which is never destroyed.
        let machine = unsafe { JavaVM::from_raw(app.vm_as_ptr().cast()) };
        machine.attach_current_thread(|env| {
            let raw = app.activity_as_ptr().cast();
            // SAFETY: `app` keeps this global reference alive, and the cast only borrows it.
            let object = unsafe { env.as_cast_raw::<JObject>(&raw) }?;
            Ok(Self::new(env, &object)?)
        })
    }

    /// Runs `work` on this thread, with the activity. Its Java objects are let go afterwards.
    pub fn attach<T>(
        &self,
        work: impl FnOnce(&mut Java, &JObject) -> AndroidResult<T>,
    ) -> AndroidResult<T> {
        self.machine.attach_current_thread(|env| work(&mut Java(env), &self.object))
    }
}

/// This thread's connection to Java.
pub struct Java<'env, 'local>(pub &'env mut Env<'local>);

impl<'local> Java<'_, 'local> {
    pub fn call(
        &mut self,
        object: &JObject,
        method: &str,
        arguments: &[JValue],
    ) -> AndroidResult<JValueOwned<'local>> {
        let Method { name, signature, .. } = Method::parse(method)?;
        let result = self.0.call_method(object, name, MethodSignature::from(&signature), arguments);
        self.caught(result)
    }

    /// Calls a method that gives an object, which may be null.
    pub fn get(
        &mut self,
        object: &JObject,
        method: &str,
        arguments: &[JValue],
    ) -> AndroidResult<JObject<'local>> {
        Ok(self.call(object, method, arguments)?.l()?)
    }

    /// Calls a method that gives a string, or null.
    pub fn get_text(
        &mut self,
        object: &JObject,
        method: &str,
        arguments: &[JValue],
    ) -> AndroidResult<Option<String>> {
        let text = self.get(object, method, arguments)?;
        self.text(text)
    }

    /// A static string of one of Android's classes, named as `Lpackage/Class;->NAME:type`.
    pub fn constant(&mut self, field: &str) -> AndroidResult<String> {
        let parts = || {
            let (class, rest) = field.strip_prefix('L')?.split_once(";->")?;
            let (name, kind) = rest.split_once(':')?;
            Some((
                JNIString::from(class),
                JNIString::from(name),
                kind.parse::<RuntimeFieldSignature>().ok()?,
            ))
        };
        let (class, name, kind) = parts().ok_or_else(|| {
            AndroidError(Text::verbatim(format!("{field} does not name a Java field")))
        })?;
        let result = self.0.get_static_field(class, name, FieldSignature::from(&kind));
        let text = self.caught(result)?.l()?;
        Ok(self.text(text)?.unwrap_or_default())
    }

    /// The text of a Java string, or of null.
    pub fn text(&mut self, text: JObject<'local>) -> AndroidResult<Option<String>> {
        if text.is_null() {
            return Ok(None);
        }
        Ok(Some(self.0.cast_local::<JString>(text)?.try_to_string(self.0)?))
    }

    /// Calls a constructor, or a static method that gives an object.
    pub fn make(&mut self, method: &str, arguments: &[JValue]) -> AndroidResult<JObject<'local>> {
        Ok(self.call_static(method, arguments)?.l()?)
    }

    /// Calls a constructor or a static method. Only of Android's own classes: a thread that Java
    /// did not start cannot find the app's.
    pub fn call_static(
        &mut self,
        method: &str,
        arguments: &[JValue],
    ) -> AndroidResult<JValueOwned<'local>> {
        let Method { class, name, signature } = Method::parse(method)?;
        let signature = MethodSignature::from(&signature);
        let result = if method.contains("<init>") {
            self.0.new_object(class, signature, arguments).map(JValueOwned::Object)
        } else {
            self.0.call_static_method(class, name, signature, arguments)
        };
        self.caught(result)
    }

    /// Lets go of the Java objects that `work` makes. A loop needs this, as their table is finite.
    pub fn scoped<T>(
        &mut self,
        work: impl FnOnce(&mut Java) -> AndroidResult<T>,
    ) -> AndroidResult<T> {
        self.0.with_local_frame(16, |env| work(&mut Java(env)))
    }

    pub fn string(&mut self, text: &str) -> AndroidResult<JString<'local>> {
        let result = self.0.new_string(text);
        self.caught(result)
    }

    pub fn parse_uri(&mut self, uri: &str) -> AndroidResult<JObject<'local>> {
        let uri = self.string(uri)?;
        self.make("Landroid/net/Uri;->parse(Ljava/lang/String;)Landroid/net/Uri;", &[(&uri).into()])
    }

    /// The text of an `android.net.Uri`, or of null.
    pub fn uri_text(&mut self, uri: &JObject) -> AndroidResult<Option<String>> {
        if uri.is_null() {
            return Ok(None);
        }
        self.get_text(uri, "Landroid/net/Uri;->toString()Ljava/lang/String;", &[])
    }

    fn caught<T>(&self, result: Result<T, Error>) -> AndroidResult<T> {
        self.0.exception_catch()?;
        Ok(result?)
    }
}

struct Method {
    class: JNIString,
    name: JNIString,
    signature: RuntimeMethodSignature,
}

impl Method {
    fn parse(method: &str) -> AndroidResult<Self> {
        let parts = || {
            let (class, rest) = method.strip_prefix('L')?.split_once(";->")?;
            let (name, signature) = rest.split_at(rest.find('(')?);
            Some(Self {
                class: class.into(),
                name: name.into(),
                signature: signature.parse().ok()?,
            })
        };
        parts().ok_or_else(|| {
            AndroidError(Text::verbatim(format!("{method} does not name a Java method")))
        })
    }
}
