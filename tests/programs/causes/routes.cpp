#include <iostream>
#include <algorithm>
#include <queue>
#include <string>
#include <vector>
using namespace std;
int n, m;
vector<string> g;
vector<vector<int>> bfs(char who, vector<vector<char>> &from) {
    vector<vector<int>> d(n, vector<int>(m, 1e9));
    deque<pair<int,int>> q;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) if (g[i][j] == who) d[i][j] = 0, q.push_back({i, j});
    while (q.size()) {
        auto [i, j] = q.front(); q.pop_front();
        for (char c : string("UDLR")) {
            int a = i + (c == 'D') - (c == 'U'), b = j + (c == 'R') - (c == 'L');
            if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == '#' || d[a][b] < 1e9) continue;
            d[a][b] = d[i][j] + 1; from[a][b] = c; q.push_back({a, b});
        }
    }
    return d;
}
int main() {
    cin >> n >> m; g.resize(n);
    for (auto &r : g) cin >> r;
    vector<vector<char>> from(n, vector<char>(m));
    auto M = bfs('M', from); auto A = bfs('A', from);
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++)
        if ((i == 0 || j == 0 || i == n - 1 || j == m - 1) && A[i][j] < M[i][j]) {
            string s;
            while (g[i][j] != 'A') { char c = from[i][j]; s += c; i += (c == 'U') - (c == 'D'); j += (c == 'L') - (c == 'R'); }
            reverse(s.begin(), s.end());
            cout << "YES\n" << s.size() << "\n" << s << "\n";
            return 0;
        }
    cout << "NO\n";
}
