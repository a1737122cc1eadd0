#include <stdio.h>
#define N 1002
char g[N][N];
int qx[N*N], qy[N*N], qt[N*N], qf[N*N];
int fx[N*N], fy[N*N];
int main(void) {
    int T, R, C, D[5] = {0, 1, 0, -1, 0};
    scanf("%d", &T);
    while (T--) {
        int h = 0, t = 0, nf = 0, jx = 0, jy = 0, ans = 0;
        scanf("%d%d", &R, &C);
        for (int i = 0; i < R; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < C; j++)
                if (g[i][j] == 'F') fx[nf] = i, fy[nf++] = j;
                else if (g[i][j] == 'J') jx = i, jy = j;
        }
        for (int i = 0; i < nf; i++) qx[t] = fx[i], qy[t] = fy[i], qt[t] = 0, qf[t++] = 1;
        qx[t] = jx, qy[t] = jy, qt[t] = 0, qf[t++] = 0;
        for (; h < t && !ans; h++)
            for (int k = 0; k < 4; k++) {
                int x = qx[h] + D[k], y = qy[h] + D[k+1];
                if (x < 0 || y < 0 || x >= R || y >= C) { if (!qf[h]) ans = qt[h] + 1; continue; }
                if (g[x][y] != '.') continue;
                g[x][y] = '#';
                qx[t] = x, qy[t] = y, qt[t] = qt[h] + 1, qf[t++] = qf[h];
            }
        if (ans) printf("%d\n", ans); else puts("IMPOSSIBLE");
    }
    return 0;
}
