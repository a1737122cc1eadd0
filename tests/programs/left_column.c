/* The wrong program of docs/debugging.md. */
#include <stdio.h>
#define NEVER 1000000000

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, 1, -1};
char grid[1001][1002];
int R, C, fire[1001][1001], dist[1001][1001], rows[1002001], cols[1002001], head, tail;

void add(int table[][1001], int r, int c, int minute) {
    table[r][c] = minute;
    rows[tail] = r;
    cols[tail++] = c;
}

void start(int table[][1001], char mark) {
    head = tail = 0;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            table[r][c] = NEVER;
            if (grid[r][c] == mark) add(table, r, c, 0);
        }
}

void spread(void) {
    for (start(fire, 'F'); head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int y = rows[head] + DR[d], x = cols[head] + DC[d];
            if (y < 0 || y >= R || x <= 0 || x >= C) continue;
            if (grid[y][x] != '#' && fire[y][x] == NEVER) add(fire, y, x, fire[rows[head]][cols[head]] + 1);
        }
}

int escape(void) {
    for (start(dist, 'J'); head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int y = rows[head] + DR[d], x = cols[head] + DC[d], t = dist[rows[head]][cols[head]] + 1;
            if (y < 0 || y >= R || x < 0 || x >= C) return t;
            if (grid[y][x] != '#' && dist[y][x] == NEVER && t < fire[y][x]) add(dist, y, x, t);
        }
    return 0;
}

int main(void) {
    int cases;
    if (scanf("%d", &cases) != 1) return 0;
    while (cases-- > 0 && scanf("%d %d", &R, &C) == 2) {
        for (int r = 0; r < R && scanf("%1001s", grid[r]) == 1; r++) {}
        spread();
        int minutes = escape();
        minutes ? printf("%d\n", minutes) : puts("IMPOSSIBLE");
    }
}
