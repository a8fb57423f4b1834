namespace SnakesAndLadders
{
    interface IPuzzle { int snakesAndLadders(int[][] board); }

    public class Attempt : IPuzzle
    {
        public int snakesAndLadders(int[][] board)
        {
            var rows = Enumerable.Reverse(board).Select((row, i) => i % 2 == 1 ? Enumerable.Reverse(row) : row);
            return Search.Solve(rows.SelectMany(row => row).Prepend(0).ToArray(), board.Length * board.Length);
        }

        static int Play(IEnumerable<IList<int>> pairs, int last)
        {
            var jump = new int[last + 1];
            foreach (var ends in pairs) jump[ends[0]] = ends[1];
            return Search.Solve(jump, last);
        }

        static int quickestWayUp(List<List<int>> ladders, List<List<int>> snakes) => Play(ladders.Concat(snakes), 100);

        private int snakeLadder(IList<IList<int>> A, IList<IList<int>> B) => Play(A.Concat(B), 100);

        class Inner
        {
            int MinThrows(int n, int[] lad, int[] sn) => Play(lad.Concat(sn).Chunk(2), n * n);
        }

        static void Main() => Console.WriteLine("a demonstration");
    }
}
