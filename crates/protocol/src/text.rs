//! What people type. The page and the server check it with the same code.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use email_address::{EmailAddress, Options};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidText {
    #[error("Enter a name.")]
    NoName,
    #[error("A name has at most {} characters.", Name::MAX_LENGTH)]
    LongName,
    #[error("Enter an email address such as ada@example.org.")]
    Email,
    #[error("A password has {} to {} characters.", Password::MIN_LENGTH, Password::MAX_LENGTH)]
    Password,
    #[error("A message has 1 to {} characters.", ChatText::MAX_LENGTH)]
    ChatLength,
    #[error("That contains a control character.")]
    Control,
    #[error("A recovery code has {} letters and digits.", RecoveryCode::LENGTH)]
    RecoveryCode,
}

macro_rules! checked_text {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name(String);

        impl TryFrom<String> for $name {
            type Error = InvalidText;

            fn try_from(text: String) -> Result<Self, InvalidText> {
                text.parse()
            }
        }

        impl Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        /// Leaves the text out, so that none of it can reach a log.
        impl fmt::Debug for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str(stringify!($name))
            }
        }
    };
}

checked_text! {
    /// In any script, without the spaces around it.
    Name
}
checked_text! {
    /// In lower case, without the spaces around it.
    Email
}
checked_text! {
    /// Exactly as typed.
    Password
}
checked_text!(ChatText);
checked_text! {
    /// In groups of four, however it was typed.
    RecoveryCode
}

impl Name {
    pub const MAX_LENGTH: usize = 40;

    /// Characters that draw nothing, though some scripts need them between letters.
    pub fn is_invisible(letter: char) -> bool {
        matches!(letter, '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{feff}')
            || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}')
    }
}

impl Password {
    pub const MIN_LENGTH: usize = 8;
    pub const MAX_LENGTH: usize = 256;
}

impl ChatText {
    pub const MAX_LENGTH: usize = 500;
}

impl RecoveryCode {
    pub const LENGTH: usize = 20;
    /// Crockford's base 32, in which no two symbols look alike.
    const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    /// Takes five bits of each byte.
    pub fn from_bytes(random: [u8; Self::LENGTH]) -> Self {
        Self::grouped(&random.map(|byte| char::from(Self::SYMBOLS[usize::from(byte % 32)])))
    }

    fn grouped(symbols: &[char]) -> Self {
        Self(symbols.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-"))
    }
}

impl FromStr for RecoveryCode {
    type Err = InvalidText;

    fn from_str(text: &str) -> Result<Self, InvalidText> {
        let symbol = |letter: char| match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let symbols: Vec<_> =
            text.chars().filter(char::is_ascii_alphanumeric).map(symbol).collect();
        (symbols.len() == Self::LENGTH)
            .then(|| Self::grouped(&symbols))
            .ok_or(InvalidText::RecoveryCode)
    }
}

impl FromStr for Name {
    type Err = InvalidText;

    fn from_str(text: &str) -> Result<Self, InvalidText> {
        let name = text.trim();
        // These would turn the direction of the sentence that the name stands in.
        let turns = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if name.chars().all(|letter| letter.is_whitespace() || Self::is_invisible(letter)) {
            Err(InvalidText::NoName)
        } else if name.chars().count() > Self::MAX_LENGTH {
            Err(InvalidText::LongName)
        } else if name.chars().any(|letter| letter.is_control() || turns(letter)) {
            Err(InvalidText::Control)
        } else {
            Ok(Self(name.to_owned()))
        }
    }
}

impl FromStr for Email {
    type Err = InvalidText;

    fn from_str(text: &str) -> Result<Self, InvalidText> {
        let address = text.trim().to_lowercase();
        let plain = Options::default().with_required_tld().without_display_text();
        EmailAddress::parse_with_options(&address, plain.without_domain_literal())
            .map(|_| Self(address))
            .or(Err(InvalidText::Email))
    }
}

impl FromStr for Password {
    type Err = InvalidText;

    fn from_str(text: &str) -> Result<Self, InvalidText> {
        let fits = (Self::MIN_LENGTH..=Self::MAX_LENGTH).contains(&text.chars().count());
        fits.then(|| Self(text.to_owned())).ok_or(InvalidText::Password)
    }
}

impl FromStr for ChatText {
    type Err = InvalidText;

    fn from_str(text: &str) -> Result<Self, InvalidText> {
        let text = text.trim();
        if !(1..=Self::MAX_LENGTH).contains(&text.chars().count()) {
            Err(InvalidText::ChatLength)
        } else if text.chars().any(|letter| letter.is_control() && !letter.is_whitespace()) {
            Err(InvalidText::Control)
        } else {
            Ok(Self(text.to_owned()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_may_be_in_any_script_but_must_show() {
        for name in ["Zoë", "李雷", "مريم", "می\u{200c}نا", "<b>'); --"] {
            assert_eq!(&*format!(" {name}\t").parse::<Name>().unwrap(), name);
        }
        for (name, why) in [
            (" \u{200b} ", InvalidText::NoName),
            ("a\0b", InvalidText::Control),
            ("a\u{202e}b", InvalidText::Control),
            (&"é".repeat(41), InvalidText::LongName),
        ] {
            assert_eq!(name.parse::<Name>(), Err(why), "{name:?}");
        }
    }

    #[test]
    fn an_address_matches_whatever_its_case_and_spaces() {
        assert_eq!(&*" Ada+Go@Example.ORG\n".parse::<Email>().unwrap(), "ada+go@example.org");
        for wrong in ["", "ada", "ada@", "ada@example", "a da@example.org", "Ada <a@example.org>"] {
            assert_eq!(wrong.parse::<Email>(), Err(InvalidText::Email), "{wrong}");
        }
    }

    #[test]
    fn a_recovery_code_is_read_as_people_copy_it() {
        let code = RecoveryCode::from_bytes(std::array::from_fn(|index| index as u8 + 32));
        assert_eq!(&*code, "0123-4567-89AB-CDEF-GHJK");
        for typed in [&*code, " o l23 4567 89ab cdef ghjk\n", "OI23–4567–89AB–CDEF–GHJK"] {
            assert_eq!(typed.parse().as_ref(), Ok(&code), "{typed}");
        }
        assert_eq!("0123-4567".parse::<RecoveryCode>(), Err(InvalidText::RecoveryCode));
    }

    #[test]
    fn a_password_keeps_its_spaces_and_stays_out_of_logs() {
        let password: Password = " horse  ".parse().unwrap();
        assert_eq!((&*password, format!("{password:?}").as_str()), (" horse  ", "Password"));
    }
}
