import java.util.*;
import java.io.*;
public class Main {
    public static void main(String[] z) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int T = Integer.parseInt(in.readLine().trim());
        int[] d = {0, 1, 0, -1, 0};
        while (T-- > 0) {
            String[] s = in.readLine().split(" ");
            int R = Integer.parseInt(s[0]), C = Integer.parseInt(s[1]), ans = -1;
            char[][] g = new char[R][];
            ArrayDeque<int[]> q = new ArrayDeque<>();
            for (int i = 0; i < R; i++) {
                g[i] = in.readLine().toCharArray();
                for (int j = 0; j < C; j++) {
                    if (g[i][j] == 'F') q.addFirst(new int[]{i, j, -1});
                    if (g[i][j] == 'J') q.addLast(new int[]{i, j, 0});
                }
            }
            while (!q.isEmpty()) {
                int[] e = q.poll();
                if (e[2] >= 0 && (e[0] == 0 || e[1] == 0 || e[0] == R - 1 || e[1] == C - 1)) { ans = e[2] + 1; break; }
                for (int k = 0; k < 4; k++) {
                    int x = e[0] + d[k], y = e[1] + d[k + 1];
                    if (x < 0 || y < 0 || x >= R || y >= C || g[x][y] != '.') continue;
                    g[x][y] = '#';
                    q.add(new int[]{x, y, e[2] < 0 ? -1 : e[2] + 1});
                }
            }
            System.out.println(ans < 0 ? "IMPOSSIBLE" : "" + ans);
        }
    }
}
