//! What the headings of a class's sheet mean.
//!
//! The platforms' are those of Moodle's `mod/assign/gradingtable.php` and of Canvas's
//! `lib/gradebook_exporter.rb`, with some of their translations.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    /// A whole name; beside a first name, a surname.
    Name,
    /// The same, but it gives way to a `Name`, since it may hold a number.
    Person,
    FirstName,
    LastName,
    Id,
    Group,
    Grade,
    /// Or in its place a scale of words, which is then refused as no number.
    Maximum,
    /// It only shows that its row is the headings, and that its column is not the names.
    Other,
}

/// Each in lower case, and without spaces or punctuation.
const HEADINGS: [(Heading, &str); 9] = [
    (
        Heading::Name,
        "name names fullname fullnames studentname studentnames studentsname pupilname pupilnames \
        pupilsname studentfullname pupilfullname firstlastname firstnamelastname lastnamefirstname namesurname \
        firstnamesurname vollständigername nomcomplet nombrecompleto",
    ),
    (Heading::Person, "student students pupil pupils"),
    (
        Heading::FirstName,
        "first firstname firstnames givenname forename studentfirstname vorname prénom nombre",
    ),
    (
        Heading::LastName,
        "last lastname lastnames surname familyname studentlastname nachname nom nomdefamille \
        apellido apellidos",
    ),
    (
        Heading::Id,
        "id identifier identifiant identificador userid studentid pupilid idnumber",
    ),
    (
        Heading::Group,
        "group gruppe groupe grupo groep gruppo grupa",
    ),
    (Heading::Grade, "grade bewertung calificación"),
    (
        Heading::Maximum,
        "maximumgrade maximum max maxpoints outof fullmarks scale bestwertung skala notemaximale barème calificaciónmáxima escala",
    ),
    (
        Heading::Other,
        "status statut estado email emailaddress section class sisuserid sisloginid",
    ),
];

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        let word: String = cell
            .to_lowercase()
            .chars()
            .filter(|c| c.is_alphanumeric())
            .collect();
        HEADINGS
            .iter()
            .find(|(_, words)| words.split(' ').any(|known| known == word))
            .map(|&(heading, _)| heading)
    }

    pub fn is_of_names(self) -> bool {
        matches!(
            self,
            Self::Name | Self::Person | Self::FirstName | Self::LastName
        )
    }
}
