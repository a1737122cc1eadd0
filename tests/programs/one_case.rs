//! A correct solution for a judge with one case to an input, for testing `firemaze check`.

fn spread(frontier: Vec<usize>, board: &mut [u8], width: usize) -> Vec<usize> {
    let near = frontier.into_iter().flat_map(|cell| [cell - width, cell + 1, cell + width, cell - 1]);
    near.filter(|&cell| board[cell] == b'.' && std::mem::replace(&mut board[cell], b'#') == b'.').collect()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&str> = input.split_whitespace().skip(2).collect();
    let width = rows[0].len() + 1;
    let mut board = format!("{0}{1} {0}", " ".repeat(width), rows.join(" ")).into_bytes();
    let find = |symbol: u8| (0..board.len()).filter(|&cell| board[cell] == symbol).collect::<Vec<_>>();
    let (mut fire, mut joe, mut minute) = (find(b'F'), find(b'J'), 1);
    while !joe.is_empty() {
        if joe.iter().any(|cell| [cell - width, cell + 1, cell + width, cell - 1].iter().any(|&at| board[at] == b' ')) {
            return println!("{minute}");
        }
        fire = spread(fire, &mut board, width);
        joe = spread(joe, &mut board, width);
        minute += 1;
    }
    println!("IMPOSSIBLE");
}
