//! Names as people type them.

/// A name as it is compared: spaces, dashes and case do not count.
///
/// ```
/// assert_eq!(gridsim_puzzle::name_key("Santa move"), gridsim_puzzle::name_key("santa-move"));
/// ```
pub fn name_key(name: &str) -> String {
    name.replace([' ', '-', '_'], "").to_lowercase()
}
