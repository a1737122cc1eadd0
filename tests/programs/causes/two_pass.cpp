#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;
const int INF = 0x3f3f3f3f;
char g[1005][1005];
int ft[1005][1005], jt[1005][1005], n, m;
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        scanf("%d %d", &n, &m);
        queue<pair<int, int>> f, q;
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < m; j++) {
                ft[i][j] = INF; jt[i][j] = -1;
                if (g[i][j] == 'F') { ft[i][j] = 0; f.push({i, j}); }
                if (g[i][j] == 'J') { jt[i][j] = 0; q.push({i, j}); }
            }
        }
        while (!f.empty()) {
            auto [x, y] = f.front(); f.pop();
            for (int k = 0; k < 4; k++) {
                int a = x + dx[k], b = y + dy[k];
                if (a < 0 || b < 0 || a >= n || b >= m) continue;
                if (g[a][b] == '#' || ft[a][b] != INF) continue;
                ft[a][b] = ft[x][y] + 1; f.push({a, b});
            }
        }
        int ans = -1;
        while (!q.empty()) {
            auto [x, y] = q.front(); q.pop();
            if (x == 0 || y == 0 || x == n - 1 || y == m - 1) { ans = jt[x][y] + 1; break; }
            for (int d = 0; d < 4; d++) {
                int u = x + dx[d], v = y + dy[d];
                if (g[u][v] == '#' || jt[u][v] >= 0 || ft[u][v] <= jt[x][y] + 1) continue;
                jt[u][v] = jt[x][y] + 1; q.push({u, v});
            }
        }
        if (ans < 0) puts("IMPOSSIBLE"); else printf("%d\n", ans);
    }
}
