//! A course that the player names: a text file, a share code, or a file with a code in it.

use std::path::Path;

use tricade_core::LoadError;
use tricade_core::hero::Course;
use tricade_core::share::SharedGame;

use super::{Existing, KeptCourse, Store, StoreError};
use crate::platform::text_of;

/// Room for a whole course with plenty of comments.
pub(super) const MAX_BYTES: usize = 64 << 10;

#[derive(Clone, Debug)]
pub struct CourseFile {
    pub course: Course,
    /// The course as it was written. For a code it is the course as it prints.
    pub text: String,
    /// The winning run, if the course came in a code.
    pub run: Option<SharedGame>,
}

impl CourseFile {
    /// A longer file is refused.
    pub const MAX_BYTES: usize = MAX_BYTES;

    /// `name` names the file in an error.
    ///
    /// # Errors
    ///
    /// The bytes are too many, or are neither a course nor a sound code of one.
    pub fn from_bytes(name: &Path, bytes: &[u8]) -> Result<Self, StoreError> {
        if bytes.len() > MAX_BYTES {
            return Err(StoreError::LongCourse);
        }
        let text: String = text_of(bytes).0.to_string();
        match text.parse::<Course>() {
            Ok(course) => Ok(Self {
                course,
                text,
                run: None,
            }),
            Err(_) if SharedGame::is_in(&text) => Self::from_code(&text),
            Err(cause) => Err(StoreError::Course {
                path: name.to_owned(),
                cause,
            }),
        }
    }

    /// Whether a file that is no save, replay or export was meant as a course.
    pub(crate) fn is_meant(name: &Path, bytes: &[u8], refusal: &StoreError) -> bool {
        let is_foreign: bool = matches!(
            refusal,
            StoreError::Load {
                cause: LoadError::NotTricade,
                ..
            }
        );
        let has_ending: bool = name
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("course"));
        has_ending || is_foreign && Self::from_bytes(name, bytes).is_ok()
    }

    fn from_code(text: &str) -> Result<Self, StoreError> {
        let KeptCourse { course, run, .. } =
            KeptCourse::received(SharedGame::read(text)?).ok_or(StoreError::NoCourseInCode)?;
        Ok(Self {
            text: course.to_string(),
            course,
            run,
        })
    }
}

impl Store {
    /// # Errors
    ///
    /// The file cannot be read, or the course or its code is not sound.
    pub fn read_course(&self, file_or_code: &Path) -> Result<CourseFile, StoreError> {
        let typed = file_or_code.to_string_lossy();
        if !self.storage().exists(file_or_code) && SharedGame::is_in(&typed) {
            return CourseFile::from_code(&typed);
        }
        let bytes: Vec<u8> = (self.storage().read(file_or_code, MAX_BYTES + 1))
            .map_err(|cause| StoreError::read(file_or_code, cause))?;
        CourseFile::from_bytes(file_or_code, &bytes)
    }

    /// Writes a course as a text file, which a browser downloads.
    ///
    /// # Errors
    ///
    /// It cannot be written, or would replace a file.
    pub fn write_course(
        &self,
        course: &Course,
        to: &Path,
        existing: Existing,
    ) -> Result<(), StoreError> {
        self.check_destination(to, existing)?;
        let text = format!("{course}\n");
        (self.storage().export(to, text.as_bytes())).map_err(|cause| StoreError::write(to, cause))
    }
}
