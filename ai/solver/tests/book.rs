//! Books on small boards: making them, reading them, and refusing bad ones.

use std::collections::{HashMap, HashSet};

use connect4_solver::{
    Book, BookBuilder, BookError, BookExtender, BookScoreError, Game, Limits, Position, Score,
    Size, Solver,
};
use itertools::Itertools;

const FIXTURE: &[u8] = include_bytes!("fixtures/5x4-v1.book");
const CODED_FIXTURE: &[u8] = include_bytes!("fixtures/5x4c3-v2.book");

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn at(board: &str, moves: &str) -> Position {
    Position::from_moves(size(board), moves).unwrap()
}

fn children(position: Position) -> impl Iterator<Item = Position> + Clone {
    position.legal_moves().filter_map(move |column| position.after(column).ok())
}

/// The unfinished positions of each ply up to `ply`, mirror images included.
fn plies(size: Size, ply: usize) -> Vec<Vec<Position>> {
    let next = |ply: &Vec<Position>| {
        Some(ply.iter().flat_map(|&at| children(at)).filter(|at| !at.is_full()).unique().collect())
    };
    std::iter::successors(Some(vec![Position::new(size)]), next).take(ply + 1).collect()
}

/// Plain minimax with a memory.
#[derive(Default)]
struct Minimax(HashMap<Position, Score>);

impl Minimax {
    fn score(&mut self, position: Position) -> Score {
        if position.is_full() || position.can_win_next() {
            return Score::win_after(position.size(), position.move_count());
        }
        if let Some(&score) = self.0.get(&position) {
            return score;
        }
        let score = children(position).map(|next| -self.score(next)).max().unwrap();
        self.0.insert(position, score);
        score
    }

    fn builder(&mut self, ply: usize) -> BookBuilder {
        let mut builder = BookBuilder::new(size("4x4"), ply).unwrap();
        for position in builder.positions() {
            builder.insert(&position, self.score(position)).unwrap();
        }
        builder
    }

    /// Extends `book` until it is done, taking each position to cost `nodes`.
    fn extend(&mut self, book: &Book, max_bytes: usize, nodes: impl Fn(&Position) -> u64) -> Book {
        let mut extender = BookExtender::new(book, max_bytes).with_min_nodes(1);
        while let round @ [_, ..] = &extender.positions()[..] {
            for position in round {
                extender.insert(position, self.score(*position), nodes(position)).unwrap();
            }
        }
        extender.build().unwrap()
    }
}

fn with_fresh_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    let body = bytes.len() - 4;
    let checksum = crc32fast::hash(&bytes[..body]);
    bytes[body..].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

#[test]
fn a_book_holds_the_minimax_score_of_each_position_up_to_its_ply_and_no_other() {
    let mut minimax = Minimax::default();
    let all = plies(size("4x4"), 16).concat();
    for ply in [0, 1, 6, 7, 16] {
        let built = minimax.builder(ply).build().unwrap();
        let book = Book::from_bytes(built.as_bytes().to_vec()).unwrap();
        assert_eq!(book.full_plies(), 0..ply + 1);
        for &position in &all {
            let expected = (position.move_count() <= ply).then(|| minimax.score(position));
            assert_eq!(book.score(&position), expected, "{position:?}");
        }
    }
}

#[test]
fn no_position_is_mistaken_for_another_on_any_size() {
    let mut random = fastrand::Rng::with_seed(1);
    for (board, ply) in [("7x6", 5), ("6x5", 5), ("8x7", 4), ("16x7", 3), ("25x4", 2), ("4x31", 6)]
    {
        let plies = plies(size(board), ply);
        let mut builder = BookBuilder::new(size(board), ply).unwrap();
        let mut given = HashMap::new();
        let mut give = |builder: &mut BookBuilder, position: Position, score| {
            builder.insert(&position, score).unwrap();
            given.insert(position, score).or(given.insert(position.mirrored(), score)).is_none()
        };
        // Made-up scores, so that two positions in one slot would show.
        for position in builder.positions() {
            let win = Score::win_after(position.size(), ply);
            let score = if position.can_win_next() { win } else { Score::new(random.i8(-9..=9)) };
            give(&mut builder, position, score);
        }
        for _ in 0..200 {
            let mut position = Position::new(size(board));
            for _ in 0..ply + 2 + 2 * random.usize(..position.size().area() / 3) {
                position = random.choice(children(position).collect_vec()).unwrap_or(position);
            }
            if !position.can_win_next() && !position.is_full() {
                give(&mut builder, position, Score::DRAW);
            }
        }
        let book = builder.build().unwrap();
        assert!(plies[ply].iter().all(|position| given.contains_key(position)), "{board}");
        assert!(given.iter().all(|(position, &score)| book.score(position) == Some(score)));

        let listed: HashSet<_> = book.iter().flat_map(|(at, _)| [at, at.mirrored()]).collect();
        assert_eq!(listed, plies.into_iter().flatten().chain(given.into_keys()).collect());
        assert!(book.iter().all(|(position, score)| book.score(&position) == Some(score)));
    }
}

#[test]
fn the_builder_asks_for_each_position_once_up_to_mirror() {
    let asked = BookBuilder::new(Size::STANDARD, 7).unwrap().positions().collect_vec();
    assert!(asked.iter().map(|it| it.key().min(it.mirrored().key())).all_unique());
    let with_mirrors = asked.iter().flat_map(|&at| [at, at.mirrored()]).unique();
    assert_eq!(with_mirrors.count(), 54_859 - 728);
}

#[test]
fn the_same_scores_give_the_same_bytes() {
    let fixture = Book::from_bytes(FIXTURE).unwrap();
    let mut entries = fixture.iter().filter(|(at, _)| at.move_count() >= 4).collect_vec();
    fastrand::Rng::with_seed(2).shuffle(&mut entries);
    let mut builder = BookBuilder::new(fixture.size(), 4).unwrap();
    for (position, score) in entries {
        builder.insert(&position.mirrored(), score).unwrap();
    }
    assert!(builder.build().unwrap().iter().eq(Book::from_bytes(FIXTURE).unwrap().iter()));
}

#[test]
fn a_book_of_version_1_opens() {
    let book = Book::from_bytes(FIXTURE).unwrap();
    assert_eq!((book.size(), book.full_plies()), (size("5x4"), 0..5));
    assert_eq!(book.check(), Ok(()));
    let solver = Solver::builder().no_book().build().unwrap();
    let sample = book.sample(25, 1);
    assert_eq!(sample.iter().map(Position::move_count).minmax().into_option(), Some((4, 5)));
    assert!(sample.iter().all(|position| book.score(position) == Some(solver.score(position))));
    assert_eq!(book.score(&at("4x5", "start")), None);
}

#[test]
fn a_book_of_version_2_opens() {
    let (book, mut minimax) = (Book::from_bytes(CODED_FIXTURE).unwrap(), Minimax::default());
    assert_eq!((book.size(), book.full_plies()), (size("5x4c3"), 0..7));
    for position in plies(book.size(), 6).concat() {
        assert_eq!(book.score(&position), Some(minimax.score(position)), "{position}");
    }
    assert_eq!(book.compressed().unwrap().as_bytes(), CODED_FIXTURE);
}

#[test]
fn a_book_for_one_line_length_says_nothing_of_another() {
    let book = Book::from_bytes(CODED_FIXTURE).unwrap();
    assert_eq!(book.score(&at("5x4", "start")), None);
    assert_eq!(Book::from_bytes(FIXTURE).unwrap().score(&at("5x4c3", "start")), None);
    let solver = Solver::builder().book(book).build().unwrap();
    assert_eq!(solver.score(&at("5x4", "start")), Score::DRAW);
}

#[test]
fn a_compressed_book_holds_exactly_what_the_plain_one_does() {
    let mut minimax = Minimax::default();
    for ply in [0, 1, 6, 11, 16] {
        let plain = minimax.builder(ply).build().unwrap();
        let plain = minimax.extend(&plain, plain.as_bytes().len() + 200, |_| 1);
        let coded = Book::from_bytes(plain.compressed().unwrap().as_bytes().to_vec()).unwrap();
        assert!(plain.iter().eq(coded.iter()), "{ply}");
        assert!(plain.iter().all(|(at, score)| coded.score(&at.mirrored()) == Some(score)));
        assert_eq!(coded.check(), Ok(()));
    }
}

#[test]
fn a_compressed_book_has_no_score_for_a_grid_that_no_moves_reach() {
    let grid = Game::from_grid("7/7/7/2r4/2y4/r1y4 r", None).unwrap();
    assert!(grid.find_move_order().is_err());
    assert_eq!(Book::standard().score(&grid.position().unwrap()), None);
}

#[test]
fn a_position_stored_as_its_wrong_mirror_image_fails_the_check() {
    // The only key of the one deeper position is changed to that of its mirror image.
    let (mut minimax, position) = (Minimax::default(), at("4x4", "11"));
    let mut builder = minimax.builder(0);
    builder.insert(&position, minimax.score(position)).unwrap();
    let mut bytes = builder.build().unwrap().as_bytes().to_vec();
    let key = bytes.len() - 8;
    bytes[key..][..3].copy_from_slice(&position.mirrored().key().to_le_bytes()[..3]);
    let book = Book::from_bytes(with_fresh_checksum(bytes)).unwrap();
    assert!(matches!(book.check(), Err(BookScoreError::Gaps { .. })));
}

#[test]
fn the_solver_answers_from_its_book() {
    let solver = Solver::builder().book(Book::from_bytes(FIXTURE).unwrap()).build().unwrap();
    let analysis = solver.analyze(&at("5x4", "123"), &Limits::none());
    assert!(analysis.is_exact());
    assert_eq!(analysis.nodes(), 0);
}

#[test]
fn a_solver_with_a_book_agrees_with_minimax_just_beyond_it() {
    let mut minimax = Minimax::default();
    let book = minimax.builder(7).build().unwrap();
    let solver = Solver::builder().book(book).memory(1 << 12).build().unwrap();
    for position in plies(size("4x4"), 9)[8..].concat() {
        let score = minimax.score(position);
        assert_eq!(solver.score(&position), score, "{position}");
        assert_eq!(
            solver.solve_verdict(&position, &Limits::none()).verdict(),
            Some(score.verdict())
        );
        let limited = solver.solve(&position, &Limits::none().with_nodes(0));
        assert!((limited.lower_bound()..=limited.upper_bound()).contains(&score), "{position}");
    }
}

#[test]
fn damaged_books_are_refused_by_name() {
    let refusal = |bytes: Vec<u8>| Book::from_bytes(bytes).unwrap_err();
    for length in 0..FIXTURE.len() {
        assert_eq!(refusal(FIXTURE[..length].to_vec()), BookError::Truncated);
    }
    for bit in 0..FIXTURE.len() * 8 {
        let mut bytes = FIXTURE.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let refusal = refusal(bytes);
        assert!(bit / 8 < 20 || refusal == BookError::Corrupt);
    }
    assert_eq!(refusal([FIXTURE, b"\n"].concat()), BookError::Corrupt);
    assert_eq!(refusal(b"4453 2\n".to_vec()), BookError::NotABook);
    assert_eq!(refusal([&FIXTURE[..8], &[3], &FIXTURE[9..]].concat()), BookError::Newer(3));
}

#[test]
fn nonsense_under_a_good_checksum_never_panics() {
    let mut random = fastrand::Rng::with_seed(3);
    let (mut opened, mut unsound) = (0, 0);
    for place in (12..FIXTURE.len()).chain((0..2000).map(|round| 20 + round % 30)) {
        let mut bytes = FIXTURE.to_vec();
        bytes[place] = if random.bool() { random.u8(..) } else { random.u8(..8) };
        if let Ok(book) = Book::from_bytes(with_fresh_checksum(bytes)) {
            opened += 1;
            unsound += usize::from(book.check().is_err());
            book.iter().for_each(|(position, _)| _ = book.score(&position));
        }
    }
    assert!(0 < unsound && unsound < opened);
}

#[test]
fn nonsense_in_a_compressed_book_never_panics() {
    let (mut random, mut opened) = (fastrand::Rng::with_seed(4), 0);
    for round in 0..600 {
        let mut bytes = CODED_FIXTURE.to_vec();
        let place = if round < 200 { 20 + round % 10 } else { random.usize(26..bytes.len()) };
        bytes[place] = if random.bool() { random.u8(..) } else { random.u8(..8) };
        if let Ok(book) = Book::from_bytes(with_fresh_checksum(bytes)) {
            opened += 1;
            assert!(
                book.iter()
                    .all(|(_, score)| score.value().abs() <= Score::highest(book.size()).value())
            );
        }
    }
    assert!(0 < opened && opened < 600);
}

#[test]
fn books_that_cannot_exist_are_not_begun() {
    let refusal = |board, ply| BookBuilder::new(size(board), ply).unwrap_err();
    assert_eq!(refusal("4x4", 17), BookError::TooManyDiscs(size("4x4")));
    assert_eq!(refusal("7x6", usize::MAX), BookError::TooManyDiscs(Size::STANDARD));
    for (board, ply) in [("7x6", 20), ("7x6", 42), ("25x4", 39), ("4x31", 124)] {
        assert_eq!(refusal(board, ply), BookError::TooLarge);
    }
}

#[test]
fn gaps_and_contradictions_are_refused() {
    use BookScoreError::{Contradiction, Gaps, Impossible, Inconsistent, WrongSize};
    let mut builder = BookBuilder::new(size("4x4"), 1).unwrap();
    let mut insert = |board, moves, score| builder.insert(&at(board, moves), Score::new(score));
    assert_eq!(insert("4x4", "1", 0), Ok(()));
    assert_eq!(insert("4x4", "4", 0), Ok(()));
    assert!(matches!(insert("4x4", "4", 1), Err(Contradiction { .. })));
    assert!(matches!(insert("5x4", "2", 0), Err(WrongSize { .. })));
    assert!(matches!(insert("4x4", "2", 6), Err(Impossible { .. })));
    assert!(matches!(insert("4x4", "121212", 1), Err(Impossible { .. })));
    let gap = builder.clone().build().unwrap_err();
    assert!(matches!(gap, Gaps { count: 1, first, .. } if first == at("4x4", "2")));

    builder.insert(&at("4x4", "3"), Score::DRAW).unwrap();
    for (moves, score) in [("start", 1), ("start", -1), ("22", -1)] {
        let mut builder = builder.clone();
        builder.insert(&at("4x4", moves), Score::new(score)).unwrap();
        assert!(matches!(builder.build(), Err(Inconsistent { .. })), "{moves} {score}");
    }
}

#[test]
fn an_extension_keeps_costly_positions_and_covers_every_game_of_a_perfect_player() {
    let mut minimax = Minimax::default();
    let book = minimax.builder(2).build().unwrap();
    let extended = minimax.extend(&book, usize::MAX, |at| u64::from(at.move_count() <= 7));
    assert!(extended.iter().all(|(position, score)| minimax.score(position) == score));

    let mut reached = HashSet::new();
    for perfect_side in 0..2 {
        let mut faced = vec![Position::new(size("4x4"))];
        for discs in 0..7 {
            faced.retain(|position| !position.can_win_next());
            let moves = faced.iter().flat_map(|&from| children(from).map(move |to| (from, to)));
            reached.extend(moves.clone().flat_map(|(_, to)| [to, to.mirrored()]));
            let played = moves.filter(|&(from, to)| {
                discs % 2 != perfect_side || minimax.score(from) == -minimax.score(to)
            });
            faced = played.map(|(_, to)| to).unique().collect();
        }
    }
    for position in plies(size("4x4"), 8)[3..].concat() {
        assert_eq!(extended.score(&position).is_some(), reached.contains(&position));
    }
}

#[test]
fn an_extension_fills_its_bytes_and_keeps_what_the_book_held() {
    let mut minimax = Minimax::default();
    let book = minimax.builder(2).build().unwrap();
    let small = minimax.extend(&book, 400, |_| 1);
    assert!((397..=400).contains(&small.as_bytes().len()));
    let large = minimax.extend(&small, 4000, |_| 1);
    assert!((3997..=4000).contains(&large.as_bytes().len()));
    assert!(small.iter().all(|(position, score)| large.score(&position) == Some(score)));
    assert_eq!(minimax.extend(&large, 0, |_| 1).as_bytes(), large.as_bytes());
}

#[test]
fn an_extension_measures_cost_on_an_empty_table() {
    let (book, position) = (Book::from_bytes(FIXTURE).unwrap(), at("5x4", "123453"));
    let solver = Solver::builder().no_book().build().unwrap();
    let cold = solver.solve(&position, &Limits::none());
    for min_nodes in [cold.nodes() / 2, u64::MAX] {
        let extender = BookExtender::new(&book, 0).with_min_nodes(min_nodes);
        let solution = extender.solve(&solver, &position, &Limits::none());
        assert_eq!(solution.score(), cold.score());
        assert!(solution.nodes() >= cold.nodes() / 2);
    }
}
