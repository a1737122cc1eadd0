/* A solution as a student would write it, for testing `firemaze check`.
 * It is correct as it stands. Each -DNAME below puts one bug into it, or changes its judge. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifndef SIDE
#define SIDE 1005
#endif
#ifndef INF
#define INF 1000000000
#endif
#ifndef LOG_SECONDS
#define LOG_SECONDS 1.1
#endif
#ifndef MOST_FIRES
#define MOST_FIRES (SIDE * SIDE)
#endif
#if BAPC
#define JOE '@'
#define FIRE '*'
#elif CSES
#define JOE 'A'
#define FIRE 'M'
#elif LABYRINTH
#define JOE 'A'
#define FIRE 0
#define GOAL 'B'
#elif WITH_GOAL
#define JOE 'J'
#define FIRE 'F'
#define GOAL 'G'
#elif SLIKAR
#define JOE 'S'
#define FIRE '*'
#define GOAL 'D'
#define WALL 'X'
#else
#define JOE 'J'
#define FIRE 'F'
#endif
#ifndef WALL
#define WALL '#'
#endif
#ifndef GOAL
#define GOAL 0
#endif

typedef struct { int r, c, t; } Entry;

char grid[SIDE][SIDE], came[SIDE][SIDE];
int fire[SIDE][SIDE], seen[SIDE][SIDE], R, C;
int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
Entry *queue, fires[SIDE * SIDE], out;
long head, tail, room;

void push(int r, int c, int t) {
    if (tail == room) queue = realloc(queue, (room = 2 * room + 1024) * sizeof(Entry));
    queue[tail++] = (Entry){r, c, t};
}

/* Uses the same CPU time on any machine. */
void spin(double seconds) {
    for (clock_t until = clock() + seconds * CLOCKS_PER_SEC; clock() < until;) {}
}

/* Takes a kilobyte of stack for each call. */
int recurse(int depth) {
    volatile char frame[1024];
    frame[depth % 1024] = 0;
    return depth ? recurse(depth - 1) + frame[depth % 1024] : 0;
}

int inside(int r, int c) { return r >= 0 && r < R && c >= 0 && c < C; }

void burn(Entry *from, int count) {
    head = tail = 0;
    for (int i = 0; i < count; i++) push(from[i].r, from[i].c, 0);
    while (head < tail) {
        Entry e = queue[head++];
#if FIRE_STOPS_EARLY
        if (e.t > 0 && (e.r == 0 || e.c == 0 || e.r == R - 1 || e.c == C - 1)) break;
#endif
#if READS_PAST_THE_END
        if (e.r + 1 >= 1000) abort();
#endif
        for (int d = 0; d < 4; d++) {
            int r = e.r + dr[d], c = e.c + dc[d];
            if (!inside(r, c) || fire[r][c] <= e.t + 1) continue;
#if !FIRE_THROUGH_WALLS
            if (grid[r][c] == WALL) continue;
#endif
#if GOAL && !FIRE_ENTERS_GOAL
            if (grid[r][c] == GOAL) continue;
#endif
            fire[r][c] = e.t + 1;
            push(r, c, e.t + 1);
        }
    }
}

int is_exit(Entry e) {
#if BORDER_START_MISSED
    if (e.t == 0) return 0;
#endif
#if GOAL
    return grid[e.r][e.c] == GOAL;
#elif TWO_SIDES_ONLY
    return e.r == R - 1 || e.c == C - 1;
#elif WALL_LEFT_OVER
    /* Takes anything but a wall beyond the edge for the outside. */
    return e.r == 0 || e.c == 0 || e.c == C - 1 || (e.r == R - 1 && grid[R][e.c] != '#');
#else
    return e.r == 0 || e.c == 0 || e.r == R - 1 || e.c == C - 1;
#endif
}

int escape(Entry joe) {
    head = tail = 0;
    push(joe.r, joe.c, 0);
    seen[joe.r][joe.c] = 1;
    while (head < tail) {
#if STACK_NOT_QUEUE
        Entry e = queue[--tail];
#else
        Entry e = queue[head++];
#endif
        seen[e.r][e.c] = 1;
#if BURNT_AS_HE_LEAVES
        if (fire[e.r][e.c] <= e.t + 1) continue;
#endif
#if EXIT_OFF_BY_ONE || GOAL
        if (is_exit(e)) return (out = e).t;
#endif
        if (is_exit(e)) return (out = e).t + 1;
        for (int d = 0; d < 4; d++) {
            int r = e.r + dr[d], c = e.c + dc[d];
            if (!inside(r, c) || (grid[r][c] != '.' && grid[r][c] != GOAL) || seen[r][c]) continue;
#if UNREACHED_LOOKS_BURNT
            if (fire[r][c] == INF) continue;
#endif
#if TIE_IS_SAFE
            if (e.t + 1 > fire[r][c]) continue;
#else
            if (e.t + 1 >= fire[r][c]) continue;
#endif
#if !MARKED_ON_DEQUEUE
            seen[r][c] = 1;
#endif
            came[r][c] = d;
            push(r, c, e.t + 1);
        }
    }
    return -1;
}

void print_moves(Entry joe) {
    static char moves[SIDE * SIDE];
    moves[out.t] = 0;
    for (int r = out.r, c = out.c, at = out.t; r != joe.r || c != joe.c;) {
        int d = came[r][c];
#if LEFT_FOR_RIGHT
        moves[--at] = "ULDR"[d];
#elif ROUTE_BACKWARDS
        moves[out.t - at--] = "URDL"[d];
#else
        moves[--at] = "URDL"[d];
#endif
        r -= dr[d], c -= dc[d];
    }
    printf("YES\n%d\n%s\n", out.t, moves);
}

void solve(int number) {
#if BAPC || SWAPPED
    if (scanf("%d %d", &C, &R) != 2) exit(0);
#else
    if (scanf("%d %d", &R, &C) != 2) exit(0);
#endif
    if (R >= SIDE || C >= SIDE) abort();
#if RECURSES
    recurse(40000);
#elif SLOW
    spin(1.1);
#elif LOGS
    /* Buffered, so that the writing itself takes no time to speak of. */
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    for (int i = 0; i < LOGS; i++) fputs("visiting the next cell of the maze\n", stderr);
    fflush(stderr);
    /* Stands for a slow log, which costs nothing where it is thrown away. */
    if (lseek(2, 0, SEEK_CUR) < 0) spin(LOG_SECONDS);
#elif FAILS_ON_ROWS
    /* A slow machine may get to no small maze of that height, but it does get to the tallest. */
    if (R == FAILS_ON_ROWS || R == 1000) abort();
#elif FAILS_ON_CASE
    if (number == FAILS_ON_CASE) abort();
#elif FAILS_ON_SECOND_TALL_CASE
    static int tall;
    if (R >= 200 && tall++) abort();
#endif
#if CLEARS_EVERYTHING
    memset(seen, 0, sizeof seen);
    spin(0.004);
#endif
    Entry joe = {0, 0, 0};
    int count = 0;
    for (int r = 0; r < R; r++) {
        if (scanf("%1004s", grid[r]) != 1) break;
        for (int c = 0; c < C; c++) {
            fire[r][c] = grid[r][c] == FIRE ? 0 : INF;
            seen[r][c] = 0;
            if (grid[r][c] == JOE) joe = (Entry){r, c, 0};
            if (grid[r][c] != FIRE || count == MOST_FIRES) continue;
#if ONLY_LAST_FIRE
            count = 0;
#endif
            fires[count++] = (Entry){r, c, 0};
        }
    }
#if CRASHES_WITH_NO_FIRE
    if (count == 0) fputs("front() of an empty queue\x1b[2J\n", stderr), abort();
#elif SEARCH_FOR_EACH_FIRE
    for (int i = 0; i < count; i++) burn(fires + i, 1), spin(0.0001);
#endif
#if !FIRE_STANDS_STILL
    burn(fires, count);
#endif
#if STOPS_WHEN_FIRE_IS_OUT
    int last = count ? queue[tail - 1].t : INF, minutes = escape(joe);
    if (minutes > last + 1) minutes = -1;
#else
    int minutes = escape(joe);
#endif
#if DEBUG_PRINT
    printf("joe at %d %d\n", joe.r, joe.c);
#elif CHATTY
    fprintf(stderr, "joe at %d %d\n", joe.r, joe.c);
#elif ANSWERS_TWICE
    if (minutes == 1) puts("1");
#elif SKIPS_IMPOSSIBLE
    if (minutes < 0) return;
#elif LOOPS_WHEN_WALLED_IN
    while (minutes < 0 && count == 0) sleep(1);
#elif ALWAYS_CASE_1
    printf("Case 1: ");
#elif LIGHTOJ
    printf("Case %d: ", number);
#endif
#if CSES || LABYRINTH
    if (minutes < 0) puts("NO"); else print_moves(joe);
#elif SLIKAR
    if (minutes < 0) puts("KAKTUS"); else printf("%d\n", minutes);
#elif defined AFTER_ANSWER
    if (minutes < 0) printf("IMPOSSIBLE%c", AFTER_ANSWER); else printf("%d%c", minutes, AFTER_ANSWER);
#elif LOWER_CASE
    if (minutes < 0) puts("impossible"); else printf("%d\n", minutes);
#else
    if (minutes < 0) puts("IMPOSSIBLE"); else printf("%d\n", minutes);
#endif
}

int main(void) {
    int cases = 1;
#if FREOPEN
    if (!freopen("input.txt", "r", stdin)) return 0;
#elif PROMPTS
    printf("Enter number of cases: ");
#elif FLOODS
    for (;;) puts("IMPOSSIBLE");
#elif EATS_MEMORY
    for (volatile char *kept;;) kept = memset(malloc(1 << 24), 1, 1 << 24), kept[1] = 2, putc(kept[0], stderr);
#endif
#if !WATERLOO && !CSES && !LABYRINTH && !SLIKAR
    if (scanf("%d", &cases) != 1) return 0;
#endif
    for (int number = 1; number <= cases; number++) solve(number);
#if LAST_LINE_END
    puts("");
#endif
}
