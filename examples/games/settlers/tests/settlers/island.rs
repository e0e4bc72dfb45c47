//! Islands and options.

use colony_boards::{Board, BoardSpec, Grid};
use colony_rules::Viewer;
use colony_settlers::{Kind, Options, Resource, Terrain, island};

use crate::scene::options;

#[test]
fn each_island_has_its_sets_with_no_six_or_eight_beside_another() {
    use Terrain::{Desert, Fields, Forest, Hills, Mountains, Pasture};
    for (seats, sizes, terrains, [rare, common], generic, wool, bank, deck) in [
        (4, (54, 72, 30), [4, 4, 4, 3, 3, 1], [1, 2], 4, 1, 19, 25),
        (5, (80, 109, 38), [6, 6, 6, 5, 5, 2], [2, 3], 5, 2, 24, 34),
    ] {
        for seed in 0..50 {
            let played = options(seats).start(seed).unwrap();
            let (layout, view) = (played.game().layout(), played.view(Viewer::Spectator));
            assert_eq!((layout.corners.len(), layout.edges.len(), layout.coasts[0].len()), sizes);
            assert_eq!((view.bank.to_array(), view.deck_count), ([bank; 5], deck));
            let count = |terrain| layout.hexes.iter().filter(|hex| hex.terrain == terrain).count();
            assert_eq!([Forest, Pasture, Fields, Hills, Mountains, Desert].map(count), terrains);
            let count =
                |number| layout.hexes.iter().filter(|hex| hex.number == Some(number)).count();
            let [r, c] = [rare, common];
            assert!((2..=12).map(count).eq([r, c, c, c, c, 0, c, c, c, c, r]));
            let count =
                |taken| layout.harbours.iter().filter(|harbour| harbour.resource == taken).count();
            assert_eq!(
                (count(None), Resource::ALL.map(Some).map(count)),
                (generic, [1, 1, wool, 1, 1])
            );

            let red: Vec<_> =
                layout.hexes.iter().filter(|hex| hex.pips == 5).map(|hex| hex.hex).collect();
            let board = played.game().board();
            assert!(
                red.iter().all(|&hex| board.neighbours(hex).iter().all(|next| !red.contains(next)))
            );
            assert_eq!(layout.hexes[view.robber.index()].terrain, Desert);
        }
    }
}

#[test]
fn harbours_are_evenly_spaced_and_the_layout_is_to_scale() {
    let distance = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
    for seats in [4, 6] {
        let layout = options(seats).start(1).unwrap().game().layout();
        let coast = &layout.coasts[0];
        let places = layout
            .harbours
            .iter()
            .map(|harbour| coast.iter().position(|&at| at == harbour.corners[0]));
        let mut places: Vec<usize> = places.map(Option::unwrap).collect();
        places.push(places[0] + coast.len());
        assert!(places.windows(2).all(|pair| matches!(pair[1] - pair[0], 3 | 4)));
        for hex in &layout.hexes {
            let radius = |corner: &colony_boards::Corner| {
                distance(hex.centre, layout.corners[corner.index()])
            };
            assert!(hex.corners.iter().all(|corner| (radius(corner) - 1.0).abs() < 1e-9));
            assert!(
                layout.harbours.iter().all(|harbour| distance(harbour.anchor, hex.centre) > 1.0)
            );
        }
    }
}

#[test]
fn any_small_hex_board_is_an_island() {
    let with_board = |board| {
        let mut options = options(4);
        options.board = Some(board);
        options
            .start(1)
            .map(|played| played.game().layout().hexes.len())
            .map_err(|error| error.to_string())
    };
    let hex = |mask| Board::try_from(BoardSpec::new(Grid::Hex, mask)).unwrap();
    assert_eq!(with_board(hex("  . . .\n . . . .\n. . # . .\n . . . .")), Ok(15));
    assert_eq!(with_board(island("Large").unwrap()), Ok(30));
    assert!(with_board(hex(" . .\n. . .")).unwrap_err().contains("this board has 5 hexes"));
    assert!(with_board(Board::preset("hex61").unwrap()).unwrap_err().contains("at most 128 edges"));
    assert_eq!(
        with_board(Board::preset("ataxx").unwrap()).unwrap_err(),
        "an island is a hex board of one layer"
    );
}

#[test]
fn options_are_read_from_text_and_refused_with_their_choices() {
    let mut options = Options::default();
    for (name, value) in [(" Seats", "5 "), ("offers", "OFF"), ("cap", "off"), ("island", "base")] {
        options.set(name, value).unwrap();
    }
    assert_eq!((options.seats, options.offers, options.cap), (5, 0, None));
    assert_eq!(
        options.setup().unwrap_err().reason(),
        "this island has room for 4 seats, not 5: choose the large one"
    );
    for (name, value, reason) in [
        ("seats", "7", "`seats` takes a number from 2 to 6, not `7`"),
        ("offers", "-1", "`offers` takes a number from 0 to 255, or off, not `-1`"),
        ("island", "huge", "there is no island `huge`: choose base or large"),
        ("fill", "on", "Settlers has no rule `fill`: choose seats, island, offers or cap"),
    ] {
        assert_eq!(options.set(name, value).unwrap_err().reason(), reason);
    }
}
