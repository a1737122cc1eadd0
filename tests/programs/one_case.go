// A correct solution for a judge with one case to an input, for testing `firemaze check`.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var rows, cols int
	fmt.Fscan(in, &rows, &cols)
	width := cols + 1
	board, steps := make([]byte, (rows+2)*width), []int{-width, 1, width, -1}
	for row := 1; row <= rows; row++ {
		var line string
		fmt.Fscan(in, &line)
		copy(board[row*width:], line)
	}
	var fire, joe []int
	for cell, symbol := range board {
		if symbol == 'F' {
			fire = append(fire, cell)
		} else if symbol == 'J' {
			joe = append(joe, cell)
		}
	}
	spread := func(frontier []int) (found []int) {
		for _, cell := range frontier {
			for _, step := range steps {
				if board[cell+step] == '.' {
					board[cell+step] = '#'
					found = append(found, cell+step)
				}
			}
		}
		return
	}
	for minute := 1; len(joe) > 0; minute += 1 {
		for _, cell := range joe {
			for _, step := range steps {
				if board[cell+step] == 0 {
					fmt.Println(minute)
					return
				}
			}
		}
		fire = spread(fire)
		joe = spread(joe)
	}
	fmt.Println("IMPOSSIBLE")
}
