class Search {
    static int solve(int[] jump, int last) {
        int[] dist = new int[last + 1];
        int[] todo = new int[last + 1];
        todo[0] = dist[1] = 1;
        for (int head = 0, tail = 1; head < tail; head++) {
            for (int to = todo[head] + 1; to <= Math.min(todo[head] + 6, last); to++) {
                int end = jump[to] > 0 ? jump[to] : to;
                if (dist[end] == 0) {
                    dist[end] = dist[todo[head]] + 1;
                    todo[tail++] = end;
                }
            }
        }
        return dist[last] - 1;
    }
}
