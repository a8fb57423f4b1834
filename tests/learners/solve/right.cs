static class Search
{
    public static int Solve(int[] jump, int last)
    {
        var dist = new Dictionary<int, int> { [1] = 0 };
        for (var todo = new Queue<int>(dist.Keys); todo.TryDequeue(out int here);)
        {
            for (int to = here + 1; to <= Math.Min(here + 6, last); to++)
            {
                int end = jump[to] > 0 ? jump[to] : to;
                if (dist.TryAdd(end, dist[here] + 1)) todo.Enqueue(end);
            }
        }
        return dist.GetValueOrDefault(last, -1);
    }
}
