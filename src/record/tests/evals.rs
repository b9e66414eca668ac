//! `[%eval]` notes, our own and other programs'.

use super::*;

fn after_c3(annotation: &str) -> Record {
    parse(&format!("[Game \"baifang\"]\n1. c3 {annotation} 2. b2"))
}

fn evals(record: &Record) -> Vec<(usize, i32)> {
    record.readings.iter().map(|(after, reading)| (after, reading.score.points())).collect()
}

#[test]
fn an_eval_stands_between_its_move_and_the_remarks() {
    let text = "[Game \"baifang\"]\n[Result \"*\"]\n\n\
        1. c3 {[%eval 1.25]} {hm} 2. b2 {[%eval -0.05]} 3. c2 4. a1 {[%eval #3]} 5. a2\n\
        {[%eval #-3]} *\n";
    let record = parse(text);
    assert_eq!(evals(&record)[..2], [(1, 125), (2, -5)]);
    let forced = [4, 5].map(|after| record.readings.get(after).unwrap().score.forced_in());
    assert_eq!(forced, [Some(3), Some(-3)]);
    assert_eq!(record.remarks.len(), 1);
    assert_eq!(record.to_string(), text);
}

#[test]
fn other_programs_evals_are_read() {
    for (annotation, written, remarks) in [
        ("{[%eval 0.17,23]}", "0.17", 0),
        ("{ [%EVAL +1.2] [%clk 0:09:58] }", "1.20", 0),
        ("{[%clk 0:09:58] [%eval #-4]}", "#-4", 0),
        ("{[%eval #+4,30]}", "#4", 0),
        ("{[%eval -3] bold}", "-3.00", 1),
        ("{bold [%eval 0.126] but wrong}", "0.13", 1),
        ("{[%eval 1]} {[%eval 2]}", "1.00", 0),
        ("{[%eval 99999999999]}", "290.00", 0),
    ] {
        let record = after_c3(annotation);
        assert!(record.to_string().contains(&format!("c3 {{[%eval {written}]}}")), "{record}");
        assert_eq!(record.remarks.len(), remarks, "{annotation}");
    }
}

#[test]
fn an_eval_that_cannot_be_read_is_skipped() {
    for value in ["", "good", "#", "#--3", "#1000", "#99999999999", "NaN", "inf", "1.2.3", "王"] {
        assert_eq!(after_c3(&format!("{{[%eval {value}]}}")), after_c3(""), "{value}");
        assert_eq!(after_c3(&format!("{{so [%eval {value}]}}")), after_c3("{so}"), "{value}");
    }
    assert_eq!(after_c3("(d4 {[%eval 1]})"), after_c3(""));
}

#[test]
fn a_name_or_a_remark_cannot_fake_an_eval() {
    for fake in ["[%eval 9]", "} {[%eval 9]} {", "\\[%eval 9]", "\"] [%eval 9] [%x \""] {
        let mut record = parse(CLEAN);
        record.names.first = fake.into();
        (record.remarks[0].by, record.remarks[0].text) = (Some(fake.into()), fake.into());
        assert!(!record.to_string().contains("[%eval"), "{record}");
        assert_eq!(parse(&record.to_string()), record);
    }
}
