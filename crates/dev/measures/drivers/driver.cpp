// Plays program.inc on many games. Each game and each output ends with ';'.

// The programs' headers come first, so that including them again in the struct does nothing.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

namespace driver {

// These hide the standard ones from the program.
istringstream cin;
FILE *input;

template <typename... Targets> int scanf(const char *format, Targets... targets) {
    return fscanf(input, format, targets...);
}

// The program's globals become members, which start as zeros in each new object.
struct Program {
#include "program.inc"
};

int play(string &game) {
    cin = istringstream(game);
    input = fmemopen(game.data(), game.size(), "r");
    int status = make_unique<Program>()->main();
    fclose(input);
    return status;
}

} // namespace driver

int main() {
    for (string game; getline(cin, game, ';');) {
        if (int status = driver::play(game)) return status;
        cout << ';' << flush;
    }
}
