#include <map>
#include <queue>

int solve(const std::map<int, int>& jump, int last) {
    std::map<int, int> dist{{1, 0}};
    std::queue<int> todo;
    for (todo.push(1); !todo.empty(); todo.pop()) {
        for (int to = todo.front() + 1; to <= todo.front() + 6 && to <= last; to++) {
            int end = jump.count(to) ? jump.at(to) : to;
            if (dist.emplace(end, dist[todo.front()] + 1).second) todo.push(end);
        }
    }
    return dist.count(last) ? dist[last] : -1;
}
