const w = require('fs').readFileSync(0, 'utf8').split(/\s+/);
let at = 0;
for (let T = +w[at++]; T--;) {
  const R = +w[at++], C = +w[at++], g = [];
  let fire = [], joe = [], t = 0, out = false;
  for (let i = 0; i < R; i++) {
    g.push([...w[at++]]);
    g[i].forEach((c, j) => { if (c == 'F') fire.push([i, j]); if (c == 'J') joe.push([i, j]); });
  }
  const step = list => {
    const next = [];
    for (const [i, j] of list)
      for (const [a, b] of [[i + 1, j], [i - 1, j], [i, j + 1], [i, j - 1]])
        if (a >= 0 && a < R && g[a][b] == '.') { g[a][b] = '#'; next.push([a, b]); }
    return next;
  };
  while (joe.length && !out) {
    t++;
    out = joe.some(([i, j]) => i == 0 || j == 0 || i == R - 1 || j == C - 1);
    fire = step(fire);
    joe = step(joe);
  }
  console.log(out ? String(t) : 'IMPOSSIBLE');
}
