// A correct solution for a judge with one case to an input, for testing `firemaze check`.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string board;
vector<int> steps;

vector<int> spread(const vector<int> &frontier) {
    vector<int> found;
    for (int cell : frontier)
        for (int step : steps)
            if (board[cell + step] == '.') board[cell + step] = '#', found.push_back(cell + step);
    return found;
}

int main() {
#ifndef ONLINE_JUDGE
    if (!freopen("input.txt", "r", stdin)) return 1;
#endif
    int rows, cols;
    cin >> rows >> cols;
    int width = cols + 1;
    board.assign(width, ' '), steps = {-width, 1, width, -1};
    for (string row; cin >> row;) board += row + ' ';
    board.append(width, ' ');
    vector<int> fire, joe = {int(board.find('J'))};
    for (int cell = 0; cell < int(board.size()); cell++)
        if (board[cell] == 'F') fire.push_back(cell);
    for (int minute = 1; !joe.empty(); minute += 1) {
        for (int cell : joe)
            for (int step : steps)
                if (board[cell + step] == ' ') return cout << minute << '\n', 0;
        fire = spread(fire);
        joe = spread(joe);
    }
    cout << "IMPOSSIBLE\n";
}
