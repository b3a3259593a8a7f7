//! The real app.
