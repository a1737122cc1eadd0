// A correct solution for a judge with one case to an input, for testing `firemaze check`.
// Its public class is not named after its file, and it is in a package.
package contest.fire;

import java.util.*;

public class Escape {
    static char[] board;
    static int[] steps;

    static List<Integer> spread(List<Integer> frontier) {
        List<Integer> found = new ArrayList<>();
        for (int cell : frontier)
            for (int step : steps)
                if (board[cell + step] == '.') {
                    board[cell + step] = '#';
                    found.add(cell + step);
                }
        return found;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), width = in.nextInt() + 1;
        board = new char[(rows + 2) * width];
        steps = new int[] {-width, 1, width, -1};
        for (int row = 1; row <= rows; row++) in.next().getChars(0, width - 1, board, row * width);
        List<Integer> fire = new ArrayList<>(), joe = new ArrayList<>();
        for (int cell = 0; cell < board.length; cell++) {
            if (board[cell] == 'F') fire.add(cell);
            if (board[cell] == 'J') joe.add(cell);
        }
        for (int minute = 1; !joe.isEmpty(); minute += 1) {
            for (int cell : joe)
                for (int step : steps)
                    if (board[cell + step] == 0) {
                        System.out.println(minute);
                        return;
                    }
            fire = spread(fire);
            joe = spread(joe);
        }
        System.out.println("IMPOSSIBLE");
    }
}
