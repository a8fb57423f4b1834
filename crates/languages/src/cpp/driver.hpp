// Calls a function of the learner's; `Call` in check/function.rs has the protocol.
// It comes before the learner's source, whose macros could change anything.
#include <bits/stdc++.h>
using namespace std;

namespace ladders_driver {

using Number = int;
using Table = vector<vector<int>>;

// Fits both `int arr[]` and `vector<int>& arr`.
struct List : vector<int> {
    operator int*() { return data(); }
};

// Fits both kinds of map.
struct Map : map<int, int> {
    operator unordered_map<int, int>&() { return unordered = unordered_map<int, int>(begin(), end()); }
    unordered_map<int, int> unordered;
};

inline void read(istream& numbers, int& number) { numbers >> number; }

template <class Item>
void read(istream& numbers, vector<Item>& list) {
    size_t length = 0;
    numbers >> length;
    list.resize(length);
    for (Item& item : list) read(numbers, item);
}

inline void read(istream& numbers, Map& pairs) {
    Table rows;
    read(numbers, rows);
    for (const vector<int>& row : rows) pairs[row[0]] = row[1];
}

inline string text(long long number) { return to_string(number); }

template <class Item>
string text(const vector<Item>& list) {
    string items;
    for (const Item& item : list) items += (items.empty() ? "" : ", ") + text(item);
    return "[" + items + "]";
}

template <class Arguments, class Function, size_t... index>
string call(Function function, istream&& numbers, index_sequence<index...>) {
    Arguments arguments;
    for (int done : {(read(numbers, get<index>(arguments)), 0)...}) (void)done;
    return text(function(get<index>(arguments)...));
}

template <class... Arguments, class Function>
void run(Function function) {
    vector<string> calls;
    for (string line; getline(cin, line);) calls.push_back(line);
    ofstream answers(getenv("OUTPUT_PATH"));
    for (const string& line : calls) {
        answers << call<tuple<Arguments...>>(function, istringstream(line), index_sequence_for<Arguments...>()) << endl;
    }
}

}  // namespace ladders_driver
