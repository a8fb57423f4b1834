public class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        List<Integer> cells = new ArrayList<>(List.of(0));
        for (int i = 0; i < n * n; i++) cells.add(board[n - 1 - i / n][i / n % 2 == 1 ? n - 1 - i % n : i % n]);
        return Search.solve(cells.stream().mapToInt(cell -> cell).toArray(), n * n);
    }
}
