package main

import "fmt"

type entry struct{ i, j, t int }

func main() {
	var r, c int
	fmt.Scan(&r, &c)
	g, q := make([][]byte, r), []entry{}
	var joe entry
	for i := range g {
		fmt.Scan(&g[i])
		for j, cell := range g[i] {
			if cell == 'F' {
				q = append(q, entry{i, j, -1 << 30})
			} else if cell == 'J' {
				joe = entry{i, j, 1}
			}
		}
	}
	for q = append(q, joe); len(q) > 0; q = q[1:] {
		e := q[0]
		if e.t > 0 && (e.i == 0 || e.j == 0 || e.i == r-1 || e.j == c-1) {
			fmt.Println(e.t)
			return
		}
		for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			a, b := e.i+d[0], e.j+d[1]
			if a >= 0 && b >= 0 && a < r && b < c && g[a][b] == '.' {
				g[a][b] = '#'
				q = append(q, entry{a, b, e.t + 1})
			}
		}
	}
	fmt.Println("IMPOSSIBLE")
}
