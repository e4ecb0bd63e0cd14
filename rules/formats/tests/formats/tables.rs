use itertools::Itertools;

use super::{assert_read, assert_refused, plain_grid, rows};

#[test]
fn the_column_of_moves_is_found() {
    assert_read(&[
        ("", "id,Moves\n1,44\n2,\"4,5\"\n,\n\n3, \"d1 d2\" ", "44 45 44"),
        ("", "Club games, spring\n\nsep=;\n MOVES ;who\n4455.0;\"a\n\"\"b\"\"\"\n'44;c", "4455 44"),
        ("", "Moves\nwho\tmoves\nann\t7 2\nwho\tmoves\nbob\t=\"44\"", "72 44"),
        ("", "moves\n4,4,5\nstart", "445 start"),
        ("", "Report,,\n,,\nwho,opening,move count\nann,44,2", "44"),
        ("", "who,moves\nann,4.4533E+04", "44533"),
        ("", "#,moves\n1,44", "44"),
        ("", "position,moves\n44533,5\n45,45", "44533 45"),
        ("", "| who | moves |\n|---|---|\n| ann | 44 |", "44"),
        ("", "moves,size\naj,10x6", "aj"),
        ("", "```\nid,moves,time\n,-,-\n1,44,3\n```", "44"),
        ("", "id,moves", ""),
        ("csv", "Title\nwho;line\nann;4455", "4455"),
    ]);
    let board = rows(["1", "2", "0"], ", ").join(", ");
    assert_read(&[
        ("", format!("board,value\n\"[{board}]\",1"), "4455"),
        ("", format!("id,grid\n1,\"{}\"", plain_grid()), "4455"),
    ]);
}

#[test]
fn a_row_that_may_be_misread_is_refused() {
    assert_read(&[("", "who,moves\nann,4,4,5\nbob,\n\"cy,44\ndi,45\nTotal,123", "!2 !3 !4 45")]);
    assert_refused("", "who,moves\nann,4.45332E+17", "as text");
    assert_refused("", "one,two\n4455,4453", "call that column moves");
    assert_refused("", "position,moves\n1,44533", "keep one of the two");
    assert_refused("", "1,44533,win\n2,45,loss", "no form that is read");
}

#[test]
fn uci_rows_go_column_by_column() {
    let row = format!("{}x,o,b,b,b,b,x,o,b,b,b,b,{}", "b,".repeat(18), "b,".repeat(12));
    assert_read(&[
        (
            "",
            format!("{row}win\n{}\n{}DRAW", row.trim_end_matches(','), row.to_uppercase()),
            "4455 4455 4455",
        ),
        ("", format!("{row}loss\n{}win\n{row}win", &row[2..]), "4455 !2 4455"),
        ("", format!("{row}win").replace(',', ";"), "4455"),
        ("4x4", format!("x,o,{}draw", "b,".repeat(14)), "11"),
    ]);
}

#[test]
fn a_table_may_have_a_column_for_each_cell() {
    let header: String = (1..=42).map(|cell| format!("pos_{cell:02},")).collect();
    let cells = rows(["1.0", "-1.0", "0.0"], ",").join(",");
    assert_read(&[("", format!("id,{header}winner\n7,{cells},1\n8,0,0"), "4455 !3")]);
    assert_refused("6x6", format!("{header}winner\n{cells},1"), "42 cells");
}

#[test]
fn a_field_may_hold_any_character() {
    assert_read(&[
        ("", "note,moves\n“a,44\nb”,45\n\"c “d”, e\",46\n甲，乙,47", "44 45 46 47"),
        ("", "# by Ann, 2024\nrank,moves\n#1,44\n# checked, twice\n#2,48\n#3,45", "44 !5 45"),
        ("", "id,\"the\nplayer\",moves\n1234,Ann,44", "44"),
        ("", "id, name, moves\n1, \"Lee, Ann\", \"4, 4\"", "44"),
        ("", r#"{"name": "the “best” bot", "moves": "４４"}"#, "44"),
        ("", "{“moves”: “44”}", "44"),
    ]);
}

#[test]
fn cells_are_placed_by_their_headings() {
    let rows = super::matrix("44533", ["x", "o", "b"]);
    let cells = || itertools::iproduct!(0..7u8, 0..6usize);
    let values = cells().map(|(column, row)| rows[5 - row][usize::from(column)]).join(",");
    let named =
        cells().map(|(column, row)| format!("{}{}", char::from(b'a' + column), row + 1)).join(",");
    let indexed = cells().map(|(column, row)| format!("r{row}c{column}")).join(",");
    let numbers = values.replace('x', "1").replace('o', "2").replace('b', "0");
    assert_read(&[
        ("", format!("id,{named},class\n12,{values},win"), "44533"),
        ("", format!("12,{values},win"), "44533"),
        ("", format!("{named}\n{numbers}"), "44533"),
        ("", format!("{indexed}\n{numbers}"), "44533"),
        ("", format!("{}\n{numbers}", (0..42).join(",")), "44533"),
    ]);
}
