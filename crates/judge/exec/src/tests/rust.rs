//! Rust as people write it.

use super::helpers::*;

#[test]
fn rust_errors_name_the_users_file() {
    assert_compile_error("내 것.rs", "\u{feff}fn main() {\n  nothing();\n}", "내 것.rs:2");
}

#[test]
fn rust_reads_the_game_and_writes_inside_whatever_its_paths() {
    let home = Home::new();
    let stale = home.write_quoted("stale.txt", "1");
    for path in ["res/미로.txt", &stale] {
        let text = format!(
            r#"fn main() {{
                assert!(cfg!(ONLINE_JUDGE));
                let number: i32 = std::fs::read_to_string("{path}").unwrap().trim().parse().unwrap();
                std::fs::write("{stale}.out", (2 * number).to_string()).unwrap();
            }}"#
        );
        assert_doubles(&home.prepare("-두 배.rs", text).unwrap());
    }
    assert_eq!((home.read("stale.txt").as_str(), home.file_count()), ("1", 2));
}
