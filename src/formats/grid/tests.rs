use proptest::prelude::*;

use crate::formats::tests::{assert_reads, assert_refused, opened, warnings};
use crate::rules::testing::*;

const BOARD: &str = "1024 16 2 / 0 8 0 / 0 0 0";
const GRID: &str = "1024 16 2\n0 8 0\n0 0 0";

#[test]
fn a_board_reads_the_same_however_it_was_written() {
    for text in [
        // Typed by hand.
        GRID,
        BOARD,
        "My board: 1024 16 2 / 0 8 0 / 0 0 0",
        "1024 16 2/0 8 0/0 0 0/",
        "\n\n  1024   16   2  \n\n  .  8  .\n\t\n  - - -\n\n",
        "\t1024 16 2\n\t_ 8 _\n\t_ _ _",
        "1,024 16 2\r0 8 0\r0 0 0",
        "1024 16 2;\n0 8 0;\n0 0 0",
        "１０２４　１６　２／０　８　０／０　０　０",
        "1024、16、2\n。、8、。\n－、－、－",
        "1024\u{a0}16\u{a0}2\n\u{200b}– 8 —\n· · ·",
        "1024|16|2\n    | 8| \n    |  | ",
        "> 1024 16 2\n> 0 8 0\n> 0 0 0",
        "```text\n1024 16 2\n-----\n0 8 0\n=====\n0 0 0\n```",
        "\"1024 16 2 / 0 8 0 / 0 0 0\"",
        "```1024 16 2\n0 8 0\n0 0 0```",
        "[1024][16][2]\n[ ][8][ ]\n[ ][ ][ ]",
        // Saved by a spreadsheet.
        "1024,16,2\n,8,\n,,\n",
        "\u{feff}sep=;\r\n1.024;16;2\r\n;8;\r\n;;\r\n",
        "1024\t16\t2\n\t8\t\n\t\t\n",
        "\"1,024\",\"16\",\"2\"\n\"\",\"8\",\"\"\n\"\",\"\",\"\"",
        "1 024;16,00;2,00\n0,00;8,00;0,00\n;;",
        "My board,,\nA,B,C\n1024.0,16.0,2.0\n,8.0,\n,,\nScore,4980,",
        // Printed by a program.
        "[[1024,16,2],[0,8,0],[0,0,0]]",
        "[1024, 16, 2]\n[None, 8, None]\n[null, null, null]",
        "((1024, 16, 2), (0, 8, 0), (0, 0, 0))",
        "[[1024.   16.    2.]\n [   0.    8.    0.]\n [   0.    0.    0.]]",
        "array([[1024, 16, 2],\n       [0, 8, 0],\n       [0, 0, 0]], dtype=int32)",
        "[\n [\n  1024,\n  16,\n  2\n ],\n [\n  0,\n  8,\n  0,\n ],\n [0, 0, 0],\n]",
        "[['1024', '16', '2'], ['', '8', ''], ['', '', '']]",
        "1.024e+03 1.6e+01 2.0e+00\n0.0e+00 8.0e+00 0.0e+00\n0E+00 0 0",
        "\x1b[1;33m1024\x1b[0m 16 2\n0 \x1b[31m8\x1b[0m 0\n0 0 0",
        "+--+--+--+\n|1024|16|2|\n+--+--+--+\n| |8| |\n+--+--+--+\n| | | |\n+--+--+--+",
        "┌─┬─┬─┐\n│1024│16│2│\n├─┼─┼─┤\n│ │8│ │\n├─┼─┼─┤\n│ │ │ │\n└─┴─┴─┘",
        "----\n| | | |\n|1024|16|2|\n----\n| | | |\n| |8| |\n----\n| | | |\n| | | |\n----",
        "|1024|16|2|\n|:--|--:|---|\n| |**8**| |\n| | | |",
        "| | | |\n|---|---|---|\n|1024|16|2|\n| |8| |\n| | | |",
        "|a|b|c|\n|-|-|-|\n|1024|16|2|\n|-|8|-|\n|-|-|-|",
    ] {
        assert_reads(text, BOARD);
    }
}

#[test]
fn an_empty_row_is_no_decoration() {
    assert_reads(",,\n2,,\n,,", "0 0 0 / 2 0 0 / 0 0 0");
    assert_reads("\t\t\n2\t\t\n\t\t", "0 0 0 / 2 0 0 / 0 0 0");
    assert_reads("|2|-|\n|-|-|\n|-|4|", "2 0 / 0 0 / 0 4");
    assert_reads("| | |\n|--|--|\n|2| |", "0 0 / 2 0");
    assert_reads("2 2\n4 0\n0 4", "2 2 / 4 0 / 0 4");
}

#[test]
fn separators_that_may_be_strays_count_but_are_pointed_out() {
    for (text, count) in [
        ("Title,\n,\n2,4\n8,", 0),
        (",\n2,4\n8,", 1),
        ("2;4\n8;\n;\n;", 1),
        ("2\t4\t\n8\t\t", 1),
        (",\n2,4", 0),
        ("2,4,0\n8,,0", 0),
        ("2,,4\n8,,", 0),
    ] {
        assert_eq!(warnings(text).len(), count, "{text}");
    }
    assert_reads("2,4,\n8,,", "2 4 0 / 8 0 0");
}

#[test]
fn titles_are_skipped_above_and_below() {
    for title in [
        "Help, what now? (move 256)",
        "Score: 4096",
        "Score 4980 | Best 12000",
        "Saved 31/01/2026, 18:30",
        "2026-01-31",
        "# Game [2]",
        "3x3",
        "Board 3 x 3",
        "I am at 2048",
        "18:30",
        "Best: 4980 / 12000",
        "My 2048 board",
        "=== 2048 ===",
        "第 310 步，怎么办？",
        "\n4980\n",
    ] {
        assert_reads(&format!("{title}\n{GRID}"), BOARD);
        assert_reads(&format!("{GRID}\n{title}"), BOARD);
    }
    assert_reads(&format!("2048\n{GRID}"), BOARD);
    assert_reads("Move 16\n2 0\n0 4\n0 0", "2 0 / 0 4 / 0 0");
    let legacy = opened([b"Caf\xe9\n", GRID.as_bytes()].concat());
    assert_eq!(*legacy.game.board(), board(BOARD));
}

#[test]
fn a_row_with_a_slip_is_never_a_title() {
    for slip in [
        "2 4 8 l6",
        "2 4 8l6",
        "2 4 B lG",
        "2 four 8 16",
        "two 4 8 16",
        "q2,,,",
        "2 4 eight sixteen",
        "O O O O",
        "x x x x",
        "? ? ? ?",
        "2 4 8 -16",
        "2 4 8 1.5",
        "2 4 8 2³",
        "2 4 8 16 <- this is the row that matters",
        "top: 2 4 8 16",
        "2-4-8-16",
        "2/4/8/16",
        "2 4,8 16",
        "l6,,,",
        "NaN NaN NaN NaN",
        "* * * *",
        "3 5 7 nine",
    ] {
        for place in [0, 1, 3] {
            let mut rows = vec!["0 2 0 0"; 3];
            rows.insert(place, slip);
            assert_refused(rows.join("\n"), &format!("(line {})", place + 1));
        }
    }
}

#[test]
fn what_is_no_board_is_refused_with_the_place_and_the_cause() {
    for (text, cause) in [
        ("2 4 8 l6\n0 0 0 0", "Row 1, column 4 (line 1): “l6”"),
        ("2 l\n4 O", "“l”"),
        ("2 4 8\n2 4\n0 0 0", "row 2 has 2 cells, not 3"),
        ("2 4\n2 4 8\n0 0 0", "row 1 has 2 cells, not 3"),
        ("2 4 8\n0 0 0\n2", "row 3 has 1 cell, not 3"),
        ("2048\n2 4 8\n0 0 0", "row 1 has 1 cell, not 3"),
        ("2 4\n0 6", "Row 2, column 2: 6 is no tile"),
        ("1 2\n0 0", "Row 1, column 1: 1 is no tile"),
        ("2 4\n0 99999999999999999999999", "Row 2, column 2"),
        ("2 4\nand then\n0 0", "line 2"),
        ("0 0\n. .", "no tiles"),
        ("2 4 8 16", "1×4"),
        (&"2 0\n".repeat(11), "11×2"),
        ("Dear diary", "No board"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn lists_names_short_numbers_and_underscores_read_as_a_person_reads_them() {
    for text in [
        "[1024,16,2,0,8,0,0,0,0]",
        "My board\n1024 16 2 0 8 0 0 0 0",
        "[\n  1024,\n  16,\n  2,\n  0,\n  8,\n  0,\n  0,\n  0,\n  0\n]",
        "array([1024, 16, 2, 0, 8,\n       0, 0, 0, 0])",
        "[1024, 16, 2,\n 0, 8, 0,\n 0, 0, 0]",
        "1024\n16\n2\n0\n8\n0\n0\n0\n0",
        "board = [[1024, 16, 2], [0, 8, 0], [0, 0, 0]]",
        "int cells[3][3] = {{1024, 16, 2}, {0, 8, 0}, {0, 0, 0}};",
        "b = np.array([[1024, 16, 2],\n  [0, 8, 0],\n  [0, 0, 0]], dtype=int)",
        "1K 16 2\n-- 8 --\n-- -- --",
        "1k 16 2\n0 8 0\n- -- -",
        " ______________\n|1024|__16|___2|\n|____|___8|____|\n|____|____|____|",
        "|    |    |    |\n|1024| 16 |  2 |\n|____|____|____|\n|    |    |    |\n|    |  8 |    |\n|____|____|____|\n|    |    |    |\n|    |    |    |\n|____|____|____|",
        "----  --  -\n1024  16  2\n   0   8  0\n   0   0  0\n----  --  -",
        "-- -- --\n1024 16 2\n0 8 0\n0 0 0",
        "My board,,\n,,\n1024,16,2\n,8,\n,,",
    ] {
        assert_reads(text, BOARD);
        assert_eq!(warnings(text), [], "{text}");
    }
    assert_reads("64K 65k\n131K 1M", "65536 65536 / 131072 1048576");
    assert_refused("2 3K\n0 0", "“3K”");
}

#[test]
fn strokes_that_make_the_board_square_are_an_empty_row() {
    for strokes in ["-- -- -- --", "____ ____ ____ ____", "—— —— —— ——"] {
        for place in 0..4 {
            let (mut typed, mut read) = (vec!["2 4 8 4"; 3], vec!["2 4 8 4"; 3]);
            typed.insert(place, strokes);
            read.insert(place, "0 0 0 0");
            assert_reads(&typed.join("\n"), &read.join(" / "));
        }
    }
}

#[test]
fn two_boards_are_refused_as_two() {
    let boxed = "+-+-+\n|2|4|\n+-+-+\n|8| |\n+-+-+\n";
    let flat = "2,4,8,0,0,0,0,0,0,0,0,0,0,0,0,2\n";
    for text in [
        format!("{GRID}\n\n{GRID}"),
        format!("{GRID}\n-----\n{GRID}\n-----\n{GRID}\n-----\n{GRID}"),
        format!("Before:\n{GRID}\nAfter:\n{GRID}"),
        format!("{GRID}\n\n2 0\n0 2"),
        format!("{BOARD}\n{BOARD}"),
        boxed.repeat(2),
        flat.repeat(2),
        "[[[2,0],[0,4]], [[2,0],[0,8]]]".to_owned(),
    ] {
        assert_refused(text, "two boards");
    }
}

#[test]
fn a_second_likely_reading_is_pointed_out() {
    for (text, expected) in [
        (format!("{GRID}\n{GRID}").as_str(), &["grid-joined"][..]),
        (
            "2 4 8   2 4 8\n0 0 0   0 0 2\n0 0 0   0 0 0",
            &["grid-joined"],
        ),
        (&format!("{GRID}\n\n2 0 0"), &["grid-joined"]),
        ("2 4 8 4\n\n2 4 8 4\n2 4 8 4", &["grid-line-skipped"]),
        ("----\n2 4 8 4\n2 4 8 4\n2 4 8 4", &["grid-line-skipped"]),
        ("-- -- -- --\n2 4 8 4\n2 4 8 4", &["grid-line-skipped"]),
        ("2 4 8 4\n2 4 8 4\n\n2 4 8 4\n2 4 8 4", &[]),
        ("2 4 8 4\n\n2 4 8 4\n\n2 4 8 4", &[]),
        ("|2|4|8|4|\n|--|--|--|--|\n|2|4|8|4|\n|2|4|8|4|", &[]),
    ] {
        let ids = Vec::from_iter(warnings(text).iter().map(|warning| warning.id));
        assert_eq!(ids, expected, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_board_reads_back_in_any_style(
        game in any_game(),
        (separator, empty) in prop::sample::select(&[
            (" ", "0"), ("   ", "."), (" ", "-"), (" ", "_"), (",", ""), (", ", "0"), (";", ""),
            ("\t", ""), (" | ", "."),
        ][..]),
        (before, between, after) in prop::sample::select(&[
            ("", "\n", ""), ("", "/", ""), ("[[", "],[", "]]"), ("Stuck here!\r\n\r\n", "\r\n", "\r\nThanks"),
        ][..]),
    ) {
        // Under a title, a spreadsheet's bare rows above a square are space.
        let size = game.board().size();
        let spare = &game.board().ranks()[..size.area().saturating_sub(size.columns().pow(2))];
        prop_assume!(!empty.is_empty() || !before.contains('!') || spare.is_empty() || spare.iter().any(|&rank| rank > 0));
        let cell = |&value: &u64| if value == 0 { empty.to_owned() } else { value.to_string() };
        let row = |row: &Vec<u64>| row.iter().map(cell).collect::<Vec<_>>().join(separator);
        let rows: Vec<String> = game.board().values().iter().map(row).collect();
        let read = opened(format!("{before}{}{after}", rows.join(between)));
        prop_assert_eq!(read.game.board(), game.board());
    }
}
