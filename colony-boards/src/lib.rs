//! Game boards as data: square, hex, layered and free-form.
