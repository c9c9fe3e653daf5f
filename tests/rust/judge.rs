use sha2::{Digest, Sha256};
use siamese_square::Judge;
use std::io::Write;

fn answer<W: Write>(name: &str, input: &str, mut out: W) -> W {
    let judge = Judge::named(name).unwrap();
    judge
        .write(&judge.read(input.as_bytes()).unwrap(), &mut out)
        .unwrap();
    out
}

fn text(name: &str, input: &str) -> String {
    String::from_utf8(answer(name, input, Vec::new())).unwrap()
}

#[test]
fn whole_outputs_match_the_c_solutions() {
    let odd = |from: u32, to: u32| {
        (from..=to)
            .step_by(2)
            .map(|n| format!(" {n}"))
            .collect::<String>()
    };
    for (name, input, hash) in [
        (
            "hdu",
            format!("9{}", odd(3, 19)),
            "c4a406f94b0a099db3b67814a7d6fbd0619e477463d2d5a87a9e2c696dc42e16",
        ),
        (
            "hpuoj",
            format!("100{}", odd(1, 199)),
            "8361aaad36c45e542232412fa9fb89a40bae00a7325a97bf335452821dd5c14f",
        ),
        (
            "hpuoj",
            format!("999{}", " 199".repeat(999)),
            "88ff0b7e97dad03937553a929ebe573a9bd6f01f5548f1df4126c2057121a589",
        ),
    ] {
        assert_eq!(
            format!("{:x}", answer(name, &input, Sha256::new()).finalize()),
            hash
        );
    }
}

#[test]
fn each_judge_has_its_layout() {
    assert_eq!(text("noip", "3"), "8 1 6\n3 5 7\n4 9 2\n");
    assert_eq!(text("openjudge", "2"), text("noip", "3"));
    assert!(
        text("uva", "3\n5\n")
            .starts_with("n=3, sum=15\n 8 1 6\n 3 5 7\n 4 9 2\n\nn=5, sum=65\n 17 24  1")
    );
    assert!(text("uva", "5").ends_with("  2  9\n"));
    // Past its own range, a judge follows printf even though numbers touch.
    assert!(text("hdu", "1 101").contains("1009710200   1 104"));
    assert_eq!(
        text("hdu", "\u{FEFF}2\r\n\r\n3\r\n  5"),
        text("hdu", "2 3 5")
    );
    assert_eq!(text("hdu", "0"), "");
}

#[test]
fn bad_input_is_refused_with_its_line() {
    for (name, input, code, line) in [
        ("hdu", "\n3\n3\n5\n", "too-few-orders", 2),
        ("hdu", "1\n3\n5\n", "too-many-orders", 3),
        ("hdu", "2\r\n3\r\n4\r\n", "order-even", 3),
        ("hdu", "-1\n3", "bad-count", 1),
        ("uva", "3\n\nfive", "order-not-number", 3),
        ("noip", "3 5", "too-many-orders", 1),
        ("openjudge", "0", "order-too-small", 1),
        ("openjudge", "32769", "order-too-large", 1),
        ("openjudge", "3.0", "order-not-number", 1),
    ] {
        let error = Judge::named(name)
            .unwrap()
            .read(input.as_bytes())
            .unwrap_err();
        assert_eq!(
            (error.code(), error.line()),
            (code, Some(line)),
            "{input:?}"
        );
    }
}
