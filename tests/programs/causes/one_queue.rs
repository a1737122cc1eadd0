use std::io::Read;
fn main() {
    let mut s = String::new();
    std::io::stdin().read_to_string(&mut s).unwrap();
    let mut w = s.split_whitespace();
    let r: usize = w.next().unwrap().parse().unwrap();
    let c: usize = w.next().unwrap().parse().unwrap();
    let mut g: Vec<Vec<u8>> = w.map(|x| x.bytes().collect()).collect();
    let mut q = std::collections::VecDeque::new();
    for i in 0..r { for j in 0..c {
        if g[i][j] == b'F' { q.push_front((i, j, 0u32, true)); }
        if g[i][j] == b'J' { q.push_back((i, j, 0, false)); }
    } }
    while let Some((i, j, t, f)) = q.pop_front() {
        if !f && (i == 0 || j == 0 || i == r - 1 || j == c - 1) { return println!("{}", t + 1); }
        for (a, b) in [(i + 1, j), (i.wrapping_sub(1), j), (i, j + 1), (i, j.wrapping_sub(1))] {
            if a < r && b < c && g[a][b] == b'.' { g[a][b] = b'#'; q.push_back((a, b, t + 1, f)); }
        }
    }
    println!("IMPOSSIBLE");
}
