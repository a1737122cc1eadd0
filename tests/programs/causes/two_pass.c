#include <stdio.h>
#define INF 1000000000
#define N 1002
char g[N][N];
int fire[N][N], joe[N][N], qr[N * N], qc[N * N];
int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
int solve(int R, int C) {
    int head = 0, tail = 0, jr = 0, jc = 0, best = -1;
    for (int i = 0; i < R; i++) {
        scanf("%s", g[i]);
        for (int j = 0; j < C; j++) fire[i][j] = INF, joe[i][j] = -1;
        for (int j = 0; j < C; j++) if (g[i][j] == 'J') jr = i, jc = j;
        for (int j = 0; j < C; j++)
            if (g[i][j] == 'F') { fire[i][j] = 0; qr[tail] = i; qc[tail++] = j; }
    }
    while (head < tail) {
        int r = qr[head], c = qc[head++];
        for (int k = 0; k < 4; k++) {
            int a = r + dr[k], b = c + dc[k];
            if (a < 0 || b < 0 || a >= R || b >= C || g[a][b] == '#' || fire[a][b] != INF) continue;
            fire[a][b] = fire[r][c] + 1;
            qr[tail] = a, qc[tail++] = b;
        }
    }
    head = 0, tail = 1, qr[0] = jr, qc[0] = jc, joe[jr][jc] = 0;
    while (head < tail) {
        int y = qr[head], x = qc[head++], t = joe[y][x] + 1;
        if (y == 0 || x == 0 || y == R - 1 || x == C - 1) { best = t; break; }
        for (int d = 0; d < 4; d++) {
            int u = y + dr[d], v = x + dc[d];
            if (g[u][v] == '#' || joe[u][v] >= 0 || fire[u][v] <= t) continue;
            joe[u][v] = t, qr[tail] = u, qc[tail++] = v;
        }
    }
    return best;
}
int main(void) {
    int cases, R, C;
    for (scanf("%d", &cases); cases-- && scanf("%d %d", &R, &C) == 2;) {
        int answer = solve(R, C);
        if (answer < 0) puts("IMPOSSIBLE"); else printf("%d\n", answer);
    }
    return 0;
}
